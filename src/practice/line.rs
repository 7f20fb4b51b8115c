//! The steps of an attempt that follow a page's stored moves.

use std::sync::Arc;

use super::judge::OtherMove;
use super::{Attempt, Feedback, Verdict};
use crate::chess::{Board, Move};
use crate::lesson::{Moment, NodeId, START, Task};
use crate::modes::sketch::Sketch;
use crate::modes::{Continuation, FULL_BUDGET, Input, Row, WrongMove};
use crate::search::Search;
use crate::words::{Message, Value, a_move, message, own_words};

impl Attempt {
    /// The main move of the stored solution from here.
    pub fn stored_move(&self) -> Option<Move> {
        if self.page.task != Some(Task::Play) {
            return None;
        }
        let &node = self.page.solution_moves(self.node).first()?;
        self.page.moves[node].mv
    }

    /// Judges a legal move against the stored solution.
    pub(super) fn play_stored(&mut self, mut board: Board, mv: Move) {
        let page = self.page.clone();
        let mut right_moves = page.solution_moves(self.node).into_iter();
        if let Some(node) = right_moves.find(|&node| page.moves[node].mv == Some(mv)) {
            self.follow(node, mv, board);
        } else if board.after(mv, Board::is_mate) {
            // No stored line is better than a mate.
            let sentence = message!("practice-played-mate", mv = a_move(&self.now.position, mv));
            board.play(mv);
            self.now.position = board.position();
            self.last_move = Some(mv);
            self.is_solved = true;
            self.praise(vec![sentence]);
        } else if let Some(feedback) = self.coachs_explanation(&board, mv) {
            self.give_feedback(feedback);
        } else {
            self.judge_against_line(&board, mv);
        }
    }

    /// Once the idea has been found, any way of finishing that is as good will do.
    fn judge_against_line(&mut self, board: &Board, mv: Move) {
        let is_first = self.node == START;
        let search_solution = || {
            let is_searched = board.bounds().is_small();
            let mut search = Search::new(if is_searched { FULL_BUDGET } else { 0 });
            let line = self.solutions.findings[0].moves();
            Some(Continuation::beyond(&mut search, board, line)?.outcome)
        };
        let solution = self.stored_outcome.get_or_init(search_solution).clone();
        let exercise = self.page.tactic_shown().and_then(|rules| rules.exercise);
        let other = OtherMove {
            problem: &self.now,
            board,
            mv,
            solution,
            asks_only_a_pattern: false,
            fitting: exercise
                .filter(|_| is_first)
                .and_then(|_| self.page.tactic_of(mv, FULL_BUDGET)),
            why_wrong: match exercise.map(|exercise| exercise.input) {
                Some(Input::Move(why_wrong)) if is_first => why_wrong,
                // A coach's own task need not be about the strongest move.
                _ if self.page.task_line.is_some() => |_| message!("wrong-not-the-task"),
                _ => WrongMove::there_is_better,
            },
        };
        let feedback = other.judge();
        if feedback.verdict == Verdict::AsGood && !is_first {
            self.now.position = self.now.position.after(mv);
            self.last_move = Some(mv);
            self.is_solved = true;
            self.praise(feedback.sentences);
        } else {
            self.give_feedback(feedback);
        }
    }

    /// For a wrong try that the coach has answered, in words or with moves.
    fn coachs_explanation(&self, board: &Board, mv: Move) -> Option<Feedback> {
        let tree = &self.page.moves;
        let node = tree.child_with(self.node, Some(mv))?;
        let mut notes = vec![self.page.note_at(node)];
        let mut line = vec![mv];
        for later in tree.line_after(node) {
            let Some(mv) = tree[later].mv else { break };
            line.push(mv);
            notes.push(self.page.note_at(later));
        }
        notes.retain(|note| !note.is_empty());
        if notes.is_empty() && line.len() == 1 {
            return None;
        }
        let words = notes.join(" ");
        // The line is played on the board, so it is written out only where nothing else is said.
        let reason = if words.is_empty() {
            let mut after = board.clone();
            after.play(mv);
            {
                let line = Value::Notation(after.san_line(&line[1..]));
                message!("practice-wrong-line", line = line)
            }
        } else {
            own_words(&words)
        };
        Some(Feedback {
            line: Moment::along(board, &line),
            ..Feedback::new(Verdict::Wrong, vec![reason])
        })
    }

