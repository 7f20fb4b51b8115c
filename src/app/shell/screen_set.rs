//! Which screen is showing. Most keep their state while another one is.

use crate::app::screen::Screen;
use crate::app::screens::{GamesScreen, PlayScreen, PracticeScreen, ShelfScreen, WriteScreen};

#[derive(Default)]
pub enum Showing {
    #[default]
    Write,
    Shelf,
    Games,
    Practice,
    Play,
    Other(Box<dyn Screen>),
}

#[derive(Default)]
pub struct ScreenSet {
    pub write: WriteScreen,
    pub shelf: ShelfScreen,
    /// `None` until games are opened.
    pub games: Option<GamesScreen>,
    pub practice: Option<PracticeScreen>,
    pub play: Option<PlayScreen>,
    pub showing: Showing,
}

impl ScreenSet {
    pub fn active(&self) -> &dyn Screen {
        match &self.showing {
            Showing::Other(screen) => screen.as_ref(),
            Showing::Shelf => &self.shelf,
            Showing::Games if let Some(games) = &self.games => games,
            Showing::Practice if let Some(practice) = &self.practice => practice,
            Showing::Play if let Some(play) = &self.play => play,
            _ => &self.write,
        }
    }

    pub fn active_mut(&mut self) -> &mut dyn Screen {
        match &mut self.showing {
            Showing::Other(screen) => screen.as_mut(),
            Showing::Shelf => &mut self.shelf,
            Showing::Games if let Some(games) = &mut self.games => games,
            Showing::Practice if let Some(practice) = &mut self.practice => practice,
            Showing::Play if let Some(play) = &mut self.play => play,
            _ => &mut self.write,
        }
    }
}
