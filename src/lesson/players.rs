//! Who played in some games, and going through one player's games on all cores.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::Game;
use crate::chess::Color;
use crate::words::in_this_language;

/// Games are taken this many at a time, so memory does not grow with the file.
const BATCH: usize = 64;

/// The names in some games, those with the most games first.
pub fn players(games: &[Game]) -> Vec<String> {
    let mut counts = BTreeMap::<&str, usize>::new();
    for game in games {
        for name in Color::ALL.map(|side| game.player(side)) {
            *counts.entry(name).or_default() += 1;
        }
    }
    counts.remove("");
    let mut players: Vec<_> = counts.into_iter().collect();
    players.sort_by_key(|&(_, count)| Reverse(count));
    players
        .into_iter()
        .map(|(name, _)| name.to_string())
        .collect()
}

/// Names match whatever their case and word order: `anna berg` is `Berg, Anna`.
fn name_words(name: &str) -> Vec<String> {
    let words = name.split([' ', ',']).filter(|word| !word.is_empty());
    let mut words: Vec<_> = words.map(str::to_lowercase).collect();
    words.sort();
    words
}

/// With no name, both sides.
fn sides_of(player: &str, game: &Game) -> Vec<Color> {
    let mut sides = Color::ALL.to_vec();
    if !player.trim().is_empty() {
        let player = name_words(player);
        sides.retain(|side| name_words(game.player(*side)) == player);
    }
    sides
}

/// What some work gave for the player's games among the next few.
pub struct Batch<T> {
    /// How many games were read, the player's or not.
    pub read: usize,
    pub results: Vec<(Game, T)>,
}

/// `work` is given a game, and the sides that the player has in it. `None` at the end.
pub fn next_batch<T: Send>(
    games: &mut impl Iterator<Item = Game>,
    player: &str,
    work: impl Fn(&Game, &[Color]) -> T + Sync,
) -> Option<Batch<T>> {
    let mut batch: Vec<_> = games.take(BATCH).collect();
    let read = batch.len();
    batch.retain(|game| !sides_of(player, game).is_empty());
    let each_alone = batch.into_par_iter().with_max_len(1);
    let results = each_alone.map(in_this_language(|game: Game| {
        let result = work(&game, &sides_of(player, &game));
        (game, result)
    }));
    let results = results.collect();
    (read > 0).then_some(Batch { read, results })
}
