//! Finding exercises in games.

mod chance;
mod in_game;

use rustc_hash::FxHashSet;

use self::chance::Themes;
use self::in_game::{Find, finds_in};
use super::{Game, Lesson, MAX_PAGES, Page, next_batch};
use crate::chess::{Position, Rights};
use crate::modes::Mode;
use crate::words::{Message, message, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub themes: Vec<Mode>,
    /// Only this player's moves; empty for everyone's.
    pub player: String,
    pub limit: usize,
}

pub struct Mined {
    pub lesson: Lesson,
    /// How many games the player was in.
    pub games: usize,
    /// How many of those were not legal chess, and so not searched.
    pub not_chess: usize,
}

/// The exercises found so far, each position once.
#[derive(Default)]
struct Collection {
    missed: Turns,
    played: Turns,
    seen: FxHashSet<Position>,
}

/// Two positions from one game give each other's answers away, so the games take turns: the first
/// round has one exercise from each.
#[derive(Default)]
struct Turns(Vec<Vec<Page>>);

impl Turns {
    /// How many exercises come before the end of this round.
    fn count_through(&self, round: usize) -> usize {
        self.0.iter().take(round + 1).map(Vec::len).sum()
    }

    fn remove(&mut self, position: &Position) -> bool {
        for pages in &mut self.0 {
            if let Some(index) = pages.iter().position(|page| identity(page) == *position) {
                pages.remove(index);
                return true;
            }
        }
        false
    }
}

impl Default for Wanted {
    fn default() -> Self {
        Self {
            themes: Mode::usual_tactics(),
            player: String::new(),
            limit: MAX_PAGES,
        }
    }
}

impl Mined {
    pub fn summary(&self, wanted: &Wanted) -> Message {
        let exercises = self.lesson.pages.len();
        if self.games == 0 && !wanted.player.is_empty() {
            message!("mined-no-such-player", player = wanted.player.clone())
        } else if self.not_chess == 0 {
            message!("mined-summary", exercises = exercises, games = self.games)
        } else {
            message!(
                "mined-summary-with-skipped",
                exercises = exercises,
                games = self.games,
                skipped = self.not_chess
            )
        }
    }
}

/// The position with no move counters, castling or en passant.
fn identity(page: &Page) -> Position {
    let board = page.board_at(page.exercise_start());
    let turn = board.turn();
    board.position().with_rights(Rights {
        turn,
        ..Rights::default()
    })
}

impl Collection {
    fn add_game(&mut self, mut finds: Vec<Find>, limit: usize) {
        finds.sort_by_key(|find| !find.was_missed);
        for (round, find) in finds.into_iter().enumerate() {
            self.add(find, round, limit);
        }
    }

    fn add(&mut self, find: Find, round: usize, limit: usize) {
        let position = identity(&find.page);
        // Found in one game and missed in another, it counts as missed.
        if find.was_missed && self.seen.contains(&position) && self.played.remove(&position) {
            self.seen.remove(&position);
        }
        let turns = if find.was_missed {
            &mut self.missed
        } else {
            &mut self.played
        };
        if turns.count_through(round) < limit && self.seen.insert(position) {
            turns.0.resize_with(turns.0.len().max(round + 1), Vec::new);
            turns.0[round].push(find.page);
        }
    }
}

/// Searches on all cores. `keep_going` hears how many games are done, and can stop the work.
pub fn mine(
    mut games: impl Iterator<Item = Game>,
    wanted: &Wanted,
    mut keep_going: impl FnMut(usize) -> bool,
) -> Mined {
    let themes = Themes::new(&wanted.themes);
    let limit = wanted.limit.min(MAX_PAGES);
    let mut collection = Collection::default();
    let mut done = 0;
    let mut searched = 0;
    let mut not_chess = 0;
    while collection.missed.count_through(0) < limit && keep_going(done) {
        let Some(batch) = next_batch(&mut games, &wanted.player, |game, sides| {
            finds_in(game, sides, &themes)
        }) else {
            break;
        };
        done += batch.read;
        searched += batch.results.len();
        for (_, result) in batch.results {
            let Some(finds) = result else {
                not_chess += 1;
                continue;
            };
            collection.add_game(finds, limit);
        }
    }
    let title = match wanted.player.trim() {
        "" => tr!("mined-lesson-title"),
        player => tr!("mined-lesson-title-of-player", player = player),
    };
    let rounds = collection.missed.0.into_iter().chain(collection.played.0);
    let pages = rounds.flatten().take(limit);
    Mined {
        lesson: Lesson::new(title, pages),
        games: searched,
        not_chess,
    }
}
