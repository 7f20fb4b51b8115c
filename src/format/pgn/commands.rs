//! The `[%…]` commands inside a comment. They are for programs, and never part of a note.

use super::training::Question;
use crate::chess::{Bounds, Square};
use crate::lesson::{Annotation, Brush, Mark};

/// Clocks, evaluations and other bookkeeping. Any name that begins with one of these is dropped.
const BOOKKEEPING: [&str; 11] = [
    "clk",
    "emt",
    "egt",
    "mct",
    "eval",
    "evp",
    "wdl",
    "mdl",
    "timestamp",
    "c_effect",
    "ts",
];
const WRONG: &str = "fb_wrong";
const START: &str = "fb_start";
const END: &str = "fb_end";

pub struct Commands {
    /// The comment without them.
    pub words: String,
    pub question: Option<Question>,
}

pub fn apply(annotation: &mut Annotation, text: &str) -> Commands {
    let mut question = None;
    let mut parts = Vec::new();
    let mut part_start = 0;
    let mut cursor = 0;
    while let Some(offset) = text[cursor..].find('[') {
        let bracket = cursor + offset;
        cursor = bracket + 1;
        if let Some(command) = leading_command(&text[cursor..])
            && apply_command(annotation, command, &mut question)
        {
            parts.push(text[part_start..bracket].trim());
            cursor += command.len() + 1;
            part_start = cursor;
        }
    }
    parts.push(text[part_start..].trim());
    parts.retain(|part| !part.is_empty());
    Commands {
        words: parts.join(" "),
        question,
    }
}

/// Given the text after a `[`, the command up to its `]`.
fn leading_command(text: &str) -> Option<&str> {
    if !text.starts_with(['%', '#']) {
        return None;
    }
    // A question's own words may have brackets.
    let may_quote = text.starts_with("%tqu");
    let mut in_quotes = false;
    for (index, letter) in text.char_indices() {
        match letter {
            '"' if may_quote => in_quotes = !in_quotes,
            ']' if !in_quotes => return Some(&text[..index]),
            '[' if !in_quotes || text[index..].starts_with("[%tqu") => return None,
            _ => {}
        }
    }
    None
}

/// False if it is no command after all, and so should stay in the note.
fn apply_command(
    annotation: &mut Annotation,
    command: &str,
    question: &mut Option<Question>,
) -> bool {
    // ChessBase asks for a diagram this way.
    if command == "#" {
        annotation.has_diagram = true;
        return true;
    }
    let Some(named) = command.strip_prefix('%') else {
        return false;
    };
    let (name, list) = named.split_once(char::is_whitespace).unwrap_or((named, ""));
    match name {
        "cal" | "csl" => return add_marks(annotation, list, lichess_mark),
        "c_arrow" | "c_highlight" => return add_marks(annotation, list, chess_com_mark),
        "draw" if let Some(mark) = scid_mark(list) => annotation.marks.push(mark),
        "tqu" => {
            *question = Some(Question::read(list));
            // Its hints and its other languages are for ChessBase.
            keep(annotation, command);
        }
        WRONG => annotation.is_wrong = true,
        START => annotation.starts_exercise = true,
        END => annotation.ends_exercise = true,
        _ if !name.starts_with(char::is_alphabetic) => return false,
        _ if BOOKKEEPING.iter().any(|known| name.starts_with(known)) => {}
        _ => keep(annotation, command),
    }
    true
}

fn keep(annotation: &mut Annotation, command: &str) {
    let words: Vec<_> = command.split_whitespace().collect();
    annotation.commands += &format!("[{}]", words.join(" "));
}

fn add_marks(annotation: &mut Annotation, list: &str, read: fn(&str) -> Option<Mark>) -> bool {
    // A line may break anywhere in the list.
    let list: String = list.split_whitespace().collect();
    let entries = list.split(',').filter(|entry| !entry.is_empty());
    let Some(marks) = entries.map(read).collect::<Option<Vec<_>>>() else {
        return false;
    };
    annotation.marks.extend(marks);
    true
}

/// `c7` or `c7a8`.
fn ends(names: &str) -> Option<(Square, Square)> {
    if !matches!(names.len(), 2 | 4) {
        return None;
    }
    let from = Bounds::CHESSBOARD.square(names.get(..2)?).ok()?;
    let to = Bounds::CHESSBOARD
        .square(names.get(names.len() - 2..)?)
        .ok()?;
    Some((from, to))
}

/// A ring such as `Gc7`, or an arrow such as `Gc7a8`.
fn lichess_mark(entry: &str) -> Option<Mark> {
    let brush = match entry.get(..1)? {
        "G" => Brush::Green,
        "R" | "M" => Brush::Red,
        "B" | "C" => Brush::Blue,
        "Y" | "O" => Brush::Yellow,
        _ => return None,
    };
    let (from, to) = ends(&entry[1..])?;
    Some(Mark::drawn(from, to, brush))
}

/// `g1f3;keyPressed;none;…`. The key that was held gives the colour.
fn chess_com_mark(entry: &str) -> Option<Mark> {
    let fields: Vec<_> = entry.split(';').collect();
    let (from, to) = ends(fields[0])?;
    let key = fields
        .iter()
        .skip_while(|&&field| field != "keyPressed")
        .nth(1);
    let brush = match key.copied() {
        Some("shift") => Brush::Green,
        Some("alt") => Brush::Blue,
        Some("ctrl") if from != to => Brush::Red,
        Some("ctrl") => Brush::Yellow,
        _ if from != to => Brush::Yellow,
        _ => Brush::Red,
    };
    Some(Mark::drawn(from, to, brush))
}

/// `arrow,f3,e5,red`, or another shape with one square.
fn scid_mark(list: &str) -> Option<Mark> {
    let fields: Vec<_> = list.split(',').map(str::trim).collect();
    let mut squares = fields.iter().filter_map(|field| ends(field));
    let (from, _) = squares.next()?;
    let (to, _) = squares.next().unwrap_or((from, from));
    let brush = match *fields.last()? {
        "red" => Brush::Red,
        "blue" => Brush::Blue,
        "yellow" | "orange" => Brush::Yellow,
        _ => Brush::Green,
    };
    Some(Mark::drawn(from, to, brush))
}

pub fn write(marks: &[Mark], annotation: &Annotation) -> String {
    let bounds = Bounds::CHESSBOARD;
    let mut rings = Vec::new();
    let mut arrows = Vec::new();
    for mark in marks {
        match *mark {
            Mark::Ring { at, brush } => {
                rings.push(format!("{}{}", brush_letter(brush), bounds.name(at)))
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
    if annotation.has_diagram {
        commands += "[#]";
    }
    for (is_so, name) in [
        (annotation.is_wrong, WRONG),
        (annotation.starts_exercise, START),
        (annotation.ends_exercise, END),
    ] {
        if is_so {
            commands += &format!("[%{name} 1]");
        }
    }
    // A brace would end the comment.
    commands + &annotation.commands.replace(['{', '}', '\n'], " ")
}

fn brush_letter(brush: Brush) -> char {
    match brush {
        Brush::Green => 'G',
        Brush::Red => 'R',
        Brush::Blue => 'B',
        Brush::Yellow => 'Y',
    }
}
