//! Asks what to write on a square.

use eframe::egui::Ui;

use super::{Dialog, buttons, focus_once};
use crate::app::action::Kit;
use crate::app::look::widgets::{field, warning};
use crate::chess::Square;
use crate::draw::text::missing_letters;
use crate::lesson::{Mark, Page};

pub struct Label {
    at: Square,
    text: String,
    focused: bool,
}

fn text_at(mark: &Mark, square: Square) -> Option<String> {
    match mark {
        Mark::Label { at, text } if *at == square => Some(text.clone()),
        _ => None,
    }
}

impl Label {
    pub fn new(page: &Page, at: Square) -> Self {
        Self {
            at,
            text: page
                .marks
                .iter()
                .find_map(|mark| text_at(mark, at))
                .unwrap_or_default(),
            focused: false,
        }
    }
}

impl Dialog for Label {
    fn title(&self) -> &str {
        "Write on the square"
    }

    fn width(&self) -> f32 {
        300.0
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        let field = field(&mut self.text, "Label")
            .char_limit(24)
            .hint_text("A word, a number or a sign");
        focus_once(&ui.add(field).accessible_name("Label"), &mut self.focused);
        missing_letters([self.text.as_str()]).inspect(|message| warning(ui, message));
        let choice = buttons(ui, &["Write it", "Cancel"]);
        if choice == Some(0) {
            let (at, text) = (self.at, self.text.trim().to_string());
            kit.edit_page(move |page| {
                page.marks.retain(|mark| text_at(mark, at).is_none());
                page.marks
                    .extend((!text.is_empty()).then_some(Mark::Label { at, text }));
            });
        }
        choice.is_none()
    }
}
