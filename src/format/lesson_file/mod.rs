//! The lesson file, as `docs/lesson-format.md` describes it.

mod page;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::page::{CheckedPage, PageFile};
use super::Fault;
use crate::lesson::{Lesson, MAX_PAGES};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename = "Lesson")]
struct LessonFile<P> {
    version: u32,
    #[serde(default)]
    title: String,
    pages: Vec<P>,
}

pub fn write(lesson: &Lesson) -> Result<String, Fault> {
    let pages = lesson
        .pages
        .iter()
        .map(|page| PageFile::from(&**page))
        .collect();
    let file = LessonFile {
        version: VERSION,
        title: lesson.title.clone(),
        pages,
    };
    // Deeper than a page's fields, everything stays on one line.
    let layout = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = ron::ser::to_string_pretty(&file, layout)
        .map_err(|error| Fault::new("", error.to_string()))?
        + "\n";
    // Never save what could not be opened again.
    if text.len() > super::text::MAX_TEXT || lesson.pages.len() > MAX_PAGES {
        let cause =
            format!("the lesson is over the limit of {MAX_PAGES} pages or 64 MB; split it in two");
        return Err(Fault::new("", cause));
    }
    Ok(text)
}

pub fn read(text: &str) -> Result<Lesson, Fault> {
    // A title above the data is blanked, not cut, so that line numbers hold.
    let start = text
        .lines()
        .take(50)
        .position(|line| line.trim_start().starts_with('('))
        .unwrap_or(0);
    let body = text
        .split_inclusive('\n')
        .enumerate()
        .map(|(index, line)| if index < start { "\n" } else { line });
    let text = body.collect::<String>();
    // A word processor curls quotes and hardens spaces. Notes keep theirs if the file reads as it is.
    parse(&text).or_else(|fault| {
        if text.is_ascii() {
            Err(fault)
        } else {
            parse(&straightened(&text)).or(Err(fault))
        }
    })
}

/// Mends the quotes that open and close strings, and the spaces between them. What is inside stays as typed.
fn straightened(text: &str) -> String {
    let (mut inside, mut escaped, mut curly) = (false, false, false);
    let mend = |(at, letter): (usize, char)| {
        let is_curly = "“”„«»".contains(letter);
        let before_field_end = || {
            text[at + letter.len_utf8()..]
                .trim_start_matches(super::text::is_gap)
                .starts_with([',', ']', ')'])
        };
        let ends =
            |inside: bool| letter == '"' || is_curly && (!inside || curly && before_field_end());
        if std::mem::take(&mut escaped) {
            return if is_curly { '"' } else { letter };
        } else if ends(inside) {
            (inside, curly) = (!inside, is_curly);
            return '"';
        }
        escaped = inside && letter == '\\';
        if !inside && !letter.is_ascii() && super::text::is_gap(letter) {
            ' '
        } else {
            letter
        }
    };
    text.char_indices().map(mend).collect()
}

fn parse(text: &str) -> Result<Lesson, Fault> {
    let newer = |version: u32| {
        Fault::new(
            "",
            format!(
                "this lesson was made by a newer Forkboard (format {version}); update Forkboard to open it"
            ),
        )
    };
    let file: LessonFile<CheckedPage> =
        ron::from_str(text).map_err(|error| match stated_version(text) {
            Some(version) if version > VERSION => newer(version),
            _ => {
                let cause = error.code.to_string();
                // A page is checked at its end. The word complained of stands somewhere above.
                let word = cause
                    .split(['“', '”'])
                    .nth(1)
                    .map(|word| format!("{word}\""));
                let end = error.span.end.line;
                let line = word.and_then(|word| {
                    text.lines()
                        .take(end)
                        .zip(1..)
                        .filter(|(line, _)| line.contains(&word))
                        .last()
                });
                Fault::on_line(line.map_or(end, |(_, line)| line), cause)
            }
        })?;
    match file.version {
        0 => Err(Fault::new(
            "",
            "there is no format version 0; write version: 1",
        )),
        version if version > VERSION => Err(newer(version)),
        _ if file.pages.len() > MAX_PAGES => Err(Fault::new(
            "",
            format!("it has more than {MAX_PAGES} pages, the limit"),
        )),
        _ => Ok(Lesson {
            title: file.title,
            pages: file
                .pages
                .into_iter()
                .map(|page| Arc::new(page.0))
                .collect(),
        }),
    }
}

/// Found without parsing, since a newer file may not parse.
fn stated_version(text: &str) -> Option<u32> {
    let after = text
        .split("version")
        .skip(1)
        .find_map(|after| after.trim_start().strip_prefix(':'))?;
    after
        .trim_start()
        .split(|c: char| !c.is_ascii_digit())
        .next()?
        .parse()
        .ok()
}
