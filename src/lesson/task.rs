//! What a page's task asks, and which answers are right, whether solved or stored.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{NodeId, Page, START, StoredLine, Task};
use crate::chess::{Board, Move, Stretch};
use crate::modes::route::{self, Progress};
use crate::modes::{
    Answer, FULL_BUDGET, FindingRef, Input, Problem, Remark, Rules, WORDING_BUDGET, solve_within,
    tactic_patterns, with_outcomes,
};
use crate::words::{Message, message, own_words};

/// A longer stretch of answer squares is found whole with one click.
const LONGEST_CLICKED_STRETCH: i32 = 26;

/// The solutions that the solver finds. A stored solution is its page's to give.
pub fn solve_task(problem: &Problem, task: &Task, budget: i64) -> Answer {
    match task.exercise(problem.mode) {
        Some(exercise) => exercise.solve(problem, budget),
        None => Answer::default(),
    }
}

impl Page {
    /// What its start has to reveal: the solutions of an exercise that begins there, or else its
    /// mode's findings.
    pub fn answer(&self, budget: i64) -> Answer {
        match &self.task {
            Some(task) if *task != Task::Play && self.exercise_start() == START => {
                solve_task(&self.problem, task, budget)
            }
            _ => with_outcomes(&self.problem, self.patterns(budget), budget),
        }
    }

    /// As [`Self::answer`], before anything is known of what comes of each.
    pub fn patterns(&self, budget: i64) -> Answer {
        match &self.task {
            Some(_) if self.exercise_start() != START => solve_within(&self.problem, budget),
            Some(Task::Play) => self.stored_solutions(START, budget),
            Some(task) => match task.exercise(self.problem.mode) {
                Some(exercise) => exercise.fitting(&self.problem, budget),
                None => Answer::default(),
            },
            None => solve_within(&self.problem, budget),
        }
    }

    /// The page's tactic as this first move shows it, if it does.
    pub fn tactic_of(&self, mv: Move, budget: i64) -> Option<FindingRef> {
        let patterns = tactic_patterns(&self.problem, budget);
        patterns
            .into_iter()
            .find(|finding| finding.first_move() == Some(mv))
    }

    /// The right lines from a node at which the pupil is to move.
    pub fn stored_solutions(&self, node: NodeId, budget: i64) -> Answer {
        let lines = self.right_lines(node);
        // A lone move that shows the page's tactic gets that tactic's picture and sentence.
        let mut tactical = Vec::new();
        if node == START && lines.iter().any(|line| line.len() == 1) {
            tactical = tactic_patterns(&self.problem, budget);
        }
        let mut findings: Vec<FindingRef> = Vec::new();
        for line in lines {
            match tactical.iter().find(|finding| finding.moves() == line) {
                Some(finding) => findings.push(finding.clone()),
                None => findings.push(Arc::new(StoredLine(line))),
            }
        }
        findings.into()
    }

    /// The page's mode, if a right move is its tactic. It need have nothing to do with it.
    pub fn tactic_shown(&self) -> Option<&'static Rules> {
        let right_moves = self.solution_moves(START);
        for finding in tactic_patterns(&self.problem, WORDING_BUDGET) {
            if right_moves
                .iter()
                .any(|&node| self.moves[node].mv == finding.first_move())
            {
                return Some(self.problem.mode.rules());
            }
        }
        None
    }

    /// Its task as the pupil reads it, if it is an exercise and the coach has not hidden that.
    pub fn prompt(&self) -> Option<Message> {
        self.task.as_ref()?;
        match self.task_line.as_deref().map(str::trim) {
            Some("") => None,
            Some(words) => Some(own_words(words)),
            None => self.usual_prompt(),
        }
    }

    /// Its task in the app's own words.
    pub fn usual_prompt(&self) -> Option<Message> {
        let task = self.task.as_ref()?;
        if self.exercise_start() != START {
            return self.clone().into_posed().usual_prompt();
        }
        if let Some(exercise) = task.exercise(self.problem.mode) {
            return Some((exercise.prompt)(&self.problem));
        }
        let side = self.start_board().turn();
        if let Some(count) = self.moves_to_mate() {
            return Some(message!("task-mate-in", side = side, count = count));
        }
        Some(
            match self.tactic_shown().and_then(|rules| rules.tactic.as_ref()) {
                Some(tactic) => (tactic.prompt)(side),
                None => message!("task-best-move", side = side),
            },
        )
    }

    /// What is wrong with its stored solution, if it has one.
    pub fn stored_solution_warning(&self) -> Option<Message> {
        for line in &self.broken_lines {
            if let Some(mv) = self.start_board().first_illegal_move(line) {
                let mv = mv.name(self.position().bounds());
                return Some(message!("exercise-line-broken", mv = mv));
            }
        }
        let has_none =
            self.task == Some(Task::Play) && self.solution_moves(self.exercise_start()).is_empty();
        has_none.then(|| message!("exercise-has-no-right-move"))
    }

    /// The idea, with nothing given away.
    pub fn first_hint(&self) -> Message {
        let exercise = match &self.task {
            Some(Task::Play) => self.tactic_shown().and_then(|rules| rules.exercise),
            Some(task) => task.exercise(self.problem.mode),
            None => None,
        };
        match exercise {
            Some(exercise) => (exercise.idea)(),
            None if self.task_line.is_some() => message!("hint-read-the-task"),
            None => message!("hint-best-move"),
        }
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
    if *task == Task::Play {
        return page.stored_solution_warning();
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
