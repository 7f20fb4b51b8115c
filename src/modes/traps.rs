//! Which moves attack a piece that cannot be saved?

use std::sync::Arc;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::tactics::{capture_gain, exchange};
use super::{
    Answer, Candidate, Claim, Copied, Exercise, Finding, FindingRef, Generator, Goal, Group, Input,
    Mode, Planting, Problem, Row, Rules, Subject, Tactic, Task, WrongMove, winning_ones,
};
use crate::chess::{Board, Color, Move, Position, Role, Square, value};
use crate::words::{Message, a_move, as_sentence, message, piece_on, short_name};

const PREY: &[Role] = &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
const MOST_CLOSING_TRIES: usize = 14;

pub static RULES: Rules = Rules {
    key: "traps",
    digit: None,
    group: Group::Tactics,
    subject: Subject::BestMoves,
    label: || message!("traps-label"),
    question: |problem| message!("traps-question", side = problem.side_to_move()),
    solve,
    headline: |_, answer| Some(message!("traps-headline", count = answer.findings.len())),
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &[Role::Pawn, Role::Knight, Role::Bishop, Role::Rook],
        plant,
        is_clean: Candidate::tempts_at_hard_level,
    }),
    tactic: Some(Tactic {
        theme: "trap",
        lichess_theme: "trappedPiece",
        precedence: 70,
        is_mined_by_default: false,
        name: || message!("traps-name"),
        patterns: |board, _| traps(board),
        prompt: |side| message!("traps-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Traps,
    goal: Goal::Material,
    prompt: |problem| message!("traps-task", side = problem.side_to_move()),
    idea: || message!("traps-idea"),
    solutions: |_, answer| answer,
    input: Input::Move(why_wrong),
};

#[derive(Debug)]
struct Trap {
    mv: Move,
    prey: Square,
    /// The squares that it could run to, on each of which it is lost.
    exits: Vec<Square>,
}

fn solve(board: &mut Board, _: &Problem) -> Answer {
    let traps = traps(board);
    winning_ones(board, traps)
}

/// Those that may work.
fn traps(board: &mut Board) -> Vec<FindingRef> {
    let them = !board.turn();
    let mut prey = Vec::new();
    for (square, piece) in board.pieces() {
        // One that can be won as it stands needs no trap.
        if piece.color == them
            && PREY.contains(&piece.role)
            && exchange(board, square) < value(piece.role) - 1
        {
            prey.push((square, exchange(board, square).max(0)));
        }
    }
    let mut traps: Vec<FindingRef> = Vec::new();
    for mv in board.moves() {
        let undo = board.play(mv);
        // After a check no piece can run, which makes it a fork.
        if !board.in_check(them) && !board.is_spent() {
            for &(square, loss_before) in &prey {
                if square != mv.to
                    && exchange(board, square) > loss_before
                    && let Ok(exits) = closed_exits(board, square)
                {
                    traps.push(Arc::new(Trap {
                        mv,
                        prey: square,
                        exits,
                    }));
                }
            }
        }
        board.take_back(undo);
    }
    traps
}

/// Where the piece of the side to move can go, if it is lost everywhere. Otherwise its way out.
fn closed_exits(board: &mut Board, square: Square) -> Result<Vec<Square>, Move> {
    let mut moves = Vec::new();
    board.add_moves_from(square, board.bounds().area(), &mut moves);
    match moves.iter().find(|&&mv| capture_gain(board, mv) >= 0) {
        Some(&way_out) => Err(way_out),
        None => Ok(moves.iter().map(|mv| mv.to).collect()),
    }
}

impl Finding for Trap {
    fn kind(&self) -> &'static str {
        "trap"
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        vec![self.prey]
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim::of_move(self.mv, vec![self.prey]))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let position = &problem.position;
        message!(
            "traps-trap",
            mv = a_move(position, self.mv),
            prey = piece_on(position, self.prey)
        )
    }

    fn draw(&self, problem: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Target(self.prey, DANGER));
        for &exit in &self.exits {
            // A cross on a piece would say that the piece is lost.
            if exit != self.mv.to && problem.position.at(exit).is_none() {
                sketch.add(Figure::Cross(exit, 0.11, DANGER));
            }
        }
        sketch.trial(&problem.position, self.mv, ANSWER);
    }
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    if let Some(reason) = wrong.is_taken() {
        return reason;
    }
    let position = wrong.board.position();
    for victim in wrong.victims.clone() {
        if position
            .at(victim)
            .is_some_and(|piece| PREY.contains(&piece.role))
            && let Err(way_out) = closed_exits(&mut wrong.board, victim)
        {
            wrong.answered_by(way_out);
            let square = position.bounds().name(way_out.to);
            return message!(
                "traps-wrong-escapes",
                prey = short_name(&position, victim),
                square = square
            );
        }
    }
    message!(
        "traps-wrong",
        square = wrong.square(),
        piece = wrong.piece()
    )
}

fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let hero = generator.hero;
    let mut roles = PREY.to_vec();
    roles.retain(|&role| value(role) >= value(hero.role));
    let role = *roles.choose(generator.rng)?;
    let hunter = plant_hunt_by(generator, hero.role, role, 0)?;
    generator.board.set(hunter, None);
    generator.put_hero_near(hunter)?;
    generator.fill_in()?;
    Some(Task::Find)
}

/// A black piece that is attacked by a cheaper one, with only so many safe squares.
pub fn plant_hunt(generator: &mut Generator, prey: Role, ways_out: usize) -> Option<Square> {
    let mut roles = vec![Role::Pawn, Role::Knight, Role::Bishop, Role::Rook];
    roles.retain(|&role| value(role) < value(prey));
    let hunter = *roles.choose(generator.rng)?;
    plant_hunt_by(generator, hunter, prey, ways_out)
}

/// Returns the hunter's square.
fn plant_hunt_by(
    generator: &mut Generator,
    hunter: Role,
    prey: Role,
    ways_out: usize,
) -> Option<Square> {
    // Pieces are trapped at the rim.
    let rim = *[1, 1, 2, 7, 8, 8].choose(generator.rng)?;
    let rank = generator.rng.random_range(2..=8);
    let square = generator.put(Square::new(rim, rank), prey.of(Color::Black))?;
    let hunter = generator.put_attacker_of(square, hunter.of(Color::White))?;
    generator.key_square = hunter;
    for _ in 0..MOST_CLOSING_TRIES {
        let mut open = Vec::new();
        generator
            .board
            .add_moves_from(square, generator.board.bounds().area(), &mut open);
        open.retain(|&mv| capture_gain(&mut generator.board, mv) >= 0);
        if open.len() <= ways_out {
            for mv in open {
                generator.keep_clear(square, mv.to);
            }
            return Some(hunter);
        }
        open.shuffle(generator.rng);
        let exit = open
            .iter()
            .map(|mv| mv.to)
            .min_by_key(|exit| exit.distance(square))?;
        close(generator, exit);
    }
    None
}

/// Fills a square with a black piece, or has White cover it.
fn close(generator: &mut Generator, square: Square) {
    if generator.board.at(square).is_none() && square.y >= 5 && generator.rng.random_bool(0.7) {
        let roles: &[Role] = if square.y == 8 {
            &[Role::King, Role::Rook, Role::Bishop, Role::Knight]
        } else {
            &[Role::Pawn]
        };
        let blocker = generator.any(Color::Black, roles);
        generator.put(square, blocker);
    } else {
        let roles = [
            Role::Pawn,
            Role::Pawn,
            Role::Pawn,
            Role::Knight,
            Role::Bishop,
            Role::Rook,
        ];
        let guard = generator.any(Color::White, &roles);
        generator.put_attacker_of(square, guard);
    }
}
