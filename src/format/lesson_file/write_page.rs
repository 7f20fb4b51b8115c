//! A page as it is written in a lesson file.

use std::cmp::Reverse;

use super::marks::mark_file;
use super::moves;
use super::schema::{BoardFile, GameFile, ModeFile, PageFile, Side, TaskFile, TaskLineFile};
use crate::chess::{Bounds, Color, GameGoal, Move, Position};
use crate::lesson::{MoveTree, Node, Page, START, Task};
use crate::modes::Problem;

pub fn to_file(page: &Page) -> PageFile {
    let Problem {
        position,
        mode,
        attacker,
        focus,
        stars,
        safe_only,
    } = &page.problem;
    let bounds = position.bounds();
    let rights = position.rights();
    let has_usual_attacker = *attacker == Color::White.knight();
    let plain_lines = as_plain_lines(page);
    let mut lines = Vec::new();
    for line in plain_lines.iter().flatten().chain(&page.broken_lines) {
        lines.push(line_text(line, bounds));
    }
    PageFile {
        title: page.title.clone(),
        note: page.note.clone(),
        board: match bounds {
            Bounds::Sized { files, ranks } => BoardFile::Size { files, ranks },
            Bounds::Plane => BoardFile::Plane,
        },
        white: piece_names(position, Color::White),
        black: piece_names(position, Color::Black),
        turn: rights.turn.fold_wb(Side::White, Side::Black),
        castling: rights.castling.letters(),
        en_passant: rights
            .en_passant
            .map(|square| bounds.name(square))
            .unwrap_or_default(),
        halfmoves: rights.halfmoves,
        // Zero is left out of the file, and read as move 1.
        move_number: if rights.move_number == 1 {
            0
        } else {
            rights.move_number
        },
        mode: ModeFile(*mode),
        attacker: if has_usual_attacker {
            String::new()
        } else {
            attacker.char().into()
        },
        focus: focus.map(|square| bounds.name(square)).unwrap_or_default(),
        stars: stars.iter().map(|&star| bounds.name(star)).collect(),
        safe_only: *safe_only,
        unsafe_forks: page.view.unsafe_forks,
        flipped: page.view.flipped,
        view: match page.view.area {
            Some(area) => vec![bounds.name(area.min), bounds.name(area.max)],
            None => Vec::new(),
        },
        marks: page
            .marks
            .iter()
            .map(|mark| mark_file(mark, bounds))
            .collect(),
        task: match &page.task {
            None => TaskFile::None,
            Some(Task::Find) => TaskFile::Find,
            Some(Task::Mate) => TaskFile::Mate,
            Some(Task::Escape) => TaskFile::Escape,
            Some(Task::AttackPinned) => TaskFile::AttackPinned,
            Some(Task::Collect) => TaskFile::Collect,
            Some(Task::Play) if !lines.is_empty() || !page.moves.has_moves() => {
                TaskFile::Play(lines)
            }
            Some(Task::Play) => TaskFile::Moves,
        },
        task_line: match page.task_line.as_deref() {
            None => TaskLineFile::Usual,
            Some("") => TaskLineFile::Hidden,
            Some(words) => TaskLineFile::Words(words.into()),
        },
        game: match page.game {
            None => GameFile::None,
            Some(GameGoal::Mate) => GameFile::Mate,
            Some(GameGoal::Promote) => GameFile::Promote,
            Some(GameGoal::TakeAll) => GameFile::TakeAll,
        },
        tags: page
            .tags
            .iter()
            .map(|tag| (tag.name.clone(), tag.value.clone()))
            .collect(),
        moves: if plain_lines.is_some() {
            Vec::new()
        } else {
            moves::write(page)
        },
    }
}

/// A solution as version 1 holds it, if that loses nothing.
fn as_plain_lines(page: &Page) -> Option<Vec<Vec<Move>>> {
    if page.task != Some(Task::Play) || page.moves.nodes().iter().any(Node::is_annotated) {
        return None;
    }
    let lines = page.right_lines(START);
    (MoveTree::from_lines(&lines) == page.moves).then_some(lines)
}

/// The king first, the pawns last.
fn piece_names(position: &Position, color: Color) -> Vec<String> {
    let mut pieces = position.pieces().to_vec();
    pieces.retain(|(_, piece)| piece.color == color);
    pieces.sort_by_key(|(_, piece)| Reverse(piece.role));
    let mut names = Vec::with_capacity(pieces.len());
    for (square, piece) in pieces {
        names.push(format!(
            "{}{}",
            piece.role.upper_char(),
            position.bounds().name(square)
        ));
    }
    names
}

fn line_text(line: &[Move], bounds: Bounds) -> String {
    let names: Vec<_> = line.iter().map(|mv| mv.name(bounds)).collect();
    names.join(" ")
}
