//! Work off the frame, with progress and Cancel. Work that ends at once shows nothing.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{Context, ProgressBar, Ui};

use super::buttons::buttons;
use super::question::Question;
use crate::app::context::{Action, Dialog, Progress, UiContext};
use crate::app::job::{Job, JobState};
use crate::words::tr;

/// Shorter than this, a dialog would only flicker.
const AT_ONCE: Duration = Duration::from_millis(120);
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);

type Work = Box<dyn FnOnce(&Progress) -> Vec<Action> + Send>;

#[derive(Copy, Clone, PartialEq, Eq)]
enum OnCancel {
    /// The dialog closes, and whatever the work returns is dropped.
    Abandon,
    /// The work is asked to stop, and what it returns is heard.
    Stop,
    NotOffered,
}

pub struct Busy {
    title: String,
    work: Option<Work>,
    job: Option<Job<Vec<Action>>>,
    progress: Arc<Progress>,
    on_cancel: OnCancel,
    is_writing_a_file: bool,
}

impl Busy {
    pub fn new(
        title: String,
        work: impl FnOnce(&Progress) -> Vec<Action> + Send + 'static,
    ) -> Self {
        Self {
            title,
            work: Some(Box::new(work)),
            job: None,
            progress: Arc::default(),
            on_cancel: OnCancel::Abandon,
            is_writing_a_file: false,
        }
    }

    /// For work that is quick, except on a board at the limits.
    pub fn briefly(work: impl FnOnce() -> Vec<Action> + Send + 'static) -> Self {
        Self::new(tr!("busy-one-moment"), |_| work())
    }

    /// For work that reports its progress, and has something to say even when it is stopped.
    pub fn stoppable(mut self) -> Self {
        self.on_cancel = OnCancel::Stop;
        self
    }

    pub fn without_cancel(mut self) -> Self {
        self.on_cancel = OnCancel::NotOffered;
        self
    }

    pub fn writing_a_file(mut self) -> Self {
        self.is_writing_a_file = true;
        self
    }

    /// Returns whether the work goes on.
    fn wait(&self, timeout: Duration, cx: &mut UiContext) -> bool {
        match self.job.as_ref().map(|job| job.wait(timeout)) {
            Some(JobState::Running) => return true,
            Some(JobState::Done(actions)) => cx.actions.extend(actions),
            Some(JobState::Failed) | None => {
                cx.queue(Question::notice(
                    tr!("busy-failed-title"),
                    tr!("busy-failed"),
                ));
            }
        }
        false
    }

    fn show_progress(&self, ui: &mut Ui) {
        let done = self.progress.done();
        let total = self.progress.total();
        if total == 0 {
            ui.weak(tr!("busy-working"));
        } else {
            let bar = ProgressBar::new(done as f32 / total as f32).desired_height(8.0);
            ui.add(bar).accessible_name(tr!("busy-working"));
            ui.weak(tr!("busy-progress", done = done, total = total));
        }
        if self.on_cancel == OnCancel::Stop {
            ui.request_repaint_after(PROGRESS_INTERVAL);
        }
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Dialog for Busy {
    fn id(&self) -> &'static str {
        "busy"
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn is_writing_a_file(&self) -> bool {
        self.is_writing_a_file
    }

    fn on_open(&mut self, ctx: &Context, cx: &mut UiContext) -> bool {
        if let Some(work) = self.work.take() {
            let progress = self.progress.clone();
            self.job = Some(Job::start(ctx, move || work(&progress)));
        }
        self.wait(AT_ONCE, cx)
    }

    fn on_escape(&mut self) -> bool {
        if self.on_cancel == OnCancel::Stop {
            self.progress.cancel();
        }
        self.on_cancel != OnCancel::Abandon
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        self.show_progress(ui);
        if cx.is_closing {
            ui.label(tr!("busy-then-closing"));
        }
        if self.progress.is_cancelled() {
            ui.label(tr!("busy-stopping"));
        } else if self.on_cancel != OnCancel::NotOffered
            && buttons(ui, &[((), tr!("button-cancel"))]).is_some()
            && !self.on_escape()
        {
            return false;
        }
        self.wait(Duration::ZERO, cx)
    }
}
