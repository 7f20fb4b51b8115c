//! The commands that write a file.

use std::fs;
use std::path::Path;

use super::{FORK, Folder, MISSED_FORK, PUZZLES, run, run_ok};
use crate::files::compressed::{many_puzzles, with_bad_checksum};

#[track_caller]
fn assert_file_starts_with(path: &str, start: &[u8]) {
    assert!(fs::read(path).unwrap().starts_with(start), "{path}");
}

#[test]
fn convert_writes_the_format_that_the_extension_names() {
    let folder = Folder::new();
    let formats: [(&str, &[u8]); 5] = [
        ("a.ron", b"("),
        ("a.pgn", b"[Event"),
        ("a.fen", b"r3k3"),
        ("a.svg", b"<svg"),
        ("a.png", b"\x89PNG"),
    ];
    for (name, start) in formats {
        let out = folder.path(name);
        run_ok(&["convert", "-", &out], FORK);
        assert_file_starts_with(&out, start);
    }
}

#[test]
fn convert_filters_puzzles() {
    let folder = Folder::new();
    let out = folder.path("a.fen");
    run_ok(
        &[
            "convert", PUZZLES, &out, "--rating", "500-900", "--limit", "1",
        ],
        "",
    );
    let written = fs::read_to_string(&out).unwrap();
    assert_eq!(written, "r3k3/8/8/3N4/8/8/7P/4K3 w - - 1 2\n");
}

#[test]
fn convert_names_what_it_leaves_out() {
    let folder = Folder::new();
    let lesson = r#"(version: 1, pages: [(white: ["Ke1"], black: ["Ke8"], mode: Forks)])"#;
    for name in ["a.fen", "a.pgn"] {
        let outcome = run(&["convert", "-", &folder.path(name)], lesson);
        assert_eq!(outcome.status, 0, "{outcome:?}");
        assert!(outcome.stderr.contains("Page 1: the mode"), "{outcome:?}");
    }
}

#[test]
fn worksheet_writes_a_pdf() {
    let folder = Folder::new();
    let lesson = folder.path("a.ron");
    let pdf = folder.path("a.pdf");
    run_ok(&["convert", "-", &lesson], FORK);
    run_ok(
        &["worksheet", &lesson, &pdf, "--paper", "letter", "--no-key"],
        "",
    );
    assert_file_starts_with(&pdf, b"%PDF");
}

#[test]
fn mine_writes_a_lesson_of_exercises() {
    let folder = Folder::new();
    let lesson = folder.path("a.ron");
    run_ok(&["mine", "-", &lesson, "--theme", "fork"], MISSED_FORK);
    let solved = run_ok(&["solve", &lesson, "--json"], "");
    assert!(solved.contains(r#""solutions":["d5c7"]"#), "{solved}");
}

#[test]
fn nothing_is_written_from_a_file_with_a_bad_checksum() {
    let folder = Folder::new();
    let damaged = folder.write("a.csv.zst", with_bad_checksum(&many_puzzles("game")));
    let lesson = folder.path("a.ron");
    let pdf = folder.path("a.pdf");
    let commands: [&[&str]; 4] = [
        &["convert", &damaged, &lesson],
        &["convert", &damaged, &lesson, "--limit", "1"],
        &["mine", &damaged, &lesson, "--player", "Nobody"],
        &["worksheet", &damaged, &pdf, "--pages", "1"],
    ];
    for args in commands {
        run(args, "").assert_failed(1, "damaged");
        assert!(!Path::new(args[2]).exists(), "{args:?}");
    }
}
