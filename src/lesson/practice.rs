//! A pupil's run through a lesson. It works on copies, so the lesson never changes.

use std::sync::Arc;

use super::exercise::{Detour, route_after, theme, to_click};
use super::explain::{Sketch, idea, illegal_move, wrong_move, wrong_square};
use super::{Page, Task, solutions};
use crate::chess::{Board, Move, Square, Stretch};
use crate::solve::words::{capital, count, moving, piece_on, sentence};
use crate::solve::{Finding, Mode, Problem};

#[derive(Clone)]
pub struct Practice {
    pages: Vec<Arc<Page>>,
    outcomes: Vec<Outcome>,
    /// `None` once the run is over.
    pub attempt: Option<Attempt>,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The page asks nothing, or has no answer.
    Read,
    FirstTry,
    Missed,
}

#[derive(Clone)]
pub struct Attempt {
    pub page: Arc<Page>,
    /// The page's problem, with the right moves so far played.
    pub now: Problem,
    /// What would be right from here.
    right: Vec<Finding>,
    to_click: Vec<Stretch>,
    pub found: Vec<Stretch>,
    pub last_move: Option<Move>,
    /// The solution to draw, once it is played or given away.
    pub shown: Option<(Problem, Finding)>,
    pub solved: bool,
    /// Whether the last try was right, or `None` after a hint.
    pub verdict: Option<bool>,
    pub message: String,
    pub sketch: Sketch,
    hints: u8,
    helped: bool,
}

impl Practice {
    pub fn new(pages: Vec<Arc<Page>>) -> Self {
        Self {
            attempt: pages.first().cloned().map(Attempt::new),
            pages,
            outcomes: Vec::new(),
        }
    }

    /// The index of the page in hand, and the number of pages.
    pub fn progress(&self) -> (usize, usize) {
        (self.outcomes.len(), self.pages.len())
    }

    pub fn next(&mut self) {
        self.outcomes
            .extend(self.attempt.as_ref().map(Attempt::outcome));
        self.attempt = self
            .pages
            .get(self.outcomes.len())
            .cloned()
            .map(Attempt::new);
    }

    pub fn pages_with(&self, outcome: Outcome) -> Vec<Arc<Page>> {
        self.pages
            .iter()
            .zip(&self.outcomes)
            .filter(|&(_, &had)| had == outcome)
            .map(|(page, _)| page.clone())
            .collect()
    }
}

impl Attempt {
    pub fn new(page: Arc<Page>) -> Self {
        let right = page
            .task
            .as_ref()
            .map(|task| solutions(&page.problem, task))
            .unwrap_or_default();
        Self {
            now: page.problem.clone(),
            to_click: right.iter().flat_map(to_click).collect(),
            right,
            page,
            found: Vec::new(),
            last_move: None,
            shown: None,
            solved: false,
            verdict: None,
            message: String::new(),
            sketch: Sketch::default(),
            hints: 0,
            helped: false,
        }
    }

    /// The task, if the page has one with an answer.
    pub fn task(&self) -> Option<&Task> {
        self.page.task.as_ref().filter(|_| !self.right.is_empty())
    }

    pub fn wants_clicks(&self) -> bool {
        !self.to_click.is_empty()
    }

    pub fn wants_moves(&self) -> bool {
        self.task().is_some() && !self.solved && !self.wants_clicks()
    }

    fn outcome(&self) -> Outcome {
        match self.task() {
            None => Outcome::Read,
            Some(_) if self.solved && !self.helped => Outcome::FirstTry,
            Some(_) => Outcome::Missed,
        }
    }

    fn praise(&mut self, message: String) {
        (self.verdict, self.message, self.sketch, self.hints) =
            (Some(true), message, Sketch::default(), 0);
        self.shown = None;
    }

    fn correct(&mut self, (message, sketch): (String, Sketch)) {
        (self.verdict, self.message, self.sketch, self.helped) =
            (Some(false), message, sketch, true);
    }

    pub fn click(&mut self, square: Square) {
        if !self.wants_clicks() || self.found.iter().any(|found| found.contains(square)) {
            return;
        }
        let Some(index) = self
            .to_click
            .iter()
            .position(|answer| answer.contains(square))
        else {
            return self.correct(wrong_square(&self.now, square));
        };
        self.found.push(self.to_click.remove(index));
        self.solved = self.to_click.is_empty();
        self.praise(match self.to_click.len() {
            0 if self.found.len() == 1 => "That is the only one.".into(),
            0 => format!("You found all {}.", self.found.len()),
            left => format!("{left} more to find."),
        });
    }

    /// The board on which the pupil's moves are made.
    pub fn board(&self) -> Board {
        Board::for_play(&self.now.position)
    }

