//! Playing a move, and taking it back.

use arrayvec::ArrayVec;

use super::castling::landings;
use super::{Board, Bounds, Move, Piece, Position, Rights, Role, Square};

/// What a move changed.
pub struct Undo {
    /// Each changed square with what stood there, in the order of the changes.
    squares: ArrayVec<(Square, Option<Piece>), 4>,
    rights: Rights,
}

impl Board {
    /// The square of the piece that a move takes: not its own new square when it is en passant.
    pub fn taken_by(&self, mv: Move) -> Option<Square> {
        if let Some(there) = self.at(mv.to) {
            let is_own_rook = there.role == Role::Rook && self.is_castling(mv);
            return if is_own_rook { None } else { Some(mv.to) };
        }
        if mv.from.x != mv.to.x && self.at(mv.from)?.role == Role::Pawn {
            return Some(Square::new(mv.to.x, mv.from.y));
        }
        None
    }

    /// Where the piece on `square` stands after a move, unless the move takes it.
    pub fn square_after(&self, mv: Move, square: Square) -> Option<Square> {
        if square == mv.from {
            Some(self.landing(mv))
        } else if self.castling_rook(mv) == Some(square) {
            Some(landings(mv.from, square).1)
        } else if self.taken_by(mv) == Some(square) {
            None
        } else {
            Some(square)
        }
    }

    pub fn play(&mut self, mv: Move) -> Undo {
        let Some(piece) = self.at(mv.from) else {
            return self.pass();
        };
        let taken = self.taken_by(mv);
        let castling_rook = self.castling_rook(mv);
        self.spend(1);
        let mut undo = self.pass();
        self.set_with_undo(mv.from, None, &mut undo);
        if let Some(rook) = castling_rook {
            let (king_to, rook_to) = landings(mv.from, rook);
            self.set_with_undo(rook, None, &mut undo);
            self.set_with_undo(king_to, Some(piece), &mut undo);
            self.set_with_undo(rook_to, Some(piece.color.rook()), &mut undo);
        } else {
            let arriving = mv.promotion.unwrap_or(piece.role).of(piece.color);
            self.set_with_undo(mv.to, Some(arriving), &mut undo);
        }
        if let Some(en_passant_victim) = taken
            && en_passant_victim != mv.to
        {
            self.set_with_undo(en_passant_victim, None, &mut undo);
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
        self.rights.castling.retain(|right| {
            mv.from != right.king() && mv.from != right.rook() && mv.to != right.rook()
        });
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

    pub fn first_illegal_move(&self, line: &[Move]) -> Option<Move> {
        let mut board = self.clone();
        for &mv in line {
            if !board.is_legal(mv) {
                return Some(mv);
            }
            board.play(mv);
        }
        None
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
