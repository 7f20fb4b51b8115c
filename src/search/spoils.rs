//! What changes hands along a line, once even trades are left out.

use std::cmp::Reverse;

use crate::chess::{Board, Color, Move, Role, Square, value};

/// From one side's point of view. Each list has the dearest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Spoils {
    pub won: Vec<Taken>,
    pub lost: Vec<Taken>,
    /// Whether anything at all is taken.
    pub has_capture: bool,
    /// What one of the side's pawns becomes, and what one of the other's does.
    pub our_promotion: Option<Role>,
    pub their_promotion: Option<Role>,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Taken {
    /// Where it stood before the line. A promoted piece counts as the pawn that it was.
    pub origin: Square,
    pub role: Role,
    /// The index of the move that takes it.
    pub ply: usize,
}

/// Where the piece on `square` stood before a line.
fn origin(mut square: Square, arrivals: &[Move]) -> Square {
    for mv in arrivals.iter().rev() {
        if mv.to == square {
            square = mv.from;
        }
    }
    square
}

impl Spoils {
    pub fn of(start: &Board, line: &[Move], side: Color) -> Self {
        let mut spoils = Self::default();
        let mut board = start.clone();
        let mut arrivals = Vec::new();
        let mut promoted = Vec::new();
        for (ply, &mv) in line.iter().enumerate() {
            let is_ours = board.at(mv.from).is_some_and(|piece| piece.color == side);
            if let Some(square) = board.taken_by(mv) {
                let origin = origin(square, &arrivals);
                let role = start.at(origin).map_or(Role::Pawn, |piece| piece.role);
                let taken = if is_ours {
                    &mut spoils.won
                } else {
                    &mut spoils.lost
                };
                taken.push(Taken { origin, role, ply });
                spoils.has_capture = true;
                promoted.retain(|&(pawn, _, _)| pawn != origin);
            }
            if let Some(role) = mv.promotion {
                promoted.push((origin(mv.from, &arrivals), role, is_ours));
            }
            if let Some(rook) = board.castling_rook(mv) {
                arrivals.extend(board.square_after(mv, rook).map(|to| Move::new(rook, to)));
            } else {
                arrivals.push(mv);
            }
            board.play(mv);
        }
        for (_, role, is_ours) in promoted {
            if is_ours {
                spoils.our_promotion = Some(role);
            } else {
                spoils.their_promotion = Some(role);
            }
        }
        spoils.drop_even_trades();
        spoils
    }

    /// Each loss cancels the gain of the same value that is nearest to it in the line.
    fn drop_even_trades(&mut self) {
        for lost in std::mem::take(&mut self.lost) {
            let even = (0..self.won.len())
                .filter(|&index| value(self.won[index].role) == value(lost.role))
                .min_by_key(|&index| self.won[index].ply.abs_diff(lost.ply));
            match even {
                Some(index) => _ = self.won.remove(index),
                None => self.lost.push(lost),
            }
        }
        self.won.sort_by_key(|taken| Reverse(value(taken.role)));
        self.lost.sort_by_key(|taken| Reverse(value(taken.role)));
    }

    /// The dearest piece that is won.
    pub fn prize(&self) -> Option<Taken> {
        self.won.first().copied()
    }

    pub fn for_other_side(self) -> Self {
        Self {
            won: self.lost,
            lost: self.won,
            has_capture: self.has_capture,
            our_promotion: self.their_promotion,
            their_promotion: self.our_promotion,
        }
    }
}
