//! The Lichess puzzle CSV. A row's FEN stands one move before its puzzle; the other moves are the solution.

use std::ops::RangeInclusive;

use super::text::{Lines, plain, quoted};
use super::{Fault, Item, Items, fen};
use crate::chess::{Board, Bounds, Color, Move};
use crate::lesson::{Page, Task};
use crate::solve::Mode;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// A Lichess theme such as `fork` or `mateIn2`; empty for all.
    pub theme: String,
    pub rating: Option<RangeInclusive<u32>>,
}

/// Where the columns are.
pub(super) struct Layout {
    splitter: csv_core::Reader,
    is_header: bool,
    id: Option<usize>,
    fen: usize,
    moves: usize,
    rating: Option<usize>,
    themes: Option<usize>,
}

/// A row is one line, so a stray quote cannot swallow the rest of the file.
fn cells(splitter: &mut csv_core::Reader, line: &str) -> Vec<String> {
    let line = if line.is_ascii() {
        line.into()
    } else {
        std::borrow::Cow::from(plain(line))
    };
    let (mut text, mut ends) = (vec![0; line.len() + 1], [0; 64]);
    splitter.reset();
    let (_, _, written, count) = splitter.read_record(line.as_bytes(), &mut text, &mut ends);
    let last = splitter
        .read_record(&[], &mut text[written..], &mut ends[count..])
        .3;
    let ends = &ends[..count + last];
    let cell = |(start, &end): (&usize, _)| {
        String::from_utf8_lossy(&text[*start..end])
            .trim_matches([' ', '"'])
            .into()
    };
    [0].iter().chain(ends).zip(ends).map(cell).collect()
}

impl Layout {
    /// From a header, or from a first row in the order Lichess uses.
    pub(super) fn of(line: &str) -> Option<Self> {
        b",;\t|"
            .iter()
            .filter(|&&delimiter| line.contains(char::from(delimiter)))
            .find_map(|&delimiter| {
                let mut splitter = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
                let cells = cells(&mut splitter, line);
                let named = |name: &str| {
                    cells.iter().position(|cell| {
                        cell.replace([' ', '_', '-'], "").eq_ignore_ascii_case(name)
                    })
                };
                if let Some((fen, moves)) = named("FEN").zip(named("Moves")) {
                    let (id, rating, themes) =
                        (named("PuzzleId"), named("Rating"), named("Themes"));
                    return Some(Self {
                        splitter,
                        is_header: true,
                        id,
                        fen,
                        moves,
                        rating,
                        themes,
                    });
                }
                let fen = cells.iter().position(|cell| fen::holds_board(cell))?;
                Move::from_name(cells.get(fen + 1)?.split(' ').next()?, Bounds::CHESSBOARD).ok()?;
                let (id, rating, themes) = (fen.checked_sub(1), Some(fen + 2), Some(fen + 6));
                Some(Self {
                    splitter,
                    is_header: false,
                    id,
                    fen,
                    moves: fen + 1,
                    rating,
                    themes,
                })
            })
    }

