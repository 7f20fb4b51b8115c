//! Pages written as PGN and FEN, and read back.

use forkboard::internals::format::{fen, pgn};
use forkboard::internals::lesson::{Brush, Lesson, Mark, Page};
use forkboard::internals::modes::Mode;

use super::{FORK, PUZZLES, STUDY, assert_contains, pages_of};
use crate::boards::{solved_by, square};

fn pgn_of(page: &Page) -> String {
    pgn::export(&Lesson::new("", [page.clone()])).text
}

fn count_titled(pages: &[Page], start: &str) -> usize {
    pages
        .iter()
        .filter(|page| page.title.starts_with(start))
        .count()
}

#[test]
fn a_study_opens_whole_and_survives_pgn_out_and_in() {
    let pages = pages_of(STUDY);
    assert_eq!(count_titled(&pages, "Before we start"), 1);
    assert_eq!(count_titled(&pages, "King and rook"), 5);
    assert_eq!(count_titled(&pages, "A pawn forks"), 2);
    assert!(
        pages
            .iter()
            .any(|page| page.title.ends_with("Nf6+") && !page.note.is_empty()),
        "a variation makes a page"
    );
    let marks: usize = pages.iter().map(|page| page.marks.len()).sum();
    assert!(marks >= 4);

    let exported = pgn::export(&Lesson::new("Study", pages.clone()));
    assert!(exported.losses.is_empty(), "{:?}", exported.losses);
    assert_eq!(pages_of(exported.text), pages);
}

#[test]
fn words_stay_words_in_pgn() {
    let mut page = solved_by(FORK, Mode::None, &["d5c7 e8d7 c7a8"]);
    page.title = "A \"quoted\" \\ title]".into();
    page.note = "Ход } 1. e4 { [%cal Ra1a2] ; <&>\n\n[Event \"x\"]\n% not an escape".into();
    page.marks = vec![
        Mark::drawn(square("c7"), square("c7"), Brush::Red),
        Mark::drawn(square("d5"), square("c7"), Brush::Blue),
    ];
    let text = pgn_of(&page);
    let read_back = pages_of(&text);
    assert_eq!(read_back.len(), 1, "{text}");
    assert_eq!(read_back[0].title, page.title, "{text}");
    assert_eq!(read_back[0].moves, page.moves, "{text}");
    assert_eq!(read_back[0].marks, page.marks, "{text}");
    for words in ["Ход", "1. e4", "Ra1a2", "<&>", "not an escape"] {
        assert_contains(&read_back[0].note, words);
    }
}

#[test]
fn an_exercise_found_in_a_game_keeps_its_solution_in_pgn() {
    let page = solved_by(FORK, Mode::Forks, &["d5c7"]);
    assert_eq!(pages_of(pgn_of(&page))[0].moves, page.moves);
}

#[test]
fn a_mate_is_written_with_its_result() {
    let text = pgn_of(&pages_of(PUZZLES)[1]);
    assert_contains(&text, "[Result \"1-0\"]");
    assert!(
        text.contains("Rd8#") && text.trim_end().ends_with("1-0"),
        "{text}"
    );
}

fn rewritten_fen(text: &str) -> String {
    fen::write(&fen::parse(text).unwrap()).unwrap()
}

#[test]
fn a_fen_claims_no_right_that_cannot_be_used() {
    assert_eq!(
        rewritten_fen("4k3/8/8/3pP3/8/8/8/4K2R w KQkq d6"),
        "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1"
    );
    assert_eq!(
        rewritten_fen("4k3/8/8/K2pP2r/8/8/8/8 w - d6"),
        "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1"
    );
}
