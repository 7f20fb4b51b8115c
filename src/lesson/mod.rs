//! Lessons: pages, marks, tasks, edits and undo, and making or finding exercises.

mod editing;
mod game;
mod generate;
mod history;
pub mod mine;
mod page;
mod pages;
mod reveal;
mod solution;
mod stored_line;
mod task;

pub use game::{Game, Node, append_games};
pub use generate::{MAX_GENERATED, Recipe, generate, roles_for};
pub use history::History;
pub use page::{Brush, MAX_LABEL_LETTERS, MAX_MARKS, Mark, Page, View};
pub use pages::{Lesson, MAX_PAGES};
pub use reveal::Reveal;
pub use solution::SolutionDraft;
pub use stored_line::{StoredLine, playable};
pub use task::{
    exercise_warning, first_hint, page_answer, prompt, right_answers, solutions,
    solutions_headline, squares_to_click,
};

pub use crate::modes::Task;
