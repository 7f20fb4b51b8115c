//! The course, practice, and exercises that are made or found.

use std::collections::HashSet;
use std::sync::Arc;

use forkboard::internals::chess::{Board, Role};
use forkboard::internals::format::built_in::{COURSE, example_of};
use forkboard::internals::format::{self, Filter, Import};
use forkboard::internals::lesson::mine::{Wanted, mine};
use forkboard::internals::lesson::{
    Attempt, Lesson, Outcome, Page, Practice, Recipe, Task, exercise_warning, generate,
    page_answer, prompt, right_answers, roles_for, solutions,
};
use forkboard::internals::solve::{FULL_BUDGET, Finding, Mode, solve};

use crate::boards::{exercise, square, step};

fn warning(page: &Page) -> Option<String> {
    exercise_warning(
        page,
        &page_answer(&page.problem, page.task.as_ref(), FULL_BUDGET),
    )
}

/// Plays the exercise as a pupil who knows the answer would.
fn work_through(page: &Page) -> Attempt {
    let (mut attempt, right) = (
        Attempt::new(page.clone().into()),
        solutions(&page.problem, page.task.as_ref().unwrap()),
    );
    match &right[0] {
        _ if attempt.wants_clicks() => {
            let names = right_answers(&page.problem, page.task.as_ref().unwrap());
            names
                .iter()
                .flat_map(|name| name.split(".."))
                .for_each(|name| attempt.click(square(name)));
            right
                .iter()
                .filter_map(Finding::to)
                .flat_map(|to| to.squares())
                .for_each(|square| attempt.click(square));
        }
        Finding::Route { moves, .. } => moves.iter().for_each(|&step| attempt.play(step)),
        Finding::Line(moves) => moves.iter().step_by(2).for_each(|&step| attempt.play(step)),
        finding => attempt.play(finding.step().unwrap()),
    }
    attempt
}

#[test]
fn each_lesson_of_the_course_explains_then_asks_and_every_exercise_can_be_solved() {
    let lessons: Vec<_> = COURSE.iter().map(|lesson| lesson.lesson()).collect();
    assert!(
        lessons.len() >= 10
            && lessons
                .iter()
                .map(|lesson| lesson.pages.len())
                .sum::<usize>()
                >= 80
    );
    for Lesson { title, pages } in &lessons {
        assert!(
            pages[0].task.is_none() && pages[pages.len() - 1].task.is_some(),
            "{title}"
        );
        for page in pages.iter().filter(|page| page.task.is_some()) {
            assert_eq!(warning(page), None, "{}", page.title);
            assert!(work_through(page).solved, "{}", page.title);
        }
    }
}

#[test]
fn each_mode_has_an_example_that_shows_something() {
    for mode in Mode::ALL {
        assert_eq!(
            solve(&example_of(mode).unwrap().problem)
                .findings
                .is_empty(),
            mode == Mode::None,
            "{mode:?}"
        );
    }
}

#[test]
fn every_recipe_gives_different_exercises_that_look_like_chess() {
    for (theme, level) in Mode::ALL
        .into_iter()
        .flat_map(|theme| [0, 1, 2].map(|level| (theme, level)))
    {
        for &role in roles_for(theme) {
            let pages = generate(&Recipe {
                theme,
                role: Some(role),
                level,
                count: 3,
                seed: 7,
            });
            let different: HashSet<_> = pages
                .iter()
                .map(|page| (page.position(), &page.problem.stars))
                .collect();
            assert_eq!(different.len(), 3, "{theme:?} {role:?} {level}");
            for page in &pages {
                let position = page.position();
                assert!(work_through(page).solved, "{page:?}");
                assert!(
                    position
                        .pieces()
                        .iter()
                        .all(|(at, piece)| piece.role != Role::Pawn || (2..=7).contains(&at.y))
                );
                assert!(
                    !position.has(Role::King) || position.chess().is_some(),
                    "{page:?}"
                );
            }
        }
    }
}

#[test]
fn a_seed_repeats_and_levels_add_pieces() {
    for theme in Mode::ALL
        .into_iter()
        .filter(|&theme| !roles_for(theme).is_empty())
    {
        let make = |level, seed| {
            generate(&Recipe {
                theme,
                role: None,
                level,
                count: 8,
                seed,
            })
        };
        assert_eq!(make(0, 1), make(0, 1));
        assert_ne!(make(0, 1), make(0, 2));
        let pieces = [0, 1, 2].map(|level| {
            make(level, 1)
                .iter()
                .map(|page| page.position().pieces().len())
                .sum::<usize>()
        });
        assert!(
            pieces[0] < pieces[1] && pieces[1] < pieces[2],
            "{theme:?} {pieces:?}"
        );
    }
}

#[test]
fn a_wrong_square_is_explained() {
    let mut attempt =
        Attempt::new(exercise("r3k3/8/8/8/8/8/8/8", Mode::AttackAll, Task::Find).into());
    attempt.click(square("b6"));
    assert_eq!(
        (attempt.verdict, &*attempt.message),
        (
            Some(false),
            "From b6 the knight attacks the rook, but not the king."
        )
    );
    assert_eq!(attempt.sketch.crosses, [square("e8")]);
}

#[test]
fn every_right_move_is_accepted_and_no_other() {
    for (mode, right) in [
        (Mode::Forks, vec!["d5c7", "d5f6"]),
        (Mode::Pins, vec![]),
        (Mode::Checks, vec!["d5c7", "d5f6"]),
    ] {
        let page = Arc::new(exercise("r3k3/7p/8/3N4/8/8/8/4K3 w", mode, Task::Find));
        let is_accepted = |&step: &_| {
            let mut attempt = Attempt::new(page.clone());
            attempt.play(step);
            attempt.solved
        };
        let accepted: HashSet<_> = Board::new(page.position())
            .moves()
            .into_iter()
            .filter(is_accepted)
            .collect();
        assert_eq!(accepted, right.into_iter().map(step).collect());
    }
}

