//! Which moves uncover another piece's attack?

use std::sync::Arc;

use super::line_up::SLIDERS;
use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::tactics::{exchange, is_safe, is_worth_attacking, value_at};
use super::{
    Answer, Candidate, Copied, Exercise, Finding, FindingRef, Generator, Input, Mode, Planting,
    Problem, Row, Rules, Subject, Tactic, Task, WrongMove,
};
use crate::chess::{Board, Color, LINES, Move, Role, Square, Step};
use crate::words::{Message, a_move, message, piece_on, square_list};

pub static RULES: Rules = Rules {
    key: "discoveries",
    digit: Some(9),
    subject: Subject::Moves,
    label: || message!("discoveries-label"),
    question: |problem| message!("discoveries-question", side = problem.side_to_move()),
    solve,
    headline: |_, answer| {
        Some(message!(
            "discoveries-headline",
            count = answer.rows(false).len()
        ))
    },
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &[
            Role::Pawn,
            Role::Knight,
            Role::Bishop,
            Role::Rook,
            Role::King,
        ],
        plant,
        is_clean: |candidate| candidate.is_clean_tactic(Candidate::has_wrong_capture_or_check),
    }),
    tactic: Some(Tactic {
        theme: "discovery",
        lichess_theme: "discoveredAttack",
        precedence: 40,
        is_a_capture: false,
        prompt: |side| message!("discoveries-win-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Discoveries,
    prompt: |problem| message!("discoveries-task", side = problem.side_to_move()),
    idea: || message!("discoveries-idea"),
    solutions: safe_or_checking,
    input: Input::Move(why_wrong),
};

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
struct Discovery {
    mv: Move,
    slider: Square,
    target: Square,
}

fn solve(board: &mut Board, _: &Problem) -> Answer {
    let mut ranked: Vec<(_, FindingRef)> = Vec::new();
    for mv in board.moves() {
        if board.is_spent() {
            break;
        }
        for discovery in discoveries_by(board, mv) {
            let Discovery { slider, target, .. } = discovery;
            // The squares keep the moves that open one line together.
            let strength = (value_at(board, target), mv.from, slider, target);
            ranked.push((strength, Arc::new(discovery)));
        }
    }
    Answer::ranked(ranked)
}

fn discoveries_by(board: &mut Board, mv: Move) -> Vec<Discovery> {
    let mut found = Vec::new();
    // The castling rook moves too, so its attack is not uncovered.
    // No other line runs through a king at home.
    if board.is_castling(mv) {
        return found;
    }
    let taken_en_passant = board.taken_by(mv).filter(|&square| square != mv.to);
    let undo = board.play(mv);
    for emptied in [Some(mv.from), taken_en_passant].into_iter().flatten() {
        for direction in LINES {
            if let Some(discovery) = line_through(board, mv, emptied, direction)
                && !found.contains(&discovery)
                && is_a_threat(board, discovery)
            {
                found.push(discovery);
            }
        }
    }
    board.take_back(undo);
    found
}

/// With the move played: another piece of the mover's that now sees an enemy across `emptied`.
fn line_through(board: &Board, mv: Move, emptied: Square, direction: Step) -> Option<Discovery> {
    let mover = !board.turn();
    let slider = board.slider_facing(emptied, -direction, mover)?;
    if slider == mv.to {
        return None;
    }
    let (target, piece) = board.first(emptied, direction)?;
    if piece.color == mover {
        return None;
    }
    Some(Discovery { mv, slider, target })
}

fn is_a_threat(board: &mut Board, discovery: Discovery) -> bool {
    let Discovery { slider, target, .. } = discovery;
    is_worth_attacking(board, target, slider) || exchange(board, target) > 0
}

fn destinations(row: Row) -> Vec<Square> {
    row.findings()
        .iter()
        .filter_map(|finding| finding.first_move())
        .map(|mv| mv.to)
        .collect()
}

impl Finding for Discovery {
    fn kind(&self) -> &'static str {
        "discovery"
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        vec![self.slider, self.target]
    }

    /// Moves that open the same line are told together.
    fn shares_row_with(&self, next: &dyn Finding) -> bool {
        next.kind() == self.kind()
            && next.piece() == self.piece()
            && next.targets() == self.targets()
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        let position = &problem.position;
        let slider = piece_on(position, self.slider);
        let target = piece_on(position, self.target);
        if row.findings().len() == 1 {
            let mv = a_move(position, self.mv);
            return message!("discoveries-one", mv = mv, slider = slider, target = target);
        }
        let mut squares = destinations(row);
        squares.dedup();
        message!(
            "discoveries-several",
            piece = piece_on(position, self.mv.from),
            squares = square_list(position.bounds(), &squares, true),
            slider = slider,
            target = target,
        )
    }

    fn draw(&self, problem: &Problem, row: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Frame(self.mv.from, ANSWER));
        sketch.add(Figure::Target(self.target, DANGER));
        sketch.add(Figure::Line(self.slider, self.mv.from, DANGER.stroke(0.08)));
        sketch.add(Figure::Dashes(
            self.mv.from,
            self.target,
            DANGER.stroke(0.08),
        ));
        if row.findings().len() == 1 {
            sketch.trial(&problem.position, self.mv, ANSWER);
            return;
        }
        for square in destinations(row) {
            sketch.add(Figure::Dot(square, 0.12, ANSWER));
        }
    }
}

fn safe_or_checking(board: &mut Board, mut answer: Answer) -> Answer {
    answer
        .findings
        .retain(|discovery| match discovery.first_move() {
            Some(mv) if !board.is_spent() => {
                board.after(mv, |board| board.in_check(board.turn())) || is_safe(board, mv)
            }
            _ => false,
        });
    answer
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    match wrong.is_taken() {
        Some(reason) => reason,
        None => message!(
            "discoveries-wrong",
            square = wrong.board.bounds().name(wrong.mv.from)
        ),
    }
}

fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let slider = generator.any(Color::White, SLIDERS);
    let prey = generator.any(Color::Black, &[Role::King, Role::Queen, Role::Rook]);
    generator.put(generator.key_square, slider)?;
    generator.line_up(slider, generator.hero, prey)?;
    generator.fill_in()?;
    Some(Task::Find)
}
