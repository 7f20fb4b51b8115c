//! Splits lines of text into games, and rewrites each game's moves as strict PGN.

use std::collections::VecDeque;
use std::ops::Range;

use shakmaty::Role;
use shakmaty::san::San;

use super::tags::split_tag;
use super::word::{Number, Word, classify, word_length};
use super::{might_start_game, starts_game};
use crate::format::Fault;
use crate::format::text::{Lines, is_gap, quoted};

const MAX_GAME_TEXT: usize = 4 << 20;
const MAX_TAGS: usize = 1_000;
const MAX_TAG_LINE: usize = 16 << 10;
const MAX_MOVES: usize = 50_000;
const MAX_NESTING: usize = 200;

/// One game, tidied.
#[derive(Default)]
pub struct Draft {
    pub number: usize,
    pub line: usize,
    /// Lines of words above it.
    pub heading: String,
    tags: Vec<(String, String)>,
    /// Its moves, variations and comments in strict PGN.
    pub text: String,
    /// One for each move in `text`.
    pub moves: Vec<Typed>,
    typed: String,
    pub fault: Option<Fault>,
    /// How many tags came before the last blank line.
    gap: Option<usize>,
    next_number: Option<Number>,
    depth: usize,
    /// The line on which a comment that is still open began.
    comment: Option<usize>,
    started: bool,
    ended: bool,
}

/// A move as it was typed, for messages.
pub struct Typed {
    pub line: usize,
    pub number: Option<Number>,
    word: Range<usize>,
}

impl Draft {
    pub fn tag(&self, name: &str) -> &str {
        let value = self
            .tags
            .iter()
            .rev()
            .find(|tag| tag.0.eq_ignore_ascii_case(name))
            .map_or("", |tag| tag.1.trim());
        if value == "?" { "" } else { value }
    }

    pub fn word(&self, typed: &Typed) -> &str {
        &self.typed[typed.word.clone()]
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty() && !self.started
    }

    pub fn fault_at(&self, line: usize, cause: impl Into<String>) -> Fault {
        Fault::new(format!("game {}, line {line}", self.number), cause)
    }

    /// Only the first fault is kept. The game is still read to its end, to find where the next begins.
    fn refuse(&mut self, line: usize, cause: impl Into<String>) {
        if self.fault.is_none() {
            self.fault = Some(self.fault_at(line, cause));
        }
    }

    fn write(&mut self, line: usize, text: &str) {
        if self.text.len() + self.typed.len() + text.len() > MAX_GAME_TEXT {
            self.refuse(
                line,
                format!("the game is over the limit of {} MB", MAX_GAME_TEXT >> 20),
            );
        } else if self.fault.is_none() {
            self.text += text;
        }
    }
}

pub struct Tidier<'a> {
    lines: Lines<'a>,
    line: usize,
    after_blank: bool,
    draft: Draft,
    ready: VecDeque<Result<Draft, Fault>>,
}

impl<'a> Tidier<'a> {
    pub fn new(lines: Lines<'a>) -> Self {
        Self {
            lines,
            line: 0,
            after_blank: false,
            draft: Draft {
                number: 1,
                ..Draft::default()
            },
            ready: VecDeque::new(),
        }
    }

    fn finish(&mut self) {
        // Room for an ordinary game, so that nothing is copied as it grows.
        let (text, typed, moves) = (
            String::with_capacity(800),
            String::with_capacity(600),
            Vec::with_capacity(160),
        );
        let next = Draft {
            number: self.draft.number + 1,
            line: self.line,
            text,
            typed,
            moves,
            ..Draft::default()
        };
        let mut draft = std::mem::replace(&mut self.draft, next);
        if let Some(line) = draft.comment {
            draft.refuse(line, "the comment that opens here with { is never closed");
        } else if draft.depth > 0 {
            draft.refuse(
                draft.moves.last().map_or(draft.line, |typed| typed.line),
                "a variation opened with ( is never closed",
            );
        }
        if !draft.is_empty() || !draft.heading.is_empty() {
            self.ready.push_back(Ok(draft));
        }
    }

