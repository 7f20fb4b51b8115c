//! Takes built-in pages from one language to another, wherever they have been copied to.

use std::collections::HashSet;
use std::iter::zip;
use std::sync::Arc;

use super::{BuiltIn, EXAMPLES, course_lessons, games, mode_examples};
use crate::lesson::{Lesson, Page, generated_title};
use crate::words::{Language, LessonText};

pub struct Translation {
    from: Language,
    to: Language,
    /// Each built-in lesson, in the old language and the new. None if they are the same.
    lessons: Vec<(Lesson, Lesson)>,
}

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
        let mut lessons = Vec::new();
        if from != to {
            lessons.extend(zip(from.during(all_lessons), to.during(all_lessons)));
        }
        Self { from, to, lessons }
    }

    /// What the coach wrote stays as it is, and so does a page of the course that they changed.
    pub fn page(&self, page: &Arc<Page>) -> Arc<Page> {
        if self.from == self.to {
            return page.clone();
        }
        for (old, new) in &self.lessons {
            if let Some(index) = old.pages.iter().position(|other| other == page) {
                return new.pages[index].clone();
            }
        }
        let mut page = Page::clone(page);
        self.reword_example(&mut page);
        self.reword_generated(&mut page);
        Arc::new(page)
    }

    /// An example is there to be dragged about, and keeps its words meanwhile.
    fn reword_example(&self, page: &mut Page) {
        let old = &self.from.during(mode_examples).pages;
        let new = &self.to.during(mode_examples).pages;
        for (old, new) in zip(old, new) {
            if page.title == old.title {
                page.title.clone_from(&new.title);
            }
            if page.note == old.note {
                page.note.clone_from(&new.note);
            }
        }
    }

    fn reword_generated(&self, page: &mut Page) {
        let digits = page
            .title
            .trim_matches(|letter: char| !letter.is_ascii_digit());
        let Ok(number) = digits.parse() else { return };
        let title = generated_title(page.problem.mode, number);
        if page.title == self.from.during(|| title.text()) {
            page.title = self.to.during(|| title.text());
        }
    }

    pub fn pages(&self, pages: &[Arc<Page>]) -> Vec<Arc<Page>> {
        pages.iter().map(|page| self.page(page)).collect()
    }

    /// A built-in lesson's title is known by a page of that lesson under it.
    pub fn lesson(&self, lesson: &Lesson) -> Lesson {
        let mut title = lesson.title.clone();
        for (old, new) in &self.lessons {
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
