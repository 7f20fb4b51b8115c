//! One side's pieces, and the squares that they attack.

use shakmaty::{Bitboard, Board, ByRole, Color, File, Role, Square, attacks};

pub struct Army {
    pub color: Color,
    pub king: Square,
    pub pawns: Bitboard,
    /// Neither the pawns nor the king.
    pub pieces: Bitboard,
    pub attacks: ByRole<Bitboard>,
    pub attacked: Bitboard,
    pub attacked_twice: Bitboard,
    /// It grows with the root of a piece's free squares: the first few matter most.
    pub mobility: ByRole<i32>,
    /// How many pieces attack a square next to the other king.
    pub king_attackers: i32,
}

/// One step towards the other side's end.
pub fn forward(squares: Bitboard, color: Color) -> Bitboard {
    squares.shift(color.fold_wb(8, -8))
}

/// Every square in front of these.
pub fn ahead(squares: Bitboard, color: Color) -> Bitboard {
    let mut ahead = forward(squares, color);
    for distance in [8, 16, 32] {
        ahead |= ahead.shift(color.fold_wb(distance, -distance));
    }
    ahead
}

/// One step to the left and to the right.
pub fn beside(squares: Bitboard) -> Bitboard {
    let left = squares.without(File::A).shift(-1);
    let right = squares.without(File::H).shift(1);
    left | right
}

/// The whole files of these squares.
pub fn files(squares: Bitboard) -> Bitboard {
    squares | ahead(squares, Color::White) | ahead(squares, Color::Black)
}

fn pawn_attacks(board: &Board, color: Color) -> Bitboard {
    beside(forward(board.by_piece(color.pawn()), color))
}

impl Army {
    /// `None` if a king is missing.
    #[inline]
    pub fn new(board: &Board, color: Color) -> Option<Self> {
        let king = board.king_of(color)?;
        let pawns = board.by_piece(color.pawn());
        let mut army = Self {
            color,
            king,
            pawns,
            pieces: board.by_color(color).without(pawns).without(king),
            attacks: ByRole::default(),
            attacked: Bitboard::EMPTY,
            attacked_twice: Bitboard::EMPTY,
            mobility: ByRole::default(),
            king_attackers: 0,
        };
        army.add_attacks(Role::Pawn, pawn_attacks(board, color));
        army.add_attacks(Role::King, attacks::king_attacks(king));
        let around_their_king = attacks::king_attacks(board.king_of(!color)?);
        let closed = pawn_attacks(board, !color).with(pawns).with(king);
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            for square in board.by_piece(role.of(color)) {
                let attacked = attacks::attacks(square, role.of(color), board.occupied());
                let free = attacked.without(closed).count() as u8;
                army.add_attacks(role, attacked);
                army.mobility[role] += i32::from((8 * free).isqrt());
                army.king_attackers += i32::from(attacked.intersects(around_their_king));
            }
        }
        Some(army)
    }

    #[inline]
    fn add_attacks(&mut self, role: Role, squares: Bitboard) {
        self.attacks[role] |= squares;
        self.attacked_twice |= self.attacked & squares;
        self.attacked |= squares;
    }

    /// From its own end, which is 0.
    pub fn rank_of(&self, square: Square) -> i32 {
        self.color.relative_rank(square.rank()).into()
    }
}
