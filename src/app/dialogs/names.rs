//! New pupils: a list that the coach types or pastes, or one child's own name.

use eframe::egui::Ui;

use super::buttons::{Reply, confirm_or_cancel, focus_once};
use crate::app::context::{Action, Dialog, Seat, UiContext};
use crate::app::widgets::controls::{labelled_field, text_area, warning};
use crate::records::split_names;
use crate::words::{Message, message, tr};

#[derive(Default)]
pub struct NamesDialog {
    is_for_a_child: bool,
    text: String,
    refusal: Option<Message>,
    has_had_focus: bool,
}

impl NamesDialog {
    pub fn for_a_child() -> Self {
        Self {
            is_for_a_child: true,
            ..Self::default()
        }
    }

    fn add(&self, cx: &mut UiContext) -> Result<(), Message> {
        let mut names = split_names(&self.text);
        if names.is_empty() {
            return Err(message!("records-name-empty"));
        } else if self.is_for_a_child {
            names = vec![names.join(" ")];
        }
        let ids = cx.class.add_pupils(&names, cx.now())?;
        if self.is_for_a_child {
            let name = names.remove(0);
            cx.queue(Action::ChoosePupil(Some(Seat { id: ids[0], name })));
        } else {
            cx.queue(Action::WakeScreen);
        }
        Ok(())
    }
}

impl Dialog for NamesDialog {
    fn id(&self) -> &'static str {
        "names"
    }

    fn title(&self) -> String {
        if self.is_for_a_child {
            tr!("pupil-new-title")
        } else {
            tr!("class-add-title")
        }
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        let field = if self.is_for_a_child {
            labelled_field(ui, "name", &tr!("pupil-new-name"), &mut self.text, "")
        } else {
            ui.label(tr!("class-add-text"));
            text_area(ui, "names", &tr!("class-add-name"), &mut self.text, "")
        };
        focus_once(&field, &mut self.has_had_focus);
        if let Some(cause) = self.refusal.clone() {
            warning(ui, &tr!("cause-as-sentence", cause = cause));
        }
        match confirm_or_cancel(ui, tr!("button-ok")) {
            Some(Reply::Confirm) => {
                self.refusal = self.add(cx).err();
                self.has_had_focus = false;
                self.refusal.is_some()
            }
            Some(Reply::Cancel) => false,
            None => true,
        }
    }
}
