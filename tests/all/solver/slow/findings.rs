//! What each mode finds.

use std::collections::BTreeSet;

use forkboard::internals::chess::{Color, Move, Piece, Role, Square};

use super::{LineUp, Slow, value};

/// A finding as plain data, with at most one new square.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Found {
    pub kind: &'static str,
    pub piece: Option<Square>,
    pub to: Option<Square>,
    pub promotion: Option<Role>,
    pub targets: Vec<Square>,
}

impl Found {
    fn of_piece(kind: &'static str, piece: Square, targets: Vec<Square>) -> Self {
        Self {
            kind,
            piece: Some(piece),
            to: None,
            promotion: None,
            targets,
        }
    }

    fn of_line_up(kind: &'static str, line_up: LineUp) -> Self {
        Self::of_piece(kind, line_up.slider, vec![line_up.front, line_up.back])
    }

    fn of_move(kind: &'static str, mv: Move, targets: Vec<Square>) -> Self {
        Self {
            kind,
            piece: Some(mv.from),
            to: Some(mv.to),
            promotion: mv.promotion,
            targets,
        }
    }
}

impl Slow {
    /// The squares that attack the most targets, and whether that is all of them.
    pub fn attack_all(&self, piece: Piece) -> (Vec<Square>, bool) {
        let targets = self.side(!piece.color);
        let mut best = Vec::new();
        let mut most = 0;
        for from in self.area.squares() {
            let hits = targets
                .iter()
                .filter(|&&to| self.would_attack(piece, from, to))
                .count();
            if hits == 0 || hits < most || !self.is_empty(from) {
                continue;
            }
            if hits > most {
                most = hits;
                best.clear();
            }
            best.push(from);
        }
        (best, most > 0 && most == targets.len())
    }

    pub fn captures(&self, from: Square) -> Vec<Found> {
        self.victims(from)
            .into_iter()
            .map(|target| Found::of_piece("capture", from, vec![target]))
            .collect()
    }

    pub fn control(&self) -> Vec<Found> {
        let mut found = Vec::new();
        for &from in self.pieces.keys() {
            let reach = self.area.squares().filter(|&to| self.attacks(from, to));
            found.push(Found::of_piece("attack", from, reach.collect()));
        }
        found
    }

    pub fn hanging(&self) -> Vec<Found> {
        let mut found = Vec::new();
        for &square in self.pieces.keys() {
            if self.is_king(square) {
                continue;
            }
            let takers = self.free_to_take(square);
            if takers.iter().any(|&from| self.is_undefended(square, from)) {
                found.push(Found::of_piece("hanging", square, takers));
            } else if self.exchange(square) > 0 {
                found.push(Found::of_piece("outgunned", square, takers));
            }
        }
        found
    }

    fn is_back_dearer(&self, line_up: LineUp) -> bool {
        value(self.pieces[&line_up.back]) > value(self.pieces[&line_up.front])
    }

    fn exposes_back(&self, line_up: LineUp) -> bool {
        self.without(line_up.front)
            .is_worth_attacking(line_up.back, line_up.slider)
    }

    pub fn pins(&self) -> Vec<Found> {
        let mut found = Vec::new();
        for line_up in self.line_ups() {
            if self.is_king(line_up.back) {
                found.push(Found::of_line_up("absolute-pin", line_up));
            } else if self.is_back_dearer(line_up) && self.exposes_back(line_up) {
                found.push(Found::of_line_up("relative-pin", line_up));
            }
        }
        found
    }

    pub fn skewers(&self) -> Vec<Found> {
        let mut found = Vec::new();
        for line_up in self.line_ups() {
            let must_run = self.pieces[&line_up.front].role != Role::Pawn
                && self.is_worth_attacking(line_up.front, line_up.slider);
            if must_run && !self.is_back_dearer(line_up) && self.exposes_back(line_up) {
                found.push(Found::of_line_up("skewer", line_up));
            }
        }
        found
    }

    /// The findings of `checks`, `forks` and `discoveries` together.
    pub fn of_moves(&self, turn: Color) -> Vec<Found> {
        let us = self.side_to_move(turn);
        let mut checkers = BTreeSet::new();
        for king in self.checked_kings(us) {
            checkers.extend(self.attackers(king, !us));
        }
        let mut found = Vec::new();
        for mv in self.moves(us) {
            if !checkers.is_empty() {
                let targets = checkers.iter().copied().collect();
                found.push(Found::of_move("escape", mv, targets));
            }
            found.extend(self.check_by(mv));
            found.extend(self.fork_by(mv));
            found.extend(self.discoveries_by(mv));
        }
        found
    }

    fn check_by(&self, mv: Move) -> Option<Found> {
        let them = !self.pieces[&mv.from].color;
        let next = self.after(mv);
        let kings = next.checked_kings(them);
        if kings.is_empty() {
            None
        } else if next.moves(them).is_empty() {
            Some(Found::of_move("mate", mv, kings))
        } else {
            Some(Found::of_move("check", mv, kings))
        }
    }

    fn fork_by(&self, mv: Move) -> Option<Found> {
        let next = self.after(mv);
        let mut targets = next.victims(mv.to);
        targets.retain(|&target| next.is_worth_attacking(target, mv.to));
        if targets.len() < 2 {
            None
        } else if next.is_safe(mv.to) {
            Some(Found::of_move("fork", mv, targets))
        } else {
            Some(Found::of_move("unsafe-fork", mv, targets))
        }
    }

    fn discoveries_by(&self, mv: Move) -> Vec<Found> {
        let next = self.after(mv);
        let mut found = Vec::new();
        for slider in next.side(self.pieces[&mv.from].color) {
            if slider == mv.to {
                continue;
            }
            for target in next.victims(slider) {
                if self.attacks(slider, target) {
                    continue;
                }
                if next.is_worth_attacking(target, slider) || next.exchange(target) > 0 {
                    found.push(Found::of_move("discovery", mv, vec![slider, target]));
                }
            }
        }
        found
    }
}
