//! The moves open to the one piece that walks a route.

use crate::chess::{Board, Color, LINES, PROMOTIONS, Piece, Role, Square, Step, Stretch};
use crate::modes::{MAX_STARS, Problem};

/// A slider may stop anywhere on a line this short. On a longer one it stops only at the lanes.
const SHORT_LINE: i32 = 64;
/// A lane is a line that passes within this many squares of a piece or star.
const LANE_MARGIN: i32 = 4;

#[derive(Copy, Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RouteState {
    pub at: Square,
    /// A pawn may promote on the way.
    pub role: Role,
    /// One bit for each star.
    pub stars_left: u16,
}

pub struct Star {
    pub square: Square,
    /// The enemy piece that is taken with it.
    pub prize: Option<Piece>,
}

pub struct Walker<'a> {
    /// Without the walking piece.
    pub board: &'a mut Board,
    pub color: Color,
    pub stars: Vec<Star>,
    pub safe_only: bool,
    lanes: Vec<Lanes>,
}

/// The lanes that run in one direction.
struct Lanes {
    direction: Step,
    /// As [`Step::line_of`] numbers them.
    lines: Vec<i32>,
}

impl RouteState {
    fn needs_star(self, index: usize) -> bool {
        self.stars_left & (1 << index) != 0
    }
}

impl<'a> Walker<'a> {
    /// Lifts the piece off the board. Returns the walker, and the state in which it starts.
    pub fn new(
        board: &'a mut Board,
        problem: &Problem,
        from: Square,
        piece: Piece,
    ) -> (Self, RouteState) {
        board.set(from, None);
        board.forget_rights();
        let mut stars = Vec::new();
        for &square in problem.stars.iter().take(MAX_STARS) {
            let prize = board
                .at(square)
                .filter(|other| other.color != piece.color && other.role != Role::King);
            stars.push(Star { square, prize });
        }
        // A pawn may slide too, once it has promoted.
        let may_slide = !matches!(piece.role, Role::Knight | Role::King);
        let lanes = if may_slide && !board.bounds().is_small() {
            all_lanes(problem)
        } else {
            Vec::new()
        };
        let walker = Self {
            board,
            color: piece.color,
            stars,
            safe_only: problem.safe_only || piece.role == Role::King,
            lanes,
        };
        let all_stars: u16 = (1 << walker.stars.len()) - 1;
        let start = RouteState {
            at: from,
            role: piece.role,
            stars_left: all_stars & !walker.stars_on(from),
        };
        (walker, start)
    }

    /// As bits, like [`RouteState::stars_left`].
    fn stars_on(&self, square: Square) -> u16 {
        let mut bits = 0;
        for (index, star) in self.stars.iter().enumerate() {
            if star.square == square {
                bits |= 1 << index;
            }
        }
        bits
    }

    /// How far, squared, the nearest star still is. Going by it makes a route look straight.
    pub fn gap(&self, state: RouteState) -> i64 {
        self.stars
            .iter()
            .enumerate()
            .filter(|&(index, _)| state.needs_star(index))
            .map(|(_, star)| squared_distance(state.at, star.square))
            .min()
            .unwrap_or(0)
    }

    /// Fills `successors` with the states that are one move from `state`.
    pub fn list_successors(&mut self, state: RouteState, successors: &mut Vec<RouteState>) {
        successors.clear();
        self.set_prizes(state);
        let piece = state.role.of(self.color);
        let mut stops = Vec::with_capacity(32);
        for line in self.board.pattern(state.at, piece) {
            self.add_stops(line, &mut stops);
        }
        self.board.spend(stops.len());
        for to in stops {
            let collected = self.stars_on(to);
            // Only a piece on a star may be taken.
            let is_blocked = collected == 0 && self.board.at(to).is_some();
            if is_blocked || !self.may_stop(to, piece) {
                continue;
            }
            let next = RouteState {
                at: to,
                role: state.role,
                stars_left: state.stars_left & !collected,
            };
            if self.board.promotes(piece, to) {
                for role in PROMOTIONS {
                    successors.push(RouteState { role, ..next });
                }
            } else {
                successors.push(next);
            }
        }
    }

    /// Leaves on the board just the prizes that `state` has yet to take.
    fn set_prizes(&mut self, state: RouteState) {
        for (index, star) in self.stars.iter().enumerate() {
            if star.prize.is_none() {
                continue;
            }
            if state.needs_star(index) {
                self.board.set(star.square, star.prize);
            } else {
                self.board.set(star.square, None);
            }
        }
    }

    fn add_stops(&self, line: Stretch, stops: &mut Vec<Square>) {
        let Some(line) = line.within(self.board.bounds().area()) else {
            return;
        };
        if line.length.is_some_and(|length| length <= SHORT_LINE) {
            stops.extend(line.squares());
            return;
        }
        for lanes in &self.lanes {
            self.board.spend(lanes.lines.len() / 4);
            for &lane in &lanes.lines {
                if let Some(crossing) = line.meets_line(lanes.direction, lane) {
                    stops.push(crossing);
                }
            }
        }
        if let Some(end) = line.last() {
            stops.push(end);
        }
    }

    fn may_stop(&mut self, to: Square, piece: Piece) -> bool {
        let us = self.color;
        if self.board.is_spent() {
            return false;
        }
        if self.safe_only && self.board.is_attacked(to, !us) {
            return false;
        }
        if self.board.kings(us).is_empty() {
            return true;
        }
        !self.board.with(to, Some(piece), |board| board.in_check(us))
    }
}

fn squared_distance(from: Square, to: Square) -> i64 {
    let dx = i64::from(to.x - from.x);
    let dy = i64::from(to.y - from.y);
    dx * dx + dy * dy
}

fn all_lanes(problem: &Problem) -> Vec<Lanes> {
    LINES
        .into_iter()
        .filter(|direction| direction.is_ascending())
        .map(|direction| lanes_along(direction, problem))
        .collect()
}

fn lanes_along(direction: Step, problem: &Problem) -> Lanes {
    let pieces = problem.position.pieces().iter().map(|&(square, _)| square);
    let stars = problem.stars.iter().copied();
    let mut lines = Vec::new();
    for landmark in pieces.chain(stars) {
        let line = direction.line_of(landmark);
        lines.extend(line - LANE_MARGIN..=line + LANE_MARGIN);
    }
    lines.sort_unstable();
    lines.dedup();
    Lanes { direction, lines }
}
