//! From codes to tries: each step is judged again, as if it had been made in the window.

use std::collections::{BTreeMap, btree_map};
use std::hash::Hasher;
use std::sync::Arc;

use fnv::FnvHasher;
use indexmap::IndexMap;
use rayon::prelude::*;

use super::code::{Code, Step, Tried, fingerprint};
use super::drawing::square_at;
use super::explore::LARGEST_BOARD;
use super::{SentFolder, find_codes};
use crate::chess::Move;
use crate::format::built_in::course_lessons;
use crate::lesson::{Lesson, Page};
use crate::practice::Attempt;
use crate::records::{
    Class, ClassFolder, Entry, Id, LessonId, NameMatch, Score, Time, Try, exercise_key, theme_of,
    tidy,
};
use crate::words::{Message, in_this_language, message};

/// One that a code may belong to, though it was not sent from this window.
pub struct KnownLesson {
    pub name: String,
    pub lesson: Arc<Lesson>,
}

/// One child's go at one page of homework.
#[derive(Clone, Debug)]
pub struct HandedIn {
    /// As the child typed it.
    pub name: String,
    pub pupil: NameMatch,
    pub lesson: LessonId,
    pub score: Score,
    pub entries: Vec<Entry>,
}

#[derive(Default)]
pub struct Results {
    /// Those that would add something to the records.
    pub new: Vec<HandedIn>,
    /// How many codes would not: they were pasted before, or are in the text twice.
    pub repeated: usize,
    pub faults: Vec<Message>,
}

/// Whose a code is, as the coach has it.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    Pupil(Id),
    /// Of the name in the code.
    NewPupil,
    Nobody,
}

impl Results {
    pub fn is_empty(&self) -> bool {
        self.new.is_empty() && self.repeated == 0 && self.faults.is_empty()
    }
}

/// Returns how many were added. A new pupil with two codes is made once.
pub fn store_results(
    folder: &ClassFolder,
    results: &[(HandedIn, Owner)],
    now: Time,
) -> Result<usize, Message> {
    let mut new_names = IndexMap::new();
    for (one, owner) in results {
        if *owner == Owner::NewPupil {
            let name = new_names.entry(one.name.to_lowercase());
            name.or_insert(one.name.clone());
        }
    }
    let names: Vec<_> = new_names.values().cloned().collect();
    let ids = folder.add_pupils(&names, now)?;
    let new_pupils: BTreeMap<_, _> = new_names.into_keys().zip(ids).collect();
    let mut count = 0;
    for (one, owner) in results {
        let id = match *owner {
            Owner::Pupil(id) => id,
            Owner::NewPupil => new_pupils[&one.name.to_lowercase()],
            Owner::Nobody => continue,
        };
        folder.add_missing(id, &one.entries)?;
        count += 1;
    }
    Ok(count)
}

type Exercises = (LessonId, Vec<Arc<Page>>);

pub fn read_results(
    text: &str,
    sent: &SentFolder,
    known: &[KnownLesson],
    class: &Class,
    now: Time,
) -> Result<Results, Message> {
    let mut results = Results::default();
    let mut lessons = BTreeMap::new();
    let mut codes = IndexMap::<_, Code>::new();
    for found in find_codes(text)? {
        let code = match found.code {
            Ok(code) => code,
            Err(fault) => {
                let place = found.place;
                results
                    .faults
                    .push(message!("code-fault", place = place, fault = fault));
                continue;
            }
        };
        if let btree_map::Entry::Vacant(slot) = lessons.entry(lesson_key(&code)) {
            let Some(exercises) = exercises_of(&code, sent, known) else {
                let fault = message!("code-unknown-lesson", name = tidy(&code.name));
                let place = found.place;
                results
                    .faults
                    .push(message!("code-fault", place = place, fault = fault));
                continue;
            };
            slot.insert(exercises);
        }
        // A child who goes back and tries more sends a longer code for the same go.
        let go = try_id(&code, 0);
        let earlier_steps = codes.get(&go).map(Code::step_count);
        results.repeated += usize::from(earlier_steps.is_some());
        if earlier_steps <= Some(code.step_count()) {
            codes.insert(go, code);
        }
    }
    let codes: Vec<_> = codes.into_values().collect();
    let replay = |code: &Code| hand_in(code, &lessons[&lesson_key(code)], class, now);
    for handed_in in codes
        .par_iter()
        .map(in_this_language(replay))
        .collect::<Vec<_>>()
    {
        match handed_in? {
            Some(handed_in) => results.new.push(handed_in),
            None => results.repeated += 1,
        }
    }
    Ok(results)
}

