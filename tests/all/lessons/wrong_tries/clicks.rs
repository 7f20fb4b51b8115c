//! Wrong squares, in the exercises that are answered by clicking.

use forkboard::internals::lesson::Task;
use forkboard::internals::modes::Mode;

use super::{Case, Try};
use crate::boards::exercise;

pub(super) fn cases() -> Vec<Case> {
    let mut cases = attack_all();
    cases.extend(captures());
    cases
}

fn attack_all() -> Vec<Case> {
    let fen = "r3k3/8/8/8/8/8/8/8";
    vec![
        Case {
            reason: "attack-all-wrong-full",
            page: exercise(fen, Mode::AttackAll, Task::Find),
            tried: Try::Click("a8"),
            sentence: "There is a piece on a8. Choose an empty square.",
            drawn: "cross a8",
        },
        Case {
            reason: "attack-all-wrong-misses[0]",
            page: exercise(fen, Mode::AttackAll, Task::Find),
            tried: Try::Click("h1"),
            sentence: "From h1 the knight does not attack the rook or the king.",
            drawn: "ghost h1, cross a8, cross e8",
        },
        Case {
            reason: "attack-all-wrong-misses[other]",
            page: exercise(fen, Mode::AttackAll, Task::Find),
            tried: Try::Click("b6"),
            sentence: "From b6 the knight attacks the rook, but not the king.",
            drawn: "ghost b6, attack b6a8, cross e8",
        },
    ]
}

fn captures() -> Vec<Case> {
    let fen = "8/3p4/1p6/8/3R2pn/8/3B4/8";
    vec![
        Case {
            reason: "captures-wrong-empty",
            page: exercise(fen, Mode::Captures, Task::Find),
            tried: Try::Click("a1"),
            sentence: "There is nothing to take on a1.",
            drawn: "cross a1",
        },
        Case {
            reason: "captures-wrong-own",
            page: exercise(fen, Mode::Captures, Task::Find),
            tried: Try::Click("d2"),
            sentence: "A piece cannot take one of its own side.",
            drawn: "cross d2",
        },
        Case {
            reason: "captures-wrong-blocked",
            page: exercise(fen, Mode::Captures, Task::Find),
            tried: Try::Click("h4"),
            sentence: "The pawn on g4 is in the way.",
            drawn: "attack d4g4, cross h4",
        },
        Case {
            reason: "captures-wrong-unreached",
            page: exercise(fen, Mode::Captures, Task::Find),
            tried: Try::Click("b6"),
            sentence: "The rook does not attack b6.",
            drawn: "cross b6",
        },
    ]
}
