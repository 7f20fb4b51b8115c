//! The steps of an attempt that walk a piece to its stars.

use super::{Attempt, Feedback, Verdict};
use crate::chess::{Move, Square};
use crate::lesson::Task;
use crate::modes::FULL_BUDGET;
use crate::modes::route::{self, Progress};
use crate::words::message;

impl Attempt {
    /// The piece that a click on any empty square moves. Where moves are counted there is none,
    /// since a stray click would be a mistake.
    pub fn wanderer(&self) -> Option<Square> {
        let (square, _) = self.now.in_focus()?;
        (self.page.task == Some(Task::Collect)).then_some(square)
    }

    /// A click on a star means that the piece should go there.
    pub(super) fn go_to(&mut self, square: Square) {
        if let Some((from, _)) = self.now.in_focus()
            && (self.now.stars.contains(&square) || self.wanderer().is_some())
            && self.now.position.at(square).is_none()
        {
            let promotions = self.now.position.promotions(from, square);
            let queening = promotions.first().copied();
            self.play(queening.unwrap_or(Move::new(from, square)));
        }
    }

    pub(super) fn play_route_move(&mut self, mv: Move) {
        let is_any_way = self.page.task == Some(Task::Collect);
        let needed = if is_any_way {
            usize::MAX
        } else {
            self.solutions.findings[0].moves().len()
        };
        match route::judge_move(&self.now, mv, needed, FULL_BUDGET) {
            Progress::Shorter(rest) => {
                let left = rest.moves().len();
                let is_on_a_star = self.now.stars.contains(&mv.to);
                self.is_solved = left == 0;
                self.solutions = vec![rest].into();
                self.now = self.now.after_route_move(mv);
                self.last_move = Some(mv);
                if is_any_way {
                    self.count_stars(is_on_a_star);
                } else {
                    self.praise(vec![message!("practice-route-left", count = left)]);
                }
            }
            Progress::Impossible(explanation) => self.excuse_slip(explanation),
            Progress::Wrong(explanation) => self.correct(explanation),
            Progress::Unknown => {
                self.feedback = Some(Feedback::new(
                    Verdict::Unknown,
                    vec![message!("practice-route-stopped")],
                ));
            }
        }
    }

    /// A move that collects nothing may lead nowhere, so it is not called right.
    fn count_stars(&mut self, is_on_a_star: bool) {
        let count = self.now.stars.len();
        self.praise(vec![message!("practice-stars-left", count = count)]);
        if !is_on_a_star && let Some(feedback) = &mut self.feedback {
            feedback.verdict = Verdict::OnTheWay;
        }
    }
}
