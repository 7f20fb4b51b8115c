//! Each of these could throw away something that a coach had made or opened.

use std::fs::{self, File};
use std::path::PathBuf;

use eframe::egui::{Key, ViewportCommand};
use forkboard::internals::format::lesson_file;

use super::coach::{CTRL, Coach, home, on_disk, wait_until};

const PLAIN_GAMES: &str = "[White \"Anna\"]\n[Black \"Ben\"]\n[SetUp \"1\"]\n\
    [FEN \"r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1\"]\n\n1. h3 Kd7 *\n\n\
    [White \"Cleo\"]\n[Black \"Dan\"]\n\n1. e4 e5 *\n";
const ANNOTATED_GAME: &str = "1. d4 { The centre. } d5 *";

fn write_file(coach: &Coach, name: &str, text: &str) -> PathBuf {
    let path = coach.folder.path().join(name);
    fs::write(&path, text).unwrap();
    path
}

fn with_games() -> Coach {
    let mut coach = Coach::new();
    let path = write_file(&coach, "club.pgn", "1. e4 e5 *\n\n1. c4 c5 *\n");
    coach.drop_file(path);
    coach.expect("2 games");
    coach
}

#[test]
fn opening_the_same_file_and_answering_save_shows_what_was_just_saved() {
    let mut coach = Coach::new();
    let path = coach.save_as("week.ron");
    coach.key(CTRL, Key::Enter);
    coach.drop_file(&path);
    coach.click(&["Save"]);
    assert_eq!(coach.lesson().pages.len(), 2);
    assert_eq!(on_disk(&path), coach.lesson());
    coach.key(CTRL, Key::Enter);
    coach.key(CTRL, Key::S);
    assert_eq!(coach.app().dialog(), None);
    assert_eq!(on_disk(&path).pages.len(), 3);
}

#[test]
fn a_file_that_changes_while_a_question_waits_is_not_taken_for_the_one_read() {
    let mut coach = Coach::new();
    let text = lesson_file::write(&coach.lesson()).unwrap();
    let path = write_file(&coach, "shared.ron", &text);
    coach.drag("d5", "d4");
    coach.drop_file(&path);
    fs::write(&path, text.replace("Qd5", "Qd6")).unwrap();
    coach.click(&["Don’t save"]);
    coach.drag("d5", "d3");
    coach.key(CTRL, Key::S);
    coach.expect_dialog("The file has changed");
}

