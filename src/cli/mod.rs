//! `forkboard-cli`: the same library for batches and scripts. It opens no window and holds no chess.

mod args;
mod convert;
mod input;
mod json;

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;

use self::args::{Args, Command};
use self::input::Input;
use crate::chess::{Bounds, Color, Role};
use crate::format::{Filter, read_text, typed};
use crate::lesson::Page;
use crate::solve::{Finding, Mode, Problem, Remark, solve, words};

/// Why a command did not end well.
enum Failure {
    Refused(String),
    Usage(String),
    /// Each fault has been named already.
    Faults,
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

type Outcome = Result<(), Failure>;

fn refused(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::Refused(format!("{}: {cause}", input::name(path)))
}

/// A message for the person. A closed stderr is no reason to stop.
fn say(message: impl std::fmt::Display) {
    _ = writeln!(io::stderr(), "forkboard-cli: {message}");
}

pub fn run() -> ExitCode {
    let command = Args::parse_from(args::with_negatives_shielded(std::env::args_os())).command;
    let mut out = BufWriter::new(io::stdout().lock());
    let outcome = match command {
        Command::AttackAll { piece, targets } => attack_all(piece, &targets, &mut out),
        Command::Captures { file } => captures(&file, &mut out),
        Command::Solve { file, mode, json } => solve_file(&file, mode, json, &mut out),
        Command::Convert(args) => convert::convert(&args),
        Command::Worksheet(args) => convert::worksheet(&args),
        Command::Mine(args) => convert::mine(&args),
    };
    let (message, status) = match out.flush().map_err(Failure::from).and(outcome) {
        Ok(()) => (None, 0),
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => (None, 0),
        Err(Failure::Output(error)) => (Some(format!("cannot write the output: {error}")), 1),
        Err(Failure::Faults) => (None, 1),
        Err(Failure::Refused(message)) => (Some(message), 1),
        Err(Failure::Usage(message)) => (Some(message), 2),
    };
    message.inspect(|message| say(message));
    ExitCode::from(status)
}

fn attack_all(role: Role, targets: &[String], out: &mut impl Write) -> Outcome {
    let text = match targets {
        [dash] if dash == "-" => {
            read_text(io::stdin()).map_err(|fault| refused(Path::new("-"), fault))?
        }
        _ => targets.join(" "),
    };
    let position = typed::targets(&text, Bounds::Plane)
        .map_err(|fault| Failure::Refused(fault.to_string()))?;
    let answer = solve(&Problem {
        attacker: role.of(Color::White),
        ..Problem::new(position, Mode::AttackAll)
    });
    match answer.remark {
        Some(Remark::NoTarget) => {
            return Err(Failure::Refused(
                "the list has no target; give one such as 2,1".into(),
            ));
        }
        Some(_) => say("no square attacks all the targets"),
        None => {
            for at in answer.findings.iter().filter_map(Finding::to) {
                writeln!(out, "{}", Bounds::Plane.stretch_name(at))?;
            }
        }
    }
    Ok(())
}

fn captures(file: &Path, out: &mut impl Write) -> Outcome {
    let position = read_text(input::open(file)?)
        .and_then(|text| typed::matrix(&text))
        .map_err(|fault| refused(file, fault))?;
    let problem = Problem::new(position, Mode::Captures);
    let answer = solve(&problem);
    if answer.remark == Some(Remark::NoFocus) && problem.position.has(Role::Rook) {
        return Err(refused(
            file,
            "the matrix has more than one rook R; leave only the one to ask about",
        ));
    }
    Ok(writeln!(out, "{}", answer.findings.len())?)
}

fn solve_file(file: &Path, mode: Option<Mode>, json: bool, out: &mut impl Write) -> Outcome {
    let mut input = Input::open(file, &Filter::default())?;
    for (page, number) in input.pages().zip(1..) {
        let problem = Problem {
            mode: mode.unwrap_or(page.problem.mode),
            ..page.problem.clone()
        };
        if json {
            writeln!(out, "{}", json::line(&page, &problem))?;
        } else {
            sentences(&page, &problem, number, out)?;
        }
    }
    input.outcome()
}

fn sentences(
    page: &Page,
    problem: &Problem,
    number: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let answer = solve(problem);
    let title = if page.title.is_empty() {
        crate::format::fen::write(page.position()).unwrap_or_default()
    } else {
        page.title.clone()
    };
    writeln!(
        out,
        "{}",
        format!("{number}. {}", title.replace(char::is_control, " ")).trim_end()
    )?;
    let mut lines = vec![words::headline(problem, &answer)];
    lines.extend(words::advice(problem, &answer));
    lines.extend(
        answer
            .rows(true)
            .iter()
            .map(|row| words::sentence(problem, row)),
    );
    if let Some(task) = &page.task {
        lines.push(format!(
            "Exercise: {}",
            crate::lesson::prompt(&page.problem, task)
        ));
        let right = crate::lesson::solutions(&page.problem, task);
        lines.extend(
            right
                .chunks(1)
                .map(|row| format!("Solution: {}", words::sentence(&page.problem, row))),
        );
    }
    lines
        .iter()
        .filter(|line| !line.is_empty())
        .try_for_each(|line| writeln!(out, "   {line}"))
}
