//! One file per mode: a [`Problem`] in, an [`Answer`] out.

mod answer;
mod attack_all;
mod captures;
mod checks;
mod control;
mod discoveries;
mod forks;
mod hanging;
mod inspect;
mod line_ups;
mod mode;
mod problem;
mod route;
pub mod tactics;
pub mod words;

pub use answer::{Answer, Escape, Finding, LineKind, LineUp, Remark};
pub use captures::{Stop, stops};
pub use checks::cover;
pub use inspect::{Report, destinations, report};
pub use line_ups::line_ups;
pub use mode::Mode;
pub use problem::{MAX_STARS, Problem};

use crate::chess::Board;

/// Looks along a line that one answer may cost before its search is stopped: a second or two.
pub const FULL_BUDGET: i64 = 40_000_000;

pub fn solve(problem: &Problem) -> Answer {
    solve_within(problem, FULL_BUDGET)
}

/// An answer that needs more than `budget` comes back as [`Remark::Stopped`], with no findings.
pub fn solve_within(problem: &Problem, budget: i64) -> Answer {
    let (position, mode) = (&problem.position, problem.mode);
    if mode.lists_moves() && !position.bounds().is_small() {
        return Remark::BoardTooLarge.into();
    }
    let board = &mut if mode.lists_moves() {
        Board::for_play(position)
    } else {
        Board::new(position)
    };
    board.set_budget(budget);
    let mut answer = match mode {
        Mode::None => Answer::default(),
        Mode::AttackAll => attack_all::solve(board, problem),
        Mode::Captures => captures::solve(board, problem),
        Mode::Control => control::solve(board),
        Mode::Hanging => hanging::solve(board),
        Mode::Checks => checks::solve(board),
        Mode::Forks => forks::solve(board),
        Mode::Pins | Mode::Skewers => line_ups::solve(board, mode),
        Mode::Discoveries => discoveries::solve(board),
        Mode::Route => route::solve(board, problem),
    };
    if board.is_spent() {
        return Remark::Stopped.into();
    }
    answer.turn_swapped = mode.lists_moves() && board.turn() != position.turn();
    answer
}
