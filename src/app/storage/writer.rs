//! Keeps one file up to date from a thread of its own, so that a slow disk never holds up a frame.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::format::save::save;
use crate::words::Message;

/// A burst of edits is written once, this long after the first.
const DELAY: Duration = Duration::from_millis(400);

enum Request {
    /// Makes the file's text.
    Write(Box<dyn FnOnce() -> Result<String, Message> + Send>),
    Remove,
}

pub struct BackgroundWriter {
    requests: Option<Sender<Request>>,
    failures: Receiver<Message>,
    thread: Option<JoinHandle<()>>,
}

impl BackgroundWriter {
    pub fn new(ctx: &Context, path: PathBuf) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (report, failures) = mpsc::channel();
        let ctx = ctx.clone();
        let thread = thread::Builder::new().spawn(move || serve(&ctx, &path, &inbox, &report));
        Self {
            requests: Some(requests),
            failures,
            thread: thread.ok(),
        }
    }

    pub fn write(&self, make: impl FnOnce() -> Result<String, Message> + Send + 'static) {
        self.send(Request::Write(Box::new(make)));
    }

    pub fn remove(&self) {
        self.send(Request::Remove);
    }

    fn send(&self, request: Request) {
        if let Some(requests) = &self.requests {
            _ = requests.send(request);
        }
    }

    /// Why writing has begun to fail. It is said once, until a write works again.
    pub fn failure(&self) -> Option<Message> {
        self.failures.try_recv().ok()
    }

    /// Waits for the last request to be carried out, and takes no more.
    pub fn finish(&mut self) {
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            _ = thread.join();
        }
    }
}

impl Drop for BackgroundWriter {
    fn drop(&mut self) {
        self.finish();
    }
}

fn serve(ctx: &Context, path: &Path, inbox: &Receiver<Request>, report: &Sender<Message>) {
    let mut is_failing = false;
    while let Some(request) = last_of_burst(inbox) {
        match carry_out(request, path) {
            Ok(()) => is_failing = false,
            Err(_) if is_failing => {}
            Err(cause) => {
                is_failing = true;
                _ = report.send(cause);
                ctx.request_repaint();
            }
        }
    }
}

fn last_of_burst(inbox: &Receiver<Request>) -> Option<Request> {
    let mut request = inbox.recv().ok()?;
    let due = Instant::now() + DELAY;
    while let Some(left) = due.checked_duration_since(Instant::now())
        && let Ok(newer) = inbox.recv_timeout(left)
    {
        request = newer;
    }
    Some(request)
}

fn carry_out(request: Request, path: &Path) -> Result<(), Message> {
    let Request::Write(make) = request else {
        _ = fs::remove_file(path);
        return Ok(());
    };
    if let Some(folder) = path.parent() {
        _ = fs::create_dir_all(folder);
    }
    save(path, make()?.as_bytes())?;
    Ok(())
}
