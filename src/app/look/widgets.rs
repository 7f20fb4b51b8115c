//! Small widgets that the screens share.

use eframe::egui::{
    self, Align, Button, Color32, Id, Layout, Rect, Response, RichText, Sense, StrokeKind,
    TextEdit, Ui, UiBuilder, WidgetInfo, vec2,
};

use super::theme::{BODY, LIGHT, colours, font};
use crate::draw::text;

/// Lays widgets out in a part of the window.
pub fn within<T>(ui: &mut Ui, name: &str, room: Rect, add: impl FnOnce(&mut Ui) -> T) -> T {
    let mut child = ui.new_child(
        UiBuilder::new()
            .scope_id(Id::unique(name))
            .max_rect(room)
            .layout(Layout::top_down(Align::Min)),
    );
    child.shrink_clip_rect(room.expand(3.0));
    add(&mut child)
}

/// A side panel's paper, with a rule round it.
pub fn panel(ui: &Ui, room: Rect) {
    ui.painter().rect(
        room,
        0.0,
        colours(ui).panel,
        (1.0, colours(ui).rule),
        StrokeKind::Outside,
    );
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(font(size, true))
}

pub fn warning(ui: &mut Ui, text: &str) {
    live(ui.label(RichText::new(format!("⚠ {text}")).color(colours(ui).wrong)));
}

/// Has a screen reader speak a label whenever it changes.
pub fn live(label: Response) {
    label.ctx.accesskit_node_builder(label.id, |node| {
        node.set_live(egui::accesskit::Live::Polite)
    });
}

/// The button that most people want.
pub fn main_button(ui: &mut Ui, label: &str) -> Response {
    ui.add(
        Button::new(RichText::new(label).color(Color32::WHITE))
            .fill(colours(ui).chosen)
            .stroke((1.0, colours(ui).chosen)),
    )
}

/// A checkbox that looks like a field, and so cannot be taken for a switched-off button.
pub fn tick(ui: &mut Ui, ticked: &mut bool, label: &str) -> Response {
    let (colours, style) = (colours(ui), ui.style().clone());
    let widgets = &mut ui.visuals_mut().widgets;
    for widget in [
        &mut widgets.inactive,
        &mut widgets.hovered,
        &mut widgets.active,
    ] {
        (widget.bg_fill, widget.bg_stroke.color, widget.corner_radius) =
            (colours.field, colours.quiet, 3.into());
    }
    let checkbox = ui.checkbox(ticked, label);
    ui.set_style(style);
    checkbox
}

/// One row of choices that fills the width. Returns the one clicked.
pub fn choices<T: Copy + PartialEq>(ui: &mut Ui, options: &[(T, &str)], chosen: T) -> Option<T> {
    const GAP: f32 = 3.0;
    let widths: Vec<_> = options
        .iter()
        .map(|(_, label)| text::width(label, BODY.into(), false) as f32)
        .collect();
    let count = options.len() as f32;
    let spare = (ui.available_width() - GAP * (count - 1.0) - widths.iter().sum::<f32>()) / count;
    let mut clicked = None;
    ui.horizontal(|ui| {
        (
            ui.spacing_mut().item_spacing.x,
            ui.spacing_mut().button_padding.x,
        ) = (GAP, 1.0);
        for (&(value, label), width) in options.iter().zip(widths) {
            let button = Button::new(label)
                .selected(value == chosen)
                .wrap_mode(egui::TextWrapMode::Extend);
            if ui
                .add_sized([(width + spare).floor().max(1.0), 27.0], button)
                .clicked()
            {
                clicked = Some(value);
            }
        }
    });
    clicked
}

/// Choices that set a value, under a label.
pub fn choose<T: Copy + PartialEq>(ui: &mut Ui, label: &str, options: &[(T, &str)], value: &mut T) {
    if !label.is_empty() {
        ui.add_space(3.0);
        ui.weak(label);
    }
    *value = choices(ui, options, *value).unwrap_or(*value);
}

pub fn field<'a>(text: &'a mut String, name: &str) -> TextEdit<'a> {
    TextEdit::singleline(text)
        .id(Id::unique(name))
        .margin(vec2(7.0, 4.0))
        .desired_width(f32::INFINITY)
}

/// Five lines to type in, which scroll once they are full.
pub fn text_area(ui: &mut Ui, name: &str, text: &mut String, hint: &'static str) -> Response {
    let area = TextEdit::multiline(text)
        .id(Id::unique(name))
        .margin(vec2(7.0, 4.0))
        .desired_width(f32::INFINITY);
    let scroll = egui::ScrollArea::vertical().id_salt(name).max_height(130.0);
    scroll
        .show(ui, |ui| ui.add(area.desired_rows(5).hint_text(hint)))
        .inner
        .accessible_name(name)
}

