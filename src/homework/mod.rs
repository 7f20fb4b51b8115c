//! A lesson as one web page, and the codes that come back from it. `docs/homework.md` describes
//! both. The page knows no chess: every try is judged here beforehand, by [`crate::practice`].

mod chat;
mod code;
mod data;
mod drawing;
mod explore;
mod html;
mod results;
mod sent;

use std::sync::Arc;

pub use chat::{find_codes, has_a_code};
pub use results::{HandedIn, KnownLesson, Owner, Results, read_results, store_results};
pub use sent::SentFolder;

use self::data::Data;
use self::drawing::Stamps;
use self::explore::{Obstacle, explore};
use crate::draw::worksheet::MAX_DIAGRAMS;
use crate::lesson::{Page, printed_pages};
use crate::words::{Message, message, tr};

pub const MAX_HOMEWORK_PAGES: usize = 200;

pub struct Homework {
    pub html: String,
    /// For each page that became a diagram, why.
    pub diagrams: Vec<Message>,
    /// Those that can be solved on the page, and so come back in its code.
    pub exercises: Vec<Arc<Page>>,
}

/// Makes the page from the `chosen` indices. `keep_going` hears how many are done, and can stop
/// the work.
pub fn homework(
    title: &str,
    pages: &[Arc<Page>],
    chosen: &[usize],
    keep_going: impl Fn(usize) -> bool,
) -> Result<Homework, Message> {
    if chosen.len() > MAX_HOMEWORK_PAGES {
        return Err(message!(
            "homework-too-many-pages",
            limit = MAX_HOMEWORK_PAGES
        ));
    }
    let pages: Vec<_> = chosen.iter().map(|&index| pages[index].clone()).collect();
    if printed_pages(&pages).nth(MAX_DIAGRAMS).is_some() {
        return Err(message!("homework-too-many-diagrams", limit = MAX_DIAGRAMS));
    }

    let mut stamps = Stamps::default();
    let mut data = Data::new(pages.len());
    let mut diagrams = Vec::new();
    let mut exercises = Vec::new();
    for (done, (page, &index)) in pages.iter().zip(chosen).enumerate() {
        let goes_on = || keep_going(done);
        match explore(page, index, &mut stamps, &mut data.texts, &goes_on) {
            Ok(playable) => {
                if page.task.is_some() {
                    exercises.push(page.clone());
                }
                data.pages.push(Some(playable));
            }
            Err(Obstacle::Cancelled) => return Err(message!("export-cancelled")),
            Err(Obstacle::CannotGo(why)) => {
                diagrams.push(message!(
                    "homework-diagram",
                    number = index + 1,
                    name = page.name(),
                    why = why
                ));
                data.pages.push(None);
            }
        }
    }
    data.set_exercises(&exercises);

    let title = match title.trim() {
        "" => tr!("homework-default-title"),
        title => title.to_string(),
    };
    Ok(Homework {
        html: html::write(&title, &pages, &data, stamps),
        diagrams,
        exercises,
    })
}
