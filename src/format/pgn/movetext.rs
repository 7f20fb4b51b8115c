//! Rewrites a game's words, comments and variations as strict PGN.

use shakmaty::Role;
use shakmaty::san::San;

use super::raw_game::RawGame;
use super::word::{MoveNumber, Word, WordKind, classify, signs, strict_result};
use super::{is_move_in, starts_game};
use crate::format::text::is_gap;
use crate::words::{Letters, Message, all_of, message, quoted};

const MAX_NESTING: usize = 200;

impl RawGame {
    /// Reads on inside a comment, and returns what follows it.
    pub fn read_comment<'t>(&mut self, line: usize, text: &'t str) -> &'t str {
        let Some(brace) = text.find('}') else {
            self.push_text(line, text);
            return "";
        };
        let (inside, rest) = text.split_at(brace + 1);
        self.push_text(line, inside);
        self.open_comment = None;
        rest
    }

    /// Makes a comment of words that stood in no braces.
    pub fn push_comment(&mut self, line: usize, words: &str) {
        self.push_text(line, &format!("{{{}}}", words.replace('}', ")")));
    }

    pub fn open_variation(&mut self, line: usize) {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            self.refuse(line, message!("pgn-nested-too-deep", limit = MAX_NESTING));
        }
        self.push_text(line, "( ");
    }

    pub fn close_variation(&mut self, line: usize) {
        self.depth -= 1;
        self.push_text(line, ") ");
    }

    /// Takes in a word that was typed as `spelling`. `rest` is the line after it.
    pub fn push_word(&mut self, line: usize, word: Word, spelling: &str, rest: &str) {
        if word.number.is_some() {
            self.pending_number = word.number;
        } else if spelling.starts_with(['.', '…'])
            && let Some(number) = self.pending_number
        {
            // The dots of `1. ... e5` stand apart from their number.
            self.pending_number = Some(MoveNumber { dots: 3, ..number });
        }
        match word.kind {
            WordKind::Move(_) if self.has_result => {
                let cause = message!("pgn-move-after-result", word = quoted(spelling));
                self.refuse(line, cause);
            }
            WordKind::Move(san) => {
                self.push_move(line, san, spelling);
                self.push_signs(line, spelling);
            }
            WordKind::Result if self.depth == 0 => {
                self.has_result = true;
                self.result = strict_result(spelling);
            }
            WordKind::Result => {}
            WordKind::Filler if self.has_result => {}
            WordKind::Filler => {
                self.check_filler(line, word, spelling, rest);
                self.push_signs(line, spelling);
            }
            WordKind::Unknown => self.refuse(line, unreadable_move(spelling, self.letters)),
        }
    }

    fn push_signs(&mut self, line: usize, spelling: &str) {
        for sign in signs(spelling) {
            self.push_sign(line, sign);
        }
    }

    /// Refuses a word that seems to say nothing, but may be part of a mistyped move.
    fn check_filler(&mut self, line: usize, word: Word, spelling: &str, rest: &str) {
        if is_stray_number(word, rest, self.letters) {
            let cause = message!("pgn-unreadable-move", word = quoted(spelling));
            self.refuse(line, cause);
        } else if is_lone_letter(spelling)
            && let Some(square) = leading_pawn_move(rest)
        {
            // Alone, N and D mark a novelty and a diagram. Before a square they may be a knight
            // and a German queen.
            let words = quoted(&format!("{spelling} {square}"));
            self.refuse(line, message!("pgn-one-move-or-two-words", words = words));
        }
    }

    /// At the end of the game, refuses a comment or variation that is still open.
    pub fn check_closed(&mut self) {
        if let Some(line) = self.open_comment {
            self.refuse(line, message!("pgn-unclosed-comment"));
        } else if self.depth > 0 {
            let line = self.moves.last().map_or(self.first_line, |last| last.line);
            self.refuse(line, message!("pgn-unclosed-variation"));
        }
    }
}

/// A number with no dot, before something that is no move.
fn is_stray_number(word: Word, rest: &str, letters: Letters) -> bool {
    let Some(number) = word.number else {
        return false;
    };
    if number.dots > 0 || number.value <= 1 || rest.trim().is_empty() {
        return false;
    }
    let ahead = &rest[..rest.floor_char_boundary(40)];
    let next = ahead.split_whitespace().next().unwrap_or_default();
    !starts_game(&format!("1. {ahead}")) && !is_move_in(next, letters)
}

fn is_lone_letter(spelling: &str) -> bool {
    !spelling.ends_with('.') && from_first_letter(spelling).len() == 1
}

/// The first word of the text, if it is a pawn's move with no number.
fn leading_pawn_move(text: &str) -> Option<&str> {
    let text = text.trim_start_matches(is_gap);
    let first = text[..text.floor_char_boundary(12)].split(is_gap).next()?;
    let word = classify(first);
    match word.kind {
        WordKind::Move(San::Normal { role, .. }) if role == Role::Pawn && word.number.is_none() => {
            Some(first)
        }
        _ => None,
    }
}

fn unreadable_move(spelling: &str, letters: Letters) -> Message {
    let known = letters.0.concat() + "O";
    let has_foreign_letter =
        from_first_letter(spelling).starts_with(|c: char| c.is_uppercase() && !known.contains(c));
    if has_foreign_letter {
        message!(
            "pgn-foreign-piece-letter",
            word = quoted(spelling),
            letters = all_of(letters.0.into_iter())
        )
    } else {
        message!("pgn-unreadable-move", word = quoted(spelling))
    }
}

pub fn from_first_letter(spelling: &str) -> &str {
    spelling.trim_start_matches(|c: char| !c.is_alphabetic())
}
