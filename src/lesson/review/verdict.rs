//! Whether one move of a game is a mistake.

use crate::chess::{Board, Move};
use crate::modes::Continuation;
use crate::search::{
    Child, GLANCE, LONGEST_FORCED_MATE, LOOK, MATE, Node, Outcome, PositionalSearch, SECOND_LOOK,
    Search, WIN, is_mate_value,
};

/// With a lead of this many pawns the game is decided, and only a plain mistake is worth naming.
const DECIDED: i32 = 7;
const WELL_AHEAD: i32 = 4;
/// In pawns. Where one side is well ahead either way, a smaller difference matters little.
const WIDE_MARGIN: i32 = 4;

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
    pub fn verdict(
        &self,
        search: &mut Search,
        positional: &mut PositionalSearch,
    ) -> Option<Verdict> {
        let mut others = search.children(self.node);
        others.retain(|child| child.mv != self.played.mv);
        let verdict = if let Some(moves) = self.mate {
            self.missed_mate(search, &others, moves)
        } else if self.their_mate.is_some() {
            self.allowed_mate(search, others)
        } else {
            self.lost_material(search, positional, &others)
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

    fn lost_material(
        &self,
        search: &mut Search,
        positional: &mut PositionalSearch,
        others: &[Child],
    ) -> Option<Verdict> {
        if !self.node.is_legal_chess() {
            return self.by_counting(search, others);
        }
        let lead = self
            .node
            .material
            .abs()
            .min(self.played.node.material.abs());
        if lead < DECIDED
            && let Some(better) = positional.much_better(self.played, others)
            && let Some(verdict) = self.compared_with(search, better)
        {
            return Some(verdict);
        }
        // With a wide lead a piece more or less hardly moves the score, but a child should hear of it.
        if lead < WELL_AHEAD {
            return None;
        }
        let value = self.played_value(search, GLANCE)?;
        search.best_move(others, GLANCE, value + WIN)?;
        self.by_counting(search, others)
    }

    fn by_counting(&self, search: &mut Search, others: &[Child]) -> Option<Verdict> {
        let value = self.played_value(search, LOOK)?;
        let better = &others[search.best_move(others, LOOK, value + WIN)?];
        let verdict = self.compared_with(search, better)?;
        verdict
            .is_worth_naming(self.node.material)
            .then_some(verdict)
    }

    /// `None` unless the two lines differ in material, since only that can be shown.
    fn compared_with(&self, search: &mut Search, better: &Child) -> Option<Verdict> {
        let mut depth = LOOK;
        // One pawn at first sight is often a piece at the second.
        let (played_value, better_value) = loop {
            let played_value = self.played_value(search, depth)?;
            let better_value = search.move_value(better, depth);
            if better_value - played_value >= WIN || depth == SECOND_LOOK {
                break (played_value, better_value);
            }
            depth += 1;
        };
        if better_value <= played_value {
            return None;
        }
        let verdict = Verdict {
            played: self.line_to(search, self.played.mv, played_value, depth)?,
            better: self.line_to(search, better.mv, better_value, depth)?,
        };
        // A pawn that could only have been won some moves later is seldom why a move is bad.
        let misses_a_far_pawn =
            verdict.margin() < WIN && !verdict.played.outcome.loses() && better.prize == 0;
        let is_shown =
            verdict.margin() > 0 && !misses_a_far_pawn && !verdict.better.outcome.is_mated();
        is_shown.then_some(verdict)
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
    fn margin(&self) -> i32 {
        self.better.outcome.score() - self.played.outcome.score()
    }

    /// Whether the material alone makes a difference that matters. `lead` is the player's.
    fn is_worth_naming(&self, lead: i32) -> bool {
        let changes_little = lead + self.played.outcome.score() >= WELL_AHEAD
            || lead + self.better.outcome.score() <= -WELL_AHEAD;
        let is_simply_taken = self.played.line().len().max(self.better.line().len()) <= 2;
        if changes_little && !is_simply_taken {
            self.margin() >= WIDE_MARGIN
        } else {
            self.margin() >= WIN
        }
    }
}
