//! The lesson file: what is saved comes back, and what is wrong is named.

use forkboard::internals::chess::{Area, Bounds, Move, Position};
use forkboard::internals::format::lesson_file::{read, write};
use forkboard::internals::format::{fen, read_text};
use forkboard::internals::lesson::{Brush, Lesson, Mark, Page, Task, View};
use forkboard::internals::solve::{Mode, Problem};
use proptest::prelude::*;

use crate::boards::{any_piece, any_position_on, seeded, square, step};

fn any_page() -> impl Strategy<Value = Page> {
    let bounds = prop::sample::select(vec![
        Bounds::CHESSBOARD,
        Bounds::Plane,
        Bounds::sized(40, 9).unwrap(),
    ]);
    let words = ("(?s).{0,12}", "[\"\\\\\n\r\t“”<&é#( a-z]{0,20}");
    (
        any_position_on(8, 8, 20),
        bounds,
        any_piece(),
        0..11_usize,
        0..5_usize,
        any::<[bool; 4]>(),
        words,
    )
        .prop_map(
            |(position, bounds, attacker, mode, task, flags, (title, note))| {
                let (a, b) = (square("b2"), square("g7"));
                let focus = position.pieces().first().map(|piece| piece.0);
                let tasks = [
                    None,
                    Some(Task::Find),
                    Some(Task::Mate),
                    Some(Task::Escape),
                    Some(Task::Play(vec![vec![Move::new(a, b), step("a7a8n")]])),
                ];
                Page {
                    problem: Problem {
                        position: position.on(bounds),
                        mode: Mode::ALL[mode],
                        attacker,
                        focus,
                        stars: vec![b, a],
                        safe_only: flags[0],
                    },
                    view: View {
                        flipped: flags[1],
                        unsafe_forks: flags[2],
                        area: flags[3].then_some(Area { min: a, max: b }),
                    },
                    marks: vec![
                        Mark::drawn(a, b, Brush::ALL[task % 4]),
                        Mark::drawn(a, a, Brush::Red),
                        Mark::Label {
                            at: b,
                            text: note.clone(),
                        },
                    ],
                    task: tasks[task].clone(),
                    title,
                    note,
                }
            },
        )
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn saving_then_opening_changes_nothing(title in "(?s).{0,12}", pages in prop::collection::vec(any_page(), 0..4)) {
        let lesson = Lesson::new(title, pages);
        prop_assert_eq!(read(&read_text(write(&lesson).unwrap().as_bytes()).unwrap()).unwrap(), lesson);
    }
}

/// The file is frozen: every later release must open it whole.
#[test]
fn a_version_1_file_opens_whole() {
    let lesson = read(include_str!("../../files/version-1.ron")).unwrap();
    let [first, second, third] = &lesson.pages[..] else {
        panic!("three pages")
    };
    assert_eq!(
        (&*lesson.title, &*first.title, &*first.note),
        ("Every field", "Ладья <&> \"1\"", "Two\nlines")
    );
    assert_eq!(
        fen::write(first.position()).unwrap(),
        "r3k3/8/8/8/3pP3/8/8/4K2R b Kq e3 0 12"
    );
    assert_eq!(
        first.task,
        Some(Task::Play(vec![
            vec![step("d4e3"), step("e1g1")],
            vec![step("e8c8")]
        ]))
    );
    let (a, b) = (square("a1"), square("b3"));
    assert_eq!(
        first.marks,
        [
            Mark::drawn(a, b, Brush::Green),
            Mark::drawn(b, b, Brush::Yellow),
            Mark::Label {
                at: a,
                text: "!".into()
            }
        ]
    );
    assert_eq!(
        first.view,
        View {
            flipped: true,
            unsafe_forks: true,
            area: None
        }
    );
    let position = Position::new(
        Bounds::Plane,
        [(
            square("-5,7"),
            forkboard::internals::chess::Color::White.knight(),
        )],
    );
    let (focus, stars) = (Some(square("-5,7")), vec![square("0,0"), square("9,-9")]);
    assert_eq!(
        second.problem,
        Problem {
            focus,
            stars,
            safe_only: true,
            ..Problem::new(position, Mode::Route)
        }
    );
    assert_eq!(
        second.view.area,
        Area::holding([square("-10,-10"), square("10,10")])
    );
    assert_eq!(
        (third.position().bounds(), third.problem.attacker.char()),
        (Bounds::sized(5, 6).unwrap(), 'q')
    );
    assert_eq!(
        (third.position().rights().halfmoves, &third.task),
        (3, &Some(Task::Find))
    );
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    for (page, named) in [
        ("white: [\"Nz9\"]", "z9"),
        ("white: [\"Xe4\"]", "Xe4"),
        ("white: [\"Ne4\"], black: [\"Ke4\"]", "e4"),
        ("colour: 3", "colour"),
        ("mode: Fork", "Fork"),
        ("board: Size(files: 0, ranks: 8)", "1000"),
    ] {
        let fault = read(&format!("(\nversion: 1,\npages: [\n({page}),\n],\n)"))
            .unwrap_err()
            .to_string();
        assert!(
            fault.starts_with("line 4: ") && fault.contains(named),
            "{fault}"
        );
    }
    assert!(
        read("(version: 2, chapters: {})")
            .unwrap_err()
            .cause
            .contains("newer Forkboard")
    );
}

#[test]
fn the_example_in_the_manual_opens() {
    let example = include_str!("../../../docs/lesson-format.md")
        .split("```ron")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    assert_eq!(read(example).unwrap().pages[0].task, Some(Task::Find));
}
