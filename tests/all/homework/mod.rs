//! Homework: the page in a real browser, and the codes that come back.

#[cfg(target_os = "linux")]
pub mod browser;
pub mod codes;
#[cfg(target_os = "linux")]
mod every_try;
#[cfg(target_os = "linux")]
mod phone;

use forkboard::internals::format::lesson_file;
use forkboard::internals::homework::{Homework, homework};
use forkboard::internals::lesson::Lesson;

/// It has each kind of page.
pub const SAMPLE: &str = "tests/files/homework.ron";

fn sample() -> Lesson {
    lesson_file::read(&std::fs::read_to_string(SAMPLE).unwrap()).unwrap()
}

fn made_from(lesson: &Lesson) -> Homework {
    let all: Vec<_> = (0..lesson.pages.len()).collect();
    homework(&lesson.title, &lesson.pages, &all, |_| true).unwrap()
}

#[test]
fn what_cannot_go_is_named() {
    let mut lesson = sample();
    let more = r#"(version: 2, pages: [
        (title: "No fork", white: ["Ke1"], black: ["Ke8"], mode: Forks, task: Find),
    ])"#;
    lesson.pages.extend(lesson_file::read(more).unwrap().pages);
    let made = made_from(&lesson);
    let named: Vec<_> = made.diagrams.iter().map(|why| why.text()).collect();
    let expected = [
        "Page 14 (A game): it is a game, which needs the app.",
        "Page 15 (Far away): its board is larger than 12×12.",
        "Page 16 (No fork): no answer to it was found.",
    ];
    assert_eq!(named, expected);
    assert_eq!(made.exercises.len(), 12);
}

#[test]
fn too_many_pages_are_refused_and_the_work_can_be_stopped() {
    let lesson = sample();
    let refusal = homework("", &lesson.pages, &[0; 201], |_| true).err();
    assert!(refusal.unwrap().text().contains("at most 200 pages"));
    assert!(homework("", &lesson.pages, &[0, 1], |done| done == 0).is_err());
}
