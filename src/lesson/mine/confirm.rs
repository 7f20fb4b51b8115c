//! Does a move of a theme really win material here, with nothing better about?

use shakmaty::{Chess, Move, MoveList, Position as _};

use crate::chess::Position;
use crate::lesson::{Task, solve_task};
use crate::modes::{FULL_BUDGET, Mode, Problem};
use crate::search::{BEYOND, MATE, Search, after, material, mates_soon, worth};

/// A win is at least this many hundredths of a pawn: the exchange, or a piece for a pawn.
const WIN: i32 = 180;
/// Every other move must be at least this much worse, or a pupil who plays it would be wronged.
const CLEAR: i32 = 120;
/// A side further behind than this is lost even after the win.
const LOST: i32 = -600;
/// Plies after the move: a glance to sift, then a longer look to be sure.
const GLANCE: i32 = 2;
const LOOK: i32 = 4;
/// A position that needs more than this is too wild for a beginner's exercise.
const NODES: i64 = 100_000;

/// A position of a game, being searched for one theme after another.
struct Trial<'a> {
    chess: &'a Chess,
    legal_moves: MoveList,
    last_move: Option<Move>,
    /// The material that the side to move has anyway. Winning back what was just taken is no win.
    par: i32,
    search: Search,
}

/// The first of the themes that wins here, with its one solution. Of two moves that win as much,
/// one is often worse in ways that counting material cannot see, so such a position is passed over.
pub fn confirm(
    position: &Position,
    last_move: Option<Move>,
    chess: &Chess,
    themes: &[Mode],
) -> Option<(Mode, crate::chess::Move)> {
    let par = material(chess) + last_move.and_then(Move::capture).map_or(0, worth);
    if par < LOST {
        return None;
    }
    let legal_moves = chess.legal_moves();
    let mut trial = Trial {
        chess,
        legal_moves,
        last_move,
        par,
        search: Search::new(NODES),
    };
    let mut problem = Problem::new(position.clone(), Mode::None);
    for &theme in themes {
        problem.mode = theme;
        if let Some((value, best)) = trial.best_move_of(&problem)
            && trial.is_sound(theme, best, value)
        {
            return Some((theme, best.into()));
        }
    }
    None
}

impl Trial<'_> {
    /// The material that a move must reach to count as a win.
    fn aim(&self, theme: Mode, mv: Move) -> i32 {
        let tactic = theme.rules().tactic.as_ref();
        if tactic.is_some_and(|tactic| tactic.is_a_capture) {
            return self.par + WIN;
        }
        let after_its_own_capture = material(self.chess) + mv.capture().map_or(0, worth);
        self.par.max(after_its_own_capture) + WIN
    }

    fn is_recapture(&self, mv: Move) -> bool {
        self.last_move
            .is_some_and(|last| last.is_capture() && last.to() == mv.to())
    }

    /// Of the moves that show the problem's theme and win at a glance, the best, with its value.
    fn best_move_of(&mut self, problem: &Problem) -> Option<(i32, Move)> {
        let mut found = solve_task(problem, &Task::Find, FULL_BUDGET).findings;
        found.retain(|finding| finding.gain().is_none_or(|gain| gain >= 2));
        if found.is_empty() {
            return None;
        }
        let mut best: Option<(i32, Move)> = None;
        for &mv in &self.legal_moves {
            let shows_theme = found
                .iter()
                .any(|finding| finding.first_move() == Some(mv.into()));
            if !shows_theme || self.is_recapture(mv) {
                continue;
            }
            let aim = self.aim(problem.mode, mv);
            if !self.search.reaches(self.chess, mv, GLANCE, aim) {
                continue;
            }
            let value = self.search.of_move(self.chess, mv, GLANCE, aim - 1, BEYOND);
            if best.is_none_or(|(best_value, _)| value >= best_value) {
                best = Some((value, mv));
            }
        }
        best
    }

    fn has_rival(&mut self, best: Move, value: i32, depth: i32) -> bool {
        let mut others = self.legal_moves.iter().filter(|&&mv| mv != best);
        others.any(|&mv| self.search.reaches(self.chess, mv, depth, value - CLEAR))
    }

    /// The cheap questions come first, as most positions fail one of them.
    fn is_sound(&mut self, theme: Mode, best: Move, value: i32) -> bool {
        let aim = self.aim(theme, best).max(value - CLEAR);
        value < MATE - 100
            && !self.has_rival(best, value, GLANCE)
            && self.search.reaches(self.chess, best, LOOK, aim)
            && !self.has_rival(best, value, LOOK - 1)
            && !self.search.gave_up()
            && !mates_soon(self.chess)
            && !mates_soon(&after(self.chess, best))
    }
}
