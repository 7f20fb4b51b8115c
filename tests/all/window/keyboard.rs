//! The window with no mouse, and with a screen reader.

use eframe::egui::Key::{self, *};
use eframe::egui::{Event, Modifiers, Rect, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use forkboard::internals::lesson::{Brush, Mark};

use super::coach::{CTRL, Coach};
use crate::boards::square;

#[test]
fn a_position_is_set_up_marked_and_solved_from_the_keyboard() {
    let mut coach = Coach::blank();
    coach.keys(&[ArrowUp]);
    coach.expect("Chess board: d4, empty");
    for (keys, letter) in [
        (&[][..], N),
        (&[ArrowUp, ArrowUp, ArrowUp], K),
        (&[ArrowRight; 4], R),
        (&[ArrowDown], P),
    ] {
        coach.keys(keys);
        coach.key(
            Modifiers {
                shift: letter == N,
                ..Modifiers::NONE
            },
            letter,
        );
    }
    coach.keys(&[
        Delete, A, ArrowLeft, A, ArrowUp, ArrowRight, Enter, ArrowLeft, ArrowLeft, Enter,
    ]);
    coach.keys(&[
        ArrowLeft, ArrowLeft, Enter, ArrowLeft, ArrowLeft, ArrowDown, ArrowDown, Enter, ArrowUp,
        ArrowUp,
    ]);
    assert_eq!(coach.pieces(), "kb5 Nd4 rf7");
    assert_eq!(
        coach.page().marks,
        [Mark::drawn(square("h6"), square("g6"), Brush::Green)]
    );
    coach.key(CTRL, Key::Backspace);
    coach.paste("r3k3/8/8/3N4/8/8/8/4K3 w");
    coach.keys(&[
        Num6, X, F6, ArrowUp, ArrowUp, Enter, ArrowUp, ArrowUp, ArrowLeft, Enter,
    ]);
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
    coach.keys(&[End]);
    for (key, letter) in [(F, "f"), (Q, "q"), (Num3, "3"), (X, "x")] {
        coach.keys(&[key]);
        coach.type_text(letter);
    }
    assert_eq!(coach.page().title, before.title.clone() + "fq3x");
    assert_eq!(
        (&coach.page().problem, coach.page().view, &coach.page().task),
        (&before.problem, before.view, &None)
    );
    coach.click(&["Undo"]);
    assert_eq!(coach.page(), &before);
}

#[test]
fn a_slow_frame_loses_no_letter_and_a_dialog_gives_the_keyboard_back() {
    let mut coach = Coach::blank();
    coach.click(&["Title and note", "Page title"]);
    let save = Event::Key {
        key: S,
        physical_key: None,
        pressed: true,
        repeat: false,
        modifiers: CTRL,
    };
    coach
        .window
        .input_mut()
        .events
        .extend([Event::Text("Forks".into()), save]);
    coach.settle();
    assert!(
        std::fs::read_to_string(coach.name_file("a.ron"))
            .unwrap()
            .contains("Forks")
    );
    coach.type_text("!");
    assert_eq!(coach.page().title, "Forks!");
}

#[test]
fn undo_in_a_field_is_the_lessons_and_a_drag_ends_the_typing() {
    let mut coach = Coach::new();
    coach.click(&["Title and note", "Note", "Add a page", "Note"]);
    coach.type_text("x");
    coach.key(CTRL, Z);
    assert_eq!((coach.lesson().pages.len(), &*coach.page().note), (2, ""));
    coach.key(CTRL, Z);
    coach.drag("d5", "d4");
    coach.keys(&[F]);
    assert_eq!(
        (coach.lesson().pages.len(), coach.page().view.flipped),
        (1, true)
    );
}

#[test]
fn tab_reaches_every_part_and_f1_lists_the_keys() {
    let mut coach = Coach::new();
    let mut reached = Vec::new();
    for _ in 0..75 {
        coach.keys(&[Tab]);
        reached.extend(
            coach
                .window
                .query_all_by(|node| node.is_focused())
                .filter_map(|node| node.accesskit_node().label()),
        );
    }
    for name in [
        "File",
        "Print",
        "Add a page",
        "Forks",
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
    coach.keys(&[F1]);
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
    for size in [vec2(1_024.0, 640.0), vec2(680.0, 425.0)] {
        coach.window.set_size(size);
        coach.settle();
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
        let rects = names.map(|name| coach.window.get_by_label(name).rect());
        for (index, rect) in rects.iter().enumerate() {
            assert!(
                Rect::from_min_size(Default::default(), size).contains_rect(*rect),
                "{}",
                names[index]
            );
            assert!(
                rects[..index].iter().all(|other| !other.intersects(*rect)),
                "{}",
                names[index]
            );
        }
    }
}

#[test]
fn the_interface_scales_and_changes_theme() {
    let mut coach = Coach::new();
    let theme = coach.window.ctx.theme();
    coach.key(CTRL | Modifiers::SHIFT, Plus);
    coach.key(CTRL, L);
    assert!(coach.window.ctx.zoom_factor() > 1.1 && coach.window.ctx.theme() != theme);
}
