//! A child picks their name.

use eframe::egui::{Button, ScrollArea, Ui, Vec2, vec2};

use crate::app::command::Command;
use crate::app::context::{Action, Seat};
use crate::app::dialogs::NamesDialog;
use crate::app::job::Loading;
use crate::app::layout::Sizes;
use crate::app::panels::card_row;
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::widgets::controls::{bold, within};
use crate::app::widgets::theme::colors;
use crate::lesson::Page;
use crate::words::tr;

const BUTTON: Vec2 = vec2(180.0, 58.0);

#[derive(Default)]
pub struct NamesScreen {
    seats: Loading<Vec<Seat>>,
}

impl Screen for NamesScreen {
    fn tab(&self) -> Command {
        Command::PupilMode
    }

    fn has_board(&self) -> bool {
        false
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        Sizes::without_board(window)
    }

    fn show(&mut self, ui: &mut Ui, stage: Stage) {
        let Some(seats) = self.seats.get() else {
            return;
        };
        within(ui, "names", stage.layout.sidebar.shrink(28.0), |ui| {
            ui.label(bold(tr!("pupil-who"), 30.0));
            ui.add_space(14.0);
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                card_row(ui, |ui| {
                    let colors = colors(ui);
                    for seat in seats {
                        let button = Button::new(bold(&seat.name, 20.0)).fill(colors.panel);
                        if ui.add(large(button)).clicked() {
                            stage.cx.queue(Action::ChoosePupil(Some(seat.clone())));
                        }
                    }
                    let new = Button::new(bold(tr!("pupil-new"), 20.0).color(colors.answer));
                    if ui.add(large(new)).clicked() {
                        stage.cx.queue(NamesDialog::for_a_child());
                    }
                });
            });
        });
    }

    fn on_enter(&mut self, work: &mut Workspace) {
        let folder = work.cx.class.clone();
        self.seats.start(work.ctx, move || {
            let mut seats = Vec::new();
            for pupil in folder.read().pupils {
                let name = pupil.name();
                seats.push(Seat { id: pupil.id, name });
            }
            seats
        });
    }
}

fn large(button: Button) -> Button {
    button.min_size(BUTTON).corner_radius(10)
}
