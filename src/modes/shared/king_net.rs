//! The squares round a king: who covers them, and how to close them.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::Generator;
use super::sketch::{DANGER, Figure, QUIET, Sketch};
use crate::chess::{Board, Color, LINES, Role, Square};

/// A square beside a king that its own pieces do not fill.
pub struct Flight {
    pub square: Square,
    /// The cheapest enemy that attacks it.
    covered_by: Option<Square>,
}

pub fn flights(board: &mut Board, king_square: Square) -> Vec<Flight> {
    let mut flights = Vec::new();
    // The king is lifted, since it cannot hide behind itself.
    let Some(king) = board.set(king_square, None) else {
        return flights;
    };
    for step in LINES {
        let square = king_square + step;
        let is_own = board
            .at(square)
            .is_some_and(|piece| piece.color == king.color);
        if board.bounds().has(square) && !is_own {
            let cheapest = board
                .attackers(square, !king.color)
                .min_by_key(|(_, piece)| piece.role);
            flights.push(Flight {
                square,
                covered_by: cheapest.map(|(from, _)| from),
            });
        }
    }
    board.set(king_square, Some(king));
    flights
}

/// The king's squares: crossed where they are covered, with a line from who covers each.
pub fn draw_net(board: &mut Board, king: Square, sketch: &mut Sketch) {
    for Flight { square, covered_by } in flights(board, king) {
        match covered_by {
            Some(from) => {
                sketch.add(Figure::Dashes(
                    from,
                    square,
                    DANGER.with_opacity(0.8).stroke(0.035),
                ));
                sketch.add(Figure::Cross(square, 0.11, DANGER));
            }
            None => sketch.add(Figure::Ring(square, 0.15, QUIET)),
        }
    }
}

/// The kings of the side to move that are in check, by square.
pub fn checked_kings(board: &Board) -> Vec<Square> {
    let mut kings = board.kings(board.turn()).to_vec();
    kings.retain(|&king| board.is_attacked(king, !board.turn()));
    kings.sort_unstable();
    kings
}

/// A king at the edge, with more of his own men or White's around him until the hero's check is
/// mate. Returns his square.
pub fn plant_mating_net(generator: &mut Generator) -> Option<Square> {
    let file = *[2, 3, 5, 7, 7, 8, 8].choose(generator.rng)?;
    let king = generator.put(Square::new(file, 8), Color::Black.king())?;
    let mating_square = generator.put_attacker_of(king, generator.hero)?;
    if mating_square.distance(king) == 1 {
        put_helper(generator, mating_square)?;
    }
    for _ in 0..16 {
        let flights = flights(&mut generator.board, king);
        let Some(open) = flights.iter().find(|flight| flight.covered_by.is_none()) else {
            break;
        };
        if generator.board.at(open.square).is_none() && generator.rng.random_bool(0.7) {
            let is_back_rank = open.square.y == 8;
            let roles: &[Role] = if is_back_rank {
                &[Role::Rook, Role::Bishop]
            } else {
                &[Role::Pawn]
            };
            let blocker = generator.any(Color::Black, roles);
            generator.put(open.square, blocker);
        } else {
            put_helper(generator, open.square);
        }
    }
    generator.board.set(mating_square, None);
    generator.key_square = mating_square;
    generator.put_hero_near(mating_square)?;
    Some(king)
}

/// A white piece that attacks this square.
pub fn put_helper(generator: &mut Generator, square: Square) -> Option<Square> {
    let roles = [Role::Knight, Role::Bishop, Role::Rook, Role::Queen];
    let helper = generator.any(Color::White, &roles);
    generator.put_attacker_of(square, helper)
}
