//! The field for typed or pasted targets and matrices. The board follows it key by key.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::app::action::{Action, Kit};
use crate::app::command::Command;
use crate::app::look::widgets::{text_area, warning};
use crate::format::typed::{self, Spelling};
use crate::format::{Fault, fen};
use crate::lesson::Page;
use crate::solve::Mode;
use crate::solve::words::capital;

#[derive(Default)]
pub struct Typed {
    text: String,
    fault: Option<Fault>,
    pub spelling: Spelling,
}

impl Typed {
    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit) {
        const HINT: &str = "Targets:  2,1 -1,-2\nor  {\"2,1\", \"-1,-2\"}\nOr a matrix of R, B, p and dots,\nor a FEN";
        if text_area(ui, "Targets or matrix", &mut self.text, HINT).changed() {
            self.fault = self.read(kit).err();
        }
        self.fault
            .iter()
            .for_each(|fault| warning(ui, &capital(&fault.to_string())));
        if ui.button(Command::CopyAnswer.label()).clicked() {
            kit.queue(Command::CopyAnswer);
        }
    }

    fn read(&mut self, kit: &mut Kit) -> Result<(), Fault> {
        let typed = match self.text.trim() {
            "" => return Ok(()),
            text if text.contains('/') => Page::new(
                fen::parse(text).map_err(|cause| Fault::new("", cause))?,
                Mode::None,
            ),
            text => {
                let (page, spelling) = typed::read(text)?;
                self.spelling = spelling;
                page
            }
        };
        kit.queue(Action::Type(
            "typed",
            Box::new(|lesson, at| Arc::make_mut(&mut lesson.pages[*at]).take_position_of(typed)),
        ));
        kit.queue(Action::Refit);
        Ok(())
    }
}
