//! The coach's lesson files, for the shelf and for the pupils' map.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::format::{lesson_file, read_text};
use crate::lesson::Lesson;

/// Of a full folder, only the newest are shown.
const MOST_SHOWN: usize = 100;

#[derive(Clone)]
pub struct OwnLesson {
    pub path: PathBuf,
    /// Its file's name, which the window's title shows too.
    pub name: String,
    /// `None` if it cannot be read. Opening it says why.
    pub lesson: Option<Arc<Lesson>>,
}

fn is_a_lesson(path: &Path) -> bool {
    path.is_file()
        && path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("ron"))
}

fn read(path: &Path) -> Option<Arc<Lesson>> {
    let text = read_text(File::open(path).ok()?).ok()?;
    lesson_file::read(&text).ok().map(Arc::new)
}

/// Those in the folder and the `others`, the newest first.
pub fn own_lessons(folder: &Path, others: &[PathBuf]) -> Vec<OwnLesson> {
    let mut paths = others.to_vec();
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        paths.push(file.path());
    }
    paths.retain(|path| is_a_lesson(path));
    paths.sort();
    paths.dedup();
    paths.sort_by_cached_key(|path| fs::metadata(path).and_then(|about| about.modified()).ok());
    let mut lessons = Vec::new();
    for path in paths.into_iter().rev().take(MOST_SHOWN) {
        lessons.push(OwnLesson {
            name: path
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into(),
            lesson: read(&path),
            path,
        });
    }
    lessons
}
