//! Whether a planted exercise is true: its one solution is clearly the best move, and pays.

use super::{Candidate, Generator, Level};
use crate::chess::{Board, Move, Role};
use crate::modes::{Continuation, Exercise, FULL_BUDGET, FindingRef, Goal, Task, wins_by};
use crate::search::{
    Child, GLANCE, LONGEST_FORCED_MATE, LOOK, Node, PositionalSearch, Search, WIN,
};

/// Plies after the move. An exercise is made once and solved often, so it gets a longer look.
const PROOF: i32 = LOOK + 2;
/// The longest line that a child is asked to see.
const LONGEST_LINE: usize = 5;

impl Generator<'_> {
    /// Whether, with just the kings added, a move to the key square wins material at a glance.
    pub fn wins_already(&mut self) -> bool {
        let is_fit = self.suits_level()
            && self.add_kings().is_some()
            && self.board.position().chess().is_some();
        if !is_fit {
            return false;
        }
        let node = Node::new(&self.board);
        self.search.children(&node).iter().any(|child| {
            child.mv.to == self.key_square
                && self.search.move_reaches(child, GLANCE, node.material + WIN)
        })
    }

    /// The hero's move, if at a glance it is the only one that reaches the exercise's goal.
    pub(super) fn standout_move(&mut self, goal: Goal) -> Option<Move> {
        let node = Node::new(&self.board);
        let children = self.search.children(&node);
        let enough = node.material + if goal == Goal::Defence { 1 - WIN } else { WIN };
        let is_heros = |child: &&Child| self.board.at(child.mv.from) == Some(self.hero);
        let mut heros = children.iter().filter(is_heros);
        let best = heros.find(|child| self.search.move_reaches(child, GLANCE, enough))?;
        if goal == Goal::Defence && !self.is_quiet_defence(best) {
            return None;
        }
        if !self.search.is_clearly_best(&children, best, GLANCE, enough) {
            return None;
        }
        if goal == Goal::Defence && !PositionalSearch::default().is_the_defence(best, &children) {
            return None;
        }
        Some(best.mv)
    }

    /// Whether a defence neither takes nor checks, and leaves no check that matters. After a check
    /// the play is about the kings, which a count of material cannot judge.
    fn is_quiet_defence(&mut self, defence: &Child) -> bool {
        let theirs = &defence.node;
        // One that takes something is found without seeing the threat.
        if defence.prize > 0 || theirs.in_check() {
            return false;
        }
        let mut checks = self.search.children(theirs);
        checks.retain(|reply| reply.node.in_check());
        let their_queen = theirs.turn().queen();
        let pieces = self.board.pieces();
        if pieces.iter().any(|&(_, piece)| piece == their_queen) {
            return checks.is_empty();
        }
        // A king or a pawn mostly makes room, and the check still comes.
        if matches!(self.hero.role, Role::Pawn | Role::King) {
            return true;
        }
        !checks
            .iter()
            .any(|check| self.search.move_reaches(check, GLANCE, theirs.material))
    }
}

impl Candidate {
    /// The line that follows the solution, if a longer search bears the exercise out.
    pub(super) fn prove(
        &self,
        search: &mut Search,
        exercise: &Exercise,
        mv: Move,
    ) -> Option<Continuation> {
        let board = Board::new(&self.problem.position);
        let node = Node::new(&board);
        let is_its_finding = |finding: &FindingRef| finding.first_move() == Some(mv);
        let finding = self
            .solutions
            .iter()
            .find(|finding| is_its_finding(finding))?;
        let best = node.child(mv)?;
        let next = Continuation::search(search, &board, Some(mv))?;
        let enough = match exercise.goal {
            Goal::Defence if next.spoils.has_capture => return None,
            Goal::Defence => node.material,
            Goal::Material if !wins_by(finding, &next) || self.is_slight(&next) => return None,
            _ => (node.material + WIN).max(self.level.pick(2, 1, 1)),
        };
        if node.material + next.outcome.gain < enough || next.line().len() > LONGEST_LINE {
            return None;
        }
        let children = search.children(&node);
        // A defence has had its longer look from the positional search.
        let is_proved = exercise.goal == Goal::Defence;
        let is_sound = self.has_one_solution(exercise, mv)
            && search.is_clearly_best(&children, &best, LOOK, enough)
            && !search.mates_in(&node, LONGEST_FORCED_MATE)
            && Continuation::confirmed(search, &board, Some(mv))?
                .outcome
                .score()
                >= next.outcome.score()
            && (is_proved || search.is_clearly_best(&children, &best, PROOF, enough));
        (is_sound && !search.is_stopped()).then_some(next)
    }

    /// On a crowded board a rook is hardly better than a knight or a bishop.
    fn is_slight(&self, next: &Continuation) -> bool {
        let wins_a_rook = next
            .spoils
            .prize()
            .is_some_and(|prize| prize.role == Role::Rook);
        self.level == Level::Hard && wins_a_rook && next.outcome.gain <= WIN
    }

    /// Whether no other move would count as right.
    fn has_one_solution(&self, exercise: &Exercise, mv: Move) -> bool {
        let is_alone = |solutions: &[FindingRef]| {
            solutions
                .iter()
                .all(|solution| solution.first_move() == Some(mv))
        };
        self.task == Task::Play
            || is_alone(&self.solutions)
            || is_alone(&exercise.solve(&self.problem, FULL_BUDGET).findings)
    }

    pub fn is_solved_by_hero(&self) -> bool {
        let mover = |finding: &FindingRef| self.problem.position.at(finding.piece()?);
        self.solutions
            .iter()
            .all(|finding| mover(finding) == Some(self.hero))
    }

    /// At the hard level, some capture or check must be wrong.
    pub fn tempts_at_hard_level(&self) -> bool {
        let mut board = Board::new(&self.problem.position);
        let mut wrong_moves = board.moves();
        wrong_moves.retain(|&mv| {
            self.solutions
                .iter()
                .all(|finding| finding.first_move() != Some(mv))
        });
        let tempts = |mv: Move| {
            board.at(mv.to).is_some() || board.after(mv, |board| board.in_check(board.turn()))
        };
        self.level != Level::Hard || wrong_moves.into_iter().any(tempts)
    }
}
