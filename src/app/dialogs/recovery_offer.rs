//! Offers back the unsaved work that earlier windows left, the newest first.

use std::time::Duration;

use eframe::egui::{Align, Label, Layout, Ui, vec2};

use super::buttons::{Reply, buttons};
use crate::app::context::{Dialog, FileAction, UiContext};
use crate::app::storage::LeftBehind;
use crate::words::{Message, message, tr};

pub struct RecoveryOffer {
    work: Vec<LeftBehind>,
}

enum Choice {
    Restore,
    Discard,
}

fn ago(age: Duration) -> Message {
    let minutes = (age.as_secs() / 60) as usize;
    let hours = minutes / 60;
    if minutes == 0 {
        message!("ago-just-now")
    } else if hours < 2 {
        message!("ago-minutes", count = minutes)
    } else if hours < 48 {
        message!("ago-hours", count = hours)
    } else {
        message!("ago-days", count = hours / 24)
    }
}

fn show_row(ui: &mut Ui, work: &LeftBehind, is_one_of_several: bool) -> Option<Choice> {
    let name = work.name.as_str();
    let mut choice = None;
    let size = vec2(ui.available_width(), 28.0);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), |ui| {
        if is_one_of_several {
            let restore = ui.button(tr!("offer-restore"));
            if restore
                .accessible_name(tr!("offer-restore-named", name = name))
                .clicked()
            {
                choice = Some(Choice::Restore);
            }
        }
        let discard = ui.button(tr!("offer-discard"));
        if discard
            .accessible_name(tr!("offer-discard-named", name = name))
            .clicked()
        {
            choice = Some(Choice::Discard);
        }
        let words = Label::new(tr!("offer-row", name = name, ago = ago(work.age))).truncate();
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(words));
    });
    choice
}

impl RecoveryOffer {
    /// `None` if there is nothing to offer.
    pub fn new(work: Vec<LeftBehind>) -> Option<Self> {
        if work.is_empty() {
            None
        } else {
            Some(Self { work })
        }
    }
}

impl Dialog for RecoveryOffer {
    fn id(&self) -> &'static str {
        "recovery-offer"
    }

    fn title(&self) -> String {
        tr!("offer-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(tr!("offer-about"));
        let mut chosen = None;
        for (index, work) in self.work.iter().enumerate() {
            ui.separator();
            if let Some(choice) = show_row(ui, work, self.work.len() > 1) {
                chosen = Some((choice, index));
            }
        }
        let options = [
            (
                Reply::Confirm,
                tr!("offer-restore-newest", count = self.work.len()),
            ),
            (Reply::Cancel, tr!("offer-later")),
        ];
        match buttons(ui, &options) {
            Some(Reply::Confirm) => chosen = Some((Choice::Restore, 0)),
            Some(Reply::Cancel) => return false,
            None => {}
        }
        match chosen {
            Some((Choice::Restore, index)) => {
                cx.queue(FileAction::Restore(self.work[index].path.clone()));
                return false;
            }
            Some((Choice::Discard, index)) => self.work.remove(index).discard(),
            None => {}
        }
        !self.work.is_empty()
    }
}
