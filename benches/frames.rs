//! The work of one frame: input, solving, layout and tessellation, but not the graphics driver's
//! part.

mod positions;

use std::time::{Duration, Instant};
use std::{fs, mem};

use divan::Bencher;
use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2,
    RawInput, Rect, TouchPhase, Ui, Vec2, pos2, vec2,
};
use forkboard::internals::app::{App, Home};
use forkboard::internals::chess::{Bounds, Piece, Position, Square};
use forkboard::internals::format::lesson_file;
use forkboard::internals::lesson::{Brush, Lesson, Mark, Page, START};
use forkboard::internals::modes::Mode;
use positions::{middlegame, spread};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use tempfile::TempDir;

const PLANE_MODES: [Mode; 7] = [
    Mode::AttackAll,
    Mode::Captures,
    Mode::Control,
    Mode::Hanging,
    Mode::Pins,
    Mode::Skewers,
    Mode::Route,
];
/// Where a dragged piece is held in turn, in squares from where it was picked up.
const STOPS: [Vec2; 4] = [
    vec2(1.0, -2.0),
    vec2(-1.0, -2.0),
    vec2(2.0, -1.0),
    vec2(0.0, -1.0),
];

fn main() {
    for reach in [10_000, 100] {
        for mode in PLANE_MODES {
            let key = mode.key();
            let slowest = slowest_zoom(mode, reach);
            println!("Dragging among 1,000 pieces within ±{reach}, {key}: {slowest:.2?}");
        }
    }
    for (name, position) in at_the_limits() {
        let mut slowest = (Duration::ZERO, "");
        for &mode in Mode::ALL {
            slowest = slowest.max((longest_frame(&position, mode), mode.key()));
        }
        println!("The longest frame with {name}: {slowest:.0?}");
    }
    divan::main();
}

/// Returns the number of meshes to draw.
fn run_frame(ctx: &Context, events: Vec<Event>, frame: impl FnMut(&mut Ui)) -> usize {
    let input = RawInput {
        events,
        screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1_366.0, 768.0))),
        ..RawInput::default()
    };
    let mut output = ctx.run_ui(input, frame);
    let meshes = ctx.tessellate(mem::take(&mut output.shapes), output.pixels_per_point);
    output.drop_without_applying_deltas();
    meshes.len()
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn key_down(modifiers: Modifiers, key: Key) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers,
    }
}

fn wheel(notches: f32) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, notches),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    }
}

struct Window {
    app: App,
    ctx: Context,
    _folder: TempDir,
}

/// A piece in the hand.
struct Drag {
    start: Pos2,
    cell: f32,
    frames: usize,
}

impl Window {
    /// With a lesson open that has this position on each of its pages.
    fn new(position: Position, mode: Mode, pages: usize) -> Self {
        let (focus, _) = position.pieces()[4];
        let mut page = Page::new(position, mode);
        page.problem.focus = Some(focus);
        page.problem.stars = vec![Square::new(8, 5)];
        Self::with_pages(vec![page; pages])
    }

    fn with_pages(pages: Vec<Page>) -> Self {
        let page_count = pages.len();
        let lesson = Lesson::new("", pages);
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("lesson.ron");
        fs::write(&file, lesson_file::write(&lesson).unwrap()).unwrap();
        let home = Home {
            state: folder.path().into(),
            lessons: folder.path().into(),
            desktop: false,
            system_languages: Vec::new(),
        };
        let ctx = Context::default();
        let app = App::new(&ctx, home, Some(file));
        let mut window = Self {
            app,
            ctx,
            _folder: folder,
        };
        // Until the lesson has been read and drawn.
        while window.frame(Vec::new()) == 0 || window.app.dialog().is_some() {}
        assert_eq!(window.app.history().lesson().pages.len(), page_count);
        window
    }

    fn frame(&mut self, events: Vec<Event>) -> usize {
        run_frame(&self.ctx, events, |ui| self.app.frame(ui))
    }

    fn place(&self, square: Square) -> Pos2 {
        let at = self.app.camera().place(square);
        pos2(at.x as f32, at.y as f32)
    }

    fn pick_up(&mut self, square: Square) -> Drag {
        let start = self.place(square);
        let cell = (self.app.camera().cell as f32).clamp(10.0, 80.0);
        self.frame(vec![Event::PointerMoved(start), button(start, true)]);
        Drag {
            start,
            cell,
            frames: 0,
        }
    }

    /// One frame. The piece is over another square each time, so each frame solves afresh.
    fn carry(&mut self, drag: &mut Drag) {
        let stop = STOPS[drag.frames % STOPS.len()];
        drag.frames += 1;
        self.frame(vec![Event::PointerMoved(drag.start + stop * drag.cell)]);
    }

    fn put_back(&mut self, drag: Drag) {
        assert!(self.app.is_carrying());
        self.frame(vec![
            Event::WindowFocused(false),
            button(drag.start, false),
            Event::WindowFocused(true),
        ]);
    }

    fn best_drag_frame(&mut self, square: Square) -> Duration {
        let mut drag = self.pick_up(square);
        let mut best = Duration::MAX;
        for _ in 0..12 {
            let start = Instant::now();
            self.carry(&mut drag);
            best = best.min(start.elapsed());
        }
        self.put_back(drag);
        best
    }
}

#[divan::bench(min_time = 0.2)]
fn baseline_empty_frame(bencher: Bencher) {
    let ctx = Context::default();
    bencher.bench_local(|| run_frame(&ctx, Vec::new(), |_| {}));
}

fn mode_keys() -> Vec<&'static str> {
    Mode::ALL.iter().map(|mode| mode.key()).collect()
}

