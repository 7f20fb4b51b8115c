//! Where the coach pastes the children's messages, and the reading of them.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Ui;

use super::buttons::{Reply, confirm_or_cancel, focus_once};
use super::handed_in::HandedInDialog;
use super::{Busy, Question};
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::storage::{Document, Home, own_lessons};
use crate::app::widgets::controls::text_area;
use crate::homework::{KnownLesson, read_results};
use crate::records::Time;
use crate::words::tr;

#[derive(Default)]
pub struct CodesDialog {
    text: String,
    has_had_focus: bool,
}

impl Dialog for CodesDialog {
    fn id(&self) -> &'static str {
        "codes"
    }

    fn title(&self) -> String {
        tr!("codes-title")
    }

    fn width(&self) -> f32 {
        560.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(tr!("codes-text"));
        let field = text_area(ui, "codes", &tr!("codes-field"), &mut self.text, "");
        focus_once(&field, &mut self.has_had_focus);
        let reply = confirm_or_cancel(ui, tr!("codes-find"));
        if reply == Some(Reply::Confirm) {
            cx.queue(Action::ReadCodes(self.text.clone()));
        }
        reply.is_none()
    }
}

/// A code may belong to homework that was sent from here, or to any lesson within reach.
pub fn read_codes(
    text: String,
    document: &Document,
    home: &Home,
    recent: Vec<PathBuf>,
    now: Time,
) -> Busy {
    let mut known = vec![KnownLesson {
        name: document.name(),
        lesson: Arc::new(document.history.lesson().clone()),
    }];
    let home = home.clone();
    Busy::briefly(move || {
        for own in own_lessons(&home.lessons, &recent) {
            if let Some(lesson) = own.lesson {
                let name = own.name;
                known.push(KnownLesson { name, lesson });
            }
        }
        let class = home.class().read();
        let notice = |text| Question::notice(tr!("codes-title"), text).into();
        let action = match read_results(&text, &home.sent(), &known, &class, now) {
            Ok(results) if results.is_empty() => notice(tr!("codes-none")),
            Ok(results) => HandedInDialog::new(results, &class).into(),
            Err(cause) => notice(tr!("codes-refused", cause = cause)),
        };
        vec![action]
    })
}
