//! Playing, promoting and deleting moves, and editing the start under them.

use forkboard::internals::chess::{Color, Position};
use forkboard::internals::format::fen;
use forkboard::internals::lesson::{Page, START, Sign, Task};
use forkboard::internals::modes::Mode;

use super::{FORK, LEGAL, node, notation, page_of, play};
use crate::boards::{board, exercise, mv, square};

#[test]
fn another_move_makes_a_side_line_and_the_same_move_makes_none() {
    let mut page = Page::new(Position::start(), Mode::None);
    play(&mut page, "e2e4 e7e5 g1f3");
    play(&mut page, "e2e4 c7c5 g1f3");
    play(&mut page, "e2e4 e7e5");
    play(&mut page, "d2d4");
    assert_eq!(
        notation(&page),
        "1. e4 (1. d4) 1... e5 (1... c5 2. Nf3) 2. Nf3"
    );
}

#[test]
fn a_line_is_promoted_one_step_and_deleted_with_all_that_follows() {
    let mut page = page_of("1. e4 e5 (1... c5 2. Nf3 (2. c3 d5)) 2. Nf3");
    let moved = page.promote_line(node(&page, "2... d5"));
    assert_eq!(
        notation(&page),
        "1. e4 e5 (1... c5 2. c3 (2. Nf3) 2... d5) 2. Nf3"
    );
    let moved = page.promote_line(moved);
    assert_eq!(
        notation(&page),
        "1. e4 c5 (1... e5 2. Nf3) 2. c3 (2. Nf3) 2... d5"
    );
    assert_eq!(page.move_name(moved), "2... d5");
    let before = page.delete_move(node(&page, "1... c5"));
    assert_eq!(notation(&page), "1. e4 e5 2. Nf3");
    assert_eq!(page.move_name(before), "1. e4");
}

#[test]
fn a_move_that_is_not_allowed_is_refused_with_the_reason() {
    let mut page = page_of("1. e4 e5 2. Nf3 d6 3. Bb5+ Nd7 4. Nc3");
    let end = page.moves.end_of_line(START);
    for (name, reason) in [
        ("d7f6", "in check from the bishop on b5"),
        ("d2d4", "It is Black’s turn"),
        ("e8g8", "cannot castle"),
    ] {
        let refusal = page.play(end, mv(name)).unwrap_err().text();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(page.moves.move_count(), 7);
}

#[test]
fn either_side_may_begin_and_a_side_alone_goes_on_moving() {
    let mut page = Page::new(Position::start(), Mode::None);
    play(&mut page, "e7e5 e2e4");
    assert_eq!(notation(&page), "1... e5 2. e4");

    let mut page = Page::new(board(". . .\n. . .\nN . ."), Mode::None);
    play(&mut page, "a1b3 b3c1");
    assert_eq!(notation(&page), "1. Nb3 -- 2. Nc1");
}

#[test]
fn a_king_and_rook_put_down_at_home_can_castle_until_they_move() {
    let start = fen::parse("4k3/8/8/8/8/8/8/4K2R w").unwrap();
    let mut page = Page::new(start.clone(), Mode::None);
    play(&mut page, "e1g1");
    assert_eq!(notation(&page), "1. O-O");

    let mut page = Page::new(start, Mode::None);
    let end = play(&mut page, "h1h2 e8e7 h2h1 e7e8");
    assert!(page.play(end, mv("e1g1")).is_err());
}

#[test]
fn editing_the_start_keeps_the_moves_that_are_still_legal_and_says_what_went() {
    let mut page = page_of(LEGAL);
    assert_eq!(page.edit_at(START, |page| page.erase(square("a1"))), None);
    let went = page
        .edit_at(START, |page| page.erase(square("f1")))
        .unwrap();
    assert_eq!(
        went.text(),
        "3. Bc4 can no longer be played, so 11 moves went. Undo brings them back."
    );
    assert_eq!(notation(&page), "1. e4 e5 2. Nf3 d6");
    assert!(
        page.edit_at(START, |page| page.set_turn(Color::Black))
            .is_some()
    );
    assert!(!page.moves.has_moves());
}

#[test]
fn marks_belong_to_a_move_but_the_mode_and_the_chosen_piece_to_the_page() {
    let mut page = page_of("1. Nf3 e5 2. Nc3 e4");
    let last = page.moves.end_of_line(START);
    page.edit_at(last, |page| {
        page.set_mode(Mode::Captures);
        page.choose_square(square("c3"));
        page.set_label(square("e4"), "!").unwrap();
    });
    assert_eq!(page.problem.mode, Mode::Captures);
    assert_eq!(page.problem.focus, Some(square("b1")));
    assert_eq!(page.at(last).problem.focus, Some(square("c3")));
    assert_eq!(page.at(last).label_at(square("e4")), Some("!"));
    assert!(page.marks.is_empty());
}

#[test]
fn moves_played_on_a_solvers_exercise_become_its_solution() {
    let mut page = exercise("r3k3/8/8/3N4/8/8/8/4K3 w", Mode::Forks, Task::Find);
    let played = play(&mut page, "d5c7");
    assert_eq!(page.task, Some(Task::Play));
    page.delete_move(played);
    assert_eq!(page.task, None);
}

#[test]
fn the_first_move_of_a_game_puts_away_a_question_that_has_no_answer() {
    for (mode, afterwards) in [(Mode::AttackAll, Mode::None), (Mode::Forks, Mode::Forks)] {
        let mut page = Page::new(Position::start(), mode);
        play(&mut page, "e2e4");
        assert_eq!(page.problem.mode, afterwards);
    }
}

#[test]
fn another_move_of_the_pupils_is_a_wrong_try_unless_it_mates() {
    let mut page = page_of("[FEN \"6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1\"]\n1. Rd8# (1. Rd7)");
    page.make_exercise();
    play(&mut page, "a1a8");
    play(&mut page, "a1a7");
    assert_eq!(notation(&page), "1. Rd8# (1. Rd7✗) (1. Ra8#) (1. Ra7✗)");
}

#[test]
fn a_question_mark_makes_a_wrong_try_of_the_pupils_move_only() {
    let mut page = page_of(&format!(
        "{FORK}1. Nc7+ (1. Nf6+?) (1. Nb6!) 1... Kd7? 2. Nxa8"
    ));
    page.make_exercise();
    page.toggle_sign(node(&page, "1. Nb6"), Sign(4));
    assert_eq!(
        notation(&page),
        "1. Nc7+ (1. Nf6+?✗) (1. Nb6??✗) 1... Kd7? 2. Nxa8"
    );
    page.toggle_sign(node(&page, "1. Nb6"), Sign(4));
    assert_eq!(page.right_lines(START).len(), 2);
}