#[divan::bench(args = mode_keys(), min_time = 0.3)]
fn drag_on_a_full_board(bencher: Bencher, key: &str) {
    let mut window = Window::new(middlegame(), Mode::from_key(key).unwrap(), 6);
    let mut drag = window.pick_up(Square::new(6, 3));
    bencher.bench_local(|| window.carry(&mut drag));
    window.put_back(drag);
}

#[divan::bench(args = [10, 1_000], min_time = 0.5)]
fn scroll_pages(bencher: Bencher, pages: usize) {
    let mut window = Window::new(middlegame(), Mode::Forks, pages);
    window.frame(vec![Event::PointerMoved(pos2(60.0, 300.0))]);
    let mut down_and_up = [[-1.0; 12], [1.0; 12]].concat().into_iter().cycle();
    bencher.bench_local(|| {
        let notches = down_and_up.next().unwrap();
        window.frame(vec![wheel(notches)])
    });
}

#[divan::bench(args = [200, 1_000, 10_000], min_time = 0.3)]
fn many_arrows(bencher: Bencher, count: usize) {
    let mut page = Page::new(middlegame(), Mode::None);
    let squares: Vec<_> = Bounds::CHESSBOARD.area().squares().collect();
    for index in 0..count {
        let from = squares[index % 64];
        let to = squares[index / 64 % 64];
        page.marks
            .push(Mark::drawn(from, to, Brush::ALL[index % 4]));
    }
    let mut window = Window::with_pages(vec![page]);
    bencher.bench_local(|| window.frame(Vec::new()));
}

/// A very long game with side lines and notes all along it, of this many moves in all.
fn long_analysis(count: usize) -> Page {
    let mut rng = Pcg32::seed_from_u64(1);
    let mut page = Page::new(Position::start(), Mode::Forks);
    let mut node = START;
    while page.moves.move_count() < count {
        let moves = page.board_at(node).moves();
        if let Some(&mv) = moves.choose(&mut rng) {
            node = page.play(node, mv).unwrap();
        }
        if rng.random_bool(0.1) {
            page.set_note_at(
                node,
                "A note of about the length that a coach would write.".into(),
            );
        }
        let has_main_line = page.moves.move_count() >= count.min(600);
        if moves.is_empty() || (has_main_line && rng.random_bool(0.15)) {
            node = rng.random_range(0..page.moves.move_count());
        }
    }
    page
}

/// One frame for each step, to the end of the main line and back.
#[divan::bench(args = [50, 5_000], min_time = 1)]
fn step_through_moves(bencher: Bencher, count: usize) {
    let page = long_analysis(count);
    let length = page.moves.line_after(START).count();
    let mut window = Window::with_pages(vec![page]);
    let mut keys = [vec![Key::ArrowRight; length], vec![Key::ArrowLeft; length]]
        .concat()
        .into_iter()
        .cycle();
    bencher.bench_local(|| window.frame(vec![key_down(Modifiers::NONE, keys.next().unwrap())]));
}

/// Zooms in from the whole position, two notches of the wheel at a time, and gives the slowest
/// zoom's best frame.
fn slowest_zoom(mode: Mode, reach: i32) -> Duration {
    let mut window = Window::new(spread(1_000, reach, 1), mode, 1);
    let pieces = window.app.on_the_board().position().pieces();
    let central = pieces
        .iter()
        .map(|&(square, _)| square)
        .min_by_key(|square| square.distance(Square::new(0, 0)))
        .unwrap();
    let mut slowest = Duration::ZERO;
    while window.app.camera().cell < 150.0 {
        slowest = slowest.max(window.best_drag_frame(central));
        let pos = window.place(central);
        window.frame(vec![Event::PointerMoved(pos), wheel(2.0)]);
    }
    slowest
}

/// A square board with these pieces, in turn, on one square in `every`.
fn filled(side: i32, every: usize, letters: &str) -> Position {
    let bounds = Bounds::sized(side, side).unwrap();
    let squares = bounds.area().squares().step_by(every);
    let pieces = letters.chars().cycle().filter_map(Piece::from_char);
    Position::new(bounds, squares.zip(pieces))
}

fn at_the_limits() -> [(&'static str, Position); 5] {
    [
        ("10,000 pieces on the plane", spread(10_000, 300, 1)),
        ("10,000 queens side by side", filled(100, 1, "QqqQq")),
        ("queens all over 64×64", filled(64, 3, "QqqQq")),
        ("kings and knights all over 64×64", filled(64, 5, "KNkn")),
        ("rooks on 1000×1000", filled(1_000, 9_973, "RrB")),
    ]
}

/// Through pointing, dragging, making it an exercise, showing, practising and picturing it.
fn longest_frame(position: &Position, mode: Mode) -> Duration {
    let mut window = Window::new(position.clone(), mode, 6);
    let (square, _) = position.pieces()[4];
    let from = window.place(square);
    let to = pos2(600.0, 350.0);
    let events = [
        Event::PointerMoved(from),
        button(from, true),
        Event::PointerMoved(to),
        button(to, false),
        key_down(Modifiers::NONE, Key::X),
        key_down(Modifiers::NONE, Key::F5),
        key_down(Modifiers::NONE, Key::PageDown),
        key_down(Modifiers::NONE, Key::F6),
        key_down(Modifiers::NONE, Key::H),
        key_down(Modifiers::NONE, Key::F4),
        key_down(Modifiers::COMMAND, Key::E),
    ];
    let mut longest = Duration::ZERO;
    for event in events {
        // The dialog of work in progress would swallow the event.
        while window.app.dialog() == Some("busy") {
            window.frame(Vec::new());
        }
        let start = Instant::now();
        window.frame(vec![event]);
        longest = longest.max(start.elapsed());
    }
    longest
}
