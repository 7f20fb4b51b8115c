//! Which moves uncover another piece's attack?

use super::tactics::{exchange, is_worth_attacking, value_at};
use super::{Answer, Finding};
use crate::chess::{Board, LINES, Move, Square};

pub fn solve(board: &mut Board) -> Answer {
    let mut findings = Vec::new();
    for step in board.moves() {
        if board.is_spent() {
            break;
        }
        for (slider, target) in opened(board, step) {
            // The squares in the key keep moves that open one line together.
            let strength = (value_at(board, target), step.from, slider, target);
            findings.push((
                strength,
                Finding::Discovery {
                    step,
                    slider,
                    target,
                },
            ));
        }
    }
    Answer::ranked(findings)
}

/// The sliders that this move lets through, each with its target.
fn opened(board: &mut Board, step: Move) -> Vec<(Square, Square)> {
    let us = board.turn();
    // The castling rook moves too, so its attack is not uncovered; no other line runs through a king at home.
    if board.is_castling(step) {
        return Vec::new();
    }
    let passed = board.taken_by(step).filter(|&square| square != step.to);
    board.after(step, |board| {
        let mut lines = Vec::new();
        for emptied in [Some(step.from), passed].into_iter().flatten() {
            for way in LINES {
                let Some(slider) = board
                    .slider_facing(emptied, -way, us)
                    .filter(|&at| at != step.to)
                else {
                    continue;
                };
                let Some((target, _)) = board.first(emptied, way).filter(|met| met.1.color != us)
                else {
                    continue;
                };
                if !lines.contains(&(slider, target))
                    && (is_worth_attacking(board, target, slider) || exchange(board, target) > 0)
                {
                    lines.push((slider, target));
                }
            }
        }
        lines
    })
}
