//! Random gestures and commands: nothing panics, on any thread, and undoing them all restores the
//! start.

use std::collections::BTreeSet;

use eframe::egui::{
    Context, Event, Key, Modifiers, PointerButton, Pos2, RawInput, Rect, Vec2, vec2,
};
use forkboard::internals::app::App;
use forkboard::internals::lesson::Lesson;
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::TempDir;

use super::coach::{CTRL, home, wait_until};
use super::events::{self, keystroke, wheel};
use crate::setting;

const GESTURES_PER_SEED: usize = 1_000;
/// Only there to end a test in which undo never runs out.
const MAX_UNDOS: usize = 5_000;
const SIZES: [Vec2; 3] = [
    vec2(1_024.0, 640.0),
    vec2(1_536.0, 864.0),
    vec2(680.0, 425.0),
];
const TEXTS: [&str; 4] = ["2,1 ", "p", "7", "Ж"];
const PASTES: [&str; 10] = [
    include_str!("../../files/version-2.ron"),
    include_str!("../../files/study.pgn"),
    "r2qk2r/ppp2ppp/2np1n2/2b1p1B1/2B1P1b1/2NP1N2/PPP2PPP/R2QK2R w KQkq - 2 7",
    "8/P6k/8/8/8/8/8/K7",
    "-1000000,1000000 3,4",
    "p R\n. p",
    "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 *",
    include_str!("../../files/version-1.ron"),
    include_str!("../../../saves/modes.ron"),
    "12 将 nonsense",
];
const PIECE_KEYS: [Key; 6] = [Key::K, Key::Q, Key::R, Key::B, Key::N, Key::P];
const NAVIGATION_KEYS: [Key; 9] = [
    Key::ArrowUp,
    Key::ArrowDown,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::Enter,
    Key::Escape,
    Key::Tab,
    Key::PageDown,
    Key::F4,
];

/// The app alone. Unlike a `Coach`, it does not wait for one gesture's work before the next.
struct Window {
    app: App,
    ctx: Context,
    size: Vec2,
    _folder: TempDir,
}

impl Window {
    fn new(size: Vec2) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let ctx = Context::default();
        let app = App::new(&ctx, home(folder.path()), None);
        let mut window = Self {
            app,
            ctx,
            size,
            _folder: folder,
        };
        window.frame(Vec::new());
        window
    }

    fn frame(&mut self, events: Vec<Event>) {
        let input = RawInput {
            events,
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            ..RawInput::default()
        };
        let output = self.ctx.run_ui(input, |ui| self.app.frame(ui));
        output.drop_without_applying_deltas();
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(keystroke(modifiers, key));
    }

    fn lesson(&self) -> &Lesson {
        self.app.history().lesson()
    }

    /// Returns the lesson that undo should lead back to, and notes the titles of the dialogs met.
    fn use_at_random(&mut self, seed: u64, dialogs: &mut BTreeSet<String>) -> Lesson {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut start = self.lesson().clone();
        for _ in 0..GESTURES_PER_SEED {
            let gesture = random_gesture(&mut rng, &self.ctx);
            let events_per_frame = rng.random_range(1..=4);
            for events in gesture.chunks(events_per_frame) {
                self.frame(events.to_vec());
                if let Some(title) = self.app.dialog_title() {
                    dialogs.insert(title);
                }
                // The file chooser leads out of the test's folder.
                while self.app.dialog() == Some("file-chooser") {
                    self.press(Modifiers::NONE, Key::Escape);
                }
                // Opening another lesson begins a new history.
                if !self.app.history().can_undo() && !self.app.history().can_redo() {
                    start = self.lesson().clone();
                }
            }
        }
        start
    }

    /// Backs out of every dialog, menu and screen.
    fn return_to_writing(&mut self) {
        self.app.end_pupil_mode();
        for _ in 0..12 {
            self.press(Modifiers::NONE, Key::Escape);
        }
        self.press(Modifiers::NONE, Key::F4);
    }

    /// Returns how many edits there were.
    fn undo_all(&mut self) -> usize {
        let mut undone = 0;
        while undone < MAX_UNDOS && self.app.history().can_undo() {
            self.press(CTRL, Key::Z);
            undone += 1;
        }
        undone
    }

    fn wait_for_jobs(&mut self) {
        wait_until(|| {
            self.frame(Vec::new());
            self.app.running_jobs() == 0
        });
    }
}

