//! A lower bound on the moves that a route still needs. In open space it is exact.

use std::collections::hash_map::Entry;
use std::iter;

use rustc_hash::FxHashMap;

use super::walker::{RouteState, Walker};
use crate::chess::{Board, Bounds, Piece, Role, Square, Stretch};

/// Stands for "no route", with room to add to it.
pub const NEVER: i32 = 1 << 26;
/// A board with no more files or ranks than this is mapped whole.
const MAPPED_SIDE: i32 = 32;
/// A star's surroundings are mapped up to this many squares, which is all of a board up to 32×32.
const MAPPED_SQUARES: usize = 1_024;
/// On a larger board the map also ends once its rim is this long, as each estimate goes round the
/// rim.
const LONGEST_RIM: usize = 32;

pub struct Estimate {
    piece: Piece,
    bounds: Bounds,
    stars: Vec<Surroundings>,
    /// `tours[set * stars + i]`: the moves that collect a set of stars, standing on its star `i`.
    tours: Vec<i32>,
}

/// True distances near one star, past the pieces that never leave the board.
struct Surroundings {
    star: Square,
    distances: FxHashMap<Square, i32>,
    /// The squares `depth` moves away. A route from outside the map comes through one; none means
    /// it is shut in.
    rim: Vec<Square>,
    depth: i32,
}

impl Estimate {
    pub fn new(walker: &Walker, piece: Piece) -> Self {
        let mut without_prizes = walker.board.clone();
        for star in &walker.stars {
            if star.prize.is_some() {
                without_prizes.set(star.square, None);
            }
        }
        let stars = walker
            .stars
            .iter()
            .map(|star| Surroundings::explore(walker, &without_prizes, piece, star.square))
            .collect();
        let mut estimate = Self {
            piece,
            bounds: without_prizes.bounds(),
            stars,
            tours: Vec::new(),
        };
        estimate.tours = estimate.shortest_tours();
        walker.board.spend(estimate.tours.len() * 2);
        estimate
    }

    /// Held and Karp's method: each set's tours are built from those of the sets one star smaller.
    fn shortest_tours(&self) -> Vec<i32> {
        let count = self.stars.len();
        let between: Vec<Vec<i32>> = self
            .stars
            .iter()
            .map(|surroundings| self.distances_to_stars(surroundings.star))
            .collect();
        let sets: usize = 1 << count;
        let mut tours = vec![NEVER; sets * count];
        for set in 1..sets {
            for first in members(set) {
                let rest = set & !(1 << first);
                let shortest = members(rest)
                    .map(|next| between[first][next] + tours[rest * count + next])
                    .min();
                tours[set * count + first] = shortest.unwrap_or(0).min(NEVER);
            }
        }
        tours
    }

    fn distances_to_stars(&self, from: Square) -> Vec<i32> {
        (0..self.stars.len())
            .map(|star| self.distance(from, star))
            .collect()
    }

    pub fn moves_left(&self, state: RouteState) -> i32 {
        let set = usize::from(state.stars_left);
        let count = self.stars.len();
        members(set)
            .map(|first| self.distance(state.at, first) + self.tours[set * count + first])
            .min()
            .unwrap_or(0)
    }

    /// What one estimate costs, in the solver's budget.
    pub fn cost(&self) -> usize {
        self.stars.iter().map(|star| 1 + star.rim.len() / 4).sum()
    }

    fn distance(&self, from: Square, star: usize) -> i32 {
        let surroundings = &self.stars[star];
        if let Some(&distance) = surroundings.distances.get(&from) {
            return distance.min(NEVER);
        }
        let mut shortest = NEVER;
        for &entry in &surroundings.rim {
            shortest = shortest.min(self.open_distance(from, entry) + surroundings.depth);
        }
        shortest
    }

    /// The moves between two squares with nothing in the way.
    fn open_distance(&self, from: Square, to: Square) -> i32 {
        if from == to {
            return 0;
        }
        let line = from.step_to(to);
        match self.piece.role {
            Role::King => from.distance(to),
            Role::Knight => knight_distance(from, to),
            Role::Bishop if from.is_dark() != to.is_dark() => NEVER,
            Role::Bishop if line.is_some_and(|step| !step.is_straight()) => 1,
            Role::Rook if line.is_some_and(|step| step.is_straight()) => 1,
            Role::Queen if line.is_some() => 1,
            Role::Bishop | Role::Rook | Role::Queen => 2,
            Role::Pawn => self.pawn_distance(from, to),
        }
    }

