//! A PGN comment as a note and marks, and back.

use super::commands::{self, Commands};
use super::training::Question;
use crate::lesson::{Annotation, Mark};

/// Written between letters that PGN would otherwise take for its own. It prints as nothing.
pub const JOINER: char = '\u{2060}';
/// A line longer than this was probably broken to fit.
const FULL_LINE: usize = 60;

/// Adds a comment to a move's annotation, and returns any training question in it. `is_wrapped`
/// says that a program, not the author, broke its lines.
pub fn read_into(annotation: &mut Annotation, text: &str, is_wrapped: bool) -> Option<Question> {
    let Commands { words, question } = commands::apply(annotation, text);
    if !is_engine_figure(&words) {
        let mut note = unescape(&words);
        if is_wrapped {
            note = join_wrapped_lines(&note);
        }
        annotation.add_to_note(&note);
    }
    question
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
        // Lichess would begin a new chapter at a bracket below a blank line.
        .replace("\n[", &format!("\n{JOINER}["))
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

/// The comments for a position, as Lichess lays them out.
pub fn write(note: &str, marks: &[Mark], annotation: &Annotation) -> Vec<String> {
    let mut comments = Vec::new();
    for comment in [escape(note.trim()), commands::write(marks, annotation)] {
        if !comment.is_empty() {
            comments.push(format!("{{ {comment} }}"));
        }
    }
    comments
}

/// `None` if there are no words.
pub fn write_words(words: &str) -> Option<String> {
    write(words, &[], &Annotation::default()).pop()
}
