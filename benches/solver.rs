//! The solver's budgets, each beside a baseline. Read the `fastest` column.

mod positions;

use divan::{Bencher, black_box};
use forkboard::internals::chess::{Board, Bounds, Color, Position, Square};
use forkboard::internals::modes::{Mode, Problem, solve};
use positions::{middlegame, spread};

const MIDDLEGAME_MODES: [&str; 9] = [
    "attack-all",
    "captures",
    "control",
    "hanging",
    "checks",
    "forks",
    "pins",
    "skewers",
    "discoveries",
];
const PLANE_MODES: [&str; 4] = ["control", "hanging", "pins", "skewers"];

fn main() {
    divan::main();
}

fn run(bencher: Bencher, problem: Problem) {
    bencher.bench_local(|| solve(black_box(&problem)));
}

/// A rook and seven pawns, some on its lines, the furthest `reach` away.
fn eight_pieces(reach: i32, mode: Mode) -> Problem {
    let mut pieces = vec![(Square::new(0, 0), Color::White.rook())];
    for (x, y) in [(1, 0), (-1, 0), (0, 1), (1, 1), (-1, 1), (1, -1), (-1, -1)] {
        pieces.push((Square::new(x * reach, y * reach), Color::Black.pawn()));
    }
    Problem::new(Position::new(Bounds::Plane, pieces), mode)
}

#[divan::bench(args = [10, 10_000], min_time = 0.3)]
fn eight_pieces_attack_all(bencher: Bencher, reach: i32) {
    run(bencher, eight_pieces(reach, Mode::AttackAll));
}

#[divan::bench(args = [10, 10_000], min_time = 0.3)]
fn eight_pieces_captures(bencher: Bencher, reach: i32) {
    run(bencher, eight_pieces(reach, Mode::Captures));
}

#[divan::bench(args = MIDDLEGAME_MODES, min_time = 0.3)]
fn middlegame_mode(bencher: Bencher, key: &str) {
    let mut problem = Problem::new(middlegame(), Mode::from_key(key).unwrap());
    problem.focus = Some(Square::new(4, 1));
    run(bencher, problem);
}

#[divan::bench(min_time = 0.3)]
fn middlegame_queen_attack_all(bencher: Bencher) {
    let mut problem = Problem::new(middlegame(), Mode::AttackAll);
    problem.attacker = Color::White.queen();
    run(bencher, problem);
}

#[divan::bench(min_time = 0.3)]
fn middlegame_attacks_ours(bencher: Bencher) {
    let position = middlegame();
    let board = Board::new(&position);
    bencher.bench_local(|| {
        for &(square, piece) in position.pieces() {
            // By reference, or the time would go on copying the result.
            black_box(&black_box(&board).reach(square, piece));
        }
    });
}

#[divan::bench(min_time = 0.3)]
fn middlegame_attacks_shakmaty(bencher: Bencher) {
    let board = middlegame().setup().unwrap().board;
    bencher.bench_local(|| {
        // shakmaty has a loop of its own for `for_each`, which `for` would not use.
        board.occupied().into_iter().for_each(|square| {
            _ = black_box(black_box(&board).attacks_from(square));
        });
    });
}

/// Ten positions in turn, or the processor would learn the small one's branches by heart.
fn run_spread(bencher: Bencher, key: &str, count: usize, reach: i32) {
    let mode = Mode::from_key(key).unwrap();
    let problems: Vec<_> = (0..10)
        .map(|seed| Problem::new(spread(count, reach, seed), mode))
        .collect();
    let mut problems = problems.iter().cycle();
    bencher.bench_local(|| problems.next().map(solve));
}

#[divan::bench(consts = [1_000, 10_000], args = PLANE_MODES, min_time = 0.5)]
fn whole_plane<const PIECES: usize>(bencher: Bencher, key: &str) {
    run_spread(bencher, key, PIECES, 1_000_000);
}

/// Here ten times the pieces make about a hundred times as many attacks on one another.
#[divan::bench(consts = [1_000, 10_000], args = PLANE_MODES, min_time = 0.5)]
fn within_10_000<const PIECES: usize>(bencher: Bencher, key: &str) {
    run_spread(bencher, key, PIECES, 10_000);
}

#[divan::bench(args = [10, 10_000], min_time = 0.3)]
fn knight_route(bencher: Bencher, reach: i32) {
    let knight = (Square::new(-reach, -reach), Color::White.knight());
    let mut problem = Problem::new(Position::new(Bounds::Plane, [knight]), Mode::Route);
    problem.stars = vec![Square::new(reach, reach)];
    run(bencher, problem);
}
