//! Small widgets that the screens share.

use std::sync::Arc;

use eframe::egui::accesskit::Live;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    Align, Button, Color32, Frame, Galley, Id, InnerResponse, Key, Layout, Rect, Response,
    RichText, Role, ScrollArea, Sense, Stroke, StrokeKind, TextEdit, TextWrapMode, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use super::theme::{BODY, LIGHT, colors, font};
use super::{Painter, color32};
use crate::chess::Piece;
use crate::draw::text;

/// Round the text of a field or a list's row.
const TEXT_PADDING: Vec2 = vec2(7.0, 4.0);
/// How much smaller a piece is than its button.
pub const PIECE_INSET: f32 = 2.0;

/// Lays widgets out in a part of the window.
pub fn within<T>(ui: &mut Ui, id: &str, room: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    let builder = UiBuilder::new()
        .scope_id(Id::unique(id))
        .max_rect(room)
        .layout(Layout::top_down(Align::Min));
    let mut child = ui.new_child(builder);
    child.shrink_clip_rect(room.expand(3.0));
    add(&mut child)
}

/// A side panel's background, with a rule round it.
pub fn panel(ui: &Ui, room: Rect) {
    let colors = colors(ui);
    let border = Stroke::new(1.0, colors.rule);
    ui.painter()
        .rect(room, 0.0, colors.panel, border, StrokeKind::Outside);
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(font(size, true))
}

pub fn warning(ui: &mut Ui, text: &str) {
    let color = colors(ui).wrong;
    let frame = Frame::new()
        .fill(color.gamma_multiply(0.11))
        .corner_radius(6)
        .inner_margin(6);
    frame.show(ui, |ui| {
        live(ui.label(RichText::new(format!("⚠ {text}")).color(color)));
    });
}

/// Has a screen reader speak a label whenever it changes.
pub fn live(label: Response) {
    label
        .ctx
        .accesskit_node_builder(label.id, |node| node.set_live(Live::Polite));
}

/// The button that most people want.
pub fn main_button(ui: &mut Ui, label: &str) -> Response {
    let fill = colors(ui).chosen;
    let text = RichText::new(label).color(Color32::WHITE);
    ui.add(Button::new(text).fill(fill).stroke(Stroke::new(1.0, fill)))
}

/// A checkbox that looks like a field, and so cannot be taken for a switched-off button.
pub fn tick(ui: &mut Ui, ticked: &mut bool, label: &str) -> Response {
    let colors = colors(ui);
    let saved_style = ui.style().clone();
    let widgets = &mut ui.visuals_mut().widgets;
    for widget in [
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        widget.bg_fill = colors.field;
        widget.bg_stroke.color = colors.quiet;
        widget.corner_radius = 3.into();
    }
    let checkbox = ui.checkbox(ticked, label);
    ui.set_style(saved_style);
    checkbox
}

/// Some languages have long words, and get slightly smaller type.
fn type_size_to_fit<T>(options: &[(T, String)], width: f32) -> f32 {
    const LEAST_PADDING: f32 = 11.0;
    const SMALLEST: f32 = 11.5;
    let mut needed = 0.0;
    for (_, label) in options {
        needed += text::width(label, BODY.into(), false) as f32;
    }
    let room = width - LEAST_PADDING * options.len() as f32;
    ((2.0 * BODY * room / needed).floor() / 2.0).clamp(SMALLEST, BODY)
}

/// One row of choices that fills the width. Returns the one clicked.
pub fn choices<T: Copy + PartialEq>(ui: &mut Ui, options: &[(T, String)], chosen: T) -> Option<T> {
    const GAP: f32 = 3.0;
    let size = type_size_to_fit(options, ui.available_width());
    let label_widths: Vec<f32> = options
        .iter()
        .map(|(_, label)| text::width(label, size.into(), false) as f32)
        .collect();
    let total_width: f32 = label_widths.iter().sum();
    let count = options.len() as f32;
    let padding = (ui.available_width() - GAP * (count - 1.0) - total_width) / count;

    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding.x = 1.0;
        for (index, (value, label)) in options.iter().enumerate() {
            let width = (label_widths[index] + padding).floor().max(1.0);
            let button = Button::new(RichText::new(label).size(size))
                .selected(*value == chosen)
                .wrap_mode(TextWrapMode::Extend);
            if ui.add_sized([width, 27.0], button).clicked() {
                clicked = Some(*value);
            }
        }
    });
    clicked
}

/// Choices that set a value, under a label.
pub fn choose<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    options: &[(T, String)],
    value: &mut T,
) {
    if !label.is_empty() {
        ui.add_space(3.0);
        ui.weak(label);
    }
    if let Some(clicked) = choices(ui, options, *value) {
        *value = clicked;
    }
}

/// As [`choose`], with so many to a row.
pub fn choose_in_rows<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    options: &[(T, String)],
    per_row: usize,
    value: &mut T,
) {
    for (index, row) in options.chunks(per_row).enumerate() {
        choose(ui, if index == 0 { label } else { "" }, row, value);
    }
}

/// One line to type in.
pub fn field<'a>(text: &'a mut String, id: &str) -> TextEdit<'a> {
    TextEdit::singleline(text)
        .id(Id::unique(id))
        .margin(TEXT_PADDING)
        .desired_width(f32::INFINITY)
}

/// Five lines to type in, which scroll once they are full. A screen reader speaks `name`.
pub fn text_area(ui: &mut Ui, id: &str, name: &str, text: &mut String, hint: &str) -> Response {
    scrolling_editor(ui, id, text, hint, 5, 130.0).accessible_name(name)
}

/// As [`text_area`], with two lines.
pub fn short_text_area(
    ui: &mut Ui,
    id: &str,
    name: &str,
    text: &mut String,
    hint: &str,
) -> Response {
    scrolling_editor(ui, id, text, hint, 2, 50.0).accessible_name(name)
}

