//! Who has the keyboard, and giving it back after a dialog.

use eframe::egui::{Context, FocusDirection, Id};

use super::board::board_id;

#[derive(Copy, Clone, Default, PartialEq, Eq)]
pub enum Focus {
    /// No widget has it, so keys fall to the board or the screen.
    #[default]
    Nobody,
    Board,
    Widget,
    Text,
    Menu,
}

#[derive(Default)]
pub struct Keyboard {
    /// As the last frame ended.
    pub focus: Focus,
    /// The widget that had it before a dialog opened.
    lent_by: Option<Id>,
}

pub fn give_focus(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| {
        memory.request_focus(id);
        memory.move_focus(FocusDirection::None);
    });
}

/// Returns the widget that had it.
fn take_focus(ctx: &Context) -> Option<Id> {
    let id = ctx.memory(|memory| memory.focused())?;
    ctx.memory_mut(|memory| memory.surrender_focus(id));
    Some(id)
}

impl Keyboard {
    pub fn lend_to_dialog(&mut self, ctx: &Context) {
        let owner = take_focus(ctx);
        if self.lent_by.is_none() {
            self.lent_by = owner;
        }
    }

    pub fn clear_focus(&mut self, ctx: &Context) {
        take_focus(ctx);
        self.focus = Focus::Nobody;
        self.lent_by = None;
    }

    pub fn end_frame(&mut self, ctx: &Context, in_dialog: bool) {
        if !in_dialog && let Some(owner) = self.lent_by {
            // egui keeps a closed dialog's hold on the keyboard for one more frame.
            if ctx.memory(|memory| memory.top_modal_layer().is_none()) {
                give_focus(ctx, owner);
                self.lent_by = None;
            }
            ctx.request_repaint();
        }
        self.focus = match ctx.memory(|memory| memory.focused()) {
            _ if ctx.any_popup_open() => Focus::Menu,
            None => Focus::Nobody,
            Some(id) if id == board_id() => Focus::Board,
            Some(_) if ctx.text_edit_focused() => Focus::Text,
            Some(_) => Focus::Widget,
        };
    }
}
