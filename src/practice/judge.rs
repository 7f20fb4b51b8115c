//! What to say of a legal move that is not a solution, and what to play on the board for it.

use super::{Feedback, Verdict};
use crate::chess::{Board, Move};
use crate::lesson::Moment;
use crate::modes::{
    Continuation, FULL_BUDGET, FindingRef, Problem, Row, WrongMove, with_continuation,
};
use crate::search::{Outcome, Search, WIN};
use crate::words::{Message, a_move, in_notation, message, piece_on, the_piece};

/// A move that the exercise did not ask for.
pub struct OtherMove<'a> {
    pub problem: &'a Problem,
    pub board: &'a Board,
    pub mv: Move,
    /// What comes of the solution, if that is known.
    pub solution: Option<Outcome>,
    /// As "Give check" does. What its solution happens to win is then no standard.
    pub asks_only_a_pattern: bool,
    /// Its finding, if it fits the exercise's pattern.
    pub fitting: Option<FindingRef>,
    /// Why it does not fit.
    pub why_wrong: fn(&mut WrongMove) -> Message,
}

impl OtherMove<'_> {
    pub fn judge(&self) -> Feedback {
        let mut search = Search::new(FULL_BUDGET);
        let is_searched = self.board.bounds().is_small();
        let next =
            is_searched.then(|| Continuation::search(&mut search, self.board, Some(self.mv)));
        let Some(next) = next.flatten() else {
            return self.misses_the_pattern();
        };
        let outcome = &next.outcome;
        let solution_score = self.solution.as_ref().map_or(0, Outcome::score);
        if self.is_as_good(outcome) {
            return self.shown(Verdict::AsGood, self.praise(&next), next.line());
        }
        let is_stalemate = outcome.is_stalemate && outcome.line.len() == 1;
        let reason = if is_stalemate {
            message!("wrong-stalemate", side = !next.side)
        } else if let Some(sentence) = self.fits_but_fails(&next) {
            sentence
        } else if outcome.loses() && outcome.score() < solution_score && !outcome.is_stalemate {
            self.punishment(&next)
        } else {
            return self.misses_the_pattern();
        };
        let mut feedback = self.shown(Verdict::Wrong, reason, next.line());
        if outcome.wins() {
            feedback.sentences.push(message!("wrong-wins-less"));
        }
        feedback
    }

    /// It mates as soon, or wins as much. A pawn is not enough to outdo a move that wins nothing.
    fn is_as_good(&self, outcome: &Outcome) -> bool {
        let Some(solution) = &self.solution else {
            return outcome.mate == Some(1);
        };
        let enough = if solution.wins() && !self.asks_only_a_pattern {
            solution.score()
        } else {
            solution.score().max(WIN)
        };
        outcome.score() >= enough
    }

    fn praise(&self, next: &Continuation) -> Message {
        let mv = in_notation(self.board, self.mv);
        match next.outcome.mate {
            Some(count) => message!("as-good-mates", mv = mv, count = count),
            None => message!("as-good-wins", mv = mv, prize = next.prize()),
        }
    }

    fn fits_but_fails(&self, next: &Continuation) -> Option<Message> {
        let finding = self.fitting.clone()?;
        let claim = finding.claim(&self.problem.position)?;
        let judged = with_continuation(finding, claim, next.clone());
        Some(Row::of(&judged).sentence(self.problem))
    }

    /// Where the piece is simply taken, that is the plainest thing to say.
    fn punishment(&self, next: &Continuation) -> Message {
        let after = next.board_before(1);
        let landing = self.board.landing(self.mv);
        let Some(reply) = next.reply() else {
            return message!("wrong-wins-less");
        };
        // In words, since a beginner cannot read notation.
        let position = after.position();
        let side = position.turn();
        let mv = a_move(&position, reply);
        if let Some(moves) = next.outcome.mate {
            return message!("wrong-mated", side = side, mv = mv, count = -moves);
        } else if after.taken_by(reply) != Some(landing) {
            return message!("wrong-punished", side = side, mv = mv, prize = next.prize());
        }
        let taker = piece_on(&position, reply.from);
        let piece = the_piece(&position, landing);
        if next.spoils.won.is_empty() && next.spoils.lost.len() == 1 && next.spoils.lost[0].ply == 1
        {
            message!("wrong-taken", taker = taker, piece = piece)
        } else {
            message!(
                "wrong-taken-in-trade",
                taker = taker,
                piece = piece,
                prize = next.prize()
            )
        }
    }

    fn misses_the_pattern(&self) -> Feedback {
        let why = WrongMove::explain(self.board, self.mv, self.why_wrong);
        let mut line = vec![self.mv];
        line.extend(why.reply);
        let mut feedback = self.shown(Verdict::Wrong, why.reason, &line);
        feedback.line[0].sketch = why.sketch;
        feedback
    }

    fn shown(&self, verdict: Verdict, sentence: Message, line: &[Move]) -> Feedback {
        Feedback {
            line: Moment::along(self.board, line),
            ..Feedback::new(verdict, vec![sentence])
        }
    }
}
