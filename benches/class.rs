//! Opening the class table, beside reading the same files as plain JSON.

use std::fs;
use std::hint::black_box;
use std::time::Instant;

use forkboard::internals::format::built_in::course_lessons;
use forkboard::internals::format::lesson_file;
use forkboard::internals::lesson::{Lesson, Page};
use forkboard::internals::records::{
    ClassFolder, Entry, Id, LessonId, StoredStep, Table, Try, exercise_key, theme_of,
};

const PUPILS: usize = 30;
const RUNS: usize = 5;

/// Each exercise of the course, and a try at it.
fn samples() -> Vec<(Entry, Try)> {
    let mut samples = Vec::new();
    for (index, lesson) in course_lessons().iter().enumerate() {
        for page in lesson.pages.iter().filter(|page| page.task.is_some()) {
            let key = exercise_key(page);
            let text = lesson_file::write(&Lesson::new("", [Page::clone(page)])).unwrap();
            let one = Try {
                id: key,
                at: 0,
                lesson: LessonId::of_course(index),
                exercise: key,
                theme: theme_of(page).key().into(),
                steps: Vec::new(),
                seconds: 14,
                solved: false,
            };
            samples.push((Entry::Exercise { key, page: text }, one));
        }
    }
    samples
}

/// Every third try has a wrong move first, and so is written twice.
fn fill(folder: &ClassFolder, tries: usize) {
    let samples = samples();
    let names: Vec<_> = (0..PUPILS)
        .map(|number| format!("Pupil {number}"))
        .collect();
    for id in folder.add_pupils(&names, 0).unwrap() {
        let mut entries: Vec<_> = samples.iter().map(|(entry, _)| entry.clone()).collect();
        for number in 0..tries {
            let mut one = samples[number % samples.len()].1.clone();
            one.id = Id::random();
            one.at = 1_800_000_000 + 60 * number as u64;
            if number.is_multiple_of(3) {
                one.steps
                    .push(StoredStep::Wrong("d5b6".into(), "Nb6".into()));
                entries.push(Entry::Try(one.clone()));
            }
            one.steps
                .push(StoredStep::Right("d5c7".into(), "Nc7+".into()));
            one.solved = true;
            entries.push(Entry::Try(one));
        }
        folder.append(id, &entries).unwrap();
    }
}

/// Freeing the result is not part of opening.
fn best_seconds<T>(work: impl Fn() -> T) -> f64 {
    let mut best = f64::MAX;
    for _ in 0..RUNS {
        let start = Instant::now();
        let _result = black_box(work());
        best = best.min(start.elapsed().as_secs_f64());
    }
    best
}

fn read_as_plain_json(folder: &ClassFolder) {
    for file in fs::read_dir(&folder.0).unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            black_box(serde_json::from_str::<serde_json::Value>(line).unwrap());
        }
    }
}

fn measure(tries: usize) -> f64 {
    let temporary = tempfile::tempdir().unwrap();
    let folder = ClassFolder(temporary.path().into());
    fill(&folder, tries);
    let ours = best_seconds(|| {
        let class = folder.read();
        assert_eq!(class.pupils.len(), PUPILS);
        (Table::both(&class), class)
    });
    let plain = best_seconds(|| read_as_plain_json(&folder));
    let ratio = ours / plain;
    println!("{PUPILS} pupils, {tries} tries each: {ours:.3} s, {ratio:.2} times plain JSON");
    ours
}

fn main() {
    let usual = measure(5_000);
    let large = measure(50_000);
    println!("ten times the tries: {:.1} times the time", large / usual);
}
