//! A page's moves, side lines and notes, with the buttons that walk and change them.

use eframe::egui::{
    Align, Align2, Button, Color32, Layout, Rect, Response, Role, ScrollArea, Sense, StrokeKind,
    Ui, UiBuilder, Vec2, WidgetInfo, vec2,
};

use super::menu_items;
use super::move_layout::{Content, INDENT, Item, MoveLayout, PADDING, note_galley};
use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::bold;
use crate::app::widgets::theme::{BODY, colors, font};
use crate::lesson::{Cursor, CursorStep, MOVE_SIGNS, MoveEdit, NodeId};
use crate::words::tr;

const SCROLL_BAR: f32 = 10.0;
/// Of a long note, this much is brought into view with its move.
const NOTE_IN_VIEW: f32 = 120.0;

#[derive(Default)]
pub struct MoveList {
    layout: Option<MoveLayout>,
    /// The node that the list last scrolled to.
    followed: Option<NodeId>,
}

/// The step through the moves that a command stands for.
pub fn step_of(command: Command) -> Option<CursorStep> {
    match command {
        Command::FirstMove => Some(CursorStep::First),
        Command::PreviousMove => Some(CursorStep::Back),
        Command::NextMove => Some(CursorStep::Forward),
        Command::LastMove => Some(CursorStep::Last),
        Command::LineAbove => Some(CursorStep::LineAbove),
        Command::LineBelow => Some(CursorStep::LineBelow),
        _ => None,
    }
}

/// The edit of the moves that a command stands for.
pub fn edit_of(command: Command) -> Option<MoveEdit> {
    match command {
        Command::PromoteLine => Some(MoveEdit::Promote),
        Command::DeleteMove => Some(MoveEdit::Delete),
        Command::AskForMove => Some(MoveEdit::AskForMove),
        _ => None,
    }
}

impl MoveList {
    /// It fills what is left of `ui`.
    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, cursor: &Cursor, mistakes: &[NodeId]) {
        let colors = colors(ui);
        let room = ui.available_rect_before_wrap();
        ui.painter().rect(
            room,
            5.0,
            colors.field,
            (1.0, colors.rule),
            StrokeKind::Inside,
        );
        let width = (room.width() - SCROLL_BAR - 2.0 * PADDING).floor();
        let layout = match self.layout.take() {
            Some(layout) if layout.fits(ui, cursor.page(), mistakes, width) => layout,
            _ => {
                self.followed = None;
                MoveLayout::new(ui, cursor.page(), mistakes, width)
            }
        };
        let mut ui = ui.new_child(UiBuilder::new().max_rect(room.shrink2(vec2(PADDING, 3.0))));
        let list = ScrollArea::vertical()
            .id_salt("moves")
            .auto_shrink(false)
            .min_scrolled_height(20.0);
        list.show_viewport(&mut ui, |ui, in_view| {
            let origin = ui.cursor().min.to_vec2();
            ui.allocate_space(vec2(width, layout.height));
            if self.followed.replace(cursor.node()) != Some(cursor.node()) {
                let rect = with_its_note(&layout, cursor.node(), in_view.height());
                ui.scroll_to_rect(rect.translate(origin), None);
            }
            for item in layout.items_between(in_view.top(), in_view.bottom()) {
                show_item(ui, cx, item, item.rect.translate(origin), cursor.node());
            }
            if !cursor.page().moves.has_moves() {
                ui.weak(tr!("moves-none-yet"));
            }
        });
        self.layout = Some(layout);
    }
}

fn with_its_note(layout: &MoveLayout, node: NodeId, view_height: f32) -> Rect {
    let index = layout.item_of[node];
    let rect = layout.items[index].rect;
    match layout.items.get(index + 1) {
        Some(note) if note.node == node => {
            let bottom = note
                .rect
                .bottom()
                .min(rect.top() + NOTE_IN_VIEW.min(view_height - 12.0));
            rect.with_max_y(bottom.max(rect.bottom()))
        }
        _ => rect,
    }
}

