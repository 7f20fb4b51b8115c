//! The positions that the benchmarks share.

use forkboard::internals::chess::{Bounds, Color, Position, Role, Square};
use forkboard::internals::format::fen;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const MIDDLEGAME: &str = "r2qk2r/ppp2ppp/2np1n2/2b1p1B1/2B1P1b1/2NP1N2/PPP2PPP/R2QK2R w KQkq - 2 7";

pub fn middlegame() -> Position {
    let position = fen::parse(MIDDLEGAME).unwrap();
    assert_eq!(position.pieces().len(), 32);
    position
}

/// Pieces of every kind, evenly at random within ±`reach` on the open plane.
pub fn spread(count: usize, reach: i32, seed: u64) -> Position {
    let mut rng = Pcg32::seed_from_u64(seed);
    let mut pieces = Vec::new();
    for _ in 0..count {
        let x = rng.random_range(-reach..=reach);
        let y = rng.random_range(-reach..=reach);
        let role = Role::ALL[rng.random_range(0..6)];
        let color = Color::from_white(rng.random());
        pieces.push((Square::new(x, y), role.of(color)));
    }
    Position::new(Bounds::Plane, pieces)
}
