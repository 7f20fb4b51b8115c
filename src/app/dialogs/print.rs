//! A worksheet's options, with a preview of each sheet.

use std::sync::Arc;

use eframe::egui::{Align, Button, Context, Layout, Ui, vec2};
use rayon::prelude::*;

use super::Busy;
use super::buttons::{Reply, confirm_or_cancel};
use super::language_field::{file_name_in, language_field};
use super::picture::preview;
use super::print_order::{KeyPlace, PrintOrder};
use crate::app::context::{Action, Dialog, Progress, UiContext};
use crate::app::job::{Job, JobState};
use crate::app::widgets::controls::{choose, choose_in_rows, warning};
use crate::draw::Picture;
use crate::draw::worksheet::{
    Handout, MAX_DIAGRAMS, MAX_PER_SHEET, Paper, SheetOptions, Worksheet,
};
use crate::lesson::Lesson;
use crate::records::{Class, Pupil, Time};
use crate::words::{Language, Message, tr};

/// Exercises found in games come by the hundred, and a class wants the first few.
const FIRST_FEW: usize = 12;
const LONG_LESSON: usize = 100;

#[derive(Copy, Clone, PartialEq)]
enum Part {
    All,
    Selected,
    Exercises,
    FirstFew,
}

enum Subject {
    Lesson {
        lesson: Lesson,
        selected: Vec<usize>,
    },
    /// Each pupil gets as much of theirs as fits on a sheet.
    Class {
        class: Arc<Class>,
        handouts: Vec<Handout>,
    },
}

pub struct PrintDialog {
    subject: Subject,
    part: Part,
    options: SheetOptions,
    key: KeyPlace,
    language: Language,
    sheets: Vec<Picture>,
    warnings: Vec<Message>,
    shown_sheet: usize,
    preview: Preview,
}

enum Preview {
    Ready,
    Working(LayoutJob),
    Failed,
}

/// It stops when it is dropped, as when an option changes.
struct LayoutJob {
    job: Job<Option<Worksheet>>,
    progress: Arc<Progress>,
}

impl Drop for LayoutJob {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub fn print_for_class(
    class: Arc<Class>,
    now: Time,
    options: SheetOptions,
    language: Language,
) -> Busy {
    let handout_for = move |pupil: &Pupil| Handout {
        title: tr!("print-class-heading"),
        pupil: Some(pupil.name()),
        pages: pupil.sheet_of_practice(now),
    };
    Busy::briefly(move || {
        let pupils = class.pupils.par_iter();
        let handouts = pupils
            .map(|pupil| language.during(|| handout_for(pupil)))
            .collect();
        let subject = Subject::Class { class, handouts };
        let mut dialog = PrintDialog::new(subject, Part::All, options);
        dialog.language = language;
        vec![dialog.into()]
    })
}

fn exercises_of(lesson: &Lesson) -> Vec<usize> {
    let mut indices: Vec<_> = (0..lesson.pages.len()).collect();
    indices.retain(|&index| lesson.pages[index].task.is_some());
    indices
}

/// As the course is. Its demonstrations would fill sheets with a diagram for every move.
fn is_exercises_with_demonstrations(lesson: &Lesson) -> bool {
    let mut pages = lesson.pages.iter();
    pages.any(|page| page.task.is_none() && page.moves.has_moves())
        && exercises_of(lesson).len() * 2 > lesson.pages.len()
}

impl PrintDialog {
    pub fn for_lesson(lesson: Lesson, selected: Vec<usize>, options: SheetOptions) -> Self {
        let part = if selected.len() > 1 {
            Part::Selected
        } else if lesson.pages.len() >= LONG_LESSON {
            Part::FirstFew
        } else if is_exercises_with_demonstrations(&lesson) {
            Part::Exercises
        } else {
            Part::All
        };
        Self::new(Subject::Lesson { lesson, selected }, part, options)
    }

    fn new(subject: Subject, part: Part, options: SheetOptions) -> Self {
        Self {
            subject,
            part,
            options,
            key: KeyPlace::OwnFile,
            language: Language::current(),
            sheets: Vec::new(),
            warnings: Vec::new(),
            shown_sheet: 0,
            preview: Preview::Ready,
        }
    }

    fn handouts(&self) -> Vec<Handout> {
        match &self.subject {
            Subject::Lesson { lesson, selected } => {
                let mut chosen = match self.part {
                    Part::All => (0..lesson.pages.len()).collect(),
                    Part::Selected => selected.clone(),
                    Part::Exercises => exercises_of(lesson),
                    Part::FirstFew => (0..lesson.pages.len().min(FIRST_FEW)).collect(),
                };
                chosen.truncate(MAX_DIAGRAMS + 1);
                vec![Handout::for_all(&lesson.title, lesson.copies_of(&chosen))]
            }
            Subject::Class { handouts, .. } => {
                let mut handouts = handouts.clone();
                for handout in &mut handouts {
                    handout.pages.truncate(self.options.per_sheet);
                }
                handouts
            }
        }
    }

    fn order(&self) -> PrintOrder {
        let handouts = self.handouts();
        let name = match handouts.first() {
            Some(first) if !first.title.is_empty() => first.title.clone(),
            _ => tr!("print-file-name"),
        };
        PrintOrder {
            name: file_name_in(&name, self.language),
            handouts,
            options: self.options,
            key: self.key,
            language: self.language,
        }
    }

    fn start_preview(&mut self, ctx: &Context) {
        let order = self.order();
        let progress = Arc::new(Progress::default());
        let watched = progress.clone();
        let job = Job::start(ctx, move || order.lay_out(&watched));
        self.preview = Preview::Working(LayoutJob { job, progress });
    }

