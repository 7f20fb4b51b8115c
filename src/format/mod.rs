//! Files and typed text: RON, FEN, PGN, the puzzle CSV, target lists and matrices.

pub mod built_in;
mod error;
pub mod fen;
mod import;
mod items;
pub mod languages;
pub mod lesson_file;
mod lines;
mod losses;
pub mod pgn;
mod puzzles;
pub mod readings;
mod recognise;
pub mod rewrite;
pub mod save;
mod text;
pub mod typed;

pub use error::{Place, ReadError};
pub use import::{Import, MAX_GAMES};
pub use items::{Item, Items, read, read_with_letters};
pub use lines::read_text;
pub use losses::Exported;
pub use puzzles::Filter;
pub use recognise::Kind;

/// A format that is read line by line, so that a file of any size costs the same memory.
trait LineReader {
    fn read_line(&mut self, number: usize, line: &str, items: &mut Vec<Item>);

    /// After the last line. If the input was `cut_short`, what is in hand may be incomplete.
    fn finish(&mut self, _cut_short: bool, _items: &mut Vec<Item>) {}
}
