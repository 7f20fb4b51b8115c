//! The words of a built-in lesson, in another language.
//!
//! The lessons are English. A catalogue knows each text by a checksum of its pattern: the text
//! with `{ $a }`, `{ $b }`… for its squares and moves. So one translation serves "That is c4" and
//! "That is d5", and an English text that is reworded loses its stale translations.

use shakmaty::san::San;

use super::{Language, Message, Value};

const VARIABLES: [&str; 16] = [
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p",
];

pub struct LessonText {
    pub pattern: String,
    /// The squares and moves, in the order of [`VARIABLES`].
    names: Vec<String>,
}

fn is_square_or_move(word: &str) -> bool {
    matches!(word.parse(), Ok(San::Normal { .. }))
}

impl LessonText {
    pub fn new(english: &str) -> Self {
        let mut text = Self {
            pattern: String::new(),
            names: Vec::new(),
        };
        let ends_word = |letter: char| !letter.is_alphanumeric() && letter != '=';
        for part in english.split_inclusive(ends_word) {
            let word = part.trim_end_matches(ends_word);
            match text.variable_for(word) {
                Some(variable) => text.pattern += &format!("{{ ${variable} }}"),
                None => text.pattern += word,
            }
            text.pattern += &part[word.len()..];
        }
        text
    }

    fn variable_for(&mut self, word: &str) -> Option<&'static str> {
        if !is_square_or_move(word) {
            return None;
        }
        if !self.names.iter().any(|name| name == word) {
            self.names.push(word.into());
        }
        let index = self.names.iter().position(|name| name == word)?;
        VARIABLES.get(index).copied()
    }

    pub fn id(&self) -> String {
        format!("text-{:08x}", crc32fast::hash(self.pattern.as_bytes()))
    }

    /// Whether it is more than squares, moves and numbers.
    pub fn has_words(&self) -> bool {
        let letters = self.pattern.matches(char::is_alphabetic).count();
        letters > self.pattern.matches('$').count()
    }

    /// English, if the language lacks it.
    pub fn in_language(&self, language: Language) -> String {
        let mut variables = Vec::new();
        let mut english = self.pattern.clone();
        for (variable, name) in VARIABLES.into_iter().zip(&self.names) {
            let name = language.letters.spell(name);
            english = english.replace(&format!("{{ ${variable} }}"), &name);
            variables.push((variable, Value::Text(name)));
        }
        let id = self.id();
        if language.catalogue.has(&id) {
            let holder = Message::new("", variables);
            language.catalogue.format_with(&id, &holder)
        } else {
            english
        }
    }
}
