//! Pins and skewers: a slider, a front piece and a back piece on one line.

use super::tactics::{is_worth_attacking, value_at};
use super::{Answer, Finding, LineKind, LineUp, Mode};
use crate::chess::{Board, Piece, Role, Square, is_slider, steps, value};

pub fn solve(board: &mut Board, mode: Mode) -> Answer {
    let sliders = board.pieces();
    let found = line_ups(board, &sliders, mode);
    let strength = |line_up: &LineUp| {
        let (front, back) = (
            value_at(board, line_up.front),
            value_at(board, line_up.back),
        );
        (
            line_up.kind == LineKind::AbsolutePin,
            front.min(back),
            front.max(back),
        )
    };
    Answer::ranked(
        found
            .into_iter()
            .map(|line_up| (strength(&line_up), Finding::LineUp(line_up)))
            .collect(),
    )
}

/// The pins, or with [`Mode::Skewers`] the skewers, that these pieces give.
pub fn line_ups(board: &mut Board, pieces: &[(Square, Piece)], mode: Mode) -> Vec<LineUp> {
    let mut found = Vec::new();
    for &(slider, piece) in pieces.iter().filter(|(_, piece)| is_slider(piece.role)) {
        for &step in steps(piece) {
            let enemy = |from| {
                board
                    .first(from, step)
                    .filter(|(_, other)| other.color != piece.color)
            };
            let Some((front, Piece { role: near, .. })) = enemy(slider) else {
                continue;
            };
            let Some((back, Piece { role: far, .. })) = enemy(front) else {
                continue;
            };
            let exposed = |board: &mut Board| {
                board.with(front, None, |board| is_worth_attacking(board, back, slider))
            };
            let kind = if mode == Mode::Skewers {
                let in_order = near != Role::Pawn && value(far) <= value(near);
                (in_order && is_worth_attacking(board, front, slider) && exposed(board))
                    .then_some(LineKind::Skewer)
            } else if far == Role::King {
                Some(LineKind::AbsolutePin)
            } else {
                (value(far) > value(near) && exposed(board)).then_some(LineKind::RelativePin)
            };
            found.extend(kind.map(|kind| LineUp {
                kind,
                slider,
                front,
                back,
            }));
        }
    }
    found
}
