//! The solver's budgets, each beside a baseline. Read the `fastest` column.

mod positions;

use divan::{Bencher, black_box};
use forkboard::internals::chess::{Board, Bounds, Color, Position, Square};
use forkboard::internals::solve::{Mode, Problem, solve};
use positions::{middlegame, spread};

fn main() {
    divan::main();
}

fn mode(name: &str) -> Mode {
    Mode::from_name(name).unwrap()
}

fn run(bencher: Bencher, problem: Problem) {
    bencher.bench_local(|| solve(black_box(&problem)));
}

/// A rook and seven pawns, some on its lines, the furthest `reach` away.
fn eight_pieces(reach: i32, mode: Mode) -> Problem {
    let pawns = [(1, 0), (-1, 0), (0, 1), (1, 1), (-1, 1), (1, -1), (-1, -1)];
    let pawns = pawns.map(|(x, y)| (Square::new(x * reach, y * reach), Color::Black.pawn()));
    let pieces = pawns
        .into_iter()
        .chain([(Square::new(0, 0), Color::White.rook())]);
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

#[divan::bench(args = ["attack-all", "captures", "control", "hanging", "checks", "forks", "pins", "skewers", "discoveries"], min_time = 0.3)]
fn middlegame_mode(bencher: Bencher, name: &str) {
    run(
        bencher,
        Problem {
            focus: Some(Square::new(4, 1)),
            ..Problem::new(middlegame(), mode(name))
        },
    );
}

#[divan::bench(min_time = 0.3)]
fn middlegame_queen_attack_all(bencher: Bencher) {
    run(
        bencher,
        Problem {
            attacker: Color::White.queen(),
            ..Problem::new(middlegame(), Mode::AttackAll)
        },
    );
}

#[divan::bench(min_time = 0.3)]
fn middlegame_attacks_ours(bencher: Bencher) {
    let position = middlegame();
    let board = Board::new(&position);
    bencher.bench_local(|| {
        position
            .pieces()
            .iter()
            .for_each(|&(square, piece)| _ = black_box(black_box(&board).reach(square, piece)))
    });
}

#[divan::bench(min_time = 0.3)]
fn middlegame_attacks_shakmaty(bencher: Bencher) {
    let board = middlegame().setup().unwrap().board;
    bencher.bench_local(|| {
        board
            .occupied()
            .into_iter()
            .for_each(|square| _ = black_box(black_box(&board).attacks_from(square)))
    });
}

/// Ten positions in turn, or the processor would learn the small one's branches by heart.
fn run_spread(bencher: Bencher, name: &str, count: usize, reach: i32) {
    let problems: Vec<_> = (0..10)
        .map(|seed| Problem::new(spread(count, reach, seed), mode(name)))
        .collect();
    let mut problems = problems.iter().cycle();
    bencher.bench_local(|| problems.next().map(solve));
}

#[divan::bench(consts = [1_000, 10_000], args = ["control", "hanging", "pins", "skewers"], min_time = 0.5)]
fn whole_plane<const PIECES: usize>(bencher: Bencher, name: &str) {
    run_spread(bencher, name, PIECES, 1_000_000);
}

/// Here ten times the pieces make about a hundred times as many attacks on one another.
#[divan::bench(consts = [1_000, 10_000], args = ["control", "hanging", "pins", "skewers"], min_time = 0.5)]
fn within_10_000<const PIECES: usize>(bencher: Bencher, name: &str) {
    run_spread(bencher, name, PIECES, 10_000);
}

#[divan::bench(args = [10, 10_000], min_time = 0.3)]
fn knight_route(bencher: Bencher, reach: i32) {
    let position = Position::new(
        Bounds::Plane,
        [(Square::new(-reach, -reach), Color::White.knight())],
    );
    run(
        bencher,
        Problem {
            stars: vec![Square::new(reach, reach)],
            ..Problem::new(position, Mode::Route)
        },
    );
}
