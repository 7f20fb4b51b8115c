//! Checks on real puzzles and games, which are not part of the project.
//! `docs/benchmarks.md` says how to run them.

use std::collections::BTreeMap;
use std::env;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::Arc;

use forkboard::internals::chess::{Bounds, Move, Position};
use forkboard::internals::format::{self, Filter, Import, fen};
use forkboard::internals::homework::homework;
use forkboard::internals::lesson::mine::{Wanted, mine};
use forkboard::internals::lesson::{Page, START, right_answers};
use forkboard::internals::modes::{FULL_BUDGET, Mode, Problem, solve};

/// The score of a mate, less its length in moves. Other scores are in hundredths of a pawn.
const MATE: i32 = 100_000;

fn import(variable: &str, theme: &str) -> Import {
    let file = File::open(env::var(variable).expect(variable)).unwrap();
    let filter = Filter {
        theme: theme.into(),
        rating: None,
    };
    let items = format::read(file, &filter).unwrap();
    let import = Import::gather(items, None).unwrap();
    assert!(import.messages.is_empty(), "{:?}", import.messages);
    import
}

/// Whether the mode lists this move, the piece it takes, or a line-up of its side after it.
fn shows(position: &Position, mv: Move, mode: Mode) -> bool {
    let asked = match mode {
        Mode::Pins | Mode::Skewers => position.after(mv),
        _ => position.clone(),
    };
    let findings = solve(&Problem::new(asked.clone(), mode)).findings;
    findings.iter().any(|finding| match mode {
        Mode::Hanging => finding.piece() == Some(mv.to),
        Mode::Pins | Mode::Skewers => {
            let slider = asked.at(finding.piece().unwrap()).unwrap();
            slider.color == position.turn()
        }
        Mode::Checks => finding.first_move() == Some(mv) && finding.kind() == "mate",
        _ => finding.first_move() == Some(mv),
    })
}

/// Whether the mode shows any of the pupil's moves.
fn shows_solution(puzzle: &Page, mode: Mode) -> bool {
    let puzzle = puzzle.clone().into_posed();
    let Some(line) = puzzle.right_lines(START).pop() else {
        return false;
    };
    let mut position = puzzle.position().clone();
    for (ply, &mv) in line.iter().enumerate() {
        if ply.is_multiple_of(2) && shows(&position, mv, mode) {
            return true;
        }
        // The end of a mate is no proof that all of it is seen.
        if mode == Mode::Mates {
            return false;
        }
        position = position.after(mv);
    }
    false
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
        ("mateIn2", Mode::Mates, 100),
        ("mateIn3", Mode::Mates, 100),
        ("capturingDefender", Mode::Guards, 80),
        ("trappedPiece", Mode::Traps, 80),
    ];
    let mut too_seldom = Vec::new();
    for (theme, mode, percent) in themes {
        let puzzles = import("FORKBOARD_PUZZLES", theme).pages;
        let seen = puzzles
            .iter()
            .filter(|puzzle| shows_solution(puzzle, mode))
            .count();
        println!("{theme}: {seen} of {}", puzzles.len());
        if seen == 0 || seen * 100 < puzzles.len() * percent {
            too_seldom.push(theme);
        }
    }
    assert!(too_seldom.is_empty(), "{too_seldom:?}");
}

struct Stockfish {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Stockfish {
    fn start() -> Self {
        let path = env::var("FORKBOARD_STOCKFISH").expect("FORKBOARD_STOCKFISH");
        let mut process = Command::new(path)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap());
        Self { process, output }
    }

    /// `options` are added to UCI's `go`.
    fn score(&mut self, fen: &str, options: &str) -> i32 {
        let input = self.process.stdin.as_mut().unwrap();
        writeln!(
            input,
            "ucinewgame\nposition fen {fen}\ngo depth 10 {options}"
        )
        .unwrap();
        let mut last_score = None;
        for line in (&mut self.output).lines() {
            let line = line.unwrap();
            if line.starts_with("bestmove") {
                break;
            }
            if let Some((_, score)) = line.split_once(" score ") {
                last_score = Some(parse_score(score));
            }
        }
        last_score.unwrap()
    }

