//! zstd files: whole, damaged and cut short.

use std::io::{Read, Write};

use forkboard::internals::format::{self, Filter, Import, ReadError};

use super::{Opened, PUZZLES, assert_contains, open, pages_of};

const BLOCK: usize = 128 << 10;
/// A frame of four bytes that are not part of the text. Lichess's files begin with one.
const SKIPPABLE_FRAME: &[u8] = b"\x50\x2a\x4d\x18\x04\x00\x00\x00skip";

/// Enough to fill several blocks. Each row has `word` in a column that is not read.
pub fn many_puzzles(word: &str) -> String {
    let (header, _) = PUZZLES.split_once('\n').unwrap();
    let puzzle = "7k/5ppp/8/8/8/8/8/3R2K1 b - - 0 1,h8g8 d1d8,600,80,90,10,mate";
    let mut text = format!("{header}\n");
    for number in 0..1_000 {
        let padding = format!("{number:06}").repeat(100);
        text += &format!("id{number},{puzzle},{word}{padding},\n");
    }
    assert!(text.len() > 5 * BLOCK);
    text
}

/// One frame, which ends with its checksum.
fn compress(text: &str) -> Vec<u8> {
    let mut encoder = zstd::Encoder::new(Vec::new(), 0).unwrap();
    encoder.include_checksum(true).unwrap();
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

pub fn with_bad_checksum(text: &str) -> Vec<u8> {
    let mut bytes = compress(text);
    *bytes.last_mut().unwrap() ^= 1;
    bytes
}

fn import(bytes: &[u8], limit: Option<usize>) -> Result<Import, ReadError> {
    Import::gather(format::read(bytes, &Filter::default())?, limit)
}

/// The whole lines that zstd itself gives before its error.
fn surviving_lines(cut_short: &[u8]) -> String {
    let mut bytes = Vec::new();
    let mut decoder = zstd::Decoder::new(cut_short).unwrap();
    assert!(decoder.read_to_end(&mut bytes).is_err());
    let last_line_end = bytes.iter().rposition(|&byte| byte == b'\n').unwrap();
    bytes.truncate(last_line_end + 1);
    String::from_utf8(bytes).unwrap()
}

#[test]
fn a_compressed_file_reads_as_its_text() {
    let bytes = zstd::encode_all(PUZZLES.as_bytes(), 1).unwrap();
    assert_eq!(pages_of(bytes), pages_of(PUZZLES));
}

#[test]
fn several_frames_read_as_one_text_and_skippable_ones_are_skipped() {
    let (start, end) = PUZZLES.split_at(PUZZLES.len() / 2);
    let first = compress(start);
    let second = compress(end);
    let files: [&[&[u8]]; 3] = [
        &[&first, &second],
        &[&first, SKIPPABLE_FRAME, &second, SKIPPABLE_FRAME],
        &[SKIPPABLE_FRAME, &first, SKIPPABLE_FRAME, &second],
    ];
    for frames in files {
        assert_eq!(pages_of(frames.concat()), pages_of(PUZZLES));
    }
}

#[test]
fn a_bad_checksum_refuses_the_file_however_little_of_it_is_wanted() {
    for text in [PUZZLES.to_string(), many_puzzles("game")] {
        let sound = compress(&text);
        let damaged = with_bad_checksum(&text);
        for limit in [None, Some(1)] {
            assert!(import(&sound, limit).is_ok());
            let Err(error) = import(&damaged, limit) else {
                panic!("a damaged file was read, with the limit {limit:?}");
            };
            assert_contains(&error.to_string(), "damaged");
        }
    }
}

#[test]
fn a_file_cut_short_is_read_as_far_as_zstd_reads_it() {
    // Text that is not ASCII goes through a decoder too.
    for word in ["game", "échecs"] {
        let whole = compress(&many_puzzles(word));
        let inside_checksum = whole.len() - 2;
        for length in [whole.len() * 3 / 4, whole.len() * 7 / 8, inside_checksum] {
            let cut_short = &whole[..length];
            let text = surviving_lines(cut_short);
            let expected = pages_of(&text);
            assert!(!expected.is_empty());

            let Opened { pages, errors, .. } = open(cut_short);
            assert_eq!(pages.len(), expected.len());
            assert_eq!(pages, expected);
            assert_eq!(errors.len(), 1, "{errors:?}");
            assert_contains(&errors[0], &format!("line {}: ", text.lines().count() + 1));
            assert_contains(&errors[0], "cut short");
        }
    }
}
