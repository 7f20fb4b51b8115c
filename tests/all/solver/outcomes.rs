//! What comes of a finding: its line is true, and its sentence claims no more than that.

use forkboard::internals::chess::{Board, Bounds, Color, Position};
use forkboard::internals::format::fen;
use forkboard::internals::modes::{FULL_BUDGET, Mode, Problem, Success, solve, with_outcomes};
use forkboard::internals::search::{GLANCE, LOOK, Node, PositionalSearch, Search};

use super::slow::{LineEnd, Slow};
use super::{judged, percent_of_cases, told};
use crate::boards::{any_small_position, board, mv, square};

const MODES: [Mode; 9] = [
    Mode::Hanging,
    Mode::Checks,
    Mode::Forks,
    Mode::Pins,
    Mode::Skewers,
    Mode::Discoveries,
    Mode::Threats,
    Mode::Guards,
    Mode::Traps,
];

fn told_of(fen: &str, mode: Mode) -> Vec<String> {
    told(fen::parse(fen).unwrap(), mode)
}

/// Returns whether any finding wins.
fn check_lines(position: &Position) -> bool {
    let slow = Slow::new(position);
    let mut any_wins = false;
    for mode in MODES {
        for finding in judged(&Problem::new(position.clone(), mode)).findings {
            let Some(next) = finding.continuation() else {
                continue;
            };
            if let Some(mv) = finding.first_move() {
                assert_eq!(next.line()[0], mv);
            }
            let outcome = next.clone().seen_by(next.start.turn()).outcome;
            let claimed = LineEnd {
                gain: outcome.gain,
                mate: outcome.mate,
            };
            assert_eq!(slow.play_out(next.line(), next.start.turn()), claimed);
            if finding.success() == Some(Success::Wins) {
                assert!(next.outcome.gain > 0 || next.outcome.mates());
                any_wins = true;
            }
        }
    }
    any_wins
}

#[test]
fn every_line_is_legal_and_ends_as_it_claims() {
    let winning = percent_of_cases(200, any_small_position(), check_lines);
    assert!(winning >= 30, "only {winning}% have a finding that wins");
}

#[test]
fn a_pawn_ending_is_followed_to_the_promotion() {
    let lost_race = told_of("8/8/K2p4/p4k2/2p5/7P/6PP/8 w - -", Mode::Forks);
    assert_eq!(
        lost_race,
        [
            "1 fork, but it does not win",
            "The king goes to b5 and attacks the pawn on a5 and the pawn on c4, \
             but Black answers c3 and wins a new queen."
        ]
    );
    let poisoned = told_of("8/8/4K3/4p2p/p7/P7/1P4k1/8 w - -", Mode::Hanging).join(" ");
    assert!(poisoned.contains("but Black answers h4"), "{poisoned}");
}

#[test]
fn the_headline_tells_of_a_hidden_fork_that_wins() {
    let breakthrough = told_of("8/ppp5/8/PPP4k/8/7p/8/7K w - -", Mode::Forks);
    assert_eq!(breakthrough[0], "Only an unsafe fork wins");
}

#[test]
fn a_move_that_leaves_the_game_lost_is_no_defence() {
    let is_the_defence = |fen: &str, defence: &str| {
        let node = Node::new(&Board::new(&fen::parse(fen).unwrap()));
        let children = Search::new(FULL_BUDGET).children(&node);
        let defence = node.child(mv(defence)).unwrap();
        PositionalSearch::default().is_the_defence(&defence, &children)
    };
    let lost = "7k/8/5rBp/6p1/8/8/PP6/1K6 w - -";
    assert!(!is_the_defence(lost, "g6d3"));
    let level = "6k1/8/2n5/8/5p2/6pP/6PB/7K w - -";
    assert!(is_the_defence(level, "h2g1"));
}

#[test]
fn a_fork_wins_with_no_kings_and_on_the_largest_board() {
    let kingless = board(
        "r . . . q
         . . . . .
         . . . . .
         . . . N .",
    );
    assert_eq!(
        told(kingless, Mode::Forks),
        [
            "1 fork, and it wins",
            "The knight goes to c3 and attacks the queen on e4 and the rook on a4, and wins the \
             rook for a knight."
        ]
    );

    let pieces = [
        (square("1,1"), Color::White.king()),
        (square("58,59"), Color::White.knight()),
        (square("61,62"), Color::Black.king()),
        (square("57,62"), Color::Black.rook()),
    ];
    let largest = Position::new(Bounds::sized(64, 64).unwrap(), pieces);
    assert_eq!(
        told(largest, Mode::Forks),
        [
            "1 fork, and it wins",
            "The knight goes to 59,61 and attacks the king on 61,62 and the rook on 57,62, \
             and wins the rook."
        ]
    );
}

