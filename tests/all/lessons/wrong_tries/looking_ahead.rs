//! Wrong moves in the exercises that need a search.

use forkboard::internals::lesson::Task;
use forkboard::internals::modes::Mode;

use super::{Case, Try};
use crate::boards::exercise;

const MATE_IN_TWO: &str = "7k/8/8/8/8/8/R7/1R2K3 w";
const MATE_IN_THREE: &str = "8/7k/8/8/8/8/R7/1R2K3 w";
const PINNED: &str = "4k3/6p1/3p4/4n3/8/8/5PP1/R3R1K1 w";
const GUARDED: &str = "6k1/5ppp/5n2/3b2B1/8/7P/5PP1/3R2K1 w";
const SHUT_IN: &str = "6k1/5ppp/8/4n3/8/1P6/b1P2PPP/2K5 w";

pub(super) fn cases() -> Vec<Case> {
    vec![
        Case {
            reason: "mates-wrong[one]",
            page: exercise(MATE_IN_TWO, Mode::Mates, Task::Find),
            tried: Try::Move("a2a8"),
            sentence: "Black answers Kg7, and then your next move cannot mate.",
            drawn: "play a2a8, play h8g7, attack a8h8, reply h8g7",
        },
        Case {
            reason: "mates-wrong[other]",
            page: exercise(MATE_IN_THREE, Mode::Mates, Task::Find),
            tried: Try::Move("e1d1"),
            sentence: "Black answers Kg6, and then you cannot mate in 2 more moves.",
            drawn: "play e1d1, play h7g6, reply h7g6",
        },
        Case {
            reason: "threats-wrong",
            page: exercise("4r1k1/5ppp/8/8/8/1R6/5PPP/6K1 w", Mode::Threats, Task::Find),
            tried: Try::UnjudgedMove("b3b4"),
            sentence: "That does not stop the threat.",
            drawn: "play b3b4",
        },
        Case {
            reason: "pins-wrong-attack",
            page: exercise(PINNED, Mode::Pins, Task::AttackPinned),
            tried: Try::UnjudgedMove("a1b1"),
            sentence: "From b1 the rook does not attack a pinned piece.",
            drawn: "play a1b1",
        },
        Case {
            reason: "pins-wrong-holds",
            page: exercise(PINNED, Mode::Pins, Task::AttackPinned),
            tried: Try::UnjudgedMove("a1a5"),
            sentence: "That attacks the pinned piece, but it can still be saved.",
            drawn: "play a1a5, attack a5e5",
        },
        Case {
            reason: "guards-wrong",
            page: exercise(GUARDED, Mode::Guards, Task::Find),
            tried: Try::Move("g1f1"),
            sentence: "After that, every guard can stay where it is.",
            drawn: "play g1f1",
        },
        Case {
            reason: "guards-wrong-guarded",
            page: exercise(GUARDED, Mode::Guards, Task::Find),
            tried: Try::UnjudgedMove("d1d5"),
            sentence: "The knight on f6 takes back, and nothing is left unguarded.",
            drawn: "play d1d5, play f6d5, reply f6d5",
        },
        Case {
            reason: "traps-wrong",
            page: exercise(SHUT_IN, Mode::Traps, Task::Find),
            tried: Try::Move("h2h3"),
            sentence: "From h3 the pawn traps nothing.",
            drawn: "play h2h3",
        },
        Case {
            reason: "traps-wrong-escapes",
            page: exercise(SHUT_IN, Mode::Traps, Task::Find),
            tried: Try::Move("f2f4"),
            sentence: "The knight gets away to c6.",
            drawn: "play f2f4, play e5c6, attack f4e5, reply e5c6",
        },
    ]
}
