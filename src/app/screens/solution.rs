//! The coach plays an exercise's solution on the board.

use std::sync::Arc;

use eframe::egui::{self, Align, Button, RichText, Ui, Vec2};

use crate::app::board::{BoardEvent, Interaction};
use crate::app::command::Command;
use crate::app::context::{PageEdit, UiContext};
use crate::app::dialogs::play_by_hand;
use crate::app::layout::Sizes;
use crate::app::panels::{AnswerBoard, side_panel};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::widgets::controls::{bold, live, main_button, warning};
use crate::app::widgets::theme::colors;
use crate::chess::Move;
use crate::lesson::{History, Page, SolutionDraft};
use crate::words::{Message, tr};

pub struct SolutionScreen {
    /// With the draft's moves played.
    page: Arc<Page>,
    draft: SolutionDraft,
    /// Why the last move was not played.
    refusal: Option<Message>,
}

impl SolutionScreen {
    pub fn new(page: &Arc<Page>) -> Self {
        Self {
            page: page.clone(),
            draft: SolutionDraft::new(page.position().clone()),
            refusal: None,
        }
    }

    fn follow_draft(&mut self) {
        Arc::make_mut(&mut self.page).problem.position = self.draft.board().position();
    }

    fn words(&self, ui: &mut Ui) {
        ui.label(bold(tr!("solution-title"), 22.0));
        ui.label(RichText::new(tr!("solution-how")).size(16.0));
        ui.weak(tr!("solution-another-line"));
        let side = self.draft.board().turn();
        let whose_turn = if self.draft.is_pupils_turn() {
            tr!("solution-pupils-turn", side = side)
        } else {
            tr!("solution-replys-turn", side = side)
        };
        ui.label(bold(whose_turn, 16.0));
        live(ui.label(bold(self.draft.notation(), 20.0).color(colors(ui).answer)));
        if let Some(refusal) = &self.refusal {
            warning(ui, &refusal.text());
        }
    }

    fn buttons(&self, ui: &mut Ui, cx: &mut UiContext) {
        let has_moves = !self.draft.line().is_empty();
        if ui
            .add_enabled(has_moves, Button::new(tr!("solution-take-back")))
            .clicked()
        {
            cx.queue(Command::Back);
        }
        ui.with_layout(egui::Layout::right_to_left(Align::Center), |ui| {
            let keep = ui.add_enabled_ui(has_moves, |ui| main_button(ui, &tr!("solution-keep")));
            if keep.inner.clicked() {
                let line = self.draft.line().to_vec();
                // Back in Write, the page on the board is the lesson's own.
                cx.queue(Command::Write);
                cx.edit_page(move |page| page.add_solution(line));
            }
            if ui.button(tr!("button-cancel")).clicked() {
                cx.queue(Command::Write);
            }
        });
    }
}

impl Screen for SolutionScreen {
    fn tab(&self) -> Command {
        Command::Write
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        &self.page
    }

    fn interaction(&self) -> Interaction {
        Interaction::Play
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        Sizes::with_side_panel(window)
    }

    fn show(&mut self, ui: &mut Ui, stage: Stage) {
        let Stage {
            layout, board, cx, ..
        } = stage;
        side_panel(
            ui,
            cx,
            layout.sidebar,
            |ui| self.words(ui),
            |ui, cx| self.buttons(ui, cx),
        );
        AnswerBoard::still(&self.page, Interaction::Play).draw(ui, cx, board, |canvas| {
            if let Some(&mv) = self.draft.line().last() {
                canvas.last_move(mv);
            }
        });
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        work.edit_copy(&mut self.page, edit);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        match event {
            BoardEvent::Drop(carried) => play_by_hand(work.cx, self.page.position(), carried),
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
            BoardEvent::Click(..) => {}
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        matches!(command, Command::Back | Command::Undo)
    }

    /// Both of its commands take a move back.
    fn run_command(&mut self, _: Command, work: &mut Workspace) {
        self.draft.take_back();
        self.refusal = None;
        self.follow_draft();
        work.board.cancel_gesture();
    }

    fn on_escape(&mut self, work: &mut Workspace) {
        work.cx.queue(Command::Write);
    }

    fn play(&mut self, mv: Move, _: &mut Workspace) {
        self.refusal = self.draft.play(mv).err();
        self.follow_draft();
    }
}
