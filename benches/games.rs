//! Reading and mining real games, beside pgn-extract. For Linux; `FORKBOARD_GAMES` names a PGN of
//! 1,000 games.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

const CLI: &str = env!("CARGO_BIN_EXE_forkboard-cli");

struct Cost {
    seconds: f64,
    /// The peak memory that GNU time saw.
    megabytes: f64,
}

fn run(program: &str, args: &[&str]) -> Cost {
    let start = Instant::now();
    let output = Command::new("time")
        .args(["-f", "%M", program])
        .args(args)
        .stdout(Stdio::null())
        .output()
        .expect("GNU time");
    let stderr = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{stderr}");
    let kilobytes: f64 = stderr.lines().last().unwrap().parse().unwrap();
    Cost {
        seconds: start.elapsed().as_secs_f64(),
        megabytes: kilobytes / 1_024.0,
    }
}

/// Prints the fastest of three runs, and returns its seconds.
fn measure(name: &str, run_once: impl Fn() -> Cost) -> f64 {
    let mut fastest = run_once();
    for _ in 0..2 {
        let cost = run_once();
        if cost.seconds < fastest.seconds {
            fastest = cost;
        }
    }
    let Cost { seconds, megabytes } = fastest;
    println!("{name:58} {seconds:6.2} s {megabytes:6.1} MB");
    seconds
}

fn compare_reading(file: &str) {
    let extract = env::var("FORKBOARD_PGN_EXTRACT").unwrap_or("pgn-extract".into());
    let mut theirs = f64::MAX;
    let mut ours = f64::MAX;
    // In turn, so that a busy spell of the machine slows both.
    for _ in 0..3 {
        let seconds = measure("pgn-extract -r, the file 10 times", || {
            run(&extract, &["-r", "-s", "--quiet", file])
        });
        theirs = theirs.min(seconds);
        let seconds = measure("solve --json, the file 10 times", || {
            run(CLI, &["solve", "--json", file])
        });
        ours = ours.min(seconds);
    }
    let ratio = ours / theirs;
    println!("Reading takes {ratio:.2} times as long as pgn-extract.");
}

/// `FORKBOARD_BASELINE` names the command line of another release.
fn compare_mining(games: &str, out: &str) {
    let args = ["mine", games, out];
    let mut theirs = f64::MAX;
    let mut ours = f64::MAX;
    for _ in 0..3 {
        ours = ours.min(measure("mine, the usual themes", || run(CLI, &args)));
        let Ok(baseline) = env::var("FORKBOARD_BASELINE") else {
            return;
        };
        let seconds = measure("the same with the baseline", || run(&baseline, &args));
        theirs = theirs.min(seconds);
    }
    println!("Mining is {:.2} times as fast.", theirs / ours);
}

/// `file` holds the games `times` over.
fn measure_limits(file: &str, times: usize, out: &str) {
    let name = format!("convert --limit 100, the file {times} times");
    measure(&name, || {
        run(CLI, &["convert", file, out, "--limit", "100"])
    });

    let name = format!("mine --limit 100, the file {times} times");
    measure(&name, || run(CLI, &["mine", file, out, "--limit", "100"]));

    // With a player who is in no game, the limit is never reached and every game is read.
    let name = format!("mine --limit 100, read to the end, the file {times} times");
    measure(&name, || {
        // `mine` refuses to replace a file with an empty result.
        if Path::new(out).exists() {
            fs::remove_file(out).unwrap();
        }
        run(CLI, &["mine", file, out, "--limit", "100", "--player", "-"])
    });
}

fn path_in(folder: &Path, name: &str) -> String {
    folder.join(name).to_str().unwrap().to_string()
}

fn main() {
    let Ok(games) = env::var("FORKBOARD_GAMES") else {
        println!("Set FORKBOARD_GAMES to run this.");
        return;
    };
    let folder = tempfile::tempdir().unwrap();
    let ten_times = path_in(folder.path(), "10.pgn");
    let hundred_times = path_in(folder.path(), "100.pgn");
    let out = path_in(folder.path(), "out.ron");
    let text = fs::read_to_string(&games).unwrap() + "\n";
    fs::write(&ten_times, text.repeat(10)).unwrap();
    fs::write(&hundred_times, text.repeat(100)).unwrap();

    compare_reading(&ten_times);
    compare_mining(&games, &out);
    measure_limits(&ten_times, 10, &out);
    measure_limits(&hundred_times, 100, &out);
}
