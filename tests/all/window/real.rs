//! The real program, on a real X server, with real mouse events. It needs Xvfb and xdotool.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use eframe::egui::Pos2;
use tempfile::TempDir;

use super::coach::{Coach, wait_until};

const SAVED_TITLE: &str = "^New.lesson";
/// The sign of unsaved changes stands before the name.
const UNSAVED_TITLE: &str = "^.+New.lesson";

/// A process that ends with the test, however the test ends.
struct Running(Child);

impl Running {
    fn has_exited_cleanly(&mut self) -> bool {
        let status = self.0.try_wait().unwrap();
        status.is_some_and(|status| status.success())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// An X server and a home folder of the test's own.
struct Desktop {
    display: String,
    home: TempDir,
    _server: Running,
}

/// With nothing else in its environment it finds no file dialog, and uses its own.
fn app(home: &Path) -> Command {
    let no_bus = format!("unix:path={}/no-bus", home.display());
    let mut app = Command::new(env!("CARGO_BIN_EXE_forkboard"));
    app.env_clear()
        .env("HOME", home)
        .env("PATH", home)
        .env("XDG_RUNTIME_DIR", home)
        .env("DBUS_SESSION_BUS_ADDRESS", no_bus);
    app
}

impl Desktop {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(xvfb.spawn().expect("Xvfb"));
        let stdout = BufReader::new(server.0.stdout.take().unwrap());
        let number = stdout.lines().next().unwrap().unwrap();
        Self {
            display: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            _server: server,
        }
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool");
        thread::sleep(Duration::from_millis(100));
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Returns the window's id.
    fn wait_for_window(&self, title: &str) -> String {
        let mut window = String::new();
        wait_until(|| {
            window = self.xdotool(&format!("search --onlyvisible --name {title}"));
            !window.is_empty()
        });
        window
    }

    fn start_app(&self) -> Running {
        let mut command = app(self.home.path());
        command.env("DISPLAY", &self.display);
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        let running = Running(command.spawn().unwrap());
        let window = self.wait_for_window(SAVED_TITLE);
        self.xdotool(&format!(
            "windowmove {window} 0 0 windowsize {window} 1024 640 windowfocus {window}"
        ));
        running
    }

    fn move_mouse(&self, to: Pos2) {
        self.xdotool(&format!("mousemove {:.0} {:.0}", to.x, to.y));
    }

    /// The squares are where they are in a test window of the same size.
    fn drag(&self, from: &str, to: &str) {
        let twin = Coach::new();
        self.move_mouse(twin.find(from));
        self.xdotool("mousedown 1");
        self.move_mouse(twin.find(to));
        self.xdotool("mouseup 1");
        self.wait_for_window(UNSAVED_TITLE);
    }

    /// Empty until the lesson has been saved.
    fn saved_text(&self) -> String {
        let path = self.home.path().join("Documents/Forkboard/New lesson.ron");
        fs::read_to_string(path).unwrap_or_default()
    }
}

#[test]
fn a_drag_is_saved_and_found_again_after_a_restart() {
    let desktop = Desktop::new();
    let mut first = desktop.start_app();
    desktop.drag("d5", "g2");
    desktop.xdotool("key ctrl+s");
    wait_until(|| desktop.xdotool("key Return").is_empty() && desktop.saved_text().contains("Qg2"));
    desktop.wait_for_window(SAVED_TITLE);
    desktop.xdotool("key ctrl+q");
    wait_until(|| first.has_exited_cleanly());

    // Only a queen that is on g2 again can be dragged from there.
    let _second = desktop.start_app();
    desktop.drag("g2", "b3");
    desktop.xdotool("key ctrl+s");
    wait_until(|| desktop.saved_text().contains(r#"["Ke8", "Qb3", "Ra8"]"#));
}

#[test]
fn with_no_desktop_it_says_why_in_words() {
    let home = tempfile::tempdir().unwrap();
    let output = app(home.path()).output().unwrap();
    let words = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1), "{words}");
    assert!(words.contains("There is no desktop here"), "{words}");
    assert!(!words.contains(".rs"), "{words}");
}
