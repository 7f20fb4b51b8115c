//! The Lichess puzzle CSV. A row's FEN stands one move before its puzzle, and the other moves are
//! the solution.

use std::io::{Cursor, SeekFrom};
use std::ops::RangeInclusive;

use csv::StringRecord;

use super::text::plain;
use super::{Item, LineReader, Place, ReadError, fen};
use crate::chess::{Board, Bounds, Color, Move};
use crate::lesson::{Page, START};
use crate::modes::Mode;
use crate::words::{Message, message, quoted, tr};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// No row of puzzles comes near it.
const LONGEST_ROW: usize = 64 << 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// A Lichess theme such as `fork` or `mateIn2`; empty for all.
    pub theme: String,
    pub rating: Option<RangeInclusive<u32>>,
}

pub(super) struct PuzzleReader {
    filter: Filter,
    /// `None` above the header or the first row.
    table: Option<Table>,
}

struct Table {
    csv: csv::Reader<Cursor<Vec<u8>>>,
    /// The row that was read last.
    row: StringRecord,
    columns: Columns,
}

#[derive(Default)]
struct Columns {
    id: Option<usize>,
    fen: Option<usize>,
    moves: Option<usize>,
    rating: Option<usize>,
    themes: Option<usize>,
}

/// Whether a line is the header, or a row in the order that Lichess uses.
pub(super) fn starts_table(line: &str) -> bool {
    Table::starting_with(line).is_some()
}

impl Table {
    fn starting_with(line: &str) -> Option<Self> {
        for delimiter in DELIMITERS {
            if !line.contains(char::from(delimiter)) {
                continue;
            }
            let csv = csv::ReaderBuilder::new()
                .delimiter(delimiter)
                .has_headers(false)
                .flexible(true)
                .from_reader(Cursor::default());
            let mut table = Self {
                csv,
                row: StringRecord::new(),
                columns: Columns::default(),
            };
            table.read_row(line);
            if let Some(columns) = table.named_columns().or_else(|| table.usual_columns()) {
                table.columns = columns;
                return Some(table);
            }
        }
        None
    }

    /// A row is one line, so a stray quote cannot swallow the rest of the file.
    fn read_row(&mut self, line: &str) {
        let line = &line[..line.floor_char_boundary(LONGEST_ROW)];
        let text = if line.is_ascii() {
            line.to_string()
        } else {
            plain(line)
        };
        *self.csv.get_mut() = Cursor::new(text.into_bytes());
        self.csv
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .and_then(|()| self.csv.read_record(&mut self.row))
            .expect("text in memory can be read");
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.row.iter().map(|cell| cell.trim_matches([' ', '"']))
    }

    fn cell(&self, column: Option<usize>) -> &str {
        column
            .and_then(|column| self.cells().nth(column))
            .unwrap_or_default()
    }

    fn column_named(&self, name: &str) -> Option<usize> {
        self.cells()
            .position(|cell| cell.replace([' ', '_', '-'], "").eq_ignore_ascii_case(name))
    }

    fn named_columns(&self) -> Option<Columns> {
        Some(Columns {
            id: self.column_named("PuzzleId"),
            fen: Some(self.column_named("FEN")?),
            moves: Some(self.column_named("Moves")?),
            rating: self.column_named("Rating"),
            themes: self.column_named("Themes"),
        })
    }

    fn usual_columns(&self) -> Option<Columns> {
        let fen = self.cells().position(fen::holds_board)?;
        let first_move = self.cell(Some(fen + 1)).split(' ').next()?;
        Move::from_name(first_move, Bounds::CHESSBOARD).ok()?;
        Some(Columns {
            id: fen.checked_sub(1),
            fen: Some(fen),
            moves: Some(fen + 1),
            rating: Some(fen + 2),
            themes: Some(fen + 6),
        })
    }

    /// `None` for a row that the filter leaves out, a blank one, or the header.
    fn page(&mut self, line: &str, filter: &Filter) -> Result<Option<Page>, Message> {
        self.read_row(line);
        let fen = self.cell(self.columns.fen);
        if self.cells().all(str::is_empty) || fen.eq_ignore_ascii_case("FEN") {
            return Ok(None);
        }
        if fen.is_empty() || self.cell(self.columns.moves).is_empty() {
            let has_open_quote = line.matches('"').count() % 2 == 1;
            return Err(if has_open_quote {
                message!("puzzle-broken-cell", row = quoted(line))
            } else {
                message!("puzzle-incomplete", row = quoted(line))
            });
        }
        if !self.passes(filter)? {
            return Ok(None);
        }
        self.puzzle().map(Some)
    }

