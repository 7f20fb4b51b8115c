//! A search that runs out of budget says so. It never passes for "there is no answer".

use forkboard::internals::format::built_in::example_of;
use forkboard::internals::lesson::{
    Page, Task, exercise_warning, right_answers, solutions_headline,
};
use forkboard::internals::modes::route::{Progress, judge_move};
use forkboard::internals::modes::{Answer, FULL_BUDGET, Mode, Remark};

use super::right_answers_of;
use crate::boards::{exercise, mv, square};

/// One page for each exercise that the solver answers.
fn every_exercise() -> Vec<Page> {
    let mut pages = vec![
        exercise("7k/6pp/8/4N3/8/8/8/R3K3 w", Mode::Checks, Task::Mate),
        exercise("4k3/8/8/8/8/8/8/K3R3 b", Mode::Checks, Task::Escape),
        exercise(
            "4k3/6p1/3p4/4n3/8/8/5PP1/4R1K1 w",
            Mode::Pins,
            Task::AttackPinned,
        ),
    ];
    for &mode in Mode::ALL {
        if mode.rules().exercise.is_some() {
            let mut page = example_of(mode).unwrap().clone();
            page.task = Some(Task::Find);
            pages.push(page);
        }
    }
    pages
}

#[test]
fn an_exercise_that_runs_out_of_budget_says_that_it_was_stopped() {
    for page in every_exercise() {
        let task = page.task.as_ref().unwrap();
        let answer = page.answer(0);
        assert_eq!(answer.remark, Some(Remark::Stopped), "{page:?}");
        assert!(answer.findings.is_empty(), "{page:?}");

        let warning = exercise_warning(&page, &answer).unwrap();
        assert_eq!(warning.id, "exercise-search-stopped", "{page:?}");
        let headline = solutions_headline(&page.problem, task, &answer).unwrap();
        assert_eq!(headline.text(), "Search stopped", "{page:?}");
    }
}

#[test]
fn an_exercise_with_no_answer_is_not_called_stopped() {
    let page = exercise("4k3/8/8/8/8/8/8/4K3 w", Mode::Forks, Task::Find);
    let answer = page.answer(FULL_BUDGET);
    let warning = exercise_warning(&page, &answer).unwrap();
    assert_eq!(warning.id, "exercise-has-no-answer");
    assert_eq!(
        solutions_headline(&page.problem, &Task::Find, &answer),
        None
    );
}

/// The budget may also run out after the mode has answered, while its solutions are picked.
#[test]
fn an_answer_is_whole_as_soon_as_it_is_not_stopped_and_has_its_outcomes() {
    for page in every_exercise() {
        let task = page.task.as_ref().unwrap();
        let mut budget = 1;
        let is_partial =
            |answer: Answer| answer.is_stopped() || answer.awaits_outcomes(&page.problem);
        while budget < FULL_BUDGET && is_partial(page.answer(budget)) {
            budget *= 2;
        }
        let answer = page.answer(budget);
        assert!(!answer.is_stopped(), "{page:?}");
        let right = right_answers(&page.problem, task, &answer);
        assert_eq!(right, right_answers_of(&page), "{page:?}");
    }
}

#[test]
fn a_route_move_that_cannot_be_judged_is_no_dead_end() {
    let mut problem = exercise("8/8/8/8/8/8/8/N7", Mode::Route, Task::Find).problem;
    problem.stars = vec![square("h8")];
    let hurried = judge_move(&problem, mv("a1b3"), 6, 10);
    assert!(matches!(hurried, Progress::Unknown));
    let unhurried = judge_move(&problem, mv("a1b3"), 6, FULL_BUDGET);
    assert!(matches!(unhurried, Progress::Shorter(_)));
}
