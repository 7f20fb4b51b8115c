//! PGN. `pgn-reader` skips in silence what it does not know, so each game is first tidied into strict PGN, word by
//! word, and a word that is not understood is reported. `pgn-reader` then walks the tidy text.

mod comment;
mod tags;
mod tidy;
mod tree;
mod word;
mod write;

pub use write::export;
pub(super) use write::other_boards;

use self::word::Word;
use super::text::Lines;
use super::{Item, Items};
use crate::chess::{Board, Move};

pub(super) fn read(lines: Lines<'_>) -> Items<'_> {
    Box::new(tidy::Tidier::new(lines).flat_map(|draft| match draft {
        Err(fault) => vec![Item::Fault(fault)],
        Ok(draft) if draft.is_empty() => {
            vec![Item::Notice(format!(
                "the text after the last game is no game: {}",
                super::text::quoted(&draft.heading)
            ))]
        }
        Ok(draft) => {
            let title = Some(draft.tag("StudyName"))
                .filter(|name| !name.is_empty())
                .unwrap_or(&draft.heading);
            let title = (draft.number == 1).then(|| Item::Title(title.into()));
            title
                .into_iter()
                .chain([tree::grow(&draft).map_or_else(Item::Fault, Item::Game)])
                .collect()
        }
    }))
}

/// Whether this line can only be PGN: a tag, or a numbered move.
pub(super) fn starts_game(line: &str) -> bool {
    let mut words = line
        .split([' ', '\t', ',', ')'])
        .filter(|word| !word.is_empty())
        .map(word::classify);
    tags::split_tag(line).is_some()
        || match words.next() {
            Some((Some(_), Word::Move(_))) => true,
            Some((Some(_), Word::Nothing)) => {
                matches!(
                    words.find(|word| word.1 != Word::Nothing),
                    Some((_, Word::Move(_)))
                )
            }
            _ => false,
        }
}

/// Whether it could begin the moves of a game, though it might be a title.
pub(super) fn might_start_game(line: &str) -> bool {
    let first = line.split(super::text::is_gap).next().unwrap_or_default();
    let numbered = first.trim_start_matches(|c: char| c.is_ascii_digit());
    line.starts_with(['{', '*'])
        || (numbered.len() < first.len()
            && numbered.starts_with(['.', '…'])
            && !numbered
                .trim_start_matches(['.', '…'])
                .starts_with(|c: char| c.is_ascii_digit()))
        || matches!(word::classify(first).1, Word::Move(san) if san != shakmaty::san::San::Null)
}

/// One move, however it was typed.
pub(super) fn typed_move(board: &mut Board, text: &str) -> Result<Move, String> {
    match word::classify(text).1 {
        Word::Move(san) => tree::resolve(board, san),
        _ => Err("it cannot be read as a move".into()),
    }
}