    fn poll_preview(&mut self) {
        let Preview::Working(layout) = &self.preview else {
            return;
        };
        match layout.job.poll() {
            JobState::Running => {}
            JobState::Done(Some(made)) => {
                self.warnings = made.warnings.clone();
                self.sheets = made.with_key();
                self.shown_sheet = self.shown_sheet.min(self.sheets.len().saturating_sub(1));
                self.preview = Preview::Ready;
            }
            JobState::Done(None) | JobState::Failed => {
                self.sheets.clear();
                self.shown_sheet = 0;
                self.preview = Preview::Failed;
            }
        }
    }

    fn show_parts(&mut self, ui: &mut Ui) {
        let Subject::Lesson { lesson, selected } = &self.subject else {
            ui.label(tr!("print-class-text"));
            return;
        };
        let all = lesson.pages.len();
        let mut parts = vec![
            (Part::All, tr!("print-all", count = all)),
            (
                Part::Selected,
                tr!("print-selected", count = selected.len()),
            ),
        ];
        let exercises = exercises_of(lesson).len();
        if (1..all).contains(&exercises) {
            parts.push((Part::Exercises, tr!("print-exercises", count = exercises)));
        }
        if all > FIRST_FEW {
            parts.push((Part::FirstFew, tr!("print-first", count = FIRST_FEW)));
        }
        let per_row = if parts.len() > 3 { 2 } else { 3 };
        choose_in_rows(ui, &tr!("print-pages"), &parts, per_row, &mut self.part);
    }

    fn show_options(&mut self, ui: &mut Ui, cx: &UiContext) {
        let before = (self.part, self.options, self.key, self.language);
        self.show_parts(ui);
        let papers = [
            (Paper::A4, tr!("print-a4")),
            (Paper::Letter, tr!("print-letter")),
        ];
        choose(ui, &tr!("print-paper"), &papers, &mut self.options.paper);
        let numbers: Vec<_> = (1..=MAX_PER_SHEET)
            .map(|number| (number, number.to_string()))
            .collect();
        choose_in_rows(
            ui,
            &tr!("print-per-sheet"),
            &numbers,
            MAX_PER_SHEET / 2,
            &mut self.options.per_sheet,
        );
        let places = [
            (KeyPlace::OwnFile, tr!("print-key-apart")),
            (KeyPlace::SameFile, tr!("print-key-attached")),
            (KeyPlace::Nowhere, tr!("print-key-none")),
        ];
        choose(ui, &tr!("print-key"), &places, &mut self.key);
        language_field(ui, cx, &mut self.language);
        for message in &self.warnings {
            warning(ui, &message.text());
        }
        if before != (self.part, self.options, self.key, self.language) {
            self.start_preview(ui.ctx());
        }
    }

    fn show_pager(&mut self, ui: &mut Ui) {
        let back = ui.add_enabled(self.shown_sheet > 0, Button::new(" ‹ "));
        if back.accessible_name(tr!("print-previous-sheet")).clicked() {
            self.shown_sheet -= 1;
        }
        let next = ui.add_enabled(self.shown_sheet + 1 < self.sheets.len(), Button::new(" › "));
        if next.accessible_name(tr!("print-next-sheet")).clicked() {
            self.shown_sheet += 1;
        }
        ui.label(match self.preview {
            Preview::Ready => tr!(
                "print-sheet-of",
                number = self.shown_sheet + 1,
                total = self.sheets.len()
            ),
            Preview::Working(_) => tr!("busy-working"),
            Preview::Failed => String::new(),
        });
    }

    fn show_preview(&self, ui: &mut Ui, cx: &mut UiContext) {
        let height = (ui.content_rect().height() - 125.0).clamp(200.0, 600.0);
        let size = vec2((ui.available_width() - 290.0).max(60.0), height);
        ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
            ui.set_min_size(size);
            if let Preview::Failed = self.preview {
                warning(ui, &tr!("print-preview-failed"));
            } else if let Some(sheet) = self.sheets.get(self.shown_sheet) {
                preview(ui, cx, sheet, height);
            }
        });
    }
}

impl Dialog for PrintDialog {
    fn id(&self) -> &'static str {
        "print"
    }

    fn title(&self) -> String {
        match self.subject {
            Subject::Lesson { .. } => tr!("print-title"),
            Subject::Class { .. } => tr!("print-class-title"),
        }
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn on_open(&mut self, ctx: &Context, _: &mut UiContext) -> bool {
        self.start_preview(ctx);
        true
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        self.poll_preview();
        let old_language = self.language;
        let mut reply = None;
        ui.horizontal_top(|ui| {
            self.show_preview(ui, cx);
            ui.add_space(10.0);
            ui.vertical(|ui| {
                self.show_options(ui, cx);
                ui.add_space(3.0);
                ui.horizontal(|ui| self.show_pager(ui));
                reply = confirm_or_cancel(ui, tr!("print-confirm"));
            });
        });
        // A class's fresh exercises are worded as they are made.
        if let Subject::Class { class, .. } = &self.subject
            && self.language != old_language
        {
            let now = cx.now();
            cx.queue(print_for_class(
                class.clone(),
                now,
                self.options,
                self.language,
            ));
            return false;
        }
        if reply == Some(Reply::Confirm) {
            cx.queue(Action::RememberSheetOptions(self.options));
            cx.queue(self.order().export());
        }
        reply.is_none()
    }
}
