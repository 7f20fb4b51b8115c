//! Which squares does each piece attack?

use super::{Answer, Finding};
use crate::chess::Board;

pub fn solve(board: &Board) -> Answer {
    let attack = |(square, piece)| {
        let reach = board.reach(square, piece).to_vec();
        let squares: i32 = reach.iter().map(|line| line.length.unwrap_or(i32::MAX).min(64)).sum();
        (-squares, Finding::Attack { piece: square, reach })
    };
    let mut findings: Vec<_> = board.pieces().into_iter().map(attack).collect();
    // Sorting the keys alone is what keeps 10,000 pieces quick.
    findings.sort_by_cached_key(|&(key, _)| key);
    findings.into_iter().map(|(_, finding)| finding).collect::<Vec<_>>().into()
}
