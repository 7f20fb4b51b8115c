//! What is said of the class's files.

use std::path::PathBuf;

use super::{Busy, Question, short_name};
use crate::app::context::Action;
use crate::records::{ClassFolder, merge};
use crate::words::{Message, tr};

pub fn notice_of(cause: Message) -> Action {
    let text = tr!("cause-as-sentence", cause = cause);
    Question::notice(tr!("class-failed-title"), text).into()
}

pub fn merge_class(folder: ClassFolder, path: PathBuf) -> Busy {
    let work = move || {
        let text = match merge(&folder, &path) {
            Ok(merged) => {
                let mut text = tr!(
                    "class-merged",
                    pupils = merged.new_pupils,
                    tries = merged.new_tries
                );
                if let Some(&line) = merged.damaged.first() {
                    text.push('\n');
                    text += &tr!(
                        "class-merged-damaged",
                        count = merged.damaged.len(),
                        line = line
                    );
                }
                text
            }
            Err(cause) => tr!("class-not-merged", name = short_name(&path), cause = cause),
        };
        let notice = Question::notice(tr!("class-merge-title"), text);
        vec![Action::WakeScreen, notice.into()]
    };
    Busy::briefly(work).without_cancel().writing_a_file()
}
