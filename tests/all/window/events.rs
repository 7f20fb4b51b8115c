//! Input events, as the desktop would send them.

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId,
    TouchId, TouchPhase, vec2,
};

pub fn key(modifiers: Modifiers, key: Key, pressed: bool) -> Event {
    Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers,
    }
}

/// A key going down and coming up.
pub fn keystroke(modifiers: Modifiers, name: Key) -> Vec<Event> {
    vec![key(modifiers, name, true), key(modifiers, name, false)]
}

/// The pointer arriving, and a button going down or coming up there.
pub fn button(pos: Pos2, button: PointerButton, pressed: bool, modifiers: Modifiers) -> Vec<Event> {
    let change = Event::PointerButton {
        pos,
        button,
        pressed,
        modifiers,
    };
    vec![Event::PointerMoved(pos), change]
}

pub fn wheel(notches: f32, modifiers: Modifiers) -> Event {
    Event::MouseWheel {
        unit: MouseWheelUnit::Line,
        delta: vec2(0.0, notches),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers,
    }
}

pub fn touch(finger: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch {
        device_id: TouchDeviceId(1),
        id: TouchId(finger),
        phase,
        pos,
        force: None,
    }
}
