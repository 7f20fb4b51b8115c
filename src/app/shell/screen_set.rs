//! Which screen is showing. Write and Games keep their state while another one is.

use crate::app::screen::Screen;
use crate::app::screens::{GamesScreen, WriteScreen};

#[derive(Default)]
pub enum Showing {
    #[default]
    Write,
    Games,
    Other(Box<dyn Screen>),
}

#[derive(Default)]
pub struct ScreenSet {
    pub write: WriteScreen,
    /// `None` until games are opened.
    pub games: Option<GamesScreen>,
    pub showing: Showing,
}

impl ScreenSet {
    pub fn active(&self) -> &dyn Screen {
        match (&self.showing, &self.games) {
            (Showing::Other(screen), _) => screen.as_ref(),
            (Showing::Games, Some(games)) => games,
            (Showing::Games, None) | (Showing::Write, _) => &self.write,
        }
    }

    pub fn active_mut(&mut self) -> &mut dyn Screen {
        match (&mut self.showing, &mut self.games) {
            (Showing::Other(screen), _) => screen.as_mut(),
            (Showing::Games, Some(games)) => games,
            (Showing::Games, None) | (Showing::Write, _) => &mut self.write,
        }
    }
}
