//! The real program, on a real X server, with real mouse events. It needs Xvfb and xdotool.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use super::coach::{Coach, wait_until};

/// A process that ends with the test, however the test ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop<'a> {
    display: String,
    home: &'a Path,
}

/// With nothing else in its environment it finds no file dialog, and uses its own.
fn app(home: &Path) -> Command {
    let mut app = Command::new(env!("CARGO_BIN_EXE_forkboard"));
    app.env_clear()
        .env("HOME", home)
        .env("PATH", home)
        .env("XDG_RUNTIME_DIR", home);
    app.env(
        "DBUS_SESSION_BUS_ADDRESS",
        format!("unix:path={}/no-bus", home.display()),
    );
    app
}

impl Desktop<'_> {
    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool")
            .args(words.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool");
        std::thread::sleep(Duration::from_millis(100));
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    fn window_titled(&self, pattern: &str) -> String {
        let mut window = String::new();
        wait_until(|| {
            window = self.xdotool(&format!("search --onlyvisible --name {pattern}"));
            !window.is_empty()
        });
        window
    }

    fn start(&self, title: &str) -> Running {
        let app = Running(
            app(self.home)
                .env("DISPLAY", &self.display)
                .env("WINIT_X11_SCALE_FACTOR", "1")
                .spawn()
                .unwrap(),
        );
        let window = self.window_titled(title);
        self.xdotool(&format!(
            "windowmove {window} 0 0 windowsize {window} 1024 640 windowfocus {window}"
        ));
        app
    }

    /// The squares are where they are in a test window of the same size.
    fn drag(&self, from: &str, to: &str) {
        let twin = Coach::new();
        for (square, then) in [(from, "mousedown"), (to, "mouseup")] {
            let at = twin.find(square);
            self.xdotool(&format!("mousemove {:.0} {:.0}", at.x, at.y));
            self.xdotool(&format!("{then} 1"));
        }
        // The title bar now has its sign of unsaved changes before the name.
        self.window_titled("^.+New.lesson");
    }
}

#[test]
fn a_drag_is_saved_and_found_again_after_a_restart() {
    let mut server = Command::new("Xvfb");
    server
        .args(["-displayfd", "1", "-screen", "0", "1280x800x24", "-noreset"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut server = Running(server.spawn().expect("Xvfb"));
    let number = BufReader::new(server.0.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let home = tempfile::tempdir().unwrap();
    let desktop = Desktop {
        display: format!(":{number}"),
        home: home.path(),
    };
    let saved = || {
        std::fs::read_to_string(home.path().join("Documents/Forkboard/New lesson.ron"))
            .unwrap_or_default()
    };

    let mut first = desktop.start("^New.lesson");
    desktop.drag("d5", "g2");
    desktop.xdotool("key ctrl+s");
    wait_until(|| desktop.xdotool("key Return").is_empty() && saved().contains("Qg2"));
    desktop.window_titled("^New.lesson");
    desktop.xdotool("key ctrl+q");
    wait_until(|| {
        first
            .0
            .try_wait()
            .unwrap()
            .is_some_and(|status| status.success())
    });

    // Only a queen that is on g2 again can be dragged from there.
    let _second = desktop.start("^New.lesson");
    desktop.drag("g2", "b3");
    desktop.xdotool("key ctrl+s");
    wait_until(|| saved().contains(r#"["Ke8", "Qb3", "Ra8"]"#));
}

#[test]
fn with_no_desktop_it_says_why_in_words() {
    let home = tempfile::tempdir().unwrap();
    let output = app(home.path()).output().unwrap();
    let words = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1)
            && words.contains("There is no desktop here")
            && !words.contains(".rs"),
        "{words}"
    );
}
