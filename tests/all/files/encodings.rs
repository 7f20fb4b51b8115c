//! Text reads as it was typed, whichever program saved it.

use encoding_rs::{Encoding, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252};
use forkboard::internals::chess::Position;
use forkboard::internals::lesson::Page;

use super::{Opened, PUZZLES, STUDY, assert_contains, open, pages_of};

const RUSSIAN: &str = "Белые нападают конём сразу на короля и ладью. \
    Чёрные должны уйти от шаха, и тогда ладья пропадает. Найдите этот ход.";
const POLISH: &str = "Białe atakują skoczkiem jednocześnie króla i wieżę. \
    Czarne muszą uciec przed szachem, więc tracą wieżę. Znajdź ten ruch.";
const FRENCH: &str = "Les Blancs attaquent à la fois le roi et la tour. \
    Après l’échec, le roi doit s’écarter et la pièce est perdue. C’est très fréquent.";

fn positions(pages: &[Page]) -> Vec<&Position> {
    pages.iter().map(Page::position).collect()
}

/// With a byte-order mark.
fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for text in [
        STUDY,
        PUZZLES,
        include_str!("../../files/positions.fen"),
        include_str!("../../files/version-1.ron"),
        include_str!("../../files/matrix.txt"),
    ] {
        let expected = pages_of(text);
        assert_eq!(pages_of(format!("\u{feff}{text}")), expected);
        assert_eq!(pages_of(text.replace('\n', "\r\n")), expected);
        assert_eq!(pages_of(text.replace('\n', "\r")), expected);
        assert_eq!(pages_of(format!("\n\n{text}\n\n")), expected);
        assert_eq!(pages_of(utf16(text, u16::to_le_bytes)), expected);
        assert_eq!(pages_of(utf16(text, u16::to_be_bytes)), expected);

        let with_heading = pages_of(format!("Club night\n\n{text}"));
        assert_eq!(positions(&with_heading), positions(&expected));
    }
}

/// Files whose last page has this note, and which are ASCII until then.
fn files_with_note(note: &str) -> [String; 3] {
    let lesson = format!("(version: 1, pages: [(note: \"{note}\")])\n");
    let game = format!("[Event \"Club\"]\n\n1. e4 {{{note}}} *\n");
    let ascii_game = format!("[Event \"{}\"]\n\n1. d4 d5 *\n\n", "Club ".repeat(200));
    let ascii_games = ascii_game.repeat(1_100);
    assert!(ascii_games.len() > 1 << 20);
    let late_game = format!("{ascii_games}{game}");
    [lesson, game, late_game]
}

#[track_caller]
fn assert_last_note(opened: &Opened, note: &str) {
    assert!(opened.errors.is_empty(), "{:?}", opened.errors);
    assert_eq!(opened.pages.last().unwrap().note, note);
}

fn check_code_page(encoding: &'static Encoding, note: &str) {
    for file in files_with_note(note) {
        let (bytes, _, has_unknown_letters) = encoding.encode(&file);
        assert!(!has_unknown_letters);
        let opened = open(bytes);
        assert_last_note(&opened, note);
        assert_eq!(opened.notices.len(), 1, "{:?}", opened.notices);
        assert_contains(&opened.notices[0], encoding.name());
    }
}

#[test]
fn a_windows_code_page_reads_as_typed_and_is_named() {
    check_code_page(WINDOWS_1251, RUSSIAN);
    check_code_page(WINDOWS_1250, POLISH);
    check_code_page(WINDOWS_1252, FRENCH);
}

#[test]
fn utf8_reads_as_typed_with_no_notice() {
    for note in [RUSSIAN, POLISH, FRENCH] {
        for file in files_with_note(note) {
            let opened = open(file);
            assert_last_note(&opened, note);
            assert!(opened.notices.is_empty(), "{:?}", opened.notices);
        }
    }
}
