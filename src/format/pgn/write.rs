//! Pages as the chapters of a Lichess study.

use std::sync::Arc;

use shakmaty::Position as _;

use super::comment;
use crate::chess::{Board, Bounds, Move};
use crate::format::fen;
use crate::lesson::{Lesson, Mark, Page, Task, playable};
use crate::solve::Mode;
use crate::solve::words::list;

/// Says that a chapter's moves are a solution, so that it comes back as one exercise.
pub const EXERCISE_TAG: &str = "ForkboardExercise";
const LICHESS_CHAPTERS: usize = 64;

/// What PGN cannot hold of a lesson, and the rest of it as text.
pub fn export(lesson: &Lesson) -> (Vec<String>, String) {
    let chapters = lesson
        .pages
        .iter()
        .zip(1..)
        .filter_map(|(page, number)| write_page(&lesson.title, number, page));
    (losses(&lesson.pages), chapters.collect())
}

/// `None` for a page that is not on the 8×8 board.
fn write_page(lesson_title: &str, number: usize, page: &Page) -> Option<String> {
    let mut board = Board::for_play(page.position());
    let lines: Vec<&[Move]> = match &page.task {
        Some(Task::Play(lines)) => playable(&board, lines).map(Vec::as_slice).collect(),
        _ => Vec::new(),
    };
    let fen = fen::write(&if lines.is_empty() {
        page.position().clone()
    } else {
        board.position()
    })?;
    let result = result_of(board.clone(), lines.first().copied().unwrap_or_default());
    let study = if lesson_title.is_empty() {
        "Lesson"
    } else {
        lesson_title
    };
    let chapter = if page.title.is_empty() {
        format!("Page {number}")
    } else {
        page.title.clone()
    };
    let event = format!("{study}: {chapter}");
    let mut tags = vec![
        ("Event", event.as_str()),
        ("Site", "?"),
        ("Date", "????.??.??"),
        ("Round", "?"),
    ];
    tags.extend([
        ("White", "?"),
        ("Black", "?"),
        ("Result", result),
        ("StudyName", study),
        ("ChapterName", &chapter),
    ]);
    tags.extend([
        ("SetUp", "1"),
        ("FEN", &fen),
        (
            "Orientation",
            if page.view.flipped { "black" } else { "white" },
        ),
    ]);
    tags.extend((!lines.is_empty()).then_some((EXERCISE_TAG, "1")));
    let escaped = |value: &str| {
        value
            .replace('\\', "\\\\")
            .replace('"', "\\\"")
            .replace(char::is_control, " ")
    };
    let mut text: String = tags
        .iter()
        .map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value)))
        .collect();
    text.push('\n');
    text += &comment::write(&page.note, &page.marks);
    write_lines(&mut board, lines, &mut text);
    Some(text + result + "\n\n")
}

/// Other programs complain of a mate or stalemate that is not given as the result.
fn result_of(mut board: Board, line: &[Move]) -> &'static str {
    line.iter().for_each(|&step| _ = board.play(step));
    match board
        .position()
        .chess()
        .filter(|chess| chess.legal_moves().is_empty())
    {
        Some(chess) if chess.is_check() => chess.turn().fold_wb("0-1", "1-0"),
        Some(_) => "1/2-1/2",
        None => "*",
    }
}

/// The first line is the main one; where another leaves it, that becomes a variation.
fn write_lines(board: &mut Board, mut lines: Vec<&[Move]>, text: &mut String) {
    let mut played = Vec::new();
    loop {
        lines.retain(|line| !line.is_empty());
        let Some(main) = lines.first().map(|line| line[0]) else {
            break;
        };
        *text += &format!("{} {} ", board.move_number(), board.san(main));
        while let Some(other) = lines.iter().map(|line| line[0]).find(|&step| step != main) {
            *text += "( ";
            write_lines(
                board,
                lines.extract_if(.., |line| line[0] == other).collect(),
                text,
            );
            *text += ") ";
        }
        lines.iter_mut().for_each(|line| *line = &line[1..]);
        played.push(board.play(main));
    }
    played
        .into_iter()
        .rev()
        .for_each(|undo| board.take_back(undo));
}

/// "Page 3" or "Pages 3 and 5", if any fit.
fn pages_that(pages: &[Arc<Page>], fit: impl Fn(&Page) -> bool) -> Option<String> {
    let numbers: Vec<_> = pages
        .iter()
        .zip(1..)
        .filter(|(page, _)| fit(page))
        .map(|(_, number)| number)
        .collect();
    let plural = if numbers.len() > 1 { "s" } else { "" };
    (!numbers.is_empty()).then(|| {
        format!(
            "Page{plural} {}",
            list(numbers.iter().map(i32::to_string), "and")
        )
    })
}

pub fn other_boards(pages: &[Arc<Page>], format: &str) -> Vec<String> {
    let others = pages_that(pages, |page| page.position().bounds() != Bounds::CHESSBOARD);
    others
        .map(|pages| format!("{pages}: left out, as {format} holds only the 8×8 board."))
        .into_iter()
        .collect()
}

fn losses(pages: &[Arc<Page>]) -> Vec<String> {
    type Loss = (fn(&Page) -> bool, &'static str);
    let losses: [Loss; 5] = [
        (
            |page| page.problem.mode != Mode::None,
            "the mode and its answer are left out",
        ),
        (
            |page| !matches!(page.task, None | Some(Task::Play(_))),
            "the exercise becomes a plain position",
        ),
        (
            |page| {
                !page.problem.stars.is_empty()
                    || page
                        .marks
                        .iter()
                        .any(|mark| matches!(mark, Mark::Label { .. }))
            },
            "labels and stars are left out",
        ),
        (
            |page| page.note.contains(['{', '}']),
            "other programs will show the note’s braces as ｛ and ｝",
        ),
        (
            |page| page.position().chess().is_none(),
            "not legal chess, so Lichess and other programs may refuse it",
        ),
    ];
    let mut said = other_boards(pages, "PGN");
    for (fits, loss) in losses {
        let pages = pages_that(pages, |page| {
            page.position().bounds() == Bounds::CHESSBOARD && fits(page)
        });
        said.extend(pages.map(|pages| format!("{pages}: {loss}.")));
    }
    if pages.len() > LICHESS_CHAPTERS {
        said.push(format!(
            "A Lichess study takes {LICHESS_CHAPTERS} chapters, and this has {}.",
            pages.len()
        ));
    }
    said
}
