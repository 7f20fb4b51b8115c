//! The screens. None knows of another.

mod games;
mod practice;
mod show;
mod write;

pub use games::GamesScreen;
pub use practice::PracticeScreen;
pub use show::ShowScreen;
pub use write::WriteScreen;
