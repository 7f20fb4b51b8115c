//! The fonts, and measuring and wrapping text in them.

use std::sync::LazyLock;

use ttf_parser::Face;

/// Noto Sans has Latin, Greek and Cyrillic. DejaVu Sans adds chess figurines and signs.
pub fn font_files() -> [&'static [u8]; 3] {
    [
        notosans::REGULAR_TTF,
        notosans::BOLD_TTF,
        dejavu::sans::regular(),
    ]
}

static FACES: LazyLock<[Face<'static>; 3]> = LazyLock::new(|| {
    font_files().map(|file| Face::parse(file, 0).expect("the built-in fonts are sound"))
});

/// In ems, or `None` if no font has the letter.
fn advance(letter: char, bold: bool) -> Option<f64> {
    [&FACES[usize::from(bold)], &FACES[2]]
        .into_iter()
        .find_map(|face| {
            Some(
                f64::from(face.glyph_hor_advance(face.glyph_index(letter)?)?)
                    / f64::from(face.units_per_em()),
            )
        })
}

pub fn width(text: &str, size: f64, bold: bool) -> f64 {
    text.chars()
        .map(|letter| advance(letter, bold).unwrap_or(0.6))
        .sum::<f64>()
        * size
}

/// A message that names the letters no font has, if there are any.
pub fn missing_letters<'a>(texts: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let letters = texts
        .into_iter()
        .flat_map(str::chars)
        .filter(|letter| !letter.is_ascii() && !letter.is_whitespace());
    let missing: std::collections::BTreeSet<_> = letters
        .filter(|&letter| advance(letter, false).is_none())
        .collect();
    let names = missing
        .iter()
        .map(|&letter| format!("{letter} (U+{:04X})", u32::from(letter)));
    (!missing.is_empty()).then(|| {
        format!(
            "The font lacks {}, so a box is drawn instead.",
            crate::solve::words::list(names, "and")
        )
    })
}

/// Breaks at spaces, and inside a word only if it is wider than the room.
pub fn wrap(text: &str, size: f64, bold: bool, room: f64) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let (mut line, mut used) = (String::new(), 0.0);
        for word in paragraph.replace('\t', " ").split_inclusive(' ') {
            if !line.is_empty() && used + width(word.trim_end(), size, bold) > room {
                lines.push(std::mem::take(&mut line));
                used = 0.0;
            }
            for letter in word.chars() {
                let step = advance(letter, bold).unwrap_or(0.6) * size;
                if letter != ' ' && !line.is_empty() && used + step > room {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                line.push(letter);
                used += step;
            }
        }
        lines.push(line);
    }
    lines.iter().map(|line| line.trim_end().into()).collect()
}
