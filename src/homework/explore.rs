//! Makes every try that a pupil could make on a page, and writes down what the app says to each.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::data::{
    Playable, Pool, Reply, ReplyIndex, Scene, State, TRIED_FROM, TRIED_TO, Target, Try,
    piece_index, verdict_key,
};
use super::drawing::{Drawing, Stamps, changes, square_index};
use crate::chess::{Bounds, Move, Position, Square};
use crate::lesson::{Moment, Page};
use crate::modes::sketch::Sketch;
use crate::modes::{FULL_BUDGET, Input, destinations};
use crate::practice::{Attempt, HINTS, Standing, Verdict};
use crate::words::{Message, in_this_language, message, sentences};

/// On a phone, smaller squares could not be hit.
pub const LARGEST_BOARD: i32 = 12;
/// A route round five stars has up to 2,048.
const MOST_STATES: usize = 2_500;
/// Every legal move in each of these is a search.
const MOST_SEARCHED_STATES: usize = 100;

pub enum Obstacle {
    CannotGo(Message),
    Cancelled,
}

struct Explorer<'a> {
    drawing: Drawing<'a>,
    texts: &'a mut Pool<String>,
    bounds: Bounds,
    replies: Pool<Reply>,
    /// A state's index is its place here.
    reached: IndexMap<Standing, Attempt>,
}

/// `index` is the page's place in its lesson.
pub fn explore(
    page: &Arc<Page>,
    index: usize,
    stamps: &mut Stamps,
    texts: &mut Pool<String>,
    keep_going: &dyn Fn() -> bool,
) -> Result<Playable, Obstacle> {
    let first = first_attempt(page).map_err(Obstacle::CannotGo)?;
    let most_states = match first.input() {
        Some(Input::Move(_)) => MOST_SEARCHED_STATES,
        _ => MOST_STATES,
    };
    let bounds = page.position().bounds();
    let mut explorer = Explorer {
        drawing: Drawing::new(stamps, &first.page),
        texts,
        bounds,
        replies: Pool::default(),
        reached: IndexMap::new(),
    };
    explorer.reach(&first);
    let mut states = Vec::new();
    let mut open_states = 0;
    while let Some((_, attempt)) = explorer.reached.get_index(states.len()) {
        open_states += usize::from(!attempt.is_solved);
        if !keep_going() {
            return Err(Obstacle::Cancelled);
        } else if open_states > most_states {
            return Err(Obstacle::CannotGo(message!("homework-too-many-ways")));
        }
        states.push(explorer.state(&attempt.clone(), &first.now.position));
    }
    let (targets, counts) = explorer.targets(first.clone());
    Ok(Playable {
        index,
        title: page.title.clone(),
        is_exercise: page.task.is_some(),
        board: explorer.drawing.board(),
        pieces: changes(&Position::new(bounds, []), &first.now.position),
        opening: explorer.reply(&first, true, None),
        states,
        targets,
        counts,
        asking: first.asking_piece().map(|at| square_index(bounds, at)),
        replies: explorer.replies,
    })
}

fn first_attempt(page: &Arc<Page>) -> Result<Attempt, Message> {
    if !page.position().bounds().fits_in(LARGEST_BOARD) {
        return Err(message!("homework-board-too-large", limit = LARGEST_BOARD));
    } else if page.game.is_some() && page.task.is_none() {
        return Err(message!("homework-is-a-game"));
    }
    let attempt = Attempt::new(page.clone());
    match attempt.excuse() {
        Some(_) => Err(message!("homework-has-no-answer")),
        None => Ok(attempt),
    }
}

/// Every tap and every drag, legal or not. A tap is a move to the same square.
fn gestures(attempt: &Attempt) -> Vec<Move> {
    let position = &attempt.now.position;
    let area = position.bounds().area();
    let mut gestures = Vec::new();
    match attempt.input() {
        None => return gestures,
        Some(Input::Clicks(_)) => return area.squares().map(|at| Move::new(at, at)).collect(),
        Some(Input::Route) if attempt.wanderer().is_none() => {
            gestures.extend(attempt.now.stars.iter().map(|&at| Move::new(at, at)))
        }
        Some(Input::Move(_) | Input::Route) => {}
    }
    for &(from, _) in position.pieces() {
        for to in area.squares().filter(|&to| to != from) {
            let promotions = position.promotions(from, to);
            if promotions.is_empty() {
                gestures.push(Move::new(from, to));
            }
            gestures.extend(promotions);
        }
    }
    gestures
}

