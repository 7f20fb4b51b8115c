//! Playing a page out, in the window.

use eframe::egui::Key;

use super::coach::{CTRL, Coach};

fn at_a_whole_game() -> Coach {
    let mut coach = Coach::new();
    coach.key(CTRL, Key::Home);
    coach.click(&["Play"]);
    coach
}

#[test]
fn the_computer_answers_off_the_frame_and_take_back_undoes_both_moves() {
    let mut coach = at_a_whole_game();
    let start = coach.pieces();
    let jobs = coach.app().jobs();
    let gate = jobs.gate.lock().unwrap();
    coach.drag("e2", "e4");
    coach.expect("The computer is thinking");
    coach.drag("d2", "d4");
    assert!(coach.pieces().contains("Pd2"));
    drop(gate);
    coach.wait_for("White to move");
    assert_eq!(coach.page().position().rights().move_number, 2);

    coach.click(&["Write", "Play"]);
    coach.click(&["Take back"]);
    assert_eq!(coach.pieces(), start);
}

#[test]
fn the_helper_asks_and_a_finished_game_opens_in_review() {
    let mut coach = at_a_whole_game();
    coach.click(&["Play against a friend", "Are you sure?"]);
    for (from, to) in [("f2", "f3"), ("e7", "e5"), ("g2", "g4")] {
        coach.drag(from, to);
        coach.wait_for_jobs();
    }
    coach.expect("Black could then give checkmate.");
    coach.click(&["Yes, play on"]);
    coach.drag("d8", "h4");
    coach.expect("Checkmate! Black wins.");
    coach.click(&["Review the game"]);
    coach.wait_for("(1 in all)");
}

#[test]
fn a_coach_makes_a_page_a_game_and_practice_plays_it() {
    let mut coach = Coach::blank();
    coach.paste("8/7p/P7/8/8/8/8/8 w");
    coach.click(&["Game", "Practise"]);
    coach.drag("a6", "a7");
    coach.wait_for("White to move");
    coach.drag("a7", "a8");
    coach.click(&["Queen"]);
    coach.expect_all(&["You win", "White got a pawn safely"]);
    coach.click(&["Next"]);
    coach.expect("3 of 3 stars");
}
