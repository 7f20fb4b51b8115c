//! How a run went.

use std::sync::Arc;

use eframe::egui::{Rect, RichText, Ui};

use crate::app::command::Command;
use crate::app::context::UiContext;
use crate::app::dialogs::start_practice;
use crate::app::panels::side_panel;
use crate::app::widgets::controls::{bold, live, main_button};
use crate::app::widgets::theme::colors;
use crate::lesson::Page;
use crate::practice::{PageResult, Practice};
use crate::words::tr;

const MOST_LISTED: usize = 50;

pub fn show(ui: &mut Ui, cx: &mut UiContext, room: Rect, practice: &Practice, size: f32) {
    let right = practice.pages_with(PageResult::FirstTry).len();
    let missed = practice.pages_with(PageResult::Missed);
    side_panel(
        ui,
        cx,
        room,
        |ui, _| words(ui, right, &missed, size),
        |ui, cx| buttons(ui, cx, &missed),
    );
}

fn words(ui: &mut Ui, right: usize, missed: &[Arc<Page>], size: f32) {
    let heading = if missed.is_empty() {
        tr!("summary-all-right")
    } else {
        tr!("summary-the-end")
    };
    ui.label(bold(heading, size * 1.25));
    let score = tr!("summary-score", right = right, total = right + missed.len());
    live(ui.label(bold(score, size * 1.25).color(colors(ui).answer)));
    if !missed.is_empty() {
        ui.label(RichText::new(tr!("summary-missed", count = missed.len())).size(size));
    }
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

fn buttons(ui: &mut Ui, cx: &mut UiContext, missed: &[Arc<Page>]) {
    if !missed.is_empty() && main_button(ui, &tr!("summary-try-again")).clicked() {
        cx.queue(start_practice(missed.to_vec()));
    }
    if ui.button(tr!("button-finish")).clicked() {
        cx.queue(Command::Write);
    }
}
