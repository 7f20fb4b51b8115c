//! Someone at the window: they find things by the names a screen reader hears, and use real
//! pointer events.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, thread};

use eframe::egui::{
    DroppedFile, Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, ViewportCommand,
    ViewportEvent, ViewportId, pos2,
};
use egui_kittest::Harness;
use egui_kittest::kittest::{NodeT, Queryable};
use forkboard::internals::app::{App, Home};
use forkboard::internals::format::lesson_file;
use forkboard::internals::lesson::{Lesson, Page};
use forkboard::internals::modes::{Group, Mode};
use forkboard::internals::words::Message;
use tempfile::TempDir;

use super::events;
use crate::boards::square;

pub const CTRL: Modifiers = Modifiers::COMMAND;
/// Only there to end a test that has failed.
const TIMEOUT: Duration = Duration::from_secs(90);

pub struct Coach {
    pub window: Harness<'static, App>,
    pub folder: Arc<TempDir>,
    /// What was last put on the clipboard.
    pub copied: String,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub fn home(folder: &Path) -> Home {
    Home {
        state: folder.join("state"),
        lessons: folder.join("lessons"),
        desktop: false,
        system_languages: Vec::new(),
    }
}

pub fn on_disk(path: &Path) -> Lesson {
    lesson_file::read(&fs::read_to_string(path).unwrap()).unwrap()
}

/// For what another thread or process will do.
#[track_caller]
pub fn wait_until(mut done: impl FnMut() -> bool) {
    let start = Instant::now();
    while !done() {
        assert!(start.elapsed() < TIMEOUT, "it never happened");
        thread::sleep(Duration::from_millis(10));
    }
}

/// Such as `e4` or `-1,2`. `A4` is a size of paper.
fn is_square_name(name: &str) -> bool {
    name.ends_with(|last: char| last.is_ascii_digit())
        && (name.len() == 2 || name.contains(','))
        && !name.starts_with('A')
        && !name.contains(' ')
}

impl Coach {
    pub fn new() -> Self {
        Self::at(tempfile::tempdir().unwrap().into())
    }

    /// Another window on the same computer.
    pub fn at(folder: Arc<TempDir>) -> Self {
        Self::on_system(folder, &[])
    }

    /// On a computer that is set to these languages.
    pub fn on_system(folder: Arc<TempDir>, languages: &[&str]) -> Self {
        let home = Home {
            system_languages: languages.iter().map(|code| code.to_string()).collect(),
            ..home(folder.path())
        };
        let window = Harness::builder()
            .with_size([1_024.0, 640.0])
            .with_step_dt(0.05)
            .with_max_steps(100)
            .allow_missing_glyphs()
            .build_eframe(|creation| App::new(&creation.egui_ctx, home, None));
        let mut coach = Self {
            window,
            folder,
            copied: String::new(),
        };
        coach.settle();
        coach
    }

    /// With an empty chessboard.
    pub fn blank() -> Self {
        let mut coach = Self::new();
        coach.key(CTRL, Key::N);
        coach
    }

