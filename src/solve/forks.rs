//! Which moves attack two pieces at once?

use super::tactics::{is_worth_attacking, refutation, value_at};
use super::{Answer, Finding};
use crate::chess::{Board, Move};

pub fn solve(board: &mut Board) -> Answer {
    let moves = board.moves();
    Answer::ranked(
        moves
            .into_iter()
            .filter_map(|step| board.after(step, |board| fork(board, step)))
            .collect(),
    )
}

fn fork(board: &mut Board, step: Move) -> Option<((bool, i32, i32), Finding)> {
    let mut targets = board.victims(step.to, board.at(step.to)?);
    if targets.len() < 2 || board.is_spent() {
        return None;
    }
    targets.retain(|target| is_worth_attacking(board, *target, step.to));
    let mut values: Vec<_> = targets
        .iter()
        .map(|&target| value_at(board, target))
        .collect();
    values.sort_unstable();
    // The best target runs away, so the second best is the prize.
    let [.., prize, best] = values[..] else {
        return None;
    };
    let safe = refutation(board, step.to).is_none();
    Some((
        (safe, prize, best),
        Finding::Fork {
            step,
            targets: targets.to_vec(),
            safe,
        },
    ))
}
