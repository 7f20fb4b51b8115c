//! For every try on every page of the sample, the browser says and plays what Practise does.

use std::collections::HashSet;

use forkboard::internals::chess::{Move, Position, Square};
use forkboard::internals::modes::Input;
use forkboard::internals::practice::Attempt;
use forkboard::internals::words::{piece_name, sentences};
use serde_json::{Value, json};

use super::browser::Phone;
use super::{made_from, sample};

/// It acts through the page's own buttons and drop handler, with no pause between moves, and reads
/// each board off the squares' labels.
const DRIVER: &str = "
    const { index, cases } = arguments[0];
    const buttons = () => [...document.querySelectorAll('#squares button')];
    const place = (name) => buttons().findIndex((button) => button.dataset.square === name);
    let boards = [];
    window.setTimeout = (next) => next();
    Element.prototype.animate = Element.prototype.scrollIntoView = () => {};
    Progress.prototype.save = () => {};
    board.draw = (...all) => {
        Board.prototype.draw.apply(board, all);
        const labels = buttons().map((button) => button.ariaLabel);
        boards.push(labels.filter((label) => label.includes(' ')).sort().join());
    };
    const act = ([from, to, promotion]) => {
        if (!to) return byId(from).click();
        if (from === to) return buttons()[place(from)].click();
        onDrag(place(from), place(to));
        boards = promotion ? [] : boards;
        return promotion && document.querySelector(`#promotion [aria-label='${promotion}']`).click();
    };
    const seen = [];
    for (const { isFresh, path, action } of cases) {
        if (isFresh) {
            progress = new Progress(data, '');
            turnTo(index);
            path.forEach(act);
        }
        showPosition();
        boards = [];
        act(action);
        seen.push([byId('verdict').textContent, byId('reason').textContent, [...boards]]);
    }
    return seen;";

#[derive(Copy, Clone)]
enum Action {
    Hint,
    GoOn,
    Tap(Square),
    Drag(Move),
}

#[derive(Default)]
struct Cases {
    asked: Vec<Value>,
    expected: Vec<Value>,
}

fn labels(position: &Position) -> String {
    let mut labels = Vec::new();
    for &(square, piece) in position.pieces() {
        labels.push(format!(
            "{} {}",
            position.bounds().name(square),
            piece_name(piece)
        ));
    }
    labels.sort();
    labels.join(",")
}

fn shown_by_the_app(attempt: &Attempt) -> Value {
    let feedback = attempt.feedback.as_ref().unwrap();
    let mut boards = Vec::new();
    for moment in feedback.line.iter().chain(&attempt.lead_up) {
        boards.push(labels(&moment.position));
    }
    if feedback.line.is_empty() {
        boards.push(labels(&attempt.now.position));
    }
    json!([
        feedback.verdict.heading().text(),
        sentences(&feedback.sentences),
        boards
    ])
}

impl Action {
    fn all_in(attempt: &Attempt) -> Vec<Self> {
        let position = &attempt.now.position;
        let squares = || position.bounds().area().squares();
        match attempt.input() {
            None if attempt.has_more() => return vec![Self::GoOn],
            None => return Vec::new(),
            Some(Input::Clicks(_)) => return squares().map(Self::Tap).collect(),
            Some(Input::Move(_) | Input::Route) => {}
        }
        let empty_squares = squares().filter(|&square| position.at(square).is_none());
        let mut actions: Vec<_> = empty_squares.map(Self::Tap).collect();
        for &(from, _) in position.pieces() {
            for to in squares().filter(|&to| to != from) {
                let mut moves = position.promotions(from, to);
                if moves.is_empty() {
                    moves.push(Move::new(from, to));
                }
                actions.extend(moves.into_iter().map(Self::Drag));
            }
        }
        actions
    }

    /// As the window does it.
    fn after(self, attempt: &Attempt) -> Attempt {
        let mut after = attempt.clone();
        after.feedback = None;
        match self {
            Self::Hint => after.hint(),
            Self::GoOn => after.go_on(),
            Self::Tap(square) => after.click(square),
            Self::Drag(mv) if mv.promotion.is_some() => after.play(mv),
            Self::Drag(mv) => after.play(attempt.now.position.move_by_hand(mv.from, mv.to)),
        }
        after
    }

    fn for_the_browser(self, attempt: &Attempt) -> Value {
        let position = &attempt.now.position;
        let name = |square| position.bounds().name(square);
        match self {
            Self::Hint => json!(["hint"]),
            Self::GoOn => json!(["other-reply"]),
            Self::Tap(square) => json!([name(square), name(square)]),
            Self::Drag(mv) => {
                let color = position.at(mv.from).unwrap().color;
                let promotion = mv.promotion.map(|role| piece_name(role.of(color)).text());
                json!([name(mv.from), name(mv.to), promotion])
            }
        }
    }
}

/// It differs once a try has led somewhere.
fn whereabouts(attempt: &Attempt) -> String {
    let mut quiet = attempt.clone();
    quiet.feedback = None;
    let found = matches!(attempt.input(), Some(Input::Clicks(_))).then(|| quiet.sketch());
    let Attempt {
        now,
        node,
        is_solved,
        ..
    } = attempt;
    format!("{now:?} {node} {is_solved} {found:?}")
}

impl Cases {
    fn add(&mut self, is_fresh: bool, path: &[Value], action: &Value, after: &Attempt) {
        self.asked
            .push(json!({"isFresh": is_fresh, "path": path, "action": action}));
        self.expected.push(shown_by_the_app(after));
    }

    fn of(first: Attempt) -> Self {
        let mut cases = Self::default();
        let mut reached = HashSet::from([whereabouts(&first)]);
        let mut waiting = vec![(first, Vec::new())];
        while let Some((attempt, path)) = waiting.pop() {
            let here = whereabouts(&attempt);
            let mut is_fresh = true;
            for action in Action::all_in(&attempt) {
                let after = action.after(&attempt);
                if after.feedback.is_none() {
                    continue;
                }
                let done = action.for_the_browser(&attempt);
                cases.add(is_fresh, &path, &done, &after);
                is_fresh = whereabouts(&after) != here;
                if reached.insert(whereabouts(&after)) {
                    waiting.push((after, [path.clone(), vec![done]].concat()));
                }
            }
            let mut helped = attempt;
            for count in 0..4 {
                if helped.input().is_some() {
                    helped = Action::Hint.after(&helped);
                    cases.add(
                        count == 0,
                        &path,
                        &Action::Hint.for_the_browser(&helped),
                        &helped,
                    );
                }
            }
        }
        cases
    }
}

#[test]
fn the_page_gives_the_apps_feedback_for_every_try() {
    let lesson = sample();
    let made = made_from(&lesson);
    let phone = Phone::new();
    phone.open(&made.html);
    let mut compared = 0;
    for (index, page) in lesson.pages.iter().enumerate() {
        if !made.exercises.contains(page) {
            continue;
        }
        let cases = Cases::of(Attempt::new(page.clone()));
        let seen = phone.run(DRIVER, json!({"index": index, "cases": cases.asked}));
        for (number, expected) in cases.expected.iter().enumerate() {
            assert_eq!(
                &seen[number], expected,
                "{}: {}",
                page.title, cases.asked[number]
            );
            compared += 1;
        }
    }
    println!("{compared} tries compared");
    assert!(compared > 5_000);
}
