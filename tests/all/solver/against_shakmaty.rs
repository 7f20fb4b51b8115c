//! Our own geometry against shakmaty's, where both apply.

use forkboard::internals::chess::{Board, Position, Square, Stretch};
use forkboard::internals::format::fen;
use forkboard::internals::modes::{Mode, Problem, solve};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::TestCaseResult;
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{Bitboard, CastlingMode, Chess, Color, EnPassantMode, Position as _, attacks};

use super::sorted;
use crate::boards::{any_position_on, seeded};

fn our_square(square: shakmaty::Square) -> Square {
    Square::new(square.file() as i32 + 1, square.rank() as i32 + 1)
}

fn their_fen(chess: &Chess) -> String {
    Fen::from_position(chess, EnPassantMode::Legal).to_string()
}

fn our_moves(position: &Position) -> Vec<String> {
    let moves = Board::new(position).moves();
    sorted(moves.iter().map(|mv| mv.name(position.bounds())).collect())
}

fn their_moves(chess: &Chess) -> Vec<String> {
    let mut names = Vec::new();
    for mv in chess.legal_moves() {
        names.push(mv.to_uci(CastlingMode::Standard).to_string());
    }
    sorted(names)
}

fn our_absolute_pins(position: &Position) -> Vec<Square> {
    let mut pinned = Vec::new();
    for pin in solve(&Problem::new(position.clone(), Mode::Pins)).findings {
        if pin.kind() == "absolute-pin" {
            pinned.push(pin.targets()[0]);
        }
    }
    sorted(pinned)
}

fn their_absolute_pins(chess: &Chess) -> Vec<Square> {
    let board = chess.board();
    let mut pinned = Vec::new();
    for color in Color::ALL {
        let king = board.king_of(color).unwrap();
        for slider in board.attacks_to(king, !color, Bitboard::EMPTY) & board.sliders() {
            let blockers = attacks::between(king, slider) & board.occupied();
            if let Some(blocker) = blockers.single_square()
                && board.color_at(blocker) == Some(color)
            {
                pinned.push(our_square(blocker));
            }
        }
    }
    sorted(pinned)
}

fn compare_attacks(position: &Position) {
    let ours = Board::new(position);
    let theirs = position.setup().unwrap().board;
    for &(square, piece) in position.pieces() {
        let lines = ours.reach(square, piece);
        let reach: Vec<_> = lines.into_iter().flat_map(Stretch::squares).collect();
        let attacked = theirs.attacks_from(square.on_chessboard().unwrap());
        let expected: Vec<_> = attacked.into_iter().map(our_square).collect();
        assert_eq!(sorted(reach), sorted(expected));
    }
}

fn compare_moves_and_pins(position: &Position, chess: &Chess) {
    let fen = their_fen(chess);
    assert_eq!(our_moves(position), their_moves(chess), "{fen}");
    assert_eq!(
        our_absolute_pins(position),
        their_absolute_pins(chess),
        "{fen}"
    );
}

fn compare_if_legal(position: &Position) -> TestCaseResult {
    let Some(chess) = position.chess() else {
        return Err(TestCaseError::reject("not legal chess"));
    };
    compare_moves_and_pins(position, &chess);
    Ok(())
}

/// `None` once the game is over.
fn choose_move(chess: &Chess, choice: usize) -> Option<shakmaty::Move> {
    let moves = chess.legal_moves();
    if moves.is_empty() {
        return None;
    }
    // The rare moves are the ones worth playing.
    let rare = moves.iter().find(|mv| mv.is_castle() || mv.is_en_passant());
    match rare {
        Some(&mv) if choice.is_multiple_of(2) => Some(mv),
        _ => Some(moves[choice / 2 % moves.len()]),
    }
}

fn compare_through_a_game(choices: &[usize]) {
    let mut chess = Chess::new();
    let mut board = Board::new(&Position::start());
    for &choice in choices {
        let position = board.position();
        compare_moves_and_pins(&position, &chess);
        assert_eq!(fen::write(&position).unwrap(), their_fen(&chess));
        let Some(mv) = choose_move(&chess, choice) else {
            break;
        };
        let their_san = SanPlus::from_move_and_play_unchecked(&mut chess, mv);
        assert_eq!(board.san(mv.into()), their_san.to_string());
        board.play(mv.into());
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn attacks_are_the_same(position in any_position_on(8, 8, 40)) {
        compare_attacks(&position);
    }

    #[test]
    fn moves_and_pins_are_the_same_in_any_legal_position(position in any_position_on(8, 8, 10)) {
        compare_if_legal(&position)?;
    }

    #[test]
    fn moves_pins_and_notation_are_the_same_through_a_game(choices in vec(any::<usize>(), 0..160)) {
        compare_through_a_game(&choices);
    }
}
