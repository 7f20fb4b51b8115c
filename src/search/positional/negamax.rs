//! The score of a position, some plies on. Unlikely moves get a shorter look, or none.

use shakmaty::{Chess, Move, MoveList};

use super::PositionalSearch;
use super::evaluation::{HIGHEST_SCORE, evaluate};
use crate::search::move_queue::MoveQueue;
use crate::search::search_board::SearchBoard;
use crate::search::table::{Entry, MAX_PLY};
use crate::search::window::Window;

/// Up to this ply, answering a check costs no depth.
const LAST_EXTENDED_PLY: usize = 11;
/// With no more plies left than this, a score far outside the window is believed.
const NEAR_HORIZON: i32 = 3;
/// The answer to a pass is searched at least this many plies less deep.
const PASS_REDUCTION: i32 = 3;
/// The score seldom rises by more for a quiet ply, or for each pawn's worth that is taken.
const QUIET_GAIN: i32 = 120;
const DEAREST_PAWN: i32 = 180;

impl PositionalSearch {
    /// Fail-soft: outside the window, the score lies at or beyond the result.
    pub(super) fn score(
        &mut self,
        chess: &mut Chess,
        mut depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        if ply == MAX_PLY || self.budget < 0 {
            return evaluate(chess);
        }
        let in_check = chess.in_check();
        if in_check && depth >= 0 && ply <= LAST_EXTENDED_PLY {
            depth += 1;
        }
        if depth <= 0 && !in_check {
            return self.follow_captures(chess, ply, window);
        }
        let depth = depth.max(0);
        let key = chess.key();
        let known = self.table.get(key);
        if let Some(entry) = known
            && i32::from(entry.depth) >= depth
            && window.is_decided_by(entry)
        {
            return entry.bound;
        }
        let standing = (!in_check).then(|| evaluate(chess));
        if let Some(standing) = standing
            && window.is_null()
            && self.is_good_enough(chess, standing, depth, ply, window.beta)
        {
            return window.beta;
        }
        let mut entry = Entry {
            key,
            bound: -HIGHEST_SCORE,
            best: known.and_then(|entry| entry.best),
            depth: depth as i8,
            is_lower_bound: false,
        };
        self.try_moves(chess, standing, ply, window, &mut entry);
        if self.budget >= 0 {
            self.table.put(entry);
        }
        entry.bound
    }

    /// For the side that made the move.
    pub(super) fn reply(
        &mut self,
        next: &mut Chess,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        -self.score(next, depth, ply + 1, window.for_other_side())
    }

