//! Moves in lesson files, in PGN and on paper.

use std::fs;
use std::process::Command;

use forkboard::internals::chess::GameGoal;
use forkboard::internals::format::built_in::{EXAMPLES, RETIRED};
use forkboard::internals::format::{fen, lesson_file, pgn};
use forkboard::internals::lesson::{Lesson, Page, START, Task};
use forkboard::internals::modes::Mode;

use super::{FORK, LEGAL, node, notation, page_of, random, whole_pages};
use crate::boards::{exercise, mv, solved_by};

const VERSION_2: &str = include_str!("../../files/version-2.ron");

fn pgn_of(page: &Page) -> String {
    pgn::export(&Lesson::new("", [page.clone()])).text
}

/// The file is frozen: every later release must open it whole.
#[test]
fn a_version_2_file_opens_whole() {
    let lesson = lesson_file::read(VERSION_2).unwrap();
    let page = &lesson.pages[0];
    assert_eq!(
        notation(page),
        "4... g6? 5. Nxe5!! +- (5. h3✗ 5... Bxf3) 5... Bxd1 (5... dxe5 6. Qxg4 6... Nf6) \
        6. Bxf7+ Ke7 7. Nd5#"
    );
    assert_eq!(page.tag("White"), "Légal");
    assert_eq!(
        page.prompt().unwrap().text(),
        "Is the knight really pinned?"
    );
    assert_eq!(page.note_at(node(page, "5. h3")), "Too slow.");
    assert_eq!(page.marks_at(node(page, "5. Nxe5")).len(), 1);
    let lines = page.right_lines(page.exercise_start());
    assert_eq!(lines[1], ["f3e5", "d6e5", "d1g4"].map(mv));
    assert_eq!(
        fen::write(lesson.pages[1].at(1).position()).unwrap(),
        "5k2/8/8/8/8/8/8/5RK1 b - - 1 1"
    );
    assert_eq!(notation(&lesson.pages[2]), "1. j10=N -- 2. Ni8");
    let keys: Vec<_> = lesson.pages[3..8]
        .iter()
        .map(|page| page.problem.mode.key())
        .collect();
    assert_eq!(keys, ["mates", "threats", "guards", "traps", "pins"]);
    assert_eq!(lesson.pages[8].task, Some(Task::Collect));
    let goals: Vec<_> = lesson.pages[9..].iter().map(|page| page.game).collect();
    let all_goals = [GameGoal::Mate, GameGoal::Promote, GameGoal::TakeAll];
    assert_eq!(goals, all_goals.map(Some));
    for page in &lesson.pages[3..] {
        let alone = lesson_file::write(&Lesson::new("", [Page::clone(page)])).unwrap();
        assert!(alone.contains("version: 2,"), "{alone}");
    }
    assert_eq!(lesson_file::write(&lesson).unwrap(), VERSION_2);
}

#[test]
fn a_lesson_that_needs_nothing_new_is_saved_as_version_1() {
    let version_1 = include_str!("../../files/version-1.ron");
    assert_eq!(
        lesson_file::write(&lesson_file::read(version_1).unwrap()).unwrap(),
        version_1
    );
    for built_in in RETIRED.iter().chain(EXAMPLES) {
        assert!(
            lesson_file::write(&built_in.lesson())
                .unwrap()
                .contains("version: 1,")
        );
    }
    let with_moves = Lesson::new("", [page_of(LEGAL)]);
    assert!(
        lesson_file::write(&with_moves)
            .unwrap()
            .contains("version: 2,")
    );
}

