//! One exercise in a pupil's hands: each try is judged, and the next follows from it.

use std::sync::{Arc, OnceLock};

use super::PageResult;
use super::judge::OtherMove;
use crate::chess::{Board, Move, Position, Square, Stretch};
use crate::lesson::{Moment, NodeId, Page, START, Task, solve_task, squares_to_click};
use crate::modes::sketch::{ANSWER, Figure, Sketch};
use crate::modes::{
    Answer, Explanation, FULL_BUDGET, FindingRef, Goal, Input, Problem, Row, WrongMove,
    illegal_move,
};
use crate::search::Outcome;
use crate::words::{Message, a_move, message};

#[derive(Clone)]
pub struct Attempt {
    /// As the pupil meets it: an exercise begins where they take over.
    pub page: Arc<Page>,
    /// How far its moves have been followed.
    pub node: NodeId,
    /// The positions that the last step passed through on its way to `now`.
    pub lead_up: Vec<Moment>,
    /// Replies that the pupil has yet to answer, the next one last.
    pub(super) other_replies: Vec<NodeId>,
    /// The page's problem, with the right moves so far played.
    pub now: Problem,
    pub last_move: Option<Move>,
    pub is_solved: bool,
    /// What was said of the last try, or the last hint.
    pub feedback: Option<Feedback>,
    /// What would be right from here.
    pub(super) solutions: Answer,
    /// What comes of a stored solution from here. Copies share it, so it is searched once.
    pub(super) stored_outcome: Arc<OnceLock<Option<Outcome>>>,
    pub(super) squares_left: Vec<Stretch>,
    squares_found: Vec<Stretch>,
    /// The solution, once it is played or given away.
    pub solution_sketch: Sketch,
    pub(super) hints_given: u8,
    pub(super) was_helped: bool,
    /// All that the pupil has done here, less slips.
    pub steps: Vec<Step>,
}

/// Two attempts at a page that stand alike judge every move alike.
#[derive(PartialEq, Eq, Hash)]
pub struct Standing {
    node: NodeId,
    other_replies: Vec<NodeId>,
    position: Position,
    stars: Vec<Square>,
    focus: Option<Square>,
    is_solved: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    /// The move by its squares, or the square that was clicked. It is empty for a hint.
    pub played: String,
    /// As a coach would write it.
    pub name: String,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Feedback {
    pub verdict: Verdict,
    pub sentences: Vec<Message>,
    pub sketch: Sketch,
    /// A try that is not the solution, and what follows it. It is shown, and then taken back.
    pub line: Vec<Moment>,
}

impl Feedback {
    pub(super) fn new(verdict: Verdict, sentences: Vec<Message>) -> Self {
        Self {
            verdict,
            sentences,
            sketch: Sketch::default(),
            line: Vec::new(),
        }
    }
}

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Right, with more to do.
    Right,
    /// Allowed, on a route where any way will do.
    OnTheWay,
    Solved,
    Wrong,
    /// The rules do not allow it. It may have been a slip of the hand, so it costs nothing.
    Slip,
    /// Not what was asked, but as good. It costs nothing.
    AsGood,
    /// The search was stopped before it could tell.
    Unknown,
    Hint,
    /// The exercise has gone back, for another reply.
    OtherReply,
}

/// Whoever has to find a move sits on that side of the board.
pub fn as_the_pupil_meets(page: Arc<Page>) -> Arc<Page> {
    let Some(task) = &page.task else { return page };
    let mut posed = Page::clone(&page).into_posed();
    if task.is_one_move(posed.problem.mode) && posed.start_board().turn().is_black() {
        posed.view.flipped = true;
    }
    Arc::new(posed)
}

/// On a route one piece moves again and again, whoever's turn it is.
fn move_name(mut position: Position, mv: Move) -> String {
    if let Some(piece) = position.at(mv.from) {
        position.set_turn(piece.color);
    }
    let mut board = Board::new(&position);
    if board.is_legal(mv) {
        board.san(mv)
    } else {
        mv.name(position.bounds())
    }
}

impl Attempt {
    pub fn new(page: Arc<Page>) -> Self {
        let start = if page.task.is_some() {
            page.exercise_start()
        } else {
            START
        };
        let last_move = page.moves[start].mv;
        let mut lead_up = Vec::new();
        if last_move.is_some() {
            let position = page.board_at(page.moves[start].parent).position();
            lead_up.push(Moment::new(position, None));
        }
        let page = as_the_pupil_meets(page);
        let mut attempt = Self {
            now: page.problem.clone(),
            page,
            node: START,
            lead_up,
            other_replies: Vec::new(),
            last_move,
            is_solved: false,
            feedback: None,
            solutions: Answer::default(),
            stored_outcome: Arc::default(),
            squares_left: Vec::new(),
            squares_found: Vec::new(),
            solution_sketch: Sketch::default(),
            hints_given: 0,
            was_helped: false,
            steps: Vec::new(),
        };
        if attempt.page.task.is_some() {
            attempt.solutions = attempt.page.answer(FULL_BUDGET);
        }
        if let Some(Input::Clicks(_)) = attempt.input() {
            attempt.squares_left = squares_to_click(&attempt.solutions.findings);
        }
        attempt
    }

