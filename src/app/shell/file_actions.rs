//! The steps of opening, saving and exporting, in the order that they follow one another.

use std::path::{Path, PathBuf};

use eframe::egui::{Context, ViewportCommand};

use super::App;
use super::screen_set::Showing;
use crate::app::command::Command;
use crate::app::context::{AfterSave, FileAction, Opened, Purpose, SaveRequest, Source};
use crate::app::dialogs::{
    FileRequest, InWindowChooser, NativeChooser, Question, merge_class, short_name,
};
use crate::app::files::{opening, saving};
use crate::app::screens::WriteScreen;
use crate::app::storage::Origin;
use crate::words::tr;

/// The id of the question about unsaved work.
pub const ASK_TO_SAVE: &str = "ask-to-save";

impl App {
    pub(super) fn apply_file_action(&mut self, ctx: &Context, action: FileAction) {
        match action {
            FileAction::Choose(purpose) if self.home.desktop => {
                let request = FileRequest::new(purpose, &self.document, &self.home);
                self.cx.queue(NativeChooser::new(request));
            }
            FileAction::Choose(purpose) | FileAction::ChooseInWindow(purpose) => {
                let request = FileRequest::new(purpose, &self.document, &self.home);
                self.cx.queue(InWindowChooser::new(request, &self.home));
            }
            FileAction::AskToReplace(purpose, path) | FileAction::Chosen(purpose, path)
                if self.is_source_file(&purpose, &path) =>
            {
                self.refuse_source_file(purpose, &path)
            }
            FileAction::AskToReplace(purpose, path) => self.ask_to_replace(purpose, path),
            FileAction::Chosen(purpose, path) => self.use_chosen_file(purpose, path),
            FileAction::Read(source) => self.cx.queue(opening::read(source, &self.cx.languages)),
            FileAction::ReadPuzzles(source, choice) => {
                self.cx.queue(opening::read_puzzles(source, choice))
            }
            FileAction::OpenGames(set) => self.open_games(ctx, set),
            FileAction::AddGames(set) => self.add_games(ctx, set),
            FileAction::ReplaceGames(set) => self.replace_games(ctx, set),
            FileAction::AddToRecent(path) => self.settings.add_recent(path),
            FileAction::AskToSave(after) if self.document.is_unsaved() => self.ask_to_save(after),
            FileAction::AskToSave(after) | FileAction::Continue(after) => self.go_on(ctx, after),
            FileAction::Save(after) => self.save(after),
            FileAction::Write(request) => {
                self.cx.queue(saving::save_lesson(&self.document, request))
            }
            FileAction::Saved {
                origin,
                revision,
                after,
            } => {
                self.document.mark_saved(origin, revision);
                self.go_on_after_saving(ctx, after);
            }
            FileAction::Restore(path) => self.restore(ctx, &path),
            FileAction::View(path) => self.view(&path),
        }
    }

    /// Whether writing there would replace a file with something that holds less.
    fn is_source_file(&self, purpose: &Purpose, path: &Path) -> bool {
        let origin = &self.document.origin;
        let holds_games = self
            .screens
            .games
            .as_ref()
            .is_some_and(|games| games.came_from(path));
        match purpose {
            Purpose::Open | Purpose::MergeClass => false,
            Purpose::Save(_) => {
                holds_games || (origin.is_file(path) && matches!(origin, Origin::Imported(_)))
            }
            Purpose::Export(_) => holds_games || origin.is_file(path),
        }
    }

    fn refuse_source_file(&mut self, purpose: Purpose, path: &Path) {
        let text = tr!("source-file-text", name = short_name(path));
        let question = Question::new(tr!("source-file-title"), text)
            .choice(tr!("save-elsewhere"), FileAction::Choose(purpose))
            .or_cancel();
        self.cx.queue(question);
    }

    fn ask_to_replace(&mut self, purpose: Purpose, path: PathBuf) {
        let text = tr!("replace-text", name = short_name(&path));
        let question = Question::new(tr!("replace-title"), text)
            .choice(
                tr!("replace-choose-another"),
                FileAction::Choose(purpose.clone()),
            )
            .choice(tr!("replace-confirm"), FileAction::Chosen(purpose, path))
            .or_cancel();
        self.cx.queue(question);
    }

