//! Closing the window waits for a file that is being written, and asks about unsaved work.

use eframe::egui::{Context, ViewportCommand};

use super::App;
use super::file_actions::ASK_TO_SAVE;
use super::screen_set::Showing;
use crate::app::context::{Action, AfterSave, FileAction};
use crate::app::dialogs::{LeaveDialog, Question, WORKSHEET_READY};
use crate::words::tr;

impl App {
    fn is_writing_a_file(&self) -> bool {
        self.dialogs.iter().any(|dialog| dialog.is_writing_a_file())
    }

    fn has_on_top(&self, id: &str) -> bool {
        self.dialogs.last().is_some_and(|dialog| dialog.id() == id)
    }

    pub(super) fn watch_for_close(&mut self, ctx: &Context) {
        if self.is_quitting || !ctx.input(|input| input.viewport().close_requested()) {
            return;
        }
        if !self.is_writing_a_file() && !self.document.is_unsaved() && self.unkept_game().is_none()
        {
            return;
        }
        ctx.send_viewport_cmd(ViewportCommand::CancelClose);
        ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        if self.is_writing_a_file() {
            self.cx.is_closing = true;
        } else if self.pupil_mode.is_some() {
            if !self.has_on_top(LeaveDialog::ID) {
                self.cx
                    .queue(LeaveDialog::new(self.coachs_language()).before_saving());
                self.apply_actions(ctx);
            }
        } else if !self.has_on_top(ASK_TO_SAVE) {
            self.ask_to_quit(ctx);
        }
    }

    /// Goes on once the file is written. If that failed, the coach has to see why.
    pub(super) fn resume_closing(&mut self, ctx: &Context) {
        if !self.cx.is_closing || self.is_writing_a_file() {
            return;
        }
        self.cx.is_closing = false;
        if self.has_on_top(WORKSHEET_READY) {
            self.dialogs.pop();
        }
        if self.dialogs.is_empty() && !self.is_quitting {
            self.ask_to_quit(ctx);
        }
    }

    pub(super) fn unkept_game(&self) -> Option<usize> {
        let games = match &self.pupil_mode {
            Some(mode) => &mode.coachs_games,
            None => &self.screens.games,
        };
        games.as_ref()?.first_unkept()
    }

    /// The game is shown behind the question.
    pub(super) fn ask_about_games(&mut self, ctx: &Context, game: usize) {
        self.switch_to(ctx, Showing::Games);
        self.cx.queue(Action::TurnTo(game));
        let question = Question::new(tr!("games-unkept-title"), tr!("games-unkept-text"))
            .with_id(ASK_TO_SAVE)
            .or_dismiss(tr!("games-unkept-stay"))
            .choice(
                tr!("games-unkept-quit"),
                FileAction::Continue(AfterSave::QuitAnyway),
            );
        self.cx.queue(question);
    }

    fn ask_to_quit(&mut self, ctx: &Context) {
        self.cx.queue(FileAction::AskToSave(AfterSave::Quit));
        self.apply_actions(ctx);
        ctx.request_repaint();
    }
}
