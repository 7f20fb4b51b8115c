//! The edits of one page. One that would pass a limit changes nothing, and says so.

use std::mem::discriminant;

use super::{MAX_MARKS, Mark, Page, Sign, Task};
use crate::chess::{Bounds, Color, GameGoal, MAX_PIECES, Piece, Position, Square};
use crate::modes::{FULL_BUDGET, MAX_STARS, Mode};
use crate::words::{Message, all_of, message};

impl Page {
    /// Carries a piece from a square, or from the palette, to a square, or off the board.
    pub fn carry(
        &mut self,
        piece: Piece,
        from: Option<Square>,
        to: Option<Square>,
    ) -> Result<(), Message> {
        let position = self.position();
        let adds_one = from.is_none() && to.is_some_and(|to| position.at(to).is_none());
        if adds_one && position.pieces().len() >= MAX_PIECES {
            return Err(message!("limit-pieces", limit = MAX_PIECES));
        }
        self.problem.carry(piece, from, to);
        self.keep_legal_moves();
        Ok(())
    }

    pub fn set_turn(&mut self, turn: Color) {
        self.problem.position.set_turn(turn);
        self.keep_legal_moves();
    }

    /// Drawing the same mark again erases it. In another colour, it replaces it.
    pub fn toggle_mark(&mut self, mark: Mark) -> Result<(), Message> {
        if self.marks.contains(&mark) {
            self.remove_marks_like(&mark);
            return Ok(());
        }
        self.put_mark(mark)
    }

    /// An empty text takes the label away.
    pub fn set_label(&mut self, at: Square, text: &str) -> Result<(), Message> {
        let label = Mark::Label {
            at,
            text: text.trim().to_string(),
        };
        if text.trim().is_empty() {
            self.remove_marks_like(&label);
            return Ok(());
        }
        self.put_mark(label)
    }

    fn put_mark(&mut self, mark: Mark) -> Result<(), Message> {
        let before = self.marks.len();
        self.remove_marks_like(&mark);
        if self.marks.len() == before && before >= MAX_MARKS {
            return Err(message!("limit-marks", limit = MAX_MARKS));
        }
        self.marks.push(mark);
        Ok(())
    }

    /// Those of its kind on its squares.
    fn remove_marks_like(&mut self, mark: &Mark) {
        self.marks
            .retain(|old| discriminant(old) != discriminant(mark) || old.ends() != mark.ends());
    }

    pub fn toggle_star(&mut self, square: Square) -> Result<(), Message> {
        let stars = &mut self.problem.stars;
        if !self.problem.mode.has_stars() {
            return Err(message!("stars-need-route"));
        } else if stars.contains(&square) {
            stars.retain(|&star| star != square);
        } else if stars.len() >= MAX_STARS {
            return Err(message!("limit-stars", limit = MAX_STARS));
        } else {
            stars.push(square);
        }
        Ok(())
    }

    /// A plain click, in a mode that asks about one piece: it chooses the piece there.
    pub fn choose_square(&mut self, square: Square) {
        let problem = &mut self.problem;
        if !problem.mode.has_focus() {
            return;
        }
        if problem.position.at(square).is_some() {
            if problem.in_focus().is_none_or(|(focus, _)| focus != square) {
                problem.focus = Some(square);
            }
        } else if problem.mode.has_stars() && problem.stars.is_empty() {
            // The answer has just asked for a star.
            problem.stars.push(square);
        }
    }

    /// Removes the piece on a square, or else whatever is drawn on it.
    pub fn erase(&mut self, square: Square) {
        if let Some(piece) = self.position().at(square) {
            self.problem.carry(piece, Some(square), None);
            self.keep_legal_moves();
        } else {
            self.problem.stars.retain(|&star| star != square);
            self.marks.retain(|mark| !mark.ends().contains(&square));
        }
    }

    /// Keeps only what the new position's board has squares for.
    pub fn set_position(&mut self, position: Position) {
        let area = position.bounds().area();
        if position.bounds() != self.position().bounds() {
            self.view.area = None;
        }
        self.marks
            .retain(|mark| mark.ends().iter().all(|&end| area.contains(end)));
        self.problem.stars.retain(|&star| area.contains(star));
        self.problem.focus = self
            .problem
            .focus
            .filter(|&focus| position.at(focus).is_some());
        self.problem.position = position;
        self.keep_legal_moves();
    }