/// A field under its label.
pub fn labelled_field(ui: &mut Ui, name: &str, text: &mut String, hint: &'static str) -> Response {
    let label = ui.weak(name);
    ui.add(field(text, name).hint_text(hint))
        .labelled_by(label.id)
}

pub fn entered(field: &Response) -> bool {
    field.lost_focus() && field.ctx.input(|input| input.key_pressed(egui::Key::Enter))
}

/// A line of a list: wrapped text that lights up when pointed at.
pub fn list_row(ui: &mut Ui, text: &str, chosen: bool) -> Response {
    let (padding, colours) = (vec2(7.0, 4.0), colours(ui));
    let galley = ui.painter().layout(
        text.into(),
        font(BODY, false),
        colours.text,
        ui.available_width() - 2.0 * padding.x,
    );
    let (rect, row) = ui.allocate_exact_size(
        vec2(ui.available_width(), galley.size().y + 2.0 * padding.y),
        Sense::click(),
    );
    row.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, chosen, text));
    if row.gained_focus() {
        row.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        if chosen || row.hovered() {
            ui.painter().rect_filled(rect, 5.0, colours.hovered);
        }
        if chosen {
            ui.painter()
                .rect_filled(rect.with_max_x(rect.left() + 3.0), 1.5, colours.answer);
        }
        ui.painter()
            .galley(rect.min + padding, galley, colours.text);
    }
    row
}

/// Text cut to a width and a number of lines, with an ellipsis.
pub fn clipped(
    ui: &Ui,
    text: &str,
    size: f32,
    ink: Color32,
    width: f32,
    lines: usize,
) -> std::sync::Arc<egui::Galley> {
    let start = text[..text.floor_char_boundary(400 * lines)].replace('\n', " ");
    let mut job = egui::text::LayoutJob::simple(start, font(size, false), ink, width);
    (job.wrap.max_rows, job.wrap.break_anywhere) = (lines, lines == 1);
    ui.painter().layout_job(job)
}

/// One ring for every widget, so that the keyboard's place always shows.
pub fn ring_focus(ui: &Ui) {
    let Some(focused) = ui
        .memory(|memory| memory.focused())
        .and_then(|id| ui.read_response(id))
    else {
        return;
    };
    if focused.interact_rect.is_positive() {
        let ring = (2.0, colours(ui).answer);
        ui.layer_painter(focused.layer_id).rect_stroke(
            focused.interact_rect.expand(1.5),
            6.0,
            ring,
            StrokeKind::Middle,
        );
    }
}

/// Words over a rule, the chosen one underlined.
pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, tabs: &[(T, &str)], value: &mut T) {
    let colours = colours(ui);
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        ui.spacing_mut().interact_size.y = 24.0;
        for &(tab, label) in tabs {
            let chosen = tab == *value;
            let text = bold(label, BODY).color(if chosen { colours.text } else { colours.quiet });
            let button = ui.add(Button::new(text).frame(false));
            button.widget_info(|| WidgetInfo::selected(egui::Role::Tab, true, chosen, label));
            if chosen || button.hovered() {
                let ink = if chosen { colours.answer } else { colours.rule };
                ui.painter()
                    .hline(button.rect.x_range(), button.rect.bottom(), (2.0, ink));
            }
            if button.clicked() {
                *value = tab;
            }
        }
    });
    ui.painter().hline(
        ui.max_rect().x_range(),
        row.response.rect.bottom() + 1.0,
        (1.0, colours.rule),
    );
    ui.add_space(3.0);
}

/// A square button that shows a piece.
pub fn piece_button(
    ui: &mut Ui,
    painter: &mut super::Painter,
    piece: crate::chess::Piece,
    name: &str,
    side: f32,
    chosen: bool,
) -> Response {
    let button = tile(ui, name, side, chosen);
    painter.piece(ui.painter(), piece, button.rect.center(), side - 2.0, 1.0);
    button
}

/// A button on a board's square, so that black pieces show in the dark theme too.
pub fn tile(ui: &mut Ui, name: &str, side: f32, chosen: bool) -> Response {
    let (rect, tile) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::click());
    tile.widget_info(|| WidgetInfo::selected(egui::Role::Button, true, chosen, name));
    let colours = colours(ui);
    let fill = if chosen || tile.hovered() {
        LIGHT.hovered
    } else {
        super::colour(colours.board.light)
    };
    let edge = if chosen {
        (2.5, colours.chosen)
    } else {
        (1.0, colours.rule)
    };
    ui.painter().rect(rect, 5.0, fill, edge, StrokeKind::Inside);
    tile
}
