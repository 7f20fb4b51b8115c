//! The moves that solve an exercise.

use forkboard::internals::chess::{Color, Move};

use super::{Found, Slow};

impl Slow {
    /// Legal captures of a piece at risk that win the exchange.
    pub fn winning_captures(&self, turn: Color) -> Vec<Move> {
        let at_risk = self.hanging();
        let mut right = Vec::new();
        for mv in self.moves(self.side_to_move(turn)) {
            let takes_one = at_risk.iter().any(|found| found.piece == Some(mv.to));
            if takes_one && self.gain_by_taking(mv.from, mv.to) > 0 {
                right.push(mv);
            }
        }
        right
    }

    pub fn pinning_moves(&self, turn: Color) -> Vec<Move> {
        self.moves_that_catch(turn, Self::pins)
    }

    pub fn skewering_moves(&self, turn: Color) -> Vec<Move> {
        self.moves_that_catch(turn, Self::skewers)
    }

    /// Safe moves that give one of the `line_ups` on a front piece that had none.
    fn moves_that_catch(&self, turn: Color, line_ups: fn(&Self) -> Vec<Found>) -> Vec<Move> {
        let us = self.side_to_move(turn);
        let caught_before: Vec<_> = line_ups(self).iter().map(|old| old.targets[0]).collect();
        let mut right = Vec::new();
        for mv in self.moves(us) {
            let next = self.after(mv);
            let mut fronts: Vec<_> = line_ups(&next).iter().map(|new| new.targets[0]).collect();
            fronts.retain(|front| next.pieces[front].color != us && !caught_before.contains(front));
            if !fronts.is_empty() && next.is_safe(mv.to) {
                right.push(mv);
            }
        }
        right
    }
}
