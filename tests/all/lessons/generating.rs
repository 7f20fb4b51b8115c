//! Fresh exercises from a seed.

use std::collections::HashSet;

use forkboard::internals::chess::Role;
use forkboard::internals::lesson::{Page, Recipe, doubt, generate, roles_for};
use forkboard::internals::modes::{Level, Mode};

use super::work_through;

fn assert_looks_like_chess(page: &Page) {
    let position = page.position();
    for (at, piece) in position.pieces() {
        if piece.role == Role::Pawn {
            assert!((2..=7).contains(&at.y), "{page:?}");
        }
    }
    let asks_for_a_move = page.task.as_ref().unwrap().is_one_move(page.problem.mode);
    if asks_for_a_move || position.has(Role::King) {
        assert!(position.chess().is_some(), "{page:?}");
    }
}

fn check_recipe(recipe: &Recipe) {
    let pages = generate(recipe);
    let mut different = HashSet::new();
    for page in &pages {
        different.insert((page.position(), &page.problem.stars));
        assert!(work_through(page).is_solved, "{page:?}");
        assert_looks_like_chess(page);
        assert_eq!(doubt(page), None, "{page:?}");
    }
    assert_eq!(different.len(), recipe.count, "{recipe:?}");
}

#[test]
fn every_recipe_gives_different_exercises_that_look_like_chess() {
    for &theme in Mode::ALL {
        for level in Level::ALL {
            for &role in roles_for(theme) {
                check_recipe(&Recipe {
                    theme,
                    role: Some(role),
                    level,
                    count: 3,
                    seed: 7,
                });
            }
        }
    }
}

fn eight_exercises(theme: Mode, level: Level, seed: u64) -> Vec<Page> {
    generate(&Recipe {
        theme,
        role: None,
        level,
        count: 8,
        seed,
    })
}

fn piece_count(pages: &[Page]) -> usize {
    pages
        .iter()
        .map(|page| page.position().pieces().len())
        .sum()
}

#[test]
fn a_seed_repeats_and_levels_add_pieces() {
    for &theme in Mode::ALL {
        if roles_for(theme).is_empty() {
            continue;
        }
        let pages = eight_exercises(theme, Level::Easy, 1);
        assert_eq!(pages, eight_exercises(theme, Level::Easy, 1));
        assert_ne!(pages, eight_exercises(theme, Level::Easy, 2));

        let easy = piece_count(&pages);
        let medium = piece_count(&eight_exercises(theme, Level::Medium, 1));
        let hard = piece_count(&eight_exercises(theme, Level::Hard, 1));
        assert!(easy < medium, "{theme:?}: {easy} and {medium}");
        assert!(medium < hard, "{theme:?}: {medium} and {hard}");
    }
}
