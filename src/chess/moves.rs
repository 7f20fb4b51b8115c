//! Which moves there are.

use arrayvec::ArrayVec;

use super::piece::{can_take, forward};
use super::{Area, Board, Bounds, Color, Piece, Position, Role, Square, Stretch, steps};

pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

/// Castling is the king's move of two squares, or in Chess960 onto its rook.
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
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
    /// Where the piece's pattern lets it go, taking no king. Its own king's safety is ignored.
    pub fn pattern(&self, from: Square, piece: Piece) -> ArrayVec<Stretch, 8> {
        if piece.role == Role::Pawn {
            return self.pawn_pattern(from, piece);
        }
        let mut pattern = ArrayVec::new();
        for ray in self.reach(from, piece) {
            let met = ray.last().and_then(|last| self.at(last));
            if met.is_none_or(|other| can_take(piece, other)) {
                pattern.push(ray);
            } else if let Some(shorter) = ray.without_last() {
                pattern.push(shorter);
            }
        }
        pattern
    }

    #[inline]
    fn pawn_pattern(&self, from: Square, pawn: Piece) -> ArrayVec<Stretch, 8> {
        let mut pattern = ArrayVec::new();
        let is_at_home = self.rank_from_far_edge(!pawn.color, from) == Some(2);
        let longest_push = if is_at_home { 2 } else { 1 };
        let mut ahead = from;
        for _ in 0..longest_push {
            ahead = ahead + forward(pawn.color);
            if !self.bounds().has(ahead) || self.at(ahead).is_some() {
                break;
            }
            pattern.push(Stretch::single(ahead));
        }
        for &step in steps(pawn) {
            let to = from + step;
            let takes = self.at(to).is_some_and(|other| can_take(pawn, other));
            if takes || (pawn.color == self.turn() && self.rights.en_passant == Some(to)) {
                pattern.push(Stretch::single(to));
            }
        }
        pattern
    }

    /// The rank, counted from the edge that `color` marches towards.
    fn rank_from_far_edge(&self, color: Color, square: Square) -> Option<i32> {
        let Bounds::Sized { ranks, .. } = self.bounds() else {
            return None;
        };
        Some(color.fold_wb(ranks + 1 - square.y, square.y))
    }

    pub fn promotes(&self, piece: Piece, to: Square) -> bool {
        piece.role == Role::Pawn && self.rank_from_far_edge(piece.color, to) == Some(1)
    }

    /// Adds the moves of the piece on `from` that end inside `area`, whoever's turn it is.
    pub fn add_moves_from(&mut self, from: Square, area: Area, moves: &mut Vec<Move>) {
        let Some(piece) = self.at(from) else { return };

        for stretch in self.pattern(from, piece) {
            let Some(inside) = stretch.within(area) else {
                continue;
            };
            for to in inside.squares() {
                self.add_if_legal(Move::new(from, to), piece, moves);
            }
        }
        for mv in self.castling_moves(from, piece) {
            if area.contains(mv.to) {
                self.add_if_legal(mv, piece, moves);
            }
        }
    }

    /// A pawn's move to the last rank is added once for each promotion.
    #[inline]
    fn add_if_legal(&mut self, mv: Move, piece: Piece, moves: &mut Vec<Move>) {
        self.spend(1);
        if self.leaves_in_check(mv, piece) {
            return;
        }
        if self.promotes(piece, mv.to) {
            for role in PROMOTIONS {
                let promotion = Some(role);
                moves.push(Move { promotion, ..mv });
            }
        } else {
            moves.push(mv);
        }
    }

    pub(super) fn leaves_in_check(&mut self, mv: Move, piece: Piece) -> bool {
        let us = piece.color;
        if self.kings(us).is_empty() {
            return false;
        }
        if piece.role == Role::King || self.rights.en_passant == Some(mv.to) {
            return self.after(mv, |board| board.in_check(us));
        }
        // Only these two squares change, so the move need not be played in full.
        self.with(mv.from, None, |board| {
            board.with(mv.to, Some(piece), |board| board.in_check(us))
        })
    }

    /// The moves from one square to another: none, one, or four promotions.
    pub fn moves_between(&mut self, from: Square, to: Square) -> Vec<Move> {
        let mut moves = Vec::new();
        if self.bounds().area().contains(to) {
            self.add_moves_from(from, Area::around(to), &mut moves);
        }
        moves
    }

    pub fn is_legal(&mut self, mv: Move) -> bool {
        let Some(piece) = self.at(mv.from) else {
            return false;
        };
        piece.color == self.turn() && self.moves_between(mv.from, mv.to).contains(&mv)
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
        // The king's own steps settle it most often.
        let king = self.kings(us)[0];
        if self.may_have_move(king) {
            return false;
        }
        for (from, piece) in self.pieces() {
            if piece.color == us && self.may_have_move(from) {
                return false;
            }
        }
        true
    }

    /// Whether the piece on `from` has a move, or the budget ran out, so that nobody knows.
    fn may_have_move(&mut self, from: Square) -> bool {
        let mut moves = Vec::new();
        self.add_moves_from(from, self.bounds().area(), &mut moves);
        !moves.is_empty() || self.is_spent()
    }

    /// The legal moves of the side to move that take the piece on `square`, en passant too.
    pub fn captures_of(&mut self, square: Square) -> Vec<Move> {
        let us = self.turn();
        let mut candidates = Vec::new();
        for (from, _) in self.attackers(square, us) {
            candidates.push(Move::new(from, square));
        }
        let behind = square + forward(us);
        if self.rights.en_passant == Some(behind) {
            for (from, _) in self.attackers(behind, us) {
                candidates.push(Move::new(from, behind));
            }
        }
        let mut captures = Vec::new();
        for candidate in candidates {
            captures.extend(self.moves_between(candidate.from, candidate.to));
        }
        captures.retain(|&mv| self.taken_by(mv) == Some(square));
        captures
    }
}

impl Position {
    /// The move that a piece put down on a square asks for. A king on its own rook castles.
    pub fn move_by_hand(&self, from: Square, to: Square) -> Move {
        match self.rights().castling.meant_by(from, to) {
            Some(right) => right.king_move(),
            None => Move::new(from, to),
        }
    }

    /// The four moves of a pawn that reaches its last rank this way, or else none.
    pub fn promotions(&self, from: Square, to: Square) -> Vec<Move> {
        let mut moves = Board::for_play(self).moves_between(from, to);
        moves.retain(|mv| mv.promotion.is_some());
        moves
    }
}
