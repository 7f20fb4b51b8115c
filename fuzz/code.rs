//! Homework codes. Each input is read as a chat, and again as the inside of a code with a sound
//! checksum for the sample lesson, which chance alone would never give.

use std::sync::{Arc, LazyLock};

use forkboard::internals::format::lesson_file;
use forkboard::internals::homework::{KnownLesson, SentFolder, has_a_code, read_results};
use forkboard::internals::records::Class;

const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The fingerprint of the sample's exercises, as in `tests/files/homework-codes.txt`.
const FINGERPRINT: [u8; 6] = [16, 9, 27, 8, 10, 23];
const CHAT: &str = include_str!("../tests/files/homework-codes.txt");

static KNOWN: LazyLock<[KnownLesson; 1]> = LazyLock::new(|| {
    let lesson = lesson_file::read(include_str!("../tests/files/homework.ron")).unwrap();
    [KnownLesson {
        name: String::new(),
        lesson: Arc::new(lesson),
    }]
});

fn symbols_of(number: u32, count: u32) -> impl Iterator<Item = u8> {
    (0..count)
        .rev()
        .map(move |place| (number >> (5 * place)) as u8 & 31)
}

fn value_of(letter: u8) -> u8 {
    let place = SYMBOLS.iter().position(|&symbol| symbol == letter);
    place.map_or(letter & 31, |place| place as u8)
}

/// It starts as a real code does, up to its first exercise's steps, if the input's length is odd.
fn sealed(data: &[u8]) -> String {
    let mut body = FINGERPRINT.to_vec();
    if data.len() % 2 == 1 {
        let (_, code) = CHAT.split_once("FORK1-").unwrap();
        body.extend(code[10..32].bytes().map(value_of));
    }
    body.extend(data.iter().copied().map(value_of));
    let mut symbols: Vec<_> = symbols_of(body.len() as u32, 4).chain(body).collect();
    symbols.extend(symbols_of(crc32fast::hash(&symbols), 6));
    let letters = symbols
        .iter()
        .map(|&symbol| char::from(SYMBOLS[usize::from(symbol)]));
    format!("FORK1-{}", String::from_iter(letters))
}

pub fn read(data: &[u8]) {
    let text = format!("{} {}", String::from_utf8_lossy(data), sealed(data));
    has_a_code(&text);
    let results = read_results(&text, &SentFolder::default(), &*KNOWN, &Class::default(), 0);
    assert!(!results.unwrap().is_empty());
}
