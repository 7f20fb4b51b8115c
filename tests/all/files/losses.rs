//! Whatever an export to FEN or PGN drops is named, and nothing else.

use forkboard::internals::chess::{Area, Bounds, Color, Position};
use forkboard::internals::format::{Exported, fen, pgn};
use forkboard::internals::lesson::{Brush, Lesson, Mark, Page, Task};
use forkboard::internals::modes::Mode;
use forkboard::internals::words::Message;

use super::{FORK, bare_page, pages_of};
use crate::boards::{exercise, solved_by, square};

const NOTE: &str = "the note is left out.";
const MARKS: &str = "marks are left out.";
const MOVES: &str = "the moves are left out.";
const EXERCISE: &str = "the exercise becomes a plain position.";
const ILLEGAL_LINE: &str = "a solution that is no longer legal is left out.";

fn sentences(exported: &Exported) -> Vec<String> {
    exported.losses.iter().map(Message::text).collect()
}

fn about_page_2(losses: &[&str]) -> Vec<String> {
    losses
        .iter()
        .map(|loss| format!("Page 2: {loss}"))
        .collect()
}

/// Exports the page after one that loses nothing.
#[track_caller]
fn assert_loses(page: Page, in_fen: &[&str], in_pgn: &[&str]) {
    let lesson = Lesson::new("", [bare_page(FORK), page]);
    assert_eq!(sentences(&fen::export(&lesson)), about_page_2(in_fen));
    assert_eq!(sentences(&pgn::export(&lesson)), about_page_2(in_pgn));
}

#[track_caller]
fn assert_both_lose(page: Page, loss: &str) {
    assert_loses(page, &[loss], &[loss]);
}

fn edited(edit: impl FnOnce(&mut Page)) -> Page {
    let mut page = bare_page(FORK);
    edit(&mut page);
    page
}

fn with_solutions(position: &str, lines: &[&str]) -> Page {
    solved_by(position, Mode::None, lines)
}

fn plane() -> Page {
    Page::new(Position::new(Bounds::Plane, []), Mode::None)
}

fn label() -> Mark {
    Mark::Label {
        at: square("a1"),
        text: "x".into(),
    }
}

#[test]
fn a_lesson_that_loses_nothing_gets_no_warning() {
    assert_loses(bare_page("r3k2r/8/8/8/8/8/8/R3K2R b Kq - 3 12"), &[], &[]);
}

#[test]
fn only_fen_loses_words_arrows_and_the_flip() {
    let titled = edited(|page| page.title = "A fork".into());
    assert_loses(titled, &["the title is left out."], &[]);
    let noted = edited(|page| page.note = "Look at c7.".into());
    assert_loses(noted, &[NOTE], &[]);
    let arrow = Mark::drawn(square("d5"), square("c7"), Brush::Green);
    assert_loses(edited(|page| page.marks.push(arrow)), &[MARKS], &[]);
    let flipped = edited(|page| page.view.flipped = true);
    assert_loses(flipped, &["the board is no longer flipped."], &[]);
}

#[test]
fn only_fen_loses_the_title_of_the_lesson() {
    let lesson = Lesson::new("Forks", [bare_page(FORK)]);
    assert_eq!(
        sentences(&fen::export(&lesson)),
        ["The lesson’s title is left out, as FEN holds positions only."]
    );
    assert!(pgn::export(&lesson).losses.is_empty());
}

#[test]
fn pgn_loses_labels_and_plain_braces() {
    let labelled = edited(|page| page.marks.push(label()));
    assert_loses(labelled, &[MARKS], &["labels are left out."]);
    let braces = "other programs will show the note’s braces as ｛ and ｝.";
    for note in ["a { b", "a } b"] {
        assert_loses(edited(|page| page.note = note.into()), &[NOTE], &[braces]);
    }
}

