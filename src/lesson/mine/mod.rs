//! Finding exercises in games.

mod confirm;
mod search;

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use shakmaty::Position as _;

use super::{Game, Lesson, MAX_PAGES, Page, Task};
use crate::chess::{Board, Color, Move, Position, Rights, color_name};
use crate::solve::Mode;
use crate::solve::words::count;

/// A position that fits several themes goes to the first.
pub const THEMES: [Mode; 5] = [
    Mode::Forks,
    Mode::Skewers,
    Mode::Pins,
    Mode::Discoveries,
    Mode::Hanging,
];
/// Games are taken this many at a time, so memory does not grow with the file.
const BATCH: usize = 64;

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

struct Find {
    page: Page,
    missed: bool,
}

impl Default for Wanted {
    fn default() -> Self {
        Self {
            themes: THEMES.to_vec(),
            player: String::new(),
            limit: MAX_PAGES,
        }
    }
}

impl Mined {
    pub fn summary(&self, wanted: &Wanted) -> String {
        let found = format!(
            "Found {} in {}.",
            count(self.lesson.pages.len(), "exercise"),
            count(self.games, "game")
        );
        match (self.games, self.not_chess) {
            (0, _) if !wanted.player.is_empty() => {
                format!("No game has a player named “{}”.", wanted.player)
            }
            (_, 0) => found,
            (_, others) => format!(
                "{found} Not legal chess, and so not searched: {}.",
                count(others, "game")
            ),
        }
    }
}

impl Wanted {
    /// Names match whatever their case and word order: `anna berg` is `Berg, Anna`.
    fn plays(&self, game: &Game, color: Color) -> bool {
        let words = |name: &str| {
            let mut words: Vec<_> = name
                .split([' ', ','])
                .filter(|word| !word.is_empty())
                .map(str::to_lowercase)
                .collect();
            words.sort();
            words
        };
        self.player.trim().is_empty()
            || words(&self.player) == words(color.fold_wb(&game.white, &game.black))
    }
}

/// Searches on all cores. `carry_on` hears how many games are done, and can stop the work.
pub fn mine(
    mut games: impl Iterator<Item = Game>,
    wanted: &Wanted,
    mut carry_on: impl FnMut(usize) -> bool,
) -> Mined {
    let themes: Vec<_> = THEMES
        .into_iter()
        .filter(|theme| wanted.themes.contains(theme))
        .collect();
    let limit = wanted.limit.min(MAX_PAGES);
    let (mut missed, mut played) = (Vec::new(), Vec::new());
    let mut seen = FxHashSet::default();
    let (mut done, mut searched, mut not_chess) = (0, 0, 0);
    while missed.len() < limit && carry_on(done) {
        let mut batch: Vec<_> = games.by_ref().take(BATCH).collect();
        if batch.is_empty() {
            break;
        }
        done += batch.len();
        batch.retain(|game| Color::ALL.iter().any(|&color| wanted.plays(game, color)));
        let finds: Vec<_> = batch
            .par_iter()
            .with_max_len(1)
            .map(|game| in_game(game, wanted, &themes))
            .collect();
        searched += finds.len();
        not_chess += finds.iter().filter(|finds| finds.is_none()).count();
        for find in finds.into_iter().flatten().flatten() {
            let position = find.page.position();
            let key = position.clone().with_rights(Rights {
                turn: position.turn(),
                ..Rights::default()
            });
            if find.missed && seen.contains(&key) {
                // Found in one game and missed in another, it counts as missed.
                let same = |page: &Page| {
                    page.position().pieces() == key.pieces() && page.position().turn() == key.turn()
                };
                if let Some(index) = played.iter().position(same) {
                    played.remove(index);
                    seen.remove(&key);
                }
            }
            let pile = if find.missed {
                &mut missed
            } else {
                &mut played
            };
            if pile.len() < limit && seen.insert(key) {
                pile.push(find.page);
            }
        }
    }
    let title = match wanted.player.trim() {
        "" => "Exercises from our games".into(),
        player => format!("Exercises from the games of {player}"),
    };
    Mined {
        lesson: Lesson::new(title, missed.into_iter().chain(played).take(limit)),
        games: searched,
        not_chess,
    }
}

fn in_game(game: &Game, wanted: &Wanted, themes: &[Mode]) -> Option<Vec<Find>> {
    let mut chess = game.start.chess()?;
    let mut board = Board::new(&game.start);
    let mut last = None;
    let mut finds: Vec<Find> = Vec::new();
    let mut offered: Vec<Move> = Vec::new();
    let is_wanted = Color::ALL.map(|color| (color, wanted.plays(game, color)));
    // The last position is searched too: the game may have been given up in it.
    for node in game
        .main_line()
        .into_iter()
        .map(|index| Some(&game.nodes[index]))
        .chain([None])
    {
        let played = node.and_then(|node| node.step);
        if is_wanted.contains(&(board.turn(), true)) {
            let position = board.position();
            // A chance that stays open for several moves is one exercise.
            let confirmed = confirm::confirm(&position, last, &chess, themes);
            if let Some((theme, right)) = confirmed.filter(|(_, right)| !offered.contains(right)) {
                offered.push(right);
                finds.push(exercise(game, position, theme, right, played));
            }
        }
        let Some(node) = node else { break };
        node.play(&mut board);
        last = chess
            .legal_moves()
            .into_iter()
            .find(|&step| Some(step.into()) == played);
        // After a null move the position is set up afresh.
        let Some(next) = last
            .map(|step| search::after(&chess, step))
            .or_else(|| board.position().chess())
        else {
            break;
        };
        chess = next;
    }
    Some(finds)
}

fn exercise(
    game: &Game,
    position: Position,
    theme: Mode,
    right: Move,
    played: Option<Move>,
) -> Find {
    let mut board = Board::new(&position);
    let (side, number) = (position.turn(), position.rights().move_number);
    let who = match side.fold_wb(&game.white, &game.black).as_str() {
        "" => color_name(side),
        name => name,
    };
    let missed = played.is_some_and(|played| played != right);
    let story = match played {
        Some(played) if missed => format!("{who} missed this and played {}.", board.san(played)),
        Some(_) => format!("{who} found this."),
        None => "The game ended here.".into(),
    };
    let mut page = Page::new(position, theme);
    page.title = if game.title.is_empty() {
        format!("Move {number}")
    } else {
        format!("{}, move {number}", game.title)
    };
    page.note = format!("Game {}. {story}", game.number);
    page.view.flipped = side == Color::Black;
    page.task = Some(Task::Play(vec![vec![right]]));
    Find { page, missed }
}
