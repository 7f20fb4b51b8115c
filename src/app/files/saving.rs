//! Writes the lesson or an export. Whatever goes wrong, the coach gets a choice and nothing is lost.

use std::path::PathBuf;

use super::document::stamp;
use super::{Document, Errand, Export, Origin, Purpose, Then, short_name};
use crate::app::action::Action;
use crate::app::dialogs::{Busy, Question};
use crate::format::lesson_file;
use crate::format::save::{self, explain};
use crate::lesson::Lesson;

fn failed(path: &std::path::Path, cause: &str, again: Errand, elsewhere: Purpose) -> Vec<Action> {
    let text = format!(
        "It could not be written to {}: {cause}.\n\nYour work is still open here, and any old file is as it was.",
        path.display()
    );
    let question = Question::new(format!("“{}” was not saved", short_name(path)), text);
    vec![
        question
            .choice("Save elsewhere…", Errand::Choose(elsewhere))
            .choice("Try again", again)
            .way_out("Cancel")
            .into(),
    ]
}

/// `expected` is the stamp that the file should still have, unless the coach has agreed to replace it.
pub fn save(document: &Document, path: PathBuf, expected: Option<u64>, then: Then) -> Busy {
    let (lesson, revision) = (
        document.history.lesson().clone(),
        document.history.revision(),
    );
    let work = move |_: &_| {
        let purpose = Purpose::Save(then.clone());
        let replace = Errand::Chosen(purpose.clone(), path.clone());
        if expected.is_some_and(|expected| {
            std::fs::read(&path).is_ok_and(|bytes| stamp(&bytes) != expected)
        }) {
            let text = format!(
                "“{}” was changed by someone else, or in another window, since you opened it.",
                short_name(&path)
            );
            let question = Question::new("The file has changed", text)
                .choice("Save mine as a copy…", Errand::Choose(purpose));
            return vec![
                question
                    .choice("Replace theirs", replace)
                    .way_out("Cancel")
                    .into(),
            ];
        }
        let text = lesson_file::write(&lesson).map_err(|fault| fault.to_string());
        match text.and_then(|text| {
            save::save(&path, text.as_bytes())
                .map(|()| text)
                .map_err(|error| explain(&error))
        }) {
            Ok(text) => vec![
                Action::Tell(format!("Saved as {}", path.display())),
                Errand::Remember(path.clone()).into(),
                Errand::Saved {
                    origin: Origin::File(path, stamp(text.as_bytes())),
                    revision,
                    then,
                }
                .into(),
            ],
            // A stick that is plugged in again may have been written to meanwhile.
            Err(cause) => failed(
                &path,
                &cause,
                if expected.is_some() {
                    Errand::Save(then)
                } else {
                    replace
                },
                purpose,
            ),
        }
    };
    Busy::new("Saving", work).without_cancel()
}

pub fn export(export: Export, path: PathBuf) -> Busy {
    let work = move |_: &_| {
        let saved = format!("Saved as {}", path.display());
        match (export.make)()
            .and_then(|bytes| save::save(&path, &bytes).map_err(|error| explain(&error)))
        {
            Ok(()) if export.extension == "pdf" => {
                let question = Question::new("The worksheet is ready", saved);
                vec![
                    question
                        .choice("Open it to print", Errand::View(path))
                        .way_out("Done")
                        .into(),
                ]
            }
            Ok(()) => vec![Action::Tell(saved)],
            Err(cause) => {
                let purpose = Purpose::Export(export);
                failed(
                    &path,
                    &cause,
                    Errand::Chosen(purpose.clone(), path.clone()),
                    purpose,
                )
            }
        }
    };
    Busy::new("Saving", work).without_cancel()
}

/// A copy in another format. What the format cannot hold is said before a file is chosen.
pub fn copy_as(
    document: &Document,
    extension: &'static str,
    write: fn(&Lesson) -> (Vec<String>, String),
) -> Busy {
    let (name, lesson, format) = (
        document.name(),
        document.history.lesson().clone(),
        extension.to_uppercase(),
    );
    Busy::new("One moment", move |_| {
        let (losses, text) = write(&lesson);
        let words = losses
            .iter()
            .map(|loss| format!("• {loss}"))
            .collect::<Vec<_>>()
            .join("\n");
        if text.is_empty() {
            return vec![
                Question::notice(format!("{format} can hold none of this lesson"), words).into(),
            ];
        }
        let choose = Errand::Choose(Purpose::Export(Export::new(&name, extension, move || {
            Ok(text.clone().into())
        })));
        if losses.is_empty() {
            return vec![choose.into()];
        }
        let question = Question::new(format!("{format} cannot hold everything"), words);
        vec![
            question
                .choice("Save the rest…", choose)
                .way_out("Cancel")
                .into(),
        ]
    })
}
