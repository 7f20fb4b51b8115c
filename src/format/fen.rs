//! FEN and EPD: one position a line, kings or none, bare or inside a link.

use super::text::{Lines, plain, quoted};
use super::{Fault, Item, Items, pgn};
use crate::chess::{Board, Bounds, Color, Move, Piece, Position, Rights, Square};
use crate::lesson::{Lesson, Page, Task};
use crate::solve::Mode;

const BETWEEN_FIELDS: [char; 7] = [' ', '\t', ',', ';', '|', '"', '\''];

/// `None` for a board that FEN cannot hold.
pub fn write(position: &Position) -> Option<String> {
    let board = position.setup()?.board;
    let rights = position.rights();
    // As Lichess does, the square is written only if the capture is legal.
    let is_takeable = |&to: &Square| {
        let (mut board, y) = (Board::new(position), to.y + rights.turn.fold_wb(-1, 1));
        let mut pawns = [-1, 1]
            .map(|dx| Square::new(to.x + dx, y))
            .into_iter()
            .filter(|&from| position.at(from) == Some(rights.turn.pawn()));
        pawns.any(|from| board.is_legal(Move::new(from, to)))
    };
    let castling = rights.castling_letters();
    Some(format!(
        "{board} {} {} {} {} {}",
        rights.turn.char(),
        if castling.is_empty() { "-" } else { &castling },
        rights
            .en_passant
            .filter(is_takeable)
            .map_or("-".into(), |square| position.bounds().name(square)),
        rights.halfmoves,
        rights.move_number
    ))
}

/// What FEN cannot hold of a lesson, and its positions, one a line.
pub fn export(Lesson { pages, .. }: &Lesson) -> (Vec<String>, String) {
    let mut losses = super::pgn::other_boards(pages, "FEN");
    if pages
        .iter()
        .any(|page| !page.note.is_empty() || !page.marks.is_empty() || page.task.is_some())
    {
        losses.push(
            "FEN holds positions only: titles, notes, marks and exercises are left out.".into(),
        );
    }
    (
        losses,
        pages
            .iter()
            .filter_map(|page| write(page.position()))
            .map(|fen| fen + "\n")
            .collect(),
    )
}

/// The line with a link undone and the board's ranks closed up.
fn unwrapped(line: &str) -> String {
    let line = plain(line).replace(" /", "/").replace("/ ", "/");
    let starts = [
        "fen=",
        "/analysis/standard/",
        "/analysis/fromPosition/",
        "/analysis/",
        "/editor/",
    ];
    let Some((before, link)) = starts.iter().find_map(|start| line.split_once(start)) else {
        return line;
    };
    let end = link
        .find(['?', '#', '&', '"', ')', '>'])
        .unwrap_or(link.len());
    let fen = ["%20", "_", "+"].iter().fold(
        link[..end].replace("%2F", "/").replace("%2f", "/"),
        |fen, gap| fen.replace(gap, " "),
    );
    let caption = before.rsplit_once(' ').map_or("", |(caption, _)| caption);
    let after = link[end..].split_once(' ').map_or("", |(_, after)| after);
    format!("{caption} {fen} {after}")
}

fn board_word(line: &str) -> Option<&str> {
    let mut words = line.split(|c| BETWEEN_FIELDS.contains(&c) || "`:=([".contains(c));
    words.find(|word| {
        word.matches('/').count() >= 3
            && !word.starts_with('/')
            && word.contains(|c: char| c.is_ascii_digit())
    })
}

pub(super) fn holds_board(line: &str) -> bool {
    board_word(&unwrapped(line)).is_some()
}

fn board(word: &str) -> Result<Position, String> {
    let ranks: Vec<_> = word
        .trim_end_matches(['/', '.', ')', ']'])
        .split('/')
        .collect();
    if ranks.len() != 8 {
        return Err(format!("the board has {} ranks, not 8", ranks.len()));
    }
    let mut pieces = Vec::with_capacity(32);
    for (rank, y) in ranks.into_iter().zip((1..=8).rev()) {
        let mut x = 0;
        for letter in rank.chars() {
            x += letter
                .to_digit(10)
                .filter(|&run| run > 0)
                .map_or(1, |run| run as i32);
            match Piece::from_char(letter) {
                Some(piece) => pieces.push((Square::new(x, y), piece)),
                None if ('1'..='9').contains(&letter) => {}
                None => {
                    return Err(format!(
                        "“{letter}” in rank {y} is not a piece; FEN has K Q R B N P"
                    ));
                }
            }
        }
        if x != 8 {
            return Err(format!(
                "rank {y}, {}, has {x} squares, not 8",
                quoted(rank)
            ));
        }
    }
    Ok(Position::new(Bounds::CHESSBOARD, pieces))
}

/// Takes the next word if `read` can make something of it.
fn field<T>(rest: &mut &str, read: impl FnOnce(&str) -> Option<T>) -> Option<T> {
    let start = rest.trim_start_matches(BETWEEN_FIELDS);
    let (word, after) = start.split_at(start.find(BETWEEN_FIELDS).unwrap_or(start.len()));
    let value =
        read(Some(word.trim_end_matches(['.', '`', ')', ']'])).filter(|word| !word.is_empty())?)?;
    *rest = after;
    Some(value)
}

fn castling(word: &str) -> Option<[bool; 4]> {
    let has = |letters: [char; 2]| word.contains(letters);
    let readable = word.len() <= 4
        && word
            .chars()
            .all(|letter| "KQkqABCDEFGHabcdefgh-".contains(letter));
    readable.then(|| {
        [
            has(['K', 'H']),
            has(['Q', 'A']),
            has(['k', 'h']),
            has(['q', 'a']),
        ]
    })
}

