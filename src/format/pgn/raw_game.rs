//! One game as text: read from the file, but not yet played.

use std::ops::Range;

use shakmaty::san::San;

use super::word::MoveNumber;
use crate::format::{Place, ReadError};
use crate::lesson::{MAX_MOVES, Sign, Tag};
use crate::words::{Letters, Message, message};

const MAX_GAME_TEXT: usize = 4 << 20;
const MAX_TAGS: usize = 1_000;
/// How many bytes of a typed move are kept for messages.
const MAX_SPELLING: usize = 40;

#[derive(Default)]
pub struct RawGame {
    /// Its place in its file, from 1.
    pub number: usize,
    pub first_line: usize,
    /// Those that its moves are written with.
    pub letters: Letters,
    /// Lines of words above it.
    pub heading: String,
    pub tags: Vec<Tag>,
    /// Its moves, variations and comments in strict PGN.
    pub movetext: String,
    /// One for each move in `movetext`.
    pub moves: Vec<MoveSource>,
    /// The moves as they were typed, end to end, which saves an allocation for each.
    spellings: String,
    pub error: Option<ReadError>,
    /// How many tags came before the last blank line.
    pub tags_before_blank: Option<usize>,
    /// A move number that is waiting for its move.
    pub pending_number: Option<MoveNumber>,
    /// How many variations are open.
    pub depth: usize,
    /// The line on which a comment that is still open began.
    pub open_comment: Option<usize>,
    pub in_movetext: bool,
    pub has_result: bool,
    /// The one after its moves, if that names a winner or a draw.
    pub result: Option<&'static str>,
}

/// Where and how a move was typed, for messages.
pub struct MoveSource {
    pub line: usize,
    pub number: Option<MoveNumber>,
    spelling: Range<usize>,
}

impl RawGame {
    pub fn new(number: usize, first_line: usize, letters: Letters) -> Self {
        Self {
            letters,
            number,
            first_line,
            // Room for an ordinary game, so that nothing is copied as it grows.
            movetext: String::with_capacity(800),
            spellings: String::with_capacity(600),
            moves: Vec::with_capacity(160),
            ..Self::default()
        }
    }

    /// A tag's last value. It is empty if the tag is missing or `?`.
    pub fn tag(&self, name: &str) -> &str {
        let value = self
            .tags
            .iter()
            .rfind(|tag| tag.name.eq_ignore_ascii_case(name))
            .map_or("", |tag| tag.value.trim());
        if value == "?" { "" } else { value }
    }

    pub fn spelling(&self, source: &MoveSource) -> &str {
        &self.spellings[source.spelling.clone()]
    }

    pub fn is_empty(&self) -> bool {
        self.tags.is_empty() && !self.in_movetext
    }

    pub fn error_at(&self, line: usize, cause: Message) -> ReadError {
        let game = self.number;
        ReadError::new(Place::Game { game, line }, cause)
    }

    /// Only the first error is kept. The game is still read to its end, to find where the next
    /// begins.
    pub fn refuse(&mut self, line: usize, cause: Message) {
        if self.error.is_none() {
            self.error = Some(self.error_at(line, cause));
        }
    }

    pub fn push_tag(&mut self, line: usize, name: &str, value: String) {
        if self.tags.len() == MAX_TAGS {
            self.refuse(line, message!("pgn-too-many-tags", limit = MAX_TAGS));
            return;
        }
        let name = name.to_string();
        self.tags.push(Tag { name, value });
    }

    pub fn push_text(&mut self, line: usize, text: &str) {
        if self.movetext.len() + self.spellings.len() + text.len() > MAX_GAME_TEXT {
            let megabytes = MAX_GAME_TEXT >> 20;
            self.refuse(line, message!("pgn-too-long", megabytes = megabytes));
        } else if self.error.is_none() {
            self.movetext.push_str(text);
        }
    }

    pub fn push_sign(&mut self, line: usize, sign: Sign) {
        self.push_text(line, &format!("${} ", sign.0));
    }

    pub fn push_move(&mut self, line: usize, san: San, spelling: &str) {
        if self.moves.len() == MAX_MOVES {
            self.refuse(line, message!("pgn-too-many-moves", limit = MAX_MOVES));
            return;
        }
        let start = self.spellings.len();
        let kept = spelling.floor_char_boundary(MAX_SPELLING);
        self.spellings.push_str(&spelling[..kept]);
        self.moves.push(MoveSource {
            line,
            number: self.pending_number.take(),
            spelling: start..self.spellings.len(),
        });
        if self.error.is_none() {
            san.append_to_string(&mut self.movetext);
            self.movetext.push(' ');
        }
    }
}
