//! Lessons: pages, marks, tasks, edits and undo, and making or finding exercises.

mod editing;
mod from_collection;
mod game;
mod generate;
mod history;
pub mod mine;
mod moves;
mod page;
mod pages;
mod presentation;
mod reveal;
mod solution;
mod task;

pub use game::{Game, append_games};
pub use generate::{MAX_GENERATED, Recipe, generate, roles_for};
pub use history::History;
pub use moves::{
    Annotation, Cursor, CursorStep, MAX_MOVES, MOVE_SIGNS, MoveEdit, MoveTree, Node, NodeId, START,
    ScoreToken, Sign, WrittenMove, printed_pages,
};
pub use page::{Brush, MAX_LABEL_LETTERS, MAX_MARKS, Mark, Page, Tag, View};
pub use pages::{Lesson, MAX_PAGES};
pub use presentation::{NextStep, Presentation};
pub use reveal::Reveal;
pub use solution::StoredLine;
pub use task::{exercise_warning, right_answers, solutions_headline, solve_task, squares_to_click};

pub use crate::modes::Task;
