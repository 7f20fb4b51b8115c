//! Starting up and sitting idle, beside an empty eframe window and ChessX. For Linux, under
//! `xvfb-run`.

use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use eframe::egui::{Color32, IconData, Ui, ViewportBuilder};
use eframe::{App, Frame, NativeOptions};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt, EventMask, ImageFormat, Window,
};
use x11rb::rust_connection::RustConnection;

const RUNS: u32 = 7;
const IDLE: Duration = Duration::from_secs(2);
/// With this argument the benchmark is its own baseline.
const EMPTY_WINDOW: &str = "--empty-window";

struct Empty;

impl App for Empty {
    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        ui.painter().rect_filled(ui.max_rect(), 0.0, Color32::WHITE);
    }
}

fn run_empty_window() {
    let viewport = ViewportBuilder::default()
        .with_inner_size([1_180.0, 720.0])
        .with_icon(IconData::default());
    let options = NativeOptions {
        viewport,
        system_font_fallback: false,
        dithering: false,
        ..Default::default()
    };
    eframe::run_native("Empty", options, Box::new(|_| Ok(Box::new(Empty)))).unwrap();
}

struct Screen {
    connection: RustConnection,
    root: Window,
}

impl Screen {
    fn connect() -> Option<Self> {
        let (connection, _) = x11rb::connect(None).ok()?;
        let root = connection.setup().roots[0].root;
        let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        connection
            .change_window_attributes(root, &watch)
            .unwrap()
            .check()
            .unwrap();
        Some(Self { connection, root })
    }

    /// Whether one row of the screen, which is black when empty, has a bright pixel.
    fn is_drawn(&self) -> bool {
        let row = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, self.root, 0, 300, 600, 1, u32::MAX)
            .unwrap()
            .reply()
            .unwrap();
        row.data.chunks(4).any(|pixel| pixel[1] > 100)
    }

    /// Until the last program's window and its events are gone.
    fn wait_until_clear(&self) {
        while self.is_drawn() || self.connection.poll_for_event().unwrap().is_some() {}
    }

    fn wait_for_window(&self) {
        loop {
            if let Event::MapNotify(_) = self.connection.wait_for_event().unwrap() {
                return;
            }
        }
    }

    fn wait_until_drawn(&self) {
        while !self.is_drawn() {
            thread::sleep(Duration::from_millis(1));
        }
    }
}

fn read_proc(child: &Child, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap()
}

/// Clock ticks of processor time so far, its own and the kernel's on its behalf.
fn ticks(child: &Child) -> u64 {
    let stat = read_proc(child, "stat");
    // The name, in brackets, may hold spaces.
    let (_, after_name) = stat.rsplit_once(')').unwrap();
    let fields: Vec<_> = after_name.split(' ').collect();
    let user: u64 = fields[12].parse().unwrap();
    let system: u64 = fields[13].parse().unwrap();
    user + system
}

/// `None` if it has exited.
fn resident_megabytes(child: &Child) -> Option<f64> {
    let status = read_proc(child, "status");
    let (_, rest) = status.split_once("VmRSS:")?;
    let kilobytes: f64 = rest.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1_024.0)
}

struct Run {
    up_ms: f64,
    drawn_ms: f64,
    resident_megabytes: f64,
    idle_ticks: u64,
}

struct Program {
    name: &'static str,
    path: PathBuf,
    args: &'static [&'static str],
    runs: Vec<Run>,
}

impl Program {
    fn new(name: &'static str, path: impl Into<PathBuf>, args: &'static [&'static str]) -> Self {
        Self {
            name,
            path: path.into(),
            args,
            runs: Vec::new(),
        }
    }

    fn command(&self, home: &Path) -> Command {
        let mut command = Command::new(&self.path);
        command
            .args(self.args)
            .env("HOME", home)
            .env_remove("XDG_DATA_HOME")
            .env_remove("XDG_CONFIG_HOME")
            // Graphics and font caches are warm, as on any day but the first.
            .env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"))
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        command
    }

    /// `None` if it is not installed, or did not stay running.
    fn measure(&self, screen: &Screen) -> Option<Run> {
        let home = tempfile::tempdir().unwrap();
        screen.wait_until_clear();
        let mut command = self.command(home.path());

        let start = Instant::now();
        let mut child = command.spawn().ok()?;
        screen.wait_for_window();
        let up = start.elapsed();
        screen.wait_until_drawn();
        let drawn = start.elapsed();

        thread::sleep(Duration::from_secs(1));
        let ticks_before = ticks(&child);
        thread::sleep(IDLE);
        let resident = resident_megabytes(&child);
        let idle_ticks = ticks(&child) - ticks_before;
        _ = child.kill();
        _ = child.wait();
        Some(Run {
            up_ms: up.as_secs_f64() * 1e3,
            drawn_ms: drawn.as_secs_f64() * 1e3,
            resident_megabytes: resident?,
            idle_ticks,
        })
    }

    /// Not a number if it never ran.
    fn best(&self, figure: fn(&Run) -> f64) -> f64 {
        self.runs.iter().map(figure).fold(f64::NAN, f64::min)
    }

    fn compare(&self, baseline: &Self, figure: fn(&Run) -> f64) -> String {
        let best = self.best(figure);
        format!("{best:.0} ({:.2}×)", best / baseline.best(figure))
    }

    fn report(&self, baseline: &Self) {
        let up = self.compare(baseline, |run| run.up_ms);
        let drawn = self.compare(baseline, |run| run.drawn_ms);
        let memory = self.compare(baseline, |run| run.resident_megabytes);
        let idle: u64 = self.runs.iter().map(|run| run.idle_ticks).sum();
        println!(
            "{:13} up {up} ms, drawn {drawn} ms, resident {memory} MB, {idle} ticks in {:?} idle",
            self.name,
            IDLE * RUNS
        );
    }
}

fn main() {
    if env::args().any(|arg| arg == EMPTY_WINDOW) {
        run_empty_window();
        return;
    }
    let Some(screen) = Screen::connect() else {
        println!("There is no X server: run this under xvfb-run.");
        return;
    };
    let chessx = env::var_os("FORKBOARD_CHESSX").unwrap_or("chessx".into());
    let mut programs = [
        Program::new("empty eframe", env::current_exe().unwrap(), &[EMPTY_WINDOW]),
        Program::new("Forkboard", env!("CARGO_BIN_EXE_forkboard"), &[]),
        Program::new("ChessX", chessx, &[]),
    ];
    for _ in 0..RUNS {
        for program in &mut programs {
            if let Some(run) = program.measure(&screen) {
                program.runs.push(run);
            }
        }
    }
    for program in &programs {
        program.report(&programs[0]);
    }
}
