//! Parts of the window that more than one screen has.

mod answer_board;
mod caption;
mod findings;
pub mod menu_items;
mod mode_panel;
mod side_panel;

pub use answer_board::{AnswerBoard, first_view, live_page};
pub use caption::caption;
pub use findings::FindingsList;
pub use mode_panel::mode_panel;
pub use side_panel::{side_panel, type_size};
