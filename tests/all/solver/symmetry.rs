//! Moving, mirroring or recolouring a position does the same to its answer.

use forkboard::internals::chess::{Area, Bounds, Color, Piece, Position, Square, Step};
use forkboard::internals::modes::{Answer, Mode, Problem, Subject, solve};
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;

use super::against_slow::square_by_square;
use super::slow::Found;
use super::sorted;
use crate::boards::{any_piece, any_small_position, seeded};

#[derive(Copy, Clone, Debug)]
enum Symmetry {
    MirrorFiles {
        files: i32,
    },
    /// The colours change too, so that pawns still march forward.
    SwapSides {
        ranks: i32,
    },
    Shift(Step),
}

impl Symmetry {
    fn square(self, at: Square) -> Square {
        match self {
            Self::MirrorFiles { files } => Square::new(files + 1 - at.x, at.y),
            Self::SwapSides { ranks } => Square::new(at.x, ranks + 1 - at.y),
            Self::Shift(step) => at + step,
        }
    }

    fn squares(self, squares: &[Square]) -> Vec<Square> {
        squares.iter().map(|&at| self.square(at)).collect()
    }

    fn color(self, color: Color) -> Color {
        match self {
            Self::SwapSides { .. } => !color,
            Self::MirrorFiles { .. } | Self::Shift(_) => color,
        }
    }

    fn piece(self, piece: Piece) -> Piece {
        piece.role.of(self.color(piece.color))
    }

    fn problem(self, problem: &Problem) -> Problem {
        let mut position = Position::new(problem.position.bounds(), []);
        for &(at, piece) in problem.position.pieces() {
            position.set(self.square(at), Some(self.piece(piece)));
        }
        position.set_turn(self.color(problem.position.turn()));
        Problem {
            position,
            attacker: self.piece(problem.attacker),
            focus: problem.focus.map(|at| self.square(at)),
            stars: self.squares(&problem.stars),
            ..*problem
        }
    }

    fn found(self, found: &Found) -> Found {
        Found {
            piece: found.piece.map(|at| self.square(at)),
            to: found.to.map(|at| self.square(at)),
            targets: self.squares(&found.targets),
            ..*found
        }
    }
}

/// A symmetry keeps neither the order of the findings nor that of their targets.
fn in_order(mut findings: Vec<Found>) -> Vec<Found> {
    for found in &mut findings {
        found.targets.sort();
    }
    sorted(findings)
}

fn route_length(answer: &Answer) -> Option<usize> {
    Some(answer.findings.first()?.moves().len())
}

fn compare(problem: &Problem, area: Area, symmetry: Symmetry) {
    let image = symmetry.problem(problem);
    let image_area = Area::holding(symmetry.squares(&[area.min, area.max])).unwrap();
    for &mode in Mode::ALL {
        // Of equal lines a search shows the first, and what is won may differ between them.
        if mode.subject() == Subject::BestMoves {
            continue;
        }
        let before = solve(&problem.in_mode(mode));
        let after = solve(&image.in_mode(mode));
        if mode == Mode::Route {
            // Of equal routes any one may be shown.
            assert_eq!(route_length(&before), route_length(&after), "{symmetry:?}");
            continue;
        }
        let mut expected = Vec::new();
        for found in square_by_square(&before, area) {
            expected.push(symmetry.found(&found));
        }
        let seen = square_by_square(&after, image_area);
        assert_eq!(in_order(expected), in_order(seen), "{mode:?} {symmetry:?}");
        assert_eq!(before.remark, after.remark, "{mode:?} {symmetry:?}");
    }
}

fn compare_all(position: &Position, attacker: Piece, shift: Step) -> TestCaseResult {
    let Some(&(focus, _)) = position.pieces().first() else {
        return Err(TestCaseError::reject("no piece to put in focus"));
    };
    let area = position.bounds().area();
    let files = area.files();
    let ranks = area.ranks();
    let mut problem = Problem {
        attacker,
        focus: Some(focus),
        stars: vec![area.max],
        ..Problem::new(position.clone(), Mode::None)
    };
    compare(&problem, area, Symmetry::MirrorFiles { files });
    compare(&problem, area, Symmetry::SwapSides { ranks });

    problem.position = position.on(Bounds::Plane);
    problem.stars.clear();
    compare(&problem, area.expand(9), Symmetry::Shift(shift));
    Ok(())
}

fn any_shift() -> impl Strategy<Value = Step> {
    (-999_000..999_000, -999_000..999_000).prop_map(|(dx, dy)| Step::new(dx, dy))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn answers_follow(
        position in any_small_position(),
        attacker in any_piece(),
        shift in any_shift(),
    ) {
        compare_all(&position, attacker, shift)?;
    }
}
