//! Who has the keyboard, and giving it back after a dialog.

use eframe::egui::{Context, FocusDirection, Id};

use super::board::board_id;
use super::command::Command;

#[derive(Copy, Clone, Default, PartialEq)]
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
    /// These wait for the field to take the letters typed before them, or a quick Ctrl+S would miss some.
    pub after_typing: Vec<Command>,
    lent_by: Option<Id>,
}

pub fn give_focus(ctx: &Context, id: Id) {
    ctx.memory_mut(|memory| {
        memory.request_focus(id);
        memory.move_focus(FocusDirection::None);
    });
}

fn take_focus(ctx: &Context) -> Option<Id> {
    ctx.memory_mut(|memory| memory.focused().inspect(|&id| memory.surrender_focus(id)))
}

impl Keyboard {
    pub fn lend_to_dialog(&mut self, ctx: &Context) {
        self.lent_by = self.lent_by.or(take_focus(ctx));
    }

    pub fn let_go(&mut self, ctx: &Context) {
        take_focus(ctx);
        (self.focus, self.lent_by) = (Focus::Nobody, None);
    }

    pub fn end_frame(&mut self, ctx: &Context, in_dialog: bool) {
        if !in_dialog && self.lent_by.is_some() {
            // egui keeps a closed dialog's hold on the keyboard for one more frame.
            let is_free = ctx.memory(|memory| memory.top_modal_layer().is_none());
            self.lent_by
                .take_if(|_| is_free)
                .inspect(|&id| give_focus(ctx, id));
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
