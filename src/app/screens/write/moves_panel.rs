//! While moves are played: their list, and what the coach says about the one on the board.

use eframe::egui::{Rect, Ui};

use crate::app::context::{Action, UiContext};
use crate::app::panels::{MoveList, move_buttons};
use crate::app::widgets::controls::{choices, short_text_area, within};
use crate::lesson::{Cursor, MoveEdit, START};
use crate::words::tr;

const ROW: f32 = 32.0;
const NOTE: f32 = 52.0;

pub fn show(ui: &mut Ui, cx: &mut UiContext, room: Rect, list: &mut MoveList, cursor: &Cursor) {
    let page = cursor.page();
    let node = cursor.node();
    // The row for right or wrong keeps its room on every move, so that the buttons stay put.
    let is_exercise = page.task.is_some() && page.has_stored_solution();
    let height = ROW + NOTE + if is_exercise { ROW } else { 0.0 };
    let (above, below) = room.split_top_bottom_at_y(room.bottom() - height);
    within(
        ui,
        "move list",
        above.with_max_y(above.bottom() - 5.0),
        |ui| list.show(ui, cx, cursor, &[]),
    );
    within(ui, "move", below, |ui| {
        move_buttons(ui, cx, cursor);
        let is_wrong = page.moves[node].annotation().is_wrong && page.is_pupils_move(node);
        if is_exercise {
            verdict(ui, cx, cursor, is_wrong);
        }
        let hint = if node == START {
            tr!("moves-note-start")
        } else if is_wrong {
            tr!("moves-note-wrong")
        } else {
            tr!("moves-note-hint")
        };
        let mut note = page.words_at(node);
        if short_text_area(ui, "move note", &tr!("moves-note-name"), &mut note, &hint).changed() {
            cx.queue(Action::type_on_move("move note", node, move |page| {
                page.set_words_at(node, note)
            }));
        }
    });
}

fn verdict(ui: &mut Ui, cx: &mut UiContext, cursor: &Cursor, is_wrong: bool) {
    if !cursor.allows(MoveEdit::SetWrong(true)) {
        ui.horizontal(|ui| ui.weak(tr!("moves-not-the-pupils")));
        return;
    }
    let options = [(false, tr!("moves-right")), (true, tr!("moves-wrong"))];
    if let Some(is_wrong) = choices(ui, &options, is_wrong) {
        cx.queue(Action::EditMoves(MoveEdit::SetWrong(is_wrong)));
    }
}
