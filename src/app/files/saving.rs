//! Writes the lesson or an export. Whatever goes wrong, the coach gets a choice, and nothing is
//! lost.

use std::fs;
use std::path::{Path, PathBuf};

use crate::app::context::{Action, Export, FileAction, Progress, Purpose, SaveRequest};
use crate::app::dialogs::{Busy, Question, short_name};
use crate::app::storage::{Document, Origin, Stamp};
use crate::export::ExportError;
use crate::format::rewrite::lesson_has_comments;
use crate::format::save::save;
use crate::format::{Exported, lesson_file};
use crate::lesson::Lesson;
use crate::words::{Message, tr};

fn failed(path: &Path, cause: Message, again: FileAction, elsewhere: Purpose) -> Action {
    let title = tr!("save-failed-title", name = short_name(path));
    let text = tr!(
        "save-failed",
        path = path.display().to_string(),
        cause = cause
    );
    Question::new(title, text)
        .choice(tr!("save-elsewhere"), FileAction::Choose(elsewhere))
        .choice(tr!("save-try-again"), again)
        .or_cancel()
        .into()
}

pub fn save_lesson(document: &Document, request: SaveRequest) -> Busy {
    let lesson = document.history.lesson().clone();
    let revision = document.history.revision();
    let work = move |_: &Progress| {
        if let Some(question) = question_before_replacing(&request) {
            return vec![question.into()];
        }
        let stamp = match write_lesson(&request.path, &lesson) {
            Ok(stamp) => stamp,
            Err(cause) => {
                let elsewhere = Purpose::Save(request.after.clone());
                return vec![failed(
                    &request.path,
                    cause,
                    FileAction::Write(request.clone()),
                    elsewhere,
                )];
            }
        };
        let SaveRequest { path, after, .. } = request;
        vec![
            Action::Tell(tr!("save-done", path = path.display().to_string())),
            FileAction::AddToRecent(path.clone()).into(),
            FileAction::Saved {
                origin: Origin::File(path, stamp),
                revision,
                after,
            }
            .into(),
        ]
    };
    Busy::new(tr!("save-busy"), work)
        .without_cancel()
        .writing_a_file()
}

fn write_lesson(path: &Path, lesson: &Lesson) -> Result<Stamp, Message> {
    let text = lesson_file::write(lesson)?;
    save(path, text.as_bytes())?;
    Ok(Stamp::of(text.as_bytes()))
}

/// What to ask if the file holds something that the save would destroy.
fn question_before_replacing(request: &SaveRequest) -> Option<Question> {
    if request.expected.is_none() && !request.guards_comments {
        return None;
    }
    let old = fs::read(&request.path).ok()?;
    let name = short_name(&request.path);
    let save_a_copy = FileAction::Choose(Purpose::Save(request.after.clone()));
    let mut anyway = request.clone();
    let question = if request
        .expected
        .is_some_and(|expected| Stamp::of(&old) != expected)
    {
        anyway.expected = None;
        Question::new(tr!("changed-title"), tr!("changed-text", name = name))
            .choice(tr!("changed-save-copy"), save_a_copy)
            .choice(tr!("changed-replace"), FileAction::Write(anyway))
    } else if request.guards_comments && lesson_has_comments(&old) {
        anyway.guards_comments = false;
        Question::new(tr!("comments-title"), tr!("comments-text", name = name))
            .choice(tr!("comments-save-copy"), save_a_copy)
            .choice(tr!("comments-drop"), FileAction::Write(anyway))
    } else {
        return None;
    };
    Some(question.or_cancel())
}

pub fn save_export(export: Export, path: PathBuf) -> Busy {
    let work = move |progress: &Progress| {
        let written = match (export.make)(progress) {
            Ok(_) | Err(ExportError::Cancelled) if progress.is_cancelled() => {
                return vec![Action::Tell(tr!(
                    "save-cancelled",
                    name = short_name(&path)
                ))];
            }
            Ok(bytes) => save(&path, &bytes).map_err(Message::from),
            Err(error) => Err(error.into()),
        };
        let saved = tr!("save-done", path = path.display().to_string());
        vec![match written {
            Ok(()) if let Some(next) = &export.when_saved => next(path),
            Ok(()) => Action::Tell(saved),
            Err(cause) => {
                let purpose = Purpose::Export(export);
                failed(
                    &path,
                    cause,
                    FileAction::Chosen(purpose.clone(), path.clone()),
                    purpose,
                )
            }
        }]
    };
    Busy::new(tr!("save-busy"), work)
        .stoppable()
        .writing_a_file()
}

/// A copy in another format. What the format cannot hold is said before a file is chosen.
pub fn save_copy_as(
    document: &Document,
    extension: &'static str,
    export: fn(&Lesson) -> Exported,
) -> Busy {
    let name = document.name();
    let lesson = document.history.lesson().clone();
    Busy::briefly(move || {
        let Exported { text, losses } = export(&lesson);
        let bullets: Vec<_> = losses.iter().map(|loss| format!("• {loss}")).collect();
        let format = extension.to_uppercase();
        if text.is_empty() {
            return vec![
                Question::notice(
                    tr!("copy-holds-nothing", format = format),
                    bullets.join("\n"),
                )
                .into(),
            ];
        }
        let export = Export::new(&name, extension, move |_| Ok(text.clone().into()));
        let choose = FileAction::Choose(Purpose::Export(export));
        if losses.is_empty() {
            return vec![choose.into()];
        }
        let question = Question::new(tr!("copy-holds-part", format = format), bullets.join("\n"))
            .choice(tr!("copy-save-the-rest"), choose)
            .or_cancel();
        vec![question.into()]
    })
}
