//! Fuzzes the reader named in `FORMAT`: pgn, fen, csv, ron, typed, code (homework), or bytes
//! (encodings, zstd and recognition). Nothing may panic, and whatever is read must survive being
//! saved and opened again.

#![no_main]

mod code;

use std::env;
use std::sync::LazyLock;

use forkboard::internals::chess::{Bounds, Position};
use forkboard::internals::format::languages::Languages;
use forkboard::internals::format::readings::{Alphabets, Lettering, pages_in};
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

/// With whichever language's piece letters the window would take.
fn read_local(text: &str) -> Lesson {
    let alphabets = Alphabets::of(&Languages::default());
    let letters = match alphabets.lettering_of(text, |letters| pages_in(text, letters)) {
        Lettering::Certain(letters) => letters,
        Lettering::Doubtful(meanings) => meanings[0].0,
    };
    for (_, letters) in Languages::default().letters() {
        pgn::read_typed(text, &Position::start(), letters);
    }
    Lesson::new("", pages_in(text, letters).into_iter().take(MOST_PAGES))
}

fn check(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let lesson = match FORMAT.as_str() {
        "pgn" => read_file("[Site \"?\"]\n", data),
        "fen" => read_file("8/8/8/8/8/8/8/8\n", data),
        "csv" => read_file("PuzzleId,FEN,Moves,Rating,a,b,c,Themes\n", data),
        "ron" => lesson_file::read(&text).unwrap_or_else(|_| Lesson::blank()),
        "typed" => read_typed(&text),
        "letters" => read_local(&text),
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
