//! The commands that print answers: `attack-all`, `captures` and `solve`.

use std::io::{self, Write};
use std::path::Path;

use super::failure::{Failure, say};
use super::input::{self, Input};
use super::{args, json};
use crate::chess::{Bounds, Color, Role};
use crate::format::{Filter, fen, read_text, typed};
use crate::lesson::Page;
use crate::modes::{Answer, FULL_BUDGET, Mode, Problem, Remark, Row, solve, with_outcomes};
use crate::words::message;

fn read_file(path: &Path) -> Result<String, Failure> {
    read_text(input::open(path)?).map_err(|error| Failure::in_file(path, error))
}

pub fn attack_all(role: Role, targets: &[String], out: &mut impl Write) -> Result<(), Failure> {
    let text = if targets == ["-"] {
        read_file(Path::new("-"))?
    } else {
        targets.join(" ")
    };
    let position =
        typed::targets(&text, Bounds::Plane).map_err(|error| Failure::Refused(error.into()))?;
    let mut problem = Problem::new(position, Mode::AttackAll);
    problem.attacker = role.of(Color::White);
    let answer = solve(&problem);
    match answer.remark {
        Some(Remark::NoTarget) => return Err(Failure::Refused(message!("cli-no-target"))),
        Some(_) => say(&message!("cli-no-square")),
        None => {
            for place in answer.findings.iter().filter_map(|finding| finding.to()) {
                writeln!(out, "{}", Bounds::Plane.stretch_name(place))?;
            }
        }
    }
    Ok(())
}

pub fn captures(file: &Path, out: &mut impl Write) -> Result<(), Failure> {
    let position =
        typed::matrix(&read_file(file)?).map_err(|error| Failure::in_file(file, error))?;
    let problem = Problem::new(position, Mode::Captures);
    let answer = solve(&problem);
    if answer.remark == Some(Remark::NoFocus) && problem.position.has(Role::Rook) {
        return Err(Failure::in_file(file, message!("cli-several-rooks")));
    }
    writeln!(out, "{}", answer.findings.len())?;
    Ok(())
}

pub fn solve_file(args: &args::Solve, out: &mut impl Write) -> Result<(), Failure> {
    let mut input = Input::open(&args.file, &Filter::default(), args.letters)?;
    for (index, page) in input
        .pages(args.exercises)
        .flat_map(Page::into_positions)
        .enumerate()
    {
        let problem = page.problem.in_mode(args.mode.unwrap_or(page.problem.mode));
        let mut answer = solve(&problem);
        if args.outcomes {
            answer = with_outcomes(&problem, answer, FULL_BUDGET);
        }
        if args.json {
            writeln!(
                out,
                "{}",
                json::line(&page, &problem, &answer, args.outcomes)
            )?;
        } else {
            write_sentences(&page, &problem, &answer, index + 1, out)?;
        }
    }
    input.check_no_errors()
}

fn write_sentences(
    page: &Page,
    problem: &Problem,
    answer: &Answer,
    number: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let title = match page.title.as_str() {
        "" => fen::write(page.position()).unwrap_or_default(),
        title => title.replace(char::is_control, " "),
    };
    writeln!(out, "{}", format!("{number}. {title}").trim_end())?;
    let mut lines = Vec::new();
    lines.extend(answer.headline(problem));
    lines.extend(answer.advice(problem));
    for row in answer.rows(true) {
        lines.push(row.sentence(problem));
    }
    if let Some(task) = page.prompt().or_else(|| page.usual_prompt()) {
        lines.push(message!("cli-exercise", task = task));
        let solutions = page.answer(FULL_BUDGET);
        if solutions.is_stopped() {
            lines.push(message!("remark-stopped"));
        }
        for solution in &solutions.findings {
            lines.push(message!(
                "cli-solution",
                sentence = Row::of(solution).sentence(&page.problem)
            ));
        }
    }
    for line in lines {
        writeln!(out, "   {line}")?;
    }
    Ok(())
}
