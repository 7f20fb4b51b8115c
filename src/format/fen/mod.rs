//! FEN and EPD: one position a line, kings or none, bare or inside a link.

mod epd;
mod link;
mod lucas;
mod parse;
mod reader;
mod write;

pub use parse::parse;
pub(super) use parse::{holds_board, parse_variant};
pub(super) use reader::FenReader;
pub use write::{export, write};

/// What people and spreadsheets put between a FEN's fields.
const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '|', '"', '\''];
