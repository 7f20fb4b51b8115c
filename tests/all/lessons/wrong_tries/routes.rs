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
            sentence: "Only the knight on a1 moves.",
            drawn: "cross h2",
        },
        Case {
            reason: "route-wrong-takes",
            page: route("8/8/8/8/8/1p6/8/N7", "a1", "d4"),
            tried: Try::Move("a1b3"),
            sentence: "On a route you may only take a piece that stands on a star.",
            drawn: "cross b3",
        },
        Case {
            reason: "route-wrong-unsafe",
            page: by_safe_squares(route("8/8/8/8/p7/8/8/N7", "a1", "d4")),
            tried: Try::Move("a1b3"),
            sentence: "That square is not safe: the pawn on a4 attacks it.",
            drawn: "reply a4b3, cross b3",
        },
        Case {
            reason: "route-wrong-dead-end",
            page: route("8/8/8/4p3/8/3n4/4P3/8", "e2", "d3"),
            tried: Try::Move("e2e3"),
            sentence: "From there no way leads on.",
            drawn: "cross e3",
        },
        Case {
            reason: "illegal-pattern",
            page: route("8/8/8/8/8/8/8/N7", "a1", "d4"),
            tried: Try::Move("a1a2"),
            sentence: "The knight on a1 cannot go to a2.",
            drawn: "cross a2",
        },
    ]
}