    /// Moves everything to another board. Returns what that had no room for, if anything.
    pub fn change_board(&mut self, bounds: Bounds) -> Option<Message> {
        let old = self.clone();
        self.set_position(old.position().on(bounds));
        let pieces = old.position().pieces().len() - self.position().pieces().len();
        let stars = old.problem.stars.len() - self.problem.stars.len();
        let marks = old.marks.len() - self.marks.len();
        let moves = old
            .moves
            .move_count()
            .saturating_sub(self.moves.move_count());
        let mut dropped = vec![
            (pieces, message!("dropped-pieces", count = pieces)),
            (stars, message!("dropped-stars", count = stars)),
            (marks, message!("dropped-marks", count = marks)),
            (moves, message!("dropped-moves", count = moves)),
        ];
        dropped.retain(|&(count, _)| count > 0);
        if dropped.is_empty() {
            return None;
        }
        let things = all_of(dropped.into_iter().map(|(_, things)| things));
        Some(message!("board-has-no-room", things = things))
    }

    /// A fresh start: the stars, the marks and the tags were about the old position.
    pub fn reset_to(&mut self, position: Position) {
        self.marks.clear();
        self.problem.stars.clear();
        self.problem.focus = None;
        self.tags.clear();
        self.set_position(position);
    }

    /// Takes a typed or pasted position with its moves, and the mode that it implies, if any.
    pub fn take_position_of(&mut self, typed: Self) {
        self.reset_to(typed.problem.position);
        if typed.moves.has_moves() {
            self.moves = typed.moves;
            self.task = typed.task;
            self.drop_idle_mode();
        }
        if !typed.problem.mode.is_diagram() {
            self.set_mode(typed.problem.mode);
            self.problem.attacker.color = typed.problem.attacker.color;
            self.problem.focus = typed.problem.focus;
        }
        self.view.area = None;
    }

    /// Its mode and that mode's options.
    pub fn take_mode_of(&mut self, other: &Self) {
        self.set_mode(other.problem.mode);
        self.problem.attacker = other.problem.attacker;
        self.view.unsafe_forks = other.view.unsafe_forks;
    }

    /// A task that the new mode does not offer becomes that mode's own.
    pub fn set_mode(&mut self, mode: Mode) {
        self.problem.mode = mode;
        let Some(task) = &mut self.task else { return };
        let is_offered = mode
            .rules()
            .task_choices
            .iter()
            .any(|choice| choice.task == *task);
        if !is_offered && *task != Task::Play {
            *task = Task::Find;
        }
    }

    /// The page's moves are the solution. With none, it picks the most special of the mode's tasks
    /// that has an answer here.
    pub fn make_exercise(&mut self) {
        self.game = None;
        if self.has_stored_solution() {
            self.task = Some(Task::Play);
            self.take_blamed_moves_as_wrong();
            self.judge_side_lines(self.exercise_start());
            return;
        }
        self.task = Some(Task::Find);
        let problem = self.at(self.exercise_start()).problem;
        for choice in problem.mode.rules().task_choices {
            let exercise = choice.task.exercise(problem.mode);
            if exercise.is_some_and(|exercise| {
                !exercise
                    .fitting(&problem, FULL_BUDGET / 100)
                    .findings
                    .is_empty()
            }) {
                self.task = Some(choice.task.clone());
            }
        }
    }

    /// A move of the pupil's with a `?` is no right answer. The other side's may well have one.
    fn take_blamed_moves_as_wrong(&mut self) {
        for node in 1..=self.moves.move_count() {
            let annotation = self.moves[node].annotation();
            if annotation.is_wrong || annotation.move_sign().is_some_and(Sign::is_blame) {
                self.set_wrong(node, self.is_pupils_move(node));
            }
        }
    }

    /// Its moves stay.
    pub fn drop_exercise(&mut self) {
        self.task = None;
        self.broken_lines.clear();
    }

    /// A page is a game or an exercise, never both.
    pub fn toggle_game(&mut self) {
        if self.game.take().is_none() {
            self.drop_exercise();
            self.game = Some(GameGoal::usual_for(self.position()));
        }
    }

    /// One of the mode's task choices.
    pub fn choose_task(&mut self, task: Task) {
        self.task = Some(task);
    }
}
