//! Fuzzes the reader named in `FORMAT`: pgn, fen, csv, ron, typed, or bytes (encodings, zstd and recognition).
//! Nothing may panic, and whatever is read must survive being saved and opened again.

#![no_main]

use std::sync::LazyLock;

use forkboard::internals::chess::Bounds;
use forkboard::internals::format::{self, Filter, Item, lesson_file, typed};
use forkboard::internals::lesson::{Lesson, Page};

static FORMAT: LazyLock<String> = LazyLock::new(|| std::env::var("FORMAT").expect("set FORMAT"));

/// The first line settles the format, so that every input reaches the reader being fuzzed.
fn pages(first_line: &str, data: &[u8]) -> Vec<Page> {
    let file = [first_line.as_bytes(), data].concat();
    let Ok((_, items)) = format::read(&file[..], &Filter::default()) else {
        return Vec::new();
    };
    let pages = items.flat_map(|item| match item {
        Item::Page(page) => vec![page],
        Item::Game(game) => game.pages(),
        _ => Vec::new(),
    });
    pages.take(50).collect()
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    let lesson = match FORMAT.as_str() {
        "pgn" => Lesson::new("", pages("[Site \"?\"]\n", data)),
        "fen" => Lesson::new("", pages("8/8/8/8/8/8/8/8\n", data)),
        "csv" => Lesson::new("", pages("PuzzleId,FEN,Moves,Rating,a,b,c,Themes\n", data)),
        "ron" => lesson_file::read(&text).unwrap_or_else(|_| Lesson::blank()),
        "typed" => {
            _ = (typed::matrix(&text), typed::targets(&text, Bounds::Plane));
            Lesson::new("", typed::read(&text).map(|(page, _)| page))
        }
        _ => Lesson::new("", pages("", data)),
    };
    assert_eq!(
        lesson_file::read(&lesson_file::write(&lesson).unwrap()).unwrap(),
        lesson
    );
    format::pgn::export(&lesson);
});
