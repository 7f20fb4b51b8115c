//! Some words, and a choice of what to do.

use eframe::egui::{ScrollArea, Ui};

use super::{Dialog, buttons};
use crate::app::action::{Action, Kit};
use crate::app::look::widgets::live;

pub struct Question {
    title: String,
    text: String,
    choices: Vec<(String, Option<Action>)>,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            choices: Vec::new(),
        }
    }

    /// Words with nothing to choose.
    pub fn notice(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self::new(title, text).way_out("OK")
    }

    pub fn choice(mut self, label: &str, action: impl Into<Action>) -> Self {
        self.choices.push((label.into(), Some(action.into())));
        self
    }

    /// A choice that does nothing.
    pub fn way_out(mut self, label: &str) -> Self {
        self.choices.push((label.into(), None));
        self
    }
}

impl Dialog for Question {
    fn title(&self) -> &str {
        &self.title
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        ScrollArea::vertical()
            .max_height(240.0)
            .show(ui, |ui| live(ui.label(&self.text)));
        let labels: Vec<_> = self
            .choices
            .iter()
            .map(|choice| choice.0.as_str())
            .collect();
        let Some(index) = buttons(ui, &labels) else {
            return true;
        };
        kit.actions.extend(self.choices[index].1.take());
        false
    }
}
