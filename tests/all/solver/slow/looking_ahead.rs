//! Forced mates and wins by trying every move, and what a line comes to when it is played out.

use forkboard::internals::chess::{Color, Move, Role, Square};

use super::{Slow, value};

/// From the point of view of the side that began the line.
#[derive(Debug, PartialEq, Eq)]
pub struct LineEnd {
    pub gain: i32,
    pub mate: Option<i32>,
}

impl Slow {
    fn is_mated(&self, color: Color) -> bool {
        self.in_check(color) && self.moves(color).is_empty()
    }

    pub fn forces_mate(&self, mv: Move, us: Color, moves: usize) -> bool {
        let next = self.after(mv);
        if next.is_mated(!us) {
            return true;
        }
        if moves == 1 {
            return false;
        }
        let replies = next.moves(!us);
        for &reply in &replies {
            let later = next.after(reply);
            let mut ours = later.moves(us).into_iter();
            if !ours.any(|mv| later.forces_mate(mv, us, moves - 1)) {
                return false;
            }
        }
        !replies.is_empty()
    }

    /// Each first move of the shortest mate, with its length in moves.
    pub fn shortest_mates(&self, turn: Color, longest: usize) -> Vec<(Move, usize)> {
        let us = self.side_to_move(turn);
        let mut mates = Vec::new();
        for moves in 1..=longest {
            for mv in self.moves(us) {
                if self.forces_mate(mv, us, moves) {
                    mates.push((mv, moves));
                }
            }
            if !mates.is_empty() {
                break;
            }
        }
        mates
    }

    fn lead(&self, color: Color) -> i32 {
        let mut lead = 0;
        for &piece in self.pieces.values() {
            if piece.role == Role::King {
                continue;
            }
            if piece.color == color {
                lead += value(piece);
            } else {
                lead -= value(piece);
            }
        }
        lead
    }

    /// Whether the side to move can mate, or get this lead. After `plies` it may only take, promote
    /// or get out of check.
    fn gets_lead(&self, us: Color, lead: i32, plies: i32) -> bool {
        let may_rest = plies <= 0 && !self.in_check(us);
        if may_rest && self.lead(us) >= lead {
            return true;
        }
        let moves = self.moves(us);
        if moves.is_empty() && !may_rest {
            let has_king = self.side(us).into_iter().any(|at| self.is_king(at));
            let final_lead = if has_king { 0 } else { self.lead(us) };
            return !self.in_check(us) && final_lead >= lead;
        }
        for mv in moves {
            let is_quiet = self.is_empty(mv.to) && mv.promotion.is_none();
            let is_tried = !(may_rest && is_quiet);
            if is_tried && !self.after(mv).gets_lead(!us, 1 - lead, plies - 1) {
                return true;
            }
        }
        false
    }

    /// Whether a move mates or wins at least `gain`, with `plies` more after it.
    pub fn gains(&self, mv: Move, gain: i32, plies: i32) -> bool {
        let us = self.pieces[&mv.from].color;
        let lead = self.lead(us) + gain;
        !self.after(mv).gets_lead(!us, 1 - lead, plies)
    }

    pub fn allows_mate_in_two(&self, mv: Move) -> bool {
        let them = !self.pieces[&mv.from].color;
        !self.after(mv).shortest_mates(them, 2).is_empty()
    }

    /// Whether, after the move, the piece is lost where it stands and wherever it goes.
    pub fn traps(&self, mv: Move, prey: Square) -> bool {
        let next = self.after(mv);
        let is_lost_there = |exit: Move| {
            let prize = next.pieces.get(&exit.to).map_or(0, |&piece| value(piece));
            next.after(exit).exchange(exit.to) > prize
        };
        !matches!(next.pieces[&prey].role, Role::Pawn | Role::King)
            && next.exchange(prey) > 0
            && next.moves_from(prey).into_iter().all(is_lost_there)
    }

    /// Whether the guard covers its charge, and the move takes it, attacks it or offers it a piece.
    pub fn disturbs_guard(&self, mv: Move, guard: Square, charge: Square) -> bool {
        let next = self.after(mv);
        self.attacks(guard, charge)
            && (mv.to == guard || next.attacks(mv.to, guard) || next.attacks(guard, mv.to))
    }

    /// Panics at a move that is not legal.
    pub fn play_out(&self, line: &[Move], us: Color) -> LineEnd {
        let mut end = self.clone();
        let mut turn = us;
        for &mv in line {
            assert!(end.moves(turn).contains(&mv), "{mv:?} of {line:?}");
            end = end.after(mv);
            turn = !turn;
        }
        let moves = line.len().div_ceil(2) as i32;
        let mut mate = None;
        if end.is_mated(turn) {
            mate = Some(if turn == us { -moves } else { moves });
        }
        LineEnd {
            gain: end.lead(us) - self.lead(us),
            mate,
        }
    }
}
