//! Which key was meant, on any keyboard layout.

use eframe::egui::{Key, Modifiers};

use super::command::Command;
use crate::modes::Mode;

pub fn mode_for_key(key: Key) -> Option<Mode> {
    Mode::from_digit(digit(key)?)
}

/// The digit that a key stands for.
fn digit(key: Key) -> Option<u8> {
    key.name().parse().ok()
}

/// Where a layout has a sign in place of a letter or a digit (Greek on Q, AZERTY on 4 and 6), the
/// key counts as what an English keyboard has there. A sign that means something keeps its meaning.
pub fn meant_key(typed: Key, physical: Option<Key>, modifiers: Modifiers, can_zoom: bool) -> Key {
    let Some(physical) = physical else {
        return typed;
    };
    if !is_sign(typed) {
        return typed;
    }
    match Command::for_key(typed, modifiers) {
        None => physical,
        Some(Command::ZoomIn | Command::ZoomOut) if !can_zoom && digit(physical).is_some() => {
            physical
        }
        Some(_) => typed,
    }
}

fn is_sign(key: Key) -> bool {
    matches!(
        key,
        Key::Colon
            | Key::Comma
            | Key::Backslash
            | Key::Slash
            | Key::Pipe
            | Key::Questionmark
            | Key::Exclamationmark
            | Key::OpenBracket
            | Key::CloseBracket
            | Key::OpenCurlyBracket
            | Key::CloseCurlyBracket
            | Key::Backtick
            | Key::Minus
            | Key::Period
            | Key::Plus
            | Key::Equals
            | Key::Semicolon
            | Key::Quote
    )
}
