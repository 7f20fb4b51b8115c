//! The field for typed or pasted targets and matrices. The board follows it key by key.

use eframe::egui::Ui;

use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{text_area, warning};
use crate::format::built_in::drop_example_words;
use crate::format::fen;
use crate::format::typed::{self, Spelling};
use crate::lesson::Page;
use crate::modes::Mode;
use crate::words::{Message, tr};

#[derive(Default)]
pub struct TypedTab {
    text: String,
    error: Option<Message>,
    spelling: Spelling,
}

impl TypedTab {
    /// That of the last list typed.
    pub fn spelling(&self) -> Spelling {
        self.spelling
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        if text_area(
            ui,
            "typed",
            &tr!("typed-name"),
            &mut self.text,
            &tr!("typed-hint"),
        )
        .changed()
        {
            self.error = self.read(cx).err();
        }
        if let Some(error) = &self.error {
            warning(ui, &tr!("typed-error", cause = error.clone()));
        }
        if ui.button(Command::CopyAnswer.label()).clicked() {
            cx.queue(Command::CopyAnswer);
        }
    }

    fn read(&mut self, cx: &mut UiContext) -> Result<(), Message> {
        let text = self.text.trim();
        if text.is_empty() {
            return Ok(());
        }
        let typed = if text.contains('/') {
            Page::new(fen::parse(text)?, Mode::None)
        } else {
            let (page, spelling) = typed::read(text)?;
            self.spelling = spelling;
            page
        };
        cx.queue(Action::type_on_page("typed", |page| {
            page.take_position_of(typed);
            drop_example_words(page);
        }));
        cx.queue(Action::ResetView);
        Ok(())
    }
}