#[test]
fn both_lose_the_mode_and_what_goes_with_it() {
    let forks = edited(|page| page.problem.mode = Mode::Forks);
    assert_both_lose(forks, "the mode and its answer are left out.");
    let starred = edited(|page| page.problem.stars.push(square("h8")));
    assert_both_lose(starred, "stars are left out.");
    let zoomed = edited(|page| page.view.area = Some(Area::around(square("d5"))));
    assert_both_lose(zoomed, "the kept view is left out.");
    for page in [
        edited(|page| page.problem.attacker = Color::White.queen()),
        edited(|page| page.problem.focus = Some(square("d5"))),
        edited(|page| page.problem.safe_only = true),
        edited(|page| page.view.unsafe_forks = true),
    ] {
        assert_both_lose(page, "the mode’s options are left out.");
    }
}

#[test]
fn both_lose_an_exercise_with_no_stored_moves() {
    for task in [Task::Find, Task::Mate, Task::Escape, Task::Play] {
        assert_both_lose(exercise(FORK, Mode::None, task), EXERCISE);
    }
}

#[test]
fn pgn_keeps_solutions_that_branch() {
    let page = with_solutions(FORK, &["d5c7 e8d7 c7a8", "d5c7 e8f7 c7a8", "d5b6"]);
    let exported = pgn::export(&Lesson::new("", [page.clone()]));
    assert_eq!(pages_of(exported.text)[0].moves, page.moves);
    let several = "Lichess will accept only the first of several right answers.";
    assert_loses(page, &[EXERCISE, MOVES], &[several]);
}

#[test]
fn pgn_loses_a_solution_that_is_no_longer_legal() {
    for illegal in ["d5d6", "d5b6 e8e6 b6a8"] {
        let one_of_two = with_solutions(FORK, &["d5c7", illegal]);
        assert_loses(one_of_two, &[EXERCISE, MOVES], &[ILLEGAL_LINE]);
        let the_only_one = with_solutions(FORK, &[illegal]);
        assert_loses(the_only_one, &[EXERCISE], &[EXERCISE, ILLEGAL_LINE]);
    }
}

#[test]
fn pgn_says_when_it_passes_the_turn_to_the_side_in_check() {
    let page = with_solutions("r3k3/2N5/8/8/8/8/8/4K3 w", &["e8d7"]);
    let turn = "the turn passes to the side in check, which plays the solution.";
    assert_loses(page, &[EXERCISE, MOVES], &[turn]);
}

#[test]
fn pgn_warns_of_a_position_that_is_not_legal_chess() {
    let warning = "not legal chess, so Lichess and other programs may refuse it.";
    assert_loses(bare_page("8/8/8/3N4/8/8/8/8 w"), &[], &[warning]);
}

#[test]
fn both_lose_a_page_on_another_board() {
    for bounds in [Bounds::Plane, Bounds::sized(5, 6).unwrap()] {
        assert_loses(
            Page::new(Position::new(bounds, []), Mode::Forks),
            &["left out, as FEN holds only the 8×8 board."],
            &["left out, as PGN holds only the 8×8 board."],
        );
    }
}

#[test]
fn each_kind_of_loss_is_named_once_with_its_pages() {
    let labelled = edited(|page| page.marks.push(label()));
    let lesson = Lesson::new("", [labelled.clone(), plane(), labelled]);
    assert_eq!(
        sentences(&pgn::export(&lesson)),
        [
            "Page 2: left out, as PGN holds only the 8×8 board.",
            "Pages 1 and 3: labels are left out.",
        ]
    );
}

#[test]
fn pgn_warns_of_more_chapters_than_a_study_takes() {
    let full = Lesson::new("", vec![bare_page(FORK); 64]);
    assert!(pgn::export(&full).losses.is_empty());
    let too_full = Lesson::new("", vec![bare_page(FORK); 65]);
    assert_eq!(
        sentences(&pgn::export(&too_full)),
        ["A Lichess study takes 64 chapters, and this has 65."]
    );
    assert!(fen::export(&too_full).losses.is_empty());
}
