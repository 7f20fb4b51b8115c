//! A page with moves in front of a class.

use std::sync::Arc;

use forkboard::internals::lesson::{NextStep, Page, Presentation, START};
use forkboard::internals::modes::{FULL_BUDGET, Mode};

use super::{FORK, notation, page_of};
use crate::boards::{mv, square};

/// What each step does, to the end of the page.
fn steps(page: Page) -> String {
    let mut show = Presentation::new(Arc::new(page), START);
    let mut steps = Vec::new();
    loop {
        let answer = show.on_board().answer(FULL_BUDGET);
        let rows = answer.rows(false);
        steps.push(match show.next_step(&rows) {
            NextStep::Play(node) => show.page().move_name(node),
            NextStep::Return(_) => "return".into(),
            NextStep::End => return steps.join(", "),
            other => format!("{other:?}").to_lowercase(),
        });
        assert!(show.go_on(&rows));
    }
}

#[test]
fn going_on_walks_every_line_and_comes_back_to_each_branch() {
    let page = page_of("1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. Nf3");
    assert_eq!(
        steps(page),
        "1. e4, offer, 1... e5, 2. Nf3, return, 1... c5, offer, 2. Nf3, return, 2. c3"
    );
}

#[test]
fn a_step_reveals_a_finding_where_there_is_one_and_else_plays_a_move() {
    let mut page = page_of("1. e4 e5 2. Nf3 Nc6");
    page.set_mode(Mode::Hanging);
    assert_eq!(steps(page), "1. e4, 1... e5, 2. Nf3, reveal, 2... Nc6");
}

#[test]
fn an_exercises_mode_does_not_give_its_moves_away() {
    let mut page = page_of(&format!("{FORK}1. Nc7+"));
    page.set_mode(Mode::Forks);
    page.make_exercise();
    assert_eq!(steps(page.clone()), "1. Nc7+");
    let mut with_a_try = page.clone();
    with_a_try.play(START, mv("h2h4")).unwrap();
    assert_eq!(steps(with_a_try), "1. Nc7+, return, 1. h4");
    let mut show = Presentation::new(Arc::new(page), START);
    assert!(show.stored_task().is_some());
    show.go_on(&[]);
    assert!(
        show.tactic()
            .unwrap()
            .reason
            .text()
            .contains("the rook on a8")
    );
}

#[test]
fn a_what_if_follows_the_rules_and_can_be_taken_back_or_kept() {
    let page = page_of("[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n1. Rh8+");
    let mut show = Presentation::new(Arc::new(page), START);
    assert!(show.try_move(mv("e1e3")).is_err());
    for name in ["e1g1", "e8e7", "f1f2"] {
        show.try_move(mv(name)).unwrap();
    }
    assert!(show.take_back());
    assert!(show.on_board().position().at(square("f1")).is_some());
    assert_eq!(show.what_if_notation().unwrap(), "1. O-O Ke7");
    assert_eq!(
        notation(&show.keep_what_if().unwrap()),
        "1. Rh8+ (1. O-O Ke7)"
    );
    assert!(!show.has_what_if());
}

#[test]
fn a_kept_try_is_no_right_answer_and_free_placing_cannot_be_kept() {
    let mut page = page_of(&format!("{FORK}1. Nc7+"));
    page.make_exercise();
    let mut show = Presentation::new(Arc::new(page), START);
    show.try_move(mv("h2h4")).unwrap();
    assert_eq!(notation(&show.keep_what_if().unwrap()), "1. Nc7+ (1. h4✗)");
    let rook = show.on_board().position().at(square("a8")).unwrap();
    show.place(rook, Some(square("a8")), Some(square("b1")));
    assert!(show.has_what_if() && !show.can_keep_what_if());
}
