//! The lessons that are built in.

use forkboard::internals::format::built_in::{BuiltIn, COURSE, example_of};
use forkboard::internals::lesson::{Lesson, doubt};
use forkboard::internals::modes::{Mode, solve};

use super::{warning, work_through};

#[test]
fn each_lesson_of_the_course_explains_then_asks_and_every_exercise_can_be_solved() {
    let lessons: Vec<_> = COURSE.iter().map(BuiltIn::lesson).collect();
    let page_count: usize = lessons.iter().map(|lesson| lesson.pages.len()).sum();
    assert!(lessons.len() >= 10);
    assert!(page_count >= 80);
    for Lesson { title, pages } in &lessons {
        assert!(pages[0].task.is_none(), "{title}");
        assert!(pages.last().unwrap().task.is_some(), "{title}");
        for page in pages.iter().filter(|page| page.task.is_some()) {
            assert_eq!(warning(page), None, "{}", page.title);
            assert_eq!(doubt(page), None, "{}", page.title);
            assert!(work_through(page).is_solved, "{}", page.title);
        }
    }
}

#[test]
fn each_mode_has_an_example_that_shows_something() {
    for &mode in Mode::ALL {
        let answer = solve(&example_of(mode).unwrap().problem);
        assert_eq!(answer.findings.is_empty(), mode == Mode::None, "{mode:?}");
    }
}
