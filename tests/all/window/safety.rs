//! Saving, opening, and never losing work.

use std::fs;
use std::path::PathBuf;

use eframe::egui::{Key, ViewportCommand, ViewportEvent, ViewportId};
use forkboard::internals::format::lesson_file;

use super::coach::{CTRL, Coach, home, wait_until};

fn on_disk(path: &PathBuf) -> forkboard::internals::lesson::Lesson {
    lesson_file::read(&fs::read_to_string(path).unwrap()).unwrap()
}

fn kept(coach: &Coach) -> Vec<PathBuf> {
    let entries = fs::read_dir(home(coach.folder.path()).state.join("unsaved"))
        .into_iter()
        .flatten();
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "ron"))
        .collect()
}

#[test]
fn a_saved_lesson_is_reopened_where_it_was_left() {
    let mut coach = Coach::new();
    coach.click(&["Forks", "Example"]);
    assert!(coach.app().title_bar().starts_with('•'));
    let path = coach.save_as("Week 1").with_extension("ron");
    assert_eq!(
        (on_disk(&path), coach.app().title_bar()),
        (coach.lesson(), "Week 1 – Forkboard")
    );
    let (folder, page) = (coach.folder.clone(), coach.page().clone());
    drop(coach);
    let mut coach = Coach::at(folder);
    assert_eq!((coach.page(), coach.app().dialog()), (&page, None));
    coach.key(CTRL, Key::N);
    coach.click(&["File", "Open recent", "Week 1.ron"]);
    assert_eq!(coach.lesson(), on_disk(&path));
}

#[test]
fn closing_asks_first() {
    let mut coach = Coach::new();
    coach.drag("d5", "d4");
    coach
        .window
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    coach.window.step();
    assert!(
        coach.window.output().viewport_output[&ViewportId::ROOT]
            .commands
            .contains(&ViewportCommand::CancelClose)
    );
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
    let (before, path) = (coach.lesson(), coach.folder.path().join("bad.ron"));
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
    assert_eq!(coach.lesson().pages.len(), 8);
    coach.key(CTRL, Key::S);
    assert_eq!(coach.app().dialog(), Some("Save the lesson"));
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
    assert_eq!(coach.app().dialog(), Some("Replace the file?"));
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
    ["USB stick", "Save elsewhere…"]
        .into_iter()
        .for_each(|words| coach.expect(words));
    let edited = coach.lesson();
    fs::create_dir(&stick).unwrap();
    coach.click(&["Try again"]);
    assert_eq!((on_disk(&path), coach.pieces()), (edited, String::new()));
}

#[test]
fn each_window_that_was_stopped_has_its_work_offered_back() {
    let mut first = Coach::new();
    first.drag("d5", "d4");
    wait_until(|| kept(&first).len() == 1);
    let mut second = Coach::at(first.folder.clone());
    assert_eq!(
        second.app().dialog(),
        None,
        "a running window keeps its own"
    );
    second.drag("d5", "h1");
    wait_until(|| kept(&first).len() == 2);
    let folder = first.folder.clone();
    drop((first, second));
    let mut windows = [(); 2].map(|()| {
        let mut coach = Coach::at(folder.clone());
        coach.keys(&[Key::Enter]);
        assert!(coach.app().title_bar().starts_with('•'));
        coach
    });
    assert_eq!(
        [windows[0].pieces(), windows[1].pieces()],
        ["ra8 ke8 qh1", "ra8 qd4 ke8"]
    );
    windows[0].save_as("kept.ron");
    windows[1].key(CTRL, Key::Q);
    windows[1].click(&["Don’t save"]);
    wait_until(|| kept(&windows[0]).is_empty());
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
        ["settings.ron", "unsaved/1.ron"]
            .into_iter()
            .for_each(|name| fs::write(state.join(name), junk).unwrap());
        let mut coach = Coach::at(folder.into());
        coach.click(&["Bring it back"]);
        coach.expect("damaged");
        coach.click(&["OK", "Print"]);
        coach.expect("Sheet 1 of 2");
        assert_eq!(fs::read(state.join("unsaved/1.damaged")).unwrap(), junk);
    }
}
