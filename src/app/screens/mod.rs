//! The screens. None knows of another.

mod games;
mod play;
mod practice;
mod pupil;
mod shelf;
mod show;
mod write;

pub use games::GamesScreen;
pub use play::PlayScreen;
pub use practice::PracticeScreen;
pub use pupil::{MapScreen, NamesScreen};
pub use shelf::ShelfScreen;
pub use show::ShowScreen;
pub use write::WriteScreen;
