//! FEN, PGN and puzzle files, clean and as people really type them.

use std::io::Cursor;
use std::ops::RangeInclusive;
use std::sync::Arc;

use encoding_rs::WINDOWS_1252;
use forkboard::internals::format::{self, Filter, fen};
use forkboard::internals::lesson::{Page, START, Task};
use serde::Deserialize;

use super::{Opened, PUZZLES, assert_contains, open, open_filtered, pages_of, refusal_of};
use crate::boards::mv;

/// An entry of `typed.json`.
#[derive(Deserialize)]
struct TypedCase {
    name: String,
    text: String,
    /// If there is one, it is Windows-1252.
    encoding: Option<String>,
    positions: Option<Vec<String>>,
    /// The text must be refused, and the error must name this.
    names: Option<String>,
    /// The text may be refused, and then the error must name this.
    or_names: Option<String>,
}

impl TypedCase {
    fn open(&self) -> Opened {
        if self.encoding.is_none() {
            return open(&self.text);
        }
        let (bytes, _, _) = WINDOWS_1252.encode(&self.text);
        open(bytes)
    }

    fn check(self) {
        let Opened { pages, errors, .. } = self.open();
        let name = self.name;
        let mut culprit = self.names;
        if culprit.is_none() && !errors.is_empty() {
            culprit = self.or_names;
        }
        if let Some(culprit) = culprit {
            assert!(pages.is_empty(), "{name}");
            assert!(errors[0].contains(&culprit), "{name}: {errors:?}");
        } else {
            assert!(errors.is_empty(), "{name}: {errors:?}");
            assert_eq!(Some(boards(&pages)), self.positions, "{name}");
        }
    }
}

/// The first field of each page's FEN.
fn boards(pages: &[Page]) -> Vec<String> {
    let mut boards = Vec::new();
    for page in pages {
        let fen = fen::write(page.position()).unwrap();
        let (board, _) = fen.split_once(' ').unwrap();
        boards.push(board.to_string());
    }
    boards
}

#[test]
fn positions_and_games_as_people_type_them() {
    let cases: Vec<TypedCase> =
        serde_json::from_str(include_str!("../../files/typed.json")).unwrap();
    for case in cases {
        case.check();
    }
}

#[test]
fn other_spellings_of_a_game_give_the_same_board() {
    let expected = boards(&pages_of("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6"));
    for text in [
        "1.e4,e5 2.Nf3,Nc6 3.Bc4,Bc5 4.0-0,Nf6",
        "1) e4 e5\n2) nf3 nc6\n3) Bc4 Bc5\n4) o-o Nf6",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6",
        "1. e4!? e5 $1 2. Nf3 ± Nc6 3. Bc4 +/= Bc5 4. O‑O N-f6 1–0",
        "[White “Anna”]\n[Black \"O\"Neil\"]\n1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 4 O-O Nf6",
        "1. е4 е5 2. Nf3 Nс6 N 3. Bс4 Bс5 4. О-О Nf6",
        "1.\te4\te5\n2.\tNf3\tNc6\n3.\tBc4\tBc5\n4.\tO-O\tNf6\n",
    ] {
        assert_eq!(boards(&pages_of(text)), expected, "{text}");
    }
}

#[test]
fn a_piece_letter_set_apart_is_not_dropped_to_leave_a_pawn_move() {
    assert_contains(&refusal_of("1. e4 e5 2. N f3"), "N f3");
    assert_contains(&refusal_of("1. e4 N c6"), "N c6");
    assert_contains(&refusal_of("1.e4 e5 2.D f3"), "D f3");
    assert_contains(&refusal_of("1. e4 e5 2. B c4"), "B");
    assert_contains(&refusal_of("1. ♘ f3"), "♘");
}

#[test]
fn one_broken_game_is_named_and_the_others_load() {
    let Opened { pages, errors, .. } = open(concat!(
        "[Event \"a\"]\n\n1. e4 *\n\n",
        "[Event \"b\"]\n\n1. e4 e5\n2. Ke3 *\n\n",
        "[Event \"c\"]\n\n1. d4 -- 2. c4 *\n",
    ));
    assert_eq!(
        boards(&pages),
        [
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
            "rnbqkbnr/pppppppp/8/8/2PP4/8/PP2PPPP/RNBQKBNR"
        ]
    );
    assert_eq!(errors.len(), 1, "{errors:?}");
    for part in ["game 2", "line 8", "Ke3"] {
        assert_contains(&errors[0], part);
    }
}

#[test]
fn a_puzzle_starts_after_its_first_move() {
    let pages = pages_of(PUZZLES);
    assert_eq!(
        fen::write(pages[0].position()).unwrap(),
        "r3k3/8/8/3N4/8/8/7P/4K3 w - - 1 2"
    );
    let solution = vec![mv("d5c7"), mv("e8d7"), mv("c7a8")];
    assert_eq!(pages[0].task, Some(Task::Play));
    assert_eq!(pages[0].right_lines(START), [solution]);
    assert_eq!(pages[1].note, "");
    let last = pages[1].moves.end_of_line(START);
    assert_eq!(
        pages[1].note_at(last),
        "Rated 600. Themes: mate, mate in 1."
    );
}

#[test]
fn puzzles_read_the_same_with_no_header_or_another_delimiter() {
    let expected = pages_of(PUZZLES);
    let (_, rows) = PUZZLES.split_once('\n').unwrap();
    assert_eq!(pages_of(rows), expected);
    assert_eq!(pages_of(PUZZLES.replace(',', ";")), expected);
    assert_eq!(pages_of(rows.replace(',', "\t")), expected);
}

fn puzzles_with(theme: &str, rating: Option<RangeInclusive<u32>>) -> Vec<Page> {
    let filter = Filter {
        theme: theme.into(),
        rating,
    };
    open_filtered(PUZZLES.as_bytes(), &filter).pages
}

#[test]
fn puzzles_are_filtered_by_theme_and_rating() {
    let all = pages_of(PUZZLES);
    assert_eq!(puzzles_with("mateIn1", None), &all[1..2]);
    assert_eq!(puzzles_with("", Some(1000..=1500)), &all[2..]);
    assert!(puzzles_with("fork", Some(0..=799)).is_empty());
}

/// Windows will not replace a file that is open, as `convert a.ron a.ron` must.
#[test]
fn a_file_is_let_go_of_once_it_is_read_to_the_end() {
    for text in ["(version: 1, pages: [])", "8/8/8/8/8/8/8/K7 w"] {
        let file: Arc<[u8]> = text.as_bytes().into();
        let mut items = format::read(Cursor::new(file.clone()), &Filter::default()).unwrap();
        assert!(items.by_ref().count() > 0);
        assert_eq!(Arc::strong_count(&file), 1);
    }
}
