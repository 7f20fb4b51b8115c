//! Targets and matrices as people type or paste them, and answers spelled the same way.

use super::Fault;
use super::text::{plain, quoted};
use crate::chess::{Bounds, Color, MAX_PIECES, MAX_SIDE, Position, Square};
use crate::lesson::Page;
use crate::solve::{Answer, Finding, Mode, Problem, Remark, words};

/// How a list was written: its brackets and its quotes, if any.
#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub struct Spelling {
    brackets: Option<(char, char)>,
    quote: Option<char>,
}

const WRAPPING: [char; 9] = ['{', '}', '[', ']', '(', ')', '"', '\'', ';'];

/// The text without a `board =` in front, or lines of words above.
fn data(text: &str) -> (usize, String) {
    let text = plain(text);
    let is_title = |line: &str| {
        let strange = |word: &str| {
            word.chars()
                .filter(|&c| c.is_alphabetic() && !"RBp".contains(c))
                .count()
                >= 3
        };
        let line = line.trim();
        line.is_empty()
            || line.starts_with('#')
            || (!line.contains(['=', '[', '{']) && line.split([' ', ',', '.']).any(strange))
    };
    let above = text.lines().take_while(|line| is_title(line)).count();
    let above = if above == text.lines().count() {
        0
    } else {
        above
    };
    let rest = text.lines().skip(above).collect::<Vec<_>>().join("\n");
    let named = rest
        .split_once('=')
        .filter(|(name, _)| !name.contains(['\n', '.', ',']));
    (above, named.map_or(rest.as_str(), |(_, data)| data).into())
}

pub(super) fn looks_typed(line: &str) -> bool {
    let data = data(line).1;
    let inner: String = data
        .chars()
        .filter(|&c| !WRAPPING.contains(&c) && !c.is_whitespace())
        .collect();
    let dots = inner.chars().filter(|&c| ".RBp,".contains(c)).count();
    !inner.is_empty()
        && (dots * 2 > inner.len()
            || inner.contains(',')
                && inner
                    .chars()
                    .all(|c| c.is_ascii_digit() || ",-+".contains(c)))
}

/// A target list as an `attack-all` page, or a matrix as a `captures` page.
pub fn read(text: &str) -> Result<(Page, Spelling), Fault> {
    let data = data(text).1;
    if !data.contains(|c: char| c.is_ascii_digit()) {
        return Ok((
            Page::new(matrix(text)?, Mode::Captures),
            Spelling::default(),
        ));
    }
    let lettered = data
        .trim_start_matches(|c: char| !c.is_alphanumeric())
        .starts_with(char::is_alphabetic);
    let spelling = Spelling {
        brackets: [('{', '}'), ('[', ']')]
            .into_iter()
            .find(|&(open, _)| data.trim_start().starts_with(open)),
        quote: data.chars().find(|&c| c == '"' || c == '\''),
    };
    let bounds = if lettered {
        Bounds::CHESSBOARD
    } else {
        Bounds::Plane
    };
    Ok((Page::new(targets(text, bounds)?, Mode::AttackAll), spelling))
}

/// A black pawn on each square of a list such as `2,1 -1,-2` or `{"2,1", "-1,-2"}`.
pub fn targets(text: &str, bounds: Bounds) -> Result<Position, Fault> {
    let mut names: Vec<String> = Vec::new();
    let listed = data(text).1;
    // With no comma anywhere, `3;4` is one mistyped square and is named whole.
    let parts_squares = |c: char| {
        WRAPPING.contains(&c) && (c != ';' || bounds.has_letters() || listed.contains(','))
    };
    for group in listed.split(parts_squares) {
        let mut wants_y = false;
        for word in group.replace(" ,", ",").split_whitespace() {
            let bare = word.trim_matches(',');
            match names.last_mut() {
                _ if bare.is_empty() => {}
                Some(x) if wants_y && !bare.contains(',') => *x = format!("{x},{bare}"),
                _ if bounds.has_letters() => names.extend(bare.split(',').map(String::from)),
                _ => names.push(bare.into()),
            }
            wants_y = word.ends_with(',') && names.last().is_some_and(|x| x.parse::<i64>().is_ok());
        }
    }
    let mut squares = Vec::new();
    for (name, number) in names.iter().zip(1..) {
        let square = match name.contains(',') || bounds.has_letters() {
            true => bounds.square(name),
            false => Err(format!(
                "{} is not a square; write it like 2,-1",
                quoted(name)
            )),
        };
        squares.push(square.map_err(|cause| Fault::new(format!("target {number}"), cause))?);
    }
    let position = Position::new(
        bounds,
        squares
            .into_iter()
            .map(|square| (square, Color::Black.pawn())),
    );
    within_limit(position.pieces().len())?;
    Ok(position)
}

