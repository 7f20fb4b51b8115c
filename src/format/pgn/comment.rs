//! A PGN comment as a note and marks, and back.

use crate::chess::{Bounds, Square};
use crate::lesson::{Brush, Mark, Node};

/// Clocks, evaluations and other bookkeeping, which are no comment.
const BOOKKEEPING: [&str; 12] = [
    "clk",
    "emt",
    "egt",
    "mct",
    "eval",
    "evp",
    "wdl",
    "mdl",
    "anno",
    "timestamp",
    "c_effect",
    "ts",
];
/// Written between letters that PGN would otherwise take for its own. It prints as nothing.
pub const JOINER: char = '\u{2060}';

pub fn read_into(node: &mut Node, text: &str, wrapped: bool) {
    let mut parts = Vec::new();
    let (mut start, mut at) = (0, 0);
    while let Some(open) = text[at..].find('[').map(|open| at + open) {
        at = open + 1;
        if !text[at..].starts_with(['%', '#']) {
            continue;
        }
        let Some(close) = text[at..]
            .find(['[', ']'])
            .map(|close| at + close)
            .filter(|&close| text[close..].starts_with(']'))
        else {
            continue;
        };
        if command(node, &text[at..close]) {
            parts.push(text[start..open].trim());
            (start, at) = (close + 1, close + 1);
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    let note = parts.join(" ");
    if !note.is_empty() && !is_engine_figure(&note) {
        let note = unescaped(&note);
        node.note += if node.note.is_empty() { "" } else { "\n" };
        node.note += &if wrapped { unwrapped(&note) } else { note };
        node.annotated = true;
    }
}

/// An evaluation or clock with no `[%…]` round it: `+0.35/12 4s`, `0:04:58`.
fn is_engine_figure(note: &str) -> bool {
    note.contains(|c: char| c.is_ascii_digit())
        && note.contains(['.', ':', '/'])
        && !note.ends_with('.')
        && note
            .chars()
            .all(|c| c.is_ascii_digit() || "+-.,:/ sM#()".contains(c))
}

/// False if the command is not understood, and so should stay in the note.
fn command(node: &mut Node, text: &str) -> bool {
    let Some(text) = text.strip_prefix('%') else {
        node.annotated |= text == "#";
        return text == "#";
    };
    let (name, list) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    if name != "cal" && name != "csl" {
        return BOOKKEEPING.contains(&name);
    }
    // A line may break anywhere in the list.
    let list: String = list.split_whitespace().collect();
    let marks: Option<Vec<_>> = list
        .split(',')
        .filter(|entry| !entry.is_empty())
        .map(mark)
        .collect();
    node.annotated |= marks.as_ref().is_some_and(|marks| !marks.is_empty());
    marks.map(|marks| node.marks.extend(marks)).is_some()
}

fn mark(entry: &str) -> Option<Mark> {
    let brush = match entry.get(..1)? {
        "G" => Brush::Green,
        "R" | "M" => Brush::Red,
        "B" | "C" => Brush::Blue,
        "Y" | "O" => Brush::Yellow,
        _ => return None,
    };
    let square = |range| Bounds::CHESSBOARD.square(entry.get(range)?).ok();
    match entry.len() {
        3 | 5 => Some(Mark::drawn(
            square(1..3)?,
            square(entry.len() - 2..entry.len())?,
            brush,
        )),
        _ => None,
    }
}

/// Joins lines that were broken in mid-sentence.
fn unwrapped(note: &str) -> String {
    let mut joined = String::new();
    let mut last = "";
    for line in note.lines().map(str::trim_end) {
        let goes_on = !last.is_empty()
            && !line.is_empty()
            && (line.starts_with(char::is_lowercase) || last.len() > 60);
        joined += if joined.is_empty() {
            ""
        } else if goes_on {
            " "
        } else {
            "\n"
        };
        joined += line;
        last = line;
    }
    joined
}

/// A comment ends at `}` and has no escapes, so braces are written as their full-width twins.
fn escaped(note: &str) -> String {
    let note = note
        .replace('\r', "")
        .replace('{', &format!("{JOINER}｛"))
        .replace('}', &format!("{JOINER}｝"));
    let note = note
        .replace('[', &format!("[{JOINER}"))
        .replace("\n%", &format!("\n{JOINER}%"));
    if is_engine_figure(&note) {
        format!("{JOINER}{note}")
    } else {
        note
    }
}

fn unescaped(note: &str) -> String {
    note.replace(&format!("{JOINER}｛"), "{")
        .replace(&format!("{JOINER}｝"), "}")
        .replace(JOINER, "")
}

/// The comments for a note and marks, as Lichess lays them out.
pub fn write(note: &str, marks: &[Mark]) -> String {
    let entry = |brush: &Brush, squares: &[Square]| {
        let names = squares
            .iter()
            .map(|&square| Bounds::CHESSBOARD.name(square));
        format!("{}{}", &brush.name()[..1], names.collect::<String>())
    };
    let (mut rings, mut arrows) = (Vec::new(), Vec::new());
    for mark in marks {
        match mark {
            Mark::Ring { at, brush } => rings.push(entry(brush, &[*at])),
            Mark::Arrow { from, to, brush } => arrows.push(entry(brush, &[*from, *to])),
            Mark::Label { .. } => {}
        }
    }
    let lists = [("csl", rings), ("cal", arrows)]
        .into_iter()
        .filter(|(_, list)| !list.is_empty());
    let drawn: String = lists
        .map(|(name, list)| format!("[%{name} {}]", list.join(",")))
        .collect();
    [escaped(note.trim()), drawn]
        .iter()
        .filter(|text| !text.is_empty())
        .map(|text| format!("{{ {text} }}\n"))
        .collect()
}
