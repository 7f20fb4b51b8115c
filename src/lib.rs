//! Forkboard shows how chess pieces affect one another.
//!
//! This library is the body of two programs, and starting them is all that it offers. Scripts
//! should use `forkboard-cli`, whose commands and output are stable. `docs/architecture.md` says
//! where things live.

// Without the window, what only the window calls is unused.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

#[cfg(feature = "window")]
mod app;
mod chess;
mod cli;
mod draw;
mod export;
mod format;
mod homework;
mod lesson;
mod modes;
mod practice;
mod records;
mod search;
mod words;

/// Runs `forkboard`, the window, with this process's arguments.
#[cfg(feature = "window")]
pub fn run_app() -> std::process::ExitCode {
    app::run()
}

/// Runs `forkboard-cli` with this process's arguments.
pub fn run_cli() -> std::process::ExitCode {
    cli::run()
}

/// For this project's own tests, benchmarks and fuzzers. It is not an API, and changes in any
/// release.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($name:ident)*) => { $(pub mod $name { pub use crate::$name::*; })* };
    }
    open!(chess draw export format homework lesson modes practice records search words);
    #[cfg(feature = "window")]
    open!(app);
}
