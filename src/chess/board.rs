//! A position set up for questions: what attacks what, with pieces lifted and put back to try
//! things out.

use std::cell::Cell;

use arrayvec::ArrayVec;
use shakmaty::ByColor;

use super::cells::Cells;
use super::{
    Bounds, Color, LINES, Piece, Position, Rights, Role, Square, Step, Stretch, is_slider, steps,
};

#[derive(Clone)]
pub struct Board {
    bounds: Bounds,
    cells: Cells,
    kings: ByColor<Vec<Square>>,
    pub(super) rights: Rights,
    /// How many more looks along a line a search may take. Counting looks, not time, keeps answers
    /// repeatable.
    budget: Cell<i64>,
}

impl Board {
    pub fn new(position: &Position) -> Self {
        let mut kings: ByColor<Vec<Square>> = ByColor::default();
        for &(square, piece) in position.pieces() {
            if piece.role == Role::King {
                kings.get_mut(piece.color).push(square);
            }
        }
        Self {
            bounds: position.bounds(),
            cells: Cells::new(position.bounds(), position.pieces()),
            kings,
            rights: position.rights(),
            budget: Cell::new(i64::MAX),
        }
    }

    /// The board as moves are listed on it: if only the side not to move is in check, the turn is
    /// theirs.
    pub fn for_play(position: &Position) -> Self {
        let mut board = Self::new(position);
        if board.in_check(!board.turn()) && !board.in_check(board.turn()) {
            board.pass();
            board.rights.move_number = position.rights().move_number;
        }
        board
    }

    pub fn position(&self) -> Position {
        Position::new(self.bounds, self.pieces()).with_rights(self.rights)
    }

    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub fn rights(&self) -> Rights {
        self.rights
    }

    pub fn turn(&self) -> Color {
        self.rights.turn
    }

    pub fn pieces(&self) -> Vec<(Square, Piece)> {
        self.cells.pieces()
    }

    pub fn kings(&self, color: Color) -> &[Square] {
        self.kings.get(color)
    }

    /// For a route, where nobody castles or takes en passant.
    pub fn forget_rights(&mut self) {
        self.rights = Rights {
            turn: self.turn(),
            ..Rights::default()
        };
    }

    pub fn set_budget(&self, looks: i64) {
        self.budget.set(looks);
    }

    pub fn budget(&self) -> i64 {
        self.budget.get()
    }

    pub fn spend(&self, looks: usize) {
        self.budget.set(self.budget.get() - looks as i64);
    }

    pub fn is_spent(&self) -> bool {
        self.budget.get() < 0
    }

    #[inline]
    pub fn at(&self, square: Square) -> Option<Piece> {
        self.cells.at(square)
    }

    /// Returns what stood there.
    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let old = self.cells.set(square, piece);
        if let Some(lifted) = old
            && lifted.role == Role::King
        {
            self.spend(self.kings(lifted.color).len() / 16);
            let kings = self.kings.get_mut(lifted.color);
            kings.retain(|&king| king != square);
        }
        if let Some(placed) = piece
            && placed.role == Role::King
        {
            self.kings.get_mut(placed.color).push(square);
        }
        old
    }

    /// Asks a question with one square changed, then changes it back.
    pub fn with<T>(
        &mut self,
        square: Square,
        piece: Option<Piece>,
        ask: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let old = self.set(square, piece);
        let answer = ask(self);
        self.set(square, old);
        answer
    }

    /// The first piece from here in this direction. Attacks, pins and skewers all come from this.
    #[inline]
    pub fn first(&self, from: Square, step: Step) -> Option<(Square, Piece)> {
        self.spend(1);
        self.cells.first(from, step)
    }

    /// The piece met in one direction: the first in line for a slider, or else the one a step away.
    #[inline]
    pub(super) fn piece_met(
        &self,
        from: Square,
        step: Step,
        role: Role,
    ) -> Option<(Square, Piece)> {
        if is_slider(role) {
            return self.first(from, step);
        }
        let to = from + step;
        Some((to, self.at(to)?))
    }

    /// The squares from here up to and including the first piece, or to the edge.
    pub fn ray(&self, from: Square, step: Step) -> Option<Stretch> {
        let length = self
            .first(from, step)
            .map(|(square, _)| from.distance(square));
        let ray = Stretch {
            from: from + step,
            step,
            length,
        };
        if length.is_some() || self.bounds == Bounds::Plane {
            Some(ray)
        } else {
            ray.within(self.bounds.area())
        }
    }

    /// The squares that `piece` attacks from `from`.
    pub fn reach(&self, from: Square, piece: Piece) -> ArrayVec<Stretch, 8> {
        let steps = steps(piece).iter();
        if is_slider(piece.role) {
            steps.filter_map(|&step| self.ray(from, step)).collect()
        } else {
            let squares = steps.map(|&step| from + step);
            let on_board = squares.filter(|&to| self.bounds.has(to));
            on_board.map(Stretch::single).collect()
        }
    }

    /// The pieces of the other side that `piece` attacks from `from`, by square.
    pub fn victims(&self, from: Square, piece: Piece) -> ArrayVec<Square, 8> {
        let mut victims: ArrayVec<Square, 8> = ArrayVec::new();
        for &step in steps(piece) {
            if let Some((square, met)) = self.piece_met(from, step, piece.role)
                && met.color != piece.color
            {
                victims.push(square);
            }
        }
        victims.sort_unstable();
        victims
    }

    /// The pieces of `color` that attack a square, found by looking outward from it.
    /// It is lazy: a caller that stops early spends less of the budget.
    pub fn attackers(&self, square: Square, color: Color) -> impl Iterator<Item = (Square, Piece)> {
        let along_lines = LINES
            .iter()
            .filter_map(move |&step| self.attacker_along(square, step, color));
        let knight = color.knight();
        let knights = steps(knight)
            .iter()
            .map(move |&jump| (square + jump, knight))
            .filter(move |&(from, _)| self.at(from) == Some(knight));
        along_lines.chain(knights)
    }

    #[inline(always)]
    fn attacker_along(&self, square: Square, step: Step, color: Color) -> Option<(Square, Piece)> {
        let (from, piece) = self.first(square, step)?;
        if piece.color != color {
            return None;
        }
        let attacks = match piece.role {
            Role::Queen => true,
            Role::Rook => step.is_straight(),
            Role::Bishop => !step.is_straight(),
            Role::King => from == square + step,
            Role::Pawn => from == square + step && steps(piece).contains(&-step),
            Role::Knight => false,
        };
        if attacks { Some((from, piece)) } else { None }
    }

    /// Every move tried asks this, so it goes without the iterator of [`Self::attackers`].
    pub fn is_attacked(&self, square: Square, by: Color) -> bool {
        for &step in &LINES {
            if self.attacker_along(square, step, by).is_some() {
                return true;
            }
        }
        let knight = by.knight();
        steps(knight)
            .iter()
            .any(|&jump| self.at(square + jump) == Some(knight))
    }

    pub fn in_check(&self, color: Color) -> bool {
        self.kings(color)
            .iter()
            .any(|&king| self.is_attacked(king, !color))
    }

    /// The first piece from here in this direction, if it is a slider of `color` that aims back
    /// along the line.
    pub fn slider_facing(&self, from: Square, step: Step, color: Color) -> Option<Square> {
        let (square, piece) = self.first(from, step)?;
        if piece.color == color && is_slider(piece.role) && steps(piece).contains(&step) {
            Some(square)
        } else {
            None
        }
    }
}
