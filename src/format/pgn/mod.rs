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

use rayon::prelude::*;

use self::word::Word;
use super::text::Lines;
use super::{Fault, Item, Items};
use crate::chess::{Board, Move};

/// Games are played out on all cores, this many at a time, or fewer if they are long.
const BATCH: usize = 256;
const BATCH_TEXT: usize = 1 << 20;

pub(super) fn read(lines: Lines<'_>) -> Items<'_> {
    let mut drafts = tidy::Tidier::new(lines).fuse();
    let batches = std::iter::from_fn(move || {
        let (mut batch, mut text) = (Vec::new(), 0);
        while let Some(draft) = (batch.len() < BATCH && text < BATCH_TEXT).then(|| drafts.next()).flatten() {
            text += draft.as_ref().map_or(0, |draft| draft.text.len());
            batch.push(draft);
        }
        (!batch.is_empty()).then(|| batch.par_iter().with_min_len(16).map(items).collect::<Vec<_>>())
    });
    Box::new(batches.flatten().flatten())
}

fn items(draft: &Result<tidy::Draft, Fault>) -> Vec<Item> {
    match draft {
        Err(fault) => vec![Item::Fault(fault.clone())],
        Ok(draft) if draft.is_empty() => {
            vec![Item::Notice(format!(
                "the text after the last game is no game: {}",
                super::text::quoted(&draft.heading)
            ))]
        }
        Ok(draft) => {
            let title = Some(draft.tag("StudyName")).filter(|name| !name.is_empty()).unwrap_or(&draft.heading);
            let title = (draft.number == 1).then(|| Item::Title(title.into()));
            title.into_iter().chain([tree::grow(draft).map_or_else(Item::Fault, Item::Game)]).collect()
        }
    }
}

/// Whether this line can only be PGN: a tag, or a numbered move.
pub(super) fn starts_game(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',', ')']).filter(|word| !word.is_empty()).map(word::classify);
    tags::split_tag(line).is_some()
        || match words.next() {
            Some((Some(_), Word::Move(_))) => true,
            Some((Some(_), Word::Nothing)) => {
                matches!(words.find(|word| word.1 != Word::Nothing), Some((_, Word::Move(_))))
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
            && !numbered.trim_start_matches(['.', '…']).starts_with(|c: char| c.is_ascii_digit()))
        || matches!(word::classify(first).1, Word::Move(san) if san != shakmaty::san::San::Null)
}

/// One move, however it was typed.
pub(super) fn typed_move(board: &mut Board, text: &str) -> Result<Move, String> {
    match word::classify(text).1 {
        Word::Move(san) => tree::resolve(board, san),
        _ => Err("it cannot be read as a move".into()),
    }
}
