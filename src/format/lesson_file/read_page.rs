//! Checks a page of a lesson file, and makes a [`Page`] of it.

use std::collections::BTreeMap;

use super::errors::PageError;
use super::marks::{marks, square};
use super::moves;
use super::schema::{BoardFile, GameFile, PageFile, Side, TaskFile, TaskLineFile};
use crate::chess::{
    Area, Bounds, CastlingRights, Color, GameGoal, MAX_SIDE, Move, Piece, Position, Rights, Role,
    Square,
};
use crate::format::pgn;
use crate::format::typed::within_limit;
use crate::lesson::{Page, Tag, Task, View};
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
    let mut page = Page {
        title: file.title,
        note: file.note,
        view,
        marks: marks(file.marks, bounds)?,
        task_line: match file.task_line {
            TaskLineFile::Usual => None,
            TaskLineFile::Hidden => Some(String::new()),
            TaskLineFile::Words(words) => Some(words),
        },
        game: match file.game {
            GameFile::None => None,
            GameFile::Mate => Some(GameGoal::Mate),
            GameFile::Promote => Some(GameGoal::Promote),
            GameFile::TakeAll => Some(GameGoal::TakeAll),
        },
        tags: file.tags.into_iter().map(tag).collect::<Result<_, _>>()?,
        ..Page::new(problem.position.clone(), problem.mode)
    };
    page.problem = problem;
    if !file.moves.is_empty() {
        moves::read(&mut page, file.moves)?;
    }
    set_task(&mut page, file.task)?;
    Ok(page)
}

fn tag((name, value): (String, String)) -> Result<Tag, PageError> {
    if !pgn::is_tag_name(&name) {
        return Err(PageError::in_string(
            &name,
            message!("lesson-bad-tag", name = quoted(&name)),
        ));
    }
    Ok(Tag { name, value })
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
    if file
        .castling
        .contains(|letter| !"KQkqABCDEFGHabcdefgh-".contains(letter))
    {
        let cause = message!("lesson-bad-castling", rights = quoted(&file.castling));
        return Err(PageError::new("castling", cause));
    }
    let position = Position::new(bounds, pieces);
    let rights = Rights {
        turn: Color::from_white(file.turn == Side::White),
        castling: CastlingRights::from_letters(&file.castling, &position, false),
        en_passant: optional_square(&file.en_passant, bounds)?,
        halfmoves: file.halfmoves,
        move_number: file.move_number.max(1),
    };
    Ok(position.with_rights(rights))
}

fn set_task(page: &mut Page, file: TaskFile) -> Result<(), PageError> {
    match file {
        TaskFile::None => {}
        TaskFile::Find => page.task = Some(Task::Find),
        TaskFile::Mate => page.task = Some(Task::Mate),
        TaskFile::Escape => page.task = Some(Task::Escape),
        TaskFile::AttackPinned => page.task = Some(Task::AttackPinned),
        TaskFile::Collect => page.task = Some(Task::Collect),
        TaskFile::Moves => page.task = Some(Task::Play),
        TaskFile::Play(texts) => {
            let mut lines = Vec::with_capacity(texts.len());
            for text in texts {
                lines.push(line(&text, page.position().bounds())?);
            }
            page.set_solution(lines);
        }
    }
    Ok(())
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
