//! Forced mates by trying every move, and what a line comes to when it is played out.

use forkboard::internals::chess::{Color, Move, Role};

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

    fn forces_mate(&self, mv: Move, us: Color, moves: usize) -> bool {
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
