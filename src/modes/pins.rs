//! Which pieces are stuck in front of a dearer one?

use std::sync::Arc;

use rand::Rng;

use super::line_up::{CHEAP, DEAR, LineUp, Origin, Pattern, SLIDERS};
use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::tactics::exchange;
use super::{
    Answer, Candidate, Claim, Copied, Exercise, Finding, FindingRef, Generator, Goal, Group, Input,
    Level, Mode, Planting, Problem, Remark, Row, Rules, Subject, Tactic, Task, TaskChoice,
    WrongMove, winning_ones,
};
use crate::chess::{Board, Color, Move, Position, Role, Square, value};
use crate::words::{Message, a_move, as_sentence, message, piece_on, the_piece};

pub static RULES: Rules = Rules {
    key: "pins",
    digit: Some(7),
    group: Group::Tactics,
    subject: Subject::Position,
    label: || message!("pins-label"),
    question: |_| message!("pins-question"),
    solve: |board, _| PIN.standing(board, is_absolute),
    headline: |_, answer| {
        let count = answer.findings.len();
        Some(answer.with_wins(message!("pins-headline", count = count), count))
    },
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[
        TaskChoice {
            task: Task::Find,
            label: || message!("pins-choose-pin"),
        },
        TaskChoice {
            task: Task::AttackPinned,
            label: || message!("pins-choose-attack"),
        },
    ],
    planting: Some(Planting {
        roles: SLIDERS,
        plant,
        is_clean: Candidate::tempts_at_hard_level,
    }),
    tactic: Some(Tactic {
        theme: "pin",
        lichess_theme: "pin",
        precedence: 30,
        is_mined_by_default: true,
        name: || message!("pins-name"),
        patterns,
        prompt: |side| message!("pins-win-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Pins,
    goal: Goal::Material,
    prompt: |problem| message!("pins-task", side = problem.side_to_move()),
    idea: || message!("pins-idea"),
    solutions: |board, standing| PIN.new_ones(board, standing),
    input: Input::Move(why_wrong),
};

pub static ATTACK_PINNED: Exercise = Exercise {
    mode: Mode::Pins,
    goal: Goal::Material,
    prompt: |problem| message!("pins-task-attack", side = problem.side_to_move()),
    idea: || message!("pins-idea-attack"),
    solutions: attacks_on_pinned,
    input: Input::Move(why_not_won),
};

static PIN: Pattern = Pattern {
    fits: is_pin,
    kind,
    clause,
    draw,
};

fn is_absolute(line_up: LineUp) -> bool {
    line_up.back_role == Role::King
}

fn is_pin(board: &mut Board, line_up: LineUp) -> bool {
    let back_is_dearer = value(line_up.back_role) > value(line_up.front_role);
    is_absolute(line_up) || (back_is_dearer && line_up.exposes_back(board))
}

fn kind(line_up: LineUp) -> &'static str {
    if is_absolute(line_up) {
        "absolute-pin"
    } else {
        "relative-pin"
    }
}

fn clause(position: &Position, line_up: LineUp, origin: Origin) -> Message {
    let slider = piece_on(position, line_up.slider);
    let front = piece_on(position, line_up.front);
    let back = if is_absolute(line_up) {
        the_piece(position, line_up.back)
    } else {
        piece_on(position, line_up.back)
    };
    match origin {
        Origin::Standing => message!("pins-standing", slider = slider, front = front, back = back),
        Origin::SliderMoves(mv) => message!("pins-made", mv = mv, front = front, back = back),
        Origin::OtherMoves(mv) => {
            message!(
                "pins-uncovered",
                mv = mv,
                slider = slider,
                front = front,
                back = back
            )
        }
    }
}

/// A tag on the front piece, with a dashed line behind it.
fn draw(line_up: LineUp, sketch: &mut Sketch) {
    let LineUp {
        slider,
        front,
        back,
        ..
    } = line_up;
    sketch.add(Figure::Target(front, ANSWER));
    sketch.add(Figure::Line(slider, front, ANSWER.stroke(0.11)));
    sketch.add(Figure::Dashes(front, back, ANSWER.stroke(0.08)));
    sketch.add(Figure::Frame(
        back,
        if is_absolute(line_up) { DANGER } else { ANSWER },
    ));
    sketch.add(Figure::Tag(front, message!("pins-tag"), ANSWER));
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    match PIN.why_wrong(wrong) {
        Some(reason) => reason,
        None => message!("pins-wrong", square = wrong.square(), piece = wrong.piece()),
    }
}

/// A second attack on a pinned piece.
#[derive(Debug)]
struct PileOn {
    mv: Move,
    pin: FindingRef,
    pinned: Square,
}

fn patterns(board: &mut Board, _: &Problem) -> Vec<FindingRef> {
    let standing = PIN.standing(board, is_absolute);
    let mut found = PIN.new_ones(board, standing.clone()).findings;
    found.extend(pile_ons(board, standing));
    found
}

fn attacks_on_pinned(board: &mut Board, pins: Answer) -> Answer {
    if !board.bounds().is_small() {
        return Remark::BoardTooLarge.into();
    }
    let found = pile_ons(board, pins);
    winning_ones(board, found)
}

/// The moves that attack a pinned piece afresh, so that the exchange on it would be won.
fn pile_ons(board: &mut Board, pins: Answer) -> Vec<FindingRef> {
    let mut found: Vec<FindingRef> = Vec::new();
    for pin in pins.findings {
        let pinned = pin.targets()[0];
        if board
            .at(pinned)
            .is_none_or(|piece| piece.color == board.turn())
        {
            continue;
        }
        let attackers = board.attackers(pinned, board.turn()).count();
        let loss = exchange(board, pinned);
        for mv in board.moves() {
            let us = board.turn();
            let piles_on = |board: &mut Board| {
                board.attackers(pinned, us).count() > attackers && exchange(board, pinned) > loss
            };
            if Some(mv.from) != pin.piece()
                && mv.to != pinned
                && !board.is_spent()
                && board.after(mv, piles_on)
            {
                found.push(Arc::new(PileOn {
                    mv,
                    pin: pin.clone(),
                    pinned,
                }));
            }
        }
    }
    found
}

impl Finding for PileOn {
    fn kind(&self) -> &'static str {
        "attack-on-pinned"
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        self.pin.targets()
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim::of_move(self.mv, self.targets()))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let position = &problem.position;
        message!(
            "pins-attacked",
            mv = a_move(position, self.mv),
            front = piece_on(position, self.pinned)
        )
    }

    fn draw(&self, problem: &Problem, row: Row, alone: bool, sketch: &mut Sketch) {
        self.pin.draw(problem, row, alone, sketch);
        sketch.trial(&problem.position, self.mv, ANSWER);
        sketch.add(Figure::Arrow(self.mv.to, self.pinned, DANGER.stroke(0.06)));
    }
}

