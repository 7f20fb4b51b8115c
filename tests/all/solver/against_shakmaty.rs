//! Our own geometry against shakmaty's, where both apply.

use forkboard::internals::chess::{Board, Move, Position, Square};
use forkboard::internals::format::fen;
use forkboard::internals::solve::{Mode, Problem, solve};
use proptest::prelude::*;
use shakmaty::{Chess, Color, EnPassantMode, Position as _, attacks};

use super::against_slow::sorted;
use crate::boards::{any_position_on, seeded};

fn ours(square: shakmaty::Square) -> Square {
    Square::new(square.file() as i32 + 1, square.rank() as i32 + 1)
}

fn fen_of(chess: &Chess) -> String {
    shakmaty::fen::Fen::from_position(chess, EnPassantMode::Legal).to_string()
}

fn absolute_pins(chess: &Chess) -> Vec<Square> {
    let (board, mut pinned) = (chess.board(), Vec::new());
    for color in Color::ALL {
        let king = board.king_of(color).unwrap();
        for slider in board.attacks_to(king, !color, shakmaty::Bitboard::EMPTY) & board.sliders() {
            let blocker = (attacks::between(king, slider) & board.occupied()).single_square();
            pinned.extend(
                blocker
                    .filter(|&square| board.color_at(square) == Some(color))
                    .map(ours),
            );
        }
    }
    sorted(pinned)
}

fn compare(position: &Position, chess: &Chess) -> Result<(), TestCaseError> {
    let mut board = Board::new(position);
    let names = |moves: Vec<Move>| {
        sorted(
            moves
                .into_iter()
                .map(|step| step.name(position.bounds()))
                .collect::<Vec<_>>(),
        )
    };
    let theirs = chess
        .legal_moves()
        .into_iter()
        .map(|step| step.to_uci(shakmaty::CastlingMode::Standard).to_string());
    prop_assert_eq!(
        names(board.moves()),
        sorted(theirs.collect()),
        "{}",
        fen_of(chess)
    );
    let pins = solve(&Problem::new(position.clone(), Mode::Pins)).findings;
    let fronts = pins
        .iter()
        .filter(|pin| pin.kind() == "absolute-pin")
        .map(|pin| pin.targets()[0]);
    prop_assert_eq!(sorted(fronts.collect()), absolute_pins(chess));
    Ok(())
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn attacks_are_the_same(position in any_position_on(8, 8, 40)) {
        let (board, theirs) = (Board::new(&position), position.setup().unwrap().board);
        for &(square, piece) in position.pieces() {
            let reach = board.reach(square, piece).into_iter().flat_map(|line| line.squares());
            let expected = theirs.attacks_from(square.on_chessboard().unwrap()).into_iter().map(ours);
            prop_assert_eq!(sorted(reach.collect()), sorted(expected.collect()));
        }
    }

    #[test]
    fn moves_and_pins_are_the_same_in_any_legal_position(position in any_position_on(8, 8, 10)) {
        let chess = position.chess();
        prop_assume!(chess.is_some());
        compare(&position, &chess.unwrap())?;
    }

    #[test]
    fn moves_pins_and_notation_are_the_same_through_a_game(choices in prop::collection::vec(any::<usize>(), 0..160)) {
        let (mut chess, mut board) = (Chess::new(), Board::new(&Position::start()));
        for choice in choices {
            compare(&board.position(), &chess)?;
            prop_assert_eq!(fen::write(&board.position()).unwrap(), fen_of(&chess));
            let moves = chess.legal_moves();
            // The rare moves are the ones worth playing.
            let rare = moves.iter().find(|step| choice % 2 == 0 && (step.is_castle() || step.is_en_passant()));
            let Some(&step) = rare.or(moves.get(choice / 2 % moves.len().max(1))) else { break };
            prop_assert_eq!(board.san(step.into()), shakmaty::san::SanPlus::from_move_and_play_unchecked(&mut chess, step).to_string());
            board.play(step.into());
        }
    }
}
