//! Bytes to lines of text, streamed: zstd, byte-order marks, UTF-16, Windows-1252 and every kind of line end.

use std::cell::Cell;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::rc::Rc;

use encoding_rs::{UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::Fault;

/// The most text held at once: a lesson file, or one line of any other file.
pub const MAX_TEXT: usize = 64 << 20;

pub struct Lines<'a> {
    reader: Box<dyn BufRead + 'a>,
    ahead: VecDeque<String>,
    /// How many lines have been handed out.
    number: usize,
    after_cr: bool,
    failed: bool,
    guessed: Rc<Cell<bool>>,
}

/// The first bytes, and a reader that still gives all of them.
fn peek<'a>(mut input: impl Read + 'a) -> io::Result<(Vec<u8>, Box<dyn Read + 'a>)> {
    let mut head = Vec::new();
    input.by_ref().take(4).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(input))))
}

impl<'a> Lines<'a> {
    pub fn new(input: impl Read + 'a) -> Result<Self, Fault> {
        let (mut head, mut input) = peek(input)?;
        if let [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18] = head[..] {
            (head, input) = peek(Unzstd {
                input: BufReader::new(input),
                frame: FrameDecoder::new(),
            })?;
        }
        let encoding = match head[..] {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
            _ => None,
        };
        if encoding.is_some() {
            input = Box::new(
                DecodeReaderBytesBuilder::new()
                    .encoding(encoding)
                    .build(input),
            );
        }
        let reader = Box::new(BufReader::with_capacity(1 << 16, input));
        Ok(Self {
            reader,
            ahead: VecDeque::new(),
            number: 0,
            after_cr: false,
            failed: false,
            guessed: Rc::default(),
        })
    }

    /// Becomes true once a line is read as Windows-1252.
    pub fn guessed_encoding(&self) -> Rc<Cell<bool>> {
        self.guessed.clone()
    }

    /// A line not yet handed out.
    pub fn peek(&mut self, index: usize) -> Result<Option<&str>, Fault> {
        while self.ahead.len() <= index {
            let Some(line) = self.read_line()? else { break };
            self.ahead.push_back(line);
        }
        Ok(self.ahead.get(index).map(String::as_str))
    }

    pub fn rest(self) -> Result<String, Fault> {
        let mut text = String::new();
        for line in self {
            text += &line?.1;
            text.push('\n');
            if text.len() > MAX_TEXT {
                return Err(Fault::new(
                    "",
                    format!("the file is over the limit of {} MB", MAX_TEXT >> 20),
                ));
            }
        }
        Ok(text)
    }

    fn read_line(&mut self) -> Result<Option<String>, Fault> {
        let number = self.number + self.ahead.len() + 1;
        let mut bytes = Vec::new();
        loop {
            let buffer = self.reader.fill_buf()?;
            let Some(&first) = buffer.first() else {
                if bytes.is_empty() {
                    return Ok(None);
                }
                break;
            };
            if std::mem::take(&mut self.after_cr) && first == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, buffer);
            let (length, last) = end.map_or((buffer.len(), None), |end| (end, Some(buffer[end])));
            bytes.extend_from_slice(&buffer[..length]);
            self.reader.consume(length + usize::from(end.is_some()));
            self.after_cr = last == Some(b'\r');
            match last {
                Some(0) => {
                    return Err(Fault::on_line(
                        number,
                        "this is not text; export it as PGN or FEN first",
                    ));
                }
                _ if bytes.len() > MAX_TEXT => {
                    return Err(Fault::on_line(
                        number,
                        format!("the line is over the limit of {} MB", MAX_TEXT >> 20),
                    ));
                }
                Some(_) => break,
                None => {}
            }
        }
        let mut line = String::from_utf8(bytes).unwrap_or_else(|error| {
            self.guessed.set(true);
            let bytes = error.as_bytes();
            WINDOWS_1252
                .decode_without_bom_handling(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes))
                .0
                .into_owned()
        });
        // Files joined end to end keep their marks, and DOS ended a file with Ctrl+Z.
        if line.starts_with('\u{feff}') || line.ends_with('\u{1a}') {
            line = line
                .trim_start_matches('\u{feff}')
                .trim_end_matches('\u{1a}')
                .into();
        }
        Ok(Some(line))
    }
}

impl Iterator for Lines<'_> {
    /// A line with its number. A fault is the last item.
    type Item = Result<(usize, String), Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        let line = self
            .ahead
            .pop_front()
            .map(Ok)
            .or_else(|| self.read_line().transpose())?;
        self.failed = line.is_err();
        self.number += 1;
        Some(line.map(|line| (self.number, line)))
    }
}

/// A whole file as text with `\n` line ends.
pub fn read_text(input: impl Read) -> Result<String, Fault> {
    Lines::new(input)?.rest()
}

/// Undoes what word processors and web pages do to typed notation. Not for notes, which stay as typed.
pub fn plain(text: &str) -> String {
    let plain = |letter| match letter {
        '“' | '”' | '„' | '‟' | '«' | '»' => '"',
        '‘' | '’' | '‚' => '\'',
        '‐'..='―' | '−' => '-',
        _ if is_gap(letter) && letter != '\n' && letter != '\t' => ' ',
        _ => letter,
    };
    text.chars()
        .filter(|&letter| !is_invisible(letter))
        .map(plain)
        .collect::<String>()
        .replace('…', "...")
}

pub fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

pub fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || is_invisible(letter)
}

/// The start of some input, short enough to quote in a message.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(40).collect();
    format!(
        "“{start}{}”",
        if start.len() < text.len() { "…" } else { "" }
    )
}

/// Lichess compresses in many frames, with skippable ones between; ruzstd's own reader stops after the first.
struct Unzstd<R> {
    input: R,
    frame: FrameDecoder,
}

impl<R: BufRead> Read for Unzstd<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        let damaged = |_| {
            io::Error::new(
                io::ErrorKind::InvalidData,
                "the zstd data is damaged or cut short",
            )
        };
        while self.frame.can_collect() == 0 {
            if !self.frame.is_finished() {
                self.frame
                    .decode_blocks(&mut self.input, BlockDecodingStrategy::UptoBlocks(1))
                    .map_err(damaged)?;
            } else if self.input.fill_buf()?.is_empty() {
                return Ok(0);
            } else {
                match self.frame.reset(&mut self.input) {
                    Err(FrameDecoderError::ReadFrameHeaderError(
                        ReadFrameHeaderError::SkipFrame { length, .. },
                    )) => {
                        io::copy(
                            &mut self.input.by_ref().take(length.into()),
                            &mut io::sink(),
                        )?;
                    }
                    started => started.map_err(damaged)?,
                }
            }
        }
        self.frame.read(out)
    }
}
