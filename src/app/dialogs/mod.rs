//! The dialogs.

mod board_size;
mod busy;
mod buttons;
mod chooser;
mod class;
mod codes;
mod generate;
mod handed_in;
mod help;
mod label;
mod language_field;
mod leave;
mod mine;
mod names;
mod page_list;
mod picture;
mod player_field;
mod print;
mod print_order;
mod promotion;
mod pupil;
mod puzzles;
mod question;
mod recovery_offer;
mod review;
mod send_home;
mod starting;
mod task_line;
mod tries;

use eframe::egui::{Context, Frame, Id, Key, Modal, Order, ScrollArea, vec2};

pub use self::board_size::BoardSizeDialog;
pub use self::busy::Busy;
pub use self::chooser::{FileRequest, InWindowChooser, NativeChooser, short_name};
pub use self::class::merge_class;
pub use self::codes::{CodesDialog, read_codes};
pub use self::generate::GenerateDialog;
pub use self::help::HelpDialog;
pub use self::label::LabelDialog;
pub use self::leave::LeaveDialog;
pub use self::mine::MineDialog;
pub use self::names::NamesDialog;
pub use self::page_list::PageListDialog;
pub use self::picture::PictureDialog;
pub use self::print::{PrintDialog, print_for_class};
pub use self::print_order::WORKSHEET_READY;
pub use self::promotion::play_by_hand;
pub use self::pupil::PupilDialog;
pub use self::puzzles::PuzzlesDialog;
pub use self::question::Question;
pub use self::recovery_offer::RecoveryOffer;
pub use self::review::ReviewDialog;
pub use self::send_home::SendHomeDialog;
pub use self::starting::{start_course_lesson, start_lesson, start_review, start_run};
pub use self::task_line::TaskLineDialog;
pub use self::tries::TriesDialog;
use super::context::{Dialog, UiContext};

pub fn show_top(ctx: &Context, cx: &mut UiContext, dialogs: &mut Vec<Box<dyn Dialog>>) {
    let Some(dialog) = dialogs.last_mut() else {
        return;
    };
    let room = ctx.content_rect().size() - vec2(60.0, 90.0);
    let frame = Frame::popup(&ctx.global_style())
        .inner_margin(18)
        .corner_radius(10);
    let escaped = !ctx.any_popup_open() && ctx.input(|input| input.key_pressed(Key::Escape));
    let title = dialog.title();
    let mut stays_open = true;
    let id = Id::unique((dialog.id(), &title));
    // In the foreground it could come to lie over its own drop-down lists.
    Modal::new(id)
        .area(Modal::default_area(id).order(Order::Middle))
        .frame(frame)
        .show(ctx, |ui| {
            ui.set_width(dialog.width().min(room.x).max(1.0));
            ui.set_max_height(room.y.max(1.0) + 36.0);
            ui.heading(&title);
            ui.add_space(4.0);
            ScrollArea::vertical().show(ui, |ui| {
                Frame::new()
                    .inner_margin(3)
                    .show(ui, |ui| stays_open = dialog.show(ui, cx));
            });
        });
    if stays_open && escaped {
        stays_open = dialog.on_escape();
    }
    if !stays_open {
        dialogs.pop();
        ctx.request_repaint();
    }
}
