//! Asks what to write on a square.

use eframe::egui::Ui;

use super::buttons::{Reply, confirm_or_cancel, focus_once};
use crate::app::context::{Dialog, UiContext};
use crate::app::widgets::controls::{field, warning};
use crate::chess::Square;
use crate::draw::text::missing_letters;
use crate::lesson::{MAX_LABEL_LETTERS, Page};
use crate::words::tr;

pub struct LabelDialog {
    square: Square,
    text: String,
    has_had_focus: bool,
}

impl LabelDialog {
    pub fn new(page: &Page, square: Square) -> Self {
        let old = page.label_at(square).unwrap_or_default();
        Self {
            square,
            text: old.chars().take(MAX_LABEL_LETTERS).collect(),
            has_had_focus: false,
        }
    }
}

impl Dialog for LabelDialog {
    fn id(&self) -> &'static str {
        "label"
    }

    fn title(&self) -> String {
        tr!("label-title")
    }

    fn width(&self) -> f32 {
        300.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        let field = field(&mut self.text, "label")
            .char_limit(MAX_LABEL_LETTERS)
            .hint_text(tr!("label-hint"));
        let field = ui.add(field).accessible_name(tr!("label-name"));
        focus_once(&field, &mut self.has_had_focus);
        if let Some(missing) = missing_letters([self.text.as_str()]) {
            warning(ui, &missing.text());
        }
        let reply = confirm_or_cancel(ui, tr!("label-confirm"));
        if reply == Some(Reply::Confirm) {
            let square = self.square;
            let text = self.text.clone();
            cx.try_edit_page(move |page| page.set_label(square, &text));
        }
        reply.is_none()
    }
}
