//! Fresh exercises. A mode plants one idea on an empty board, and keeps it if the solver agrees.

mod background;
mod proof;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use super::{FULL_BUDGET, FindingRef, Goal, Input, Problem, Task};
use crate::chess::{Board, Bounds, Color, Move, Piece, Position, Role, Square, Stretch, steps};
use crate::modes::Mode;
use crate::search::Search;
use crate::words::{Message, message};

/// A position that needs more than this is too wild for an exercise.
const ATTEMPT_BUDGET: i64 = 2_000_000;
/// Mostly pawns, as in a game.
const BYSTANDERS: &[Role] = &[
    Role::Pawn,
    Role::Pawn,
    Role::Pawn,
    Role::Pawn,
    Role::Pawn,
    Role::Knight,
    Role::Bishop,
    Role::Rook,
];
const ALL_BUT_KING: &[Role] = &[
    Role::Pawn,
    Role::Knight,
    Role::Bishop,
    Role::Rook,
    Role::Queen,
];

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// How a mode makes fresh exercises.
pub struct Planting {
    /// The pieces that can carry the idea.
    pub roles: &'static [Role],
    /// Puts the pieces down and returns the task, or `None` if they did not fit. With
    /// [`Task::Play`], the line that wins by the mode's pattern is stored.
    pub plant: fn(&mut Generator, &mut Problem) -> Option<Task>,
    /// Whether a planted position that has solutions is a clean exercise of its level.
    pub is_clean: fn(&Candidate) -> bool,
}

/// A planted exercise, before it is known to be a good one.
pub struct Candidate {
    pub problem: Problem,
    pub task: Task,
    /// What fits the task.
    pub solutions: Vec<FindingRef>,
    /// The solution, if it is to be stored.
    pub line: Vec<Move>,
    pub hero: Piece,
    pub level: Level,
}

/// The board being planted.
pub struct Generator<'a> {
    pub rng: &'a mut Pcg32,
    pub search: &'a mut Search,
    pub board: Board,
    pub level: Level,
    /// The piece that carries the idea. It is always White's.
    pub hero: Piece,
    /// A random square to build the idea around.
    pub key_square: Square,
    /// The side whose idea it is.
    attacking_side: Color,
    /// The squares that the idea needs empty.
    clear: Vec<Square>,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn label(self) -> Message {
        match self {
            Self::Easy => message!("level-easy"),
            Self::Medium => message!("level-medium"),
            Self::Hard => message!("level-hard"),
        }
    }

    pub fn pick<T>(self, easy: T, medium: T, hard: T) -> T {
        match self {
            Self::Easy => easy,
            Self::Medium => medium,
            Self::Hard => hard,
        }
    }
}

impl<'a> Generator<'a> {
    /// One try at an exercise. Most fail.
    pub fn attempt(
        rng: &'a mut Pcg32,
        search: &'a mut Search,
        mode: Mode,
        role: Role,
        level: Level,
    ) -> Option<Candidate> {
        let planting = mode.rules().planting.as_ref()?;
        let mut problem = Problem::new(Position::new(Bounds::CHESSBOARD, []), mode);
        let key_square = random_square(rng);
        search.set_budget(ATTEMPT_BUDGET);
        let mut generator = Self {
            rng,
            search,
            board: Board::new(&problem.position),
            level,
            hero: role.of(Color::White),
            key_square,
            attacking_side: Color::White,
            clear: Vec::new(),
        };
        let task = (planting.plant)(&mut generator, &mut problem)?;
        problem.position = generator.finished_position()?;
        generator.check(planting, problem, task)
    }

    /// With a king on the board it must be legal chess, and nobody is in check.
    fn finished_position(&mut self) -> Option<Position> {
        if !self.board.position().has(Role::King) {
            return Some(self.board.position());
        }
        self.add_kings()?;
        let position = self.board.position();
        let is_check = shakmaty::Position::is_check(&position.chess()?);
        (!is_check).then_some(position)
    }

    /// The cheap questions come first, as most positions fail one of them.
    fn check(&mut self, planting: &Planting, problem: Problem, task: Task) -> Option<Candidate> {
        let exercise = task
            .exercise(problem.mode)
            .or(problem.mode.rules().exercise)?;
        // A mate is exact, and clicks and routes are geometry.
        let needs_proof = matches!(exercise.input, Input::Move(_)) && exercise.goal != Goal::Mate;
        let standout = if needs_proof {
            Some(self.standout_move(exercise.goal)?)
        } else {
            None
        };
        let mut candidate = Candidate {
            solutions: exercise.fitting(&problem, FULL_BUDGET).findings,
            problem,
            task,
            line: Vec::new(),
            hero: self.hero,
            level: self.level,
        };
        if candidate.solutions.is_empty() || !(planting.is_clean)(&candidate) {
            return None;
        }
        let Some(mv) = standout else {
            let is_right_piece = exercise.goal != Goal::Mate || candidate.is_solved_by_hero();
            return is_right_piece.then_some(candidate);
        };
        candidate.line = candidate.prove(self.search, exercise, mv)?.outcome.line;
        Some(candidate)
    }

