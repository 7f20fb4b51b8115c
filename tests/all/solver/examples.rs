//! Worked examples, and the sentences that go with them.

use forkboard::internals::chess::{Bounds, Color, Position};
use forkboard::internals::format::built_in::EXAMPLES;
use forkboard::internals::format::fen;
use forkboard::internals::modes::{
    Answer, Destination, Mode, Problem, Remark, describe_square, destinations, solve,
};
use forkboard::internals::words::Message;

use super::sorted;
use crate::boards::{board, square};

fn sentences(position: Position, mode: Mode) -> Vec<String> {
    let problem = Problem::new(position, mode);
    let answer = solve(&problem);
    let rows = answer.rows(false);
    rows.iter()
        .map(|row| row.sentence(&problem).text())
        .collect()
}

fn answer_to(fen: &str, mode: Mode) -> Answer {
    solve(&Problem::new(fen::parse(fen).unwrap(), mode))
}

fn kinds(answer: &Answer) -> Vec<&'static str> {
    answer.findings.iter().map(|found| found.kind()).collect()
}

fn example(index: usize) -> Answer {
    solve(&EXAMPLES[index].lesson().pages[0].problem)
}

fn squares(answer: &Answer) -> String {
    let mut names = Vec::new();
    for finding in &answer.findings {
        names.push(Bounds::Plane.stretch_name(finding.to().unwrap()));
    }
    names.join(" ")
}

#[test]
fn the_six_worked_examples_are_built_in() {
    assert_eq!(
        squares(&example(0)),
        "-2,-1 -2,1 -1,-2 -1,2 1,-2 1,2 2,-1 2,1"
    );
    assert_eq!(squares(&example(1)), "0,0 1,-1");
    assert_eq!(example(2).remark, Some(Remark::Closest));
    assert_eq!(squares(&example(3)), "-1001,998");
    assert_eq!(example(4).findings.len(), 3);
    assert_eq!(example(5).findings.len(), 0);
}

#[test]
fn a_pin_and_a_skewer_are_told_in_words() {
    let position = board(
        ". . . . k . . .
         . . . . . . . .
         . . n . . . . .
         . B . . . . . .
         . . . . . . . .
         r . . Q . . . R
         . . . . . . . .
         . . . . . . K .",
    );
    let pin = "The bishop on b5 pins the knight on c6 to the king.";
    assert_eq!(sentences(position.clone(), Mode::Pins), [pin]);
    let skewer = "The rook on a3 skewers the queen on d3 to the rook on h3.";
    assert_eq!(sentences(position, Mode::Skewers), [skewer]);
}

#[test]
fn a_pinned_defender_is_no_defender() {
    let position = board(
        ". . k
         . . p
         . n .
         . . .
         . Q R",
    );
    let hanging = "The black knight on b3 is hanging: the queen on b1 can take it.";
    assert_eq!(sentences(position, Mode::Hanging)[0], hanging);
}

#[test]
fn pointing_at_a_piece_spells_the_exchange_out() {
    let position = board(
        ". p . .
         . . r .
         . . . .
         B . . .",
    );
    let messages = describe_square(&position, square("c3"));
    let told: Vec<_> = messages.iter().map(Message::text).collect();
    let expected = [
        "The black rook on c3 is attacked by the bishop on a1.",
        "It is defended by the pawn on b4.",
        "Bishop takes, pawn takes back, White is 2 ahead.",
    ];
    assert_eq!(told, expected);
}

fn destination(name: &str, is_safe: bool) -> Destination {
    Destination {
        square: square(name),
        is_safe,
    }
}

#[test]
fn a_piece_picked_up_knows_where_it_would_be_lost() {
    let position = board(
        "p . .
         . . .
         . . .
         . R P",
    );
    let places = destinations(&position, square("b1"), position.bounds().area());
    let expected = [
        destination("a1", true),
        destination("b2", true),
        destination("b3", false),
        destination("b4", true),
    ];
    assert_eq!(sorted(places), expected);
}

#[test]
fn a_piece_dragged_into_giving_check_hands_over_the_turn() {
    let answer = answer_to("4k3/8/8/8/8/8/8/K3R3 w", Mode::Checks);
    assert!(answer.turn_swapped);
    assert_eq!(kinds(&answer), ["escape"; 4]);
}

#[test]
fn a_fork_that_can_be_taken_en_passant_is_unsafe() {
    let answer = answer_to("4k3/8/8/2r1r3/2p5/2P5/3P4/K7 w", Mode::Forks);
    assert_eq!(kinds(&answer), ["unsafe-fork"]);
}

#[test]
fn moves_are_listed_up_to_64_by_64() {
    for (files, remark) in [(64, None), (65, Some(Remark::BoardTooLarge))] {
        let bounds = Bounds::sized(files, 64).unwrap();
        let position = Position::new(bounds, [(square("a1"), Color::White.rook())]);
        assert_eq!(solve(&Problem::new(position, Mode::Forks)).remark, remark);
    }
}
