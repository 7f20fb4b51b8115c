//! What an export leaves out. Whatever is dropped is named, and nothing else.
//!
//! Lessons and pages are taken apart with no `..`, so a new field does not compile until it is
//! accounted for here.

use std::collections::BTreeMap;

use crate::chess::{Board, Bounds, Move, Piece, Position};
use crate::lesson::{Lesson, Mark, Page, Task, View, playable};
use crate::modes::{Mode, Problem};
use crate::words::{Message, all_of, message};

const LICHESS_CHAPTERS: usize = 64;

/// A lesson in a format that may not hold all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    pub text: String,
    /// A whole sentence for each kind of thing that the text lacks.
    pub losses: Vec<Message>,
}

#[derive(Copy, Clone, PartialEq, Eq)]
pub enum Format {
    Fen,
    Pgn,
}

/// What can happen to a page, in the order in which it is reported.
#[derive(Copy, Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    WholePage,
    Title,
    Note,
    Marks,
    Mode,
    ModeOptions,
    Exercise,
    IllegalLine,
    AbsorbedLine,
    Turn,
    Labels,
    Stars,
    Flip,
    KeptView,
    Braces,
    IllegalPosition,
}

pub fn find_losses(lesson: &Lesson, format: Format) -> Vec<Message> {
    let Lesson { title, pages } = lesson;
    let mut page_numbers: BTreeMap<Loss, Vec<usize>> = BTreeMap::new();
    for (index, page) in pages.iter().enumerate() {
        for loss in page_losses(page, format) {
            page_numbers.entry(loss).or_default().push(index + 1);
        }
    }

    let mut messages = Vec::new();
    if format == Format::Fen && !title.is_empty() {
        messages.push(message!("loss-lesson-title"));
    }
    for (&loss, numbers) in &page_numbers {
        messages.push(describe(loss, numbers, format));
    }
    let left_out = page_numbers.get(&Loss::WholePage).map_or(0, Vec::len);
    let chapters = pages.len() - left_out;
    if format == Format::Pgn && chapters > LICHESS_CHAPTERS {
        messages.push(message!(
            "loss-too-many-chapters",
            limit = LICHESS_CHAPTERS,
            count = chapters
        ));
    }
    messages
}

fn page_losses(page: &Page, format: Format) -> Vec<Loss> {
    let Page {
        title,
        note,
        problem,
        view,
        marks,
        task,
    } = page;
    let Problem {
        position,
        mode,
        attacker,
        focus,
        stars,
        safe_only,
    } = problem;
    let View {
        flipped,
        unsafe_forks,
        area,
    } = view;
    if position.bounds() != Bounds::CHESSBOARD {
        return vec![Loss::WholePage];
    }

    let mut losses = Vec::new();
    if *mode != Mode::None {
        losses.push(Loss::Mode);
    }
    if *attacker != default_attacker() || focus.is_some() || *safe_only || *unsafe_forks {
        losses.push(Loss::ModeOptions);
    }
    if !stars.is_empty() {
        losses.push(Loss::Stars);
    }
    if area.is_some() {
        losses.push(Loss::KeptView);
    }
    match format {
        Format::Fen => {
            if !title.is_empty() {
                losses.push(Loss::Title);
            }
            if !note.is_empty() {
                losses.push(Loss::Note);
            }
            if !marks.is_empty() {
                losses.push(Loss::Marks);
            }
            if task.is_some() {
                losses.push(Loss::Exercise);
            }
            if *flipped {
                losses.push(Loss::Flip);
            }
        }
        Format::Pgn => {
            if note.contains(['{', '}']) {
                losses.push(Loss::Braces);
            }
            if marks.iter().any(|mark| matches!(mark, Mark::Label { .. })) {
                losses.push(Loss::Labels);
            }
            add_pgn_game_losses(position, task.as_ref(), &mut losses);
        }
    }
    losses
}

fn default_attacker() -> Piece {
    let empty = Position::new(Bounds::CHESSBOARD, []);
    Problem::new(empty, Mode::None).attacker
}

/// What is lost when a position and its task become a PGN game's start and moves.
fn add_pgn_game_losses(position: &Position, task: Option<&Task>, losses: &mut Vec<Loss>) {
    let stored: &[Vec<Move>] = match task {
        Some(Task::Play(lines)) => lines,
        Some(Task::Find | Task::Mate | Task::Escape) | None => &[],
    };
    let board = Board::for_play(position);
    let written: Vec<&[Move]> = playable(&board, stored).map(Vec::as_slice).collect();
    // A solution starts with the side that plays it, whoever the page says is to move.
    let start = if written.is_empty() {
        position.clone()
    } else {
        board.position()
    };

    if task.is_some() && written.is_empty() {
        losses.push(Loss::Exercise);
    }
    if written.len() < stored.iter().filter(|line| !line.is_empty()).count() {
        losses.push(Loss::IllegalLine);
    }
    if one_begins_another(written) {
        losses.push(Loss::AbsorbedLine);
    }
    if start.turn() != position.turn() {
        losses.push(Loss::Turn);
    }
    if start.chess().is_none() {
        losses.push(Loss::IllegalPosition);
    }
}

/// A tree of moves cannot show that a line may end where a longer one goes on.
fn one_begins_another(mut lines: Vec<&[Move]>) -> bool {
    // Sorting puts a line just before those that continue it.
    lines.sort_unstable();
    lines.dedup();
    lines.windows(2).any(|pair| pair[1].starts_with(pair[0]))
}

fn describe(loss: Loss, page_numbers: &[usize], format: Format) -> Message {
    let count = page_numbers.len();
    let pages = all_of(page_numbers.iter().copied());
    match loss {
        Loss::WholePage => {
            let name = match format {
                Format::Fen => "FEN",
                Format::Pgn => "PGN",
            };
            message!("loss-page", count = count, pages = pages, format = name)
        }
        Loss::Title => message!("loss-title", count = count, pages = pages),
        Loss::Note => message!("loss-note", count = count, pages = pages),
        Loss::Marks => message!("loss-marks", count = count, pages = pages),
        Loss::Mode => message!("loss-mode", count = count, pages = pages),
        Loss::ModeOptions => message!("loss-mode-options", count = count, pages = pages),
        Loss::Exercise => message!("loss-exercise", count = count, pages = pages),
        Loss::IllegalLine => message!("loss-illegal-line", count = count, pages = pages),
        Loss::AbsorbedLine => message!("loss-absorbed-line", count = count, pages = pages),
        Loss::Turn => message!("loss-turn", count = count, pages = pages),
        Loss::Labels => message!("loss-labels", count = count, pages = pages),
        Loss::Stars => message!("loss-stars", count = count, pages = pages),
        Loss::Flip => message!("loss-flip", count = count, pages = pages),
        Loss::KeptView => message!("loss-kept-view", count = count, pages = pages),
        Loss::Braces => message!("loss-braces", count = count, pages = pages),
        Loss::IllegalPosition => message!("loss-illegal-position", count = count, pages = pages),
    }
}
