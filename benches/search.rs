//! Outcomes and reviews of real games, on one core. `FORKBOARD_GAMES` names a PGN, and
//! `FORKBOARD_STOCKFISH` the engine that is the review's baseline.

use std::env;
use std::fs::{self, File};
use std::hint::black_box;
use std::process::Command;
use std::time::Instant;

use forkboard::internals::chess::{Color, Position};
use forkboard::internals::format::{self, Filter, Import, fen};
use forkboard::internals::lesson::Game;
use forkboard::internals::lesson::review::review;
use forkboard::internals::modes::{FULL_BUDGET, Mode, Problem, Subject, solve, with_outcomes};

const REVIEWED_GAMES: usize = 60;
/// One position is taken from each game, in turn after these plies.
const MIDDLEGAME_PLIES: std::ops::Range<usize> = 20..50;
const RUNS: usize = 3;

/// In milliseconds.
fn time<T>(work: impl Fn() -> T) -> f64 {
    let start = Instant::now();
    black_box(work());
    start.elapsed().as_secs_f64() * 1_000.0
}

fn best_time<T>(work: impl Fn() -> T) -> f64 {
    (0..RUNS).map(|_| time(&work)).fold(f64::MAX, f64::min)
}

fn positions(game: &Game) -> Vec<Position> {
    let line = game.page.moves.main_line();
    line.into_iter()
        .map(|node| game.page.board_at(node).position())
        .collect()
}

fn percentile(times: &mut [f64], percent: usize) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() * percent / 100]
}

/// A mode that finds patterns is timed only where it has some. They are its baseline.
fn measure_outcomes(middlegames: &[Position], mode: Mode) {
    let mut patterns = Vec::new();
    let mut whole = Vec::new();
    for position in middlegames {
        let problem = Problem::new(position.clone(), mode);
        let looks_ahead = mode.subject() == Subject::BestMoves;
        if looks_ahead || solve(&problem).awaits_outcomes(&problem) {
            patterns.push(best_time(|| solve(&problem)));
            whole.push(best_time(|| {
                with_outcomes(&problem, solve(&problem), FULL_BUDGET)
            }));
        }
    }
    if whole.is_empty() {
        return;
    }
    println!(
        "{:12} {:4} positions: median {:5.2} ms, 99th percentile {:6.2} ms; findings alone {:.3} ms",
        mode.key(),
        whole.len(),
        percentile(&mut whole, 50),
        percentile(&mut whole, 99),
        percentile(&mut patterns, 50),
    );
}

fn compare_review(games: &[Game], stockfish: &str) {
    let mut fens = String::new();
    for position in games.iter().flat_map(positions) {
        fens += &fen::write(&position).unwrap();
        fens += "\n";
    }
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, &fens).unwrap();
    let run_stockfish = || {
        // 16 MB of hash, one thread, depth 10.
        let output = Command::new(stockfish)
            .args(["bench", "16", "1", "10"])
            .arg(file.path())
            .output()
            .unwrap();
        assert!(output.status.success());
    };
    let review_all = || {
        for game in games {
            black_box(review(&game.page, &Color::ALL));
        }
    };
    let mut theirs = f64::MAX;
    let mut ours = f64::MAX;
    // In turn, so that a busy spell of the machine slows both.
    for _ in 0..RUNS {
        theirs = theirs.min(time(run_stockfish));
        ours = ours.min(time(review_all));
    }
    let count = fens.lines().count() as f64;
    println!(
        "Review of {count} positions: {:.2} ms each, and Stockfish {:.2} ms, {:.1} times as long.",
        ours / count,
        theirs / count,
        theirs / ours,
    );
}

fn main() {
    let Ok(path) = env::var("FORKBOARD_GAMES") else {
        println!("Set FORKBOARD_GAMES to run this.");
        return;
    };
    let items = format::read(File::open(path).unwrap(), &Filter::default()).unwrap();
    let games = Import::gather(items, None).unwrap().games;
    let mut middlegames = Vec::new();
    for (game, ply) in games.iter().zip(MIDDLEGAME_PLIES.cycle()) {
        middlegames.extend(positions(game).into_iter().nth(ply));
    }
    for &mode in Mode::ALL {
        measure_outcomes(&middlegames, mode);
    }
    if let Ok(stockfish) = env::var("FORKBOARD_STOCKFISH") {
        compare_review(&games[..REVIEWED_GAMES.min(games.len())], &stockfish);
    }
}
