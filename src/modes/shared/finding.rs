//! One thing that a mode finds. Each mode has types of its own for these.

use std::fmt::Debug;
use std::sync::Arc;

use super::sketch::Sketch;
use super::{Claim, Continuation, Problem, Success};
use crate::chess::{Move, Position, Role, Square, Stretch};
use crate::words::Message;

pub type FindingRef = Arc<dyn Finding>;

/// `kind`, `piece`, `to`, `promotion` and `targets` are its fields on the command line.
pub trait Finding: Debug + Send + Sync {
    fn kind(&self) -> &'static str;

    /// The squares that it is aimed at.
    fn targets(&self) -> Vec<Square>;

    /// `row` holds this finding and any that share its row.
    fn sentence(&self, problem: &Problem, row: Row) -> Message;

    /// `alone`, it shows all its reasons.
    fn draw(&self, problem: &Problem, row: Row, alone: bool, sketch: &mut Sketch);

    /// The moves that it is about, if any.
    fn moves(&self) -> &[Move] {
        &[]
    }

    fn first_move(&self) -> Option<Move> {
        self.moves().first().copied()
    }

    fn piece(&self) -> Option<Square> {
        self.first_move().map(|mv| mv.from)
    }

    fn to(&self) -> Option<Stretch> {
        self.first_move().map(|mv| Stretch::single(mv.to))
    }

    fn promotion(&self) -> Option<Role> {
        self.first_move()?.promotion
    }

    /// Whole lines that it is aimed at, beside its targets.
    fn reach(&self) -> &[Stretch] {
        &[]
    }

    /// What someone would point at to give this answer.
    fn answer_squares(&self) -> Option<Stretch> {
        self.to()
    }

    /// What it hopes for, if it has an outcome.
    fn claim(&self, _position: &Position) -> Option<Claim> {
        None
    }

    /// With a claim: its sentence as a main clause, to which the outcome of `line` is added.
    fn clause(&self, problem: &Problem, row: Row, _line: &[Move]) -> Message {
        self.sentence(problem, row)
    }

    /// Its outcome, once that is known.
    fn continuation(&self) -> Option<&Continuation> {
        None
    }

    /// `None` while that is not known, and for a move that need win nothing and loses nothing.
    fn success(&self) -> Option<Success> {
        None
    }

    /// Its success in a letter or three: `+5`, `#2`, `=` or `✗`.
    fn sign(&self) -> Option<String> {
        let outcome = &self.continuation()?.outcome;
        Some(match (self.success()?, outcome.mate) {
            (Success::Wins, Some(1)) => "#".into(),
            (Success::Wins, Some(moves)) => format!("#{moves}"),
            (Success::Wins, None) => format!("+{}", outcome.gain),
            (Success::WinsNothing, _) => "=".into(),
            (Success::Loses, _) => "✗".into(),
        })
    }

    /// Whether it is listed only on request.
    fn is_hidden(&self) -> bool {
        false
    }

    fn shares_row_with(&self, _next: &dyn Finding) -> bool {
        false
    }

    /// A plainer picture for when it is one of several, the strongest of which has `rank` 0.
    fn brief_sketch(&self, _rank: usize) -> Option<Sketch> {
        None
    }

    /// The part of it that is about one square, to show while that is pointed at.
    fn narrowed_to(&self, _square: Square) -> Option<FindingRef> {
        None
    }

    /// The squares to bring into view to see it.
    fn squares(&self) -> Vec<Square> {
        let mut squares = self.targets();
        squares.extend(self.piece());
        if let Some(to) = self.to() {
            squares.push(to.from);
            squares.extend(to.last());
        }
        squares
    }
}

/// One line of an answer's list: a finding, or several that are told together.
#[derive(Copy, Clone, Debug)]
pub struct Row<'a> {
    /// Never empty.
    findings: &'a [FindingRef],
}

impl<'a> Row<'a> {
    pub(super) fn new(findings: &'a [FindingRef]) -> Self {
        Self { findings }
    }

    pub fn of(finding: &'a FindingRef) -> Self {
        Self::new(std::slice::from_ref(finding))
    }

    pub fn first(self) -> &'a FindingRef {
        &self.findings[0]
    }

    pub fn findings(self) -> &'a [FindingRef] {
        self.findings
    }

    pub fn sentence(self, problem: &Problem) -> Message {
        self.first().sentence(problem, self)
    }

    pub fn sketch(self, problem: &Problem, alone: bool) -> Sketch {
        let mut sketch = Sketch::default();
        self.first().draw(problem, self, alone, &mut sketch);
        sketch
    }
}
