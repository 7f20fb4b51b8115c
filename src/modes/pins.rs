//! Which pieces are stuck in front of a dearer one?

use super::line_up::{self, CHEAP, DEAR, LineUp, Origin, Pattern, SLIDERS};
use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::{
    Copied, Exercise, Generator, Input, Mode, Planting, Problem, Rules, Subject, Tactic, Task,
    WrongMove,
};
use crate::chess::{Board, Color, Position, Role, value};
use crate::words::{Message, message, piece_on, the_piece};

pub static RULES: Rules = Rules {
    key: "pins",
    digit: Some(7),
    subject: Subject::Position,
    label: || message!("pins-label"),
    question: |_| message!("pins-question"),
    solve: |board, _| PIN.standing(board, is_absolute),
    headline: |_, answer| Some(message!("pins-headline", count = answer.findings.len())),
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: SLIDERS,
        plant,
        is_clean: line_up::is_clean,
    }),
    tactic: Some(Tactic {
        theme: "pin",
        lichess_theme: "pin",
        precedence: 30,
        is_a_capture: false,
        prompt: |side| message!("pins-win-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Pins,
    prompt: |problem| message!("pins-task", side = problem.side_to_move()),
    idea: || message!("pins-idea"),
    solutions: |board, standing| PIN.new_ones(board, standing),
    input: Input::Move(why_wrong),
};

static PIN: Pattern = Pattern {
    fits: is_pin,
    kind,
    sentence,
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

fn sentence(position: &Position, line_up: LineUp, origin: Origin) -> Message {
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

fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let back = generator.any(Color::Black, DEAR);
    let front = generator.any(Color::Black, CHEAP);
    generator.line_up(generator.hero, front, back)?;
    generator.put_hero_near(generator.key_square)?;
    generator.fill_in()?;
    Some(Task::Find)
}
