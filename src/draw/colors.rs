//! The board's colours, named by purpose. No meaning rests on one alone: each goes with a shape.

use crate::lesson::Brush;

/// Red, green, blue and opacity.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const WHITE: Self = Self::hex(0xffffff);
    pub const BLACK: Self = Self::hex(0x1d1b19);
    pub const GREY: Self = Self::hex(0x5a5650);

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// A pale wash for a square. The colour itself, thinned, would turn muddy on brown.
    pub fn wash(self) -> Self {
        let [red, green, blue, _] = self.0;
        let is_grey = red == blue;
        if is_grey {
            // A printer's grey must leave a black piece readable.
            return self.with_opacity(0.14);
        }
        Self([lighten(red), lighten(green), lighten(blue), 190])
    }

    /// Multiplies the opacity that the colour already has.
    pub fn with_opacity(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f64::from(alpha) * opacity) as u8])
    }
}

fn lighten(channel: u8) -> u8 {
    (f64::from(channel) * 0.45 + 150.0).min(255.0) as u8
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardColors {
    pub light: Rgba,
    pub dark: Rgba,
    pub edge: Rgba,
    /// Coordinates beside the board.
    pub margin: Rgba,
    pub answer: Rgba,
    pub danger: Rgba,
    /// Blockers, defenders and lines that lead to nothing.
    pub quiet: Rgba,
    pub chosen: Rgba,
    pub star: Rgba,
    /// In the order of [`Brush`].
    brushes: [Rgba; 4],
}

impl BoardColors {
    pub const LIGHT: Self = Self {
        light: Rgba::hex(0xf3e9d4),
        dark: Rgba::hex(0xc9ab84),
        edge: Rgba::hex(0x7d6748),
        margin: Rgba::hex(0x6a6257),
        answer: Rgba::hex(0x1259c3),
        danger: Rgba::hex(0xb92b12),
        quiet: Rgba::hex(0x2f3236),
        chosen: Rgba::hex(0xf7d84a),
        star: Rgba::hex(0xffc629),
        brushes: [
            Rgba::hex(0x00786e),
            Rgba::hex(0x9c1c0c),
            Rgba::hex(0x2438b8),
            Rgba::hex(0xf0a000),
        ],
    };

    pub const DARK: Self = Self {
        light: Rgba::hex(0xe2d7c1),
        dark: Rgba::hex(0xb59a76),
        edge: Rgba::hex(0x14161a),
        margin: Rgba::hex(0xaab0ba),
        ..Self::LIGHT
    };

    /// For a black-and-white printer.
    pub const PRINT: Self = Self {
        light: Rgba::WHITE,
        dark: Rgba::hex(0xcdcdcd),
        edge: Rgba::hex(0),
        margin: Rgba::hex(0x333333),
        answer: Rgba::hex(0),
        danger: Rgba::hex(0x333333),
        quiet: Rgba::hex(0x555555),
        chosen: Rgba::hex(0x888888),
        star: Rgba::WHITE,
        brushes: [
            Rgba::hex(0x555555),
            Rgba::hex(0),
            Rgba::hex(0x333333),
            Rgba::hex(0x777777),
        ],
    };

    pub fn brush(&self, brush: Brush) -> Rgba {
        self.brushes[brush as usize]
    }
}
