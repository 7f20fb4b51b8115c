//! Stepping through games and trying moves in them, with the mode's answer live.

mod game_list;
mod review_panel;
mod reviewing;
mod sidebar;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Key, Ui, Vec2, ViewportCommand};

use self::game_list::GameList;
use self::reviewing::{Reviewed, Reviewer};
use crate::app::board::{BoardEvent, Interaction};
use crate::app::command::Command;
use crate::app::context::{Action, GameSet, PageEdit};
use crate::app::dialogs::play_by_hand;
use crate::app::focus::Focus;
use crate::app::keys::mode_for_key;
use crate::app::layout::Sizes;
use crate::app::panels::{
    AnswerBoard, FindingsList, MoveList, caption, edit_of, live_page, step_of,
};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::widgets::controls::{panel, within};
use crate::chess::{Color, Move};
use crate::lesson::{
    Cursor, CursorStep, Game, History, MoveEdit, NodeId, Page, START, append_games,
};
use crate::modes::Mode;
use crate::words::{Message, tr};

const LIST_WIDTH: f32 = 190.0;

pub struct GamesScreen {
    /// Never empty.
    games: Arc<Vec<Game>>,
    /// Those that the games were read from.
    files: Vec<PathBuf>,
    /// They are only the chapters of a study, which is open as the lesson.
    came_with_lesson: bool,
    /// Something was pasted or tried, and so is in no file.
    has_new_moves: bool,
    /// The games in which moves were tried, and that were not added to the lesson since.
    unkept: BTreeSet<usize>,
    current: usize,
    /// In the current game, with the screen's mode.
    cursor: Cursor,
    /// The current game before each move that was tried in it.
    undo: Vec<Arc<Page>>,
    list: GameList,
    moves: MoveList,
    findings: FindingsList,
    reviewer: Reviewer,
    /// As of this frame.
    reviewed: Option<Reviewed>,
    is_for_a_pupil: bool,
}

impl GamesScreen {
    /// It starts in `mode`, if that answers any position of a game.
    pub fn new(set: GameSet, mode: Mode) -> Self {
        let mut page = set.games[0].page.clone();
        page.set_mode(if mode.suits_games() {
            mode
        } else {
            Mode::Hanging
        });
        let mut list = GameList::default();
        list.list_all(&set.games);
        Self {
            came_with_lesson: !set.are_shown,
            has_new_moves: set.file.is_none(),
            files: Vec::from_iter(set.file),
            games: set.games,
            unkept: BTreeSet::new(),
            current: 0,
            cursor: Cursor::new(&Arc::new(page), START),
            undo: Vec::new(),
            list,
            moves: MoveList::default(),
            findings: FindingsList::default(),
            reviewer: Reviewer::default(),
            reviewed: None,
            is_for_a_pupil: false,
        }
    }

    /// One game, with no mode's answer on its board.
    pub fn for_a_pupil(set: GameSet) -> Self {
        let page = Arc::new(set.games[0].page.clone());
        Self {
            cursor: Cursor::new(&page, START),
            is_for_a_pupil: true,
            ..Self::new(set, Mode::None)
        }
    }

    pub fn games(&self) -> &Arc<Vec<Game>> {
        &self.games
    }

    /// The index of a game with work in it that closing the window would lose.
    pub fn first_unkept(&self) -> Option<usize> {
        self.unkept.first().copied()
    }

    pub fn came_from(&self, path: &Path) -> bool {
        self.files
            .iter()
            .any(|file| same_file::is_same_file(file, path).unwrap_or(false))
    }

