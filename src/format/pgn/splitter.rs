//! Splits lines of text into games. People leave out results, tags and blank lines, so a game can
//! end in many ways.

use std::mem;

use super::comment::JOINER;
use super::local::{in_english, is_move_in};
use super::raw_game::RawGame;
use super::tags::split_tag;
use super::word::{Word, WordKind, classify, classify_spaced, word_length};
use super::{might_start_game, starts_game};
use crate::format::text::is_gap;
use crate::lesson::Sign;
use crate::words::Letters;

const MAX_TAG_LINE: usize = 16 << 10;
const MAX_HEADING: usize = 1_000;

pub struct GameSplitter {
    letters: Letters,
    /// Comparing the letters for every word would slow a large file down.
    is_english: bool,
    /// The number of the line being read.
    line: usize,
    after_blank: bool,
    game: RawGame,
    finished: Vec<RawGame>,
}

impl GameSplitter {
    pub fn new(letters: Letters) -> Self {
        Self {
            letters,
            is_english: letters == Letters::ENGLISH,
            line: 0,
            after_blank: false,
            game: RawGame::new(1, 0, letters),
            finished: Vec::new(),
        }
    }

    pub fn read_line(&mut self, number: usize, mut line: &str) {
        self.line = number;
        while self.game.open_comment.is_none()
            && let Some(tag) = find_forum_tag(line)
        {
            if tag.is_closing {
                self.read_text(number, tag.before);
            }
            if !self.game.is_empty() {
                self.finish_game();
            }
            line = tag.after;
        }
        self.read_text(number, line);
    }

    fn read_text(&mut self, number: usize, line: &str) {
        let text = line.trim_matches(is_gap);
        let after_blank = mem::replace(&mut self.after_blank, text.is_empty());
        if self.game.open_comment.is_some() {
            if !interrupts_comment(text, after_blank) {
                self.game.push_text(number, "\n");
                let rest = self.game.read_comment(number, line);
                self.read_tokens(rest, false);
                return;
            }
            self.finish_game();
        }
        if text.is_empty() {
            self.game.tags_before_blank = Some(self.game.tags.len());
            return;
        }
        // PGN's escape: the line is meant for some other program.
        if line.starts_with('%') {
            return;
        }
        // A comment straight below the result still belongs to the game.
        if self.game.has_result && (after_blank || !text.starts_with('{')) {
            self.finish_game();
        }
        if self.game.is_empty() {
            self.game.first_line = number;
            if is_heading(text, self.letters) {
                self.extend_heading(text);
                return;
            }
        }
        self.read_tokens(text, true);
    }

    /// If the input was cut short, a game with no result may have been too, and is dropped.
    pub fn end_input(&mut self, cut_short: bool) {
        if !cut_short || self.game.has_result {
            self.finish_game();
        }
    }

    /// The games that have ended since the last call. One that is empty has only a heading.
    pub fn drain_finished(&mut self) -> impl Iterator<Item = RawGame> {
        self.finished.drain(..)
    }

    fn finish_game(&mut self) {
        let next = RawGame::new(self.game.number + 1, self.line, self.letters);
        let mut game = mem::replace(&mut self.game, next);
        game.check_closed();
        if !game.is_empty() || !game.heading.is_empty() {
            self.finished.push(game);
        }
    }

    fn extend_heading(&mut self, text: &str) {
        let words = text.trim_matches(|c| is_gap(c) || ";#=-_,".contains(c));
        let heading = &mut self.game.heading;
        if heading.len() < MAX_HEADING && !words.is_empty() {
            *heading = format!("{heading} {words}").trim().to_string();
        }
    }

    fn read_tokens(&mut self, mut text: &str, mut at_line_start: bool) {
        loop {
            text = text.trim_start_matches(|c| is_gap(c) || c == ',');
            let Some(first) = text.chars().next() else {
                return;
            };
            if first == '['
                && let Some(rest) = self.read_tag(text)
            {
                text = rest;
                continue;
            }
            text = self.read_token(first, text, at_line_start);
            at_line_start = false;
        }
    }

