//! Sends each event to the board or to a command, and applies it before the next is read.

use eframe::egui::{Context, Event, Key, Modifiers, Order, Ui};

use super::App;
use super::action::Action;
use super::board::{Deed, Handling, Tool, board_id};
use super::command::Command;
use super::dialogs::Label;
use super::files::{Errand, Source};
use super::focus::{Focus, give_focus};
use super::screens::{Screen, move_by_hand};
use crate::chess::MAX_PIECES;
use crate::solve::{MAX_STARS, Mode};

fn digit(key: Key) -> Option<usize> {
    use Key::*;
    [Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0]
        .iter()
        .position(|&digit| digit == key)
}

impl App {
    pub(super) fn read_input(&mut self, ui: &Ui) {
        let (events, dropped) =
            ui.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        if let Some(file) = dropped.first().filter(|_| self.dialogs.is_empty()) {
            self.kit
                .queue(Errand::Read(Source::File(file.path().into()), None));
            if dropped.len() > 1 {
                self.kit
                    .tell("A window opens one file at a time, so only the first was read.");
            }
        }
        let (page, handling) = self.table();
        let deed = self.board.reader_click(&page.clone(), handling);
        self.carry_out(deed);
        self.apply(ui);
        for event in &events {
            if !self.dialogs.is_empty() || self.keyboard.focus == Focus::Menu {
                self.board.lose_pointer();
                return;
            }
            self.lay_out(ui);
            self.read_event(ui, event);
            self.apply(ui);
            if !self.dialogs.is_empty() {
                // The key that opened a dialog must not also answer it.
                ui.input_mut(|input| input.events.clear());
            }
        }
        self.board.feel_pinch(ui);
    }

    fn read_event(&mut self, ctx: &Context, event: &Event) {
        let (page, handling) = self.table();
        let (page, typing) = (page.clone(), self.keyboard.focus == Focus::Text);
        let mut deed = None;
        match *event {
            Event::Key {
                key,
                pressed: true,
                modifiers,
                ..
            } => {
                self.kit.message = None;
                if !self.read_key(ctx, key, modifiers)
                    && matches!(self.keyboard.focus, Focus::Nobody | Focus::Board)
                {
                    deed = self.board.hear(event, &page, handling);
                }
            }
            Event::Copy if !typing => self.kit.queue(Command::CopyPages),
            Event::Paste(ref text) if !typing && self.can(Command::Paste) => {
                self.kit
                    .queue(Errand::Read(Source::Pasted(text.clone()), None));
            }
            Event::PointerButton {
                pos, pressed: true, ..
            } if is_covered(ctx, pos) => {}
            _ => {
                if matches!(event, Event::PointerButton { pressed: true, .. }) {
                    self.kit.message = None;
                }
                deed = self.board.feel(ctx, event, &page, handling);
                if self.board.is_gripped() && self.keyboard.focus == Focus::Text {
                    self.keyboard.let_go(ctx);
                }
            }
        }
        self.carry_out(deed);
    }

    /// Returns whether the key meant something.
    fn read_key(&mut self, ctx: &Context, key: Key, modifiers: Modifiers) -> bool {
        let command = Command::for_key(key, modifiers);
        if self.keyboard.focus == Focus::Text {
            if let Some(command) = command.filter(|command| command.works_while_typing()) {
                // A field's own undo would bring back the words of another page.
                ctx.input_mut(|input| input.consume_key(modifiers, key));
                self.keyboard.after_typing.push(command);
            }
            return true;
        }
        let (free, current) = (
            self.keyboard.focus == Focus::Nobody,
            self.document.history.current(),
        );
        match (key, &self.screen, &mut self.games) {
            _ if command.is_some() => self.kit.actions.extend(command.map(Action::Run)),
            _ if modifiers.command || modifiers.alt => return false,
            (Key::Escape, ..) => self.escape(ctx),
            (Key::ArrowRight | Key::Space | Key::Enter, Screen::Show(_) | Screen::Games, _)
                if free =>
            {
                self.kit.queue(Command::Forward)
            }
            (Key::ArrowLeft | Key::Backspace, Screen::Show(_) | Screen::Games, _) if free => {
                self.kit.queue(Command::Back)
            }
            (Key::ArrowDown, Screen::Show(_), _) if free => {
                self.kit.queue(Action::TurnTo(current + 1))
            }
            (Key::ArrowUp, Screen::Show(_), _) if free => {
                self.kit.queue(Action::TurnTo(current.saturating_sub(1)))
            }
            (Key::ArrowDown, Screen::Games, Some(games)) if free => games.other_game(1),
            (Key::ArrowUp, Screen::Games, Some(games)) if free => games.other_game(-1),
            (Key::N, Screen::Practise(_), _) => self.kit.queue(Command::Forward),
            (Key::Enter, Screen::Practise(practise), _)
                if practise.is_done() && self.keyboard.focus != Focus::Widget =>
            {
                self.kit.queue(Command::Forward);
            }
            (_, Screen::Write | Screen::Games, _) if digit(key).is_some() => {
                digit(key).inspect(|&index| {
                    self.kit
                        .edit_page(move |page| page.set_mode(Mode::ALL[index]))
                });
            }
            // A screen reader follows the focus, so the cursor takes it.
            (Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown, ..) if free => {
                give_focus(ctx, board_id());
                return false;
            }
            _ => return false,
        }
        true
    }

