//! Reads a file or pasted text of any format, and decides where its contents go.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;

use super::document::stamp;
use super::{Document, Errand, Origin, Then, short_name};
use crate::app::action::Action;
use crate::app::dialogs::{Busy, Puzzles, Question, Watch};
use crate::format::built_in::{COURSE, EXAMPLES};
use crate::format::{self, Fault, Filter, Import, Kind};
use crate::lesson::{Game, Lesson};
use crate::solve::words::capital;

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    Pasted(String),
}

/// A reader that Cancel can stop, even in the middle of millions of puzzles that do not match.
struct Watched<'a>(Box<dyn Read + 'a>, &'a Watch);

impl Read for Watched<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.is_cancelled() {
            Ok(0)
        } else {
            self.0.read(buffer)
        }
    }
}

/// Goes back to where the last window was left.
pub fn reopen(origin: &Origin, page: usize) -> Option<Action> {
    match origin {
        Origin::New => None,
        Origin::BuiltIn(name) => {
            let lesson = COURSE
                .iter()
                .chain(EXAMPLES)
                .find(|lesson| lesson.0 == name)?
                .lesson();
            Some(
                Errand::GoOn(Then::open(
                    Document::new(lesson, origin.clone()).at_page(page),
                ))
                .into(),
            )
        }
        Origin::Imported(path) | Origin::File(path, _) if !path.is_file() => {
            Some(Action::Tell(format!(
                "“{}” was open last time, but it is no longer there.",
                short_name(path)
            )))
        }
        Origin::Imported(path) | Origin::File(path, _) => {
            Some(read(Source::File(path.clone()), None, page).into())
        }
    }
}

pub fn read(source: Source, puzzles: Option<(Filter, usize)>, page: usize) -> Busy {
    let name = match &source {
        Source::File(path) => format!("“{}”", short_name(path)),
        Source::Pasted(_) => "The pasted text".into(),
    };
    Busy::new("Reading", move |watch| {
        let refusal =
            |cause: &str| vec![Question::notice(format!("{name} could not be read"), cause).into()];
        let (kind, import) = match gather(&source, puzzles.as_ref(), watch) {
            Err(fault) => return refusal(&(capital(&fault.to_string()) + ".")),
            Ok((_, None)) => return vec![Puzzles::new(source).into()],
            Ok((kind, Some(import))) => (kind, import),
        };
        let messages = import
            .messages
            .iter()
            .map(|message| capital(message) + ".")
            .collect::<Vec<_>>()
            .join("\n");
        if import.pages.is_empty() && import.games.is_empty() && kind != Kind::Lesson {
            let none = if kind == Kind::Puzzles {
                "No puzzle in it has that theme and rating."
            } else {
                "It holds no position."
            };
            return refusal(if messages.is_empty() { none } else { &messages });
        }
        let mut actions = deliver(source, kind, import, page);
        if !messages.is_empty() {
            actions
                .push(Question::notice(format!("{name} was read, with remarks"), messages).into());
        }
        actions
    })
}

/// There is no import for puzzles until it is known which are wanted.
fn gather(
    source: &Source,
    puzzles: Option<&(Filter, usize)>,
    watch: &Watch,
) -> Result<(Kind, Option<Import>), Fault> {
    let input: Box<dyn Read> = match source {
        Source::File(path) => Box::new(std::fs::File::open(path)?),
        Source::Pasted(text) => Box::new(text.as_bytes()),
    };
    let (filter, limit) = puzzles.map_or((Filter::default(), None), |(filter, limit)| {
        (filter.clone(), Some(*limit))
    });
    let (kind, items) = format::read(Watched(input, watch), &filter)?;
    Ok((
        kind,
        (kind != Kind::Puzzles || puzzles.is_some()).then(|| Import::gather(items, limit)),
    ))
}

fn deliver(
    source: Source,
    kind: Kind,
    Import {
        title,
        mut pages,
        games,
        ..
    }: Import,
    page: usize,
) -> Vec<Action> {
    let plain = games.iter().filter(|game| Game::is_plain(game)).count();
    let has_pages = !pages.is_empty() || games.is_empty();
    let mut actions: Vec<Action> = Vec::new();
    actions.extend((!games.is_empty()).then(|| Errand::Games(games).into()));
    match source {
        Source::Pasted(_) if pages.len() == 1 && matches!(kind, Kind::Fen | Kind::Typed) => {
            let pasted = pages.remove(0);
            actions.extend([
                Action::EditPage(Box::new(|page| page.take_position_of(pasted))),
                Action::Refit,
            ]);
        }
        Source::Pasted(_) => {
            let pages = Action::AddPages(pages.into_iter().map(Arc::new).collect());
            actions.extend(
                [crate::app::command::Command::Write.into(), pages]
                    .into_iter()
                    .filter(|_| has_pages),
            );
        }
        Source::File(path) => {
            let path = std::path::absolute(&path).unwrap_or(path);
            let origin = match kind {
                Kind::Lesson => Origin::File(
                    path.clone(),
                    stamp(&std::fs::read(&path).unwrap_or_default()),
                ),
                Kind::Puzzles => Origin::New,
                _ => Origin::Imported(path.clone()),
            };
            let document = Document::new(Lesson::new(title, pages), origin).at_page(page);
            actions.push(Errand::Remember(path).into());
            actions.extend(has_pages.then(|| Errand::Leave(Then::open(document)).into()));
        }
    }
    if has_pages && plain > 0 {
        actions.push(Action::Tell(format!(
            "Games with no notes made no pages ({plain}). They are under Games."
        )));
    }
    actions
}
