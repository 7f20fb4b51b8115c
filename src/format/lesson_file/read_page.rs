//! Checks a page of a lesson file, and makes a [`Page`] of it.

use std::collections::BTreeMap;

use super::errors::PageError;
use super::schema::{BoardFile, MarkFile, PageFile, Side, TaskFile};
use crate::chess::{
    Area, Bounds, CORNERS, Color, MAX_SIDE, Move, Piece, Position, Rights, Role, Square,
};
use crate::format::typed::within_limit;
use crate::lesson::{Mark, Page, Task, View};
use crate::modes::{MAX_STARS, Problem};
use crate::words::{message, quoted};

pub fn from_file(file: PageFile) -> Result<Page, PageError> {
    let mut problem = Problem::new(position(&file)?, file.mode.0);
    let bounds = problem.position.bounds();
    if !file.attacker.is_empty() {
        problem.attacker = attacker(&file.attacker)?;
    }
    problem.focus = optional_square(&file.focus, bounds)?;
    problem.safe_only = file.safe_only;
    problem.stars = squares(&file.stars, bounds)?;
    if problem.stars.len() > MAX_STARS {
        return Err(PageError::new(
            "stars",
            message!("lesson-too-many-stars", limit = MAX_STARS),
        ));
    }
    let view = View {
        flipped: file.flipped,
        unsafe_forks: file.unsafe_forks,
        area: Area::holding(squares(&file.view, bounds)?),
    };
    let mut marks = Vec::with_capacity(file.marks.len());
    for mark_file in file.marks {
        marks.push(mark(mark_file, bounds)?);
    }
    let task = task(file.task, bounds)?;
    Ok(Page {
        title: file.title,
        note: file.note,
        problem,
        view,
        marks,
        task,
    })
}

fn square(name: &str, bounds: Bounds) -> Result<Square, PageError> {
    bounds
        .square(name)
        .map_err(|error| PageError::in_string(name, error.into()))
}

fn optional_square(name: &str, bounds: Bounds) -> Result<Option<Square>, PageError> {
    if name.is_empty() {
        Ok(None)
    } else {
        square(name, bounds).map(Some)
    }
}

fn squares(names: &[String], bounds: Bounds) -> Result<Vec<Square>, PageError> {
    names.iter().map(|name| square(name, bounds)).collect()
}

fn attacker(letter: &str) -> Result<Piece, PageError> {
    let piece = letter.parse().ok().and_then(Piece::from_char);
    piece.ok_or_else(|| {
        PageError::new(
            "attacker",
            message!("lesson-bad-attacker", letter = quoted(letter)),
        )
    })
}

fn bounds(board: &BoardFile) -> Result<Bounds, PageError> {
    let BoardFile::Size { files, ranks } = *board else {
        return Ok(Bounds::Plane);
    };
    Bounds::sized(files, ranks).ok_or_else(|| {
        PageError::new(
            "Size",
            message!(
                "lesson-bad-board",
                files = files,
                ranks = ranks,
                limit = MAX_SIDE
            ),
        )
    })
}

/// `Nd5`. A pawn may go without its letter.
fn piece(name: &str, bounds: Bounds) -> Result<(Square, Role), PageError> {
    let first = name.chars().next().unwrap_or_default();
    if first.is_ascii_lowercase() {
        return Ok((square(name, bounds)?, Role::Pawn));
    }
    match Role::from_char(first) {
        Some(role) => Ok((square(&name[1..], bounds)?, role)),
        None => Err(PageError::in_string(
            name,
            message!("lesson-bad-piece", name = quoted(name)),
        )),
    }
}

fn position(file: &PageFile) -> Result<Position, PageError> {
    let bounds = bounds(&file.board)?;
    within_limit(file.white.len() + file.black.len())
        .map_err(|cause| PageError::new("white", cause))?;
    let mut pieces = BTreeMap::new();
    for (color, names) in [(Color::White, &file.white), (Color::Black, &file.black)] {
        for name in names {
            let name = name.trim();
            let (square, role) = piece(name, bounds)?;
            if pieces.insert(square, role.of(color)).is_some() {
                return Err(PageError::in_string(
                    name,
                    message!("lesson-square-taken", name = quoted(name)),
                ));
            }
        }
    }
    if file.castling.contains(|letter| !"KQkq-".contains(letter)) {
        let cause = message!("lesson-bad-castling", rights = quoted(&file.castling));
        return Err(PageError::new("castling", cause));
    }
    let rights = Rights {
        turn: Color::from_white(file.turn == Side::White),
        castling: CORNERS.map(|(_, letter)| file.castling.contains(letter)),
        en_passant: optional_square(&file.en_passant, bounds)?,
        halfmoves: file.halfmoves,
        move_number: file.move_number.max(1),
    };
    Ok(Position::new(bounds, pieces).with_rights(rights))
}

fn mark(file: MarkFile, bounds: Bounds) -> Result<Mark, PageError> {
    Ok(match file {
        MarkFile::Arrow { from, to, brush } => {
            Mark::drawn(square(&from, bounds)?, square(&to, bounds)?, brush)
        }
        MarkFile::Ring { at, brush } => Mark::Ring {
            at: square(&at, bounds)?,
            brush,
        },
        MarkFile::Label { at, text } => Mark::Label {
            at: square(&at, bounds)?,
            text,
        },
    })
}

fn task(file: TaskFile, bounds: Bounds) -> Result<Option<Task>, PageError> {
    Ok(match file {
        TaskFile::None => None,
        TaskFile::Find => Some(Task::Find),
        TaskFile::Mate => Some(Task::Mate),
        TaskFile::Escape => Some(Task::Escape),
        TaskFile::Play(texts) => {
            let mut lines = Vec::with_capacity(texts.len());
            for text in texts {
                lines.push(line(&text, bounds)?);
            }
            Some(Task::Play(lines))
        }
    })
}

fn line(text: &str, bounds: Bounds) -> Result<Vec<Move>, PageError> {
    let mut moves = Vec::new();
    for name in text.split_whitespace() {
        match Move::from_name(name, bounds) {
            Ok(mv) => moves.push(mv),
            Err(error) => return Err(PageError::new(name, error.into())),
        }
    }
    Ok(moves)
}