    fn pawn_distance(&self, from: Square, to: Square) -> i32 {
        if self.bounds != Bounds::Plane {
            // It may promote, and then go anywhere.
            return 1;
        }
        let ahead = (to.y - from.y) * self.piece.color.fold_wb(1, -1);
        let aside = (to.x - from.x).abs();
        if ahead > 0 && aside <= ahead {
            ahead
        } else {
            NEVER
        }
    }
}

/// The indices of the bits that are set, lowest first.
fn members(mut set: usize) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let lowest = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(lowest)
    })
}

fn knight_distance(from: Square, to: Square) -> i32 {
    let dx = (from.x - to.x).abs();
    let dy = (from.y - to.y).abs();
    let long = dx.max(dy);
    let short = dx.min(dy);
    if long == 1 && short == 0 {
        return 3;
    }
    if long == 2 && short == 2 {
        return 4;
    }
    // A jump covers at most two squares one way, and three in all.
    let least = ((long + 1) / 2).max((long + short + 2) / 3);
    // Each jump changes the square's colour.
    least + (least + long + short) % 2
}

impl Surroundings {
    fn unmapped(star: Square) -> Self {
        Self {
            star,
            distances: FxHashMap::default(),
            rim: vec![star],
            depth: 0,
        }
    }

    /// Walks backward from the star, which for all but a pawn is the same as walking forward.
    fn explore(walker: &Walker, without_prizes: &Board, piece: Piece, star: Square) -> Self {
        let mut map = Self::unmapped(star);
        map.distances.insert(star, 0);
        if !may_ever_stop(walker, without_prizes, star) {
            map.rim.clear();
            return map;
        }
        let maps_whole_board = without_prizes.bounds().fits_in(MAPPED_SIDE);
        let mut is_hindered = maps_whole_board;
        while piece.role != Role::Pawn
            && !map.rim.is_empty()
            && (maps_whole_board || map.rim.len() < LONGEST_RIM)
        {
            let lines: Vec<Stretch> = map
                .rim
                .iter()
                .flat_map(|&from| without_prizes.reach(from, piece))
                .collect();
            let squares = count_squares(&lines);
            if !maps_whole_board && map.distances.len() + squares > MAPPED_SQUARES {
                break;
            }
            walker.board.spend(squares);
            let has_all_eight_ways = lines.len() >= map.rim.len() * 8;
            let met_obstacle = map.grow(&lines, walker, without_prizes);
            if met_obstacle || !has_all_eight_ways {
                is_hindered = true;
            }
        }
        // With nothing in the way, the open distance says the same and is quicker.
        if is_hindered {
            map
        } else {
            Self::unmapped(star)
        }
    }

    /// Maps the new squares of `lines`, one move further out. Returns whether any of them is no
    /// place to stop.
    fn grow(&mut self, lines: &[Stretch], walker: &Walker, without_prizes: &Board) -> bool {
        self.depth += 1;
        self.rim.clear();
        let mut met_obstacle = false;
        for line in lines {
            for square in line.squares() {
                let Entry::Vacant(entry) = self.distances.entry(square) else {
                    continue;
                };
                entry.insert(self.depth);
                if may_ever_stop(walker, without_prizes, square) {
                    self.rim.push(square);
                } else {
                    met_obstacle = true;
                }
            }
        }
        met_obstacle
    }
}

/// An endless line counts as [`NEVER`].
fn count_squares(lines: &[Stretch]) -> usize {
    lines
        .iter()
        .map(|line| line.length.unwrap_or(NEVER) as usize)
        .sum()
}

/// Whether the pieces that never leave the board let the walker stop on a square.
fn may_ever_stop(walker: &Walker, without_prizes: &Board, square: Square) -> bool {
    if without_prizes.at(square).is_some() {
        return false;
    }
    if !walker.safe_only {
        return true;
    }
    for (attacker, _) in walker.board.attackers(square, !walker.color) {
        let can_be_taken = walker.stars.iter().any(|star| star.square == attacker);
        if !can_be_taken {
            return false;
        }
    }
    true
}
