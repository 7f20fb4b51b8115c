//! Worked examples of Threats, Guards and Traps.

use forkboard::internals::format::fen;
use forkboard::internals::modes::Mode;

use super::told;
use crate::boards::board;

#[test]
fn a_threat_of_mate_comes_with_each_kind_of_defence() {
    let position = board(
        ". . . . r . k .
         . . . . . p p p
         . . . . . . . .
         . . . . . . . .
         . . . . . . . .
         . R . . . . . .
         . . . . . P P P
         . . . . . . K .",
    );
    let expected = [
        "1 threat, 9 defences",
        "Black threatens Re1#, which is checkmate.",
        "The king goes to f1 and moves away from the danger.",
        "The rook goes to e3 and blocks the line.",
        "The rook goes to b1 and guards the weak spot.",
        "The pawn on f2 goes to f3 and makes room for the king.",
    ];
    assert_eq!(told(position, Mode::Threats)[..6], expected);
}

#[test]
fn a_side_in_check_is_told_that_the_check_comes_first() {
    let position = fen::parse("4r1k1/8/8/8/8/8/8/4K3 w").unwrap();
    assert_eq!(told(position, Mode::Threats), ["Check comes first"]);
}

#[test]
fn a_guard_is_taken() {
    let position = board(
        ". . . . . . k .
         . . . . . p p p
         . . . . . n . .
         . . . b . . B .
         . . . . . . . .
         . . . . . . . P
         . . . . . P P .
         . . . R . . K .",
    );
    assert_eq!(
        told(position, Mode::Guards),
        [
            "1 way to remove a guard",
            "The bishop takes the knight on f6, the guard of the bishop on d5, and wins the \
             bishop."
        ]
    );
}

#[test]
fn a_bishop_is_trapped_only_if_it_has_no_way_out() {
    let shut_in = "6k1/5ppp/8/8/8/1P6/b1P2PPP/2K5 w";
    let position = fen::parse(shut_in).unwrap();
    assert_eq!(
        told(position, Mode::Traps),
        [
            "1 trap",
            "The king goes to b2 and traps the bishop on a2, and wins the bishop for a pawn."
        ]
    );
    let position = fen::parse(&shut_in.replace("1P6", "8")).unwrap();
    assert_eq!(told(position, Mode::Traps), ["No traps"]);
}

#[test]
fn taking_a_guard_may_work_only_once_it_is_taken_back() {
    let position = fen::parse("5rk1/3qbppp/4pn2/6B1/8/3Q4/5PPP/5RK1 w").unwrap();
    let sentence = "The queen takes the queen on d7, the guard of the bishop on e7, \
                    and wins the bishop.";
    assert_eq!(told(position, Mode::Guards)[1], sentence);
}
