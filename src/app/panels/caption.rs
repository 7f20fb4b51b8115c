//! The line under the board: a message, what is known of the square pointed at, or what to try.

use eframe::egui::{Label, Rect, Sense, Ui};

use crate::app::board::BoardView;
use crate::app::context::UiContext;
use crate::app::widgets::controls::{clipped, live, within};
use crate::app::widgets::theme::{BODY, colors};
use crate::lesson::Page;
use crate::modes::describe_square;
use crate::words::{sentences, tr};

/// It lines up with the board's left edge, unless that would leave it narrower than this.
const NARROWEST: f32 = 500.0;

pub fn caption(
    ui: &mut Ui,
    cx: &UiContext,
    room: Rect,
    board: &BoardView,
    page: &Page,
    otherwise: &str,
) {
    let colors = colors(ui);
    let (text, color) = if let Some(message) = &cx.message {
        (message.clone(), colors.answer)
    } else if board.is_playing_line() {
        (tr!("line-advice"), colors.answer)
    } else if let Some(square) = board.pointed() {
        (
            sentences(&describe_square(page.position(), square)),
            colors.text,
        )
    } else {
        (otherwise.to_string(), colors.quiet)
    };
    let board_left = board.camera.frame.left as f32;
    let left = board_left.min(room.right() - NARROWEST).max(room.left());
    let room = room.with_min_x(left).with_min_y(room.top() + 4.0);
    within(ui, "caption", room, |ui| {
        // A long exchange shrinks to three lines rather than lose its end.
        let mut galley = clipped(ui, &text, BODY, color, room.width(), 2);
        if galley.elided {
            galley = clipped(ui, &text, 11.0, color, room.width(), 3);
            ui.add_space(-4.0);
        }
        ui.set_clip_rect(room.expand(8.0));
        live(ui.add(Label::new(galley).sense(Sense::hover())));
    });
}
