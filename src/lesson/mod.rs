//! Lessons: pages, marks, tasks, edits and undo, and making or finding exercises.

mod doubt;
mod editing;
mod from_collection;
mod game;
mod generate;
mod history;
mod key;
pub mod mine;
mod moment;
mod moves;
mod page;
mod pages;
mod players;
mod presentation;
mod reveal;
pub mod review;
mod solution;
mod task;

pub use doubt::doubt;
pub use game::{Game, append_games};
pub use generate::{MAX_GENERATED, Recipe, fresh_seed, generate, generated_title, roles_for};
pub use history::History;
pub use moment::Moment;
pub use moves::{
    Annotation, Cursor, CursorStep, MAX_MOVES, MOVE_SIGNS, MoveEdit, MoveTree, Node, NodeId, START,
    ScoreToken, Sign, WrittenMove, printed_pages,
};
pub use page::{Brush, MAX_LABEL_LETTERS, MAX_MARKS, Mark, Page, Tag, View};
pub use pages::{Lesson, MAX_PAGES};
pub use players::{next_batch, players};
pub use presentation::{NextStep, Presentation};
pub use reveal::Reveal;
pub use solution::StoredLine;
pub use task::{exercise_warning, right_answers, solutions_headline, solve_task, squares_to_click};

pub use crate::modes::Task;
