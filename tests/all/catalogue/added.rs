//! A teacher's own catalogues.

use std::fs;

use forkboard::internals::format::built_in::course_lessons;
use forkboard::internals::format::fen;
use forkboard::internals::format::languages::{Languages, write_originals};
use forkboard::internals::modes::{Mode, Problem, solve};
use forkboard::internals::words::{Language, Letters, Message};

fn with_files(files: &[(&str, &[u8])]) -> Languages {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Languages::read(folder.path())
}

fn faults_of(languages: &Languages) -> Vec<String> {
    languages.faults.iter().map(Message::text).collect()
}

fn say(languages: &Languages, code: &str, id: &'static str) -> String {
    let catalogue = languages.find(code).unwrap();
    catalogue.format(&Message::new(id, Vec::new()))
}

fn pin_in(languages: &Languages, code: &str) -> String {
    let position = fen::parse("4k3/8/2n5/1B6/8/8/8/4K3 w").unwrap();
    let problem = Problem::new(position, Mode::Pins);
    let message = solve(&problem).rows(false)[0].sentence(&problem);
    Language::of(languages.find(code).unwrap()).during(|| message.text())
}

#[test]
fn a_new_language_is_offered_and_what_it_lacks_is_english() {
    let italian = "language-name = Italiano\npiece-letters = R D T A C\nmenu-help = Aiuto\n";
    let languages = with_files(&[("it/mine.ftl", italian.as_bytes())]);
    assert_eq!(faults_of(&languages), [""; 0]);
    assert_eq!(languages.all().last().unwrap().name(), "Italiano");
    assert_eq!(say(&languages, "it_CH.UTF-8", "menu-help"), "Aiuto");
    assert_eq!(say(&languages, "it", "menu-view"), "View");
    assert!(pin_in(&languages, "it").starts_with("The bishop on b5 pins the knight"));

    let course = Language::of(languages.find("it").unwrap()).during(course_lessons);
    assert!(course[19].pages[0].note_at(1).starts_with("Cf3 means"));
}

#[test]
fn a_mended_word_reaches_the_built_in_sentences() {
    let languages = with_files(&[("de/mine.ftl", b"piece-on = { $square }")]);
    assert!(pin_in(&languages, "de").starts_with("B5 fesselt c6"));
    assert_eq!(say(&languages, "de", "menu-help"), "Hilfe");
}

#[test]
fn each_fault_is_named_with_its_line_and_costs_one_message() {
    let text = "menu-file = Akte\n\
        menu-edit Ändern\n\
        menu-view = { $name }\n\
        menu-help = { hilfe }\n\
        menu-bord = Brett\n\
        menu-pages = { GROSS(1) }\n\
        piece-letters = K D T\n\
        menu-lessons = Stunden\n";
    let languages = with_files(&[("de/mine.ftl", text.as_bytes())]);
    let expected = [
        "de/mine.ftl, line 2: “menu-edit Ändern” cannot be read",
        "de/mine.ftl, line 3: “$name” is not known",
        "de/mine.ftl, line 4: “hilfe” is not known",
        "de/mine.ftl, line 5: “menu-bord” is not known",
        "de/mine.ftl, line 6: “GROSS” is not known",
        "de: piece-letters must be five",
    ];
    let faults = faults_of(&languages);
    assert_eq!(faults.len(), expected.len(), "{faults:?}");
    for (fault, start) in faults.iter().zip(expected) {
        assert!(fault.starts_with(start), "{fault}");
    }
    assert_eq!(say(&languages, "de", "menu-file"), "Akte");
    assert_eq!(say(&languages, "de", "menu-lessons"), "Stunden");
    assert_eq!(say(&languages, "de", "menu-help"), "Hilfe");
    assert_eq!(languages.find_letters("de"), Some(Letters::ENGLISH));
}

#[test]
fn a_file_in_the_wrong_place_is_named() {
    let text = b"menu-help = Aiuto";
    let languages = with_files(&[("Italiano/mine.ftl", text), ("it.ftl", text)]);
    let faults = faults_of(&languages);
    assert!(faults[0].starts_with("The folder “Italiano” is not read"));
    assert!(faults[1].starts_with("“it.ftl” is not read"));
}

#[test]
fn what_would_crash_the_parser_is_refused_by_its_line() {
    for text in ["{ \"\\uя\" }".to_string(), "{".repeat(100_000)] {
        let text = format!("menu-file = Файл\nmenu-help = {text}");
        let faults = faults_of(&with_files(&[("ru/mine.ftl", text.as_bytes())]));
        assert!(
            faults[0].starts_with("ru/mine.ftl is not read: line 2"),
            "{faults:?}"
        );
    }
}

#[test]
fn a_file_reads_as_notepad_saves_it() {
    let text = "\u{feff}menu-help = Pomoć\r\nmenu-file =\r\n    Datoteka\r\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &wide] {
        let languages = with_files(&[("HR/mine.ftl.txt", bytes)]);
        assert_eq!(faults_of(&languages), [""; 0]);
        assert_eq!(say(&languages, "hr", "menu-help"), "Pomoć");
        assert_eq!(say(&languages, "hr", "menu-file"), "Datoteka");
    }
}

#[test]
fn messages_that_include_each_other_do_not_hang() {
    let text = b"menu-file = { menu-edit }\nmenu-edit = { menu-file }";
    let languages = with_files(&[("it/mine.ftl", text)]);
    assert!(say(&languages, "it", "menu-file").contains("menu-"));
}

#[test]
fn the_originals_have_no_fault_and_say_the_same() {
    let folder = tempfile::tempdir().unwrap();
    write_originals(folder.path()).unwrap();
    assert_eq!(Languages::read(folder.path()).all().len(), 5);

    let copies = Languages::read(&folder.path().join("originals"));
    assert_eq!(faults_of(&copies), [""; 0]);
    let built_in = Languages::default();
    for code in built_in.codes() {
        let course = |languages: &Languages| {
            Language::of(languages.find(code).unwrap()).during(course_lessons)
        };
        assert!(copies.find(code) != built_in.find(code));
        assert_eq!(pin_in(&copies, code), pin_in(&built_in, code));
        assert!(course(&copies) == course(&built_in), "{code}");
    }
}
