//! The fonts, and measuring and wrapping text in them.

use std::collections::BTreeSet;
use std::sync::LazyLock;
use std::{array, mem};

use ttf_parser::Face;

use crate::words::{Message, all_of, message};

/// The width of the box that stands in for a missing letter, in ems.
const MISSING_ADVANCE: f64 = 0.6;

static NOTO_SANS: LazyLock<[Vec<u8>; 2]> =
    LazyLock::new(|| [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(without_glyph_classes));

/// Noto Sans has Latin, Greek and Cyrillic. DejaVu Sans adds chess figurines and signs.
pub fn font_files() -> [&'static [u8]; 3] {
    let [regular, bold] = &*NOTO_SANS;
    [regular, bold, dejavu::sans::regular()]
}

/// This Noto Sans classes ` ´ ¨ ʼ and their like as accents, so a shaper piles them on the letter
/// before. With that table under an unknown name, the shaper goes by Unicode's classes instead.
fn without_glyph_classes(file: &[u8]) -> Vec<u8> {
    let mut file = file.to_vec();
    // The file begins with the list of its tables, which must stay sorted.
    if let Some(start) = memchr::memmem::find(&file, b"GDEF") {
        file[start..start + 4].copy_from_slice(b"GDEf");
    }
    file
}

struct Faces {
    regular: Face<'static>,
    bold: Face<'static>,
    signs: Face<'static>,
}

static FACES: LazyLock<Faces> = LazyLock::new(|| {
    let [regular, bold, signs] = font_files().map(parse_face);
    Faces {
        regular,
        bold,
        signs,
    }
});

fn parse_face(file: &'static [u8]) -> Face<'static> {
    Face::parse(file, 0).expect("the built-in fonts are sound")
}

/// In ems, or `None` if no font has the letter.
fn advance(letter: char, bold: bool) -> Option<f64> {
    let preferred = if bold { &FACES.bold } else { &FACES.regular };
    for face in [preferred, &FACES.signs] {
        if let Some(glyph) = face.glyph_index(letter)
            && let Some(units) = face.glyph_hor_advance(glyph)
        {
            return Some(f64::from(units) / f64::from(face.units_per_em()));
        }
    }
    None
}

/// In ems.
fn letter_width(letter: char, bold: bool) -> f64 {
    // The window measures its labels in each frame.
    static ASCII: LazyLock<[[f64; 128]; 2]> = LazyLock::new(|| {
        [false, true].map(|bold| array::from_fn(|code| look_up_width(char::from(code as u8), bold)))
    });
    match ASCII[usize::from(bold)].get(letter as usize) {
        Some(&width) => width,
        None => look_up_width(letter, bold),
    }
}

fn look_up_width(letter: char, bold: bool) -> f64 {
    advance(letter, bold).unwrap_or(MISSING_ADVANCE)
}

pub fn width(text: &str, size: f64, bold: bool) -> f64 {
    let ems: f64 = text.chars().map(|letter| letter_width(letter, bold)).sum();
    ems * size
}

/// A message that names the letters no font has, if there are any.
pub fn missing_letters<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<Message> {
    let mut missing = BTreeSet::new();
    for text in texts {
        for letter in text.chars() {
            if !letter.is_ascii() && !letter.is_whitespace() && advance(letter, false).is_none() {
                missing.insert(letter);
            }
        }
    }
    if missing.is_empty() {
        return None;
    }
    let names = missing
        .iter()
        .map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
    Some(message!("font-lacks-letters", letters = all_of(names)))
}

/// Breaks at spaces, and inside a word only if it is wider than the room.
pub fn wrap(text: &str, size: f64, bold: bool, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let paragraph = paragraph.replace('\t', " ");
        let mut line = String::new();
        let mut line_width = 0.0;
        for word in paragraph.split_inclusive(' ') {
            if !line.is_empty() && line_width + width(word.trim_end(), size, bold) > room {
                lines.push(mem::take(&mut line));
                line_width = 0.0;
            }
            for letter in word.chars() {
                let added_width = letter_width(letter, bold) * size;
                if letter != ' ' && !line.is_empty() && line_width + added_width > room {
                    lines.push(mem::take(&mut line));
                    line_width = 0.0;
                }
                line.push(letter);
                line_width += added_width;
            }
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
