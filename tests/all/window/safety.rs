//! Saving, opening, and never losing work.

use std::fs;
use std::sync::Arc;

use eframe::egui::{Key, Theme, ViewportCommand};
use forkboard::internals::modes::Mode;
use tempfile::TempDir;

use super::coach::{CTRL, Coach, home, on_disk, wait_until};

/// How many unsaved lessons are kept for recovery on the coach's computer.
fn recovery_files(coach: &Coach) -> usize {
    let folder = home(coach.folder.path()).state.join("unsaved");
    let Ok(entries) = fs::read_dir(folder) else {
        return 0;
    };
    let mut count = 0;
    for entry in entries {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|kind| kind == "ron") {
            count += 1;
        }
    }
    count
}

/// A new window that accepts the unsaved work it is offered.
fn recovered(folder: Arc<TempDir>) -> Coach {
    let mut coach = Coach::at(folder);
    coach.keys(&[Key::Enter]);
    assert!(coach.app().title_bar().starts_with('•'));
    coach
}

#[test]
fn a_saved_lesson_is_reopened_where_it_was_left() {
    let mut coach = Coach::new();
    coach.choose_mode(Mode::Forks);
    coach.click(&["Example"]);
    assert!(coach.app().title_bar().starts_with('•'));
    let path = coach.save_as("Week 1").with_extension("ron");
    assert_eq!(on_disk(&path), coach.lesson());
    assert_eq!(coach.app().title_bar(), "Week 1 – Forkboard");
    let folder = coach.folder.clone();
    let page = coach.page().clone();
    drop(coach);
    let mut coach = Coach::at(folder);
    assert_eq!(coach.page(), &page);
    assert_eq!(coach.app().dialog(), None);
    coach.key(CTRL, Key::N);
    coach.click(&["File", "Open recent", "Week 1.ron"]);
    assert_eq!(coach.lesson(), on_disk(&path));
}

#[test]
fn closing_asks_first() {
    let mut coach = Coach::new();
    coach.drag("d5", "d4");
    assert!(coach.ask_to_close().contains(&ViewportCommand::CancelClose));
    coach.settle();
    coach.click(&["Cancel"]);
    coach.key(CTRL, Key::Q);
    coach.click(&["Save"]);
    let path = coach.name_file("last.ron");
    assert_eq!(on_disk(&path), coach.lesson());
}

#[test]
fn a_bad_file_leaves_the_open_work_alone() {
    let mut coach = Coach::new();
    coach.drag("d5", "d4");
    let before = coach.lesson();
    let path = coach.folder.path().join("bad.ron");
    fs::write(&path, "(\nversion: 1,\npages: [(white: [\"Kz9\"])])").unwrap();
    coach.drop_file(&path);
    coach.expect("Line 3");
    coach.click(&["OK"]);
    assert_eq!(coach.lesson(), before);
}

#[test]
fn an_imported_file_is_never_saved_over() {
    let mut coach = Coach::new();
    coach.drop_file("tests/files/study.pgn");
    assert_eq!(coach.lesson().pages.len(), 3);
    coach.key(CTRL, Key::S);
    coach.expect_dialog("Save the lesson");
}

#[test]
fn a_file_changed_by_someone_else_is_replaced_only_on_request() {
    let mut coach = Coach::new();
    let path = coach.save_as("shared.ron");
    let theirs = fs::read_to_string(&path).unwrap().replace("Qd5", "Qd6");
    fs::write(&path, &theirs).unwrap();
    coach.drag("d5", "d4");
    coach.key(CTRL, Key::S);
    coach.click(&["Cancel"]);
    assert_eq!(fs::read_to_string(&path).unwrap(), theirs);
    coach.key(CTRL, Key::S);
    coach.click(&["Replace theirs"]);
    assert_eq!(on_disk(&path), coach.lesson());
    coach.save_as("shared");
    coach.expect_dialog("Replace the file?");
}

