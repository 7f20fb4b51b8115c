//! A small picture of a page.

use eframe::egui::{
    Align2, Color32, Rect, Response, Role, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::app::widgets::controls::clipped;
use crate::app::widgets::theme::{colors, font};
use crate::app::widgets::{Painter, small_board};
use crate::lesson::Page;
use crate::words::tr;

pub const BOARD_SIDE: f32 = 96.0;

pub struct Thumbnail<'a> {
    pub page: &'a Page,
    pub number: usize,
    pub is_selected: bool,
    pub is_current: bool,
}

impl Thumbnail<'_> {
    pub fn draw(&self, ui: &Ui, painter: &mut Painter, item: &Response) {
        item.widget_info(|| {
            WidgetInfo::selected(Role::Button, true, self.is_selected, self.spoken_name())
        });
        let colors = colors(ui);
        if self.is_selected || item.hovered() {
            ui.painter().rect_filled(item.rect, 6.0, colors.hovered);
        }
        if self.is_selected {
            let width = if self.is_current { 2.0 } else { 1.0 };
            ui.painter()
                .rect_stroke(item.rect, 6.0, (width, colors.answer), StrokeKind::Inside);
        }
        let room = Rect::from_min_size(item.rect.min + vec2(7.0, 7.0), Vec2::splat(BOARD_SIDE));
        small_board(ui, painter, self.page, room);
        let name = format!("{}  {}", self.number, self.page.name());
        let text = clipped(ui, &name, 12.0, colors.text, BOARD_SIDE, 2);
        ui.painter()
            .galley(pos2(room.left(), room.bottom() + 3.0), text, colors.text);
        if self.page.task.is_some() || self.page.game.is_some() {
            let center = room.right_top() + vec2(-4.0, 4.0);
            ui.painter().circle_filled(center, 8.0, colors.chosen);
            ui.painter().text(
                center,
                Align2::CENTER_CENTER,
                if self.page.task.is_some() { "?" } else { "▶" },
                font(12.0, true),
                Color32::WHITE,
            );
        }
    }

    fn spoken_name(&self) -> String {
        if self.page.task.is_some() {
            tr!(
                "strip-exercise",
                number = self.number,
                title = self.page.name()
            )
        } else {
            tr!("strip-page", number = self.number, title = self.page.name())
        }
    }
}