    fn read_line(&mut self, line: &str) {
        let text = line.trim_matches(is_gap);
        let after_blank = std::mem::replace(&mut self.after_blank, text.is_empty());
        if self.draft.comment.is_some() {
            let new_game = split_tag(text)
                .is_some_and(|(name, ..)| name == "Event" || (name == "FEN" && after_blank));
            if !new_game || text.contains(super::comment::JOINER) {
                self.draft.write(self.line, "\n");
                let rest = self.comment(line);
                return self.movetext(rest, false);
            }
            self.finish();
        }
        if text.is_empty() {
            self.draft.gap = Some(self.draft.tags.len());
            return;
        } else if line.starts_with('%') {
            return;
        } else if self.draft.ended && (after_blank || !text.starts_with('{')) {
            self.finish();
        }
        if self.draft.is_empty() {
            self.draft.line = self.line;
            if !starts_game(text) && !might_start_game(text) && !self.continues_nothing(text) {
                let words = text.trim_matches(|c| is_gap(c) || ";#=-_,".contains(c));
                if self.draft.heading.len() < 1_000 && !words.is_empty() {
                    self.draft.heading = format!("{} {words}", self.draft.heading).trim().into();
                }
                return;
            }
        }
        self.movetext(text, true);
    }

    /// Whether a line outside any game holds moves, so that calling it a title would lose them.
    fn continues_nothing(&self, text: &str) -> bool {
        let is_move = |word: &&str| matches!(classify(word).1, Word::Move(san) if san != San::Null);
        let words: Vec<_> = text.split(is_gap).take(12).collect();
        words.iter().filter(|word| is_move(word)).count() * 2 > words.len()
    }

    fn tag(&mut self, name: &str, value: String) {
        let draft = &mut self.draft;
        let repeated = draft.tags.iter().any(|tag| tag.0 == name);
        if draft.started
            && draft.tags.is_empty()
            && draft.moves.is_empty()
            && !draft.ended
            && draft.fault.is_none()
        {
            // A comment above the tags is a heading.
            draft.heading = std::mem::take(&mut draft.text)
                .replace(['{', '}', '\n'], " ")
                .trim()
                .into();
            draft.started = false;
        } else if draft.started {
            self.finish();
        } else if let Some(gap) = draft
            .gap
            .filter(|&gap| gap > 0 && (repeated || name == "Event" && gap == draft.tags.len()))
        {
            // A diagram with no moves and no result ends at the blank line.
            let next = draft.tags.split_off(gap);
            self.finish();
            self.draft.tags = next;
        } else if repeated && ["Event", "FEN"].contains(&name) {
            self.finish();
        }
        match self.draft.tags.len() {
            MAX_TAGS => self.draft.refuse(
                self.line,
                format!("the game has more than {MAX_TAGS} tags, the limit"),
            ),
            _ => self.draft.tags.push((name.into(), value)),
        }
    }

