//! A lesson file that was edited by hand: good RON is read, and what is wrong is named.

use forkboard::internals::format::lesson_file;
use forkboard::internals::format::rewrite::lesson_has_comments;

use super::{assert_contains, pages_of, refusal_of};

/// All that follows a lesson's opening bracket.
const FIELDS: &str = "\nversion: 1,\npages: [(white: [\"Nd5\"])],\n)\n";

/// A lesson whose only page has these fields, on line 4.
fn lesson_with(page: &str) -> String {
    format!("(\nversion: 1,\npages: [\n({page}),\n],\n)")
}

/// The error for a lesson, which is the same whether or not its format must first be recognised.
#[track_caller]
fn lesson_error(text: &str) -> String {
    let error = lesson_file::read(text).unwrap_err().to_string();
    assert_eq!(refusal_of(text), error);
    error
}

#[test]
fn a_lesson_may_begin_in_any_way_that_ron_allows() {
    let expected = pages_of(format!("({FIELDS}"));
    assert_eq!(expected.len(), 1);
    for above in [
        "",
        "// For Tuesday\n",
        "/* For Tuesday */\n",
        "/*\n(see the book)\n*/\n",
        "/* An old draft:\n(version: 1, pages: [])\n*/\n",
        "/* For Tuesday */ ",
        "#![enable(implicit_some)] ",
        "#![enable(implicit_some)]\n",
        "// For Tuesday\n#![enable(implicit_some)]\n\n",
    ] {
        for opening in ["(", "Lesson(", "Lesson ("] {
            let text = format!("{above}{opening}{FIELDS}");
            assert_eq!(pages_of(&text), expected, "{text}");
        }
    }
}

/// Puts each kind of mistake below `above`, which brings it to `line`.
fn check_mistakes_are_named(above: &str, line: usize) {
    for (page, culprit) in [
        ("white: [\"Nz9\"]", "z9"),
        ("white: [\"Xe4\"]", "Xe4"),
        ("white: [\"Ne4\"], black: [\"Ke4\"]", "e4"),
        ("colour: 3", "colour"),
        ("mode: Fork", "Fork"),
        ("board: Size(files: 0, ranks: 8)", "1000"),
    ] {
        let error = lesson_error(&format!("{above}{}", lesson_with(page)));
        assert!(error.starts_with(&format!("line {line}: ")), "{error}");
        assert_contains(&error, culprit);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause_and_line() {
    check_mistakes_are_named("", 4);
}

#[test]
fn the_lines_above_a_lesson_count_in_an_error() {
    check_mistakes_are_named("Club night\nFor Tuesday\n\n", 7);
    check_mistakes_are_named("// For Tuesday\n", 5);
    check_mistakes_are_named("Club night\n/* For\nTuesday */\n", 7);
}

#[test]
fn curly_quotes_are_refused_with_their_line_unless_they_are_inside_a_note() {
    for page in [
        "note: “A fork”",
        "white: [\"Ke1\", “Nd5”]",
        "title: „Gabel“",
    ] {
        let error = lesson_error(&lesson_with(page));
        assert!(error.starts_with("line 4: "), "{error}");
        assert_contains(&error, "curly quote");
    }
    let pages = pages_of(lesson_with("note: \"A “fork”\""));
    assert_eq!(pages[0].note, "A “fork”");
}

#[test]
fn a_newer_version_is_named_whatever_else_is_new_in_it() {
    for text in [
        "(version: 99, chapters: {})",
        "(version: 99, pages: [])",
        "(version: 99, pages: [(mode: Zugzwang)])",
        "(pages: [(clock: 3)], version: 99)",
        "Club night\nLesson(\nversion: 99,\nchapters: [],\n)",
    ] {
        assert_contains(&lesson_error(text), "newer Forkboard (format 99)");
    }
}

#[test]
fn comments_and_headings_are_noticed() {
    let lesson = lesson_with("note: \"A fork\"");
    for text in [
        format!("// For Tuesday\n{lesson}"),
        format!("{lesson} // For Tuesday\n"),
        format!("/* For Tuesday */ {lesson}"),
        format!("Club night\n\n{lesson}"),
        lesson_with("note: \"A fork\", // Too easy?\n"),
        lesson_with("/* title: \"Forks\", */ note: \"A fork\""),
        lesson_with("note: \"https://lichess.org\", // Too easy?\n"),
    ] {
        assert!(lesson_has_comments(text.as_bytes()), "{text}");
    }
}

#[test]
fn blank_lines_and_signs_inside_a_note_are_no_comments() {
    for text in [
        lesson_with("note: \"A fork\""),
        format!("\n\n{}\n\n", lesson_with("note: \"A fork\"")),
        lesson_with("note: \"See https://lichess.org/study\""),
        lesson_with("title: \"/* Rd8# */\", note: \"One\n// two\""),
    ] {
        assert_eq!(pages_of(&text).len(), 1);
        assert!(!lesson_has_comments(text.as_bytes()), "{text}");
    }
}
