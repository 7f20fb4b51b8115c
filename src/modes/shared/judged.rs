//! A finding with its outcome, which changes its sentence, its picture and its rank.

use std::sync::Arc;

use super::sketch::{ANSWER, Figure, QUIET, Sketch};
use super::{
    Answer, Claim, Continuation, Finding, FindingRef, Hope, Opening, Problem, Row, Success,
};
use crate::chess::{Board, Move, Position, Square};
use crate::search::{LOOK, Node, Search};
use crate::words::{Message, in_notation, message};

#[derive(Debug)]
struct Judged {
    finding: FindingRef,
    claim: Claim,
    continuation: Continuation,
}

/// Gives each finding its outcome, and puts those that win first. Where the search is stopped a
/// finding stays as it is.
pub fn with_outcomes(problem: &Problem, answer: Answer, budget: i64) -> Answer {
    if !answer.awaits_outcomes(problem) {
        return answer;
    }
    let mut search = Search::new(budget);
    let mut ranked = Vec::new();
    for finding in &answer.findings {
        // Those that came with an outcome are in their order already.
        if finding.continuation().is_some() {
            ranked.push((i32::MAX, finding.clone()));
            continue;
        }
        match judge(&mut search, &problem.position, finding) {
            Some(judged) => ranked.push((rank(judged.as_ref()), judged)),
            None => ranked.push((0, finding.clone())),
        }
    }
    Answer {
        findings: Answer::ranked(ranked).findings,
        has_outcomes: !search.is_stopped(),
        ..answer
    }
}

/// Higher is stronger.
pub fn rank(finding: &dyn Finding) -> i32 {
    let score = finding
        .continuation()
        .map_or(0, |next| next.outcome.score());
    if finding.success() == Some(Success::Wins) {
        score
    } else {
        score.min(0)
    }
}

/// `None` if it has no outcome, or the search was stopped.
pub fn judge(search: &mut Search, position: &Position, finding: &FindingRef) -> Option<FindingRef> {
    if search.is_stopped() {
        return None;
    }
    let claim = finding.claim(position)?;
    let mut board = Board::for_play(position);
    let continuation = match claim.opening {
        Opening::Move(mv) => Continuation::confirmed(search, &board, Some(mv))?,
        Opening::CaptureOf(square) => best_capture(search, &mut board, square)?,
        Opening::Standing(side) => Continuation::confirmed(search, &board, None)?.seen_by(side),
    };
    Some(with_continuation(finding.clone(), claim, continuation))
}

pub fn with_continuation(
    finding: FindingRef,
    claim: Claim,
    continuation: Continuation,
) -> FindingRef {
    Arc::new(Judged {
        finding,
        claim,
        continuation,
    })
}

/// As if it were the taker's turn.
fn best_capture(search: &mut Search, board: &mut Board, square: Square) -> Option<Continuation> {
    if board.at(square)?.color == board.turn() {
        board.pass();
    }
    let mut best: Option<Continuation> = None;
    let node = Node::new(board);
    for mv in board.captures_of(square) {
        // Only a capture that may do better is worth its whole line.
        if let Some(best) = best.as_ref().filter(|best| best.outcome.mate.is_none()) {
            let more = node.material + best.outcome.score() + 1;
            if !search.move_reaches(&node.child(mv)?, LOOK, more) {
                continue;
            }
        }
        let tried = Continuation::confirmed(search, board, Some(mv))?;
        if best
            .as_ref()
            .is_none_or(|best| tried.outcome.score() > best.outcome.score())
        {
            best = Some(tried);
        }
    }
    best.filter(|_| !search.is_stopped())
}

impl Judged {
    /// Whether the side comes out ahead for a reason that has nothing to do with the finding.
    fn wins_otherwise(&self) -> bool {
        let next = &self.continuation;
        let takes_a_victim = next
            .spoils
            .won
            .iter()
            .any(|taken| self.claim.victims.contains(&taken.origin));
        matches!(self.claim.opening, Opening::Standing(_)) && next.outcome.wins() && !takes_a_victim
    }

    /// The sign drawn with it, and where.
    fn badge(&self) -> Option<Figure> {
        let square = match self.claim.opening {
            Opening::Move(mv) => mv.to,
            Opening::CaptureOf(square) => square,
            Opening::Standing(_) => self.finding.piece()?,
        };
        let paint = if self.success()? == Success::Wins {
            ANSWER
        } else {
            QUIET
        };
        Some(Figure::Badge(square, self.sign()?, paint))
    }

