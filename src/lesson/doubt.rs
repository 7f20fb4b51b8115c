//! Whether a coach's own exercise teaches true chess.

use super::{Page, START, Task};
use crate::chess::{Board, Move};
use crate::modes::{Continuation, FULL_BUDGET, Goal, Input};
use crate::search::{Node, Outcome, Search, WIN};
use crate::words::{Message, in_notation, message};

/// Of an exercise's lines, this many are looked at.
const MOST_LINES: usize = 32;

/// What a search has against the solutions of an exercise that asks for a move.
pub fn doubt(page: &Page) -> Option<Message> {
    let page = page.clone().into_posed();
    let task = page.task.as_ref()?;
    let mode = page.problem.mode;
    if !matches!(task.input(mode), Input::Move(_)) || !page.position().bounds().is_small() {
        return None;
    }
    let mut search = Search::new(FULL_BUDGET);
    let board = page.start_board();
    let goal = match task.exercise(mode) {
        Some(exercise) => exercise.goal,
        None if page.tactic_shown().is_some() => Goal::Material,
        None => Goal::Pattern,
    };
    let mut best_score = i32::MIN;
    for solution in page.answer(FULL_BUDGET).findings.iter().take(MOST_LINES) {
        let line = solution.moves();
        let next = match solution.continuation() {
            Some(next) => next.clone(),
            None => page.after_stored_line(&mut search, &board, line)?,
        };
        let mv = in_notation(&board, *line.first()?);
        if next.outcome.is_stalemate && *task != Task::Play {
            return Some(message!("doubt-stalemate", mv = mv));
        } else if next.outcome.loses() && !next.outcome.is_stalemate {
            return Some(message!(
                "doubt-loses",
                mv = mv,
                line = next.notation(),
                side = next.side,
                prize = next.prize(),
                is_mate = next.outcome.is_mated()
            ));
        } else if goal == Goal::Material && !next.outcome.wins() {
            return Some(message!(
                "doubt-wins-nothing",
                mv = mv,
                line = next.notation()
            ));
        }
        best_score = best_score.max(next.outcome.score());
    }
    better_move(&mut search, &board, best_score)
}

/// A mate or a win of material that the solutions pass over.
fn better_move(search: &mut Search, board: &Board, score: i32) -> Option<Message> {
    // With no solution there is another warning.
    if score == i32::MIN {
        return None;
    }
    let best = match search.forced_mate(&Node::new(board)) {
        Some(line) => Continuation::new(board, Outcome::of_line(board, line)),
        None => Continuation::search(search, board, None)?,
    };
    let mv = in_notation(board, *best.line().first()?);
    match best.outcome.mate {
        Some(count) if count > 0 && best.outcome.score() > score => {
            Some(message!("doubt-mate", mv = mv, count = count))
        }
        None if best.outcome.score() >= score.max(0) + WIN => {
            Some(message!("doubt-better", mv = mv, prize = best.prize()))
        }
        _ => None,
    }
}

impl Page {
    /// What comes of a stored line. The search's own line counts where it leaves the stored one by
    /// a defence that the coach has not answered and that takes the whole gain away.
    fn after_stored_line(
        &self,
        search: &mut Search,
        board: &Board,
        line: &[Move],
    ) -> Option<Continuation> {
        let own = Continuation::search(search, board, line.first().copied())?;
        let first = self.moves.child_with(START, line.first().copied())?;
        let is_answered = self.moves.child_with(first, own.reply()).is_some();
        if own.outcome.is_mated() || (!own.outcome.wins() && !is_answered) {
            return Some(own);
        }
        Continuation::beyond(search, board, line)
    }
}