fn why_not_won(wrong: &mut WrongMove) -> Message {
    if let Some(reason) = wrong.is_taken() {
        return reason;
    }
    let pins = PIN.standing(&mut wrong.board, is_absolute).findings;
    if pins
        .iter()
        .any(|pin| wrong.victims.contains(&pin.targets()[0]))
    {
        return message!("pins-wrong-holds");
    }
    message!(
        "pins-wrong-attack",
        square = wrong.square(),
        piece = wrong.piece()
    )
}

/// Above the easy level, a third are pins that stand already, to be attacked again.
fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let back = generator.any(Color::Black, DEAR);
    let front = generator.any(Color::Black, CHEAP);
    let is_standing = generator.level != Level::Easy && generator.rng.random_bool(0.3);
    let slider = if is_standing {
        generator.any(Color::White, SLIDERS)
    } else {
        generator.hero
    };
    let pinned = generator.line_up(slider, front, back)?;
    if is_standing {
        generator.put(generator.key_square, slider)?;
        let guard = generator.any(
            Color::Black,
            &[Role::Pawn, Role::Knight, Role::Bishop, Role::Rook],
        );
        generator.put_attacker_of(pinned, guard)?;
        let square = generator.empty_square_on(generator.board.reach(pinned, generator.hero))?;
        generator.put_hero_near(square)?;
    } else {
        generator.put_hero_near(generator.key_square)?;
        generator.maybe_guard_key_square()?;
    }
    if generator.rng.random_bool(0.5) {
        let helper = generator.any(
            Color::White,
            &[Role::Pawn, Role::Knight, Role::Bishop, Role::Rook],
        );
        generator.put_attacker_of(pinned, helper)?;
    }
    generator.fill_in()?;
    Some(if is_standing {
        Task::AttackPinned
    } else {
        Task::Find
    })
}
