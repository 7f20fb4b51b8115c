//! Work that runs off the frame.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use eframe::egui::{Context, Id};

use crate::words::Language;

pub struct Job<T>(Receiver<T>);

#[derive(Clone)]
pub enum JobState<T> {
    Running,
    Done(T),
    /// Its thread ended without an answer.
    Failed,
}

/// Lets tests watch a window's jobs, hold them up and make one fail.
#[derive(Default)]
pub struct JobLog {
    pub running: AtomicUsize,
    pub failed: AtomicUsize,
    pub next_must_fail: AtomicBool,
    /// No job begins while this is locked.
    pub gate: Mutex<()>,
}

impl JobLog {
    pub fn of(ctx: &Context) -> Arc<Self> {
        ctx.data_mut(|data| {
            data.get_temp_mut_or_default::<Arc<Self>>(Id::unique("jobs"))
                .clone()
        })
    }
}

impl<T: Send + 'static> Job<T> {
    /// The window is woken when the work is done, so nothing polls.
    pub fn start(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, receiver) = mpsc::channel();
        let ctx = ctx.clone();
        let log = JobLog::of(&ctx);
        let must_fail = log.next_must_fail.swap(false, SeqCst);
        log.running.fetch_add(1, SeqCst);
        let language = Language::current();
        // If no thread starts, the sender is dropped and the job has failed.
        _ = thread::Builder::new().spawn(move || {
            language.make_current();
            drop(log.gate.lock());
            let result = catch_unwind(AssertUnwindSafe(|| {
                assert!(!must_fail, "a test asked for this job to fail");
                work()
            }));
            match result {
                Ok(value) => _ = sender.send(value),
                Err(_) => _ = log.failed.fetch_add(1, SeqCst),
            }
            drop(sender);
            log.running.fetch_sub(1, SeqCst);
            ctx.request_repaint();
        });
        Self(receiver)
    }

    pub fn wait(&self, timeout: Duration) -> JobState<T> {
        match self.0.recv_timeout(timeout) {
            Ok(result) => JobState::Done(result),
            Err(RecvTimeoutError::Timeout) => JobState::Running,
            Err(RecvTimeoutError::Disconnected) => JobState::Failed,
        }
    }

    pub fn poll(&self) -> JobState<T> {
        self.wait(Duration::ZERO)
    }
}

/// Something that is read off the frame. The old one stays while a new one is on its way.
pub struct Loading<T> {
    job: Option<Job<T>>,
    value: Option<T>,
}

impl<T> Default for Loading<T> {
    fn default() -> Self {
        Self {
            job: None,
            value: None,
        }
    }
}

impl<T: Send + 'static> Loading<T> {
    pub fn start(&mut self, ctx: &Context, work: impl FnOnce() -> T + Send + 'static) {
        self.job = Some(Job::start(ctx, work));
    }

    pub fn get(&mut self) -> Option<&T> {
        if let Some(JobState::Done(value)) = self.job.as_ref().map(Job::poll) {
            self.value = Some(value);
            self.job = None;
        }
        self.value.as_ref()
    }
}
