//! Wrong moves, in the exercises that are answered with one move.

use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;

use super::{Case, Try};
use crate::boards::{exercise, solved_by};
use crate::lessons::KNIGHT_FORK;

pub(super) fn cases() -> Vec<Case> {
    let mut cases = illegal();
    cases.extend(hanging());
    cases.extend(checks());
    cases.extend(forks());
    cases.extend(line_ups());
    cases.extend(discoveries());
    cases.extend(stored_lines());
    cases.extend(super::looking_ahead::cases());
    cases
}

fn illegal() -> Vec<Case> {
    vec![
        Case {
            reason: "illegal-turn",
            page: exercise(KNIGHT_FORK, Mode::Forks, Task::Find),
            tried: Try::Move("e8e7"),
            sentence: "It is White’s turn.",
            drawn: "cross e7",
        },
        Case {
            reason: "illegal-turn",
            page: exercise("r3k3/8/8/8/3n4/8/8/R3K3 b", Mode::Forks, Task::Find),
            tried: Try::Move("e1d1"),
            sentence: "It is Black’s turn.",
            drawn: "cross d1",
        },
        Case {
            reason: "illegal-castling",
            page: exercise("r3k3/8/8/3N4/8/8/8/4KB1R w K", Mode::Forks, Task::Find),
            tried: Try::Move("e1g1"),
            sentence: "The king cannot castle here. King and rook must not have moved, the way \
                must be clear, and the king may not start on, cross or land on an attacked square.",
            drawn: "cross g1",
        },
        Case {
            reason: "wrong-not-the-task",
            page: Page {
                task_line: Some("Castle.".into()),
                ..solved_by("4k3/8/8/8/8/8/8/4K2R w K", Mode::None, &["e1g1"])
            },
            tried: Try::Move("h1h2"),
            sentence: "That is not what the task asks for. Read it once more.",
            drawn: "play h1h2",
        },
        Case {
            reason: "illegal-pattern[knight]",
            page: exercise(KNIGHT_FORK, Mode::Forks, Task::Find),
            tried: Try::Move("d5d6"),
            sentence: "The knight cannot go there. \
                A knight jumps two squares one way and one to the side.",
            drawn: "cross d6",
        },
        Case {
            reason: "illegal-into-check",
            page: exercise("r3k3/8/8/3N4/8/8/7r/4K3 w", Mode::Forks, Task::Find),
            tried: Try::Move("e1e2"),
            sentence: "After that the king would be in check from the rook on h2.",
            drawn: "reply h2e2, cross e2",
        },
    ]
}

fn hanging() -> Vec<Case> {
    vec![
        Case {
            reason: "hanging-wrong-no-capture",
            page: exercise("8/8/4b3/3r4/8/2N5/8/3Q4 w", Mode::Hanging, Task::Find),
            tried: Try::Move("d1a1"),
            sentence: "That move takes nothing.",
            drawn: "play d1a1",
        },
        Case {
            reason: "hanging-wrong-even",
            page: exercise("8/8/4p3/3n4/8/2N5/8/1b6 w", Mode::Hanging, Task::Find),
            tried: Try::UnjudgedMove("c3d5"),
            sentence: "The pawn on e6 takes back, and it is only an even trade.",
            drawn: "play c3d5, play e6d5, reply e6d5",
        },
        Case {
            reason: "hanging-wrong-loses[one]",
            page: exercise("8/8/4b3/3r4/8/2N5/8/3Q4 w", Mode::Hanging, Task::Find),
            tried: Try::UnjudgedMove("d1d5"),
            sentence: "The bishop on e6 takes back, and you lose 1 point.",
            drawn: "play d1d5, play e6d5, attack d5e6, reply e6d5",
        },
        Case {
            reason: "hanging-wrong-loses[other]",
            page: exercise("8/8/4p3/3n4/8/8/8/1b1R4 w", Mode::Hanging, Task::Find),
            tried: Try::UnjudgedMove("d1d5"),
            sentence: "The pawn on e6 takes back, and you lose 2 points.",
            drawn: "play d1d5, play e6d5, reply e6d5",
        },
    ]
}

