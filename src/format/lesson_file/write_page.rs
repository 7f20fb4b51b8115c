//! A page as it is written in a lesson file.

use std::cmp::Reverse;

use super::schema::{BoardFile, MarkFile, ModeFile, PageFile, Side, TaskFile};
use crate::chess::{Bounds, Color, Move, Position};
use crate::lesson::{Mark, Page, Task};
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
        castling: rights.castling_letters(),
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
            Some(Task::Play(lines)) => {
                TaskFile::Play(lines.iter().map(|line| line_text(line, bounds)).collect())
            }
        },
    }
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

fn mark_file(mark: &Mark, bounds: Bounds) -> MarkFile {
    match *mark {
        Mark::Arrow { from, to, brush } => MarkFile::Arrow {
            from: bounds.name(from),
            to: bounds.name(to),
            brush,
        },
        Mark::Ring { at, brush } => MarkFile::Ring {
            at: bounds.name(at),
            brush,
        },
        Mark::Label { at, ref text } => MarkFile::Label {
            at: bounds.name(at),
            text: text.clone(),
        },
    }
}

fn line_text(line: &[Move], bounds: Bounds) -> String {
    let names: Vec<_> = line.iter().map(|mv| mv.name(bounds)).collect();
    names.join(" ")
}
