//! Which moves attack two pieces at once?

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::sketch::{ANSWER, DANGER, Figure, QUIET, Sketch};
use super::tactics::{is_worth_attacking, refutation, value_at};
use super::{
    Answer, Candidate, Claim, Copied, Exercise, Finding, FindingRef, Generator, Goal, Group, Hope,
    Input, Mode, Planting, Problem, Row, Rules, Subject, Success, Tactic, Task, WrongMove,
};
use crate::chess::{Board, Color, Move, Position, Role, Square};
use crate::words::{Message, a_move, as_sentence, message, pieces_on};

const SAFE: &str = "fork";
const UNSAFE: &str = "unsafe-fork";

pub static RULES: Rules = Rules {
    key: "forks",
    digit: Some(6),
    group: Group::Tactics,
    subject: Subject::Moves,
    label: || message!("forks-label"),
    question: |problem| message!("forks-question", side = problem.side_to_move()),
    solve,
    headline,
    backdrop: None,
    is_map: false,
    show_hidden: Some(|| message!("forks-show-unsafe")),
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &Role::ALL,
        plant,
        is_clean: Candidate::tempts_at_hard_level,
    }),
    tactic: Some(Tactic {
        theme: "fork",
        lichess_theme: "fork",
        precedence: 10,
        is_mined_by_default: true,
        name: || message!("forks-name"),
        patterns: |board, problem| solve(board, problem).only(&[SAFE]).findings,
        prompt: |side| message!("forks-win-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Forks,
    goal: Goal::Material,
    prompt: |problem| message!("forks-task", side = problem.side_to_move()),
    idea: || message!("forks-idea"),
    solutions: |_, answer| answer.only(&[SAFE]),
    input: Input::Move(why_wrong),
};

#[derive(Debug)]
struct Fork {
    mv: Move,
    targets: ArrayVec<Square, 8>,
    is_safe: bool,
}

/// Compared field by field.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Strength {
    is_safe: bool,
    /// The best target runs away, so the second best is the prize.
    second_best: i32,
    best: i32,
}

fn solve(board: &mut Board, _: &Problem) -> Answer {
    let mut ranked: Vec<(Strength, FindingRef)> = Vec::new();
    for mv in board.moves() {
        let to = board.landing(mv);
        if let Some((strength, fork)) = board.after(mv, |board| fork_made(board, mv, to)) {
            ranked.push((strength, Arc::new(fork)));
        }
    }
    Answer::ranked(ranked)
}

/// With the move played, and its piece on `to`.
fn fork_made(board: &mut Board, mv: Move, to: Square) -> Option<(Strength, Fork)> {
    let mut targets = board.victims(to, board.at(to)?);
    if targets.len() < 2 || board.is_spent() {
        return None;
    }
    targets.retain(|target| is_worth_attacking(board, *target, to));
    let mut values: ArrayVec<_, 8> = targets
        .iter()
        .map(|&target| value_at(board, target))
        .collect();
    values.sort_unstable();
    let best = values.pop()?;
    let second_best = values.pop()?;
    let is_safe = refutation(board, to).is_none();
    Some((
        Strength {
            is_safe,
            second_best,
            best,
        },
        Fork {
            mv,
            targets,
            is_safe,
        },
    ))
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    let count = answer.count(SAFE);
    let wins = |fork: &&FindingRef| fork.success() == Some(Success::Wins);
    let winners: Vec<_> = answer.findings.iter().filter(wins).collect();
    if !winners.is_empty() && winners.iter().all(|fork| fork.kind() == UNSAFE) {
        return Some(message!(
            "forks-headline-unsafe-wins",
            count = winners.len()
        ));
    } else if count == 0 && answer.count(UNSAFE) > 0 {
        return Some(message!("forks-headline-only-unsafe"));
    }
    Some(answer.with_wins(message!("forks-headline", count = count), count))
}

impl Finding for Fork {
    fn kind(&self) -> &'static str {
        if self.is_safe { SAFE } else { UNSAFE }
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        self.targets.to_vec()
    }

    fn is_hidden(&self) -> bool {
        !self.is_safe
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim {
            hope: Hope::OneOfSeveral,
            ..Claim::of_move(self.mv, self.targets())
        })
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        let clause = self.clause(problem, row, &[]);
        if self.is_safe {
            as_sentence(clause)
        } else {
            message!("forks-unsafe", fork = clause)
        }
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let mv = a_move(&problem.position, self.mv);
        let targets = pieces_on(&problem.position, &self.targets);
        message!("forks-fork", mv = mv, targets = targets)
    }

    fn draw(&self, problem: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.trial(
            &problem.position,
            self.mv,
            if self.is_safe { ANSWER } else { QUIET },
        );
        for &target in &self.targets {
            sketch.add(Figure::Target(target, DANGER));
            sketch.add(Figure::Arrow(self.mv.to, target, DANGER.stroke(0.06)));
        }
        if !self.is_safe {
            sketch.add(Figure::Badge(self.mv.to, "?".into(), QUIET));
        }
    }
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    let square = wrong.square();
    let piece = wrong.piece();
    let targets = wrong.all_of(&wrong.victims);
    if wrong.victims.is_empty() {
        return message!("forks-wrong-none", square = square, piece = piece);
    }
    if wrong.victims.len() == 1 {
        return message!(
            "forks-wrong-one",
            square = square,
            piece = piece,
            target = targets
        );
    }
    if let Some(reason) = wrong.is_taken() {
        return reason;
    }
    let mut defended = wrong.victims.clone();
    defended.retain(|&target| !is_worth_attacking(&mut wrong.board, target, wrong.mv.to));
    message!(
        "forks-wrong-defended",
        square = square,
        piece = piece,
        targets = targets,
        defended = wrong.one_of(&defended),
    )
}

fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let prey = if generator.hero.role == Role::King {
        // Anything dearer would guard the other target, or check the king on his way.
        [
            generator.any(Color::Black, &[Role::Knight, Role::Bishop]),
            generator.any(Color::Black, &[Role::Knight, Role::Bishop]),
        ]
    } else {
        [
            generator.any(
                Color::Black,
                &[Role::King, Role::King, Role::Queen, Role::Rook],
            ),
            generator.any(
                Color::Black,
                &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen],
            ),
        ]
    };
    generator.surround(&prey)?;
    generator.put_hero_near(generator.key_square)?;
    // More pieces would only give the targets more ways out.
    if generator.hero.role == Role::King && !generator.wins_already() {
        return None;
    }
    generator.fill_in()?;
    Some(Task::Find)
}
