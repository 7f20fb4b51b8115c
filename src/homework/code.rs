//! Reads the code that `assets/homework/code.js` writes. A code may be on its way for weeks, so
//! what is released here must stay readable.

use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;

use crate::chess::Role;
use crate::lesson::Page;
use crate::records::{Time, exercise_key};

/// Crockford's base 32: no chat app changes these, and no two look alike.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SYMBOL_BITS: usize = 5;
const LENGTH_SYMBOLS: usize = 4;
const CHECK_SYMBOLS: usize = 6;
const THIRTY_BITS: u32 = (1 << 30) - 1;
/// Of one exercise.
pub const MOST_STEPS: usize = 200;

/// A square's place in the list of all squares, which begins a1, b1.
pub type SquareIndex = i32;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Code {
    pub fingerprint: u32,
    /// By the child's clock. With `chance` it tells one go at the page from every other.
    pub started: Time,
    pub chance: u32,
    pub name: String,
    pub exercises: Vec<Tried>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tried {
    /// In the lesson, from 0.
    pub index: usize,
    pub seconds: u32,
    pub steps: Vec<Step>,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Step {
    Hint,
    /// The stored solution's move.
    Stored,
    /// A tap has one square twice.
    Gesture {
        from: SquareIndex,
        to: SquareIndex,
        promotion: Option<Role>,
    },
}

/// It tells which exercises a code is about.
pub fn fingerprint(exercises: &[Arc<Page>]) -> u32 {
    let mut hasher = FnvHasher::default();
    for page in exercises {
        hasher.write(&exercise_key(page).0.to_le_bytes());
    }
    (hasher.finish() >> 34) as u32
}

pub fn symbol_value(letter: char) -> Option<u8> {
    let letter = letter.to_ascii_uppercase();
    let place = SYMBOLS
        .iter()
        .position(|&symbol| letter == char::from(symbol))?;
    Some(place as u8)
}

struct Bits<'a> {
    symbols: &'a [u8],
    done: usize,
}

impl<'a> Bits<'a> {
    fn new(symbols: &'a [u8]) -> Self {
        Self { symbols, done: 0 }
    }

    /// At most 32.
    fn take(&mut self, count: usize) -> Option<u32> {
        let mut value = 0;
        for _ in 0..count {
            let symbol = self.symbols.get(self.done / SYMBOL_BITS)?;
            let shift = SYMBOL_BITS - 1 - self.done % SYMBOL_BITS;
            value = (value << 1) | u32::from((symbol >> shift) & 1);
            self.done += 1;
        }
        Some(value)
    }

    /// In exponential-Golomb form, in which small numbers are short.
    fn number(&mut self) -> Option<u32> {
        for zeros in 0..24 {
            if self.take(1)? == 1 {
                return Some((1 << zeros) + self.take(zeros)? - 1);
            }
        }
        None
    }
}

impl Code {
    /// Takes as many symbols as the code says that it has. `None` if it is damaged.
    pub fn read(mut source: impl Iterator<Item = u8>) -> Option<Self> {
        let mut symbols: Vec<_> = source.by_ref().take(LENGTH_SYMBOLS).collect();
        let length = Bits::new(&symbols).take(LENGTH_SYMBOLS * SYMBOL_BITS)?;
        symbols.extend(source.by_ref().take(length as usize));
        let check: Vec<_> = source.take(CHECK_SYMBOLS).collect();
        let check = Bits::new(&check).take(CHECK_SYMBOLS * SYMBOL_BITS)?;
        if check != crc32fast::hash(&symbols) & THIRTY_BITS {
            return None;
        }
        Self::from_bits(&mut Bits::new(&symbols[LENGTH_SYMBOLS..]))
    }

    fn from_bits(bits: &mut Bits) -> Option<Self> {
        let fingerprint = bits.take(30)?;
        let started = bits.take(32)?.into();
        let chance = bits.take(20)?;
        let mut name = Vec::new();
        for _ in 0..bits.number()? {
            name.push(bits.take(8)? as u8);
        }
        let square_bits = bits.take(4)? as usize;
        let count = bits.number()? as usize;
        if count == 0 || count > super::MAX_HOMEWORK_PAGES {
            return None;
        }
        let mut exercises = Vec::new();
        let mut index = 0;
        for _ in 0..count {
            let follows_the_last = bits.take(1)? == 1;
            if !follows_the_last {
                index = bits.number()? as usize;
            }
            exercises.push(Tried {
                index,
                seconds: bits.number()?,
                steps: read_steps(bits, square_bits)?,
            });
            index += 1;
        }
        Some(Self {
            fingerprint,
            started,
            chance,
            name: String::from_utf8(name).ok()?,
            exercises,
        })
    }

    pub fn step_count(&self) -> usize {
        self.exercises.iter().map(|tried| tried.steps.len()).sum()
    }
}

fn read_steps(bits: &mut Bits, square_bits: usize) -> Option<Vec<Step>> {
    let mut steps = Vec::new();
    while steps.len() <= MOST_STEPS {
        steps.push(match bits.take(2)? {
            0 => return Some(steps),
            1 => Step::Hint,
            2 => Step::Stored,
            _ => Step::Gesture {
                from: bits.take(square_bits)? as SquareIndex,
                to: bits.take(square_bits)? as SquareIndex,
                promotion: match bits.number()? as usize {
                    0 => None,
                    piece => Some(Role::ALL[(piece - 1) % Role::ALL.len()]),
                },
            },
        });
    }
    None
}
