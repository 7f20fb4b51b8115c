//! Setting up a run of practice, off the frame, since its first exercise has to be solved.

use std::sync::Arc;

use super::class::notice_of;
use super::{Busy, Question};
use crate::app::context::{Action, Run, UiContext};
use crate::format::built_in::course_lessons;
use crate::lesson::{Lesson, Page};
use crate::practice::Practice;
use crate::records::{LessonId, Pupil, Recorder};
use crate::words::tr;

pub fn start_run(make: impl FnOnce() -> Option<Run> + Send + 'static) -> Busy {
    Busy::new(tr!("busy-thinking"), |_| match make() {
        Some(run) => vec![Action::StartPractice(Box::new(run))],
        None => Vec::new(),
    })
}

pub fn start_practice(pages: Vec<Arc<Page>>) -> Busy {
    start_run(|| Practice::new(pages).map(Run::new))
}

pub fn start_course_lesson(cx: &UiContext, index: usize) -> Busy {
    let lesson = course_lessons()[index].clone();
    start_lesson(cx, LessonId::of_course(index), lesson)
}

/// A pupil goes on where they left it.
pub fn start_lesson(cx: &UiContext, id: LessonId, lesson: Arc<Lesson>) -> Busy {
    let own_id = id.clone();
    start_for_pupil(cx, id, move |pupil| match pupil {
        Some(pupil) => pupil.resume(&own_id, &lesson),
        None => Practice::new(lesson.pages.clone()),
    })
}

pub fn start_review(cx: &UiContext) -> Busy {
    let now = cx.now();
    start_for_pupil(cx, LessonId::Review, move |pupil| {
        Practice::new(pupil?.review(now))
    })
}

/// The record is read afresh, since another window may have added to it.
fn start_for_pupil(
    cx: &UiContext,
    lesson: LessonId,
    make: impl FnOnce(Option<&Pupil>) -> Option<Practice> + Send + 'static,
) -> Busy {
    let folder = cx.class.clone();
    let seat = cx.pupil.clone();
    let now = cx.now();
    Busy::new(tr!("busy-thinking"), move |_| {
        let pupil = match seat.map(|seat| folder.read_pupil(seat.id)).transpose() {
            Ok(pupil) => pupil,
            Err(cause) => return vec![Action::ChoosePupil(None), notice_of(cause)],
        };
        let Some(practice) = make(pupil.as_ref()) else {
            return vec![Question::notice(tr!("pupil-review"), tr!("pupil-review-empty")).into()];
        };
        let run = Run {
            recorder: pupil.map(|pupil| Recorder::new(folder, &pupil, lesson.clone(), now)),
            lesson: Some(lesson),
            ..Run::new(practice)
        };
        vec![Action::StartPractice(Box::new(run))]
    })
}
