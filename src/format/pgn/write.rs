//! Pages as the chapters of a Lichess study.

use shakmaty::Position as _;

use super::comment;
use crate::chess::{Board, Move};
use crate::format::fen;
use crate::format::losses::{Exported, Format, find_losses};
use crate::lesson::{Lesson, Page, Task, playable};
use crate::words::tr;

/// Says that a chapter's moves are a solution, so that it comes back as one exercise.
pub const EXERCISE_TAG: &str = "ForkboardExercise";

pub fn export(lesson: &Lesson) -> Exported {
    let study = if lesson.title.is_empty() {
        tr!("pgn-default-study")
    } else {
        lesson.title.clone()
    };
    let mut text = String::new();
    for (index, page) in lesson.pages.iter().enumerate() {
        if let Some(chapter) = write_chapter(&study, index + 1, page) {
            text.push_str(&chapter);
        }
    }
    let losses = find_losses(lesson, Format::Pgn);
    Exported { text, losses }
}

/// `None` for a page that is not on the 8×8 board.
fn write_chapter(study: &str, number: usize, page: &Page) -> Option<String> {
    let mut board = Board::for_play(page.position());
    let lines: Vec<&[Move]> = match &page.task {
        Some(Task::Play(lines)) => playable(&board, lines).map(Vec::as_slice).collect(),
        _ => Vec::new(),
    };
    let is_exercise = !lines.is_empty();
    let fen = if is_exercise {
        fen::write(&board.position())?
    } else {
        fen::write(page.position())?
    };
    let main_line = lines.first().copied().unwrap_or_default();
    let result = result_after(board.clone(), main_line);
    let chapter = if page.title.is_empty() {
        tr!("pgn-default-chapter", number = number)
    } else {
        page.title.clone()
    };
    let orientation = if page.view.flipped { "black" } else { "white" };

    let mut text = String::new();
    write_tag("Event", &format!("{study}: {chapter}"), &mut text);
    write_tag("Site", "?", &mut text);
    write_tag("Date", "????.??.??", &mut text);
    write_tag("Round", "?", &mut text);
    write_tag("White", "?", &mut text);
    write_tag("Black", "?", &mut text);
    write_tag("Result", result, &mut text);
    write_tag("StudyName", study, &mut text);
    write_tag("ChapterName", &chapter, &mut text);
    write_tag("SetUp", "1", &mut text);
    write_tag("FEN", &fen, &mut text);
    write_tag("Orientation", orientation, &mut text);
    if is_exercise {
        write_tag(EXERCISE_TAG, "1", &mut text);
    }
    text.push('\n');
    text.push_str(&comment::write(&page.note, &page.marks));
    write_lines(&mut board, lines, &mut text);
    text.push_str(result);
    text.push_str("\n\n");
    Some(text)
}

fn write_tag(name: &str, value: &str, text: &mut String) {
    let value = value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(char::is_control, " ");
    *text += &format!("[{name} \"{value}\"]\n");
}

/// Other programs complain of a mate or stalemate that is not given as the result.
fn result_after(mut board: Board, line: &[Move]) -> &'static str {
    for &mv in line {
        board.play(mv);
    }
    let Some(chess) = board.position().chess() else {
        return "*";
    };
    if !chess.legal_moves().is_empty() {
        "*"
    } else if chess.is_check() {
        chess.turn().fold_wb("0-1", "1-0")
    } else {
        "1/2-1/2"
    }
}

/// The first line is the main one; where another leaves it, that becomes a variation.
fn write_lines(board: &mut Board, mut lines: Vec<&[Move]>, text: &mut String) {
    let mut undos = Vec::new();
    loop {
        lines.retain(|line| !line.is_empty());
        let Some(main) = lines.first().map(|line| line[0]) else {
            break;
        };
        *text += &format!("{} {} ", board.move_number(), board.san(main));
        while let Some(other) = lines.iter().map(|line| line[0]).find(|&mv| mv != main) {
            let variation = lines.extract_if(.., |line| line[0] == other).collect();
            text.push_str("( ");
            write_lines(board, variation, text);
            text.push_str(") ");
        }
        for line in &mut lines {
            *line = &line[1..];
        }
        undos.push(board.play(main));
    }
    while let Some(undo) = undos.pop() {
        board.take_back(undo);
    }
}