    /// Whether the coach would miss these games if `set` took their place.
    pub fn would_be_missed(&self, set: &GameSet) -> bool {
        if self.has_new_moves {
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
        self.list.list_all(&self.games);
        self.came_with_lesson = false;
        match set.file {
            Some(file) => self.files.push(file),
            None => self.has_new_moves = true,
        }
        self.open_game(first);
    }

    fn side_searched_for(&self) -> Option<Color> {
        self.games[self.current].side_named(self.list.search())
    }

    /// The mode and its options stay as they were.
    fn open_game(&mut self, index: usize) {
        self.current = index.min(self.games.len() - 1);
        let mut page = self.games[self.current].page.clone();
        page.take_mode_of(self.cursor.page());
        if let Some(side) = self.side_searched_for() {
            page.view.flipped = side.is_black();
        }
        self.cursor = Cursor::new(&Arc::new(page), START);
        self.undo.clear();
    }

    /// The current game has changed.
    pub fn keep(&mut self, page: Arc<Page>) {
        if page.moves != self.cursor.page().moves {
            self.undo.push(self.cursor.page().clone());
        }
        self.replace_page(&page);
    }

    fn replace_page(&mut self, page: &Arc<Page>) {
        if page.moves != self.games[self.current].page.moves {
            Arc::make_mut(&mut self.games)[self.current].page.moves = page.moves.clone();
            self.has_new_moves = true;
            self.unkept.insert(self.current);
        }
        self.cursor.follow(page);
    }

    /// `edit` returns where the cursor belongs afterwards.
    fn edit_at_cursor(
        &mut self,
        work: &mut Workspace,
        edit: impl FnOnce(&mut Page, NodeId) -> Result<NodeId, Message>,
    ) {
        let mut page = Page::clone(self.cursor.page());
        match edit(&mut page, self.cursor.node()) {
            Ok(node) => {
                self.keep(Arc::new(page));
                self.step(CursorStep::To(node), work);
            }
            Err(refusal) => work.cx.tell(refusal.text()),
        }
    }

    fn turn_by(&mut self, is_next: bool, work: &mut Workspace) {
        if let Some(index) = self.list.neighbour(self.current, is_next) {
            self.turn_to(index, work);
        }
    }
}

impl Screen for GamesScreen {
    fn tab(&self) -> Command {
        Command::Games
    }

    fn page<'a>(&'a self, _: &'a History) -> &'a Arc<Page> {
        self.cursor.on_board()
    }

    fn interaction(&self) -> Interaction {
        Interaction::Play
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        let list = if self.is_for_a_pupil { 0.0 } else { LIST_WIDTH };
        Sizes::with_list(window, list)
    }

    fn show(&mut self, ui: &mut Ui, mut stage: Stage) {
        let layout = stage.layout;
        if layout.list.width() > 0.0 {
            panel(ui, layout.list);
            within(ui, "games", layout.list.shrink(8.0), |ui| {
                self.list.show(ui, stage.cx, &self.games, self.current);
            });
        }
        let page = self.cursor.on_board().clone();
        let live = live_page(&page, stage.board, Interaction::Play);
        let solved = stage.cx.answers.get(ui, &live);
        let rows = solved.answer.rows(live.view.unsafe_forks);
        self.reviewed = self
            .reviewer
            .get(ui, &self.cursor, self.side_searched_for());
        let alone = self.sidebar(ui, &mut stage, &live, &solved, &rows);
        let advice = if page.title.is_empty() {
            tr!("games-advice")
        } else {
            tr!("games-advice-titled", game = page.title.as_str())
        };
        caption(ui, stage.cx, layout.caption, stage.board, &live, &advice);
        // A mistake's picture takes the answer's place, until the hand asks for that.
        let is_at_rest = alone.is_none() && stage.board.carried().is_none();
        let mistake = self
            .reviewed
            .as_ref()
            .and_then(Reviewed::mistake)
            .filter(|_| is_at_rest);
        let answer_board = AnswerBoard {
            live: &live,
            rows: mistake.is_none().then_some(&rows),
            alone,
            last_move: self.cursor.last_move(),
            ..AnswerBoard::still(&page, Interaction::Play)
        };
        answer_board.draw(ui, stage.cx, stage.board, |canvas| {
            if let Some(mistake) = mistake {
                canvas.sketch(&mistake.sketch());
            }
        });
    }

    fn to_show(&self, _: &History) -> Option<(Arc<Page>, NodeId)> {
        Some((self.cursor.page().clone(), self.cursor.node()))
    }

