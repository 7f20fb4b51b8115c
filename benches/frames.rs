//! The work of one frame: input, solving, layout and tessellation, but not the graphics driver's part.

mod positions;

use std::time::{Duration, Instant};

use divan::Bencher;
use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2,
    RawInput, Rect, TouchPhase, pos2, vec2,
};
use forkboard::internals::app::{App, Home};
use forkboard::internals::chess::{Bounds, Piece, Position, Square};
use forkboard::internals::format::lesson_file;
use forkboard::internals::lesson::{Lesson, Page};
use forkboard::internals::solve::Mode;
use positions::{middlegame, spread};

fn main() {
    for reach in [10_000, 100] {
        for mode in [
            "attack-all",
            "captures",
            "control",
            "hanging",
            "pins",
            "skewers",
            "route",
        ] {
            println!(
                "Dragging among 1,000 pieces within ±{reach}, {mode}: {:.2?}",
                slowest_zoom(mode, reach)
            );
        }
    }
    for (name, position) in at_the_limits() {
        let slowest = Mode::ALL
            .map(|mode| (longest_frame(&position, mode.name()), mode.name()))
            .into_iter()
            .max()
            .unwrap();
        println!("The longest frame with {name}: {slowest:.0?}");
    }
    divan::main();
}

fn run(ctx: &Context, events: Vec<Event>, frame: impl FnMut(&mut eframe::egui::Ui)) -> usize {
    let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1_366.0, 768.0)));
    let mut output = ctx.run_ui(
        RawInput {
            events,
            screen_rect,
            ..RawInput::default()
        },
        frame,
    );
    let meshes = ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point);
    output.drop_without_applying_deltas();
    meshes.len()
}

struct Window {
    app: App,
    ctx: Context,
    _folder: tempfile::TempDir,
}

impl Window {
    fn new(position: Position, mode: &str, pages: usize) -> Self {
        let (folder, ctx) = (tempfile::tempdir().unwrap(), Context::default());
        let mut page = Page::new(position, Mode::from_name(mode).unwrap());
        (page.problem.focus, page.problem.stars) =
            (Some(page.position().pieces()[4].0), vec![Square::new(8, 5)]);
        let (lesson, file) = (
            Lesson::new("", vec![page; pages]),
            folder.path().join("lesson.ron"),
        );
        std::fs::write(&file, lesson_file::write(&lesson).unwrap()).unwrap();
        let home = Home {
            state: folder.path().into(),
            lessons: folder.path().into(),
            desktop: false,
        };
        let mut window = Self {
            app: App::new(&ctx, home, Some(file)),
            ctx,
            _folder: folder,
        };
        while window.frame(Vec::new()) == 0 || window.app.dialog().is_some() {}
        assert_eq!(window.app.history().lesson().pages.len(), pages);
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> usize {
        run(&self.ctx, events, |ui| self.app.frame(ui))
    }

    fn place(&self, square: Square) -> Pos2 {
        let at = self.app.camera().place(square);
        pos2(at.x as f32, at.y as f32)
    }

    /// Each frame the piece is over another square, so each frame solves afresh.
    fn drag(&mut self, square: Square, time: impl FnOnce(&mut dyn FnMut())) {
        let (pos, cell) = (
            self.place(square),
            (self.app.camera().cell as f32).clamp(10.0, 80.0),
        );
        let button = |pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(pos), button(true)]);
        let mut stops = [(1.0, -2.0), (-1.0, -2.0), (2.0, -1.0), (0.0, -1.0)]
            .into_iter()
            .cycle();
        time(&mut || {
            _ = stops
                .next()
                .map(|(x, y)| self.frame(vec![Event::PointerMoved(pos + vec2(x, y) * cell)]))
        });
        assert!(self.app.is_carrying());
        self.frame(vec![
            Event::WindowFocused(false),
            button(false),
            Event::WindowFocused(true),
        ]);
    }
}

