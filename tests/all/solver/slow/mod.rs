//! The modes as their definitions read, square by square, sharing no logic with the solver.
//!
//! This file has the rules of chess, less castling and en passant, and the words of tactics.

mod exercises;
mod findings;
mod looking_ahead;
mod route;

use std::collections::BTreeMap;

use forkboard::internals::chess::{Area, Color, Move, Piece, Position, Role, Square};

pub use self::findings::Found;
pub use self::looking_ahead::LineEnd;
pub use self::route::{RouteState, Walk};

#[derive(Clone)]
pub struct Slow {
    area: Area,
    pieces: BTreeMap<Square, Piece>,
}

#[derive(Copy, Clone)]
struct LineUp {
    slider: Square,
    front: Square,
    back: Square,
}

fn value(piece: Piece) -> i32 {
    match piece.role {
        Role::Pawn => 1,
        Role::Knight | Role::Bishop => 3,
        Role::Rook => 5,
        Role::Queen => 9,
        Role::King => 1_000,
    }
}

fn between(a: Square, b: Square) -> Vec<Square> {
    let dx = b.x - a.x;
    let dy = b.y - a.y;
    if dx != 0 && dy != 0 && dx.abs() != dy.abs() {
        return Vec::new();
    }
    (1..dx.abs().max(dy.abs()))
        .map(|n| Square::new(a.x + dx.signum() * n, a.y + dy.signum() * n))
        .collect()
}

impl Slow {
    pub fn new(position: &Position) -> Self {
        Self {
            area: position.bounds().area(),
            pieces: position.pieces().iter().copied().collect(),
        }
    }

    fn is_empty(&self, square: Square) -> bool {
        !self.pieces.contains_key(&square)
    }

    fn is_king(&self, square: Square) -> bool {
        self.pieces[&square].role == Role::King
    }

    fn side(&self, color: Color) -> Vec<Square> {
        self.pieces
            .iter()
            .filter(|(_, piece)| piece.color == color)
            .map(|(&square, _)| square)
            .collect()
    }

    fn is_clear_between(&self, from: Square, to: Square) -> bool {
        between(from, to).into_iter().all(|at| self.is_empty(at))
    }

    fn would_attack(&self, piece: Piece, from: Square, to: Square) -> bool {
        let dx = (to.x - from.x).abs();
        let dy = (to.y - from.y).abs();
        let has_the_shape = match piece.role {
            Role::Pawn => dx == 1 && to.y - from.y == piece.color.fold_wb(1, -1),
            Role::Knight => dx * dy == 2,
            Role::Bishop => dx == dy,
            Role::Rook => dx * dy == 0,
            Role::Queen => dx == dy || dx * dy == 0,
            Role::King => dx <= 1 && dy <= 1,
        };
        has_the_shape && from != to && self.is_clear_between(from, to)
    }

    fn attacks(&self, from: Square, to: Square) -> bool {
        self.would_attack(self.pieces[&from], from, to)
    }

    fn attackers(&self, square: Square, color: Color) -> Vec<Square> {
        let mut attackers = self.side(color);
        attackers.retain(|&from| self.attacks(from, square));
        attackers
    }

    fn is_attacked(&self, square: Square) -> bool {
        let enemy = !self.pieces[&square].color;
        !self.attackers(square, enemy).is_empty()
    }

    fn victims(&self, from: Square) -> Vec<Square> {
        let mut victims = self.side(!self.pieces[&from].color);
        victims.retain(|&to| self.attacks(from, to));
        victims
    }

    fn without(&self, square: Square) -> Self {
        let mut next = self.clone();
        next.pieces.remove(&square);
        next
    }

    fn after(&self, mv: Move) -> Self {
        let piece = self.pieces[&mv.from];
        let role = mv.promotion.unwrap_or(piece.role);
        let mut next = self.without(mv.from);
        next.pieces.insert(mv.to, role.of(piece.color));
        next
    }

    fn checked_kings(&self, color: Color) -> Vec<Square> {
        let mut kings = self.side(color);
        kings.retain(|&square| self.is_king(square) && self.is_attacked(square));
        kings
    }

    pub fn in_check(&self, color: Color) -> bool {
        !self.checked_kings(color).is_empty()
    }

