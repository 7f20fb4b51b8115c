//! Work off the frame, with progress and Cancel. Work that ends at once shows nothing.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use eframe::egui::{Context, ProgressBar, Ui};

use super::{Dialog, Question, buttons};
use crate::app::action::{Action, Kit};
use crate::app::job::{Job, Progress};

/// Shorter than this, a dialog would only flicker.
const AT_ONCE: Duration = Duration::from_millis(120);

/// Shared between the work and its dialog.
#[derive(Default)]
pub struct Watch {
    pub done: AtomicUsize,
    cancelled: AtomicBool,
}

type Work = Box<dyn FnOnce(&Watch) -> Vec<Action> + Send>;

pub struct Busy {
    title: String,
    work: Option<Work>,
    job: Option<Job<Vec<Action>>>,
    watch: Arc<Watch>,
    total: Option<usize>,
    can_cancel: bool,
}

impl Watch {
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }
}

impl Busy {
    pub fn new(
        title: impl Into<String>,
        work: impl FnOnce(&Watch) -> Vec<Action> + Send + 'static,
    ) -> Self {
        Self {
            title: title.into(),
            work: Some(Box::new(work)),
            job: None,
            watch: Arc::default(),
            total: None,
            can_cancel: true,
        }
    }

    pub fn out_of(mut self, total: usize) -> Self {
        self.total = Some(total);
        self
    }

    /// For work whose outcome must be heard, such as a save.
    pub fn without_cancel(mut self) -> Self {
        self.can_cancel = false;
        self
    }

    fn goes_on(&self, patience: Duration, kit: &mut Kit) -> bool {
        match self.job.as_ref().map(|job| job.wait(patience)) {
            Some(Progress::Working) => return true,
            Some(Progress::Done(actions)) => kit.actions.extend(actions),
            _ => kit.queue(Question::notice(
                "That did not work",
                "A fault in Forkboard stopped it. Your lesson is as it was.",
            )),
        }
        false
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        self.watch.cancelled.store(true, Relaxed);
    }
}

impl Dialog for Busy {
    fn title(&self) -> &str {
        &self.title
    }

    fn can_cancel(&self) -> bool {
        self.can_cancel
    }

    fn begin(&mut self, ctx: &Context, kit: &mut Kit) -> bool {
        let watch = self.watch.clone();
        self.job = self
            .work
            .take()
            .map(|work| Job::start(ctx, move || work(&watch)));
        self.goes_on(AT_ONCE, kit)
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        match self.total {
            Some(total) => {
                let done = self.watch.done.load(Relaxed);
                ui.add(ProgressBar::new(done as f32 / total.max(1) as f32).desired_height(8.0))
                    .accessible_name("Working");
                ui.weak(format!("{done} of {total}"));
                ui.request_repaint_after(Duration::from_millis(200));
            }
            None => _ = ui.weak("Working"),
        }
        let cancelled = self.can_cancel && buttons(ui, &["Cancel"]).is_some();
        !cancelled && self.goes_on(Duration::ZERO, kit)
    }
}
