//! Routes: worked examples, and the search against a breadth-first one.

use forkboard::internals::chess::{Area, Bounds, Color, Piece, Position, Role, Square};
use forkboard::internals::modes::{Answer, Mode, Problem, Remark, solve, solve_within};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use super::slow::{RouteState, Walk};
use super::{percent_of_cases, right_moves, sorted};
use crate::boards::{any_piece, any_position_on, seeded, square};

/// Too large to be mapped whole, and with lines so long that a slider stops only at the lanes.
const LARGE_BOARD: Bounds = Bounds::Sized {
    files: 80,
    ranks: 80,
};
/// Where the pieces and the goal of a random route on a large board stand.
const SCENE: Area = Area {
    min: Square::new(1, 1),
    max: Square::new(7, 7),
};
/// Any two lines through the scene that cross do so within this many squares of it.
const MARGIN: i32 = 8;

fn route(bounds: Bounds, letter: char, from: &str, to: &str) -> Problem {
    let piece = Piece::from_char(letter).unwrap();
    let position = Position::new(bounds, [(square(from), piece)]);
    Problem {
        focus: Some(square(from)),
        stars: vec![square(to)],
        ..Problem::new(position, Mode::Route)
    }
}

/// `None` only for "no route". Any other remark fails the test.
fn length(answer: &Answer) -> Option<usize> {
    let Some(found) = answer.findings.first() else {
        assert_eq!(answer.remark, Some(Remark::NoRoute));
        return None;
    };
    Some(found.moves().len())
}

/// With no piece chosen, since the only white one is in focus anyway.
fn headline(bounds: Bounds, letter: char, from: &str, to: &str) -> String {
    let mut problem = route(bounds, letter, from, to);
    problem.focus = None;
    solve(&problem).headline(&problem).unwrap().text()
}

#[test]
fn routes_have_their_known_lengths() {
    assert_eq!(headline(Bounds::CHESSBOARD, 'N', "a1", "h8"), "6 moves");
    assert_eq!(headline(Bounds::CHESSBOARD, 'N', "a1", "b2"), "4 moves");
    assert_eq!(headline(Bounds::CHESSBOARD, 'B', "a1", "a2"), "No route");
    assert_eq!(headline(Bounds::Plane, 'B', "0,0", "0,1"), "No route");
    let far = headline(Bounds::Plane, 'N', "-10000,-10000", "10000,10000");
    assert_eq!(far, "13334 moves");
}

#[test]
fn a_pawn_on_the_plane_only_marches_and_takes() {
    assert_eq!(headline(Bounds::Plane, 'P', "0,0", "0,5"), "5 moves");
    assert_eq!(headline(Bounds::Plane, 'P', "0,0", "0,-1"), "No route");
    let mut aside = route(Bounds::Plane, 'P', "0,0", "1,5");
    assert_eq!(length(&solve(&aside)), None);
    aside.position.set(square("1,5"), Some(Color::Black.pawn()));
    assert_eq!(length(&solve(&aside)), Some(5));
}

#[test]
fn a_stopped_search_is_not_no_route() {
    let problem = route(Bounds::Plane, 'N', "0,0", "9000,9000");
    assert_eq!(solve_within(&problem, 100).remark, Some(Remark::Stopped));
}

/// Two pawns thick, so that no knight jumps it.
fn build_wall(position: &mut Position, middle: Square) {
    for at in Area::around(middle).expand(2).squares() {
        if at != middle {
            position.set(at, Some(Color::White.pawn()));
        }
    }
}

#[test]
fn a_piece_or_a_goal_that_is_shut_in_has_no_route() {
    for bounds in [Bounds::Plane, LARGE_BOARD] {
        for letter in "NBRQK".chars() {
            for shut_in in ["5,5", "15,15"] {
                let mut problem = route(bounds, letter, "5,5", "15,15");
                build_wall(&mut problem.position, square(shut_in));
                let remark = solve(&problem).remark;
                assert_eq!(remark, Some(Remark::NoRoute), "{letter} {shut_in}");
            }
        }
    }
}

