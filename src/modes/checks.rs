//! Which moves give check or mate, and which get out of check?

use std::sync::Arc;

use super::king_net::{checked_kings, draw_net, plant_mating_net};
use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::tactics::is_safe;
use super::{
    Answer, Claim, Copied, Exercise, Finding, FindingRef, Generator, Goal, Group, Input, Level,
    Mode, Planting, Problem, Remark, Row, Rules, Subject, Task, TaskChoice, WrongMove,
};
use crate::chess::{Board, Color, Move, Position, Role, Square};
use crate::words::{Message, a_move, as_sentence, message};

const CHECK: &str = "check";
const MATE: &str = "mate";
const WAY_OUT: &str = "escape";

pub static RULES: Rules = Rules {
    key: "checks",
    digit: Some(5),
    group: Group::Danger,
    subject: Subject::Moves,
    label: || message!("checks-label"),
    question: |problem| message!("checks-question", side = problem.side_to_move()),
    solve,
    headline,
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&GIVE_CHECK),
    task_choices: &[
        TaskChoice {
            task: Task::Find,
            label: || message!("checks-choose-check"),
        },
        TaskChoice {
            task: Task::Mate,
            label: || message!("checks-choose-mate"),
        },
        TaskChoice {
            task: Task::Escape,
            label: || message!("checks-choose-escape"),
        },
    ],
    planting: Some(Planting {
        roles: &[
            Role::Pawn,
            Role::Knight,
            Role::Bishop,
            Role::Rook,
            Role::Queen,
        ],
        plant,
        is_clean: |candidate| candidate.solutions.len() <= 3,
    }),
    tactic: None,
};

static GIVE_CHECK: Exercise = Exercise {
    mode: Mode::Checks,
    goal: Goal::Pattern,
    prompt: |problem| message!("checks-task-check", side = problem.side_to_move()),
    idea: || message!("checks-idea-check"),
    solutions: |_, answer| answer.only(&[CHECK, MATE]),
    input: Input::Move(why_not_mate),
};

pub static GIVE_MATE: Exercise = Exercise {
    mode: Mode::Checks,
    goal: Goal::Mate,
    prompt: |problem| message!("checks-task-mate", side = problem.side_to_move()),
    idea: || message!("checks-idea-mate"),
    solutions: |_, answer| answer.only(&[MATE]),
    input: Input::Move(why_not_mate),
};

pub static ESCAPE: Exercise = Exercise {
    mode: Mode::Checks,
    goal: Goal::Pattern,
    prompt: |problem| message!("checks-task-escape", side = problem.side_to_move()),
    idea: || message!("checks-idea-escape"),
    solutions: |_, answer| answer.only(&[WAY_OUT]),
    // In check, every legal move is a way out.
    input: Input::Move(|_| message!("checks-wrong-not-in-check")),
};

#[derive(Debug)]
struct Check {
    mv: Move,
    kings: Vec<Square>,
    is_mate: bool,
}

#[derive(Debug)]
struct Escape {
    mv: Move,
    checkers: Vec<Square>,
    how: How,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum How {
    StepsAway,
    Blocks,
    Takes,
}

/// The weakest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Strength {
    UnsafeCheck,
    SafeCheck,
    Escape(How),
    Mate,
}

fn solve(board: &mut Board, _: &Problem) -> Answer {
    let checkers = checkers(board);
    let moves = board.moves();
    if moves.is_empty() && !checkers.is_empty() {
        return Remark::Mated.into();
    }
    let mut ranked: Vec<(Strength, FindingRef)> = Vec::new();
    for mv in moves {
        if board.is_spent() {
            break;
        }
        if !checkers.is_empty() {
            let how = how_it_escapes(board, mv, &checkers);
            let escape = Escape {
                mv,
                checkers: checkers.clone(),
                how,
            };
            ranked.push((Strength::Escape(how), Arc::new(escape)));
        }
        let Some(check) = board.after(mv, |board| check_given(board, mv)) else {
            continue;
        };
        let strength = if check.is_mate {
            Strength::Mate
        } else if is_safe(board, mv) {
            Strength::SafeCheck
        } else {
            Strength::UnsafeCheck
        };
        ranked.push((strength, Arc::new(check)));
    }
    Answer::ranked(ranked)
}

/// The pieces that check the side to move.
fn checkers(board: &Board) -> Vec<Square> {
    let mut checkers = Vec::new();
    for &king in board.kings(board.turn()) {
        for (checker, _) in board.attackers(king, !board.turn()) {
            checkers.push(checker);
        }
    }
    checkers.sort_unstable();
    checkers.dedup();
    checkers
}