    /// Plays the pupil's right move, and the reply if there is one.
    fn follow(&mut self, node: NodeId, mv: Move, mut board: Board) {
        let before = self.now.clone();
        let is_first = self.node == START;
        let tactic = is_first
            .then(|| self.page.tactic_of(mv, FULL_BUDGET))
            .flatten();
        let played = a_move(&before.position, mv);
        let mut sentences = vec![match &tactic {
            Some(tactic) => Row::of(tactic).sentence(&before),
            None if board.after(mv, Board::is_mate) => {
                message!("practice-played-mate", mv = played)
            }
            None => message!("practice-played", mv = played),
        }];
        self.step_to(node, &mut sentences);

        let mut replies = self.page.solution_moves(node);
        // The replies that the pupil has to answer come first.
        replies.sort_by_key(|&reply| self.page.right_lines(reply).is_empty());
        for &other in replies.iter().skip(1).rev() {
            if !self.page.right_lines(other).is_empty() {
                self.other_replies.push(other);
            }
        }
        self.is_solved = true;
        if let Some(&reply) = replies.first() {
            self.play_reply(reply, &mut sentences);
        }
        if self.is_solved && !self.other_replies.is_empty() {
            sentences.push(message!("practice-has-other-reply"));
        }
        self.praise(sentences);
        let Some(tactic) = tactic else { return };
        // It is drawn on the position that the move leaves.
        let sketch = Row::of(&tactic).sketch(&before, true);
        match self.lead_up.first_mut() {
            Some(moment) => moment.sketch = sketch,
            None => self.solution_sketch = sketch,
        }
    }

    fn play_reply(&mut self, reply: NodeId, sentences: &mut Vec<Message>) {
        if let Some(mv) = self.page.moves[reply].mv {
            let position = &self.now.position;
            sentences.push(message!(
                "practice-reply",
                side = position.turn(),
                mv = a_move(position, mv)
            ));
            self.lead_up
                .push(Moment::new(position.clone(), self.last_move));
        }
        self.step_to(reply, sentences);
        let solutions = self.page.stored_solutions(reply, FULL_BUDGET);
        if !solutions.findings.is_empty() {
            self.solutions = solutions;
            self.stored_outcome = Arc::default();
            self.is_solved = false;
            sentences.push(message!("practice-move-again"));
        }
    }

    fn step_to(&mut self, node: NodeId, sentences: &mut Vec<Message>) {
        let there = self.page.at(node);
        self.node = node;
        self.now = there.problem;
        self.last_move = self.page.moves[node].mv.or(self.last_move);
        if !there.note.is_empty() {
            sentences.push(own_words(&there.note));
        }
    }

    /// A pass with nothing said of it does not.
    fn shows_something(&self, node: NodeId) -> bool {
        let step = &self.page.moves[node];
        node == START || step.mv.is_some() || step.is_annotated()
    }

    pub(super) fn step_back(&mut self) {
        let mut node = self.page.moves[self.node].parent;
        while !self.shows_something(node) {
            node = self.page.moves[node].parent;
        }
        self.last_move = None;
        self.step_to(node, &mut Vec::new());
    }

    /// Whether [`Self::go_on`] has something to show on this page.
    pub fn has_more(&self) -> bool {
        match self.page.task {
            None => self.page.moves.first_child(self.node).is_some(),
            Some(_) => self.is_solved && !self.other_replies.is_empty(),
        }
    }

    /// Plays the next move of a page that explains, or sets up another of an exercise's replies.
    pub fn go_on(&mut self) {
        self.lead_up.clear();
        let mut sentences = Vec::new();
        if self.page.task.is_none() {
            let page = self.page.clone();
            for next in page.moves.line_after(self.node) {
                self.step_to(next, &mut sentences);
                if self.shows_something(next) {
                    break;
                }
            }
            return;
        }
        let Some(reply) = self.other_replies.pop() else {
            return;
        };
        self.step_to(self.page.moves[reply].parent, &mut Vec::new());
        self.play_reply(reply, &mut sentences);
        self.solution_sketch = Sketch::default();
        self.hints_given = 0;
        self.feedback = Some(Feedback::new(Verdict::OtherReply, sentences));
    }
}
