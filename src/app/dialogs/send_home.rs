//! From a lesson to its web page: which pages, what cannot go, and where to save it.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Ui;

use super::buttons::buttons;
use super::language_field::{file_name_in, language_field};
use super::{Busy, Question, WORKSHEET_READY};
use crate::app::context::{Action, Dialog, Export, FileAction, Progress, UiContext};
use crate::app::storage::Document;
use crate::app::widgets::controls::bold;
use crate::app::widgets::theme::BODY;
use crate::export::ExportError;
use crate::format::built_in::Translation;
use crate::homework::{Homework, SentFolder, homework};
use crate::lesson::Lesson;
use crate::words::{Language, message, tr};

const MOST_NAMED: usize = 8;

#[derive(Clone)]
struct Sending {
    name: String,
    lesson: Lesson,
    sent: SentFolder,
    language: Language,
}

pub struct SendHomeDialog {
    sending: Sending,
    /// Which pages can be sent, each with its button's label.
    choices: Vec<(String, Vec<usize>)>,
}

impl SendHomeDialog {
    pub fn new(document: &Document, selected: Vec<usize>, sent: SentFolder) -> Self {
        let sending = Sending {
            name: document.name(),
            lesson: document.history.lesson().clone(),
            sent,
            language: Language::current(),
        };
        let count = sending.lesson.pages.len();
        let mut choices = vec![(tr!("send-all", count = count), (0..count).collect())];
        if selected.len() < count {
            let number = selected[0] + 1;
            let label = tr!("send-selected", count = selected.len(), number = number);
            let place = if selected.len() > 1 { 0 } else { 1 };
            choices.insert(place, (label, selected));
        }
        Self { sending, choices }
    }
}

impl Dialog for SendHomeDialog {
    fn id(&self) -> &'static str {
        "send-home"
    }

    fn title(&self) -> String {
        tr!("send-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(bold(&self.sending.name, BODY));
        ui.label(tr!("send-text"));
        language_field(ui, cx, &mut self.sending.language);
        let mut options = Vec::new();
        for (label, chosen) in &self.choices {
            options.push((Some(chosen), label.clone()));
        }
        options.push((None, tr!("button-cancel")));
        let reply = buttons(ui, &options);
        if let Some(Some(chosen)) = reply {
            let chosen = chosen.clone();
            let sending = self.sending.clone();
            let work = move |progress: &Progress| vec![sending.make(&chosen, progress)];
            cx.queue(Busy::new(tr!("send-busy"), work).stoppable());
        }
        reply.is_none()
    }
}

impl Sending {
    fn make(self, chosen: &[usize], progress: &Progress) -> Action {
        let translation = Translation::new(Language::current(), self.language);
        let Lesson { title, pages } = translation.lesson(&self.lesson);
        let keep_going = |done| progress.report(done, chosen.len());
        let made = self
            .language
            .during(|| homework(&title, &pages, chosen, keep_going));
        match made {
            _ if progress.is_cancelled() => Action::Tell(tr!("save-cancelled", name = self.name)),
            Ok(made) if made.diagrams.is_empty() => self.export(made).into(),
            Ok(made) => Question::new(tr!("send-title"), diagrams_text(&made))
                .choice(tr!("send-save"), self.export(made))
                .or_cancel()
                .into(),
            Err(cause) => {
                Question::notice(tr!("send-title"), tr!("send-refused", cause = cause)).into()
            }
        }
    }

    fn export(self, made: Homework) -> Export {
        let made = Arc::new(made);
        let name = file_name_in(&self.name, self.language);
        let make = move |_: &Progress| {
            let not_kept = |cause| ExportError::Other(message!("send-not-kept", cause = cause));
            self.sent
                .keep(&self.name, &made.exercises)
                .map_err(not_kept)?;
            Ok(made.html.clone().into_bytes())
        };
        Export::new(&name, "html", make).then(ready)
    }
}

fn diagrams_text(made: &Homework) -> String {
    let mut text = tr!("send-diagrams");
    for diagram in made.diagrams.iter().take(MOST_NAMED) {
        text += &format!("\n• {diagram}");
    }
    if made.diagrams.len() > MOST_NAMED {
        text.push('\n');
        text += &tr!("and-more", count = made.diagrams.len() - MOST_NAMED);
    }
    text
}

fn ready(path: PathBuf) -> Action {
    let text = tr!("send-ready", path = path.display().to_string());
    Question::new(tr!("send-ready-title"), text)
        .with_id(WORKSHEET_READY)
        .choice(tr!("send-try"), FileAction::View(path))
        .or_dismiss(tr!("worksheet-done"))
        .into()
}
