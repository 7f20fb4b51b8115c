//! Castling in Chess960, against shakmaty's.

use forkboard::internals::chess::{Board, Move};
use forkboard::internals::format::{fen, pgn};
use forkboard::internals::lesson::Lesson;
use forkboard::internals::modes::{Mode, Problem, solve};
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use shakmaty::fen::Fen;
use shakmaty::san::SanPlus;
use shakmaty::{CastlingMode, Chess, Position as _};

use super::{notation, page_of};

/// Rooks on both sides of the king, and some of the other pieces.
fn any_start(rng: &mut Pcg32) -> String {
    let mut files: Vec<u8> = (0..8).collect();
    files.shuffle(rng);
    files[..3].sort_unstable();
    let mut rank = ['1'; 8];
    for (&file, letter) in files
        .iter()
        .zip("rkrnbq".chars().take(rng.random_range(3..=6)))
    {
        rank[usize::from(file)] = letter;
    }
    let rank: String = rank.iter().collect();
    let rooks: String = [files[2], files[0]]
        .iter()
        .map(|file| char::from(b'a' + file))
        .collect();
    format!(
        "{rank}/p1p2p1p/8/8/8/8/P1P2P1P/{} w {}{rooks} - 0 1",
        rank.to_uppercase(),
        rooks.to_uppercase()
    )
}

#[test]
fn the_moves_and_their_notation_are_shakmatys() {
    let mut castlings = 0;
    for seed in 0..300 {
        let mut rng = Pcg32::seed_from_u64(seed);
        let text = any_start(&mut rng);
        let Ok(mut chess) = text
            .parse::<Fen>()
            .unwrap()
            .into_position::<Chess>(CastlingMode::Chess960)
        else {
            continue;
        };
        let mut board = Board::new(&fen::parse(&text).unwrap());
        for _ in 0..12 {
            let theirs = chess.legal_moves();
            let mut expected: Vec<Move> = theirs.iter().map(|&mv| mv.into()).collect();
            let mut ours = board.moves();
            expected.sort();
            ours.sort();
            assert_eq!(ours, expected, "{text}");
            for mode in [Mode::Forks, Mode::Checks, Mode::Discoveries] {
                let problem = Problem::new(board.position(), mode);
                for row in solve(&problem).rows(true) {
                    assert!(
                        !row.sentence(&problem).text().contains("the piece"),
                        "{text}"
                    );
                }
            }
            let castling = theirs
                .iter()
                .find(|mv| mv.is_castle() && rng.random_bool(0.5));
            castlings += usize::from(castling.is_some());
            let Some(&mv) = castling.or(theirs.choose(&mut rng)) else {
                break;
            };
            assert_eq!(
                board.san(mv.into()),
                SanPlus::from_move(chess.clone(), mv).to_string(),
                "{text}"
            );
            board.play(mv.into());
            chess.play_unchecked(mv);
            let setup = board.position().setup().unwrap();
            assert_eq!(&setup.board, chess.board(), "{text}");
            assert_eq!(
                setup.castling_rights,
                chess.castles().castling_rights(),
                "{text}"
            );
        }
    }
    assert!(castlings > 200, "{castlings}");
}

#[test]
fn a_game_keeps_its_castling_through_pgn() {
    let tags = "[Variant \"Chess960\"]\n[FEN \"rk5r/pppppppp/8/8/8/8/PPPPPPPP/RK5R w KQkq - 0 1\"]";
    let page = page_of(&format!("{tags}\n1. O-O O-O-O"));
    let text = pgn::export(&Lesson::new("", [page.clone()])).text;
    assert!(text.contains("[Variant \"Chess960\"]"), "{text}");
    assert_eq!(notation(&page_of(&text)), "1. O-O O-O-O");
    assert_eq!(
        fen::write(page.at(2).position()).unwrap(),
        "2kr3r/pppppppp/8/8/8/8/PPPPPPPP/R4RK1 w - - 2 2"
    );
}
