//! `--language` and `--letters`.

use std::fs;
use std::process::Command;

use serde_json::Value;

use super::{FORK, Folder, MISSED_FORK, PageResult, run, run_ok};

const GERMAN_GAME: &str = "1. e4 e5 2. Lc4 Sc6 3. Dh5 Sf6 4. Dxf7# 1-0";

fn without_text(json: &mut Value) {
    match json {
        Value::Object(fields) => {
            fields.remove("text");
            fields.values_mut().for_each(without_text);
        }
        Value::Array(items) => items.iter_mut().for_each(without_text),
        _ => {}
    }
}

#[test]
fn sentences_change_and_the_data_does_not() {
    let solve = ["solve", "-", "--mode", "forks", "--outcomes", "--json"];
    let review = ["review", "-", "--json"];
    for (args, input) in [(&solve[..], FORK), (&review, MISSED_FORK)] {
        let mut answers = Vec::new();
        for code in ["en", "ru"] {
            let output = run_ok(&[args, &["--language", code]].concat(), input);
            assert_eq!(output.contains("ладью"), code == "ru", "{output}");
            let mut json = serde_json::from_str(output.lines().next().unwrap()).unwrap();
            without_text(&mut json);
            answers.push(json);
        }
        assert_eq!(answers[0], answers[1]);
    }
}

#[test]
fn the_language_may_stand_anywhere_and_errors_are_in_it() {
    let english = run_ok(&["attack-all", "2,1", "-1,-2"], "");
    let args = ["--language", "de", "attack-all", "2,1", "-1,-2"];
    assert_eq!(run_ok(&args, ""), english);
    run(&["solve", "-", "--language", "de-AT"], "1. e5").assert_failed(1, "Bauer");
    run(&["solve", "-", "--language", "xx"], FORK).assert_failed(2, "en, de, es, fr or ru");
}

#[test]
fn local_letters_are_read_only_when_they_are_named() {
    run(&["review", "-"], GERMAN_GAME).assert_failed(1, "“Lc4” cannot be read");
    let review = run_ok(&["review", "-", "--letters", "de"], GERMAN_GAME);
    assert!(review.contains("Nf6 lets White give checkmate with Qxf7#"));
    run(&["review", "-", "--letters", "fr"], GERMAN_GAME).assert_failed(1, "R, D, T, F and C");

    let folder = Folder::new();
    let out = folder.path("out.pgn");
    let args = ["convert", "-", &out, "--letters", "de", "--language", "de"];
    run_ok(&args, GERMAN_GAME);
    assert!(fs::read_to_string(out).unwrap().contains("2. Bc4 Nc6"));
}

#[test]
fn a_lesson_of_the_course_goes_home_in_the_language_with_all_its_feedback() {
    let folder = Folder::new();
    let out = folder.path("out.html");
    let lesson = "saves/course/28-forks.ron";
    run_ok(&["homework", lesson, &out, "--language", "ru"], "");
    let page = fs::read_to_string(out).unwrap();
    assert!(page.contains("lang=\"ru\""));
    let (words, _script) = page.rsplit_once("<script").unwrap();
    let (_style, words) = words.split_once("</style>").unwrap();
    assert!(words.contains("Вилк"));
    for english in [" the ", "White ", "Nc7"] {
        assert!(!words.contains(english), "{english}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_system_is_ignored_and_the_teachers_folder_is_read() {
    let folder = Folder::new();
    let position = folder.write("fork.fen", FORK);
    fs::create_dir_all(folder.path("Documents/Forkboard/languages/it")).unwrap();
    folder.write(
        "Documents/Forkboard/languages/it/mine.ftl",
        "forks-headline = Forchette: { $count }\noops",
    );
    let solve = |flags: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_forkboard-cli"));
        command.args(["solve", &position, "--mode", "forks"]);
        command.args(flags).env_clear();
        command.env("HOME", folder.path("")).env("LANG", "de_DE");
        PageResult::from(command.output().unwrap())
    };
    assert!(solve(&[]).stdout.contains("1 fork"));
    let italian = solve(&["--language", "it"]);
    assert!(italian.stdout.contains("Forchette: 1"), "{italian:?}");
    assert!(italian.stderr.contains("it/mine.ftl, line 2"));
}
