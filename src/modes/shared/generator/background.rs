//! The rest of a position round a planted idea: both kings, level material, and pieces on the
//! squares that they have in games, where they disturb nothing.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Generator, Level};
use crate::chess::{Bounds, Color, Piece, Role, Square, value};

const MOST_EASY_PIECES: usize = 12;
const TRIES_PER_PIECE: usize = 8;
const OFFICERS: &[Role] = &[
    Role::Knight,
    Role::Bishop,
    Role::Rook,
    Role::Rook,
    Role::Queen,
];

/// White's. One that is listed twice is twice as likely.
fn usual_squares(role: Role) -> &'static [&'static str] {
    match role {
        Role::King => &["g1", "g1", "g1", "g1", "h1", "h2", "b1", "c1"],
        Role::Queen => &["d1", "e2", "d2", "c2", "b3", "d3", "f3", "e1", "g3"],
        Role::Rook => &["a1", "a1", "f1", "f1", "e1", "d1", "c1", "b1", "h1"],
        Role::Bishop => &[
            "e2", "d3", "c4", "g2", "b2", "e3", "f4", "d2", "c1", "f1", "b3", "g3",
        ],
        Role::Knight => &[
            "f3", "f3", "c3", "c3", "d2", "e2", "g3", "b3", "c4", "e3", "b1",
        ],
        Role::Pawn => &[],
    }
}

/// The rank as this side counts it, from its own back rank.
fn own_rank(color: Color, rank: i32) -> i32 {
    color.fold_wb(rank, 9 - rank)
}

