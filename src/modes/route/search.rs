//! The search for a shortest route.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::estimate::{Estimate, NEVER};
use super::walker::{RouteState, Walker};
use crate::chess::{Board, Move, Piece, Square};
use crate::modes::Problem;

/// What remembering a state costs, in the solver's budget. It is dear, which also caps the memory.
const STATE_COST: usize = 24;

/// The shortest way found so far to some state.
#[derive(Copy, Clone)]
struct Visit {
    moves: i32,
    previous: RouteState,
}

/// A state waiting its turn. The greatest goes first, and the fields are compared in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The moves made, plus the estimate of those left.
    total: Reverse<i32>,
    moves: i32,
    gap: Reverse<i64>,
    state: RouteState,
}

/// `None` if there is no route, or if the board's budget ran out.
pub fn shortest_route(
    board: &mut Board,
    problem: &Problem,
    from: Square,
    piece: Piece,
) -> Option<Vec<Move>> {
    let (mut walker, start) = Walker::new(board, problem, from, piece);
    let estimate = Estimate::new(&walker, piece);
    if estimate.moves_left(start) >= NEVER {
        return None;
    }
    let path = match greedy_path(&mut walker, &estimate, start) {
        Some(path) => path,
        None => a_star(&mut walker, &estimate, start)?,
    };
    let moves = path.windows(2).map(|pair| move_between(pair[0], pair[1]));
    Some(moves.collect())
}

fn move_between(before: RouteState, after: RouteState) -> Move {
    let mut mv = Move::new(before.at, after.at);
    if after.role != before.role {
        mv.promotion = Some(after.role);
    }
    mv
}

/// Follows moves that each cut the estimate by one. If that arrives, nothing is shorter, and it
/// needed no memory.
fn greedy_path(
    walker: &mut Walker,
    estimate: &Estimate,
    start: RouteState,
) -> Option<Vec<RouteState>> {
    let mut path = vec![start];
    let mut state = start;
    let mut successors = Vec::new();
    for moves_left in (0..estimate.moves_left(start)).rev() {
        walker.list_successors(state, &mut successors);
        if walker.board.is_spent() {
            return None;
        }
        successors.sort_by_key(|&next| walker.gap(next));
        state = *successors
            .iter()
            .find(|&&next| estimate.moves_left(next) == moves_left)?;
        path.push(state);
    }
    Some(path)
}

/// A*, trying the states nearest the end first.
fn a_star(walker: &mut Walker, estimate: &Estimate, start: RouteState) -> Option<Vec<RouteState>> {
    let mut visits: FxHashMap<RouteState, Visit> = FxHashMap::default();
    let first_visit = Visit {
        moves: 0,
        previous: start,
    };
    visits.insert(start, first_visit);
    let mut queue = BinaryHeap::from([Candidate {
        total: Reverse(estimate.moves_left(start)),
        moves: 0,
        gap: Reverse(0),
        state: start,
    }]);
    let mut successors = Vec::new();
    while let Some(Candidate { moves, state, .. }) = queue.pop() {
        if walker.board.is_spent() {
            return None;
        }
        if state.stars_left == 0 {
            return Some(trace_path(&visits, start, state));
        }
        // A shorter way here was found after this one was queued.
        if visits[&state].moves < moves {
            continue;
        }
        let visit = Visit {
            moves: moves + 1,
            previous: state,
        };
        walker.list_successors(state, &mut successors);
        for &next in &successors {
            if let Some(known) = visits.get(&next)
                && known.moves <= visit.moves
            {
                continue;
            }
            walker.board.spend(STATE_COST + estimate.cost());
            let moves_left = estimate.moves_left(next);
            if moves_left < NEVER {
                visits.insert(next, visit);
                queue.push(Candidate {
                    total: Reverse(visit.moves + moves_left),
                    moves: visit.moves,
                    gap: Reverse(walker.gap(next)),
                    state: next,
                });
            }
        }
    }
    None
}

fn trace_path(
    visits: &FxHashMap<RouteState, Visit>,
    start: RouteState,
    end: RouteState,
) -> Vec<RouteState> {
    let mut path = vec![end];
    let mut state = end;
    while state != start {
        state = visits[&state].previous;
        path.push(state);
    }
    path.reverse();
    path
}