impl Explorer<'_> {
    /// Returns the index of the attempt's state.
    fn reach(&mut self, attempt: &Attempt) -> usize {
        let entry = self.reached.entry(attempt.standing());
        let index = entry.index();
        entry.or_insert_with(|| {
            let mut waiting = attempt.come_back_to();
            waiting.feedback = None;
            waiting
        });
        index
    }

    fn state(&mut self, attempt: &Attempt, start: &Position) -> State {
        let mut page = attempt.page.at(attempt.node);
        page.problem = attempt.now.clone();
        // A page that asks nothing explains, so its answer shows.
        let answer = attempt
            .page
            .task
            .is_none()
            .then(|| page.answer(FULL_BUDGET));
        let task = match &answer {
            Some(answer) => attempt.findings_told(&answer.rows(page.view.unsafe_forks)),
            None => attempt.task_told(),
        };
        let mut state = State {
            changes: changes(start, page.position()),
            marks: self.drawing.page(&page, answer.as_ref()),
            note: self
                .texts
                .add(attempt.moves_told().unwrap_or_else(|| attempt.note())),
            task: self.texts.add(sentences(&task)),
            hints: self.hints(attempt.clone()),
            wanderer: attempt.wanderer().map(|at| square_index(self.bounds, at)),
            ..State::default()
        };
        self.add_tries(attempt, &mut state);
        if attempt.has_more() {
            let mut next = attempt.clone();
            next.go_on();
            state.go_on = Some((self.reply(&next, true, None), self.reach(&next)));
        }
        state
    }

    fn hints(&mut self, mut attempt: Attempt) -> Vec<ReplyIndex> {
        let mut hints = Vec::new();
        while attempt.input().is_some() && hints.len() < HINTS {
            attempt.hint();
            hints.push(self.reply(&attempt, false, None));
        }
        hints
    }

    fn add_tries(&mut self, attempt: &Attempt, state: &mut State) {
        let is_clicks = matches!(attempt.input(), Some(Input::Clicks(_)));
        let here = self.reach(attempt);
        let gestures = gestures(attempt);
        let judge = |&gesture: &Move| {
            let mut after = attempt.clone();
            after.try_by_hand(gesture);
            after
        };
        let judged: Vec<_> = gestures.par_iter().map(in_this_language(judge)).collect();
        let mut slips: BTreeMap<Square, Vec<Try>> = BTreeMap::new();
        for (gesture, after) in gestures.into_iter().zip(judged) {
            let Some(feedback) = &after.feedback else {
                continue;
            };
            if is_clicks && feedback.verdict != Verdict::Wrong {
                continue;
            }
            let next = self.reach(&after);
            let mover = attempt.now.position.at(gesture.from);
            let promotion = gesture.promotion.zip(mover);
            let one = Try(
                square_index(self.bounds, gesture.from),
                square_index(self.bounds, gesture.to),
                piece_index(promotion.map(|(role, pawn)| role.of(pawn.color))),
                self.reply(&after, next != here, Some(gesture)),
                next,
            );
            let is_a_drag = gesture.from != gesture.to;
            if feedback.verdict == Verdict::Slip && is_a_drag && promotion.is_none() {
                slips.entry(gesture.from).or_default().push(one);
                continue;
            }
            if attempt.stored_move() == Some(gesture) {
                state.stored = Some(state.tries.len());
            }
            if is_a_drag {
                let landings = state.landings.entry(one.0);
                landings.or_insert_with(|| landings_of(&attempt.now.position, gesture.from));
            }
            state.tries.push(one);
        }
        for of_one_piece in slips.into_values() {
            add_slips(state, of_one_piece);
        }
    }

    /// What is said and drawn after a step.
    fn reply(&mut self, after: &Attempt, has_moved_on: bool, tried: Option<Move>) -> ReplyIndex {
        let position = &after.now.position;
        let mut reply = Reply {
            lead_up: self.scenes(position, &after.lead_up),
            ..Reply::default()
        };
        let mut text = String::new();
        if let Some(feedback) = &after.feedback {
            text = sentences(&feedback.sentences);
            reply.verdict = Some(verdict_key(feedback.verdict));
            reply.marks = self.drawing.sketch(&feedback.sketch);
            reply.line = self.scenes(position, &feedback.line);
        }
        reply.text = self.texts.add(text);
        if has_moved_on {
            reply.kept = self.drawing.last_move(after.last_move);
        }
        if has_moved_on || tried.is_none() {
            reply
                .kept
                .extend(self.drawing.sketch(&after.solution_sketch));
        }
        for mark in reply.marks.iter_mut().chain(&mut reply.kept) {
            let Some(tried) = tried else { break };
            if mark.1 == square_index(self.bounds, tried.to) {
                mark.1 = TRIED_TO;
            } else if mark.1 == square_index(self.bounds, tried.from) {
                mark.1 = TRIED_FROM;
            }
        }
        self.replies.add(reply)
    }

    fn scenes<'a>(&mut self, mut before: &'a Position, moments: &'a [Moment]) -> Vec<Scene> {
        let mut scenes = Vec::new();
        for moment in moments {
            let mut marks = self.drawing.last_move(moment.last_move);
            marks.extend(self.drawing.sketch(&moment.sketch));
            scenes.push(Scene(changes(before, &moment.position), marks));
            before = &moment.position;
        }
        scenes
    }

    fn targets(&mut self, mut attempt: Attempt) -> (Vec<Target>, Vec<ReplyIndex>) {
        let mut targets = Vec::new();
        let mut counts = Vec::new();
        while let Some(Input::Clicks(_)) = attempt.input() {
            let square = attempt.square_to_click();
            let hints = self.hints(attempt.clone());
            attempt.click(square);
            let figures = attempt.sketch().figures.split_off(targets.len());
            targets.push(Target {
                square: square_index(self.bounds, square),
                marks: self.drawing.sketch(&Sketch { figures }),
                hints,
            });
            counts.push(self.reply(&attempt, false, None));
        }
        (targets, counts)
    }
}

fn landings_of(position: &Position, from: Square) -> Vec<i32> {
    let bounds = position.bounds();
    let mut squares = Vec::new();
    for destination in destinations(position, from, bounds.area()) {
        squares.push(square_index(bounds, destination.square));
    }
    squares
}

/// A piece's commonest slip is written once, and the others one by one.
fn add_slips(state: &mut State, mut slips: Vec<Try>) {
    let mut counts = BTreeMap::<ReplyIndex, usize>::new();
    for &Try(_, _, _, reply, _) in &slips {
        *counts.entry(reply).or_default() += 1;
    }
    let Some((commonest, _)) = counts.into_iter().max_by_key(|&(_, count)| count) else {
        return;
    };
    let Try(from, ..) = slips[0];
    state.slips.insert(from, commonest);
    slips.retain(|&Try(_, _, _, reply, _)| reply != commonest);
    state.tries.extend(slips);
}
