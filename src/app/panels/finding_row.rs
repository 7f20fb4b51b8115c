//! One finding in the list: its sentence, a sign for what comes of it, and the buttons for its line.

use eframe::egui::{Align2, Color32, Frame, Rect, Response, StrokeKind, Ui, vec2};

use crate::app::board::BoardView;
use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{bold, choices, list_row};
use crate::app::widgets::theme::{BODY, colors, font};
use crate::chess::Position;
use crate::lesson::Moment;
use crate::modes::{Continuation, FindingRef, Success};
use crate::words::tr;

const SIGN_WIDTH: f32 = 30.0;
const SIGN_HEIGHT: f32 = 19.0;

#[derive(Copy, Clone, PartialEq, Eq)]
enum LineButton {
    Play,
    Back,
    Keep,
}

pub fn finding_row(
    ui: &mut Ui,
    text: &str,
    finding: &FindingRef,
    position: &Position,
    is_held: bool,
) -> Response {
    // The sign has its room before it is known, so that no word jumps when it comes.
    let has_line = finding.continuation().is_some()
        || (position.bounds().is_small() && finding.claim(position).is_some());
    let row = list_row(
        ui,
        text,
        if has_line { SIGN_WIDTH + 6.0 } else { 0.0 },
        is_held,
    );
    if finding.continuation().is_none() {
        return row;
    }
    if ui.is_rect_visible(row.rect) {
        let place =
            Rect::from_min_size(row.rect.min + vec2(6.0, 4.0), vec2(SIGN_WIDTH, SIGN_HEIGHT));
        draw_sign(ui, place, finding);
    }
    if is_held {
        row
    } else {
        row.on_hover_text(tr!("line-tip"))
    }
}

/// Solid for a finding that wins, and hollow for one that does not.
fn draw_sign(ui: &Ui, place: Rect, finding: &FindingRef) {
    let colors = colors(ui);
    let (fill, border, ink) = match finding.success() {
        Some(Success::Wins) => (colors.chosen, colors.chosen, Color32::WHITE),
        Some(Success::Loses) => (Color32::TRANSPARENT, colors.wrong, colors.wrong),
        Some(Success::WinsNothing) | None => (Color32::TRANSPARENT, colors.rule, colors.quiet),
    };
    let sign = finding.sign().unwrap_or_else(|| "▸".into());
    let painter = ui.painter();
    painter.rect(place, 5.0, fill, (1.0, border), StrokeKind::Inside);
    painter.text(
        place.center(),
        Align2::CENTER_CENTER,
        sign,
        font(12.5, true),
        ink,
    );
}

/// Under the row that was clicked. `position` is the page's.
pub fn line_buttons(
    ui: &mut Ui,
    cx: &mut UiContext,
    board: &mut BoardView,
    position: &Position,
    next: &Continuation,
) {
    let play_or_back = if board.is_playing_line() {
        (Some(LineButton::Back), tr!("line-back"))
    } else {
        (Some(LineButton::Play), tr!("line-play"))
    };
    let options = [play_or_back, (Some(LineButton::Keep), tr!("line-keep"))];
    let frame = Frame::new().inner_margin(vec2(7.0, 4.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.label(bold(next.notation().text(), BODY).color(colors(ui).answer));
        choices(ui, &options, None).flatten()
    });
    match frame.inner {
        Some(LineButton::Play) => board.play_line(position, Moment::of_continuation(next)),
        Some(LineButton::Back) => board.end_playback(),
        Some(LineButton::Keep) => cx.queue(Action::KeepLine(next.line().to_vec())),
        None => {}
    }
}