#[test]
fn a_stopped_search_claims_no_win() {
    let position = fen::parse("r3k3/8/8/3N4/8/8/8/4K3 w").unwrap();
    let problem = Problem::new(position, Mode::Forks);
    let answer = with_outcomes(&problem, solve(&problem), 100);
    assert!(answer.findings[0].continuation().is_none());
    assert_eq!(answer.headline(&problem).unwrap().text(), "1 fork");

    let answer = with_outcomes(&problem, answer, FULL_BUDGET);
    let next = answer.findings[0].continuation().unwrap();
    assert_eq!(next.notation().text(), "1. Nc7+ Kd7 2. Nxa8");
}

#[test]
fn a_fork_that_allows_mate_says_so() {
    let fen = "4rbk1/pp3p1p/4qnp1/1N1p4/8/8/PPPP1PPP/R1BQ2K1 w";
    assert_eq!(
        told_of(fen, Mode::Forks),
        [
            "1 fork, but it does not win",
            "The knight goes to c7 and attacks the queen on e6 and the rook on e8, but Black \
             answers Qe1+ and mates in 2."
        ]
    );
}

#[test]
fn a_pawn_is_not_free_if_taking_it_allows_mate() {
    let fen = "2k2b1r/ppp2ppp/5n2/8/1q6/2N4P/PPPQ1PP1/3R2K1 b";
    assert_eq!(
        told_of(fen, Mode::Hanging),
        [
            "1 piece at risk, but not lost",
            "The white pawn on b2 is hanging: the queen on b4 can take it, but White answers \
             Qd8# and mates."
        ]
    );
}

#[test]
fn a_skewered_queen_may_take_the_bishop() {
    let fen = "rnb2rk1/ppppq3/6pp/3n1p2/4p3/B3P1QN/P1PP1PPP/2KR1B1R b";
    assert_eq!(
        told_of(fen, Mode::Skewers),
        [
            "1 skewer, but it does not win",
            "The bishop on a3 skewers the queen on e7 to the rook on f8, but Black plays Qxa3+ \
             and wins the bishop."
        ]
    );
}

#[test]
fn a_discovery_may_lose_the_queen() {
    let fen = "rnbqkb1r/1p3ppp/p2ppn2/6B1/P1BNP3/8/1PP2PPP/RN1QK2R b";
    let lines = told_of(fen, Mode::Discoveries);
    assert_eq!(lines[0], "1 discovery, but it does not win");
    assert!(lines.len() > 1);
    for line in &lines[1..] {
        assert!(line.contains("but White answers Bxd8 and wins the queen"));
    }
}

#[test]
fn the_fork_that_wins_comes_first() {
    let fen = "r3k3/7p/8/3N4/8/8/8/4K3 w";
    assert_eq!(
        told_of(fen, Mode::Forks),
        [
            "2 forks: 1 wins",
            "The knight goes to c7 and attacks the king on e8 and the rook on a8, and wins the \
             rook.",
            "The knight goes to f6 and attacks the king on e8 and the pawn on h7, but both get \
             away."
        ]
    );
}

#[test]
fn a_king_that_would_let_a_pawn_queen_cannot_take_its_guard() {
    let position = fen::parse("4k3/8/8/2PpP3/8/8/8/4K3 w - d6").unwrap();
    let problem = Problem::new(position, Mode::Hanging);
    let answer = problem
        .mode
        .rules()
        .exercise
        .unwrap()
        .solve(&problem, FULL_BUDGET);
    for finding in &answer.findings {
        assert_eq!(finding.success(), Some(Success::Wins));
    }
    assert_eq!(answer.findings.len(), 2);
}

#[test]
fn a_mate_that_the_other_side_could_avoid_is_not_claimed() {
    let position = fen::parse("5r2/p1k3pp/2p5/2P4b/P7/2P3p1/2N4r/2KR4 b").unwrap();
    let node = Node::new(&Board::new(&position));
    for depth in GLANCE..=LOOK + 1 {
        let outcome = Search::new(FULL_BUDGET).outcome(&node, Some(mv("h5d1")), depth);
        assert_eq!(outcome.unwrap().mate, None, "at depth {depth}");
    }
}
