//! The solver, against worked examples and against other ways to the same answers.

mod against_shakmaty;
mod against_slow;
mod against_slow_search;
mod examples;
mod exercises;
mod looking_ahead;
mod mates;
mod outcomes;
mod routes;
mod slow;
mod symmetry;

use std::cell::Cell;

use forkboard::internals::chess::Position;
use forkboard::internals::lesson::{Task, right_answers};
use forkboard::internals::modes::{Answer, FULL_BUDGET, Mode, Problem, solve, with_outcomes};
use proptest::strategy::Strategy;
use proptest::test_runner::TestRunner;

use crate::boards::seeded;

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

fn judged(problem: &Problem) -> Answer {
    with_outcomes(problem, solve(problem), FULL_BUDGET)
}

/// The headline and then each sentence, with the outcomes known.
fn told(position: Position, mode: Mode) -> Vec<String> {
    let problem = Problem::new(position, mode);
    let answer = judged(&problem);
    let mut lines = vec![answer.headline(&problem).unwrap().text()];
    for row in answer.rows(false) {
        lines.push(row.sentence(&problem).text());
    }
    lines
}

/// The names of the moves that fit the mode's exercise, whatever comes of them, sorted.
fn right_moves(problem: &Problem) -> Vec<String> {
    let exercise = problem.mode.rules().exercise.unwrap();
    let answer = exercise.fitting(problem, FULL_BUDGET);
    assert!(!answer.is_stopped());
    sorted(right_answers(problem, &Task::Find, &answer))
}

/// Runs a seeded property test, and gives the percentage of cases for which `check` returned true.
/// A floor under that keeps a test from passing on empty answers alone.
fn percent_of_cases<S: Strategy>(cases: u32, strategy: S, check: fn(&S::Value) -> bool) -> u32 {
    let mut runner = TestRunner::new(seeded(cases));
    let counted = Cell::new(0_u32);
    let result = runner.run(&strategy, |case| {
        if check(&case) {
            counted.set(counted.get() + 1);
        }
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
    counted.get() * 100 / runner.config().cases
}