fn any_small_route(most_stars: usize) -> impl Strategy<Value = Problem> {
    let start = Square::new(2, 2);
    let area = Bounds::sized(6, 5).unwrap().area();
    let others: Vec<_> = area.squares().filter(|&at| at != start).collect();
    let stars = subsequence(others, 1..=most_stars);
    let parts = (any_position_on(6, 5, 6), any_piece(), stars, any::<bool>());
    parts.prop_map(move |(mut position, piece, stars, safe_only)| {
        position.set(start, Some(piece));
        Problem {
            focus: Some(start),
            stars,
            safe_only,
            ..Problem::new(position, Mode::Route)
        }
    })
}

fn compare_move_by_move(problem: &Problem) {
    let mut state = RouteState::new(problem);
    let answer = solve(problem);
    assert_eq!(length(&answer), state.fewest_moves());
    let Some(found) = answer.findings.first() else {
        return;
    };
    let mut moves_left = found.moves().len();
    for &mv in found.moves() {
        assert!(state.moves().contains(&mv), "{mv:?}");
        state = state.after(mv);
        moves_left -= 1;
        assert_eq!(state.fewest_moves(), Some(moves_left), "{mv:?}");
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn route_on_a_small_board(problem in any_small_route(3)) {
        compare_move_by_move(&problem);
    }
}

/// Returns whether there is a right move.
fn compare_first_moves(problem: &Problem) -> bool {
    let bounds = problem.position.bounds();
    let moves = RouteState::new(problem).right_moves();
    let expected: Vec<_> = moves.iter().map(|mv| mv.name(bounds)).collect();
    assert_eq!(right_moves(problem), sorted(expected));
    !moves.is_empty()
}

#[test]
fn the_first_move_of_every_shortest_route_is_right_and_no_other() {
    let solvable = percent_of_cases(120, any_small_route(2), compare_first_moves);
    assert!(solvable >= 40, "only {solvable}% have a route");
}

fn any_square_of_the_scene() -> impl Strategy<Value = Square> {
    let files = SCENE.min.x..=SCENE.max.x;
    let ranks = SCENE.min.y..=SCENE.max.y;
    (files, ranks).prop_map(|(x, y)| Square::new(x, y))
}

/// A piece that is no pawn and its goal, in or beside a crowd in the middle of the scene.
fn any_route_on(bounds: Bounds) -> impl Strategy<Value = Problem> {
    let parts = (
        any_position_on(5, 5, 12),
        select(Role::ALL[1..].to_vec()),
        any_square_of_the_scene(),
        any_square_of_the_scene(),
        any::<bool>(),
    );
    parts.prop_map(move |(crowd, role, start, goal, safe_only)| {
        let mut position = Position::new(bounds, []);
        for &(at, piece) in crowd.pieces() {
            position.set(Square::new(at.x + 1, at.y + 1), Some(piece));
        }
        position.set(start, Some(role.of(Color::White)));
        Problem {
            focus: Some(start),
            stars: vec![goal],
            safe_only,
            ..Problem::new(position, Mode::Route)
        }
    })
}

/// A search of a large board is steered by an estimate, which must never cost it the shortest way.
/// Returns whether the answer is "no route".
fn compare_lengths(problem: &Problem) -> bool {
    let bounds = problem.position.bounds();
    let mut window = SCENE.expand(MARGIN);
    window.min = bounds.area().nearest(window.min);
    let walk = Walk::new(problem, window);
    let fewest = walk.fewest_moves();
    if fewest.is_none() && bounds == Bounds::Plane && walk.is_open_at_both_ends() {
        // Such as a king behind a rook's line. The search never runs out of squares, so it is
        // stopped. It must still not invent a route.
        assert!(solve_within(problem, 100_000).findings.is_empty());
        return false;
    }
    assert_eq!(length(&solve(problem)), fewest);
    fewest.is_none()
}

#[test]
fn route_on_the_plane() {
    let no_route = percent_of_cases(120, any_route_on(Bounds::Plane), compare_lengths);
    assert!((20..=65).contains(&no_route), "{no_route}% have no route");
}

#[test]
fn route_in_the_corner_of_a_large_board() {
    let no_route = percent_of_cases(120, any_route_on(LARGE_BOARD), compare_lengths);
    assert!((20..=65).contains(&no_route), "{no_route}% have no route");
}
