//! Lessons: the course, editing, showing, practice, and exercises that are made or found.

mod course;
mod editing;
mod generating;
mod mining;
mod practice;
mod reveal;
mod review;
mod stopped;
mod true_chess;
mod wrong_tries;

use std::sync::Arc;

use forkboard::internals::format::{self, Filter, Import};
use forkboard::internals::lesson::{Game, Page, exercise_warning, right_answers};
use forkboard::internals::modes::{FULL_BUDGET, Input};
use forkboard::internals::practice::Attempt;
use forkboard::internals::words::Message;

use crate::boards::square;

/// The knight forks king and rook from c7.
const KNIGHT_FORK: &str = "r3k3/8/8/3N4/8/8/8/4K3 w";

fn attempt_at(page: &Page) -> Attempt {
    Attempt::new(Arc::new(page.clone()))
}

fn games(pgn: &str) -> Vec<Game> {
    let items = format::read(pgn.as_bytes(), &Filter::default()).unwrap();
    let import = Import::gather(items, None).unwrap();
    assert!(import.messages.is_empty(), "{:?}", import.messages);
    import.games
}

/// What the pupil was last told.
fn said(attempt: &Attempt) -> String {
    let feedback = attempt.feedback.as_ref().expect("something was said");
    let sentences: Vec<_> = feedback.sentences.iter().map(Message::text).collect();
    sentences.join(" ")
}

fn warning(page: &Page) -> Option<String> {
    let message = exercise_warning(page, &page.answer(FULL_BUDGET))?;
    Some(message.text())
}

fn right_answers_of(page: &Page) -> Vec<String> {
    let task = page.task.as_ref().unwrap();
    right_answers(&page.problem, task, &page.answer(FULL_BUDGET))
}

/// Plays the exercise as a pupil who knows the answer would.
pub fn work_through(page: &Page) -> Attempt {
    let mut attempt = attempt_at(page);
    let page = &attempt.page.clone();
    let solutions = page.answer(FULL_BUDGET).findings;
    match attempt.input().expect("an exercise with an answer") {
        Input::Clicks(_) => {
            for name in right_answers_of(page) {
                for end in name.split("..") {
                    attempt.click(square(end));
                }
            }
            for stretch in solutions.iter().filter_map(|solution| solution.to()) {
                for at in stretch.squares() {
                    attempt.click(at);
                }
            }
        }
        Input::Route => {
            for &mv in solutions[0].moves() {
                attempt.play(mv);
            }
        }
        Input::Move(_) => {
            // The moves between are the replies, which the app plays.
            for &mv in solutions[0].moves().iter().step_by(2) {
                attempt.play(mv);
            }
        }
    }
    attempt
}
