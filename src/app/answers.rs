//! The answer for the board as it is this frame. A quick one is found in the frame, and a slow one
//! behind it.

use std::sync::Arc;

use eframe::egui::Context;

use super::job::{Job, JobState};
use crate::lesson::Page;
use crate::modes::{Answer, FULL_BUDGET};
use crate::words::tr;

/// A few milliseconds' worth.
pub const FRAME_BUDGET: i64 = 120_000;

pub struct Solved {
    pub page: Arc<Page>,
    /// It has no findings unless the status is `Ready`.
    pub answer: Answer,
    pub status: Status,
}

#[derive(Copy, Clone, PartialEq, Eq)]
pub enum Status {
    Ready,
    /// The search goes on behind the frame.
    Pending,
    Failed,
}

#[derive(Default)]
pub struct Answers {
    last: Option<Arc<Solved>>,
    /// One at a time, however fast a piece is dragged.
    search: Option<Search>,
}

struct Search {
    asked: Arc<Solved>,
    job: Job<Answer>,
}

impl Solved {
    fn is_about(&self, page: &Page) -> bool {
        let asked = &self.page;
        asked.problem == page.problem
            && asked.task == page.task
            && (page.task.is_none() || asked.moves == page.moves)
    }

    /// What to say in place of an answer that is not there.
    pub fn excuse(&self) -> Option<String> {
        match self.status {
            Status::Ready => None,
            Status::Pending => Some(tr!("answer-pending")),
            Status::Failed => Some(tr!("answer-failed")),
        }
    }
}

impl Search {
    fn start(ctx: &Context, asked: Arc<Solved>) -> Self {
        let question = asked.clone();
        let job = Job::start(ctx, move || question.page.answer(FULL_BUDGET));
        Self { asked, job }
    }

    fn result(&self) -> Option<Solved> {
        let (answer, status) = match self.job.poll() {
            JobState::Running => return None,
            JobState::Done(answer) => (answer, Status::Ready),
            JobState::Failed => (Answer::default(), Status::Failed),
        };
        Some(Solved {
            page: self.asked.page.clone(),
            answer,
            status,
        })
    }
}

impl Answers {
    pub fn get(&mut self, ctx: &Context, page: &Arc<Page>) -> Arc<Solved> {
        if let Some(solved) = self.search.as_ref().and_then(Search::result) {
            self.search = None;
            if solved.is_about(page) {
                self.last = Some(Arc::new(solved));
            }
        }
        let solved = match &self.last {
            Some(last) if last.is_about(page) => last.clone(),
            _ => Arc::new(solve_in_frame(page)),
        };
        if solved.status == Status::Pending && self.search.is_none() {
            self.search = Some(Search::start(ctx, solved.clone()));
        }
        self.last = Some(solved.clone());
        solved
    }
}

fn solve_in_frame(page: &Arc<Page>) -> Solved {
    let answer = page.answer(FRAME_BUDGET);
    let status = if answer.is_stopped() {
        Status::Pending
    } else {
        Status::Ready
    };
    Solved {
        page: page.clone(),
        answer,
        status,
    }
}
