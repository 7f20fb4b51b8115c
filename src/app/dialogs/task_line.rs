//! The coach rewords an exercise's task, or hides it.

use eframe::egui::Ui;

use super::buttons::{buttons, focus_once};
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::widgets::controls::labelled_field;
use crate::lesson::Page;
use crate::words::tr;

const MOST_LETTERS: usize = 300;

pub struct TaskLineDialog {
    text: String,
    usual: String,
    has_had_focus: bool,
}

#[derive(Copy, Clone)]
enum Reply {
    Reword,
    Hide,
    Usual,
    Cancel,
}

impl TaskLineDialog {
    pub fn new(page: &Page) -> Self {
        let usual = page
            .usual_prompt()
            .map(|prompt| prompt.text())
            .unwrap_or_default();
        Self {
            text: page.task_line.clone().unwrap_or_default(),
            usual,
            has_had_focus: false,
        }
    }
}

impl Dialog for TaskLineDialog {
    fn id(&self) -> &'static str {
        "task-line"
    }

    fn title(&self) -> String {
        tr!("task-line-title")
    }

    fn width(&self) -> f32 {
        500.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        let field = labelled_field(
            ui,
            "task line",
            &tr!("task-line-name"),
            &mut self.text,
            &self.usual,
        );
        focus_once(&field, &mut self.has_had_focus);
        let options = [
            (Reply::Reword, tr!("task-line-reword")),
            (Reply::Hide, tr!("task-line-hide")),
            (Reply::Usual, tr!("task-line-usual")),
            (Reply::Cancel, tr!("button-cancel")),
        ];
        let words: String = self.text.trim().chars().take(MOST_LETTERS).collect();
        let line = match buttons(ui, &options) {
            None => return true,
            Some(Reply::Cancel) => return false,
            Some(Reply::Reword) if !words.is_empty() => Some(words),
            Some(Reply::Reword | Reply::Usual) => None,
            Some(Reply::Hide) => Some(String::new()),
        };
        cx.queue(Action::type_on_page("task line", |page| {
            page.task_line = line
        }));
        false
    }
}
