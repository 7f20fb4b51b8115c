//! A set of fresh exercises from a seed.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg32;
use rustc_hash::FxHashSet;

use super::Page;
use crate::chess::{Position, Role, Square};
use crate::modes::{Candidate, Generator, Level, Mode};
use crate::words::tr;

pub const MAX_GENERATED: usize = 500;
/// After this many failures in a row the recipe is taken to have run dry.
const MAX_ATTEMPTS: usize = 30_000;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub theme: Mode,
    /// The piece that does it, or any.
    pub role: Option<Role>,
    pub level: Level,
    pub count: usize,
    pub seed: u64,
}

/// The positions, with their stars, that have been made already.
type Seen = FxHashSet<(Position, Vec<Square>)>;

/// The pieces that can carry a theme. There are none if it makes no exercises.
pub fn roles_for(theme: Mode) -> &'static [Role] {
    match &theme.rules().planting {
        Some(planting) => planting.roles,
        None => &[],
    }
}

/// As many as asked for, or fewer if the recipe has no more different ones.
pub fn generate(recipe: &Recipe) -> Vec<Page> {
    let mut rng = Pcg32::seed_from_u64(recipe.seed);
    let mut seen = Seen::default();
    let mut pages = Vec::new();
    for number in 1..=recipe.count.min(MAX_GENERATED) {
        let Some(exercise) = new_exercise(&mut rng, recipe, &mut seen) else {
            break;
        };
        let mut page = Page::new(exercise.problem.position.clone(), recipe.theme);
        page.title = tr!(
            "generated-title",
            mode = recipe.theme.label(),
            number = number
        );
        page.problem = exercise.problem;
        page.task = Some(exercise.task);
        pages.push(page);
    }
    pages
}

fn new_exercise(rng: &mut Pcg32, recipe: &Recipe, seen: &mut Seen) -> Option<Candidate> {
    let roles = roles_for(recipe.theme);
    let role = match recipe.role {
        Some(role) => role,
        None => *roles.choose(rng)?,
    };
    if !roles.contains(&role) {
        return None;
    }
    for _ in 0..MAX_ATTEMPTS {
        if let Some(exercise) = Generator::attempt(rng, recipe.theme, role, recipe.level)
            && seen.insert((
                exercise.problem.position.clone(),
                exercise.problem.stars.clone(),
            ))
        {
            return Some(exercise);
        }
    }
    None
}
