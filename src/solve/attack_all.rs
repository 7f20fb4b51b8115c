//! From which empty squares would a piece attack all of the other side's pieces?

use super::{Answer, Finding, Problem, Remark};
use crate::chess::{Board, Piece, Square, Stretch, is_slider, steps};

/// A slider's best squares cost the square of this. It can never attack more than eight anyway.
const MOST_SLIDER_TARGETS: usize = 64;

pub fn solve(board: &Board, problem: &Problem) -> Answer {
    let piece = problem.attacker;
    let others = problem
        .position
        .pieces()
        .iter()
        .filter(|(_, other)| other.color != piece.color);
    let targets: Vec<_> = others.map(|&(square, _)| square).collect();
    if targets.is_empty() {
        return Remark::NoTarget.into();
    }
    let mut places = match is_slider(piece.role) {
        true if targets.len() > MOST_SLIDER_TARGETS => return Remark::TooManyTargets.into(),
        true => slider_places(board, piece, &targets),
        false => stepper_places(board, piece, &targets),
    };
    let most = places.iter().map(|&(_, count)| count).max().unwrap_or(0);
    places.retain(|&(_, count)| count == most);
    places.sort();
    // Among a few targets, a stepper's victims are found sooner by arithmetic than on the board.
    let victims = |from: Square| match is_slider(piece.role) || targets.len() > 16 {
        true => board.victims(from, piece).to_vec(),
        false => targets
            .iter()
            .copied()
            .filter(|&at| {
                from.distance(at) <= 2 && steps(piece).iter().any(|&step| from + step == at)
            })
            .collect(),
    };
    let finding = |(at, _): (Stretch, usize)| Finding::Square {
        at,
        targets: victims(at.from),
    };
    Answer {
        findings: places.into_iter().map(finding).collect(),
        remark: (most < targets.len()).then_some(Remark::Closest),
        turn_swapped: false,
    }
}

/// Each square that attacks a target, with how many it attacks.
fn stepper_places(board: &Board, piece: Piece, targets: &[Square]) -> Vec<(Stretch, usize)> {
    let mut squares = Vec::with_capacity(targets.len() * 8);
    for &target in targets {
        squares.extend(steps(piece).iter().map(|&step| target - step));
    }
    board.spend(squares.len());
    squares.retain(|&square| board.bounds().has(square) && board.at(square).is_none());
    squares.sort_unstable_by_key(|square| (i64::from(square.x) << 32) + i64::from(square.y));
    squares
        .chunk_by(Square::eq)
        .map(|same| (Stretch::single(same[0]), same.len()))
        .collect()
}

/// The targets' rays, and the squares where they cross. A crossing counts more than the rays that make it,
/// so a ray that is among the best has no crossing on it and stands whole.
fn slider_places(board: &Board, piece: Piece, targets: &[Square]) -> Vec<(Stretch, usize)> {
    let mut rays = Vec::with_capacity(targets.len() * 8);
    for &target in targets {
        for &step in steps(piece) {
            let Some(ray) = board.ray(target, step) else {
                continue;
            };
            let end = ray.last().and_then(|last| board.at(last));
            let between_targets = end.is_some_and(|other| other.color != piece.color);
            let empty = if end.is_some() {
                ray.without_last()
            } else {
                Some(ray)
            };
            if step.is_ascending() || !between_targets {
                rays.extend(empty.map(|empty| (empty, 1 + usize::from(between_targets))));
            }
        }
    }
    board.spend(rays.len() * rays.len() / 4);
    let mut crossings = Vec::with_capacity(rays.len() * 4);
    for (index, &(ray, own)) in rays.iter().enumerate() {
        for &(other, count) in &rays[index + 1..] {
            crossings.extend(
                ray.crossing(other)
                    .map(|at| ((i64::from(at.x) << 32) + i64::from(at.y), at, own + count)),
            );
        }
    }
    crossings.sort_unstable_by_key(|&(key, ..)| key);
    let crossings = crossings.chunk_by(|a, b| a.0 == b.0).map(|pairs| {
        // Two, three or four rays make one, three or six pairs, and each ray is counted once per other ray.
        let others = pairs.len().div_ceil(2);
        (
            Stretch::single(pairs[0].1),
            pairs.iter().map(|pair| pair.2).sum::<usize>() / others,
        )
    });
    crossings
        .chain(rays.iter().map(|&(ray, count)| (ray.ascending(), count)))
        .collect()
}
