//! Reads a file or pasted text of any format, and decides where its contents go.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

use crate::app::command::Command;
use crate::app::context::{
    Action, AfterSave, FileAction, GameSet, Opened, Progress, PuzzleChoice, Source,
};
use crate::app::dialogs::{Busy, PuzzlesDialog, Question, short_name};
use crate::app::storage::{Document, Origin, Stamp};
use crate::format::built_in::{BuiltIn, drop_example_words};
use crate::format::languages::Languages;
use crate::format::readings::{Alphabets, Lettering, pages_in, sample_of};
use crate::format::{self, Filter, Import, Kind, ReadError};
use crate::lesson::{Game, Lesson};
use crate::words::{Language, Letters, Message, message, tr};

/// A reader that Cancel can stop, even in the middle of millions of puzzles that do not match.
/// It stamps the very bytes that were read, since the file may change at any time.
struct WatchedReader<'a> {
    input: Box<dyn Read + 'a>,
    progress: &'a Progress,
    stamp: Stamp,
}

#[derive(Clone)]
struct Contents {
    kind: Kind,
    import: Import,
    stamp: Stamp,
}

#[derive(Clone)]
struct Reading {
    source: Source,
    /// `None` until the coach has been asked.
    puzzles: Option<PuzzleChoice>,
    first_page: usize,
    languages: Languages,
    /// `None` until it is known which piece letters the moves have.
    letters: Option<Letters>,
}

impl Read for WatchedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.progress.is_cancelled() {
            return Ok(0);
        }
        let length = self.input.read(buffer)?;
        self.stamp.add(&buffer[..length]);
        Ok(length)
    }
}

pub fn read(source: Source, languages: &Languages) -> Action {
    Reading::new(source, languages).start()
}

/// A file's puzzles replace the lesson, and may take long to find.
pub fn read_puzzles(source: Source, choice: PuzzleChoice) -> Action {
    let is_pasted = matches!(source, Source::Pasted(_));
    let start = move || {
        Reading {
            puzzles: Some(choice.clone()),
            ..Reading::new(source.clone(), &Languages::default())
        }
        .start()
    };
    if is_pasted {
        start()
    } else {
        FileAction::AskToSave(AfterSave::Start(Arc::new(start))).into()
    }
}

/// Goes back to where the last window was left.
pub fn reopen(origin: &Origin, page: usize, languages: &Languages) -> Option<Action> {
    if let Origin::BuiltIn(key) = origin {
        let document = Document::new(BuiltIn::find(key)?.lesson(), origin.clone()).at_page(page);
        return Some(FileAction::Continue(AfterSave::open(document)).into());
    }
    let path = origin.path()?;
    if !path.is_file() {
        return Some(Action::Tell(tr!(
            "open-last-is-gone",
            name = short_name(path)
        )));
    }
    Some(
        Reading {
            first_page: page,
            ..Reading::new(Source::File(path.into()), languages)
        }
        .start(),
    )
}

fn as_sentences(causes: &[Message]) -> String {
    let sentences: Vec<_> = causes
        .iter()
        .map(|cause| tr!("cause-as-sentence", cause = cause.clone()))
        .collect();
    sentences.join("\n")
}

fn game_set(games: Vec<Game>, file: Option<PathBuf>, are_shown: bool) -> Option<GameSet> {
    if games.is_empty() {
        None
    } else {
        Some(GameSet {
            games: Arc::new(games),
            file,
            are_shown,
        })
    }
}

impl Reading {
    fn new(source: Source, languages: &Languages) -> Self {
        Self {
            source,
            puzzles: None,
            first_page: 0,
            languages: languages.clone(),
            letters: None,
        }
    }

    fn with_letters(&self, letters: Letters) -> Self {
        Self {
            letters: Some(letters),
            ..self.clone()
        }
    }

    fn start(self) -> Action {
        Busy::new(tr!("open-busy"), move |progress| self.run(progress)).into()
    }

    fn run(self, progress: &Progress) -> Vec<Action> {
        let contents = self.read_contents(progress);
        match self.other_lettering(&contents) {
            None | Some(Lettering::Certain(Letters::ENGLISH)) => {}
            Some(Lettering::Certain(letters)) => {
                let mut actions = self.with_letters(letters).run(progress);
                if letters != Language::current().catalogue.letters() {
                    let told = tr!("letters-read", letters = letters.to_string());
                    actions.push(Action::Tell(told));
                }
                return actions;
            }
            Some(Lettering::Doubtful(meanings)) => {
                return vec![self.ask_about_letters(meanings).into()];
            }
        }
        let contents = match contents {
            Ok(Some(contents)) => contents,
            Ok(None) => return vec![PuzzlesDialog::new(self.source).into()],
            Err(error) => return self.refusal(&[error.into()]),
        };
        if contents.import.may_be_exercises() {
            return vec![self.ask_about_exercises(contents).into()];
        }
        self.deliver(contents)
    }

    /// `in_english` is what came of reading it with English letters.
    fn other_lettering(
        &self,
        in_english: &Result<Option<Contents>, ReadError>,
    ) -> Option<Lettering> {
        let is_clean = match in_english {
            Ok(Some(contents)) if matches!(contents.kind, Kind::Pgn | Kind::Fen) => {
                !contents.import.has_errors
            }
            Err(_) if matches!(self.source, Source::Pasted(_)) => false,
            _ => return None,
        };
        let expects_english = Language::current().catalogue.letters() == Letters::ENGLISH;
        if self.letters.is_some() || (is_clean && expects_english) {
            return None;
        }
        let sample = sample_of(self.input().ok()?);
        let alphabets = Alphabets::of(&self.languages);
        match alphabets.lettering_of(&sample, |letters| pages_in(&sample, letters)) {
            Lettering::Certain(_) if is_clean => None,
            lettering => Some(lettering),
        }
    }

