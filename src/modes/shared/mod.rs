//! What all the modes are made of.

mod answer;
mod claim;
mod continuation;
mod exercise;
mod finding;
mod generator;
mod inspect;
mod judged;
pub mod king_net;
pub mod line_up;
mod problem;
mod rules;
pub mod sketch;
pub mod tactics;
mod theme;
mod wrong_move;

pub use answer::{Answer, Remark, tally};
pub use claim::{Claim, Hope, Opening, Success};
pub use continuation::Continuation;
pub use exercise::{Exercise, Explanation, Goal, Input, Task, TaskChoice};
pub use finding::{Finding, FindingRef, Row};
pub use generator::{Candidate, Generator, Level, Planting};
pub use inspect::{Destination, describe_square, destinations};
pub use judged::{with_continuation, with_outcomes};
pub use problem::{FULL_BUDGET, MAX_STARS, Problem, WORDING_BUDGET, solve, solve_within};
pub use rules::{Copied, Group, Rules, Subject, Tactic};
pub use theme::{tactic_patterns, theme_of, winning_ones, wins_by};
pub use wrong_move::{WrongMove, illegal_move};
