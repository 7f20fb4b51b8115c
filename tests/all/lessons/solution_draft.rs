//! A solution that the coach plays out.

use forkboard::internals::chess::Color;
use forkboard::internals::format::fen;
use forkboard::internals::lesson::{Page, SolutionDraft};
use forkboard::internals::modes::Mode;

use super::{KNIGHT_FORK, work_through};
use crate::boards::{mv, square};

fn draft_of(fen: &str, moves: &[&str]) -> SolutionDraft {
    let mut draft = SolutionDraft::new(fen::parse(fen).unwrap());
    for name in moves {
        draft.play(mv(name)).unwrap();
    }
    draft
}

#[test]
fn the_coach_plays_both_sides_in_turn() {
    let mut draft = draft_of(KNIGHT_FORK, &[]);
    assert!(draft.is_pupils_turn());
    draft.play(mv("d5c7")).unwrap();
    assert!(!draft.is_pupils_turn());
    draft.play(mv("e8d7")).unwrap();
    assert!(draft.is_pupils_turn());
    draft.play(mv("c7a8")).unwrap();
    assert_eq!(draft.line(), [mv("d5c7"), mv("e8d7"), mv("c7a8")]);
    assert_eq!(draft.notation(), "1. Nc7+ Kd7 2. Nxa8");
    assert_eq!(draft.board().at(square("a8")), Some(Color::White.knight()));
}

#[test]
fn an_illegal_move_is_refused_with_the_reason() {
    let mut draft = draft_of(KNIGHT_FORK, &["d5c7"]);
    let out_of_turn = draft.play(mv("c7a8")).unwrap_err();
    assert_eq!(out_of_turn.text(), "It is Black’s turn.");
    let in_check = draft.play(mv("a8a7")).unwrap_err();
    let reason = "After that the king would be in check from the knight on c7.";
    assert_eq!(in_check.text(), reason);
    assert_eq!(draft.line(), [mv("d5c7")]);
}

#[test]
fn moves_are_taken_back_as_far_as_the_start() {
    let mut draft = draft_of(KNIGHT_FORK, &["d5c7", "e8d7"]);
    draft.take_back();
    assert_eq!(draft.line(), [mv("d5c7")]);
    draft.take_back();
    draft.take_back();
    assert!(draft.line().is_empty());
    assert_eq!(draft.board().position(), fen::parse(KNIGHT_FORK).unwrap());
}

#[test]
fn the_pupil_is_the_side_in_check() {
    let draft = draft_of("4k3/8/8/8/8/8/8/K3R3 w", &["e8d7"]);
    assert_eq!(draft.notation(), "1... Kd7");
}

#[test]
fn a_draft_is_kept_once_and_can_be_practised() {
    let draft = draft_of(KNIGHT_FORK, &["d5c7", "e8d7", "c7a8"]);
    let mut page = Page::new(fen::parse(KNIGHT_FORK).unwrap(), Mode::None);
    page.add_solution(draft.line().to_vec());
    page.add_solution(draft.line().to_vec());
    assert_eq!(page.stored_lines(), [draft.line().to_vec()]);
    assert!(work_through(&page).is_solved);
}
