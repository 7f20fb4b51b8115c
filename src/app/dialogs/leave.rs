//! The way out of pupil mode. It is no lock, only a step that nobody takes by accident.

use eframe::egui::Ui;

use super::buttons::{Reply, confirm_or_cancel, focus_once};
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::widgets::controls::{labelled_field, warning};
use crate::words::{Language, tr};

pub struct LeaveDialog {
    /// The coach's, who may not read the child's.
    language: Language,
    /// The window was asked to close while the coach has unsaved work.
    is_to_save_work: bool,
    text: String,
    was_wrong: bool,
    has_had_focus: bool,
}

impl LeaveDialog {
    pub const ID: &str = "leave";

    pub fn new(language: Language) -> Self {
        Self {
            language,
            is_to_save_work: false,
            text: String::new(),
            was_wrong: false,
            has_had_focus: false,
        }
    }

    pub fn before_saving(self) -> Self {
        Self {
            is_to_save_work: true,
            ..self
        }
    }

    fn ask_for_the_word(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        if self.is_to_save_work {
            ui.label(tr!("leave-unsaved"));
        }
        let word = tr!("leave-word");
        let label = tr!("leave-text", word = word.as_str());
        let field = labelled_field(ui, "leave", &label, &mut self.text, "");
        focus_once(&field, &mut self.has_had_focus);
        if self.was_wrong {
            warning(ui, &tr!("leave-wrong"));
        }
        match confirm_or_cancel(ui, tr!("leave-confirm")) {
            Some(Reply::Confirm) if self.text.trim().to_lowercase() == word.to_lowercase() => {
                cx.queue(Action::LeavePupilMode);
                false
            }
            Some(Reply::Confirm) => {
                self.was_wrong = true;
                self.has_had_focus = false;
                true
            }
            Some(Reply::Cancel) => false,
            None => true,
        }
    }
}

impl Dialog for LeaveDialog {
    fn id(&self) -> &'static str {
        Self::ID
    }

    fn title(&self) -> String {
        self.language.during(|| tr!("leave-title"))
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        self.language.during(|| self.ask_for_the_word(ui, cx))
    }
}
