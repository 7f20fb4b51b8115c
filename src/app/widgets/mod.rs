//! How the window looks: its theme, its small widgets, and the painter of pictures.

mod atlas;
pub mod controls;
mod paint;
mod small_board;
pub mod theme;

pub use atlas::render_pieces_ahead;
pub use paint::{Painter, color32, from_pos, from_rect, to_rect};
pub use small_board::small_board;
