//! A run of squares along a line, held as an interval so that its length costs nothing.

use super::{Area, Square, Step};

#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stretch {
    pub from: Square,
    pub step: Step,
    /// At least 1, or `None` when endless.
    pub length: Option<i32>,
}

impl Stretch {
    pub fn single(square: Square) -> Self {
        Self {
            from: square,
            step: Step::new(1, 0),
            length: Some(1),
        }
    }

    pub fn last(self) -> Option<Square> {
        self.length
            .map(|length| self.from.walk(self.step, length - 1))
    }

    pub fn is_single(self) -> bool {
        self.length == Some(1)
    }

    /// The same squares, starting from the end that sorts first.
    pub fn ascending(self) -> Self {
        match self.last() {
            Some(last) if last == self.from => Self::single(last),
            Some(last) if last < self.from => Self {
                from: last,
                step: -self.step,
                ..self
            },
            _ => self,
        }
    }

    pub fn without_last(self) -> Option<Self> {
        (!self.is_single()).then(|| Self {
            length: self.length.map(|length| length - 1),
            ..self
        })
    }

    pub fn contains(self, square: Square) -> bool {
        self.within(Area::around(square)).is_some()
    }

    /// The part that lies inside `area`.
    pub fn within(self, area: Area) -> Option<Self> {
        let (mut first, mut last) = (0, self.length.map_or(i32::MAX, |length| length - 1));
        for (start, step, min, max) in [
            (self.from.x, self.step.dx, area.min.x, area.max.x),
            (self.from.y, self.step.dy, area.min.y, area.max.y),
        ] {
            match step {
                0 if (min..=max).contains(&start) => {}
                0 => return None,
                1 => (first, last) = (first.max(min - start), last.min(max - start)),
                _ => (first, last) = (first.max(start - max), last.min(start - min)),
            }
        }
        (first <= last).then(|| Self {
            from: self.from.walk(self.step, first),
            length: Some(last - first + 1),
            ..self
        })
    }

    /// The square where this stretch meets the line numbered `line` that runs along `across`.
    pub fn meets_line(self, across: Step, line: i32) -> Option<Square> {
        let gap = line - across.line_of(self.from);
        let times = match across.dx * self.step.dy - across.dy * self.step.dx {
            1 => gap,
            -1 => -gap,
            2 if gap % 2 == 0 => gap / 2,
            -2 if gap % 2 == 0 => -gap / 2,
            _ => return None,
        };
        (times >= 0 && self.length.is_none_or(|length| times < length))
            .then(|| self.from.walk(self.step, times))
    }

    /// The one square shared with a stretch that runs another way.
    pub fn crossing(self, other: Self) -> Option<Square> {
        let square = self.meets_line(other.step, other.step.line_of(other.from))?;
        let times =
            (square.x - other.from.x) * other.step.dx + (square.y - other.from.y) * other.step.dy;
        (times >= 0
            && other
                .length
                .is_none_or(|length| other.from.distance(square) < length))
        .then_some(square)
    }

    /// Each square in turn. Cut an endless stretch with [`Self::within`] first.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.length.unwrap_or(i32::MAX)).map(move |times| self.from.walk(self.step, times))
    }

    /// Its squares one by one if there are at most `most`, or else itself.
    pub fn split(self, most: i32) -> Vec<Self> {
        match self.length {
            Some(length) if length <= most => self.squares().map(Self::single).collect(),
            _ => vec![self.ascending()],
        }
    }
}