    /// Whether the side reaches `beta` by a wide margin, or without moving.
    fn is_good_enough(
        &mut self,
        chess: &Chess,
        standing: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> bool {
        if depth <= NEAR_HORIZON && standing - QUIET_GAIN * depth >= beta {
            return true;
        }
        if depth < 2 || standing < beta || !chess.can_wait() {
            return false;
        }
        let Some(mut next) = chess.after_pass(&mut self.budget) else {
            return false;
        };
        let their_depth = depth - PASS_REDUCTION - depth / 4;
        self.reply(&mut next, their_depth, ply, Window::reaching(beta)) >= beta
    }

    /// Fills in the entry's bound and best move. A side in check has no `standing` score.
    fn try_moves(
        &mut self,
        chess: &mut Chess,
        standing: Option<i32>,
        ply: usize,
        mut window: Window,
        entry: &mut Entry,
    ) {
        let depth = i32::from(entry.depth);
        let moves = chess.moves(&mut self.budget);
        let in_check = standing.is_none();
        if moves.is_empty() && !in_check {
            entry.bound = 0;
        }
        let needs_a_blow = standing.is_some_and(|standing| {
            depth <= NEAR_HORIZON && standing + QUIET_GAIN * depth <= window.alpha
        });
        let mut queue = MoveQueue::default();
        for (index, &mv) in moves.iter().enumerate() {
            if entry.best.map(usize::from) == Some(index) {
                queue.push_first(index);
            } else if is_good_capture(chess, mv) {
                queue.push_capture(index, chess.prize(mv), chess.mover_value(mv));
            } else if needs_a_blow && chess.prize(mv) == 0 && !self.is_forcing(chess, mv) {
                entry.bound = window.alpha;
            } else {
                queue.push_quiet(index, self.memory.score(Chess::move_id(mv), ply));
            }
        }
        let mut tried = 0;
        while entry.bound < window.beta
            && let Some(index) = queue.pop_best()
        {
            let mv = moves[index];
            tried += 1;
            let is_unlikely = tried > 1 && !in_check && self.is_unlikely(chess, mv, ply);
            let has_a_way_out = entry.bound > -HIGHEST_SCORE;
            if is_unlikely && has_a_way_out && depth < NEAR_HORIZON && chess.loses_at_once(mv) {
                continue;
            }
            let reduction = if is_unlikely {
                late_move_reduction(depth, tried)
            } else {
                0
            };
            let mut next = chess.after(mv, &mut self.budget);
            let score = if tried == 1 {
                self.reply(&mut next, depth - 1, ply, window)
            } else {
                self.later_reply(&mut next, depth - 1, reduction, ply, window)
            };
            entry.bound = entry.bound.max(score);
            if score > window.alpha {
                window.alpha = score;
                entry.best = u8::try_from(index).ok();
                entry.is_lower_bound = true;
            }
            if score >= window.beta && chess.prize(mv) == 0 {
                self.memory.remember(Chess::move_id(mv), ply);
            }
        }
    }

    /// A move after the first gets a full look only if quicker ones say that it is better.
    fn later_reply(
        &mut self,
        next: &mut Chess,
        depth: i32,
        reduction: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        let better = Window::reaching(window.alpha + 1);
        let mut score = self.reply(next, depth - reduction, ply, better);
        if score > window.alpha && reduction > 0 {
            score = self.reply(next, depth, ply, better);
        }
        if score > window.alpha && score < window.beta {
            score = self.reply(next, depth, ply, window);
        }
        score
    }

    fn is_unlikely(&mut self, chess: &mut Chess, mv: Move, ply: usize) -> bool {
        !is_good_capture(chess, mv)
            && !self.memory.is_killer(Chess::move_id(mv), ply)
            && !self.is_forcing(chess, mv)
    }

    fn is_forcing(&mut self, chess: &mut Chess, mv: Move) -> bool {
        chess.is_runner(mv) || chess.may_check(mv, &mut self.budget)
    }

    /// Quiescence search: the side to move may take, or keep what it has.
    fn follow_captures(&mut self, chess: &mut Chess, ply: usize, mut window: Window) -> i32 {
        let standing = evaluate(chess);
        if standing >= window.beta {
            return standing;
        }
        let mut moves = MoveList::new();
        chess.list_captures(&mut moves, &mut self.budget);
        let mut queue = MoveQueue::default();
        for (index, &mv) in moves.iter().enumerate() {
            let at_most = standing + chess.prize(mv) * DEAREST_PAWN + QUIET_GAIN;
            if at_most > window.alpha && is_good_capture(chess, mv) {
                queue.push_capture(index, chess.prize(mv), chess.mover_value(mv));
            }
        }
        let mut best = standing;
        while best < window.beta
            && let Some(index) = queue.pop_best()
        {
            window.alpha = window.alpha.max(best);
            let mut next = chess.after(moves[index], &mut self.budget);
            best = best.max(self.reply(&mut next, -1, ply, window));
        }
        best
    }
}

fn is_good_capture(chess: &mut Chess, mv: Move) -> bool {
    chess.prize(mv) > 0 && !chess.loses_at_once(mv)
}

/// In plies.
fn late_move_reduction(depth: i32, tried: usize) -> i32 {
    match (depth, tried) {
        (4.., 11..) => 2,
        (3.., 4..) => 1,
        _ => 0,
    }
}
