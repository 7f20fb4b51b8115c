//! What the search remembers: positions that it has met, and moves that have worked.

const TABLE_SIZE: usize = 1 << 14;
const HISTORY_SIZE: usize = 1 << 12;
pub const MAX_PLY: usize = 32;

#[derive(Copy, Clone, Default)]
pub struct Entry {
    pub key: u64,
    /// The value is at least this if `is_lower_bound`, or else at most this.
    pub bound: i32,
    /// An index into the position's list of moves.
    pub best: Option<u8>,
    pub depth: i8,
    pub is_lower_bound: bool,
}

/// A transposition table. It is empty until it is first written to.
#[derive(Default)]
pub struct Table(Vec<Entry>);

/// Quiet moves that refuted something, by their ids.
#[derive(Default)]
pub struct MoveMemory {
    /// The last one at each ply.
    killers: [Option<u32>; MAX_PLY],
    /// How often each did.
    history: Vec<u8>,
}

impl Table {
    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let entry = self.0.get(key as usize % TABLE_SIZE)?;
        if entry.key == key { Some(*entry) } else { None }
    }

    #[inline]
    pub fn put(&mut self, entry: Entry) {
        self.0.resize(TABLE_SIZE, Entry::default());
        self.0[entry.key as usize % TABLE_SIZE] = entry;
    }
}

impl MoveMemory {
    pub const HIGHEST_SCORE: i32 = 256;

    #[inline]
    pub fn remember(&mut self, id: u32, ply: usize) {
        self.killers[ply] = Some(id);
        self.history.resize(HISTORY_SIZE, 0);
        let count = &mut self.history[id as usize % HISTORY_SIZE];
        *count = count.saturating_add(1);
    }

    #[inline]
    pub fn is_killer(&self, id: u32, ply: usize) -> bool {
        self.killers[ply] == Some(id)
    }

    #[inline]
    pub fn score(&self, id: u32, ply: usize) -> i32 {
        if self.is_killer(id, ply) {
            return Self::HIGHEST_SCORE;
        }
        self.history
            .get(id as usize % HISTORY_SIZE)
            .map_or(0, |&count| count.into())
    }
}
