//! Two ways to store pieces so that "the first piece from here in this direction" is quick.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::{Bounds, Piece, Square, Step};

/// One direction for each of the four kinds of line.
const AXES: [Step; 4] = [
    Step::new(1, 0),
    Step::new(0, 1),
    Step::new(1, 1),
    Step::new(1, -1),
];

#[derive(Clone)]
pub enum Cells {
    Grid(Grid),
    Lines(Lines),
}

/// A small board, square by square.
#[derive(Clone)]
pub struct Grid {
    files: i32,
    ranks: i32,
    cells: Vec<Option<Piece>>,
}

/// A large board. Each piece knows its neighbours along each line, so cost follows the pieces and not the distances.
#[derive(Clone)]
pub struct Lines {
    slots: Vec<Slot>,
    index: FxHashMap<Square, u32>,
    /// The slots sorted along each kind of line. Only a look from an empty square needs them.
    orders: [OnceCell<Vec<(i64, u32)>>; 4],
    /// Pieces put on squares that began empty: the odd move being tried out.
    added: Vec<(Square, Piece)>,
}

#[derive(Clone)]
struct Slot {
    square: Square,
    piece: Option<Piece>,
    /// For each axis, the slot before and the slot after.
    neighbours: [[u16; 2]; 4],
}

const NO_SLOT: u16 = u16::MAX;

impl Cells {
    pub fn new(bounds: Bounds, pieces: &[(Square, Piece)]) -> Self {
        match bounds {
            Bounds::Sized { files, ranks } if bounds.is_small() => {
                let mut grid = Self::Grid(Grid {
                    files,
                    ranks,
                    cells: vec![None; (files * ranks) as usize],
                });
                for &(square, piece) in pieces {
                    grid.set(square, Some(piece));
                }
                grid
            }
            _ => Self::Lines(Lines::new(pieces)),
        }
    }

    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        match self {
            Self::Grid(grid) => grid.cells[grid.index(square)?],
            Self::Lines(lines) => lines.at(square),
        }
    }

    /// Returns what stood there.
    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        match self {
            Self::Grid(grid) => grid
                .index(square)
                .and_then(|index| std::mem::replace(&mut grid.cells[index], piece)),
            Self::Lines(lines) => lines.set(square, piece),
        }
    }

    #[inline]
    pub fn first(&self, mut square: Square, step: Step) -> Option<(Square, Piece)> {
        match self {
            Self::Grid(grid) => loop {
                square = square + step;
                if let Some(piece) = grid.cells[grid.index(square)?] {
                    return Some((square, piece));
                }
            },
            Self::Lines(lines) => lines.first(square, step),
        }
    }

    pub fn pieces(&self) -> Vec<(Square, Piece)> {
        match self {
            Self::Grid(grid) => {
                let mut pieces = Vec::with_capacity(32);
                for (file, x) in grid.cells.chunks(grid.ranks as usize).zip(1..) {
                    pieces.extend(
                        file.iter()
                            .zip(1..)
                            .filter_map(|(cell, y)| Some((Square::new(x, y), (*cell)?))),
                    );
                }
                pieces
            }
            Self::Lines(lines) => {
                let standing = lines
                    .slots
                    .iter()
                    .filter_map(|slot| Some((slot.square, slot.piece?)));
                standing.chain(lines.added.iter().copied()).collect()
            }
        }
    }
}

impl Grid {
    #[inline]
    fn index(&self, square: Square) -> Option<usize> {
        let (x, y) = ((square.x - 1) as u32, (square.y - 1) as u32);
        (x < self.files as u32 && y < self.ranks as u32)
            .then(|| (x * self.ranks as u32 + y) as usize)
    }
}

/// Sorts squares by their line, then along it.
fn key(axis: Step, square: Square) -> i64 {
    (i64::from(axis.line_of(square)) << 32)
        + i64::from(if axis.dx == 0 { square.y } else { square.x })
}

impl Lines {
    /// The pieces come sorted by square, which is also their order along every line.
    fn new(pieces: &[(Square, Piece)]) -> Self {
        let slot = |&(square, piece)| Slot {
            square,
            piece: Some(piece),
            neighbours: [[NO_SLOT; 2]; 4],
        };
        let mut slots: Vec<_> = pieces.iter().map(slot).collect();
        let mut last_on_line =
            FxHashMap::with_capacity_and_hasher(pieces.len(), Default::default());
        for (axis, along) in AXES.into_iter().enumerate() {
            last_on_line.clear();
            for (&(square, _), slot) in pieces.iter().zip(0..NO_SLOT) {
                if let Some(before) = last_on_line.insert(along.line_of(square), slot) {
                    slots[usize::from(slot)].neighbours[axis][0] = before;
                    slots[usize::from(before)].neighbours[axis][1] = slot;
                }
            }
        }
        let index = pieces
            .iter()
            .map(|&(square, _)| square)
            .zip(0..pieces.len() as u32)
            .collect();
        Self {
            slots,
            index,
            orders: Default::default(),
            added: Vec::new(),
        }
    }

    fn at(&self, square: Square) -> Option<Piece> {
        match self.index.get(&square) {
            Some(&slot) => self.slots[slot as usize].piece,
            None => self
                .added
                .iter()
                .find(|added| added.0 == square)
                .map(|added| added.1),
        }
    }

    fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        if let Some(&slot) = self.index.get(&square) {
            return std::mem::replace(&mut self.slots[slot as usize].piece, piece);
        }
        let old = self
            .added
            .iter()
            .position(|added| added.0 == square)
            .map(|index| self.added.swap_remove(index).1);
        self.added.extend(piece.map(|piece| (square, piece)));
        old
    }

    fn first(&self, from: Square, step: Step) -> Option<(Square, Piece)> {
        let ascending = step.is_ascending();
        let axis = usize::from(step.dy != 0)
            + usize::from(!step.is_straight())
            + usize::from(step.dx * step.dy < 0);
        let next = |slot: &Slot| {
            self.slots
                .get(usize::from(slot.neighbours[axis][usize::from(ascending)]))
        };
        let mut slot = match self.index.get(&from) {
            Some(&slot) => next(&self.slots[slot as usize]),
            None => self.nearest(from, axis, ascending),
        };
        while let Some(lifted) = slot.filter(|slot| slot.piece.is_none()) {
            slot = next(lifted);
        }
        let found = slot.and_then(|slot| Some((slot.square, slot.piece?)));
        if self.added.is_empty() {
            return found;
        }
        let added = self
            .added
            .iter()
            .copied()
            .filter(|&(square, _)| from.step_to(square) == Some(step));
        added
            .chain(found)
            .min_by_key(|&(square, _)| from.distance(square))
    }

    fn nearest(&self, from: Square, axis: usize, ascending: bool) -> Option<&Slot> {
        let order = self.orders[axis].get_or_init(|| {
            let mut order: Vec<_> = self
                .slots
                .iter()
                .map(|slot| key(AXES[axis], slot.square))
                .zip(0..)
                .collect();
            order.sort_unstable_by_key(|&(key, _)| key);
            order
        });
        let here = key(AXES[axis], from);
        let place = order
            .partition_point(|&(key, _)| key < here)
            .checked_sub(usize::from(!ascending))?;
        let &(_, slot) = order
            .get(place)
            .filter(|entry| (entry.0 - here).abs() < 1 << 31)?;
        Some(&self.slots[slot as usize])
    }
}
