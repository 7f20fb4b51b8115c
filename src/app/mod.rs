//! The window. A frame reads the input, lets the panels draw and queue actions, and applies those in one place.

mod action;
mod answers;
mod apply;
mod board;
mod command;
mod dialogs;
mod files;
mod focus;
mod input;
mod job;
mod launch;
mod look;
mod menus;
mod obey;
mod rooms;
mod screens;
mod write;

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::{Context, Theme, Ui, ViewportCommand, vec2};

use self::action::{Action, Kit};
use self::board::{BoardView, Handling};
use self::command::Command;
use self::dialogs::Dialog;
pub use self::files::Home;
use self::files::{Document, Errand, Keeper, Offer, Origin, Recovery, Settings, Source, Then};
pub use self::launch::run;
#[cfg(feature = "internals")]
pub use self::look::theme;
use self::look::widgets::{panel, ring_focus, within};
use self::menus::Menus;
use self::rooms::{Rooms, SMALLEST};
use self::screens::Screen;
use self::screens::games::Games;
use self::write::Writing;
use crate::format::built_in::example_of;
use crate::lesson::{Lesson, Page};
use crate::solve::Mode;

const APP_NAME: &str = " – Forkboard";

pub struct App {
    document: Document,
    screen: Screen,
    board: BoardView,
    writing: Writing,
    games: Option<Games>,
    dialogs: Vec<Box<dyn Dialog>>,
    kit: Kit,
    home: Home,
    settings: Settings,
    /// The settings as last written, and what writes them.
    settings_kept: (Settings, Keeper),
    recovery: Recovery,
    title: String,
    keyboard: focus::Keyboard,
    /// Unsaved work has been dealt with, so the window may close.
    quitting: bool,
}

impl App {
    pub fn new(ctx: &Context, home: Home, file: Option<PathBuf>) -> Self {
        look::theme::install(ctx);
        let settings = Settings::load(&home);
        let mut app = Self {
            document: Document::new(Lesson::new("", example_of(Mode::AttackAll)), Origin::New),
            screen: Screen::Write,
            board: BoardView::default(),
            writing: Writing::default(),
            games: None,
            dialogs: Vec::new(),
            kit: Kit::default(),
            settings_kept: (settings.clone(), Keeper::new(ctx, home.settings_file())),
            recovery: Recovery::new(ctx, &home.state.join("unsaved")),
            home,
            settings,
            title: String::new(),
            keyboard: focus::Keyboard::default(),
            quitting: false,
        };
        let opening = file.map(|file| Errand::Read(Source::File(file), None).into());
        app.kit
            .actions
            .extend(Offer::new(&app.recovery).map(Into::into));
        let welcome = Action::Tell(app.document.history.page().note.clone());
        app.kit.queue(
            opening
                .or_else(|| files::reopen(&app.settings.last, app.settings.page))
                .unwrap_or(welcome),
        );
        app.apply(ctx);
        app.dress(ctx);
        app
    }

    /// The page on the board, and what the hand may do with it.
    fn table(&self) -> (&Arc<Page>, Handling) {
        match (&self.screen, &self.games) {
            (Screen::Games, Some(games)) => (&games.page, Handling::Point),
            (Screen::Solution(solution), _) => (&solution.page, Handling::Play),
            (Screen::Show(show), _) => (&show.page, Handling::Carry),
            (Screen::Practise(practise), _) => (&practise.page, practise.handling()),
            _ => (
                self.document.history.page(),
                Handling::Edit(self.writing.tool),
            ),
        }
    }

    fn lay_out(&mut self, ui: &Ui) -> Rooms {
        let (page, pixel) = (self.table().0.clone(), 1.0 / ui.pixels_per_point());
        let rooms = Rooms::of(
            ui.max_rect(),
            &self.screen,
            BoardView::is_large(page.position().bounds()),
        );
        self.board.place(rooms.board, &page, pixel);
        rooms
    }

