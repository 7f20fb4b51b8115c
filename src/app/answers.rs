//! The answer for the board as it is this frame. Its patterns are found in the frame. Their
//! outcomes, and an answer that is slow, join them from behind it.

use std::sync::Arc;

use eframe::egui::Context;

use super::job::JobState;
use super::page_job::{PageJob, REST_SECONDS};
use crate::lesson::Page;
use crate::modes::{Answer, FULL_BUDGET, Subject};
use crate::words::tr;

/// A few milliseconds' worth.
pub const FRAME_BUDGET: i64 = 120_000;
/// A mode that has only the search to go by gets more, or its headline would blink through a drag.
const LOOKING_AHEAD_BUDGET: i64 = 4 * FRAME_BUDGET;

pub struct Solved {
    pub page: Arc<Page>,
    pub answer: Answer,
    pub status: Status,
}

#[derive(Copy, Clone, PartialEq, Eq)]
pub enum Status {
    Ready,
    /// The findings are there, but not yet what comes of them.
    AwaitsOutcomes,
    /// There are no findings yet.
    Pending,
    Failed,
}

pub struct Answers {
    last: Option<Arc<Solved>>,
    search: PageJob<Answer>,
}

/// Whether two pages have the same answer.
pub fn ask_the_same(one: &Page, other: &Page) -> bool {
    one.problem == other.problem
        && one.task == other.task
        && (one.task.is_none() || one.moves == other.moves)
}

impl Solved {
    /// What to say in place of an answer that is not there.
    pub fn excuse(&self) -> Option<String> {
        match self.status {
            Status::Ready | Status::AwaitsOutcomes => None,
            Status::Pending => Some(tr!("answer-pending")),
            Status::Failed => Some(tr!("answer-failed")),
        }
    }
}

impl Default for Answers {
    fn default() -> Self {
        Self {
            last: None,
            search: PageJob::new(ask_the_same, |page| page.answer(FULL_BUDGET)),
        }
    }
}

impl Answers {
    pub fn get(&mut self, ctx: &Context, page: &Arc<Page>) -> Arc<Solved> {
        let mut solved = match &self.last {
            Some(last) if ask_the_same(&last.page, page) => last.clone(),
            _ => {
                self.search.forget();
                Arc::new(solve_in_frame(page))
            }
        };
        if let Some(complete) = self.complete(ctx, &solved) {
            solved = Arc::new(complete);
        }
        self.last = Some(solved.clone());
        solved
    }

    /// `None` if nothing is missing, or the search still goes on.
    fn complete(&mut self, ctx: &Context, solved: &Solved) -> Option<Solved> {
        let delay = match solved.status {
            Status::Ready | Status::Failed => return None,
            Status::AwaitsOutcomes => REST_SECONDS,
            Status::Pending => 0.0,
        };
        let (answer, status) = match self.search.get(ctx, &solved.page, delay) {
            JobState::Running => return None,
            JobState::Done(answer) => (Answer::clone(&answer), Status::Ready),
            JobState::Failed => (Answer::default(), Status::Failed),
        };
        Some(Solved {
            page: solved.page.clone(),
            answer,
            status,
        })
    }

    #[cfg(feature = "internals")]
    pub fn awaits_outcomes(&self) -> bool {
        self.last
            .as_ref()
            .is_some_and(|last| last.status == Status::AwaitsOutcomes)
    }
}

fn solve_in_frame(page: &Arc<Page>) -> Solved {
    let looks_ahead = page.problem.mode.subject() == Subject::BestMoves;
    let budget = if looks_ahead {
        LOOKING_AHEAD_BUDGET
    } else {
        FRAME_BUDGET
    };
    let answer = page.patterns(budget);
    let status = if answer.is_stopped() {
        Status::Pending
    } else if answer.awaits_outcomes(&page.problem) {
        Status::AwaitsOutcomes
    } else {
        Status::Ready
    };
    Solved {
        page: page.clone(),
        answer,
        status,
    }
}
