//! Some words, and a choice of what to do.

use eframe::egui::{ScrollArea, Ui};

use super::buttons::buttons;
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::widgets::controls::live;
use crate::words::tr;

pub struct Question {
    id: &'static str,
    title: String,
    text: String,
    /// Each with its index in `actions`.
    labels: Vec<(usize, String)>,
    actions: Vec<Option<Action>>,
}

impl Question {
    pub fn new(title: String, text: String) -> Self {
        Self {
            id: "question",
            title,
            text,
            labels: Vec::new(),
            actions: Vec::new(),
        }
    }

    /// Words with nothing to choose.
    pub fn notice(title: String, text: String) -> Self {
        Self::new(title, text).or_dismiss(tr!("button-ok"))
    }

    pub fn with_id(self, id: &'static str) -> Self {
        Self { id, ..self }
    }

    pub fn choice(self, label: String, action: impl Into<Action>) -> Self {
        self.button(label, Some(action.into()))
    }

    /// A choice that does nothing.
    pub fn or_dismiss(self, label: String) -> Self {
        self.button(label, None)
    }

    pub fn or_cancel(self) -> Self {
        self.or_dismiss(tr!("button-cancel"))
    }

    fn button(mut self, label: String, action: Option<Action>) -> Self {
        self.labels.push((self.actions.len(), label));
        self.actions.push(action);
        self
    }
}

impl Dialog for Question {
    fn id(&self) -> &'static str {
        self.id
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ScrollArea::vertical()
            .max_height(240.0)
            .show(ui, |ui| live(ui.label(&self.text)));
        let Some(index) = buttons(ui, &self.labels) else {
            return true;
        };
        if let Some(action) = self.actions[index].take() {
            cx.queue(action);
        }
        false
    }
}