    pub fn frame(&mut self, ui: &mut Ui) {
        self.watch_for_close(ui);
        self.read_input(ui);
        self.dress(ui);
        let rooms = self.lay_out(ui);
        let usable: Vec<_> = Command::ALL
            .iter()
            .copied()
            .filter(|&command| self.can(command))
            .collect();
        let (kit, board, history) = (&mut self.kit, &mut self.board, &self.document.history);
        if rooms.menus.height() > 0.0 {
            panel(ui, rooms.menus);
            let screen = match self.screen {
                Screen::Practise(_) => Command::Practise,
                Screen::Games => Command::Games,
                _ => Command::Write,
            };
            let menus = Menus {
                usable: &usable,
                title: self.title.trim_end_matches(APP_NAME),
                recent: &self.settings.recent,
                screen,
            };
            within(
                ui,
                "menus",
                rooms.menus.shrink2(vec2(12.0, 6.0)).with_min_x(4.0),
                |ui| menus.show(ui, kit),
            );
        }
        board.tray.clear();
        match (&self.screen, &mut self.games) {
            (Screen::Games, Some(games)) => games.show(ui, kit, &rooms, board),
            (Screen::Solution(solution), _) => solution.show(ui, kit, &rooms, board),
            (Screen::Show(show), _) => show.show(ui, kit, &rooms, board, history),
            (Screen::Practise(practise), _) => practise.show(ui, kit, &rooms, board),
            _ => self.writing.show(ui, kit, &rooms, board, history, &usable),
        }
        dialogs::show_top(ui, kit, &mut self.dialogs);
        ring_focus(ui);
        self.kit
            .actions
            .extend(self.keyboard.after_typing.drain(..).map(Action::Run));
        if self.apply(ui) {
            ui.request_repaint();
        }
        self.keyboard.end_frame(ui, !self.dialogs.is_empty());
        self.keep(ui);
    }

    fn watch_for_close(&mut self, ctx: &Context) {
        if !ctx.input(|input| input.viewport().close_requested())
            || self.quitting
            || !self.document.is_unsaved()
        {
            return;
        }
        for command in [
            ViewportCommand::CancelClose,
            ViewportCommand::Minimized(false),
        ] {
            ctx.send_viewport_cmd(command);
        }
        if !self
            .dialogs
            .last()
            .is_some_and(|dialog| dialog.title() == files::ASK_TO_SAVE || !dialog.can_cancel())
        {
            self.kit.queue(Errand::Leave(Then::Quit));
            self.apply(ctx);
        }
    }

    /// Brings the theme, the scale and the title bar up to date.
    fn dress(&mut self, ctx: &Context) {
        if let Some(dark) = self
            .settings
            .dark
            .filter(|&dark| dark != (ctx.theme() == Theme::Dark))
        {
            ctx.request_repaint();
            ctx.set_theme(if dark { Theme::Dark } else { Theme::Light });
        }
        let title = format!(
            "{}{}{APP_NAME}",
            if self.document.is_unsaved() {
                "• "
            } else {
                ""
            },
            self.document.name()
        );
        if title != self.title {
            ctx.send_viewport_cmd(ViewportCommand::Title(title.clone()));
            self.title = title;
        }
    }

    /// Hands what has changed to the threads that write it down.
    fn keep(&mut self, ctx: &Context) {
        let size = (ctx.content_rect().size() * ctx.zoom_factor()).round();
        // A large screen is seen from further off.
        let natural = if size.x >= 1_600.0 && size.y >= 940.0 {
            1.25
        } else {
            1.0
        };
        let most = ((size / SMALLEST).min_elem() * 8.0).floor() / 8.0;
        let zoom = (self.settings.scale * natural).min(most.max(0.75));
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        }
        let (maximized, full) =
            ctx.input(|input| (input.viewport().maximized, input.viewport().fullscreen));
        if full != Some(true) && !matches!(self.screen, Screen::Show(_)) {
            self.settings.maximized = maximized == Some(true);
            self.settings.window = if self.settings.maximized {
                self.settings.window
            } else {
                Some(size.into())
            };
        }
        (self.settings.last, self.settings.page) = (
            self.document.origin.storable(),
            self.document.history.current(),
        );
        if self.settings != self.settings_kept.0 {
            let settings = self.settings.clone();
            self.settings_kept.0 = settings.clone();
            self.settings_kept.1.keep(move || settings.text());
        }
        let unsaved =
            Some(&self.document).filter(|document| document.is_unsaved() && !self.quitting);
        if let Some(warning) = self.recovery.follow(unsaved) {
            self.dialogs.push(Box::new(warning));
            ctx.request_repaint();
        }
    }
}

impl eframe::App for App {
    /// Clearing is far cheaper than painting where there is no graphics chip.
    fn clear_color(&self, visuals: &eframe::egui::Visuals) -> [f32; 4] {
        let colours = if visuals.dark_mode {
            look::theme::DARK
        } else {
            look::theme::LIGHT
        };
        colours.table.to_normalized_gamma_f32()
    }

    /// A minimised window draws no frame, but can still be asked to close.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.watch_for_close(ctx);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }
}

/// What tests look at.
#[cfg(feature = "internals")]
impl App {
    pub fn history(&self) -> &crate::lesson::History {
        &self.document.history
    }

    pub fn on_the_board(&self) -> &Page {
        self.table().0
    }

    pub fn camera(&self) -> crate::draw::Camera {
        self.board.camera
    }

    pub fn is_carrying(&self) -> bool {
        self.board.carried().is_some()
    }

    pub fn title_bar(&self) -> &str {
        &self.title
    }

    pub fn dialog(&self) -> Option<&str> {
        self.dialogs.last().map(|dialog| dialog.title())
    }
}
