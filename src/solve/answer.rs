//! What the solver finds. A finding is data; `words` makes its sentence and `draw` its picture.

use crate::chess::{Move, Square, Stretch};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answer {
    /// The strongest first.
    pub findings: Vec<Finding>,
    pub remark: Option<Remark>,
    /// Only the side not to move was in check, so the turn was read as theirs.
    pub turn_swapped: bool,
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
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Square {
        at: Stretch,
        targets: Vec<Square>,
    },
    Capture {
        piece: Square,
        target: Square,
    },
    Attack {
        piece: Square,
        reach: Vec<Stretch>,
    },
    AtRisk {
        piece: Square,
        attackers: Vec<Square>,
        /// An attacker that nothing could take back.
        for_free: Option<Square>,
        loss: i32,
    },
    Check {
        step: Move,
        kings: Vec<Square>,
        mate: bool,
    },
    Escape {
        step: Move,
        checkers: Vec<Square>,
        how: Escape,
    },
    Fork {
        step: Move,
        targets: Vec<Square>,
        safe: bool,
    },
    LineUp(LineUp),
    Discovery {
        step: Move,
        slider: Square,
        target: Square,
    },
    Route {
        piece: Square,
        moves: Vec<Move>,
    },
    /// The solution of an exercise: a capture that wins the exchange.
    Win {
        step: Move,
        gain: i32,
    },
    /// The solution of an exercise: a move that makes a pin or skewer.
    LinesUp {
        step: Move,
        line_up: LineUp,
    },
    /// The solution of an exercise: stored moves, the pupil's and the replies in turn.
    Line(Vec<Move>),
}

#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Escape {
    Takes,
    Blocks,
    StepsAway,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct LineUp {
    pub kind: LineKind,
    pub slider: Square,
    pub front: Square,
    pub back: Square,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum LineKind {
    AbsolutePin,
    RelativePin,
    Skewer,
}

impl From<Remark> for Answer {
    fn from(remark: Remark) -> Self {
        Self {
            remark: Some(remark),
            ..Self::default()
        }
    }
}

impl From<Vec<Finding>> for Answer {
    fn from(findings: Vec<Finding>) -> Self {
        Self {
            findings,
            ..Self::default()
        }
    }
}

impl Answer {
    /// Sorts findings by the strength given with each, strongest first; equals keep their order.
    pub fn ranked<K: Ord>(mut findings: Vec<(K, Finding)>) -> Self {
        findings.sort_by(|a, b| b.0.cmp(&a.0));
        findings
            .into_iter()
            .map(|(_, finding)| finding)
            .collect::<Vec<_>>()
            .into()
    }

    /// The findings as they are listed: one to a row, but moves that open the same line together.
    pub fn rows(&self, with_hidden: bool) -> Vec<&[Finding]> {
        let line = |finding: &Finding| match *finding {
            Finding::Discovery {
                step,
                slider,
                target,
            } => Some((step.from, slider, target)),
            _ => None,
        };
        let rows = self
            .findings
            .chunk_by(|a, b| line(a).is_some() && line(a) == line(b));
        rows.filter(|row| with_hidden || !row[0].is_hidden())
            .collect()
    }
}

impl Finding {
    /// Its `kind` on the command line.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Square { .. } => "square",
            Self::Capture { .. } | Self::Win { .. } => "capture",
            Self::Attack { .. } => "attack",
            Self::AtRisk {
                for_free: Some(_), ..
            } => "hanging",
            Self::AtRisk { .. } => "outgunned",
            Self::Check { mate: true, .. } => "mate",
            Self::Check { .. } => "check",
            Self::Escape { .. } => "escape",
            Self::Fork { safe: true, .. } => "fork",
            Self::Fork { .. } => "unsafe-fork",
            Self::LineUp(line_up) | Self::LinesUp { line_up, .. } => match line_up.kind {
                LineKind::AbsolutePin => "absolute-pin",
                LineKind::RelativePin => "relative-pin",
                LineKind::Skewer => "skewer",
            },
            Self::Discovery { .. } => "discovery",
            Self::Route { .. } => "route",
            Self::Line(_) => "line",
        }
    }

    pub fn is_hidden(&self) -> bool {
        matches!(self, Self::Fork { safe: false, .. })
    }

    /// The move it is about, or the first of them.
    pub fn step(&self) -> Option<Move> {
        match self {
            Self::Check { step, .. }
            | Self::Escape { step, .. }
            | Self::Fork { step, .. }
            | Self::Discovery { step, .. }
            | Self::Win { step, .. }
            | Self::LinesUp { step, .. } => Some(*step),
            Self::Route { moves, .. } | Self::Line(moves) => moves.first().copied(),
            _ => None,
        }
    }

    pub fn piece(&self) -> Option<Square> {
        match self {
            Self::Capture { piece, .. }
            | Self::Attack { piece, .. }
            | Self::AtRisk { piece, .. }
            | Self::Route { piece, .. } => Some(*piece),
            Self::LineUp(line_up) => Some(line_up.slider),
            _ => self.step().map(|step| step.from),
        }
    }

    pub fn to(&self) -> Option<Stretch> {
        match self {
            Self::Square { at, .. } => Some(*at),
            Self::Route { piece, moves } => {
                Some(Stretch::single(moves.last().map_or(*piece, |step| step.to)))
            }
            _ => self.step().map(|step| Stretch::single(step.to)),
        }
    }

    /// The squares it is aimed at. What an `Attack` reaches is held as stretches instead.
    pub fn targets(&self) -> Vec<Square> {
        match self {
            Self::Square { targets, .. }
            | Self::AtRisk {
                attackers: targets, ..
            }
            | Self::Check { kings: targets, .. }
            | Self::Escape {
                checkers: targets, ..
            }
            | Self::Fork { targets, .. } => targets.clone(),
            Self::Capture { target, .. } => vec![*target],
            Self::LineUp(line_up) | Self::LinesUp { line_up, .. } => {
                vec![line_up.front, line_up.back]
            }
            Self::Discovery { slider, target, .. } => vec![*slider, *target],
            Self::Route { moves, .. } => moves.iter().skip(1).map(|step| step.from).collect(),
            Self::Attack { .. } | Self::Win { .. } | Self::Line(_) => Vec::new(),
        }
    }

    /// The squares to bring into view to see it.
    pub fn squares(&self) -> Vec<Square> {
        let ends = self
            .to()
            .into_iter()
            .flat_map(|to| [Some(to.from), to.last()])
            .flatten();
        self.targets()
            .into_iter()
            .chain(self.piece())
            .chain(ends)
            .collect()
    }
}
