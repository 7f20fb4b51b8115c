//! Everything that a person reads is a message of the catalogue in `assets/locales/`.
//!
//! Logic returns a [`Message`], which is data. Only what shows or writes it turns it into text.

mod added;
mod catalogue;
mod errors;
mod language;
mod lesson_text;
mod letters;
mod lists;
mod message;
mod pieces;
pub mod references;
pub mod sources;

pub use added::AddedFile;
pub use catalogue::Catalogue;
pub use language::{Language, in_this_language, spelled};
pub use lesson_text::LessonText;
pub use letters::Letters;
pub use lists::{all_of, as_sentence, in_turn, one_of, own_words, quoted, sentences, square_list};
pub use message::{Message, Value};
pub(crate) use message::{message, tr};
pub use pieces::{
    a_move, colored_piece_on, in_notation, piece_name, piece_on, pieces_on, short_name, the_piece,
};
