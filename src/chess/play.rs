//! Playing a move, and taking it back.

use arrayvec::ArrayVec;

use super::position::KING_FILE;
use super::{Board, Bounds, CORNERS, Move, Piece, Position, Rights, Role, Square};

/// What a move changed.
pub struct Undo {
    /// Each changed square with what stood there, in the order of the changes.
    squares: ArrayVec<(Square, Option<Piece>), 4>,
    rights: Rights,
}

impl Board {
    /// The square of the piece that a move takes: not its own new square when it is en passant.
    pub fn taken_by(&self, mv: Move) -> Option<Square> {
        if self.at(mv.to).is_some() {
            return Some(mv.to);
        }
        if mv.from.x != mv.to.x && self.at(mv.from)?.role == Role::Pawn {
            return Some(Square::new(mv.to.x, mv.from.y));
        }
        None
    }

    pub fn is_castling(&self, mv: Move) -> bool {
        (mv.to.x - mv.from.x).abs() == 2
            && self
                .at(mv.from)
                .is_some_and(|piece| piece.role == Role::King)
    }

    pub fn play(&mut self, mv: Move) -> Undo {
        let Some(piece) = self.at(mv.from) else {
            return self.pass();
        };
        let taken = self.taken_by(mv);
        let is_castling = self.is_castling(mv);
        self.spend(1);

        let mut undo = self.pass();
        let arriving = mv.promotion.unwrap_or(piece.role).of(piece.color);
        self.set_with_undo(mv.from, None, &mut undo);
        self.set_with_undo(mv.to, Some(arriving), &mut undo);
        if let Some(en_passant_victim) = taken
            && en_passant_victim != mv.to
        {
            self.set_with_undo(en_passant_victim, None, &mut undo);
        } else if is_castling {
            let rook_move = castling_rook_move(mv);
            self.set_with_undo(rook_move.from, None, &mut undo);
            self.set_with_undo(rook_move.to, Some(piece.color.rook()), &mut undo);
        }
        self.update_rights(mv, piece, taken.is_some());
        undo
    }

    #[inline]
    fn set_with_undo(&mut self, square: Square, piece: Option<Piece>, undo: &mut Undo) {
        let old = self.set(square, piece);
        undo.squares.push((square, old));
    }

    /// What a move does to the rights, beyond what [`Self::pass`] has done.
    #[inline]
    fn update_rights(&mut self, mv: Move, piece: Piece, is_capture: bool) {
        let is_pawn = piece.role == Role::Pawn;
        if is_pawn && (mv.to.y - mv.from.y).abs() == 2 && self.bounds() == Bounds::CHESSBOARD {
            self.rights.en_passant = Some(Square::new(mv.to.x, (mv.to.y + mv.from.y) / 2));
        }
        if is_pawn || is_capture {
            self.rights.halfmoves = 0;
        }
        for (has_right, (corner, _)) in self.rights.castling.iter_mut().zip(CORNERS) {
            let king = Square::new(KING_FILE, corner.y);
            if mv.from == corner || mv.to == corner || mv.from == king {
                *has_right = false;
            }
        }
        self.rights.turn = !piece.color;
    }

    /// A null move.
    pub fn pass(&mut self) -> Undo {
        let rights = self.rights;
        self.rights = Rights {
            turn: !rights.turn,
            en_passant: None,
            halfmoves: rights.halfmoves.saturating_add(1),
            move_number: rights.move_number.saturating_add(rights.turn.fold_wb(0, 1)),
            ..rights
        };
        Undo {
            squares: ArrayVec::new(),
            rights,
        }
    }

    pub fn take_back(&mut self, undo: Undo) {
        for &(square, piece) in undo.squares.iter().rev() {
            self.set(square, piece);
        }
        self.rights = undo.rights;
    }

    /// Asks a question with the move played, then takes it back.
    pub fn after<T>(&mut self, mv: Move, ask: impl FnOnce(&mut Self) -> T) -> T {
        let undo = self.play(mv);
        let answer = ask(self);
        self.take_back(undo);
        answer
    }
}

impl Position {
    pub fn after(&self, mv: Move) -> Self {
        Board::new(self).after(mv, |board| board.position())
    }
}

fn castling_rook_move(king_move: Move) -> Move {
    let y = king_move.to.y;
    if king_move.to.x > king_move.from.x {
        Move::new(Square::new(8, y), Square::new(6, y))
    } else {
        Move::new(Square::new(1, y), Square::new(4, y))
    }
}