#[test]
fn a_mistake_among_the_moves_is_named_with_its_line() {
    for (right, wrong, cause) in [
        (
            "5... Bxd1\"",
            "5... Bxd2\"",
            "line 23: move 5... “Bxd2” cannot be played",
        ),
        ("5... Bxf3)", "5... Bxf3))", "line 22: “)” cannot be read"),
        ("6... Nf6)", "6... Nf6", "is never closed"),
        ("\"4... g6?", "\"(4... g6?", "a side line must follow"),
        ("2. Ni8", "2. Ni9", "“Ni9” cannot be played"),
        ("(\"White\"", "(\"Wh]ite\"", "is not the name of a tag"),
    ] {
        let error = lesson_file::read(&VERSION_2.replace(right, wrong))
            .unwrap_err()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_study_comes_back_from_a_lesson_as_it_went_in() {
    let pages = whole_pages(include_str!("../../files/study.pgn"));
    assert_eq!(pages.len(), 3);
    let saved = lesson_file::write(&Lesson::new("Double attacks", pages.clone())).unwrap();
    let text = pgn::export(&lesson_file::read(&saved).unwrap()).text;
    assert_eq!(whole_pages(&text), pages);
    assert_eq!(
        notation(&pages[1]),
        "1. Nc7+! (1. Nf6+?! 1... Kf7) (1. Nb6 Ra1+) 1... Kd7 2. Nxa8"
    );
    assert!(
        text.contains("[Event \"Club evening\"]") && text.contains("d5 $11"),
        "{text}"
    );
}

#[test]
fn signs_are_read_however_they_are_typed() {
    let page = page_of(
        "1. e4! e5 ?! 2. Nf3!?± Nc6 += 3. Bb5 $1 $14 a6 N 4. Bxc6+- \
        ($142 4. Ba4) 4... dxc6 = *",
    );
    assert_eq!(
        notation(&page),
        "1. e4! e5?! 2. Nf3!? ± Nc6 += 3. Bb5! += a6 N 4. Bxc6 +- (4. Ba4 ⌓) 4... dxc6 ="
    );
}

#[test]
fn side_lines_inside_side_lines_keep_the_files_order() {
    let moves = "1. e4 (1. d4 {a} (1. c4 {b}) 1... d5 {c}) 1... e5";
    let saved = lesson_file::write(&Lesson::new("", [page_of(moves)])).unwrap();
    let page = page_of(&pgn_of(&page_of(&saved)));
    let notes: Vec<_> = page
        .into_positions()
        .into_iter()
        .map(|page| page.note)
        .collect();
    assert_eq!(notes, ["a", "b", "c", ""]);
}

#[test]
fn words_before_a_move_stay_before_it() {
    let page = page_of("1. e4 e5 ({Better is} 1... c5 {Sharp.}) 2. Nf3");
    let saved = lesson_file::write(&Lesson::new("", [page.clone()])).unwrap();
    assert!(pgn_of(&page_of(&saved)).contains("( { Better is } 1... c5 { Sharp. } )"));
    assert_eq!(
        page.at(node(&page, "1... c5")).note,
        "Better is 1... c5\nSharp."
    );
    assert_eq!(
        page.into_printed()[0].note,
        "1. e4 e5 (Better is 1... c5)\nSharp."
    );
}

#[test]
fn a_solvers_exercise_goes_out_as_an_interactive_chapter_with_its_answer() {
    let page = exercise("r3k3/8/8/3N4/8/8/8/4K3 w", Mode::Forks, Task::Find);
    let text = pgn_of(&page);
    assert!(
        text.contains("[ChapterMode \"gamebook\"]") && text.contains("1. Nc7+"),
        "{text}"
    );
    let read_back = page_of(&text);
    assert_eq!(read_back.right_lines(START), [[mv("d5c7")]]);
    assert_eq!(
        read_back.prompt().unwrap().text(),
        page.prompt().unwrap().text()
    );
    assert_eq!(read_back.note, "");

    let clicks = exercise("r3k3/8/8/3q4/8/8/8/8 w", Mode::AttackAll, Task::Find);
    assert!(pgn_of(&clicks).contains("[Answer \"c7\"]"));
}

#[test]
fn lichess_would_neither_cut_a_chapter_nor_turn_blacks_exercise() {
    let mut page = solved_by("3r2k1/8/8/8/8/8/5PPP/6K1 b", Mode::None, &["d8d1"]);
    page.note = "One\n\n[Two]".into();
    let text = pgn_of(&page);
    assert!(!text.contains("\n\n["), "{text}");
    assert!(
        text.contains("[Result \"*\"]") && text.trim_end().ends_with("Rd1# *"),
        "{text}"
    );
    assert_eq!(page_of(&text).note, page.note);
}

#[test]
fn paper_has_every_move_and_a_diagram_at_each_note() {
    let page = page_of(&format!(
        "{FORK}{{Look.}} 1. Nc7+! {{Both.}} (1. Nb6 Ra1+) 1... Kd7 2. Nxa8 (2. h4)"
    ));
    let notes: Vec<_> = page
        .clone()
        .into_printed()
        .into_iter()
        .map(|page| page.note)
        .collect();
    assert_eq!(
        notes,
        [
            "Look.",
            "1. Nc7+!\nBoth.",
            "(1. Nb6 Ra1+) 1... Kd7 2. Nxa8\n(2. h4)"
        ]
    );
    assert_eq!(page.into_positions().len(), notes.len());
}

#[test]
#[cfg(target_os = "linux")]
fn pgn_extract_reads_our_pgn_without_complaint() {
    let mut lesson = random::study();
    for built_in in RETIRED {
        lesson.pages.extend(built_in.lesson().pages);
    }
    // It rightly complains of a board that is not legal chess, as our own export does.
    lesson
        .pages
        .retain(|page| page.position().chess().is_some());
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("all.pgn");
    fs::write(&path, pgn::export(&lesson).text).unwrap();
    let output = Command::new("/usr/games/pgn-extract")
        .args(["-r", "--quiet"])
        .arg(path)
        .output()
        .unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}
