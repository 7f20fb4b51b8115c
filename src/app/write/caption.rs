//! The line under the board: a message, what is known of the square pointed at, or what to try.

use eframe::egui::{Label, Rect, Sense, Ui};

use crate::app::action::Kit;
use crate::app::board::BoardView;
use crate::app::look::theme::{BODY, colours};
use crate::app::look::widgets::{clipped, live, within};
use crate::lesson::Page;
use crate::solve::{report, words};

pub fn caption(
    ui: &mut Ui,
    kit: &Kit,
    room: Rect,
    board: &BoardView,
    page: &Page,
    otherwise: &str,
) {
    let colours = colours(ui);
    let (text, ink) = match (&kit.message, board.pointed()) {
        (Some(message), _) => (message.clone(), colours.answer),
        (None, Some(square)) => (
            words::report(page.position(), &report(page.position(), square)),
            colours.text,
        ),
        (None, None) => (otherwise.into(), colours.quiet),
    };
    let side = (board.camera.frame.left as f32 - room.left())
        .min(room.width() - 500.0)
        .max(0.0);
    let room = room
        .with_min_x(room.left() + side)
        .with_min_y(room.top() + 4.0);
    within(ui, "caption", room, |ui| {
        // A long exchange shrinks to three lines rather than lose its end.
        let mut galley = clipped(ui, &text, BODY, ink, room.width(), 2);
        if galley.elided {
            galley = clipped(ui, &text, 11.0, ink, room.width(), 3);
            ui.add_space(-4.0);
        }
        ui.set_clip_rect(room.expand(8.0));
        live(ui.add(Label::new(galley).sense(Sense::hover())));
    });
}
