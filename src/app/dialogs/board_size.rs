//! Asks for a board's files and ranks.

use eframe::egui::Ui;

use super::buttons::{Reply, confirm_or_cancel, focus_once};
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::widgets::controls::{labelled_field, warning};
use crate::chess::{Bounds, MAX_SIDE};
use crate::words::tr;

#[derive(Default)]
pub struct BoardSizeDialog {
    files: String,
    ranks: String,
    has_had_focus: bool,
    was_refused: bool,
}

fn side(text: &str) -> Option<i32> {
    match text.trim() {
        "" => Some(8),
        number => number.parse().ok(),
    }
}

impl BoardSizeDialog {
    fn bounds(&self) -> Option<Bounds> {
        Bounds::sized(side(&self.files)?, side(&self.ranks)?)
    }
}

impl Dialog for BoardSizeDialog {
    fn id(&self) -> &'static str {
        "board-size"
    }

    fn title(&self) -> String {
        tr!("size-title")
    }

    fn width(&self) -> f32 {
        320.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.columns_const(|[left, right]| {
            let files = labelled_field(left, "files", &tr!("size-files"), &mut self.files, "8");
            focus_once(&files, &mut self.has_had_focus);
            labelled_field(right, "ranks", &tr!("size-ranks"), &mut self.ranks, "8");
        });
        if self.was_refused {
            warning(ui, &tr!("size-refused", limit = MAX_SIDE));
        }
        match (confirm_or_cancel(ui, tr!("size-confirm")), self.bounds()) {
            (None, _) => true,
            (Some(Reply::Cancel), _) => false,
            (Some(Reply::Confirm), Some(bounds)) => {
                cx.queue(Action::ChangeBoard(bounds));
                false
            }
            (Some(Reply::Confirm), None) => {
                self.was_refused = true;
                true
            }
        }
    }
}
