//! Finding the move that standard algebraic notation means.

use arrayvec::ArrayVec;
use shakmaty::CastlingSide;
use shakmaty::san::San;

use super::piece::{can_take, forward};
use super::{Board, Color, Move, Piece, Role, Square, Step, steps};

/// Why a written move is not one legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SanError {
    CannotCastle(Color),
    /// A drop or a null move.
    NotChess,
    /// More than one such piece can go there.
    Ambiguous(Role),
    /// No such piece can go there.
    NoPiece(Piece),
    NothingToTake,
    PromotionMissing,
    NothingPromotes,
}

impl Board {
    /// The one legal move that `san` means, or why there is none. It works without kings too.
    pub fn read_san(&mut self, san: San) -> Result<Move, SanError> {
        if let San::Castle(side) = san {
            return self.read_castling(side);
        }
        let San::Normal {
            role,
            file,
            rank,
            capture,
            to,
            promotion,
        } = san
        else {
            return Err(SanError::NotChess);
        };
        let piece = role.of(self.turn());
        let to = Square::from(to);
        let from_x = match file {
            Some(file) => Some(file as i32 + 1),
            // A pawn that names no file stays on its own.
            None if role == Role::Pawn => Some(to.x),
            None => None,
        };
        let from_y = rank.map(|rank| rank as i32 + 1);
        let origins = self.origins(to, role, |from| {
            from_x.is_none_or(|x| x == from.x) && from_y.is_none_or(|y| y == from.y)
        });

        let mv = self.only_legal_move(piece, &origins, to, promotion)?;
        if capture && self.taken_by(mv).is_none() {
            return Err(SanError::NothingToTake);
        }
        if self.promotes(piece, to) {
            if matches!(promotion, None | Some(Role::King | Role::Pawn)) {
                return Err(SanError::PromotionMissing);
            }
        } else if promotion.is_some() {
            return Err(SanError::NothingPromotes);
        }
        Ok(mv)
    }

    fn read_castling(&mut self, side: CastlingSide) -> Result<Move, SanError> {
        let turn = self.turn();
        for right in self.rights.castling.iter() {
            let is_meant = right.color() == turn && right.is_kingside() == side.is_king_side();
            if is_meant && self.is_legal(right.king_move()) {
                return Ok(right.king_move());
            }
        }
        Err(SanError::CannotCastle(turn))
    }

    #[inline]
    fn only_legal_move(
        &mut self,
        piece: Piece,
        origins: &[Square],
        to: Square,
        promotion: Option<Role>,
    ) -> Result<Move, SanError> {
        let mut found = None;
        for &from in origins {
            let mv = Move {
                from,
                to,
                promotion,
            };
            if self.leaves_in_check(mv, piece) {
                continue;
            }
            if found.is_some() {
                return Err(SanError::Ambiguous(piece.role));
            }
            found = Some(mv);
        }
        found.ok_or(SanError::NoPiece(piece))
    }

    /// The pieces of this kind, of the side to move, whose pattern takes them to `to`.
    /// Only those on squares that `fits` accepts are listed.
    pub(super) fn origins(
        &self,
        to: Square,
        role: Role,
        fits: impl Fn(Square) -> bool,
    ) -> ArrayVec<Square, 8> {
        let piece = role.of(self.turn());
        let mut origins = ArrayVec::new();
        if self.at(to).is_some_and(|other| !can_take(piece, other)) {
            return origins;
        }
        if role == Role::Pawn {
            for from in squares_behind(to, piece.color) {
                if fits(from) && self.at(from) == Some(piece) && self.pawn_reaches(piece, from, to)
                {
                    origins.push(from);
                }
            }
            return origins;
        }
        // Looking back from the square finds them.
        for &step in steps(piece) {
            if let Some((from, met)) = self.piece_met(to, step, role)
                && met == piece
                && fits(from)
            {
                origins.push(from);
            }
        }
        origins
    }

    #[inline]
    fn pawn_reaches(&self, pawn: Piece, from: Square, to: Square) -> bool {
        // A push of one square is the usual move, and needs no pattern.
        if from + forward(pawn.color) == to && self.at(to).is_none() {
            return true;
        }
        let pattern = self.pattern(from, pawn);
        pattern.iter().any(|stretch| stretch.from == to)
    }
}

/// The squares that a pawn of `color` could come from.
fn squares_behind(to: Square, color: Color) -> [Square; 4] {
    let behind = to - forward(color);
    let sideways = Step::new(1, 0);
    [
        behind,
        behind - forward(color),
        behind - sideways,
        behind + sideways,
    ]
}
