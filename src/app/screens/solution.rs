//! The coach plays an exercise's solution on the board.

use std::sync::Arc;

use eframe::egui::{Align, Button, Layout, RichText, Ui};

use super::side_panel;
use crate::app::action::{Action, Kit};
use crate::app::board::{BoardView, Handling, Scene};
use crate::app::command::Command;
use crate::app::look::theme::colours;
use crate::app::look::widgets::{bold, live, main_button, warning};
use crate::app::rooms::Rooms;
use crate::chess::{Board, Move, Position, color_name};
use crate::lesson::{Page, illegal_move};

pub struct Solution {
    pub page: Arc<Page>,
    start: Position,
    line: Vec<Move>,
    refusal: Option<String>,
}

impl Solution {
    pub fn new(page: &Arc<Page>) -> Self {
        Self {
            page: page.clone(),
            start: page.position().clone(),
            line: Vec::new(),
            refusal: None,
        }
    }

    fn board(&self) -> Board {
        let mut board = Board::for_play(&self.start);
        self.line.iter().for_each(|&step| _ = board.play(step));
        board
    }

    pub fn play(&mut self, step: Move) {
        let mut board = self.board();
        self.refusal = (!board.is_legal(step)).then(|| illegal_move(&mut board, step).0);
        self.line.extend(self.refusal.is_none().then_some(step));
        Arc::make_mut(&mut self.page).problem.position = self.board().position();
    }

    pub fn take_back(&mut self) {
        self.line.pop();
        self.refusal = None;
        Arc::make_mut(&mut self.page).problem.position = self.board().position();
    }

    pub fn show(&self, ui: &mut Ui, kit: &mut Kit, rooms: &Rooms, board: &mut BoardView) {
        let words = |ui: &mut Ui, _: &mut Kit| {
            ui.label(bold("Play the solution", 22.0));
            let how = "Make the pupil’s move. For a longer line, play the reply too, and go on.";
            ui.label(RichText::new(how).size(16.0));
            ui.weak("To accept another line as well, keep this one and play the solution again.");
            let whose = if self.line.len().is_multiple_of(2) {
                "the pupil’s move"
            } else {
                "a reply, or keep the solution"
            };
            ui.label(bold(
                format!("{} to move: {whose}.", color_name(self.board().turn())),
                16.0,
            ));
            live(
                ui.label(
                    bold(Board::for_play(&self.start).san_line(&self.line), 20.0)
                        .color(colours(ui).answer),
                ),
            );
            self.refusal.iter().for_each(|refusal| warning(ui, refusal));
        };
        let buttons = |ui: &mut Ui, kit: &mut Kit| {
            let played = !self.line.is_empty();
            if ui.add_enabled(played, Button::new("Take back")).clicked() {
                kit.queue(Command::Back);
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui
                    .add_enabled_ui(played, |ui| main_button(ui, "Keep"))
                    .inner
                    .clicked()
                {
                    kit.queue(Action::KeepSolution(self.line.clone()));
                }
                if ui.button("Cancel").clicked() {
                    kit.queue(Command::Write);
                }
            });
        };
        side_panel(ui, kit, rooms.sidebar, words, buttons);
        let scene = Scene {
            page: &self.page,
            live: &self.page,
            handling: Handling::Play,
            answer: None,
            alone: None,
        };
        board.draw(ui, &mut kit.painter, &scene, |canvas| {
            self.line
                .last()
                .into_iter()
                .for_each(|&step| canvas.last_move(step))
        });
    }
}
