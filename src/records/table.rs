//! The coach's table: pupils by lessons, or by themes.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Class, LessonId, Pupil, Try};
use crate::format::built_in::COURSE;
use crate::modes::Mode;
use crate::words::tr;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Column {
    Lesson(LessonId),
    Theme(Mode),
}

#[derive(Copy, Clone, Debug, Default, PartialEq, Eq)]
pub struct Score {
    /// With no mistake and no hint.
    pub right: usize,
    pub tried: usize,
}

#[derive(Clone, Debug)]
pub struct Table {
    /// Only those in which someone has tried something.
    pub columns: Vec<Column>,
    /// For each of the class's pupils, a score for each column.
    pub rows: Vec<Vec<Score>>,
}

impl Score {
    pub fn of<'a>(tries: impl Iterator<Item = &'a Try>) -> Self {
        let mut score = Self::default();
        for one in tries {
            score.count(one);
        }
        score
    }

    fn count(&mut self, one: &Try) {
        self.tried += 1;
        self.right += usize::from(one.is_right());
    }

    /// The share that is right, drawn towards a half while there are few tries.
    pub fn hope(self) -> f32 {
        (self.right + 1) as f32 / (self.tried + 2) as f32
    }
}

impl Column {
    pub fn title(&self) -> String {
        match self {
            Self::Lesson(lesson) => lesson.title(),
            Self::Theme(mode) if mode.is_diagram() => tr!("class-other-theme"),
            Self::Theme(mode) => mode.label().text(),
        }
    }

    /// The latest first.
    pub fn tries_of<'a>(&self, pupil: &'a Pupil) -> Vec<&'a Try> {
        let mut tries = pupil.tries();
        tries.retain(|one| match self {
            Self::Lesson(lesson) => one.lesson == *lesson,
            Self::Theme(mode) => one.theme() == *mode,
        });
        tries.reverse();
        tries
    }

    /// The course in its order, then the coach's lessons by title, then the review.
    fn rank(&self) -> (usize, String) {
        let place = match self {
            Self::Lesson(LessonId::Own(_)) => Some(COURSE.len()),
            Self::Lesson(lesson) => lesson.place_in_course(),
            Self::Theme(mode) => Mode::ALL.iter().position(|other| other == mode),
        };
        (place.unwrap_or(usize::MAX), self.title())
    }
}

/// Each exercise counts once in a column, as it went the first time.
fn scores_of(pupil: &Pupil, column_of: fn(&Try) -> Column) -> FxHashMap<Column, Score> {
    let mut cells: FxHashMap<Column, (Score, FxHashSet<_>)> = FxHashMap::default();
    for one in pupil.tries() {
        let (score, seen) = cells.entry(column_of(one)).or_default();
        if seen.insert(one.exercise) {
            score.count(one);
        }
    }
    cells
        .into_iter()
        .map(|(column, (score, _))| (column, score))
        .collect()
}

/// A spreadsheet would run text that begins like a formula.
fn as_text(text: String) -> String {
    if text.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{text}")
    } else {
        text
    }
}

impl Table {
    /// By lessons, and by themes.
    pub fn both(class: &Class) -> (Self, Self) {
        rayon::join(
            || Self::new(class, |one| Column::Lesson(one.lesson.clone())),
            || Self::new(class, |one| Column::Theme(one.theme())),
        )
    }

    fn new(class: &Class, column_of: fn(&Try) -> Column) -> Self {
        let mut scores = Vec::new();
        let mut used = FxHashSet::default();
        for pupil in &class.pupils {
            let cells = scores_of(pupil, column_of);
            used.extend(cells.keys().cloned());
            scores.push(cells);
        }
        let mut columns = Vec::from_iter(used);
        columns.sort_by_cached_key(Column::rank);
        let mut rows = Vec::new();
        for cells in scores {
            let score_in = |column| cells.get(column).copied().unwrap_or_default();
            rows.push(columns.iter().map(score_in).collect());
        }
        Self { columns, rows }
    }

    /// A score takes two columns, since a spreadsheet would read 3/12 as a date. The byte order
    /// mark makes Excel read accents.
    pub fn csv(&self, class: &Class) -> Vec<u8> {
        let mut header = vec![tr!("class-pupil")];
        for column in &self.columns {
            header.push(as_text(tr!("class-csv-right", column = column.title())));
            header.push(as_text(tr!("class-csv-tried", column = column.title())));
        }
        let mut records = vec![header];
        for (pupil, scores) in class.pupils.iter().zip(&self.rows) {
            let mut record = vec![as_text(pupil.name())];
            for score in scores {
                record.push(score.right.to_string());
                record.push(score.tried.to_string());
            }
            records.push(record);
        }
        let mut writer = csv::Writer::from_writer(Vec::from("\u{feff}"));
        for record in records {
            writer.write_record(record).expect("its rows are alike");
        }
        writer.into_inner().expect("memory takes every write")
    }
}
