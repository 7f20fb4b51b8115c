//! Squares, pieces, positions, and what attacks what, on a board of any size.
//!
//! shakmaty lends its words for pieces. The geometry is our own only because shakmaty stops at 8×8.

mod board;
mod bounds;
mod castling;
mod cells;
mod ending;
mod legal;
mod lines;
mod moves;
mod notation;
mod piece;
mod play;
mod position;
mod read_san;
mod square;
mod stretch;

pub use board::Board;
pub use bounds::{Area, Bounds, MAX_SIDE, PLANE_LIMIT, SquareError};
pub use castling::CastlingRights;
pub use ending::{Ending, GameGoal, GameLine};
pub use moves::{Move, PROMOTIONS};
pub use notation::MoveNameError;
pub use piece::{KING_VALUE, color_key, is_slider, role_key, steps, value};
pub use play::Undo;
pub use position::{MAX_PIECES, Position, Rights};
pub use read_san::SanError;
pub use shakmaty::{Color, Piece, Role};
pub use square::{LINES, Square, Step};
pub use stretch::Stretch;
