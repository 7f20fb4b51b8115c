//! The window with no mouse, and with a screen reader.

use std::fs;

use eframe::egui::Key::{ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter};
use eframe::egui::{Event, Key, Modifiers, Pos2, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use forkboard::internals::lesson::{Brush, Mark};

use super::coach::{CTRL, Coach};
use super::events;
use crate::boards::square;

#[test]
fn a_position_is_set_up_marked_and_solved_from_the_keyboard() {
    let mut coach = Coach::blank();
    coach.keys(&[ArrowUp]);
    coach.expect("Chess board: d4, empty");

    // A white knight on d4, a king on d7, a rook on h7, and a pawn on h6 that is taken off again.
    coach.key(Modifiers::SHIFT, Key::N);
    coach.keys(&[ArrowUp, ArrowUp, ArrowUp, Key::K]);
    coach.keys(&[ArrowRight, ArrowRight, ArrowRight, ArrowRight, Key::R]);
    coach.keys(&[ArrowDown, Key::P, Key::Delete]);
    // An arrow from h6 to g6.
    coach.keys(&[Key::A, ArrowLeft, Key::A]);
    // The rook goes to f7, and the king to b5.
    coach.keys(&[ArrowUp, ArrowRight, Enter]);
    coach.keys(&[ArrowLeft, ArrowLeft, Enter]);
    coach.keys(&[ArrowLeft, ArrowLeft, Enter]);
    coach.keys(&[ArrowLeft, ArrowLeft, ArrowDown, ArrowDown, Enter]);
    coach.keys(&[ArrowUp, ArrowUp]);
    assert_eq!(coach.pieces(), "kb5 Nd4 rf7");
    assert_eq!(
        coach.page().marks,
        [Mark::drawn(square("h6"), square("g6"), Brush::Green)]
    );

    coach.key(CTRL, Key::Backspace);
    coach.paste("r3k3/8/8/3N4/8/8/8/4K3 w");
    // A forks exercise is made and practised.
    coach.keys(&[Key::Num6, Key::X, Key::F6]);
    coach.keys(&[ArrowUp, ArrowUp, Enter]);
    coach.keys(&[ArrowUp, ArrowUp, ArrowLeft, Enter]);
    coach.expect("Well done");
    coach.keys(&[Enter]);
    coach.expect("1 of 1 right first time");
}

#[test]
fn board_keys_do_not_fire_while_a_note_is_typed() {
    let mut coach = Coach::new();
    let before = coach.page().clone();
    coach.click(&["Title and note", "Page title"]);
    coach.send(Event::PointerMoved(coach.find("e4")));
    coach.keys(&[Key::End]);
    for (key, letter) in [
        (Key::F, "f"),
        (Key::Q, "q"),
        (Key::Num3, "3"),
        (Key::X, "x"),
    ] {
        coach.keys(&[key]);
        coach.type_text(letter);
    }
    assert_eq!(coach.page().title, before.title.clone() + "fq3x");
    assert_eq!(coach.page().problem, before.problem);
    assert_eq!(coach.page().view, before.view);
    assert_eq!(coach.page().task, None);
    coach.click(&["Undo"]);
    assert_eq!(coach.page(), &before);
}

#[test]
fn a_slow_frame_loses_no_letter_and_a_dialog_gives_the_keyboard_back() {
    let mut coach = Coach::blank();
    coach.click(&["Title and note", "Page title"]);
    let one_frame = [Event::Text("Forks".into()), events::key(CTRL, Key::S, true)];
    coach.window.input_mut().events.extend(one_frame);
    coach.settle();
    let saved = fs::read_to_string(coach.name_file("a.ron")).unwrap();
    assert!(saved.contains("Forks"));
    coach.type_text("!");
    assert_eq!(coach.page().title, "Forks!");
}

#[test]
fn undo_in_a_field_is_the_lessons_and_a_drag_ends_the_typing() {
    let mut coach = Coach::new();
    coach.click(&["Title and note", "Note", "Add a page", "Note"]);
    coach.type_text("x");
    coach.key(CTRL, Key::Z);
    assert_eq!(coach.lesson().pages.len(), 2);
    assert_eq!(coach.page().note, "");
    coach.key(CTRL, Key::Z);
    coach.drag("d5", "d4");
    coach.keys(&[Key::F]);
    assert_eq!(coach.lesson().pages.len(), 1);
    assert!(coach.page().view.flipped);
}

#[test]
fn tab_reaches_every_part_and_f1_lists_the_keys() {
    let mut coach = Coach::new();
    let mut reached = Vec::new();
    for _ in 0..75 {
        coach.keys(&[Key::Tab]);
        for node in coach.window.query_all_by(|node| node.is_focused()) {
            if let Some(label) = node.accesskit_node().label() {
                reached.push(label);
            }
        }
    }
    for name in [
        "File",
        "Print",
        "Add a page",
        "Tactics",
        "Exercise",
        "From c7",
        "Black knight",
        "Chess board",
    ] {
        assert!(
            reached.iter().any(|label| label.starts_with(name)),
            "{name} is not in {reached:?}"
        );
    }
    coach.keys(&[Key::F1]);
    coach.expect("put down a white piece");
    coach.click(&["Commands"]);
    coach.expect("Ctrl+Shift+S");
}

#[test]
fn a_screen_reader_can_click_squares() {
    let mut coach = Coach::new();
    for name in ["d5, black queen", "h1, empty"] {
        coach.window.get_by_label(name).click_accesskit();
        coach.settle();
    }
    assert_eq!(coach.pieces(), "ra8 ke8 qh1");
}

#[test]
fn everything_fits_the_smallest_window() {
    let mut coach = Coach::new();
    coach.keys(&[Key::F]);
    let names = [
        "Help",
        "Write",
        "Print",
        "Starting position",
        "Undo",
        "Redo",
        "Example",
        "Write a label",
        "White king",
        "Chess board",
    ];
    for size in [vec2(1_024.0, 640.0), vec2(680.0, 425.0)] {
        coach.window.set_size(size);
        coach.settle();
        let window = Rect::from_min_size(Pos2::ZERO, size);
        let mut taken: Vec<Rect> = Vec::new();
        for name in names {
            let rect = coach.window.get_by_label(name).rect();
            assert!(window.contains_rect(rect), "{name} is outside the window");
            let overlaps = taken.iter().any(|other| other.intersects(rect));
            assert!(!overlaps, "{name} overlaps another widget");
            taken.push(rect);
        }
    }
}

#[test]
fn the_interface_scales_and_changes_theme() {
    let mut coach = Coach::new();
    let theme = coach.window.ctx.theme();
    coach.key(CTRL | Modifiers::SHIFT, Key::Plus);
    coach.key(CTRL, Key::L);
    assert!(coach.window.ctx.zoom_factor() > 1.1);
    assert_ne!(coach.window.ctx.theme(), theme);
}
