//! Playing a page out.

use std::sync::Arc;

use eframe::egui::{Ui, Vec2};

use crate::app::board::{BoardEvent, Interaction};
use crate::app::command::Command;
use crate::app::context::PageEdit;
use crate::app::layout::Sizes;
use crate::app::panels::{GameTable, side_panel, type_size};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::chess::Move;
use crate::lesson::{History, Page};
use crate::words::tr;

pub struct PlayScreen {
    pub table: GameTable,
}

impl Screen for PlayScreen {
    fn tab(&self) -> Command {
        Command::Play
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        &self.table.page
    }

    fn interaction(&self) -> Interaction {
        self.table.interaction()
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        Sizes::with_side_panel(window)
    }

    fn show(&mut self, ui: &mut Ui, stage: Stage) {
        let room = stage.layout.sidebar;
        self.table.poll(ui);
        side_panel(
            ui,
            stage.cx,
            room,
            |ui, cx| self.table.words(ui, cx, type_size(room)),
            |ui, cx| {
                if ui.button(tr!("button-finish")).clicked() {
                    cx.queue(Command::Shelf);
                }
            },
        );
        self.table.draw_board(ui, stage.cx, stage.board);
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        work.edit_copy(&mut self.table.page, edit);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        self.table.on_board_event(event, work.cx);
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        command == Command::Undo && self.table.can_take_back()
    }

    fn run_command(&mut self, _: Command, work: &mut Workspace) {
        self.table.take_back(work.ctx);
    }

    fn play(&mut self, mv: Move, work: &mut Workspace) {
        self.table.play(work.ctx, mv);
    }
}
