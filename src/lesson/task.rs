//! What a page's task asks, and which answers are right, whether solved or stored.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::stored_line::{ends_in_mate, first_illegal_move};
use super::{Page, StoredLine, Task, playable};
use crate::chess::{Board, Move, Stretch};
use crate::modes::route::{self, Progress};
use crate::modes::{Answer, FULL_BUDGET, FindingRef, Input, Problem, Remark, Rules, solve_within};
use crate::words::{Message, message};

/// A longer stretch of answer squares is found whole with one click.
const LONGEST_CLICKED_STRETCH: i32 = 26;
/// A task's words are worked out in each frame.
const WORDING_BUDGET: i64 = FULL_BUDGET / 400;

/// An exercise's solutions, or with no task the mode's findings.
pub fn page_answer(problem: &Problem, task: Option<&Task>, budget: i64) -> Answer {
    match task {
        None => solve_within(problem, budget),
        Some(Task::Play(lines)) => stored_solutions(problem, lines, budget),
        Some(task) => match task.exercise(problem.mode) {
            Some(exercise) => exercise.solve(problem, budget),
            None => Answer::default(),
        },
    }
}

pub fn solutions(problem: &Problem, task: &Task) -> Answer {
    page_answer(problem, Some(task), FULL_BUDGET)
}

/// The moves that would solve the page's mode, if that is a tactic.
fn tactical_moves(problem: &Problem, budget: i64) -> Vec<FindingRef> {
    if problem.mode.rules().tactic.is_none() {
        return Vec::new();
    }
    page_answer(problem, Some(&Task::Find), budget).findings
}

fn stored_solutions(problem: &Problem, lines: &[Vec<Move>], budget: i64) -> Answer {
    // A lone move that shows the page's tactic gets that tactic's picture and sentence.
    let has_lone_move = lines.iter().any(|line| line.len() == 1);
    let tactical = if has_lone_move {
        tactical_moves(problem, budget)
    } else {
        Vec::new()
    };
    let mut findings: Vec<FindingRef> = Vec::new();
    for line in playable(&Board::for_play(&problem.position), lines) {
        match tactical.iter().find(|finding| finding.moves() == line) {
            Some(finding) => findings.push(finding.clone()),
            None => findings.push(Arc::new(StoredLine(line.clone()))),
        }
    }
    findings.into()
}

/// The page's mode, if a stored line begins with its tactic. It need have nothing to do with it.
fn tactic_shown(problem: &Problem, lines: &[Vec<Move>]) -> Option<&'static Rules> {
    for finding in tactical_moves(problem, WORDING_BUDGET) {
        if lines
            .iter()
            .any(|line| line.first().copied() == finding.first_move())
        {
            return Some(problem.mode.rules());
        }
    }
    None
}

/// The task in the pupil's words.
pub fn prompt(problem: &Problem, task: &Task) -> Message {
    if let Some(exercise) = task.exercise(problem.mode) {
        return (exercise.prompt)(problem);
    }
    let board = Board::for_play(&problem.position);
    let side = board.turn();
    if let Task::Play(lines) = task {
        if let Some(line) = playable(&board, lines).next()
            && ends_in_mate(&board, line)
        {
            return message!("task-mate-in", side = side, count = line.len().div_ceil(2));
        }
        if let Some(tactic) = tactic_shown(problem, lines).and_then(|rules| rules.tactic.as_ref()) {
            return (tactic.prompt)(side);
        }
    }
    message!("task-best-move", side = side)
}

/// The idea, with nothing given away.
pub fn first_hint(problem: &Problem, task: &Task) -> Message {
    let exercise = match task {
        Task::Play(lines) => tactic_shown(problem, lines).and_then(|rules| rules.exercise),
        _ => task.exercise(problem.mode),
    };
    match exercise {
        Some(exercise) => (exercise.idea)(),
        None => message!("hint-best-move"),
    }
}

/// An exercise's solutions in one short line.
pub fn solutions_headline(problem: &Problem, task: &Task, solutions: &Answer) -> Option<Message> {
    if solutions.findings.is_empty() && !solutions.is_stopped() {
        None
    } else if task.is_one_move(problem.mode) && !solutions.is_stopped() {
        Some(message!(
            "solutions-headline",
            count = solutions.findings.len()
        ))
    } else {
        solutions.headline(problem)
    }
}

/// The clicks that the solutions of an exercise ask for.
pub fn squares_to_click(solutions: &[FindingRef]) -> Vec<Stretch> {
    let places = solutions
        .iter()
        .filter_map(|finding| finding.answer_squares());
    places
        .flat_map(|place| place.split(LONGEST_CLICKED_STRETCH))
        .collect()
}

/// The names of the squares to click, or of the first moves that count as right.
pub fn right_answers(problem: &Problem, task: &Task, solutions: &Answer) -> Vec<String> {
    let bounds = problem.position.bounds();
    let mut names = Vec::new();
    match task.input(problem.mode) {
        Input::Clicks(_) => {
            for place in squares_to_click(&solutions.findings) {
                names.push(bounds.stretch_name(place));
            }
        }
        Input::Route if bounds.is_small() => {
            for route in &solutions.findings {
                names.extend(
                    shortest_starts(problem, route)
                        .iter()
                        .map(|mv| mv.name(bounds)),
                );
            }
        }
        Input::Route | Input::Move(_) => {
            for finding in &solutions.findings {
                names.extend(finding.first_move().map(|mv| mv.name(bounds)));
            }
        }
    }
    let mut seen = FxHashSet::default();
    names.retain(|name| seen.insert(name.clone()));
    names
}

/// Every first move of a route as short as this one.
fn shortest_starts(problem: &Problem, route: &FindingRef) -> Vec<Move> {
    let mut moves = Vec::new();
    if let Some(from) = route.piece() {
        let area = problem.position.bounds().area();
        Board::new(&problem.position).add_moves_from(from, area, &mut moves);
    }
    moves.retain(|&mv| {
        let progress = route::judge_move(problem, mv, route.moves().len(), FULL_BUDGET);
        matches!(progress, Progress::Shorter(_))
    });
    moves
}

/// What is wrong with an exercise, given its solutions.
pub fn exercise_warning(page: &Page, solutions: &Answer) -> Option<Message> {
    let task = page.task.as_ref()?;
    for line in page.stored_lines() {
        let board = Board::for_play(page.position());
        if let Some(mv) = first_illegal_move(&board, line) {
            return Some(message!(
                "exercise-line-broken",
                mv = mv.name(board.bounds())
            ));
        }
    }
    if !solutions.findings.is_empty() {
        None
    } else if solutions.remark == Some(Remark::Stopped) {
        Some(message!("exercise-search-stopped"))
    } else if *task == Task::Find && page.problem.mode.rules().exercise.is_none() {
        Some(message!("exercise-mode-has-no-task"))
    } else {
        Some(message!("exercise-has-no-answer"))
    }
}
