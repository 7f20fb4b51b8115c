//! Playing moves in Write, showing them, and trying them in games.

use std::fs;

use eframe::egui::{Event, Key, Modifiers, PointerButton};
use forkboard::internals::lesson::{START, Task};
use forkboard::internals::modes::Mode;

use super::coach::{CTRL, Coach};
use super::events::wheel;

fn play(coach: &mut Coach, moves: &str) {
    for name in moves.split(' ') {
        coach.drag(&name[..2], &name[2..]);
    }
}

fn playing(position: &str) -> Coach {
    let mut coach = Coach::blank();
    coach.paste(position);
    coach.click(&["Play moves"]);
    coach
}

fn from_the_start(moves: &str) -> Coach {
    let mut coach = playing("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1");
    play(&mut coach, moves);
    coach
}

fn has(coach: &Coach, piece: &str) -> bool {
    coach.pieces().split(' ').any(|name| name == piece)
}

fn move_count(coach: &Coach) -> usize {
    coach.app().history().page().moves.move_count()
}

#[test]
fn moves_are_played_walked_promoted_deleted_and_undone() {
    let mut coach = from_the_start("e2e4 e7e5 g1f3");
    coach.keys(&[Key::ArrowLeft, Key::ArrowLeft]);
    play(&mut coach, "c7c5");
    coach.expect_all(&["1. e4", "1... c5", "2. Nf3"]);
    coach.keys(&[Key::ArrowUp]);
    assert!(has(&coach, "pe5"));
    coach.click(&["1... c5", "More for this move", "Promote this line"]);
    coach.expect("1... e5");
    coach.keys(&[Key::Delete]);
    coach.expect("Deleted 1 move");
    assert!(has(&coach, "pc7"));
    coach.key(CTRL, Key::Z);
    coach.key(CTRL, Key::Z);
    coach.expect("1... c5");

    coach.keys(&[Key::Home]);
    coach.send(Event::PointerMoved(coach.find("d4")));
    coach.send(wheel(-1.0, Modifiers::NONE));
    assert!(has(&coach, "Pe4") && has(&coach, "pe7"));
    coach.keys(&[Key::End]);
    assert!(has(&coach, "Nf3"));
}

#[test]
fn castling_en_passant_and_promotion_follow_the_rules() {
    let mut coach = playing("4k3/1P1p4/8/4P3/8/8/8/4K2R w K - 0 1");
    coach.click(&["e1", "h1"]);
    play(&mut coach, "d7d5 e5d6 e8e7");
    coach.expect("would be in check");
    play(&mut coach, "e8d7 b7b8");
    coach.click(&["Knight"]);
    assert_eq!(coach.pieces(), "Nb8 Pd6 kd7 Rf1 Kg1");
    coach.expect("3. b8=N+");
}

#[test]
fn the_mode_is_live_at_every_step_and_under_the_hand() {
    let mut coach = from_the_start("e2e4 e7e5");
    coach.keys(&[Key::Num4]);
    coach.expect("Nothing is at risk");
    coach.hold("g1", "f3");
    coach.settle();
    coach.expect("pawn on e5 is hanging");
    coach.release(coach.find("f3"));
    coach.keys(&[Key::ArrowLeft]);
    coach.expect("Nothing is at risk");
}

#[test]
fn a_move_has_its_own_note_arrows_and_sign() {
    let mut coach = from_the_start("e2e4 e7e5");
    coach.gesture("g1", "f3", PointerButton::Secondary, Modifiers::NONE);
    coach.click(&["Good move", "Note on this move"]);
    coach.type_text("The centre.");
    coach.click(&["1. e4", "Note on this move"]);
    coach.type_text("First.");
    assert!(coach.page().marks.is_empty());
    coach.key(CTRL, Key::Z);
    coach.click(&["e5!"]);
    assert_eq!(coach.page().marks.len(), 1);
    assert_eq!(coach.page().note, "The centre.");
    assert!(!coach.sees("First."));
}

#[test]
fn editing_the_start_says_which_moves_went() {
    let mut coach = from_the_start("e2e4 e7e5 g1f3 b8c6");
    coach.click(&["Set up"]);
    coach.drag("g1", "h3");
    coach.expect("2. Nf3 can no longer be played, so 2 moves went");
    coach.key(CTRL, Key::Z);
    assert_eq!(move_count(&coach), 4);
}

#[test]
fn typed_moves_are_played() {
    let mut coach = Coach::new();
    coach.click(&["Type in", "Targets or matrix"]);
    coach.type_text("1. e4 e5");
    assert!(has(&coach, "Pe4") && has(&coach, "pe5"));
    assert_eq!(move_count(&coach), 2);
}

#[test]
fn a_long_note_can_be_read_without_an_editor() {
    let mut coach = Coach::blank();
    let note = "A long note. ".repeat(20) + "The end.";
    coach.paste(&format!(
        "(version: 1, pages: [(note: \"{note}\", white: [\"Ke1\"])])"
    ));
    coach.expect(&note);
}

