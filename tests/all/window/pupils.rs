//! Children at the window, and what their coach sees afterwards.

use std::fs;
use std::sync::Arc;

use eframe::egui::Key;
use forkboard::internals::chess::Bounds;
use forkboard::internals::modes::FULL_BUDGET;
use tempfile::TempDir;

use super::coach::{CTRL, Coach, home};

pub fn click_and_wait(coach: &mut Coach, names: &[&str]) {
    for name in names {
        coach.click(&[name]);
        coach.wait_for_jobs();
    }
}

fn with_a_class(names: &str) -> Coach {
    let mut coach = Coach::new();
    click_and_wait(&mut coach, &["Shelf", "My class", "Add pupils…"]);
    coach.type_text(names);
    click_and_wait(&mut coach, &["OK", "Pupil mode"]);
    coach
}

/// The window is opened again, in pupil mode as it was left.
fn on_day(folder: &Arc<TempDir>, day: u64, name: &str) -> Coach {
    let mut child = Coach::at(folder.clone());
    child.window.state_mut().let_days_pass(day);
    child.wait_for_jobs();
    click_and_wait(&mut child, &[name]);
    child
}

fn leave_pupil_mode(coach: &mut Coach) {
    coach.click(&["Leave pupil mode…"]);
    coach.type_text("coach");
    click_and_wait(coach, &["Leave"]);
}

/// Steps through a page that shows, or walks a route, and goes on to the next page.
fn do_page(child: &mut Coach) {
    while child.sees("Next move") {
        child.click(&["Next move"]);
    }
    if child.page().task.is_some() {
        let route = child.page().answer(FULL_BUDGET).findings[0].clone();
        for mv in route.moves() {
            let name = |square| Bounds::CHESSBOARD.name(square);
            child.drag(&name(mv.from), &name(mv.to));
        }
        child.expect("Well done");
    }
    child.click(&["Next"]);
}

fn do_the_rest(child: &mut Coach) {
    while !child.sees("of 3 stars") {
        do_page(child);
    }
}

fn review(folder: &Arc<TempDir>, day: u64, name: &str, due: usize) {
    let mut child = on_day(folder, day, name);
    click_and_wait(&mut child, &[&format!("Review: {due} to try again")]);
    child.expect(&format!("Page 1 of {}", due + 4));
    do_the_rest(&mut child);
    click_and_wait(&mut child, &["Finish"]);
    assert!(!child.sees("to try again"));
}

#[test]
fn two_pupils_over_three_weeks() {
    let folder = with_a_class("Anna\nBen").folder;

    // Anna goes through the first lesson with one slip, which is no mistake.
    let mut anna = on_day(&folder, 0, "Anna");
    anna.click(&["Start: 1. The rook"]);
    do_page(&mut anna);
    do_page(&mut anna);
    anna.drag("d2", "e3");
    anna.expect("A rook moves in straight lines");
    do_the_rest(&mut anna);
    anna.expect_all(&["3 of 3 stars", "13 of 13 right first time"]);
    anna.click(&["Next lesson"]);
    anna.expect("2. The bishop");

    // Ben takes a hint, skips one, goes the long way round, and stops in the middle.
    click_and_wait(&mut anna, &["I’m not Anna", "Ben", "Start: 1. The rook"]);
    let mut ben = anna;
    do_page(&mut ben);
    do_page(&mut ben);
    ben.click(&["Hint"]);
    do_page(&mut ben);
    ben.click(&["Skip"]);
    while !ben.sees("The quick way") {
        do_page(&mut ben);
    }
    ben.drag("c2", "c1");
    ben.expect("Not quite");
    drop(ben);

    review(&folder, 1, "Ben", 3);
    assert!(!on_day(&folder, 3, "Ben").sees("to try again"));
    review(&folder, 7, "Ben", 3);
    let mut ben = on_day(&folder, 7, "Ben");
    ben.click(&["Carry on: 1. The rook"]);
    ben.expect_all(&["The quick way", "Page 11 of 15"]);
    do_the_rest(&mut ben);
    click_and_wait(&mut ben, &["Finish"]);
    ben.expect("1. The rook: 3 of 3 stars");
    drop(ben);
    assert!(!on_day(&folder, 12, "Ben").sees("to try again"));
    review(&folder, 14, "Ben", 3);

    let mut coach = on_day(&folder, 21, "Anna");
    coach.expect_all(&["Start: 2. The bishop", "1. The rook: 3 of 3 stars"]);
    assert!(!coach.sees("to try again"));
    leave_pupil_mode(&mut coach);
    click_and_wait(&mut coach, &["Shelf", "My class"]);
    coach.expect("Anna, 1. The rook: 13 of 13");
    coach.click(&["Ben, 1. The rook: 10 of 13"]);
    coach.expect_all(&["✗ Rc1", "Solved with 1 hint.", "Skipped.", "21 days ago"]);
    coach.click(&["Close", "Export as CSV…"]);
    coach.keys(&[Key::Enter]);
    let csv = fs::read_to_string(home(folder.path()).lessons.join("My class.csv")).unwrap();
    assert!(csv.contains("\nBen,10,13,"), "{csv}");
    click_and_wait(&mut coach, &["Ben", "Make a lesson for their weak spots"]);
    assert_eq!(coach.lesson().title, "Practice for Ben");
    assert_eq!(coach.lesson().pages.len(), 12);
}

