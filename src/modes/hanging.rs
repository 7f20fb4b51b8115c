//! Which pieces can be won?

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::sketch::{ANSWER, DANGER, Figure, QUIET, Sketch};
use super::tactics::{capture_gain, exchange, exchange_line, is_undefended, takers};
use super::{
    Answer, Candidate, Claim, Copied, Exercise, Finding, FindingRef, Generator, Goal, Group, Hope,
    Input, Mode, Opening, Planting, Problem, Row, Rules, Subject, Tactic, Task, WrongMove,
};
use crate::chess::{Board, Color, Move, Position, Role, Square, value};
use crate::words::{Message, a_move, as_sentence, colored_piece_on, message, piece_on};

/// Drawing an exchange must not hold up a frame.
const DRAWING_BUDGET: i64 = 100_000;

pub static RULES: Rules = Rules {
    key: "hanging",
    digit: Some(4),
    group: Group::Danger,
    subject: Subject::Position,
    label: || message!("hanging-label"),
    question: |_| message!("hanging-question"),
    solve,
    headline,
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &Role::ALL,
        plant,
        is_clean: Candidate::tempts_at_hard_level,
    }),
    tactic: Some(Tactic {
        theme: "hanging",
        lichess_theme: "hangingPiece",
        precedence: 5,
        is_mined_by_default: true,
        name: || message!("hanging-name"),
        patterns: |board, problem| {
            let at_risk = solve(board, problem);
            winning_captures(board, at_risk).findings
        },
        prompt: |side| message!("hanging-win-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Hanging,
    goal: Goal::Material,
    prompt: |problem| message!("hanging-task", side = problem.side_to_move()),
    idea: || message!("hanging-idea"),
    solutions: winning_captures,
    input: Input::Move(why_wrong),
};

#[derive(Debug)]
struct AtRisk {
    piece: Square,
    attackers: ArrayVec<Square, 16>,
    /// An attacker that nothing could take back.
    for_free: Option<Square>,
}

/// The solution of an exercise.
#[derive(Debug)]
struct WinningCapture {
    mv: Move,
    /// Not the move's new square when it is en passant.
    victim: Square,
}

fn solve(board: &mut Board, problem: &Problem) -> Answer {
    let mut ranked: Vec<(i32, FindingRef)> = Vec::new();
    for &(square, piece) in problem.position.pieces() {
        if piece.role == Role::King || board.is_spent() {
            continue;
        }
        let takers = takers(board, square);
        if takers.is_empty() {
            continue;
        }
        let mut attackers: ArrayVec<_, 16> = takers.iter().map(|&(from, _)| from).collect();
        let for_free = attackers
            .iter()
            .copied()
            .find(|&from| is_undefended(board, square, from));
        let loss = match for_free {
            Some(_) => value(piece.role),
            None => exchange(board, square),
        };
        if loss > 0 {
            attackers.sort_unstable();
            ranked.push((
                loss,
                Arc::new(AtRisk {
                    piece: square,
                    attackers,
                    for_free,
                }),
            ));
        }
    }
    Answer::ranked(ranked)
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    let count = answer.findings.len();
    Some(match answer.winners() {
        Some(winners) if count == 1 => message!("hanging-headline-one", wins = winners.len()),
        Some(winners) => message!("hanging-headline-wins", count = count, wins = winners.len()),
        None => message!("hanging-headline", count = count),
    })
}

impl Finding for AtRisk {
    fn kind(&self) -> &'static str {
        if self.for_free.is_some() {
            "hanging"
        } else {
            "outgunned"
        }
    }

    fn piece(&self) -> Option<Square> {
        Some(self.piece)
    }

    fn targets(&self) -> Vec<Square> {
        self.attackers.to_vec()
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim {
            opening: Opening::CaptureOf(self.piece),
            hope: Hope::Material,
            victims: vec![self.piece],
        })
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, line: &[Move]) -> Message {
        let position = &problem.position;
        let piece = colored_piece_on(position, self.piece);
        let cheapest = self
            .attackers
            .iter()
            .copied()
            .min_by_key(|&from| position.at(from).map(|piece| piece.role));
        let taker = line
            .first()
            .map(|mv| mv.from)
            .or(self.for_free)
            .or(cheapest);
        let taker = piece_on(position, taker.unwrap_or(self.piece));
        match self.for_free {
            Some(_) => message!("hanging-free", piece = piece, taker = taker),
            None => message!("hanging-outgunned", piece = piece, taker = taker),
        }
    }

    fn draw(&self, problem: &Problem, _: Row, alone: bool, sketch: &mut Sketch) {
        if self.for_free.is_some() {
            sketch.add(Figure::Target(self.piece, DANGER));
        } else {
            sketch.add(Figure::Wash(self.piece, DANGER));
            sketch.add(Figure::Frame(self.piece, DANGER));
        }
        for &attacker in &self.attackers {
            sketch.add(Figure::Arrow(
                attacker,
                self.piece,
                DANGER.with_opacity(0.9).stroke(0.075),
            ));
        }

        if alone {
            draw_exchange(&problem.position, self.piece, sketch);
        }
    }
}

