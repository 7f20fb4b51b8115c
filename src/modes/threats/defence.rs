//! A move that stops a threat, and how it does so.

use crate::chess::{Board, Move, Position, Square};
use crate::modes::sketch::{ANSWER, Figure, Sketch};
use crate::modes::tactics::is_worth_attacking;
use crate::modes::{Claim, Continuation, Finding, Problem, Row};
use crate::words::{Message, a_move, as_sentence, message, pieces_on};

pub const DEFENCE: &str = "defence";

#[derive(Debug)]
pub struct Defence {
    mv: Move,
    how: How,
    saved: Vec<Square>,
    /// The threat, if the sentence is to name it.
    pub threat: Option<Message>,
}

/// The plainest first.
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum How {
    Takes,
    MovesAway,
    Blocks,
    Guards,
    MakesRoom,
    StrikesBack,
    Otherwise,
}

impl Defence {
    /// The plainest first. Each of the moves stops the threat.
    pub fn against(threat: &Continuation, moves: &[Move], board: &mut Board) -> Vec<Self> {
        let mut defences = Vec::new();
        for &mv in moves {
            defences.push(Self {
                mv,
                how: how_it_defends(board, mv, threat),
                saved: threat.victims(),
                threat: None,
            });
        }
        defences.sort_by_key(|defence| defence.how);
        defences
    }
}

fn lies_between(square: Square, from: Square, to: Square) -> bool {
    let step = from.step_to(to);
    step.is_some() && from.step_to(square) == step && square.step_to(to) == step
}

fn how_it_defends(board: &mut Board, mv: Move, threat: &Continuation) -> How {
    let targets = threat.victims();
    let their_move = threat.line()[0];
    let is_taken = |square: Square| board.taken_by(mv) == Some(square);
    let us = board.turn();
    let takes_helper = board
        .attackers(their_move.to, !us)
        .any(|(from, _)| is_taken(from));
    if is_taken(their_move.from) || takes_helper {
        return How::Takes;
    } else if targets.contains(&mv.from) || mv.from == their_move.to {
        return How::MovesAway;
    }
    let cuts_line = targets
        .iter()
        .any(|&target| lies_between(mv.to, their_move.to, target));
    if lies_between(mv.to, their_move.from, their_move.to) {
        return How::Blocks;
    }
    let is_capture = board.taken_by(mv).is_some();
    let guards_before = board.attackers(their_move.to, us).count();
    let is_mate = threat.outcome.mates();
    let leaves_king = targets.iter().any(|king| king.distance(mv.from) == 1);
    let landing = board.landing(mv);
    board.after(mv, |board| {
        let victims = board
            .at(landing)
            .map(|piece| board.victims(landing, piece))
            .unwrap_or_default();
        if board.in_check(!us) || is_capture {
            How::StrikesBack
        } else if board.attackers(their_move.to, us).count() > guards_before {
            How::Guards
        } else if cuts_line {
            How::Blocks
        } else if is_mate && leaves_king {
            How::MakesRoom
        } else if victims
            .iter()
            .any(|&victim| is_worth_attacking(board, victim, landing))
        {
            How::StrikesBack
        } else {
            How::Otherwise
        }
    })
}

impl Finding for Defence {
    fn kind(&self) -> &'static str {
        DEFENCE
    }

    fn moves(&self) -> &[Move] {
        std::slice::from_ref(&self.mv)
    }

    fn targets(&self) -> Vec<Square> {
        self.saved.clone()
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(Claim::of_plain_move(self.mv))
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let mv = a_move(&problem.position, self.mv);
        let clause = match self.how {
            How::Takes => message!("threats-takes", mv = mv),
            How::MovesAway => message!("threats-moves-away", mv = mv),
            How::Blocks => message!("threats-blocks", mv = mv),
            How::Guards => message!("threats-guards", mv = mv),
            How::MakesRoom => message!("threats-makes-room", mv = mv),
            How::StrikesBack => message!("threats-strikes-back", mv = mv),
            // A threat to promote takes nothing.
            How::Otherwise if self.saved.is_empty() => message!("threats-stops", mv = mv),
            How::Otherwise => message!(
                "threats-saves",
                mv = mv,
                saved = pieces_on(&problem.position, &self.saved)
            ),
        };
        match &self.threat {
            Some(threat) => message!("threats-against", defence = clause, threat = threat.clone()),
            None => clause,
        }
    }

    fn draw(&self, problem: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        for &saved in &self.saved {
            sketch.add(Figure::Frame(saved, ANSWER));
        }
        sketch.trial(&problem.position, self.mv, ANSWER);
    }

    fn brief_sketch(&self, _rank: usize) -> Option<Sketch> {
        Some(Sketch {
            figures: vec![Figure::Move(self.mv, 0.07, ANSWER)],
        })
    }
}
