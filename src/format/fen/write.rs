//! Positions as FEN.

use std::sync::Arc;

use crate::chess::{Board, Move, Position, Square};
use crate::format::losses::{Exported, Format, find_losses};
use crate::lesson::{Lesson, Page};

/// `None` for a board that FEN cannot hold.
pub fn write(position: &Position) -> Option<String> {
    let board = position.setup()?.board;
    let rights = position.rights();
    let turn = rights.turn.char();
    let mut castling = rights.castling.letters();
    if castling.is_empty() {
        castling.push('-');
    }
    // As Lichess does, the square is written only if the capture is legal.
    let en_passant = match rights.en_passant {
        Some(square) if can_take_en_passant(position, square) => position.bounds().name(square),
        _ => "-".to_string(),
    };
    Some(format!(
        "{board} {turn} {castling} {en_passant} {} {}",
        rights.halfmoves, rights.move_number
    ))
}

fn can_take_en_passant(position: &Position, to: Square) -> bool {
    let us = position.turn();
    let y = to.y + us.fold_wb(-1, 1);
    let mut board = Board::new(position);
    [Square::new(to.x - 1, y), Square::new(to.x + 1, y)]
        .into_iter()
        .any(|from| position.at(from) == Some(us.pawn()) && board.is_legal(Move::new(from, to)))
}

/// A lesson's positions, one a line.
pub fn export(lesson: &Lesson) -> Exported {
    let mut text = String::new();
    for page in lesson
        .pages
        .iter()
        .flat_map(|page| Page::clone(page).into_positions())
    {
        if let Some(fen) = write(page.position()) {
            text.push_str(&fen);
            text.push('\n');
        }
    }
    let losses = find_losses(
        &lesson.title,
        lesson.pages.iter().map(Arc::as_ref),
        Format::Fen,
    );
    Exported { text, losses }
}
