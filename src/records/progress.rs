//! How far a pupil is in one lesson.

use rustc_hash::FxHashSet;

use super::{Id, LessonId, Pupil, exercise_key};
use crate::lesson::Lesson;
use crate::practice::{PageResult, Practice, stars};

#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub struct LessonProgress {
    /// None until its end has been reached. They are never lost, and another go may add some.
    pub stars: usize,
    /// Where it goes on, from 0.
    pub page: usize,
}

impl Pupil {
    /// Those that were ever solved with no mistake and no hint.
    pub fn exercises_mastered(&self) -> FxHashSet<Id> {
        let mut tries = self.tries();
        tries.retain(|one| one.is_right());
        tries.iter().map(|one| one.exercise).collect()
    }

    pub fn progress(&self, id: &LessonId, lesson: &Lesson) -> LessonProgress {
        let Some(place) = self.place_in(id) else {
            return LessonProgress::default();
        };
        let mut progress = LessonProgress::default();
        // The coach may have shortened the lesson since.
        if place.page < lesson.pages.len() {
            progress.page = place.page;
        }
        if place.finished {
            let results = self.results(lesson);
            let count = |wanted| results.iter().filter(|&&result| result == wanted).count();
            let right = count(PageResult::FirstTry);
            progress.stars = stars(right, right + count(PageResult::Missed));
        }
        progress
    }

    fn results(&self, lesson: &Lesson) -> Vec<PageResult> {
        let mastered = self.exercises_mastered();
        let mut results = Vec::new();
        for page in &lesson.pages {
            results.push(if page.task.is_none() {
                PageResult::Read
            } else if mastered.contains(&exercise_key(page)) {
                PageResult::FirstTry
            } else {
                PageResult::Missed
            });
        }
        results
    }

    /// The lesson, from where it was left.
    pub fn resume(&self, id: &LessonId, lesson: &Lesson) -> Option<Practice> {
        let mut earlier = self.results(lesson);
        earlier.truncate(self.progress(id, lesson).page);
        Practice::resumed(lesson.pages.clone(), earlier)
    }
}
