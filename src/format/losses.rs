//! What an export leaves out. Whatever is dropped is named, and nothing else.
//!
//! Pages are taken apart with no `..`, so a new field does not compile until it is
//! accounted for here.

use std::collections::BTreeMap;

use crate::chess::{Bounds, Piece, Position};
use crate::lesson::{Mark, NodeId, Page, START, Task, View};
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
    Game,
    IllegalLine,
    NotInteractive,
    SeveralRight,
    Moves,
    Tags,
    Turn,
    Labels,
    Stars,
    Flip,
    KeptView,
    Braces,
    IllegalPosition,
}

pub fn find_losses<'a>(
    title: &str,
    pages: impl ExactSizeIterator<Item = &'a Page>,
    format: Format,
) -> Vec<Message> {
    let page_count = pages.len();
    let mut page_numbers: BTreeMap<Loss, Vec<usize>> = BTreeMap::new();
    for (index, page) in pages.enumerate() {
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
    let chapters = page_count - left_out;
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
        task_line,
        game,
        moves,
        broken_lines,
        tags,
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
    if game.is_some() {
        losses.push(Loss::Game);
    }
    match format {
        Format::Fen => {
            if !title.is_empty() {
                losses.push(Loss::Title);
            }
            if !note.is_empty() || task_line.is_some() {
                losses.push(Loss::Note);
            }
            if !marks.is_empty() {
                losses.push(Loss::Marks);
            }
            if task.is_some() {
                losses.push(Loss::Exercise);
            }
            if moves.has_moves() {
                losses.push(Loss::Moves);
            }
            if !tags.is_empty() {
                losses.push(Loss::Tags);
            }
            if *flipped {
                losses.push(Loss::Flip);
            }
        }
        Format::Pgn => {
            let mut notes = (START..=moves.move_count()).map(|node| page.note_at(node));
            if notes.any(|note| note.contains(['{', '}'])) {
                losses.push(Loss::Braces);
            }
            if page
                .all_marks()
                .any(|mark| matches!(mark, Mark::Label { .. }))
            {
                losses.push(Loss::Labels);
            }
            if !broken_lines.is_empty() {
                losses.push(Loss::IllegalLine);
            }
            add_pgn_game_losses(page, &mut losses);
        }
    }
    losses
}

fn default_attacker() -> Piece {
    let empty = Position::new(Bounds::CHESSBOARD, []);
    Problem::new(empty, Mode::None).attacker
}

/// What is lost when a position and its task become a PGN game's start and moves.
fn add_pgn_game_losses(page: &Page, losses: &mut Vec<Loss>) {
    match &page.task {
        None => {}
        Some(Task::Play) if page.has_stored_solution() => {
            let mut nodes = START..=page.moves.move_count();
            if nodes.any(|node| has_several_right_moves(page, node)) {
                losses.push(Loss::SeveralRight);
            }
        }
        Some(task) if task.is_one_move(page.problem.mode) || page.tag("Answer").is_empty() => {
            losses.push(Loss::Exercise)
        }
        Some(_) => losses.push(Loss::NotInteractive),
    }
    // Moves start with the side that plays them, whoever the page says is to move.
    let start = if page.moves.has_moves() {
        page.start_board().position()
    } else {
        page.position().clone()
    };
    if start.turn() != page.position().turn() {
        losses.push(Loss::Turn);
    }
    if start.chess().is_none() {
        losses.push(Loss::IllegalPosition);
    }
}

fn has_several_right_moves(page: &Page, node: NodeId) -> bool {
    page.solution_moves(node)
        .get(1)
        .is_some_and(|&second| page.is_pupils_move(second))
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
        Loss::Game => message!("loss-game", count = count, pages = pages),
        Loss::IllegalLine => message!("loss-illegal-line", count = count, pages = pages),
        Loss::NotInteractive => message!("loss-not-interactive", count = count, pages = pages),
        Loss::SeveralRight => message!("loss-several-right", count = count, pages = pages),
        Loss::Moves => message!("loss-moves", count = count, pages = pages),
        Loss::Tags => message!("loss-tags", count = count, pages = pages),
        Loss::Turn => message!("loss-turn", count = count, pages = pages),
        Loss::Labels => message!("loss-labels", count = count, pages = pages),
        Loss::Stars => message!("loss-stars", count = count, pages = pages),
        Loss::Flip => message!("loss-flip", count = count, pages = pages),
        Loss::KeptView => message!("loss-kept-view", count = count, pages = pages),
        Loss::Braces => message!("loss-braces", count = count, pages = pages),
        Loss::IllegalPosition => message!("loss-illegal-position", count = count, pages = pages),
    }
}
