//! Every built-in language is whole.

use std::collections::BTreeSet;
use std::fs;

use forkboard::internals::format::built_in::{BuiltIn, course_lessons, english_texts};
use forkboard::internals::records::exercise_key;
use forkboard::internals::words::sources::BUILT_IN;
use forkboard::internals::words::{Language, Letters};

use super::{TRANSLATED, language, outline_of, uses};

#[test]
fn every_file_is_built_in_and_parses_and_no_message_is_there_twice() {
    for (code, files) in BUILT_IN {
        let on_disk = fs::read_dir(format!("assets/locales/{code}")).unwrap();
        assert_eq!(on_disk.count(), files.len(), "{code}");
        let mut ids = BTreeSet::new();
        for (name, text) in files {
            let errors = fluent_syntax::parser::parse(*text).err();
            assert_eq!(errors.map(|(_, errors)| errors), None, "{code}/{name}");
            for line in text
                .lines()
                .filter(|line| line.starts_with(char::is_alphabetic))
            {
                let id = line.split(' ').next().unwrap();
                assert!(ids.insert(id), "{code}: {id} is there twice");
            }
        }
    }
}

#[test]
fn every_language_has_every_message_with_its_variables_and_no_other() {
    let mut english = outline_of("en");
    english.add(&english_texts());
    let mut faults = Vec::new();
    for code in TRANSLATED {
        let outline = outline_of(code);
        let mut used = BTreeSet::new();
        for references in outline.0.values() {
            used.extend(references.messages.union(&references.helpers));
        }
        for id in english.0.keys().chain(used.iter().copied()) {
            let variables = outline.variables_of(id);
            if !outline.0.contains_key(id) {
                faults.push(format!("{code}: {id} is missing"));
            } else if !english.variables_of(id).is_subset(&variables) {
                faults.push(format!("{code}: {id} has only {variables:?}"));
            }
        }
        for id in outline.0.keys() {
            if !english.0.contains_key(id) && !used.contains(id) {
                faults.push(format!("{code}: {id} is unused"));
            }
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_translation_asks_only_for_variables_that_it_is_given() {
    let uses = uses();
    for code in TRANSLATED {
        let outline = outline_of(code);
        let mut options = BTreeSet::new();
        for references in outline.0.values() {
            options.extend(references.options.iter().cloned());
        }
        for one in &uses {
            let wanted = &outline.variables_of(&one.id) - &options;
            let missing = &wanted - &one.variables;
            assert!(missing.is_empty(), "{code}: {} {missing:?}", one.id);
        }
    }
}

#[test]
fn the_course_keeps_its_exercises_and_no_english_sentence() {
    let english = course_lessons();
    for code in TRANSLATED {
        for (old, new) in english.iter().zip(language(code).during(course_lessons)) {
            for (old, new) in old.pages.iter().zip(&new.pages) {
                assert_eq!(exercise_key(old), exercise_key(new));
                assert_eq!(
                    old.prompt_lacks_the_side(),
                    language(code).during(|| new.prompt_lacks_the_side()),
                    "{:?}",
                    new.task_line
                );
                for (old, new) in old.texts().into_iter().zip(new.texts()) {
                    let is_a_sentence = old.split(' ').count() > 3;
                    assert!(old != new || !is_a_sentence, "{code}: {old}");
                    assert!(!new.contains(['{', '$']), "{code}: {new}");
                }
            }
        }
    }
}

#[test]
fn the_lesson_on_notation_teaches_the_languages_own_letters_whatever_is_chosen() {
    let with_figurines = Language {
        letters: Letters::FIGURINES,
        ..language("de")
    };
    let lesson = with_figurines.during(|| BuiltIn::find("notation").unwrap().lesson());
    assert!(lesson.pages[0].note_at(1).starts_with("Sf3 "));
}
