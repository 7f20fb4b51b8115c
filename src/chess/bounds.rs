//! The three kinds of board, and how each names its squares.

use super::{Square, Stretch};

/// The most files or ranks of a sized board.
pub const MAX_SIDE: i32 = 1_000;
/// How far from 0,0 a piece may stand on the open plane.
pub const PLANE_LIMIT: i32 = 1_000_000;

#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Bounds {
    Sized { files: i32, ranks: i32 },
    Plane,
}

/// A rectangle of squares, corners included.
#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub min: Square,
    pub max: Square,
}

/// Why some text names no place for a piece.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SquareError {
    /// `has_letters` tells whether this board's squares are written `e4` or `x,y`.
    Unreadable { name: String, has_letters: bool },
    OffBoard {
        name: String,
        files: i32,
        ranks: i32,
    },
    /// Past [`PLANE_LIMIT`].
    TooFar { name: String },
}

impl Bounds {
    pub const CHESSBOARD: Self = Self::Sized { files: 8, ranks: 8 };

    pub fn sized(files: i32, ranks: i32) -> Option<Self> {
        let sides = 1..=MAX_SIDE;
        if sides.contains(&files) && sides.contains(&ranks) {
            Some(Self::Sized { files, ranks })
        } else {
            None
        }
    }

    /// Where a piece may stand.
    pub fn area(self) -> Area {
        match self {
            Self::Sized { files, ranks } => Area {
                min: Square::new(1, 1),
                max: Square::new(files, ranks),
            },
            Self::Plane => Area::around(Square::new(0, 0)).expand(PLANE_LIMIT),
        }
    }

    /// Whether the square exists. The plane goes on past the last square where a piece may stand.
    pub fn has(self, square: Square) -> bool {
        self == Self::Plane || self.area().contains(square)
    }

    pub fn fits_in(self, side: i32) -> bool {
        matches!(self, Self::Sized { files, ranks } if files <= side && ranks <= side)
    }

    /// Whether there are few enough squares to list every move.
    pub fn is_small(self) -> bool {
        self.fits_in(64)
    }

    pub fn has_letters(self) -> bool {
        matches!(self, Self::Sized { files, .. } if files <= 26)
    }

    pub fn file_name(self, x: i32) -> String {
        match u8::try_from(x) {
            Ok(file @ 1..=26) if self.has_letters() => char::from(b'a' + file - 1).to_string(),
            _ => x.to_string(),
        }
    }

    pub fn name(self, square: Square) -> String {
        let comma = if self.has_letters() { "" } else { "," };
        format!("{}{comma}{}", self.file_name(square.x), square.y)
    }

    /// `e4`, `a2..a8`, or the start and step of an endless stretch: `3,0..(-1,1)`.
    pub fn stretch_name(self, stretch: Stretch) -> String {
        let from = self.name(stretch.from);
        match stretch.last() {
            Some(last) if last == stretch.from => from,
            Some(last) => format!("{from}..{}", self.name(last)),
            None => format!("{from}..({},{})", stretch.step.dx, stretch.step.dy),
        }
    }

    /// Reads `e4` or `x,y`, and says why if that is no place for a piece on this board.
    pub fn square(self, name: &str) -> Result<Square, SquareError> {
        let name = name.trim();
        let Some((x, y)) = parse_coordinates(name) else {
            return Err(SquareError::Unreadable {
                name: name.to_string(),
                has_letters: self.has_letters(),
            });
        };
        if let Ok(x) = i32::try_from(x)
            && let Ok(y) = i32::try_from(y)
            && self.area().contains(Square::new(x, y))
        {
            return Ok(Square::new(x, y));
        }
        let name = name.to_string();
        match self {
            Self::Sized { files, ranks } => Err(SquareError::OffBoard { name, files, ranks }),
            Self::Plane => Err(SquareError::TooFar { name }),
        }
    }
}

/// Wider than a square's own numbers, so that one far off the board is still readable.
fn parse_coordinates(name: &str) -> Option<(i64, i64)> {
    if let Some((x, y)) = name.split_once(',') {
        return Some((parse_number(x)?, parse_number(y)?));
    }
    let letter = name.bytes().next()?;
    if !letter.is_ascii_alphabetic() {
        return None;
    }
    let x = i64::from(letter.to_ascii_lowercase() - b'a' + 1);
    Some((x, parse_number(&name[1..])?))
}

/// Takes a typeset minus sign too.
fn parse_number(text: &str) -> Option<i64> {
    text.trim().replace('−', "-").parse().ok()
}

impl Area {
    pub fn around(square: Square) -> Self {
        Self {
            min: square,
            max: square,
        }
    }

    /// The smallest area that holds all the squares.
    pub fn holding(squares: impl IntoIterator<Item = Square>) -> Option<Self> {
        squares
            .into_iter()
            .map(Self::around)
            .reduce(Self::enclosing)
    }

    /// The smallest area that holds both.
    fn enclosing(self, other: Self) -> Self {
        Self {
            min: Square::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Square::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub fn expand(self, by: i32) -> Self {
        Self {
            min: Square::new(self.min.x - by, self.min.y - by),
            max: Square::new(self.max.x + by, self.max.y + by),
        }
    }

    pub fn contains(self, square: Square) -> bool {
        (self.min.x..=self.max.x).contains(&square.x)
            && (self.min.y..=self.max.y).contains(&square.y)
    }

    /// The square of this area that is nearest to `square`.
    pub fn nearest(self, square: Square) -> Square {
        Square::new(
            square.x.clamp(self.min.x, self.max.x),
            square.y.clamp(self.min.y, self.max.y),
        )
    }

    pub fn files(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub fn ranks(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (self.min.x..=self.max.x)
            .flat_map(move |x| (self.min.y..=self.max.y).map(move |y| Square::new(x, y)))
    }
}
