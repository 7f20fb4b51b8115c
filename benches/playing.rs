//! The computer's levels against one another, and how long each takes over a move.
//! `FORKBOARD_STOCKFISH` names the engine that tries the strong level's defence.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use forkboard::internals::chess::{Bounds, Color, Ending, GameLine, Move};
use forkboard::internals::format::built_in::games_to_play;
use forkboard::internals::format::fen;
use forkboard::internals::lesson::Page;
use forkboard::internals::practice::{PlayedGame, Strength};
use forkboard::internals::search::computer_move;
use rayon::prelude::*;

const GAMES: u64 = 100;
/// The places of the three basic mates among the built-in games.
const BASIC_MATES: std::ops::Range<usize> = 4..7;

fn start_of(page: &Page) -> GameLine {
    PlayedGame::new(page, 0).unwrap().line().clone()
}

/// The better level's points, and its slowest move in seconds. It has White in even games.
fn play(page: &Page, better: Strength, worse: Strength, seed: u64) -> (f64, f64) {
    let side = Color::from_white(seed.is_multiple_of(2));
    let mut line = start_of(page);
    let mut slowest: f64 = 0.0;
    loop {
        match line.ending().map(Ending::winner) {
            Some(Some(winner)) => return (f64::from(winner == side), slowest),
            Some(None) => return (0.5, slowest),
            None => {}
        }
        let is_better = line.position().turn() == side;
        let start = Instant::now();
        let mv = computer_move(&line, if is_better { better } else { worse }, seed);
        if is_better {
            slowest = slowest.max(start.elapsed().as_secs_f64());
        }
        line.play(mv.unwrap());
    }
}

fn measure_match(page: &Page, better: Strength, worse: Strength, games: u64) {
    let seeds = (0..games).into_par_iter();
    let results: Vec<_> = seeds.map(|seed| play(page, better, worse, seed)).collect();
    let points: f64 = results.iter().map(|(points, _)| points).sum();
    let slowest = results.iter().map(|(_, time)| *time).fold(0.0, f64::max);
    let title = &page.title;
    println!(
        "{title:22} {better:?} against {worse:?}: {points} of {games}, slowest {slowest:.3} s"
    );
}

fn stockfish_move(program: &str, line: &GameLine) -> Move {
    let mut engine = Command::new(program)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .expect("Stockfish");
    let position = fen::write(line.position()).unwrap();
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "position fen {position}\ngo nodes 1000000").unwrap();
    let mut lines = BufReader::new(engine.stdout.take().unwrap()).lines();
    let answer = lines.find_map(|line| line.ok().filter(|line| line.starts_with("bestmove")));
    drop(input);
    engine.wait().unwrap();
    Move::from_name(
        answer.unwrap().split(' ').nth(1).unwrap(),
        Bounds::CHESSBOARD,
    )
    .unwrap()
}

/// How many moves Stockfish needs against this defender.
fn moves_to_mate(program: &str, page: &Page, defend: impl Fn(&GameLine) -> Move) -> usize {
    let mut line = start_of(page);
    while line.ending().is_none() {
        line.play(match line.position().turn() {
            Color::White => stockfish_move(program, &line),
            Color::Black => defend(&line),
        });
    }
    assert_eq!(line.ending(), Some(Ending::Checkmate(Color::White)));
    line.moves().len().div_ceil(2)
}

fn main() {
    let (whole_game, others) = games_to_play().split_last().unwrap();
    for pair in Strength::ALL.windows(2) {
        measure_match(whole_game, pair[1], pair[0], GAMES);
    }
    for page in others {
        measure_match(page, Strength::Strong, Strength::Medium, 10);
    }
    let Ok(program) = env::var("FORKBOARD_STOCKFISH") else {
        return;
    };
    for page in &others[BASIC_MATES] {
        let strong = |line: &GameLine| computer_move(line, Strength::Strong, 0).unwrap();
        let ours = moves_to_mate(&program, page, strong);
        let own = moves_to_mate(&program, page, |line| stockfish_move(&program, line));
        println!(
            "{:22} Strong lasts {ours} moves, and Stockfish {own}",
            page.title
        );
    }
}
