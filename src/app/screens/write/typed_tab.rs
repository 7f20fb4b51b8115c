//! The field for typed targets, matrices, FEN and moves. The board follows it key by key.

use eframe::egui::{FontId, Ui};

use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{bold, text_area, warning};
use crate::app::widgets::theme::BODY;
use crate::chess::Position;
use crate::format::built_in::drop_example_words;
use crate::format::readings::{Alphabets, Lettering};
use crate::format::typed::{self, Spelling};
use crate::format::{fen, pgn};
use crate::lesson::{History, Page};
use crate::modes::Mode;
use crate::words::{Letters, Message, tr};

#[derive(Default)]
pub struct TypedTab {
    text: String,
    error: Option<Message>,
    spelling: Spelling,
    has_news: bool,
    /// What a move could mean, while the coach has not said which piece letters these are.
    meanings: Vec<(Letters, Message)>,
    /// The coach's answer. It holds until the field is emptied.
    letters: Option<Letters>,
    /// What was on the board before the first key. Typed moves go on from there.
    start: Option<Position>,
    /// The index of the page that the text is for.
    page: usize,
}

impl TypedTab {
    /// That of the last list typed.
    pub fn spelling(&self) -> Spelling {
        self.spelling
    }

    /// Whether something was read since this was last asked.
    pub fn take_news(&mut self) -> bool {
        std::mem::take(&mut self.has_news)
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, history: &History) {
        if self.page != history.current() {
            *self = Self {
                page: history.current(),
                spelling: self.spelling,
                ..Self::default()
            };
        }
        let page = history.page();
        let editor = ui.scope(|ui| {
            // A matrix's columns must line up.
            ui.style_mut().override_font_id = Some(FontId::monospace(13.0));
            text_area(
                ui,
                "typed",
                &tr!("typed-name"),
                &mut self.text,
                &tr!("typed-hint"),
            )
        });
        if editor.inner.changed() {
            self.error = self.read(cx, page).err();
        }
        if !self.meanings.is_empty() {
            ui.label(bold(tr!("letters-title"), BODY));
        }
        for (letters, meaning) in self.meanings.clone() {
            if ui.button(meaning.text()).clicked() {
                self.letters = Some(letters);
                self.error = self.read(cx, page).err();
            }
        }
        if let Some(error) = &self.error {
            warning(ui, &tr!("typed-error", cause = error.clone()));
        }
        if ui.button(Command::CopyAnswer.label()).clicked() {
            cx.queue(Command::CopyAnswer);
        }
    }

    fn read(&mut self, cx: &mut UiContext, page: &Page) -> Result<(), Message> {
        let text = self.text.trim();
        self.meanings.clear();
        if text.is_empty() {
            self.letters = None;
            self.start = None;
            return Ok(());
        }
        let start = self.start.get_or_insert_with(|| page.position().clone());
        let read_moves = |letters| pgn::read_typed(text, start, letters);
        let lettering = match self.letters {
            Some(letters) => Lettering::Certain(letters),
            None => Alphabets::of(&cx.languages).lettering_of(text, |letters| {
                Vec::from_iter(read_moves(letters).and_then(Result::ok))
            }),
        };
        let letters = match lettering {
            Lettering::Certain(letters) => letters,
            Lettering::Doubtful(meanings) => {
                self.meanings = meanings;
                return Ok(());
            }
        };
        let typed = if let Some(game) = read_moves(letters) {
            let game = game?;
            if !game.moves.has_moves() && !game.is_set_up() {
                return Ok(());
            }
            game
        } else if text.contains('/') {
            Page::new(fen::parse(text)?, Mode::None)
        } else {
            let (page, spelling) = typed::read(text)?;
            self.spelling = spelling;
            page
        };
        cx.queue(Action::type_on_page("typed", |page| {
            page.take_position_of(typed);
            drop_example_words(page);
        }));
        self.has_news = true;
        cx.queue(Action::ResetView);
        Ok(())
    }
}
