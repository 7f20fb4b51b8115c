//! Which pieces can be won?

use super::tactics::{exchange, is_undefended, takers};
use super::{Answer, Finding};
use crate::chess::{Board, Role, value};

pub fn solve(board: &mut Board) -> Answer {
    let mut findings = Vec::new();
    for (square, piece) in board.pieces() {
        if piece.role == Role::King || board.is_spent() {
            continue;
        }
        let mut attackers: Vec<_> = takers(board, square)
            .iter()
            .map(|&(from, _)| from)
            .collect();
        if attackers.is_empty() {
            continue;
        }
        let for_free = attackers
            .iter()
            .copied()
            .find(|&attacker| is_undefended(board, square, attacker));
        let loss = if for_free.is_some() {
            value(piece.role)
        } else {
            exchange(board, square)
        };
        if loss > 0 {
            attackers.sort_unstable();
            findings.push((
                loss,
                Finding::AtRisk {
                    piece: square,
                    attackers,
                    for_free,
                    loss,
                },
            ));
        }
    }
    Answer::ranked(findings)
}
