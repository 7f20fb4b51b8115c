//! The moves open to the one piece that walks a route.

use crate::chess::{Board, Color, LINES, PROMOTIONS, Piece, Position, Role, Square, Step, Stretch};
use crate::solve::{MAX_STARS, Problem};

/// A slider may stop anywhere on a line this short. On a longer one it stops only at the lanes.
const SHORT_LINE: i32 = 64;

#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stand {
    pub at: Square,
    /// A pawn may promote on the way.
    pub role: Role,
    /// One bit for each star.
    pub stars_left: u16,
}

pub struct Walker<'a> {
    /// Without the walking piece.
    pub board: &'a mut Board,
    pub color: Color,
    /// Each star, with the enemy piece that is taken with it.
    pub stars: Vec<(Square, Option<Piece>)>,
    pub safe_only: bool,
    /// For each direction, the lines that pass within four squares of a piece or star.
    lanes: Vec<(Step, Vec<i32>)>,
}

impl<'a> Walker<'a> {
    pub fn new(
        board: &'a mut Board,
        problem: &Problem,
        from: Square,
        piece: Piece,
    ) -> (Self, Stand) {
        board.set(from, None);
        board.forget_rights();
        let prize = |star| {
            board
                .at(star)
                .filter(|other| other.color != piece.color && other.role != Role::King)
        };
        let stars: Vec<_> = problem
            .stars
            .iter()
            .take(MAX_STARS)
            .map(|&star| (star, prize(star)))
            .collect();
        let slides = !matches!(piece.role, Role::Knight | Role::King) && !board.bounds().is_small();
        let lanes = if slides {
            lanes(&problem.position, &problem.stars)
        } else {
            Vec::new()
        };
        let safe_only = problem.safe_only || piece.role == Role::King;
        let walker = Self {
            board,
            color: piece.color,
            stars,
            safe_only,
            lanes,
        };
        let stars_left = ((1 << walker.stars.len()) - 1) & !walker.star_on(from);
        (
            walker,
            Stand {
                at: from,
                role: piece.role,
                stars_left,
            },
        )
    }

    fn star_on(&self, square: Square) -> u16 {
        self.stars
            .iter()
            .enumerate()
            .filter(|(_, star)| star.0 == square)
            .map(|(index, _)| 1 << index)
            .sum()
    }

    /// How far, squared, the nearest star still is. Going by it makes a route look straight.
    pub fn gap(&self, stand: Stand) -> i64 {
        let left = self
            .stars
            .iter()
            .enumerate()
            .filter(|(index, _)| stand.stars_left & (1 << index) != 0);
        let gap = |star: Square| {
            i64::from(star.x - stand.at.x).pow(2) + i64::from(star.y - stand.at.y).pow(2)
        };
        left.map(|(_, star)| gap(star.0)).min().unwrap_or(0)
    }

    pub fn next(&mut self, stand: Stand, next: &mut Vec<Stand>) {
        next.clear();
        for (index, &(star, prize)) in self
            .stars
            .iter()
            .enumerate()
            .filter(|(_, star)| star.1.is_some())
        {
            self.board
                .set(star, prize.filter(|_| stand.stars_left & (1 << index) != 0));
        }
        let piece = stand.role.of(self.color);
        let mut stops = Vec::with_capacity(32);
        for line in self.board.pattern(stand.at, piece) {
            self.add_stops(line, &mut stops);
        }
        self.board.spend(stops.len());
        for to in stops {
            let star = self.star_on(to);
            if (star == 0 && self.board.at(to).is_some()) || !self.may_stop(to, piece) {
                continue;
            }
            let roles = if self.board.promotes(piece, to) {
                &PROMOTIONS[..]
            } else {
                &[stand.role]
            };
            next.extend(roles.iter().map(|&role| Stand {
                at: to,
                role,
                stars_left: stand.stars_left & !star,
            }));
        }
    }

    fn add_stops(&self, line: Stretch, stops: &mut Vec<Square>) {
        let Some(line) = line.within(self.board.bounds().area()) else {
            return;
        };
        if line.length.is_some_and(|length| length <= SHORT_LINE) {
            return stops.extend(line.squares());
        }
        for (across, lanes) in &self.lanes {
            self.board.spend(lanes.len() / 4);
            stops.extend(
                lanes
                    .iter()
                    .filter_map(|&lane| line.meets_line(*across, lane)),
            );
        }
        stops.extend(line.last());
    }

    fn may_stop(&mut self, to: Square, piece: Piece) -> bool {
        let us = self.color;
        !(self.board.is_spent() || self.safe_only && self.board.is_attacked(to, !us))
            && (self.board.kings(us).is_empty()
                || !self.board.with(to, Some(piece), |board| board.in_check(us)))
    }
}

fn lanes(position: &Position, stars: &[Square]) -> Vec<(Step, Vec<i32>)> {
    let lanes_along = |step: Step| {
        let landmarks = position
            .pieces()
            .iter()
            .map(|&(square, _)| square)
            .chain(stars.iter().copied());
        let mut lanes: Vec<_> = landmarks
            .flat_map(|square| (-4..=4).map(move |by| step.line_of(square) + by))
            .collect();
        lanes.sort_unstable();
        lanes.dedup();
        (step, lanes)
    };
    LINES
        .into_iter()
        .filter(|step| step.is_ascending())
        .map(lanes_along)
        .collect()
}
