//! Starting up and sitting idle, beside an empty eframe window and ChessX. For Linux, under `xvfb-run`.

use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask, ImageFormat};
use x11rb::rust_connection::RustConnection;

const RUNS: usize = 7;
const IDLE: Duration = Duration::from_secs(2);

struct Empty;

impl eframe::App for Empty {
    fn ui(&mut self, ui: &mut eframe::egui::Ui, _: &mut eframe::Frame) {
        ui.painter()
            .rect_filled(ui.max_rect(), 0.0, eframe::egui::Color32::WHITE);
    }
}

/// Milliseconds until the window is up and until it is drawn, resident megabytes, and clock ticks spent idle.
fn measure(x: &RustConnection, mut program: Command) -> Option<[f64; 4]> {
    let (root, home) = (x.setup().roots[0].root, tempfile::tempdir().unwrap());
    let is_drawn = || {
        let row = x
            .get_image(ImageFormat::Z_PIXMAP, root, 0, 300, 600, 1, u32::MAX)
            .unwrap()
            .reply()
            .unwrap()
            .data;
        row.chunks(4).any(|pixel| pixel[1] > 100)
    };
    while is_drawn() || x.poll_for_event().unwrap().is_some() {}
    program
        .env("HOME", home.path())
        .env_remove("XDG_DATA_HOME")
        .env_remove("XDG_CONFIG_HOME");
    // Graphics and font caches are warm, as on any day but the first.
    program.env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
    let start = Instant::now();
    let mut child = program
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    while !matches!(x.wait_for_event().unwrap(), Event::MapNotify(_)) {}
    let up = start.elapsed();
    while !is_drawn() {
        std::thread::sleep(Duration::from_millis(1));
    }
    let drawn = start.elapsed();
    let read =
        |file: &str| std::fs::read_to_string(format!("/proc/{}/{file}", child.id())).unwrap();
    let ticks = || {
        read("stat")
            .rsplit(')')
            .next()
            .unwrap()
            .split(' ')
            .skip(12)
            .take(2)
            .map(|n| n.parse::<f64>().unwrap())
            .sum::<f64>()
    };
    std::thread::sleep(Duration::from_secs(1));
    let before = ticks();
    std::thread::sleep(IDLE);
    let kilobytes: f64 = read("status")
        .split("VmRSS:")
        .nth(1)?
        .split_whitespace()
        .next()?
        .parse()
        .ok()?;
    let figures = [
        up.as_secs_f64() * 1e3,
        drawn.as_secs_f64() * 1e3,
        kilobytes / 1_024.0,
        ticks() - before,
    ];
    _ = (child.kill(), child.wait());
    Some(figures)
}

fn main() {
    if std::env::args().any(|arg| arg == "--empty-window") {
        let viewport = eframe::egui::ViewportBuilder::default()
            .with_inner_size([1_180.0, 720.0])
            .with_icon(eframe::egui::IconData::default());
        let options = eframe::NativeOptions {
            viewport,
            system_font_fallback: false,
            dithering: false,
            ..Default::default()
        };
        return eframe::run_native("Empty", options, Box::new(|_| Ok(Box::new(Empty)))).unwrap();
    }
    let Ok((x, _)) = x11rb::connect(None) else {
        return println!("There is no X server: run this under xvfb-run.");
    };
    let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
    x.change_window_attributes(x.setup().roots[0].root, &watch)
        .unwrap()
        .check()
        .unwrap();
    let programs = [
        (
            "empty eframe",
            std::env::current_exe().unwrap(),
            Some("--empty-window"),
        ),
        ("Forkboard", env!("CARGO_BIN_EXE_forkboard").into(), None),
        (
            "ChessX",
            std::env::var_os("FORKBOARD_CHESSX")
                .unwrap_or("chessx".into())
                .into(),
            None,
        ),
    ];
    let mut runs = [const { Vec::new() }; 3];
    for (index, (_, path, arg)) in programs.iter().enumerate().cycle().take(RUNS * 3) {
        let mut program = Command::new(path);
        program.args(arg);
        runs[index].extend(measure(&x, program));
    }
    let best = |index: usize, figure: usize| {
        runs[index]
            .iter()
            .map(|run| run[figure])
            .fold(f64::NAN, f64::min)
    };
    for (index, (name, ..)) in programs.iter().enumerate() {
        let [up, drawn, memory] = [0, 1, 2].map(|figure| {
            format!(
                "{:.0} ({:.2}×)",
                best(index, figure),
                best(index, figure) / best(0, figure)
            )
        });
        let idle: f64 = runs[index].iter().map(|run| run[3]).sum();
        println!(
            "{name:13} up {up} ms, drawn {drawn} ms, resident {memory} MB, {idle} ticks in {:?} idle",
            IDLE * RUNS as u32
        );
    }
}
