//! A small picture of a page, with no answer in it.

use std::borrow::Cow;

use eframe::egui::{Rect, Ui};

use super::theme::colors;
use super::{Painter, from_rect};
use crate::draw::{Camera, Canvas, default_view};
use crate::lesson::Page;

pub fn small_board(ui: &Ui, painter: &mut Painter, page: &Page, room: Rect) {
    let mut page = Cow::Borrowed(page);
    if page.moves.has_moves() {
        page = Cow::Owned(page.at(page.cover_node()));
    }
    let bounds = page.position().bounds();
    let pixel = f64::from(1.0 / ui.pixels_per_point());
    let camera = Camera::fit(
        from_rect(room),
        bounds,
        default_view(&page, &[]),
        page.view.flipped,
        pixel,
    );
    let mut canvas = Canvas::new(camera, bounds, colors(ui).board);
    canvas.question(&page.problem);
    canvas.marks(&page.marks);
    painter.paint(ui.painter(), &canvas.finish(page.position()));
}
