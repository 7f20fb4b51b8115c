//! Squares, pieces, positions, and what attacks what, on a board of any size.
//!
//! shakmaty lends its words for pieces. The geometry is our own only because shakmaty stops at 8×8.

mod board;
mod bounds;
mod cells;
mod legal;
mod moves;
mod notation;
mod piece;
mod position;
mod square;
mod stretch;

pub use board::Board;
pub use bounds::{Area, Bounds, MAX_SIDE, PLANE_LIMIT};
pub use moves::{Move, PROMOTIONS, Undo};
pub use piece::{KING_VALUE, color_name, is_slider, piece_name, role_name, steps, value};
pub use position::{CORNERS, MAX_PIECES, Position, Rights};
pub use shakmaty::{Color, Piece, Role};
pub use square::{LINES, Square, Step};
pub use stretch::Stretch;