impl Generator<'_> {
    /// Makes legal chess of the planted idea. Above the easy level it looks like a game.
    pub fn fill_in(&mut self) -> Option<()> {
        if !self.suits_level() {
            return None;
        }
        self.add_kings()?;
        if self.board.in_check(Color::White) || self.board.in_check(Color::Black) {
            return None;
        }
        let pawn_count = self.level.pick(2, 5, 6);
        self.add_pawns(pawn_count);
        for _ in 0..4 {
            self.add_officer_to_weaker_side();
        }
        if self.level == Level::Easy {
            let is_small = self.board.pieces().len() <= MOST_EASY_PIECES;
            return (is_small && self.is_level()).then_some(());
        }
        // A king joins in only when few pieces are left.
        let officers = if self.hero.role == Role::King {
            self.level.pick(0, 2, 3)
        } else {
            self.level.pick(0, 3, 5)
        };
        self.add_pairs(officers);
        for _ in 0..3 {
            self.add_pawn_to_weaker_side();
        }
        self.is_level().then_some(())
    }

    /// With few pieces it cannot be as close.
    fn is_level(&self) -> bool {
        self.balance().abs() <= self.level.pick(2, 1, 1)
    }

    /// Above the easy level, no piece is further up the board than it would be in a game.
    pub(super) fn suits_level(&self) -> bool {
        if self.level == Level::Easy {
            return true;
        }
        for (square, piece) in self.board.pieces() {
            let furthest = match piece.role {
                Role::King if piece == self.hero => 4,
                Role::King => 2,
                Role::Pawn => 6,
                _ => 7,
            };
            if own_rank(piece.color, square.y) > furthest {
                return false;
            }
        }
        true
    }

    /// White's lead, in pawns.
    fn balance(&self) -> i32 {
        let mut balance = 0;
        for (_, piece) in self.board.pieces() {
            if piece.role != Role::King {
                balance += piece.color.fold_wb(1, -1) * value(piece.role);
            }
        }
        balance
    }

    pub(super) fn add_kings(&mut self) -> Option<()> {
        for color in Color::ALL {
            if self.board.kings(color).is_empty() {
                self.put_on_usual_square(color.king())?;
            }
        }
        Some(())
    }

    /// On the same files for both sides, those in front of the kings first.
    fn add_pawns(&mut self, count: usize) {
        let mut files: Vec<i32> = (1..=8).collect();
        files.shuffle(self.rng);
        let kings = Color::ALL.map(|color| self.board.kings(color)[0]);
        files.sort_by_cached_key(|&file| {
            let shelters = kings.iter().any(|king| (king.x - file).abs() <= 1);
            !(shelters && self.rng.random_bool(0.8))
        });
        for color in Color::ALL {
            for &file in &files {
                if self.count(|piece| piece == color.pawn()) < count {
                    self.put_pawn(color, file);
                }
            }
        }
    }

    fn count(&self, is_counted: impl Fn(Piece) -> bool) -> usize {
        self.board
            .pieces()
            .iter()
            .filter(|&&(_, piece)| is_counted(piece))
            .count()
    }

    fn put_pawn(&mut self, color: Color, file: i32) -> Option<Square> {
        if (2..=7).any(|rank| self.board.at(Square::new(file, rank)) == Some(color.pawn())) {
            return None;
        }
        let ranks: &[i32] = if (3..=5).contains(&file) {
            &[2, 3, 3, 4, 4]
        } else {
            &[2, 2, 2, 2, 3, 3, 4]
        };
        for _ in 0..3 {
            let square = Square::new(file, own_rank(color, *ranks.choose(self.rng)?));
            if let Some(square) = self.put_quietly(square, color.pawn()) {
                return Some(square);
            }
        }
        None
    }

    fn add_officer_to_weaker_side(&mut self) {
        if self.is_level() {
            return;
        }
        let balance = self.balance();
        let color = Color::from_white(balance < 0);
        let mut roles = OFFICERS.to_vec();
        roles.shuffle(self.rng);
        roles.sort_by_key(|&role| (value(role) - balance.abs()).abs());
        for role in roles {
            if self.put_on_usual_square(role.of(color)).is_some() {
                return;
            }
        }
    }

    fn add_pawn_to_weaker_side(&mut self) {
        let balance = self.balance();
        let file = self.rng.random_range(1..=8);
        if balance != 0 {
            self.put_pawn(Color::from_white(balance < 0), file);
        }
    }

    /// The same officer for both sides, until White has so many.
    pub fn add_pairs(&mut self, officers: usize) {
        let is_white_officer =
            |piece: Piece| piece.color.is_white() && OFFICERS.contains(&piece.role);
        for _ in 0..2 * officers {
            if self.count(is_white_officer) >= officers {
                return;
            }
            let role = self.any(Color::White, OFFICERS).role;
            if let Some(white) = self.put_on_usual_square(role.of(Color::White))
                && self.put_on_usual_square(role.of(Color::Black)).is_none()
            {
                self.board.set(white, None);
            }
        }
    }

    fn put_on_usual_square(&mut self, piece: Piece) -> Option<Square> {
        for _ in 0..TRIES_PER_PIECE {
            let name = usual_squares(piece.role).choose(self.rng)?;
            let usual = Bounds::CHESSBOARD.square(name).ok()?;
            let square = Square::new(usual.x, own_rank(piece.color, usual.y));
            if let Some(square) = self.put_quietly(square, piece) {
                return Some(square);
            }
        }
        None
    }

    /// Only where it is in no line of the idea, is not attacked, and attacks nothing but pawns.
    fn put_quietly(&mut self, square: Square, piece: Piece) -> Option<Square> {
        let board = &self.board;
        if board.at(square).is_some() || self.clear.contains(&square) {
            return None;
        }
        let is_guarded_pawn = piece.role == Role::Pawn && board.is_attacked(square, piece.color);
        if board.is_attacked(square, !piece.color) && !is_guarded_pawn {
            return None;
        }
        let victims = board.victims(square, piece);
        let is_a_pawn =
            |&victim: &Square| board.at(victim).is_some_and(|met| met.role == Role::Pawn);
        let guards_key_square = piece.color != self.attacking_side
            && board
                .reach(square, piece)
                .iter()
                .any(|line| line.contains(self.key_square));
        if guards_key_square || !victims.iter().all(is_a_pawn) {
            return None;
        }
        self.put(square, piece)
    }
}
