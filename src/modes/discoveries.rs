//! Which moves uncover another piece's attack?

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::line_up::{CHEAP, DEAR, SLIDERS};
use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::tactics::{exchange, is_safe, is_worth_attacking, value_at};
use super::{
    Answer, Candidate, Claim, Copied, Exercise, Finding, FindingRef, Generator, Goal, Group, Input,
    Mode, Planting, Problem, Row, Rules, Subject, Tactic, Task, WrongMove, tally,
};
use crate::chess::{Board, Color, LINES, Move, Position, Role, Square, Step};
use crate::words::{Message, a_move, as_sentence, message, piece_on, square_list};

pub static RULES: Rules = Rules {
    key: "discoveries",
    digit: Some(9),
    group: Group::Tactics,
    subject: Subject::Moves,
    label: || message!("discoveries-label"),
    question: |problem| message!("discoveries-question", side = problem.side_to_move()),
    solve,
    headline,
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
        is_clean: Candidate::tempts_at_hard_level,
    }),
    tactic: Some(Tactic {
        theme: "discovery",
        lichess_theme: "discoveredAttack",
        precedence: 40,
        is_mined_by_default: true,
        name: || message!("discoveries-name"),
        patterns: |board, problem| solve(board, problem).findings,
        prompt: |side| message!("discoveries-win-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Discoveries,
    goal: Goal::Material,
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

/// The moves that open the same line count once.
fn count_lines(findings: &[FindingRef]) -> usize {
    let lines: FxHashSet<_> = findings
        .iter()
        .map(|finding| (finding.piece(), finding.targets()))
        .collect();
    lines.len()
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    let count = count_lines(&answer.findings);
    let patterns = message!("discoveries-headline", count = count);
    Some(match answer.winners() {
        Some(winners) => tally(patterns, count, count_lines(&winners)),
        None => patterns,
    })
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

    /// Both pieces strike at once, so what the mover takes or attacks is its victim too.
    fn claim(&self, position: &Position) -> Option<Claim> {
        let mut board = Board::for_play(position);
        let mut victims = vec![self.target];
        victims.extend(board.taken_by(self.mv));
        board.play(self.mv);
        victims.extend(board.victims(self.mv.to, board.at(self.mv.to)?));
        Some(Claim::of_move(self.mv, victims))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, row: Row, _: &[Move]) -> Message {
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

/// Most moves of the front piece would fit the task and win nothing, so the winning line is stored.
fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let slider = generator.any(Color::White, SLIDERS);
    let first = generator.any(Color::Black, &[Role::King, Role::Queen, Role::Rook]);
    let second = if first.role == Role::King {
        generator.any(Color::Black, CHEAP)
    } else {
        generator.any(Color::Black, DEAR)
    };
    let hero = generator.hero;
    generator.put(generator.key_square, slider)?;
    let from = generator.line_up(slider, hero, first)?;
    let to = generator.empty_square_on(generator.board.pattern(from, hero))?;
    generator.keep_clear(from, to);
    let target = generator.empty_square_on(generator.board.reach(to, hero))?;
    generator.put(target, second)?;
    generator.keep_clear(to, target);
    generator.fill_in()?;
    Some(Task::Play)
}
