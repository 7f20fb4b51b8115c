//! Which moves give check or mate, and which get out of check?

use super::tactics::is_safe;
use super::{Answer, Escape, Finding, Remark};
use crate::chess::{Board, LINES, Role, Square};

pub fn solve(board: &mut Board) -> Answer {
    let us = board.turn();
    let mut checkers: Vec<_> = board
        .kings(us)
        .iter()
        .flat_map(|&king| board.attackers(king, !us).map(|(from, _)| from))
        .collect();
    checkers.sort_unstable();
    checkers.dedup();
    let moves = board.moves();
    if moves.is_empty() && !checkers.is_empty() {
        return Remark::Mated.into();
    }
    let mut findings = Vec::new();
    for step in moves {
        if board.is_spent() {
            break;
        }
        if !checkers.is_empty() {
            let how = if board
                .taken_by(step)
                .is_some_and(|square| checkers.contains(&square))
            {
                Escape::Takes
            } else if board
                .at(step.from)
                .is_some_and(|piece| piece.role == Role::King)
            {
                Escape::StepsAway
            } else {
                Escape::Blocks
            };
            findings.push((
                10 - how as i32,
                Finding::Escape {
                    step,
                    checkers: checkers.clone(),
                    how,
                },
            ));
        }
        let (mut kings, mate) = board.after(step, |board| {
            let kings: Vec<_> = board
                .kings(!us)
                .iter()
                .copied()
                .filter(|&king| board.is_attacked(king, us))
                .collect();
            let mate = !kings.is_empty() && board.is_mate();
            (kings, mate)
        });
        if !kings.is_empty() {
            kings.sort_unstable();
            let strength = if mate {
                100
            } else {
                i32::from(is_safe(board, step))
            };
            findings.push((strength, Finding::Check { step, kings, mate }));
        }
    }
    Answer::ranked(findings)
}

/// Each square beside a king that its own pieces do not fill, with the cheapest enemy that covers it.
pub fn cover(board: &mut Board, king: Square) -> Vec<(Square, Option<Square>)> {
    let Some(color) = board.at(king).map(|piece| piece.color) else {
        return Vec::new();
    };
    // The king is lifted, since it cannot hide behind itself.
    board.with(king, None, |board| {
        let open = |&square: &Square| {
            board.bounds().has(square) && board.at(square).is_none_or(|piece| piece.color != color)
        };
        let coverer = |square| {
            board
                .attackers(square, !color)
                .min_by_key(|(_, piece)| piece.role)
                .map(|(from, _)| from)
        };
        LINES
            .iter()
            .map(|&step| king + step)
            .filter(open)
            .map(|square| (square, coverer(square)))
            .collect()
    })
}
