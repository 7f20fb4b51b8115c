//! The window itself. A frame reads the input, lets the panels draw and queue actions, and applies
//! those in one place.

mod actions;
mod closing;
mod commands;
mod file_actions;
mod input;
#[cfg(feature = "internals")]
mod inspect;
mod language;
mod language_menu;
mod launch;
mod menus;
mod open_games;
mod practising;
mod pupil_mode;
mod screen_set;
mod sync;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Context, Ui, Visuals};

pub use self::launch::run;
use self::menus::MenuBar;
use self::pupil_mode::PupilMode;
use self::screen_set::ScreenSet;
use super::board::BoardView;
use super::command::Command;
use super::context::{Action, Dialog, Source, UiContext};
use super::dialogs::{self, RecoveryOffer};
use super::files::opening;
use super::focus::Keyboard;
use super::layout::Layout;
use super::panels::first_view;
use super::screen::{Screen, Stage, Workspace};
use super::storage::{BackgroundWriter, Document, Home, Origin, Recovery, Settings};
use super::widgets::controls::ring_focus;
use super::widgets::theme;
use crate::format::built_in::example_of;
use crate::format::languages::Languages;
use crate::lesson::{Lesson, Page};
use crate::modes::Mode;
use crate::words::Language;

pub struct App {
    document: Document,
    screens: ScreenSet,
    pupil_mode: Option<PupilMode>,
    has_started_for_coach: bool,
    board: BoardView,
    dialogs: Vec<Box<dyn Dialog>>,
    cx: UiContext,
    keyboard: Keyboard,
    /// These wait for a field to take the letters typed before them, or a quick Ctrl+S would miss
    /// some.
    after_typing: Vec<Command>,
    home: Home,
    settings: Settings,
    language: Language,
    written_settings: Settings,
    settings_writer: BackgroundWriter,
    recovery: Recovery,
    /// The lesson's name, with a dot while it is not saved.
    title: String,
    /// Unsaved work has been dealt with, so the window may close.
    is_quitting: bool,
    #[cfg(feature = "internals")]
    jobs: Arc<super::job::JobLog>,
}

impl App {
    pub fn new(ctx: &Context, home: Home, file: Option<PathBuf>) -> Self {
        theme::install(ctx);
        let settings = Settings::load(&home);
        let languages = Languages::read(&home.languages_folder());
        let language = settings.language(&home, &languages);
        language.make_current();
        let welcome = Lesson::new("", example_of(Mode::AttackAll).cloned());
        let mut app = Self {
            document: Document::new(welcome, Origin::New),
            screens: ScreenSet::default(),
            pupil_mode: None,
            has_started_for_coach: false,
            board: BoardView::default(),
            dialogs: Vec::new(),
            cx: UiContext {
                languages,
                class: home.class(),
                ..UiContext::default()
            },
            keyboard: Keyboard::default(),
            after_typing: Vec::new(),
            written_settings: settings.clone(),
            settings_writer: BackgroundWriter::new(ctx, home.settings_file()),
            recovery: Recovery::new(ctx, home.state.join("unsaved")),
            home,
            settings,
            language,
            title: String::new(),
            is_quitting: false,
            #[cfg(feature = "internals")]
            jobs: super::job::JobLog::of(ctx),
        };
        if app.settings.pupil_mode && file.is_none() {
            app.enter_pupil_mode(ctx);
        } else {
            app.start_for_coach(file);
        }
        app.apply_actions(ctx);
        app.sync_window(ctx);
        app
    }

    /// A window that opens in pupil mode puts this off until that is left.
    fn start_for_coach(&mut self, file: Option<PathBuf>) {
        self.has_started_for_coach = true;
        self.name_catalogue_faults();
        self.offer_recovery();
        self.cx.queue(self.first_action(file));
    }

    fn first_action(&self, file: Option<PathBuf>) -> Action {
        if let Some(file) = file {
            return opening::read(Source::File(file), &self.cx.languages);
        }
        match opening::reopen(&self.settings.last, self.settings.page, &self.cx.languages) {
            Some(action) => action,
            None => Action::Tell(self.active_page().note.clone()),
        }
    }

    fn offer_recovery(&mut self) {
        if let Some(offer) = RecoveryOffer::new(self.recovery.left_behind()) {
            self.cx.queue(offer);
        }
    }

    /// The page on the board.
    fn active_page(&self) -> &Arc<Page> {
        self.screens.active().page(&self.document.history)
    }

    /// The screens, and what they work on.
    fn split<'a>(&'a mut self, ctx: &'a Context) -> (&'a mut ScreenSet, Workspace<'a>) {
        let work = Workspace {
            ctx,
            history: &mut self.document.history,
            board: &mut self.board,
            cx: &mut self.cx,
        };
        (&mut self.screens, work)
    }

    fn with_screen<T>(
        &mut self,
        ctx: &Context,
        act: impl FnOnce(&mut dyn Screen, &mut Workspace) -> T,
    ) -> T {
        let (screens, mut work) = self.split(ctx);
        act(screens.active_mut(), &mut work)
    }

    fn lay_out(&mut self, ui: &Ui) -> Layout {
        self.screens.active_mut().follow(&self.document.history);
        let page = self.active_page().clone();
        let window = ui.max_rect();
        let layout = Layout::new(window, &self.screens.active().sizes(window.size(), &page));
        self.board
            .place(layout.board, &page, 1.0 / ui.pixels_per_point(), first_view);
        layout
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.language.make_current();
        self.watch_for_close(ui);
        self.read_input(ui);
        self.sync_window(ui);
        self.draw(ui);
        for command in std::mem::take(&mut self.after_typing) {
            self.cx.queue(command);
        }
        if self.apply_actions(ui) {
            ui.request_repaint();
        }
        self.resume_closing(ui);
        self.keyboard.end_frame(ui, !self.dialogs.is_empty());
        self.sync_zoom(ui);
        self.sync_window_size(ui);
        self.store_settings();
        self.store_unsaved_work(ui);
    }

    fn draw(&mut self, ui: &mut Ui) {
        let layout = self.lay_out(ui);
        self.cx.enabled = Command::ALL
            .iter()
            .copied()
            .filter(|&command| self.can_run(command))
            .collect();
        if self.pupil_mode.is_some() {
            self.pupil_bar(ui, layout.menus);
        } else if layout.menus.height() > 0.0 {
            let bar = MenuBar {
                title: &self.title,
                settings: &self.settings,
                tab: self.screens.active().tab(),
            };
            bar.show(ui, &mut self.cx, layout.menus);
        }
        self.board.palette.clear();
        let stage = Stage {
            layout: &layout,
            history: &self.document.history,
            board: &mut self.board,
            cx: &mut self.cx,
        };
        self.screens.active_mut().show(ui, stage);
        dialogs::show_top(ui, &mut self.cx, &mut self.dialogs);
        ring_focus(ui);
    }
}

impl eframe::App for App {
    /// Clearing is far cheaper than painting where there is no graphics chip.
    fn clear_color(&self, visuals: &Visuals) -> [f32; 4] {
        let colors = if visuals.dark_mode {
            theme::DARK
        } else {
            theme::LIGHT
        };
        colors.table.to_normalized_gamma_f32()
    }

    /// A minimised window draws no frame, but can still be asked to close.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.watch_for_close(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}
