//! What a page asks of the pupil.

use eframe::egui::{Align, Layout, Ui};

use crate::app::command::Command;
use crate::app::context::UiContext;
use crate::app::widgets::controls::{choices, tick};
use crate::lesson::Page;
use crate::words::tr;

pub fn show(ui: &mut Ui, cx: &mut UiContext, page: &Page) {
    ui.horizontal(|ui| {
        let checkbox = tick(ui, &mut page.task.is_some(), &tr!("exercise-tick"));
        if checkbox.on_hover_text(tr!("exercise-tick-tip")).changed() {
            cx.queue(Command::ToggleExercise);
        }
        if page.task.is_some() {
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