pub(super) fn within_limit(pieces: usize) -> Result<(), Fault> {
    if pieces > MAX_PIECES {
        Err(Fault::new(
            "",
            format!("there are more than {MAX_PIECES} pieces, the limit"),
        ))
    } else {
        Ok(())
    }
}

/// Plain rows, `[[".","p"]]` or `{{'.','p'}}`. The first row is the top.
pub fn matrix(text: &str) -> Result<Position, Fault> {
    let (above, data) = data(text);
    let rows = matrix_rows(&data, above + 1);
    let files = rows.first().map_or(0, |row| row.1.len());
    if files == 0 && rows.iter().all(|row| row.1.is_empty()) {
        return Ok(Position::new(Bounds::CHESSBOARD, []));
    }
    let mut pieces = Vec::new();
    for ((line, row), number) in rows.iter().zip(1..) {
        for (&letter, x) in row.iter().zip(1..) {
            let piece = match letter {
                '.' => continue,
                'R' => Color::White.rook(),
                'B' => Color::White.bishop(),
                'p' => Color::Black.pawn(),
                _ => {
                    let cause =
                        format!("“{letter}” is an unknown letter; a matrix has R, B, p and dots");
                    return Err(Fault::new(
                        format!("line {line}, row {number}, column {x}"),
                        cause,
                    ));
                }
            };
            pieces.push((Square::new(x, rows.len() as i32 + 1 - number), piece));
            within_limit(pieces.len())?;
        }
        if row.len() != files {
            let cause = format!(
                "the matrix is ragged: this row has {} but row 1 has {files}",
                words::count(row.len(), "square")
            );
            return Err(Fault::new(format!("line {line}, row {number}"), cause));
        }
    }
    let too_large = || {
        Fault::new(
            "",
            format!(
                "the matrix is {files}×{}; the limit is {MAX_SIDE}×{MAX_SIDE}",
                rows.len()
            ),
        )
    };
    Ok(Position::new(
        Bounds::sized(files as i32, rows.len() as i32).ok_or_else(too_large)?,
        pieces,
    ))
}

/// Each row's line and letters. Inner brackets end a row if there are any, else quotes round whole rows, else lines.
fn matrix_rows(data: &str, mut line: usize) -> Vec<(usize, Vec<char>)> {
    let nested = data.matches(['[', '{']).count() > 1;
    let quoted_rows = !nested
        && data.contains(['[', '{'])
        && data
            .split(['"', '\''])
            .nth(1)
            .is_some_and(|row| row.len() > 1);
    let mut rows = Vec::new();
    let (mut row, mut opened) = (Vec::new(), false);
    for letter in data.chars().chain(['\n']) {
        let ends = match letter {
            ']' | '}' => true,
            '"' | '\'' => quoted_rows,
            '\n' => !nested,
            _ => false,
        };
        if ends && (!row.is_empty() || (opened && nested)) {
            rows.push((line, std::mem::take(&mut row)));
        }
        opened = matches!(letter, '[' | '{') || (opened && !ends);
        line += usize::from(letter == '\n');
        row.extend(
            Some(letter)
                .filter(|&c| !WRAPPING.contains(&c) && !c.is_whitespace() && !",|".contains(c)),
        );
    }
    rows.extend((!row.is_empty()).then_some((line - 1, row)));
    rows
}

/// The answer as text to copy: squares in the list's own spelling, a count, or sentences.
pub fn spell(problem: &Problem, answer: &Answer, spelling: Spelling) -> String {
    match problem.mode {
        Mode::AttackAll => {
            let quote = spelling.quote.map(String::from).unwrap_or_default();
            let places = answer
                .findings
                .iter()
                .filter(|_| answer.remark != Some(Remark::Closest))
                .filter_map(Finding::to);
            let names: Vec<_> = places
                .map(|at| {
                    format!(
                        "{quote}{}{quote}",
                        problem.position.bounds().stretch_name(at)
                    )
                })
                .collect();
            match spelling.brackets {
                Some((open, close)) => format!("{open}{}{close}", names.join(", ")),
                None => names.join(" "),
            }
        }
        Mode::Captures => answer.findings.len().to_string(),
        _ => answer
            .rows(false)
            .iter()
            .map(|row| words::sentence(problem, row))
            .collect::<Vec<_>>()
            .join("\n"),
    }
}
