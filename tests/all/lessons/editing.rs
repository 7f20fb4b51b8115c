//! The edits of a page, and their limits.

use forkboard::internals::chess::{Bounds, Color, MAX_PIECES, Position, Square};
use forkboard::internals::lesson::{Brush, MAX_MARKS, Mark, Page, Task};
use forkboard::internals::modes::{MAX_STARS, Mode};
use forkboard::internals::words::Message;

use super::KNIGHT_FORK;
use crate::boards::{exercise, solved_by, square};

fn empty_plane(mode: Mode) -> Page {
    Page::new(Position::new(Bounds::Plane, []), mode)
}

fn nth_square(index: usize) -> Square {
    Square::new(i32::try_from(index).unwrap(), 0)
}

fn ring(index: usize, brush: Brush) -> Mark {
    let at = nth_square(index);
    Mark::Ring { at, brush }
}

/// The edit must fail with this message, and change nothing.
fn assert_refused(page: &Page, id: &str, edit: impl FnOnce(&mut Page) -> Result<(), Message>) {
    let mut edited = page.clone();
    assert_eq!(edit(&mut edited).unwrap_err().id, id);
    assert_eq!(edited, *page);
}

#[test]
fn a_task_that_the_new_mode_does_not_offer_becomes_its_own() {
    for task in [Task::Mate, Task::Escape] {
        let mut page = exercise(KNIGHT_FORK, Mode::Checks, task.clone());
        page.set_mode(Mode::Checks);
        assert_eq!(page.task, Some(task));
        page.set_mode(Mode::Forks);
        assert_eq!(page.problem.mode, Mode::Forks);
        assert_eq!(page.task, Some(Task::Find));
    }
}

#[test]
fn a_new_mode_keeps_a_stored_solution_and_makes_no_exercise() {
    let mut page = solved_by(KNIGHT_FORK, Mode::Checks, &["d5c7"]);
    page.set_mode(Mode::Forks);
    assert_eq!(page.task, Some(Task::Play));

    page.task = None;
    page.set_mode(Mode::Pins);
    assert_eq!(page.task, None);
}

#[test]
fn marks_and_labels_share_one_limit() {
    let mut page = empty_plane(Mode::None);
    page.set_label(square("0,1"), "old").unwrap();
    for index in 1..MAX_MARKS {
        page.toggle_mark(ring(index, Brush::Green)).unwrap();
    }
    assert_eq!(page.marks.len(), MAX_MARKS);
    let one_more = ring(MAX_MARKS, Brush::Green);
    assert_refused(&page, "limit-marks", |page| page.toggle_mark(one_more));
    assert_refused(&page, "limit-marks", |page| {
        page.set_label(square("0,2"), "new")
    });

    page.set_label(square("0,1"), "changed").unwrap();
    assert_eq!(page.label_at(square("0,1")), Some("changed"));
    page.set_label(square("0,1"), "").unwrap();
    page.set_label(square("0,2"), "new").unwrap();
    assert_eq!(page.marks.len(), MAX_MARKS);
}

/// A file may hold more marks than can be drawn.
#[test]
fn a_page_over_the_limit_can_still_lose_and_recolour_a_mark() {
    let count = MAX_MARKS + 5;
    let mut page = empty_plane(Mode::None);
    page.marks = (0..count).map(|index| ring(index, Brush::Green)).collect();

    page.toggle_mark(ring(0, Brush::Red)).unwrap();
    assert_eq!(page.marks.len(), count);
    assert!(page.marks.contains(&ring(0, Brush::Red)));
    assert!(!page.marks.contains(&ring(0, Brush::Green)));

    page.toggle_mark(ring(1, Brush::Green)).unwrap();
    assert_eq!(page.marks.len(), count - 1);
    assert!(!page.marks.contains(&ring(1, Brush::Green)));

    assert_refused(&page, "limit-marks", |page| {
        page.toggle_mark(ring(1, Brush::Green))
    });
}

#[test]
fn stars_have_a_limit() {
    let mut page = empty_plane(Mode::Route);
    for index in 0..MAX_STARS {
        page.toggle_star(nth_square(index)).unwrap();
    }
    let one_more = nth_square(MAX_STARS);
    assert_refused(&page, "limit-stars", |page| page.toggle_star(one_more));

    page.toggle_star(nth_square(0)).unwrap();
    page.toggle_star(one_more).unwrap();
    assert_eq!(page.problem.stars.len(), MAX_STARS);
    assert!(page.problem.stars.contains(&one_more));
}

#[test]
fn only_a_route_has_stars() {
    let page = empty_plane(Mode::Forks);
    assert_refused(&page, "stars-need-route", |page| {
        page.toggle_star(square("0,0"))
    });
}

#[test]
fn a_full_board_takes_no_more_pieces_but_they_can_still_be_moved_and_changed() {
    let pawn = Color::White.pawn();
    let queen = Color::Black.queen();
    let pawns = (1..MAX_PIECES).map(|index| (nth_square(index), pawn));
    let mut page = Page::new(Position::new(Bounds::Plane, pawns), Mode::None);
    let last = nth_square(0);
    page.carry(pawn, None, Some(last)).unwrap();
    let empty = square("0,1");
    assert_refused(&page, "limit-pieces", |page| {
        page.carry(queen, None, Some(empty))
    });

    page.carry(queen, None, Some(last)).unwrap();
    assert_eq!(page.position().at(last), Some(queen));
    page.carry(queen, Some(last), Some(empty)).unwrap();
    assert_eq!(page.position().at(empty), Some(queen));
    assert_eq!(page.position().pieces().len(), MAX_PIECES);
}