fn checks() -> Vec<Case> {
    let fen = "7k/6pp/8/4N3/8/8/8/R3K3 w";
    vec![
        Case {
            reason: "checks-wrong-no-check",
            page: exercise(fen, Mode::Checks, Task::Find),
            tried: Try::Move("a1a2"),
            sentence: "From a2 the rook does not attack the king.",
            drawn: "play a1a2",
        },
        Case {
            reason: "checks-wrong-not-mate",
            page: exercise(fen, Mode::Checks, Task::Mate),
            tried: Try::Move("e5f7"),
            sentence: "That is check, but the king on h8 can go to g8.",
            drawn: "play e5f7, play h8g8, attack f7h8, reply h8g8",
        },
        Case {
            reason: "checks-wrong-not-in-check",
            page: exercise(fen, Mode::Checks, Task::Escape),
            tried: Try::UnjudgedMove("a1a2"),
            sentence: "Your king was not in check.",
            drawn: "play a1a2",
        },
    ]
}

fn forks() -> Vec<Case> {
    vec![
        Case {
            reason: "forks-wrong-none",
            page: exercise(KNIGHT_FORK, Mode::Forks, Task::Find),
            tried: Try::Move("d5f4"),
            sentence: "From f4 the knight attacks nothing.",
            drawn: "play d5f4",
        },
        Case {
            reason: "forks-wrong-one",
            page: exercise(KNIGHT_FORK, Mode::Forks, Task::Find),
            tried: Try::Move("d5b6"),
            sentence: "From b6 the knight attacks only the rook. A fork needs two.",
            drawn: "play d5b6, attack b6a8",
        },
        Case {
            reason: "forks-wrong-defended",
            page: exercise("r3k2r/7p/8/3N4/8/8/8/4K3 w", Mode::Forks, Task::Find),
            tried: Try::Move("d5f6"),
            sentence: "From f6 the knight attacks the king and the pawn, but it cannot win \
                       the pawn: it would be taken back.",
            drawn: "play d5f6, attack f6e8, attack f6h7",
        },
        Case {
            reason: "wrong-is-taken",
            page: exercise("r3k3/6pp/8/3N4/8/8/8/4K3 w", Mode::Forks, Task::Find),
            tried: Try::UnjudgedMove("d5f6"),
            sentence: "On f6 the knight can be taken by the pawn on g7.",
            drawn: "play d5f6, play g7f6, attack f6e8, attack f6h7, reply g7f6",
        },
    ]
}

fn line_ups() -> Vec<Case> {
    vec![
        Case {
            reason: "pins-wrong",
            page: exercise("4k3/4b3/2n5/1B6/8/8/8/K6R w", Mode::Pins, Task::Find),
            tried: Try::UnjudgedMove("b5e2"),
            sentence: "From e2 the bishop does not attack a piece with \
                a more valuable one behind it.",
            drawn: "play b5e2",
        },
        Case {
            reason: "wrong-caught-already",
            page: exercise("4k3/4b3/2n5/1B6/8/8/8/K6R w", Mode::Pins, Task::Find),
            tried: Try::UnjudgedMove("b5a4"),
            sentence: "That piece was caught on a line already.",
            drawn: "play b5a4, attack a4c6",
        },
        Case {
            reason: "wrong-is-taken",
            page: exercise("4k3/4b3/p1n5/8/8/3B4/8/K6R w", Mode::Pins, Task::Find),
            tried: Try::UnjudgedMove("d3b5"),
            sentence: "On b5 the bishop can be taken by the pawn on a6.",
            drawn: "play d3b5, play a6b5, attack b5a6, attack b5c6, reply a6b5",
        },
        Case {
            reason: "skewers-wrong",
            page: exercise("8/8/8/q2k4/8/8/8/1K5R w", Mode::Skewers, Task::Find),
            tried: Try::Move("h1h2"),
            sentence: "From h2 the rook does not chase a piece away from one behind it.",
            drawn: "play h1h2",
        },
    ]
}

fn discoveries() -> Vec<Case> {
    let fen = "4k3/8/8/8/4N3/8/6P1/4R1K1 w";
    vec![Case {
        reason: "discoveries-wrong",
        page: exercise(fen, Mode::Discoveries, Task::Find),
        tried: Try::Move("g2g3"),
        sentence: "Leaving g2 opens no line to a piece worth attacking.",
        drawn: "play g2g3",
    }]
}

fn stored_lines() -> Vec<Case> {
    vec![
        Case {
            reason: "wrong-idle",
            page: solved_by(KNIGHT_FORK, Mode::None, &["d5c7"]),
            tried: Try::Move("d5f4"),
            sentence: "From f4 the knight attacks nothing. There is a stronger move.",
            drawn: "play d5f4",
        },
        Case {
            reason: "wrong-weaker",
            page: solved_by(KNIGHT_FORK, Mode::None, &["d5c7"]),
            tried: Try::Move("d5b6"),
            sentence: "From b6 the knight attacks the rook, but there is a stronger move.",
            drawn: "play d5b6, attack b6a8",
        },
    ]
}