    /// Esc undoes one thing at a time, the nearest to the hand first.
    fn escape(&mut self, ctx: &Context) {
        if self.board.let_go() || self.board.hide_cursor() || self.keyboard.focus != Focus::Nobody {
            return;
        }
        (self.writing.tool, self.writing.findings.held) = (Tool::Hand, None);
        if matches!(self.screen, Screen::Show(_) | Screen::Solution(_)) {
            self.switch_to(ctx, Screen::Write);
        }
    }

    fn carry_out(&mut self, deed: Option<Deed>) {
        let Some(deed) = deed else { return };
        let (page, handling) = self.table();
        let (page, kit) = (page.clone(), &mut self.kit);
        let (problem, position) = (&page.problem, page.position());
        let is_full =
            |square| position.pieces().len() >= MAX_PIECES && position.at(square).is_none();
        match (deed, &mut self.screen) {
            (Deed::Draw(mark), _) => kit.edit_page(|page| page.toggle_mark(mark)),
            (Deed::Carry { from, to, .. }, _) if handling == Handling::Play => {
                kit.actions.extend(
                    from.zip(to)
                        .map(|(from, to)| move_by_hand(position, from, to)),
                );
            }
            (Deed::Carry { piece, from, to }, Screen::Show(show)) => {
                show.what_if().problem.carry(piece, from, to)
            }
            (
                Deed::Carry {
                    from: None,
                    to: Some(square),
                    ..
                }
                | Deed::Click(square, Tool::Stamp(_)),
                _,
            ) if is_full(square) => {
                kit.tell(format!("A board holds at most {MAX_PIECES} pieces."));
            }
            (Deed::Carry { piece, from, to }, _) => {
                kit.edit_page(move |page| page.problem.carry(piece, from, to))
            }
            (Deed::Click(square, _), Screen::Practise(practise)) => {
                kit.queue(practise.try_out(move |attempt| attempt.click(square)))
            }
            (Deed::Click(square, Tool::Stamp(piece)), _) => {
                kit.edit_page(move |page| page.problem.carry(piece, None, Some(square)))
            }
            (Deed::Click(square, Tool::Erase), _) => kit.edit_page(move |page| page.erase(square)),
            (Deed::Click(square, Tool::Label), _) => kit.queue(Label::new(&page, square)),
            (Deed::Click(_, Tool::Star), _) if problem.mode != Mode::Route => {
                self.writing.tool = Tool::Hand;
                kit.tell("Stars belong to the Route mode.");
            }
            (Deed::Click(square, Tool::Star), _)
                if problem.stars.len() >= MAX_STARS && !problem.stars.contains(&square) =>
            {
                kit.tell(format!("A route has at most {MAX_STARS} stars."));
            }
            (Deed::Click(square, Tool::Star), _) => {
                kit.edit_page(move |page| page.toggle_star(square))
            }
            (Deed::Click(square, _), _) if problem.mode.has_focus() => match position.at(square) {
                Some(_) if problem.in_focus().is_some_and(|(focus, _)| focus == square) => {}
                Some(_) => kit.edit_page(move |page| page.problem.focus = Some(square)),
                // The app has just asked for a star, so a plain click puts one down.
                None if problem.mode == Mode::Route && problem.stars.is_empty() => {
                    kit.edit_page(move |page| page.toggle_star(square))
                }
                None => {}
            },
            _ => {}
        }
    }
}

/// Whether a menu or a dialog lies over this point.
fn is_covered(ctx: &Context, pos: eframe::egui::Pos2) -> bool {
    ctx.layer_id_at(pos)
        .is_some_and(|layer| matches!(layer.order, Order::Middle | Order::Foreground))
}
