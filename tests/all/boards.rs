//! Boards for tests: drawn in ASCII, or made from a seed.

use forkboard::internals::chess::{Bounds, Color, Move, Piece, Position, Role, Square};
use forkboard::internals::format::fen;
use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// FEN letters and dots; the first row is the top.
pub fn board(drawing: &str) -> Position {
    let rows: Vec<Vec<_>> = drawing
        .trim()
        .lines()
        .map(|row| row.split_whitespace().collect())
        .collect();
    let bounds = Bounds::sized(rows[0].len() as i32, rows.len() as i32).unwrap();
    let at = |square: Square| {
        rows[rows.len() - square.y as usize][square.x as usize - 1]
            .chars()
            .next()
    };
    Position::new(
        bounds,
        bounds
            .area()
            .squares()
            .filter_map(|square| Some((square, Piece::from_char(at(square)?)?))),
    )
}

pub fn square(name: &str) -> Square {
    Bounds::Plane.square(name).unwrap()
}

pub fn mv(name: &str) -> Move {
    Move::from_name(name, Bounds::CHESSBOARD).unwrap()
}

pub fn exercise(position: &str, mode: Mode, task: Task) -> Page {
    Page {
        task: Some(task),
        ..Page::new(fen::parse(position).unwrap(), mode)
    }
}

/// An exercise with stored lines, each of moves such as `d5c7 e8d7`.
pub fn solved_by(position: &str, mode: Mode, lines: &[&str]) -> Page {
    let mut page = Page::new(fen::parse(position).unwrap(), mode);
    page.set_solution(
        lines
            .iter()
            .map(|line| line.split(' ').map(mv).collect())
            .collect(),
    );
    page
}

pub fn seeded(cases: u32) -> Config {
    let cases = crate::setting("FORKBOARD_CASES", cases as usize) as u32;
    Config {
        cases,
        rng_seed: RngSeed::Fixed(2026),
        failure_persistence: None,
        max_global_rejects: 1 << 24,
        ..Config::default()
    }
}

pub fn any_piece() -> impl Strategy<Value = Piece> {
    (0..6_usize, any::<bool>())
        .prop_map(|(role, white)| Role::ALL[role].of(Color::from_white(white)))
}

pub fn any_position_on(files: i32, ranks: i32, most: usize) -> impl Strategy<Value = Position> {
    let placed =
        (1..=files, 1..=ranks, any_piece()).prop_map(|(x, y, piece)| (Square::new(x, y), piece));
    (prop::collection::vec(placed, 0..=most), any::<bool>()).prop_map(move |(pieces, white)| {
        let mut position = Position::new(Bounds::sized(files, ranks).unwrap(), pieces);
        position.set_turn(Color::from_white(white));
        position
    })
}

/// Legal or not, and never 8×8, so that nobody castles or takes en passant.
pub fn any_small_position() -> impl Strategy<Value = Position> {
    (2..=7, 3..=7).prop_flat_map(|(files, ranks)| any_position_on(files, ranks, 12))
}
