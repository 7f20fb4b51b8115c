//! Positions, games and puzzles as coaches save them, through the command line.

use std::fs;

use forkboard::internals::draw::Shape;
use forkboard::internals::draw::worksheet::{Handout, SheetOptions, worksheet};
use forkboard::internals::format::lesson_file;
use forkboard::internals::lesson::printed_pages;
use serde::Deserialize;
use serde_json::Value;

use super::{Folder, run, run_ok};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    name: String,
    text: String,
    encoding: Option<String>,
    flags: Vec<String>,
    positions: Vec<String>,
    solutions: Vec<Value>,
    names: Option<String>,
    or_names: Option<String>,
    pgn_has: Vec<String>,
    sheet_has: Vec<String>,
    sheet_lacks: Vec<String>,
}

fn field_of_each(json_lines: &str, field: &str) -> Vec<Value> {
    let lines = json_lines
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    lines
        .map(|line| line[field].clone())
        .filter(|value| !value.is_null())
        .collect()
}

fn sheet_text(lesson_path: &str) -> String {
    let lesson = lesson_file::read(&fs::read_to_string(lesson_path).unwrap()).unwrap();
    let pages: Vec<_> = printed_pages(&lesson.pages).collect();
    let handout = Handout::for_all(&lesson.title, pages);
    let made = worksheet(&[handout], SheetOptions::default(), || false);
    let mut lines = Vec::new();
    for sheet in made.unwrap().sheets {
        for shape in sheet.shapes {
            if let Shape::Text { text, .. } = shape {
                lines.push(text);
            }
        }
    }
    lines.join(" ")
}

fn check(case: &Case) {
    let name = &case.name;
    let folder = Folder::new();
    let label = case.encoding.as_deref().unwrap_or("utf-8");
    let (bytes, ..) = encoding_rs::Encoding::for_label(label.as_bytes())
        .unwrap()
        .encode(&case.text);
    let input = folder.write("input", bytes);
    let flags: Vec<_> = case.flags.iter().map(String::as_str).collect();

    let solved = run(&[&["solve", "--json", &input], &flags[..]].concat(), "");
    if let Some(token) = case.names.as_ref().or(case.or_names.as_ref()) {
        return solved.assert_failed(1, token);
    }
    assert_eq!(solved.status, 0, "{name}: {solved:?}");
    let fens = field_of_each(&solved.stdout, "fen");
    let boards: Vec<_> = fens
        .iter()
        .map(|fen| fen.as_str().unwrap().split(' ').next().unwrap())
        .collect();
    assert_eq!(boards, case.positions, "{name}");
    assert_eq!(
        field_of_each(&solved.stdout, "solutions"),
        case.solutions,
        "{name}"
    );

    let lesson = folder.path("lesson.ron");
    let pgn = folder.path("out.pgn");
    run_ok(&[&["convert", &input, &lesson], &flags[..]].concat(), "");
    assert_eq!(
        run_ok(&["solve", "--json", &lesson], ""),
        solved.stdout,
        "{name}"
    );
    run_ok(&["convert", &lesson, &pgn], "");
    assert_eq!(
        run_ok(&["solve", "--json", &pgn], ""),
        solved.stdout,
        "{name}"
    );
    let text = fs::read_to_string(pgn).unwrap();
    for choices in &case.pgn_has {
        assert!(
            choices.split('|').any(|part| text.contains(part)),
            "{name}: {text}"
        );
    }
    let sheet = sheet_text(&lesson);
    assert!(
        case.sheet_has.iter().all(|part| sheet.contains(part)),
        "{name}: {sheet}"
    );
    assert!(
        !case.sheet_lacks.iter().any(|part| sheet.contains(part)),
        "{name}: {sheet}"
    );
}

#[test]
fn each_case_reads_as_it_was_meant() {
    let cases: Vec<Case> =
        serde_json::from_str(include_str!("../../files/collections.json")).unwrap();
    assert!(cases.len() > 20);
    for case in &cases {
        check(case);
    }
}

#[test]
fn a_page_and_a_limit_count_positions_alike_in_a_pgn_and_its_lesson() {
    let folder = Folder::new();
    let study = "tests/files/study.pgn";
    let lesson = folder.path("study.ron");
    let part = folder.path("part.ron");
    run_ok(&["convert", study, &lesson], "");
    let all = run_ok(&["solve", "--json", study], "");
    let all: Vec<_> = all.lines().collect();
    for input in [study, &lesson] {
        for count in 1..=all.len() {
            run_ok(
                &["convert", input, &part, "--limit", &count.to_string()],
                "",
            );
            assert_eq!(
                run_ok(&["solve", "--json", &part], "")
                    .lines()
                    .collect::<Vec<_>>(),
                all[..count]
            );
            run_ok(&["convert", input, &part, "--page", &count.to_string()], "");
            assert_eq!(
                run_ok(&["solve", "--json", &part], "").trim_end(),
                all[count - 1]
            );
        }
    }
}
