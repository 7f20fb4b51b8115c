//! A PGN comment as a note and marks, and back.

use crate::chess::Bounds;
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
/// A line longer than this was probably broken to fit.
const FULL_LINE: usize = 60;

/// Adds a comment to a node. `is_wrapped` says that a program, not the author, broke its lines.
pub fn read_into(node: &mut Node, text: &str, is_wrapped: bool) {
    let words = apply_commands(node, text);
    if words.is_empty() || is_engine_figure(&words) {
        return;
    }
    let mut note = unescape(&words);
    if is_wrapped {
        note = join_wrapped_lines(&note);
    }
    if !node.note.is_empty() {
        node.note.push('\n');
    }
    node.note.push_str(&note);
    node.annotated = true;
}

/// Applies each `[%…]` and `[#]` that is understood, and returns the text without them.
fn apply_commands(node: &mut Node, text: &str) -> String {
    let mut parts = Vec::new();
    let mut part_start = 0;
    let mut cursor = 0;
    while let Some(offset) = text[cursor..].find('[') {
        let bracket = cursor + offset;
        cursor = bracket + 1;
        if let Some(command) = leading_command(&text[cursor..])
            && apply_command(node, command)
        {
            parts.push(text[part_start..bracket].trim());
            cursor += command.len() + 1;
            part_start = cursor;
        }
    }
    parts.push(text[part_start..].trim());
    parts.retain(|part| !part.is_empty());
    parts.join(" ")
}

/// Given the text after a `[`, the command up to its `]`.
fn leading_command(text: &str) -> Option<&str> {
    if !text.starts_with(['%', '#']) {
        return None;
    }
    let (command, rest) = text.split_at(text.find(['[', ']'])?);
    rest.starts_with(']').then_some(command)
}

/// False if the command is not understood, and so should stay in the note.
fn apply_command(node: &mut Node, command: &str) -> bool {
    // ChessBase asks for a diagram this way.
    if command == "#" {
        node.annotated = true;
        return true;
    }
    let Some(command) = command.strip_prefix('%') else {
        return false;
    };
    let (name, list) = command
        .split_once(char::is_whitespace)
        .unwrap_or((command, ""));
    if name != "cal" && name != "csl" {
        return BOOKKEEPING.contains(&name);
    }
    let Some(marks) = read_marks(list) else {
        return false;
    };
    if !marks.is_empty() {
        node.annotated = true;
    }
    node.marks.extend(marks);
    true
}

fn read_marks(list: &str) -> Option<Vec<Mark>> {
    // A line may break anywhere in the list.
    let list: String = list.split_whitespace().collect();
    list.split(',')
        .filter(|entry| !entry.is_empty())
        .map(read_mark)
        .collect()
}

/// A ring such as `Gc7`, or an arrow such as `Gc7a8`.
fn read_mark(entry: &str) -> Option<Mark> {
    if !matches!(entry.len(), 3 | 5) {
        return None;
    }
    let brush = match entry.get(..1)? {
        "G" => Brush::Green,
        "R" | "M" => Brush::Red,
        "B" | "C" => Brush::Blue,
        "Y" | "O" => Brush::Yellow,
        _ => return None,
    };
    let first_name = entry.get(1..3)?;
    let last_name = entry.get(entry.len() - 2..)?;
    let from = Bounds::CHESSBOARD.square(first_name).ok()?;
    let to = Bounds::CHESSBOARD.square(last_name).ok()?;
    Some(Mark::drawn(from, to, brush))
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

/// Joins lines that were broken in mid-sentence.
fn join_wrapped_lines(note: &str) -> String {
    let mut joined = String::new();
    let mut previous = "";
    for line in note.lines().map(str::trim_end) {
        let continues = !previous.is_empty()
            && !line.is_empty()
            && (line.starts_with(char::is_lowercase) || previous.len() > FULL_LINE);
        if !joined.is_empty() {
            joined.push(if continues { ' ' } else { '\n' });
        }
        joined.push_str(line);
        previous = line;
    }
    joined
}

/// A comment ends at `}` and has no escapes, so braces are written as their full-width twins.
fn escape(note: &str) -> String {
    let note = note
        .replace('\r', "")
        .replace('{', &format!("{JOINER}｛"))
        .replace('}', &format!("{JOINER}｝"))
        .replace('[', &format!("[{JOINER}"))
        .replace("\n%", &format!("\n{JOINER}%"));
    if is_engine_figure(&note) {
        format!("{JOINER}{note}")
    } else {
        note
    }
}

fn unescape(note: &str) -> String {
    note.replace(&format!("{JOINER}｛"), "{")
        .replace(&format!("{JOINER}｝"), "}")
        .replace(JOINER, "")
}

/// The comments for a note and marks, as Lichess lays them out.
pub fn write(note: &str, marks: &[Mark]) -> String {
    let mut text = String::new();
    for comment in [escape(note.trim()), write_marks(marks)] {
        if !comment.is_empty() {
            text += &format!("{{ {comment} }}\n");
        }
    }
    text
}

fn write_marks(marks: &[Mark]) -> String {
    let bounds = Bounds::CHESSBOARD;
    let mut rings = Vec::new();
    let mut arrows = Vec::new();
    for mark in marks {
        match *mark {
            Mark::Ring { at, brush } => {
                rings.push(format!("{}{}", brush_letter(brush), bounds.name(at)));
            }
            Mark::Arrow { from, to, brush } => {
                let letter = brush_letter(brush);
                arrows.push(format!("{letter}{}{}", bounds.name(from), bounds.name(to)));
            }
            Mark::Label { .. } => {}
        }
    }
    let mut commands = String::new();
    if !rings.is_empty() {
        commands += &format!("[%csl {}]", rings.join(","));
    }
    if !arrows.is_empty() {
        commands += &format!("[%cal {}]", arrows.join(","));
    }
    commands
}

fn brush_letter(brush: Brush) -> char {
    match brush {
        Brush::Green => 'G',
        Brush::Red => 'R',
        Brush::Blue => 'B',
        Brush::Yellow => 'Y',
    }
}
