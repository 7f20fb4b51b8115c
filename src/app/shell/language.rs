//! Changes the window's language at once, with the built-in pages that are open.

use eframe::egui::Context;

use super::App;
use super::screen_set::Showing;
use crate::app::context::{Action, FileAction, LanguageAction, Run};
use crate::app::dialogs::{Busy, Question};
use crate::app::screens::PracticeScreen;
use crate::app::storage::Document;
use crate::format::built_in::Translation;
use crate::format::languages::{Languages, write_originals};
use crate::format::save::explain;
use crate::words::{Language, Message, tr};

const MOST_FAULTS_NAMED: usize = 20;

impl App {
    pub(super) fn apply_language_action(&mut self, ctx: &Context, action: LanguageAction) {
        match action {
            LanguageAction::Choose(code) => self.choose_language(ctx, code),
            LanguageAction::SetNotation(notation) => {
                self.settings.notation = notation;
                self.follow_language(ctx);
            }
            LanguageAction::Explain => self.explain_languages(),
            LanguageAction::OpenFolder => self.open_languages_folder(),
            LanguageAction::ReadFolder => {
                self.cx.languages = Languages::read(&self.home.languages_folder());
                self.follow_language(ctx);
                if self.cx.languages.faults.is_empty() {
                    self.cx.tell(tr!("language-read"));
                }
                self.name_catalogue_faults();
            }
        }
    }

    pub(super) fn coachs_language(&self) -> Language {
        self.settings.language(&self.home, &self.cx.languages)
    }

    /// A child's choice is kept with their name, and leaves the coach's alone.
    fn choose_language(&mut self, ctx: &Context, code: Option<String>) {
        match &mut self.pupil_mode {
            Some(mode) => mode.language = code,
            None => self.settings.language = code,
        }
        self.keep_pupils_language();
        self.follow_language(ctx);
    }

    fn keep_pupils_language(&mut self) {
        if let Some(seat) = &self.cx.pupil
            && let Some(code) = self
                .pupil_mode
                .as_ref()
                .and_then(|mode| mode.language.clone())
        {
            self.settings.pupil_languages.insert(seat.id.into(), code);
        }
    }

    /// For a child who has just sat down, or got up. They may have chosen among the names.
    pub(super) fn take_up_pupils_language(&mut self, ctx: &Context) {
        self.keep_pupils_language();
        if let Some(mode) = &mut self.pupil_mode {
            let id = self.cx.pupil.as_ref().map(|seat| String::from(seat.id));
            mode.language = id.and_then(|id| self.settings.pupil_languages.get(&id).cloned());
        }
        self.follow_language(ctx);
    }

    pub(super) fn follow_language(&mut self, ctx: &Context) {
        let old = self.language;
        let pupils = self
            .pupil_mode
            .as_ref()
            .and_then(|mode| mode.language.as_ref());
        self.language = self
            .settings
            .language_of_pupil(pupils, &self.home, &self.cx.languages);
        if self.language == old {
            return;
        }
        self.language.make_current();
        let was_welcome = self.cx.message.take().as_ref() == Some(&self.active_page().note);
        let translation = Translation::new(old, self.language);
        self.translate_document(&translation);
        self.translate_practice(&translation);
        if was_welcome {
            self.cx.message = Some(self.active_page().note.clone());
        }
        if matches!(self.screens.showing, Showing::Shelf | Showing::Other(_)) {
            self.with_screen(ctx, |screen, work| screen.on_enter(work));
        }
        self.title.clear();
    }

    /// The coach's own files, and work that is not saved, stay as they are.
    fn translate_document(&mut self, translation: &Translation) {
        let Document {
            history, origin, ..
        } = &self.document;
        if self.document.is_unsaved() || origin.path().is_some() {
            return;
        }
        let lesson = translation.lesson(history.lesson());
        if lesson != *history.lesson() {
            self.document = Document::new(lesson, origin.clone()).at_page(history.current());
        }
    }

    pub(super) fn translate_practice(&mut self, translation: &Translation) {
        let Some(screen) = &self.screens.practice else {
            return;
        };
        let run = screen.run();
        let pages = translation.pages(run.practice.pages());
        if pages != run.practice.pages() && !screen.is_playing_a_game() {
            self.screens.practice = Some(PracticeScreen::new(Run {
                practice: run.practice.reworded(pages),
                ..run.clone()
            }));
        }
    }

    fn explain_languages(&mut self) {
        let folder = self.home.languages_folder().display().to_string();
        let text = tr!("language-add-text", folder = folder);
        let question = Question::new(tr!("language-add-title"), text)
            .choice(tr!("language-open-folder"), LanguageAction::OpenFolder)
            .choice(tr!("language-read-again"), LanguageAction::ReadFolder)
            .or_cancel();
        self.cx.queue(question);
    }

    fn open_languages_folder(&mut self) {
        let folder = self.home.languages_folder();
        self.cx.queue(Busy::briefly(move || {
            if let Err(error) = write_originals(&folder) {
                let text = tr!("language-not-copied", cause = explain(&error));
                return vec![Question::notice(tr!("language-add-title"), text).into()];
            }
            // The explanation waits, for when the teacher comes back.
            let explain = Action::from(LanguageAction::Explain);
            vec![FileAction::View(folder).into(), explain]
        }));
    }

    pub(super) fn name_catalogue_faults(&mut self) {
        let faults = &self.cx.languages.faults;
        if faults.is_empty() {
            return;
        }
        let named = faults.iter().take(MOST_FAULTS_NAMED);
        let mut lines: Vec<_> = named.map(Message::text).collect();
        if faults.len() > MOST_FAULTS_NAMED {
            lines.push(tr!("and-more", count = faults.len() - MOST_FAULTS_NAMED));
        }
        let notice = Question::notice(tr!("catalogue-faults-title"), lines.join("\n"));
        self.cx.queue(notice);
    }
}
