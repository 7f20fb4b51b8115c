//! Sends each event to the board, a command or the screen, and applies it before the next is read.

use eframe::egui::{Context, Event, Key, Modifiers, Order, Pos2, Ui};

use super::App;
use crate::app::board::{BoardEvent, board_id};
use crate::app::command::Command;
use crate::app::context::Action;
use crate::app::context::{FileAction, Source};
use crate::app::focus::{Focus, give_focus};
use crate::app::keys::meant_key;
use crate::homework::has_a_code;
use crate::words::tr;

impl App {
    pub(super) fn read_input(&mut self, ui: &Ui) {
        if self.dialogs.is_empty() && self.pupil_mode.is_none() {
            self.read_dropped_files(ui);
        }
        let page = self.active_page().clone();
        let click = self
            .board
            .take_screen_reader_click(&page, self.screens.active().interaction());
        self.send_to_screen(ui, click);
        self.apply_actions(ui);

        for event in &ui.input(|input| input.events.clone()) {
            if !self.dialogs.is_empty() || self.keyboard.focus == Focus::Menu {
                self.board.lose_pointer();
                return;
            }
            self.lay_out(ui);
            self.read_event(ui, event);
            self.apply_actions(ui);
            if !self.dialogs.is_empty() {
                // The key that opened a dialog must not also answer it.
                ui.input_mut(|input| input.events.clear());
            }
        }
        self.board.on_multi_touch(ui);
    }

    fn read_dropped_files(&mut self, ctx: &Context) {
        let dropped = ctx.input(|input| input.raw.dropped_files.clone());
        if let Some(file) = dropped.first() {
            self.cx
                .queue(FileAction::Read(Source::File(file.path().into())));
        }
        if dropped.len() > 1 {
            self.cx.tell(tr!("open-one-at-a-time"));
        }
    }

    fn read_event(&mut self, ctx: &Context, event: &Event) {
        let is_typing = self.keyboard.focus == Focus::Text;
        match *event {
            Event::Key {
                key,
                physical_key,
                pressed: true,
                modifiers,
                ..
            } => {
                self.cx.message = None;
                if is_typing {
                    self.read_key_while_typing(ctx, key, physical_key, modifiers);
                } else {
                    let key = meant_key(key, physical_key, modifiers, self.board.can_pan());
                    self.read_key(ctx, key, modifiers);
                }
            }
            Event::Copy if !is_typing => self.cx.queue(Command::CopyPages),
            Event::Paste(ref text)
                if !is_typing && self.pupil_mode.is_none() && has_a_code(text) =>
            {
                self.cx.queue(Action::ReadCodes(text.clone()));
            }
            Event::Paste(ref text) if !is_typing && self.can_run(Command::Paste) => {
                self.cx
                    .queue(FileAction::Read(Source::Pasted(text.clone())));
            }
            Event::PointerButton {
                pos, pressed: true, ..
            } if is_covered(ctx, pos) => {}
            _ => self.read_pointer(ctx, event),
        }
    }

    fn read_pointer(&mut self, ctx: &Context, event: &Event) {
        if matches!(event, Event::PointerButton { pressed: true, .. }) {
            self.cx.message = None;
        }
        if !self.screens.active().has_board() {
            return;
        }
        let page = self.active_page().clone();
        let board_event =
            self.board
                .on_pointer(ctx, event, &page, self.screens.active().interaction());
        if self.board.is_pressed() && self.keyboard.focus == Focus::Text {
            self.keyboard.clear_focus(ctx);
        }
        self.send_to_screen(ctx, board_event);
    }

    fn read_key_while_typing(
        &mut self,
        ctx: &Context,
        key: Key,
        physical: Option<Key>,
        modifiers: Modifiers,
    ) {
        let meant = meant_key(key, physical, modifiers, true);
        if let Some(command) = Command::for_key(meant, modifiers)
            && command.works_while_typing()
        {
            // A field's own undo would bring back the words of another page.
            ctx.input_mut(|input| input.consume_key(modifiers, key));
            self.after_typing.push(command);
        }
    }

    fn read_key(&mut self, ctx: &Context, key: Key, modifiers: Modifiers) {
        if let Some(command) = Command::for_key(key, modifiers) {
            self.cx.queue(command);
            return;
        }
        if !self.screens.active().has_board() {
            return;
        }
        let focus = self.keyboard.focus;
        if !modifiers.command && !modifiers.alt {
            if key == Key::Escape {
                self.escape(ctx);
                return;
            }
            if self.with_screen(ctx, |screen, work| screen.on_key(key, focus, work)) {
                return;
            }
            // A screen reader follows the focus, so the board's cursor takes it.
            if focus == Focus::Nobody && is_arrow(key) {
                give_focus(ctx, board_id());
            }
        }
        if focus == Focus::Nobody || focus == Focus::Board {
            let page = self.active_page().clone();
            let event =
                self.board
                    .on_key(key, modifiers, &page, self.screens.active().interaction());
            self.send_to_screen(ctx, event);
        }
    }

    /// Esc undoes one thing at a time, the nearest to the hand first.
    fn escape(&mut self, ctx: &Context) {
        if self.board.cancel_gesture() || self.board.hide_cursor() {
            return;
        }
        if self.keyboard.focus == Focus::Nobody {
            self.with_screen(ctx, |screen, work| screen.on_escape(work));
        }
    }

    fn send_to_screen(&mut self, ctx: &Context, event: Option<BoardEvent>) {
        if let Some(event) = event {
            self.with_screen(ctx, |screen, work| screen.on_board_event(event, work));
        }
    }
}

fn is_arrow(key: Key) -> bool {
    matches!(
        key,
        Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown
    )
}

/// Whether a menu or a dialog lies over this point.
fn is_covered(ctx: &Context, pos: Pos2) -> bool {
    ctx.layer_id_at(pos)
        .is_some_and(|layer| matches!(layer.order, Order::Middle | Order::Foreground))
}
