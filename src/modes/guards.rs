//! Which moves win something by getting rid of the piece that guards it?

use std::sync::Arc;

use super::sketch::{ANSWER, DANGER, Figure, QUIET, Sketch};
use super::tactics::{capture_gain, exchange, is_worth_attacking, value_at};
use super::{
    Answer, Candidate, Claim, Copied, Exercise, Finding, FindingRef, Generator, Goal, Group, Input,
    Mode, Planting, Problem, Row, Rules, Subject, Tactic, Task, WrongMove, winning_ones,
};
use crate::chess::{Board, Color, KING_VALUE, Move, Position, Role, Square, value};
use crate::words::{Message, a_move, as_sentence, message, piece_on};

const OFFICERS: &[Role] = &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

pub static RULES: Rules = Rules {
    key: "guards",
    digit: None,
    group: Group::Tactics,
    subject: Subject::BestMoves,
    label: || message!("guards-label"),
    question: |problem| message!("guards-question", side = problem.side_to_move()),
    solve,
    headline: |_, answer| Some(message!("guards-headline", count = answer.findings.len())),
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
            Role::Queen,
        ],
        plant,
        is_clean: Candidate::tempts_at_hard_level,
    }),
    tactic: Some(Tactic {
        theme: "guard",
        lichess_theme: "capturingDefender",
        precedence: 60,
        is_mined_by_default: false,
        name: || message!("guards-name"),
        patterns: |board, _| removals(board),
        prompt: |side| message!("guards-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Guards,
    goal: Goal::Material,
    prompt: |problem| message!("guards-task", side = problem.side_to_move()),
    idea: || message!("guards-idea"),
    solutions: |_, answer| answer,
    input: Input::Move(why_wrong),
};

#[derive(Copy, Clone, Debug)]
struct Removal {
    mv: Move,
    how: How,
    guard: Square,
    /// A piece, or a square on which there would be mate.
    charge: Square,
    is_mate: bool,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
enum How {
    Takes,
    Chases,
    Lures,
}

fn solve(board: &mut Board, _: &Problem) -> Answer {
    let removals = removals(board);
    winning_ones(board, removals)
}

/// Those that may work.
fn removals(board: &mut Board) -> Vec<FindingRef> {
    let mut removals: Vec<FindingRef> = Vec::new();
    for mv in board.moves() {
        if board.is_spent() {
            break;
        }
        for removal in removals_by(board, mv) {
            removals.push(Arc::new(removal));
        }
    }
    removals
}

/// Each way in which a move would leave something unguarded, whether or not it works.
fn removals_by(board: &mut Board, mv: Move) -> Vec<Removal> {
    let mut removals = Vec::new();
    let landing = board.landing(mv);
    let mut after = board.clone();
    after.play(mv);
    let mut ways = Vec::new();
    if let Some(guard) = board.taken_by(mv) {
        ways.push((How::Takes, guard, after.clone()));
    }
    for reply in after.captures_of(landing) {
        let mut lured = after.clone();
        lured.play(reply);
        // The piece that takes back may open a line to what the guard looked after.
        if let Some(guard) = board.taken_by(mv) {
            ways.push((How::Takes, guard, lured.clone()));
        }
        ways.push((How::Lures, reply.from, lured));
    }
    let victims = after
        .at(landing)
        .map(|piece| after.victims(landing, piece))
        .unwrap_or_default();
    for guard in victims {
        if is_worth_attacking(&mut after, guard, landing) {
            let mut chased = after.clone();
            chased.set(guard, None);
            ways.push((How::Chases, guard, chased));
        }
    }
    for (how, guard, mut without) in ways {
        without.set_budget(board.budget());
        if without.turn() != board.turn() {
            without.pass();
        }
        // Taking a guard is a trade, so the piece that takes it cannot be counted on.
        let is_ours = without
            .at(landing)
            .is_some_and(|piece| piece.color == board.turn());
        if how == How::Takes && is_ours && without.is_attacked(landing, !board.turn()) {
            without.set(landing, None);
        }
        let charge = dearest_charge(board, &mut without, guard, landing);
        board.set_budget(without.budget().min(board.budget()));
        // It must outweigh what the move costs, and not be dwarfed by what the move takes.
        let gain = capture_gain(board, mv);
        if let Some((charge, worth)) = charge
            && worth > -gain
            && worth >= gain
        {
            removals.push(Removal {
                mv,
                how,
                guard,
                charge,
                is_mate: worth == KING_VALUE,
            });
        }
    }
    removals
}

/// Of what the guard looks after, what is lost most dearly without it, and how much more is lost.
fn dearest_charge(
    board: &mut Board,
    without: &mut Board,
    guard: Square,
    landing: Square,
) -> Option<(Square, i32)> {
    let piece = board.at(guard)?;
    let mut dearest = None;
    let mut most = 0;
    for line in board.reach(guard, piece) {
        for charge in line.squares() {
            if charge == landing || !without.is_attacked(charge, !piece.color) {
                continue;
            }
            let is_own = board
                .at(charge)
                .is_some_and(|other| other.color == piece.color && other.role != Role::King);
            let worth = if can_mate_on(without, charge) && !can_mate_on(board, charge) {
                KING_VALUE
            } else if is_own && exchange(without, charge) > exchange(board, charge) {
                exchange(without, charge)
            } else {
                0
            };
            if worth > most {
                dearest = Some((charge, worth));
                most = worth;
            }
        }
    }
    dearest
}

fn can_mate_on(board: &mut Board, square: Square) -> bool {
    let attackers: Vec<_> = board.attackers(square, board.turn()).collect();
    for (from, _) in attackers {
        for mv in board.moves_between(from, square) {
            if board.after(mv, Board::is_mate) {
                return true;
            }
        }
    }
    false
}

impl Finding for Removal {
    fn kind(&self) -> &'static str {
        "remove-guard"
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        vec![self.guard, self.charge]
    }

    /// The other side may give up the guard to keep the charge.
    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim::of_move(self.mv, self.targets()))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let position = &problem.position;
        let mv = a_move(position, self.mv);
        let guard = piece_on(position, self.guard);
        let charge = if self.is_mate {
            message!(
                "guards-mating-square",
                square = position.bounds().name(self.charge)
            )
        } else {
            piece_on(position, self.charge)
        };
        match self.how {
            How::Takes => message!("guards-takes", mv = mv, charge = charge),
            How::Chases => message!("guards-chases", mv = mv, guard = guard, charge = charge),
            How::Lures => message!("guards-lures", mv = mv, guard = guard, charge = charge),
        }
    }

    fn draw(&self, problem: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Target(self.charge, DANGER));
        sketch.add(Figure::Frame(self.guard, ANSWER));
        sketch.add(Figure::Dashes(self.guard, self.charge, QUIET.stroke(0.08)));
        for (attacker, _) in
            Board::new(&problem.position).attackers(self.charge, problem.side_to_move())
        {
            if attacker != self.mv.from {
                sketch.add(Figure::Arrow(attacker, self.charge, DANGER.stroke(0.06)));
            }
        }
        sketch.trial(&problem.position, self.mv, ANSWER);
    }
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    if wrong.gain.is_some()
        && let Some(reply) = wrong.refutation
    {
        return message!("guards-wrong-guarded", taker = wrong.answered_by(reply));
    }
    match wrong.is_taken() {
        Some(reason) => reason,
        None => message!("guards-wrong"),
    }
}

/// An attacked piece with one guard, which the hero can trade off or chase.
fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let hero = generator.hero;
    let charge = generator.any(Color::Black, &OFFICERS[..3]);
    let square = generator.put(generator.key_square, charge)?;
    let guard = if hero.role == Role::Pawn {
        generator.any(Color::Black, OFFICERS)
    } else {
        let mut roles = OFFICERS.to_vec();
        roles.retain(|&role| value(role) == value(hero.role));
        generator.any(Color::Black, &roles)
    };
    let guard = generator.put_attacker_of(square, guard)?;
    let attacker = generator.any(Color::White, OFFICERS);
    let attacker = generator.put_attacker_of(square, attacker)?;
    if value_at(&generator.board, attacker) < value(charge.role) {
        return None;
    }
    let hero_square = generator.put_attacker_of(guard, hero)?;
    if hero.role == Role::Pawn {
        generator.board.set(hero_square, None);
        generator.put_hero_near(hero_square)?;
    } else {
        let roles = [Role::Pawn, Role::Pawn, Role::King, Role::Rook];
        let helper = generator.any(Color::Black, &roles);
        generator.put_attacker_of(guard, helper)?;
    }
    generator.fill_in()?;
    Some(Task::Find)
}