fn pick<T: Copy>(rng: &mut Pcg32, choices: &[T]) -> T {
    *choices.choose(rng).unwrap()
}

/// Half the time on a widget, and otherwise anywhere in the window or just outside it.
fn random_place(rng: &mut Pcg32, ctx: &Context) -> Pos2 {
    let widgets = ctx.interactive_rects_last_pass();
    let within = match widgets.choose(rng) {
        Some(&widget) if rng.random::<bool>() => widget,
        _ => ctx.content_rect().expand(20.0),
    };
    within.lerp_inside(vec2(rng.random(), rng.random()))
}

fn random_modifiers(rng: &mut Pcg32) -> Modifiers {
    match rng.random_range(0..8) {
        0 => CTRL,
        1 => Modifiers::SHIFT,
        2 => Modifiers::ALT,
        _ => Modifiers::NONE,
    }
}

fn random_button(rng: &mut Pcg32) -> PointerButton {
    match rng.random_range(0..10) {
        0 => PointerButton::Secondary,
        1 => PointerButton::Middle,
        _ => PointerButton::Primary,
    }
}

fn drag(from: Pos2, to: Pos2, button: PointerButton, modifiers: Modifiers) -> Vec<Event> {
    let press = events::button(from, button, true, modifiers);
    let release = events::button(to, button, false, modifiers);
    [press, release].concat()
}

fn random_gesture(rng: &mut Pcg32, ctx: &Context) -> Vec<Event> {
    let from = random_place(rng, ctx);
    let to = random_place(rng, ctx);
    let modifiers = random_modifiers(rng);
    let button = random_button(rng);
    match rng.random_range(0..100) {
        0..30 => drag(from, from, button, modifiers),
        30..52 => drag(from, to, button, modifiers),
        52..55 => events::button(from, button, rng.random(), modifiers),
        55 => vec![Event::PointerGone],
        56..60 => vec![wheel(rng.random_range(-12.0..12.0), modifiers)],
        60..62 => vec![Event::Text(pick(rng, &TEXTS).to_string())],
        62..66 => keystroke(modifiers, pick(rng, &PIECE_KEYS)),
        66..68 => vec![Event::Paste(pick(rng, &PASTES).to_string())],
        68..76 => keystroke(Modifiers::NONE, pick(rng, &NAVIGATION_KEYS)),
        _ => keystroke(modifiers, pick(rng, Key::ALL)),
    }
}

#[test]
fn random_use_never_panics_and_undoes_to_the_start() {
    let gestures = setting("FORKBOARD_GESTURES", 3_000);
    let mut undone = 0;
    let mut dialogs = BTreeSet::new();
    for seed in 0..gestures.div_ceil(GESTURES_PER_SEED) {
        let mut window = Window::new(SIZES[seed % SIZES.len()]);
        let start = window.use_at_random(seed as u64, &mut dialogs);
        window.return_to_writing();
        undone += window.undo_all();
        assert_eq!(window.lesson(), &start, "seed {seed}");
        assert!(!window.app.history().can_undo(), "seed {seed}");
        // The app outlives a panic on a worker thread, so it has to be asked.
        window.wait_for_jobs();
        assert_eq!(window.app.failed_jobs(), 0, "a job panicked, seed {seed}");
    }
    println!("{undone} edits undone; dialogs met: {dialogs:?}");
    assert!(undone > gestures / 100, "only {undone} edits were made");
}

/// This shows that the check of `failed_jobs` above can fail.
#[test]
fn a_job_that_panics_is_counted_and_reported_and_leaves_the_lesson_alone() {
    let mut window = Window::new(SIZES[0]);
    let before = window.lesson().clone();
    assert_eq!(window.app.failed_jobs(), 0);

    window.app.fail_next_job();
    window.press(CTRL, Key::E);
    window.wait_for_jobs();
    assert_eq!(window.app.failed_jobs(), 1);

    wait_until(|| {
        window.frame(Vec::new());
        window.app.dialog().is_some_and(|id| id != "busy")
    });
    let title = window.app.dialog_title();
    assert_eq!(title.as_deref(), Some("That did not work"));
    assert_eq!(window.lesson(), &before);
}