fn how_it_escapes(board: &Board, mv: Move, checkers: &[Square]) -> How {
    if board
        .taken_by(mv)
        .is_some_and(|taken| checkers.contains(&taken))
    {
        How::Takes
    } else if board
        .at(mv.from)
        .is_some_and(|piece| piece.role == Role::King)
    {
        How::StepsAway
    } else {
        How::Blocks
    }
}

/// With the move played.
fn check_given(board: &mut Board, mv: Move) -> Option<Check> {
    let kings = checked_kings(board);
    if kings.is_empty() {
        return None;
    }
    Some(Check {
        mv,
        kings,
        is_mate: board.is_mate(),
    })
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    Some(if answer.count(WAY_OUT) > 0 {
        message!("checks-headline-escapes", count = answer.count(WAY_OUT))
    } else if answer.count(MATE) > 0 {
        message!("checks-headline-mates", count = answer.count(MATE))
    } else {
        message!("checks-headline", count = answer.findings.len())
    })
}

/// Just the move's arrow. The strongest also shows who is in check, or gives it.
fn brief_sketch(mv: Move, targets: &[Square], rank: usize) -> Sketch {
    let mut sketch = Sketch::default();
    sketch.add(Figure::Move(mv, 0.09, ANSWER));
    if rank == 0 {
        for &target in targets {
            sketch.add(Figure::Target(target, DANGER));
        }
    }
    sketch
}

impl Finding for Check {
    fn kind(&self) -> &'static str {
        if self.is_mate { MATE } else { CHECK }
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        self.kings.clone()
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim::of_plain_move(self.mv))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let mv = a_move(&problem.position, self.mv);
        if self.is_mate {
            message!("checks-mate", mv = mv)
        } else {
            message!("checks-check", mv = mv)
        }
    }

    fn draw(&self, problem: &Problem, _: Row, alone: bool, sketch: &mut Sketch) {
        sketch.trial(&problem.position, self.mv, ANSWER);
        let sign = if self.is_mate { "#" } else { "+" };
        for &king in &self.kings {
            sketch.add(Figure::Target(king, DANGER));
            if alone {
                Board::for_play(&problem.position)
                    .after(self.mv, |board| draw_net(board, king, sketch));
            }
            sketch.add(Figure::Badge(king, sign.into(), DANGER));
        }
    }

    fn brief_sketch(&self, rank: usize) -> Option<Sketch> {
        if self.is_mate {
            None
        } else {
            Some(brief_sketch(self.mv, &self.kings, rank))
        }
    }
}

impl Finding for Escape {
    fn kind(&self) -> &'static str {
        WAY_OUT
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        self.checkers.clone()
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim::of_plain_move(self.mv))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let position = &problem.position;
        match self.how {
            How::Takes => message!("checks-escape-takes", mv = a_move(position, self.mv)),
            How::Blocks => message!("checks-escape-blocks", mv = a_move(position, self.mv)),
            How::StepsAway => message!(
                "checks-escape-steps",
                square = position.bounds().name(self.mv.to)
            ),
        }
    }

    fn draw(&self, problem: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        for &checker in &self.checkers {
            sketch.add(Figure::Target(checker, DANGER));
        }
        sketch.trial(&problem.position, self.mv, ANSWER);
    }

    fn brief_sketch(&self, rank: usize) -> Option<Sketch> {
        Some(brief_sketch(self.mv, &self.checkers, rank))
    }
}

pub fn why_not_mate(wrong: &mut WrongMove) -> Message {
    if wrong.board.in_check(wrong.board.turn())
        && let Some(&reply) = wrong.board.moves().first()
    {
        let square = wrong.board.bounds().name(reply.to);
        return message!(
            "checks-wrong-not-mate",
            piece = wrong.answered_by(reply),
            square = square
        );
    }
    message!(
        "checks-wrong-no-check",
        square = wrong.square(),
        piece = wrong.piece()
    )
}

/// The check also attacks a piece, which makes it the best move.
fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    if generator.level == Level::Hard {
        plant_mating_net(generator)?;
        generator.fill_in()?;
        return Some(Task::Mate);
    }
    let prey = generator.any(Color::Black, &[Role::Knight, Role::Bishop, Role::Rook]);
    generator.surround(&[Color::Black.king(), prey])?;
    generator.put_hero_near(generator.key_square)?;
    generator.fill_in()?;
    Some(Task::Find)
}
