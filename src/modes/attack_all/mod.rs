//! From which empty squares would a piece attack all of the other side's pieces?

mod places;

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::sketch::{ANSWER, Figure, QUIET, Sketch};
use super::{
    Answer, Candidate, Copied, Exercise, Explanation, Finding, FindingRef, Generator, Goal, Group,
    Input, Mode, Planting, Problem, Remark, Row, Rules, Subject, Task,
};
use crate::chess::{Board, Color, Piece, Role, Square, Step, Stretch, is_slider, steps};
use crate::words::{Message, all_of, message, one_of, pieces_on, short_name};

/// A slider's best squares cost the square of this. It can never attack more than eight anyway.
const MOST_SLIDER_TARGETS: usize = 64;
/// Among this few targets, a stepper's victims are found sooner by arithmetic than on the board.
const FEW_TARGETS: usize = 16;

pub static RULES: Rules = Rules {
    key: "attack-all",
    digit: Some(1),
    group: Group::First,
    subject: Subject::NewPiece,
    label: || message!("attack-all-label"),
    question,
    solve,
    headline,
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Squares,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &Role::ALL,
        plant,
        is_clean,
    }),
    tactic: None,
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::AttackAll,
    goal: Goal::Pattern,
    prompt,
    idea: || message!("attack-all-idea"),
    solutions,
    input: Input::Clicks(why_wrong),
};

/// Squares from which the attacker would attack these targets.
#[derive(Debug)]
struct AttackingSquares {
    at: Stretch,
    targets: ArrayVec<Square, 8>,
    attacks_all: bool,
}

fn question(problem: &Problem) -> Message {
    let Piece { role, color } = problem.attacker;
    message!("attack-all-question", role = role, color = color)
}

fn prompt(problem: &Problem) -> Message {
    let Piece { role, color } = problem.attacker;
    message!("attack-all-task", role = role, color = color)
}

fn targets_of(problem: &Problem) -> Vec<Square> {
    let mut targets = Vec::with_capacity(problem.position.pieces().len());
    for &(square, piece) in problem.position.pieces() {
        if piece.color != problem.attacker.color {
            targets.push(square);
        }
    }
    targets
}

fn solve(board: &mut Board, problem: &Problem) -> Answer {
    let piece = problem.attacker;
    let targets = targets_of(problem);
    if targets.is_empty() {
        return Remark::NoTarget.into();
    }
    if is_slider(piece.role) && targets.len() > MOST_SLIDER_TARGETS {
        return Remark::TooManyTargets.into();
    }
    let (best, most) = places::best(board, piece, &targets);
    let attacks_all = most == targets.len();
    let mut findings: Vec<FindingRef> = Vec::with_capacity(best.len());
    for at in best {
        let targets = victims(board, at.from, piece, &targets);
        findings.push(Arc::new(AttackingSquares {
            at,
            targets,
            attacks_all,
        }));
    }
    let remark = if attacks_all {
        None
    } else {
        Some(Remark::Closest)
    };
    Answer {
        findings,
        remark,
        ..Answer::default()
    }
}

fn victims(board: &Board, from: Square, piece: Piece, targets: &[Square]) -> ArrayVec<Square, 8> {
    if is_slider(piece.role) || targets.len() > FEW_TARGETS {
        return board.victims(from, piece);
    }
    let mut victims = ArrayVec::new();
    for &target in targets {
        if from.distance(target) <= 2 && steps(piece).iter().any(|&step| from + step == target) {
            victims.push(target);
        }
    }
    victims
}

/// `None` if there is no end to them.
fn count_squares(findings: &[FindingRef]) -> Option<i32> {
    findings.iter().map(|finding| finding.to()?.length).sum()
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    Some(match count_squares(&answer.findings) {
        Some(count) => message!("attack-all-headline", count = count),
        None => message!("attack-all-headline-endless"),
    })
}

/// What the catalogue calls a direction.
fn direction_key(step: Step) -> &'static str {
    match (step.dx, step.dy) {
        (0, 1) => "up",
        (0, _) => "down",
        (1, 0) => "right",
        (_, 0) => "left",
        (1, 1) => "up-right",
        (_, 1) => "up-left",
        (1, _) => "down-right",
        (_, _) => "down-left",
    }
}