    fn ask_about_letters(&self, meanings: Vec<(Letters, Message)>) -> Question {
        let mut question = Question::new(tr!("letters-title"), tr!("letters-text"));
        for (letters, meaning) in meanings {
            question = question.choice(meaning.text(), self.with_letters(letters).start());
        }
        question.or_cancel()
    }

    fn ask_about_exercises(self, contents: Contents) -> Question {
        let count = contents.import.set_up_games();
        let mut question = Question::new(
            tr!("open-exercises-title"),
            tr!("open-exercises-text", count = count),
        );
        for (as_exercises, label) in [
            (true, tr!("open-as-exercises")),
            (false, tr!("open-as-pages")),
        ] {
            let reading = self.clone();
            let mut contents = contents.clone();
            let work = Busy::briefly(move || {
                contents.import.take_set_up_games(as_exercises);
                reading.deliver(contents)
            });
            question = question.choice(label, work);
        }
        question.or_cancel()
    }

    fn deliver(self, mut contents: Contents) -> Vec<Action> {
        let mut remarks = std::mem::take(&mut contents.import.messages);
        let Import { pages, games, .. } = &contents.import;
        if pages.is_empty() && games.is_empty() && contents.kind != Kind::Lesson {
            if remarks.is_empty() {
                let is_puzzles = contents.kind == Kind::Puzzles;
                remarks.push(if is_puzzles {
                    message!("open-no-puzzle")
                } else {
                    message!("open-no-position")
                });
            }
            return self.refusal(&remarks);
        }
        let plain_games = games
            .iter()
            .filter(|game| game.is_plain() && !game.may_be_an_exercise())
            .count();
        let is_mixed = plain_games > 0 && !pages.is_empty();
        let mut actions = match &self.source {
            Source::Pasted(_) => paste(contents),
            Source::File(path) => self.open(path.clone(), contents),
        };
        if is_mixed {
            actions.push(Action::Tell(tr!("open-plain-games", count = plain_games)));
        }
        if !remarks.is_empty() {
            let title = match &self.source {
                Source::File(path) => tr!("open-file-remarks", name = short_name(path)),
                Source::Pasted(_) => tr!("open-pasted-remarks"),
            };
            actions.push(Question::notice(title, as_sentences(&remarks)).into());
        }
        actions
    }

    fn refusal(&self, causes: &[Message]) -> Vec<Action> {
        let title = match &self.source {
            Source::File(path) => tr!("open-file-refused", name = short_name(path)),
            Source::Pasted(_) => tr!("open-pasted-refused"),
        };
        vec![Question::notice(title, as_sentences(causes)).into()]
    }

    fn input(&self) -> io::Result<Box<dyn Read + '_>> {
        Ok(match &self.source {
            Source::File(path) => Box::new(File::open(path)?),
            Source::Pasted(text) => Box::new(text.as_bytes()),
        })
    }

    /// `None` for puzzles, until it is known which are wanted.
    fn read_contents(&self, progress: &Progress) -> Result<Option<Contents>, ReadError> {
        let mut reader = WatchedReader {
            input: self.input()?,
            progress,
            stamp: Stamp::of(&[]),
        };
        let no_filter = Filter::default();
        let filter = self
            .puzzles
            .as_ref()
            .map_or(&no_filter, |choice| &choice.filter);
        let letters = self.letters.unwrap_or_default();
        let items = format::read_with_letters(&mut reader, filter, letters)?;
        let kind = items.kind;
        if kind == Kind::Puzzles && self.puzzles.is_none() {
            return Ok(None);
        }
        let import = Import::gather(items, self.puzzles.as_ref().map(|choice| choice.limit))?;
        Ok(Some(Contents {
            kind,
            import,
            stamp: reader.stamp,
        }))
    }

    fn open(&self, path: PathBuf, contents: Contents) -> Vec<Action> {
        let Import {
            title,
            pages,
            games,
            ..
        } = contents.import;
        let path = std::path::absolute(&path).unwrap_or(path);
        let origin = match contents.kind {
            Kind::Lesson => Origin::File(path.clone(), contents.stamp),
            Kind::Puzzles => Origin::New,
            Kind::Fen | Kind::Pgn | Kind::Typed => Origin::Imported(path.clone()),
        };
        let next = match game_set(games, Some(path.clone()), pages.is_empty()) {
            Some(games) if games.are_shown => FileAction::OpenGames(games),
            games => {
                let document =
                    Document::new(Lesson::new(title, pages), origin).at_page(self.first_page);
                let after = AfterSave::Open(Box::new(Opened { document, games }));
                // Before a search for puzzles, the coach was asked already.
                if self.puzzles.is_some() {
                    FileAction::Continue(after)
                } else {
                    FileAction::AskToSave(after)
                }
            }
        };
        vec![FileAction::AddToRecent(path).into(), next.into()]
    }
}

/// What is pasted joins what is open. One bare position replaces that on the board.
fn paste(contents: Contents) -> Vec<Action> {
    let Import {
        mut pages, games, ..
    } = contents.import;
    if pages.len() == 1 && matches!(contents.kind, Kind::Fen | Kind::Typed) {
        let pasted = pages.remove(0);
        let edit = Action::edit_page(|page| {
            page.take_position_of(pasted);
            drop_example_words(page);
        });
        return vec![edit, Action::ResetView];
    }
    let mut actions = Vec::new();
    if let Some(games) = game_set(games, None, pages.is_empty()) {
        actions.push(FileAction::AddGames(games).into());
    }
    if !pages.is_empty() {
        actions.push(Command::Write.into());
        actions.push(Action::AddPages(pages.into_iter().map(Arc::new).collect()));
    }
    actions
}
