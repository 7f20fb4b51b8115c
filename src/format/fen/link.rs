//! A FEN as it is pasted: spaced out, or inside a link to an analysis board.

use percent_encoding::percent_decode_str;

use crate::format::text::plain;

/// What comes just before the FEN in a link. The first that is found counts.
const LINK_MARKERS: [&str; 5] = [
    "fen=",
    "/analysis/standard/",
    "/analysis/fromPosition/",
    "/analysis/",
    "/editor/",
];

/// The line with the board's ranks closed up, and a link replaced by its FEN.
pub fn normalize(line: &str) -> String {
    let line = closed_up(&plain(line).replace(" /", "/"));
    for marker in LINK_MARKERS {
        if let Some((before, after)) = line.split_once(marker) {
            return without_link(before, after);
        }
    }
    line
}

/// Takes out the space after a slash, unless that slash ends the eighth rank.
fn closed_up(line: &str) -> String {
    let mut closed = String::with_capacity(line.len());
    let mut slashes = 0;
    for letter in line.chars() {
        if letter == ' ' && closed.ends_with('/') && slashes != 8 {
            continue;
        }
        match letter {
            ' ' => slashes = 0,
            '/' => slashes += 1,
            _ => {}
        }
        closed.push(letter);
    }
    closed
}

/// Given the text on each side of a link's marker, keeps the FEN and the words round the link.
fn without_link(before: &str, after: &str) -> String {
    let end = after
        .find(['?', '#', '&', '"', ')', '>'])
        .unwrap_or(after.len());
    let (encoded, rest) = after.split_at(end);
    let fen = percent_decode_str(encoded)
        .decode_utf8_lossy()
        .replace(['_', '+'], " ");
    let words_before = before.rsplit_once(' ').map_or("", |(words, _)| words);
    let words_after = rest.split_once(' ').map_or("", |(_, words)| words);
    format!("{words_before} {fen} {words_after}")
}
