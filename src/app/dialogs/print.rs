//! A worksheet's options, with a preview of each sheet.

use std::sync::Arc;

use eframe::egui::{Align, Button, Context, Layout, Ui, vec2};

use super::buttons::{Reply, confirm_or_cancel};
use super::picture::preview;
use crate::app::context::{Action, Dialog, Export, FileAction, Progress, Purpose, UiContext};
use crate::app::job::{Job, JobState};
use crate::app::widgets::controls::{choose, choose_in_rows, tick, warning};
use crate::draw::Picture;
use crate::draw::worksheet::{
    MAX_DIAGRAMS, MAX_PER_SHEET, Paper, SheetOptions, missing_letters, worksheet,
};
use crate::export::{self, ExportError};
use crate::lesson::{Lesson, Page, printed_pages};
use crate::words::{Message, tr};

/// Exercises found in games come by the hundred, and a class wants the first few.
const FIRST_FEW: usize = 12;
const LONG_LESSON: usize = 100;

#[derive(Copy, Clone, PartialEq)]
enum Part {
    All,
    Selected,
    FirstFew,
}

pub struct PrintDialog {
    lesson: Lesson,
    selected: Vec<usize>,
    part: Part,
    options: SheetOptions,
    sheets: Vec<Picture>,
    is_cut: bool,
    shown_sheet: usize,
    preview: Preview,
    missing_letters: Option<Message>,
}

enum Preview {
    Ready,
    Working(LayoutJob),
    Failed,
}

struct LaidOut {
    sheets: Vec<Picture>,
    /// There were more diagrams than a worksheet holds.
    is_cut: bool,
}

fn lay_out(
    title: &str,
    pages: &[Arc<Page>],
    options: SheetOptions,
    progress: &Progress,
) -> Option<LaidOut> {
    let mut diagrams: Vec<_> = printed_pages(pages).take(MAX_DIAGRAMS + 1).collect();
    let is_cut = diagrams.len() > MAX_DIAGRAMS;
    diagrams.truncate(MAX_DIAGRAMS);
    let sheets = worksheet(title, &diagrams, options, || progress.is_cancelled())?;
    Some(LaidOut { sheets, is_cut })
}

/// It stops when it is dropped, as when an option changes.
struct LayoutJob {
    job: Job<Option<LaidOut>>,
    progress: Arc<Progress>,
}

impl Drop for LayoutJob {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl PrintDialog {
    pub fn new(lesson: Lesson, selected: Vec<usize>, options: SheetOptions) -> Self {
        let part = if selected.len() > 1 {
            Part::Selected
        } else if lesson.pages.len() >= LONG_LESSON {
            Part::FirstFew
        } else {
            Part::All
        };
        Self {
            lesson,
            selected,
            part,
            options,
            sheets: Vec::new(),
            is_cut: false,
            shown_sheet: 0,
            preview: Preview::Ready,
            missing_letters: None,
        }
    }

    fn pages_wanted(&self) -> usize {
        match self.part {
            Part::All => self.lesson.pages.len(),
            Part::Selected => self.selected.len(),
            Part::FirstFew => self.lesson.pages.len().min(FIRST_FEW),
        }
    }

    fn pages(&self) -> Vec<Arc<Page>> {
        let count = self.pages_wanted().min(MAX_DIAGRAMS + 1);
        match self.part {
            Part::All | Part::FirstFew => self.lesson.pages[..count].to_vec(),
            Part::Selected => self.lesson.copies_of(&self.selected[..count]),
        }
    }

    fn start_preview(&mut self, ctx: &Context) {
        let title = self.lesson.title.clone();
        let pages = self.pages();
        let options = self.options;
        self.missing_letters = missing_letters(&title, &pages);
        let progress = Arc::new(Progress::default());
        let watched = progress.clone();
        let job = Job::start(ctx, move || lay_out(&title, &pages, options, &watched));
        self.preview = Preview::Working(LayoutJob { job, progress });
    }

    fn poll_preview(&mut self) {
        let Preview::Working(layout) = &self.preview else {
            return;
        };
        match layout.job.poll() {
            JobState::Running => {}
            JobState::Done(Some(LaidOut { sheets, is_cut })) => {
                self.is_cut = is_cut;
                self.shown_sheet = self.shown_sheet.min(sheets.len().saturating_sub(1));
                self.sheets = sheets;
                self.preview = Preview::Ready;
            }
            JobState::Done(None) | JobState::Failed => {
                self.sheets.clear();
                self.shown_sheet = 0;
                self.preview = Preview::Failed;
            }
        }
    }

    fn export(&self) -> Export {
        let title = self.lesson.title.clone();
        let name = if title.is_empty() {
            tr!("print-file-name")
        } else {
            title.clone()
        };
        let pages = self.pages();
        let options = self.options;
        Export::new(&name, "pdf", move |progress| {
            let LaidOut { sheets, .. } =
                lay_out(&title, &pages, options, progress).ok_or(ExportError::Cancelled)?;
            export::pdf(&title, &sheets, |done| progress.report(done, sheets.len()))
        })
    }

    fn show_options(&mut self, ui: &mut Ui) {
        let before = (self.part, self.options);
        let all = self.lesson.pages.len();
        let mut parts = vec![
            (Part::All, tr!("print-all", count = all)),
            (
                Part::Selected,
                tr!("print-selected", count = self.selected.len()),
            ),
        ];
        if all > FIRST_FEW {
            parts.push((Part::FirstFew, tr!("print-first", count = FIRST_FEW)));
        }
        choose(ui, &tr!("print-pages"), &parts, &mut self.part);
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
        ui.add_space(3.0);
        tick(ui, &mut self.options.key, &tr!("print-key"));
        if self.is_cut {
            warning(ui, &tr!("print-too-many", limit = MAX_DIAGRAMS));
        }
        if let Some(missing) = &self.missing_letters {
            warning(ui, &missing.text());
        }
        if before != (self.part, self.options) {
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
        tr!("print-title")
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
        let mut reply = None;
        ui.horizontal_top(|ui| {
            self.show_preview(ui, cx);
            ui.add_space(10.0);
            ui.vertical(|ui| {
                self.show_options(ui);
                ui.add_space(3.0);
                ui.horizontal(|ui| self.show_pager(ui));
                reply = confirm_or_cancel(ui, tr!("print-confirm"));
            });
        });
        if reply == Some(Reply::Confirm) {
            cx.queue(Action::RememberSheetOptions(self.options));
            cx.queue(FileAction::Choose(Purpose::Export(self.export())));
        }
        reply.is_none()
    }
}