#[test]
fn comments_are_not_saved_over_without_a_question() {
    let mut coach = Coach::new();
    let text = format!(
        "// For Tuesday\n{}",
        lesson_file::write(&coach.lesson()).unwrap()
    );
    let path = write_file(&coach, "notes.ron", &text);
    coach.drop_file(&path);
    coach.drag("d5", "d4");
    coach.key(CTRL, Key::S);
    coach.expect_dialog("The file has comments");
    coach.click(&["Cancel"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    coach.key(CTRL, Key::S);
    coach.click(&["Save without comments"]);
    assert_eq!(on_disk(&path), coach.lesson());
    coach.drag("d4", "d3");
    coach.key(CTRL, Key::S);
    assert_eq!(coach.app().dialog(), None);
}

#[test]
fn a_copy_never_replaces_the_file_that_the_games_came_from() {
    let mut coach = with_games();
    let path = coach.folder.path().join("club.pgn");
    let before = fs::read(&path).unwrap();
    coach.key(CTRL, Key::N);
    coach.click(&["Starting position", "File", "Save a copy as PGN…"]);
    if coach.sees("Save the rest…") {
        coach.click(&["Save the rest…"]);
    }
    coach.name_file(path.to_str().unwrap());
    coach.expect_dialog("That file is open");
    assert_eq!(fs::read(&path).unwrap(), before);
}

/// Begins to print, does something while that is held up, and returns where the PDF should be.
fn while_printing(coach: &mut Coach, act: impl FnOnce(&mut Coach)) -> PathBuf {
    coach.click(&["Print", "Save PDF…"]);
    coach.type_text("sheet.pdf");
    let jobs = coach.app().jobs();
    let _closed_gate = jobs.gate.lock().unwrap();
    coach.press_and_go_on(Key::Enter);
    coach.expect_dialog("Saving");
    act(coach);
    home(coach.folder.path()).lessons.join("sheet.pdf")
}

#[test]
fn closing_waits_for_a_worksheet() {
    let mut coach = Coach::new();
    let pdf = while_printing(&mut coach, |coach| {
        assert!(coach.ask_to_close().contains(&ViewportCommand::CancelClose));
        coach.expect("Forkboard will close when this is done.");
    });
    wait_until(|| {
        coach.window.step();
        coach.viewport_commands().contains(&ViewportCommand::Close)
    });
    assert!(fs::read(pdf).unwrap().starts_with(b"%PDF"));
}

#[test]
fn a_worksheet_can_be_cancelled() {
    let mut coach = Coach::new();
    let pdf = while_printing(&mut coach, |coach| {
        coach.window.run_steps(2);
        coach.expect("Cancel");
        coach.press_and_go_on(Key::Escape);
    });
    coach.settle();
    coach.expect("You cancelled, so “sheet.pdf” was not written.");
    assert!(!pdf.exists());
}

#[test]
fn the_question_about_saving_comes_before_a_search_and_not_after_it() {
    let mut coach = Coach::new();
    coach.drag("d5", "d4");
    let before = coach.lesson();
    coach.paste(PLAIN_GAMES);
    coach.keys(&[Key::F7]);
    coach.click(&["Find exercises…"]);
    // A search that began now would be seen to fail.
    coach.app().fail_next_job();
    coach.click(&["Find them"]);
    coach.expect_dialog("Save your changes?");
    coach.click(&["Cancel"]);
    assert_eq!(coach.app().failed_jobs(), 0);
    assert_eq!(coach.lesson().pages[0], before.pages[0]);
}

#[test]
fn a_pasted_game_joins_those_that_are_open() {
    let mut coach = with_games();
    coach.paste(ANNOTATED_GAME);
    assert!(
        coach
            .lesson()
            .pages
            .iter()
            .any(|page| page.texts().contains(&"The centre."))
    );
    coach.keys(&[Key::F7]);
    coach.expect_all(&["3 games", "1. Game", "3. Game"]);
}

#[test]
fn another_file_of_games_asks_before_it_replaces_the_open_ones() {
    let mut coach = with_games();
    let other = write_file(&coach, "other.pgn", "1. d4 d5 *\n");
    coach.drop_file(&other);
    coach.click(&["Cancel"]);
    coach.expect("2 games");
    coach.drop_file(&other);
    coach.click(&["Keep them too"]);
    coach.expect("3 games");
    coach.drop_file(&other);
    coach.click(&["Replace them"]);
    coach.expect("1 game");
    coach.drop_file(&other);
    assert_eq!(coach.app().dialog(), None, "it is only read again");
}

#[test]
fn the_chapters_of_a_study_join_the_open_games() {
    let mut coach = with_games();
    coach.drop_file("tests/files/study.pgn");
    coach.keys(&[Key::F7]);
    coach.expect_all(&["4 games", "3. King and rook"]);
}

#[test]
fn a_study_that_is_not_opened_after_all_leaves_the_games_alone() {
    let mut coach = Coach::new();
    coach.drag("d5", "d4");
    coach.paste("1. e4 e5 *\n\n1. c4 c5 *\n");
    coach.drop_file("tests/files/study.pgn");
    coach.click(&["Cancel"]);
    coach.expect("2 games");
}

#[test]
fn the_lock_of_a_killed_window_is_cleared_but_not_that_of_a_running_one() {
    let folder = tempfile::tempdir().unwrap();
    let unsaved = home(folder.path()).state.join("unsaved");
    fs::create_dir_all(&unsaved).unwrap();
    File::create(unsaved.join("killed.lock")).unwrap();
    let running = File::create(unsaved.join("running.lock")).unwrap();
    running.lock().unwrap();
    let _coach = Coach::at(folder.into());
    assert!(!unsaved.join("killed.lock").exists());
    assert!(unsaved.join("running.lock").exists());
}
