//! Pupil mode: the coach's screens are put away, and a bar with no menus takes their place.

use eframe::egui::{Align, Context, Layout, Rect, Ui, vec2};

use super::App;
use super::language_menu::language_menu;
use super::screen_set::Showing;
use crate::app::command::Command;
use crate::app::context::{Action, Seat};
use crate::app::dialogs::LeaveDialog;
use crate::app::screens::{GamesScreen, MapScreen, NamesScreen};
use crate::app::widgets::controls::{panel, within};
use crate::words::tr;

pub struct PupilMode {
    /// The games that the coach had open.
    pub coachs_games: Option<GamesScreen>,
    /// The code of the language of the child who is at the computer, if they chose one.
    pub language: Option<String>,
}

impl App {
    pub(super) fn enter_pupil_mode(&mut self, ctx: &Context) {
        let coachs_games = self.screens.games.take();
        self.pupil_mode = Some(PupilMode {
            coachs_games,
            language: None,
        });
        self.settings.pupil_mode = true;
        self.choose_pupil(ctx, None);
    }

    pub(super) fn leave_pupil_mode(&mut self, ctx: &Context) {
        let Some(mode) = self.pupil_mode.take() else {
            return;
        };
        self.settings.pupil_mode = false;
        self.clear_the_desk();
        self.follow_language(ctx);
        self.screens.games = mode.coachs_games;
        if self.has_started_for_coach {
            self.open_shelf(ctx);
        } else {
            self.switch_to(ctx, Showing::Write);
            self.start_for_coach(None);
        }
    }

    /// Nothing of one child's is left for the next.
    fn clear_the_desk(&mut self) {
        self.cx.pupil = None;
        self.screens.games = None;
        self.screens.practice = None;
        self.screens.play = None;
    }

    pub(super) fn choose_pupil(&mut self, ctx: &Context, seat: Option<Seat>) {
        self.clear_the_desk();
        self.cx.pupil = seat;
        self.take_up_pupils_language(ctx);
        self.open_shelf(ctx);
    }

    /// A pupil's shelf is their map.
    pub(super) fn open_shelf(&mut self, ctx: &Context) {
        let folder = self.home.lessons.clone();
        let showing = match (&self.pupil_mode, self.cx.pupil.clone()) {
            (Some(_), Some(seat)) => {
                // The map leads back to the place in the lesson.
                self.screens.practice = None;
                self.screens.games = None;
                Showing::Other(Box::new(MapScreen::new(seat, folder)))
            }
            (Some(_), None) => Showing::Other(Box::new(NamesScreen::default())),
            (None, _) => {
                let recent = self.settings.recent.clone();
                self.screens.shelf.look_in(folder, recent);
                Showing::Shelf
            }
        };
        self.switch_to(ctx, showing);
    }

    pub(super) fn pupil_bar(&mut self, ui: &mut Ui, room: Rect) {
        let tab = self.screens.active().tab();
        let has_left_a_lesson = self.screens.practice.is_some() && tab == Command::Games;
        let coachs_language = self.coachs_language();
        let cx = &mut self.cx;
        panel(ui, room);
        within(ui, "pupil bar", room.shrink2(vec2(12.0, 6.0)), |ui| {
            ui.horizontal_centered(|ui| {
                if cx.pupil.is_some()
                    && tab != Command::Shelf
                    && ui.button(tr!("pupil-map")).clicked()
                {
                    cx.queue(Command::Shelf);
                }
                if has_left_a_lesson && ui.button(tr!("pupil-back-to-lesson")).clicked() {
                    cx.queue(Command::Practise);
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let leave = coachs_language.during(|| tr!("leave-button"));
                    if ui.button(leave).clicked() {
                        cx.queue(LeaveDialog::new(coachs_language));
                    }
                    language_menu(ui, cx, &self.settings);
                    if let Some(seat) = &cx.pupil
                        && ui
                            .button(tr!("pupil-change", name = seat.name.as_str()))
                            .clicked()
                    {
                        cx.queue(Action::ChoosePupil(None));
                    }
                });
            });
        });
    }
}
