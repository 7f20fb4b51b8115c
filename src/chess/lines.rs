//! The pieces of a large board. Each knows its neighbours along each line, so cost follows the
//! pieces and not the distances.

use std::cell::OnceCell;
use std::mem;

use rustc_hash::FxHashMap;

use super::{Piece, Square, Step};

/// One direction for each of the four kinds of line.
const AXES: [Step; 4] = [
    Step::new(1, 0),
    Step::new(0, 1),
    Step::new(1, 1),
    Step::new(1, -1),
];

/// Past the end of any list of slots.
const NO_SLOT: u16 = u16::MAX;

#[derive(Clone)]
pub struct Lines {
    slots: Vec<Slot>,
    slot_indices: FxHashMap<Square, u32>,
    /// The slots sorted along each kind of line. Only a look from an empty square needs them.
    sorted: [OnceCell<Vec<SortedSlot>>; 4],
    /// Pieces put on squares that began empty: the odd move being tried out.
    added: Vec<(Square, Piece)>,
}

/// A square that began with a piece on it.
#[derive(Clone)]
struct Slot {
    square: Square,
    piece: Option<Piece>,
    /// One pair for each axis.
    neighbours: [Neighbours; 4],
}

/// The indices of the slots on either side along one line.
#[derive(Copy, Clone)]
struct Neighbours {
    before: u16,
    after: u16,
}

#[derive(Copy, Clone)]
struct SortedSlot {
    key: i64,
    index: usize,
}

impl Lines {
    /// The pieces come sorted by square, which is also their order along every line.
    pub fn new(pieces: &[(Square, Piece)]) -> Self {
        let mut slots: Vec<_> = pieces
            .iter()
            .map(|&(square, piece)| Slot::new(square, piece))
            .collect();
        link_neighbours(&mut slots);
        let squares = pieces.iter().map(|&(square, _)| square);
        Self {
            slots,
            slot_indices: squares.zip(0..pieces.len() as u32).collect(),
            sorted: Default::default(),
            added: Vec::new(),
        }
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        if let Some(&index) = self.slot_indices.get(&square) {
            return self.slots[index as usize].piece;
        }
        let &(_, piece) = self.added.iter().find(|&&(at, _)| at == square)?;
        Some(piece)
    }

    /// Returns what stood there.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        if let Some(&index) = self.slot_indices.get(&square) {
            return mem::replace(&mut self.slots[index as usize].piece, piece);
        }
        let old = self.remove_added(square);
        if let Some(piece) = piece {
            self.added.push((square, piece));
        }
        old
    }

    fn remove_added(&mut self, square: Square) -> Option<Piece> {
        let index = self.added.iter().position(|&(at, _)| at == square)?;
        let (_, piece) = self.added.swap_remove(index);
        Some(piece)
    }

    pub fn pieces(&self) -> Vec<(Square, Piece)> {
        let mut pieces = Vec::with_capacity(self.slots.len() + self.added.len());
        for slot in &self.slots {
            if let Some(piece) = slot.piece {
                pieces.push((slot.square, piece));
            }
        }
        pieces.extend_from_slice(&self.added);
        pieces
    }

    pub fn first(&self, from: Square, step: Step) -> Option<(Square, Piece)> {
        let mut first = self.first_in_slots(from, step);
        for &(square, piece) in &self.added {
            if from.step_to(square) == Some(step)
                && first.is_none_or(|(other, _)| from.distance(square) < from.distance(other))
            {
                first = Some((square, piece));
            }
        }
        first
    }

    #[inline]
    fn first_in_slots(&self, from: Square, step: Step) -> Option<(Square, Piece)> {
        let axis = axis_of(step);
        let ascending = step.is_ascending();
        let mut slot = match self.slot_indices.get(&from) {
            Some(&index) => self.neighbour(&self.slots[index as usize], axis, ascending)?,
            None => self.nearest_slot(from, axis, ascending)?,
        };
        // A slot whose piece has been lifted is passed over.
        loop {
            if let Some(piece) = slot.piece {
                return Some((slot.square, piece));
            }
            slot = self.neighbour(slot, axis, ascending)?;
        }
    }

    #[inline]
    fn neighbour(&self, slot: &Slot, axis: usize, ascending: bool) -> Option<&Slot> {
        let Neighbours { before, after } = slot.neighbours[axis];
        let index = if ascending { after } else { before };
        self.slots.get(usize::from(index))
    }

    /// The next slot along a line, from a square that has no slot of its own.
    fn nearest_slot(&self, from: Square, axis: usize, ascending: bool) -> Option<&Slot> {
        let sorted = self.sorted[axis].get_or_init(|| self.sort_along(AXES[axis]));
        let here = sort_key(AXES[axis], from);
        let after = sorted.partition_point(|slot| slot.key < here);
        let nearest = if ascending {
            sorted.get(after)?
        } else {
            sorted.get(after.checked_sub(1)?)?
        };
        let is_on_this_line = (nearest.key - here).abs() < 1 << 31;
        if is_on_this_line {
            Some(&self.slots[nearest.index])
        } else {
            None
        }
    }

    fn sort_along(&self, axis: Step) -> Vec<SortedSlot> {
        let mut sorted = Vec::with_capacity(self.slots.len());
        for (index, slot) in self.slots.iter().enumerate() {
            let key = sort_key(axis, slot.square);
            sorted.push(SortedSlot { key, index });
        }
        sorted.sort_unstable_by_key(|slot| slot.key);
        sorted
    }
}

impl Slot {
    fn new(square: Square, piece: Piece) -> Self {
        let alone = Neighbours {
            before: NO_SLOT,
            after: NO_SLOT,
        };
        Self {
            square,
            piece: Some(piece),
            neighbours: [alone; 4],
        }
    }
}

fn link_neighbours(slots: &mut [Slot]) {
    let count = u16::try_from(slots.len()).unwrap_or(NO_SLOT);
    let mut last_on_line = FxHashMap::with_capacity_and_hasher(slots.len(), Default::default());
    for (axis, along) in AXES.into_iter().enumerate() {
        last_on_line.clear();
        for index in 0..count {
            let line = along.line_of(slots[usize::from(index)].square);
            if let Some(before) = last_on_line.insert(line, index) {
                slots[usize::from(index)].neighbours[axis].before = before;
                slots[usize::from(before)].neighbours[axis].after = index;
            }
        }
    }
}

/// The index in [`AXES`] of the line that a step runs along, either way.
#[inline]
fn axis_of(step: Step) -> usize {
    if step.dy == 0 {
        0
    } else if step.dx == 0 {
        1
    } else if step.dx * step.dy > 0 {
        2
    } else {
        3
    }
}

/// Sorts squares by their line, then along it.
fn sort_key(axis: Step, square: Square) -> i64 {
    let line = axis.line_of(square);
    let along = if axis.dx == 0 { square.y } else { square.x };
    (i64::from(line) << 32) + i64::from(along)
}