#[test]
fn a_vanished_stick_gets_a_choice_and_loses_nothing() {
    let mut coach = Coach::new();
    let stick = coach.folder.path().join("stick");
    fs::create_dir(&stick).unwrap();
    let path = coach.save_as(stick.join("a.ron").to_str().unwrap());
    fs::remove_dir_all(&stick).unwrap();
    coach.drag("d5", "d4");
    coach.key(CTRL, Key::N);
    coach.click(&["Save"]);
    coach.expect_all(&["USB stick", "Save elsewhere…"]);
    let edited = coach.lesson();
    fs::create_dir(&stick).unwrap();
    coach.click(&["Try again"]);
    assert_eq!(on_disk(&path), edited);
    assert_eq!(coach.pieces(), "");
}

#[test]
fn each_window_that_was_stopped_has_its_work_offered_back() {
    let mut first = Coach::new();
    first.drag("d5", "d4");
    wait_until(|| recovery_files(&first) == 1);
    let mut second = Coach::at(first.folder.clone());
    assert_eq!(
        second.app().dialog(),
        None,
        "a running window keeps its own"
    );
    second.drag("d5", "h1");
    wait_until(|| recovery_files(&first) == 2);
    let folder = first.folder.clone();
    drop(first);
    drop(second);

    let mut newer = recovered(folder.clone());
    let mut older = recovered(folder);
    assert_eq!(newer.pieces(), "ra8 ke8 qh1");
    assert_eq!(older.pieces(), "ra8 qd4 ke8");
    newer.save_as("kept.ron");
    older.key(CTRL, Key::Q);
    older.click(&["Don’t save"]);
    wait_until(|| recovery_files(&newer) == 0);
}

#[test]
fn damaged_settings_and_recovery_files_do_not_stop_it() {
    for junk in [
        &b"\0\xff(("[..],
        b"(scale: NaN, per_sheet: 0, page: 99, window: Some((-1.0, inf)), last: BuiltIn(\"?\"))",
    ] {
        let folder = tempfile::tempdir().unwrap();
        let state = home(folder.path()).state;
        fs::create_dir_all(state.join("unsaved")).unwrap();
        fs::write(state.join("settings.ron"), junk).unwrap();
        fs::write(state.join("unsaved/1.ron"), junk).unwrap();
        let mut coach = Coach::at(folder.into());
        coach.click(&["Bring it back"]);
        coach.expect("damaged");
        coach.click(&["OK", "Print"]);
        coach.expect("Sheet 1 of 2");
        assert_eq!(fs::read(state.join("unsaved/1.damaged")).unwrap(), junk);
    }
}

/// `tests/files/state-1` is as the first release wrote it, but for the lesson's path.
#[test]
fn the_settings_and_unsaved_work_of_the_first_release_open() {
    let folder = tempfile::tempdir().unwrap();
    let state = home(folder.path()).state;
    fs::create_dir_all(state.join("unsaved")).unwrap();
    let lesson = folder.path().join("lesson.ron");
    fs::copy("tests/files/state-1/lesson.ron", &lesson).unwrap();
    for (from, to) in [
        ("settings.ron", "settings.ron"),
        ("unsaved.ron", "unsaved/1.ron"),
    ] {
        let text = fs::read_to_string(format!("tests/files/state-1/{from}")).unwrap();
        fs::write(
            state.join(to),
            text.replace("LESSON_PATH", &format!("{lesson:?}")),
        )
        .unwrap();
    }
    let mut coach = Coach::at(folder.into());
    assert_eq!(coach.lesson(), on_disk(&lesson));
    assert_eq!(coach.window.ctx.theme(), Theme::Dark);
    coach.click(&["Bring it back"]);
    assert_eq!(coach.lesson().pages.len(), 3);
    assert_eq!(coach.app().history().current(), 2);
    // The file is still the one that the work began from, so nothing is asked.
    coach.key(CTRL, Key::S);
    assert_eq!(on_disk(&lesson).pages.len(), 3);
}
