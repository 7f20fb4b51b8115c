//! Comparing moves of legal chess by more than their material, in hundredths of a pawn.
//!
//! Counting alone cannot tell a pawn that decides the game from two that are well spent. This search
//! can, but it proves nothing, so it only picks among the moves whose lines the other search tells.

mod army;
mod evaluation;
mod negamax;
mod weights;

use std::ops::RangeInclusive;

use super::Child;
use super::node::Inner;
use super::table::{MoveMemory, Table};
use super::window::Window;

/// For each question, in looks along a line.
const BUDGET: i64 = 3_000_000;
/// About two pawns.
const MUCH_BETTER: i32 = 180;
const NEARLY_AS_GOOD: i32 = 100;
/// The plies after each move when it is ranked among the others.
const RANKING_DEPTH: i32 = 5;
/// Of the moves in their order, only these and the forcing ones get a full look at once.
const LIKELY_MOVES: usize = 4;
/// A side that stands worse than this is lost.
const LOST: i32 = -300;
/// While a danger lasts, the score swings by more than this from one depth to the next.
const CALM_SWING: i32 = 60;
const CALM_DEPTHS: RangeInclusive<i32> = 3..=7;
const CLEARLY_BETTER: i32 = 150;

/// One look at a move and its rivals.
struct Stage {
    depth: i32,
    /// The move is cleared unless a rival does this much better.
    doubt: i32,
    /// A rival that does this much better needs no longer look.
    proof: Option<i32>,
}

/// Most moves are cleared by the first, and only close cases reach the last.
const STAGES: [Stage; 4] = [
    Stage {
        depth: 4,
        doubt: 70,
        proof: None,
    },
    Stage {
        depth: 5,
        doubt: 110,
        proof: Some(400),
    },
    Stage {
        depth: 6,
        doubt: 140,
        proof: Some(260),
    },
    Stage {
        depth: 7,
        doubt: MUCH_BETTER,
        proof: Some(MUCH_BETTER),
    },
];

#[derive(Default)]
pub struct PositionalSearch {
    table: Table,
    memory: MoveMemory,
    budget: i64,
}

impl PositionalSearch {
    /// The best of the `others`, if it is much better than `played`. `None` also if the position is
    /// not legal chess, or the search was stopped.
    pub fn much_better<'a>(&mut self, played: &Child, others: &'a [Child]) -> Option<&'a Child> {
        self.budget = BUDGET;
        let mut rivals: Vec<&Child> = others.iter().collect();
        for Stage {
            depth,
            doubt,
            proof,
        } in STAGES
        {
            let score = self.move_score(played, depth, Window::WHOLE)?;
            let found = self.first_to_reach(&rivals, depth, score + doubt)?;
            // It is the likeliest at the next stage too.
            rivals[..=found].rotate_right(1);
            if let Some(proof) = proof
                && self.reaches(rivals[0], depth, score + proof)?
            {
                return self.best_of(&rivals);
            }
        }
        None
    }

    /// Yes also where it cannot tell.
    pub fn is_nearly_as_good(&mut self, child: &Child, best: &Child) -> bool {
        self.budget = BUDGET;
        let Some(score) = self.move_score(best, RANKING_DEPTH, Window::WHOLE) else {
            return true;
        };
        self.reaches(child, RANKING_DEPTH, score - NEARLY_AS_GOOD) != Some(false)
    }

    /// Whether the danger is over after this move, as far as a few plies show, and no other of the
    /// `children` comes near it.
    pub fn is_the_defence(&mut self, best: &Child, children: &[Child]) -> bool {
        self.budget = BUDGET;
        let Some(score) = self.calm_score(best) else {
            return false;
        };
        let rivals: Vec<&Child> = children
            .iter()
            .filter(|child| child.mv != best.mv)
            .collect();
        let rival = self.first_to_reach(&rivals, RANKING_DEPTH, score - CLEARLY_BETTER);
        rival.is_none() && self.budget >= 0
    }

    /// `None` if the side is lost, or the score is still swinging.
    fn calm_score(&mut self, child: &Child) -> Option<i32> {
        let mut lowest = i32::MAX;
        let mut highest = i32::MIN;
        for depth in CALM_DEPTHS {
            let score = self.move_score(child, depth, Window::WHOLE)?;
            lowest = lowest.min(score);
            highest = highest.max(score);
            if lowest < LOST || highest - lowest > CALM_SWING {
                return None;
            }
        }
        Some(lowest)
    }

    /// Another takes the first one's place only if it is clearly better.
    fn best_of<'a>(&mut self, mut rivals: &[&'a Child]) -> Option<&'a Child> {
        self.budget = BUDGET;
        loop {
            let (best, rest) = rivals.split_first()?;
            let score = self.move_score(best, RANKING_DEPTH, Window::WHOLE)?;
            match self.first_to_reach(rest, RANKING_DEPTH, score + NEARLY_AS_GOOD / 2) {
                Some(index) => rivals = &rest[index..],
                None => return Some(best),
            }
        }
    }

    fn first_to_reach(&mut self, rivals: &[&Child], depth: i32, score: i32) -> Option<usize> {
        for (index, rival) in rivals.iter().enumerate() {
            let is_likely = index < LIKELY_MOVES || rival.prize > 0 || rival.node.in_check();
            let is_worth_a_look = is_likely || self.reaches(rival, depth - 2, score)?;
            if is_worth_a_look && self.reaches(rival, depth, score)? {
                return Some(index);
            }
        }
        None
    }

    fn reaches(&mut self, child: &Child, depth: i32, score: i32) -> Option<bool> {
        Some(self.move_score(child, depth, Window::reaching(score))? >= score)
    }

    fn move_score(&mut self, child: &Child, depth: i32, window: Window) -> Option<i32> {
        let Inner::Chessboard(chess) = &child.node.inner else {
            return None;
        };
        let score = self.reply(&mut chess.clone(), depth, 0, window);
        (self.budget >= 0).then_some(score)
    }
}
