//! The lessons in `saves/`, built into the binary, in the current language.

mod list;
mod translation;

use std::sync::{Arc, Mutex, OnceLock};

pub use self::list::{BuiltIn, COURSE, EXAMPLES, RETIRED};
use self::list::{GAMES, MODE_EXAMPLES};
pub use self::translation::{Translation, english_texts};
use super::lesson_file;
use crate::lesson::{Lesson, Page};
use crate::modes::Mode;
use crate::words::{Language, LessonText};

/// The lesson that teaches a language's piece letters, and so always uses them.
const NOTATION_LESSON: &str = "notation";

/// The lessons in one language. Each part is read when first asked for.
#[derive(Default)]
struct Library {
    mode_examples: OnceLock<Lesson>,
    games: OnceLock<Lesson>,
    course: OnceLock<Vec<Arc<Lesson>>>,
}

fn library() -> &'static Library {
    static LIBRARIES: Mutex<Vec<(Language, &Library)>> = Mutex::new(Vec::new());
    let language = Language::current();
    let mut libraries = LIBRARIES.lock().expect("nothing panics while it is held");
    if let Some((_, library)) = libraries.iter().find(|(known, _)| *known == language) {
        return library;
    }
    let library = Box::leak(Box::default());
    libraries.push((language, library));
    library
}

fn read(text: &str, language: Language) -> Lesson {
    let mut lesson = lesson_file::read(text).expect("a test opens every built-in lesson");
    if language != Language::english() {
        lesson.title = LessonText::new(&lesson.title).in_language(language);
        for page in &mut lesson.pages {
            Arc::make_mut(page).reword(|text| LessonText::new(text).in_language(language));
        }
    }
    lesson
}

/// In the order of [`COURSE`].
pub fn course_lessons() -> &'static [Arc<Lesson>] {
    library().course.get_or_init(|| {
        let lessons = COURSE.iter().map(BuiltIn::lesson);
        lessons.map(Arc::new).collect()
    })
}

fn games() -> &'static Lesson {
    let games = &library().games;
    games.get_or_init(|| read(GAMES, Language::current()))
}

pub fn games_to_play() -> &'static [Arc<Page>] {
    &games().pages
}

fn mode_examples() -> &'static Lesson {
    let examples = &library().mode_examples;
    examples.get_or_init(|| read(MODE_EXAMPLES, Language::current()))
}

impl BuiltIn {
    pub fn find(key: &str) -> Option<&'static Self> {
        COURSE
            .iter()
            .chain(EXAMPLES)
            .chain(RETIRED)
            .find(|lesson| lesson.key == key)
    }

    pub fn lesson(&self) -> Lesson {
        let mut language = Language::current();
        if self.key == NOTATION_LESSON {
            language = Language::of(language.catalogue);
        }
        read(self.text, language)
    }
}

/// The page that shows a mode off.
pub fn example_of(mode: Mode) -> Option<&'static Page> {
    let page = mode_examples()
        .pages
        .iter()
        .find(|page| page.problem.mode == mode)?;
    Some(page)
}

/// For a page whose position is gone: an example's title and note were about that position.
/// Words that the coach has changed stay.
pub fn drop_example_words(page: &mut Page) {
    for example in &mode_examples().pages {
        if page.title == example.title {
            page.title.clear();
        }
        if page.note == example.note {
            page.note.clear();
        }
    }
}
