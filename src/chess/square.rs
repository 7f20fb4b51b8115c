//! A square, and a step from one square to another.

use std::ops::{Add, Neg, Sub};

/// On a chessboard a1 is (1, 1). Squares sort by x, then y.
#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    pub x: i32,
    pub y: i32,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Step {
    pub dx: i32,
    pub dy: i32,
}

/// The rook's four directions, then the bishop's.
pub const LINES: [Step; 8] = [
    Step::new(1, 0),
    Step::new(-1, 0),
    Step::new(0, 1),
    Step::new(0, -1),
    Step::new(1, 1),
    Step::new(-1, -1),
    Step::new(1, -1),
    Step::new(-1, 1),
];

impl Square {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn walk(self, step: Step, times: i32) -> Self {
        Self::new(self.x + step.dx * times, self.y + step.dy * times)
    }

    /// The number of king's moves between the two.
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The direction of `other`, if it shares a rank, file or diagonal with this square.
    pub fn step_to(self, other: Self) -> Option<Step> {
        let dx = other.x - self.x;
        let dy = other.y - self.y;
        if self != other && (dx == 0 || dy == 0 || dx.abs() == dy.abs()) {
            Some(Step::new(dx.signum(), dy.signum()))
        } else {
            None
        }
    }

    pub fn is_dark(self) -> bool {
        (self.x + self.y) % 2 == 0
    }
}

impl Step {
    pub const fn new(dx: i32, dy: i32) -> Self {
        Self { dx, dy }
    }

    pub fn is_straight(self) -> bool {
        self.dx == 0 || self.dy == 0
    }

    /// Whether squares grow, in their sort order, along this step.
    pub fn is_ascending(self) -> bool {
        self.dx > 0 || (self.dx == 0 && self.dy > 0)
    }

    /// A number shared by exactly the squares of one line in this direction.
    pub fn line_of(self, square: Square) -> i32 {
        self.dx * square.y - self.dy * square.x
    }
}

impl Add<Step> for Square {
    type Output = Self;
    fn add(self, step: Step) -> Self {
        self.walk(step, 1)
    }
}

impl Sub<Step> for Square {
    type Output = Self;
    fn sub(self, step: Step) -> Self {
        self.walk(step, -1)
    }
}

impl Neg for Step {
    type Output = Self;
    fn neg(self) -> Self {
        Self::new(-self.dx, -self.dy)
    }
}
