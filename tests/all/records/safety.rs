use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use forkboard::internals::records::{ClassFolder, Entry, Id, Pupil};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Desk, MONDAY, RIGHT, WRONG, class_of, fork, try_fork};
use crate::boards::mv;

/// Names the class to which the test, started again as the program to be killed, keeps adding.
const RECORD_FOR_EVER: &str = "FORKBOARD_RECORD_FOR_EVER";

fn only_file(folder: &ClassFolder) -> PathBuf {
    let mut files = fs::read_dir(&folder.0).unwrap();
    files.next().unwrap().unwrap().path()
}

fn only_id(folder: &ClassFolder) -> Id {
    let file = only_file(folder);
    Id::try_from(file.file_stem().unwrap().to_str().unwrap()).unwrap()
}

/// It prints a line once each try is stored.
fn keep_recording(folder: &ClassFolder) {
    let pupil = Pupil::new(only_id(folder));
    let mut desk = Desk::new(folder, &pupil, fork(), MONDAY);
    let before = desk.practice.clone();
    desk.practice.attempt_mut().play(mv(RIGHT));
    for _ in 0..100_000 {
        let mut recorder = desk.recorder.clone();
        recorder.note(&before, &desk.practice, MONDAY).unwrap();
        println!("stored");
    }
}

/// Returns how many tries it said were stored.
fn kill_a_recorder(folder: &ClassFolder, delay: Duration) -> usize {
    let mut child = Command::new(env::current_exe().unwrap())
        .args(["two_hundred_kills", "--nocapture"])
        .env(RECORD_FOR_EVER, &folder.0)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut stored = lines
        .map(Result::unwrap)
        .filter(|line| line.ends_with("stored"));
    stored.next().expect("it begins");
    thread::sleep(delay);
    child.kill().unwrap();
    child.wait().unwrap();
    1 + stored.count()
}

#[test]
fn two_hundred_kills_lose_at_most_the_try_in_hand() {
    if let Some(path) = env::var_os(RECORD_FOR_EVER) {
        return keep_recording(&ClassFolder(path.into()));
    }
    let (_kept, folder, ids) = class_of("Anna");
    let mut rng = Pcg32::seed_from_u64(1);
    let mut known = 0;
    for _ in 0..200 {
        let stored = kill_a_recorder(&folder, Duration::from_micros(rng.random_range(0..500)));
        let found = folder.read_pupil(ids[0]).unwrap().tries().len();
        assert!((stored..=stored + 1).contains(&(found - known)));
        known = found;
    }
}

#[test]
fn a_file_cut_at_any_byte_keeps_its_whole_lines_and_takes_new_ones() {
    let (_kept, folder, ids) = class_of("Zoë");
    try_fork(&folder, ids[0], &[RIGHT], MONDAY);
    let path = only_file(&folder);
    let first = fs::read(&path).unwrap().len();
    try_fork(&folder, ids[0], &[RIGHT], MONDAY);
    let bytes = fs::read(&path).unwrap();
    for end in 0..bytes.len() {
        fs::write(&path, &bytes[..end]).unwrap();
        try_fork(&folder, ids[0], &[RIGHT], MONDAY);
        let pupil = folder.read_pupil(ids[0]).unwrap();
        assert_eq!(pupil.tries().len(), 1 + usize::from(end >= first));
        assert!(pupil.exercise(pupil.tries()[0].exercise).is_some());
    }
}

#[test]
fn a_damaged_line_is_named_and_loses_nothing_else() {
    let (_kept, folder, ids) = class_of("Anna");
    for _ in 0..3 {
        try_fork(&folder, ids[0], &[RIGHT], MONDAY);
    }
    let path = only_file(&folder);
    let mut bytes = fs::read(&path).unwrap();
    let in_first_try = String::from_utf8_lossy(&bytes).find("\"try\"").unwrap();
    bytes[in_first_try..][..3].copy_from_slice(b"\xff\0\xfe");
    fs::write(&path, bytes).unwrap();
    let class = folder.read();
    assert_eq!(class.pupils[0].tries().len(), 2);
    assert!(
        class.faults[0]
            .text()
            .starts_with("line 4 of the record of Anna")
    );
}

#[test]
fn two_windows_record_the_same_pupil_at_once() {
    let (_kept, folder, ids) = class_of("Anna");
    thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                for _ in 0..40 {
                    try_fork(&folder, ids[0], &[WRONG, RIGHT], MONDAY);
                }
            });
        }
    });
    let class = folder.read();
    assert_eq!(class.faults, []);
    let tries = class.pupils[0].tries();
    assert_eq!(tries.iter().filter(|one| one.solved).count(), 80);
}

#[test]
fn a_deleted_pupil_leaves_nothing_and_another_window_cannot_bring_them_back() {
    let (_kept, folder, ids) = class_of("Anna");
    try_fork(&folder, ids[0], &[WRONG], MONDAY);
    folder.delete(ids[0]).unwrap();
    let refusal = folder.rename(ids[0], "Ann", MONDAY).unwrap_err();
    assert_eq!(refusal.text(), "this pupil has been deleted");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 0);
}

#[test]
fn a_record_from_a_newer_release_is_named_and_left_out() {
    let (_kept, folder, ids) = class_of("Anna, Ben");
    folder.append(ids[0], &[Entry::Version(2)]).unwrap();
    let class = folder.read();
    assert_eq!(class.pupils.len(), 1);
    assert!(class.faults[0].text().contains("newer Forkboard"));
}
