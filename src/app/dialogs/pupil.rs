//! One pupil, for the coach: a lesson for their weak spots, a new name, or deleting them.

use std::sync::Arc;

use eframe::egui::Ui;

use super::buttons::buttons;
use super::class::notice_of;
use super::{Busy, Question};
use crate::app::context::{Action, AfterSave, Dialog, FileAction, UiContext};
use crate::app::storage::{Document, Origin};
use crate::app::widgets::controls::{entered, labelled_field, main_button, warning};
use crate::records::{ClassFolder, Pupil, Time};
use crate::words::{Message, tr};

pub struct PupilDialog {
    pupil: Arc<Pupil>,
    /// How many tries they have, and their weakest theme.
    summary: String,
    new_name: String,
    refusal: Option<Message>,
}

impl PupilDialog {
    pub fn new(pupil: Pupil, now: Time) -> Self {
        let mut summary = tr!(
            "class-pupil-summary",
            tries = pupil.tries().len(),
            due = pupil.due(now).len()
        );
        if let Some(theme) = pupil.weakest_theme() {
            summary.push('\n');
            summary += &tr!("class-pupil-weakest", theme = theme.label());
        }
        Self {
            new_name: pupil.name(),
            pupil: Arc::new(pupil),
            summary,
            refusal: None,
        }
    }

    fn make_lesson(&self, now: Time) -> FileAction {
        let pupil = self.pupil.clone();
        let start = move || {
            let pupil = pupil.clone();
            Busy::briefly(move || open_weak_spots(&pupil, now)).into()
        };
        FileAction::AskToSave(AfterSave::Start(Arc::new(start)))
    }

    fn ask_to_delete(&self, folder: ClassFolder) -> Question {
        let id = self.pupil.id;
        let delete = Busy::briefly(move || match folder.delete(id) {
            Ok(()) => vec![Action::WakeScreen],
            Err(cause) => vec![Action::WakeScreen, notice_of(cause)],
        });
        let title = tr!("class-delete-title", name = self.pupil.name());
        Question::new(title, tr!("class-delete-text"))
            .or_cancel()
            .choice(tr!("class-delete-confirm"), delete.without_cancel())
    }

    /// Returns whether it worked.
    fn rename(&mut self, cx: &mut UiContext) -> bool {
        let result = cx.class.rename(self.pupil.id, &self.new_name, cx.now());
        self.refusal = result.err();
        cx.queue(Action::WakeScreen);
        self.refusal.is_none()
    }
}

fn open_weak_spots(pupil: &Pupil, now: Time) -> Vec<Action> {
    match pupil.weak_spots(now) {
        Some(lesson) => {
            let document = Document::new(lesson, Origin::New).unsaved();
            let open = FileAction::Continue(AfterSave::open(document));
            vec![open.into(), Action::Tell(tr!("class-weak-spots-next"))]
        }
        None => vec![Question::notice(pupil.name(), tr!("class-no-weak-spots")).into()],
    }
}

impl Dialog for PupilDialog {
    fn id(&self) -> &'static str {
        "pupil"
    }

    fn title(&self) -> String {
        self.pupil.name()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(&self.summary);
        if main_button(ui, &tr!("class-weak-spots")).clicked() {
            cx.queue(self.make_lesson(cx.now()));
            return false;
        }
        ui.separator();
        let field = labelled_field(ui, "name", &tr!("class-name"), &mut self.new_name, "");
        if let Some(cause) = self.refusal.clone() {
            warning(ui, &tr!("cause-as-sentence", cause = cause));
        }
        let row = ui.horizontal(|ui| {
            let rename = ui.button(tr!("class-rename"));
            (rename, ui.button(tr!("class-delete")))
        });
        let (rename, delete) = row.inner;
        if rename.clicked() || entered(&field) {
            return !self.rename(cx);
        } else if delete.clicked() {
            cx.queue(self.ask_to_delete(cx.class.clone()));
            return false;
        }
        buttons(ui, &[((), tr!("button-close"))]).is_none()
    }
}
