//! The right moves of the hanging, pin and skewer exercises.

use forkboard::internals::chess::{Color, Move, Position, Role, Square};
use forkboard::internals::format::fen;
use forkboard::internals::modes::{Mode, Problem};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::slow::Slow;
use super::{percent_of_cases, right_moves, sorted};
use crate::boards::any_position_on;

const SIDE: i32 = 6;

fn any_placed(roles: &[Role]) -> impl Strategy<Value = (Square, Role)> + use<> {
    let roles = select(roles.to_vec());
    (1..=SIDE, 1..=SIDE, roles).prop_map(|(x, y, role)| (Square::new(x, y), role))
}

/// The side to move has sliders, and the other has pieces to aim at. With pieces drawn evenly,
/// only one position in forty has a pin to make.
fn any_position_with_sliders() -> impl Strategy<Value = Position> {
    let sliders = vec(any_placed(&[Role::Bishop, Role::Rook, Role::Queen]), 2..=3);
    let targets = vec(any_placed(&Role::ALL), 3..=5);
    let bystanders = any_position_on(SIDE, SIDE, 3);
    (sliders, targets, bystanders).prop_map(|(sliders, targets, mut position)| {
        let us = position.turn();
        for (square, role) in targets {
            position.set(square, Some(role.of(!us)));
        }
        for (square, role) in sliders {
            position.set(square, Some(role.of(us)));
        }
        position
    })
}

/// Returns whether the exercise has a solution.
fn compare(position: &Position, mode: Mode, slow_moves: fn(&Slow, Color) -> Vec<Move>) -> bool {
    let bounds = position.bounds();
    let moves = slow_moves(&Slow::new(position), position.turn());
    let expected: Vec<_> = moves.iter().map(|mv| mv.name(bounds)).collect();
    let problem = Problem::new(position.clone(), mode);
    assert_eq!(right_moves(&problem), sorted(expected));
    !moves.is_empty()
}

#[test]
fn winning_captures_are_those_of_the_slow_version() {
    let solvable = percent_of_cases(400, any_position_with_sliders(), |position| {
        compare(position, Mode::Hanging, Slow::winning_captures)
    });
    assert!(solvable >= 50, "only {solvable}% have a solution");
}

#[test]
fn pinning_moves_are_those_of_the_slow_version() {
    let solvable = percent_of_cases(400, any_position_with_sliders(), |position| {
        compare(position, Mode::Pins, Slow::pinning_moves)
    });
    assert!(solvable >= 7, "only {solvable}% have a solution");
}

#[test]
fn skewering_moves_are_those_of_the_slow_version() {
    let solvable = percent_of_cases(400, any_position_with_sliders(), |position| {
        compare(position, Mode::Skewers, Slow::skewering_moves)
    });
    assert!(solvable >= 3, "only {solvable}% have a solution");
}

fn solved(fen: &str, mode: Mode) -> Vec<String> {
    right_moves(&Problem::new(fen::parse(fen).unwrap(), mode))
}

#[test]
fn the_exercise_is_for_the_side_in_check() {
    let capture = "4k3/8/8/8/8/8/8/K3R2r w";
    assert_eq!(solved(capture, Mode::Hanging), ["h1e1"]);
    let pin = "4k3/8/3p4/r7/8/8/4Q3/4K3 w";
    assert_eq!(solved(pin, Mode::Pins), ["a5e5"]);
    let skewer = "4k3/8/3p4/r7/8/8/4Q3/4N3 w";
    assert_eq!(solved(skewer, Mode::Skewers), ["a5e5"]);
}

#[test]
fn en_passant_wins_a_pawn_that_is_not_attacked_where_it_stands() {
    let white_takes = "4k3/8/8/3pP3/8/8/8/4K3 w - d6";
    assert_eq!(solved(white_takes, Mode::Hanging), ["e5d6"]);
    let black_takes = "4k3/8/8/8/3Pp3/8/8/4K3 b - d3";
    assert_eq!(solved(black_takes, Mode::Hanging), ["e4d3"]);
}

#[test]
fn en_passant_wins_a_pawn_that_is_also_attacked_where_it_stands() {
    let undefended = "4k3/8/8/3pP3/8/8/8/3RK3 w - d6";
    assert_eq!(solved(undefended, Mode::Hanging), ["d1d5", "e5d6"]);
    let defended = "4k3/8/4p3/3pP3/8/8/8/3RK3 w - d6";
    assert_eq!(solved(defended, Mode::Hanging), ["e5d6"]);
}

#[test]
fn en_passant_that_only_trades_pawns_is_no_solution() {
    let trade = "4k3/2p5/8/3pP3/8/8/8/4K3 w - d6";
    assert_eq!(solved(trade, Mode::Hanging), [""; 0]);
}