    fn use_chosen_file(&mut self, purpose: Purpose, path: PathBuf) {
        match purpose {
            Purpose::Open => self
                .cx
                .queue(opening::read(Source::File(path), &self.cx.languages)),
            Purpose::MergeClass => self.cx.queue(merge_class(self.home.class(), path)),
            Purpose::Save(after) => {
                let guards_comments = self.document.origin.is_file(&path);
                let request = SaveRequest {
                    path,
                    expected: None,
                    guards_comments,
                    after,
                };
                self.cx.queue(FileAction::Write(request));
            }
            Purpose::Export(export) => self.cx.queue(saving::save_export(export, path)),
        }
    }

    fn ask_to_save(&mut self, after: AfterSave) {
        let text = tr!("ask-to-save-text", name = self.document.name());
        let question = Question::new(tr!("ask-to-save-title"), text)
            .with_id(ASK_TO_SAVE)
            .choice(tr!("ask-to-save-yes"), FileAction::Save(after.clone()))
            .choice(tr!("ask-to-save-no"), FileAction::Continue(after))
            .or_cancel();
        self.cx.queue(question);
    }

    fn save(&mut self, after: AfterSave) {
        let Origin::File(path, stamp) = &self.document.origin else {
            self.cx.queue(FileAction::Choose(Purpose::Save(after)));
            return;
        };
        let request = SaveRequest {
            path: path.clone(),
            expected: Some(*stamp),
            guards_comments: true,
            after,
        };
        self.cx.queue(FileAction::Write(request));
    }

    fn go_on_after_saving(&mut self, ctx: &Context, after: AfterSave) {
        if let AfterSave::Open(opened) = &after
            && let Some(path) = opened.document.origin.path()
            && self.document.origin.is_file(path)
        {
            // It was read before this save, so what is open is the newer version.
            self.switch_to(ctx, Showing::Write);
            return;
        }
        self.go_on(ctx, after);
    }

    fn go_on(&mut self, ctx: &Context, after: AfterSave) {
        match after {
            AfterSave::Stay => {}
            AfterSave::Quit if let Some(game) = self.unkept_game() => {
                self.ask_about_games(ctx, game)
            }
            AfterSave::Quit | AfterSave::QuitAnyway => {
                self.is_quitting = true;
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            AfterSave::Open(opened) => self.open(ctx, *opened),
            AfterSave::Start(start) => self.cx.queue(start()),
        }
    }

    fn open(&mut self, ctx: &Context, opened: Opened) {
        self.document = opened.document;
        self.recovery.mark_out_of_date();
        self.screens.write = WriteScreen::default();
        self.screens.practice = None;
        self.switch_to(ctx, Showing::Write);
        if let Some(games) = opened.games {
            self.open_games(ctx, games);
        }
    }

    fn restore(&mut self, ctx: &Context, path: &Path) {
        match self.recovery.adopt(path) {
            Ok(document) => {
                self.open(
                    ctx,
                    Opened {
                        document,
                        games: None,
                    },
                );
                self.cx.tell(tr!("recovery-restored"));
                // A window holds one lesson, so a new one offers the rest.
                if !self.recovery.left_behind().is_empty() {
                    self.cx.queue(Command::NewWindow);
                }
            }
            Err(cause) => {
                self.offer_recovery();
                self.cx
                    .queue(Question::notice(tr!("recovery-failed-title"), cause.text()));
            }
        }
    }

    fn view(&mut self, path: &Path) {
        // The desktop may say that it opened the file, and show nothing.
        if path.is_file() {
            let saved = tr!("save-done", path = path.display().to_string());
            self.cx.tell(saved);
        }
        if open::that_detached(path).is_err() {
            let text = tr!("view-failed", path = path.display().to_string());
            self.cx
                .queue(Question::notice(tr!("view-failed-title"), text));
        }
    }
}
