//! A coach's week, from an empty board to a printed sheet.

use std::fs;

use eframe::egui::{Event, Key, Modifiers, PointerButton, vec2};
use forkboard::internals::modes::Mode;

use super::coach::{CTRL, Coach};

fn titles(coach: &Coach) -> Vec<String> {
    let pages = coach.lesson().pages;
    pages.iter().map(|page| page.title.clone()).collect()
}

fn write(coach: &mut Coach) {
    coach.drag("White knight", "d5");
    coach.drag("White king", "e1");
    coach.drag("Black king", "e8");
    coach.drag("Black rook", "a8");
    coach.choose_mode(Mode::Pins);
    coach.click(&["Exercise"]);
    coach.expect("This exercise has no answer");
    coach.choose_mode(Mode::Forks);
    coach.click(&["Title and note", "Page title"]);
    coach.type_text("Вилка <&>");
    coach.expect("1 solution");
    coach.click(&["Add a page"]);
    coach.paste("2r3k1/5ppp/8/8/8/8/4R1PP/4R1K1 w");
    coach.click(&["Play moves"]);
    coach.drag("e2", "e8");
    coach.drag("c8", "e8");
    coach.drag("e1", "e8");
    coach.click(&["Exercise"]);
    coach.expect("Give checkmate in 2 moves");
    coach.key(CTRL, Key::M);
    coach.click(&["Skewers", "Medium", "Add to the lesson"]);
    assert_eq!(coach.lesson().pages.len(), 14);
    coach.key(CTRL, Key::Delete);
    assert_eq!(titles(coach), ["Вилка <&>", ""]);
}

fn show(coach: &mut Coach) {
    coach.keys(&[Key::PageUp, Key::F5]);
    assert!(!coach.sees("goes to c7"));
    assert!(!coach.sees("answer"));
    assert!(!coach.sees("White rook"));
    coach.keys(&[Key::PageDown]);
    coach.expect("The knight goes to c7");
    coach.click(&["Place pieces freely"]);
    coach.drag("a8", "h7");
    coach.expect("The knight goes to f6");
    coach.keys(&[Key::ArrowRight]);
    coach.expect("2 / 2");
    coach.keys(&[Key::PageUp]);
    assert_eq!(coach.pieces(), "ra8 Nd5 Ke1 ke8");
    coach.keys(&[Key::Escape]);
}

fn practise(coach: &mut Coach) {
    coach.click(&["Practise"]);
    coach.drag("d5", "b6");
    coach.expect("From b6 the knight attacks only the rook");
    coach.click(&["Hint", "Hint"]);
    coach.expect("Move the knight on d5");
    coach.click(&["d5", "c7", "Next"]);
    coach.drag("e2", "e8");
    coach.drag("e1", "e8");
    coach.click(&["Next"]);
    coach.expect("1 of 2 right first time");
    coach.click(&["Try again"]);
    coach.drag("d5", "c7");
    coach.click(&["Next"]);
    coach.expect("1 of 1 right first time");
    coach.click(&["Finish"]);
}

fn print(coach: &mut Coach) {
    coach.click(&["Print", "Letter", "1"]);
    coach.expect("Sheet 1 of 3");
    coach.click(&["Save PDF…"]);
    let pdf = fs::read(coach.name_file("week.pdf")).unwrap();
    assert!(pdf.starts_with(b"%PDF"));
    coach.click(&["Done"]);
    coach.key(CTRL, Key::E);
    coach.click(&["With its answer", "Save SVG…"]);
    let svg = fs::read_to_string(coach.name_file("page.svg")).unwrap();
    assert!(svg.contains("Вилка &lt;&amp;&gt;"));
}

#[test]
fn write_show_practise_and_print() {
    let mut coach = Coach::blank();
    write(&mut coach);
    coach.save_as("week.ron");
    let written = coach.lesson();
    show(&mut coach);
    practise(&mut coach);
    assert_eq!(coach.lesson(), written);
    assert_eq!(coach.app().title_bar(), "week – Forkboard");
    print(&mut coach);
}

#[test]
fn pages_are_reordered_selected_and_copied_into_another_lesson() {
    let mut coach = Coach::blank();
    coach.paste(r#"(version: 1, pages: [(title: "A"), (title: "B"), (title: "C")])"#);
    coach.click(&["Page 1: A"]);
    coach.hold("Page 1: A", "Page 2: B");
    coach.release(coach.find("Page 3: C") + vec2(0.0, 40.0));
    assert_eq!(titles(&coach), ["B", "C", "A"]);
    coach.gesture("Page 1: B", "Page 1: B", PointerButton::Primary, CTRL);
    coach.send(Event::Copy);
    coach.key(CTRL, Key::D);
    assert_eq!(titles(&coach), ["B", "C", "A", "B", "A"]);
    coach.key(CTRL, Key::Z);
    coach.key(CTRL, Key::Z);
    assert_eq!(titles(&coach), ["A", "B", "C"]);
    let mut other = Coach::blank();
    other.paste(&coach.copied);
    assert_eq!(titles(&other), ["B", "A"]);
}

#[test]
fn games_are_stepped_through_and_turned_into_exercises() {
    let mut coach = Coach::blank();
    coach.paste(concat!(
        "[White \"Anna\"]\n",
        "[Black \"Ben\"]\n",
        "[FEN \"r2k4/7p/8/3N4/8/8/6PP/6K1 b - - 0 1\"]\n",
        "\n",
        "1... Ke8 2. h3 Rd8 *",
    ));
    coach.click(&["Pages", "Games"]);
    coach.expect_all(&["1... Ke8", "2. h3", "Rd8"]);
    coach.choose_mode(Mode::Forks);
    coach.keys(&[Key::ArrowRight]);
    coach.expect("The knight goes to c7");
    coach.click(&["Add position"]);
    assert_eq!(titles(&coach), ["Anna – Ben", "Anna – Ben: 1... Ke8"]);
    assert_eq!(coach.lesson().pages[1].problem.mode, Mode::Forks);
    coach.click(&["Find exercises…", "Anna", "Find them", "Don’t save"]);
    assert_eq!(
        coach.lesson().pages[0].remark(),
        "Game 1. Anna missed this and played h3."
    );
    coach.key(CTRL | Modifiers::SHIFT, Key::F);
    assert_eq!(coach.copied, "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 1 2");
    coach.click(&["File", "Save a copy as FEN…"]);
    coach.expect_dialog("FEN cannot hold everything");
}

#[test]
fn puzzles_are_filtered_and_a_promotion_is_chosen() {
    let mut coach = Coach::new();
    coach.drop_file("tests/files/puzzles.csv");
    coach.click(&["Lowest rating"]);
    coach.type_text("1000");
    coach.click(&["Open them", "Practise"]);
    coach.drag("a7", "a8");
    coach.click(&["Queen"]);
    coach.expect("Well done");
    assert_eq!(titles(&coach), ["Puzzle queen"]);
}
