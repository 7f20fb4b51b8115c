//! Work that runs off the frame.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use eframe::egui::Context;

pub struct Job<T>(Receiver<T>);

pub enum Progress<T> {
    Working,
    Done(T),
    /// Its thread ended without an answer.
    Failed,
}

impl<T: Send + 'static> Job<T> {
    /// The window is woken when the work is done, so nothing polls.
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        _ = std::thread::Builder::new().spawn(move || {
            if let Ok(result) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)) {
                _ = sender.send(result);
            }
            drop(sender);
            ctx.request_repaint();
        });
        Self(receiver)
    }

    pub fn wait(&self, patience: Duration) -> Progress<T> {
        match self.0.recv_timeout(patience) {
            Ok(result) => Progress::Done(result),
            Err(RecvTimeoutError::Timeout) => Progress::Working,
            Err(RecvTimeoutError::Disconnected) => Progress::Failed,
        }
    }

    pub fn poll(&self) -> Progress<T> {
        self.wait(Duration::ZERO)
    }
}