fn scrolling_editor(
    ui: &mut Ui,
    id: &str,
    text: &mut String,
    hint: &str,
    rows: usize,
    height: f32,
) -> Response {
    let editor = TextEdit::multiline(text)
        .id(Id::unique(id))
        .margin(TEXT_PADDING)
        .desired_width(f32::INFINITY)
        .desired_rows(rows)
        .hint_text(hint);
    let scroll_area = ScrollArea::vertical()
        .id_salt(id)
        .max_height(height)
        .min_scrolled_height(height.min(64.0));
    scroll_area.show(ui, |ui| ui.add(editor)).inner
}

/// A field under its label.
pub fn labelled_field(
    ui: &mut Ui,
    id: &str,
    label: &str,
    text: &mut String,
    hint: &str,
) -> Response {
    let label = ui.weak(label);
    let response = ui.add(field(text, id).hint_text(hint));
    response.labelled_by(label.id)
}

/// Whether Enter was just pressed in a field.
pub fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(Key::Enter))
}

/// A line of a list: wrapped text that lights up when pointed at.
pub fn list_row(ui: &mut Ui, text: &str, indent: f32, chosen: bool) -> Response {
    let colors = colors(ui);
    let wrap_width = ui.available_width() - indent - 2.0 * TEXT_PADDING.x;
    let galley = ui
        .painter()
        .layout(text.into(), font(BODY, false), colors.text, wrap_width);
    let size = vec2(ui.available_width(), galley.size().y + 2.0 * TEXT_PADDING.y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, text));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        let painter = ui.painter();
        if chosen || response.hovered() {
            painter.rect_filled(rect, 5.0, colors.hovered);
        }
        if chosen {
            let stripe = rect.with_max_x(rect.left() + 3.0);
            painter.rect_filled(stripe, 1.5, colors.answer);
        }
        painter.galley(
            rect.min + TEXT_PADDING + vec2(indent, 0.0),
            galley,
            colors.text,
        );
    }
    response
}

/// Text cut to a width and a number of lines, with an ellipsis.
pub fn clipped(
    ui: &Ui,
    text: &str,
    size: f32,
    color: Color32,
    width: f32,
    lines: usize,
) -> Arc<Galley> {
    // Only the start of a long text can show, so the rest is not laid out.
    let end = text.floor_char_boundary(400 * lines);
    let start = text[..end].replace('\n', " ");
    let mut job = LayoutJob::simple(start, font(size, false), color, width);
    job.wrap.max_rows = lines;
    job.wrap.break_anywhere = lines == 1;
    ui.painter().layout_job(job)
}

/// One ring for every widget, so that the keyboard's place always shows.
pub fn ring_focus(ui: &Ui) {
    let Some(id) = ui.memory(|memory| memory.focused()) else {
        return;
    };
    let Some(focused) = ui.read_response(id) else {
        return;
    };
    if focused.interact_rect.is_positive() {
        let rect = focused.interact_rect.expand(1.5);
        let stroke = Stroke::new(2.0, colors(ui).answer);
        let painter = ui.layer_painter(focused.layer_id);
        painter.rect_stroke(rect, 6.0, stroke, StrokeKind::Middle);
    }
}

/// Words over a rule, the chosen one underlined.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, options: &[(T, String)], value: &mut T) {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.spacing_mut().interact_size.y = 24.0;
        for (option, label) in options {
            if tab(ui, label, *option == *value).clicked() {
                *value = *option;
            }
        }
    });
    let y = row.response.rect.bottom() + 1.0;
    let rule = Stroke::new(1.0, colors(ui).rule);
    ui.painter().hline(ui.max_rect().x_range(), y, rule);
    ui.add_space(3.0);
}

fn tab(ui: &mut Ui, label: &str, chosen: bool) -> Response {
    let colors = colors(ui);
    let text_color = if chosen { colors.text } else { colors.quiet };
    let text = bold(label, BODY).color(text_color);
    let response = ui.add(Button::new(text).frame(false));
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, chosen, label));
    if chosen || response.hovered() {
        let line_color = if chosen { colors.answer } else { colors.rule };
        let underline = Stroke::new(2.0, line_color);
        let rect = response.rect;
        ui.painter().hline(rect.x_range(), rect.bottom(), underline);
    }
    response
}

/// A square button that shows a piece.
pub fn piece_button(
    ui: &mut Ui,
    painter: &mut Painter,
    piece: Piece,
    name: &str,
    side: f32,
    chosen: bool,
) -> Response {
    let button = tile(ui, name, side, chosen);
    painter.piece(
        ui.painter(),
        piece,
        button.rect.center(),
        side - PIECE_INSET,
        1.0,
    );
    button
}

/// A button on a board's square, so that black pieces show in the dark theme too.
pub fn tile(ui: &mut Ui, name: &str, side: f32, chosen: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, name));
    let colors = colors(ui);
    let fill = if chosen || response.hovered() {
        LIGHT.hovered
    } else {
        color32(colors.board.light)
    };
    let border = if chosen {
        Stroke::new(2.5, colors.chosen)
    } else {
        Stroke::new(1.0, colors.rule)
    };
    ui.painter()
        .rect(rect, 5.0, fill, border, StrokeKind::Inside);
    response
}

/// Words on a tint of their colour.
pub fn tinted<T>(ui: &mut Ui, color: Color32, add: impl FnOnce(&mut Ui) -> T) -> InnerResponse<T> {
    let frame = Frame::new()
        .fill(color.gamma_multiply(0.11))
        .corner_radius(8)
        .inner_margin(12);
    frame.show(ui, |ui| {
        ui.take_available_width();
        add(ui)
    })
}
