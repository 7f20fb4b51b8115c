//! Asks for a board's files and ranks.

use eframe::egui::Ui;

use super::{Dialog, buttons, focus_once};
use crate::app::action::{Action, Kit};
use crate::app::look::widgets::{labelled_field, warning};
use crate::chess::{Bounds, MAX_SIDE};

#[derive(Default)]
pub struct BoardSize {
    files: String,
    ranks: String,
    focused: bool,
    refused: bool,
}

impl Dialog for BoardSize {
    fn title(&self) -> &str {
        "A board of another size"
    }

    fn width(&self) -> f32 {
        320.0
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        ui.columns_const(|[left, right]| {
            focus_once(
                &labelled_field(left, "Files, across", &mut self.files, "8"),
                &mut self.focused,
            );
            labelled_field(right, "Ranks, up", &mut self.ranks, "8");
        });
        if self.refused {
            warning(
                ui,
                &format!("Each must be a whole number from 1 to {MAX_SIDE}."),
            );
        }
        let choice = buttons(ui, &["Change the board", "Cancel"]);
        if choice != Some(0) {
            return choice.is_none();
        }
        let side = |text: &str| {
            if text.trim().is_empty() {
                Some(8)
            } else {
                text.trim().parse().ok()
            }
        };
        let bounds = side(&self.files)
            .zip(side(&self.ranks))
            .and_then(|(files, ranks)| Bounds::sized(files, ranks));
        kit.actions.extend(bounds.map(Action::ChangeBoard));
        self.refused = bounds.is_none();
        self.refused
    }
}
