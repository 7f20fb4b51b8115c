//! Showing an answer to a class, press by press.

use forkboard::internals::format::fen;
use forkboard::internals::lesson::{Page, Reveal};
use forkboard::internals::modes::{FULL_BUDGET, Mode, Row};

/// A knight attacks the pawn from eight squares.
const LONE_PAWN: &str = "8/8/8/3p4/8/8/8/8";

fn page_of(fen: &str, mode: Mode) -> Page {
    Page::new(fen::parse(fen).unwrap(), mode)
}

fn sentences(page: &Page, rows: &[Row]) -> Vec<String> {
    rows.iter()
        .map(|row| row.sentence(&page.problem).text())
        .collect()
}

#[test]
fn an_answer_comes_out_row_by_row() {
    let page = page_of(LONE_PAWN, Mode::AttackAll);
    let answer = page.answer(FULL_BUDGET);
    let rows = answer.rows(false);
    let all = sentences(&page, &rows);
    assert_eq!(all.len(), 8);

    let mut reveal = Reveal::default();
    assert!(reveal.drawn(&page, &rows).is_none());
    assert!(reveal.told(&page, &rows).is_empty());
    for shown in 1..=8 {
        assert!(!reveal.is_complete(&page, &rows));
        reveal = reveal.more(&page, &rows).unwrap();
        let drawn = reveal.drawn(&page, &rows).unwrap();
        assert_eq!(sentences(&page, drawn), all[..shown]);
    }
    assert_eq!(reveal, Reveal::Everything);
    assert!(reveal.is_complete(&page, &rows));
    assert_eq!(reveal.more(&page, &rows), None);
}

#[test]
fn the_four_newest_rows_are_told_the_newest_first() {
    let page = page_of(LONE_PAWN, Mode::AttackAll);
    let answer = page.answer(FULL_BUDGET);
    let rows = answer.rows(false);

    let after_two = Reveal::Rows(2).told(&page, &rows);
    let expected = [rows[1], rows[0]];
    assert_eq!(sentences(&page, &after_two), sentences(&page, &expected));
    let after_six = Reveal::Rows(6).told(&page, &rows);
    let expected = [rows[5], rows[4], rows[3], rows[2]];
    assert_eq!(sentences(&page, &after_six), sentences(&page, &expected));
}

#[test]
fn an_answer_goes_back_row_by_row() {
    let page = page_of(LONE_PAWN, Mode::AttackAll);
    let answer = page.answer(FULL_BUDGET);
    let rows = answer.rows(false);

    let mut reveal = Reveal::Everything;
    for shown in (1..8).rev() {
        reveal = reveal.less(&page, &rows).unwrap();
        assert_eq!(reveal, Reveal::Rows(shown));
    }
    assert_eq!(reveal.less(&page, &rows), Some(Reveal::Nothing));
    assert_eq!(Reveal::Nothing.less(&page, &rows), None);
}

#[test]
fn a_map_comes_and_goes_in_one_press_and_speaks_for_itself() {
    let page = page_of("r3k3/8/8/3N4/8/8/8/4K3 w", Mode::Control);
    let answer = page.answer(FULL_BUDGET);
    let rows = answer.rows(false);

    let reveal = Reveal::Nothing.more(&page, &rows).unwrap();
    assert_eq!(reveal, Reveal::Everything);
    assert_eq!(reveal.drawn(&page, &rows).unwrap().len(), 4);
    assert!(reveal.told(&page, &rows).is_empty());
    assert_eq!(reveal.less(&page, &rows), Some(Reveal::Nothing));
}

#[test]
fn there_is_none_takes_a_press_but_a_diagram_takes_none() {
    let no_pins = page_of(LONE_PAWN, Mode::Pins);
    assert!(!Reveal::Nothing.is_complete(&no_pins, &[]));
    assert_eq!(
        Reveal::Nothing.more(&no_pins, &[]),
        Some(Reveal::Everything)
    );

    let diagram = page_of(LONE_PAWN, Mode::None);
    assert!(Reveal::Nothing.is_complete(&diagram, &[]));
    assert_eq!(Reveal::Nothing.more(&diagram, &[]), None);
}
