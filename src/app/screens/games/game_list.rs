//! The open games. Only those in view are drawn.

use eframe::egui::{Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{clipped, main_button};
use crate::app::widgets::theme::colors;
use crate::lesson::Game;
use crate::words::tr;

const ROW_HEIGHT: f32 = 42.0;

pub fn show(
    ui: &mut Ui,
    cx: &mut UiContext,
    games: &[Game],
    current: usize,
    scroll_to_current: bool,
) {
    let find = ui.vertical_centered_justified(|ui| main_button(ui, &tr!("games-find-exercises")));
    if find.inner.clicked() {
        cx.queue(Command::Mine);
    }
    ui.weak(tr!("games-count", count = games.len()));
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = ScrollArea::vertical().auto_shrink(false);
    list.show_rows(ui, ROW_HEIGHT, games.len(), |ui, in_view| {
        if scroll_to_current {
            let rows_down = current as f32 - in_view.start as f32;
            let top = ui.cursor().min + vec2(0.0, rows_down * ROW_HEIGHT);
            ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)), None);
        }
        for index in in_view {
            if row(ui, index, &games[index], index == current) {
                cx.queue(Action::TurnTo(index));
            }
        }
    });
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, index: usize, game: &Game, is_current: bool) -> bool {
    let colors = colors(ui);
    let title = if game.title.is_empty() {
        tr!("games-untitled")
    } else {
        game.title.clone()
    };
    let name = format!("{}. {title}", game.number);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, &name));
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect, 5.0, colors.hovered);
    }
    let text = clipped(ui, &name, 13.0, colors.text, rect.width() - 10.0, 2);
    let corner = rect.left_center() + vec2(6.0, -text.size().y / 2.0);
    ui.painter().galley(corner, text, colors.text);
    response.clicked()
}
