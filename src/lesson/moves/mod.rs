//! The moves of a page or a game: a tree, with what the coach says about each move.

mod annotation;
mod at_node;
mod cursor;
mod edits;
mod positions;
mod replay;
mod score;
mod tree;

pub use annotation::{Annotation, MOVE_SIGNS, Sign};
pub use cursor::{Cursor, CursorStep, MoveEdit};
pub use edits::MAX_MOVES;
pub use positions::printed_pages;
pub use score::{ScoreToken, WrittenMove};
pub use tree::{MoveTree, Node, NodeId, START};
