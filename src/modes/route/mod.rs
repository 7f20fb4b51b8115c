//! The fewest moves that take one piece to a goal, or round several stars.

mod estimate;
mod search;
mod walker;

use std::sync::Arc;

use super::sketch::{ANSWER, Figure, Sketch};
use super::{
    Answer, Candidate, Copied, Exercise, Explanation, Finding, FindingRef, Generator, Goal, Group,
    Input, Level, Mode, Planting, Problem, Remark, Row, Rules, Subject, Task, TaskChoice,
    illegal_move, solve_within,
};
use crate::chess::{Board, Color, Move, Rights, Role, Square, Stretch};
use crate::words::{Message, message, piece_on, square_list, the_piece};

pub static RULES: Rules = Rules {
    key: "route",
    digit: Some(0),
    group: Group::More,
    subject: Subject::Route,
    label: || message!("route-label"),
    question,
    solve,
    headline,
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[
        TaskChoice {
            task: Task::Collect,
            label: || message!("route-choose-any"),
        },
        TaskChoice {
            task: Task::Find,
            label: || message!("route-choose-fewest"),
        },
    ],
    planting: Some(Planting {
        roles: &[
            Role::Knight,
            Role::Bishop,
            Role::Rook,
            Role::Queen,
            Role::King,
        ],
        plant,
        is_clean,
    }),
    tactic: None,
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Route,
    goal: Goal::Pattern,
    prompt,
    idea: || message!("route-idea"),
    solutions,
    input: Input::Route,
};

pub static COLLECT: Exercise = Exercise {
    prompt: collect_prompt,
    idea: || message!("route-collect-idea"),
    ..EXERCISE
};

#[derive(Debug)]
struct Route {
    piece: Square,
    moves: Vec<Move>,
}

fn question(problem: &Problem) -> Message {
    message!(
        "route-question",
        piece = problem.focus_in_question(),
        several = problem.stars.len() > 1,
    )
}

fn prompt(problem: &Problem) -> Message {
    let piece = problem.focus_in_task();
    let several = problem.stars.len() > 1;
    if problem.safe_only {
        message!("route-task-safe", piece = piece, several = several)
    } else {
        message!("route-task", piece = piece, several = several)
    }
}

fn collect_prompt(problem: &Problem) -> Message {
    let piece = problem.focus_in_task();
    let several = problem.stars.len() > 1;
    if problem.safe_only {
        message!("route-collect-safe", piece = piece, several = several)
    } else {
        message!("route-collect", piece = piece, several = several)
    }
}

fn solve(board: &mut Board, problem: &Problem) -> Answer {
    let Some((from, piece)) = problem.in_focus() else {
        return Remark::NoFocus.into();
    };
    if problem.stars.is_empty() {
        return Remark::NoGoal.into();
    }
    let Some(moves) = search::shortest_route(board, problem, from, piece) else {
        return Remark::NoRoute.into();
    };
    let route: FindingRef = Arc::new(Route { piece: from, moves });
    vec![route].into()
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    let route = answer.findings.first()?;
    Some(message!("route-headline", count = route.moves().len()))
}

impl Finding for Route {
    fn kind(&self) -> &'static str {
        "route"
    }

    fn moves(&self) -> &[Move] {
        &self.moves
    }

    fn piece(&self) -> Option<Square> {
        Some(self.piece)
    }

    fn to(&self) -> Option<Stretch> {
        Some(Stretch::single(
            self.moves.last().map_or(self.piece, |mv| mv.to),
        ))
    }

    fn promotion(&self) -> Option<Role> {
        None
    }

    fn targets(&self) -> Vec<Square> {
        self.moves.iter().skip(1).map(|mv| mv.from).collect()
    }

    fn sentence(&self, problem: &Problem, _: Row) -> Message {
        let piece = piece_on(&problem.position, self.piece);
        if self.moves.is_empty() {
            return message!("route-there-already", piece = piece);
        }
        let stops: Vec<_> = self.moves.iter().map(|mv| mv.to).collect();
        message!(
            "route-found",
            piece = piece,
            count = stops.len(),
            squares = square_list(problem.position.bounds(), &stops, false),
        )
    }

    fn draw(&self, _: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Route(self.moves.clone()));
    }
}