    /// As it stood, with nothing left to play on the board.
    pub fn come_back_to(&self) -> Self {
        let mut attempt = self.clone();
        attempt.lead_up.clear();
        if !attempt.is_solved {
            attempt.feedback = None;
        }
        attempt
    }

    pub fn standing(&self) -> Standing {
        Standing {
            node: self.node,
            other_replies: self.other_replies.clone(),
            position: self.now.position.clone(),
            stars: self.now.stars.clone(),
            focus: self.now.in_focus().map(|(square, _)| square),
            is_solved: self.is_solved,
        }
    }

    /// The task, if the page has one with an answer.
    pub fn task(&self) -> Option<&Task> {
        if self.solutions.findings.is_empty() {
            None
        } else {
            self.page.task.as_ref()
        }
    }

    /// Why the page's exercise does not count, if it does not.
    pub fn excuse(&self) -> Option<Message> {
        if self.page.task.is_none() || self.task().is_some() {
            None
        } else if self.solutions.is_stopped() {
            Some(message!("practice-search-stopped"))
        } else {
            Some(message!("practice-no-answer"))
        }
    }

    /// How the pupil answers, or `None` if nothing is left to do on this page.
    pub fn input(&self) -> Option<Input> {
        if self.is_solved {
            return None;
        }
        Some(self.task()?.input(self.now.mode))
    }

    pub fn result(&self) -> PageResult {
        if self.task().is_none() {
            PageResult::Read
        } else if self.is_solved && !self.was_helped {
            PageResult::FirstTry
        } else {
            PageResult::Missed
        }
    }

    /// All that the tries so far put on the board.
    pub fn sketch(&self) -> Sketch {
        let mut sketch = Sketch::default();
        for &found in &self.squares_found {
            match self.now.position.at(found.from) {
                Some(_) => sketch.add(Figure::Target(found.from, ANSWER)),
                None => sketch.add(Figure::Squares(found, ANSWER)),
            }
        }
        sketch
            .figures
            .extend_from_slice(&self.solution_sketch.figures);
        if let Some(feedback) = &self.feedback {
            sketch.figures.extend_from_slice(&feedback.sketch.figures);
        }
        sketch
    }

    pub(super) fn praise(&mut self, sentences: Vec<Message>) {
        let verdict = if self.is_solved {
            Verdict::Solved
        } else {
            Verdict::Right
        };
        self.feedback = Some(Feedback::new(verdict, sentences));
        self.solution_sketch = Sketch::default();
        self.hints_given = 0;
    }

    pub(super) fn correct(&mut self, explanation: Explanation) {
        let Explanation { reason, sketch } = explanation;
        self.feedback = Some(Feedback {
            sketch,
            ..Feedback::new(Verdict::Wrong, vec![reason])
        });
        self.was_helped = true;
    }

    pub(super) fn excuse_slip(&mut self, explanation: Explanation) {
        self.feedback = Some(Feedback {
            sketch: explanation.sketch,
            ..Feedback::new(Verdict::Slip, vec![explanation.reason])
        });
    }

    /// Adds what was just judged to the steps.
    pub(super) fn note_step(&mut self, played: String, name: String) {
        let Some(Feedback { verdict, .. }) = self.feedback else {
            return;
        };
        if verdict != Verdict::Slip && verdict != Verdict::Unknown {
            self.steps.push(Step {
                played,
                name,
                verdict,
            });
        }
    }

    /// The piece that a task of clicking asks about, which a child may well pick up.
    pub fn asking_piece(&self) -> Option<Square> {
        let is_clicks = matches!(self.input(), Some(Input::Clicks(_)));
        let (square, _) = self.now.in_focus()?;
        (is_clicks && self.now.mode.has_focus()).then_some(square)
    }

    pub fn click(&mut self, square: Square) {
        self.lead_up.clear();
        // A click that only picks a piece up must not play the last try again.
        if let Some(feedback) = &mut self.feedback {
            feedback.line.clear();
        }
        let why_wrong = match self.input() {
            Some(Input::Clicks(why_wrong)) => why_wrong,
            Some(Input::Route) => return self.go_to(square),
            Some(Input::Move(_)) | None => return,
        };
        if self
            .squares_found
            .iter()
            .any(|found| found.contains(square))
            || self.asking_piece() == Some(square)
        {
            return;
        }
        self.judge_click(square, why_wrong);
        let name = self.now.position.bounds().name(square);
        self.note_step(name.clone(), name);
    }

