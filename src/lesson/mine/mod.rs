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
    missed: Vec<Page>,
    played: Vec<Page>,
    seen: FxHashSet<Position>,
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
    fn add(&mut self, find: Find, limit: usize) {
        let position = identity(&find.page);
        // Found in one game and missed in another, it counts as missed.
        if find.was_missed
            && self.seen.contains(&position)
            && let Some(index) = self
                .played
                .iter()
                .position(|page| identity(page) == position)
        {
            self.played.remove(index);
            self.seen.remove(&position);
        }
        let pages = if find.was_missed {
            &mut self.missed
        } else {
            &mut self.played
        };
        if pages.len() < limit && self.seen.insert(position) {
            pages.push(find.page);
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
    while collection.missed.len() < limit && keep_going(done) {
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
            for find in finds {
                collection.add(find, limit);
            }
        }
    }
    let title = match wanted.player.trim() {
        "" => tr!("mined-lesson-title"),
        player => tr!("mined-lesson-title-of-player", player = player),
    };
    let pages = collection
        .missed
        .into_iter()
        .chain(collection.played)
        .take(limit);
    Mined {
        lesson: Lesson::new(title, pages),
        games: searched,
        not_chess,
    }
}
