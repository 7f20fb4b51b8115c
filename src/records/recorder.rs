//! Writes a pupil's run through a lesson down, step by step.

use std::collections::{BTreeMap, BTreeSet};

use super::entry::Place;
use super::{ClassFolder, Entry, Id, LessonId, Pupil, Time, Try, exercise_key, theme_of};
use crate::lesson::Page;
use crate::practice::{Attempt, Practice};
use crate::words::Message;

/// In seconds. A child who takes longer over one step has left the room.
const LONGEST_PAUSE: Time = 300;

#[derive(Clone)]
pub struct Recorder {
    folder: ClassFolder,
    pupil: Id,
    lesson: LessonId,
    keeps_place: bool,
    /// Those that the pupil's file holds.
    exercises: BTreeSet<Id>,
    /// By the index of their pages.
    tries: BTreeMap<usize, Try>,
    last_step: Time,
}

impl Recorder {
    pub fn new(folder: ClassFolder, pupil: &Pupil, lesson: LessonId, now: Time) -> Self {
        Self {
            folder,
            pupil: pupil.id,
            keeps_place: lesson != LessonId::Review,
            lesson,
            exercises: pupil.exercise_keys().collect(),
            tries: BTreeMap::new(),
            last_step: now,
        }
    }

    /// For a second go at what was missed. The place in the lesson stays as it is.
    pub fn for_second_go(&self) -> Self {
        Self {
            keeps_place: false,
            tries: BTreeMap::new(),
            ..self.clone()
        }
    }

    /// Stores what one step has changed.
    pub fn note(&mut self, before: &Practice, after: &Practice, now: Time) -> Result<(), Message> {
        let index = before.pages_done();
        let has_turned = after.pages_done() != index;
        let attempt = if has_turned { before } else { after }.attempt();
        let is_skipped = after.pages_done() > index
            && attempt.task().is_some()
            && !self.tries.contains_key(&index);
        let mut entries = Vec::new();
        if is_skipped || attempt.steps.len() > before.attempt().steps.len() {
            let page = &before.pages()[index];
            if !self.exercises.contains(&exercise_key(page)) {
                entries.push(Entry::exercise(page)?);
            }
            entries.push(Entry::Try(self.try_at(index, page, attempt, now)));
        }
        if has_turned && self.keeps_place {
            entries.push(Entry::Place(Place {
                lesson: self.lesson.clone(),
                page: after.pages_done() % after.page_count(),
                finished: after.is_over(),
                at: now,
            }));
        }
        if has_turned || !entries.is_empty() {
            self.last_step = now;
        }
        self.store(&entries)
    }

    fn try_at(&mut self, index: usize, page: &Page, attempt: &Attempt, now: Time) -> Try {
        let one = self.tries.entry(index).or_insert_with(|| Try {
            id: Id::random(),
            at: now,
            lesson: self.lesson.clone(),
            exercise: exercise_key(page),
            theme: theme_of(page).key().into(),
            steps: Vec::new(),
            seconds: 0,
            solved: false,
        });
        one.steps = attempt.steps.iter().map(Into::into).collect();
        one.seconds += now.saturating_sub(self.last_step).min(LONGEST_PAUSE) as u32;
        one.solved = attempt.is_solved;
        one.clone()
    }

    fn store(&mut self, entries: &[Entry]) -> Result<(), Message> {
        if entries.is_empty() {
            return Ok(());
        }
        self.folder.append(self.pupil, entries)?;
        if let Entry::Exercise { key, .. } = entries[0] {
            self.exercises.insert(key);
        }
        Ok(())
    }
}
