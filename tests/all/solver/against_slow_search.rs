//! Threats, Guards and Traps against a search that tries every move.
//!
//! Mates and patterns must agree exactly. The real search follows checks and pawns further, so on
//! material the two may differ now and then.

use std::cell::Cell;

use forkboard::internals::chess::{Color, Move, Position};
use forkboard::internals::modes::{FindingRef, Mode, Problem, solve};
use forkboard::internals::search::{LOOK, WIN};
use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::mates::any_hunt;
use super::slow::Slow;
use super::sorted;
use crate::boards::{any_position_on, seeded};

#[derive(Default)]
struct Agreement {
    agreed: Cell<u32>,
    asked: Cell<u32>,
}

impl Agreement {
    fn count(&self, is_agreed: bool) {
        self.agreed.set(self.agreed.get() + u32::from(is_agreed));
        self.asked.set(self.asked.get() + 1);
    }

    fn expect_percent(&self, least: u32) {
        let agreed = self.agreed.get();
        let asked = self.asked.get();
        assert!(asked >= 20, "only {asked} were asked");
        assert!(agreed * 100 >= asked * least, "{agreed} of {asked}");
    }
}

fn any_crowd() -> impl Strategy<Value = Position> {
    any_position_on(5, 5, 9)
}

/// The king that is in danger of mate has the move.
fn hunted() -> impl Strategy<Value = Position> {
    any_hunt(5).prop_map(|mut position| {
        position.set_turn(Color::Black);
        position
    })
}

/// Runs `check` on those of the positions in which nobody is in check.
fn for_calm(
    positions: impl Strategy<Value = Position>,
    cases: u32,
    check: impl Fn(&Position, &Slow),
) {
    let is_calm = |position: &Position| {
        let slow = Slow::new(position);
        !slow.in_check(position.turn()) && !slow.in_check(!position.turn())
    };
    let positions = positions.prop_filter("calm", is_calm);
    let result = TestRunner::new(seeded(cases)).run(&positions, |position| {
        check(&position, &Slow::new(&position));
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

fn findings(position: &Position, mode: Mode, kind: &str) -> Vec<FindingRef> {
    let answer = solve(&Problem::new(position.clone(), mode));
    assert!(!answer.is_stopped());
    let mut findings = answer.findings;
    findings.retain(|finding| finding.kind() == kind);
    findings
}

fn first_move(finding: &FindingRef) -> Move {
    finding.moves()[0]
}

#[test]
fn every_mate_in_two_is_a_threat_and_other_threats_win_material() {
    let wins = Agreement::default();
    let mates = Cell::new(0);
    for_calm(prop_oneof![any_crowd(), hunted()], 100, |position, slow| {
        let them = !position.turn();
        let mut expected = slow.moves(them);
        expected.retain(|&mv| slow.forces_mate(mv, them, 2));
        let mut found = Vec::new();
        for threat in findings(position, Mode::Threats, "threat") {
            match threat.continuation().unwrap().outcome.mate {
                Some(1 | 2) => found.push(first_move(&threat)),
                _ => wins.count(slow.gains(first_move(&threat), WIN, LOOK)),
            }
        }
        mates.set(mates.get() + expected.len());
        assert_eq!(sorted(found), sorted(expected));
    });
    assert!(mates.get() >= 5, "only {} mates", mates.get());
    wins.expect_percent(95);
}

#[test]
fn the_defences_are_the_moves_that_leave_no_threat() {
    let listed = Agreement::default();
    let left_out = Agreement::default();
    for_calm(prop_oneof![any_crowd(), hunted()], 80, |position, slow| {
        if findings(position, Mode::Threats, "threat").is_empty() {
            return;
        }
        let defences = findings(position, Mode::Threats, "defence");
        for mv in slow.moves(position.turn()) {
            let allows_mate = slow.allows_mate_in_two(mv);
            let defends = !allows_mate && slow.gains(mv, 1 - WIN, LOOK);
            if defences.iter().any(|defence| first_move(defence) == mv) {
                assert!(!allows_mate, "{mv:?}");
                listed.count(defends);
            } else {
                left_out.count(!defends);
            }
        }
    });
    listed.expect_percent(95);
    left_out.expect_percent(95);
}

#[test]
fn a_trapped_piece_has_no_safe_square_and_the_trap_wins() {
    let wins = Agreement::default();
    for_calm(any_crowd(), 800, |position, slow| {
        for trap in findings(position, Mode::Traps, "trap") {
            let mv = first_move(&trap);
            assert!(slow.traps(mv, trap.targets()[0]), "{mv:?}");
            wins.count(slow.gains(mv, 1, LOOK));
        }
    });
    wins.expect_percent(95);
}

#[test]
fn a_removed_guard_covered_its_charge_and_the_removal_wins() {
    let wins = Agreement::default();
    for_calm(any_crowd(), 800, |position, slow| {
        for removal in findings(position, Mode::Guards, "remove-guard") {
            let mv = first_move(&removal);
            let targets = removal.targets();
            assert!(slow.disturbs_guard(mv, targets[0], targets[1]), "{mv:?}");
            wins.count(slow.gains(mv, 1, LOOK));
        }
    });
    wins.expect_percent(95);
}
