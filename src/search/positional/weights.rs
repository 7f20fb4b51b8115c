//! What each feature of a position is worth, in points.
//!
//! They are a least-squares fit to Stockfish's scores of quiet positions in beginners' games: see
//! docs/benchmarks.md. They share the work, so one of them alone means little.

/// In the middlegame, and in the endgame.
#[derive(Copy, Clone)]
pub struct Weight(pub i32, pub i32);

pub const PAWN: Weight = Weight(101, 181);
pub const KNIGHT: Weight = Weight(512, 398);
pub const BISHOP: Weight = Weight(522, 497);
pub const ROOK: Weight = Weight(593, 925);
pub const QUEEN: Weight = Weight(1321, 1398);
pub const THE_MOVE: Weight = Weight(32, 17);

pub const KNIGHT_MOBILITY: Weight = Weight(9, 36);
pub const BISHOP_MOBILITY: Weight = Weight(12, 18);
pub const ROOK_MOBILITY: Weight = Weight(9, 19);
pub const QUEEN_MOBILITY: Weight = Weight(5, 50);
pub const BISHOP_PAIR: Weight = Weight(32, 99);
pub const UNDEVELOPED: Weight = Weight(-28, 8);
pub const ROOK_ON_OPEN_FILE: Weight = Weight(36, 28);

pub const ISOLATED_PAWN: Weight = Weight(-25, -13);
pub const CONNECTED_PAWN: Weight = Weight(8, 5);
pub const PASSED_PAWN: Weight = Weight(2, 13);
pub const FREE_PASSED_PAWN: Weight = Weight(7, 11);
pub const OWN_KING_FAR_FROM_PAWN: Weight = Weight(6, -14);
pub const ENEMY_KING_FAR_FROM_PAWN: Weight = Weight(-2, 23);
pub const UNSTOPPABLE_PAWN: Weight = Weight(-4, 558);

pub const ADVANCED_KING: Weight = Weight(-86, 34);
pub const CENTRAL_KING: Weight = Weight(-26, 29);
pub const OPEN_FILE_BY_KING: Weight = Weight(-49, -11);
pub const ATTACK_ON_KING: Weight = Weight(2, 7);

pub const ATTACK_ON_DEARER: Weight = Weight(75, 16);
pub const ATTACK_ON_UNDEFENDED: Weight = Weight(8, 65);
pub const DOUBLE_THREAT: Weight = Weight(221, 51);
