//! Playing a page out: how games end, and the computer.

use forkboard::internals::chess::Color::{Black, White};
use forkboard::internals::chess::{Ending, GameGoal, GameLine, Move};
use forkboard::internals::format::built_in::games_to_play;
use forkboard::internals::format::fen;
use forkboard::internals::lesson::Page;
use forkboard::internals::lesson::review::review;
use forkboard::internals::modes::Mode;
use forkboard::internals::practice::{Opponent, PlayedGame, Strength};
use forkboard::internals::search::computer_move;
use shakmaty::Position as _;

use crate::boards::{board, mv};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq";

/// The game must not end before its last move.
fn after(start: &str, goal: GameGoal, moves: &str) -> PlayedGame {
    let mut page = Page::new(fen::parse(start).unwrap(), Mode::None);
    page.game = Some(goal);
    let mut game = PlayedGame::new(&page, 1).unwrap();
    game.opponent = Opponent::Friend;
    for name in moves.split_whitespace() {
        assert_eq!(game.ending(), None, "before {name}");
        assert_eq!(game.objection(mv(name)), None);
        game.play(mv(name));
    }
    game
}

#[test]
fn each_ending_is_named() {
    use GameGoal::{Mate, Promote, TakeAll};
    let shuffle = "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8";
    for (start, goal, moves, said) in [
        (START, Mate, "f2f3 e7e5 g2g4 d8h4", "Checkmate! Black wins."),
        ("k7/8/8/2Q5/8/8/8/K7 w", Mate, "c5b6", "Stalemate: Black"),
        (START, Mate, shuffle, "by repetition"),
        (
            "k7/8/8/8/8/8/8/KR6 w - - 98 80",
            Mate,
            "b1b2 a8a7",
            "fifty-move",
        ),
        ("k1R5/8/1K6/8/8/8/8/8 b - - 100 80", Mate, "", "Checkmate!"),
        ("k7/8/8/8/8/8/1r6/KB6 w", Mate, "a1b2", "Too few pieces"),
        ("8/P7/8/8/8/8/7p/8 w", Promote, "a7a8r", "White got a pawn"),
        ("8/8/8/p7/8/P7/8/8 w", Promote, "a3a4", "Black cannot move"),
        ("8/8/8/p7/1P6/8/8/8 w", Promote, "b4a5", "taken everything"),
        ("k6n/8/8/8/8/8/8/K6R w", TakeAll, "h1h8", "taken everything"),
    ] {
        let game = after(start, goal, moves);
        assert!(game.ending().is_some(), "{start}");
        assert!(game.status().text().contains(said), "{}", game.status());
    }
}

#[test]
fn a_pawn_that_promotes_wins_only_if_it_is_not_taken_at_once() {
    let start = "7r/P7/8/8/8/8/6P1/8 w";
    let ending = |moves| after(start, GameGoal::Promote, moves).ending();
    assert_eq!(ending("a7a8q"), None);
    assert_eq!(ending("a7a8q h8a8"), None);
    assert_eq!(ending("a7a8q h8h1"), Some(Ending::Promoted(White)));
}

#[test]
fn a_position_is_not_repeated_while_its_rights_differ() {
    let rooks = "h1h2 h8h7 h2h1 h7h8 ".repeat(2);
    let with_castling = "4k2r/8/8/8/8/8/8/4K2R w Kk";
    assert_eq!(after(with_castling, GameGoal::Mate, &rooks).ending(), None);
    // The pawn on e4 is pinned, so the right to take en passant is no right at all.
    let pinned = "8/8/8/8/k3p2R/8/3P4/7K w";
    let game = after(pinned, GameGoal::Mate, "d2d4");
    assert!(game.objection(mv("e4d3")).is_some());
    let kings = format!("d2d4 {}", "a4a5 h1g1 a5a4 g1h1 ".repeat(2));
    let ending = after(pinned, GameGoal::Mate, &kings).ending();
    assert_eq!(ending, Some(Ending::Repetition));
}

fn play_out(mut line: GameLine, white: Strength, black: Strength, seed: u64) -> GameLine {
    while line.ending().is_none() {
        let strength = line.position().turn().fold_wb(white, black);
        line.play(computer_move(&line, strength, seed).unwrap());
    }
    line
}

