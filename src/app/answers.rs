//! The answer for the board as it is this frame. A quick one is found in the frame, a slow one behind it.

use std::sync::Arc;

use eframe::egui::Context;

use super::job::{Job, Progress};
use crate::lesson::{Task, page_answer};
use crate::solve::{Answer, FULL_BUDGET, Problem, Remark};

/// A few milliseconds' worth.
pub const FRAME_BUDGET: i64 = 120_000;

pub struct Solved {
    pub problem: Problem,
    pub task: Option<Task>,
    pub answer: Answer,
    /// The search goes on behind the frame, and there are no findings yet.
    pub pending: bool,
}

#[derive(Default)]
pub struct Answers {
    last: Option<Arc<Solved>>,
    /// One at a time, however fast a piece is dragged.
    search: Option<Job<Solved>>,
}

impl Solved {
    fn within(problem: Problem, task: Option<Task>, budget: i64) -> Self {
        let answer = page_answer(&problem, task.as_ref(), budget);
        Self {
            pending: budget < FULL_BUDGET && answer.remark == Some(Remark::Stopped),
            problem,
            task,
            answer,
        }
    }
}

impl Answers {
    pub fn of(&mut self, ctx: &Context, problem: &Problem, task: Option<&Task>) -> Arc<Solved> {
        let fits = |solved: &Solved| solved.problem == *problem && solved.task.as_ref() == task;
        match self.search.as_ref().map(Job::poll) {
            Some(Progress::Done(solved)) if fits(&solved) => {
                (self.last, self.search) = (Some(solved.into()), None)
            }
            Some(Progress::Done(_)) => self.search = None,
            _ => {}
        }
        let known = self.last.take().filter(|last| fits(last));
        let solved = known
            .unwrap_or_else(|| Solved::within(problem.clone(), task.cloned(), FRAME_BUDGET).into());
        if solved.pending && self.search.is_none() {
            let (problem, task) = (problem.clone(), task.cloned());
            self.search = Some(Job::start(ctx, move || {
                Solved::within(problem, task, FULL_BUDGET)
            }));
        }
        self.last.insert(solved).clone()
    }
}