    pub fn play(&mut self, step: Move) {
        let Some(task) = self.task().filter(|_| self.wants_moves()).cloned() else {
            return;
        };
        if task.mode(self.now.mode) == Mode::Route {
            return self.walk(step);
        }
        let mut board = self.board();
        if !board.is_legal(step) {
            return self.correct(illegal_move(&mut board, step));
        }
        let mut right: Vec<_> = self
            .right
            .iter()
            .filter(|finding| finding.step() == Some(step))
            .cloned()
            .collect();
        // No stored line is better than a mate.
        if right.is_empty() && matches!(task, Task::Play(_)) && board.after(step, Board::is_mate) {
            right.push(Finding::Line(vec![step]));
        }
        // Where a longer line begins with the same move, the exercise goes on.
        right.sort_by_key(|finding| !matches!(finding, Finding::Line(line) if line.len() > 1));
        let Some(first) = right.first() else {
            return self.correct(wrong_move(&mut board, step, &task, self.now.mode));
        };
        let asked = self.now.clone();
        self.praise(sentence(&asked, &right[..1]));
        board.play(step);
        self.last_move = Some(step);
        self.solved = true;
        if let Finding::Line(line) = first {
            let mate = if board.is_mate() {
                " and it is checkmate"
            } else {
                ""
            };
            self.message = format!("{}{mate}.", capital(&moving(&asked.position, step)));
            if let Some(&reply) = line.get(1) {
                self.message += &format!(" In reply {}.", moving(&board.position(), reply));
                board.play(reply);
                self.last_move = Some(reply);
                let onward = right.iter().filter_map(|finding| match finding {
                    Finding::Line(line) if line.len() > 2 && line[1] == reply => {
                        Some(Finding::Line(line[2..].to_vec()))
                    }
                    _ => None,
                });
                if let onward @ [_, ..] = &onward.collect::<Vec<_>>()[..] {
                    (self.right, self.solved) = (onward.to_vec(), false);
                    self.message += " Your move again.";
                }
            }
        } else {
            self.shown = Some((asked, first.clone()));
        }
        self.now.position = board.position();
    }

    /// A route's move is right if the rest of the way is one move shorter.
    fn walk(&mut self, step: Move) {
        let Some(Finding::Route { piece, moves }) = self.right.first() else {
            return;
        };
        let (needed, position) = (moves.len(), &self.now.position);
        let mut sketch = Sketch {
            crosses: vec![step.to],
            ..Sketch::default()
        };
        let text = match route_after(&self.now, step) {
            Ok(rest) if rest.len() < needed => {
                self.solved = rest.is_empty();
                self.praise(match rest.len() {
                    0 => "You got there in the fewest moves.".into(),
                    left => format!("{} to go.", count(left, "move")),
                });
                self.right = vec![Finding::Route {
                    piece: step.to,
                    moves: rest,
                }];
                (self.now, self.last_move) = (self.now.after_route_move(step), Some(step));
                return;
            }
            Ok(rest) => format!(
                "That way takes {}. It can be done in {needed}.",
                count(rest.len() + 1, "move")
            ),
            Err(Detour::OtherPiece) => format!("Only {} moves.", piece_on(position, *piece)),
            Err(Detour::Illegal(mut board)) => return self.correct(illegal_move(&mut board, step)),
            Err(Detour::Takes) => {
                "On a route you may only take a piece that stands on a star.".into()
            }
            Err(Detour::AttackedBy(enemy)) => {
                sketch.replies.push((enemy, step.to));
                format!(
                    "That square is not safe: {} attacks it.",
                    piece_on(position, enemy)
                )
            }
            Err(Detour::DeadEnd) => "From there no way leads on.".into(),
        };
        self.correct((text, sketch));
    }

    /// First the idea, then where to look, then the answer.
    pub fn hint(&mut self) {
        let Some(task) = self.task().filter(|_| !self.solved).cloned() else {
            return;
        };
        let (bounds, best) = (self.now.position.bounds(), &self.right[0]);
        self.hints = (self.hints + 1).min(3);
        (self.verdict, self.helped, self.sketch) = (None, true, Sketch::default());
        self.message = match (self.hints, self.to_click.first(), best) {
            (1, ..) => idea(&task, theme(&self.page.problem, &task)).into(),
            (2, Some(answer), _) if bounds.has_letters() => {
                format!("Look along the {}-file.", bounds.file_name(answer.from.x))
            }
            (2, Some(answer), _) => format!("Look where x is {}.", answer.from.x),
            (_, Some(answer), _) => {
                self.sketch.rings.push(answer.from);
                format!("Try {}.", bounds.name(answer.from))
            }
            (2, None, Finding::Route { moves, .. }) => {
                format!("It takes {} from here.", count(moves.len(), "move"))
            }
            (2, None, _) => {
                self.sketch.rings.extend(best.piece());
                format!(
                    "Move {}.",
                    best.piece()
                        .map(|from| piece_on(&self.now.position, from))
                        .unwrap_or_default()
                )
            }
            (_, None, _) => {
                let step = best.step().into_iter();
                self.shown = Some((self.now.clone(), Finding::Line(step.clone().collect())));
                step.map(|step| capital(&moving(&self.now.position, step)) + ". Play it!")
                    .collect()
            }
        };
    }
}
