//! The modes' findings against their slow, obvious versions. Routes have a file of their own.

use forkboard::internals::chess::{Area, Bounds, Piece, Position, Square, Stretch};
use forkboard::internals::modes::{Answer, Mode, Problem, solve};
use proptest::prelude::*;

use super::slow::{Found, Slow};
use super::sorted;
use crate::boards::{any_piece, any_position_on, any_small_position, seeded};

fn squares_within(stretches: &[Stretch], area: Area) -> Vec<Square> {
    let inside = stretches.iter().filter_map(|stretch| stretch.within(area));
    sorted(inside.flat_map(Stretch::squares).collect())
}

/// An answer square by square, as far as it lies in `area`.
pub fn square_by_square(answer: &Answer, area: Area) -> Vec<Found> {
    let mut all = Vec::new();
    for finding in &answer.findings {
        let mut targets = finding.targets();
        targets.extend(squares_within(finding.reach(), area));
        let found = Found {
            kind: finding.kind(),
            piece: finding.piece(),
            to: None,
            promotion: finding.promotion(),
            targets,
        };
        let Some(stretch) = finding.to() else {
            all.push(found);
            continue;
        };
        for square in squares_within(&[stretch], area) {
            all.push(Found {
                to: Some(square),
                ..found.clone()
            });
        }
    }
    sorted(all)
}

fn fast(position: &Position, mode: Mode, area: Area) -> Vec<Found> {
    square_by_square(&solve(&Problem::new(position.clone(), mode)), area)
}

/// The same pieces go on the plane too, which stores them another way.
fn compare_descriptions(sized: &Position) {
    let slow = Slow::new(sized);
    let area = sized.bounds().area();
    for position in [&sized.on(Bounds::Plane), sized] {
        assert_eq!(fast(position, Mode::Control, area), sorted(slow.control()));
        assert_eq!(fast(position, Mode::Hanging, area), sorted(slow.hanging()));
        assert_eq!(fast(position, Mode::Pins, area), sorted(slow.pins()));
        assert_eq!(fast(position, Mode::Skewers, area), sorted(slow.skewers()));
        for &(square, _) in position.pieces() {
            let mut problem = Problem::new(position.clone(), Mode::Captures);
            problem.focus = Some(square);
            let captures = square_by_square(&solve(&problem), area);
            assert_eq!(captures, sorted(slow.captures(square)));
        }
    }
}

fn compare_moves(position: &Position) {
    let mut found = Vec::new();
    for mode in [Mode::Checks, Mode::Forks, Mode::Discoveries] {
        found.extend(fast(position, mode, position.bounds().area()));
    }
    let expected = Slow::new(position).of_moves(position.turn());
    assert_eq!(sorted(found), sorted(expected));
}

/// In the middle of a roomy board, every crossing of two lines is still on it.
fn on_roomy_board(position: &Position) -> Position {
    let mut pieces = Vec::new();
    for &(at, piece) in position.pieces() {
        pieces.push((Square::new(at.x + 12, at.y + 12), piece));
    }
    Position::new(Bounds::sized(31, 31).unwrap(), pieces)
}

fn compare_attack_all(mut sized: Position, attacker: Piece, on_plane: bool) {
    let mut problem = Problem::new(sized.clone(), Mode::AttackAll);
    problem.attacker = attacker;
    if on_plane {
        sized = on_roomy_board(&sized);
        problem.position = sized.on(Bounds::Plane);
    }
    let answer = solve(&problem);
    let found = square_by_square(&answer, sized.bounds().area());
    let squares: Vec<_> = found.iter().filter_map(|found| found.to).collect();
    let (best, attacks_all) = Slow::new(&sized).attack_all(attacker);
    assert_eq!(sorted(squares), best);
    assert_eq!(answer.remark.is_none(), attacks_all);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn modes_that_describe_a_position(position in any_small_position()) {
        compare_descriptions(&position);
    }

    #[test]
    fn modes_that_list_moves(position in any_small_position()) {
        compare_moves(&position);
    }

    #[test]
    fn attack_all(position in any_position_on(7, 6, 7), attacker in any_piece(), on_plane: bool) {
        compare_attack_all(position, attacker, on_plane);
    }
}
