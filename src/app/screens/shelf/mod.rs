//! Where a coach finds things: the course, their own lessons, games to play, and the class.

mod class;
mod class_table;

use std::path::PathBuf;

use eframe::egui::{
    Align, Atom, AtomExt, Button, Label, Layout, ScrollArea, Ui, UiBuilder, Vec2, vec2,
};

use self::class::ClassTab;
use crate::app::command::Command;
use crate::app::context::{AfterSave, FileAction, Source, UiContext};
use crate::app::dialogs::start_course_lesson;
use crate::app::job::Loading;
use crate::app::layout::Sizes;
use crate::app::panels::{Card, card_row, game_cards};
use crate::app::screen::{Screen, Stage, Workspace};
use crate::app::storage::{Document, Origin, OwnLesson, own_lessons};
use crate::app::widgets::controls::{bold, live, main_button, within};
use crate::chess::{Color, Piece};
use crate::format::built_in::{COURSE, course_lessons};
use crate::lesson::Page;
use crate::words::tr;

const MESSAGE_HEIGHT: f32 = 26.0;

const TAB_HEIGHT: f32 = 44.0;
const ICON_SIDE: f32 = 30.0;
/// In a narrower window the tabs have no room for their pieces.
const WIDTH_FOR_ICONS: f32 = 800.0;

#[derive(Copy, Clone, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Course,
    Own,
    Games,
    Class,
}

#[derive(Default)]
pub struct ShelfScreen {
    tab: Tab,
    folder: PathBuf,
    recent: Vec<PathBuf>,
    own: Loading<Vec<OwnLesson>>,
    class: ClassTab,
}

impl Tab {
    const ALL: [Self; 4] = [Self::Course, Self::Own, Self::Games, Self::Class];

    fn look(self) -> (String, Piece) {
        match self {
            Self::Course => (tr!("shelf-course"), Color::White.rook()),
            Self::Own => (tr!("shelf-own"), Color::White.queen()),
            Self::Games => (tr!("shelf-games"), Color::White.knight()),
            Self::Class => (tr!("shelf-class"), Color::White.pawn()),
        }
    }
}

impl ShelfScreen {
    /// The coach's lessons are those in the folder, and the recent files.
    pub fn look_in(&mut self, folder: PathBuf, recent: Vec<PathBuf>) {
        self.folder = folder;
        self.recent = recent;
    }

    fn tabs(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let has_icons = ui.available_width() >= WIDTH_FOR_ICONS;
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = TAB_HEIGHT;
            ui.spacing_mut().button_padding.x = 12.0;
            for tab in Tab::ALL {
                let (label, piece) = tab.look();
                let icon_width = if has_icons { ICON_SIDE - 6.0 } else { 0.0 };
                let icon_room = Atom::default().atom_size(vec2(icon_width, 1.0));
                let button = Button::new((icon_room, bold(label, 15.0)));
                let button = ui.add(button.selected(self.tab == tab).corner_radius(9));
                if has_icons {
                    let center = button.rect.left_center() + vec2(7.0 + ICON_SIDE / 2.0, -1.0);
                    cx.painter
                        .piece(ui.painter(), piece, center, ICON_SIDE, 1.0);
                }
                if button.clicked() {
                    self.tab = tab;
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let button = main_button(ui, &Command::PupilMode.label());
                if button.on_hover_text(tr!("shelf-pupil-mode-tip")).clicked() {
                    cx.queue(Command::PupilMode);
                }
            });
        });
    }

    fn own_cards(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let Some(files) = self.own.get() else { return };
        if files.is_empty() {
            ui.label(tr!("shelf-own-empty"));
        }
        card_row(ui, |ui| {
            for file in files {
                let card = Card {
                    page: file.lesson.as_ref().map(|lesson| &**lesson.cover()),
                    title: file.name.clone(),
                    ..Card::default()
                };
                if card.show(ui, cx).card {
                    cx.queue(FileAction::Read(Source::File(file.path.clone())));
                }
            }
        });
    }
}

fn course_cards(ui: &mut Ui, cx: &mut UiContext) {
    card_row(ui, |ui| {
        for (index, (built_in, lesson)) in COURSE.iter().zip(course_lessons()).enumerate() {
            let card = Card {
                page: Some(lesson.cover()),
                title: (built_in.label)().text(),
                link: Some(tr!("shelf-open")),
                ..Card::default()
            };
            let clicks = card.show(ui, cx);
            if clicks.link {
                let origin = Origin::BuiltIn(built_in.key.into());
                let document = Document::new(built_in.lesson(), origin);
                cx.queue(FileAction::AskToSave(AfterSave::open(document)));
            } else if clicks.card {
                cx.queue(start_course_lesson(cx, index));
            }
        }
    });
}

fn scrolling(ui: &mut Ui, id: &str, advice: String, cards: impl FnOnce(&mut Ui)) {
    ui.weak(advice);
    ui.add_space(4.0);
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
    area.show(ui, cards);
}

impl Screen for ShelfScreen {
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
        let cx = stage.cx;
        let room = stage.layout.sidebar.shrink2(vec2(24.0, 0.0));
        within(ui, "shelf", room, |ui| {
            ui.add_space(14.0);
            self.tabs(ui, cx);
            ui.add_space(6.0);
            // It is at the foot, so that no row moves under the hand when it comes or goes.
            if let Some(message) = &cx.message {
                let foot = room.with_min_y(room.bottom() - MESSAGE_HEIGHT);
                let mut line = ui.new_child(UiBuilder::new().max_rect(foot));
                live(line.add(Label::new(message).truncate()));
                ui.set_max_height(ui.available_height() - MESSAGE_HEIGHT);
            }
            match self.tab {
                Tab::Course => scrolling(ui, "course", tr!("shelf-course-advice"), |ui| {
                    course_cards(ui, cx)
                }),
                Tab::Own => {
                    let advice = tr!("shelf-own-advice", path = self.folder.display().to_string());
                    scrolling(ui, "own", advice, |ui| self.own_cards(ui, cx))
                }
                Tab::Games => scrolling(ui, "games", tr!("shelf-games-advice"), |ui| {
                    game_cards(ui, cx)
                }),
                Tab::Class => self.class.show(ui, cx),
            }
        });
    }

    fn on_enter(&mut self, work: &mut Workspace) {
        let folder = self.folder.clone();
        let recent = self.recent.clone();
        self.own
            .start(work.ctx, move || own_lessons(&folder, &recent));
        self.wake(work);
    }

    fn wake(&mut self, work: &mut Workspace) {
        self.class.read(work.ctx, work.cx.class.clone());
    }
}
