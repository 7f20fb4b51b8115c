//! A save leaves the old file or the new one, whole, whatever happens.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use forkboard::internals::format::built_in::COURSE;
use forkboard::internals::format::lesson_file;
use forkboard::internals::format::save::{file_name, save};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::setting;

/// Names the file that the test, started again as the program to be killed, keeps saving.
const SAVE_FOR_EVER: &str = "FORKBOARD_SAVE_FOR_EVER";

fn padded_lesson(index: usize) -> String {
    let text = lesson_file::write(&COURSE[index].lesson()).unwrap();
    text + &"// padding\n".repeat(50_000 + 9_000 * index)
}

fn keep_saving(path: &Path, lessons: &[String]) {
    println!("saving");
    for text in lessons.iter().cycle().take(100_000) {
        save(path, text.as_bytes()).unwrap();
    }
}

fn kill_a_saver(path: &Path, delay: Duration) {
    let mut saver = Command::new(env::current_exe().unwrap())
        .args(["a_kill_at_any_moment", "--nocapture"])
        .env(SAVE_FOR_EVER, path)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let has_begun = BufReader::new(saver.stdout.as_mut().unwrap())
        .lines()
        .any(|line| line.unwrap().ends_with("saving"));
    thread::sleep(delay);
    saver.kill().unwrap();
    saver.wait().unwrap();
    assert!(has_begun);
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_file() {
    let lessons = [padded_lesson(0), padded_lesson(1)];
    if let Some(path) = env::var_os(SAVE_FOR_EVER) {
        keep_saving(Path::new(&path), &lessons);
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lesson.ron");
    fs::write(&path, &lessons[0]).unwrap();
    let mut rng = Pcg32::seed_from_u64(1);
    let kills = setting("FORKBOARD_KILLS", 25);
    for _ in 0..kills {
        kill_a_saver(&path, Duration::from_micros(rng.random_range(0..40_000)));
        assert!(lessons.contains(&fs::read_to_string(&path).unwrap()));
    }
    let cut_short = fs::read_dir(&folder).unwrap().count() - 1;
    println!("{cut_short} of {kills} kills came in the middle of a write");
    assert!(
        cut_short > 0,
        "no kill came in the middle of a write, so nothing was shown"
    );
}

#[cfg(unix)]
#[test]
fn saving_follows_a_link_and_keeps_permissions() {
    use std::fs::Permissions;
    use std::os::unix::fs::{PermissionsExt, symlink};

    use forkboard::internals::words::Message;

    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("lesson.ron");
    let link = folder.path().join("link.ron");
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o640)).unwrap();
    symlink("lesson.ron", &link).unwrap();

    save(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    let mode = fs::metadata(&file).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o640);

    fs::set_permissions(&file, Permissions::from_mode(0o440)).unwrap();
    let error = save(&link, b"newer").unwrap_err();
    assert!(Message::from(error).text().contains("read-only"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "new");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
fn any_title_makes_a_plain_file_name() {
    assert_eq!(file_name("../Forks: 1/2?", "ron"), "Forks 1 2.ron");
    assert_eq!(file_name("", "ron"), "Lesson.ron");
    assert_eq!(file_name("CON", "ron"), "Lesson CON.ron");
    assert_eq!(file_name("Вилка", "ron"), "Вилка.ron");
}