/// Numbers the pieces in the order that they take.
fn draw_exchange(position: &Position, square: Square, sketch: &mut Sketch) {
    let board = Board::new(position);
    board.set_budget(DRAWING_BUDGET);
    for (turn, (from, _)) in exchange_line(&board, square).into_iter().enumerate() {
        let paint = if turn % 2 == 0 { DANGER } else { QUIET };
        sketch.add(Figure::Dashes(from, square, paint.stroke(0.06)));
        sketch.add(Figure::Badge(from, (turn + 1).to_string(), paint));
    }
}

fn winning_captures(board: &mut Board, at_risk: Answer) -> Answer {
    let mut victims: Vec<_> = at_risk
        .findings
        .iter()
        .filter_map(|finding| finding.piece())
        .collect();
    // A pawn that can be taken en passant need not be attacked where it stands.
    if let Some(passed) = board.rights().en_passant {
        let pawn = Square::new(passed.x, passed.y + board.turn().fold_wb(-1, 1));
        if !victims.contains(&pawn) {
            victims.push(pawn);
        }
    }
    let mut ranked: Vec<(i32, FindingRef)> = Vec::new();
    for victim in victims {
        if board.is_spent()
            || board
                .at(victim)
                .is_some_and(|piece| piece.color == board.turn())
        {
            continue;
        }
        for mv in board.captures_of(victim) {
            let gain = capture_gain(board, mv);
            if gain > 0 {
                ranked.push((gain, Arc::new(WinningCapture { mv, victim })));
            }
        }
    }
    Answer::ranked(ranked)
}

impl Finding for WinningCapture {
    fn kind(&self) -> &'static str {
        "capture"
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        vec![self.victim]
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim::of_move(self.mv, vec![self.victim]))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        a_move(&problem.position, self.mv)
    }

    fn draw(&self, _: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Target(self.victim, DANGER));
        sketch.add(Figure::Move(self.mv, 0.13, ANSWER));
    }
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    let Some(gain) = wrong.gain else {
        return message!("hanging-wrong-no-capture");
    };
    let Some(reply) = wrong.refutation else {
        return wrong.there_is_better();
    };
    let taker = wrong.answered_by(reply);
    if gain == 0 {
        message!("hanging-wrong-even", taker = taker)
    } else {
        message!("hanging-wrong-loses", taker = taker, points = gain.abs())
    }
}

fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let prey = generator.any(
        Color::Black,
        &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen],
    );
    generator.put(generator.key_square, prey)?;
    generator.put_attacker_of(generator.key_square, generator.hero)?;
    generator.fill_in()?;
    Some(Task::Find)
}
