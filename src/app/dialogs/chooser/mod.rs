//! Choosing a file: in the desktop's own dialog, or in the window where the desktop has none.

mod in_window;
mod native;
mod request;

pub use in_window::InWindowChooser;
pub use native::NativeChooser;
pub use request::{FileRequest, short_name};
