//! The desktop's own file dialog, with a way out in case it never shows.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use eframe::egui::{Context, Ui};
use rfd::FileDialog;

use super::request::FileRequest;
use crate::app::context::{Dialog, FileAction, Purpose, UiContext};
use crate::app::dialogs::buttons::{Reply, confirm_or_cancel};
use crate::app::job::{Job, JobState};
use crate::records::CLASS_EXTENSION;
use crate::words::tr;

/// With no dialog to show, `rfd` answers "cancelled" sooner than any person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);
const READABLE: [&str; 8] = ["ron", "pgn", "fen", "epd", "fns", "csv", "zst", "txt"];

pub struct NativeChooser {
    request: FileRequest,
    job: Option<Job<Outcome>>,
}

enum Outcome {
    Chosen(PathBuf),
    Cancelled,
    NoDialog,
}

fn ask_desktop(request: &FileRequest) -> Outcome {
    let dialog = FileDialog::new()
        .set_title(request.title())
        .set_directory(&request.folder);
    let start = Instant::now();
    let path = match request.extension() {
        Some(extension) => dialog
            .set_file_name(&request.name)
            .add_filter(extension.to_uppercase(), &[extension])
            .save_file(),
        None if matches!(request.purpose, Purpose::MergeClass) => dialog
            .add_filter(CLASS_EXTENSION.to_uppercase(), &[CLASS_EXTENSION])
            .pick_file(),
        // A Mac's dialog has no list of filters, and would take `*` for an extension.
        None if cfg!(target_os = "macos") => dialog.pick_file(),
        None => dialog
            .add_filter(tr!("chooser-readable"), &READABLE)
            .add_filter(tr!("chooser-all-files"), &["*"])
            .pick_file(),
    };
    match path {
        Some(path) => Outcome::Chosen(path),
        None if start.elapsed() > QUICKEST_CANCEL => Outcome::Cancelled,
        None => Outcome::NoDialog,
    }
}

impl NativeChooser {
    pub fn new(request: FileRequest) -> Self {
        Self { request, job: None }
    }

    /// Returns whether the desktop's dialog is still open.
    fn wait(&self, timeout: Duration, cx: &mut UiContext) -> bool {
        match self.job.as_ref().map(|job| job.wait(timeout)) {
            Some(JobState::Running) => return true,
            Some(JobState::Done(Outcome::Chosen(path))) => {
                cx.queue(self.request.chosen(path, true))
            }
            Some(JobState::Done(Outcome::Cancelled)) => {}
            _ => cx.queue(FileAction::ChooseInWindow(self.request.purpose.clone())),
        }
        false
    }
}

impl Dialog for NativeChooser {
    fn id(&self) -> &'static str {
        "native-chooser"
    }

    fn title(&self) -> String {
        tr!("chooser-native-title")
    }

    fn on_open(&mut self, ctx: &Context, cx: &mut UiContext) -> bool {
        let request = self.request.clone();
        self.job = Some(Job::start(ctx, move || ask_desktop(&request)));
        self.wait(Duration::from_millis(60), cx)
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(tr!("chooser-native-text"));
        let reply = confirm_or_cancel(ui, tr!("chooser-here"));
        if reply == Some(Reply::Confirm) {
            cx.queue(FileAction::ChooseInWindow(self.request.purpose.clone()));
        }
        reply.is_none() && self.wait(Duration::ZERO, cx)
    }
}
