//! A pupil's tries: which are accepted, what follows, and the hints.

use std::collections::BTreeSet;
use std::sync::Arc;

use forkboard::internals::chess::{Board, Move};
use forkboard::internals::format::built_in::course_lessons;
use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;
use forkboard::internals::practice::{PageResult, Practice, Verdict};

use super::{KNIGHT_FORK, attempt_at, said, warning};
use crate::boards::{exercise, mv, solved_by, square};

fn accepted_moves(page: &Page) -> BTreeSet<Move> {
    let mut accepted = BTreeSet::new();
    for tried in Board::new(page.position()).moves() {
        let mut attempt = attempt_at(page);
        attempt.play(tried);
        if attempt.is_solved {
            accepted.insert(tried);
        }
    }
    accepted
}

#[test]
fn every_right_move_is_accepted_and_no_other() {
    let knight_checks = BTreeSet::from([mv("d5c7"), mv("d5f6")]);
    for (mode, right) in [
        (Mode::Forks, knight_checks.clone()),
        (Mode::Pins, BTreeSet::new()),
        (Mode::Checks, knight_checks),
    ] {
        let page = exercise("r3k3/7p/8/3N4/8/8/8/4K3 w", mode, Task::Find);
        assert_eq!(accepted_moves(&page), right, "{mode:?}");
    }
}

#[test]
fn a_winning_en_passant_capture_is_accepted() {
    let page = exercise("4k3/8/8/2PpP3/8/8/8/4K3 w - d6", Mode::Hanging, Task::Find);
    let mut attempt = attempt_at(&page);
    attempt.play(mv("e5d6"));
    assert!(attempt.is_solved);
    assert_eq!(
        said(&attempt),
        "The pawn on e5 takes en passant on d6, and wins a pawn."
    );
    assert_eq!(attempt.now.position.at(square("d5")), None);
}

#[test]
fn any_shortest_route_is_accepted() {
    let mut page = exercise("8/8/8/8/8/8/8/N7", Mode::Route, Task::Find);
    page.problem.stars = vec![square("d4")];
    for way in [["a1b3", "b3d4"], ["a1c2", "c2d4"]] {
        let mut attempt = attempt_at(&page);
        for name in way {
            attempt.play(mv(name));
        }
        assert!(attempt.is_solved, "{way:?}");
    }
}

#[test]
fn a_stored_line_plays_its_replies_and_a_broken_one_is_named() {
    let line = ["e2e8 c8e8 e1e8"];
    let page = solved_by("2r3k1/5ppp/8/8/8/8/4R1PP/4R1K1 w", Mode::None, &line);
    let mut attempt = attempt_at(&page);
    attempt.play(mv("e2e8"));
    assert!(!attempt.is_solved);
    assert_eq!(attempt.last_move, Some(mv("c8e8")));
    attempt.play(mv("e1e8"));
    assert!(attempt.is_solved);
    assert!(said(&attempt).contains("checkmate"));

    // A file of version 1 may hold a line that an edit broke. Another edit can mend it.
    let mut broken = solved_by("6k1/5ppp/8/8/8/8/4R1PP/4R1K1 w", Mode::None, &line);
    assert!(warning(&broken).unwrap().contains("c8e8"));
    broken.set_position(page.position().clone());
    assert_eq!(broken, page);
}

#[test]
fn a_stored_solution_is_called_a_fork_only_if_it_is_one() {
    for (name, prompt) in [
        ("d5c7", "White to move. Win material with a fork."),
        ("d5b6", "White to move. Find the best move."),
    ] {
        let page = solved_by(KNIGHT_FORK, Mode::Forks, &[name]);
        assert_eq!(page.prompt().unwrap().text(), prompt);
    }
}

#[test]
fn hints_come_in_steps_and_a_helped_exercise_counts_as_missed() {
    let page = Arc::new(exercise(KNIGHT_FORK, Mode::Forks, Task::Find));
    let mut practice = Practice::new(vec![page.clone(), page]).unwrap();
    for hint in [
        "Look for two pieces that you could attack from one square.",
        "Move the knight on d5.",
        "The knight goes to c7. Play it!",
    ] {
        practice.attempt_mut().hint();
        assert_eq!(said(practice.attempt()), hint);
    }
    for _ in 0..2 {
        practice.attempt_mut().play(mv("d5c7"));
        practice.next_page();
    }
    assert_eq!(practice.pages_with(PageResult::Missed).len(), 1);
    assert_eq!(practice.pages_with(PageResult::FirstTry).len(), 1);
}

#[test]
fn a_quiet_move_is_not_praised_for_a_pawn_that_any_check_would_win_too() {
    let page = &course_lessons()[12].pages[3];
    let mut attempt = attempt_at(page);
    attempt.play(mv("h1h5"));
    assert_eq!(attempt.feedback.unwrap().verdict, Verdict::Wrong);
}
