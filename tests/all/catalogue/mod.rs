//! The catalogue has every message that the code asks for, and no other.

mod added;
mod grammar;
mod letters;
mod translations;

use std::collections::BTreeSet;
use std::path::PathBuf;

use forkboard::internals::words::references::Outline;
use forkboard::internals::words::sources::BUILT_IN;
use forkboard::internals::words::{Catalogue, Language};

use crate::source::{files_of, items_in_brackets};

pub const TRANSLATED: [&str; 4] = ["de", "es", "fr", "ru"];

pub fn language(code: &str) -> Language {
    Language::of(Catalogue::built_in(code).unwrap())
}

pub fn outline_of(code: &str) -> Outline {
    let (_, files) = BUILT_IN.iter().find(|(known, _)| *known == code).unwrap();
    let mut outline = Outline::default();
    for (_, text) in *files {
        outline.add(text);
    }
    outline
}

/// One `message!` or `tr!` in the code.
struct Use {
    path: PathBuf,
    id: String,
    variables: BTreeSet<String>,
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for file in files_of("src") {
        for name in ["message!(", "tr!("] {
            for (at, _) in file.code.match_indices(name) {
                let is_another_macro = file.code[..at].ends_with(char::is_alphabetic);
                let arguments = items_in_brackets(&file.code[at + name.len()..]);
                if is_another_macro || !arguments[0].starts_with('"') {
                    continue;
                }
                let names = arguments[1..]
                    .iter()
                    .filter_map(|argument| argument.split_once(" ="));
                uses.push(Use {
                    path: file.path.clone(),
                    id: arguments[0].trim_matches('"').to_string(),
                    variables: names.map(|(name, _)| name.to_string()).collect(),
                });
            }
        }
    }
    assert!(uses.len() > 500);
    uses
}

fn faults(catalogue: &Outline, uses: &[Use]) -> Vec<String> {
    let mut faults = Vec::new();
    let mut used = BTreeSet::new();
    for Use {
        path,
        id,
        variables,
    } in uses
    {
        for id in catalogue.reached_from(id) {
            match catalogue.0.get(&id) {
                None => faults.push(format!("{path:?}: {id} is missing")),
                Some(message) => {
                    for variable in message.variables.difference(variables) {
                        faults.push(format!("{path:?}: {id} is not given ${variable}"));
                    }
                }
            }
            used.insert(id);
        }
    }
    for id in catalogue.0.keys() {
        if !used.contains(id) {
            faults.push(format!("{id} is unused"));
        }
    }
    faults
}

#[test]
fn no_message_is_missing_or_unused_and_each_gets_its_variables() {
    assert_eq!(faults(&outline_of("en"), &uses()), [""; 0]);
}

#[test]
fn each_kind_of_fault_is_found() {
    let mut catalogue = Outline::default();
    catalogue.add("a = { b } { c }\nb = { $x }\nd = D\n");
    let uses = [Use {
        path: "f".into(),
        id: "a".into(),
        variables: BTreeSet::new(),
    }];
    let expected = [
        r#""f": b is not given $x"#,
        r#""f": c is missing"#,
        "d is unused",
    ];
    assert_eq!(faults(&catalogue, &uses), expected);
}

/// Of the app, a folder, a font's table, PGN tags, moves and egui's keys.
const NAMES: [&str; 12] = [
    "Ctrl",
    "Shift",
    "Nf3  Bb5  Qe2",
    "Forkboard",
    "Documents",
    "GDEf",
    "White",
    "Black",
    "Result",
    "Event",
    "Date",
    "Remark",
];

/// Whether a piece of text is a label or a sentence, rather than an identifier.
fn is_for_people(text: &str) -> bool {
    let is_word = |word: &&str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let word_count = text.split([' ', ',', '.', '…']).filter(is_word).count();
    let begins_like_a_label =
        text.starts_with(char::is_uppercase) && text.contains(char::is_lowercase);
    word_count >= 3 || (begins_like_a_label && word_count >= 1)
}

#[test]
fn the_code_that_shows_words_has_none_of_its_own() {
    let mut found = Vec::new();
    for layer in ["app", "draw", "lesson", "practice", "modes", "words"] {
        for file in files_of(format!("src/{layer}")) {
            for line in file.code.lines() {
                // These are read by programmers alone.
                if line.contains("expect(") || line.contains("assert!(") {
                    continue;
                }
                for text in line.replace("'\"'", "").split('"').skip(1).step_by(2) {
                    if is_for_people(text) && !NAMES.contains(&text) {
                        found.push(format!("{:?}: {text}", file.path));
                    }
                }
            }
        }
    }
    assert_eq!(found, [""; 0]);
}
