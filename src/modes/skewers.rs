//! Which pieces must run and leave one behind?

use super::line_up::{CHEAP, DEAR, LineUp, Origin, Pattern, SLIDERS};
use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::tactics::is_worth_attacking;
use super::{
    Candidate, Copied, Exercise, Generator, Goal, Group, Input, Mode, Planting, Problem, Rules,
    Subject, Tactic, Task, WrongMove,
};
use crate::chess::{Board, Color, Position, Role, value};
use crate::words::{Message, message, piece_on};

pub static RULES: Rules = Rules {
    key: "skewers",
    digit: Some(8),
    group: Group::Tactics,
    subject: Subject::Position,
    label: || message!("skewers-label"),
    question: |_| message!("skewers-question"),
    solve: |board, _| SKEWER.standing(board, |_| false),
    headline: |_, answer| {
        let count = answer.findings.len();
        Some(answer.with_wins(message!("skewers-headline", count = count), count))
    },
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: SLIDERS,
        plant,
        is_clean: Candidate::tempts_at_hard_level,
    }),
    tactic: Some(Tactic {
        theme: "skewer",
        lichess_theme: "skewer",
        precedence: 20,
        is_mined_by_default: true,
        name: || message!("skewers-name"),
        patterns: |board, _| {
            let standing = SKEWER.standing(board, |_| false);
            SKEWER.new_ones(board, standing).findings
        },
        prompt: |side| message!("skewers-win-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Skewers,
    goal: Goal::Material,
    prompt: |problem| message!("skewers-task", side = problem.side_to_move()),
    idea: || message!("skewers-idea"),
    solutions: |board, standing| SKEWER.new_ones(board, standing),
    input: Input::Move(why_wrong),
};

static SKEWER: Pattern = Pattern {
    fits: is_skewer,
    kind: |_| "skewer",
    clause,
    draw,
};

fn is_skewer(board: &mut Board, line_up: LineUp) -> bool {
    line_up.front_role != Role::Pawn
        && value(line_up.back_role) <= value(line_up.front_role)
        && is_worth_attacking(board, line_up.front, line_up.slider)
        && line_up.exposes_back(board)
}

fn clause(position: &Position, line_up: LineUp, origin: Origin) -> Message {
    let slider = piece_on(position, line_up.slider);
    let front = piece_on(position, line_up.front);
    let back = piece_on(position, line_up.back);
    match origin {
        Origin::Standing => message!(
            "skewers-standing",
            slider = slider,
            front = front,
            back = back
        ),
        Origin::SliderMoves(mv) => message!("skewers-made", mv = mv, front = front, back = back),
        Origin::OtherMoves(mv) => {
            message!(
                "skewers-uncovered",
                mv = mv,
                slider = slider,
                front = front,
                back = back
            )
        }
    }
}

/// One arrow through both pieces.
fn draw(line_up: LineUp, sketch: &mut Sketch) {
    sketch.add(Figure::Target(line_up.front, ANSWER));
    sketch.add(Figure::Target(line_up.back, DANGER));
    let stroke = ANSWER.with_opacity(0.9).stroke(0.09).with_gap(0.3);
    sketch.add(Figure::Arrow(line_up.slider, line_up.back, stroke));
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    match SKEWER.why_wrong(wrong) {
        Some(reason) => reason,
        None => message!(
            "skewers-wrong",
            square = wrong.square(),
            piece = wrong.piece()
        ),
    }
}

fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let front = generator.any(Color::Black, DEAR);
    let back = generator.any(Color::Black, CHEAP);
    generator.line_up(generator.hero, front, back)?;
    generator.put_hero_near(generator.key_square)?;
    generator.maybe_guard_key_square()?;
    generator.fill_in()?;
    Some(Task::Find)
}
