//! The mouse and the finger on the board.

use eframe::egui::{Event, Key, Modifiers, PointerButton, TouchPhase, pos2, vec2};
use forkboard::internals::format::built_in::example_of;
use forkboard::internals::lesson::{Brush, Mark};
use forkboard::internals::modes::Mode;

use super::coach::{CTRL, Coach};
use super::events::{touch, wheel};
use crate::boards::square;

#[test]
fn it_opens_on_an_answer_with_something_to_try_and_then_rests() {
    let mut coach = Coach::new();
    coach.expect_all(&["1 square", "c7, empty, answer", "Drag a black piece"]);
    coach.window.run();
    assert!(!coach.window.ctx.has_requested_repaint());
    coach.click(&["Title and note", "Note"]);
    coach.window.run();
    assert!(
        !coach.window.ctx.has_requested_repaint(),
        "not even for a text cursor"
    );
}

#[test]
fn pieces_are_dragged_on_across_over_and_off_and_each_is_one_undo() {
    let mut coach = Coach::blank();
    let mut seen = vec![coach.pieces()];
    for (from, to, pieces) in [
        ("White rook", "d4", "Rd4"),
        ("Black pawn", "d7", "Rd4 pd7"),
        ("d4", "a1", "Ra1 pd7"),
        ("a1", "d7", "Rd7"),
        ("d7", "Flip the board", ""),
    ] {
        coach.drag(from, to);
        assert_eq!(coach.pieces(), pieces);
        seen.push(pieces.into());
    }
    for pieces in seen.iter().rev().skip(1) {
        coach.key(CTRL, Key::Z);
        assert_eq!(&coach.pieces(), pieces);
    }
    coach.key(CTRL | Modifiers::SHIFT, Key::Z);
    assert_eq!(coach.pieces(), "Rd4");
}

#[test]
fn clicks_stamp_and_move() {
    let mut coach = Coach::blank();
    coach.click(&["Black queen", "a1", "b2", "Move pieces", "a1", "h8"]);
    assert_eq!(coach.pieces(), "qb2 qh8");
    coach.click(&["Erase", "b2", "Starting position"]);
    assert_eq!(coach.page().position().pieces().len(), 32);
    coach.click(&["Clear the board", "Undo", "Undo"]);
    assert_eq!(coach.pieces(), "qh8");
}

#[test]
fn the_answer_follows_the_hand_and_a_cancel_puts_the_piece_back() {
    let mut coach = Coach::new();
    let before = coach.lesson();
    for with_key in [true, false] {
        coach.hold("d5", "h1");
        coach.expect("No square attacks all");
        assert_eq!(coach.lesson(), before);
        if with_key {
            coach.keys(&[Key::Escape]);
        } else {
            for pressed in [true, false] {
                let pos = coach.find("h1");
                coach.button(pos, PointerButton::Secondary, pressed, Modifiers::NONE);
            }
        }
        coach.release(coach.find("h1"));
        coach.expect("1 square");
        assert_eq!(coach.lesson(), before);
    }
}

#[test]
fn no_piece_sticks_to_the_pointer_after_a_release_outside_the_window() {
    let mut coach = Coach::new();
    coach.hold("d5", "h1");
    coach.send(Event::PointerGone);
    coach.send(Event::PointerMoved(coach.find("g2")));
    coach.expect("1 square");
    coach.hold("d5", "h1");
    coach.send(Event::PointerGone);
    coach.release(pos2(-40.0, 300.0));
    assert_eq!(coach.pieces(), "ra8 ke8");
}

#[test]
fn a_piece_lands_under_the_pointer_on_a_flipped_resized_or_zoomed_board() {
    let mut coach = Coach::blank();
    let corner = coach.find("a1");
    coach.keys(&[Key::F]);
    assert_eq!(coach.find("h8"), corner);
    coach.hold("White king", "b2");
    coach.window.set_size(vec2(1_400.0, 900.0));
    coach.settle();
    coach.release(coach.find("c3, "));
    assert_eq!(coach.pieces(), "Kc3");
    coach.click(&["Board", "Open plane"]);
    let pointed = coach.find("1,2");
    coach.send(Event::PointerMoved(pointed));
    coach.send(wheel(-3.0, Modifiers::NONE));
    assert!(coach.find("1,2").distance(pointed) < 0.01);
    assert!(coach.find("2,2").distance(pointed) < 45.0);
    coach.drag("0,0", "2,1");
    coach.drag("3,3", "-1,-2, ");
    assert_eq!(coach.pieces(), "K-1,-2");
}

#[test]
fn far_pieces_stay_in_view_and_a_finding_or_a_typed_square_is_brought_near() {
    let mut coach = Coach::blank();
    coach.click(&["Type in", "Targets or matrix"]);
    coach.type_text("-10000,-10000 10000,10000");
    coach.expect_all(&["-10000,-10000, black pawn", "10000,10000, black pawn"]);
    coach.click(&["From -10002,-10001 the"]);
    let camera = coach.app().camera();
    assert!(camera.cell > 30.0);
    assert!(camera.visible().contains(square("-10002,-10001")));
    coach.click(&["Go to square"]);
    coach.type_text("77,-5");
    coach.keys(&[Key::Enter]);
    coach.expect("77,-5, empty");
    coach.click(&["Fit to pieces"]);
    coach.drag("10000,10000", "Undo");
    assert_eq!(coach.pieces(), "p-10000,-10000");
}