fn lesson_key(code: &Code) -> (u32, usize) {
    (code.fingerprint, code.exercises.len())
}

fn exercises_of(code: &Code, sent: &SentFolder, known: &[KnownLesson]) -> Option<Exercises> {
    let are_the_ones = |pages: &Vec<Arc<Page>>| {
        let is_small = |page: &Arc<Page>| page.position().bounds().fits_in(LARGEST_BOARD);
        pages.iter().all(is_small) && (fingerprint(pages), pages.len()) == lesson_key(code)
    };
    let pages_in = |lesson: &Lesson| {
        let page_of = |tried: &Tried| lesson.pages.get(tried.index).cloned();
        let pages: Option<Vec<_>> = code.exercises.iter().map(page_of).collect();
        pages.filter(are_the_ones)
    };
    let copy = sent.find(code.fingerprint);
    let copy = copy.filter(|lesson| are_the_ones(&lesson.pages));
    for (index, lesson) in course_lessons().iter().enumerate() {
        if let Some(pages) = pages_in(lesson) {
            let pages = copy.map_or(pages, |copy| copy.pages);
            return Some((LessonId::of_course(index), pages));
        }
    }
    if let Some(Lesson { title, pages }) = copy {
        return Some((LessonId::Own(title), pages));
    }
    for KnownLesson { name, lesson } in known {
        if let Some(pages) = pages_in(lesson) {
            return Some((LessonId::Own(name.clone()), pages));
        }
    }
    None
}

/// The same for the same go, so that a code counts once, however often and wherever it is pasted.
fn try_id(code: &Code, place: usize) -> Id {
    let mut hasher = FnvHasher::default();
    let Code {
        fingerprint,
        started,
        chance,
        ..
    } = code;
    hasher.write(format!("{fingerprint} {started} {chance} {place}").as_bytes());
    Id(hasher.finish())
}

/// `None` if the records have all of it.
fn hand_in(
    code: &Code,
    (lesson, pages): &Exercises,
    class: &Class,
    now: Time,
) -> Result<Option<HandedIn>, Message> {
    let mut entries = Vec::new();
    let mut tries = Vec::new();
    let mut at = code.started;
    for (place, (tried, page)) in code.exercises.iter().zip(pages).enumerate() {
        let attempt = replay(page, &tried.steps);
        entries.push(Entry::exercise(page)?);
        tries.push(Try {
            id: try_id(code, place),
            at: at.min(now),
            lesson: lesson.clone(),
            exercise: exercise_key(page),
            theme: theme_of(page).key().into(),
            steps: attempt.steps.iter().map(Into::into).collect(),
            seconds: tried.seconds,
            solved: attempt.is_solved,
        });
        at += Time::from(tried.seconds);
    }
    let score = Score::of(tries.iter());
    entries.extend(tries.into_iter().map(Entry::Try));

    let name = tidy(&code.name);
    let mut pupils = class.pupils.iter();
    let pupil = match pupils.find(|pupil| pupil.has_try(try_id(code, 0))) {
        Some(owner) if !entries.iter().any(|entry| owner.lacks(entry)) => return Ok(None),
        Some(owner) => NameMatch::Sure(owner.id),
        None => class.match_name(&name),
    };
    Ok(Some(HandedIn {
        name,
        pupil,
        lesson: lesson.clone(),
        score,
        entries,
    }))
}

fn replay(page: &Arc<Page>, steps: &[Step]) -> Attempt {
    let bounds = page.position().bounds();
    let mut attempt = Attempt::new(page.clone());
    for &step in steps {
        if attempt.is_solved && attempt.has_more() {
            attempt.go_on();
        }
        match step {
            Step::Hint => attempt.hint(),
            Step::Stored => {
                if let Some(mv) = attempt.stored_move() {
                    attempt.play(mv);
                }
            }
            Step::Gesture {
                from,
                to,
                promotion,
            } => {
                let from = square_at(bounds, from);
                let to = square_at(bounds, to);
                if bounds.has(from) && bounds.has(to) {
                    attempt.try_by_hand(Move {
                        promotion,
                        ..Move::new(from, to)
                    });
                }
            }
        }
    }
    attempt
}
