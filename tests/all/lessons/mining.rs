//! Exercises found in games.

use std::sync::Arc;

use forkboard::internals::lesson::mine::{Wanted, mine};
use forkboard::internals::lesson::{Page, START};
use forkboard::internals::modes::Mode;

use super::{games, right_answers_of};
use crate::boards::mv;

fn game(white: &str, fen: &str, moves: &str) -> String {
    format!("[White \"{white}\"]\n[Black \"B\"]\n[FEN \"{fen}\"]\n\n{moves} *\n\n")
}

fn mined(pgn: &str, player: &str) -> Vec<Arc<Page>> {
    let wanted = Wanted {
        player: player.into(),
        ..Wanted::default()
    };
    let found = mine(games(pgn).into_iter(), &wanted, |_| true);
    found.lesson.pages
}

#[test]
fn missed_forks_come_first_and_only_once() {
    let wins_rook = "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1";
    let wins_queen = "2q3k1/5ppp/8/3N4/8/8/6PP/4R1K1 w - - 0 1";
    let pgn = [
        game("Berg, Anna", wins_queen, "1. Ne7+"),
        game("Berg, Anna", wins_rook, "1. h3 Rd8"),
        game("Other", wins_rook, "1. g3 Rd8"),
    ]
    .concat();

    let annas = mined(&pgn, "anna berg");
    assert_eq!(annas.len(), 2);
    assert_eq!(
        annas[0].remark(),
        "Game 2. Berg, Anna missed this and played h3."
    );
    assert_eq!(right_answers_of(&annas[0]), ["d5c7"]);
    assert_eq!(annas[1].remark(), "Game 1. Berg, Anna found this.");
    assert_eq!(right_answers_of(&annas[1]), ["d5e7"]);

    let mut missed_by_both = mined(&pgn, "");
    missed_by_both.retain(|page| right_answers_of(page) == ["d5c7"]);
    assert_eq!(missed_by_both.len(), 1);
}

#[test]
fn exercises_from_one_game_are_not_neighbours() {
    let fork_and_then_capture = "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1";
    let one_fork = "2q3k1/5ppp/8/3N4/8/8/6PP/4R1K1 w - - 0 1";
    let pgn =
        game("A", fork_and_then_capture, "1. h3 Rd8 2. h4 h6") + &game("C", one_fork, "1. h3");
    let pages = mined(&pgn, "");
    let games: Vec<_> = pages.iter().map(|page| &page.remark()[..6]).collect();
    assert_eq!(games[..3], ["Game 1", "Game 2", "Game 1"]);
    assert!(pages.iter().all(|page| page.note.is_empty()));
}

#[test]
fn a_recapture_is_no_exercise() {
    let rooks = "3rk3/7p/8/8/8/8/2K4P/3R4 b - - 0 1";
    let pages = mined(&game("A", rooks, "1... Rxd1 2. Kxd1"), "");
    assert!(pages.is_empty(), "{pages:?}");
}

#[test]
fn a_fork_that_passes_over_mate_is_no_exercise() {
    let with_mate = "6k1/5ppp/2r5/3N4/8/8/6PP/1R4K1 w - - 0 1";
    let pages = mined(&game("A", with_mate, "1. h3"), "A");
    assert!(pages.is_empty(), "{pages:?}");

    let without_mate = with_mate.replace("5ppp", "5pp1");
    let pages = mined(&game("A", &without_mate, "1. h3"), "A");
    assert_eq!(right_answers_of(&pages[0]), ["d5e7"]);
}

fn themes_in(fen: &str, moves: &str) -> Vec<Mode> {
    let pages = mined(&game("A", fen, moves), "B");
    pages.iter().map(|page| page.problem.mode).collect()
}

#[test]
fn an_exercise_is_named_for_the_theme_that_really_wins() {
    let takes_a_rook = "rnb1kbnr/ppp2ppp/3p4/4p3/4q2N/8/PPPPBP1P/RNBQK2R b KQkq - 0 1";
    assert_eq!(themes_in(takes_a_rook, "1... h6"), [Mode::Hanging]);
    let discovered_check = "r7/p3R1pp/1kpN2b1/2p5/PP4p1/2P5/5rPP/2KR4 b - - 0 1";
    assert!(!themes_in(discovered_check, "1... h6").contains(&Mode::Forks));
}

#[test]
fn a_move_that_was_as_good_did_not_miss_anything() {
    let fen = "rnb1k2r/ppppBppp/8/8/2BpP1n1/8/PPPN1PPP/2KR2NR b kq - 0 1";
    for page in mined(&game("A", fen, "1... Kxe7"), "B") {
        assert!(!page.note.contains("missed"), "{}", page.note);
    }
}

#[test]
fn an_exercise_runs_until_the_material_is_won() {
    let fork = "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1";
    let pages = mined(&game("A", fork, "1. h3"), "A");
    let page = Page::clone(&pages[0]).into_posed();
    let line = page.right_lines(START).remove(0);
    assert_eq!(line.last(), Some(&mv("c7a8")));
}
