//! A page and its answer as a [`Picture`]. The window and the printout both paint it, so they
//! cannot disagree.

mod answer;
mod arrows;
mod badges;
mod camera;
mod canvas;
mod colors;
mod diagram;
mod figures;
mod paragraphs;
mod picture;
pub mod pieces;
mod squares;
pub mod text;
pub mod worksheet;

pub use camera::{Camera, WHOLE_BOARD};
pub use canvas::Canvas;
pub use colors::{BoardColors, Rgba};
pub use diagram::{default_view, diagram, page_picture, view_with_answer};
pub use picture::{Align, Picture, Point, Rect, Shape};