#[test]
fn any_shortest_route_is_accepted() {
    let mut page = exercise("8/8/8/8/8/8/8/N7", Mode::Route, Task::Find);
    page.problem.stars = vec![square("d4")];
    for way in [["a1b3", "b3d4"], ["a1c2", "c2d4"]] {
        let mut attempt = Attempt::new(page.clone().into());
        way.into_iter().for_each(|name| attempt.play(step(name)));
        assert!(attempt.solved);
    }
}

#[test]
fn a_stored_line_plays_its_replies_and_warns_when_an_edit_breaks_it() {
    let line = ["e2e8", "c8e8", "e1e8"].map(step).to_vec();
    let mut page = exercise(
        "2r3k1/5ppp/8/8/8/8/4R1PP/4R1K1 w",
        Mode::None,
        Task::Play(vec![line]),
    );
    let mut attempt = Attempt::new(page.clone().into());
    attempt.play(step("e2e8"));
    assert_eq!(
        (attempt.solved, attempt.last_move),
        (false, Some(step("c8e8")))
    );
    attempt.play(step("e1e8"));
    assert!(attempt.solved && attempt.message.contains("checkmate"));
    page.erase(square("c8"));
    assert!(warning(&page).unwrap().contains("c8e8"));
}

#[test]
fn a_stored_solution_is_called_a_fork_only_if_it_is_one() {
    let asked = |name| {
        let page = exercise(
            "r3k3/8/8/3N4/8/8/8/4K3 w",
            Mode::Forks,
            Task::Play(vec![vec![step(name)]]),
        );
        prompt(&page.problem, page.task.as_ref().unwrap())
    };
    assert_eq!(
        ["d5c7", "d5b6"].map(asked),
        [
            "White to move. Win material with a fork.",
            "White to move. Find the best move."
        ]
    );
}

#[test]
fn hints_come_in_steps_and_a_helped_exercise_counts_as_missed() {
    let page = Arc::new(exercise(
        "r3k3/8/8/3N4/8/8/8/4K3 w",
        Mode::Forks,
        Task::Find,
    ));
    let mut run = Practice::new(vec![page.clone(), page]);
    let attempt = run.attempt.as_mut().unwrap();
    let hints = [(); 3].map(|()| {
        attempt.hint();
        ["d5", "c7"].map(|name| attempt.message.contains(name))
    });
    assert_eq!(hints, [[false, false], [true, false], [false, true]]);
    for _ in 0..2 {
        run.attempt.as_mut().unwrap().play(step("d5c7"));
        run.next();
    }
    assert_eq!(
        [Outcome::Missed, Outcome::FirstTry].map(|outcome| run.pages_with(outcome).len()),
        [1, 1]
    );
}

fn mined(games: &[(&str, &str, &str)], player: &str) -> Vec<(String, Vec<String>)> {
    let game = |(white, fen, moves): &(&str, &str, &str)| {
        format!("[White \"{white}\"]\n[Black \"B\"]\n[FEN \"{fen}\"]\n\n{moves} *\n\n")
    };
    let text: String = games.iter().map(game).collect();
    let import = Import::gather(
        format::read(text.as_bytes(), &Filter::default()).unwrap().1,
        None,
    );
    assert_eq!(import.messages, [""; 0]);
    let lesson = mine(
        import.games.into_iter(),
        &Wanted {
            player: player.into(),
            ..Wanted::default()
        },
        |_| true,
    )
    .lesson;
    lesson
        .pages
        .iter()
        .map(|page| {
            (
                page.note.clone(),
                right_answers(&page.problem, page.task.as_ref().unwrap()),
            )
        })
        .collect()
}

#[test]
fn missed_forks_come_first_and_only_once() {
    let (one, two) = (
        "r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1",
        "2q3k1/5ppp/8/3N4/8/8/6PP/4R1K1 w - - 0 1",
    );
    let games = [
        ("Berg, Anna", two, "1. Ne7+"),
        ("Berg, Anna", one, "1. h3 Rd8"),
        ("Other", one, "1. g3 Rd8"),
    ];
    let found = mined(&games, "anna berg");
    let notes = [
        "Game 2. Berg, Anna missed this and played h3.",
        "Game 1. Berg, Anna found this.",
    ];
    assert_eq!(
        found,
        [
            (notes[0].into(), vec!["d5c7".into()]),
            (notes[1].into(), vec!["d5e7".into()])
        ]
    );
    assert_eq!(
        mined(&games, "")
            .iter()
            .filter(|find| find.1 == ["d5c7"])
            .count(),
        1
    );
}

#[test]
fn a_recapture_is_no_exercise_nor_is_a_fork_that_passes_over_mate() {
    assert_eq!(
        mined(
            &[(
                "A",
                "3rk3/7p/8/8/8/8/2K4P/3R4 b - - 0 1",
                "1... Rxd1 2. Kxd1"
            )],
            ""
        ),
        []
    );
    let forks = "6k1/5ppp/2r5/3N4/8/8/6PP/1R4K1 w - - 0 1";
    assert_eq!(mined(&[("A", forks, "1. h3")], "A"), []);
    assert_eq!(
        mined(&[("A", &forks.replace("5ppp", "5pp1"), "1. h3")], "A")[0].1,
        ["d5e7"]
    );
}
