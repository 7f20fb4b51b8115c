//! Fuzzes the reader named in `FORMAT`: pgn, fen, csv, ron, typed, code (homework), or bytes
//! (encodings, zstd and recognition). Nothing may panic, and whatever is read must survive being
//! saved and opened again.

#![no_main]

mod code;

use std::env;
use std::sync::LazyLock;

use forkboard::internals::chess::Bounds;
use forkboard::internals::format::{self, Filter, Item, fen, lesson_file, pgn, typed};
use forkboard::internals::lesson::{Lesson, Page};
use libfuzzer_sys::fuzz_target;

const MOST_PAGES: usize = 50;

static FORMAT: LazyLock<String> = LazyLock::new(|| env::var("FORMAT").expect("set FORMAT"));

/// The first line settles the format, so that every input reaches the reader being fuzzed.
fn read_file(first_line: &str, data: &[u8]) -> Lesson {
    let file = [first_line.as_bytes(), data].concat();
    let Ok(items) = format::read(file.as_slice(), &Filter::default()) else {
        return Lesson::new("", []);
    };
    let mut pages = Vec::new();
    for item in items {
        match item {
            Item::Page(page) => pages.push(page),
            Item::Game(game) => pages.push(game.page),
            Item::Title(_) | Item::Notice(_) | Item::Error(_) => {}
        }
        if pages.len() >= MOST_PAGES {
            pages.truncate(MOST_PAGES);
            break;
        }
    }
    Lesson::new("", pages)
}

fn read_typed(text: &str) -> Lesson {
    _ = typed::matrix(text);
    _ = typed::targets(text, Bounds::Plane);
    match typed::read(text) {
        Ok((page, _)) => Lesson::new("", [page]),
        Err(_) => Lesson::new("", []),
    }
}

fn check(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let lesson = match FORMAT.as_str() {
        "pgn" => read_file("[Site \"?\"]\n", data),
        "fen" => read_file("8/8/8/8/8/8/8/8\n", data),
        "csv" => read_file("PuzzleId,FEN,Moves,Rating,a,b,c,Themes\n", data),
        "ron" => lesson_file::read(&text).unwrap_or_else(|_| Lesson::blank()),
        "typed" => read_typed(&text),
        "code" => return code::read(data),
        _ => read_file("", data),
    };
    let saved = lesson_file::write(&lesson).unwrap();
    assert_eq!(lesson_file::read(&saved).unwrap(), lesson);
    for page in &lesson.pages {
        let mut posed = Page::clone(page);
        posed.pose_if_set_up();
        posed.prompt();
        posed.into_printed();
    }
    pgn::export(&lesson);
    fen::export(&lesson);
}

fuzz_target!(|data: &[u8]| {
    check(data);
});