    /// If only the other side is in check, the turn is read as theirs.
    fn side_to_move(&self, turn: Color) -> Color {
        if self.in_check(!turn) && !self.in_check(turn) {
            !turn
        } else {
            turn
        }
    }

    fn is_pawn_push(&self, from: Square, to: Square) -> bool {
        let color = self.pieces[&from].color;
        let ahead = (to.y - from.y) * color.fold_wb(1, -1);
        let second_rank = color.fold_wb(2, self.area.max.y - 1);
        let is_in_range = ahead == 1 || (ahead == 2 && from.y == second_rank);
        to.x == from.x && is_in_range && self.is_clear_between(from, to)
    }

    fn pattern_allows(&self, from: Square, to: Square) -> bool {
        let piece = self.pieces[&from];
        match self.pieces.get(&to) {
            Some(other) => {
                other.color != piece.color && other.role != Role::King && self.attacks(from, to)
            }
            None if piece.role == Role::Pawn => self.is_pawn_push(from, to),
            None => self.attacks(from, to),
        }
    }

    fn moves_from(&self, from: Square) -> Vec<Move> {
        let piece = self.pieces[&from];
        let last_rank = piece.color.fold_wb(self.area.max.y, 1);
        let mut moves = Vec::new();
        for to in self.area.squares() {
            let mv = Move::new(from, to);
            if !self.pattern_allows(from, to) || self.after(mv).in_check(piece.color) {
                continue;
            }
            if piece.role == Role::Pawn && to.y == last_rank {
                for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
                    let promotion = Some(role);
                    moves.push(Move { promotion, ..mv });
                }
            } else {
                moves.push(mv);
            }
        }
        moves
    }

    pub fn moves(&self, color: Color) -> Vec<Move> {
        self.side(color)
            .into_iter()
            .flat_map(|from| self.moves_from(from))
            .collect()
    }

    fn line_ups(&self) -> Vec<LineUp> {
        let mut line_ups = Vec::new();
        for &slider in self.pieces.keys() {
            for front in self.victims(slider) {
                for back in self.without(front).victims(slider) {
                    if between(slider, back).contains(&front) {
                        line_ups.push(LineUp {
                            slider,
                            front,
                            back,
                        });
                    }
                }
            }
        }
        line_ups
    }

    /// Whether the piece on `from` is pinned to its king, and `to` lies off the pin's line.
    fn is_held_by_pin(&self, from: Square, to: Square) -> bool {
        for pin in self.line_ups() {
            let is_on_line = to == pin.slider || between(pin.slider, pin.back).contains(&to);
            if pin.front == from && self.is_king(pin.back) && !is_on_line {
                return true;
            }
        }
        false
    }

    fn free_to_take(&self, square: Square) -> Vec<Square> {
        let mut takers = self.attackers(square, !self.pieces[&square].color);
        if !self.is_king(square) {
            takers.retain(|&from| self.is_king(from) || !self.is_held_by_pin(from, square));
        }
        takers
    }

    fn is_undefended(&self, square: Square, attacker: Square) -> bool {
        let next = self.after(Move::new(attacker, square));
        next.free_to_take(square).is_empty()
    }

    /// What the capture nets once the exchange is played out.
    fn gain_by_taking(&self, from: Square, square: Square) -> i32 {
        let prize = value(self.pieces[&square]);
        if self.is_king(square) {
            return prize;
        }
        prize - self.after(Move::new(from, square)).exchange(square)
    }

    fn exchange(&self, square: Square) -> i32 {
        let mut best = 0;
        for from in self.free_to_take(square) {
            best = best.max(self.gain_by_taking(from, square));
        }
        best
    }

    fn is_worth_attacking(&self, square: Square, attacker: Square) -> bool {
        self.is_king(square)
            || value(self.pieces[&square]) > value(self.pieces[&attacker])
            || self.is_undefended(square, attacker)
    }

    /// With the move to `square` already played.
    fn is_safe(&self, square: Square) -> bool {
        let replies = self.moves(!self.pieces[&square].color);
        replies
            .into_iter()
            .filter(|reply| reply.to == square)
            .all(|reply| self.gain_by_taking(reply.from, square) < 0)
    }
}
