//! What can the piece in focus take?

use std::cmp::Reverse;
use std::sync::Arc;

use rand::Rng;

use super::sketch::{ANSWER, Figure, QUIET, Sketch};
use super::tactics::value_at;
use super::{
    Answer, Copied, Exercise, Explanation, Finding, FindingRef, Generator, Goal, Group, Input,
    Level, Mode, Planting, Problem, Remark, Row, Rules, Subject, Task,
};
use crate::chess::{Board, Color, Piece, Role, Square, Stretch, is_slider, steps};
use crate::words::{Message, message, piece_on, the_piece};

pub static RULES: Rules = Rules {
    key: "captures",
    digit: Some(2),
    group: Group::First,
    subject: Subject::ChosenPiece,
    label: || message!("captures-label"),
    question: |problem| message!("captures-question", piece = problem.focus_in_question()),
    solve,
    headline: |_, answer| Some(message!("captures-headline", count = answer.findings.len())),
    backdrop: Some(draw_other_lines),
    is_map: false,
    show_hidden: None,
    copied: Copied::Count,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &Role::ALL,
        plant,
        is_clean: |_| true,
    }),
    tactic: None,
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Captures,
    goal: Goal::Pattern,
    prompt: |problem| message!("captures-task", piece = problem.focus_in_task()),
    idea: || message!("captures-idea"),
    solutions: |_, answer| answer,
    input: Input::Clicks(why_wrong),
};

#[derive(Debug)]
struct Capture {
    piece: Square,
    target: Square,
}

fn solve(board: &mut Board, problem: &Problem) -> Answer {
    let Some((from, piece)) = problem.in_focus() else {
        return Remark::NoFocus.into();
    };
    let mut targets = board.victims(from, piece);
    targets.sort_by_key(|&target| Reverse(value_at(board, target)));
    let mut findings: Vec<FindingRef> = Vec::with_capacity(targets.len());
    for target in targets {
        findings.push(Arc::new(Capture {
            piece: from,
            target,
        }));
    }
    findings.into()
}

/// The lines that take nothing, each drawn to what stops it, and the count.
fn draw_other_lines(problem: &Problem, rows: &[Row], sketch: &mut Sketch) {
    let Some((from, piece)) = problem.in_focus() else {
        return;
    };
    let board = Board::new(&problem.position);
    for line in board.reach(from, piece) {
        match line.last().and_then(|end| Some((end, board.at(end)?))) {
            None => sketch.add(Figure::OpenLine(from, line)),
            Some((end, blocker)) if blocker.color == piece.color => {
                sketch.add(Figure::Line(
                    from,
                    end,
                    QUIET.with_opacity(0.6).stroke(0.06),
                ));
                sketch.add(Figure::Frame(end, QUIET.with_opacity(0.75)));
                sketch.add(Figure::Badge(end, "×".into(), QUIET));
            }
            Some(_) => {}
        }
    }
    sketch.add(Figure::Badge(from, rows.len().to_string(), ANSWER));
}

impl Finding for Capture {
    fn kind(&self) -> &'static str {
        "capture"
    }

    fn piece(&self) -> Option<Square> {
        Some(self.piece)
    }

    fn targets(&self) -> Vec<Square> {
        vec![self.target]
    }

    fn answer_squares(&self) -> Option<Stretch> {
        Some(Stretch::single(self.target))
    }

    fn sentence(&self, problem: &Problem, _: Row) -> Message {
        let piece = piece_on(&problem.position, self.piece);
        let target = piece_on(&problem.position, self.target);
        message!("captures-capture", piece = piece, target = target)
    }

    fn draw(&self, _: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Target(self.target, ANSWER));
        sketch.add(Figure::Arrow(
            self.piece,
            self.target,
            ANSWER.stroke(0.11).with_gap(0.36),
        ));
    }
}

fn why_wrong(problem: &Problem, square: Square) -> Explanation {
    let position = &problem.position;
    let name = position.bounds().name(square);
    let mut sketch = Sketch::default();
    let reason = match (position.at(square), problem.in_focus()) {
        (None, _) => message!("captures-wrong-empty", square = name),
        (Some(other), Some((from, piece))) if other.color != piece.color => {
            match blocker(&Board::new(position), from, piece, square) {
                Some(blocker) => {
                    sketch.attack(from, blocker);
                    message!(
                        "captures-wrong-blocked",
                        blocker = piece_on(position, blocker)
                    )
                }
                None => {
                    message!(
                        "captures-wrong-unreached",
                        piece = the_piece(position, from),
                        square = name
                    )
                }
            }
        }
        (Some(_), _) => message!("captures-wrong-own"),
    };
    sketch.cross_out(square);
    Explanation { reason, sketch }
}

/// The first piece on a slider's way to `target`, if that is on one of its lines.
fn blocker(board: &Board, from: Square, piece: Piece, target: Square) -> Option<Square> {
    let direction = from.step_to(target)?;
    if !is_slider(piece.role) || !steps(piece).contains(&direction) {
        return None;
    }
    let (square, _) = board.first(from, direction)?;
    Some(square)
}

fn plant(generator: &mut Generator, problem: &mut Problem) -> Option<Task> {
    let level = generator.level;
    problem.focus = Some(generator.put(generator.key_square, generator.hero)?);
    let lines = level.pick(2, 3, 4).min(steps(generator.hero).len());
    // Above the easy level, one of the lines is blocked by a friend.
    let most_targets = if level == Level::Easy {
        lines
    } else {
        lines - 1
    };
    let count = generator.rng.random_range(1..=most_targets);
    let mut neighbours = generator.any_targets(count);
    if level != Level::Easy {
        neighbours.push(generator.any(Color::White, &[Role::Pawn, Role::Knight, Role::Bishop]));
    }
    generator.surround(&neighbours)?;
    generator.scatter(level.pick(1, 4, 7), &[Color::Black]);
    Some(Task::Find)
}
