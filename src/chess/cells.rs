//! Two ways to store pieces so that "the first piece from here in this direction" is quick.

use std::mem;

use super::lines::Lines;
use super::{Bounds, Piece, Square, Step};

#[derive(Clone)]
pub enum Cells {
    Grid(Grid),
    Lines(Lines),
}

/// A small board, square by square.
#[derive(Clone)]
pub struct Grid {
    files: i32,
    ranks: i32,
    /// One file after another.
    cells: Vec<Option<Piece>>,
}

impl Cells {
    pub fn new(bounds: Bounds, pieces: &[(Square, Piece)]) -> Self {
        match bounds {
            Bounds::Sized { files, ranks } if bounds.is_small() => {
                Self::Grid(Grid::new(files, ranks, pieces))
            }
            _ => Self::Lines(Lines::new(pieces)),
        }
    }

    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        match self {
            Self::Grid(grid) => grid.at(square),
            Self::Lines(lines) => lines.at(square),
        }
    }

    /// Returns what stood there.
    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        match self {
            Self::Grid(grid) => grid.set(square, piece),
            Self::Lines(lines) => lines.set(square, piece),
        }
    }

    #[inline]
    pub fn first(&self, from: Square, step: Step) -> Option<(Square, Piece)> {
        match self {
            Self::Grid(grid) => grid.first(from, step),
            Self::Lines(lines) => lines.first(from, step),
        }
    }

    pub fn pieces(&self) -> Vec<(Square, Piece)> {
        match self {
            Self::Grid(grid) => grid.pieces(),
            Self::Lines(lines) => lines.pieces(),
        }
    }
}

impl Grid {
    fn new(files: i32, ranks: i32, pieces: &[(Square, Piece)]) -> Self {
        let mut grid = Self {
            files,
            ranks,
            cells: vec![None; (files * ranks) as usize],
        };
        for &(square, piece) in pieces {
            grid.set(square, Some(piece));
        }
        grid
    }

    /// `None` off the board.
    #[inline]
    fn index(&self, square: Square) -> Option<usize> {
        // A negative number wraps to a large one, so one comparison checks both edges.
        let x = (square.x - 1) as u32;
        let y = (square.y - 1) as u32;
        if x < self.files as u32 && y < self.ranks as u32 {
            Some((x * self.ranks as u32 + y) as usize)
        } else {
            None
        }
    }

    #[inline]
    fn at(&self, square: Square) -> Option<Piece> {
        self.cells[self.index(square)?]
    }

    #[inline]
    fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let index = self.index(square)?;
        mem::replace(&mut self.cells[index], piece)
    }

    #[inline]
    fn first(&self, from: Square, step: Step) -> Option<(Square, Piece)> {
        let mut square = from;
        loop {
            square = square + step;
            let index = self.index(square)?;
            if let Some(piece) = self.cells[index] {
                return Some((square, piece));
            }
        }
    }

    fn pieces(&self) -> Vec<(Square, Piece)> {
        let mut pieces = Vec::with_capacity(32);
        for (file, x) in self.cells.chunks(self.ranks as usize).zip(1..) {
            for (&cell, y) in file.iter().zip(1..) {
                if let Some(piece) = cell {
                    pieces.push((Square::new(x, y), piece));
                }
            }
        }
        pieces
    }
}
