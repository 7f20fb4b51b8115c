//! A game's main line, and how much of it is played.

use eframe::egui::{Align, Button, Layout, ScrollArea, Sense, Ui, vec2};

use crate::app::command::Command;
use crate::app::context::UiContext;
use crate::app::widgets::controls::{choices, main_button};
use crate::lesson::Game;
use crate::words::tr;

/// Moves listed on each side of the one on the board. No real game is cut short.
const MOVES_LISTED: usize = 300;

#[derive(Default)]
pub struct MoveList {
    /// The nodes from the start, each with its move as written.
    moves: Vec<(usize, String)>,
    played: usize,
}

impl MoveList {
    pub fn of(game: &Game) -> Self {
        let mut moves = vec![(0, tr!("games-start"))];
        moves.extend(game.score_sheet());
        Self { moves, played: 0 }
    }

    pub fn played(&self) -> usize {
        self.played
    }

    /// The game's node that is on the board.
    pub fn node(&self) -> usize {
        self.moves[self.played].0
    }

    pub fn step_to(&mut self, played: usize) {
        self.played = played.min(self.moves.len() - 1);
    }

    /// Returns the move that was clicked.
    pub fn show(&self, ui: &mut Ui, cx: &mut UiContext, scroll_to_played: bool) -> Option<usize> {
        ui.horizontal(|ui| buttons(ui, cx));
        let list = ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let spacing = ui.spacing_mut();
            spacing.item_spacing = vec2(0.0, 0.0);
            spacing.button_padding = vec2(3.0, 1.0);
            spacing.interact_size = vec2(1.0, 23.0);
            ui.horizontal_wrapped(|ui| self.show_moves(ui, scroll_to_played))
                .inner
        });
        list.inner
    }

    fn show_moves(&self, ui: &mut Ui, scroll_to_played: bool) -> Option<usize> {
        let first = self.played.saturating_sub(MOVES_LISTED);
        let end = self.moves.len().min(first + 2 * MOVES_LISTED);
        let mut clicked = None;
        for index in first..end {
            let is_played = index == self.played;
            // The arrow keys step, so Tab need not stop at each move.
            let button = Button::selectable(is_played, &self.moves[index].1).sense(Sense::CLICK);
            let response = ui.add(button);
            if is_played && scroll_to_played {
                response.scroll_to_me(None);
            }
            if response.clicked() {
                clicked = Some(index);
            }
        }
        clicked
    }
}

fn buttons(ui: &mut Ui, cx: &mut UiContext) {
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if main_button(ui, &tr!("games-keep-as-page")).clicked() {
            cx.queue(Command::AddPage);
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            let steps = [
                (Some(Command::Back), tr!("games-back")),
                (Some(Command::Forward), tr!("games-forward")),
            ];
            if let Some(Some(command)) = choices(ui, &steps, None) {
                cx.queue(command);
            }
        });
    });
}
