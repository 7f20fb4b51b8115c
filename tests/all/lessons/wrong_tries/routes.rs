//! Wrong moves on a route.

use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;

use super::{Case, Try};
use crate::boards::{exercise, square};

fn route(fen: &str, from: &str, star: &str) -> Page {
    let mut page = exercise(fen, Mode::Route, Task::Find);
    page.problem.focus = Some(square(from));
    page.problem.stars = vec![square(star)];
    page
}

fn by_safe_squares(mut page: Page) -> Page {
    page.problem.safe_only = true;
    page
}

pub(super) fn cases() -> Vec<Case> {
    vec![
        Case {
            reason: "route-wrong-longer",
            page: route("8/8/8/8/8/8/8/N7", "a1", "c2"),
            tried: Try::Move("a1b3"),
            sentence: "That way takes 3 moves. It can be done in 1.",
            drawn: "cross b3",
        },
        Case {
            reason: "route-wrong-piece",
            page: route("8/8/8/8/8/8/8/N6K", "a1", "d4"),
            tried: Try::Move("h1h2"),
            sentence: "Only the marked piece moves here.",
            drawn: "point a1",
        },
        Case {
            reason: "route-wrong-takes",
            page: route("8/8/8/8/8/1p6/8/N7", "a1", "d4"),
            tried: Try::Move("a1b3"),
            sentence: "Here you may only take a piece that stands on a star.",
            drawn: "cross b3",
        },
        Case {
            reason: "route-wrong-unsafe",
            page: by_safe_squares(route("8/8/8/8/p7/8/8/N7", "a1", "d4")),
            tried: Try::Move("a1b3"),
            sentence: "That square is not safe: the pawn attacks it.",
            drawn: "reply a4b3, cross b3",
        },
        Case {
            reason: "route-wrong-dead-end",
            page: route("8/8/8/4p3/8/3n4/4P3/8", "e2", "d3"),
            tried: Try::Move("e2e3"),
            sentence: "From there you could not reach every star. Try another way.",
            drawn: "cross e3",
        },
        Case {
            reason: "route-wrong-unsafe",
            page: route("1r6/8/8/8/8/8/8/K7", "a1", "a3"),
            tried: Try::Move("a1b1"),
            sentence: "That square is not safe: the rook attacks it.",
            drawn: "reply b8b1, cross b1",
        },
        Case {
            reason: "illegal-pattern[rook]",
            page: route("8/8/8/8/8/8/8/R7", "a1", "d4"),
            tried: Try::Move("a1b2"),
            sentence: "The rook cannot go there. \
                A rook moves in straight lines, and never jumps.",
            drawn: "cross b2",
        },
        Case {
            reason: "illegal-pattern[bishop]",
            page: route("8/8/8/8/8/8/8/B7", "a1", "d4"),
            tried: Try::Move("a1a2"),
            sentence: "The bishop cannot go there. \
                A bishop moves along diagonals, and never jumps.",
            drawn: "cross a2",
        },
        Case {
            reason: "illegal-pattern[queen]",
            page: route("8/8/8/8/8/8/8/Q7", "a1", "d4"),
            tried: Try::Move("a1b3"),
            sentence: "The queen cannot go there. \
                A queen moves in straight lines or along diagonals, and never jumps.",
            drawn: "cross b3",
        },
        Case {
            reason: "illegal-pattern[king]",
            page: route("8/8/8/8/8/8/8/K7", "a1", "d4"),
            tried: Try::Move("a1a3"),
            sentence: "The king cannot go there. \
                A king takes one step at a time.",
            drawn: "cross a3",
        },
        Case {
            reason: "illegal-pattern[pawn]",
            page: route("8/8/8/8/8/8/P7/8", "a2", "a5"),
            tried: Try::Move("a2b3"),
            sentence: "The pawn cannot go there. \
                A pawn walks straight ahead to an empty square. \
                It takes only one step diagonally forward.",
            drawn: "cross b3",
        },
    ]
}
