//! One page as it stands in a lesson file. Once released, these structs only ever gain fields.

use serde::{Deserialize, Serialize};

use crate::chess::{Area, Bounds, CORNERS, Color, MAX_SIDE, Move, Position, Rights, Role, Square};
use crate::format::typed::within_limit;
use crate::lesson::{Brush, Mark, Page, Task, View};
use crate::solve::{MAX_STARS, Mode, Problem};

/// A page checked as it is read, so that a complaint comes with its place in the file.
#[derive(Deserialize)]
#[serde(try_from = "PageFile")]
pub struct CheckedPage(pub Page);

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Page")]
pub struct PageFile {
    #[serde(skip_serializing_if = "is_default")]
    title: String,
    #[serde(skip_serializing_if = "is_default")]
    note: String,
    #[serde(skip_serializing_if = "is_default")]
    board: BoardFile,
    white: Vec<String>,
    black: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    turn: Side,
    #[serde(skip_serializing_if = "is_default")]
    castling: String,
    #[serde(skip_serializing_if = "is_default")]
    en_passant: String,
    #[serde(skip_serializing_if = "is_default")]
    halfmoves: u32,
    #[serde(skip_serializing_if = "is_default")]
    move_number: u32,
    #[serde(skip_serializing_if = "is_default")]
    mode: ModeFile,
    #[serde(skip_serializing_if = "is_default")]
    attacker: String,
    #[serde(skip_serializing_if = "is_default")]
    focus: String,
    #[serde(skip_serializing_if = "is_default")]
    stars: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    safe_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    unsafe_forks: bool,
    #[serde(skip_serializing_if = "is_default")]
    flipped: bool,
    #[serde(skip_serializing_if = "is_default")]
    view: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    marks: Vec<MarkFile>,
    #[serde(skip_serializing_if = "is_default")]
    task: TaskFile,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Board")]
enum BoardFile {
    Size { files: i32, ranks: i32 },
    Plane,
}

impl Default for BoardFile {
    fn default() -> Self {
        Self::Size { files: 8, ranks: 8 }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
enum Side {
    #[default]
    White,
    Black,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
struct ModeFile(#[serde(with = "ModeName")] Mode);

impl Default for ModeFile {
    fn default() -> Self {
        Self(Mode::None)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Mode", rename = "Mode")]
enum ModeName {
    AttackAll,
    Captures,
    Control,
    Hanging,
    Checks,
    Forks,
    Pins,
    Skewers,
    Discoveries,
    Route,
    None,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Brush", rename = "Brush")]
enum BrushName {
    Green,
    Red,
    Blue,
    Yellow,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Mark")]
enum MarkFile {
    Arrow {
        from: String,
        to: String,
        #[serde(with = "BrushName")]
        brush: Brush,
    },
    Ring {
        at: String,
        #[serde(with = "BrushName")]
        brush: Brush,
    },
    Label {
        at: String,
        text: String,
    },
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Task")]
enum TaskFile {
    #[default]
    None,
    Find,
    Mate,
    Escape,
    Play(Vec<String>),
}

impl From<&Page> for PageFile {
    fn from(page: &Page) -> Self {
        let Problem {
            position,
            mode,
            attacker,
            focus,
            stars,
            safe_only,
        } = &page.problem;
        let (bounds, rights) = (position.bounds(), position.rights());
        let name = |square: &Square| bounds.name(*square);
        let side = |color| {
            let mut pieces: Vec<_> = position
                .pieces()
                .iter()
                .filter(|(_, piece)| piece.color == color)
                .collect();
            pieces.sort_by_key(|(_, piece)| std::cmp::Reverse(piece.role));
            pieces
                .iter()
                .map(|(square, piece)| format!("{}{}", piece.role.upper_char(), name(square)))
                .collect()
        };
        let mark = |mark: &Mark| match mark {
            Mark::Arrow { from, to, brush } => MarkFile::Arrow {
                from: name(from),
                to: name(to),
                brush: *brush,
            },
            Mark::Ring { at, brush } => MarkFile::Ring {
                at: name(at),
                brush: *brush,
            },
            Mark::Label { at, text } => MarkFile::Label {
                at: name(at),
                text: text.clone(),
            },
        };
        let line = |line: &Vec<Move>| {
            line.iter()
                .map(|step| step.name(bounds))
                .collect::<Vec<_>>()
                .join(" ")
        };
        Self {
            title: page.title.clone(),
            note: page.note.clone(),
            board: match bounds {
                Bounds::Sized { files, ranks } => BoardFile::Size { files, ranks },
                Bounds::Plane => BoardFile::Plane,
            },
            white: side(Color::White),
            black: side(Color::Black),
            turn: rights.turn.fold_wb(Side::White, Side::Black),
            castling: rights.castling_letters(),
            en_passant: rights.en_passant.iter().map(name).collect(),
            halfmoves: rights.halfmoves,
            move_number: if rights.move_number == 1 {
                0
            } else {
                rights.move_number
            },
            mode: ModeFile(*mode),
            attacker: if *attacker == Color::White.knight() {
                String::new()
            } else {
                attacker.char().into()
            },
            focus: focus.iter().map(name).collect(),
            stars: stars.iter().map(name).collect(),
            safe_only: *safe_only,
            unsafe_forks: page.view.unsafe_forks,
            flipped: page.view.flipped,
            view: page
                .view
                .area
                .iter()
                .flat_map(|area| [name(&area.min), name(&area.max)])
                .collect(),
            marks: page.marks.iter().map(mark).collect(),
            task: match &page.task {
                None => TaskFile::None,
                Some(Task::Find) => TaskFile::Find,
                Some(Task::Mate) => TaskFile::Mate,
                Some(Task::Escape) => TaskFile::Escape,
                Some(Task::Play(lines)) => TaskFile::Play(lines.iter().map(line).collect()),
            },
        }
    }
}

impl PageFile {
    fn position(&self) -> Result<Position, String> {
        let bounds = match self.board {
            BoardFile::Plane => Bounds::Plane,
            BoardFile::Size { files, ranks } => Bounds::sized(files, ranks).ok_or_else(|| {
                format!("the board is {files}×{ranks}; files and ranks go from 1 to {MAX_SIDE}")
            })?,
        };
        within_limit(self.white.len() + self.black.len()).map_err(|fault| fault.cause)?;
        let mut pieces = std::collections::BTreeMap::new();
        for (color, names) in [(Color::White, &self.white), (Color::Black, &self.black)] {
            for name in names.iter().map(|name| name.trim()) {
                // A pawn may go without its letter, as in "e4".
                let lettered = name.starts_with(['K', 'Q', 'R', 'B', 'N', 'P']);
                let role = name
                    .chars()
                    .next()
                    .and_then(Role::from_char)
                    .filter(|_| lettered);
                if !lettered && !name.starts_with(|c: char| c.is_ascii_lowercase()) {
                    return Err(format!(
                        "“{name}” is not a piece; write K, Q, R, B, N or P, then its square"
                    ));
                }
                let square = bounds.square(&name[usize::from(lettered)..])?;
                if pieces
                    .insert(square, role.unwrap_or(Role::Pawn).of(color))
                    .is_some()
                {
                    return Err(format!("“{name}” is on a square that already has a piece"));
                }
            }
        }
        if self.castling.contains(|letter| !"KQkq-".contains(letter)) {
            return Err(format!(
                "“{}” is not a set of castling rights, such as KQkq",
                self.castling
            ));
        }
        Ok(Position::new(bounds, pieces).with_rights(Rights {
            turn: Color::from_white(self.turn == Side::White),
            castling: CORNERS.map(|(_, letter)| self.castling.contains(letter)),
            en_passant: (!self.en_passant.is_empty())
                .then(|| bounds.square(&self.en_passant))
                .transpose()?,
            halfmoves: self.halfmoves,
            move_number: self.move_number.max(1),
        }))
    }
}

impl TryFrom<PageFile> for CheckedPage {
    type Error = String;

    fn try_from(file: PageFile) -> Result<Self, String> {
        let mut problem = Problem::new(file.position()?, file.mode.0);
        let bounds = problem.position.bounds();
        let square = |name: &String| bounds.square(name);
        let squares = |names: &[String]| names.iter().map(square).collect::<Result<Vec<_>, _>>();
        if !file.attacker.is_empty() {
            let piece = file
                .attacker
                .parse()
                .ok()
                .and_then(crate::chess::Piece::from_char);
            problem.attacker = piece.ok_or_else(|| {
                format!("“{}” is not a piece letter, such as Q or n", file.attacker)
            })?;
        }
        problem.focus = (!file.focus.is_empty())
            .then(|| square(&file.focus))
            .transpose()?;
        problem.safe_only = file.safe_only;
        problem.stars = squares(&file.stars)?;
        if problem.stars.len() > MAX_STARS {
            return Err(format!("a page has at most {MAX_STARS} stars"));
        }
        let mark = |mark: MarkFile| {
            Ok(match mark {
                MarkFile::Arrow { from, to, brush } => {
                    Mark::drawn(square(&from)?, square(&to)?, brush)
                }
                MarkFile::Ring { at, brush } => Mark::Ring {
                    at: square(&at)?,
                    brush,
                },
                MarkFile::Label { at, text } => Mark::Label {
                    at: square(&at)?,
                    text,
                },
            })
        };
        let line = |line: &String| {
            line.split_whitespace()
                .map(|name| Move::from_name(name, bounds))
                .collect()
        };
        Ok(Self(Page {
            problem,
            view: View {
                flipped: file.flipped,
                unsafe_forks: file.unsafe_forks,
                area: Area::holding(squares(&file.view)?),
            },
            marks: file
                .marks
                .into_iter()
                .map(mark)
                .collect::<Result<_, String>>()?,
            task: match file.task {
                TaskFile::None => None,
                TaskFile::Find => Some(Task::Find),
                TaskFile::Mate => Some(Task::Mate),
                TaskFile::Escape => Some(Task::Escape),
                TaskFile::Play(lines) => Some(Task::Play(
                    lines.iter().map(line).collect::<Result<_, String>>()?,
                )),
            },
            title: file.title,
            note: file.note,
        }))
    }
}
