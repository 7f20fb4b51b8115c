//! A line that is played on the board in place of the page, and changes nothing.

use eframe::egui::Ui;

use super::BoardView;
use crate::chess::{Position, Square};
use crate::lesson::{Moment, Page};

/// Long enough for a child to see each move.
const SECONDS_PER_MOVE: f64 = 0.8;

pub struct Playback {
    /// The page's position. Once that changes, the line no longer belongs.
    over: Position,
    /// Never empty.
    moments: Vec<Moment>,
    /// The last moment stays until the hand or Esc ends it.
    stays: bool,
    start_time: Option<f64>,
    /// The index of the moment last drawn.
    shown: usize,
}

impl BoardView {
    /// Plays a line, and stays at its end.
    pub fn play_line(&mut self, over: &Position, moments: Vec<Moment>) {
        self.start_playback(over, moments, true);
    }

    /// Plays the moments that lead to the page's position.
    pub fn play_lead_up(&mut self, to: &Position, moments: Vec<Moment>) {
        self.start_playback(to, moments, false);
    }

    fn start_playback(&mut self, over: &Position, moments: Vec<Moment>, stays: bool) {
        self.playback = None;
        if !moments.is_empty() {
            self.cancel_gesture();
            self.playback = Some(Playback {
                over: over.clone(),
                moments,
                stays,
                start_time: None,
                shown: 0,
            });
        }
    }

    pub fn is_playing_line(&self) -> bool {
        self.playback
            .as_ref()
            .is_some_and(|playback| playback.stays)
    }

    pub fn end_playback(&mut self) {
        self.playback = None;
    }

    /// For a hand on this square. Returns whether it met a piece that only the line has there.
    pub(super) fn end_playback_at(&mut self, square: Square, page: &Page) -> bool {
        let Some(playback) = self.playback.take() else {
            return false;
        };
        let seen = playback.moments[playback.shown].position.at(square);
        playback.stays && seen.is_some() && seen != page.position().at(square)
    }

    /// What to draw in place of the page now, if anything.
    pub(super) fn moment(&mut self, ui: &Ui, page: &Page) -> Option<Moment> {
        let mut playback = self.playback.take()?;
        let now = ui.input(|input| input.time);
        let moves = (now - *playback.start_time.get_or_insert(now)) / SECONDS_PER_MOVE;
        let last = playback.moments.len() - 1;
        let is_over = moves as usize > last && !playback.stays;
        if is_over || playback.over != *page.position() {
            return None;
        }
        playback.shown = last.min(moves as usize);
        if playback.shown < last || !playback.stays {
            ui.request_repaint_after_secs(((1.0 - moves.fract()) * SECONDS_PER_MOVE) as f32);
        }
        let moment = playback.moments[playback.shown].clone();
        self.playback = Some(playback);
        Some(moment)
    }

    /// The position drawn in place of the page's.
    #[cfg(feature = "internals")]
    pub fn passing_position(&self) -> Option<&Position> {
        let playback = self.playback.as_ref()?;
        Some(&playback.moments[playback.shown].position)
    }
}
