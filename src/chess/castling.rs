//! Castling, in chess and in Chess960. It exists only on the 8×8 board.

use arrayvec::ArrayVec;

use super::{Board, Color, Move, Piece, Position, Role, Square};

const KING_FILE: u8 = 5;
const USUAL_LETTERS: [char; 4] = ['K', 'Q', 'k', 'q'];

/// A king and a rook that have not moved.
#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Castling {
    rank: u8,
    king_file: u8,
    rook_file: u8,
}

/// In the order of FEN's `KQkq`.
#[derive(Copy, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CastlingRights([Option<Castling>; 4]);

impl Castling {
    fn usual(letter: char) -> Self {
        Self {
            rank: if letter.is_uppercase() { 1 } else { 8 },
            king_file: KING_FILE,
            rook_file: if letter.eq_ignore_ascii_case(&'k') {
                8
            } else {
                1
            },
        }
    }

    fn square(self, file: u8) -> Square {
        Square::new(file.into(), self.rank.into())
    }

    pub fn color(self) -> Color {
        Color::from_white(self.rank == 1)
    }

    pub fn king(self) -> Square {
        self.square(self.king_file)
    }

    pub fn rook(self) -> Square {
        self.square(self.rook_file)
    }

    pub fn is_kingside(self) -> bool {
        self.rook_file > self.king_file
    }

    fn is_usual(self) -> bool {
        self.king_file == KING_FILE && matches!(self.rook_file, 1 | 8)
    }

    fn index(self) -> usize {
        self.color().fold_wb(0, 2) + usize::from(!self.is_kingside())
    }

    pub fn king_move(self) -> Move {
        castling_move(self.king(), self.rook())
    }

    /// The right that a letter of FEN stands for: `K`, `q`, or a rook's file.
    fn of_letter(letter: char, position: &Position, is_chess960: bool) -> Option<Self> {
        let names_a_side = USUAL_LETTERS.contains(&letter);
        if names_a_side && !is_chess960 {
            return Some(Self::usual(letter));
        }
        let color = Color::from_white(letter.is_uppercase());
        let rank: u8 = color.fold_wb(1, 8);
        let holds =
            |file: &u8, piece| position.at(Square::new((*file).into(), rank.into())) == Some(piece);
        let king_file = (1..=8).find(|file| holds(file, color.king()))?;
        let rook_file = match letter.to_ascii_lowercase() {
            'k' => (king_file..=8).rfind(|file| holds(file, color.rook()))?,
            'q' => (1..king_file).find(|file| holds(file, color.rook()))?,
            file @ 'a'..='h' => file as u8 - b'a' + 1,
            _ => return None,
        };
        Some(Self {
            rank,
            king_file,
            rook_file,
        })
    }
}

/// The king goes two squares. In Chess960 it may go one or none, so there it goes onto its rook.
pub(super) fn castling_move(king: Square, rook: Square) -> Move {
    if king.x == i32::from(KING_FILE) && matches!(rook.x, 1 | 8) {
        Move::new(king, landings(king, rook).0)
    } else {
        Move::new(king, rook)
    }
}

/// Where the king and the rook end up.
pub(super) fn landings(king: Square, rook: Square) -> (Square, Square) {
    if rook.x > king.x {
        (Square::new(7, king.y), Square::new(6, king.y))
    } else {
        (Square::new(3, king.y), Square::new(4, king.y))
    }
}

impl CastlingRights {
    pub fn all() -> Self {
        Self(USUAL_LETTERS.map(|letter| Some(Castling::usual(letter))))
    }

    /// In Chess960, `K` and `Q` mean the outermost rooks.
    pub fn from_letters(letters: &str, position: &Position, is_chess960: bool) -> Self {
        let mut rights = Self::default();
        for letter in letters.chars() {
            if let Some(right) = Castling::of_letter(letter, position, is_chess960) {
                rights.add(right);
            }
        }
        rights
    }

    /// `KQkq`, or as many of those as are left. In Chess960, the rooks' files.
    pub fn letters(self) -> String {
        let mut letters = String::new();
        for right in self.iter() {
            let file = char::from(b'a' + right.rook_file - 1);
            letters.push(match right.color() {
                _ if !self.is_chess960() => USUAL_LETTERS[right.index()],
                Color::White => file.to_ascii_uppercase(),
                Color::Black => file,
            });
        }
        letters
    }

    pub fn is_chess960(self) -> bool {
        self.iter().any(|right| !right.is_usual())
    }

    pub fn iter(self) -> impl Iterator<Item = Castling> {
        self.0.into_iter().flatten()
    }

    pub fn add(&mut self, right: Castling) {
        self.0[right.index()] = Some(right);
    }

    #[inline]
    pub(super) fn retain(&mut self, keeps: impl Fn(Castling) -> bool) {
        for slot in &mut self.0 {
            if slot.is_some_and(|right| !keeps(right)) {
                *slot = None;
            }
        }
    }

    /// The right that a king put down on `to` is asking for: on its rook, or where it would land.
    pub fn meant_by(self, from: Square, to: Square) -> Option<Castling> {
        self.iter().find(|right| {
            let (landing, _) = landings(right.king(), right.rook());
            right.king() == from && (to == right.rook() || (to == landing && from.distance(to) > 1))
        })
    }
}

impl Board {
    /// The rook that a move castles with, if it does.
    #[inline]
    pub fn castling_rook(&self, mv: Move) -> Option<Square> {
        let king = self.at(mv.from).filter(|piece| piece.role == Role::King)?;
        if self.at(mv.to) == Some(king.color.rook()) {
            return Some(mv.to);
        }
        match mv.to.x - mv.from.x {
            2 => Some(Square::new(8, mv.from.y)),
            -2 => Some(Square::new(1, mv.from.y)),
            _ => None,
        }
    }

    pub fn is_castling(&self, mv: Move) -> bool {
        self.castling_rook(mv).is_some()
    }

    /// Where the piece that moves ends up.
    pub fn landing(&self, mv: Move) -> Square {
        match self.castling_rook(mv) {
            Some(rook) => landings(mv.from, rook).0,
            None => mv.to,
        }
    }

    /// The ways that the piece can castle. Whether it ends up in check is not looked at.
    pub(super) fn castling_moves(&self, from: Square, piece: Piece) -> ArrayVec<Move, 2> {
        let mut moves = ArrayVec::new();
        if piece.role != Role::King {
            return moves;
        }
        for right in self.rights.castling.iter() {
            if right.king() == from && right.color() == piece.color && self.has_way_to_castle(right)
            {
                moves.push(right.king_move());
            }
        }
        moves
    }

    fn has_way_to_castle(&self, right: Castling) -> bool {
        let king = right.king();
        let rook = right.rook();
        let (king_to, rook_to) = landings(king, rook);
        let is_free = |square| square == king || square == rook || self.at(square).is_none();
        let is_safe = |square| {
            (square == king_to && square != king) || !self.is_attacked(square, !right.color())
        };
        self.at(rook) == Some(right.color().rook())
            && along_rank(rook, rook_to).all(is_free)
            && along_rank(king, king_to).all(is_free)
            && along_rank(king, king_to).all(is_safe)
    }
}

/// With both ends.
fn along_rank(from: Square, to: Square) -> impl Iterator<Item = Square> {
    (from.x.min(to.x)..=from.x.max(to.x)).map(move |x| Square::new(x, from.y))
}