    /// Returns what follows the tag, or `None` if the text starts with no tag.
    fn read_tag<'t>(&mut self, text: &'t str) -> Option<&'t str> {
        let head = &text[..text.floor_char_boundary(MAX_TAG_LINE)];
        let tag = split_tag(head)?;
        self.make_way_for_tag(tag.name, &tag.value);
        self.game.push_tag(self.line, tag.name, tag.value);
        Some(&text[head.len() - tag.rest.len()..])
    }

    /// Ends the game in hand if this tag belongs to the next one.
    fn make_way_for_tag(&mut self, name: &str, value: &str) {
        let game = &mut self.game;
        if game.in_movetext {
            if has_only_comments(game) {
                // A comment above the tags is a heading.
                let words = mem::take(&mut game.movetext).replace(['{', '}', '\n'], " ");
                game.heading = words.trim().to_string();
                game.in_movetext = false;
            } else {
                self.finish_game();
            }
            return;
        }
        let is_repeated = game.tags.iter().any(|tag| tag.name == name);
        // Some exports of a study give its position twice.
        let is_same_fen = is_repeated && name == "FEN" && game.tag(name) == value.trim();
        let is_a_diagram = is_repeated && !game.tag("FEN").is_empty();
        if let Some(count) = game.tags_before_blank
            && count > 0
            && (is_repeated || (name == "Event" && count == game.tags.len()))
        {
            // A diagram with no moves and no result ends at the blank line.
            let next_tags = game.tags.split_off(count);
            self.finish_game();
            self.game.tags = next_tags;
        } else if is_a_diagram && matches!(name, "Event" | "FEN") && !is_same_fen {
            self.finish_game();
        }
    }

    /// Reads the comment, bracket or word that begins with `first`, and returns what follows it.
    fn read_token<'t>(&mut self, first: char, text: &'t str, at_line_start: bool) -> &'t str {
        let rest = &text[first.len_utf8()..];
        if first == ';' {
            return self.read_after_semicolon(rest);
        }
        let game = &mut self.game;
        game.in_movetext = true;
        match first {
            '{' => {
                game.open_comment = Some(self.line);
                game.read_comment(self.line, text)
            }
            '(' | ')' if game.has_result => rest,
            '(' => {
                game.open_variation(self.line);
                rest
            }
            ')' if game.depth > 0 => {
                game.close_variation(self.line);
                rest
            }
            '$' if rest.starts_with(|c: char| c.is_ascii_digit()) => {
                let after = rest.trim_start_matches(|c: char| c.is_ascii_digit());
                if let Ok(number) = rest[..rest.len() - after.len()].parse() {
                    game.push_sign(self.line, Sign(number));
                }
                after
            }
            _ => self.read_word(text, at_line_start),
        }
    }

    /// A semicolon makes a comment of the rest of the line, unless it only separates moves.
    fn read_after_semicolon<'t>(&mut self, text: &'t str) -> &'t str {
        // Among the tags it is a remark on the file, not on a position.
        if !self.game.in_movetext {
            return "";
        }
        let first = text.split(is_gap).find(|word| !word.is_empty());
        let is_numbered = first.is_some_and(|word| classify(word).number.is_some());
        if is_numbered && starts_game(text.trim()) {
            return text;
        }
        self.game.push_comment(self.line, text);
        ""
    }

    fn read_word<'t>(&mut self, text: &'t str, at_line_start: bool) -> &'t str {
        let (spelling, rest) = text.split_at(word_length(text, self.game.depth));
        let word = if self.is_english {
            classify_spaced(spelling)
        } else {
            classify_spaced(&in_english(spelling, self.letters))
        };
        if is_first_move_number(word, rest) && self.may_restart(at_line_start) {
            self.finish_game();
            self.game.in_movetext = true;
        }
        if word.kind == WordKind::Unknown && self.game.has_result {
            // Words after the result, such as "White resigns", are a note on the last position.
            self.game.push_comment(self.line, text);
            return "";
        }
        self.game.push_word(self.line, word, spelling, rest);
        rest
    }

    /// Whether a `1.` here would begin another game.
    fn may_restart(&self, at_line_start: bool) -> bool {
        let game = &self.game;
        game.depth == 0 && (game.has_result || (at_line_start && game.moves.len() > 1))
    }
}

/// Club sites and forums put `[pgn]` and `[/pgn]` round a game.
pub struct ForumTag<'a> {
    before: &'a str,
    is_closing: bool,
    after: &'a str,
}

pub fn find_forum_tag(line: &str) -> Option<ForumTag<'_>> {
    for start in memchr::memchr_iter(b'[', line.as_bytes()) {
        let inside = &line[start + 1..];
        let name = inside.strip_prefix('/').unwrap_or(inside);
        let is_pgn = name
            .get(..3)
            .is_some_and(|name| name.eq_ignore_ascii_case("pgn"));
        if is_pgn && name[3..].starts_with([']', ' ', '=']) && !name[3..].starts_with(" \"") {
            let before = &line[..start];
            let is_in_quotes = before.matches('"').count() % 2 == 1;
            if is_in_quotes || before.rfind('{') > before.rfind('}') {
                return None;
            }
            let (_, after) = name.split_once(']')?;
            return Some(ForumTag {
                before,
                is_closing: name.len() < inside.len(),
                after,
            });
        }
    }
    None
}

/// Whether this line begins another game, though a comment is still open.
fn interrupts_comment(text: &str, after_blank: bool) -> bool {
    let Some(tag) = split_tag(text) else {
        return false;
    };
    let is_first_tag = tag.name == "Event" || (tag.name == "FEN" && after_blank);
    is_first_tag && !text.contains(JOINER)
}

/// Whether a line outside any game is only words about the next one.
fn is_heading(text: &str, letters: Letters) -> bool {
    !starts_game(text) && !might_start_game(text) && !is_mostly_moves(text, letters)
}

/// Calling such a line a heading would lose its moves.
fn is_mostly_moves(text: &str, letters: Letters) -> bool {
    let words: Vec<&str> = text.split(is_gap).take(12).collect();
    let moves = words
        .iter()
        .filter(|word| is_move_in(word, letters))
        .count();
    moves * 2 > words.len()
}

fn has_only_comments(game: &RawGame) -> bool {
    game.tags.is_empty() && game.moves.is_empty() && !game.has_result && game.error.is_none()
}

/// `1.`, but not the start of `1. ...`.
fn is_first_move_number(word: Word, rest: &str) -> bool {
    word.number
        .is_some_and(|number| number.value == 1 && number.dots == 1)
        && !rest.trim_start().starts_with(['.', '…'])
}