fn wheel(notches: f32) -> Event {
    let (unit, phase, source) = (
        MouseWheelUnit::Line,
        TouchPhase::Move,
        MouseWheelSource::Wheel,
    );
    Event::MouseWheel {
        unit,
        delta: vec2(0.0, notches),
        phase,
        source,
        modifiers: Modifiers::NONE,
    }
}

#[divan::bench(min_time = 0.2)]
fn baseline_empty_frame(bencher: Bencher) {
    let ctx = Context::default();
    bencher.bench_local(|| run(&ctx, Vec::new(), |_| {}));
}

#[divan::bench(args = Mode::ALL.map(Mode::name), min_time = 0.3)]
fn drag_on_a_full_board(bencher: Bencher, mode: &str) {
    Window::new(middlegame(), mode, 6).drag(Square::new(6, 3), |frame| bencher.bench_local(frame));
}

/// Zooms in from the whole position, two notches of the wheel at a time, and gives the slowest zoom's best frame.
fn slowest_zoom(mode: &str, reach: i32) -> Duration {
    let mut window = Window::new(spread(1_000, reach, 1), mode, 1);
    let pieces = window.app.on_the_board().position().pieces();
    let square = pieces
        .iter()
        .map(|piece| piece.0)
        .min_by_key(|at| at.distance(Square::new(0, 0)))
        .unwrap();
    let mut slowest = Duration::ZERO;
    while window.app.camera().cell < 150.0 {
        window.drag(square, |frame| {
            let timed = |_| {
                let start = Instant::now();
                frame();
                start.elapsed()
            };
            slowest = slowest.max((0..12).map(timed).min().unwrap());
        });
        window.frame(vec![Event::PointerMoved(window.place(square)), wheel(2.0)]);
    }
    slowest
}

fn at_the_limits() -> [(&'static str, Position); 5] {
    let filled = |side, every: usize, letters: &str| {
        let bounds = Bounds::sized(side, side).unwrap();
        let pieces = letters.chars().cycle().filter_map(Piece::from_char);
        Position::new(bounds, bounds.area().squares().step_by(every).zip(pieces))
    };
    [
        ("10,000 pieces on the plane", spread(10_000, 300, 1)),
        ("10,000 queens side by side", filled(100, 1, "QqqQq")),
        ("queens all over 64×64", filled(64, 3, "QqqQq")),
        ("kings and knights all over 64×64", filled(64, 5, "KNkn")),
        ("rooks on 1000×1000", filled(1_000, 9_973, "RrB")),
    ]
}

/// Through pointing, dragging, making it an exercise, showing, practising and picturing it.
fn longest_frame(position: &Position, mode: &str) -> Duration {
    let mut window = Window::new(position.clone(), mode, 6);
    let (from, to) = (window.place(position.pieces()[4].0), pos2(600.0, 350.0));
    let button = |pos, pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    let key = |key, modifiers| Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    };
    let drag = [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
    ];
    let keys = [Key::X, Key::F5, Key::PageDown, Key::F6, Key::H, Key::F4]
        .map(|name| key(name, Modifiers::NONE));
    let timed = |event: Event| {
        let start = Instant::now();
        window.frame(vec![event]);
        let took = start.elapsed();
        while window
            .app
            .dialog()
            .is_some_and(|title| title == "Working it out")
        {
            window.frame(Vec::new());
        }
        took
    };
    drag.into_iter()
        .chain(keys)
        .chain([key(Key::E, Modifiers::COMMAND)])
        .map(timed)
        .max()
        .unwrap()
}

#[divan::bench(args = [10, 1_000], min_time = 0.5)]
fn scroll_pages(bencher: Bencher, pages: usize) {
    let mut window = Window::new(middlegame(), "forks", pages);
    window.frame(vec![Event::PointerMoved(pos2(60.0, 300.0))]);
    let mut notches = [[-1.0; 12], [1.0; 12]].concat().into_iter().cycle();
    bencher.bench_local(|| {
        notches
            .next()
            .map(|notches| window.frame(vec![wheel(notches)]))
    });
}
