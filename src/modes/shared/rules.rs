//! All that the rest of the program knows about a mode. No field has a default, so the compiler
//! asks a new mode for each.

use super::sketch::Sketch;
use super::{Answer, Exercise, FindingRef, Planting, Problem, Row, TaskChoice};
use crate::chess::{Board, Color};
use crate::modes::Mode;
use crate::words::{Message, message};

pub struct Rules {
    /// Its name on the command line and in JSON.
    pub key: &'static str,
    /// The digit that chooses it from the keyboard.
    pub digit: Option<u8>,
    pub group: Group,
    pub subject: Subject,
    pub label: fn() -> Message,
    pub question: fn(&Problem) -> Message,
    pub solve: fn(&mut Board, &Problem) -> Answer,
    /// The answer in one short line, where it has no remark.
    pub headline: fn(&Problem, &Answer) -> Option<Message>,
    /// What is drawn for the answer as a whole, below its findings.
    pub backdrop: Option<fn(&Problem, &[Row], &mut Sketch)>,
    /// The backdrop is the whole answer: its findings are not drawn or revealed one by one.
    pub is_map: bool,
    /// The label of the switch that shows its hidden findings, if it hides any.
    pub show_hidden: Option<fn() -> Message>,
    pub copied: Copied,
    pub exercise: Option<&'static Exercise>,
    /// The tasks that the coach may choose from, if there are several. The most special is last.
    pub task_choices: &'static [TaskChoice],
    pub planting: Option<Planting>,
    pub tactic: Option<Tactic>,
}

/// Where the sidebar offers a mode.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Group {
    /// Each of these has a button of its own.
    First,
    Danger,
    Tactics,
    More,
}

impl Group {
    /// The groups that open as menus, with their names.
    pub fn menus() -> [(Self, Message); 3] {
        [
            (Self::Danger, message!("group-danger")),
            (Self::Tactics, message!("group-tactics")),
            (Self::More, message!("group-more")),
        ]
    }

    pub fn modes(self) -> Vec<Mode> {
        let mut modes = Mode::ALL.to_vec();
        modes.retain(|mode| mode.rules().group == self);
        modes
    }
}

/// What a mode asks about. It decides which options the mode has.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Subject {
    Nothing,
    /// Both sides' pieces as they stand, on any board.
    Position,
    /// The moves of the side to move, on a board small enough to list them.
    Moves,
    /// As `Moves`, but only a search finds them.
    BestMoves,
    /// A piece that is not on the board yet: [`Problem::attacker`].
    NewPiece,
    /// The piece in focus.
    ChosenPiece,
    /// The piece in focus and its stars.
    Route,
}

/// What "Copy the answer" gives.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Copied {
    Sentences,
    Squares,
    Count,
}

/// A mode whose exercises can be found in games.
pub struct Tactic {
    /// Its name after `--theme`.
    pub theme: &'static str,
    pub lichess_theme: &'static str,
    /// A position that fits several tactics goes to the one with the lowest number.
    pub precedence: u8,
    /// Whether it is looked for when no theme is named.
    pub is_mined_by_default: bool,
    /// "a fork", inside a sentence.
    pub name: fn() -> Message,
    /// The moves that show it, found with no search. Whether one wins by it is for a line to say.
    pub patterns: fn(&mut Board, &Problem) -> Vec<FindingRef>,
    /// The task of a stored solution that wins this way.
    pub prompt: fn(Color) -> Message,
}

/// A name as typed, less its case and its punctuation.
fn normalized(name: &str) -> String {
    name.trim().to_lowercase().replace(['-', '_', ' '], "")
}

impl Mode {
    pub fn key(self) -> &'static str {
        self.rules().key
    }

    pub fn label(self) -> Message {
        (self.rules().label)()
    }

    pub fn from_key(name: &str) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|mode| normalized(mode.key()) == normalized(name))
    }

    pub fn from_digit(digit: u8) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|mode| mode.rules().digit == Some(digit))
    }

    /// The tactic that goes by this name, here or on Lichess.
    pub fn from_theme(name: &str) -> Option<Self> {
        for &mode in Self::ALL {
            let Some(tactic) = &mode.rules().tactic else {
                continue;
            };
            let names = [mode.key(), tactic.theme, tactic.lichess_theme];
            if names
                .iter()
                .any(|known| normalized(known) == normalized(name))
            {
                return Some(mode);
            }
        }
        None
    }

    /// The modes that can be found in games, by their precedence.
    pub fn tactics() -> Vec<Self> {
        let mut modes = Self::ALL.to_vec();
        modes.retain(|mode| mode.rules().tactic.is_some());
        modes.sort_by_key(|mode| mode.rules().tactic.as_ref().map(|tactic| tactic.precedence));
        modes
    }

    /// Those of [`Self::tactics`] that are looked for when none is named.
    pub fn usual_tactics() -> Vec<Self> {
        let mut modes = Self::tactics();
        modes.retain(|mode| {
            mode.rules()
                .tactic
                .as_ref()
                .is_some_and(|tactic| tactic.is_mined_by_default)
        });
        modes
    }

    pub fn subject(self) -> Subject {
        self.rules().subject
    }

    /// Whether it is a plain diagram, with no answer.
    pub fn is_diagram(self) -> bool {
        self.subject() == Subject::Nothing
    }

    pub fn lists_moves(self) -> bool {
        matches!(self.subject(), Subject::Moves | Subject::BestMoves)
    }

    pub fn has_focus(self) -> bool {
        matches!(self.subject(), Subject::ChosenPiece | Subject::Route)
    }

    pub fn has_stars(self) -> bool {
        self.subject() == Subject::Route
    }

    /// Whether it answers any position of a game, with no piece to choose first.
    pub fn suits_games(self) -> bool {
        self.subject() == Subject::Position || self.lists_moves()
    }
}
