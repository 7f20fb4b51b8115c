//! Opens the window, or says in words why none would open.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use eframe::egui::{IconData, ViewportBuilder};
use eframe::{NativeOptions, Renderer};

use super::App;
use crate::app::layout::SMALLEST_WINDOW;
use crate::app::panels::ATTACKER_BUTTON;
use crate::app::screens::WriteScreen;
use crate::app::storage::{Home, Settings};
use crate::app::widgets::controls::PIECE_INSET;
use crate::app::widgets::render_pieces_ahead;
use crate::draw::pieces::ICON;
use crate::draw::text;
use crate::export::Artwork;
use crate::format::built_in::example_of;
use crate::format::languages::Languages;
use crate::modes::Mode;
use crate::words::{message, tr};

const APP_NAME: &str = "Forkboard";
/// It fits the smallest screen the app is made for, and the desktop shrinks it if need be.
const FIRST_SIZE: [f32; 2] = [1_180.0, 720.0];
const ICON_SIDE: u32 = 64;

/// OpenGL starts sooner and suits old graphics chips, but Windows lacks it over remote desktop or
/// with no driver.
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

pub fn run() -> ExitCode {
    let Args { file } = Args::parse();
    let home = Home::of_user();
    let settings = Settings::load(&home);

    // Libraries panic when the system lacks something. That is told below, in words.
    let usual_hook = Cell::new(Some(panic::take_hook()));
    panic::set_hook(Box::new(|_| {}));
    let has_opened = Cell::new(false);
    let mut cause = String::new();
    for &renderer in RENDERERS {
        let create: eframe::AppCreator = Box::new(|creation| {
            has_opened.set(true);
            if let Some(hook) = usual_hook.take() {
                panic::set_hook(hook);
            }
            Ok(Box::new(App::new(
                &creation.egui_ctx,
                home.clone(),
                file.clone(),
            )))
        });
        let options = options(renderer, &settings, &home);
        cause = match catch_unwind(AssertUnwindSafe(|| {
            eframe::run_native(APP_NAME, options, create)
        })) {
            Ok(Ok(())) => return ExitCode::SUCCESS,
            Ok(Err(error)) => error.to_string(),
            Err(panic) => panic_text(panic.as_ref()),
        };
        if has_opened.get() {
            report(&tr!("launch-stopped", detail = cause));
            return ExitCode::FAILURE;
        }
    }
    let language = settings.language(&home, &Languages::default());
    language.make_current();
    report(&why_no_window(&cause));
    ExitCode::FAILURE
}

/// Opening a window is mostly waiting, so this is done meanwhile. It only fills caches.
fn prepare_first_frame(settings: &Settings, home: &Home) {
    let window = settings.window.unwrap_or(FIRST_SIZE);
    let language = settings.language(home, &Languages::default());
    language.during(|| example_of(Mode::AttackAll));
    text::font_files();
    for button in [WriteScreen::palette_button(window.into()), ATTACKER_BUTTON] {
        render_pieces_ahead(button - PIECE_INSET);
    }
}

fn icon() -> IconData {
    let mut rgba = Vec::new();
    if let Some(drawn) = Artwork::new(ICON).pixels(ICON_SIDE) {
        for pixel in drawn.pixels() {
            let pixel = pixel.demultiply();
            rgba.extend([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]);
        }
    }
    IconData {
        rgba,
        width: ICON_SIDE,
        height: ICON_SIDE,
    }
}

fn options(renderer: Renderer, settings: &Settings, home: &Home) -> NativeOptions {
    let viewport = ViewportBuilder::default()
        .with_title(APP_NAME)
        .with_app_id("forkboard")
        .with_icon(icon())
        .with_inner_size(settings.window.unwrap_or(FIRST_SIZE))
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_maximized(settings.maximized);
    let settings = settings.clone();
    let home = home.clone();
    // Not sooner: once there is a second thread, Xlib takes half as long again to start.
    let on_opening = move |viewport| {
        _ = std::thread::Builder::new().spawn(move || prepare_first_frame(&settings, &home));
        viewport
    };
    NativeOptions {
        viewport,
        window_builder: Some(Box::new(on_opening)),
        renderer,
        // The screen uses the fonts that paper does, so a missing letter is missed on both.
        system_font_fallback: false,
        dithering: false,
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(leave_out_the_mac_menu)),
        ..NativeOptions::default()
    }
}

/// Its Quit ends the program at once. Without it ⌘Q is our own key, which asks about unsaved work.
#[cfg(target_os = "macos")]
fn leave_out_the_mac_menu(builder: &mut eframe::EventLoopBuilder<eframe::UserEvent>) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;
    builder.with_default_menu(false);
}

fn panic_text(panic: &(dyn Any + Send)) -> String {
    match panic.downcast_ref::<String>() {
        Some(text) => text.clone(),
        None => panic.downcast_ref::<&str>().unwrap_or(&"").to_string(),
    }
}

fn report(words: &str) {
    eprintln!("{words}");
    // Someone who double-clicked has no terminal to read.
    if has_desktop() {
        let dialog = rfd::MessageDialog::new()
            .set_title(APP_NAME)
            .set_description(words);
        _ = catch_unwind(AssertUnwindSafe(|| dialog.show()));
    }
}

fn has_desktop() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || is_set("DISPLAY")
        || is_set("WAYLAND_DISPLAY")
        || is_set("WAYLAND_SOCKET")
}

fn why_no_window(cause: &str) -> String {
    let lower_case = cause.to_lowercase();
    let mentions = |words: &[&str]| words.iter().any(|word| lower_case.contains(word));
    let why = if !has_desktop() {
        message!("launch-no-desktop")
    } else if mentions(&["library", ".so"]) {
        message!("launch-no-library")
    } else if mentions(&["x server", "compositor", "connect", "display"]) && !mentions(&["glutin"])
    {
        message!("launch-no-answer")
    } else {
        message!("launch-no-graphics")
    };
    // A library's message may begin with the place in its own source.
    let after_file = cause.rsplit(".rs:").next().unwrap_or(cause);
    let detail = after_file.trim_start_matches(|c: char| c.is_ascii_digit() || ": ".contains(c));
    tr!("launch-no-window", why = why, detail = detail)
}