    /// Waiting closes its input, which ends it.
    fn stop(mut self) {
        self.process.wait().unwrap();
    }
}

/// `cp 35 …` or `mate -2 …`.
fn parse_score(text: &str) -> i32 {
    let words: Vec<_> = text.split(' ').collect();
    let number: i32 = words[1].parse().unwrap();
    if words[0] == "mate" {
        MATE * number.signum() - number
    } else {
        number
    }
}

fn is_sound(page: &Page, stockfish: &mut Stockfish) -> bool {
    let page = page.clone().into_posed();
    let fen = fen::write(page.position()).unwrap();
    let best = stockfish.score(&fen, "");
    let task = page.task.as_ref().unwrap();
    for name in right_answers(&page.problem, task, &page.answer(FULL_BUDGET)) {
        let score = stockfish.score(&fen, &format!("searchmoves {name}"));
        let is_good = score >= best - 100 || score >= 500;
        let passes_over_mate = best >= MATE - 2 && score < best;
        if !is_good || passes_over_mate {
            return false;
        }
    }
    true
}

#[derive(Debug, Default)]
struct Tally {
    sound: usize,
    found: usize,
}

#[test]
#[ignore = "needs FORKBOARD_GAMES, a PGN of 1,000 beginners' games, and FORKBOARD_STOCKFISH"]
fn exercises_found_in_real_games_are_sound() {
    let games = import("FORKBOARD_GAMES", "").games;
    let wanted = Wanted {
        themes: Mode::tactics(),
        ..Wanted::default()
    };
    let lesson = mine(games.into_iter(), &wanted, |_| true).lesson;
    let mut stockfish = Stockfish::start();
    let mut tallies = BTreeMap::<&str, Tally>::new();
    for page in &lesson.pages {
        let sound = is_sound(page, &mut stockfish);
        for key in [page.problem.mode.key(), "all"] {
            let tally = tallies.entry(key).or_default();
            tally.found += 1;
            if sound {
                tally.sound += 1;
            }
        }
    }
    stockfish.stop();
    println!("{tallies:?}");
    let all = &tallies["all"];
    assert!(all.found >= 700);
    assert!(tallies["forks"].found >= 250);
    for key in ["all", "mates", "threats", "guards", "traps"] {
        assert!(tallies[key].sound * 100 >= tallies[key].found * 97, "{key}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs FORKBOARD_PUZZLES, a Lichess puzzle CSV"]
fn the_code_for_twelve_real_puzzles_is_short() {
    let puzzles = import("FORKBOARD_PUZZLES", "").pages;
    let pages: Vec<_> = puzzles.into_iter().take(12).map(Arc::new).collect();
    let chosen: Vec<_> = (0..pages.len()).collect();
    let phone = crate::homework::browser::Phone::new();
    phone.open(&homework("", &pages, &chosen, |_| true).unwrap().html);
    let play = |mv: Move| {
        let name = |square| Bounds::CHESSBOARD.name(square);
        phone.drag(&name(mv.from), &name(mv.to));
    };
    for page in &pages {
        let page = Page::clone(page).into_posed();
        let answer = page.answer(FULL_BUDGET);
        let solution = answer.findings[0].moves();
        let mut others = page.start_board().moves();
        others.retain(|&mv| mv != solution[0] && mv.promotion.is_none());
        if let Some(&wrong) = others.first() {
            play(wrong);
        }
        if phone.text().contains("Try again") {
            phone.tap(&["Try again"]);
        }
        phone.tap(&["Hint"]);
        for &mv in solution.iter().step_by(2) {
            play(mv);
        }
        phone.expect("Well done");
        phone.tap(&["Next"]);
    }
    let code = phone.code_for("Maximiliane");
    println!(
        "{} characters, with a wrong move and a hint in each",
        code.len()
    );
    assert!(code.len() < 200);
}
