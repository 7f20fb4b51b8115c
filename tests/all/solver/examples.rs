//! Worked examples, and the sentences that go with them.

use forkboard::internals::chess::{Bounds, Color, Position};
use forkboard::internals::format::built_in::EXAMPLES;
use forkboard::internals::format::fen;
use forkboard::internals::solve::{
    Finding, Mode, Problem, Remark, destinations, report, solve, solve_within, words,
};

use crate::boards::{board, square};

fn sentences(position: Position, mode: Mode) -> Vec<String> {
    let problem = Problem::new(position, mode);
    solve(&problem)
        .rows(false)
        .iter()
        .map(|row| words::sentence(&problem, row))
        .collect()
}

#[test]
fn the_six_worked_examples_are_built_in() {
    let answer = |index: usize| solve(&EXAMPLES[index].lesson().pages[0].problem);
    let squares = |index| {
        let names = answer(index)
            .findings
            .into_iter()
            .map(|finding| Bounds::Plane.stretch_name(finding.to().unwrap()));
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(squares(0), "-2,-1 -2,1 -1,-2 -1,2 1,-2 1,2 2,-1 2,1");
    assert_eq!(squares(1), "0,0 1,-1");
    assert_eq!(answer(2).remark, Some(Remark::Closest));
    assert_eq!(squares(3), "-1001,998");
    assert_eq!([answer(4).findings.len(), answer(5).findings.len()], [3, 0]);
}

#[test]
fn a_pin_and_a_skewer_are_told_in_words() {
    let position = board(
        ". . . . k . . .
         . . . . . . . .
         . . n . . . . .
         . B . . . . . .
         . . . . . . . .
         r . . Q . . . R
         . . . . . . . .
         . . . . . . K .",
    );
    assert_eq!(
        sentences(position.clone(), Mode::Pins),
        ["The bishop on b5 pins the knight on c6 to the king."]
    );
    let skewer =
        "The rook on a3 skewers the queen on d3: when it moves, the rook on h3 can be taken.";
    assert_eq!(sentences(position, Mode::Skewers), [skewer]);
}

#[test]
fn a_pinned_defender_is_no_defender() {
    let position = board(
        ". . k
         . . p
         . n .
         . . .
         . Q R",
    );
    let hanging = "The black knight on b3 is hanging: the queen on b1 can take it for free.";
    assert_eq!(sentences(position, Mode::Hanging)[0], hanging);
}

#[test]
fn pointing_at_a_piece_spells_the_exchange_out() {
    let position = board(
        ". p . .
         . . r .
         . . . .
         B . . .",
    );
    let expected = "The black rook on c3 is attacked by the bishop on a1. It is defended by the pawn on b4. \
                    Bishop takes, pawn takes back, White is 2 ahead.";
    assert_eq!(
        words::report(&position, &report(&position, square("c3"))),
        expected
    );
}

#[test]
fn a_piece_picked_up_knows_where_it_would_be_lost() {
    let position = board(
        "p . .
         . . .
         . . .
         . R P",
    );
    let mut places = destinations(&position, square("b1"), position.bounds().area());
    places.sort();
    assert_eq!(
        places,
        [("a1", true), ("b2", true), ("b3", false), ("b4", true)]
            .map(|(name, safe)| (square(name), safe))
    );
}

#[test]
fn a_piece_dragged_into_giving_check_hands_over_the_turn() {
    let answer = solve(&Problem::new(
        fen::parse("4k3/8/8/8/8/8/8/K3R3 w").unwrap(),
        Mode::Checks,
    ));
    assert!(answer.turn_swapped);
    assert_eq!(
        answer
            .findings
            .iter()
            .map(Finding::kind)
            .collect::<Vec<_>>(),
        ["escape"; 4]
    );
}

#[test]
fn a_fork_that_can_be_taken_en_passant_is_unsafe() {
    let answer = solve(&Problem::new(
        fen::parse("4k3/8/8/2r1r3/2p5/2P5/3P4/K7 w").unwrap(),
        Mode::Forks,
    ));
    assert_eq!(
        answer
            .findings
            .iter()
            .map(Finding::kind)
            .collect::<Vec<_>>(),
        ["unsafe-fork"]
    );
}

fn route(bounds: Bounds, letter: char, from: &str, to: &str) -> Problem {
    let position = Position::new(
        bounds,
        [(
            square(from),
            forkboard::internals::chess::Piece::from_char(letter).unwrap(),
        )],
    );
    Problem {
        stars: vec![square(to)],
        ..Problem::new(position, Mode::Route)
    }
}

#[test]
fn routes_have_their_known_lengths() {
    let headline = |problem: Problem| words::headline(&problem, &solve(&problem));
    assert_eq!(
        headline(route(Bounds::CHESSBOARD, 'N', "a1", "h8")),
        "6 moves"
    );
    assert_eq!(
        headline(route(Bounds::CHESSBOARD, 'N', "a1", "b2")),
        "4 moves"
    );
    assert_eq!(
        headline(route(Bounds::CHESSBOARD, 'B', "a1", "a2")),
        "No route"
    );
    assert_eq!(
        headline(route(Bounds::Plane, 'B', "0,0", "0,1")),
        "No route"
    );
    assert_eq!(
        headline(route(Bounds::Plane, 'N', "-10000,-10000", "10000,10000")),
        "13334 moves"
    );
}

#[test]
fn a_stopped_search_is_not_no_route() {
    assert_eq!(
        solve_within(&route(Bounds::Plane, 'N', "0,0", "9000,9000"), 100).remark,
        Some(Remark::Stopped)
    );
}

#[test]
fn moves_are_listed_up_to_64_by_64() {
    let remark = |side| {
        let position = Position::new(
            Bounds::sized(side, 64).unwrap(),
            [(square("a1"), Color::White.rook())],
        );
        solve(&Problem::new(position, Mode::Forks)).remark
    };
    assert_eq!(
        [remark(64), remark(65)],
        [None, Some(Remark::BoardTooLarge)]
    );
}