    /// Reads on inside a comment, and returns what follows it.
    fn comment<'t>(&mut self, text: &'t str) -> &'t str {
        let end = text.find('}').map(|end| end + 1);
        let (inside, rest) = text.split_at(end.unwrap_or(text.len()));
        self.draft.write(self.line, inside);
        self.draft.comment = self.draft.comment.filter(|_| end.is_none());
        rest
    }

    fn movetext(&mut self, mut text: &str, mut line_start: bool) {
        let line = self.line;
        loop {
            text = text.trim_start_matches(|c| is_gap(c) || c == ',');
            let Some(first) = text.chars().next() else {
                return;
            };
            let tag_text = if first == '[' {
                &text[..text.floor_char_boundary(MAX_TAG_LINE)]
            } else {
                ""
            };
            if let Some((name, value, rest)) = split_tag(tag_text) {
                self.tag(name, value);
                text = &text[tag_text.len() - rest.len()..];
                continue;
            }
            let draft = &mut self.draft;
            let rest = &text[first.len_utf8()..];
            draft.started |= first != ';';
            text = match first {
                '{' => {
                    draft.comment = Some(line);
                    self.comment(text)
                }
                // Among the tags it is a remark on the file, not on a position.
                ';' if !draft.started => "",
                ';' if rest
                    .split(is_gap)
                    .find(|word| !word.is_empty())
                    .is_some_and(|word| classify(word).0.is_some())
                    && starts_game(rest.trim()) =>
                {
                    rest
                }
                ';' => {
                    draft.write(line, &format!("{{{}}}", rest.replace('}', ")")));
                    ""
                }
                '(' | ')' if draft.ended => rest,
                '(' => {
                    draft.depth += 1;
                    if draft.depth > MAX_NESTING {
                        draft.refuse(
                            line,
                            format!(
                                "variations are nested more than {MAX_NESTING} deep, the limit"
                            ),
                        );
                    }
                    draft.write(line, "( ");
                    rest
                }
                ')' if draft.depth > 0 => {
                    draft.depth -= 1;
                    draft.write(line, ") ");
                    rest
                }
                '$' if rest.starts_with(|c: char| c.is_ascii_digit()) => {
                    rest.trim_start_matches(|c: char| c.is_ascii_digit())
                }
                _ => {
                    let (word, rest) = text.split_at(word_length(text, draft.depth));
                    if !self.word(word, rest, line_start) {
                        // Words after the result, such as "White resigns", are a note on the last position.
                        self.draft
                            .write(line, &format!("{{{}}}", text.replace('}', ")")));
                        return;
                    }
                    rest
                }
            };
            line_start = false;
        }
    }

    /// False if the word stands after the result and begins no new game.
    fn word(&mut self, word: &str, rest: &str, line_start: bool) -> bool {
        let (number, kind) = classify(&if word.bytes().any(|byte| byte == b' ' || byte == b')') {
            word.replace(' ', "")
                .replace(')', if word.contains('(') { "" } else { "." })
                .into()
        } else {
            std::borrow::Cow::from(word)
        });
        let first_move = number.is_some_and(|number| number.value == 1 && number.dots == 1)
            && !rest.trim_start().starts_with(['.', '…']);
        let draft = &self.draft;
        if first_move && draft.depth == 0 && (draft.ended || line_start && draft.moves.len() > 1) {
            self.finish();
            self.draft.started = true;
        }
        let (draft, line) = (&mut self.draft, self.line);
        let next = rest.trim_start_matches(is_gap);
        let next = if kind == Word::Nothing && !word.ends_with('.') {
            next[..next.floor_char_boundary(12)]
                .split(is_gap)
                .next()
                .unwrap_or_default()
        } else {
            ""
        };
        let is_pawn_move = |word| {
            matches!(
                classify(word),
                (
                    None,
                    Word::Move(San::Normal {
                        role: Role::Pawn,
                        ..
                    })
                )
            )
        };
        draft.next_number = number.or(draft.next_number);
        match kind {
            Word::Result => draft.ended |= draft.depth == 0,
            Word::Move(_) if draft.ended => draft.refuse(
                line,
                format!("the move {} comes after the result", quoted(word)),
            ),
            Word::Nothing if draft.ended => {}
            Word::Unknown if draft.ended => return false,
            Word::Nothing
                if number.is_some_and(|number| number.dots == 0 && number.value > 1)
                    && !starts_game(&format!("1. {}", &rest[..rest.floor_char_boundary(40)]))
                    && !rest.trim().is_empty() =>
            {
                draft.refuse(line, format!("{} cannot be read as a move", quoted(word)));
            }
            // Alone, these mark a novelty and a diagram. Before a square they may be a knight and a German queen.
            Word::Nothing
                if word.trim_start_matches(|c: char| !c.is_alphabetic()).len() == 1
                    && is_pawn_move(next) =>
            {
                let both = quoted(&format!("{word} {next}"));
                draft.refuse(
                    line,
                    format!(
                        "{both} could be one move or two words; take out the space or the letter"
                    ),
                );
            }
            Word::Nothing => {}
            Word::Unknown => {
                let foreign = word
                    .trim_start_matches(|c: char| !c.is_alphabetic())
                    .starts_with(|c: char| c.is_uppercase() && !"KQRBNO".contains(c));
                let hint = if foreign {
                    "; the piece letters are K, Q, R, B and N"
                } else {
                    ""
                };
                draft.refuse(
                    line,
                    format!("{} cannot be read as a move{hint}", quoted(word)),
                );
            }
            Word::Move(_) if draft.moves.len() == MAX_MOVES => {
                draft.refuse(
                    line,
                    format!("the game has more than {MAX_MOVES} moves, the limit"),
                );
            }
            Word::Move(san) => {
                let start = draft.typed.len();
                draft.typed += &word[..word.floor_char_boundary(40)];
                draft.moves.push(Typed {
                    line,
                    number: draft.next_number.take(),
                    word: start..draft.typed.len(),
                });
                if draft.fault.is_none() {
                    san.append_to_string(&mut draft.text);
                    draft.text.push(' ');
                }
            }
        }
        true
    }
}

impl Iterator for Tidier<'_> {
    type Item = Result<Draft, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            match self.lines.next() {
                Some(Ok((number, line))) => {
                    self.line = number;
                    self.read_line(&line);
                }
                Some(Err(fault)) => {
                    // The game in hand may have been cut short.
                    if self.draft.ended {
                        self.finish();
                    }
                    self.draft = Draft::default();
                    self.ready.push_back(Err(fault));
                }
                None => {
                    self.finish();
                    break;
                }
            }
        }
        self.ready.pop_front()
    }
}