    fn winning_sentence(&self, pattern: Message) -> Message {
        let next = &self.continuation;
        let side = next.side;
        let is_standing = matches!(self.claim.opening, Opening::Standing(_));
        match next.outcome.mate {
            Some(count) if is_standing => message!(
                "outcome-side-mates",
                pattern = pattern,
                side = side,
                count = count
            ),
            Some(count) => message!("outcome-mates", pattern = pattern, count = count),
            None if self.wins_otherwise() => message!(
                "outcome-wins-otherwise",
                pattern = pattern,
                side = side,
                prize = next.prize()
            ),
            None if is_standing && next.start.turn() == side => message!(
                "outcome-wins-by-move",
                pattern = pattern,
                mv = in_notation(&next.board_before(0), next.line()[0]),
                prize = next.prize()
            ),
            None => message!("outcome-wins", pattern = pattern, prize = next.prize()),
        }
    }
}

impl Finding for Judged {
    fn kind(&self) -> &'static str {
        self.finding.kind()
    }

    fn targets(&self) -> Vec<Square> {
        self.finding.targets()
    }

    fn moves(&self) -> &[Move] {
        self.finding.moves()
    }

    fn piece(&self) -> Option<Square> {
        self.finding.piece()
    }

    fn is_hidden(&self) -> bool {
        self.finding.is_hidden()
    }

    fn claim(&self, _: &Position) -> Option<Claim> {
        Some(self.claim.clone())
    }

    fn continuation(&self) -> Option<&Continuation> {
        Some(&self.continuation)
    }

    fn success(&self) -> Option<Success> {
        let outcome = &self.continuation.outcome;
        if outcome.loses() {
            Some(Success::Loses)
        } else if outcome.wins() && !self.wins_otherwise() {
            Some(Success::Wins)
        } else if self.claim.hope == Hope::Nothing {
            None
        } else {
            Some(Success::WinsNothing)
        }
    }

    /// Only if the same words end both sentences.
    fn shares_row_with(&self, next: &dyn Finding) -> bool {
        let ours = &self.continuation;
        let Some(theirs) = next.continuation() else {
            return false;
        };
        self.finding.shares_row_with(next)
            && ours.outcome.score() == theirs.outcome.score()
            && ours.outcome.is_stalemate == theirs.outcome.is_stalemate
            && ours.spoils.has_capture == theirs.spoils.has_capture
            && ours.prize() == theirs.prize()
            && (!ours.outcome.loses() || ours.reply_name() == theirs.reply_name())
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        let next = &self.continuation;
        let pattern = self.finding.clause(problem, row, next.line());
        if next.outcome.mate == Some(1) && self.claim.hope == Hope::Nothing {
            return self.finding.sentence(problem, row);
        } else if next.outcome.is_stalemate {
            return message!("outcome-stalemate", pattern = pattern);
        } else if next.outcome.wins() {
            return self.winning_sentence(pattern);
        } else if next.outcome.loses() {
            return message!(
                "outcome-loses",
                pattern = pattern,
                punishment = next.punishment()
            );
        }
        match self.claim.hope {
            Hope::Nothing => self.finding.sentence(problem, row),
            _ if next.spoils.has_capture => message!("outcome-even-trade", pattern = pattern),
            Hope::OneOfSeveral => message!(
                "outcome-all-escape",
                pattern = pattern,
                count = self.claim.victims.len()
            ),
            Hope::Material => message!("outcome-wins-nothing", pattern = pattern),
        }
    }

    fn draw(&self, problem: &Problem, row: Row, alone: bool, sketch: &mut Sketch) {
        let mut own = Sketch::default();
        self.finding.draw(problem, row, alone, &mut own);
        if matches!(self.success(), Some(Success::WinsNothing | Success::Loses)) {
            own.fade();
        }
        sketch.figures.extend(own.figures);
        if alone
            && self.continuation.outcome.loses()
            && let Some(reply) = self.continuation.reply()
        {
            sketch.reply(reply.from, reply.to);
        }
        if row.findings().len() == 1 && self.continuation.outcome.mate != Some(1) {
            sketch.figures.extend(self.badge());
        }
    }

    fn brief_sketch(&self, rank: usize) -> Option<Sketch> {
        let mut sketch = self.finding.brief_sketch(rank)?;
        match self.success() {
            Some(Success::Wins) => return None,
            Some(Success::WinsNothing | Success::Loses) => sketch.fade(),
            None => {}
        }
        Some(sketch)
    }
}
