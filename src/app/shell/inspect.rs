//! What tests look at.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use super::App;
use crate::app::context::Action;
use crate::app::job::JobLog;
use crate::chess::Position;
use crate::draw::Camera;
use crate::lesson::{History, Page};
use crate::records::DAY;

impl App {
    pub fn history(&self) -> &History {
        &self.document.history
    }

    pub fn on_the_board(&self) -> &Page {
        self.active_page()
    }

    /// As it is drawn: while a line is played, that is not the page's.
    pub fn position_shown(&self) -> &Position {
        self.board
            .passing_position()
            .unwrap_or(self.active_page().position())
    }

    pub fn camera(&self) -> Camera {
        self.board.camera
    }

    pub fn is_carrying(&self) -> bool {
        self.board.carried().is_some()
    }

    pub fn awaits_outcomes(&self) -> bool {
        self.cx.answers.awaits_outcomes()
    }

    /// With no word asked for, in whatever language the window has by now.
    pub fn end_pupil_mode(&mut self) {
        self.cx.queue(Action::LeavePupilMode);
    }

    pub fn let_days_pass(&mut self, days: u64) {
        self.cx.seconds_ahead += days * DAY;
    }

    pub fn title_bar(&self) -> String {
        self.window_title()
    }

    /// The id of the dialog on top.
    pub fn dialog(&self) -> Option<&str> {
        Some(self.dialogs.last()?.id())
    }

    pub fn dialog_title(&self) -> Option<String> {
        Some(self.dialogs.last()?.title())
    }

    pub fn jobs(&self) -> Arc<JobLog> {
        self.jobs.clone()
    }

    pub fn running_jobs(&self) -> usize {
        self.jobs.running.load(SeqCst)
    }

    /// How many have ended in a panic.
    pub fn failed_jobs(&self) -> usize {
        self.jobs.failed.load(SeqCst)
    }

    /// Makes the next work off the frame panic.
    pub fn fail_next_job(&self) {
        self.jobs.next_must_fail.store(true, SeqCst);
    }
}
