//! One thing happens in the middle of another, and the window stays sensible.

use eframe::egui::{Event, Key, Modifiers};
use forkboard::internals::lesson::Task;
use forkboard::internals::modes::Mode;

use super::coach::{CTRL, Coach};

#[test]
fn a_new_position_ends_the_drag() {
    for (key, piece_count) in [(Key::Backspace, 0), (Key::Home, 32)] {
        for held in ["d5", "White rook"] {
            let mut coach = Coach::new();
            coach.hold(held, "e4");
            assert!(coach.app().is_carrying());
            coach.key(CTRL, key);
            coach.release(coach.find("e4"));
            assert_eq!(coach.page().position().pieces().len(), piece_count);
        }
    }
}

#[test]
fn a_pasted_position_ends_the_drag() {
    let mut coach = Coach::new();
    coach.hold("d5", "e4");
    coach.paste("8/8/8/8/8/8/8/K7 w");
    coach.release(coach.find("e4"));
    assert_eq!(coach.pieces(), "Ka1");
}

#[test]
fn the_welcome_words_go_with_the_welcome_position() {
    let ways: [fn(&mut Coach); 4] = [
        |coach| coach.click(&["Clear the board"]),
        |coach| coach.click(&["Starting position"]),
        |coach| coach.paste("8/8/8/8/8/8/8/K7 w"),
        |coach| coach.click(&["Erase", "a8", "e8", "d5"]),
    ];
    for replace_position in ways {
        let mut coach = Coach::new();
        assert_ne!(coach.page().title, "");
        replace_position(&mut coach);
        assert_eq!(coach.page().title, "");
        assert_eq!(coach.page().note, "");
    }
}

#[test]
fn the_coachs_own_words_stay_when_the_board_is_cleared() {
    let mut coach = Coach::new();
    coach.click(&["Title and note", "Page title"]);
    coach.type_text(" Mine");
    let title = coach.page().title.clone();
    coach.click(&["Clear the board"]);
    assert_eq!(coach.page().title, title);
}

/// A key of another layout, with what an English keyboard has in its place.
fn press_foreign(coach: &mut Coach, typed: Key, physical: Key) {
    for pressed in [true, false] {
        coach.send(Event::Key {
            key: typed,
            physical_key: Some(physical),
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        });
    }
    coach.settle();
}

#[test]
fn a_sign_in_place_of_a_letter_or_a_digit_counts_as_that_key() {
    let mut coach = Coach::blank();
    // AZERTY
    press_foreign(&mut coach, Key::Quote, Key::Num4);
    assert_eq!(coach.page().problem.mode, Mode::Hanging);
    press_foreign(&mut coach, Key::Minus, Key::Num6);
    assert_eq!(coach.page().problem.mode, Mode::Forks);
    // Greek
    coach.keys(&[Key::ArrowUp]);
    press_foreign(&mut coach, Key::Semicolon, Key::Q);
    assert!(coach.pieces().starts_with('q'), "{}", coach.pieces());
    // On AZERTY the letter A is where Q is, and stays A.
    coach.keys(&[Key::ArrowUp]);
    press_foreign(&mut coach, Key::A, Key::Q);
    assert_eq!(coach.page().position().pieces().len(), 1);
}

#[test]
fn switching_to_attack_all_changes_the_task_as_its_button_does() {
    let mut coach = Coach::blank();
    coach.paste("6k1/5ppp/8/8/8/8/8/R3K3 w");
    coach.choose_mode(Mode::Checks);
    coach.click(&["Exercise"]);
    assert_eq!(coach.page().task, Some(Task::Mate));
    coach.click(&["Board", "Open plane", "Switch to Attack all"]);
    assert_eq!(coach.page().problem.mode, Mode::AttackAll);
    assert_eq!(coach.page().task, Some(Task::Find));
}

/// Too much to solve inside a frame.
const SLOW_PAGE: &str = r#"(version: 1, pages: [(
    board: Size(files: 26, ranks: 26), white: ["Na1"], black: ["Pe6"], mode: Route,
    stars: ["a26", "b13", "c6", "m1", "n18", "e24", "z2", "s7", "g15", "z26", "t13", "h8"],
)])"#;

#[test]
fn a_failed_search_says_so_and_the_next_answer_works() {
    let mut coach = Coach::new();
    coach.drag("d5", "d4");
    coach.paste(SLOW_PAGE);
    coach.keys(&[Key::PageUp]);
    coach.app().fail_next_job();
    coach.keys(&[Key::PageDown]);
    coach.expect("A fault in Forkboard stopped this answer");
    coach.keys(&[Key::PageUp, Key::PageDown]);
    assert!(!coach.sees("A fault in Forkboard"));
    coach.expect(" moves");
}

#[test]
fn a_failed_preview_says_so_and_the_next_one_works() {
    let mut coach = Coach::new();
    coach.app().fail_next_job();
    coach.click(&["Print"]);
    coach.expect("A fault in Forkboard stopped the preview");
    coach.click(&["Letter"]);
    coach.expect("Sheet 1 of 2");
}
