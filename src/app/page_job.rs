//! Slow work about whichever page is on the board. One job runs at a time, however fast the page
//! changes.

use std::sync::Arc;

use eframe::egui::Context;

use super::job::{Job, JobState};
use crate::lesson::Page;

/// A piece that is dragged across a square, or a game that is stepped through, starts no work.
pub const REST_SECONDS: f64 = 0.15;

pub struct PageJob<T> {
    /// Whether two pages would give the same result.
    is_same: fn(&Page, &Page) -> bool,
    work: fn(&Page) -> T,
    latest: Option<Request<T>>,
    running: Option<(Arc<Page>, Job<T>)>,
}

struct Request<T> {
    page: Arc<Page>,
    time: f64,
    state: JobState<Arc<T>>,
}

impl<T: Send + 'static> PageJob<T> {
    pub fn new(is_same: fn(&Page, &Page) -> bool, work: fn(&Page) -> T) -> Self {
        Self {
            is_same,
            work,
            latest: None,
            running: None,
        }
    }

    /// The work starts once the page has stayed the same for `delay` seconds.
    pub fn get(&mut self, ctx: &Context, page: &Arc<Page>, delay: f64) -> JobState<Arc<T>> {
        let now = ctx.input(|input| input.time);
        let mut request = match self.latest.take() {
            Some(old) if Arc::ptr_eq(&old.page, page) || (self.is_same)(&old.page, page) => old,
            _ => Request {
                page: page.clone(),
                time: now,
                state: JobState::Running,
            },
        };
        self.collect_result(&mut request);
        if matches!(request.state, JobState::Running) && self.running.is_none() {
            let wait = request.time + delay - now;
            if wait > 0.0 {
                ctx.request_repaint_after_secs(wait as f32);
            } else {
                self.start(ctx, page);
            }
        }
        let state = request.state.clone();
        self.latest = Some(request);
        state
    }

    /// The next request starts afresh, even for the same page.
    pub fn forget(&mut self) {
        self.latest = None;
    }

    fn start(&mut self, ctx: &Context, page: &Arc<Page>) {
        let work = self.work;
        let asked = page.clone();
        self.running = Some((page.clone(), Job::start(ctx, move || work(&asked))));
    }

    fn collect_result(&mut self, request: &mut Request<T>) {
        let Some((page, job)) = &self.running else {
            return;
        };
        let state = match job.poll() {
            JobState::Running => return,
            JobState::Done(result) => JobState::Done(Arc::new(result)),
            JobState::Failed => JobState::Failed,
        };
        if (self.is_same)(page, &request.page) {
            request.state = state;
        }
        self.running = None;
    }
}
