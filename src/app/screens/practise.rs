//! A pupil's screen: the task, what was right or wrong about a try, and a summary at the end.

use std::sync::Arc;

use eframe::egui::{Align, Button, Layout, ProgressBar, RichText, Ui};

use super::{Screen, side_panel, type_size};
use crate::app::action::{Action, Kit};
use crate::app::board::{BoardView, Handling, Scene};
use crate::app::command::Command;
use crate::app::dialogs::Busy;
use crate::app::look::theme::colours;
use crate::app::look::widgets::{bold, live, main_button};
use crate::app::rooms::Rooms;
use crate::draw::Canvas;
use crate::lesson::{Attempt, Outcome, Page, Practice, prompt};
use crate::solve::words::{self, count};

const THINKING: &str = "Working it out";

#[derive(Clone)]
pub struct Practise {
    run: Practice,
    /// The exercise as it stands now. At the summary, the last one stays.
    pub page: Arc<Page>,
}

impl Practise {
    /// Judging an exercise may take a long search, so it is all done off the frame.
    pub fn start(pages: Vec<Arc<Page>>) -> Busy {
        Busy::new(THINKING, |_| {
            let run = pages.first().cloned().map(|page| Self {
                page,
                run: Practice::new(pages),
            });
            run.map(|run| Action::SwitchTo(Screen::Practise(run.into())))
                .into_iter()
                .collect()
        })
    }

    pub fn handling(&self) -> Handling {
        if self.run.attempt.as_ref().is_some_and(Attempt::wants_moves) {
            Handling::Play
        } else {
            Handling::Point
        }
    }

    /// Whether nothing is left to do on this page.
    pub fn is_done(&self) -> bool {
        self.run
            .attempt
            .as_ref()
            .is_some_and(|attempt| attempt.solved || attempt.task().is_none())
    }

    pub fn try_out(&self, deed: impl FnOnce(&mut Attempt) + Send + 'static) -> Busy {
        let mut next = self.clone();
        Busy::new(THINKING, |_| {
            if let Some(attempt) = &mut next.run.attempt {
                deed(attempt);
                Arc::make_mut(&mut next.page).problem = attempt.now.clone();
            }
            vec![Action::GoOnPractising(next.into())]
        })
    }

    pub fn next(&self) -> Busy {
        let mut next = self.clone();
        Busy::new(THINKING, |_| {
            next.run.next();
            if let Some(attempt) = &next.run.attempt {
                next.page = attempt.page.clone();
            }
            vec![Action::GoOnPractising(next.into()), Action::Refit]
        })
    }

    pub fn show(&self, ui: &mut Ui, kit: &mut Kit, rooms: &Rooms, board: &mut BoardView) {
        let attempt = self.run.attempt.as_ref();
        // A page that asks nothing explains, so its answer shows.
        let explains = attempt.is_some_and(|attempt| attempt.page.task.is_none());
        let solved = explains.then(|| kit.answers.of(ui, &self.page.problem, None));
        let rows = solved
            .as_ref()
            .map(|solved| solved.answer.rows(self.page.view.unsafe_forks));
        let size = (type_size(rooms.sidebar) * 0.88).round().max(14.0);
        match attempt {
            Some(attempt) => {
                let told = rows
                    .iter()
                    .flatten()
                    .take(3)
                    .map(|row| words::sentence(&self.page.problem, row));
                let told = explains.then(|| told.collect::<Vec<_>>().join("\n"));
                let words = |ui: &mut Ui, _: &mut Kit| self.task(ui, attempt, told, size);
                side_panel(ui, kit, rooms.sidebar, words, |ui, kit| {
                    self.buttons(ui, kit)
                });
            }
            None => self.summary(ui, kit, rooms, size),
        }
        let (page, handling) = (&*self.page, self.handling());
        let scene = Scene {
            page,
            live: page,
            handling,
            answer: rows.as_deref(),
            alone: None,
        };
        board.draw(ui, &mut kit.painter, &scene, |canvas| {
            attempt
                .into_iter()
                .for_each(|attempt| sketch(canvas, attempt))
        });
    }

