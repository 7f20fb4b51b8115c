//! Someone at the window: they find things by the names a screen reader hears, and use real pointer events.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use eframe::egui::{self, Event, Key, Modifiers, PointerButton, Pos2, pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use forkboard::internals::app::{App, Home};
use forkboard::internals::lesson::{Lesson, Page};
use tempfile::TempDir;

use crate::boards::square;

pub const CTRL: Modifiers = Modifiers::COMMAND;

pub struct Coach {
    pub window: Harness<'static, App>,
    pub folder: Arc<TempDir>,
    /// What was last put on the clipboard.
    pub copied: String,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        std::fs::read(&self.0).map_err(|error| error.to_string())
    }
}

pub fn home(folder: &Path) -> Home {
    Home {
        state: folder.join("state"),
        lessons: folder.join("lessons"),
        desktop: false,
    }
}

/// For what another thread or process will do. The limit is only there to end a test that has failed.
#[track_caller]
pub fn wait_until(mut done: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !done() {
        assert!(
            start.elapsed() < Duration::from_secs(90),
            "it never happened"
        );
        std::thread::sleep(Duration::from_millis(10));
    }
}

impl Coach {
    pub fn new() -> Self {
        Self::at(tempfile::tempdir().unwrap().into())
    }

    /// Another window on the same computer.
    pub fn at(folder: Arc<TempDir>) -> Self {
        let builder = Harness::builder()
            .with_size([1_024.0, 640.0])
            .with_step_dt(0.05)
            .with_max_steps(100);
        let window = builder
            .allow_missing_glyphs()
            .build_eframe(|creation| App::new(&creation.egui_ctx, home(folder.path()), None));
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
            if let egui::OutputCommand::CopyText(text) = command {
                self.copied.clone_from(text);
            }
        }
    }

    pub fn settle(&mut self) {
        (0..3).for_each(|_| self.step());
        wait_until(|| {
            self.step();
            !self.sees("Working")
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
        let names = position
            .pieces()
            .iter()
            .map(|&(at, piece)| format!("{}{}", piece.char(), position.bounds().name(at)));
        names.collect::<Vec<_>>().join(" ")
    }

    pub fn sees(&self, words: &str) -> bool {
        self.window
            .query_all_by_label_contains(words)
            .next()
            .is_some()
    }

    #[track_caller]
    pub fn expect(&self, words: &str) {
        assert!(
            self.sees(words),
            "“{words}” is not in {:#?}",
            self.window.root()
        );
    }

    /// A square, or else the last widget of that name, which is the topmost.
    #[track_caller]
    pub fn find(&self, name: &str) -> Pos2 {
        if name.ends_with(|c: char| c.is_ascii_digit())
            && (name.len() == 2 || name.contains(','))
            && !name.starts_with('A')
        {
            let at = self.app().camera().place(square(name));
            return pos2(at.x as f32, at.y as f32);
        }
        let found = self
            .window
            .query_all_by_label(name)
            .last()
            .or_else(|| self.window.query_all_by_label_contains(name).last());
        found
            .unwrap_or_else(|| panic!("no “{name}” in {:#?}", self.window.root()))
            .rect()
            .center()
    }

    pub fn button(
        &mut self,
        pos: Pos2,
        button: PointerButton,
        pressed: bool,
        modifiers: Modifiers,
    ) {
        self.send(Event::ModifiersChanged(modifiers));
        self.send(Event::PointerMoved(pos));
        self.send(Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        });
    }

    pub fn gesture(&mut self, from: &str, to: &str, button: PointerButton, modifiers: Modifiers) {
        let (from, to) = (self.find(from), self.find(to));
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
        names.iter().for_each(|name| self.drag(name, name));
    }

    /// Picks a piece up and holds it over a square.
    pub fn hold(&mut self, from: &str, over: &str) {
        self.button(
            self.find(from),
            PointerButton::Primary,
            true,
            Modifiers::NONE,
        );
        self.send(Event::PointerMoved(self.find(over)));
    }

    pub fn release(&mut self, pos: Pos2) {
        self.button(pos, PointerButton::Primary, false, Modifiers::NONE);
        self.settle();
    }

    pub fn key(&mut self, modifiers: Modifiers, key: Key) {
        for pressed in [true, false] {
            self.send(Event::Key {
                key,
                physical_key: None,
                pressed,
                repeat: false,
                modifiers,
            });
        }
        self.settle();
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key(Modifiers::NONE, key));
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
        self.window
            .input_mut()
            .dropped_files
            .push(Arc::new(Dropped(path.as_ref().into())));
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
