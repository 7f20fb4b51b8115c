//! Lessons: pages, marks, exercises, undo, practice, and making or finding exercises.

mod exercise;
mod explain;
mod game;
mod generate;
mod history;
pub mod mine;
mod page;
mod practice;

pub use exercise::{
    Task, exercise_warning, page_answer, playable, prompt, right_answers, solutions,
};
pub use explain::{Sketch, illegal_move};
pub use game::{Game, Node};
pub use generate::{LEVELS, MAX_GENERATED, Recipe, generate, roles_for};
pub use history::History;
pub use page::{Brush, Lesson, MAX_PAGES, Mark, Page, View};
pub use practice::{Attempt, Outcome, Practice};