    /// In a task of clicking, a drag between the asking piece and a square means that square.
    pub fn drag(&mut self, from: Square, to: Square) {
        if self.asking_piece() == Some(from) {
            self.click(to);
        } else if self.asking_piece() == Some(to) {
            self.click(from);
        }
    }

    fn judge_click(&mut self, square: Square, why_wrong: fn(&Problem, Square) -> Explanation) {
        let Some(index) = self
            .squares_left
            .iter()
            .position(|left| left.contains(square))
        else {
            self.correct(why_wrong(&self.now, square));
            return;
        };
        self.squares_found.push(self.squares_left.remove(index));
        self.is_solved = self.squares_left.is_empty();
        let sentence = if self.is_solved {
            message!("practice-all-found", count = self.squares_found.len())
        } else {
            message!("practice-more-to-find", count = self.squares_left.len())
        };
        self.praise(vec![sentence]);
    }

    /// A drag as the hand made it, or with one square twice a click.
    pub fn try_by_hand(&mut self, gesture: Move) {
        if gesture.from == gesture.to {
            self.click(gesture.to);
        } else if gesture.promotion.is_some() {
            self.play(gesture);
        } else {
            self.play(self.now.position.move_by_hand(gesture.from, gesture.to));
        }
    }

    pub fn play(&mut self, mv: Move) {
        self.lead_up.clear();
        let before = self.now.position.clone();
        match self.input() {
            Some(Input::Move(why_wrong)) => self.play_move(mv, why_wrong),
            Some(Input::Route) => self.play_route_move(mv),
            Some(Input::Clicks(_)) | None => return,
        }
        self.note_step(mv.name(before.bounds()), move_name(before, mv));
    }

    fn play_move(&mut self, mv: Move, why_wrong: fn(&mut WrongMove) -> Message) {
        let mut board = Board::for_play(&self.now.position);
        if !board.is_legal(mv) {
            self.excuse_slip(illegal_move(&mut board, mv));
            return;
        }
        if self.page.task == Some(Task::Play) {
            self.play_stored(board, mv);
            return;
        }
        let mut solutions = self.solutions.findings.iter();
        match solutions
            .find(|found| found.first_move() == Some(mv))
            .cloned()
        {
            Some(solution) if solution.moves().len() > 1 => {
                self.play_towards_mate(board, &solution)
            }
            Some(solution) => self.play_solution(board, &solution),
            None => self.judge_other_move(&board, mv, why_wrong),
        }
    }

    fn play_solution(&mut self, mut board: Board, solution: &FindingRef) {
        board.play(solution.moves()[0]);
        self.last_move = solution.first_move();
        self.is_solved = true;
        self.praise(vec![Row::of(solution).sentence(&self.now)]);
        self.solution_sketch = Row::of(solution).sketch(&self.now, true);
        self.now.position = board.position();
    }

    /// Plays the longest defence, and asks for the rest.
    fn play_towards_mate(&mut self, mut board: Board, solution: &FindingRef) {
        let mv = solution.moves()[0];
        let reply = solution.moves()[1];
        board.play(mv);
        let position = board.position();
        self.praise(vec![
            message!("practice-played", mv = a_move(&self.now.position, mv)),
            message!(
                "practice-reply",
                side = position.turn(),
                mv = a_move(&position, reply)
            ),
            message!("practice-mate-left", count = solution.moves().len() / 2),
        ]);
        self.lead_up.push(Moment::new(position, Some(mv)));
        board.play(reply);
        self.last_move = Some(reply);
        self.now.position = board.position();
        self.solutions = solve_task(&self.now, &Task::Find, FULL_BUDGET);
    }

    fn judge_other_move(
        &mut self,
        board: &Board,
        mv: Move,
        why_wrong: fn(&mut WrongMove) -> Message,
    ) {
        let exercise = self
            .page
            .task
            .as_ref()
            .and_then(|task| task.exercise(self.now.mode));
        let fitting = exercise.map(|exercise| exercise.fitting(&self.now, FULL_BUDGET).findings);
        let other = OtherMove {
            problem: &self.now,
            board,
            mv,
            solution: self.solutions.findings[0]
                .continuation()
                .map(|next| next.outcome.clone()),
            asks_only_a_pattern: exercise.is_some_and(|exercise| exercise.goal == Goal::Pattern),
            fitting: fitting
                .into_iter()
                .flatten()
                .find(|found| found.first_move() == Some(mv)),
            why_wrong,
        };
        self.give_feedback(other.judge());
    }

    pub(super) fn give_feedback(&mut self, mut feedback: Feedback) {
        if feedback.verdict == Verdict::AsGood {
            feedback.sentences.push(message!("as-good-go-on"));
        } else {
            self.was_helped = true;
        }
        self.feedback = Some(feedback);
    }
}
