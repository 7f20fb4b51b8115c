//! Black's threats for fresh exercises: a mate, a piece that is hunted, or one that is pinned.

use rand::Rng;
use rand::seq::IndexedRandom;

use crate::chess::{Color, Role, Square};
use crate::modes::king_net::plant_mating_net;
use crate::modes::{Generator, Problem, Task, traps};

pub fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let hero = generator.hero;
    let is_officer = !matches!(hero.role, Role::Pawn | Role::King);
    // A mate seldom has just one defence, so it gets most of the tries.
    let share_of_hunts = 0.1;
    let share_of_pins = generator.level.pick(0.1, 0.15, 0.4);
    if is_officer && generator.rng.random_bool(share_of_hunts) {
        traps::plant_hunt(generator, hero.role, 1)?;
        generator.swap_sides();
    } else if is_officer {
        plant_mate(generator)?;
        let square = generator.empty_square();
        generator.put(square, hero)?;
    } else if generator.rng.random_bool(share_of_pins) {
        plant_pin(generator)?;
    } else {
        plant_mate(generator)?;
    }
    generator.fill_in()?;
    Some(Task::Find)
}

/// White's mate is planted, and then the sides change places.
fn plant_mate(generator: &mut Generator) -> Option<()> {
    let hero = generator.hero;
    let roles = [Role::Queen, Role::Queen, Role::Rook, Role::Knight];
    generator.hero = generator.any(hero.color, &roles);
    plant_mating_net(generator)?;
    generator.hero = hero;
    generator.swap_sides();
    Some(())
}

/// A pinned piece cannot run, so a pawn or the king must guard it.
fn plant_pin(generator: &mut Generator) -> Option<()> {
    let pinner = generator.any(Color::Black, &[Role::Bishop, Role::Rook, Role::Queen]);
    let pinned = generator.any(Color::White, &[Role::Knight, Role::Knight, Role::Bishop]);
    generator.key_square.y = 1;
    generator.put(generator.key_square, Color::White.king())?;
    // The line is laid from the king outwards, so the pinner stands at its back.
    let square = generator.line_up(pinner, pinned, pinner)?;
    if generator.hero.role == Role::Pawn {
        let file = square.x + [-1, 1].choose(generator.rng)?;
        if !(1..=8).contains(&file) {
            return None;
        }
        generator.put_hero_near(Square::new(file, square.y - 1))?;
    }
    // With no other piece, a trade would leave a pawn ending, and often a lost one.
    generator.add_pairs(2);
    Some(())
}
