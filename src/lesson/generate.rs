//! A set of fresh exercises from a seed.

use std::time::UNIX_EPOCH;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::{Page, Task};
use crate::chess::Role;
use crate::modes::{Candidate, Generator, Level, Mode};
use crate::search::Search;
use crate::words::{Message, message};

pub const MAX_GENERATED: usize = 500;
/// After this many failures in a row the recipe is taken to have run dry.
const MAX_ATTEMPTS: usize = 300_000;
const MAX_REPEATS: usize = 1_000;
/// Where any piece will do, one that is slow to fit gives way to another.
const ATTEMPTS_PER_ROLE: usize = 1_000;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub theme: Mode,
    /// The piece that does it, or any.
    pub role: Option<Role>,
    pub level: Level,
    pub count: usize,
    pub seed: u64,
}

/// Short enough to note down.
pub fn fresh_seed() -> u64 {
    (UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() % 100_000) as u64
}

/// The pieces that can carry a theme. There are none if it makes no exercises.
pub fn roles_for(theme: Mode) -> &'static [Role] {
    match &theme.rules().planting {
        Some(planting) => planting.roles,
        None => &[],
    }
}

/// As many as asked for, or fewer if the recipe has no more different ones. It works on all cores.
pub fn generate(recipe: &Recipe) -> Vec<Page> {
    let count = recipe.count.min(MAX_GENERATED);
    let mut seen = FxHashSet::default();
    let mut pages = Vec::new();
    let mut streams = 0..;
    let mut repeats = 0;
    while pages.len() < count && repeats < MAX_REPEATS {
        let round: Vec<u64> = streams.by_ref().take(count - pages.len()).collect();
        let each_alone = round.into_par_iter().with_max_len(1);
        let exercises: Option<Vec<_>> = each_alone
            .map(|stream| new_exercise(recipe, stream))
            .collect();
        let Some(exercises) = exercises else { break };
        for exercise in exercises {
            let problem = &exercise.problem;
            if seen.insert((problem.position.clone(), problem.stars.clone())) {
                pages.push(page_of(exercise, pages.len() + 1));
                repeats = 0;
            } else {
                repeats += 1;
            }
        }
    }
    pages
}

pub fn generated_title(mode: Mode, number: usize) -> Message {
    message!("generated-title", mode = mode.label(), number = number)
}

fn page_of(exercise: Candidate, number: usize) -> Page {
    let mode = exercise.problem.mode;
    let mut page = Page::new(exercise.problem.position.clone(), mode);
    page.title = generated_title(mode, number).text();
    page.problem = exercise.problem;
    if exercise.task == Task::Play {
        page.set_solution(vec![exercise.line]);
    } else {
        page.task = Some(exercise.task);
    }
    page
}

/// Each exercise has a stream of random numbers to itself, so the cores do not change the result.
fn new_exercise(recipe: &Recipe, stream: u64) -> Option<Candidate> {
    let mut rng = Pcg32::seed_from_u64(Pcg32::new(recipe.seed, stream).random());
    let mut search = Search::new(0);
    let mut roles = roles_for(recipe.theme).to_vec();
    roles.retain(|&role| recipe.role.is_none_or(|wanted| role == wanted));
    let mut role = *roles.choose(&mut rng)?;
    for attempt in 1..=MAX_ATTEMPTS {
        if let Some(exercise) =
            Generator::attempt(&mut rng, &mut search, recipe.theme, role, recipe.level)
        {
            return Some(exercise);
        }
        if attempt % ATTEMPTS_PER_ROLE == 0 {
            role = *roles.choose(&mut rng)?;
        }
    }
    None
}
