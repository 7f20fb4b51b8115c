//! What a mode wants drawn, square by square. `draw` turns it into shapes.
//! Sizes and widths are fractions of a square.

use crate::chess::{Color, Move, Piece, Position, Square, Stretch};
use crate::words::Message;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sketch {
    /// The last is on top.
    pub figures: Vec<Figure>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    /// A pale tint over the square.
    Wash(Square, Paint),
    /// A ring on a tinted square, for a piece that is aimed at.
    Target(Square, Paint),
    Frame(Square, Paint),
    Dot(Square, f64, Paint),
    Ring(Square, f64, Paint),
    Cross(Square, f64, Paint),
    Ghost(Square, Piece),
    /// A number or a sign in the square's corner.
    Badge(Square, String, Paint),
    /// A word at the top of the square.
    Tag(Square, Message, Paint),
    Line(Square, Square, Stroke),
    Dashes(Square, Square, Stroke),
    Arrow(Square, Square, Stroke),
    /// The arrow of a move, of this width.
    Move(Move, f64, Paint),
    /// Answer squares.
    Squares(Stretch, Paint),
    /// Squares that are nearly an answer, each with this number on it.
    NearMiss(Stretch, usize),
    /// A piece's line that meets nothing, as far as it shows.
    OpenLine(Square, Stretch),
    /// One piece's moves, numbered.
    Route(Vec<Move>),
    /// Both sides' moves in turn, numbered.
    Play(Vec<Move>),
    /// How many of each side's lines cross each square.
    Counts(Vec<(Color, Stretch)>),
}

/// A colour, named by purpose.
#[derive(Copy, Clone, Debug, PartialEq)]
pub struct Paint {
    pub tone: Tone,
    pub opacity: f64,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Tone {
    Answer,
    Danger,
    Quiet,
}

#[derive(Copy, Clone, Debug, PartialEq)]
pub struct Stroke {
    pub paint: Paint,
    pub width: f64,
    /// How far short of the middle of its square an arrow stops.
    pub gap: f64,
}

pub const ANSWER: Paint = Paint {
    tone: Tone::Answer,
    opacity: 1.0,
};
pub const DANGER: Paint = Paint {
    tone: Tone::Danger,
    opacity: 1.0,
};
/// For blockers, defenders and lines that lead to nothing.
pub const QUIET: Paint = Paint {
    tone: Tone::Quiet,
    opacity: 1.0,
};

impl Paint {
    pub const fn with_opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    pub const fn stroke(self, width: f64) -> Stroke {
        Stroke {
            paint: self,
            width,
            gap: 0.4,
        }
    }
}

impl Stroke {
    pub const fn with_gap(self, gap: f64) -> Self {
        Self { gap, ..self }
    }
}

impl Figure {
    /// The square that it is on, or starts from.
    pub fn first_square(&self) -> Option<Square> {
        match self {
            Self::Wash(square, _)
            | Self::Target(square, _)
            | Self::Frame(square, _)
            | Self::Dot(square, ..)
            | Self::Ring(square, ..)
            | Self::Cross(square, ..)
            | Self::Ghost(square, _)
            | Self::Badge(square, ..)
            | Self::Tag(square, ..)
            | Self::Line(square, ..)
            | Self::Dashes(square, ..)
            | Self::Arrow(square, ..)
            | Self::OpenLine(square, _) => Some(*square),
            Self::Move(mv, ..) => Some(mv.from),
            Self::Squares(stretch, _) | Self::NearMiss(stretch, _) => Some(stretch.from),
            Self::Route(moves) | Self::Play(moves) => Some(moves.first()?.from),
            Self::Counts(_) => None,
        }
    }
}

/// Of its opacity, this much is left to a figure that is faded.
const FADED: f64 = 0.55;

impl Sketch {
    pub fn add(&mut self, figure: Figure) {
        self.figures.push(figure);
    }

    /// Turns it pale and grey, for an idea that does not work.
    pub fn fade(&mut self) {
        self.repaint(|paint| QUIET.with_opacity(paint.opacity * FADED));
    }

    /// Turns it red, for an idea that is the other side's.
    pub fn turn_to_danger(&mut self) {
        self.repaint(|paint| DANGER.with_opacity(paint.opacity));
    }

    fn repaint(&mut self, change: fn(Paint) -> Paint) {
        for figure in &mut self.figures {
            match figure {
                Figure::Wash(_, paint)
                | Figure::Target(_, paint)
                | Figure::Frame(_, paint)
                | Figure::Dot(_, _, paint)
                | Figure::Ring(_, _, paint)
                | Figure::Cross(_, _, paint)
                | Figure::Badge(_, _, paint)
                | Figure::Tag(_, _, paint)
                | Figure::Move(_, _, paint)
                | Figure::Squares(_, paint) => *paint = change(*paint),
                Figure::Line(_, _, stroke)
                | Figure::Dashes(_, _, stroke)
                | Figure::Arrow(_, _, stroke) => stroke.paint = change(stroke.paint),
                Figure::Ghost(..)
                | Figure::NearMiss(..)
                | Figure::OpenLine(..)
                | Figure::Route(_)
                | Figure::Play(_)
                | Figure::Counts(_) => {}
            }
        }
    }

    /// A move, with a ghost of the piece where it lands.
    pub fn trial(&mut self, position: &Position, mv: Move, paint: Paint) {
        if let Some(piece) = position.at(mv.from)
            && position.at(mv.to).is_none()
        {
            let role = mv.promotion.unwrap_or(piece.role);
            self.add(Figure::Ghost(mv.to, role.of(piece.color)));
        }
        let stroke = paint.with_opacity(0.88).stroke(0.12).with_gap(0.32);
        self.add(Figure::Arrow(mv.from, mv.to, stroke));
    }

    /// What a pupil's piece would attack.
    pub fn attack(&mut self, from: Square, to: Square) {
        self.add(Figure::Arrow(from, to, ANSWER.stroke(0.06).with_gap(0.3)));
    }

    /// What the other side would do about a pupil's try.
    pub fn reply(&mut self, from: Square, to: Square) {
        self.add(Figure::Arrow(from, to, DANGER.stroke(0.11).with_gap(0.25)));
    }

    /// Where a pupil's try went wrong.
    pub fn cross_out(&mut self, square: Square) {
        self.add(Figure::Cross(square, 0.17, DANGER));
    }
}
