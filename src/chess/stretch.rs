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
        if self.is_single() {
            return None;
        }
        Some(Self {
            length: self.length.map(|length| length - 1),
            ..self
        })
    }

    pub fn contains(self, square: Square) -> bool {
        self.within(Area::around(square)).is_some()
    }

    /// The part that lies inside `area`.
    pub fn within(self, area: Area) -> Option<Self> {
        let in_files = steps_inside(self.from.x, self.step.dx, area.min.x, area.max.x)?;
        let in_ranks = steps_inside(self.from.y, self.step.dy, area.min.y, area.max.y)?;
        let first = in_files.first.max(in_ranks.first).max(0);
        let mut last = in_files.last.min(in_ranks.last);
        if let Some(length) = self.length {
            last = last.min(length - 1);
        }
        if first > last {
            return None;
        }
        Some(Self {
            from: self.from.walk(self.step, first),
            length: Some(last - first + 1),
            ..self
        })
    }

    /// The square where this stretch meets the line numbered `line` that runs along `across`.
    pub fn meets_line(self, across: Step, line: i32) -> Option<Square> {
        let gap = line - across.line_of(self.from);
        let lines_per_step = across.dx * self.step.dy - across.dy * self.step.dx;
        let times = match lines_per_step {
            1 => gap,
            -1 => -gap,
            // Two diagonals may cross between squares.
            2 if gap % 2 == 0 => gap / 2,
            -2 if gap % 2 == 0 => -gap / 2,
            _ => return None,
        };
        if times >= 0 && self.is_longer_than(times) {
            Some(self.from.walk(self.step, times))
        } else {
            None
        }
    }

    /// The one square shared with a stretch that runs another way.
    pub fn crossing(self, other: Self) -> Option<Square> {
        let square = self.meets_line(other.step, other.step.line_of(other.from))?;
        let dx = square.x - other.from.x;
        let dy = square.y - other.from.y;
        let is_ahead = dx * other.step.dx + dy * other.step.dy >= 0;
        if is_ahead && other.is_longer_than(other.from.distance(square)) {
            Some(square)
        } else {
            None
        }
    }

    fn is_longer_than(self, squares: i32) -> bool {
        self.length.is_none_or(|length| length > squares)
    }

    /// Each square in turn. Cut an endless stretch with [`Self::within`] first.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let length = self.length.unwrap_or(i32::MAX);
        (0..length).map(move |times| self.from.walk(self.step, times))
    }

    /// Its squares one by one if there are at most `most`, or else itself.
    pub fn split(self, most: i32) -> Vec<Self> {
        match self.length {
            Some(length) if length <= most => self.squares().map(Self::single).collect(),
            _ => vec![self.ascending()],
        }
    }
}

/// Counts of steps, both ends included.
struct StepRange {
    first: i32,
    last: i32,
}

/// After how many steps one coordinate lies in `min..=max`. Each step adds -1, 0 or 1 to `start`.
#[inline]
fn steps_inside(start: i32, step: i32, min: i32, max: i32) -> Option<StepRange> {
    match step {
        0 if (min..=max).contains(&start) => Some(StepRange {
            first: 0,
            last: i32::MAX,
        }),
        0 => None,
        1 => Some(StepRange {
            first: min - start,
            last: max - start,
        }),
        _ => Some(StepRange {
            first: start - max,
            last: start - min,
        }),
    }
}
