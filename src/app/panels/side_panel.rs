//! The panel beside the board in a show and in practice.

use eframe::egui::{Rect, ScrollArea, Ui};

use crate::app::context::UiContext;
use crate::app::widgets::controls::{live, panel, within};
use crate::app::widgets::theme::font;

const BUTTON_HEIGHT: f32 = 36.0;

/// Words that scroll, above a row of buttons that stays.
pub fn side_panel(
    ui: &mut Ui,
    cx: &mut UiContext,
    room: Rect,
    words: impl FnOnce(&mut Ui, &mut UiContext),
    buttons: impl FnOnce(&mut Ui, &mut UiContext),
) {
    panel(ui, room);
    let inner = room.shrink((room.width() * 0.05).round());
    let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - BUTTON_HEIGHT);
    within(ui, "words", above.with_max_y(above.bottom() - 8.0), |ui| {
        ui.spacing_mut().item_spacing.y = 9.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            words(ui, cx);
            if let Some(message) = &cx.message {
                live(ui.weak(message));
            }
        });
    });
    within(ui, "buttons", below, |ui| {
        ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
        ui.spacing_mut().button_padding.x = if room.width() > 340.0 { 14.0 } else { 8.0 };
        ui.style_mut().override_font_id = Some(font(15.0, false));
        ui.horizontal(|ui| buttons(ui, cx));
    });
}

/// Type that grows with the window, to be read from the back of a room.
pub fn type_size(room: Rect) -> f32 {
    let size = (room.height() / 33.0).min(room.width() / 17.0);
    size.clamp(14.0, 44.0).round()
}
