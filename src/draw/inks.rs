//! Colours, named by purpose. No meaning rests on one alone: each goes with a shape.

use crate::lesson::Brush;

/// Red, green, blue and opacity.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Ink(pub [u8; 4]);

impl Ink {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x1d1b19);
    pub const GREY: Self = Self::hex(0x5a5650);

    pub const fn hex(rgb: u32) -> Self {
        Self([(rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8, 255])
    }

    /// A pale wash for a square. The ink itself, thinned, would turn muddy on brown.
    pub fn wash(self) -> Self {
        if self.0[0] == self.0[2] {
            // A printer's grey must leave a black piece readable.
            return self.faded(0.14);
        }
        let [red, green, blue, _] = self
            .0
            .map(|part| (f64::from(part) * 0.45 + 150.0).min(255.0) as u8);
        Self([red, green, blue, 190])
    }

    pub fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity) as u8])
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inks {
    pub light: Ink,
    pub dark: Ink,
    pub edge: Ink,
    /// Coordinates beside the board.
    pub margin: Ink,
    pub answer: Ink,
    pub danger: Ink,
    /// Blockers, defenders and lines that lead to nothing.
    pub quiet: Ink,
    pub chosen: Ink,
    pub star: Ink,
    brushes: [Ink; 4],
}

impl Inks {
    pub const LIGHT: Self = Self {
        light: Ink::hex(0xf3e9d4),
        dark: Ink::hex(0xc9ab84),
        edge: Ink::hex(0x7d6748),
        margin: Ink::hex(0x6a6257),
        answer: Ink::hex(0x1259c3),
        danger: Ink::hex(0xb92b12),
        quiet: Ink::hex(0x2f3236),
        chosen: Ink::hex(0xf7d84a),
        star: Ink::hex(0xffc629),
        brushes: [
            Ink::hex(0x00786e),
            Ink::hex(0x9c1c0c),
            Ink::hex(0x2438b8),
            Ink::hex(0xf0a000),
        ],
    };

    pub const DARK: Self = Self {
        light: Ink::hex(0xe2d7c1),
        dark: Ink::hex(0xb59a76),
        edge: Ink::hex(0x14161a),
        margin: Ink::hex(0xaab0ba),
        ..Self::LIGHT
    };

    /// For a black-and-white printer.
    pub const PRINT: Self = Self {
        light: Ink::WHITE,
        dark: Ink::hex(0xcdcdcd),
        edge: Ink::hex(0),
        margin: Ink::hex(0x333333),
        answer: Ink::hex(0),
        danger: Ink::hex(0x333333),
        quiet: Ink::hex(0x555555),
        chosen: Ink::hex(0x888888),
        star: Ink::WHITE,
        brushes: [
            Ink::hex(0x555555),
            Ink::hex(0),
            Ink::hex(0x333333),
            Ink::hex(0x777777),
        ],
    };

    pub fn brush(&self, brush: Brush) -> Ink {
        self.brushes[brush as usize]
    }
}