impl Finding for AttackingSquares {
    fn kind(&self) -> &'static str {
        "square"
    }

    fn to(&self) -> Option<Stretch> {
        Some(self.at)
    }

    fn targets(&self) -> Vec<Square> {
        self.targets.to_vec()
    }

    fn narrowed_to(&self, square: Square) -> Option<FindingRef> {
        if !self.at.contains(square) {
            return None;
        }
        Some(Arc::new(Self {
            at: Stretch::single(square),
            targets: self.targets.clone(),
            attacks_all: self.attacks_all,
        }))
    }

    fn sentence(&self, problem: &Problem, _: Row) -> Message {
        let bounds = problem.position.bounds();
        let from = bounds.name(self.at.from);
        let role = problem.attacker.role;
        let targets = pieces_on(&problem.position, &self.targets);
        match self.at.last() {
            Some(_) if self.at.is_single() => {
                message!(
                    "attack-all-square",
                    square = from,
                    role = role,
                    targets = targets
                )
            }
            Some(last) => {
                let to = bounds.name(last);
                message!(
                    "attack-all-stretch",
                    from = from,
                    to = to,
                    role = role,
                    targets = targets
                )
            }
            None => message!(
                "attack-all-endless",
                from = from,
                direction = direction_key(self.at.step),
                role = role,
                targets = targets,
            ),
        }
    }

    fn draw(&self, problem: &Problem, _: Row, alone: bool, sketch: &mut Sketch) {
        let from = self.at.from;
        if alone && self.at.is_single() {
            sketch.add(Figure::Wash(
                from,
                if self.attacks_all { ANSWER } else { QUIET },
            ));
        } else if self.attacks_all {
            sketch.add(Figure::Squares(self.at, ANSWER));
        } else {
            sketch.add(Figure::NearMiss(self.at, self.targets.len()));
        }
        if alone {
            sketch.add(Figure::Ghost(from, problem.attacker));
            for &target in &self.targets {
                sketch.add(Figure::Target(target, ANSWER));
                sketch.add(Figure::Arrow(from, target, ANSWER.stroke(0.07)));
            }
        }
    }
}

/// Squares that only come close are no solution.
fn solutions(_: &mut Board, answer: Answer) -> Answer {
    if answer.remark.is_some() {
        Answer::default()
    } else {
        answer
    }
}

fn why_wrong(problem: &Problem, square: Square) -> Explanation {
    let position = &problem.position;
    let name = position.bounds().name(square);
    let mut sketch = Sketch::default();
    if position.at(square).is_some() {
        sketch.cross_out(square);
        return Explanation {
            reason: message!("attack-all-wrong-full", square = name),
            sketch,
        };
    }
    let hit = Board::new(position).victims(square, problem.attacker);
    let mut missed = targets_of(problem);
    missed.retain(|target| !hit.contains(target));
    sketch.add(Figure::Ghost(square, problem.attacker));
    for &target in &hit {
        sketch.attack(square, target);
    }
    for &target in &missed {
        sketch.cross_out(target);
    }
    let reason = message!(
        "attack-all-wrong-misses",
        square = name,
        role = problem.attacker.role,
        hit_count = hit.len(),
        hit = all_of(hit.iter().map(|&target| short_name(position, target))),
        missed = one_of(missed.iter().map(|&target| short_name(position, target))),
    );
    Explanation { reason, sketch }
}

fn plant(generator: &mut Generator, problem: &mut Problem) -> Option<Task> {
    let count = generator
        .level
        .pick(2, 3, 4)
        .min(steps(generator.hero).len());
    let targets = generator.any_targets(count);
    generator.surround(&targets)?;
    generator.scatter(generator.level.pick(0, 2, 4), &[Color::White]);
    problem.attacker = generator.hero;
    Some(Task::Find)
}

/// There must not be too many squares to click.
fn is_clean(candidate: &Candidate) -> bool {
    let most = if is_slider(candidate.hero.role) { 6 } else { 4 };
    count_squares(&candidate.solutions).is_some_and(|count| count <= most)
}