    fn task(&self, ui: &mut Ui, attempt: &Attempt, told: Option<String>, size: f32) {
        let (page, colours, (done, pages)) = (&attempt.page, colours(ui), self.run.progress());
        ui.weak(format!("Page {} of {pages}", done + 1));
        let bar = ProgressBar::new((done + 1) as f32 / pages as f32)
            .desired_height(6.0)
            .fill(colours.chosen);
        ui.add(bar).accessible_name("Progress");
        if !page.title.is_empty() {
            ui.label(bold(&page.title, size * 1.25));
        }
        if !page.note.is_empty() {
            ui.label(RichText::new(&page.note).size(size));
        }
        match (attempt.task(), told) {
            (Some(task), _) => {
                live(ui.label(bold(prompt(&page.problem, task), size).color(colours.answer)))
            }
            (None, Some(told)) => {
                _ = ui.label(RichText::new(told).size(size).color(colours.answer))
            }
            (None, None) => _ = ui.weak("This exercise has no answer, so it does not count."),
        }
        let (verdict, ink) = match attempt.verdict {
            _ if attempt.message.is_empty() => return,
            Some(true) if attempt.solved => ("✓ Well done!", colours.right),
            Some(true) => ("✓ Right", colours.right),
            Some(false) => ("✗ Not quite", colours.wrong),
            None => ("Hint", colours.quiet),
        };
        let card = eframe::egui::Frame::new()
            .fill(ink.gamma_multiply(0.11))
            .corner_radius(8)
            .inner_margin(12);
        let card = card.show(ui, |ui| {
            ui.take_available_width();
            ui.label(bold(verdict, size * 1.1).color(ink));
            live(ui.label(RichText::new(&attempt.message).size(size)));
        });
        if ui.input(|input| input.pointer.any_released() || !input.keys_down.is_empty()) {
            card.response.scroll_to_me(None);
        }
    }

    fn buttons(&self, ui: &mut Ui, kit: &mut Kit) {
        if ui
            .add_enabled(!self.is_done(), Button::new("Hint"))
            .clicked()
        {
            kit.queue(Command::Hint);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if if self.is_done() {
                main_button(ui, "Next")
            } else {
                ui.button("Skip")
            }
            .clicked()
            {
                kit.queue(Command::Forward);
            }
        });
    }

    fn summary(&self, ui: &mut Ui, kit: &mut Kit, rooms: &Rooms, size: f32) {
        let (right, missed) = (
            self.run.pages_with(Outcome::FirstTry).len(),
            self.run.pages_with(Outcome::Missed),
        );
        let words = |ui: &mut Ui, _: &mut Kit| {
            ui.label(bold(
                if missed.is_empty() {
                    "All done. Well played!"
                } else {
                    "That is the end."
                },
                size * 1.25,
            ));
            let score = format!("{right} of {} right first time", right + missed.len());
            live(ui.label(bold(score, size * 1.25).color(colours(ui).answer)));
            if !missed.is_empty() {
                ui.label(
                    RichText::new(format!("{} to try again:", count(missed.len(), "exercise")))
                        .size(size),
                );
            }
            for page in missed.iter().take(50) {
                let task = page
                    .task
                    .as_ref()
                    .filter(|_| page.title.is_empty())
                    .map(|task| prompt(&page.problem, task));
                ui.label(format!("• {}", task.as_ref().unwrap_or(&page.title)));
            }
        };
        let buttons = |ui: &mut Ui, kit: &mut Kit| {
            if !missed.is_empty() && main_button(ui, "Try those again").clicked() {
                kit.queue(Self::start(missed.clone()));
            }
            if ui.button("Finish").clicked() {
                kit.queue(Command::Write);
            }
        };
        side_panel(ui, kit, rooms.sidebar, words, buttons);
    }
}

fn sketch(canvas: &mut Canvas, attempt: &Attempt) {
    let inks = canvas.inks;
    attempt
        .last_move
        .iter()
        .for_each(|&step| canvas.last_move(step));
    for &found in &attempt.found {
        match attempt.now.position.at(found.from) {
            Some(_) => canvas.target(found.from, inks.answer),
            None => canvas.stretch(found, inks.answer),
        }
    }
    if let Some((problem, finding)) = &attempt.shown {
        canvas.finding(problem, std::slice::from_ref(finding), true);
    }
    canvas.sketch(&attempt.sketch);
}
