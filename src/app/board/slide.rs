//! Pieces slide to where a move has put them.

use crate::chess::{Piece, Position, Role, Square};

const SECONDS: f64 = 0.2;
/// Castling moves two. More than that is another position, not a move.
const MOST_ARRIVALS: usize = 2;

#[derive(Default)]
pub struct Slides {
    /// The position last drawn.
    shown: Option<Position>,
    /// Where the hand last held a piece. One that it put down there has no way left to go.
    dropped_on: Option<Square>,
    pieces: Vec<SlidingPiece>,
    start_time: f64,
}

#[derive(Copy, Clone)]
pub struct SlidingPiece {
    pub piece: Piece,
    pub from: Square,
    pub to: Square,
    /// It stays until the piece arrives.
    pub taken: Option<Piece>,
}

fn missing_from(position: &Position, other: &Position) -> Vec<(Square, Piece)> {
    let mut pieces = other.pieces().to_vec();
    pieces.retain(|&(square, piece)| position.at(square) != Some(piece));
    pieces
}

fn moved_pieces(old: &Position, new: &Position) -> Vec<SlidingPiece> {
    let arrived = missing_from(old, new);
    let left = missing_from(new, old);
    let mut moved = Vec::new();
    if arrived.len() > MOST_ARRIVALS {
        return moved;
    }
    for (to, piece) in arrived {
        let is_same = |&&(_, other): &&(Square, Piece)| other == piece;
        let has_promoted = |&&(_, other): &&(Square, Piece)| other == Role::Pawn.of(piece.color);
        if let Some(&(from, _)) = left
            .iter()
            .find(is_same)
            .or_else(|| left.iter().find(has_promoted))
        {
            moved.push(SlidingPiece {
                piece,
                from,
                to,
                taken: old.at(to).filter(|other| other.color != piece.color),
            });
        }
    }
    moved
}

impl Slides {
    /// Pieces that are put down by hand do not slide, but a line played from there does.
    pub fn resting_at(position: &Position) -> Self {
        Self {
            shown: Some(position.clone()),
            ..Self::default()
        }
    }

    /// `held_over` is where a piece in the hand is, if there is one.
    pub fn follow(&mut self, position: &Position, held_over: Option<Option<Square>>, now: f64) {
        if self.shown.as_ref() != Some(position) {
            let old = self.shown.replace(position.clone());
            self.pieces = old
                .map(|old| moved_pieces(&old, position))
                .unwrap_or_default();
            let dropped_on = self.dropped_on.take();
            self.pieces.retain(|sliding| Some(sliding.to) != dropped_on);
            self.start_time = now;
        }
        if let Some(square) = held_over {
            self.dropped_on = square;
            self.pieces.clear();
        }
        if now - self.start_time >= SECONDS {
            self.pieces.clear();
        }
    }

    pub fn pieces(&self) -> &[SlidingPiece] {
        &self.pieces
    }

    /// From 0 to 1, slowing towards the end.
    pub fn progress(&self, now: f64) -> f32 {
        let left = 1.0 - (now - self.start_time) / SECONDS;
        (1.0 - left * left) as f32
    }
}
