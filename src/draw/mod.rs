//! A page and its answer as a [`Picture`]. The window and the printout both paint it, so they cannot disagree.

mod camera;
mod canvas;
mod diagram;
mod findings;
mod inks;
mod picture;
pub mod pieces;
mod squares;
pub mod text;
pub mod worksheet;

pub use camera::{Camera, default_view};
pub use canvas::Canvas;
pub use diagram::page_picture;
pub use inks::{Ink, Inks};
pub use picture::{Align, Picture, Point, Rect, Shape};
