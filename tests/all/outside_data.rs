//! Checks on real puzzles and games, which are not part of the project. `docs/benchmarks.md` says how to run them.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use forkboard::internals::chess::{Move, Position};
use forkboard::internals::format::{self, Filter, Import, fen};
use forkboard::internals::lesson::mine::{Wanted, mine};
use forkboard::internals::lesson::{Task, right_answers};
use forkboard::internals::solve::{Mode, Problem, solve};

fn import(variable: &str, theme: &str) -> Import {
    let file = std::fs::File::open(std::env::var(variable).expect(variable)).unwrap();
    let import = Import::gather(
        format::read(
            file,
            &Filter {
                theme: theme.into(),
                rating: None,
            },
        )
        .unwrap()
        .1,
        None,
    );
    assert_eq!(import.messages, [""; 0]);
    import
}

/// Whether the mode lists this move, the piece it takes, or a line-up of its side after it.
fn shows(position: &Position, step: Move, mode: Mode) -> bool {
    let asked = if matches!(mode, Mode::Pins | Mode::Skewers) {
        position.after(step)
    } else {
        position.clone()
    };
    solve(&Problem::new(asked.clone(), mode))
        .findings
        .iter()
        .any(|finding| match mode {
            Mode::Hanging => finding.piece() == Some(step.to),
            Mode::Pins | Mode::Skewers => {
                asked.at(finding.piece().unwrap()).unwrap().color == position.turn()
            }
            Mode::Checks => finding.step() == Some(step) && finding.kind() == "mate",
            _ => finding.step() == Some(step),
        })
}

#[test]
#[ignore = "needs FORKBOARD_PUZZLES, a Lichess puzzle CSV"]
fn the_modes_see_the_themes_of_real_puzzles() {
    let themes = [
        ("fork", Mode::Forks, 99),
        ("pin", Mode::Pins, 99),
        ("skewer", Mode::Skewers, 99),
        ("hangingPiece", Mode::Hanging, 99),
        ("discoveredAttack", Mode::Discoveries, 85),
        ("mateIn1", Mode::Checks, 100),
    ];
    let reached = themes.map(|(theme, mode, percent)| {
        let puzzles = import("FORKBOARD_PUZZLES", theme).pages;
        let seen = puzzles.iter().filter(|page| {
            let (Some(Task::Play(lines)), mut position) = (&page.task, page.position().clone())
            else {
                return false;
            };
            lines[0].iter().enumerate().any(|(ply, &step)| {
                let shown = ply % 2 == 0 && shows(&position, step, mode);
                position = position.after(step);
                shown
            })
        });
        let seen = seen.count();
        println!("{theme}: {seen} of {}", puzzles.len());
        seen > 0 && seen * 100 >= puzzles.len() * percent
    });
    assert_eq!(reached, [true; 6]);
}

#[test]
#[ignore = "needs FORKBOARD_GAMES, a PGN of 1,000 beginners' games, and FORKBOARD_STOCKFISH, the engine"]
fn exercises_found_in_real_games_are_sound() {
    const MATE: i32 = 100_000;
    let lesson = mine(
        import("FORKBOARD_GAMES", "").games.into_iter(),
        &Wanted::default(),
        |_| true,
    )
    .lesson;
    let mut engine =
        Command::new(std::env::var("FORKBOARD_STOCKFISH").expect("FORKBOARD_STOCKFISH"));
    let mut engine = engine
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut orders, mut replies) = (
        engine.stdin.take().unwrap(),
        BufReader::new(engine.stdout.take().unwrap()).lines(),
    );
    let mut score = move |fen: &str, only: &str| {
        writeln!(orders, "ucinewgame\nposition fen {fen}\ngo depth 10 {only}").unwrap();
        let lines = replies
            .by_ref()
            .map(Result::unwrap)
            .take_while(|line| !line.starts_with("bestmove"));
        let last = lines
            .filter(|line| line.contains(" score "))
            .last()
            .unwrap();
        let words: Vec<_> = last.split(" score ").nth(1).unwrap().split(' ').collect();
        let number: i32 = words[1].parse().unwrap();
        if words[0] == "mate" {
            MATE * number.signum() - number
        } else {
            number
        }
    };
    let mut tally = BTreeMap::<_, (usize, usize)>::new();
    for page in &lesson.pages {
        let fen = fen::write(page.position()).unwrap();
        let best = score(&fen, "");
        let is_sound = right_answers(&page.problem, page.task.as_ref().unwrap())
            .iter()
            .all(|step| {
                let value = score(&fen, &format!("searchmoves {step}"));
                (value >= best - 100 || value >= 500) && (best < MATE - 2 || value >= best)
            });
        for name in [page.problem.mode.name(), "all"] {
            let (sound, all) = tally.entry(name).or_default();
            (*sound, *all) = (*sound + usize::from(is_sound), *all + 1);
        }
    }
    drop(score);
    engine.wait().unwrap();
    println!("sound, of those found: {tally:?}");
    assert!(
        tally["all"].1 >= 700
            && tally["forks"].1 >= 250
            && tally["all"].0 * 100 >= tally["all"].1 * 97
    );
}
