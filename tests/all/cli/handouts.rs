//! `homework`, and a worksheet's key.

use std::fs;

use super::{FORK, Folder, PUZZLES, run, run_ok};
use crate::homework::SAMPLE;

#[test]
fn homework_writes_the_chosen_pages_and_names_what_cannot_go() {
    let folder = Folder::new();
    let out = folder.path("home.html");
    let result = run(&["homework", SAMPLE, &out, "--pages", "4,14"], "");
    assert_eq!(result.status, 0);
    assert!(result.stderr.contains("Page 14 (A game)"), "{result:?}");
    let html = fs::read_to_string(&out).unwrap();
    assert!(html.contains("Page 2 of 2") && html.contains("Make a fork."));

    run_ok(&["homework", SAMPLE, &out, "--pages", "4,14"], "");
    assert_eq!(fs::read_to_string(&out).unwrap(), html);
    run_ok(&["homework", PUZZLES, &out], "");
    run(&["homework", SAMPLE, &out, "--pages", "16"], "").assert_failed(1, "16");
    run(&["homework", SAMPLE, &folder.path("home.pdf")], "").assert_failed(2, ".html");
}

#[test]
fn a_key_is_saved_apart_from_the_sheets_and_never_over_them() {
    let folder = Folder::new();
    let lesson = folder.write("a.fen", FORK);
    let sheets = folder.path("sheets.pdf");
    let key = folder.path("key.pdf");
    run_ok(&["worksheet", SAMPLE, &sheets, "--no-key"], "");
    let without_key = fs::read(&sheets).unwrap();
    run_ok(&["worksheet", SAMPLE, &sheets, "--key", &key], "");
    assert_eq!(fs::read(&sheets).unwrap(), without_key);
    assert!(fs::read(&key).unwrap().starts_with(b"%PDF"));
    run(&["worksheet", SAMPLE, &sheets, "--key", &sheets], "").assert_failed(2, "of its own");
    run(&["worksheet", &lesson, &sheets, "--key", &key], "").assert_failed(1, "no key");
}
