//! The fewest moves that take one piece to a goal, or round several stars.

mod estimate;
mod walker;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use self::estimate::{Estimate, NEVER};
use self::walker::{Stand, Walker};
use super::{Answer, Finding, Problem, Remark};
use crate::chess::{Board, Move};

pub fn solve(board: &mut Board, problem: &Problem) -> Answer {
    let Some((from, piece)) = problem.in_focus() else {
        return Remark::NoFocus.into();
    };
    if problem.stars.is_empty() {
        return Remark::NoGoal.into();
    }
    let (mut walker, start) = Walker::new(board, problem, from, piece);
    let estimate = Estimate::new(&walker, piece);
    let Some(way) =
        dive(&mut walker, &estimate, start).or_else(|| search(&mut walker, &estimate, start))
    else {
        return Remark::NoRoute.into();
    };
    let step = |pair: &[Stand]| Move {
        from: pair[0].at,
        to: pair[1].at,
        promotion: (pair[1].role != pair[0].role).then_some(pair[1].role),
    };
    vec![Finding::Route {
        piece: from,
        moves: way.windows(2).map(step).collect(),
    }]
    .into()
}

/// Follows moves that each cut the estimate by one. If that arrives, nothing is shorter, and it needed no memory.
fn dive(walker: &mut Walker, estimate: &Estimate, start: Stand) -> Option<Vec<Stand>> {
    let mut way = vec![start];
    let mut next = Vec::new();
    let needed = Some(estimate.moves_left(start)).filter(|&moves| moves < NEVER)?;
    for left in (0..needed).rev() {
        walker.next(*way.last()?, &mut next);
        next.sort_by_key(|&stand| walker.gap(stand));
        way.push(
            *next
                .iter()
                .find(|&&stand| estimate.moves_left(stand) == left && !walker.board.is_spent())?,
        );
    }
    Some(way)
}

/// A*, trying the stands nearest the end first.
fn search(walker: &mut Walker, estimate: &Estimate, start: Stand) -> Option<Vec<Stand>> {
    let mut reached = FxHashMap::from_iter([(start, (0, start))]);
    let needed = Some(estimate.moves_left(start)).filter(|&moves| moves < NEVER)?;
    let mut open = BinaryHeap::from([(Reverse(needed), 0, Reverse(0), start)]);
    let mut next = Vec::new();
    while let Some((_, moves, _, stand)) = open.pop().filter(|_| !walker.board.is_spent()) {
        if stand.stars_left == 0 {
            let back = std::iter::successors(Some(stand), |stand| {
                (*stand != start).then(|| reached[stand].1)
            });
            return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
        }
        if reached[&stand].0 < moves {
            continue;
        }
        walker.next(stand, &mut next);
        for &after in &next {
            if reached
                .get(&after)
                .is_some_and(|&(known, _)| known <= moves + 1)
            {
                continue;
            }
            // Remembering a stand is dear: this also caps the memory.
            walker.board.spend(24 + estimate.cost());
            let left = estimate.moves_left(after);
            if left < NEVER {
                reached.insert(after, (moves + 1, stand));
                open.push((
                    Reverse(moves + 1 + left),
                    moves + 1,
                    Reverse(walker.gap(after)),
                    after,
                ));
            }
        }
    }
    None
}
