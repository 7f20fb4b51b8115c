//! A catalogue that a teacher wrote, laid over the built-in one. Each fault in it is named, and
//! costs only the message that it is in.

use std::collections::{BTreeSet, HashSet};

use fluent_syntax::ast::Entry;
use fluent_syntax::{parser, serializer};

use super::references::{Outline, References};
use super::sources::BUILT_IN;
use super::{Catalogue, Letters, Message, message, quoted};

const FUNCTIONS: [&str; 2] = ["FORM", "CAPITAL"];
const DEEPEST_BRACKETS: usize = 100;

pub struct AddedFile {
    /// For messages.
    name: String,
    text: String,
}

struct Checker {
    english: Outline,
    /// Between them they use every variable that a message is given and can use.
    built_in: Vec<Outline>,
    /// Everything that the language has, built in or added.
    own: Outline,
    /// The ids that its messages refer to.
    used: BTreeSet<String>,
    faults: Vec<Message>,
}

/// Those of `de` serve `de-AT` too.
fn built_in_texts(code: &str) -> Vec<&'static str> {
    let language = code.split('-').next();
    let mut texts = Vec::new();
    for (known, files) in BUILT_IN {
        if Some(known) == language {
            texts.extend(files.iter().map(|&(_, text)| text));
        }
    }
    texts
}

fn outline_of(texts: &[&str]) -> Outline {
    let mut outline = Outline::default();
    for text in texts {
        outline.add(text);
    }
    outline
}

/// Fluent's parser panics at `\u` before a letter that is not ASCII, and overflows the stack in
/// deep brackets. Returns the offset of either.
fn too_much_for_the_parser(text: &str) -> Option<usize> {
    let mut depth: usize = 0;
    for (offset, letter) in text.char_indices() {
        match letter {
            '{' | '(' => depth += 1,
            '}' | ')' => depth = depth.saturating_sub(1),
            _ => {}
        }
        let mut is_bad_escape = false;
        if letter == '\\'
            && let Some(code) = text[offset + 1..].strip_prefix(['u', 'U'])
        {
            let after = code.trim_start_matches(|digit: char| digit.is_ascii_hexdigit());
            let digits = if text[offset..].starts_with("\\u") {
                4
            } else {
                6
            };
            is_bad_escape = code.len() - after.len() < digits
                && after.starts_with(|next: char| !next.is_ascii());
        }
        if depth > DEEPEST_BRACKETS || is_bad_escape {
            return Some(offset);
        }
    }
    None
}

impl AddedFile {
    /// It fails if the parser could not get through the text.
    pub fn new(name: String, text: String) -> Result<Self, Message> {
        let file = Self { name, text };
        match too_much_for_the_parser(&file.text) {
            None => Ok(file),
            Some(offset) => Err(message!(
                "error-on-line",
                line = file.line_at(offset),
                cause = file.syntax_fault(offset)
            )),
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        before.matches('\n').count() + 1
    }

    fn syntax_fault(&self, offset: usize) -> Message {
        let rest = &self.text[self.text.floor_char_boundary(offset)..];
        let start = quoted(rest.lines().next().unwrap_or_default());
        message!("catalogue-syntax", start = start)
    }
}

impl Catalogue {
    /// `lesson_texts` are the English ones, as Fluent. `None` if `code` is no language's.
    pub fn added(
        code: &str,
        files: &[AddedFile],
        lesson_texts: &str,
    ) -> Option<(&'static Self, Vec<Message>)> {
        let mut checker = Checker::new(code, files, lesson_texts);
        let mut sound_texts = Vec::new();
        for file in files {
            sound_texts.push(checker.sound_part(file));
        }
        let mut own_texts = built_in_texts(code);
        own_texts.extend(sound_texts.iter().map(String::as_str));

        let own = outline_of(&own_texts);
        let mut borrowed: HashSet<String> = checker.english.0.into_keys().collect();
        borrowed.retain(|id| !own.0.contains_key(id));
        let texts = [built_in_texts("en"), own_texts].concat();
        let catalogue: &'static Self = Box::leak(Box::new(Self::new(code, &texts, borrowed)?));

        let letters = catalogue.format(&message!("piece-letters"));
        if Letters::parse(letters.leak()).is_none() {
            let fault = message!("catalogue-bad-letters", folder = code);
            checker.faults.push(fault);
        }
        Some((catalogue, checker.faults))
    }
}

impl Checker {
    fn new(code: &str, files: &[AddedFile], lesson_texts: &str) -> Self {
        let mut english = outline_of(&built_in_texts("en"));
        english.add(lesson_texts);
        let mut own = outline_of(&built_in_texts(code));
        for file in files {
            own.add(&file.text);
        }
        let mut used = BTreeSet::new();
        for references in own.0.values() {
            used.extend(references.messages.union(&references.helpers).cloned());
        }
        let outlines = BUILT_IN.map(|(code, _)| outline_of(&built_in_texts(code)));
        Self {
            english,
            built_in: outlines.into(),
            own,
            used,
            faults: Vec::new(),
        }
    }

    /// The file's text, less the messages that have a fault.
    fn sound_part(&mut self, file: &AddedFile) -> String {
        let text = file.text.as_str();
        let (mut resource, errors) = match parser::parse(text) {
            Ok(resource) => (resource, Vec::new()),
            Err(partly_parsed) => partly_parsed,
        };
        for error in errors {
            let entry = error.slice.unwrap_or(error.pos);
            self.add_fault(file, entry.start, file.syntax_fault(entry.start));
        }
        resource.body.retain(|entry| {
            let Some((id, references)) = References::of(entry) else {
                return false;
            };
            let Some(cause) = self.fault_in(&id, &references) else {
                return true;
            };
            self.add_fault(file, offset_of(entry, text), cause);
            false
        });
        serializer::serialize(&resource)
    }

    fn add_fault(&mut self, file: &AddedFile, offset: usize, cause: Message) {
        self.faults.push(message!(
            "catalogue-fault",
            file = file.name.as_str(),
            line = file.line_at(offset),
            cause = cause
        ));
    }

    fn fault_in(&self, id: &str, references: &References) -> Option<Message> {
        let unknown = |name: &str| Some(message!("catalogue-unknown-name", name = quoted(name)));
        for name in references.messages.union(&references.helpers) {
            if !self.own.0.contains_key(name) && !self.english.0.contains_key(name) {
                return unknown(name);
            }
        }
        for name in &references.functions {
            if !FUNCTIONS.contains(&name.as_str()) {
                return unknown(name);
            }
        }
        if !self.english.0.contains_key(id) {
            return if self.used.contains(id) {
                None
            } else {
                unknown(id)
            };
        }
        let mut given = self.english.variables_of(id);
        for outline in &self.built_in {
            given.extend(outline.variables_of(id));
        }
        let variable = references.shown.difference(&given).next()?;
        unknown(&format!("${variable}"))
    }
}

/// The parser keeps no places, but its names are slices of the text.
fn offset_of(entry: &Entry<&str>, text: &str) -> usize {
    let name = match entry {
        Entry::Message(message) => message.id.name,
        Entry::Term(term) => term.id.name,
        _ => text,
    };
    name.as_ptr().addr() - text.as_ptr().addr()
}
