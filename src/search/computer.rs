//! The computer as a player. Unlike the search for outcomes it knows the game's goal, repetitions,
//! and where pieces stand well.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::alpha_beta::{MATE, is_mate_value};
use super::evaluation::{Evaluation, PAWN};
use super::move_queue::MoveQueue;
use super::search_board::SearchBoard;
use super::table::{Entry, MAX_PLY, MoveMemory, Table};
use super::window::Window;
use crate::chess::{Board, Color, GameGoal, GameLine, Move, Position, Square};

/// For one move, in looks along a line.
const BUDGET: i64 = 2_000_000;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Strength {
    Beginner,
    Easy,
    Medium,
    Strong,
}

struct Habits {
    plies: i32,
    /// How far it may misjudge a move, in hundredths of a pawn.
    error: i32,
    /// How often it moves with no look at the reply.
    carelessness: f64,
}

impl Strength {
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Easy, Self::Medium, Self::Strong];

    fn habits(self) -> Habits {
        let (plies, error, carelessness) = match self {
            Self::Beginner => (1, 2 * PAWN, 0.85),
            Self::Easy => (2, PAWN / 2, 0.2),
            Self::Medium => (3, PAWN / 4, 0.0),
            Self::Strong => (20, 0, 0.0),
        };
        Habits {
            plies,
            error,
            carelessness,
        }
    }
}

/// `None` if there is no move. The same game and seed give the same move.
pub fn computer_move(game: &GameLine, strength: Strength, seed: u64) -> Option<Move> {
    let (mv, _) = best_choice(game, strength, seed)?;
    Some(mv)
}

/// Who reaches the game's goal by force, as far as the strong level can see.
pub fn forced_winner(game: &GameLine) -> Option<Color> {
    if let Some(ending) = game.ending() {
        return ending.winner();
    }
    let (_, value) = best_choice(game, Strength::Strong, 0)?;
    is_mate_value(value).then(|| game.position().turn() ^ (value < 0))
}

/// With its value.
fn best_choice(game: &GameLine, strength: Strength, seed: u64) -> Option<(Move, i32)> {
    let mut rng = Pcg32::seed_from_u64(seed ^ ((game.moves().len() as u64) << 32));
    match game.position().chess() {
        Some(chess) => {
            let key_of = |position: &Position| Some(position.chess()?.key());
            Player::new(game, key_of).choose(chess, game, strength, &mut rng)
        }
        None => {
            let key_of = |position: &Position| Some(Board::new(position).key());
            let board = Board::new(game.position());
            Player::new(game, key_of).choose(board, game, strength, &mut rng)
        }
    }
}

struct Player {
    evaluation: Evaluation,
    side: Color,
    /// The keys of the positions before the one being searched.
    seen: Vec<u64>,
    table: Table,
    memory: MoveMemory,
    budget: i64,
    /// It does not look whether a piece can be taken.
    is_careless: bool,
}

impl Player {
    fn new(game: &GameLine, key_of: impl Fn(&Position) -> Option<u64>) -> Self {
        let position = game.position();
        // Nothing from before a capture or a pawn move can come again.
        let count = position.rights().halfmoves as usize + 1;
        let recent = game.positions().iter().rev().take(count);
        Self {
            evaluation: Evaluation {
                area: position.bounds().area(),
                goal: game.goal,
            },
            side: position.turn(),
            seen: recent.filter_map(key_of).collect(),
            table: Table::default(),
            memory: MoveMemory::default(),
            budget: BUDGET,
            is_careless: false,
        }
    }

