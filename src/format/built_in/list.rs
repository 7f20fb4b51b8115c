//! Which lessons are built in.

use crate::words::{Message, message};

pub struct BuiltIn {
    /// What the settings and the records call it. It is never shown, and must not change.
    pub key: &'static str,
    pub label: fn() -> Message,
    pub(super) text: &'static str,
}

macro_rules! built_in {
    ($file:literal, $key:literal, $label:expr) => {
        BuiltIn {
            key: $key,
            label: || $label,
            text: include_str!(concat!("../../../saves/", $file, ".ron")),
        }
    };
}

pub const EXAMPLES: &[BuiltIn] = &[
    built_in!(
        "examples/knight-one-target",
        "Knight: one target",
        message!("example-knight-one-target")
    ),
    built_in!(
        "examples/knight-two-targets",
        "Knight: two targets",
        message!("example-knight-two-targets")
    ),
    built_in!(
        "examples/knight-no-square",
        "Knight: no square",
        message!("example-knight-no-square")
    ),
    built_in!(
        "examples/knight-far-away",
        "Knight: far away",
        message!("example-knight-far-away")
    ),
    built_in!(
        "examples/rook-three-captures",
        "Rook: three captures",
        message!("example-rook-three-captures")
    ),
    built_in!(
        "examples/rook-shut-in",
        "Rook: shut in",
        message!("example-rook-shut-in")
    ),
];

pub const COURSE: &[BuiltIn] = &[
    built_in!("course/01-rook", "rook", message!("course-rook")),
    built_in!("course/02-bishop", "bishop", message!("course-bishop")),
    built_in!("course/03-queen", "queen", message!("course-queen")),
    built_in!("course/04-king", "king", message!("course-king")),
    built_in!("course/05-knight", "knight", message!("course-knight")),
    built_in!("course/06-pawn", "pawn", message!("course-pawn")),
    built_in!("course/07-squares", "squares", message!("course-squares")),
    built_in!(
        "course/08-setting-up",
        "setting-up",
        message!("course-setting-up")
    ),
    built_in!("course/09-taking", "taking", message!("course-taking")),
    built_in!("course/10-aiming", "aiming", message!("course-aiming")),
    built_in!(
        "course/11-free-pieces",
        "free-pieces",
        message!("course-free-pieces")
    ),
    built_in!("course/12-saving", "saving", message!("course-saving")),
    built_in!("course/13-check", "check", message!("course-check")),
    built_in!(
        "course/14-out-of-check",
        "out-of-check",
        message!("course-out-of-check")
    ),
    built_in!(
        "course/15-checkmate",
        "checkmate",
        message!("course-checkmate")
    ),
    built_in!(
        "course/16-promotion",
        "promotion",
        message!("course-promotion")
    ),
    built_in!(
        "course/17-castling",
        "castling",
        message!("course-castling")
    ),
    built_in!(
        "course/18-en-passant",
        "en-passant",
        message!("course-en-passant")
    ),
    built_in!(
        "course/19-stalemate",
        "stalemate",
        message!("course-stalemate")
    ),
    built_in!(
        "course/20-notation",
        "notation",
        message!("course-notation")
    ),
    built_in!(
        "course/21-exchanges",
        "exchanges",
        message!("course-exchanges")
    ),
    built_in!(
        "course/22-mate-in-one",
        "mate-in-one",
        message!("course-mate-in-one")
    ),
    built_in!(
        "course/23-stopping-mate",
        "stopping-mate",
        message!("course-stopping-mate")
    ),
    built_in!(
        "course/24-two-rooks",
        "two-rooks",
        message!("course-two-rooks")
    ),
    built_in!(
        "course/25-queen-mate",
        "queen-mate",
        message!("course-queen-mate")
    ),
    built_in!(
        "course/26-rook-mate",
        "rook-mate",
        message!("course-rook-mate")
    ),
    built_in!("course/27-opening", "opening", message!("course-opening")),
    built_in!("course/28-forks", "forks", message!("course-forks")),
    built_in!("course/29-pins", "pins", message!("course-pins")),
    built_in!("course/30-skewers", "skewers", message!("course-skewers")),
    built_in!(
        "course/31-discoveries",
        "discoveries",
        message!("course-discoveries")
    ),
    built_in!("course/32-guards", "guards", message!("course-guards")),
    built_in!("course/33-traps", "traps", message!("course-traps")),
    built_in!(
        "course/34-mate-in-two",
        "mate-in-two",
        message!("course-mate-in-two")
    ),
    built_in!(
        "course/35-final-test",
        "final-test",
        message!("course-final-test")
    ),
];

/// No menu offers these, but the settings may name one as the lesson that was last open.
pub const RETIRED: &[BuiltIn] = &[
    built_in!(
        "retired/01-rook-bishop-queen",
        "1. Rook, bishop and queen",
        message!("course-retired")
    ),
    built_in!(
        "retired/02-knight-king-pawn",
        "2. Knight, king and pawn",
        message!("course-retired")
    ),
    built_in!("retired/03-taking", "3. Taking", message!("course-retired")),
    built_in!(
        "retired/04-defending",
        "4. Defending",
        message!("course-retired")
    ),
    built_in!(
        "retired/05-check",
        "5. Check, and getting out of it",
        message!("course-retired")
    ),
    built_in!(
        "retired/06-mate-in-one",
        "6. Mate in one",
        message!("course-retired")
    ),
    built_in!(
        "retired/07-exchanges",
        "7. Counting an exchange",
        message!("course-retired")
    ),
    built_in!("retired/08-forks", "8. Forks", message!("course-retired")),
    built_in!("retired/09-pins", "9. Pins", message!("course-retired")),
    built_in!(
        "retired/10-skewers",
        "10. Skewers",
        message!("course-retired")
    ),
    built_in!(
        "retired/11-discoveries",
        "11. Discovered attacks",
        message!("course-retired")
    ),
    built_in!(
        "retired/12-knight-routes",
        "12. Knight routes",
        message!("course-retired")
    ),
];

pub const MODE_EXAMPLES: &str = include_str!("../../../saves/modes.ron");
pub const GAMES: &str = include_str!("../../../saves/games.ron");
