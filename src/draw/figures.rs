//! Turns a mode's sketch into shapes, as the zoom allows.

use super::{Canvas, Rgba};
use crate::chess::{Area, Color, Move, Square, Stretch};
use crate::modes::sketch::{Figure, Paint, Sketch, Tone};

const TOP_RIGHT: (f64, f64) = (0.3, -0.31);
const TOP: (f64, f64) = (0.2, -0.34);
const MIDDLE: (f64, f64) = (0.0, 0.0);
/// Zoomed far out, a longer route is one line through about this many of its stops.
const ROUTE_STOPS: usize = 24;
const MOST_MOVES_IN_VIEW: usize = 2_000;
/// With more squares in view, lines take the place of counts.
const MOST_COUNTED_SQUARES: i32 = 1_200;
const MOST_LINES: usize = 1_000;
const MOST_NEAR_MISSES: usize = 64;
/// On a smaller one a word that could be read would hide the piece.
const SMALLEST_TAGGED_SQUARE: f64 = 36.0;

#[derive(Copy, Clone, Default)]
struct Counts {
    white: u8,
    black: u8,
}

impl Canvas<'_> {
    pub fn sketch(&mut self, sketch: &Sketch) {
        for figure in &sketch.figures {
            self.figure(figure);
        }
    }

    fn rgba(&self, paint: Paint) -> Rgba {
        let color = match paint.tone {
            Tone::Answer => self.colors.answer,
            Tone::Danger => self.colors.danger,
            Tone::Quiet => self.colors.quiet,
        };
        color.with_opacity(paint.opacity)
    }

    pub fn figure(&mut self, figure: &Figure) {
        match *figure {
            Figure::Wash(square, paint) => self.fill(square, self.rgba(paint).wash()),
            Figure::Target(square, paint) => self.target(square, self.rgba(paint)),
            Figure::Frame(square, paint) => self.frame(square, self.rgba(paint)),
            Figure::Dot(square, size, paint) => self.dot(square, size, self.rgba(paint)),
            Figure::Ring(square, size, paint) => self.ring(square, size, self.rgba(paint)),
            Figure::Cross(square, size, paint) => self.cross(square, size, self.rgba(paint)),
            Figure::Ghost(square, piece) => self.ghost(square, piece),
            Figure::Badge(square, ref text, paint) => {
                self.badge(square, TOP_RIGHT, text, self.rgba(paint), Rgba::WHITE);
            }
            Figure::Tag(..) if self.unit < SMALLEST_TAGGED_SQUARE => {}
            Figure::Tag(square, ref word, paint) => {
                self.badge(square, TOP, &word.text(), self.rgba(paint), Rgba::WHITE);
            }
            Figure::Line(from, to, stroke) => {
                self.line(from, to, stroke.width, self.rgba(stroke.paint))
            }
            Figure::Dashes(from, to, stroke) => {
                self.dashes(from, to, stroke.width, self.rgba(stroke.paint))
            }
            Figure::Arrow(from, to, stroke) => {
                self.arrow(from, to, stroke.width, stroke.gap, self.rgba(stroke.paint));
            }
            Figure::Move(mv, width, paint) => self.move_arrow(mv, width, self.rgba(paint)),
            Figure::Squares(stretch, paint) => self.answer_squares(stretch, self.rgba(paint)),
            Figure::NearMiss(stretch, count) => self.near_miss(stretch, count),
            Figure::OpenLine(from, line) => self.open_line(from, line),
            Figure::Route(ref moves) => self.numbered_moves(moves, false),
            Figure::Play(ref moves) => self.numbered_moves(moves, true),
            Figure::Counts(ref lines) => match self.countable() {
                Some(area) if area.files() * area.ranks() <= MOST_COUNTED_SQUARES => {
                    self.counts(area, lines)
                }
                _ => self.lines_of_control(lines),
            },
        }
    }

    fn move_arrow(&mut self, mv: Move, width: f64, color: Rgba) {
        self.arrow(mv.from, mv.to, width, 0.12, color.with_opacity(0.88));
    }

    /// The first and last of a stretch's squares that show.
    fn seen_ends(&self, stretch: Stretch) -> Option<(Square, Square)> {
        let seen = self.seen(stretch)?;
        Some((seen.from, seen.last()?))
    }

    /// A dot on each, or one band when they are too small to see.
    fn answer_squares(&mut self, stretch: Stretch, color: Rgba) {
        let Some(seen) = self.seen(stretch) else {
            return;
        };
        if self.countable().is_some() {
            for square in seen.squares() {
                self.answer_square(square, color);
            }
            return;
        }
        let last = seen.last().unwrap_or(seen.from);
        self.line(seen.from, last, 0.2, color.with_opacity(0.6));
        self.answer_square(seen.from, color);
        if last != seen.from {
            self.answer_square(last, color);
        }
    }

    fn answer_square(&mut self, square: Square, color: Rgba) {
        self.fill(square, color.wash());
        self.dot(square, 0.15, color);
    }

    /// Hollow, so that it is not taken for an answer.
    fn near_miss(&mut self, stretch: Stretch, count: usize) {
        let Some(seen) = self.seen(stretch) else {
            return;
        };
        let color = self.colors.quiet;
        self.dashes(
            seen.from,
            seen.last().unwrap_or(seen.from),
            0.05,
            color.with_opacity(0.6),
        );
        if self.countable().is_none() {
            self.ring(seen.from, 0.55, color.with_opacity(0.5));
            return;
        }
        for square in seen.squares().take(MOST_NEAR_MISSES) {
            self.badge(square, MIDDLE, &count.to_string(), Rgba::WHITE, color);
        }
    }

    fn open_line(&mut self, from: Square, line: Stretch) {
        let Some(end) = line.last().or_else(|| self.seen(line)?.last()) else {
            return;
        };
        self.dashes(from, end, 0.05, self.colors.quiet.with_opacity(0.5));
        self.dot(end, 0.07, self.colors.quiet.with_opacity(0.7));
    }

    /// In a line of play, every other move is a reply, and is drawn more quietly.
    fn numbered_moves(&mut self, moves: &[Move], has_replies: bool) {
        if self.countable().is_none() && moves.len() > ROUTE_STOPS {
            self.distant_route(moves);
            return;
        }
        let near = self.camera.visible().expand(2);
        let may_show = |mv: Move| mv.from.distance(mv.to) > 2 || near.contains(mv.to);
        let shown: Vec<_> = (0..moves.len())
            .filter(|&index| may_show(moves[index]))
            .take(MOST_MOVES_IN_VIEW)
            .collect();
        let is_reply = |index: usize| has_replies && index % 2 == 1;
        for &index in &shown {
            if is_reply(index) {
                self.move_arrow(moves[index], 0.07, self.colors.quiet);
            } else {
                self.move_arrow(moves[index], 0.11, self.colors.answer);
            }
        }
        if moves.len() == 1 {
            return;
        }
        for &index in shown.iter().rev() {
            let number = if has_replies {
                index / 2 + 1
            } else {
                index + 1
            };
            let color = if is_reply(index) {
                self.colors.quiet
            } else {
                self.colors.answer
            };
            self.badge(
                moves[index].to,
                TOP_RIGHT,
                &number.to_string(),
                color,
                Rgba::WHITE,
            );
        }
    }

    fn distant_route(&mut self, moves: &[Move]) {
        let stride = ((4.0 / self.camera.cell) as usize).clamp(1, moves.len() / ROUTE_STOPS);
        for part in moves.chunks(stride) {
            self.line(
                part[0].from,
                part[part.len() - 1].to,
                0.14,
                self.colors.answer,
            );
        }
    }

    fn side_color(&self, side: Color) -> Rgba {
        side.fold_wb(self.colors.answer, self.colors.danger)
    }

    fn lines_of_control(&mut self, lines: &[(Color, Stretch)]) {
        let long_lines = lines.iter().filter(|(_, line)| !line.is_single());
        for &(side, line) in long_lines.take(MOST_LINES) {
            if let Some((first, last)) = self.seen_ends(line) {
                self.line(first, last, 0.04, self.side_color(side).with_opacity(0.4));
            }
        }
    }

    /// Each side's count on each square: White's on a white disc, Black's on a black one.
    fn counts(&mut self, area: Area, lines: &[(Color, Stretch)]) {
        let mut counts = vec![Counts::default(); (area.files() * area.ranks()) as usize];
        for &(side, line) in lines {
            let Some(line) = line.within(area) else {
                continue;
            };
            for square in line.squares() {
                let index = (square.x - area.min.x) * area.ranks() + square.y - area.min.y;
                match side {
                    Color::White => counts[index as usize].white += 1,
                    Color::Black => counts[index as usize].black += 1,
                }
            }
        }
        for (square, Counts { white, black }) in area.squares().zip(counts) {
            if white != black {
                let leader = Color::from_white(white > black);
                self.fill(square, self.side_color(leader).wash().with_opacity(0.75));
            }
            if white > 0 {
                self.badge(
                    square,
                    (-0.32, 0.32),
                    &white.to_string(),
                    Rgba::WHITE,
                    Rgba::BLACK,
                );
            }
            if black > 0 {
                self.badge(
                    square,
                    (0.32, -0.32),
                    &black.to_string(),
                    Rgba::BLACK,
                    Rgba::WHITE,
                );
            }
        }
    }
}
