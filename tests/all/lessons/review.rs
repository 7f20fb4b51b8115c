//! Each kind of mistake in a game, and moves that are none.

use forkboard::internals::chess::Color;
use forkboard::internals::lesson::Game;
use forkboard::internals::lesson::review::{Mistake, Weaknesses, review};

use super::{attempt_at, games, work_through};
use crate::boards::mv;

fn game(fen: &str, moves: &str) -> Game {
    games(&format!("[FEN \"{fen} 0 1\"]\n\n{moves} *")).remove(0)
}

fn mistakes(game: &Game) -> Vec<Mistake> {
    review(&game.page, &Color::ALL).mistakes
}

#[test]
fn each_kind_of_mistake_is_one_sentence_and_an_exercise() {
    let cases = [
        (
            "6k1/5ppp/2n5/8/3P4/2B5/5PPP/6K1 b - -",
            "1... Ne5",
            "hung-piece",
            "Ne5 puts the knight where the pawn on d4 takes it.",
        ),
        (
            "6k1/5ppp/2n5/3P4/8/2B5/5PPP/6K1 b - -",
            "1... h6",
            "hung-piece",
            "h6 leaves the knight on c6 where the pawn on d5 takes it.",
        ),
        (
            "r2k4/7p/8/3N4/8/8/6PP/6K1 b - -",
            "1... Ke8",
            "allowed-tactic",
            "Ke8 allows a fork: Nc7+ wins the rook.",
        ),
        (
            "r3k3/7p/8/3N4/8/8/6PP/6K1 w - -",
            "1. h3",
            "missed-win",
            "h3 misses a fork: Nc7+ wins the rook.",
        ),
        (
            "r5k1/5ppp/8/8/8/7P/5PP1/4R1K1 b - -",
            "1... Ra2",
            "allowed-mate",
            "Ra2 lets White give checkmate with Re8#.",
        ),
        (
            "6k1/r4ppp/8/8/8/7P/5PP1/4R1K1 w - -",
            "1. g3",
            "missed-mate",
            "g3 misses Re8#, which is checkmate.",
        ),
    ];
    for (fen, moves, kind, sentence) in cases {
        let game = game(fen, moves);
        let found = mistakes(&game);
        assert_eq!(found.len(), 1, "{fen}");
        assert_eq!(found[0].sentence().text(), sentence);
        assert_eq!(found[0].kind.key(), kind);
        assert!(work_through(&found[0].exercise(&game).into_posed()).is_solved);
    }
}

#[test]
fn an_opening_with_a_gambit_and_a_trade_has_no_mistake() {
    let moves = "1. e4 e5 2. d4 exd4 3. c3 d5 4. exd5 Qxd5 5. cxd4 Nc6 6. Nf3 Bg4 7. Be2 Bb4+ \
                 8. Nc3 Bxf3 9. Bxf3 Qc4 *";
    let game = games(moves).remove(0);
    let review = review(&game.page, &Color::ALL);
    assert!(review.mistakes.is_empty(), "{:?}", review.mistakes);
    assert_eq!(review.leads[..9], [0, 0, 0, 0, -1, -1, -1, 0, -1]);
}

#[test]
fn taking_a_bishop_back_does_not_miss_a_fork_that_wins_no_more() {
    let fen = "rnb1k2r/ppppBppp/8/8/2BpP1n1/8/PPPN1PPP/2KR2NR b kq -";
    assert!(mistakes(&game(fen, "1... Kxe7")).is_empty());
}

#[test]
fn a_mate_that_is_missed_move_after_move_is_one_habit() {
    let game = game(
        "7k/8/8/8/8/8/R7/1R2K3 w - -",
        "1. Ra7 Kg8 2. Ke2 Kh8 3. Ke3 Kg8 4. Ke4",
    );
    let weaknesses = Weaknesses::in_games(&[game], "", |_| true);
    let summary = "3 mistakes in 1 game, of which 2 only repeat another.";
    assert_eq!(weaknesses.summary().text(), summary);
    assert_eq!(weaknesses.lesson().pages.len(), 1);
}

#[test]
fn any_move_that_would_be_no_mistake_is_a_better_move() {
    let game = game(
        "rnb1r3/ppppkppp/8/8/2BpP1n1/5N1N/PPP2PPP/2KR3R b - -",
        "1... Ne5",
    );
    let mut attempt = attempt_at(&mistakes(&game)[0].exercise(&game));
    attempt.play(mv("b8c6"));
    assert!(attempt.is_solved);
}

#[test]
fn a_move_that_takes_a_piece_the_wrong_way_does_not_miss_it() {
    let fen = "r2qk2r/ppp1b1pp/3p4/4p3/2B1P3/2NQn3/PPP2PPP/2KR3R w kq -";
    let mistake = mistakes(&game(fen, "1. Qxe3")).remove(0);
    assert_eq!(mistake.kind.key(), "allowed-tactic");
    assert!(mistake.sentence().text().contains("Bg5"));
}

#[test]
fn a_greedy_fork_that_loses_to_a_longer_attack_is_a_mistake() {
    let moves = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Nd4 4. Nxe5 Qg5 5. Nxf7 *";
    let review = review(&games(moves)[0].page, &Color::ALL);
    let mistake = review.mistake_at(9).unwrap();
    let sentence = "Nxf7 allows a fork: Qxg2 wins the rook.";
    assert_eq!(mistake.sentence().text(), sentence);
}

#[test]
fn a_pawn_is_a_mistake_only_where_it_decides_the_game() {
    let opening = "r1bqkb1r/pppp1ppp/2n2n2/4p3/4P3/2N2N2/PPPP1PPP/R1BQKB1R w KQkq -";
    assert!(mistakes(&game(opening, "1. b4")).is_empty());

    let ending = game("8/6pp/4p3/3k4/3P4/3K4/6PP/8 w - -", "1. Ke2");
    let mistake = mistakes(&ending).remove(0);
    let sentence = "Ke2 leaves the pawn on d4 where the king on d5 takes it.";
    assert_eq!(mistake.sentence().text(), sentence);
    for (tried, keeps_the_pawn) in [("d3e3", true), ("d3c2", false)] {
        let mut attempt = attempt_at(&mistake.exercise(&ending));
        attempt.play(mv(tried));
        assert_eq!(attempt.is_solved, keeps_the_pawn, "{tried}");
    }
}

#[test]
fn losing_the_last_pawn_is_a_mistake_since_a_bishop_cannot_mate() {
    let thrown_away = game("8/8/8/8/3kP3/8/2B5/6K1 w - -", "1. Ba4");
    let sentence = "Ba4 leaves the pawn on e4 where the king on d4 takes it.";
    assert_eq!(mistakes(&thrown_away)[0].sentence().text(), sentence);
}
