//! The current game is reviewed behind the frame, as soon as it is opened.

use std::sync::Arc;

use eframe::egui::Context;

use crate::app::job::JobState;
use crate::app::page_job::{PageJob, REST_SECONDS};
use crate::chess::Color;
use crate::lesson::review::{Mistake, Review, review};
use crate::lesson::{Cursor, NodeId, Page};

/// A longer game would hold up the review of the next for too long.
pub const MAX_REVIEWED_MOVES: usize = 500;

pub struct Reviewer(PageJob<Review>);

/// A review, fitted to the moves on the board.
pub struct Reviewed {
    pub review: Arc<Review>,
    /// The node of each ply.
    pub line: Vec<NodeId>,
    /// Where the cursor is, or where its side line left the game.
    pub ply: usize,
    is_in_side_line: bool,
}

fn is_same_game(one: &Page, other: &Page) -> bool {
    let moves_of = |page: &Page| -> Vec<_> {
        let line = page.moves.main_line();
        line.into_iter().map(|node| page.moves[node].mv).collect()
    };
    one.position() == other.position() && moves_of(one) == moves_of(other)
}

pub fn can_be_reviewed(page: &Page) -> bool {
    let plies = page.moves.main_line().len() - 1;
    page.position().bounds().is_small() && (1..=2 * MAX_REVIEWED_MOVES).contains(&plies)
}

impl Default for Reviewer {
    fn default() -> Self {
        Self(PageJob::new(is_same_game, |page| review(page, &Color::ALL)))
    }
}

impl Reviewer {
    /// `None` until the review is done. With a `side`, it has only that side's mistakes.
    pub fn get(&mut self, ctx: &Context, cursor: &Cursor, side: Option<Color>) -> Option<Reviewed> {
        let page = cursor.page();
        if !can_be_reviewed(page) {
            return None;
        }
        let JobState::Done(mut review) = self.0.get(ctx, page, REST_SECONDS) else {
            return None;
        };
        if let Some(side) = side {
            let mistakes = &mut Arc::make_mut(&mut review).mistakes;
            mistakes.retain(|mistake| mistake.side() == side);
        }
        let line = page.moves.main_line();
        let path = page.moves.path_to(cursor.node());
        let ply = path
            .iter()
            .zip(&line[1..])
            .take_while(|(ours, main)| ours == main)
            .count();
        Some(Reviewed {
            review,
            line,
            ply,
            is_in_side_line: ply < path.len(),
        })
    }
}

impl Reviewed {
    /// The move on the board, if it is one.
    pub fn mistake(&self) -> Option<&Mistake> {
        if self.is_in_side_line {
            None
        } else {
            self.review.mistake_at(self.ply)
        }
    }

    pub fn marked_moves(&self) -> Vec<NodeId> {
        self.review
            .mistakes
            .iter()
            .map(|mistake| self.line[mistake.ply])
            .collect()
    }

    pub fn next_mistake(&self) -> Option<NodeId> {
        Some(self.line[self.review.mistake_after(self.ply)?.ply])
    }
}
