//! An exercise is known by its content, so a record follows it from one lesson to another.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::Id;
use crate::lesson::{Page, START, Task};
use crate::modes::{Mode, Subject};

/// Stored records depend on it, so it must never change. Words, marks and the view do not count.
pub fn exercise_key(page: &Page) -> Id {
    let page = page.clone().into_posed();
    let problem = &page.problem;
    let bounds = problem.position.bounds();
    let area = bounds.area();
    let mut words = vec![format!("{}x{}", area.files(), area.ranks())];
    for (square, piece) in problem.position.pieces() {
        words.push(format!("{}{}", piece.char(), bounds.name(*square)));
    }
    words.push(problem.side_to_move().char().into());
    let task = match page.task {
        None | Some(Task::Find) => problem.mode.key(),
        Some(Task::Mate) => "mate",
        Some(Task::Escape) => "escape",
        Some(Task::AttackPinned) => "attack-pinned",
        Some(Task::Collect) => "collect",
        Some(Task::Play) => "play",
    };
    words.push(task.into());
    if page.task == Some(Task::Play) {
        for node in page.solution_moves(START) {
            words.extend(page.moves[node].mv.map(|mv| mv.name(bounds)));
        }
    } else if problem.mode.subject() == Subject::NewPiece {
        words.push(problem.attacker.char().into());
    } else if problem.mode.has_focus() {
        words.extend(problem.in_focus().map(|(square, _)| bounds.name(square)));
        words.extend(problem.stars.iter().map(|&star| bounds.name(star)));
        words.push(problem.safe_only.to_string());
    }
    let mut hasher = FnvHasher::default();
    hasher.write(words.join(" ").as_bytes());
    Id(hasher.finish())
}

/// The mode that an exercise trains. It is [`Mode::None`] for a coach's own question.
pub fn theme_of(page: &Page) -> Mode {
    let page = page.clone().into_posed();
    let mode = page.problem.mode;
    let exercise = page.task.as_ref().and_then(|task| task.exercise(mode));
    match exercise {
        Some(_) if page.task == Some(Task::Mate) => Mode::Mates,
        Some(exercise) => exercise.mode,
        None if page.moves_to_mate().is_some() => Mode::Mates,
        None if mode.rules().exercise.is_some() => mode,
        None => Mode::None,
    }
}
