//! The lesson file: what is saved comes back.

use forkboard::internals::chess::{Area, Bounds, Color, Move, Position};
use forkboard::internals::format::lesson_file::{read, write};
use forkboard::internals::format::{fen, read_text};
use forkboard::internals::lesson::{Brush, Lesson, Mark, Page, START, Task, View};
use forkboard::internals::modes::{Mode, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::boards::{any_piece, any_position_on, mv, seeded, square};

const ANY_TITLE: &str = "(?s).{0,12}";
/// Mostly letters that mean something in RON or XML.
const AWKWARD_TEXT: &str = "[\"\\\\\n\r\t“”<&é#( a-z]{0,20}";

fn any_position() -> impl Strategy<Value = Position> {
    let bounds = select(vec![
        Bounds::CHESSBOARD,
        Bounds::Plane,
        Bounds::sized(40, 9).unwrap(),
    ]);
    (any_position_on(8, 8, 20), bounds).prop_map(|(position, bounds)| position.on(bounds))
}

fn any_problem() -> impl Strategy<Value = Problem> {
    let parts = (
        any_position(),
        select(Mode::ALL),
        any_piece(),
        any::<bool>(),
    );
    parts.prop_map(|(position, mode, attacker, safe_only)| Problem {
        focus: position.pieces().first().map(|&(at, _)| at),
        position,
        mode,
        attacker,
        stars: vec![square("g7"), square("b2")],
        safe_only,
    })
}

fn any_view() -> impl Strategy<Value = View> {
    let area = Area {
        min: square("b2"),
        max: square("g7"),
    };
    let parts = (any::<bool>(), any::<bool>(), select(vec![None, Some(area)]));
    parts.prop_map(|(flipped, unsafe_forks, area)| View {
        flipped,
        unsafe_forks,
        area,
    })
}

fn any_marks() -> impl Strategy<Value = Vec<Mark>> {
    (select(Brush::ALL.to_vec()), AWKWARD_TEXT).prop_map(|(brush, text)| {
        let from = square("b2");
        let to = square("g7");
        vec![
            Mark::drawn(from, to, brush),
            Mark::drawn(from, from, Brush::Red),
            Mark::Label { at: to, text },
        ]
    })
}

fn any_task() -> impl Strategy<Value = Option<Task>> {
    select(vec![
        None,
        Some(Task::Find),
        Some(Task::Mate),
        Some(Task::Escape),
        Some(Task::Play),
    ])
}

fn any_page() -> impl Strategy<Value = Page> {
    let parts = (
        ANY_TITLE,
        AWKWARD_TEXT,
        any_problem(),
        any_view(),
        any_marks(),
        any_task(),
    );
    parts.prop_map(|(title, note, problem, view, marks, task)| {
        let blank = Page::new(problem.position.clone(), problem.mode);
        let mut page = Page {
            title,
            note,
            problem,
            view,
            marks,
            task,
            ..blank
        };
        // As a file of version 1 may hold it, whether it can be played or not.
        if page.task == Some(Task::Play) {
            page.set_solution(vec![vec![
                Move::new(square("b2"), square("g7")),
                mv("a7a8n"),
            ]]);
        }
        page
    })
}

fn any_lesson() -> impl Strategy<Value = Lesson> {
    (ANY_TITLE, vec(any_page(), 0..4)).prop_map(|(title, pages)| Lesson::new(title, pages))
}

fn check_round_trip(lesson: &Lesson) {
    let file = write(lesson).unwrap();
    let text = read_text(file.as_bytes()).unwrap();
    assert_eq!(read(&text).unwrap(), *lesson);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saving_then_opening_changes_nothing(lesson in any_lesson()) {
        check_round_trip(&lesson);
    }
}

/// The file is frozen: every later release must open it whole.
#[test]
fn a_version_1_file_opens_whole() {
    let lesson = read(include_str!("../../files/version-1.ron")).unwrap();
    assert_eq!(lesson.title, "Every field");
    assert_eq!(lesson.pages.len(), 3);
    check_chessboard_page(&lesson.pages[0]);
    check_plane_page(&lesson.pages[1]);
    check_small_board_page(&lesson.pages[2]);
}

fn check_chessboard_page(page: &Page) {
    assert_eq!(page.title, "Ладья <&> \"1\"");
    assert_eq!(page.note, "Two\nlines");
    assert_eq!(
        fen::write(page.position()).unwrap(),
        "r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 12"
    );
    let lines = vec![vec![mv("d4e3"), mv("e1g1")], vec![mv("e8c8")]];
    assert_eq!(page.task, Some(Task::Play));
    assert_eq!(page.right_lines(START), lines);
    let marks = [
        Mark::drawn(square("a1"), square("b3"), Brush::Green),
        Mark::drawn(square("b3"), square("b3"), Brush::Yellow),
        Mark::Label {
            at: square("a1"),
            text: "!".into(),
        },
    ];
    assert_eq!(page.marks, marks);
    let view = View {
        flipped: true,
        unsafe_forks: true,
        area: None,
    };
    assert_eq!(page.view, view);
}

fn check_plane_page(page: &Page) {
    let knight = square("-5,7");
    let position = Position::new(Bounds::Plane, [(knight, Color::White.knight())]);
    let problem = Problem {
        focus: Some(knight),
        stars: vec![square("0,0"), square("9,-9")],
        safe_only: true,
        ..Problem::new(position, Mode::Route)
    };
    assert_eq!(page.problem, problem);
    let area = Area::holding([square("-10,-10"), square("10,10")]);
    assert_eq!(page.view.area, area);
}

fn check_small_board_page(page: &Page) {
    assert_eq!(page.position().bounds(), Bounds::sized(5, 6).unwrap());
    assert_eq!(page.problem.attacker.char(), 'q');
    assert_eq!(page.position().rights().halfmoves, 3);
    assert_eq!(page.task, Some(Task::Find));
}

#[test]
fn the_example_in_the_manual_opens() {
    let manual = include_str!("../../../docs/lesson-format.md");
    let (_, rest) = manual.split_once("```ron").unwrap();
    let (example, _) = rest.split_once("```").unwrap();
    assert_eq!(read(example).unwrap().pages[0].task, Some(Task::Find));
}
