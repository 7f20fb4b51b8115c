//! A try is judged by what comes of it, and so is a coach's own exercise.

use forkboard::internals::chess::Bounds;
use forkboard::internals::format::built_in::RETIRED;
use forkboard::internals::lesson::{Page, Task, doubt};
use forkboard::internals::modes::Mode;
use forkboard::internals::practice::{PageResult, Practice, Verdict};

use super::{attempt_at, right_answers_of, said};
use crate::boards::{exercise, mv, solved_by};

/// The verdict, what is said, and the moves that are played on the board.
fn tried(page: &Page, name: &str) -> (Verdict, String, String) {
    let mut attempt = attempt_at(page);
    attempt.play(mv(name));
    let feedback = attempt.feedback.as_ref().unwrap();
    let mut played = Vec::new();
    for moment in &feedback.line {
        played.extend(moment.last_move.map(|mv| mv.name(Bounds::CHESSBOARD)));
    }
    (feedback.verdict, said(&attempt), played.join(" "))
}

fn wrong(sentence: &str, played: &str) -> (Verdict, String, String) {
    (Verdict::Wrong, sentence.into(), played.into())
}

fn mate_in_one(title: &str) -> Page {
    let lesson = RETIRED[5].lesson();
    let page = lesson.pages.iter().find(|page| page.title == title);
    Page::clone(page.unwrap())
}

fn doubt_of(page: &Page) -> String {
    doubt(page).expect("a doubt").text()
}

#[test]
fn a_wrong_try_is_punished_for_the_strongest_reason() {
    let stalemate =
        "That is stalemate: Black has no move and is not in check, so the game is a draw.";
    assert_eq!(
        tried(&mate_in_one("Two bishops"), "h4g5"),
        wrong(stalemate, "h4g5")
    );
    assert_eq!(
        tried(&mate_in_one("The queen comes close"), "g2g8"),
        wrong("The king on h7 takes the queen.", "g2g8 h7g8")
    );
    assert_eq!(
        tried(&mate_in_one("The ladder"), "a7a8"),
        wrong(
            "That is check, but the king on e8 can go to e7.",
            "a7a8 e8e7"
        )
    );
    let back_rank = exercise("r5k1/5ppp/8/3N4/8/8/5PPP/1R4K1 w", Mode::Checks, Task::Find);
    assert_eq!(
        tried(&back_rank, "b1b7"),
        wrong(
            "Black answers: the rook goes to a1. That leads to checkmate.",
            "b1b7 a8a1 b7b1 a1b1"
        )
    );
}

#[test]
fn a_move_that_fits_but_loses_is_told_so_and_is_no_solution() {
    let page = exercise("6k1/5ppp/8/3N4/8/3B4/5PPP/6K1 w", Mode::Checks, Task::Find);
    assert_eq!(right_answers_of(&page), ["d5e7"]);
    assert_eq!(
        tried(&page, "d3h7"),
        wrong(
            "The bishop takes the pawn on h7 with check, \
             but Black answers Kxh7 and wins the bishop for a pawn.",
            "d3h7 g8h7"
        )
    );
}

#[test]
fn a_better_move_off_the_theme_is_praised_and_costs_nothing() {
    let fen = "1k6/2p5/1p6/2RBn1N1/r5p1/6P1/1n5Q/6K1 w";
    let page = exercise(fen, Mode::Hanging, Task::Find);
    let mut practice = Practice::new(vec![page.clone().into()]).unwrap();
    practice.attempt_mut().play(mv("h2h8"));
    assert_eq!(
        said(practice.attempt()),
        "Qh8+ mates in 2. That is no mistake. Now find the move that the task asks for."
    );
    practice.attempt_mut().play(mv(&right_answers_of(&page)[0]));
    practice.next_page();
    assert_eq!(practice.pages_with(PageResult::FirstTry).len(), 1);
}

#[test]
fn a_mate_in_two_is_played_out_against_the_defence() {
    let page = exercise("r6k/6pp/7N/8/2Q5/8/8/6K1 w", Mode::Mates, Task::Find);
    let mut attempt = attempt_at(&page);
    attempt.play(mv("c4g8"));
    assert!(!attempt.is_solved);
    assert_eq!(attempt.last_move, Some(mv("a8g8")));
    attempt.play(mv("h6f7"));
    assert!(attempt.is_solved);
    assert!(said(&attempt).contains("smothered mate"));
}

#[test]
fn the_pin_that_is_named_is_the_one_that_matters() {
    let fen = "r1bqkb1r/pppn1ppp/5n2/3p2B1/3P4/2N5/PP2PPPP/R2QKBNR w";
    let (_, sentence, _) = tried(&exercise(fen, Mode::Pins, Task::Find), "d1a4");
    assert!(sentence.contains("pins the knight on d7"), "{sentence}");
}

#[test]
fn an_exercise_that_fails_is_doubted() {
    let mated = exercise(
        "5r2/2p5/1k5b/1bp5/2p3Q1/1P5P/KP6/1R6 w",
        Mode::Pins,
        Task::Find,
    );
    assert_eq!(
        doubt_of(&mated),
        "This exercise fails: after Qg1, White is mated. 1. Qg1 Ra8#"
    );
    let taken = exercise("8/8/8/5B2/8/3P4/8/1q6 w", Mode::Discoveries, Task::Find);
    assert_eq!(
        doubt_of(&taken),
        "This exercise fails: after d4, White loses the bishop and a pawn. 1. d4 Qxf5 2. d5 Qxd5"
    );
    let idle = exercise("6k1/7p/1n3b2/8/8/8/6PP/3R2K1 w", Mode::Forks, Task::Find);
    assert!(doubt_of(&idle).starts_with("Rd6 counts as right, but it wins nothing."));
    let passes_mate = solved_by("6k1/5ppp/2r5/3N4/8/8/6PP/1R4K1 w", Mode::None, &["d5e7"]);
    assert_eq!(
        doubt_of(&passes_mate),
        "There is a better move than the solution: Rb8+ mates in 2."
    );
}

#[test]
fn a_defence_is_praised_with_the_threat_that_it_stops() {
    let page = exercise("4r1k1/5ppp/8/8/8/1R6/5PPP/6K1 w", Mode::Threats, Task::Find);
    let (verdict, sentence, _) = tried(&page, "b3b1");
    assert_eq!(verdict, Verdict::Solved);
    assert_eq!(
        sentence,
        "The threat was checkmate, so the rook goes to b1 and guards the weak spot."
    );
    assert_eq!(
        tried(&page, "b3b4"),
        wrong(
            "Black answers: the rook goes to e1. That is checkmate.",
            "b3b4 e8e1"
        )
    );
}
