//! FEN, PGN and puzzle files, clean and as people really save them.

use forkboard::internals::chess::Position;
use forkboard::internals::format::{self, Filter, Item, fen, pgn};
use forkboard::internals::lesson::{Brush, Lesson, Mark, Page, Task};
use forkboard::internals::solve::Mode;

use crate::boards::{exercise, square, step};

const STUDY: &str = include_str!("../../files/study.pgn");
const PUZZLES: &str = include_str!("../../files/puzzles.csv");

fn filtered(bytes: &[u8], filter: &Filter) -> (Vec<Page>, Vec<String>) {
    let (mut pages, mut faults) = (Vec::new(), Vec::new());
    match format::read(bytes, filter) {
        Err(fault) => faults.push(fault.to_string()),
        Ok((_, items)) => items.for_each(|item| match item {
            Item::Page(page) => pages.push(page),
            Item::Game(game) => pages.extend(game.pages()),
            Item::Fault(fault) => faults.push(fault.to_string()),
            Item::Title(_) | Item::Notice(_) => {}
        }),
    }
    (pages, faults)
}

fn open(bytes: impl AsRef<[u8]>) -> (Vec<Page>, Vec<String>) {
    filtered(bytes.as_ref(), &Filter::default())
}

fn clean(bytes: impl AsRef<[u8]>) -> Vec<Page> {
    let (pages, faults) = open(&bytes);
    assert_eq!(
        faults,
        [""; 0],
        "{}",
        String::from_utf8_lossy(bytes.as_ref())
    );
    pages
}

fn boards(pages: &[Page]) -> Vec<String> {
    pages
        .iter()
        .map(|page| {
            fen::write(page.position())
                .unwrap()
                .split(' ')
                .next()
                .unwrap()
                .into()
        })
        .collect()
}

#[test]
fn positions_and_games_as_people_type_them() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../files/typed.json")).unwrap();
    for case in cases {
        let text = case["text"].as_str().unwrap();
        let bytes = if case["encoding"].is_string() {
            encoding_rs::WINDOWS_1252.encode(text).0
        } else {
            text.as_bytes().into()
        };
        let (pages, faults) = open(bytes);
        match case["names"]
            .as_str()
            .or(case["or_names"].as_str().filter(|_| !faults.is_empty()))
        {
            Some(token) => assert!(
                pages.is_empty() && faults[0].contains(token),
                "{case}: {faults:?}"
            ),
            None => {
                assert_eq!(
                    (serde_json::json!(boards(&pages)), faults),
                    (case["positions"].clone(), vec![]),
                    "{case}"
                )
            }
        }
    }
}

#[test]
fn other_spellings_of_a_game_give_the_same_board() {
    let expected = boards(&clean("1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. O-O Nf6"));
    for text in [
        "1.e4,e5 2.Nf3,Nc6 3.Bc4,Bc5 4.0-0,Nf6",
        "1) e4 e5\n2) nf3 nc6\n3) Bc4 Bc5\n4) o-o Nf6",
        "e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 e1g1 g8f6",
        "1. e4!? e5 $1 2. Nf3 ± Nc6 3. Bc4 +/= Bc5 4. O‑O N-f6 1–0",
        "[White “Anna”]\n[Black \"O\"Neil\"]\n1 e4 e5 2 Nf3 Nc6 3 Bc4 Bc5 4 O-O Nf6",
        "1. е4 е5 2. Nf3 Nс6 N 3. Bс4 Bс5 4. О-О Nf6",
        "1.\te4\te5\n2.\tNf3\tNc6\n3.\tBc4\tBc5\n4.\tO-O\tNf6\n",
    ] {
        assert_eq!(boards(&clean(text)), expected, "{text}");
    }
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    let texts = [
        STUDY,
        PUZZLES,
        include_str!("../../files/positions.fen"),
        include_str!("../../files/version-1.ron"),
        include_str!("../../files/matrix.txt"),
    ];
    for text in texts {
        let expected = clean(text);
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{text}")
                .encode_utf16()
                .flat_map(bytes)
                .collect::<Vec<_>>()
        };
        let retyped = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            format!("\n\n{text}\n\n"),
        ];
        for bytes in retyped
            .map(String::into_bytes)
            .into_iter()
            .chain([utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)])
        {
            assert_eq!(clean(bytes), expected);
        }
        assert_eq!(
            boards_only(&clean(format!("Club night\n\n{text}"))),
            boards_only(&expected)
        );
    }
}

fn boards_only(pages: &[Page]) -> Vec<&Position> {
    pages.iter().map(Page::position).collect()
}

#[test]
fn a_study_opens_whole_and_survives_pgn_out_and_in() {
    let pages = clean(STUDY);
    let chapters = ["Before we start", "King and rook", "A pawn forks"];
    assert_eq!(
        chapters.map(|name| pages
            .iter()
            .filter(|page| page.title.starts_with(name))
            .count()),
        [1, 5, 2]
    );
    assert!(
        pages
            .iter()
            .any(|page| page.title.ends_with("Nf6+") && !page.note.is_empty()),
        "a variation makes a page"
    );
    assert!(pages.iter().flat_map(|page| &page.marks).count() >= 4);
    let (losses, text) = pgn::export(&Lesson::new("Study", pages.clone()));
    assert_eq!((losses, clean(text)), (vec![], pages));
}

