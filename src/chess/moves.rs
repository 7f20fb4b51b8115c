//! Moves: which there are, and playing and taking back one.

use arrayvec::ArrayVec;

use super::{
    Area, Board, Bounds, CORNERS, Color, Piece, Position, Rights, Role, Square, Step, Stretch,
    steps,
};

pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// Castling is the king's move of two squares.
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

/// What a move changed.
pub struct Undo {
    squares: ArrayVec<(Square, Option<Piece>), 4>,
    rights: Rights,
}

impl Move {
    pub fn new(from: Square, to: Square) -> Self {
        Self {
            from,
            to,
            promotion: None,
        }
    }
}

impl Board {
    /// Where the piece's pattern lets it go, taking no king. Its own king's safety is not looked at.
    pub fn pattern(&self, from: Square, piece: Piece) -> ArrayVec<Stretch, 8> {
        let takes = |other: Piece| other.color != piece.color && other.role != Role::King;
        if piece.role != Role::Pawn {
            let stop_short = |ray: Stretch| match ray.last().and_then(|last| self.at(last)) {
                Some(other) if !takes(other) => ray.without_last(),
                _ => Some(ray),
            };
            return self
                .reach(from, piece)
                .into_iter()
                .filter_map(stop_short)
                .collect();
        }
        let forward = Step::new(0, piece.color.fold_wb(1, -1));
        let most = if self.rank_from(!piece.color, from) == Some(2) {
            2
        } else {
            1
        };
        let ahead = (1..=most).map(|times| from.walk(forward, times));
        let ahead = ahead.take_while(|&to| self.bounds().has(to) && self.at(to).is_none());
        let en_passant = self
            .rights
            .en_passant
            .filter(|_| piece.color == self.turn());
        let aside = steps(piece).iter().map(|&step| from + step);
        let aside = aside.filter(|&to| self.at(to).is_some_and(takes) || en_passant == Some(to));
        ahead.chain(aside).map(Stretch::single).collect()
    }

    /// The rank, counted from the edge that `color` marches towards.
    fn rank_from(&self, color: Color, square: Square) -> Option<i32> {
        let Bounds::Sized { ranks, .. } = self.bounds() else {
            return None;
        };
        Some(color.fold_wb(ranks + 1 - square.y, square.y))
    }

    pub fn promotes(&self, piece: Piece, to: Square) -> bool {
        piece.role == Role::Pawn && self.rank_from(piece.color, to) == Some(1)
    }

    fn castles(&self, from: Square, piece: Piece) -> impl Iterator<Item = Square> {
        let home = piece.role == Role::King && from == Square::new(5, piece.color.fold_wb(1, 8));
        let corners = CORNERS
            .iter()
            .zip(self.rights.castling)
            .filter(move |&(_, right)| home && right);
        corners.filter_map(move |(&(corner, _), _)| {
            let step = from.step_to(corner).filter(|_| corner.y == from.y)?;
            let clear = self.first(from, step) == Some((corner, piece.color.rook()));
            let calm = || {
                [from, from + step]
                    .iter()
                    .all(|&square| !self.is_attacked(square, !piece.color))
            };
            (clear && calm()).then(|| from.walk(step, 2))
        })
    }

    /// Adds the moves of the piece on `from` that end inside `area`, whoever's turn it is.
    pub fn add_moves_from(&mut self, from: Square, area: Area, moves: &mut Vec<Move>) {
        let Some(piece) = self.at(from) else { return };
        let castles: ArrayVec<_, 2> = self.castles(from, piece).map(Stretch::single).collect();
        let stretches = self.pattern(from, piece).into_iter().chain(castles);
        for to in stretches
            .filter_map(|stretch| stretch.within(area))
            .flat_map(Stretch::squares)
        {
            let step = Move::new(from, to);
            self.spend(1);
            if self.leaves_in_check(step, piece) {
                continue;
            }
            if self.promotes(piece, to) {
                moves.extend(PROMOTIONS.map(|role| Move {
                    promotion: Some(role),
                    ..step
                }));
            } else {
                moves.push(step);
            }
        }
    }

    pub(super) fn leaves_in_check(&mut self, step: Move, piece: Piece) -> bool {
        let is_checked = |board: &mut Self| board.in_check(piece.color);
        if self.kings(piece.color).is_empty() {
            false
        } else if piece.role == Role::King || self.rights.en_passant == Some(step.to) {
            self.after(step, is_checked)
        } else {
            // Only these two squares change, so the move need not be played in full.
            self.with(step.from, None, |board| {
                board.with(step.to, Some(piece), is_checked)
            })
        }
    }

