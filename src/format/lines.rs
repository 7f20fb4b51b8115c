//! A file's bytes as lines of text, streamed. Libraries do the decompressing and the decoding.

use std::io::{self, BufRead, BufReader, Cursor, ErrorKind, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{Place, ReadError};
use crate::words::{Message, message};

/// The most text held at once: a lesson file, or one line of any other file.
pub const MAX_TEXT: usize = MAX_MEGABYTES << 20;
pub const MAX_MEGABYTES: usize = 64;
const BUFFER: usize = 64 << 10;

pub struct Lines<'a> {
    reader: Box<dyn BufRead + 'a>,
    is_compressed: bool,
    /// `None` while all has been ASCII, which says nothing about the encoding.
    encoding: Option<&'static Encoding>,
    /// How many lines have been read.
    count: usize,
    after_carriage_return: bool,
    first_garbled_line: Option<usize>,
}

/// The next bytes of a reader, or all that it has.
fn read_ahead(reader: &mut impl Read, length: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    match reader.take(length as u64).read_to_end(&mut bytes) {
        // The reader says this again when its turn comes.
        Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(error),
        _ => Ok(bytes),
    }
}

/// A frame, or a skippable one, which is how Lichess's files begin.
fn is_zstd(magic: &[u8]) -> bool {
    matches!(
        magic,
        [0x28, 0xb5, 0x2f, 0xfd] | [0x50..=0x5f, 0x2a, 0x4d, 0x18]
    )
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> Result<Self, ReadError> {
        let magic = read_ahead(&mut input, 4)?;
        let is_compressed = is_zstd(&magic);
        let mut input: Box<dyn Read> = Box::new(Cursor::new(magic).chain(input));
        if is_compressed {
            input = Box::new(zstd::Decoder::new(input)?);
        }
        Ok(Self {
            reader: Box::new(BufReader::with_capacity(BUFFER, input)),
            is_compressed,
            encoding: None,
            count: 0,
            after_carriage_return: false,
            first_garbled_line: None,
        })
    }

    /// The number of the last line read, from 1.
    pub fn number(&self) -> usize {
        self.count
    }

    /// Lets go of the file. Windows will not replace one that is open.
    pub fn close(&mut self) {
        self.reader = Box::new(io::empty());
    }

    /// What is worth knowing about the letters read so far.
    pub fn notices(&self) -> Vec<Message> {
        let mut notices = Vec::new();
        if let Some(encoding) = self
            .encoding
            .filter(|encoding| encoding.output_encoding() != UTF_8)
        {
            notices.push(message!("text-not-utf8", encoding = encoding.name()));
        }
        if let Some(line) = self.first_garbled_line {
            notices.push(message!("text-garbled", line = line));
        }
        notices
    }

    /// For when reading stops early: goes some way further, to meet a checksum if one is near.
    pub fn check_ahead(&mut self) -> Result<(), ReadError> {
        if !self.is_compressed {
            return Ok(());
        }
        match io::copy(
            &mut self.reader.by_ref().take(MAX_TEXT as u64),
            &mut io::sink(),
        ) {
            Err(error) if error.kind() != ErrorKind::UnexpectedEof => Err(self.explain(error)),
            _ => Ok(()),
        }
    }

    fn explain(&self, error: io::Error) -> ReadError {
        match error.kind() {
            ErrorKind::UnexpectedEof if self.is_compressed => {
                ReadError::new(Place::Line(self.count + 1), message!("zstd-cut-short"))
            }
            ErrorKind::Other if self.is_compressed => ReadError {
                spoils_file: true,
                ..ReadError::new(Place::File, message!("zstd-damaged"))
            },
            _ => error.into(),
        }
    }

    /// From here on the bytes go through the decoder that a byte-order mark, or chardetng, names.
    fn start_decoding(&mut self) -> io::Result<()> {
        let sample = read_ahead(&mut self.reader, 2 * BUFFER)?;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, sample.len() < 2 * BUFFER);
        let encoding = match Encoding::for_bom(&sample) {
            Some((marked, _)) => marked,
            None => detector.guess(None, Utf8Detection::Allow),
        };
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .build(Cursor::new(sample).chain(rest));
        self.reader = Box::new(BufReader::with_capacity(BUFFER, decoder));
        self.encoding = Some(encoding);
        Ok(())
    }

    /// Adds bytes up to the next line end, which may be LF, CR or both.
    /// Returns the byte that ended the line, or `None` at the end of the input or past the limit.
    fn read_until_line_end(&mut self, line: &mut Vec<u8>) -> io::Result<Option<u8>> {
        while line.len() <= MAX_TEXT {
            let buffer = self.reader.fill_buf()?;
            if buffer.is_empty() {
                break;
            }
            if std::mem::take(&mut self.after_carriage_return) && buffer[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = memchr::memchr3(b'\n', b'\r', 0, buffer);
            let part = &buffer[..end.unwrap_or(buffer.len())];
            if self.encoding.is_none() && !part.is_ascii() {
                self.start_decoding()?;
                continue;
            }
            line.extend_from_slice(part);
            let length = part.len();
            if let Some(&last) = buffer.get(length) {
                self.reader.consume(length + 1);
                if last == 0 && self.is_padding(line)? {
                    continue;
                }
                self.after_carriage_return = last == b'\r';
                return Ok(Some(last));
            }
            self.reader.consume(length);
        }
        Ok(None)
    }

    /// After a NUL. Some programs put them at the end of a line or a file, or between games.
    fn is_padding(&mut self, line: &[u8]) -> io::Result<bool> {
        if line.is_empty() {
            return Ok(self.count > 0);
        }
        let next = self.reader.fill_buf()?.first();
        Ok(matches!(next, None | Some(0 | b'\n' | b'\r')))
    }

    pub fn next_line(&mut self) -> Result<Option<String>, ReadError> {
        let mut bytes = Vec::new();
        let end = self
            .read_until_line_end(&mut bytes)
            .map_err(|error| self.explain(error))?;
        if end.is_none() && bytes.is_empty() {
            return Ok(None);
        }
        self.count += 1;
        if end == Some(0) {
            return Err(ReadError::new(
                Place::Line(self.count),
                message!("text-is-binary"),
            ));
        }
        if bytes.len() > MAX_TEXT {
            let cause = message!("text-line-too-long", megabytes = MAX_MEGABYTES);
            return Err(ReadError::new(Place::Line(self.count), cause));
        }
        let mut line = String::from_utf8(bytes).expect("it is ASCII, or came through the decoder");
        if self.encoding.is_some() && line.contains(char::REPLACEMENT_CHARACTER) {
            self.first_garbled_line.get_or_insert(self.count);
        }
        // Files joined end to end keep their marks, and DOS ended a file with Ctrl+Z.
        if line.starts_with('\u{feff}') || line.ends_with('\u{1a}') {
            line = line
                .trim_start_matches('\u{feff}')
                .trim_end_matches('\u{1a}')
                .into();
        }
        Ok(Some(line))
    }

    /// Adds all the lines that are left, each ended with `\n`.
    pub fn append_rest(&mut self, text: &mut String) -> Result<(), ReadError> {
        while let Some(line) = self.next_line()? {
            text.push_str(&line);
            text.push('\n');
            if text.len() > MAX_TEXT {
                let cause = message!("text-file-too-long", megabytes = MAX_MEGABYTES);
                return Err(ReadError::new(Place::File, cause));
            }
        }
        Ok(())
    }
}

/// A whole file as text with `\n` line ends.
pub fn read_text(input: impl Read) -> Result<String, ReadError> {
    let mut text = String::new();
    Lines::new(input)?.append_rest(&mut text)?;
    Ok(text)
}
