//! Twelve real puzzles as homework, beside their worksheet. `FORKBOARD_PUZZLES` names a CSV of
//! Lichess puzzles, of which each run takes the next twelve.

use std::process::Command;
use std::time::Instant;
use std::{env, fs};

const CLI: &str = env!("CARGO_BIN_EXE_forkboard-cli");
const SETS: usize = 10;
const RUNS: usize = 3;

fn best_seconds(args: &[&str]) -> f64 {
    let mut best = f64::MAX;
    for _ in 0..RUNS {
        let start = Instant::now();
        assert!(Command::new(CLI).args(args).status().unwrap().success());
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}

fn main() {
    let puzzles = env::var("FORKBOARD_PUZZLES").expect("set FORKBOARD_PUZZLES");
    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("homework.html");
    let sheet = folder.path().join("worksheet.pdf");
    for set in 0..SETS {
        let pages = format!("{}-{}", 12 * set + 1, 12 * set + 12);
        let seconds_for = |command, out: &std::path::Path| {
            best_seconds(&[command, &puzzles, out.to_str().unwrap(), "--pages", &pages])
        };
        let ours = seconds_for("homework", &page);
        let ratio = ours / seconds_for("worksheet", &sheet);
        let size = fs::metadata(&page).unwrap().len() / 1_000;
        println!("puzzles {pages:8} {size} kB in {ours:.2} s, {ratio:.1} times their worksheet");
    }
}
