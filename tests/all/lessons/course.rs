//! The lessons that are built in.

use forkboard::internals::format::built_in::{BuiltIn, COURSE, course_lessons, example_of};
use forkboard::internals::lesson::{Page, doubt};
use forkboard::internals::modes::{Mode, solve};
use forkboard::internals::practice::{PageResult, PlayedGame};

use super::{attempt_at, warning, work_through};

/// The starts of words, with the key of the lesson that teaches them.
const WORDS: &[(&str, &str)] = &[
    ("bishop", "bishop diagonal"),
    ("queen", "queen"),
    ("king", "king attack"),
    ("knight", "knight"),
    ("pawn", "pawn"),
    ("squares", "file rank"),
    ("free-pieces", "protect"),
    ("saving", "threat"),
    ("check", "check"),
    ("checkmate", "checkmate mate"),
    ("promotion", "promot"),
    ("castling", "castl"),
    ("en-passant", "passant"),
    ("stalemate", "stalemate"),
    ("forks", "fork"),
    ("pins", "pin"),
    ("skewers", "skewer"),
    ("discoveries", "discover"),
];

fn exercises() -> impl Iterator<Item = &'static Page> {
    let pages = course_lessons().iter().flat_map(|lesson| &lesson.pages);
    pages.map(|page| &**page).filter(|page| page.task.is_some())
}

#[test]
fn each_lesson_shows_with_moves_then_asks_and_ends_with_a_game_or_a_test() {
    assert!(COURSE.len() >= 28);
    assert!(exercises().count() >= 400);
    for (index, lesson) in course_lessons().iter().enumerate() {
        let title = &lesson.title;
        assert_eq!(
            (COURSE[index].label)().text(),
            format!("{}. {title}", index + 1)
        );
        let mut shown = lesson.pages.iter().take_while(|page| page.task.is_none());
        assert!(shown.any(|page| page.moves.has_moves()), "{title}");
        let last = lesson.pages.last().unwrap();
        if last.game.is_some() {
            assert_eq!(PlayedGame::new(last, 0).unwrap().ending(), None, "{title}");
        } else {
            assert!(
                last.task.is_some() && last.title.starts_with("Test"),
                "{title}"
            );
        }
    }
}

#[test]
fn every_exercise_of_the_course_can_be_solved_and_teaches_no_bad_move() {
    let mut faults = Vec::new();
    for page in exercises() {
        let doubt = doubt(page).map(|doubt| doubt.text());
        if let Some(fault) = warning(page).or(doubt) {
            faults.push(format!("{}: {fault}", page.title));
        } else if work_through(page).result() != PageResult::FirstTry {
            faults.push(format!("{}: its answer is not accepted", page.title));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn black_is_to_move_in_a_good_share_of_the_course() {
    let is_blacks = |page: &&Page| attempt_at(page).now.side_to_move().is_black();
    assert!(exercises().filter(is_blacks).count() >= 100);
}

/// All that a page says by itself, with its task and first hint.
fn words_of(page: &Page) -> Vec<String> {
    let mut text = page.texts().join(" ");
    if let Some(prompt) = page.prompt() {
        text += &format!(" {prompt} {}", page.first_hint());
    }
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.map(String::from).collect()
}

fn ends_in_a_square(word: &str) -> bool {
    matches!(word.as_bytes(), [.., b'a'..=b'h', b'1'..=b'8'])
}

#[test]
fn no_word_is_used_before_it_is_taught() {
    let place = |key: &str| COURSE.iter().position(|lesson| lesson.key == key).unwrap();
    let mut early = Vec::new();
    for (index, lesson) in course_lessons().iter().enumerate() {
        let later = WORDS.iter().filter(|(key, _)| place(key) > index);
        let untaught: Vec<_> = later.flat_map(|(_, words)| words.split(' ')).collect();
        for page in &lesson.pages {
            for word in words_of(page) {
                let taught_in = if word.len() == 2 {
                    "squares"
                } else {
                    "notation"
                };
                let is_early = untaught
                    .iter()
                    .any(|start| word.to_lowercase().starts_with(start));
                if is_early || (ends_in_a_square(&word) && place(taught_in) > index) {
                    early.push(format!("{}, {}: {word}", lesson.title, page.title));
                }
            }
        }
    }
    assert_eq!(early, [""; 0]);
}

#[test]
fn a_lesson_of_the_first_course_opens_by_the_key_that_the_settings_hold() {
    for (key, title) in [
        ("8. Forks", "Forks"),
        ("12. Knight routes", "Knight routes"),
    ] {
        assert_eq!(BuiltIn::find(key).unwrap().lesson().title, title);
    }
}

#[test]
fn each_mode_has_an_example_that_shows_something() {
    for &mode in Mode::ALL {
        let answer = solve(&example_of(mode).unwrap().problem);
        assert_eq!(answer.findings.is_empty(), mode == Mode::None, "{mode:?}");
    }
}