#[test]
fn the_arrow_keys_step_through_a_page_that_shows() {
    let mut child = with_a_class("Anna");
    click_and_wait(&mut child, &["Anna", "Start: 1. The rook"]);
    let start = child.pieces();
    child.keys(&[Key::ArrowRight]);
    assert_ne!(child.pieces(), start);
    child.keys(&[Key::ArrowLeft]);
    assert_eq!(child.pieces(), start);
}

#[test]
fn a_pupil_reaches_no_file_editor_or_answer() {
    let mut child = with_a_class("Anna");
    click_and_wait(&mut child, &["Anna", "Start: 1. The rook"]);
    let lesson = child.lesson();
    child.keys(&[
        Key::F4,
        Key::F5,
        Key::F6,
        Key::F7,
        Key::F8,
        Key::X,
        Key::Escape,
    ]);
    for key in [Key::O, Key::S, Key::N, Key::P, Key::E, Key::M, Key::Q] {
        child.key(CTRL, key);
    }
    child.paste("8/8/8/8/8/8/8/K7 w");
    child.drop_file("saves/modes.ron");
    assert_eq!(child.app().dialog(), None);
    assert_eq!(child.lesson(), lesson);
    child.expect("Meet the rook");
    assert!(!child.sees("File"));

    child.click(&["Leave pupil mode…", "Leave"]);
    child.expect("That is not the word.");
    child.keys(&[Key::Escape]);
    leave_pupil_mode(&mut child);
    child.expect("File");
}

#[test]
fn a_coachs_lesson_is_on_the_map_and_a_drag_counts_as_the_click_that_was_meant() {
    let mut child = with_a_class("Anna");
    let lesson = r#"(version: 1, pages: [
        (white: ["Ra1"], black: ["Na5", "Bd1"], mode: Captures, task: Find),
    ])"#;
    let lessons = home(child.folder.path()).lessons_folder();
    fs::write(lessons.join("Tuesday.ron"), lesson).unwrap();
    click_and_wait(&mut child, &["Anna", "Tuesday: 0 of 3 stars"]);
    child.click(&["a1"]);
    child.drag("a1", "a5");
    child.expect("1 more to find");
    child.click(&["a1", "d1", "Next"]);
    child.expect("1 of 1 right first time");
}

#[test]
fn practice_keeps_its_place_and_its_mistakes_through_back_and_a_look_at_write() {
    let mut coach = Coach::new();
    coach.drop_file("saves/retired/08-forks.ron");
    coach.click(&["Practise", "Next", "Next", "Hint"]);
    coach.keys(&[Key::F6, Key::F4, Key::F6]);
    coach.expect("Page 3 of");
    coach.click(&["Back"]);
    coach.expect("Page 2 of");
    coach.click(&["Next"]);
    coach.drag("d5", "e7");
    coach.click(&["Next"]);
    while coach.sees("Skip") {
        coach.click(&["Skip"]);
    }
    coach.expect("0 of");
    coach.click(&["Finish"]);
    coach.expect("My lessons");
}

#[test]
fn a_class_is_renamed_saved_merged_and_deleted_from_the_shelf() {
    let mut coach = with_a_class("Ana, Ben");
    leave_pupil_mode(&mut coach);
    click_and_wait(&mut coach, &["Ana", "Name"]);
    coach.key(CTRL, Key::A);
    coach.type_text("Anna");
    click_and_wait(&mut coach, &["Rename", "Save the class…"]);
    coach.keys(&[Key::Enter]);
    click_and_wait(&mut coach, &["Anna", "Delete this pupil…", "Delete"]);
    assert!(!coach.sees("Anna"));
    coach.click(&["Merge a class…"]);
    coach.name_file("My class.jsonl");
    coach.expect("Added 1 pupil and 0 tries.");
    click_and_wait(&mut coach, &["OK"]);
    coach.expect_all(&["Anna", "Ben"]);
}

#[test]
fn closing_the_window_in_the_middle_of_an_exercise_is_no_miss() {
    let mut anna = with_a_class("Anna");
    click_and_wait(&mut anna, &["Anna", "Start: 1. The rook"]);
    while !anna.sees("Round the corner") {
        do_page(&mut anna);
    }
    anna.click(&["a6"]);
    anna.expect("1 star to go");
    let folder = anna.folder.clone();
    drop(anna);

    let mut anna = on_day(&folder, 1, "Anna");
    anna.click(&["Carry on: 1. The rook"]);
    do_page(&mut anna);
    leave_pupil_mode(&mut anna);
    click_and_wait(&mut anna, &["Shelf", "My class"]);
    anna.expect("Anna, 1. The rook: 4 of 4");
}
