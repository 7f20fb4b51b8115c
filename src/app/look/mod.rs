//! How the window looks: its theme, its small widgets, and the painter of pictures.

mod paint;
pub mod theme;
pub mod widgets;

pub use paint::{Painter, colour, from_pos, from_rect, read_pieces, to_rect};
