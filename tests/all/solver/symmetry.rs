//! Moving, mirroring or recolouring a position does the same to its answer.

use forkboard::internals::chess::{Area, Bounds, Piece, Position, Square};
use forkboard::internals::solve::{Finding, Mode, Problem, solve};
use proptest::prelude::*;

use super::against_slow::{lines, sorted};
use crate::boards::{any_piece, any_small_position, seeded};

fn check(
    problem: &Problem,
    area: Area,
    place: impl Fn(Square) -> Square,
    recolour: bool,
) -> Result<(), TestCaseError> {
    let paint = |piece: Piece| piece.role.of(piece.color ^ recolour);
    let position = &problem.position;
    let mut image = Position::new(
        position.bounds(),
        position
            .pieces()
            .iter()
            .map(|&(at, piece)| (place(at), paint(piece))),
    );
    image.set_turn(position.turn() ^ recolour);
    let (attacker, focus) = (paint(problem.attacker), problem.focus.map(&place));
    let image = Problem {
        position: image,
        attacker,
        focus,
        stars: problem.stars.iter().map(|&at| place(at)).collect(),
        ..*problem
    };
    for mode in Mode::ALL {
        let [before, after] = [problem, &image].map(|problem| {
            solve(&Problem {
                mode,
                ..problem.clone()
            })
        });
        if mode == Mode::Route {
            // Of equal routes any one may be shown.
            let length = |findings: &[Finding]| findings.first().map(|route| route.targets().len());
            prop_assert_eq!(length(&before.findings), length(&after.findings));
            continue;
        }
        let moved =
            lines(&before, area)
                .into_iter()
                .map(|(kind, piece, to, promotion, targets)| {
                    (
                        kind,
                        piece.map(&place),
                        to.map(&place),
                        promotion,
                        sorted(targets.into_iter().map(&place).collect::<Vec<_>>()),
                    )
                });
        let seen = lines(
            &after,
            Area::holding([place(area.min), place(area.max)]).unwrap(),
        );
        let seen = seen
            .into_iter()
            .map(|(kind, piece, to, promotion, targets)| {
                (kind, piece, to, promotion, sorted(targets))
            });
        prop_assert_eq!(
            sorted(moved.collect()),
            sorted(seen.collect()),
            "{:?}",
            mode
        );
        prop_assert_eq!(before.remark, after.remark);
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn answers_follow(position in any_small_position(), attacker in any_piece(), dx in -999_000..999_000, dy in -999_000..999_000) {
        prop_assume!(!position.pieces().is_empty());
        let (area, focus) = (position.bounds().area(), Some(position.pieces()[0].0));
        let problem = Problem { attacker, focus, stars: vec![area.max], ..Problem::new(position.clone(), Mode::None) };
        check(&problem, area, |at| Square::new(area.max.x + 1 - at.x, at.y), false)?;
        check(&problem, area, |at| Square::new(at.x, area.max.y + 1 - at.y), true)?;
        let on_plane = Problem { position: position.on(Bounds::Plane), stars: Vec::new(), ..problem };
        check(&on_plane, area.grown(9), |at| Square::new(at.x + dx, at.y + dy), false)?;
    }
}
