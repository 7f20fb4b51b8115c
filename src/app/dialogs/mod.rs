//! Dialogs. They stack, and only the top one shows.

mod board_size;
mod busy;
mod generate;
mod help;
mod label;
mod mine;
mod picture;
mod print;
mod puzzles;
mod question;

use eframe::egui::{self, Align, Context, Id, Key, Layout, Modal, ScrollArea, Ui};

pub use self::board_size::BoardSize;
pub use self::busy::{Busy, Watch};
pub use self::generate::Generate;
pub use self::help::Help;
pub use self::label::Label;
pub use self::mine::Mine;
pub use self::picture::Picture;
pub use self::print::Print;
pub use self::puzzles::Puzzles;
pub use self::question::Question;
use super::action::Kit;
use super::look::widgets::main_button;

pub trait Dialog: Send {
    fn title(&self) -> &str;

    /// Returns whether it stays open.
    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool;

    fn width(&self) -> f32 {
        440.0
    }

    /// Whether Esc closes it.
    fn can_cancel(&self) -> bool {
        true
    }

    /// Called as it opens. Returns whether there is still anything to show.
    fn begin(&mut self, _: &Context, _: &mut Kit) -> bool {
        true
    }
}

pub fn show_top(ctx: &Context, kit: &mut Kit, dialogs: &mut Vec<Box<dyn Dialog>>) {
    let Some(dialog) = dialogs.last_mut() else {
        return;
    };
    let room = ctx.content_rect().size() - egui::vec2(60.0, 90.0);
    let frame = egui::Frame::popup(&ctx.global_style())
        .inner_margin(18)
        .corner_radius(10);
    let escaped = !ctx.any_popup_open() && ctx.input(|input| input.key_pressed(Key::Escape));
    let modal = Modal::new(Id::unique(("dialog", dialog.title())))
        .frame(frame)
        .show(ctx, |ui| {
            ui.set_width(dialog.width().min(room.x).max(1.0));
            ui.set_max_height(room.y.max(1.0) + 36.0);
            ui.heading(dialog.title());
            ui.add_space(4.0);
            ScrollArea::vertical()
                .show(ui, |ui| {
                    egui::Frame::new()
                        .inner_margin(3)
                        .show(ui, |ui| dialog.show(ui, kit))
                        .inner
                })
                .inner
        });
    if !modal.inner || (escaped && dialog.can_cancel()) {
        dialogs.pop();
        ctx.request_repaint();
    }
}

/// The row of buttons that ends a dialog. The first is the main one, which Enter presses.
pub fn buttons(ui: &mut Ui, labels: &[&str]) -> Option<usize> {
    ui.add_space(10.0);
    let mut clicked = None;
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), 30.0), layout, |ui| {
        ui.spacing_mut().button_padding = egui::vec2(12.0, 5.0);
        for (index, label) in labels.iter().enumerate() {
            let button = if index == 0 {
                main_button(ui, label)
            } else {
                ui.button(*label)
            };
            clicked = clicked.or(button.clicked().then_some(index));
        }
    });
    let unclaimed = ui.memory(|memory| memory.focused().is_none()) && !ui.is_sizing_pass();
    clicked.or((unclaimed && ui.input(|input| input.key_pressed(Key::Enter))).then_some(0))
}

/// Gives a dialog's first field the keyboard, once.
pub fn focus_once(field: &egui::Response, done: &mut bool) {
    *done |= field.has_focus();
    if !*done {
        field.request_focus();
    }
}