/// The position, with the text before and after it. Missing fields get their usual values.
fn split(line: &str) -> Result<(Position, &str, &str), String> {
    let word = board_word(line).ok_or_else(|| format!("{} is not a FEN", quoted(line.trim())))?;
    let (before, mut rest) = line.split_once(word).unwrap_or_default();
    let (position, mut rights) = (board(word)?, Rights::default());
    let turn = field(&mut rest, |word| match word.to_lowercase().as_str() {
        "w" | "white" => Some(Color::White),
        "b" | "black" => Some(Color::Black),
        _ => None,
    });
    if let Some(turn) = turn {
        rights.turn = turn;
        rights.castling = field(&mut rest, castling).unwrap_or_default();
        let square = |word: &str| {
            if word == "-" {
                Some(None)
            } else {
                Bounds::CHESSBOARD.square(word).ok().map(Some)
            }
        };
        rights.en_passant = field(&mut rest, square).flatten();
        rights.halfmoves = field(&mut rest, |word| {
            if word == "-" {
                Some(0)
            } else {
                word.parse().ok()
            }
        })
        .unwrap_or(0);
        rights.move_number = field(&mut rest, |word| word.parse::<u32>().ok())
            .unwrap_or(1)
            .max(1);
    }
    // What follows is a caption or EPD, unless it is a mistyped field.
    let left: Vec<_> = rest.split_whitespace().take(7).collect();
    let is_field =
        |word: &&str| *word == "-" || word.parse::<i64>().is_ok() || castling(word).is_some();
    if let [wrong, after @ ..] = &left[..]
        && !rest.contains([';', '"', '#'])
        && after.iter().all(is_field)
        && (wrong.len() == 1 && wrong.contains(char::is_alphanumeric)
            || after.contains(&"-")
            || after.len() > 1
            || wrong.len() < 3 && !after.is_empty())
    {
        let expected = if turn.is_none() {
            "the side to move, w or b"
        } else {
            "a FEN field such as KQkq, e3, - or 0"
        };
        return Err(format!("{} should be {expected}", quoted(wrong)));
    }
    Ok((position.with_rights(rights), before, rest))
}

pub fn parse(text: &str) -> Result<Position, String> {
    split(&unwrapped(text)).map(|(position, ..)| position)
}

/// A line's page, and any EPD best move that could not be played.
fn page(line: &str) -> Result<(Page, Option<String>), String> {
    let line = unwrapped(line);
    let (position, before, after) = split(&line)?;
    let caption = |text: &str| {
        text.trim_matches(|c| BETWEEN_FIELDS.contains(&c) || "`:=#()[]".contains(c))
            .to_string()
    };
    let mut page = Page::new(position, Mode::None);
    page.title = Some(caption(before))
        .filter(|title| !title.eq_ignore_ascii_case("fen"))
        .unwrap_or_default();
    let (mut notes, mut trouble) = (Vec::new(), None);
    let mut in_quotes = false;
    let operations = after.trim_start_matches(['"', '\'']).split(|letter| {
        in_quotes ^= letter == '"';
        letter == ';' && !in_quotes
    });
    for operation in operations
        .map(str::trim)
        .filter(|operation| !caption(operation).is_empty())
    {
        let (code, value) = operation.split_once(' ').unwrap_or((operation, ""));
        let value = value.trim().trim_matches('"');
        match code.as_bytes() {
            b"id" => page.title = value.into(),
            [b'c', b'0'..=b'9'] => notes.push(value.to_string()),
            b"bm" => {
                let mut board = Board::for_play(page.position());
                let line = |word| match pgn::typed_move(&mut board, word) {
                    Ok(step) => Ok(vec![step]),
                    Err(cause) => Err(format!("the best move {}: {cause}", quoted(word))),
                };
                match value
                    .split([' ', ','])
                    .filter(|word| !word.is_empty())
                    .map(line)
                    .collect()
                {
                    Ok(lines) => page.task = Some(Task::Play(lines)),
                    Err(cause) => trouble = Some(cause),
                }
            }
            _ => notes.push(caption(operation)),
        }
    }
    page.note = notes.join("\n");
    Ok((page, trouble))
}

pub(super) fn read(lines: Lines<'_>) -> Items<'_> {
    let mut started = false;
    let mut caption = String::new();
    Box::new(lines.flat_map(move |line| {
        let (number, line) = match line {
            Ok(line) => line,
            Err(fault) => return vec![Item::Fault(fault)],
        };
        let text = line.trim_matches(|c: char| super::text::is_gap(c) || ",;".contains(c));
        if text.is_empty() {
            return Vec::new();
        } else if let Some(comment) = text.strip_prefix('#').or(text.strip_prefix("//")) {
            caption = comment.trim().into();
            return Vec::new();
        } else if !started && !holds_board(text) {
            return vec![Item::Title(text.into())];
        }
        started = true;
        let fault = |cause| Item::Fault(Fault::on_line(number, cause));
        match page(&line) {
            Ok((mut page, trouble)) => {
                page.title = format!("{} {}", std::mem::take(&mut caption), page.title)
                    .trim()
                    .into();
                std::iter::once(Item::Page(page))
                    .chain(trouble.map(fault))
                    .collect()
            }
            Err(cause) => vec![fault(cause)],
        }
    }))
}
