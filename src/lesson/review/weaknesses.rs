//! What a player most often gets wrong, over many games.

use std::cmp::Reverse;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Mistake, MistakeKind, review};
use crate::lesson::{Game, Lesson, next_batch};
use crate::words::{Language, Message, message, tr};

/// Of each habit, this many moments are kept for a lesson.
const MOST_MOMENTS: usize = 200;

#[derive(Clone, Default)]
pub struct Weaknesses {
    /// Empty for everyone.
    pub player: String,
    pub games: usize,
    /// With the repeats, which its habits leave out.
    mistakes: usize,
    /// The most frequent first.
    pub habits: Vec<Habit>,
}

/// Mistakes that are alike.
#[derive(Clone)]
pub struct Habit {
    pub name: Message,
    pub count: usize,
    moments: Vec<(Arc<Game>, Mistake)>,
}

fn habit_name(mistake: &Mistake) -> Message {
    match (mistake.kind, mistake.tactic_name()) {
        (MistakeKind::HungPiece, _) => message!("habit-hung-piece"),
        (MistakeKind::AllowedMate, _) => message!("habit-allowed-mate"),
        (MistakeKind::MissedMate, _) => message!("habit-missed-mate"),
        (MistakeKind::AllowedTactic, Some(tactic)) => {
            message!("habit-allowed-tactic", tactic = tactic)
        }
        (MistakeKind::AllowedTactic, None) => message!("habit-allowed-loss"),
        (MistakeKind::MissedWin, Some(tactic)) => message!("habit-missed-tactic", tactic = tactic),
        (MistakeKind::MissedWin, None) if mistake.theme.is_some() => {
            message!("habit-missed-capture")
        }
        (MistakeKind::MissedWin, None) => message!("habit-missed-win"),
    }
}

/// Else one long ending would outweigh all the other games. Of a player's missed mates the shortest
/// is kept, and of a mistake that is made move after move, the first.
fn without_repeats(all: Vec<Mistake>) -> Vec<Mistake> {
    let rank = |mistake: &Mistake| (mistake.continuation.line().len(), mistake.ply);
    let mut kept = Vec::new();
    for mistake in &all {
        let is_repeat = all.iter().any(|other| {
            if other.side() != mistake.side() || other.kind != mistake.kind {
                false
            } else if mistake.kind == MistakeKind::MissedMate {
                rank(other) < rank(mistake)
            } else {
                other.ply + 2 == mistake.ply && other.better == mistake.better
            }
        });
        if !is_repeat {
            kept.push(mistake.clone());
        }
    }
    kept
}

impl Weaknesses {
    pub fn of(player: &str) -> Self {
        Self {
            player: player.trim().into(),
            ..Self::default()
        }
    }

    /// Reviews on all cores. `keep_going` hears how many games are done, and can stop the work.
    pub fn in_games(
        games: &[Game],
        player: &str,
        mut keep_going: impl FnMut(usize) -> bool,
    ) -> Self {
        let mut weaknesses = Self::of(player);
        let mut games = games.iter().cloned();
        let mut done = 0;
        while keep_going(done)
            && let Some(batch) =
                next_batch(&mut games, player, |game, sides| review(&game.page, sides))
        {
            done += batch.read;
            for (game, review) in batch.results {
                weaknesses.add(game, review.mistakes);
            }
        }
        weaknesses
    }

    pub fn add(&mut self, game: Game, mistakes: Vec<Mistake>) {
        self.games += 1;
        self.mistakes += mistakes.len();
        let game = Arc::new(game);
        for mistake in without_repeats(mistakes) {
            let habit = self.habit_named(habit_name(&mistake));
            habit.count += 1;
            if habit.moments.len() < MOST_MOMENTS {
                habit.moments.push((game.clone(), mistake));
            }
        }
        self.habits.sort_by_key(|habit| Reverse(habit.count));
    }

    fn habit_named(&mut self, name: Message) -> &mut Habit {
        let known = self.habits.iter().position(|habit| habit.name == name);
        let index = known.unwrap_or(self.habits.len());
        if known.is_none() {
            self.habits.push(Habit {
                name,
                count: 0,
                moments: Vec::new(),
            });
        }
        &mut self.habits[index]
    }

    pub fn summary(&self) -> Message {
        if self.games == 0 && !self.player.is_empty() {
            return message!("mined-no-such-player", player = self.player.clone());
        }
        let counted: usize = self.habits.iter().map(|habit| habit.count).sum();
        message!(
            "review-summary",
            mistakes = self.mistakes,
            games = self.games,
            repeats = self.mistakes - counted
        )
    }

    /// The moments of its habits as exercises, each position once, and the shortest first.
    pub fn lesson(&self) -> Lesson {
        let mut seen = FxHashSet::default();
        let mut moments: Vec<_> = self
            .habits
            .iter()
            .flat_map(|habit| &habit.moments)
            .collect();
        moments.retain(|(_, mistake)| seen.insert(mistake.position()));
        moments.sort_by_key(|(_, mistake)| mistake.continuation.line().len());
        let language = Language::current();
        let pages: Vec<_> = moments
            .par_iter()
            .map(|(game, mistake)| language.during(|| mistake.exercise(game)))
            .collect();
        let title = match self.player.as_str() {
            "" => tr!("review-lesson-title"),
            player => tr!("review-lesson-title-of-player", player = player),
        };
        Lesson::new(title, pages)
    }
}
