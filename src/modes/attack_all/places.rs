//! The empty squares that attack the most targets, found from the targets outward.

use crate::chess::{Board, Piece, Square, Stretch, is_slider, steps};

/// Empty squares that each attack the same number of targets.
#[derive(Copy, Clone)]
struct Place {
    at: Stretch,
    targets: usize,
}

/// Where two rays cross, and how many targets they come from.
struct Crossing {
    sort_key: i64,
    square: Square,
    targets: usize,
}

/// The best places in order, and how many targets each attacks.
pub fn best(board: &Board, piece: Piece, targets: &[Square]) -> (Vec<Stretch>, usize) {
    let places = if is_slider(piece.role) {
        slider_places(board, piece, targets)
    } else {
        stepper_places(board, piece, targets)
    };
    let most = places.iter().map(|place| place.targets).max().unwrap_or(0);
    let mut best = Vec::with_capacity(places.len());
    for place in places {
        if place.targets == most {
            best.push(place.at);
        }
    }
    best.sort();
    (best, most)
}

/// Sorts as the square does, but with one comparison.
fn sort_key(square: Square) -> i64 {
    (i64::from(square.x) << 32) + i64::from(square.y)
}

fn stepper_places(board: &Board, piece: Piece, targets: &[Square]) -> Vec<Place> {
    let mut squares = Vec::with_capacity(targets.len() * 8);
    for &target in targets {
        squares.extend(steps(piece).iter().map(|&step| target - step));
    }
    board.spend(squares.len());
    squares.retain(|&square| board.bounds().has(square) && board.at(square).is_none());
    squares.sort_unstable_by_key(|&square| sort_key(square));
    let mut places = Vec::with_capacity(squares.len());
    for same in squares.chunk_by(Square::eq) {
        places.push(Place {
            at: Stretch::single(same[0]),
            targets: same.len(),
        });
    }
    places
}

/// The targets' rays, and the squares where they cross. A crossing counts more than the rays that
/// make it, so a ray that is among the best has no crossing on it and stands whole.
fn slider_places(board: &Board, piece: Piece, targets: &[Square]) -> Vec<Place> {
    let rays = rays(board, piece, targets);
    board.spend(rays.len() * rays.len() / 4);
    let mut pairs = Vec::with_capacity(rays.len() * 4);
    for (index, ray) in rays.iter().enumerate() {
        for other in &rays[index + 1..] {
            if let Some(square) = ray.at.crossing(other.at) {
                pairs.push(Crossing {
                    sort_key: sort_key(square),
                    square,
                    targets: ray.targets + other.targets,
                });
            }
        }
    }
    pairs.sort_unstable_by_key(|pair| pair.sort_key);
    let mut places = Vec::with_capacity(pairs.len() + rays.len());
    for crossing in pairs.chunk_by(|a, b| a.sort_key == b.sort_key) {
        // Two, three or four rays make one, three or six pairs.
        let pairs_per_ray = crossing.len().div_ceil(2);
        let total: usize = crossing.iter().map(|pair| pair.targets).sum();
        places.push(Place {
            at: Stretch::single(crossing[0].square),
            targets: total / pairs_per_ray,
        });
    }
    for ray in rays {
        places.push(Place {
            at: ray.at.ascending(),
            ..ray
        });
    }
    places
}

/// The empty squares along each line from each target. A line between two targets is given once.
fn rays(board: &Board, piece: Piece, targets: &[Square]) -> Vec<Place> {
    let mut rays = Vec::with_capacity(targets.len() * 8);
    for &target in targets {
        for &step in steps(piece) {
            let Some(ray) = board.ray(target, step) else {
                continue;
            };
            let Some(end) = ray.last().and_then(|last| board.at(last)) else {
                rays.push(Place {
                    at: ray,
                    targets: 1,
                });
                continue;
            };
            let Some(empty) = ray.without_last() else {
                continue;
            };
            if end.color == piece.color {
                rays.push(Place {
                    at: empty,
                    targets: 1,
                });
            } else if step.is_ascending() {
                rays.push(Place {
                    at: empty,
                    targets: 2,
                });
            }
        }
    }
    rays
}
