//! What the solver gives back: findings, and perhaps a remark.

use super::{FindingRef, MAX_STARS, Problem, Row, Success};
use crate::words::{Message, message};

#[derive(Clone, Debug, Default)]
pub struct Answer {
    /// The strongest first.
    pub findings: Vec<FindingRef>,
    pub remark: Option<Remark>,
    /// Only the side not to move was in check, so the turn was read as theirs.
    pub turn_swapped: bool,
    /// Every finding that can have an outcome has it.
    pub has_outcomes: bool,
}

/// Why an answer is not a plain list.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    NoTarget,
    /// No square attacks all; the findings are those that attack most.
    Closest,
    TooManyTargets,
    NoFocus,
    NoGoal,
    NoRoute,
    BoardTooLarge,
    Mated,
    /// The other side cannot have the turn, so it has no threats.
    InCheck,
    Stopped,
}

impl From<Remark> for Answer {
    fn from(remark: Remark) -> Self {
        Self {
            remark: Some(remark),
            ..Self::default()
        }
    }
}

impl From<Vec<FindingRef>> for Answer {
    fn from(findings: Vec<FindingRef>) -> Self {
        Self {
            findings,
            ..Self::default()
        }
    }
}

impl Answer {
    /// Sorts findings by the strength given with each, strongest first. Equals keep their order.
    pub fn ranked<Strength: Ord>(mut ranked: Vec<(Strength, FindingRef)>) -> Self {
        ranked.sort_by(|a, b| b.0.cmp(&a.0));
        let findings: Vec<_> = ranked.into_iter().map(|(_, finding)| finding).collect();
        findings.into()
    }

    pub fn is_stopped(&self) -> bool {
        self.remark == Some(Remark::Stopped)
    }

    pub fn count(&self, kind: &str) -> usize {
        self.findings
            .iter()
            .filter(|finding| finding.kind() == kind)
            .count()
    }

    pub fn only(mut self, kinds: &[&str]) -> Self {
        self.findings
            .retain(|finding| kinds.contains(&finding.kind()));
        self
    }

    /// Whether [`super::with_outcomes`] would add anything.
    pub fn awaits_outcomes(&self, problem: &Problem) -> bool {
        let position = &problem.position;
        let lacks_one = |finding: &FindingRef| {
            finding.continuation().is_none() && finding.claim(position).is_some()
        };
        !self.has_outcomes && position.bounds().is_small() && self.findings.iter().any(lacks_one)
    }

    /// The findings that are shown and win, once that is known.
    pub fn winners(&self) -> Option<Vec<FindingRef>> {
        if !self.has_outcomes {
            return None;
        }
        let mut winners = self.findings.clone();
        winners.retain(|finding| !finding.is_hidden() && finding.success() == Some(Success::Wins));
        Some(winners)
    }

    /// A headline that counts patterns, with how many of them win once that is known.
    pub fn with_wins(&self, patterns: Message, count: usize) -> Message {
        match self.winners() {
            Some(winners) if count > 0 => tally(patterns, count, winners.len()),
            _ => patterns,
        }
    }

    /// The findings as they are listed.
    pub fn rows(&self, with_hidden: bool) -> Vec<Row<'_>> {
        self.findings
            .chunk_by(|first, next| first.shares_row_with(next.as_ref()))
            .filter(|row| with_hidden || !row[0].is_hidden())
            .map(Row::new)
            .collect()
    }

    /// The answer in one short line.
    pub fn headline(&self, problem: &Problem) -> Option<Message> {
        let Some(remark) = self.remark else {
            return (problem.mode.rules().headline)(problem, self);
        };
        Some(match remark {
            Remark::NoTarget => message!("remark-no-target"),
            Remark::Closest | Remark::TooManyTargets => message!("remark-no-square"),
            Remark::NoFocus => message!("remark-no-focus"),
            Remark::NoGoal => message!("remark-no-goal"),
            Remark::NoRoute => message!("remark-no-route"),
            Remark::BoardTooLarge => message!("remark-board-too-large"),
            Remark::Mated => message!("remark-mated"),
            Remark::InCheck => message!("remark-in-check"),
            Remark::Stopped => message!("remark-stopped"),
        })
    }

    /// What to know, or to do next, about an answer that is not a plain list.
    pub fn advice(&self, problem: &Problem) -> Option<Message> {
        if self.turn_swapped {
            return Some(message!(
                "advice-turn-swapped",
                side = !problem.position.turn()
            ));
        }
        Some(match self.remark? {
            Remark::NoTarget => message!("advice-no-target", color = !problem.attacker.color),
            Remark::Closest => match self.findings.first() {
                Some(best) => message!("advice-closest", count = best.targets().len()),
                None => message!("advice-none-close"),
            },
            Remark::TooManyTargets => message!("advice-too-many-targets"),
            Remark::NoFocus => message!("advice-no-focus"),
            Remark::NoGoal => message!("advice-no-goal", limit = MAX_STARS),
            Remark::NoRoute => message!("advice-no-route"),
            Remark::BoardTooLarge => message!("advice-board-too-large"),
            Remark::Mated => message!("advice-mated"),
            Remark::InCheck => message!("advice-in-check"),
            Remark::Stopped => message!("advice-stopped"),
        })
    }
}

/// "3 forks: 1 wins".
pub fn tally(patterns: Message, count: usize, wins: usize) -> Message {
    if count == 1 {
        message!("tally-of-one", patterns = patterns, wins = wins)
    } else {
        message!("tally", patterns = patterns, wins = wins)
    }
}
