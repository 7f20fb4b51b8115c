//! Everything that a person reads is a message of the catalogue in `assets/locales/`.
//!
//! Logic returns a [`Message`], which is data. Only what shows or writes it turns it into text.

mod catalogue;
mod errors;
mod lists;
mod message;
mod pieces;

pub use catalogue::Catalogue;
pub use lists::{all_of, as_sentence, in_turn, one_of, own_words, quoted, sentences, square_list};
pub use message::{Message, Value};
pub(crate) use message::{message, tr};
pub use pieces::{
    a_move, colored_piece_on, piece_name, piece_on, pieces_on, short_name, the_piece,
};
