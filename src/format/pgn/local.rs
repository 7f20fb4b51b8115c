//! A move that was written with another language's piece letters.

use std::borrow::Cow;

use super::word::is_real_move;
use crate::words::Letters;

/// What a word is read as if its piece letter is not the language's.
const NO_MOVE: &str = "?x";

/// The word as it is written in English. A word that is no move stays as it is.
pub fn in_english(word: &str, letters: Letters) -> Cow<'_, str> {
    if letters == Letters::ENGLISH {
        return word.into();
    }
    let start = word.find(char::is_alphabetic).unwrap_or(word.len());
    let (number, mv) = word.split_at(start);
    let Some(last_digit) = mv.rfind(|letter: char| letter.is_ascii_digit()) else {
        return word.into();
    };
    let (mv, ending) = mv.split_at(last_digit + 1);
    let promotion = ending.trim_start_matches(['=', '(', '/']);
    let equals = &ending[..ending.len() - promotion.len()];
    // After two squares, as in `e7e8q`, a small letter is English in every language.
    let promotion = if promotion.starts_with(char::is_lowercase) && equals.is_empty() {
        Some(promotion.into())
    } else {
        with_english_letter(promotion, letters)
    };
    match (with_english_letter(mv, letters), promotion) {
        (Some(mv), Some(promotion)) => format!("{number}{mv}{equals}{promotion}").into(),
        _ => NO_MOVE.into(),
    }
}

pub fn is_move_in(word: &str, letters: Letters) -> bool {
    is_real_move(&in_english(word, letters))
}

/// `None` if the text starts with an English piece letter that the language does not have.
fn with_english_letter(text: &str, letters: Letters) -> Option<String> {
    let is_cyrillic = letters.0.iter().any(|letter| letter.starts_with('К'));
    let mut longest: Option<(usize, &str)> = None;
    for (local, english) in letters.0.into_iter().zip(Letters::ENGLISH.0) {
        let mut spellings = vec![local.to_string(), local.to_lowercase()];
        if is_cyrillic {
            spellings.push(local.replace('р', "p"));
            spellings.push(local.replace('К', "K").replace('С', "C"));
            spellings.push(local.replace('К', "K").replace('р', "p"));
        }
        for spelling in spellings {
            if text.starts_with(&spelling) && !is_a_file(&spelling) {
                longest = longest.max(Some((spelling.len(), english)));
            }
        }
    }
    match longest {
        Some((length, english)) => Some(format!("{english}{}", &text[length..])),
        None if text.starts_with(['K', 'Q', 'R', 'B', 'N', 'P', 'k', 'q', 'r', 'n']) => None,
        None => Some(text.into()),
    }
}

/// A small letter that names a file is never a piece. The last three are Cyrillic.
fn is_a_file(letter: &str) -> bool {
    letter.chars().all(|letter| "abcdefghасе".contains(letter))
}
