//! Opens the window, or says in words why none would open.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{IconData, ViewportBuilder};
use eframe::{NativeOptions, Renderer};

use super::files::Settings;
use super::rooms::SMALLEST;
use super::{App, Home};
use crate::draw::pieces::ICON;

/// It fits the smallest screen the app is made for, and the desktop shrinks it if need be.
const FIRST_SIZE: [f32; 2] = [1_180.0, 720.0];

/// OpenGL starts sooner and suits old graphics chips, but Windows lacks it over remote desktop or with no driver.
const RENDERERS: &[Renderer] = &[
    Renderer::Glow,
    #[cfg(windows)]
    Renderer::Wgpu,
];

/// Shows how chess pieces affect one another.
#[derive(Parser)]
#[command(name = "forkboard", version)]
struct Args {
    /// A lesson, or a FEN, PGN or puzzle file, to open
    file: Option<PathBuf>,
}

fn icon() -> IconData {
    const SIDE: u32 = 64;
    let drawn = crate::export::Artwork::new(ICON).pixels(SIDE);
    let pixels = drawn
        .iter()
        .flat_map(|drawn| drawn.pixels())
        .map(|pixel| pixel.demultiply());
    let rgba = pixels
        .flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
        .collect();
    IconData {
        rgba,
        width: SIDE,
        height: SIDE,
    }
}

fn options(renderer: Renderer, size: Option<[f32; 2]>, maximized: bool) -> NativeOptions {
    let viewport = ViewportBuilder::default()
        .with_title("Forkboard")
        .with_app_id("forkboard")
        .with_icon(icon())
        .with_inner_size(size.unwrap_or(FIRST_SIZE))
        .with_min_inner_size(SMALLEST)
        .with_maximized(maximized);
    // The screen uses the fonts that paper does, so a missing letter is missed on both.
    NativeOptions {
        viewport,
        renderer,
        system_font_fallback: false,
        dithering: false,
        ..NativeOptions::default()
    }
}

pub fn run() -> ExitCode {
    let (Args { file }, home) = (Args::parse(), Home::of_user());
    // Opening a window is mostly waiting, so the pieces are read meanwhile.
    _ = std::thread::Builder::new().spawn(super::look::read_pieces);
    let (settings, opened) = (Settings::load(&home), Cell::new(false));
    // Libraries panic when the system lacks something. That is told below, in words.
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let usual = Cell::new(Some(usual));
    let mut cause = String::new();
    for &renderer in RENDERERS {
        let create: eframe::AppCreator = Box::new(|creation| {
            opened.set(true);
            if let Some(usual) = usual.take() {
                std::panic::set_hook(usual);
            }
            Ok(Box::new(App::new(
                &creation.egui_ctx,
                home.clone(),
                file.clone(),
            )))
        });
        let options = options(renderer, settings.window, settings.maximized);
        cause = match catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native("Forkboard", options, create)
        })) {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => error.to_string(),
            Err(panic) => match panic.downcast::<String>() {
                Ok(text) => *text,
                Err(panic) => panic
                    .downcast_ref::<&str>()
                    .copied()
                    .unwrap_or_default()
                    .into(),
            },
        };
        if opened.get() {
            break;
        }
    }
    let words = if opened.get() {
        format!("Forkboard had to stop. Start it again to get your unsaved work back.\n\n{cause}")
    } else {
        no_window(&cause)
    };
    eprintln!("{words}");
    // Someone who double-clicked has no terminal to read.
    if has_desktop() {
        _ = catch_unwind(|| {
            rfd::MessageDialog::new()
                .set_title("Forkboard")
                .set_description(&words)
                .show()
        });
    }
    ExitCode::FAILURE
}

fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || is_set("DISPLAY")
        || is_set("WAYLAND_DISPLAY")
        || is_set("WAYLAND_SOCKET")
}

fn no_window(cause: &str) -> String {
    let mentions = |words: &[&str]| words.iter().any(|word| cause.to_lowercase().contains(word));
    let why = if !has_desktop() {
        "There is no desktop here: neither DISPLAY nor WAYLAND_DISPLAY is set. forkboard-cli works without one."
    } else if mentions(&["library", ".so"]) {
        "A system library is missing. The README names those that are needed."
    } else if mentions(&["x server", "compositor", "connect", "display"]) && !mentions(&["glutin"])
    {
        "The desktop did not answer. Check that DISPLAY or WAYLAND_DISPLAY names one that is running."
    } else {
        "The graphics would not start. Install or update the graphics driver; on Linux, Mesa’s software one is enough."
    };
    // A library's message may begin with the place in its own source.
    let detail = cause
        .rsplit(".rs:")
        .next()
        .unwrap_or(cause)
        .trim_start_matches(|c: char| c.is_ascii_digit() || ": ".contains(c));
    format!("Forkboard could not open a window. {why}\n\nThe system said: {detail}")
}
