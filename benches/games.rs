//! Reading and mining real games, beside pgn-extract. For Linux; `FORKBOARD_GAMES` names a PGN of 1,000 games.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const CLI: &str = env!("CARGO_BIN_EXE_forkboard-cli");

/// The fewest seconds of three runs, and the peak memory that GNU time saw.
fn measure(name: &str, program: &str, args: &[&str]) -> f64 {
    let run = |_| {
        let start = Instant::now();
        let output = Command::new("time")
            .args(["-f", "%M", program])
            .args(args)
            .stdout(Stdio::null())
            .output()
            .expect("GNU time");
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        let kilobytes: f64 = String::from_utf8_lossy(&output.stderr)
            .lines()
            .last()
            .unwrap()
            .parse()
            .unwrap();
        (start.elapsed().as_secs_f64(), kilobytes / 1_024.0)
    };
    let (seconds, megabytes) = (0..3).map(run).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    println!("{name:58} {seconds:6.2} s {megabytes:6.1} MB");
    seconds
}

fn main() {
    let Ok(games) = std::env::var("FORKBOARD_GAMES") else {
        return println!("Set FORKBOARD_GAMES to run this.");
    };
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| {
        Path::new(folder.path())
            .join(name)
            .to_str()
            .unwrap()
            .to_string()
    };
    let text = std::fs::read_to_string(&games).unwrap() + "\n";
    for times in [10, 100] {
        std::fs::write(path(&format!("{times}.pgn")), text.repeat(times)).unwrap();
    }
    let (out, extract) = (
        path("out.ron"),
        std::env::var("FORKBOARD_PGN_EXTRACT").unwrap_or("pgn-extract".into()),
    );
    let (mut theirs, mut ours) = (f64::MAX, f64::MAX);
    // In turn, so that a busy spell of the machine slows both.
    for _ in 0..3 {
        theirs = theirs.min(measure(
            "pgn-extract -r, the file 10 times",
            &extract,
            &["-r", "-s", "--quiet", &path("10.pgn")],
        ));
        ours = ours.min(measure(
            "solve --json, the file 10 times",
            CLI,
            &["solve", "--json", &path("10.pgn")],
        ));
    }
    println!(
        "Reading takes {:.2} times as long as pgn-extract.",
        ours / theirs
    );
    measure("mine, all themes", CLI, &["mine", &games, &out]);
    for times in [10, 100] {
        let file = path(&format!("{times}.pgn"));
        measure(
            &format!("convert --limit 100, the file {times} times"),
            CLI,
            &["convert", &file, &out, "--limit", "100"],
        );
        measure(
            &format!("mine --limit 100, the file {times} times"),
            CLI,
            &["mine", &file, &out, "--limit", "100"],
        );
        // With a player who is in no game, the limit is never reached and every game is read.
        let args = ["mine", &file, &out, "--limit", "100", "--player", "-"];
        measure(
            &format!("mine --limit 100, read to the end, the file {times} times"),
            CLI,
            &args,
        );
    }
}
