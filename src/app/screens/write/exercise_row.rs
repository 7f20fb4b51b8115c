//! What a page asks of the pupil.

use std::sync::Arc;

use eframe::egui::{Align, Layout, Ui};

use crate::app::answers::ask_the_same;
use crate::app::command::Command;
use crate::app::context::UiContext;
use crate::app::job::JobState;
use crate::app::page_job::{PageJob, REST_SECONDS};
use crate::app::panels::goal_choices;
use crate::app::widgets::controls::{choices, tick};
use crate::lesson::{Page, doubt};
use crate::words::{Message, tr};

/// What a search has against the coach's own exercise.
pub struct Doubt(PageJob<Option<Message>>);

impl Default for Doubt {
    fn default() -> Self {
        Self(PageJob::new(ask_the_same, doubt))
    }
}

impl Doubt {
    pub fn about(&mut self, ui: &Ui, page: &Arc<Page>) -> Option<Message> {
        match self.0.get(ui, page, REST_SECONDS) {
            JobState::Done(message) => Option::clone(&message),
            JobState::Running | JobState::Failed => None,
        }
    }
}

pub fn show(ui: &mut Ui, cx: &mut UiContext, page: &Page) {
    ui.horizontal(|ui| {
        let checkbox = tick(ui, &mut page.task.is_some(), &tr!("exercise-tick"));
        if checkbox.on_hover_text(tr!("exercise-tick-tip")).changed() {
            cx.queue(Command::ToggleExercise);
        }
        if page.task.is_none() && (page.game.is_some() || page.position().has_both_sides()) {
            let checkbox = tick(ui, &mut page.game.is_some(), &tr!("game-tick"));
            if checkbox.on_hover_text(tr!("game-tick-tip")).changed() {
                cx.queue(Command::ToggleGame);
            }
        } else if page.task.is_some() {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if ui.link(Command::RewordTask.label()).clicked() {
                    cx.queue(Command::RewordTask);
                }
            });
        }
    });
    if page.task.is_some() {
        match page.prompt() {
            Some(prompt) => ui.label(prompt.text()),
            None => ui.weak(tr!("exercise-task-hidden")),
        };
    }
    task_choices(ui, cx, page);
    if let Some(chosen) = page.game
        && let Some(goal) = choices(ui, &goal_choices(), chosen)
    {
        cx.edit_page(move |page| page.game = Some(goal));
    }
}

fn task_choices(ui: &mut Ui, cx: &mut UiContext, page: &Page) {
    let offered = page.problem.mode.rules().task_choices;
    let Some(task) = &page.task else { return };
    if !offered.iter().any(|choice| choice.task == *task) {
        return;
    }
    let options: Vec<_> = offered
        .iter()
        .map(|choice| (&choice.task, (choice.label)().text()))
        .collect();
    if let Some(task) = choices(ui, &options, task).cloned() {
        cx.edit_page(|page| page.choose_task(task));
    }
}
