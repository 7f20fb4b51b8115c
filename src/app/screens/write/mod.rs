//! The screen where a lesson is written: pages at the left, the board, and the sidebar.

mod commands;
mod edits;
mod exercise_row;
mod moves_panel;
mod page_strip;
mod palette;
mod playing;
mod selection;
mod sidebar;
mod thumbnail;
mod toolbar;
mod typed_tab;
mod words_tab;

use std::sync::Arc;

use eframe::egui::{Key, Ui, Vec2};

use self::exercise_row::Doubt;
use self::page_strip::PageStrip;
use self::selection::Selection;
use self::sidebar::{Tab, is_long};
use self::typed_tab::TypedTab;
use crate::app::board::{BoardEvent, BoardView, Interaction, Tool};
use crate::app::command::Command;
use crate::app::context::PageEdit;
use crate::app::dialogs::{LabelDialog, play_by_hand};
use crate::app::focus::Focus;
use crate::app::keys::mode_for_key;
use crate::app::layout::Sizes;
use crate::app::panels::{
    AnswerBoard, FindingsList, MoveList, caption, edit_of, live_page, step_of,
};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::widgets::controls::{panel, within};
use crate::chess::{Move, Square};
use crate::lesson::{Cursor, CursorStep, History, MoveEdit, NodeId, Page, START};
use crate::modes::MAX_STARS;
use crate::words::tr;

const STRIP_WIDTH: f32 = 132.0;
const TOOLBAR_ROW: f32 = 32.0;

#[derive(Default)]
pub struct WriteScreen {
    /// Where the board is among the page's moves. `None` while pieces are set up.
    cursor: Option<Cursor>,
    /// The index of the page that the cursor was made for.
    followed_page: Option<usize>,
    had_moves: bool,
    moves: MoveList,
    tool: Tool,
    selection: Selection,
    strip: PageStrip,
    tab: Tab,
    typed: TypedTab,
    findings: FindingsList,
    doubt: Doubt,
    /// An exercise shows its mode's findings, not its solutions.
    hides_solutions: bool,
    /// What is typed in "Go to".
    go_to: String,
}

impl WriteScreen {
    /// The side of the palette's buttons in such a window.
    pub fn palette_button(window: Vec2) -> f32 {
        let sidebar = Sizes::with_list(window, STRIP_WIDTH).sidebar;
        palette::tile_side(sidebar - 2.0 * sidebar::MARGIN)
    }

    /// The pages that a command works on, in order.
    pub fn selected_pages(&self, history: &History) -> Vec<usize> {
        self.selection.pages(history)
    }

    fn click(&mut self, square: Square, tool: Tool, work: &mut Workspace) {
        let cx = &mut work.cx;
        let page = work.history.page();
        match tool {
            Tool::Place(piece) => {
                cx.try_edit_page(move |page| page.carry(piece, None, Some(square)))
            }
            Tool::Erase => cx.edit_page(move |page| page.erase(square)),
            Tool::Label => cx.queue(LabelDialog::new(page, square)),
            Tool::Star => {
                if !page.problem.mode.has_stars() {
                    self.tool = Tool::Hand;
                }
                cx.try_edit_page(move |page| page.toggle_star(square));
            }
            Tool::Hand | Tool::Pen(_) => cx.edit_page(move |page| page.choose_square(square)),
        }
    }

    /// What the line under the board says when nothing is pointed at.
    fn advice(&self, page: &Page) -> String {
        match self.tool {
            _ if self.cursor.is_some() => tr!("write-advice-play"),
            Tool::Place(_) => tr!("write-advice-place"),
            Tool::Erase => tr!("write-advice-erase"),
            Tool::Pen(_) => tr!("write-advice-pen"),
            Tool::Label => tr!("write-advice-label"),
            Tool::Star => tr!("write-advice-star", limit = MAX_STARS),
            Tool::Hand if page.moves.has_moves() => {
                tr!("write-advice-has-moves", count = page.moves.move_count())
            }
            Tool::Hand if !page.note.is_empty() && !is_long(&page.note) => page.note.clone(),
            Tool::Hand if page.position().pieces().is_empty() => tr!("write-advice-empty"),
            Tool::Hand => tr!("write-advice-drag"),
        }
    }
}

impl Screen for WriteScreen {
    fn tab(&self) -> Command {
        Command::Write
    }

    fn page<'a>(&'a self, history: &'a History) -> &'a Arc<Page> {
        self.cursor
            .as_ref()
            .map_or(history.page(), Cursor::on_board)
    }

    fn interaction(&self) -> Interaction {
        if self.cursor.is_some() {
            Interaction::Play
        } else {
            Interaction::Edit(self.tool)
        }
    }

    fn sizes(&self, window: Vec2, page: &Page) -> Sizes {
        let toolbar_rows = if BoardView::is_large(page.position().bounds()) {
            2.0
        } else {
            1.0
        };
        Sizes {
            tools: TOOLBAR_ROW * toolbar_rows,
            ..Sizes::with_list(window, STRIP_WIDTH)
        }
    }

