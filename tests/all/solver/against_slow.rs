//! Every mode against its slow, obvious version.

use forkboard::internals::chess::{Area, Bounds, Color, Position, Square};
use forkboard::internals::solve::{Answer, Finding, Mode, Problem, Remark, solve};
use proptest::prelude::*;

use super::slow::{Line, Slow};
use crate::boards::{any_piece, any_position_on, any_small_position, seeded};

pub fn sorted<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.sort();
    items
}

/// An answer square by square, as far as it lies in `area`.
pub fn lines(answer: &Answer, area: Area) -> Vec<Line> {
    let mut lines = Vec::new();
    for finding in &answer.findings {
        let targets = match finding {
            Finding::Attack { reach, .. } => sorted(
                reach
                    .iter()
                    .filter_map(|line| line.within(area))
                    .flat_map(|line| line.squares())
                    .collect(),
            ),
            _ => finding.targets(),
        };
        let places: Vec<_> = match finding.to() {
            Some(to) => to
                .within(area)
                .into_iter()
                .flat_map(|to| to.squares())
                .map(Some)
                .collect(),
            None => vec![None],
        };
        let promotion = finding.step().and_then(|step| step.promotion);
        lines.extend(places.into_iter().map(|to| {
            (
                finding.kind(),
                finding.piece(),
                to,
                promotion,
                targets.clone(),
            )
        }));
    }
    sorted(lines)
}

fn fast(position: &Position, modes: &[Mode], area: Area) -> Vec<Line> {
    sorted(
        modes
            .iter()
            .flat_map(|&mode| lines(&solve(&Problem::new(position.clone(), mode)), area))
            .collect(),
    )
}

proptest! {
    #![proptest_config(seeded(600))]

    /// The same pieces go on the plane too, which stores them another way.
    #[test]
    fn modes_that_describe_a_position(position in any_small_position()) {
        let (slow, area) = (Slow::new(&position), position.bounds().area());
        for position in [position.on(Bounds::Plane), position] {
            prop_assert_eq!(fast(&position, &[Mode::Control], area), sorted(slow.control()));
            prop_assert_eq!(fast(&position, &[Mode::Hanging], area), sorted(slow.hanging()));
            prop_assert_eq!(fast(&position, &[Mode::Pins], area), sorted(slow.pins_or_skewers(true)));
            prop_assert_eq!(fast(&position, &[Mode::Skewers], area), sorted(slow.pins_or_skewers(false)));
            for &(square, _) in position.pieces() {
                let problem = Problem { focus: Some(square), ..Problem::new(position.clone(), Mode::Captures) };
                prop_assert_eq!(lines(&solve(&problem), area), sorted(slow.captures(square)));
            }
        }
    }

    #[test]
    fn modes_that_list_moves(position in any_small_position()) {
        let found = fast(&position, &[Mode::Checks, Mode::Forks, Mode::Discoveries], position.bounds().area());
        prop_assert_eq!(found, sorted(Slow::new(&position).of_moves(position.turn())));
    }

    #[test]
    fn attack_all(position in any_position_on(7, 6, 7), attacker in any_piece(), on_plane: bool) {
        // In the middle of a roomy board, every crossing of two lines is still on it.
        let pieces = position.pieces().iter().map(|&(at, piece)| (Square::new(at.x + 12, at.y + 12), piece));
        let sized = if on_plane { Position::new(Bounds::sized(31, 31).unwrap(), pieces) } else { position };
        let position = if on_plane { sized.on(Bounds::Plane) } else { sized.clone() };
        let answer = solve(&Problem { attacker, ..Problem::new(position, Mode::AttackAll) });
        let squares = lines(&answer, sized.bounds().area()).into_iter().filter_map(|line| line.2).collect();
        prop_assert_eq!((sorted(squares), answer.remark.is_none()), Slow::new(&sized).attack_all(attacker));
    }

    #[test]
    fn route(position in any_position_on(6, 5, 6), piece in any_piece(), stars in prop::collection::btree_set((1..=6, 1..=5), 1..4), safe_only: bool) {
        let (mut position, from) = (position, Square::new(2, 2));
        position.set(from, Some(piece));
        let mut stars: Vec<_> = stars.into_iter().map(|(x, y)| Square::new(x, y)).collect();
        prop_assume!(!stars.contains(&from));
        let mut slow = Slow::new(&position);
        let fewest = slow.route(from, &stars, safe_only);
        let answer = solve(&Problem { focus: Some(from), stars: stars.clone(), safe_only, ..Problem::new(position, Mode::Route) });
        let Some(Finding::Route { moves, .. }) = answer.findings.first() else {
            prop_assert_eq!((fewest, answer.remark), (None, Some(Remark::NoRoute)));
            return Ok(());
        };
        prop_assert_eq!(Some(moves.len()), fewest);
        for (done, step) in moves.iter().enumerate() {
            let leads_on = |next: &(Slow, Square, Vec<Square>)| next.1 == step.to && step.promotion.is_none_or(|role| role == next.0.role_at(step.to)) && next.0.route(next.1, &next.2, safe_only) == Some(moves.len() - done - 1);
            (slow, _, stars) = slow.route_steps(step.from, &stars, safe_only).into_iter().find(leads_on).expect("a move of a shortest route");
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    /// On a large board a search is steered by an estimate, which must never cost it the shortest way.
    #[test]
    fn route_on_the_plane(position in any_position_on(5, 5, 12), role in 1..6_usize, goal in (1..=8, 6..=8), safe_only: bool) {
        let shifted = |at: Square| Square::new(at.x + 6, at.y + 6);
        let (from, goal) = (Square::new(6, 6), shifted(Square::new(goal.0, goal.1)));
        let mut sized = Position::new(Bounds::sized(20, 20).unwrap(), position.pieces().iter().map(|&(at, piece)| (shifted(at), piece)));
        sized.set(from, Some(forkboard::internals::chess::Role::ALL[role].of(Color::White)));
        let length = |position: Position| {
            let problem = Problem { focus: Some(from), stars: vec![goal], safe_only, ..Problem::new(position, Mode::Route) };
            solve(&problem).findings.first().map(|route| route.targets().len() + 1)
        };
        if let Some(on_board) = length(sized.clone()) {
            let on_plane = length(sized.on(Bounds::Plane));
            prop_assert!(on_plane.is_some_and(|moves| moves <= on_board), "{on_plane:?} against {on_board}");
        }
    }
}