/// A piece that is there already has nothing to do.
fn solutions(_: &mut Board, mut answer: Answer) -> Answer {
    answer.findings.retain(|route| !route.moves().is_empty());
    answer
}

/// What comes of one move of a pupil's route.
pub enum Progress {
    /// The move is right, and this is a shortest rest of the way.
    Shorter(FindingRef),
    /// The piece cannot move so, or is not the one that moves.
    Impossible(Explanation),
    Wrong(Explanation),
    /// The search ran out of budget, so the move is neither right nor wrong.
    Unknown,
}

/// A move is right if the rest of the way is shorter than the `needed` moves.
pub fn judge_move(problem: &Problem, mv: Move, needed: usize, budget: i64) -> Progress {
    if let Some(refusal) = broken_rule(problem, mv) {
        return refusal;
    }
    let mut rest = solve_within(&problem.after_route_move(mv), budget);
    let reason = match (rest.findings.pop(), rest.remark) {
        (Some(route), _) if route.moves().len() < needed => return Progress::Shorter(route),
        (Some(route), _) => {
            message!(
                "route-wrong-longer",
                count = route.moves().len() + 1,
                needed = needed
            )
        }
        (None, Some(Remark::NoGoal)) => {
            return Progress::Shorter(Arc::new(Route {
                piece: mv.to,
                moves: Vec::new(),
            }));
        }
        (None, Some(Remark::Stopped)) => return Progress::Unknown,
        (None, _) => message!("route-wrong-dead-end"),
    };
    let mut sketch = Sketch::default();
    sketch.cross_out(mv.to);
    Progress::Wrong(Explanation { reason, sketch })
}

/// Why a move is no part of any route.
fn broken_rule(problem: &Problem, mv: Move) -> Option<Progress> {
    let position = &problem.position;
    let (from, piece) = problem.in_focus()?;
    let rights = Rights {
        turn: piece.color,
        ..Rights::default()
    };
    let mut board = Board::new(&position.clone().with_rights(rights));
    let mut sketch = Sketch::default();
    // A king's step onto an attacked square is told as unsafe, since check is taught later.
    let mut pattern = board.pattern(from, piece).into_iter();
    let is_a_kings_step = piece.role == Role::King && pattern.any(|line| line.contains(mv.to));
    let is_legal = board.is_legal(mv);
    let reason = if mv.from != from {
        let reason = message!("route-wrong-piece");
        sketch.add(Figure::Target(from, ANSWER));
        return Some(Progress::Impossible(Explanation { reason, sketch }));
    } else if !is_legal && !is_a_kings_step {
        return Some(Progress::Impossible(illegal_move(&mut board, mv)));
    } else if board.at(mv.to).is_some() && !problem.stars.contains(&mv.to) {
        message!("route-wrong-takes")
    } else if problem.safe_only || !is_legal {
        board.play(mv);
        let (enemy, _) = board.attackers(mv.to, !piece.color).next()?;
        sketch.reply(enemy, mv.to);
        message!("route-wrong-unsafe", enemy = the_piece(position, enemy))
    } else {
        return None;
    };
    sketch.cross_out(mv.to);
    Some(Progress::Wrong(Explanation { reason, sketch }))
}

fn plant(generator: &mut Generator, problem: &mut Problem) -> Option<Task> {
    let level = generator.level;
    problem.focus = Some(generator.put(generator.key_square, generator.hero)?);
    problem.safe_only = level == Level::Hard;
    generator.scatter(level.pick(0, 3, 6), &[Color::White]);
    generator.scatter(level.pick(0, 0, 3), &[Color::Black]);
    for _ in 0..level.pick(1, 2, 3) {
        let star = generator.empty_square();
        if problem.stars.contains(&star) {
            return None;
        }
        problem.stars.push(star);
    }
    Some(Task::Find)
}

fn is_clean(candidate: &Candidate) -> bool {
    let lengths = candidate.level.pick(2..=3, 4..=6, 6..=10);
    candidate
        .solutions
        .iter()
        .all(|route| lengths.contains(&route.moves().len()))
}
