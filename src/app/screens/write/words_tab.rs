//! The lesson's title, and a page's title and note.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{field, text_area, warning};
use crate::draw::worksheet::missing_letters;
use crate::lesson::{History, START};
use crate::words::tr;

const LABEL_WIDTH: f32 = 54.0;

struct TitleField {
    id: &'static str,
    label: String,
    spoken_name: String,
    hint: String,
}

pub fn show(ui: &mut Ui, cx: &mut UiContext, history: &History) {
    let lesson = history.lesson();
    let page = history.page();

    let lesson_title = TitleField {
        id: "lesson title",
        label: tr!("words-lesson"),
        spoken_name: tr!("words-lesson-name"),
        hint: tr!("words-lesson-hint"),
    };
    if let Some(title) = lesson_title.show(ui, &lesson.title) {
        cx.queue(Action::EditText(
            lesson_title.id,
            START,
            Box::new(|lesson, _| lesson.title = title),
        ));
    }

    let page_title = TitleField {
        id: "page title",
        label: tr!("words-page"),
        spoken_name: tr!("words-page-name"),
        hint: tr!("words-page-hint"),
    };
    if let Some(title) = page_title.show(ui, &page.title) {
        cx.queue(Action::type_on_page(page_title.id, |page| {
            page.title = title
        }));
    }

    let mut note = page.note.clone();
    if text_area(
        ui,
        "note",
        &tr!("words-note-name"),
        &mut note,
        &tr!("words-note-hint"),
    )
    .changed()
    {
        cx.queue(Action::type_on_page("note", |page| page.note = note));
    }
    if !page.remark().is_empty() {
        ui.weak(tr!("words-remark", remark = page.remark()));
    }
    if let Some(message) = missing_letters(&lesson.title, &[Arc::clone(page)]) {
        warning(ui, &message.text());
    }
}

impl TitleField {
    /// Returns the new text, if it was changed.
    fn show(&self, ui: &mut Ui, text: &str) -> Option<String> {
        let mut text = text.to_string();
        let row = ui.horizontal(|ui| {
            let field_left = ui.cursor().left() + LABEL_WIDTH;
            ui.weak(&self.label);
            ui.add_space((field_left - ui.cursor().left()).max(0.0));
            let response = ui.add(field(&mut text, self.id).hint_text(&self.hint));
            response.accessible_name(&self.spoken_name)
        });
        if row.inner.changed() {
            Some(text)
        } else {
            None
        }
    }
}
