//! The language in which messages become text. Each thread has its own, so that a sheet can be
//! made in one language while the window speaks another.

use std::cell::Cell;

use super::{Catalogue, Letters};

#[derive(Copy, Clone, PartialEq)]
pub struct Language {
    pub catalogue: &'static Catalogue,
    /// Those that moves are shown with.
    pub letters: Letters,
}

thread_local! {
    static CURRENT: Cell<Option<Language>> = const { Cell::new(None) };
}

impl Language {
    /// With its own piece letters.
    pub fn of(catalogue: &'static Catalogue) -> Self {
        Self {
            catalogue,
            letters: catalogue.letters(),
        }
    }

    pub fn english() -> Self {
        Self::of(Catalogue::english())
    }

    /// Figurines stay figurines, and a language's own letters become the other's own.
    pub fn switched_to(self, catalogue: &'static Catalogue) -> Self {
        if self.letters == self.catalogue.letters() {
            Self::of(catalogue)
        } else {
            Self { catalogue, ..self }
        }
    }

    /// This thread's. It is English until another is made current.
    pub fn current() -> Self {
        CURRENT.get().unwrap_or_else(Self::english)
    }

    pub fn make_current(self) {
        CURRENT.set(Some(self));
    }

    /// It is current for as long as `work` takes.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(Some(self));
        let result = work();
        CURRENT.set(before);
        result
    }
}

/// For work that makes text on rayon's threads, which have no language of their own.
pub fn in_this_language<T, U>(work: impl Fn(T) -> U) -> impl Fn(T) -> U {
    let language = Language::current();
    move |item| language.during(|| work(item))
}

/// Moves in English notation, with the current piece letters.
pub fn spelled(moves: &str) -> String {
    Language::current().letters.spell(moves)
}