    /// The moves from one square to another: none, one, or four promotions.
    pub fn moves_between(&mut self, from: Square, to: Square) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.bounds().area().contains(to) {
            self.add_moves_from(from, Area::around(to), &mut moves);
        }
        moves
    }

    pub fn is_legal(&mut self, step: Move) -> bool {
        self.at(step.from)
            .is_some_and(|piece| piece.color == self.turn())
            && self.moves_between(step.from, step.to).contains(&step)
    }

    /// Every move of the side to move, or as many as the budget allows. For small boards.
    pub fn moves(&mut self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        for (from, piece) in self.pieces() {
            if piece.color == self.turn() && !self.is_spent() {
                self.add_moves_from(from, self.bounds().area(), &mut moves);
            }
        }
        moves
    }

    pub fn is_mate(&mut self) -> bool {
        let us = self.turn();
        // On a large board the moves are too many to list.
        if !self.bounds().is_small() || !self.in_check(us) {
            return false;
        }
        let can_move = |board: &mut Self, from| {
            let mut moves = Vec::new();
            board.add_moves_from(from, board.bounds().area(), &mut moves);
            !moves.is_empty() || board.is_spent()
        };
        // The king's own steps settle it most often.
        let king = self.kings(us)[0];
        !can_move(self, king)
            && !self
                .pieces()
                .iter()
                .any(|&(from, piece)| piece.color == us && can_move(self, from))
    }

    /// The square of the piece that a move takes: not its own new square when it is en passant.
    pub fn taken_by(&self, step: Move) -> Option<Square> {
        if self.at(step.to).is_some() {
            return Some(step.to);
        }
        let aside = step.from.x != step.to.x && self.at(step.from)?.role == Role::Pawn;
        aside.then_some(Square::new(step.to.x, step.from.y))
    }

    pub fn is_castling(&self, step: Move) -> bool {
        (step.to.x - step.from.x).abs() == 2
            && self
                .at(step.from)
                .is_some_and(|piece| piece.role == Role::King)
    }

    pub fn play(&mut self, step: Move) -> Undo {
        let Some(piece) = self.at(step.from) else {
            return self.pass();
        };
        let (taken, castling) = (self.taken_by(step), self.is_castling(step));
        self.spend(1);
        let mut undo = self.pass();
        let mut set = |square, piece| undo.squares.push((square, self.set(square, piece)));
        set(step.from, None);
        set(
            step.to,
            Some(step.promotion.unwrap_or(piece.role).of(piece.color)),
        );
        if let Some(passed) = taken.filter(|&square| square != step.to) {
            set(passed, None);
        } else if castling {
            let (corner, rook) = if step.to.x > step.from.x {
                (8, 6)
            } else {
                (1, 4)
            };
            set(Square::new(corner, step.to.y), None);
            set(Square::new(rook, step.to.y), Some(piece.color.rook()));
        }
        let pawn = piece.role == Role::Pawn;
        if pawn && (step.to.y - step.from.y).abs() == 2 && self.bounds() == Bounds::CHESSBOARD {
            self.rights.en_passant = Some(Square::new(step.to.x, (step.to.y + step.from.y) / 2));
        }
        if pawn || taken.is_some() {
            self.rights.halfmoves = 0;
        }
        for (right, (corner, _)) in self.rights.castling.iter_mut().zip(CORNERS) {
            *right &=
                step.from != corner && step.to != corner && step.from != Square::new(5, corner.y);
        }
        self.rights.turn = !piece.color;
        undo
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
    pub fn after<T>(&mut self, step: Move, ask: impl FnOnce(&mut Self) -> T) -> T {
        let undo = self.play(step);
        let answer = ask(self);
        self.take_back(undo);
        answer
    }

    /// The legal moves of the side to move that take the piece on `square`, en passant too.
    pub fn captures_of(&mut self, square: Square) -> Vec<Move> {
        let us = self.turn();
        let passed = self
            .rights
            .en_passant
            .filter(|&to| to == square + Step::new(0, us.fold_wb(1, -1)));
        let landings = [Some(square), passed].into_iter().flatten();
        let tries: Vec<_> = landings
            .flat_map(|to| self.attackers(to, us).map(move |(from, _)| (from, to)))
            .collect();
        let mut moves: Vec<_> = tries
            .into_iter()
            .flat_map(|(from, to)| self.moves_between(from, to))
            .collect();
        moves.retain(|&step| self.taken_by(step) == Some(square));
        moves
    }
}

impl Position {
    pub fn after(&self, step: Move) -> Self {
        Board::new(self).after(step, |board| board.position())
    }
}
