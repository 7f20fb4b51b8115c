//! A lower bound on the moves that a route still needs. In open space it is exact.

use rustc_hash::FxHashMap;

use super::walker::{Stand, Walker};
use crate::chess::{Board, Bounds, Piece, Role, Square, Stretch};

/// Stands for "no route", with room to add to it.
pub const NEVER: i32 = 1 << 26;
/// A star's surroundings are mapped up to this many squares, which is all of a board up to 32×32.
const MAPPED_SQUARES: usize = 1_024;
/// On a larger board the map also ends once its rim is this long, as each estimate goes round the rim.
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
    near: FxHashMap<Square, i32>,
    /// The squares `depth` moves away. A route from outside the map comes through one; none means it is shut in.
    rim: Vec<Square>,
    depth: i32,
}

impl Estimate {
    pub fn new(walker: &Walker, piece: Piece) -> Self {
        let mut open = walker.board.clone();
        for &(star, _) in walker.stars.iter().filter(|(_, prize)| prize.is_some()) {
            open.set(star, None);
        }
        let stars: Vec<_> = walker
            .stars
            .iter()
            .map(|&(star, _)| Surroundings::map(walker, &open, piece, star))
            .collect();
        let count = stars.len();
        let mut estimate = Self {
            piece,
            bounds: open.bounds(),
            stars,
            tours: vec![NEVER; count << count],
        };
        let between = |from: usize| {
            (0..count)
                .map(|to| estimate.distance(estimate.stars[from].star, to))
                .collect()
        };
        let between: Vec<Vec<_>> = (0..count).map(between).collect();
        walker.board.spend(estimate.tours.len() * 2);
        for set in 1..1usize << count {
            for first in members(set) {
                let rest = set & !(1 << first);
                let onward = members(rest)
                    .map(|next| between[first][next] + estimate.tours[rest * count + next]);
                estimate.tours[set * count + first] = onward.min().unwrap_or(0).min(NEVER);
            }
        }
        estimate
    }

    pub fn moves_left(&self, stand: Stand) -> i32 {
        let set = usize::from(stand.stars_left);
        let through =
            |star| self.distance(stand.at, star) + self.tours[set * self.stars.len() + star];
        members(set).map(through).min().unwrap_or(0)
    }

    /// What one estimate costs, in the solver's budget.
    pub fn cost(&self) -> usize {
        self.stars.iter().map(|star| 1 + star.rim.len() / 4).sum()
    }

    fn distance(&self, from: Square, star: usize) -> i32 {
        let Surroundings {
            near, rim, depth, ..
        } = &self.stars[star];
        let through_rim = || {
            rim.iter()
                .map(|&to| depth + self.open_distance(from, to))
                .min()
                .unwrap_or(NEVER)
        };
        near.get(&from)
            .copied()
            .unwrap_or_else(through_rim)
            .min(NEVER)
    }

    /// The moves between two squares with nothing in the way.
    fn open_distance(&self, from: Square, to: Square) -> i32 {
        let line = from.step_to(to);
        let one_if = |direct: bool| if direct { 1 } else { 2 };
        match self.piece.role {
            _ if from == to => 0,
            Role::King => from.distance(to),
            Role::Knight => knight_distance((from.x - to.x).abs(), (from.y - to.y).abs()),
            Role::Queen => one_if(line.is_some()),
            Role::Rook => one_if(line.is_some_and(|step| step.is_straight())),
            Role::Bishop if from.is_dark() != to.is_dark() => NEVER,
            Role::Bishop => one_if(line.is_some_and(|step| !step.is_straight())),
            Role::Pawn if self.bounds == Bounds::Plane => {
                let ahead = (to.y - from.y) * self.piece.color.fold_wb(1, -1);
                if ahead > 0 && (to.x - from.x).abs() <= ahead {
                    ahead
                } else {
                    NEVER
                }
            }
            // It may promote, and then go anywhere.
            Role::Pawn => 1,
        }
    }
}

fn members(set: usize) -> impl Iterator<Item = usize> {
    let rest = |&set: &usize| Some(set & (set - 1)).filter(|&rest| rest != 0);
    std::iter::successors(Some(set).filter(|&set| set != 0), rest)
        .map(|set| set.trailing_zeros() as usize)
}

fn knight_distance(dx: i32, dy: i32) -> i32 {
    match (dx.max(dy), dx.min(dy)) {
        (1, 0) => 3,
        (2, 2) => 4,
        (long, short) => {
            let least = ((long + 1) / 2).max((long + short + 2) / 3);
            // Each jump changes the square's colour.
            least + (least + long + short) % 2
        }
    }
}

impl Surroundings {
    /// Walks backward from the star, which for all but a pawn is the same as walking forward.
    fn map(walker: &Walker, open: &Board, piece: Piece, star: Square) -> Self {
        let stays = |from: Square| walker.stars.iter().all(|&(star, _)| star != from);
        let may_stop = |square| {
            open.at(square).is_none()
                && !(walker.safe_only
                    && walker
                        .board
                        .attackers(square, !piece.color)
                        .any(|(from, _)| stays(from)))
        };
        let unmapped = || Self {
            star,
            near: FxHashMap::default(),
            rim: vec![star],
            depth: 0,
        };
        let mut map = unmapped();
        map.near.insert(star, 0);
        map.rim.retain(|&star| may_stop(star));
        let whole = open.bounds().fits_in(32);
        let mut hindered = whole || map.rim.is_empty();
        while piece.role != Role::Pawn
            && !map.rim.is_empty()
            && (whole || map.rim.len() < LONGEST_RIM)
        {
            let lines: Vec<_> = map
                .rim
                .iter()
                .flat_map(|&from| open.reach(from, piece))
                .collect();
            let squares: usize = lines
                .iter()
                .map(|line| line.length.map_or(NEVER, |length| length) as usize)
                .sum();
            if !whole && map.near.len() + squares > MAPPED_SQUARES {
                break;
            }
            walker.board.spend(squares);
            hindered |= lines.len() < map.rim.len() * 8;
            map.depth += 1;
            map.rim.clear();
            for square in lines.into_iter().flat_map(Stretch::squares) {
                if let std::collections::hash_map::Entry::Vacant(entry) = map.near.entry(square) {
                    entry.insert(map.depth);
                    let free = may_stop(square);
                    hindered |= !free;
                    map.rim.extend(free.then_some(square));
                }
            }
        }
        // With nothing in the way, the open distance says the same and is quicker.
        if hindered { map } else { unmapped() }
    }
}
