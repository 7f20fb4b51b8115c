//! What was missed comes back after growing gaps, with fresh exercises on the weakest theme.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Id, Pupil, Score, Time, Try};
use crate::format::built_in::course_lessons;
use crate::lesson::{Lesson, Page, Recipe, Task, generate, roles_for};
use crate::modes::{Level, Mode};
use crate::words::tr;

pub const DAY: Time = 24 * 60 * 60;
/// In days. An exercise that is right after each of these is learnt.
const GAPS: [Time; 4] = [1, 3, 7, 14];
/// Tomorrow's lesson may be earlier in the day than today's.
const GRACE: Time = DAY / 3;
const MOST_DUE_AT_ONCE: usize = 8;
const FRESH_IN_A_REVIEW: usize = 4;
const WEAK_SPOT_PAGES: usize = 12;
/// A theme is judged by this many of its latest tries.
const RECENT_TRIES: usize = 20;
/// After this many right, a theme's fresh exercises are no longer the easiest.
const RIGHT_FOR_MEDIUM: usize = 40;

/// An exercise that was missed, and is not yet learnt.
struct Missed {
    /// An index into [`GAPS`].
    gap: usize,
    since: Time,
}

impl Missed {
    fn due(&self) -> Time {
        self.since.saturating_add(GAPS[self.gap] * DAY - GRACE)
    }
}

impl Pupil {
    /// With when each is due, the soonest first.
    fn not_yet_learnt(&self) -> Vec<(Time, Id)> {
        let mut missed = BTreeMap::new();
        for one in self.tries() {
            if !one.is_right() {
                let since = one.at;
                missed.insert(one.exercise, Missed { gap: 0, since });
            } else if let Some(state) = missed.get_mut(&one.exercise)
                && one.at >= state.due()
            {
                state.gap += 1;
                state.since = one.at;
                if state.gap == GAPS.len() {
                    missed.remove(&one.exercise);
                }
            }
        }
        let mut list: Vec<_> = missed
            .iter()
            .map(|(&key, state)| (state.due(), key))
            .collect();
        list.sort();
        list
    }

    pub fn due(&self, now: Time) -> Vec<Id> {
        let mut list = self.not_yet_learnt();
        list.retain(|&(due, _)| due <= now);
        list.into_iter().map(|(_, key)| key).collect()
    }

    /// Of the themes that have fresh exercises, the one most often missed of late, if any was.
    pub fn weakest_theme(&self) -> Option<Mode> {
        let tries = self.tries();
        let mut weakest: Option<(Mode, Score)> = None;
        for &theme in Mode::ALL {
            let of_theme = tries.iter().rev().filter(|one| one.theme == theme.key());
            let score = Score::of(of_theme.take(RECENT_TRIES).copied());
            let is_weaker = weakest.is_none_or(|(_, other)| score.hope() < other.hope());
            if score.right < score.tried && !roles_for(theme).is_empty() && is_weaker {
                weakest = Some((theme, score));
            }
        }
        weakest.map(|(theme, _)| theme)
    }

    /// Of the themes that have fresh exercises, the one that was last tried.
    fn last_theme(&self) -> Option<Mode> {
        let mut themes = self.tries().into_iter().map(Try::theme);
        themes.rfind(|&theme| !roles_for(theme).is_empty())
    }

    fn fresh_exercises(&self, theme: Option<Mode>, count: usize, seed: u64) -> Vec<Page> {
        let Some(theme) = theme else {
            return Vec::new();
        };
        let mut tries = self.tries();
        tries.retain(|one| one.theme == theme.key());
        let is_practised = Score::of(tries.iter().copied()).right >= RIGHT_FOR_MEDIUM;
        let last_missed = tries.iter().rfind(|one| !one.is_right());
        let model = last_missed.or(tries.last());
        let model = model.and_then(|one| self.exercise(one.exercise));
        // A child who knows only the rook must not be handed a knight.
        let role = model
            .as_ref()
            .filter(|_| theme.has_focus())
            .and_then(|page| page.problem.in_focus())
            .map(|(_, piece)| piece.role);
        let mut pages = generate(&Recipe {
            theme,
            role,
            level: if is_practised {
                Level::Medium
            } else {
                Level::Easy
            },
            count,
            seed,
        });
        if model.is_some_and(|page| page.task == Some(Task::Collect)) {
            for page in &mut pages {
                page.choose_task(Task::Collect);
            }
        }
        pages
    }

    fn stored_exercises(&self, keys: impl Iterator<Item = Id>, most: usize) -> Vec<Arc<Page>> {
        keys.filter_map(|key| self.exercise(key))
            .take(most)
            .collect()
    }

    /// What is due, with a fresh exercise after every second one. It searches.
    pub fn review(&self, now: Time) -> Vec<Arc<Page>> {
        let mut pages = self.stored_exercises(self.due(now).into_iter(), MOST_DUE_AT_ONCE);
        let fresh = self.fresh_exercises(self.weakest_theme(), FRESH_IN_A_REVIEW, now ^ self.id.0);
        for (index, page) in fresh.into_iter().enumerate() {
            pages.insert(pages.len().min(3 * index + 2), Arc::new(page));
        }
        pages
    }

    /// What is not yet learnt, due or not, and then fresh exercises. It searches.
    fn practice(&self, now: Time) -> Vec<Arc<Page>> {
        let keys = self.not_yet_learnt().into_iter().map(|(_, key)| key);
        let mut pages = self.stored_exercises(keys, MOST_DUE_AT_ONCE);
        let theme = self.weakest_theme().or(self.last_theme());
        let fresh = self.fresh_exercises(theme, WEAK_SPOT_PAGES - pages.len(), now ^ self.id.0);
        pages.extend(fresh.into_iter().map(Arc::new));
        pages
    }

    /// `None` if they have none.
    pub fn weak_spots(&self, now: Time) -> Option<Lesson> {
        if self.not_yet_learnt().is_empty() && self.weakest_theme().is_none() {
            return None;
        }
        let pages = self.practice(now);
        let title = tr!("class-weak-spots-title", name = self.name());
        (!pages.is_empty()).then_some(Lesson { title, pages })
    }

    /// With no weak spots it is more of what they did last, or else the course's first exercises.
    pub fn sheet_of_practice(&self, now: Time) -> Vec<Arc<Page>> {
        let mut pages = self.practice(now);
        if pages.is_empty() {
            pages = course_lessons()[0].pages.clone();
            pages.retain(|page| page.task.is_some());
        }
        pages
    }
}
