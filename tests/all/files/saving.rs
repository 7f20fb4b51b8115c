//! A save leaves the old file or the new one, whole, whatever happens.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;

use forkboard::internals::format::built_in::COURSE;
use forkboard::internals::format::lesson_file;
use forkboard::internals::format::save::{file_name, save};
use rand::{Rng, SeedableRng};

fn two_lessons() -> [String; 2] {
    [0, 1].map(|index| {
        lesson_file::write(&COURSE[index].lesson()).unwrap()
            + &"// padding\n".repeat(50_000 + 9_000 * index)
    })
}

#[test]
fn a_kill_at_any_moment_leaves_a_whole_file() {
    let lessons = two_lessons();
    // The test starts itself again as the program to be killed.
    if let Some(path) = std::env::var_os("FORKBOARD_SAVE_FOR_EVER") {
        println!("saving");
        return lessons
            .iter()
            .cycle()
            .take(100_000)
            .for_each(|text| save(path.as_ref(), text.as_bytes()).unwrap());
    }
    let (folder, mut rng) = (
        tempfile::tempdir().unwrap(),
        rand_pcg::Pcg32::seed_from_u64(1),
    );
    let (path, kills) = (
        folder.path().join("lesson.ron"),
        crate::setting("FORKBOARD_KILLS", 25),
    );
    fs::write(&path, &lessons[0]).unwrap();
    for _ in 0..kills {
        let mut saver = Command::new(std::env::current_exe().unwrap());
        saver
            .args(["a_kill_at_any_moment", "--nocapture"])
            .env("FORKBOARD_SAVE_FOR_EVER", &path);
        let mut saver = saver.stdout(Stdio::piped()).spawn().unwrap();
        assert!(
            BufReader::new(saver.stdout.as_mut().unwrap())
                .lines()
                .any(|line| line.unwrap().ends_with("saving"))
        );
        std::thread::sleep(Duration::from_micros(rng.random_range(0..40_000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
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
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (
        folder.path().join("lesson.ron"),
        folder.path().join("link.ron"),
    );
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("lesson.ron", &link).unwrap();
    save(&link, b"new").unwrap();
    assert!(link.is_symlink());
    assert_eq!(
        (
            fs::read(&file).unwrap(),
            fs::metadata(&file).unwrap().permissions().mode() & 0o777
        ),
        (b"new".into(), 0o640)
    );
    fs::set_permissions(&file, fs::Permissions::from_mode(0o440)).unwrap();
    assert!(
        save(&link, b"newer")
            .unwrap_err()
            .to_string()
            .contains("read-only")
    );
    assert_eq!(
        (
            fs::read(&file).unwrap(),
            fs::read_dir(&folder).unwrap().count()
        ),
        (b"new".into(), 2)
    );
}

#[test]
fn any_title_makes_a_plain_file_name() {
    let names = ["../Forks: 1/2?", "", "CON", "Вилка"].map(|title| file_name(title, "ron"));
    assert_eq!(
        names,
        ["Forks 1 2.ron", "Lesson.ron", "Lesson CON.ron", "Вилка.ron"]
    );
}