#[test]
fn typed_targets_are_answered_in_their_own_spelling() {
    let mut coach = Coach::blank();
    coach.click(&["Type in", "Targets or matrix"]);
    coach.type_text(r#"{"2,1", "-1,-2"}"#);
    coach.click(&["Copy the answer"]);
    assert_eq!(coach.copied, r#"{"0,0", "1,-1"}"#);
    coach.paste("[['p','R'],['.','p']]");
    coach.expect("2 captures");
    coach.click(&["Targets or matrix"]);
    coach.type_text(" 3,x");
    coach.expect("“3,x”");
    assert_eq!(coach.pieces(), "pa2 pb1 Rb2");
}

#[test]
fn a_smaller_board_says_what_it_drops() {
    let mut coach = Coach::new();
    coach.click(&["Board", "Another size…"]);
    coach.type_text("5");
    coach.keys(&[Key::Tab]);
    coach.type_text("5");
    coach.keys(&[Key::Enter]);
    coach.expect("no room for 2 pieces");
    assert_eq!(coach.pieces(), "qd5");
    coach.key(CTRL, Key::Z);
    assert_eq!(coach.pieces(), "ra8 qd5 ke8");
}

#[test]
fn marks_are_drawn_as_on_lichess() {
    let mut coach = Coach::blank();
    for (from, to, keys) in [
        ("a1", "c3", Modifiers::NONE),
        ("e4", "e4", Modifiers::SHIFT),
        ("h1", "h8", Modifiers::ALT),
        ("a1", "c3", Modifiers::NONE),
    ] {
        coach.gesture(from, to, PointerButton::Secondary, keys);
    }
    coach.click(&["Write a label", "b2"]);
    coach.type_text("Ω");
    coach.keys(&[Key::Enter]);
    let ring = Mark::drawn(square("e4"), square("e4"), Brush::Red);
    let arrow = Mark::drawn(square("h1"), square("h8"), Brush::Blue);
    let label = Mark::Label {
        at: square("b2"),
        text: "Ω".into(),
    };
    assert_eq!(coach.page().marks, [ring, arrow, label]);
}

#[test]
fn each_mode_is_one_click_from_an_example_and_a_click_chooses_the_piece() {
    let mut coach = Coach::blank();
    coach.click(&["Captures", "Example", "d2"]);
    coach.expect("What can the bishop capture?");
    for &mode in Mode::ALL {
        coach.choose_mode(mode);
        coach.click(&["Example"]);
        assert_eq!(Some(coach.page()), example_of(mode));
    }
    coach.click(&[
        "Lessons",
        "Worked examples",
        "Rook: three captures",
        "Don’t save",
    ]);
    coach.expect("3 captures");
}

#[test]
fn a_long_route_is_found_behind_the_frame() {
    let mut coach = Coach::blank();
    coach.paste(concat!(
        r#"(version: 1, pages: [(board: Plane, white: ["N-10000,-10000"], "#,
        r#"mode: Route, stars: ["10000,10000"])])"#,
    ));
    coach.expect("13334 moves");
}

#[test]
fn a_finger_drags_and_two_fingers_zoom() {
    let mut coach = Coach::new();
    let from = coach.find("d5");
    let to = coach.find("b2");
    coach.send(touch(1, TouchPhase::Start, from));
    coach.hold("d5", "b2");
    coach.send(touch(1, TouchPhase::End, to));
    coach.release(to);
    coach.send(Event::PointerGone);
    assert_eq!(coach.pieces(), "ra8 qb2 ke8");
    coach.click(&["Board", "Open plane"]);
    let cell = coach.app().camera().cell;
    coach.send(touch(1, TouchPhase::Start, from));
    coach.send(touch(2, TouchPhase::Start, from + vec2(40.0, 0.0)));
    coach.send(touch(2, TouchPhase::Move, from + vec2(80.0, 0.0)));
    assert!((coach.app().camera().cell / cell - 2.0).abs() < 0.01);
}

#[test]
fn an_example_takes_the_place_of_another_but_never_of_the_coachs_work() {
    let mut coach = Coach::new();
    coach.choose_mode(Mode::Traps);
    coach.click(&["Example"]);
    assert_eq!(coach.lesson().pages.len(), 1);
    coach.drag("f3", "f4");
    coach.click(&["Example"]);
    assert_eq!(coach.lesson().pages.len(), 2);
    assert_eq!(Some(coach.page()), example_of(Mode::Traps));
}

#[test]
fn an_examples_words_go_when_it_asks_something_else() {
    let mut coach = Coach::new();
    coach.drag("a8", "a6");
    assert!(coach.page().title.contains("knight"));
    coach.click(&["Captures"]);
    assert_eq!(coach.page().texts().concat(), "");
}
