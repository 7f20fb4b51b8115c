//! Forced mates against exhaustive searches, and their names.

use forkboard::internals::chess::{Bounds, Color, Move, Position, Role, Square};
use forkboard::internals::modes::{Mode, Problem, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use shakmaty::{Chess, Position as _};

use super::slow::Slow;
use super::{percent_of_cases, sorted, told};
use crate::boards::{any_position_on, board};

/// A black king on the top rank, with white pieces to hunt it and a few bystanders.
pub fn any_hunt(side: i32) -> impl Strategy<Value = Position> {
    let hunters = select(vec![Role::Knight, Role::Bishop, Role::Rook, Role::Queen]);
    let hunters = vec((1..=side, 1..side, hunters), 1..=3);
    let kings = (1..=side, 1..=side, 1..side - 1);
    (any_position_on(side, side, 3), hunters, kings).prop_map(
        move |(mut position, hunters, (black_x, white_x, white_y))| {
            for (x, y, role) in hunters {
                position.set(Square::new(x, y), Some(role.of(Color::White)));
            }
            position.set(Square::new(black_x, side), Some(Color::Black.king()));
            position.set(Square::new(white_x, white_y), Some(Color::White.king()));
            position.set_turn(Color::White);
            position
        },
    )
}

/// Each first move, with the mate's length.
fn mates_found(position: &Position) -> Vec<(Move, usize)> {
    let answer = solve(&Problem::new(position.clone(), Mode::Mates));
    assert!(!answer.is_stopped());
    let mut mates = Vec::new();
    for finding in &answer.findings {
        mates.push((finding.moves()[0], finding.moves().len().div_ceil(2)));
    }
    sorted(mates)
}

fn is_longer_than_one(mates: &[(Move, usize)]) -> bool {
    mates.iter().any(|&(_, moves)| moves > 1)
}

#[test]
fn mates_on_a_small_board_are_those_of_the_slow_version() {
    let long = percent_of_cases(120, any_hunt(4), |position| {
        let expected = Slow::new(position).shortest_mates(position.turn(), 3);
        assert_eq!(mates_found(position), sorted(expected.clone()));
        is_longer_than_one(&expected)
    });
    assert!(long >= 8, "only {long}% have a mate in two or three");
}

fn forces_mate(chess: &Chess, mv: shakmaty::Move, moves: usize) -> bool {
    let next = chess.clone().play(mv).unwrap();
    if moves == 1 || next.legal_moves().is_empty() {
        return next.is_checkmate();
    }
    for reply in next.legal_moves() {
        let later = next.clone().play(reply).unwrap();
        let mut ours = later.legal_moves().into_iter();
        if !ours.any(|mv| forces_mate(&later, mv, moves - 1)) {
            return false;
        }
    }
    true
}

fn shortest_mates(chess: &Chess) -> Vec<(Move, usize)> {
    let mut mates = Vec::new();
    for moves in 1..=3 {
        for mv in chess.legal_moves() {
            if forces_mate(chess, mv, moves) {
                mates.push((Move::from(mv), moves));
            }
        }
        if !mates.is_empty() {
            break;
        }
    }
    sorted(mates)
}

#[test]
fn mates_in_legal_chess_are_those_of_an_exhaustive_search() {
    let legal = any_hunt(8).prop_filter("legal chess", |position| position.chess().is_some());
    let long = percent_of_cases(120, legal, |position| {
        assert_eq!(position.bounds(), Bounds::CHESSBOARD);
        let expected = shortest_mates(&position.chess().unwrap());
        assert_eq!(mates_found(position), expected);
        is_longer_than_one(&expected)
    });
    assert!(long >= 10, "only {long}% have a mate in two or three");
}

#[test]
fn a_quiet_first_move_is_found() {
    let position = board(
        "k b K . . . . .
         p p . . . . . .
         . P . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         R . . . . . . .",
    );
    assert_eq!(
        told(position, Mode::Mates),
        [
            "Mate in 2",
            "The rook goes to a6 and forces mate in 2 moves: 1. Ra6 bxa6 2. b7#."
        ]
    );
}

#[test]
fn three_kinds_of_mate_are_named() {
    let back_rank = board(
        ". . . k .
         . . p p p
         . . . . .
         R . . . K",
    );
    assert_eq!(
        told(back_rank, Mode::Mates)[1],
        "The rook goes to a4 and it is checkmate: a back-rank mate."
    );
    let smothered = board(
        ". . . r k
         . . . p p
         . . . . .
         K N . . .",
    );
    assert_eq!(
        told(smothered, Mode::Mates)[1],
        "The knight goes to c3 and it is checkmate: a smothered mate."
    );
    let ladder = board(
        ". . . . k
         R . . . .
         . . . . .
         K R . . .",
    );
    assert_eq!(
        told(ladder, Mode::Mates)[1],
        "The rook on b1 goes to b4 and it is checkmate: a ladder mate."
    );
}