    fn step(&mut self) {
        self.window.step();
        for command in &self.window.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copied.clone_from(text);
            }
        }
    }

    /// Runs frames until the input has had its effect and no work is in progress.
    pub fn settle(&mut self) {
        for _ in 0..3 {
            self.step();
        }
        wait_until(|| {
            self.step();
            !self.sees(&Message::new("busy-working", Vec::new()).text())
                && !self.app().awaits_outcomes()
        });
        self.step();
    }

    pub fn send(&mut self, event: Event) {
        self.window.input_mut().events.push(event);
        self.step();
    }

    pub fn app(&self) -> &App {
        self.window.state()
    }

    pub fn lesson(&self) -> Lesson {
        self.app().history().lesson().clone()
    }

    pub fn page(&self) -> &Page {
        self.app().on_the_board()
    }

    /// The pieces on the board, as `Ke1 na8`.
    pub fn pieces(&self) -> String {
        let position = self.page().position();
        let mut names = Vec::new();
        for &(at, piece) in position.pieces() {
            names.push(format!("{}{}", piece.char(), position.bounds().name(at)));
        }
        names.join(" ")
    }

    pub fn sees(&self, words: &str) -> bool {
        self.window
            .query_all_by_label_contains(words)
            .next()
            .is_some()
    }

    fn words(&self) -> Vec<String> {
        let mut words = Vec::new();
        for node in self.window.root().children_recursive() {
            let node = node.accesskit_node();
            words.extend(node.label().or(node.value()));
        }
        words
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(self.sees(words), "“{words}” is not in {:?}", self.words());
    }

    #[track_caller]
    pub fn expect_all(&self, words: &[&str]) {
        for phrase in words {
            self.expect(phrase);
        }
    }

    /// The title of the topmost dialog.
    #[track_caller]
    pub fn expect_dialog(&self, title: &str) {
        assert_eq!(self.app().dialog_title().as_deref(), Some(title));
    }

    /// A square, or else the last widget of that name, which is the topmost.
    #[track_caller]
    pub fn find(&self, name: &str) -> Pos2 {
        if is_square_name(name) {
            let at = self.app().camera().place(square(name));
            return pos2(at.x as f32, at.y as f32);
        }
        if let Some(widget) = self.window.query_all_by_label(name).last() {
            return widget.rect().center();
        }
        let Some(widget) = self.window.query_all_by_label_contains(name).last() else {
            panic!("no “{name}” in {:?}", self.words());
        };
        widget.rect().center()
    }

    pub fn button(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        pressed: bool,
        modifiers: Modifiers,
    ) {
        self.send(Event::ModifiersChanged(modifiers));
        for event in events::button(pos, button, pressed, modifiers) {
            self.send(event);
        }
    }

    pub fn gesture(&mut self, from: &str, to: &str, button: PointerButton, modifiers: Modifiers) {
        let from = self.find(from);
        let to = self.find(to);
        self.button(from, button, true, modifiers);
        self.send(Event::PointerMoved(from.lerp(to, 0.5)));
        self.button(to, button, false, modifiers);
        self.send(Event::ModifiersChanged(Modifiers::NONE));
        self.settle();
    }

    pub fn drag(&mut self, from: &str, to: &str) {
        self.gesture(from, to, PointerButton::Primary, Modifiers::NONE);
    }

    pub fn click(&mut self, names: &[&str]) {
        for name in names {
            self.drag(name, name);
        }
    }

    /// Through its menu, if it is in one.
    pub fn choose_mode(&mut self, mode: Mode) {
        for (group, name) in Group::menus() {
            let menu = format!("{name} ▾");
            if group == mode.rules().group && self.sees(&menu) {
                self.click(&[&menu]);
            } else if group == mode.rules().group {
                self.click(&["Other modes ▾"]);
            }
        }
        self.click(&[&mode.label().text()]);
    }

    /// For words that come from work off the frame.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        wait_until(|| {
            self.step();
            self.sees(words)
        });
    }

    /// Runs frames until nothing is being read or worked out.
    pub fn wait_for_jobs(&mut self) {
        wait_until(|| {
            self.step();
            self.app().running_jobs() == 0
        });
        self.settle();
    }

    /// Runs frames for as long as a line takes to be played.
    pub fn watch(&mut self) {
        for _ in 0..200 {
            self.step();
        }
    }

    /// Picks a piece up and holds it over a square.
    pub fn hold(&mut self, from: &str, over: &str) {
        let from = self.find(from);
        self.button(from, PointerButton::Primary, true, Modifiers::NONE);
        self.send(Event::PointerMoved(self.find(over)));
    }

    pub fn release(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, false, Modifiers::NONE);
        self.settle();
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        for event in events::keystroke(modifiers, key) {
            self.send(event);
        }
        self.settle();
    }

    /// Does not wait for the work that the key begins.
    pub fn press_and_go_on(&mut self, key: Key) {
        for event in events::keystroke(Modifiers::NONE, key) {
            self.send(event);
        }
    }

    /// What the app asked of the desktop in the last frame.
    pub fn viewport_commands(&self) -> &[ViewportCommand] {
        &self.window.output().viewport_output[&ViewportId::ROOT].commands
    }

    /// Clicks the window's close button, and returns what the app answers.
    pub fn ask_to_close(&mut self) -> &[ViewportCommand] {
        let viewports = &mut self.window.input_mut().viewports;
        let viewport = viewports.entry(ViewportId::ROOT).or_default();
        viewport.events.push(ViewportEvent::Close);
        self.window.step();
        self.viewport_commands()
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys {
            self.key(Modifiers::NONE, key);
        }
    }

    pub fn type_text(&mut self, text: &str) {
        self.send(Event::Text(text.into()));
        self.settle();
    }

    pub fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.into()));
        self.settle();
    }

    pub fn drop_file(&mut self, path: impl AsRef<Path>) {
        let file = Arc::new(Dropped(path.as_ref().into()));
        self.window.input_mut().dropped_files.push(file);
        self.settle();
    }

    /// Answers the file dialog, and returns where a plain name lands.
    pub fn name_file(&mut self, name: &str) -> PathBuf {
        self.type_text(name);
        self.keys(&[Key::Enter]);
        home(self.folder.path()).lessons.join(name)
    }

    pub fn save_as(&mut self, name: &str) -> PathBuf {
        self.key(CTRL | Modifiers::SHIFT, Key::S);
        self.name_file(name)
    }
}
