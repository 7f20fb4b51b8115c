//! The edits of one page. One that would pass a limit changes nothing, and says so.

use std::mem::discriminant;

use super::{MAX_MARKS, Mark, Page, Task, page_answer};
use crate::chess::{Bounds, MAX_PIECES, Move, Piece, Position, Square};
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
        Ok(())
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
        if let Some(Task::Play(lines)) = &mut self.task {
            lines.retain(|line| {
                line.iter()
                    .all(|mv| area.contains(mv.from) && area.contains(mv.to))
            });
        }
        self.problem.position = position;
    }

    /// Moves everything to another board. Returns what that had no room for, if anything.
    pub fn change_board(&mut self, bounds: Bounds) -> Option<Message> {
        let old = self.clone();
        self.set_position(old.position().on(bounds));
        let pieces = old.position().pieces().len() - self.position().pieces().len();
        let stars = old.problem.stars.len() - self.problem.stars.len();
        let marks = old.marks.len() - self.marks.len();
        let lines = old.stored_lines().len() - self.stored_lines().len();
        let mut dropped = vec![
            (pieces, message!("dropped-pieces", count = pieces)),
            (stars, message!("dropped-stars", count = stars)),
            (marks, message!("dropped-marks", count = marks)),
            (lines, message!("dropped-solutions", count = lines)),
        ];
        dropped.retain(|&(count, _)| count > 0);
        if dropped.is_empty() {
            return None;
        }
        let things = all_of(dropped.into_iter().map(|(_, things)| things));
        Some(message!("board-has-no-room", things = things))
    }

    /// A fresh start: the stars, the marks and any stored solution were about the old position.
    pub fn reset_to(&mut self, position: Position) {
        self.marks.clear();
        self.problem.stars.clear();
        self.problem.focus = None;
        if matches!(self.task, Some(Task::Play(_))) {
            self.task = None;
        }
        self.set_position(position);
    }

    /// Takes a typed or pasted position, and the mode that it implies, if any.
    pub fn take_position_of(&mut self, typed: Self) {
        self.reset_to(typed.problem.position);
        if !typed.problem.mode.is_diagram() {
            self.set_mode(typed.problem.mode);
            self.problem.attacker.color = typed.problem.attacker.color;
            self.problem.focus = typed.problem.focus;
        }
        self.view.area = None;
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
        if !is_offered && !matches!(task, Task::Play(_)) {
            *task = Task::Find;
        }
    }

    /// Of the mode's tasks, it picks the most special one that has an answer here.
    pub fn make_exercise(&mut self) {
        self.task = Some(Task::Find);
        for choice in self.problem.mode.rules().task_choices {
            let answer = page_answer(&self.problem, Some(&choice.task), FULL_BUDGET / 100);
            if !answer.findings.is_empty() {
                self.task = Some(choice.task.clone());
            }
        }
    }

    /// Any stored solution goes with the task.
    pub fn drop_exercise(&mut self) {
        self.task = None;
    }

    /// One of the mode's task choices.
    pub fn choose_task(&mut self, task: Task) {
        self.task = Some(task);
    }

    /// Accepts one more line as a solution.
    pub fn add_solution(&mut self, line: Vec<Move>) {
        let mut lines = self.stored_lines().to_vec();
        if !lines.contains(&line) {
            lines.push(line);
        }
        self.task = Some(Task::Play(lines));
    }
}