#[test]
fn whole_games_are_legal_and_end_as_shakmaty_says() {
    for seed in 0..30 {
        let start = GameLine::new(&fen::parse(START).unwrap(), GameGoal::Mate);
        let line = play_out(start, Strength::Beginner, Strength::Beginner, seed);
        let mut chess = shakmaty::Chess::default();
        for &played in line.moves() {
            assert!(!chess.is_game_over());
            let mut legal = chess.legal_moves().into_iter();
            chess.play_unchecked(legal.find(|&legal| Move::from(legal) == played).unwrap());
        }
        assert!(match line.ending().unwrap() {
            Ending::Checkmate(side) => chess.is_checkmate() && chess.turn() != side,
            Ending::Stalemate => chess.is_stalemate(),
            Ending::TooFewPieces => chess.is_insufficient_material(),
            Ending::FiftyMoves => chess.halfmoves() == 100,
            Ending::Repetition => !chess.is_game_over(),
            Ending::Promoted(_) | Ending::AllTaken(_) => false,
        });
    }
}

#[test]
fn each_built_in_game_is_played_to_an_end() {
    assert_eq!(games_to_play().len(), 9);
    for page in games_to_play() {
        let start = PlayedGame::new(page, 0).unwrap().line().clone();
        let line = play_out(start, Strength::Medium, Strength::Beginner, 1);
        assert!(line.moves().len() > 4, "{}", page.title);
    }
}

#[test]
fn the_beginner_gives_pieces_away_and_the_medium_level_does_not() {
    let mut start = board(
        "k . . . .
         p p . . .
         . . . . q
         . . . P .
         P P . . P
         K . . . .",
    );
    start.set_turn(Black);
    let line = GameLine::new(&start, GameGoal::Mate);
    let loses_the_queen = |strength, seed| {
        let mut line = line.clone();
        line.play(computer_move(&line, strength, seed).unwrap());
        line.play(computer_move(&line, Strength::Medium, 0).unwrap());
        let mut pieces = line.position().pieces().iter();
        !pieces.any(|&(_, piece)| piece == Black.queen())
    };
    assert!((0..30).any(|seed| loses_the_queen(Strength::Beginner, seed)));
    assert!(!(0..30).any(|seed| loses_the_queen(Strength::Medium, seed)));
}

#[test]
fn the_strong_level_breaks_through_in_a_pawn_war() {
    let line = GameLine::new(
        &fen::parse("8/ppp5/8/PPP5/8/8/8/8 w").unwrap(),
        GameGoal::Promote,
    );
    assert_eq!(computer_move(&line, Strength::Strong, 0), Some(mv("b5b6")));
    let end = play_out(line, Strength::Strong, Strength::Strong, 0);
    assert_eq!(end.ending(), Some(Ending::Promoted(White)));
}

#[test]
fn taking_back_undoes_the_reply_too() {
    let mut game = after(START, GameGoal::Mate, "e2e4 e7e5 g1f3 b8c6");
    game.take_back();
    assert_eq!(game.line().moves().len(), 3);
    game.play(mv("b8c6"));
    game.opponent = Opponent::Computer(Strength::Easy);
    game.take_back();
    assert_eq!(game.line().moves().len(), 2);
}

#[test]
fn the_helper_names_what_a_bad_move_allows() {
    let warning = |moves| {
        let warning = after(START, GameGoal::Mate, moves).warning();
        warning.map(|warning| warning.reason.text())
    };
    assert_eq!(warning("e2e4"), None);
    assert_eq!(warning("e2e4 d7d5 e4d5"), None);
    assert_eq!(
        warning("e2e4 d7d5 d1g4").unwrap(),
        "The bishop on c8 could then take the queen."
    );
    assert_eq!(
        warning("f2f3 e7e5 g2g4").unwrap(),
        "Black could then give checkmate."
    );
}

#[test]
fn in_a_pawn_race_only_the_move_that_lost_it_is_blamed_for_the_promotion() {
    let pawns = "8/pppppppp/8/8/8/8/PPPPPPPP/8 w";
    let moves = "e2e4 e7e5 f2f4 f7f5 f4e5 f5e4 e5e6 d7e6 d2d4 a7a6 a2a3 g7g5 h2h3";
    let game = after(pawns, GameGoal::Promote, moves).to_game("");
    let mistakes = review(&game.page, &[White, Black]).mistakes;
    let named: Vec<_> = mistakes.iter().map(|one| one.played).collect();
    assert!(!named.contains(&mv("g7g5")) && !named.contains(&mv("h2h3")));

    let too_slow = after("8/8/8/1P6/6p1/8/P7/8 w", GameGoal::Promote, "a2a3");
    let warning = too_slow.warning().unwrap().reason.text();
    assert_eq!(warning, "Black could then win the game, whatever you do.");
}
