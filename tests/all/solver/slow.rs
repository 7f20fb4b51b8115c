//! The modes as their definitions read, square by square, sharing no logic with the solver.

use std::collections::{BTreeMap, BTreeSet};

use forkboard::internals::chess::{Area, Color, Piece, Position, Role, Square};

/// Kind, piece, new square, promotion, targets.
pub type Line = (
    &'static str,
    Option<Square>,
    Option<Square>,
    Option<Role>,
    Vec<Square>,
);
type Move = (Square, Square, Option<Role>);

#[derive(Clone)]
pub struct Slow {
    area: Area,
    pieces: BTreeMap<Square, Piece>,
}

fn value(piece: Piece) -> i32 {
    [1, 3, 3, 5, 9, 1_000][piece.role as usize - 1]
}

fn between(a: Square, b: Square) -> Vec<Square> {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    let length = if dx == 0 || dy == 0 || dx.abs() == dy.abs() {
        dx.abs().max(dy.abs())
    } else {
        0
    };
    (1..length)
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

    pub fn role_at(&self, square: Square) -> Role {
        self.pieces[&square].role
    }

    fn side(&self, color: Color) -> Vec<Square> {
        self.pieces
            .iter()
            .filter(|(_, piece)| piece.color == color)
            .map(|(&square, _)| square)
            .collect()
    }

    fn would_attack(&self, piece: Piece, from: Square, to: Square) -> bool {
        let (dx, dy) = ((to.x - from.x).abs(), (to.y - from.y).abs());
        let shape = match piece.role {
            Role::Pawn => dx == 1 && to.y - from.y == piece.color.fold_wb(1, -1),
            Role::Knight => dx * dy == 2,
            Role::Bishop => dx == dy,
            Role::Rook => dx * dy == 0,
            Role::Queen => dx == dy || dx * dy == 0,
            Role::King => dx <= 1 && dy <= 1,
        };
        from != to
            && shape
            && between(from, to)
                .iter()
                .all(|square| !self.pieces.contains_key(square))
    }

    fn attacks(&self, from: Square, to: Square) -> bool {
        self.would_attack(self.pieces[&from], from, to)
    }

    fn attackers(&self, square: Square, color: Color) -> Vec<Square> {
        self.side(color)
            .into_iter()
            .filter(|&from| self.attacks(from, square))
            .collect()
    }

    fn victims(&self, from: Square) -> Vec<Square> {
        self.side(!self.pieces[&from].color)
            .into_iter()
            .filter(|&to| self.attacks(from, to))
            .collect()
    }

    fn without(&self, square: Square) -> Self {
        let mut next = self.clone();
        next.pieces.remove(&square);
        next
    }

    fn after(&self, (from, to, promotion): Move) -> Self {
        let (mut next, piece) = (self.without(from), self.pieces[&from]);
        next.pieces
            .insert(to, promotion.unwrap_or(piece.role).of(piece.color));
        next
    }

    fn checked_kings(&self, color: Color) -> Vec<Square> {
        let is_checked = |square: &Square| {
            self.pieces[square].role == Role::King && !self.attackers(*square, !color).is_empty()
        };
        self.side(color).into_iter().filter(is_checked).collect()
    }

    /// Slider, front and back.
    fn line_ups(&self) -> Vec<(Square, Square, Square)> {
        let mut found = Vec::new();
        for &slider in self.pieces.keys() {
            for front in self.victims(slider) {
                let behind = self.without(front).victims(slider).into_iter();
                found.extend(
                    behind
                        .filter(|&back| between(slider, back).contains(&front))
                        .map(|back| (slider, front, back)),
                );
            }
        }
        found
    }

    fn free_to_take(&self, square: Square) -> Vec<Square> {
        let victim = self.pieces[&square];
        let is_held = |from: Square| {
            self.line_ups().into_iter().any(|(slider, front, back)| {
                let on_line = square == slider || between(slider, back).contains(&square);
                front == from && self.pieces[&back].role == Role::King && !on_line
            })
        };
        let is_free = |&from: &Square| {
            victim.role == Role::King || self.pieces[&from].role == Role::King || !is_held(from)
        };
        self.attackers(square, !victim.color)
            .into_iter()
            .filter(is_free)
            .collect()
    }

    fn is_undefended(&self, square: Square, attacker: Square) -> bool {
        self.after((attacker, square, None))
            .free_to_take(square)
            .is_empty()
    }

    fn taking(&self, from: Square, square: Square) -> i32 {
        let victim = self.pieces[&square];
        value(victim)
            - if victim.role == Role::King {
                0
            } else {
                self.after((from, square, None)).exchange(square)
            }
    }

    fn exchange(&self, square: Square) -> i32 {
        self.free_to_take(square)
            .into_iter()
            .map(|from| self.taking(from, square))
            .fold(0, i32::max)
    }

    fn is_worth_attacking(&self, square: Square, attacker: Square) -> bool {
        let target = self.pieces[&square];
        target.role == Role::King
            || value(target) > value(self.pieces[&attacker])
            || self.is_undefended(square, attacker)
    }

    fn moves_from(&self, from: Square) -> Vec<Move> {
        let piece = self.pieces[&from];
        let (forward, second, last) = piece
            .color
            .fold_wb((1, 2, self.area.max.y), (-1, self.area.max.y - 1, 1));
        let mut moves = Vec::new();
        for to in self.area.squares() {
            let (there, ahead) = (self.pieces.get(&to), (to.y - from.y) * forward);
            let fits = match (piece.role, there) {
                (_, Some(other)) => {
                    other.color != piece.color && other.role != Role::King && self.attacks(from, to)
                }
                (Role::Pawn, None) => {
                    to.x == from.x
                        && (ahead == 1
                            || ahead == 2
                                && from.y == second
                                && !self.pieces.contains_key(&between(from, to)[0]))
                }
                (_, None) => self.attacks(from, to),
            };
            if fits
                && self
                    .after((from, to, None))
                    .checked_kings(piece.color)
                    .is_empty()
            {
                let promotions = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen].map(Some);
                let becomes = if piece.role == Role::Pawn && to.y == last {
                    &promotions[..]
                } else {
                    &[None]
                };
                moves.extend(becomes.iter().map(|&role| (from, to, role)));
            }
        }
        moves
    }

    fn moves(&self, color: Color) -> Vec<Move> {
        self.side(color)
            .into_iter()
            .flat_map(|from| self.moves_from(from))
            .collect()
    }

    /// With the move to `square` already played.
    fn is_safe(&self, square: Square) -> bool {
        let replies = self.moves(!self.pieces[&square].color);
        replies
            .into_iter()
            .filter(|reply| reply.1 == square)
            .all(|reply| self.taking(reply.0, square) < 0)
    }

    /// The squares that attack the most targets, and whether that is all of them.
    pub fn attack_all(&self, piece: Piece) -> (Vec<Square>, bool) {
        let targets = self.side(!piece.color);
        let hits = |from| {
            targets
                .iter()
                .filter(|&&to| self.would_attack(piece, from, to))
                .count()
        };
        let empty = || {
            self.area
                .squares()
                .filter(|square| !self.pieces.contains_key(square))
        };
        let most = empty().map(hits).max().unwrap_or(0);
        (
            empty()
                .filter(|&from| most > 0 && hits(from) == most)
                .collect(),
            most == targets.len() && most > 0,
        )
    }

    pub fn captures(&self, from: Square) -> Vec<Line> {
        self.victims(from)
            .into_iter()
            .map(|target| ("capture", Some(from), None, None, vec![target]))
            .collect()
    }

    pub fn control(&self) -> Vec<Line> {
        let reach = |from| {
            self.area
                .squares()
                .filter(|&to| self.attacks(from, to))
                .collect()
        };
        self.pieces
            .keys()
            .map(|&from| ("attack", Some(from), None, None, reach(from)))
            .collect()
    }

    pub fn hanging(&self) -> Vec<Line> {
        let at_risk = |(&square, piece): (&Square, &Piece)| {
            let takers = self.free_to_take(square);
            let hangs = takers.iter().any(|&from| self.is_undefended(square, from));
            let kind = if hangs { "hanging" } else { "outgunned" };
            (piece.role != Role::King && (hangs || self.exchange(square) > 0)).then_some((
                kind,
                Some(square),
                None,
                None,
                takers,
            ))
        };
        self.pieces.iter().filter_map(at_risk).collect()
    }

    pub fn pins_or_skewers(&self, pins: bool) -> Vec<Line> {
        let line = |(slider, front, back): (Square, Square, Square)| {
            let (near, far) = (self.pieces[&front], self.pieces[&back]);
            let exposed = self.without(front).is_worth_attacking(back, slider);
            let must_run = near.role != Role::Pawn && self.is_worth_attacking(front, slider);
            let kind = match pins {
                true if far.role == Role::King => "absolute-pin",
                true if value(far) > value(near) && exposed => "relative-pin",
                false if must_run && value(far) <= value(near) && exposed => "skewer",
                _ => return None,
            };
            Some((kind, Some(slider), None, None, vec![front, back]))
        };
        self.line_ups().into_iter().filter_map(line).collect()
    }

    /// The findings of `checks`, `forks` and `discoveries` together.
    pub fn of_moves(&self, turn: Color) -> Vec<Line> {
        let only_theirs =
            self.checked_kings(turn).is_empty() && !self.checked_kings(!turn).is_empty();
        let us = if only_theirs { !turn } else { turn };
        let checkers: BTreeSet<_> = self
            .checked_kings(us)
            .into_iter()
            .flat_map(|king| self.attackers(king, !us))
            .collect();
        let mut found = Vec::new();
        for step @ (from, to, promotion) in self.moves(us) {
            let next = self.after(step);
            let mut add =
                |kind, targets| found.push((kind, Some(from), Some(to), promotion, targets));
            if !checkers.is_empty() {
                add("escape", checkers.iter().copied().collect());
            }
            if !next.checked_kings(!us).is_empty() {
                add(
                    if next.moves(!us).is_empty() {
                        "mate"
                    } else {
                        "check"
                    },
                    next.checked_kings(!us),
                );
            }
            let forked: Vec<_> = next
                .victims(to)
                .into_iter()
                .filter(|&target| next.is_worth_attacking(target, to))
                .collect();
            if forked.len() > 1 {
                add(
                    if next.is_safe(to) {
                        "fork"
                    } else {
                        "unsafe-fork"
                    },
                    forked,
                );
            }
            for slider in next.side(us).into_iter().filter(|&other| other != to) {
                for target in next
                    .victims(slider)
                    .into_iter()
                    .filter(|&target| !self.attacks(slider, target))
                {
                    if next.is_worth_attacking(target, slider) || next.exchange(target) > 0 {
                        add("discovery", vec![slider, target]);
                    }
                }
            }
        }
        found
    }

    /// The boards one move of a route away, each with the piece's square and the stars left.
    pub fn route_steps(
        &self,
        from: Square,
        stars: &[Square],
        safe_only: bool,
    ) -> Vec<(Self, Square, Vec<Square>)> {
        let enemy = !self.pieces[&from].color;
        let steps = self
            .moves_from(from)
            .into_iter()
            .filter(|step| !self.pieces.contains_key(&step.1) || stars.contains(&step.1));
        let onward = steps.map(|step| {
            (
                self.after(step),
                step.1,
                stars
                    .iter()
                    .copied()
                    .filter(|&star| star != step.1)
                    .collect(),
            )
        });
        onward
            .filter(|(next, to, _)| !safe_only || next.attackers(*to, enemy).is_empty())
            .collect()
    }

    pub fn route(&self, from: Square, stars: &[Square], safe_only: bool) -> Option<usize> {
        let (mut wave, mut seen) = (vec![(self.clone(), from, stars.to_vec())], BTreeSet::new());
        for moves in 0.. {
            if wave.is_empty() || wave.iter().any(|state| state.2.is_empty()) {
                return (!wave.is_empty()).then_some(moves);
            }
            wave = wave
                .iter()
                .flat_map(|(board, at, stars)| board.route_steps(*at, stars, safe_only))
                .collect();
            wave.retain(|(board, at, stars)| {
                seen.insert((*at, board.pieces[at].role, stars.clone()))
            });
        }
        None
    }
}
