//! How a run went, and where to go next.

use std::sync::Arc;

use eframe::egui::{Align, Layout, Rect, RichText, Role, Ui, WidgetInfo};

use crate::app::command::Command;
use crate::app::context::{Run, UiContext};
use crate::app::dialogs::{start_course_lesson, start_run};
use crate::app::panels::{side_panel, stars_text};
use crate::app::widgets::controls::{bold, live, main_button};
use crate::app::widgets::theme::colors;
use crate::format::built_in::COURSE;
use crate::lesson::Page;
use crate::practice::{PageResult, Practice, stars};
use crate::records::{LessonId, Recorder};
use crate::words::tr;

const MOST_LISTED: usize = 50;

pub fn show(ui: &mut Ui, cx: &mut UiContext, room: Rect, run: &Run, size: f32) {
    let right = run.practice.pages_with(PageResult::FirstTry).len();
    let missed = run.practice.pages_with(PageResult::Missed);
    let words = |ui: &mut Ui, cx: &mut UiContext| {
        score(ui, right, right + missed.len(), size);
        if !missed.is_empty() {
            missed_pages(ui, cx, run, &missed, size);
        }
    };
    side_panel(ui, cx, room, words, |ui, cx| buttons(ui, cx, run));
}

fn score(ui: &mut Ui, right: usize, total: usize, size: f32) {
    let heading = if right == total {
        tr!("summary-all-right")
    } else {
        tr!("summary-the-end")
    };
    ui.label(bold(heading, size * 1.25));
    let count = stars(right, total);
    let text = RichText::new(stars_text(count)).size(size * 3.5);
    ui.label(text.color(colors(ui).gold)).widget_info(|| {
        WidgetInfo::labeled(Role::Image, true, tr!("summary-stars", stars = count))
    });
    if total > 0 {
        let score = tr!("summary-score", right = right, total = total);
        live(ui.label(bold(score, size * 1.25).color(colors(ui).answer)));
    }
}

fn missed_pages(ui: &mut Ui, cx: &mut UiContext, run: &Run, missed: &[Arc<Page>], size: f32) {
    ui.label(RichText::new(tr!("summary-missed", count = missed.len())).size(size));
    ui.spacing_mut().button_padding.y = 7.0;
    if ui.button(tr!("summary-try-again")).clicked() {
        let pages = missed.to_vec();
        let lesson = run.lesson.clone();
        let recorder = run.recorder.as_ref().map(Recorder::for_second_go);
        cx.queue(start_run(move || {
            Some(Run {
                lesson,
                recorder,
                ..Run::new(Practice::new(pages)?)
            })
        }));
    }
    ui.spacing_mut().item_spacing.y = 3.0;
    for page in missed.iter().take(MOST_LISTED) {
        ui.label(format!("• {}", name(page)));
    }
}

fn name(page: &Page) -> String {
    if page.title.is_empty()
        && let Some(prompt) = page.prompt()
    {
        return prompt.text();
    }
    page.title.clone()
}

fn buttons(ui: &mut Ui, cx: &mut UiContext, run: &Run) {
    if ui.button(Command::Back.label()).clicked() {
        cx.queue(Command::Back);
    }
    let place = run.lesson.as_ref().and_then(LessonId::place_in_course);
    let next = place
        .map(|index| index + 1)
        .filter(|&next| next < COURSE.len());
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if let Some(index) = next
            && main_button(ui, &tr!("summary-next-lesson")).clicked()
        {
            cx.queue(start_course_lesson(cx, index));
        }
        if ui.button(tr!("button-finish")).clicked() {
            cx.queue(Command::Shelf);
        }
    });
}
