//! Exercises whose solution is the page's own moves.

use std::sync::Arc;

use forkboard::internals::lesson::{Page, START};
use forkboard::internals::practice::{Attempt, Verdict};
use forkboard::internals::words::sentences;

use super::{FORK, LEGAL, node, page_of};
use crate::boards::{mv, square};

fn exercise_of(text: &str) -> Page {
    let mut page = page_of(text);
    page.make_exercise();
    page
}

fn tried(attempt: &mut Attempt, name: &str) -> (Verdict, String) {
    attempt.play(mv(name));
    let feedback = attempt.feedback.as_ref().unwrap();
    (feedback.verdict, sentences(&feedback.sentences))
}

#[test]
fn each_right_answer_is_accepted_and_a_wrong_try_gets_the_coachs_words() {
    let moves = "1. Nc7+ {Both!} (1. Nb6!) (1. Nf6+? {Only a check.}) (1. Nb4? Ra1+ {Ouch.})";
    let page = Arc::new(exercise_of(&format!("{FORK}{moves}")));
    let mut attempt = Attempt::new(page.clone());
    assert_eq!(
        tried(&mut attempt, "d5f6"),
        (Verdict::Wrong, "Only a check.".into())
    );
    assert_eq!(
        tried(&mut attempt, "d5b4"),
        (Verdict::Wrong, "Ouch.".into())
    );
    assert_eq!(
        tried(&mut attempt, "d5c7"),
        (Verdict::Solved, "The knight goes to c7. Both!".into())
    );
    assert_eq!(tried(&mut Attempt::new(page), "d5b6").0, Verdict::Solved);
}

#[test]
fn each_reply_that_needs_an_answer_is_played_in_turn() {
    let page = exercise_of(&format!(
        "{FORK}1. Nc7+ Kd7 (1... Kd8) (1... Kf7 2. Nxa8) 2. Nxa8"
    ));
    let mut attempt = Attempt::new(Arc::new(page));
    assert_eq!(tried(&mut attempt, "d5c7").0, Verdict::Right);
    assert_eq!(attempt.last_move, Some(mv("e8d7")));
    assert_eq!(attempt.lead_up[0].last_move, Some(mv("d5c7")));
    assert!(
        tried(&mut attempt, "c7a8")
            .1
            .contains("against another defence")
    );
    assert!(attempt.has_more());
    attempt.go_on();
    assert_eq!(attempt.last_move, Some(mv("e8f7")));
    assert!(!attempt.is_solved);
    assert_eq!(tried(&mut attempt, "c7a8").0, Verdict::Solved);
    assert!(!attempt.has_more());
}

#[test]
fn an_exercise_opens_with_the_last_move_from_the_pupils_side() {
    let mut page = page_of("1. f3 e5 2. g4 Qh4#");
    page.ask_for_move(node(&page, "2... Qh4#"));
    assert_eq!(
        page.prompt().unwrap().text(),
        "Black to move. Give checkmate in 1 move."
    );
    let mut attempt = Attempt::new(Arc::new(page));
    assert!(attempt.page.view.flipped);
    assert_eq!(attempt.last_move, Some(mv("g2g4")));
    assert!(attempt.lead_up[0].position.at(square("g2")).is_some());
    assert_eq!(tried(&mut attempt, "d8h4").0, Verdict::Solved);
}

#[test]
fn the_task_promises_mate_only_if_every_line_gives_it() {
    let mut page = page_of(LEGAL);
    page.start_exercise_at(node(&page, "4... g6"));
    assert_eq!(
        page.prompt().unwrap().text(),
        "White to move. Find the best move."
    );
    page.delete_move(node(&page, "5... dxe5"));
    assert_eq!(
        page.prompt().unwrap().text(),
        "White to move. Give checkmate in 3 moves."
    );
    page.task_line = Some("Is it pinned?".into());
    assert_eq!(page.prompt().unwrap().text(), "Is it pinned?");
    let printed = page.clone().into_posed().printed_question().text();
    assert_eq!(printed, "White to move. Is it pinned?");
    page.task_line = Some(String::new());
    assert_eq!(page.prompt(), None);
    assert_eq!(
        page.into_posed().printed_question().text(),
        "White to move."
    );
}

#[test]
fn a_page_that_explains_is_played_through() {
    let mut attempt = Attempt::new(Arc::new(page_of("1. e4 e5")));
    assert_eq!(attempt.node, START);
    attempt.go_on();
    attempt.go_on();
    assert_eq!(attempt.last_move, Some(mv("e7e5")));
    assert!(!attempt.has_more());
}
