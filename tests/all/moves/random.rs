//! Random trees survive RON and PGN, and undo restores any edit of one.

use forkboard::internals::chess::{Bounds, Position};
use forkboard::internals::format::{fen, lesson_file, pgn};
use forkboard::internals::lesson::{
    Brush, History, Lesson, MOVE_SIGNS, Mark, MoveEdit, NodeId, Page, START, Sign,
};
use forkboard::internals::modes::Mode;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{notation, page_of};
use crate::setting;

const STARTS: [&str; 4] = [
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1",
    "r3k2r/pP4p1/8/3pP3/8/8/P5p1/R3K2R w KQkq d6 0 20",
    "1r2k1r1/pppppppp/8/8/8/8/PPPPPPPP/1R2K1R1 b GBgb - 0 1",
    "4k3/2N1N3/8/2N1N3/8/8/1p6/4K3 b - - 0 7",
];
const NOTES: [&str; 7] = [
    "Plain words.",
    "Ход } 1. e4 { (x)",
    "Two\n\n[Event \"x\"]\n% lines",
    "[%cal Ra1a2] is typed [#]",
    "+0.35/12",
    "\"quoted\" \\ ; $4",
    "short\nlines",
];

fn any_edit(page: &Page, node: NodeId, rng: &mut Pcg32) -> Option<MoveEdit> {
    Some(match rng.random_range(0..20) {
        0 if node != START => MoveEdit::Delete,
        1 | 2 => MoveEdit::Promote,
        3 if node != START => MoveEdit::ToggleSign(*MOVE_SIGNS.choose(rng)?),
        4 if page.is_pupils_move(node) => MoveEdit::SetWrong(true),
        _ => MoveEdit::Play(*page.board_at(node).moves().choose(rng)?),
    })
}

fn edit_at_random(page: &mut Page, rng: &mut Pcg32) {
    let last = page.moves.move_count();
    let node = if rng.random_bool(0.4) {
        last
    } else {
        rng.random_range(0..=last)
    };
    match rng.random_range(0..12) {
        0 => page.set_note_at(node, NOTES.choose(rng).unwrap().to_string()),
        1 => {
            let squares: Vec<_> = Bounds::CHESSBOARD.area().squares().collect();
            let from = *squares.choose(rng).unwrap();
            let to = *squares.choose(rng).unwrap();
            page.set_marks_at(
                node,
                vec![Mark::drawn(from, to, *Brush::ALL.choose(rng).unwrap())],
            );
        }
        2 if node != START => page.moves.annotate(node, |annotation| {
            annotation.signs.push(Sign(rng.random_range(7..=255)))
        }),
        _ => {
            if let Some(edit) = any_edit(page, node, rng) {
                page.edit_moves(node, edit).unwrap();
            }
        }
    }
}

fn any_page(bounds: Bounds, rng: &mut Pcg32) -> Page {
    let start: Position = fen::parse(STARTS.choose(rng).unwrap()).unwrap();
    let mut page = Page::new(start.on(bounds), Mode::None);
    page.title = "A page".into();
    for _ in 0..rng.random_range(0..60) {
        edit_at_random(&mut page, rng);
    }
    let node = rng.random_range(0..=page.moves.move_count());
    if rng.random_bool(0.4) && page.moves.first_child(node).is_some() {
        page.start_exercise_at(node);
    }
    page
}

fn seeds() -> impl Iterator<Item = Pcg32> {
    (0..setting("FORKBOARD_CASES", 200) as u64).map(Pcg32::seed_from_u64)
}

/// Some chapters of every kind, for another program to read.
pub fn study() -> Lesson {
    Lesson::new(
        "Random",
        seeds().map(|mut rng| any_page(Bounds::CHESSBOARD, &mut rng)),
    )
}

#[test]
fn a_tree_on_any_board_survives_ron() {
    let boards = [(8, 8), (8, 8), (10, 12), (26, 9), (30, 8)];
    for mut rng in seeds() {
        let &(files, ranks) = boards.choose(&mut rng).unwrap();
        let lesson = Lesson::new(
            "",
            [any_page(Bounds::sized(files, ranks).unwrap(), &mut rng)],
        );
        let text = lesson_file::write(&lesson).unwrap();
        assert_eq!(lesson_file::read(&text).as_ref(), Ok(&lesson), "{text}");
    }
}

#[test]
fn a_tree_survives_pgn() {
    let mut side_lines = 0;
    for page in study().pages {
        let text = pgn::export(&Lesson::new("", [Page::clone(&page)])).text;
        let mut read_back = page_of(&text);
        // A mate brings its result.
        read_back.tags.clear();
        let is_reordered = page.task.is_some()
            && page
                .moves
                .line_after(START)
                .any(|node| page.moves[node].annotation().is_wrong);
        if is_reordered || (page.task.is_some() && read_back.moves != page.moves) {
            assert_same_nodes(&read_back, &page);
        } else {
            assert_eq!(read_back, *page, "{text}");
        }
        side_lines += notation(&page).matches('(').count();
    }
    assert!(side_lines > 500);
}

/// An exercise goes out with a right move before its wrong tries, so only the order may differ.
fn assert_same_nodes(read_back: &Page, page: &Page) {
    assert_eq!(read_back.moves.move_count(), page.moves.move_count());
    for (id, node) in page.moves.nodes().iter().enumerate() {
        let twin = read_back.moves.find_from(&page.moves, id);
        assert_eq!(
            read_back.moves.path_to(twin).len(),
            page.moves.path_to(id).len()
        );
        assert_eq!(read_back.moves[twin].annotation(), node.annotation());
    }
}

#[test]
fn undo_restores_any_edit_and_every_move_stays_legal() {
    for mut rng in seeds().take(60) {
        let mut history = History::new(Lesson::new("", [any_page(Bounds::CHESSBOARD, &mut rng)]));
        let mut states = vec![history.lesson().clone()];
        for _ in 0..20 {
            history.edit_page(|page| match page.position().pieces().choose(&mut rng) {
                Some(&(square, _)) if rng.random_bool(0.1) => page.erase(square),
                _ => edit_at_random(page, &mut rng),
            });
            let page = history.page();
            for node in &page.moves.nodes()[1..] {
                assert!(
                    node.mv
                        .is_none_or(|mv| page.board_at(node.parent).is_legal(mv))
                );
            }
            if states.last() != Some(history.lesson()) {
                states.push(history.lesson().clone());
            }
        }
        for state in states.iter().rev().skip(1) {
            history.undo();
            assert_eq!(history.lesson(), state);
        }
        assert!(!history.can_undo());
        for state in &states[1..] {
            history.redo();
            assert_eq!(history.lesson(), state);
        }
    }
}
