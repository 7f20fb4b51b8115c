//! Fresh exercises. A mode plants one idea on an empty board, and keeps it if the solver agrees.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

use super::{FULL_BUDGET, FindingRef, Problem, Task};
use crate::chess::{Board, Bounds, Color, Move, Piece, Position, Role, Square, Stretch, steps};
use crate::modes::{Mode, checks, hanging};
use crate::words::{Message, message};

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
    /// Puts the pieces down and returns the task, or `None` if they did not fit.
    pub plant: fn(&mut Generator, &mut Problem) -> Option<Task>,
    /// Whether a planted position that has solutions is a clean exercise of its level.
    pub is_clean: fn(&Candidate) -> bool,
}

/// A planted exercise, before it is known to be a good one.
pub struct Candidate {
    pub problem: Problem,
    pub task: Task,
    pub solutions: Vec<FindingRef>,
    pub hero: Piece,
    pub level: Level,
}

/// The board being planted.
pub struct Generator<'a> {
    pub rng: &'a mut Pcg32,
    pub board: Board,
    pub level: Level,
    /// The piece that carries the idea. It is always White's.
    pub hero: Piece,
    /// A random square to build the idea around.
    pub key_square: Square,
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
    pub fn attempt(rng: &'a mut Pcg32, mode: Mode, role: Role, level: Level) -> Option<Candidate> {
        let planting = mode.rules().planting.as_ref()?;
        let hero = role.of(Color::White);
        let mut problem = Problem::new(Position::new(Bounds::CHESSBOARD, []), mode);
        let board = Board::new(&problem.position);
        let key_square = random_square(rng);
        let mut generator = Self {
            rng,
            board,
            level,
            hero,
            key_square,
        };
        let task = (planting.plant)(&mut generator, &mut problem)?;
        let has_kings = Color::ALL
            .iter()
            .any(|&color| !generator.board.kings(color).is_empty());
        if has_kings {
            generator.add_kings()?;
        }
        problem.position = generator.board.position();
        if has_kings && shakmaty::Position::is_check(&problem.position.chess()?) {
            return None;
        }
        let solutions = task.exercise(mode)?.solve(&problem, FULL_BUDGET).findings;
        let candidate = Candidate {
            problem,
            task,
            solutions,
            hero,
            level,
        };
        if candidate.solutions.is_empty() || !(planting.is_clean)(&candidate) {
            return None;
        }
        Some(candidate)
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
        }
        Some(())
    }

    /// Puts a white piece where it attacks `square`.
    pub fn put_attacker_of(&mut self, square: Square, piece: Piece) -> Option<Square> {
        // A black pawn attacks the squares that a white one would attack it from.
        let lines = self.board.reach(square, piece.role.of(Color::Black));
        let from = self.empty_square_on(lines)?;
        self.put(from, piece)
    }

    /// Puts the hero one quiet move away from `square`.
    pub fn put_hero_near(&mut self, square: Square) -> Option<Square> {
        if self.hero.role == Role::Pawn {
            self.put(Square::new(square.x, square.y - 1), self.hero)
        } else {
            self.put_attacker_of(square, self.hero)
        }
    }

    /// Puts two pieces on one of the lines that `slider` would have from the key square.
    pub fn line_up(&mut self, slider: Piece, front: Piece, back: Piece) -> Option<()> {
        let direction = *steps(slider).choose(self.rng)?;
        let mut last = self.key_square;
        for piece in [front, back] {
            let square = self.empty_square_on(self.board.ray(last, direction))?;
            last = self.put(square, piece)?;
        }
        Some(())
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

    /// Above the easy level a tactic gets bystanders and both kings.
    pub fn fill_in(&mut self) -> Option<()> {
        self.scatter(self.level.pick(0, 4, 9), &[Color::Black, Color::White]);
        if self.level != Level::Easy {
            self.add_kings()?;
        }
        Some(())
    }

    fn add_kings(&mut self) -> Option<()> {
        for color in Color::ALL {
            if self.board.kings(color).is_empty() {
                let file = self.rng.random_range(1..=8);
                let rank = self.rng.random_range(1..=2);
                self.put(
                    Square::new(file, color.fold_wb(rank, 9 - rank)),
                    color.king(),
                )?;
            }
        }
        Some(())
    }
}

fn random_square(rng: &mut Pcg32) -> Square {
    Square::new(rng.random_range(1..=8), rng.random_range(1..=8))
}

impl Candidate {
    pub fn is_solved_by_hero(&self) -> bool {
        let mover = |finding: &FindingRef| self.problem.position.at(finding.piece()?);
        self.solutions
            .iter()
            .all(|finding| mover(finding) == Some(self.hero))
    }

    pub fn has_mate(&self) -> bool {
        !checks::GIVE_MATE
            .solve(&self.problem, FULL_BUDGET)
            .findings
            .is_empty()
    }

    fn is_solution(&self, mv: Move) -> bool {
        self.solutions
            .iter()
            .any(|finding| finding.first_move() == Some(mv))
    }

    /// Whether something plainly better is on the board: a mate, or a piece for free.
    fn is_outshone(&self) -> bool {
        for capture in hanging::EXERCISE.solve(&self.problem, FULL_BUDGET).findings {
            let is_solution = capture.first_move().is_some_and(|mv| self.is_solution(mv));
            if capture.gain() > Some(1) && !is_solution {
                return true;
            }
        }
        self.has_mate()
    }

    /// The hero does it, nothing is plainly better, and at the hard level a wrong move tempts.
    pub fn is_clean_tactic(&self, has_decoy: fn(&Self) -> bool) -> bool {
        self.is_solved_by_hero()
            && !self.is_outshone()
            && (self.level != Level::Hard || has_decoy(self))
    }

    fn wrong_moves(&self, board: &mut Board) -> Vec<Move> {
        let mut moves = board.moves();
        moves.retain(|&mv| !self.is_solution(mv));
        moves
    }

    pub fn has_wrong_capture(&self) -> bool {
        let mut board = Board::new(&self.problem.position);
        self.wrong_moves(&mut board)
            .iter()
            .any(|mv| board.at(mv.to).is_some())
    }

    pub fn has_wrong_capture_or_check(&self) -> bool {
        let mut board = Board::new(&self.problem.position);
        for mv in self.wrong_moves(&mut board) {
            if board.at(mv.to).is_some() || board.after(mv, |board| board.in_check(board.turn())) {
                return true;
            }
        }
        false
    }
}
