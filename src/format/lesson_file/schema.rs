//! The lesson file's fields. Once released, these types only ever gain fields and variants.

use std::fmt;
use std::marker::PhantomData;

use ron::ser::PrettyConfig;
use ron::value::RawValue;
use serde::de::{self, SeqAccess, Visitor};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::lesson::{Brush, MAX_MOVES, MAX_PAGES};
use crate::modes::Mode;
use crate::words::tr;

/// No list of a page's squares or lines comes near it.
const LONGEST_LIST: usize = 1_000_000;
const MAX_RUNS: usize = MAX_MOVES + 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Lesson")]
pub struct LessonFile {
    pub version: u32,
    #[serde(default)]
    pub title: String,
    #[serde(deserialize_with = "at_most::<_, _, MAX_PAGES>")]
    pub pages: Vec<PageFile>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Page")]
pub struct PageFile {
    #[serde(skip_serializing_if = "is_default")]
    pub title: String,
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub board: BoardFile,
    #[serde(deserialize_with = "names")]
    pub white: Vec<String>,
    #[serde(deserialize_with = "names")]
    pub black: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub turn: Side,
    #[serde(skip_serializing_if = "is_default")]
    pub castling: String,
    #[serde(skip_serializing_if = "is_default")]
    pub en_passant: String,
    #[serde(skip_serializing_if = "is_default")]
    pub halfmoves: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub move_number: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub mode: ModeFile,
    #[serde(skip_serializing_if = "is_default")]
    pub attacker: String,
    #[serde(skip_serializing_if = "is_default")]
    pub focus: String,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "names")]
    pub stars: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub safe_only: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub unsafe_forks: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub flipped: bool,
    #[serde(skip_serializing_if = "is_default", deserialize_with = "names")]
    pub view: Vec<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub marks: Vec<MarkFile>,
    #[serde(skip_serializing_if = "is_default")]
    pub task: TaskFile,
    // The rest came with version 2.
    #[serde(skip_serializing_if = "is_default")]
    pub task_line: TaskLineFile,
    #[serde(skip_serializing_if = "is_default")]
    pub game: GameFile,
    #[serde(skip_serializing_if = "is_default", serialize_with = "one_a_line")]
    pub tags: Vec<(String, String)>,
    #[serde(skip_serializing_if = "is_default", serialize_with = "one_a_line")]
    #[serde(deserialize_with = "at_most::<_, _, MAX_RUNS>")]
    pub moves: Vec<MovesFile>,
}

/// A run of moves, and what is said about the last of them.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename = "Moves")]
pub struct MovesFile {
    pub play: String,
    #[serde(skip_serializing_if = "is_default")]
    pub before: String,
    #[serde(skip_serializing_if = "is_default")]
    pub note: String,
    #[serde(skip_serializing_if = "is_default")]
    pub marks: Vec<MarkFile>,
    #[serde(skip_serializing_if = "is_default")]
    pub diagram: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub wrong: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub starts_exercise: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub ends_exercise: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub commands: String,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "TaskLine")]
pub enum TaskLineFile {
    #[default]
    Usual,
    Hidden,
    Words(String),
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(rename = "Game")]
pub enum GameFile {
    #[default]
    None,
    Mate,
    Promote,
    TakeAll,
}

impl PageFile {
    pub fn needs_version_2(&self) -> bool {
        let is_chess960 = self.castling.contains(|letter| !"KQkq".contains(letter));
        is_chess960
            || !is_default(&self.task_line)
            || !is_default(&self.game)
            || !self.tags.is_empty()
            || !self.moves.is_empty()
            || matches!(
                self.task,
                TaskFile::Moves | TaskFile::AttackPinned | TaskFile::Collect
            )
            || matches!(
                self.mode.0,
                Mode::Mates | Mode::Threats | Mode::Guards | Mode::Traps
            )
    }
}

/// A page's other lists stay on one line, which these are too long for.
fn one_a_line<S: Serializer, T: Serialize>(items: &[T], serializer: S) -> Result<S::Ok, S::Error> {
    let one_line = PrettyConfig::new().depth_limit(0);
    let mut text = String::from("[\n");
    for item in items {
        let item = ron::ser::to_string_pretty(item, one_line.clone()).map_err(S::Error::custom)?;
        text += &format!("                {item},\n");
    }
    text += "            ]";
    RawValue::from_ron(&text)
        .map_err(S::Error::custom)?
        .serialize(serializer)
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Board")]
pub enum BoardFile {
    Size { files: i32, ranks: i32 },
    Plane,
}

impl Default for BoardFile {
    fn default() -> Self {
        Self::Size { files: 8, ranks: 8 }
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub enum Side {
    #[default]
    White,
    Black,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ModeFile(#[serde(with = "ModeName")] pub Mode);

impl Default for ModeFile {
    fn default() -> Self {
        Self(Mode::None)
    }
}

/// Kept apart from [`Mode`], so that renaming one there cannot change the format.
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
    // Since version 2.
    Mates,
    Threats,
    Guards,
    Traps,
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
pub enum MarkFile {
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
pub enum TaskFile {
    #[default]
    None,
    Find,
    Mate,
    Escape,
    Play(#[serde(deserialize_with = "names")] Vec<String>),
    /// Since version 2: the page's moves are the solution.
    Moves,
    /// Since version 2.
    AttackPinned,
    /// Since version 2.
    Collect,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn names<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<String>, D::Error> {
    at_most::<_, _, LONGEST_LIST>(deserializer)
}

/// A list that is refused as soon as it is too long. Each item of three bytes in the file would
/// take up to hundreds in memory.
fn at_most<'de, D, T, const LIMIT: usize>(deserializer: D) -> Result<Vec<T>, D::Error>
where
    D: Deserializer<'de>,
    T: Deserialize<'de>,
{
    deserializer.deserialize_seq(ListVisitor {
        limit: LIMIT,
        item: PhantomData,
    })
}

struct ListVisitor<T> {
    limit: usize,
    item: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = Vec<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("[…]")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            if list.len() == self.limit {
                return Err(de::Error::custom(tr!(
                    "lesson-list-too-long",
                    limit = self.limit
                )));
            }
            list.push(item);
        }
        Ok(list)
    }
}
