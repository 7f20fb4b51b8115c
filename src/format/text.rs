//! Undoing what word processors and web pages do to typed notation.

/// Not for notes, which stay as typed.
pub fn plain(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '“' | '”' | '„' | '‟' | '«' | '»' => plain.push('"'),
            '‘' | '’' | '‚' => plain.push('\''),
            '‐'..='―' | '−' => plain.push('-'),
            '…' => plain.push_str("..."),
            '\n' | '\t' => plain.push(letter),
            _ if is_invisible(letter) => {}
            _ if letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    plain
}

fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}
