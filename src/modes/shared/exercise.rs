//! What a pupil may be asked, which answers are right, and why another is wrong.

use super::sketch::Sketch;
use super::{Answer, FindingRef, Problem, Remark, WrongMove, solve_within, with_outcomes};
use crate::chess::{Board, Square};
use crate::modes::{Mode, checks, pins, route};
use crate::words::Message;

/// What a page asks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The exercise of the page's mode. In `checks` it is to give check.
    Find,
    Mate,
    Escape,
    /// Win a pinned piece by attacking it again.
    AttackPinned,
    /// A route, in any number of moves.
    Collect,
    /// The page's own moves: the pupil's and the replies in turn.
    Play,
}

pub struct TaskChoice {
    pub task: Task,
    pub label: fn() -> Message,
}

/// A task that the solver answers.
pub struct Exercise {
    /// The mode whose findings it starts from.
    pub mode: Mode,
    pub goal: Goal,
    pub prompt: fn(&Problem) -> Message,
    /// The first hint, which gives nothing away.
    pub idea: fn() -> Message,
    /// Turns the mode's answer into the findings that fit the task.
    pub solutions: fn(&mut Board, Answer) -> Answer,
    pub input: Input,
}

/// What a solution is meant to bring.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Nothing but what the task describes.
    Pattern,
    Material,
    Mate,
    Defence,
}

/// How the pupil answers, with what explains a wrong try.
#[derive(Copy, Clone)]
pub enum Input {
    /// Clicks every answer square.
    Clicks(fn(&Problem, Square) -> Explanation),
    /// Makes one move.
    Move(fn(&mut WrongMove) -> Message),
    /// Walks one piece to its stars.
    Route,
}

/// Why a try is wrong, in a sentence and a sketch on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Explanation {
    pub reason: Message,
    pub sketch: Sketch,
}

impl Task {
    /// `None` for stored lines, and for a mode that sets no task.
    pub fn exercise(&self, page_mode: Mode) -> Option<&'static Exercise> {
        match self {
            Self::Find => page_mode.rules().exercise,
            Self::Mate => Some(&checks::GIVE_MATE),
            Self::Escape => Some(&checks::ESCAPE),
            Self::AttackPinned => Some(&pins::ATTACK_PINNED),
            Self::Collect => Some(&route::COLLECT),
            Self::Play => None,
        }
    }

    pub fn input(&self, page_mode: Mode) -> Input {
        match self.exercise(page_mode) {
            Some(exercise) => exercise.input,
            None => Input::Move(WrongMove::there_is_better),
        }
    }

    /// Whether the pupil answers with a move of the side to move.
    pub fn is_one_move(&self, page_mode: Mode) -> bool {
        matches!(self.input(page_mode), Input::Move(_))
    }
}

impl Exercise {
    /// What counts as right. A move that fits but loses does not, where one that fits does not lose.
    pub fn solve(&self, problem: &Problem, budget: i64) -> Answer {
        let mut answer = with_outcomes(problem, self.fitting(problem, budget), budget);
        let loses = |finding: &FindingRef| {
            finding
                .continuation()
                .is_some_and(|next| next.outcome.loses())
        };
        if !answer.findings.iter().all(loses) {
            answer.findings.retain(|finding| !loses(finding));
        }
        answer
    }

    /// What fits the task, whatever comes of it.
    pub fn fitting(&self, problem: &Problem, budget: i64) -> Answer {
        let answer = solve_within(&problem.in_mode(self.mode), budget);
        if answer.is_stopped() {
            return answer;
        }
        let mut board = Board::for_play(&problem.position);
        board.set_budget(budget);
        let solutions = (self.solutions)(&mut board, answer);
        if board.is_spent() {
            Remark::Stopped.into()
        } else {
            solutions
        }
    }
}