#[test]
fn words_stay_words_in_pgn_and_losses_are_named() {
    let mut page = exercise(
        "r3k3/8/8/3N4/8/8/8/4K3 w",
        Mode::None,
        Task::Play(vec![["d5c7", "e8d7", "c7a8"].map(step).into()]),
    );
    page.title = "A \"quoted\" \\ title]".into();
    page.note = "Ход } 1. e4 { [%cal Ra1a2] ; <&>\n\n[Event \"x\"]\n% not an escape".into();
    page.marks = vec![
        Mark::drawn(square("c7"), square("c7"), Brush::Red),
        Mark::drawn(square("d5"), square("c7"), Brush::Blue),
    ];
    let (_, text) = pgn::export(&Lesson::new("", [page.clone()]));
    let back = clean(&text);
    assert_eq!(
        (back.len(), &back[0].title, &back[0].task, &back[0].marks),
        (1, &page.title, &page.task, &page.marks),
        "{text}"
    );
    assert!(
        ["Ход", "1. e4", "Ra1a2", "<&>", "not an escape"]
            .iter()
            .all(|words| back[0].note.contains(words)),
        "{text}"
    );
    page.marks.push(Mark::Label {
        at: square("a1"),
        text: "x".into(),
    });
    let plane = Page::new(
        Position::new(forkboard::internals::chess::Bounds::Plane, []),
        Mode::None,
    );
    let losses = pgn::export(&Lesson::new("", [page, plane]))
        .0
        .join("\n")
        .to_lowercase();
    assert!(
        losses.contains("label") && losses.contains("8×8"),
        "{losses}"
    );
}

#[test]
fn an_exercise_found_in_a_game_keeps_its_solution_in_pgn() {
    let page = exercise(
        "r3k3/8/8/3N4/8/8/8/4K3 w",
        Mode::Forks,
        Task::Play(vec![vec![step("d5c7")]]),
    );
    assert_eq!(
        clean(pgn::export(&Lesson::new("", [page.clone()])).1)[0].task,
        page.task
    );
}

#[test]
fn a_fen_claims_no_right_that_cannot_be_used() {
    let written = |text| fen::write(&fen::parse(text).unwrap()).unwrap();
    assert_eq!(
        written("4k3/8/8/3pP3/8/8/8/4K2R w KQkq d6"),
        "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 1"
    );
    assert_eq!(
        written("4k3/8/8/K2pP2r/8/8/8/8 w - d6"),
        "4k3/8/8/K2pP2r/8/8/8/8 w - - 0 1"
    );
}

#[test]
fn a_piece_letter_set_apart_is_not_dropped_to_leave_a_pawn_move() {
    for (text, named) in [
        ("1. e4 e5 2. N f3", "N f3"),
        ("1. e4 N c6", "N c6"),
        ("1.e4 e5 2.D f3", "D f3"),
        ("1. e4 e5 2. B c4", "B"),
        ("1. ♘ f3", "♘"),
    ] {
        let (pages, faults) = open(text);
        assert!(
            pages.is_empty() && faults[0].contains(named),
            "{text}: {faults:?}"
        );
    }
}

#[test]
fn a_mate_is_written_with_its_result() {
    let text = pgn::export(&Lesson::new("", clean(PUZZLES).into_iter().skip(1).take(1))).1;
    assert!(
        text.contains("[Result \"1-0\"]") && text.trim_end().ends_with("Rd8# 1-0"),
        "{text}"
    );
}

#[test]
fn one_broken_game_is_named_and_the_others_load() {
    let (pages, faults) = open(
        "[Event \"a\"]\n\n1. e4 *\n\n[Event \"b\"]\n\n1. e4 e5\n2. Ke3 *\n\n[Event \"c\"]\n\n1. d4 -- 2. c4 *\n",
    );
    assert_eq!(
        boards(&pages),
        [
            "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR",
            "rnbqkbnr/pppppppp/8/8/2PP4/8/PP2PPPP/RNBQKBNR"
        ]
    );
    assert!(
        faults.len() == 1
            && ["game 2", "line 8", "Ke3"]
                .iter()
                .all(|part| faults[0].contains(part)),
        "{faults:?}"
    );
}

#[test]
fn input_past_a_limit_is_refused() {
    let nested = format!("1. e4 {}", "(1. d4 ".repeat(300));
    let long = format!("1. e4 {{{}}}", "word ".repeat(1 << 20));
    for (text, limit) in [
        (nested, "200"),
        (long, "4 MB"),
        ("1. Nf3 Nf6 2. Ng1 Ng8 ".repeat(13_000), "50000"),
    ] {
        let (pages, faults) = open(text);
        assert!(pages.is_empty() && faults[0].contains(limit), "{faults:?}");
    }
}

#[test]
fn a_puzzle_starts_after_its_first_move() {
    let pages = clean(PUZZLES);
    assert_eq!(
        fen::write(pages[0].position()).unwrap(),
        "r3k3/8/8/3N4/8/8/7P/4K3 w - - 1 2"
    );
    assert_eq!(
        pages[0].task,
        Some(Task::Play(vec![["d5c7", "e8d7", "c7a8"].map(step).into()]))
    );
    assert_eq!(pages[1].note, "Rated 600. Themes: mate, mate in 1.");
    let zst = ruzstd::encoding::compress_to_vec(
        PUZZLES.as_bytes(),
        ruzstd::encoding::CompressionLevel::Fastest,
    );
    let headless = PUZZLES.split_once('\n').unwrap().1;
    for bytes in [
        zst,
        headless.into(),
        PUZZLES.replace(',', ";").into(),
        headless.replace(',', "\t").into(),
    ] {
        assert_eq!(clean(bytes), pages);
    }
    let only = |theme: &str, rating| {
        filtered(
            PUZZLES.as_bytes(),
            &Filter {
                theme: theme.into(),
                rating,
            },
        )
        .0
    };
    assert_eq!(
        [
            only("mateIn1", None),
            only("", Some(1000..=1500)),
            only("fork", Some(0..=799))
        ],
        [&pages[1..2], &pages[2..], &[]]
    );
}
