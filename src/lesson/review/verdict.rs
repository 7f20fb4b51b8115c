//! Whether one move of a game is a mistake.

use crate::chess::{Board, Move};
use crate::modes::Continuation;
use crate::search::{
    Child, GLANCE, LONGEST_FORCED_MATE, LOOK, MATE, Node, Outcome, Search, WIN, is_mate_value,
};

/// With a lead of this many pawns the game is decided, and only a plain mistake is worth naming.
const DECIDED: i32 = 7;
const WELL_AHEAD: i32 = 4;
/// In pawns. A smaller difference often melts under a longer look.
const WIDE_MARGIN: i32 = 4;
/// The narrowest difference is not trusted at the end of a longer line than this.
const LONGEST_NARROW_LINE: usize = 6;

pub struct Turn<'a> {
    pub board: &'a Board,
    pub node: &'a Node,
    pub played: &'a Child,
    /// In how many moves the player could force mate, and the other side can after the move.
    pub mate: Option<usize>,
    pub their_mate: Option<usize>,
}

/// What comes of the move that was played, and of a better one.
pub struct Verdict {
    pub played: Continuation,
    pub better: Continuation,
}

impl Turn<'_> {
    /// `None` if the move is no mistake, or the search was stopped.
    pub fn verdict(&self, search: &mut Search) -> Option<Verdict> {
        let mut others = search.children(self.node);
        others.retain(|child| child.mv != self.played.mv);
        let verdict = if let Some(moves) = self.mate {
            self.missed_mate(search, &others, moves)
        } else if self.their_mate.is_some() {
            self.allowed_mate(search, others)
        } else {
            self.lost_material(search, &others)
        };
        verdict.filter(|_| !search.is_stopped())
    }

    fn continuation(&self, search: &mut Search, mv: Move) -> Option<Continuation> {
        let outcome = search.outcome(self.node, Some(mv), LOOK)?;
        Some(Continuation::new(self.board, outcome))
    }

    /// A slower mate is a mistake only where there was one at once.
    fn missed_mate(&self, search: &mut Search, others: &[Child], moves: usize) -> Option<Verdict> {
        let allowed = if moves == 1 { 1 } else { LONGEST_FORCED_MATE };
        if search.move_mates_in(self.played, allowed) {
            return None;
        }
        let better = others
            .iter()
            .find(|child| search.move_mates_in(child, moves))?;
        let outcome = Outcome::of_line(self.board, search.mating_line(better, moves)?);
        Some(Verdict {
            played: self.continuation(search, self.played.mv)?,
            better: Continuation::new(self.board, outcome),
        })
    }

    fn allowed_mate(&self, search: &mut Search, mut others: Vec<Child>) -> Option<Verdict> {
        let better = loop {
            let best = search.best_move(&others, LOOK, -MATE)?;
            if !search.mates_in(&others[best].node, LONGEST_FORCED_MATE) {
                break others[best].mv;
            }
            others.remove(best);
        };
        let mut line = vec![self.played.mv];
        line.extend(search.forced_mate(&self.played.node)?);
        Some(Verdict {
            played: Continuation::new(self.board, Outcome::of_line(self.board, line)),
            better: self.continuation(search, better)?,
        })
    }

    /// Most moves are cleared by a short search, and the others get longer ones.
    fn lost_material(&self, search: &mut Search, others: &[Child]) -> Option<Verdict> {
        let is_decided =
            self.node.material.abs() >= DECIDED && self.played.node.material.abs() >= DECIDED;
        let (sift, depth) = if is_decided {
            (GLANCE, LOOK)
        } else {
            (LOOK, LOOK + 1)
        };
        // A pawn at first sight may be more at the second.
        let value = self.played_value(search, sift)?;
        let mut best = &others[search.best_move(others, sift, value + 1)?];
        let value = self.played_value(search, depth)?;
        if !search.move_reaches(best, depth, value + WIN) {
            if !search.move_reaches(best, sift, value + WIN) {
                return None;
            }
            // Another move may do what this one only seemed to.
            best = &others[search.best_move(others, depth, value + WIN)?];
        }
        let best_value = search.move_value(best, depth);
        if best_value - value < WIDE_MARGIN && !self.is_still_worse(search, best, depth + 1) {
            return None;
        }
        let verdict = Verdict {
            played: self.line_to(search, self.played.mv, value, depth)?,
            better: self.line_to(search, best.mv, best_value, depth)?,
        };
        verdict
            .is_worth_naming(self.node.material)
            .then_some(verdict)
    }

    fn is_still_worse(&self, search: &mut Search, best: &Child, depth: i32) -> bool {
        search.set_hasty(true);
        let value = self.played_value(search, depth);
        let is_worse = value.is_some_and(|value| search.move_reaches(best, depth, value + WIN));
        search.set_hasty(false);
        is_worse
    }

    /// `None` if the move mates, however slowly.
    fn played_value(&self, search: &mut Search, depth: i32) -> Option<i32> {
        let value = search.move_value(self.played, depth);
        let mates = value > 0 && is_mate_value(value);
        (!mates).then_some(value)
    }

    /// A shorter look gives a plainer line, so it is shown if it comes to the same.
    fn line_to(
        &self,
        search: &mut Search,
        mv: Move,
        value: i32,
        depth: i32,
    ) -> Option<Continuation> {
        let mut outcome = search.outcome(self.node, Some(mv), GLANCE)?;
        if self.node.material + outcome.score() != value {
            outcome = search.outcome(self.node, Some(mv), depth)?;
        }
        Some(Continuation::new(self.board, outcome))
    }
}

impl Verdict {
    /// Whether the two lines themselves show a difference that matters. `lead` is the player's.
    fn is_worth_naming(&self, lead: i32) -> bool {
        let played = self.played.outcome.score();
        let better = self.better.outcome.score();
        let margin = better - played;
        let length = self.played.line().len().max(self.better.line().len());
        let is_doubtful = margin == WIN && length > LONGEST_NARROW_LINE;
        if margin < WIN || is_doubtful || self.better.outcome.is_mated() {
            return false;
        }
        // Where one side is well ahead either way, only a piece that is simply taken still counts.
        let changes_little = lead + played >= WELL_AHEAD || lead + better <= -WELL_AHEAD;
        margin >= WIDE_MARGIN || !changes_little || length <= 2
    }
}
