//! Keeps one file up to date from a thread of its own, so that a slow disk never holds up a frame.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use eframe::egui::Context;

use crate::format::save::{explain, save};

/// A burst of edits is written once, this long after the first.
const GATHER: Duration = Duration::from_millis(400);

/// Makes the file's text, or is `None` to remove the file.
type Order = Option<Box<dyn FnOnce() -> Result<String, String> + Send>>;

pub struct Keeper {
    orders: Option<Sender<Order>>,
    failures: Receiver<String>,
    thread: Option<JoinHandle<()>>,
}

fn carry_out(order: Order, path: &Path) -> Result<(), String> {
    let Some(make) = order else {
        _ = std::fs::remove_file(path);
        return Ok(());
    };
    _ = path.parent().map(std::fs::create_dir_all);
    save(path, make()?.as_bytes()).map_err(|error| explain(&error))
}

impl Keeper {
    pub fn new(ctx: &Context, path: PathBuf) -> Self {
        let ((orders, inbox), (report, failures), ctx) =
            (mpsc::channel::<Order>(), mpsc::channel(), ctx.clone());
        let work = move || {
            let mut failing = false;
            while let Ok(mut order) = inbox.recv() {
                let due = Instant::now() + GATHER;
                while let Some(newer) = due
                    .checked_duration_since(Instant::now())
                    .and_then(|left| inbox.recv_timeout(left).ok())
                {
                    order = newer;
                }
                let failure = carry_out(order, &path).err();
                if !std::mem::replace(&mut failing, failure.is_some())
                    && failure.is_some_and(|cause| report.send(cause).is_ok())
                {
                    ctx.request_repaint();
                }
            }
        };
        Self {
            orders: Some(orders),
            failures,
            thread: std::thread::Builder::new().spawn(work).ok(),
        }
    }

    pub fn keep(&self, make: impl FnOnce() -> Result<String, String> + Send + 'static) {
        _ = self
            .orders
            .as_ref()
            .map(|orders| orders.send(Some(Box::new(make))));
    }

    pub fn remove(&self) {
        _ = self.orders.as_ref().map(|orders| orders.send(None));
    }

    /// Why writing has begun to fail. It is said once, until a write works again.
    pub fn failure(&self) -> Option<String> {
        self.failures.try_recv().ok()
    }

    /// Waits for the last order to be carried out, and takes no more.
    pub fn finish(&mut self) {
        self.orders = None;
        _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}
