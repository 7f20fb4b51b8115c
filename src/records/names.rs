//! Pupils' names, as a coach types or pastes them.

use super::{Class, Id};
use crate::words::{Message, message, quoted};

pub const MAX_PUPILS: usize = 200;
pub const MAX_NAME_LETTERS: usize = 40;
/// By Jaro and Winkler's measure, names that are less alike than this are not worth suggesting.
const ALIKE: f64 = 0.8;

/// Who is meant by a name that a child typed.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum NameMatch {
    Sure(Id),
    /// The coach has to say. This pupil's name is the most alike, if any is.
    Unsure(Option<Id>),
}

impl Class {
    pub fn match_name(&self, typed: &str) -> NameMatch {
        let typed = typed.to_lowercase();
        let mut same = None;
        let mut has_namesake = false;
        let mut likeliest = None;
        let mut best_likeness = ALIKE;
        for pupil in &self.pupils {
            let name = pupil.name().to_lowercase();
            if name == typed {
                same = Some(pupil.id);
            } else if name.starts_with(&format!("{typed} ")) {
                // "Anna" may be how "Anna B" thinks of herself.
                has_namesake = true;
            }
            let likeness = strsim::jaro_winkler(&name, &typed);
            if likeness > best_likeness {
                likeliest = Some(pupil.id);
                best_likeness = likeness;
            }
        }
        match same {
            Some(id) if !has_namesake => NameMatch::Sure(id),
            _ => NameMatch::Unsure(likeliest),
        }
    }
}

/// One to a line, or with commas between them. A list's numbers and bullets are left out.
pub fn split_names(text: &str) -> Vec<String> {
    let mut names = Vec::new();
    for item in text.split(['\n', '\r', '\t', ',', ';']) {
        let name = tidy(item);
        let name = match name.split_once(' ') {
            Some((first, rest)) if is_a_bullet(first) => rest,
            _ => &name,
        };
        if !name.is_empty() && !is_a_bullet(name) {
            names.push(name.to_string());
        }
    }
    names
}

fn is_a_bullet(word: &str) -> bool {
    let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    matches!(after_digits, "" | "." | ")" | "-" | "•" | "*")
}

/// With single spaces, and nothing that cannot be seen.
pub fn tidy(name: &str) -> String {
    let is_gap = |letter: char| {
        letter.is_whitespace() || letter.is_control() || matches!(letter, '\u{feff}' | '\u{200b}')
    };
    let mut words: Vec<_> = name.split(is_gap).collect();
    words.retain(|word| !word.is_empty());
    words.join(" ")
}

pub fn is_same_name(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// Whether a tidy name may join those that are `taken`.
pub fn check_name(name: &str, taken: &[String]) -> Result<(), Message> {
    if name.is_empty() {
        Err(message!("records-name-empty"))
    } else if name.chars().count() > MAX_NAME_LETTERS {
        Err(message!(
            "records-name-too-long",
            name = quoted(name),
            limit = MAX_NAME_LETTERS
        ))
    } else if taken.iter().any(|other| is_same_name(name, other)) {
        Err(message!("records-name-taken", name = name))
    } else {
        Ok(())
    }
}
