//! The window. Each module here uses only those that are listed before it.

mod widgets;

mod job;

mod page_job;

mod answers;

mod command;

mod keys;

mod layout;

mod storage;

mod board;

mod focus;

mod context;

mod dialogs;

mod files;

mod panels;

mod screen;

mod screens;

mod shell;

pub use self::shell::run;
#[cfg(feature = "internals")]
pub use self::{shell::App, storage::Home, widgets::theme};