fn show_item(ui: &Ui, cx: &mut UiContext, item: &Item, rect: Rect, current: NodeId) {
    let colors = colors(ui);
    let list_left = rect.left() - item.rect.left();
    for depth in 0..item.depth {
        let x = list_left + (depth as f32 + 0.6) * INDENT;
        ui.painter().vline(x, rect.y_range(), (1.5, colors.rule));
    }
    let text_start = rect.left_center() + vec2(PADDING, 0.0);
    match &item.content {
        Content::Move { text, is_wrong } => {
            let is_current = item.node == current;
            let response = interact(ui, cx, item, rect, text, is_current);
            let mut color = if *is_wrong { colors.wrong } else { colors.text };
            if is_current {
                ui.painter()
                    .rect_filled(rect.shrink2(vec2(0.0, 1.0)), 4.0, colors.chosen);
                color = Color32::WHITE;
            } else if response.hovered() {
                ui.painter()
                    .rect_filled(rect.shrink2(vec2(0.0, 1.0)), 4.0, colors.hovered);
            }
            ui.painter().text(
                text_start,
                Align2::LEFT_CENTER,
                text,
                font(BODY, item.depth == 0),
                color,
            );
        }
        Content::Note(note) => {
            interact(ui, cx, item, rect, note, false);
            let galley = note_galley(ui, note, item.rect.width(), Color32::PLACEHOLDER);
            ui.painter()
                .galley(rect.min + vec2(PADDING, 0.0), galley, colors.text);
        }
        Content::Divider(words) => {
            ui.painter().text(
                text_start,
                Align2::LEFT_CENTER,
                words,
                font(12.0, true),
                colors.answer,
            );
        }
    }
}

fn interact(
    ui: &Ui,
    cx: &mut UiContext,
    item: &Item,
    rect: Rect,
    name: &str,
    is_current: bool,
) -> Response {
    let id = ui.scope_id().with((item.node, item.rect.top() as i32));
    // The arrow keys step, so Tab need not stop at each move.
    let response = ui.interact(rect, id, Sense::CLICK);
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_current, name));
    if response.clicked() || response.secondary_clicked() {
        cx.queue(Action::Step(CursorStep::To(item.node)));
    }
    response.context_menu(|ui| menu_items::show(ui, cx, &[menu_items::MOVE]));
    response
}

/// Back and forth, the signs, and what else can be done with the move.
pub fn move_buttons(ui: &mut Ui, cx: &mut UiContext, cursor: &Cursor) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 0.0;
        let size = vec2(((ui.available_width() - 34.0) / 11.0).floor(), 27.0);
        let steps = [
            ("«", Command::FirstMove),
            ("‹", Command::PreviousMove),
            ("›", Command::NextMove),
            ("»", Command::LastMove),
        ];
        for (sign, command) in steps {
            let button = Button::new(bold(sign, 17.0)).min_size(size);
            let response = ui.add_enabled(cx.enabled.contains(&command), button);
            if response
                .accessible_name(command.label())
                .on_hover_text(command.label())
                .clicked()
            {
                cx.queue(command);
            }
        }
        if cx.pupil.is_some() {
            return;
        }
        ui.add_space(6.0);
        sign_buttons(ui, cx, cursor, size);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            let menu = ui.menu_button("▾", |ui| menu_items::show(ui, cx, &[menu_items::MOVE]));
            menu.response
                .accessible_name(tr!("moves-more"))
                .on_hover_text(tr!("moves-more"));
        });
    });
}

fn sign_buttons(ui: &mut Ui, cx: &mut UiContext, cursor: &Cursor, size: Vec2) {
    let current = cursor.page().moves[cursor.node()].annotation().move_sign();
    for sign in MOVE_SIGNS {
        let edit = MoveEdit::ToggleSign(sign);
        let name = tr!("sign-name", number = u32::from(sign.0));
        let button = Button::new(sign.text().unwrap_or_default())
            .selected(current == Some(sign))
            .min_size(size);
        if ui
            .add_enabled(cursor.allows(edit), button)
            .accessible_name(&name)
            .on_hover_text(name)
            .clicked()
        {
            cx.queue(Action::EditMoves(edit));
        }
    }
}
