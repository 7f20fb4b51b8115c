//! All that is known of one pupil, put together from entries in any order.

use std::collections::BTreeMap;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::entry::Place;
use super::exercise_key;
use super::{Entry, Id, LessonId, StoredStep, Time, Try};
use crate::chess::Move;
use crate::format::built_in::{COURSE, course_lessons};
use crate::format::lesson_file;
use crate::lesson::{Brush, Mark, MoveTree, Page};
use crate::words::tr;

#[derive(Clone, Debug)]
pub struct Pupil {
    pub id: Id,
    name: Option<(String, Time)>,
    tries: Vec<Try>,
    /// Where each try is in `tries`.
    try_places: FxHashMap<Id, usize>,
    exercises: BTreeMap<Id, String>,
    /// The lesson that was last worked on is last.
    places: Vec<Place>,
}

fn in_the_course(lesson: &str, key: Id) -> Option<Arc<Page>> {
    let index = COURSE.iter().position(|built_in| built_in.key == lesson)?;
    let mut pages = course_lessons()[index].pages.iter();
    let page = pages.find(|page| page.task.is_some() && exercise_key(page) == key);
    page.cloned()
}

impl Pupil {
    pub fn new(id: Id) -> Self {
        Self {
            id,
            name: None,
            tries: Vec::new(),
            try_places: FxHashMap::default(),
            exercises: BTreeMap::new(),
            places: Vec::new(),
        }
    }

    /// A pupil whose name was on a damaged line keeps the rest, and can be named again.
    pub fn name(&self) -> String {
        match &self.name {
            Some((name, _)) => name.clone(),
            None => tr!("records-no-name"),
        }
    }

    /// The earliest first. One that was left with no mistake made, as when the window was closed,
    /// gives way to the next go in its lesson.
    pub fn tries(&self) -> Vec<&Try> {
        let mut tries: Vec<_> = self.tries.iter().collect();
        tries.sort_by_key(|one| one.at);
        if !tries.iter().any(|one| one.was_left()) {
            return tries;
        }
        let mut tried_later = FxHashSet::default();
        tries.reverse();
        tries.retain(|one| tried_later.insert((one.exercise, &one.lesson)) || !one.was_left());
        tries.reverse();
        tries
    }

    pub fn has_try(&self, id: Id) -> bool {
        self.try_places.contains_key(&id)
    }

    pub fn shares_a_try_with(&self, other: &Self) -> bool {
        let mut ids = other.try_places.keys();
        ids.any(|id| self.try_places.contains_key(id))
    }

    pub fn exercise_keys(&self) -> impl Iterator<Item = Id> {
        self.exercises.keys().copied()
    }

    pub fn exercise(&self, key: Id) -> Option<Arc<Page>> {
        let lesson = lesson_file::read(self.exercises.get(&key)?).ok()?;
        let stored = lesson.pages.into_iter().next()?;
        // It was stored in the language of the day. The course has it in the reader's.
        let of_the_course = self.tries.iter().find_map(|one| match &one.lesson {
            LessonId::Course(lesson) if one.exercise == key => in_the_course(lesson, key),
            _ => None,
        });
        Some(of_the_course.unwrap_or(stored))
    }

    /// The exercise of a try, with an arrow for each move tried and a ring for each click.
    pub fn picture_of(&self, one: &Try) -> Option<Page> {
        let exercise = Arc::unwrap_or_clone(self.exercise(one.exercise)?);
        let mut page = exercise.into_posed();
        let bounds = page.position().bounds();
        page.moves = MoveTree::default();
        page.marks.clear();
        page.view.flipped = page.problem.side_to_move().is_black();
        let mut steps: Vec<_> = one.steps.iter().collect();
        // What went wrong is drawn on top.
        steps.sort_by_key(|step| matches!(step, StoredStep::Wrong(..)));
        for step in steps {
            let (played, brush) = match step {
                StoredStep::Right(played, _) => (played, Brush::Green),
                StoredStep::Wrong(played, _) => (played, Brush::Red),
                StoredStep::Other(played, _) => (played, Brush::Blue),
                StoredStep::Hint => continue,
            };
            if let Ok(mv) = Move::from_name(played, bounds) {
                page.marks.push(Mark::drawn(mv.from, mv.to, brush));
            } else if let Ok(square) = bounds.square(played) {
                page.marks.push(Mark::drawn(square, square, brush));
            }
        }
        Some(page)
    }

    pub(super) fn place_in(&self, lesson: &LessonId) -> Option<&Place> {
        self.places.iter().find(|place| place.lesson == *lesson)
    }

    pub fn last_lesson(&self) -> Option<&LessonId> {
        Some(&self.places.last()?.lesson)
    }

    /// Whether an entry from elsewhere would add anything.
    pub fn lacks(&self, entry: &Entry) -> bool {
        match entry {
            Entry::Version(_) => false,
            Entry::Name { at, .. } => self.name.as_ref().is_none_or(|(_, known)| at > known),
            Entry::Exercise { key, .. } => !self.exercises.contains_key(key),
            Entry::Try(new) => match self.try_places.get(&new.id) {
                Some(&index) => new.steps.len() > self.tries[index].steps.len(),
                None => true,
            },
            Entry::Place(new) => self
                .place_in(&new.lesson)
                .is_none_or(|known| new.at > known.at || (new.finished && !known.finished)),
        }
    }

    pub fn add(&mut self, entry: Entry) {
        match entry {
            Entry::Version(_) => {}
            Entry::Name { name, at } => self.name = Some((name, at)),
            Entry::Exercise { key, page } => _ = self.exercises.insert(key, page),
            Entry::Try(new) => self.add_try(new),
            Entry::Place(new) => self.add_place(new),
        }
    }

    fn add_try(&mut self, new: Try) {
        let index = *self.try_places.entry(new.id).or_insert(self.tries.len());
        if index == self.tries.len() {
            self.tries.push(new);
        } else if new.steps.len() >= self.tries[index].steps.len() {
            self.tries[index] = new;
        }
    }

    fn add_place(&mut self, mut new: Place) {
        if let Some(index) = self.places.iter().position(|old| old.lesson == new.lesson) {
            new.finished |= self.places.remove(index).finished;
        }
        self.places.push(new);
    }

    /// The fewest entries that say it all.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let mut entries = Vec::new();
        if let Some((name, at)) = self.name.clone() {
            entries.push(Entry::Name { name, at });
        }
        for (&key, page) in &self.exercises {
            let page = page.clone();
            entries.push(Entry::Exercise { key, page });
        }
        entries.extend(self.tries.iter().cloned().map(Entry::Try));
        entries.extend(self.places.iter().cloned().map(Entry::Place));
        entries
    }
}
