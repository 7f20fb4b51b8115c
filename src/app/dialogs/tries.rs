//! The very moves that one pupil tried in one lesson or theme, the latest first.

use eframe::egui::{RichText, ScrollArea, Sense, Ui, Vec2};

use super::buttons::buttons;
use crate::app::context::{Dialog, UiContext};
use crate::app::widgets::controls::{bold, tick};
use crate::app::widgets::small_board;
use crate::app::widgets::theme::{BODY, colors};
use crate::lesson::Page;
use crate::records::{Column, DAY, Pupil, StoredStep, Time, Try};
use crate::words::{spelled, tr};

const BOARD_SIDE: f32 = 168.0;
const ROWS_AT_ONCE: usize = 30;
const MOST_STEPS_SHOWN: usize = 40;

pub struct TriesDialog {
    pupil: Pupil,
    column: Column,
    only_missed: bool,
    /// Those read so far.
    rows: Vec<Row>,
    has_more: bool,
}

struct Row {
    one: Try,
    /// `None` if its line of the record is damaged.
    picture: Option<Page>,
    task: String,
}

impl TriesDialog {
    pub fn new(pupil: Pupil, column: Column) -> Self {
        let has_missed = column.tries_of(&pupil).iter().any(|one| !one.is_right());
        let mut dialog = Self {
            pupil,
            column,
            only_missed: has_missed,
            rows: Vec::new(),
            has_more: false,
        };
        dialog.read_more();
        dialog
    }

    fn read_more(&mut self) {
        let mut tries = self.column.tries_of(&self.pupil);
        tries.retain(|one| !self.only_missed || !one.is_right());
        // One that was only skipped has nothing to show.
        tries.sort_by_key(|one| one.steps.is_empty());
        for one in tries.iter().skip(self.rows.len()).take(ROWS_AT_ONCE) {
            let exercise = self.pupil.exercise(one.exercise);
            let prompt = exercise.and_then(|page| page.prompt());
            self.rows.push(Row {
                one: Try::clone(one),
                picture: self.pupil.picture_of(one),
                task: prompt.map(|prompt| prompt.text()).unwrap_or_default(),
            });
        }
        self.has_more = self.rows.len() < tries.len();
    }
}

impl Row {
    fn show(&self, ui: &mut Ui, cx: &mut UiContext) {
        ui.horizontal_top(|ui| {
            let (room, _) = ui.allocate_exact_size(Vec2::splat(BOARD_SIDE), Sense::hover());
            if let Some(page) = &self.picture
                && ui.is_rect_visible(room)
            {
                small_board(ui, &mut cx.painter, page, room);
            }
            ui.add_space(6.0);
            ui.vertical(|ui| self.words(ui, cx.now()));
        });
        ui.separator();
    }

    fn words(&self, ui: &mut Ui, now: Time) {
        let one = &self.one;
        let colors = colors(ui);
        if let Some(page) = &self.picture {
            ui.label(bold(page.name(), BODY + 1.0));
        }
        ui.label(&self.task);
        ui.horizontal_wrapped(|ui| {
            for step in one.steps.iter().take(MOST_STEPS_SHOWN) {
                let (text, color) = match step {
                    StoredStep::Right(_, name) => (format!("✓ {}", spelled(name)), colors.right),
                    StoredStep::Wrong(_, name) => (format!("✗ {}", spelled(name)), colors.wrong),
                    StoredStep::Other(_, name) => (spelled(name), colors.answer),
                    StoredStep::Hint => (tr!("verdict-hint"), colors.quiet),
                };
                ui.label(bold(text, BODY + 1.0).color(color));
                ui.add_space(4.0);
            }
        });
        let result = if one.is_right() {
            tr!("tries-right")
        } else if one.solved {
            tr!("tries-helped", hints = one.hints())
        } else if one.steps.is_empty() {
            tr!("tries-skipped")
        } else {
            tr!("tries-not-solved")
        };
        ui.label(result);
        let days = (now.saturating_sub(one.at) / DAY) as usize;
        let when = tr!("tries-when", days = days, seconds = one.seconds);
        ui.label(RichText::new(when).color(colors.quiet));
    }
}

impl Dialog for TriesDialog {
    fn id(&self) -> &'static str {
        "tries"
    }

    fn title(&self) -> String {
        tr!(
            "tries-title",
            name = self.pupil.name(),
            column = self.column.title()
        )
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        if tick(ui, &mut self.only_missed, &tr!("tries-only-missed")).changed() {
            self.rows.clear();
            self.read_more();
        }
        let height = (ui.content_rect().height() - 230.0).max(120.0);
        let list = ScrollArea::vertical()
            .min_scrolled_height(height)
            .max_height(height);
        list.show(ui, |ui| {
            for row in &self.rows {
                row.show(ui, cx);
            }
            if self.has_more && ui.button(tr!("tries-more")).clicked() {
                self.read_more();
            }
        });
        buttons(ui, &[((), tr!("button-close"))]).is_none()
    }
}
