//! What one child can do: carry on, review, the coach's lessons, the course, and games.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui::{Button, Color32, ScrollArea, Ui, Vec2, vec2};

use crate::app::command::Command;
use crate::app::context::{Seat, UiContext};
use crate::app::dialogs::{start_lesson, start_review};
use crate::app::job::Loading;
use crate::app::layout::Sizes;
use crate::app::panels::{Card, card_row, game_cards, heading};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::storage::own_lessons;
use crate::app::widgets::controls::{bold, warning, within};
use crate::app::widgets::theme::colors;
use crate::format::built_in::course_lessons;
use crate::lesson::{Lesson, Page};
use crate::records::{LessonId, LessonProgress, Pupil, Time};
use crate::words::{Message, tr};

const BUTTON: Vec2 = vec2(170.0, 48.0);

pub struct MapScreen {
    seat: Seat,
    /// Where the coach's lessons are.
    folder: PathBuf,
    map: Loading<Result<Map, Message>>,
}

struct Map {
    course: Vec<Stop>,
    own: Vec<Stop>,
    /// The lesson that is under way, or else the first of the course that is not finished.
    next: Option<Stop>,
    due: usize,
    has_a_review: bool,
}

#[derive(Clone)]
struct Stop {
    id: LessonId,
    lesson: Arc<Lesson>,
    progress: LessonProgress,
}

impl MapScreen {
    pub fn new(seat: Seat, folder: PathBuf) -> Self {
        Self {
            seat,
            folder,
            map: Loading::default(),
        }
    }
}

impl Map {
    fn new(pupil: &Pupil, folder: &Path, now: Time) -> Self {
        let stop = |id: LessonId, lesson: Arc<Lesson>| Stop {
            progress: pupil.progress(&id, &lesson),
            id,
            lesson,
        };
        let mut course = Vec::new();
        for (index, lesson) in course_lessons().iter().enumerate() {
            course.push(stop(LessonId::of_course(index), lesson.clone()));
        }
        let mut own = Vec::new();
        for file in own_lessons(folder, &[]) {
            if let Some(lesson) = file.lesson.filter(|lesson| lesson.can_be_practised()) {
                own.push(stop(LessonId::Own(file.name), lesson));
            }
        }
        let mut all = course.iter().chain(&own);
        let last = all.find(|stop| Some(&stop.id) == pupil.last_lesson());
        let under_way = last.filter(|stop| stop.progress.page > 0);
        let place = last.and_then(|stop| stop.id.place_in_course());
        let mut onwards = course.iter().skip(place.unwrap_or(0)).chain(&course);
        let next = under_way.or(onwards.find(|stop| stop.progress.stars == 0));
        let due = pupil.due(now).len();
        Self {
            next: next.cloned(),
            course,
            own,
            due,
            has_a_review: due > 0 || pupil.weakest_theme().is_some(),
        }
    }

    fn show(&self, ui: &mut Ui, cx: &mut UiContext) {
        self.big_buttons(ui, cx);
        ui.add_space(4.0);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if !self.own.is_empty() {
                heading(ui, tr!("pupil-coachs-lessons"));
                self.cards(ui, cx, &self.own);
            }
            heading(ui, tr!("shelf-course"));
            self.cards(ui, cx, &self.course);
            heading(ui, tr!("shelf-games"));
            game_cards(ui, cx);
        });
    }

    fn big_buttons(&self, ui: &mut Ui, cx: &mut UiContext) {
        card_row(ui, |ui| {
            ui.spacing_mut().button_padding.x = 18.0;
            if let Some(stop) = &self.next {
                let words = match stop.progress.page {
                    0 => tr!("pupil-start", lesson = stop.id.title()),
                    _ => tr!("pupil-carry-on", lesson = stop.id.title()),
                };
                let button = Button::new(bold(words, 18.0).color(Color32::WHITE));
                if ui.add(large(button).fill(colors(ui).chosen)).clicked() {
                    cx.queue(start_lesson(cx, stop.id.clone(), stop.lesson.clone()));
                }
            }
            let words = tr!("pupil-review-due", count = self.due);
            let review = large(Button::new(bold(words, 18.0)).fill(colors(ui).panel));
            let review = ui.add_enabled(self.has_a_review, review);
            if review
                .on_disabled_hover_text(tr!("pupil-review-empty"))
                .clicked()
            {
                cx.queue(start_review(cx));
            }
        });
    }

    fn cards(&self, ui: &mut Ui, cx: &mut UiContext, stops: &[Stop]) {
        card_row(ui, |ui| {
            for stop in stops {
                let card = Card {
                    page: Some(stop.lesson.cover()),
                    title: stop.id.title(),
                    stars: Some(stop.progress.stars),
                    is_lit: self.next.as_ref().is_some_and(|next| next.id == stop.id),
                    ..Card::default()
                };
                if card.show(ui, cx).card {
                    cx.queue(start_lesson(cx, stop.id.clone(), stop.lesson.clone()));
                }
            }
        });
    }
}

fn large(button: Button) -> Button {
    button.min_size(BUTTON).corner_radius(10)
}

impl Screen for MapScreen {
    fn tab(&self) -> Command {
        Command::Shelf
    }

    fn has_board(&self) -> bool {
        false
    }

    fn sizes(&self, window: Vec2, _: &Page) -> Sizes {
        Sizes::without_board(window)
    }

    fn show(&mut self, ui: &mut Ui, stage: Stage) {
        let room = stage.layout.sidebar.shrink2(vec2(24.0, 0.0));
        within(ui, "map", room, |ui| {
            ui.add_space(14.0);
            ui.label(bold(
                tr!("pupil-hello", name = self.seat.name.as_str()),
                26.0,
            ));
            ui.add_space(4.0);
            match self.map.get() {
                Some(Ok(map)) => map.show(ui, stage.cx),
                Some(Err(cause)) => warning(ui, &tr!("cause-as-sentence", cause = cause.clone())),
                None => {}
            }
        });
    }

    fn on_enter(&mut self, work: &mut Workspace) {
        let class = work.cx.class.clone();
        let id = self.seat.id;
        let folder = self.folder.clone();
        let now = work.cx.now();
        self.map.start(work.ctx, move || {
            Ok(Map::new(&class.read_pupil(id)?, &folder, now))
        });
    }
}
