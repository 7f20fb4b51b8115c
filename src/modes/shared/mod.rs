//! What all the modes are made of.

mod answer;
mod exercise;
mod finding;
mod generator;
mod inspect;
pub mod line_up;
mod problem;
mod rules;
pub mod sketch;
pub mod tactics;
mod wrong_move;

pub use answer::{Answer, Remark};
pub use exercise::{Exercise, Explanation, Input, Task, TaskChoice};
pub use finding::{Finding, FindingRef, Row};
pub use generator::{Candidate, Generator, Level, Planting};
pub use inspect::{Destination, describe_square, destinations};
pub use problem::{FULL_BUDGET, MAX_STARS, Problem, solve, solve_within};
pub use rules::{Copied, Rules, Subject, Tactic};
pub use wrong_move::{WrongMove, illegal_move};
