//! Takes built-in pages from one language to another, wherever they have been copied to.

use std::collections::HashSet;
use std::sync::Arc;

use super::{BuiltIn, EXAMPLES, course_lessons, games, mode_examples};
use crate::lesson::{Lesson, Page};
use crate::words::{Language, LessonText};

/// Each built-in lesson, in the old language and the new.
pub struct Translation(Vec<(Lesson, Lesson)>);

/// The retired lessons are not translated.
fn all_lessons() -> Vec<Lesson> {
    let mut lessons = Vec::new();
    for lesson in course_lessons() {
        lessons.push(Lesson::clone(lesson));
    }
    lessons.push(games().clone());
    lessons.push(mode_examples().clone());
    lessons.extend(EXAMPLES.iter().map(BuiltIn::lesson));
    lessons
}

impl Translation {
    pub fn new(from: Language, to: Language) -> Self {
        if from == to {
            return Self(Vec::new());
        }
        let old = from.during(all_lessons);
        let new = to.during(all_lessons);
        Self(old.into_iter().zip(new).collect())
    }

    /// A page that the coach wrote or changed keeps its words.
    pub fn page(&self, page: &Arc<Page>) -> Arc<Page> {
        for (old, new) in &self.0 {
            if let Some(index) = old.pages.iter().position(|other| other == page) {
                return new.pages[index].clone();
            }
        }
        page.clone()
    }

    pub fn pages(&self, pages: &[Arc<Page>]) -> Vec<Arc<Page>> {
        pages.iter().map(|page| self.page(page)).collect()
    }

    /// A built-in lesson's title is known by a page of that lesson under it.
    pub fn lesson(&self, lesson: &Lesson) -> Lesson {
        let mut title = lesson.title.clone();
        for (old, new) in &self.0 {
            if old.title == title && lesson.pages.iter().any(|page| old.pages.contains(page)) {
                title.clone_from(&new.title);
                break;
            }
        }
        let pages = self.pages(&lesson.pages);
        Lesson { title, pages }
    }
}

/// What there is to translate, as a Fluent file.
pub fn english_texts() -> String {
    let mut file = String::new();
    let mut seen = HashSet::new();
    for lesson in Language::english().during(all_lessons) {
        file += &format!("\n## {}\n\n", lesson.title);
        let mut texts = vec![lesson.title.as_str()];
        for page in &lesson.pages {
            texts.extend(page.texts());
        }
        for text in texts.into_iter().map(LessonText::new) {
            if text.has_words() && seen.insert(text.id()) {
                file += &format!("{} = {}\n", text.id(), text.pattern);
            }
        }
    }
    file
}