    /// Mirrors what is planted, so that it is Black's idea.
    pub fn swap_sides(&mut self) {
        let mirror = |square: Square| Square::new(square.x, 9 - square.y);
        let mut pieces = self.board.pieces();
        for (square, piece) in &mut pieces {
            *square = mirror(*square);
            piece.color = !piece.color;
        }
        self.board = Board::new(&Position::new(Bounds::CHESSBOARD, pieces));
        for square in &mut self.clear {
            *square = mirror(*square);
        }
        self.key_square = mirror(self.key_square);
        self.attacking_side = !self.attacking_side;
    }

    /// Keeps bystanders off two squares and the line between them.
    pub fn keep_clear(&mut self, from: Square, to: Square) {
        self.clear.extend([from, to]);
        if let Some(step) = from.step_to(to) {
            for distance in 1..from.distance(to) {
                self.clear.push(from.walk(step, distance));
            }
        }
    }

    pub fn empty_square(&mut self) -> Square {
        loop {
            let square = random_square(self.rng);
            if self.board.at(square).is_none() {
                return square;
            }
        }
    }

    /// Fails on a full square, on a pawn's back rank, and past one side's share of a chess set.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Square> {
        let mut alike = self.board.pieces();
        alike.retain(|&(_, other)| other == piece);
        let fits = match piece.role {
            Role::Pawn => alike.len() < 8 && (2..=7).contains(&square.y),
            Role::Bishop => alike
                .iter()
                .all(|(other, _)| other.is_dark() != square.is_dark()),
            Role::Knight | Role::Rook => alike.len() < 2,
            Role::Queen | Role::King => alike.is_empty(),
        };
        if !fits || self.board.at(square).is_some() {
            return None;
        }
        self.board.set(square, Some(piece));
        Some(square)
    }

    /// A role that is listed twice is twice as likely.
    pub fn any(&mut self, color: Color, roles: &[Role]) -> Piece {
        roles.choose(self.rng).unwrap_or(&Role::Pawn).of(color)
    }

    /// Black pieces other than the king.
    pub fn any_targets(&mut self, count: usize) -> Vec<Piece> {
        (0..count)
            .map(|_| self.any(Color::Black, ALL_BUT_KING))
            .collect()
    }

    pub fn empty_square_on(&mut self, lines: impl IntoIterator<Item = Stretch>) -> Option<Square> {
        let mut squares: Vec<_> = lines.into_iter().flat_map(Stretch::squares).collect();
        squares.retain(|&square| self.board.at(square).is_none());
        squares.choose(self.rng).copied()
    }

    /// Puts pieces where the hero would attack them from the key square, each on its own line.
    pub fn surround(&mut self, pieces: &[Piece]) -> Option<()> {
        let mut lines = self.board.reach(self.key_square, self.hero);
        lines.shuffle(self.rng);
        for &piece in pieces {
            let square = self.empty_square_on(lines.pop())?;
            self.put(square, piece)?;
            self.keep_clear(self.key_square, square);
        }
        Some(())
    }

    /// Puts a piece where it attacks or guards `square`.
    pub fn put_attacker_of(&mut self, square: Square, piece: Piece) -> Option<Square> {
        // A pawn attacks the squares that one of the other colour would attack it from.
        let lines = self.board.reach(square, piece.role.of(!piece.color));
        let from = self.empty_square_on(lines)?;
        self.put(from, piece)?;
        self.keep_clear(from, square);
        Some(from)
    }

    /// Puts the hero one quiet move away from `square`.
    pub fn put_hero_near(&mut self, square: Square) -> Option<Square> {
        if self.hero.role == Role::Pawn {
            self.clear.push(square);
            self.put(Square::new(square.x, square.y - 1), self.hero)
        } else {
            self.put_attacker_of(square, self.hero)
        }
    }

    /// Half the time, a white piece that would take back there.
    pub fn maybe_guard_key_square(&mut self) -> Option<()> {
        if self.rng.random_bool(0.5) {
            let guard = self.any(
                Color::White,
                &[Role::Pawn, Role::Knight, Role::Bishop, Role::Rook],
            );
            self.put_attacker_of(self.key_square, guard)?;
        }
        Some(())
    }

    /// Puts two pieces on one of the lines that `slider` would have from the key square. Returns
    /// the front one's square.
    pub fn line_up(&mut self, slider: Piece, front: Piece, back: Piece) -> Option<Square> {
        let direction = *steps(slider).choose(self.rng)?;
        let front_square = self.empty_square_on(self.board.ray(self.key_square, direction))?;
        self.put(front_square, front)?;
        let back_square = self.empty_square_on(self.board.ray(front_square, direction))?;
        self.put(back_square, back)?;
        self.keep_clear(self.key_square, back_square);
        Some(front_square)
    }

    /// Bystanders of these colours in turn. Where both sides have some, each keeps to its half.
    pub fn scatter(&mut self, count: usize, colors: &[Color]) {
        let mut placed = 0;
        for _ in 0..count * 8 {
            let piece = self.any(colors[placed % colors.len()], BYSTANDERS);
            let square = self.empty_square();
            let is_at_home = colors.len() == 1 || piece.color.fold_wb(square.y, 9 - square.y) <= 5;
            let is_wanted = placed < count && is_at_home && square != self.key_square;
            if is_wanted && self.put(square, piece).is_some() {
                placed += 1;
            }
        }
    }
}

fn random_square(rng: &mut Pcg32) -> Square {
    Square::new(rng.random_range(1..=8), rng.random_range(1..=8))
}