    fn show(&mut self, ui: &mut Ui, mut stage: Stage) {
        let layout = stage.layout;
        let history = stage.history;
        let page = self.page(history).clone();
        let mut live = live_page(&page, stage.board, self.interaction());
        if self.hides_solutions || live.opening_node() != START {
            Arc::make_mut(&mut live).drop_exercise();
        }
        let solved = stage.cx.answers.get(ui, &live);
        let rows = solved.answer.rows(live.view.unsafe_forks);

        if layout.list.width() > 0.0 {
            panel(ui, layout.list);
            within(ui, "pages", layout.list.shrink(6.0), |ui| {
                self.strip.show(ui, stage.cx, history, &mut self.selection);
            });
        }
        within(ui, "tools", layout.tools, |ui| {
            toolbar::show(ui, &mut stage, self.cursor.is_some(), &mut self.go_to)
        });
        let alone = self.sidebar(ui, &mut stage, &live, &solved, &rows);
        caption(
            ui,
            stage.cx,
            layout.caption,
            stage.board,
            &live,
            &self.advice(&live),
        );
        let answer_board = AnswerBoard {
            live: &live,
            rows: Some(&rows),
            alone,
            last_move: self.cursor.as_ref().and_then(Cursor::last_move),
            ..AnswerBoard::still(&page, self.interaction())
        };
        answer_board.draw(ui, stage.cx, stage.board, |_| {});
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        self.edit_current_page(edit, work);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        match event {
            BoardEvent::Drop(carried) if self.cursor.is_some() => {
                play_by_hand(work.cx, self.page(work.history).position(), carried)
            }
            BoardEvent::Wheel(step) => self.step(step, work),
            BoardEvent::Drop(carried) => work
                .cx
                .try_edit_page(move |page| page.carry(carried.piece, carried.from, carried.to)),
            BoardEvent::Click(square, tool) => self.click(square, tool, work),
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
        }
    }

    fn can_run(&self, command: Command, history: &History) -> bool {
        if let Some(step) = step_of(command) {
            return self
                .cursor
                .as_ref()
                .is_some_and(|cursor| cursor.target(step).is_some());
        }
        if let Some(edit) = edit_of(command) {
            return self
                .cursor
                .as_ref()
                .is_some_and(|cursor| cursor.allows(edit));
        }
        match command {
            Command::SwitchTurn => self.node() == START,
            Command::RewordTask => history.page().task.is_some(),
            Command::Undo => history.can_undo(),
            Command::Redo => history.can_redo(),
            Command::GoTo | Command::KeepView => {
                BoardView::is_large(history.page().position().bounds())
            }
            Command::Hint
            | Command::PageList
            | Command::KeepPosition
            | Command::NextMistake
            | Command::KeepWhatIf
            | Command::EndWhatIf => false,
            _ => true,
        }
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        self.run(command, work);
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        if let Some(mode) = mode_for_key(key) {
            work.cx.edit_page(move |page| page.set_mode(mode));
            return true;
        }
        if self.cursor.is_none() || focus != Focus::Nobody {
            return false;
        }
        work.cx.queue(match key {
            Key::ArrowLeft => Command::PreviousMove,
            Key::ArrowRight => Command::NextMove,
            Key::ArrowUp => Command::LineAbove,
            Key::ArrowDown => Command::LineBelow,
            Key::Delete => Command::DeleteMove,
            _ => return false,
        });
        true
    }

    /// At the end of a line there is nothing left to show, so the show begins at its start.
    fn to_show(&self, history: &History) -> Option<(Arc<Page>, NodeId)> {
        let page = history.page();
        let has_more = page.moves.first_child(self.node()).is_some();
        Some((page.clone(), if has_more { self.node() } else { START }))
    }

    fn follow(&mut self, history: &History) {
        self.follow_history(history);
    }

    fn step(&mut self, step: CursorStep, work: &mut Workspace) {
        if let Some(cursor) = &mut self.cursor {
            cursor.step(step);
            work.board.cancel_gesture();
        }
    }

    fn play(&mut self, mv: Move, work: &mut Workspace) {
        self.apply_move_edit(MoveEdit::Play(mv), work);
    }

    fn edit_moves(&mut self, edit: MoveEdit, work: &mut Workspace) {
        self.apply_move_edit(edit, work);
    }

    fn keep_line(&mut self, line: &[Move], work: &mut Workspace) {
        self.add_line(line, work);
    }

    fn on_enter(&mut self, _: &mut Workspace) {
        self.hides_solutions = false;
    }

    fn on_escape(&mut self, _: &mut Workspace) {
        self.tool = Tool::Hand;
        self.findings.release_row();
    }

    fn turn_to(&mut self, index: usize, work: &mut Workspace) {
        work.history.turn_to(index);
        self.hides_solutions = false;
        work.board.reset_view();
    }

    fn on_pages_added(&mut self, _: usize, _: &mut Workspace) {}
}
