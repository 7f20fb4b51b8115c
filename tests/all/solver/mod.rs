//! The solver, against worked examples and against other ways to the same answers.

mod against_shakmaty;
mod against_slow;
mod examples;
mod exercises;
mod routes;
mod slow;
mod symmetry;

use std::cell::Cell;

use forkboard::internals::lesson::{Task, right_answers, solve_task};
use forkboard::internals::modes::{FULL_BUDGET, Problem};
use proptest::strategy::Strategy;
use proptest::test_runner::TestRunner;

use crate::boards::seeded;

fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// The names of the moves that solve the mode's exercise, sorted.
fn right_moves(problem: &Problem) -> Vec<String> {
    let answer = solve_task(problem, &Task::Find, FULL_BUDGET);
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
