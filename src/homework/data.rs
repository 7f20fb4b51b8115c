//! What the page's script is given, as JSON. `assets/homework/types.d.ts` is its other side.
//! What comes by the thousand is a tuple, to keep the page small.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::sync::Arc;

use indexmap::IndexSet;
use serde::{Serialize, Serializer};

use super::code::{MOST_STEPS, SquareIndex, fingerprint};
use crate::chess::{Color, Piece, Role, color_key};
use crate::draw::pieces;
use crate::export::piece_id;
use crate::lesson::Page;
use crate::practice::{Verdict, stars};
use crate::words::{piece_name, tr};

/// A place in [`Data::pieces`]. 0 is no piece.
pub type PieceIndex = usize;
pub type TextIndex = usize;
pub type ReplyIndex = usize;

/// In a mark these stand for the squares of the try, so that many tries can share one reply.
pub const TRIED_FROM: SquareIndex = -1;
pub const TRIED_TO: SquareIndex = -2;

/// Each value once, in the order that they came.
pub struct Pool<T>(pub IndexSet<T>);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Data {
    fingerprint: u32,
    most_steps: usize,
    pieces: Vec<PieceName>,
    headings: BTreeMap<&'static str, String>,
    /// "Page 1 of 12", and so on.
    places: Vec<String>,
    /// By the number of exercises that were right at once.
    scores: Vec<Score>,
    pub texts: Pool<String>,
    /// `None` for a page that is only a diagram.
    pub pages: Vec<Option<Playable>>,
}

#[derive(Default, Serialize)]
struct PieceName {
    /// That of its artwork.
    id: String,
    name: String,
    side: &'static str,
}

#[derive(Serialize)]
struct Score {
    heading: String,
    text: String,
    stars: usize,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Playable {
    /// In the lesson that it came from, from 0.
    pub index: usize,
    pub title: String,
    pub is_exercise: bool,
    pub board: BoardData,
    pub pieces: Vec<Change>,
    /// It leads up to the first state.
    pub opening: ReplyIndex,
    pub states: Vec<State>,
    pub replies: Pool<Reply>,
    /// In a task of clicking, the right squares. They may be found in any order.
    pub targets: Vec<Target>,
    /// What is said once one of them is found, two, and so on.
    pub counts: Vec<ReplyIndex>,
    /// The piece that such a task asks about.
    pub asking: Option<SquareIndex>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct BoardData {
    pub files: Vec<String>,
    pub ranks: i32,
    pub flipped: bool,
    pub stamp: usize,
    pub view_box: String,
}

/// Somewhere that right moves can lead.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// From the page's pieces.
    pub changes: Vec<Change>,
    pub marks: Vec<Mark>,
    pub note: TextIndex,
    pub task: TextIndex,
    /// There are none if nothing is left to do.
    pub hints: Vec<ReplyIndex>,
    pub tries: Vec<Try>,
    /// For each piece, the reply to every drag that is not among the tries.
    pub slips: BTreeMap<SquareIndex, ReplyIndex>,
    pub landings: BTreeMap<SquareIndex, Vec<SquareIndex>>,
    /// The piece that a tap on an empty square moves there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wanderer: Option<SquareIndex>,
    /// The place among the tries of a stored solution's move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stored: Option<usize>,
    /// The reply and the state that the next move shown, or another defence, leads to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub go_on: Option<(ReplyIndex, usize)>,
}

/// From, to, the piece promoted to, the reply, and the state that follows. A tap has one square
/// twice.
#[derive(Serialize)]
pub struct Try(
    pub SquareIndex,
    pub SquareIndex,
    pub PieceIndex,
    pub ReplyIndex,
    pub usize,
);

#[derive(Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<&'static str>,
    pub text: TextIndex,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<Mark>,
    /// These stay until the state changes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kept: Vec<Mark>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lead_up: Vec<Scene>,
    /// It is played, stays, and is then taken back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<Scene>,
}

#[derive(Serialize)]
pub struct Target {
    pub square: SquareIndex,
    pub marks: Vec<Mark>,
    /// For while it is the first that is left.
    pub hints: Vec<ReplyIndex>,
}

/// Its changes are from the scene before, or for the first from the state that follows.
#[derive(PartialEq, Eq, Hash, Serialize)]
pub struct Scene(pub Vec<Change>, pub Vec<Mark>);

#[derive(PartialEq, Eq, Hash, Serialize)]
pub struct Change(pub SquareIndex, pub PieceIndex);

/// A stamp, on a square.
#[derive(Copy, Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Mark(pub usize, pub SquareIndex);

impl<T> Default for Pool<T> {
    fn default() -> Self {
        Self(IndexSet::new())
    }
}

impl<T: Serialize> Serialize for Pool<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}

impl<T: Hash + Eq> Pool<T> {
    pub fn add(&mut self, value: T) -> usize {
        let (index, _) = self.0.insert_full(value);
        index
    }
}

/// A white piece's index is its role's number, and a black one's is six more.
pub fn piece_index(piece: Option<Piece>) -> PieceIndex {
    piece.map_or(0, |piece| pieces::index(piece) + 1)
}

pub fn all_pieces() -> impl Iterator<Item = Piece> {
    let of = |color| Role::ALL.map(|role| role.of(color));
    of(Color::White).into_iter().chain(of(Color::Black))
}

pub fn verdict_key(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Right => "right",
        Verdict::OnTheWay => "on-the-way",
        Verdict::Solved => "solved",
        Verdict::Wrong => "wrong",
        Verdict::Slip => "slip",
        Verdict::AsGood => "as-good",
        Verdict::Unknown => "unknown",
        Verdict::Hint => "hint",
        Verdict::OtherReply => "other-reply",
    }
}

impl Data {
    pub fn new(page_count: usize) -> Self {
        let mut pieces = vec![PieceName::default()];
        for piece in all_pieces() {
            pieces.push(PieceName {
                id: piece_id(piece),
                name: piece_name(piece).text(),
                side: color_key(piece.color),
            });
        }
        let mut headings = BTreeMap::new();
        for verdict in Verdict::ALL {
            headings.insert(verdict_key(verdict), verdict.heading().text());
        }
        let mut places = Vec::new();
        for number in 1..=page_count {
            places.push(tr!("practise-page-of", number = number, total = page_count));
        }
        Self {
            fingerprint: 0,
            most_steps: MOST_STEPS,
            pieces,
            headings,
            places,
            scores: Vec::new(),
            texts: Pool::default(),
            pages: Vec::new(),
        }
    }

    pub fn set_exercises(&mut self, exercises: &[Arc<Page>]) {
        self.fingerprint = fingerprint(exercises);
        let total = exercises.len();
        for right in 0..=total {
            self.scores.push(Score {
                heading: if right == total {
                    tr!("summary-all-right")
                } else {
                    tr!("summary-the-end")
                },
                text: tr!("summary-score", right = right, total = total),
                stars: stars(right, total),
            });
        }
    }
}