    fn passes(&self, filter: &Filter) -> Result<bool, Message> {
        let mut themes = self.cell(self.columns.themes).split(' ');
        if !filter.theme.is_empty()
            && !themes.any(|theme| theme.eq_ignore_ascii_case(&filter.theme))
        {
            return Ok(false);
        }
        let Some(range) = &filter.rating else {
            return Ok(true);
        };
        let rating = self.cell(self.columns.rating);
        match whole_number(rating) {
            Some(rating) => Ok(range.contains(&rating)),
            None => Err(message!("puzzle-bad-rating", rating = quoted(rating))),
        }
    }

    fn puzzle(&self) -> Result<Page, Message> {
        let id = self.cell(self.columns.id);
        let before = fen::parse(self.cell(self.columns.fen))?;
        let mut board = Board::new(&before);
        let mut moves = Vec::new();
        for word in self.cell(self.columns.moves).split_whitespace() {
            let mv = Move::from_name(&word.to_lowercase(), Bounds::CHESSBOARD)?;
            if !board.is_legal(mv) {
                return Err(message!("puzzle-illegal-move", mv = quoted(word), id = id));
            }
            board.play(mv);
            moves.push(mv);
        }
        if moves.len() < 2 {
            return Err(message!("puzzle-no-solution", id = id));
        }
        let lead_in = moves.remove(0);
        let mut page = Page::new(before.after(lead_in), Mode::None);
        page.title = tr!("puzzle-title", id = id).trim().into();
        page.view.flipped = page.position().turn() == Color::Black;
        page.set_solution(vec![moves]);
        // The themes would give the answer away, so they are told once it is found.
        page.set_note_at(page.moves.end_of_line(START), self.note());
        page.lead_in_with(before, lead_in);
        Ok(page)
    }

    fn note(&self) -> String {
        let mut sentences = Vec::new();
        if let Some(rating) = whole_number(self.cell(self.columns.rating)) {
            sentences.push(tr!("puzzle-rating", rating = rating));
        }
        let themes = self.cell(self.columns.themes);
        if !themes.is_empty() {
            sentences.push(tr!("puzzle-themes", themes = spaced_out(themes)));
        }
        sentences.join(" ")
    }
}

/// `mateIn2 short` as "mate in 2, short".
fn spaced_out(themes: &str) -> String {
    let mut words = String::new();
    let mut previous = ' ';
    for letter in themes.chars() {
        // The digit of `F7` belongs to its letter.
        let begins_a_number = letter.is_ascii_digit() && previous.is_ascii_lowercase();
        if letter == ' ' {
            words.push(',');
        } else if letter.is_ascii_uppercase() || begins_a_number {
            words.push(' ');
        }
        words.push(letter.to_ascii_lowercase());
        previous = letter;
    }
    words
}

/// A rating as a spreadsheet may have written it: `1553`, `1,553`, `1.553` or `1553.00`.
fn whole_number(text: &str) -> Option<u32> {
    let whole = match text.rsplit_once(['.', ',']) {
        Some((whole, fraction)) if fraction.len() < 3 => whole,
        _ => text,
    };
    whole.replace([',', '.', ' ', '\''], "").parse().ok()
}

impl PuzzleReader {
    pub fn new(filter: &Filter) -> Self {
        // A theme may be given by the name of its mode.
        let tactic = Mode::from_theme(&filter.theme).and_then(|mode| mode.rules().tactic.as_ref());
        let theme = tactic.map_or(filter.theme.trim(), |tactic| tactic.lichess_theme);
        Self {
            filter: Filter {
                theme: theme.into(),
                rating: filter.rating.clone(),
            },
            table: None,
        }
    }
}

impl LineReader for PuzzleReader {
    fn read_line(&mut self, number: usize, line: &str, items: &mut Vec<Item>) {
        if self.table.is_none() {
            self.table = Table::starting_with(line);
        }
        let Some(table) = &mut self.table else {
            // Excel reads this line to learn the delimiter.
            if !line.starts_with("sep=") {
                items.push(Item::Title(
                    line.trim_matches([' ', ',', ';', '\t', '"']).into(),
                ));
            }
            return;
        };
        match table.page(line, &self.filter) {
            Ok(Some(page)) => items.push(Item::Page(page)),
            Ok(None) => {}
            Err(cause) => items.push(Item::Error(ReadError::new(Place::Line(number), cause))),
        }
    }
}