#[test]
fn an_exercise_is_played_reworded_and_practised_with_a_wrong_try() {
    let mut coach = playing("r3k3/8/8/3N4/8/8/7P/4K3 w");
    play(&mut coach, "d5c7 e8d7 c7a8");
    coach.click(&["Exercise", "To the start"]);
    play(&mut coach, "d5f6");
    coach.expect("counts as a wrong try");
    coach.click(&["Right answer", "Wrong try", "Note on this move"]);
    coach.type_text("Only a check.");
    coach.click(&["Reword the task…"]);
    coach.type_text("Win the rook.");
    coach.click(&["Use these words", "Practise"]);
    coach.expect("Win the rook.");
    play(&mut coach, "d5f6");
    coach.expect("Only a check.");
    play(&mut coach, "d5c7 c7a8");
    coach.expect("Well done");
}

#[test]
fn unticking_exercise_keeps_its_moves() {
    let mut coach = from_the_start("e2e4");
    coach.click(&["Exercise"]);
    assert_eq!(coach.lesson().pages[0].task, Some(Task::Play));
    coach.click(&["Exercise"]);
    assert_eq!(coach.lesson().pages[0].task, None);
    assert_eq!(move_count(&coach), 1);
}

#[test]
fn a_show_plays_a_move_a_click_and_the_coach_picks_at_a_branch() {
    let mut coach = Coach::blank();
    coach.paste("1. e4 { Centre. } e5 (1... c5) 2. Nf3 *");
    coach.keys(&[Key::F5, Key::ArrowRight]);
    coach.expect("Centre.");
    assert!(!coach.sees("c5\u{a0}") && !coach.sees("1... c5"));
    coach.click(&["Next move", "1... c5"]);
    assert!(has(&coach, "pc5"));
    coach.click(&["Another line", "Next move", "Next move"]);
    assert!(has(&coach, "Nf3"));
    coach.expect("Finish");
}

#[test]
fn a_what_if_follows_the_rules_is_taken_back_and_kept() {
    let mut coach = from_the_start("e2e4 e7e5");
    coach.keys(&[Key::F5]);
    play(&mut coach, "d2d5");
    coach.expect("cannot go there");
    play(&mut coach, "d2d4 d7d5 c2c4");
    coach.key(CTRL, Key::Z);
    coach.expect("What if: 1. d4 d5");
    assert_eq!(move_count(&coach), 2);
    coach.click(&["Keep as a side line"]);
    assert_eq!(move_count(&coach), 4);
    coach.click(&["Place pieces freely"]);
    play(&mut coach, "a1a5");
    assert!(has(&coach, "Ra5") && !coach.sees("Keep as a side line"));
}

#[test]
fn one_key_lists_the_pages_of_a_study() {
    let mut coach = Coach::new();
    coach.drop_file("tests/files/study.pgn");
    coach.keys(&[Key::F5, Key::L]);
    coach.click(&["2. King and rook"]);
    assert_eq!(coach.app().history().current(), 1);
    coach.keys(&[Key::L, Key::ArrowDown, Key::Enter]);
    assert_eq!(coach.app().history().current(), 2);
}

#[test]
fn a_game_is_found_tried_shown_and_added_to_the_lesson() {
    let mut coach = Coach::blank();
    coach.paste(
        "[White \"Anna\"]\n[Black \"Ben\"]\n1. e4 e5 1-0\n\n[White \"Cleo\"]\n1. d4 d5 2. c4 0-1",
    );
    coach.click(&["Search for a player"]);
    coach.type_text("cl");
    coach.expect("1 of 2 games");
    assert!(!coach.sees("1. Anna"));
    coach.click(&["2. Cleo 0–1", "1. d4"]);
    play(&mut coach, "g8f6");
    coach.keys(&[Key::F5]);
    assert!(has(&coach, "Pd4") && has(&coach, "nf6"));
    coach.keys(&[Key::Escape]);
    coach.key(CTRL, Key::Q);
    coach.expect_dialog("Your moves in this game are not saved");
    coach.click(&["Stay", "Add game to the lesson", "Write"]);
    coach.expect_all(&["1... Nf6", "2. c4"]);
    assert_eq!(coach.lesson().pages[0].tag("White"), "Cleo");
    assert_eq!(coach.page().problem.mode, Mode::None);
}

#[test]
fn a_collection_is_asked_about_once() {
    let puzzle = "[FEN \"r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1\"]\n1. Nc7+ Kd7 2. Nxa8 *\n\n";
    for (choice, task) in [("Exercises", Some(Task::Play)), ("Pages", None)] {
        let mut coach = Coach::new();
        let path = coach.folder.path().join("puzzles.pgn");
        fs::write(&path, puzzle.repeat(3)).unwrap();
        coach.drop_file(path);
        coach.expect_dialog("Exercises or pages?");
        coach.click(&[choice]);
        assert_eq!(coach.app().dialog(), None);
        let pages = coach.lesson().pages;
        assert_eq!(pages.len(), 3);
        assert!(
            pages
                .iter()
                .all(|page| page.task == task && page.moves.line_after(START).count() == 3)
        );
    }
}