    /// `None` for a row that the filter leaves out, or that is no puzzle: a blank one, or the header again.
    fn page(&mut self, line: &str, filter: &Filter) -> Result<Option<Page>, String> {
        let cells = cells(&mut self.splitter, line);
        let cell = |column: Option<usize>| {
            column
                .and_then(|column| cells.get(column))
                .map_or("", String::as_str)
        };
        let (id, themes, rating) = (cell(self.id), cell(self.themes), cell(self.rating));
        if cells.iter().all(String::is_empty) || cell(Some(self.fen)).eq_ignore_ascii_case("FEN") {
            return Ok(None);
        } else if cell(Some(self.fen)).is_empty() || cell(Some(self.moves)).is_empty() {
            let broken = line.matches('"').count() % 2 == 1;
            let why = if broken {
                "a quoted cell runs over a line break; join the lines"
            } else {
                "it has no FEN or no moves"
            };
            return Err(format!("{} is not a puzzle: {why}", quoted(line)));
        } else if !filter.theme.is_empty()
            && !themes
                .split(' ')
                .any(|theme| theme.eq_ignore_ascii_case(&filter.theme))
        {
            return Ok(None);
        }
        let points = whole_number(rating);
        if let Some(range) = &filter.rating
            && !range.contains(
                &points.ok_or_else(|| format!("the rating {} is not a number", quoted(rating)))?,
            )
        {
            return Ok(None);
        }
        let mut board = Board::new(&fen::parse(cell(Some(self.fen)))?);
        let (mut start, mut solution) = (None, Vec::new());
        for word in cell(Some(self.moves)).split_whitespace() {
            let step = Move::from_name(&word.to_lowercase(), Bounds::CHESSBOARD)?;
            if !board.is_legal(step) {
                return Err(format!("the move “{word}” of puzzle {id} is not legal"));
            }
            board.play(step);
            solution.extend(start.is_some().then_some(step));
            start.get_or_insert_with(|| board.position());
        }
        let start = start
            .filter(|_| !solution.is_empty())
            .ok_or_else(|| format!("puzzle {id} has no solution"))?;
        let mut page = Page::new(start, Mode::None);
        page.title = format!("Puzzle {id}").trim().into();
        let rated = points.map(|points| format!("Rated {points}."));
        let themed = (!themes.is_empty()).then(|| format!("Themes: {}.", in_words(themes)));
        page.note = rated
            .into_iter()
            .chain(themed)
            .collect::<Vec<_>>()
            .join(" ");
        page.view.flipped = page.position().turn() == Color::Black;
        page.task = Some(Task::Play(vec![solution]));
        Ok(Some(page))
    }
}

/// `mateIn2 short` as "mate in 2, short".
fn in_words(themes: &str) -> String {
    let mut words = String::new();
    for letter in themes.chars() {
        words.extend((letter == ' ').then_some(','));
        words.extend((letter.is_ascii_uppercase() || letter.is_ascii_digit()).then_some(' '));
        words.push(letter.to_ascii_lowercase());
    }
    words
}

/// A rating as a spreadsheet may have written it: `1553`, `1,553`, `1.553` or `1553.00`.
fn whole_number(text: &str) -> Option<u32> {
    let whole = text
        .rsplit_once(['.', ','])
        .filter(|(_, fraction)| fraction.len() < 3)
        .map_or(text, |(whole, _)| whole);
    whole.replace([',', '.', ' ', '\''], "").parse().ok()
}

/// Lichess's name for a theme that may be given by its mode's name.
fn lichess_theme(theme: &str) -> &str {
    match theme.trim().to_lowercase().as_str() {
        "forks" => "fork",
        "pins" => "pin",
        "skewers" => "skewer",
        "discovery" | "discoveries" => "discoveredAttack",
        "hanging" | "hanging-piece" => "hangingPiece",
        _ => theme.trim(),
    }
}

pub(super) fn read(lines: Lines<'_>, mut filter: Filter) -> Items<'_> {
    filter.theme = lichess_theme(&filter.theme).into();
    let mut layout: Option<Layout> = None;
    Box::new(lines.filter_map(move |line| {
        let (number, line) = match line {
            Ok(line) => line,
            Err(fault) => return Some(Item::Fault(fault)),
        };
        if layout.is_none() {
            layout = Layout::of(&line);
            match &layout {
                Some(layout) if layout.is_header => return None,
                Some(_) => {}
                None if line.starts_with("sep=") => return None,
                None => {
                    return Some(Item::Title(
                        line.trim_matches([' ', ',', ';', '\t', '"']).into(),
                    ));
                }
            }
        }
        let page = layout.as_mut()?.page(&line, &filter).transpose()?;
        Some(page.map_or_else(
            |cause| Item::Fault(Fault::on_line(number, cause)),
            Item::Page,
        ))
    }))
}
