//! The screens. Each says which page is on the board and what the hand may do there.

pub mod games;
pub mod practise;
pub mod show;
pub mod solution;

use eframe::egui::{Rect, ScrollArea, Ui};

use super::action::{Action, Kit};
use super::dialogs::Question;
use super::look::widgets::{live, panel, within};
use crate::chess::{Board, Move, Position, Square, role_name};
use crate::solve::words::capital;

pub enum Screen {
    Write,
    Games,
    Solution(solution::Solution),
    Show(show::Show),
    Practise(Box<practise::Practise>),
}

/// A move made by hand. A pawn that promotes asks what it becomes.
pub fn move_by_hand(position: &Position, from: Square, to: Square) -> Action {
    let moves = Board::for_play(position).moves_between(from, to);
    let promotions = moves
        .iter()
        .filter_map(|&step| Some((step.promotion?, step)));
    match promotions.collect::<Vec<_>>()[..] {
        [] => Action::Play(Move::new(from, to)),
        ref promotions => {
            let question = Question::new("The pawn promotes", "What does it become?");
            let choose = |question: Question, &(role, step)| {
                question.choice(&capital(role_name(role)), Action::Play(step))
            };
            promotions
                .iter()
                .fold(question, choose)
                .way_out("Cancel")
                .into()
        }
    }
}

/// A side panel of words that scroll, above a row of buttons that stays.
fn side_panel(
    ui: &mut Ui,
    kit: &mut Kit,
    room: Rect,
    words: impl FnOnce(&mut Ui, &mut Kit),
    buttons: impl FnOnce(&mut Ui, &mut Kit),
) {
    panel(ui, room);
    let inner = room.shrink((room.width() * 0.05).round());
    let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - 36.0);
    within(ui, "words", above.with_max_y(above.bottom() - 8.0), |ui| {
        ui.spacing_mut().item_spacing.y = 9.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            words(ui, kit);
            kit.message
                .iter()
                .for_each(|message| live(ui.weak(message)));
        });
    });
    within(ui, "buttons", below, |ui| {
        ui.spacing_mut().interact_size.y = 36.0;
        ui.spacing_mut().button_padding.x = if room.width() > 340.0 { 14.0 } else { 8.0 };
        ui.style_mut().override_font_id = Some(super::look::theme::font(15.0, false));
        ui.horizontal(|ui| buttons(ui, kit));
    });
}

/// Type that grows with the window, to be read from the back of a room.
fn type_size(room: Rect) -> f32 {
    (room.height() / 33.0)
        .min(room.width() / 17.0)
        .clamp(14.0, 44.0)
        .round()
}
