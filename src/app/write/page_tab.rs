//! A page's words, and what it asks of the pupil.

use std::sync::Arc;

use eframe::egui::{Align, Layout, Ui};

use crate::app::action::{Action, Kit};
use crate::app::command::Command;
use crate::app::look::widgets::{choices, field, text_area, tick, warning};
use crate::draw::worksheet::missing_letters;
use crate::lesson::{History, Page, Task};
use crate::solve::Mode;

pub fn words(ui: &mut Ui, kit: &mut Kit, history: &History) {
    let (lesson, page) = (history.lesson(), history.page());
    let mut line = |name: &str, label: &str, text: &str, hint: &'static str| {
        let mut text = text.to_string();
        let row = ui.horizontal(|ui| {
            let left = ui.cursor().left();
            ui.weak(label);
            ui.add_space((left + 54.0 - ui.cursor().left()).max(0.0));
            ui.add(field(&mut text, name).hint_text(hint))
                .accessible_name(name)
                .changed()
        });
        row.inner.then_some(text)
    };
    if let Some(title) = line(
        "Lesson title",
        "Lesson",
        &lesson.title,
        "The lesson’s title",
    ) {
        kit.queue(Action::Type(
            "lesson",
            Box::new(|lesson, _| lesson.title = title),
        ));
    }
    if let Some(title) = line("Page title", "Page", &page.title, "This page’s title") {
        kit.queue(Action::Type(
            "title",
            Box::new(|lesson, at| Arc::make_mut(&mut lesson.pages[*at]).title = title),
        ));
    }
    let mut note = page.note.clone();
    if text_area(
        ui,
        "Note",
        &mut note,
        "A note for the class. It is shown and printed with the page.",
    )
    .changed()
    {
        kit.queue(Action::Type(
            "note",
            Box::new(|lesson, at| Arc::make_mut(&mut lesson.pages[*at]).note = note),
        ));
    }
    missing_letters(&lesson.title, std::slice::from_ref(page))
        .inspect(|message| warning(ui, message));
}

pub fn exercise(ui: &mut Ui, kit: &mut Kit, page: &Page) {
    ui.horizontal(|ui| {
        let tip = "The pupil is asked for the answer, which stays right when you edit the position";
        if tick(ui, &mut page.task.is_some(), "Exercise")
            .on_hover_text(tip)
            .changed()
        {
            kit.queue(Command::ToggleExercise);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if ui
                .link("Play the solution…")
                .on_hover_text("For a mate in two, or a best move")
                .clicked()
            {
                kit.queue(Command::PlaySolution);
            }
        });
    });
    let tasks = [Task::Find, Task::Mate, Task::Escape];
    let chosen = tasks
        .iter()
        .position(|task| page.task.as_ref() == Some(task));
    let Some(chosen) = chosen.filter(|_| page.problem.mode == Mode::Checks) else {
        return;
    };
    if let Some(index) = choices(
        ui,
        &[(0, "Give check"), (1, "Give mate"), (2, "Get out of check")],
        chosen,
    ) {
        kit.edit_page(move |page| page.task = Some(tasks[index].clone()));
    }
}

/// Whether an exercise's solutions are something other than its mode's findings.
pub fn findings_differ(page: &Page) -> bool {
    match page.task {
        Some(Task::Play(_)) => page.problem.mode != Mode::None,
        _ => matches!(
            page.problem.mode,
            Mode::Hanging | Mode::Pins | Mode::Skewers | Mode::Control
        ),
    }
}