    /// Searches one ply deeper each round, until its depth or its budget is used up.
    fn choose<B: SearchBoard>(
        &mut self,
        mut board: B,
        game: &GameLine,
        strength: Strength,
        rng: &mut Pcg32,
    ) -> Option<(Move, i32)> {
        let habits = strength.habits();
        self.is_careless = rng.random_bool(habits.carelessness);
        let plies = if self.is_careless { 1 } else { habits.plies };
        let mut no_limit = i64::MAX;
        let mut choices = Vec::new();
        for &mv in board.moves(&mut no_limit).iter() {
            choices.push((mv, rng.random_range(0..=habits.error)));
        }
        if let Some(square) = game.fresh_promotion() {
            choices.retain(|&(mv, _)| mv.into().to == square);
        }
        choices.shuffle(rng);
        let mut known_value = 0;
        for depth in 1..=plies {
            let mut best = -2 * MATE;
            for index in 0..choices.len() {
                let (mv, error) = choices[index];
                let window = Window {
                    alpha: best - error,
                    ..Window::WHOLE
                };
                let value = self.move_value(&board, mv, depth, 0, window);
                // It is never so wrong as to pass a win over, or to put one off.
                let value = value + if is_mate_value(value) { 0 } else { error };
                if self.budget >= 0 && value > best {
                    best = value;
                    choices[..=index].rotate_right(1);
                }
            }
            if self.budget < 0 {
                break;
            }
            known_value = best;
            if is_mate_value(best) {
                break;
            }
        }
        choices.first().map(|&(mv, _)| (mv.into(), known_value))
    }

    fn move_value<B: SearchBoard>(
        &mut self,
        board: &B,
        mv: B::Move,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> i32 {
        let played: Move = mv.into();
        let is_the_goal = self.evaluation.goal == GameGoal::Promote && played.promotion.is_some();
        let mut next = board.after(mv, &mut self.budget);
        let theirs = window.for_other_side();
        let promoted = is_the_goal.then_some(played.to);
        -self.value(&mut next, promoted, depth - 1, ply + 1, theirs)
    }

    /// For the side to move. It loses unless it takes a pawn that has just `promoted`.
    fn value<B: SearchBoard>(
        &mut self,
        board: &mut B,
        promoted: Option<Square>,
        depth: i32,
        ply: usize,
        mut window: Window,
    ) -> i32 {
        let lost = -MATE + ply as i32;
        let side = self.side ^ (ply % 2 == 1);
        let Some(standing) = self.evaluation.of(board, side) else {
            return lost;
        };
        let key = board.key();
        if self.seen.contains(&key) {
            return 0;
        } else if ply == MAX_PLY || self.budget < 0 {
            return standing;
        }
        let is_lost_if_idle = promoted.is_some() || board.in_check();
        // Past the horizon only captures are tried, and the side may keep what it has.
        let may_rest = depth <= 0 && !is_lost_if_idle;
        if may_rest && standing >= window.beta && ply > 1 {
            return standing;
        }
        let moves = board.moves(&mut self.budget);
        if moves.is_empty() {
            return if is_lost_if_idle { lost } else { 0 };
        } else if self.is_careless && promoted.is_none() {
            return standing;
        }

        let mut queue = self.in_order(board, &moves, key, ply, may_rest);
        let mut best = if may_rest { standing } else { lost };
        let mut best_index = None;
        self.seen.push(key);
        while best < window.beta
            && let Some(index) = queue.pop_best()
        {
            let mv = moves[index];
            if promoted.is_some_and(|square| mv.into().to != square) {
                continue;
            }
            window.alpha = window.alpha.max(best);
            let value = self.move_value(board, mv, depth, ply, window);
            if value > best {
                best = value;
                best_index = u8::try_from(index).ok();
            }
            if value >= window.beta && board.prize(mv) == 0 {
                self.memory.remember(B::move_id(mv), ply);
            }
        }
        self.seen.pop();
        // Values depend on the way here, through repetitions, so only the move is kept.
        if depth > 0 {
            self.table.put(Entry {
                key,
                best: best_index,
                ..Entry::default()
            });
        }
        best
    }

    fn in_order<B: SearchBoard>(
        &self,
        board: &mut B,
        moves: &[B::Move],
        key: u64,
        ply: usize,
        only_captures: bool,
    ) -> MoveQueue {
        let known_best = self.table.get(key).and_then(|entry| entry.best);
        let mut queue = MoveQueue::default();
        for (index, &mv) in moves.iter().enumerate() {
            let prize = board.prize(mv);
            if !only_captures && known_best.map(usize::from) == Some(index) {
                queue.push_first(index);
            } else if prize > 0 && !board.loses_at_once(mv) {
                queue.push_capture(index, prize, board.mover_value(mv));
            } else if !only_captures {
                queue.push_quiet(index, self.memory.score(B::move_id(mv), ply));
            }
        }
        queue
    }
}
