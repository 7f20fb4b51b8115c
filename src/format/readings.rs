//! Whose piece letters are these? `Sf3` can only be German, but `Re2` is a rook's move in English
//! and a king's in French. Where the moves leave that open, the user is asked.

use std::io::Read;

use super::languages::Languages;
use super::lines::Lines;
use super::pgn::is_move_in;
use super::{Filter, Item, read_with_letters};
use crate::lesson::Page;
use crate::words::{Language, Letters, Message, a_move, as_sentence};

/// How much of a file decides for the whole.
const SAMPLE_BYTES: usize = 64 << 10;

pub struct Alphabets {
    /// English and the user's own. Others count only where they know more of the words.
    expected: Vec<Letters>,
    others: Vec<Letters>,
}

pub enum Lettering {
    Certain(Letters),
    /// For each, what the first move in doubt would mean.
    Doubtful(Vec<(Letters, Message)>),
}

/// The first lines of a file, as far as they can be read.
pub fn sample_of(input: impl Read) -> String {
    let mut sample = String::new();
    if let Ok(mut lines) = Lines::new(input) {
        while sample.len() < SAMPLE_BYTES
            && let Ok(Some(line)) = lines.next_line()
        {
            sample += &line[..line.floor_char_boundary(SAMPLE_BYTES)];
            sample.push('\n');
        }
    }
    sample
}

/// The games and exercises that a text gives with these letters.
pub fn pages_in(text: &str, letters: Letters) -> Vec<Page> {
    let mut pages = Vec::new();
    let items = read_with_letters(text.as_bytes(), &Filter::default(), letters);
    for item in items.into_iter().flatten() {
        match item {
            Item::Game(game) => pages.push(game.page),
            Item::Page(page) if page.moves.has_moves() => pages.push(page),
            _ => {}
        }
    }
    pages
}

/// The words that stand outside comments and tags.
fn bare_words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for part in text.split(['}', ']']) {
        let outside = part.split(['{', '[']).next().unwrap_or_default();
        words.extend(outside.split(|c: char| c.is_whitespace() || "(),;|".contains(c)));
    }
    words
}

impl Alphabets {
    pub fn of(languages: &Languages) -> Self {
        let others = languages.letters().into_iter();
        Self {
            expected: vec![Letters::ENGLISH, Language::current().catalogue.letters()],
            others: others.map(|(_, letters)| letters).collect(),
        }
    }

    /// `read` gives what the text holds if it has these letters.
    pub fn lettering_of(&self, text: &str, read: impl Fn(Letters) -> Vec<Page>) -> Lettering {
        let mut readings: Vec<(Letters, Vec<Page>)> = Vec::new();
        let likeliest = self.likeliest(text);
        for &letters in &likeliest {
            let pages = read(letters);
            if readings.iter().all(|(_, other)| *other != pages) {
                readings.push((letters, pages));
            }
        }
        let most = readings.iter().map(|(_, pages)| pages.len()).max();
        // An error is told in the user's own letters, where it could be.
        let own = Language::current().catalogue.letters();
        if most == Some(0) && likeliest.contains(&own) {
            return Lettering::Certain(own);
        }
        readings.retain(|(_, pages)| Some(pages.len()) == most);

        let mut meanings = Vec::new();
        for (letters, pages) in &readings {
            let mut rivals = readings.iter();
            let meaning = rivals.find_map(|(_, rival)| first_difference(pages, rival));
            meanings.extend(meaning.map(|meaning| (*letters, meaning)));
        }
        if meanings.is_empty() {
            Lettering::Certain(readings[0].0)
        } else {
            Lettering::Doubtful(meanings)
        }
    }

    /// Those in which the most words are moves. Never empty.
    fn likeliest(&self, text: &str) -> Vec<Letters> {
        let words = bare_words(&text[..text.floor_char_boundary(SAMPLE_BYTES)]);
        let moves_in = |letters: Letters| {
            let moves = words.iter().filter(|word| is_move_in(word, letters));
            moves.count()
        };
        let all = self.expected.iter().chain(&self.others);
        let most = all.map(|&letters| moves_in(letters)).max();
        for group in [&self.expected, &self.others] {
            let mut likeliest = group.clone();
            likeliest.retain(|&letters| Some(moves_in(letters)) == most);
            if !likeliest.is_empty() {
                return likeliest;
            }
        }
        vec![Letters::ENGLISH]
    }
}

/// In words, the first move of `pages` that is another in `rivals`.
fn first_difference(pages: &[Page], rivals: &[Page]) -> Option<Message> {
    for (page, rival) in pages.iter().zip(rivals) {
        for (index, node) in page.moves.nodes().iter().enumerate() {
            let rivals_move = rival.moves.nodes().get(index).and_then(|other| other.mv);
            if let Some(mv) = node.mv
                && node.mv != rivals_move
            {
                let before = page.board_at(node.parent).position();
                return Some(as_sentence(a_move(&before, mv)));
            }
        }
    }
    None
}
