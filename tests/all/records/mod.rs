//! A class's records: what is stored, what comes back, and that nothing is lost.

mod merging;
mod safety;
mod schedule;

use std::sync::Arc;

use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;
use forkboard::internals::practice::{Attempt, Practice};
use forkboard::internals::records::{
    ClassFolder, Id, LessonId, Pupil, Recorder, StoredStep, Table, Time, exercise_key, split_names,
};
use tempfile::TempDir;

use crate::boards::{exercise, mv, solved_by};

const MONDAY: Time = 1_800_000_000;
const RIGHT: &str = "d5c7";
const WRONG: &str = "d5b6";

fn fork() -> Page {
    exercise("r3k3/8/8/3N4/8/8/8/4K3 w", Mode::Forks, Task::Find)
}

fn class_of(names: &str) -> (TempDir, ClassFolder, Vec<Id>) {
    let temporary = tempfile::tempdir().unwrap();
    let folder = ClassFolder(temporary.path().join("class"));
    let ids = folder.add_pupils(&split_names(names), MONDAY).unwrap();
    (temporary, folder, ids)
}

/// A pupil at one exercise.
struct Desk {
    practice: Practice,
    recorder: Recorder,
    now: Time,
}

impl Desk {
    fn new(folder: &ClassFolder, pupil: &Pupil, page: Page, now: Time) -> Self {
        let lesson = LessonId::Own("Tuesday".into());
        Self {
            practice: Practice::new(vec![Arc::new(page)]).unwrap(),
            recorder: Recorder::new(folder.clone(), pupil, lesson, now),
            now,
        }
    }

    /// Each step takes five seconds.
    fn step(&mut self, step: impl FnOnce(&mut Attempt)) {
        let before = self.practice.clone();
        step(self.practice.attempt_mut());
        self.now += 5;
        self.recorder
            .note(&before, &self.practice, self.now)
            .unwrap();
    }
}

fn try_fork(folder: &ClassFolder, id: Id, moves: &[&str], now: Time) {
    let mut desk = Desk::new(folder, &folder.read_pupil(id).unwrap(), fork(), now);
    for name in moves {
        desk.step(|attempt| attempt.play(mv(name)));
    }
}

#[test]
fn a_try_is_stored_as_it_happens_and_a_slip_is_not() {
    let (_kept, folder, ids) = class_of("Anna");
    let read = || folder.read_pupil(ids[0]).unwrap();
    let mut desk = Desk::new(&folder, &read(), fork(), MONDAY);
    desk.step(|attempt| attempt.play(mv("d5d6")));
    assert!(read().tries().is_empty());
    desk.step(|attempt| attempt.play(mv(WRONG)));
    assert!(!read().tries()[0].solved);
    desk.step(Attempt::hint);
    desk.step(|attempt| attempt.play(mv(RIGHT)));

    let pupil = read();
    let [one] = pupil.tries()[..] else {
        panic!("one try")
    };
    let steps = [
        StoredStep::Wrong(WRONG.into(), "Nb6".into()),
        StoredStep::Hint,
        StoredStep::Right(RIGHT.into(), "Nc7+".into()),
    ];
    assert_eq!(one.steps, steps);
    assert_eq!(
        (one.theme(), one.seconds, one.solved),
        (Mode::Forks, 20, true)
    );
    assert_eq!(*pupil.exercise(one.exercise).unwrap(), fork());
}

#[test]
fn an_exercise_is_known_by_its_content() {
    let reworded = Page {
        title: "Another title".into(),
        ..fork()
    };
    let key = exercise_key(&fork());
    assert_eq!(exercise_key(&reworded), key);
    let fen = "r3k3/8/8/3N4/8/8/8/4K3 w";
    assert_ne!(exercise_key(&exercise(fen, Mode::Checks, Task::Find)), key);
    let stored = |line| exercise_key(&solved_by(fen, Mode::None, &[line]));
    assert_ne!(stored(RIGHT), stored(WRONG));
}

#[test]
fn a_record_of_version_1_opens_whole() {
    let folder = ClassFolder("tests/files/class-version-1".into());
    let class = folder.read();
    assert_eq!(class.faults, []);
    let pupil = &class.pupils[0];
    assert_eq!(pupil.name(), "Zoë");
    let steps: Vec<_> = pupil.tries().iter().map(|one| one.steps.len()).collect();
    assert_eq!(steps, [4, 1, 0]);
    assert_eq!(pupil.tries()[0].exercise, exercise_key(&fork()));
    assert_eq!(*pupil.exercise(exercise_key(&fork())).unwrap(), fork());
    assert_eq!(pupil.last_lesson(), Some(&LessonId::Course("forks".into())));
}

#[test]
fn names_are_read_as_people_paste_them() {
    let pasted = "\u{feff}1. Anna\r\n2) Ben  K.\r\n\r\n• Zoë,Иван;\tMary\u{a0}Jo\n3.\n=1+1";
    let names = ["Anna", "Ben K.", "Zoë", "Иван", "Mary Jo", "=1+1"];
    assert_eq!(split_names(pasted), names);

    let (_kept, folder, _) = class_of("Anna");
    for (names, said) in [
        ("Ben, ANNA", "ANNA already"),
        (&"x".repeat(41), "more than 40"),
    ] {
        let refusal = folder.add_pupils(&split_names(names), MONDAY).unwrap_err();
        assert!(refusal.text().contains(said), "{refusal}");
    }
    assert_eq!(folder.read().pupils.len(), 1);
}

#[test]
fn the_table_counts_first_goes_and_its_csv_keeps_a_name_as_text() {
    let (_kept, folder, ids) = class_of("=1+1\n\"Bo\"");
    try_fork(&folder, ids[0], &[WRONG, RIGHT], MONDAY);
    try_fork(&folder, ids[0], &[RIGHT], MONDAY + 60);
    try_fork(&folder, ids[1], &[RIGHT], MONDAY);
    let class = folder.read();
    let (by_lessons, by_themes) = Table::both(&class);
    assert_eq!(by_themes.columns[0].title(), "Forks");
    assert_eq!(
        String::from_utf8(by_lessons.csv(&class)).unwrap(),
        "\u{feff}Pupil,Tuesday: right,Tuesday: tried\n\"\"\"Bo\"\"\",1,1\n'=1+1,0,1\n"
    );
}
