//! The commands that work on any screen. The others go to the screen that is showing.

use std::sync::Arc;
use std::{env, io, process, thread};

use eframe::egui::{Context, Theme};

use super::App;
use super::screen_set::Showing;
use crate::app::command::{Command, Scope};
use crate::app::context::{Action, AfterSave, FileAction, Purpose};
use crate::app::dialogs::{
    Busy, GenerateDialog, HelpDialog, MineDialog, PictureDialog, PrintDialog, Question,
    ReviewDialog, SendHomeDialog,
};
use crate::app::files::saving::save_copy_as;
use crate::app::panels::first_view;
use crate::app::screens::ShowScreen;
use crate::app::storage::{Document, Origin};
use crate::format::{fen, pgn};
use crate::lesson::{Game, Lesson};
use crate::words::tr;

const ZOOM_STEP: f64 = 1.6;
const SCALE_STEP: f32 = 0.125;

impl App {
    pub(super) fn can_run(&self, command: Command) -> bool {
        if self.pupil_mode.is_some() && !command.works_in_pupil_mode() {
            return false;
        }
        match command.scope() {
            Scope::Screen => self
                .screens
                .active()
                .can_run(command, &self.document.history),
            Scope::Window => command != Command::Games || self.screens.games.is_some(),
        }
    }

    pub(super) fn run_command(&mut self, ctx: &Context, command: Command) {
        if !self.can_run(command) {
            return;
        }
        let page = self.active_page().clone();
        match command {
            Command::New => {
                let blank = Document::new(Lesson::blank(), Origin::New);
                self.cx.queue(FileAction::AskToSave(AfterSave::open(blank)));
            }
            Command::NewWindow => self.open_new_window(),
            Command::Open => self.cx.queue(FileAction::Choose(Purpose::Open)),
            Command::Save => self.cx.queue(FileAction::Save(AfterSave::Stay)),
            Command::SaveAs => self
                .cx
                .queue(FileAction::Choose(Purpose::Save(AfterSave::Stay))),
            Command::Print => self.print(),
            Command::SendHome => {
                let selected = self.screens.write.selected_pages(&self.document.history);
                let dialog = SendHomeDialog::new(&self.document, selected, self.home.sent());
                self.cx.queue(dialog);
            }
            Command::Picture => self
                .cx
                .queue(Busy::briefly(|| vec![PictureDialog::new(page).into()])),
            Command::SavePgn => self
                .cx
                .queue(save_copy_as(&self.document, "pgn", pgn::export)),
            Command::SaveFen => self
                .cx
                .queue(save_copy_as(&self.document, "fen", fen::export)),
            Command::Quit => self.cx.queue(FileAction::AskToSave(AfterSave::Quit)),
            Command::CopyFen => self.copy_fen(),

            Command::Flip => self
                .cx
                .edit_page(|page| page.view.flipped = !page.view.flipped),
            Command::ZoomIn => self.board.zoom(ZOOM_STEP),
            Command::ZoomOut => self.board.zoom(1.0 / ZOOM_STEP),
            // A board that is all in view has nothing to fit, so Home goes to the first move.
            Command::Fit if !self.board.can_pan() => self.cx.queue(Command::FirstMove),
            Command::Fit => {
                let mut page = Arc::unwrap_or_clone(page);
                page.view.area = None;
                self.board.cancel_gesture();
                self.board.show_area(first_view(&page));
            }
            Command::Generate => self.cx.queue(GenerateDialog::new(page.problem.mode)),
            Command::Mine => self.open_games_dialog(|games| MineDialog::new(games).into()),
            Command::ReviewPlayer => {
                self.open_games_dialog(|games| ReviewDialog::new(games).into())
            }

            Command::Write => self.switch_to(ctx, Showing::Write),
            Command::Show => self.start_show(ctx),
            Command::Practise => self.practise(ctx),
            Command::Shelf => self.open_shelf(ctx),
            Command::Play => self.play_out(ctx),
            Command::PupilMode => self.enter_pupil_mode(ctx),
            Command::Games => self.switch_to(ctx, Showing::Games),
            Command::Larger if ctx.zoom_factor() < self.settings.scale => {
                self.cx.tell(tr!("window-no-room-to-grow"))
            }
            Command::Larger => self.settings.set_scale(self.settings.scale + SCALE_STEP),
            Command::Smaller => self.settings.set_scale(self.settings.scale - SCALE_STEP),
            Command::NormalSize => self.settings.set_scale(1.0),
            Command::SwitchTheme => self.settings.dark = Some(ctx.theme() != Theme::Dark),
            Command::Help => self.cx.queue(HelpDialog::default()),

            _ => self.with_screen(ctx, |screen, work| screen.run_command(command, work)),
        }
    }

    fn start_show(&mut self, ctx: &Context) {
        let is_a_game = matches!(self.screens.showing, Showing::Games);
        if let Some((page, node)) = self.screens.active().to_show(&self.document.history) {
            let screen = ShowScreen::new(&page, node, is_a_game);
            self.switch_to(ctx, Showing::Other(Box::new(screen)));
        }
    }

    fn print(&mut self) {
        let history = &self.document.history;
        let selected = self.screens.write.selected_pages(history);
        let options = self.settings.sheet_options();
        self.cx.queue(PrintDialog::for_lesson(
            history.lesson().clone(),
            selected,
            options,
        ));
    }

    fn copy_fen(&mut self) {
        match fen::write(self.active_page().position()) {
            Some(fen) => {
                self.cx.tell(tr!("window-copied-fen", fen = fen.as_str()));
                self.cx.queue(Action::CopyText(fen));
            }
            None => self.cx.tell(tr!("window-no-fen")),
        }
    }

    fn open_games_dialog(&mut self, dialog: fn(Arc<Vec<Game>>) -> Action) {
        if let Some(screen) = &self.screens.games {
            self.cx.queue(dialog(screen.games().clone()));
            return;
        }
        let question = Question::new(tr!("mine-no-games-title"), tr!("mine-no-games"))
            .choice(tr!("mine-open-games"), Command::Open)
            .or_cancel();
        self.cx.queue(question);
    }

    fn open_new_window(&mut self) {
        if self.home.desktop
            && let Err(error) = start_another_copy()
        {
            self.cx
                .tell(tr!("window-not-opened", cause = error.to_string()));
        }
    }
}

fn start_another_copy() -> io::Result<()> {
    let mut child = process::Command::new(env::current_exe()?).spawn()?;
    thread::spawn(move || child.wait());
    Ok(())
}
