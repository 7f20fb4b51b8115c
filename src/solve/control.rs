//! Which squares does each piece attack?

use super::{Answer, Finding};
use crate::chess::{Board, Stretch};

pub fn solve(board: &Board) -> Answer {
    let attack = |(square, piece)| (square, board.reach(square, piece).to_vec());
    let mut attacks: Vec<_> = board.pieces().into_iter().map(attack).collect();
    let squares = |reach: &[Stretch]| {
        reach
            .iter()
            .map(|line| line.length.unwrap_or(i32::MAX).min(64))
            .sum::<i32>()
    };
    // Sorting the keys alone is what keeps 10,000 pieces quick.
    let mut order: Vec<_> = attacks
        .iter()
        .map(|(_, reach)| -squares(reach))
        .zip(0_u32..)
        .collect();
    order.sort_by_key(|&(key, _)| key);
    let finding = |(_, index): (i32, u32)| {
        let (piece, reach) = &mut attacks[index as usize];
        Finding::Attack {
            piece: *piece,
            reach: std::mem::take(reach),
        }
    };
    order.into_iter().map(finding).collect::<Vec<_>>().into()
}
