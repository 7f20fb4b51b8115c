//! A worksheet's layout, with a preview of each sheet.

use std::sync::Arc;

use eframe::egui::{Align, Button, Context, Layout as Flow, Ui, vec2};

use super::picture::preview;
use super::{Dialog, buttons};
use crate::app::action::{Action, Kit};
use crate::app::files::{Errand, Export, Purpose};
use crate::app::job::{Job, Progress};
use crate::app::look::widgets::{choose, tick, warning};
use crate::draw::Picture;
use crate::draw::worksheet::{
    Layout, MAX_DIAGRAMS, MAX_PER_SHEET, Paper, missing_letters, worksheet,
};
use crate::export;
use crate::lesson::{Lesson, Page};

/// Exercises found in games come by the hundred, and a class wants the first few.
const FIRST_FEW: usize = 12;

#[derive(Copy, Clone, PartialEq)]
enum Part {
    All,
    Selected,
    FirstFew,
}

pub struct Print {
    lesson: Lesson,
    selected: Vec<usize>,
    part: Part,
    layout: Layout,
    sheets: Vec<Picture>,
    sheet: usize,
    job: Option<Job<Vec<Picture>>>,
    lacking: Option<String>,
}

impl Print {
    pub fn new(lesson: Lesson, selected: Vec<usize>, layout: Layout) -> Self {
        let part = match (selected.len(), lesson.pages.len()) {
            (2.., _) => Part::Selected,
            (_, 100..) => Part::FirstFew,
            _ => Part::All,
        };
        Self {
            lesson,
            selected,
            part,
            layout,
            sheets: Vec::new(),
            sheet: 0,
            job: None,
            lacking: None,
        }
    }

    fn pages(&self) -> Vec<Arc<Page>> {
        let pages = &self.lesson.pages;
        match self.part {
            Part::All => pages.iter().take(MAX_DIAGRAMS).cloned().collect(),
            Part::FirstFew => pages.iter().take(FIRST_FEW).cloned().collect(),
            Part::Selected => self
                .selected
                .iter()
                .take(MAX_DIAGRAMS)
                .map(|&index| pages[index].clone())
                .collect(),
        }
    }

    fn lay_out(&mut self, ctx: &Context) {
        let (title, pages, layout) = (self.lesson.title.clone(), self.pages(), self.layout);
        self.lacking = missing_letters(&title, &pages);
        self.job = Some(Job::start(ctx, move || worksheet(&title, &pages, layout)));
    }

    fn options(&mut self, ui: &mut Ui) {
        let before = (self.part, self.layout);
        let (all, selected) = (self.lesson.pages.len(), self.selected.len());
        let names = [
            format!("All {all}"),
            format!("{selected} selected"),
            format!("First {FIRST_FEW}"),
        ];
        let parts = [Part::All, Part::Selected, Part::FirstFew]
            .into_iter()
            .zip(names.iter().map(String::as_str));
        choose(
            ui,
            "Pages",
            &parts
                .take(if all > FIRST_FEW { 3 } else { 2 })
                .collect::<Vec<_>>(),
            &mut self.part,
        );
        choose(
            ui,
            "Paper",
            &[(Paper::A4, "A4"), (Paper::Letter, "Letter")],
            &mut self.layout.paper,
        );
        let numbers: Vec<_> = (1..=MAX_PER_SHEET)
            .map(|number| number.to_string())
            .collect();
        let numbers: Vec<_> = (1..).zip(numbers.iter().map(String::as_str)).collect();
        for (row, label) in numbers
            .chunks(MAX_PER_SHEET / 2)
            .zip(["Diagrams on a sheet", ""])
        {
            choose(ui, label, row, &mut self.layout.per_sheet);
        }
        ui.add_space(3.0);
        tick(ui, &mut self.layout.key, "Answer key, on its own sheet");
        if (self.part == Part::All && all > MAX_DIAGRAMS)
            || (self.part == Part::Selected && selected > MAX_DIAGRAMS)
        {
            warning(
                ui,
                &format!(
                    "A worksheet holds {MAX_DIAGRAMS} diagrams, so only the first of them are printed."
                ),
            );
        }
        self.lacking.iter().for_each(|message| warning(ui, message));
        if before != (self.part, self.layout) {
            self.lay_out(ui.ctx());
        }
        ui.add_space(3.0);
        ui.horizontal(|ui| {
            let mut turn = |enabled, sign, name| {
                ui.add_enabled(enabled, Button::new(sign))
                    .accessible_name(name)
                    .clicked()
            };
            let back = turn(self.sheet > 0, " ‹ ", "Sheet before");
            let on = turn(self.sheet + 1 < self.sheets.len(), " › ", "Next sheet");
            self.sheet = self.sheet + usize::from(on) - usize::from(back);
            ui.label(if self.job.is_some() {
                "Working".into()
            } else {
                format!("Sheet {} of {}", self.sheet + 1, self.sheets.len())
            });
        });
    }
}

impl Dialog for Print {
    fn title(&self) -> &str {
        "Print a worksheet"
    }

    fn width(&self) -> f32 {
        720.0
    }

    fn begin(&mut self, ctx: &Context, _: &mut Kit) -> bool {
        self.lay_out(ctx);
        true
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        if let Some(Progress::Done(sheets)) = self.job.as_ref().map(Job::poll) {
            (self.sheet, self.sheets, self.job) =
                (self.sheet.min(sheets.len().saturating_sub(1)), sheets, None);
        }
        let height = (ui.content_rect().height() - 125.0).clamp(200.0, 600.0);
        let mut choice = None;
        ui.horizontal_top(|ui| {
            let width = (ui.available_width() - 290.0).max(60.0);
            ui.allocate_ui_with_layout(vec2(width, height), Flow::top_down(Align::Min), |ui| {
                ui.set_min_size(vec2(width, height));
                self.sheets
                    .get(self.sheet)
                    .inspect(|sheet| preview(ui, kit, sheet, height));
            });
            ui.add_space(10.0);
            ui.vertical(|ui| {
                self.options(ui);
                choice = buttons(ui, &["Save PDF…", "Cancel"]);
            });
        });
        if choice == Some(0) {
            let (title, pages, layout) = (self.lesson.title.clone(), self.pages(), self.layout);
            let name = if title.is_empty() {
                "Worksheet".into()
            } else {
                title.clone()
            };
            let export = Export::new(&name, "pdf", move || {
                export::pdf(&title, &worksheet(&title, &pages, layout))
            });
            kit.queue(Action::RememberLayout(layout));
            kit.queue(Errand::Choose(Purpose::Export(export)));
        }
        choice.is_none()
    }
}
