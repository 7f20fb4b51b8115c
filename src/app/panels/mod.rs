//! Parts of the window that more than one screen has.

mod answer_board;
mod caption;
mod cards;
mod finding_row;
mod findings;
mod game_table;
pub mod menu_items;
mod mode_buttons;
mod mode_panel;
mod move_layout;
mod move_list;
mod side_panel;

pub use answer_board::{AnswerBoard, first_view, live_page};
pub use caption::caption;
pub use cards::{Card, card_row, game_cards, heading, stars_text};
pub use findings::FindingsList;
pub use game_table::{GameTable, goal_choices};
pub use mode_panel::{ATTACKER_BUTTON, ModeOptions, mode_panel};
pub use move_list::{MoveList, edit_of, move_buttons, step_of};
pub use side_panel::{side_panel, type_size};
