//! Stepping through games, with the mode's answer live.

mod game_list;
mod move_list;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Key, ScrollArea, Ui, Vec2, ViewportCommand};

use self::move_list::MoveList;
use crate::app::board::{BoardEvent, Interaction};
use crate::app::command::Command;
use crate::app::context::{Action, GameSet, PageEdit};
use crate::app::focus::Focus;
use crate::app::keys::mode_for_key;
use crate::app::layout::Sizes;
use crate::app::panels::{AnswerBoard, FindingsList, caption, mode_panel};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::widgets::controls::{panel, within};
use crate::lesson::{Game, History, Page, append_games};
use crate::modes::Mode;
use crate::words::tr;

const LIST_WIDTH: f32 = 190.0;

pub struct GamesScreen {
    /// Never empty.
    games: Arc<Vec<Game>>,
    /// Those that the games were read from.
    files: Vec<PathBuf>,
    /// They are only the chapters of a study, which is open as the lesson.
    came_with_lesson: bool,
    has_pasted_games: bool,
    current: usize,
    moves: MoveList,
    page: Arc<Page>,
    findings: FindingsList,
    /// The lists scroll to the game and the move once, after a step.
    has_stepped: bool,
}

impl GamesScreen {
    /// It starts in `mode`, if that answers any position of a game.
    pub fn new(set: GameSet, mode: Mode) -> Self {
        let mode = if mode.suits_games() {
            mode
        } else {
            Mode::Hanging
        };
        let mut screen = Self {
            page: Arc::new(Page::new(set.games[0].start.clone(), mode)),
            came_with_lesson: !set.are_shown,
            has_pasted_games: set.file.is_none(),
            files: Vec::from_iter(set.file),
            games: set.games,
            current: 0,
            moves: MoveList::default(),
            findings: FindingsList::default(),
            has_stepped: true,
        };
        screen.open_game(0);
        screen
    }

    pub fn games(&self) -> &Arc<Vec<Game>> {
        &self.games
    }

    pub fn came_from(&self, path: &Path) -> bool {
        self.files
            .iter()
            .any(|file| same_file::is_same_file(file, path).unwrap_or(false))
    }

    /// Whether the coach would miss these games if `set` took their place.
    pub fn would_be_missed(&self, set: &GameSet) -> bool {
        if self.has_pasted_games {
            return true;
        }
        let is_read_again =
            self.files.len() == 1 && set.file.as_ref().is_some_and(|file| self.came_from(file));
        !self.came_with_lesson && !is_read_again
    }

    /// Puts them after those that are open, and turns to the first.
    pub fn add(&mut self, set: GameSet) {
        let first = self.games.len();
        append_games(Arc::make_mut(&mut self.games), &set.games);
        self.came_with_lesson = false;
        match set.file {
            Some(file) => self.files.push(file),
            None => self.has_pasted_games = true,
        }
        self.open_game(first);
    }

    fn open_game(&mut self, index: usize) {
        self.current = index.min(self.games.len() - 1);
        self.moves = MoveList::of(&self.games[self.current]);
        self.step_to(0);
    }

    /// The mode and its options stay as they were.
    fn step_to(&mut self, played: usize) {
        self.moves.step_to(played);
        self.has_stepped = true;
        let there = self.games[self.current].page_at(self.moves.node());
        let page = Arc::make_mut(&mut self.page);
        page.set_position(there.problem.position);
        page.title = there.title;
        page.note = there.note;
        page.marks = there.marks;
    }
}

impl Screen for GamesScreen {
    fn tab(&self) -> Command {
        Command::Games
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        &self.page
    }

    fn interaction(&self) -> Interaction {
        Interaction::Point
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        Sizes::with_list(window, LIST_WIDTH)
    }

    fn show(&mut self, ui: &mut Ui, stage: Stage) {
        let Stage {
            layout, board, cx, ..
        } = stage;
        let has_stepped = std::mem::take(&mut self.has_stepped);
        if layout.list.width() > 0.0 {
            panel(ui, layout.list);
            within(ui, "games", layout.list.shrink(8.0), |ui| {
                game_list::show(ui, cx, &self.games, self.current, has_stepped);
            });
        }

        panel(ui, layout.sidebar);
        let inner = layout.sidebar.shrink(12.0);
        let moves_height = (inner.height() * 0.34).round();
        let (above, below) = inner.split_top_bottom_at_y(inner.bottom() - moves_height);
        if let Some(played) = within(ui, "moves", below, |ui| {
            self.moves.show(ui, cx, has_stepped)
        }) {
            self.step_to(played);
        }
        let page = &self.page;
        let solved = cx.answers.get(ui, &page.problem, None);
        let rows = solved.answer.rows(page.view.unsafe_forks);
        let mut alone = None;
        within(ui, "answer", above.with_max_y(above.bottom() - 8.0), |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                mode_panel(ui, cx, page, None);
                alone = self.findings.show(ui, cx, board, &solved, &rows);
            });
        });

        let words = if page.note.is_empty() {
            &page.title
        } else {
            &page.note
        };
        caption(ui, cx, layout.caption, board, page, words);
        let answer_board = AnswerBoard {
            rows: Some(&rows),
            alone,
            ..AnswerBoard::still(page, Interaction::Point)
        };
        answer_board.draw(ui, cx, board, |canvas| {
            if let Some(mv) = self.games[self.current].nodes[self.moves.node()].mv {
                canvas.last_move(mv);
            }
        });
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        work.edit_copy(&mut self.page, edit);
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        match event {
            BoardEvent::Click(square, _) => {
                work.cx.edit_page(move |page| page.choose_square(square))
            }
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
            BoardEvent::Drop(_) => {}
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        matches!(
            command,
            Command::Back | Command::Forward | Command::AddPage | Command::Paste
        )
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        match command {
            Command::Back => self.step_to(self.moves.played().saturating_sub(1)),
            Command::Forward => self.step_to(self.moves.played() + 1),
            Command::AddPage => work.cx.queue(Action::AddPages(vec![self.page.clone()])),
            Command::Paste => work.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            _ => {}
        }
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        if let Some(mode) = mode_for_key(key) {
            work.cx.edit_page(move |page| page.set_mode(mode));
            return true;
        }
        if focus != Focus::Nobody {
            return false;
        }
        match key {
            Key::ArrowRight | Key::Space | Key::Enter => work.cx.queue(Command::Forward),
            Key::ArrowLeft | Key::Backspace => work.cx.queue(Command::Back),
            Key::ArrowDown => self.open_game(self.current + 1),
            Key::ArrowUp => self.open_game(self.current.saturating_sub(1)),
            _ => return false,
        }
        true
    }

    fn on_escape(&mut self, _: &mut Workspace) {
        self.findings.release_row();
    }

    fn turn_to(&mut self, index: usize, work: &mut Workspace) {
        self.open_game(index);
        work.board.reset_view();
    }

    fn on_pages_added(&mut self, first: usize, work: &mut Workspace) {
        work.cx.tell(tr!("games-kept-as-page", number = first + 1));
    }
}