    fn edit_page(&mut self, edit: PageEdit, work: &mut Workspace) {
        let mut page = Page::clone(self.cursor.page());
        let mut result = Ok(());
        page.edit_at(self.cursor.node(), |page| result = edit(page));
        if let Err(refusal) = result {
            work.cx.tell(refusal.text());
        } else if page.position() == self.cursor.page().position() {
            self.keep(Arc::new(page));
        } else {
            work.cx.tell(tr!("games-no-new-position"));
        }
    }

    fn on_board_event(&mut self, event: BoardEvent, work: &mut Workspace) {
        match event {
            BoardEvent::Drop(carried) => {
                play_by_hand(work.cx, self.cursor.on_board().position(), carried)
            }
            BoardEvent::Click(square, _) => {
                work.cx.edit_page(move |page| page.choose_square(square))
            }
            BoardEvent::Draw(mark) => work.cx.try_edit_page(|page| page.toggle_mark(mark)),
            BoardEvent::Wheel(step) => self.step(step, work),
        }
    }

    fn can_run(&self, command: Command, _: &History) -> bool {
        if let Some(step) = step_of(command) {
            return self.cursor.target(step).is_some();
        }
        if let Some(edit) = edit_of(command) {
            return edit != MoveEdit::AskForMove && self.cursor.allows(edit);
        }
        match command {
            Command::Undo => !self.undo.is_empty(),
            Command::Back
            | Command::Forward
            | Command::AddPage
            | Command::KeepPosition
            | Command::NextMistake
            | Command::Paste => true,
            _ => false,
        }
    }

    fn run_command(&mut self, command: Command, work: &mut Workspace) {
        match command {
            Command::Back => self.step(CursorStep::Back, work),
            Command::Forward => self.step(CursorStep::Forward, work),
            Command::AddPage => {
                // The mode was only a way to look at it, and would be asked of every diagram.
                let page = Arc::new(self.games[self.current].page.clone());
                self.unkept.remove(&self.current);
                work.cx.queue(Action::AddPages(vec![page]));
            }
            Command::KeepPosition => {
                let diagram = self.cursor.page().diagram_at(self.cursor.node());
                work.cx.queue(Action::AddPages(vec![Arc::new(diagram)]));
            }
            Command::NextMistake => {
                let reviewed = self
                    .reviewer
                    .get(work.ctx, &self.cursor, self.side_searched_for());
                if let Some(node) = reviewed.and_then(|reviewed| reviewed.next_mistake()) {
                    self.step(CursorStep::To(node), work);
                }
            }
            Command::Paste => work.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Undo => {
                if let Some(page) = self.undo.pop() {
                    self.replace_page(&page);
                }
            }
            _ => work.queue_move_command(command),
        }
    }

    fn on_key(&mut self, key: Key, focus: Focus, work: &mut Workspace) -> bool {
        if !self.is_for_a_pupil
            && let Some(mode) = mode_for_key(key)
        {
            work.cx.edit_page(move |page| page.set_mode(mode));
            return true;
        }
        if key == Key::N {
            work.cx.queue(Command::NextMistake);
            return true;
        }
        if focus != Focus::Nobody {
            return false;
        }
        match key {
            Key::ArrowRight | Key::Space | Key::Enter => self.step(CursorStep::Forward, work),
            Key::ArrowLeft | Key::Backspace => self.step(CursorStep::Back, work),
            Key::ArrowDown | Key::ArrowUp => self.turn_by(key == Key::ArrowDown, work),
            Key::Delete => work.cx.queue(Command::DeleteMove),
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

    fn play(&mut self, mv: Move, work: &mut Workspace) {
        self.edit_moves(MoveEdit::Play(mv), work);
    }

    fn step(&mut self, step: CursorStep, work: &mut Workspace) {
        self.cursor.step(step);
        work.board.cancel_gesture();
    }

    fn edit_moves(&mut self, edit: MoveEdit, work: &mut Workspace) {
        self.edit_at_cursor(work, |page, node| page.edit_moves(node, edit));
    }

    fn keep_line(&mut self, line: &[Move], work: &mut Workspace) {
        self.edit_at_cursor(work, |page, node| page.keep_line(node, line));
    }

    fn on_pages_added(&mut self, first: usize, work: &mut Workspace) {
        work.cx.tell(tr!("games-kept-as-page", number = first + 1));
    }
}
