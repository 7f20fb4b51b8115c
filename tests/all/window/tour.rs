//! Every screen, menu and dialog at 1024×640, in every language: nothing is cut off or overlaps.

use std::collections::BTreeSet;
use std::fs;

use eframe::egui::{Event, Key, Modifiers, pos2};
use forkboard::internals::format::built_in::course_lessons;
use forkboard::internals::modes::{Group, Mode};
use forkboard::internals::words::{Message, Value};

use super::coach::{CTRL, Coach, home};
use super::events::wheel;
use super::fitting::faults;
use super::languages::on_system;
use crate::homework::SAMPLE;
use crate::homework::codes::CHAT;

const GAME: &str =
    "[White \"Anna\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0";

struct Tour {
    coach: Coach,
    faults: BTreeSet<String>,
}

fn words(id: &'static str) -> String {
    Message::new(id, Vec::new()).text()
}

/// By the ids of their labels.
#[track_caller]
pub fn click(coach: &mut Coach, ids: &[&'static str]) {
    for id in ids {
        coach.click(&[&words(id)]);
        coach.wait_for_jobs();
    }
}

impl Tour {
    fn look(&mut self) {
        // A tooltip would hide the rest.
        self.coach.send(Event::PointerGone);
        self.coach.wait_for_jobs();
        let lesson = self.coach.lesson();
        let title_bar = self.coach.app().title_bar();
        // A list or a bar shows the start of a title, and the whole is beside the board.
        let is_a_title = |text: &str| {
            title_bar.starts_with(text)
                || lesson.pages.iter().any(|page| text.ends_with(&page.name()))
        };
        self.faults.extend(faults(&self.coach, is_a_title));
    }

    #[track_caller]
    fn click(&mut self, ids: &[&'static str]) {
        for id in ids {
            self.click_label(&words(id));
        }
    }

    #[track_caller]
    fn click_label(&mut self, label: &str) {
        self.coach.click(&[label]);
        self.look();
    }

    fn key(&mut self, modifiers: Modifiers, key: Key) {
        self.coach.key(modifiers, key);
        self.look();
    }

    fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(Modifiers::NONE, key);
        }
    }

    /// Opens a menu or a dialog, and leaves it again.
    #[track_caller]
    fn peek(&mut self, ids: &[&'static str]) {
        self.click(ids);
        self.keys(&[Key::Escape]);
    }

    fn drag(&mut self, from: &str, to: &str) {
        self.coach.drag(from, to);
        self.look();
    }

    fn paste(&mut self, text: &str) {
        self.coach.paste(text);
        self.look();
    }

    fn menus_and_dialogs(&mut self) {
        for menu in [
            "menu-file",
            "menu-edit",
            "menu-board",
            "menu-pages",
            "menu-lessons",
            "menu-view",
            "language-label",
        ] {
            self.peek(&[menu]);
        }
        self.peek(&["menu-help", "command-help"]);
        for command in [
            "command-open",
            "command-save-as",
            "command-print",
            "command-send-home",
            "command-picture",
        ] {
            self.peek(&["menu-file", command]);
        }
        self.peek(&["menu-board", "command-sized-board"]);
        self.peek(&["menu-lessons", "command-generate"]);
        self.peek(&["menu-lessons", "command-mine"]);
        self.peek(&["language-label", "language-add"]);
        self.peek(&["command-practise"]);
        self.coach.drop_file("tests/files/puzzles.csv");
        self.peek(&[]);
    }

    fn modes(&mut self) {
        for &mode in Mode::ALL {
            for (group, name) in Group::menus() {
                if group == mode.rules().group {
                    self.click_label(&format!("{name} ▾"));
                }
            }
            self.click_label(&mode.label().text());
            if self.coach.sees(&words("mode-example")) {
                self.click(&["mode-example"]);
            }
            if mode.rules().exercise.is_some() {
                self.keys(&[Key::X, Key::X]);
            }
        }
    }

    fn writing(&mut self) {
        self.click(&["tab-words", "tab-typed", "tab-mode"]);
        self.click(&["menu-board", "command-plane"]);
        self.key(CTRL, Key::N);
        self.click(&["ask-to-save-no"]);
        self.key(CTRL, Key::Home);
        self.click(&["toolbar-play"]);
        self.drag("e2", "e4");
        self.keys(&[Key::ArrowLeft]);
        self.drag("d2", "d4");
        self.peek(&["mode-others"]);
        self.keys(&[
            Key::F5,
            Key::ArrowLeft,
            Key::ArrowRight,
            Key::L,
            Key::Escape,
        ]);
        self.keys(&[Key::F4, Key::X, Key::End]);
        self.peek(&["menu-pages", "command-reword-task"]);
        self.coach.save_as("moves");
    }

    fn games(&mut self) {
        self.paste(GAME);
        self.keys(&[Key::N]);
        self.peek(&["games-find-exercises"]);
        self.peek(&["games-review-player", "review-confirm"]);
        self.click(&["command-write"]);
        self.key(CTRL, Key::N);
        self.key(CTRL, Key::Home);
        self.click(&["command-play", "game-friend", "game-helper"]);
        for (from, to) in [("f2", "f3"), ("e7", "e5"), ("g2", "g4")] {
            self.drag(from, to);
        }
        self.click(&["game-play-on"]);
        self.drag("d8", "h4");
        self.click(&["command-write"]);
        self.key(CTRL, Key::Z);
    }

    fn class(&mut self) {
        self.coach.drop_file(SAMPLE);
        self.keys(&[Key::F5, Key::ArrowRight, Key::PageDown, Key::PageDown]);
        self.keys(&[Key::ArrowRight, Key::F6]);
        while self.coach.page().title != "Fork" {
            self.keys(&[Key::N]);
        }
        self.drag("h2", "h3");
        self.click(&["practise-try-again", "command-hint"]);
        self.drag("d5", "c7");
        self.keys(&[Key::F3]);
        self.scroll_through();
        self.click(&["shelf-own", "shelf-games", "shelf-class", "class-add"]);
        self.coach.type_text("Anna, Ben, Zoë");
        self.click(&["button-ok"]);
        self.peek(&["codes-button"]);
        self.paste(CHAT);
        self.keys(&[Key::Escape]);
        self.paste(CHAT.lines().next().unwrap());
        self.click(&[
            "codes-add",
            "button-ok",
            "class-by-themes",
            "class-by-lessons",
        ]);
        for name in ["Anna, ", "Anna"] {
            self.click_label(name);
            self.keys(&[Key::Escape]);
        }
        self.peek(&["class-print"]);
    }

    fn pupil(&mut self) {
        self.click(&["command-pupil-mode"]);
        self.peek(&["pupil-new"]);
        self.click_label("Anna");
        self.peek(&["leave-button"]);
        self.scroll_through();
        let lesson = Value::from(Message::new("course-rook", Vec::new()));
        self.coach.send(wheel(100.0, Modifiers::NONE));
        self.coach.watch();
        self.click_label(&Message::new("pupil-start", vec![("lesson", lesson)]).text());
        while self.coach.page().task.is_none() {
            self.keys(&[Key::N]);
        }
        self.drag("d2", "e3");
        self.click(&["command-hint"]);
        for _ in 2..course_lessons()[0].pages.len() {
            self.keys(&[Key::N]);
        }
        self.coach.expect(&words("summary-next-lesson"));
    }

    fn scroll_through(&mut self) {
        for _ in 0..4 {
            self.coach.send(Event::PointerMoved(pos2(500.0, 400.0)));
            self.coach.send(wheel(-12.0, Modifiers::NONE));
            self.coach.settle();
            self.look();
        }
        self.coach.send(Event::PointerMoved(pos2(500.0, 400.0)));
    }
}

fn tour(code: &str) {
    let mut tour = Tour {
        coach: on_system(&[code]),
        faults: BTreeSet::new(),
    };
    tour.menus_and_dialogs();
    tour.modes();
    tour.writing();
    tour.games();
    tour.class();
    tour.pupil();
    assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
}

#[test]
fn everything_fits_in_english() {
    tour("en");
}

#[test]
fn everything_fits_in_german() {
    tour("de");
}

#[test]
fn everything_fits_in_spanish() {
    tour("es");
}

#[test]
fn everything_fits_in_french() {
    tour("fr");
}

#[test]
fn everything_fits_in_russian() {
    tour("ru");
}

#[test]
fn a_label_that_is_too_long_is_found() {
    let folder = Coach::new().folder;
    let english = home(folder.path()).languages_folder().join("en");
    fs::create_dir_all(&english).unwrap();
    let long = "m".repeat(23);
    let text = format!("captures-label = {long}{long}\ntoolbar-start-short = {long}");
    fs::write(english.join("long.ftl"), text).unwrap();
    let mut coach = Coach::at(folder);
    coach.key(CTRL, Key::Home);
    let faults = faults(&coach, |_| true).join("\n");
    assert!(faults.contains("cut off at the side"), "{faults}");
    assert!(faults.contains("overlapping"), "{faults}");
}
