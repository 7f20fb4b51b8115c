//! The heart of the search: can the side to move reach this much material?

use super::move_queue::MoveQueue;
use super::search_board::SearchBoard;
use super::table::{Entry, MAX_PLY};
use super::{GLANCE, Search};

/// The value of having given mate. It is one less for each ply until then.
pub const MATE: i32 = 1_000_000;
const LONGEST_MATE: i32 = 1_000;
/// Up to this ply, answering a check costs no depth.
const LAST_EXTENDED_PLY: usize = 6;
/// Up to this ply, a pawn about to promote is answered.
const LAST_RUNNER_PLY: usize = 16;
/// The answer to a pass is searched this many plies less deep.
const PASS_REDUCTION: i32 = 3;

pub fn is_mate_value(value: i32) -> bool {
    value.abs() > MATE - LONGEST_MATE
}

/// A node's value one ply earlier, where a mate is further off.
pub fn for_parent(value: i32) -> i32 {
    if is_mate_value(value) {
        value - value.signum()
    } else {
        value
    }
}

pub fn from_parent(value: i32) -> i32 {
    if is_mate_value(value) {
        value + value.signum()
    } else {
        value
    }
}

/// With no move, a king is mated or stalemated. A side with no king just waits.
fn value_with_no_move(board: &impl SearchBoard, material: i32) -> i32 {
    if board.in_check() {
        -MATE
    } else if board.has_king() {
        0
    } else {
        material
    }
}

/// A pawn that is about to promote must be stopped, so the other side may not just keep what it has.
fn least_depth_after<B: SearchBoard>(board: &B, mv: B::Move, ply: usize) -> i32 {
    i32::from(ply <= LAST_RUNNER_PLY && board.is_runner(mv))
}

impl Search {
    /// A fail-soft search with a null window: the result is at least `beta` or less than it, and
    /// the value lies at or beyond the result.
    pub(super) fn alpha_beta<B: SearchBoard>(
        &mut self,
        board: &mut B,
        material: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> i32 {
        if ply == MAX_PLY || self.is_stopped() {
            return material;
        }
        let in_check = board.in_check();
        if depth <= 0 && !in_check {
            return self.follow_captures(board, material, ply, beta);
        }
        let depth = depth.max(0);
        let key = board.key();
        let known = self.table.get(key);
        if let Some(entry) = known
            && i32::from(entry.depth) >= depth
            && entry.is_lower_bound == (entry.bound >= beta)
        {
            return entry.bound;
        }
        let mut entry = Entry {
            key,
            bound: material,
            best: known.and_then(|entry| entry.best),
            depth: depth as i8,
            is_lower_bound: true,
        };
        if in_check || material < beta || !self.holds_after_pass(board, material, depth, ply, beta)
        {
            self.try_moves(board, material, in_check, ply, beta, &mut entry);
        } else {
            entry.bound = beta;
        }
        if !self.is_stopped() {
            self.table.put(entry);
        }
        entry.bound
    }

    /// The value of the position after a move, for the side that made it.
    #[inline]
    fn reply<B: SearchBoard>(
        &mut self,
        mut next: B,
        material: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> i32 {
        let their_beta = from_parent(-beta + 1);
        -for_parent(self.alpha_beta(&mut next, -material, depth, ply + 1, their_beta))
    }

    /// Null-move pruning: a side that keeps enough without moving will keep it with some move.
    fn holds_after_pass<B: SearchBoard>(
        &mut self,
        board: &B,
        material: i32,
        depth: i32,
        ply: usize,
        beta: i32,
    ) -> bool {
        if is_mate_value(beta) || !board.can_wait() {
            return false;
        }
        let Some(next) = board.after_pass(&mut self.budget) else {
            return false;
        };
        // With one ply they can still mate or give a forking check.
        let least = if self.is_hasty { 0 } else { 1 };
        let their_depth = (depth - PASS_REDUCTION).max(least).min(depth - 1);
        self.reply(next, material, their_depth, ply, beta) >= beta
    }

    /// Fills in the entry's bound and best move.
    fn try_moves<B: SearchBoard>(
        &mut self,
        board: &mut B,
        material: i32,
        in_check: bool,
        ply: usize,
        beta: i32,
        entry: &mut Entry,
    ) {
        let depth = i32::from(entry.depth);
        let moves = board.moves(&mut self.budget);
        let mut best = if moves.is_empty() {
            value_with_no_move(board, material)
        } else {
            -MATE
        };
        let mut queue = MoveQueue::default();
        for (index, &mv) in moves.iter().enumerate() {
            let prize = board.prize(mv);
            // On the last ply a move that takes too little is worth a look only if it checks.
            if depth == 1
                && !in_check
                && material + prize < beta
                && !board.is_runner(mv)
                && !board.may_check(mv, &mut self.budget)
            {
                best = best.max(material + prize);
            } else if entry.best.map(usize::from) == Some(index) {
                queue.push_first(index);
            } else if prize > 0 && !board.loses_at_once(mv) {
                queue.push_capture(index, prize, board.mover_value(mv));
            } else {
                queue.push_quiet(index, self.memory.score(B::move_id(mv), ply));
            }
        }
        let is_extended =
            in_check && ply <= LAST_EXTENDED_PLY && (!self.is_hasty || depth > GLANCE);
        let next_depth = if is_extended { depth } else { depth - 1 };
        while best < beta
            && !self.is_stopped()
            && let Some(index) = queue.pop_best()
        {
            let mv = moves[index];
            let prize = board.prize(mv);
            let next = board.after(mv, &mut self.budget);
            let next_depth = next_depth.max(least_depth_after(board, mv, ply));
            best = best.max(self.reply(next, material + prize, next_depth, ply, beta));
            if best >= beta {
                entry.best = u8::try_from(index).ok();
                if prize == 0 {
                    self.memory.remember(B::move_id(mv), ply);
                }
            }
        }
        entry.bound = best;
        entry.is_lower_bound = best >= beta;
    }

    /// Quiescence search: the side to move may take, run a pawn home, or keep what it has.
    fn follow_captures<B: SearchBoard>(
        &mut self,
        board: &mut B,
        material: i32,
        ply: usize,
        beta: i32,
    ) -> i32 {
        if material >= beta {
            return material;
        }
        let at_most = material + board.biggest_prize();
        let may_run = ply <= LAST_RUNNER_PLY && board.has_runner();
        if at_most < beta && !may_run {
            return at_most;
        }
        let mut moves = B::Moves::default();
        if may_run {
            moves = board.moves(&mut self.budget);
        } else {
            board.list_captures(&mut moves, &mut self.budget);
        }
        let mut best = material;
        let mut queue = MoveQueue::default();
        for (index, &mv) in moves.iter().enumerate() {
            let prize = board.prize(mv);
            if may_run && board.is_runner(mv) {
                queue.push_capture(index, prize, board.mover_value(mv));
            } else if material + prize < beta {
                best = best.max(material + prize);
            } else if !board.loses_at_once(mv) {
                queue.push_capture(index, prize, board.mover_value(mv));
            }
        }
        while best < beta
            && !self.is_stopped()
            && let Some(index) = queue.pop_best()
        {
            let mv = moves[index];
            let next = board.after(mv, &mut self.budget);
            let depth = least_depth_after(board, mv, ply);
            best = best.max(self.reply(next, material + board.prize(mv), depth, ply, beta));
        }
        best
    }
}
