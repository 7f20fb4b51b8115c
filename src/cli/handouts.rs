//! The commands that make something to hand to children: `worksheet` and `homework`.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path;
use std::sync::Arc;

use super::args;
use super::convert::{check_has_page, checked};
use super::failure::{Failure, about_file, say};
use super::input::Input;
use super::output::Output;
use crate::draw::Picture;
use crate::draw::worksheet::{self, Handout, MAX_DIAGRAMS, SheetOptions};
use crate::export;
use crate::format::Filter;
use crate::format::built_in::Translation;
use crate::homework::{self, MAX_HOMEWORK_PAGES};
use crate::lesson::{Lesson, MAX_PAGES, Page, printed_pages};
use crate::words::{Language, message};

/// The `--pages` that were asked for, and how many the command can take.
struct Choice<'a> {
    ranges: &'a [RangeInclusive<NonZeroUsize>],
    limit: usize,
}

impl Choice<'_> {
    fn last(&self) -> Option<usize> {
        self.ranges.iter().map(|range| range.end().get()).max()
    }

    fn pages_to_read(&self) -> usize {
        self.last().unwrap_or(self.limit + 1).min(MAX_PAGES + 1)
    }

    /// One more than the limit, if there are too many.
    fn indices(&self, input: &Input, pages: &[Arc<Page>]) -> Result<Vec<usize>, Failure> {
        check_has_page(input, pages, self.last().unwrap_or(1))?;
        if self.ranges.is_empty() {
            return Ok((0..pages.len()).collect());
        }
        let ranges = self.ranges.iter();
        let indices = ranges.flat_map(|range| range.start().get() - 1..range.end().get());
        Ok(indices.take(self.limit + 1).collect())
    }
}

/// The pages of the built-in course come in the language that was asked for.
fn read_translated(input: &mut Input, as_exercises: bool, most: usize) -> Result<Lesson, Failure> {
    let pages = input.pages(as_exercises).take(most).collect();
    let lesson = Lesson {
        pages: checked(pages, input)?,
        title: input.title.clone(),
    };
    Ok(Translation::new(Language::english(), Language::current()).lesson(&lesson))
}

fn write_pdf(output: &Output, title: &str, sheets: &[Picture]) -> Result<(), Failure> {
    let pdf = export::pdf(title, sheets, |_| true).map_err(|error| output.failure(error))?;
    output.write(&pdf)
}

fn key_output(args: &args::Worksheet) -> Result<Option<Output<'_>>, Failure> {
    let Some(key) = &args.key else {
        return Ok(None);
    };
    if path::absolute(key).ok() == path::absolute(&args.out).ok() {
        return Err(Failure::Usage(about_file(key, message!("cli-key-is-out"))));
    }
    Output::new(key, &["pdf"], &args.lesson).map(Some)
}

pub fn worksheet(args: &args::Worksheet) -> Result<(), Failure> {
    let output = Output::new(&args.out, &["pdf"], &args.lesson)?;
    let key_output = key_output(args)?;
    let mut input = Input::open(&args.lesson, &Filter::default(), args.letters)?;
    let choice = Choice {
        ranges: &args.pages,
        limit: MAX_DIAGRAMS,
    };
    let lesson = read_translated(&mut input, args.exercises, choice.pages_to_read())?;
    let diagrams = printed_pages(&lesson.pages);
    let pages: Vec<_> = diagrams.take(choice.pages_to_read()).collect();
    let chosen = choice.indices(&input, &pages)?;
    if chosen.len() > MAX_DIAGRAMS {
        let cause = message!("cli-too-many-diagrams", limit = MAX_DIAGRAMS);
        return Err(Failure::in_file(&args.lesson, cause));
    }

    let pages = chosen.iter().map(|&index| pages[index].clone()).collect();
    let handout = Handout::for_all(&lesson.title, pages);
    let options = SheetOptions {
        paper: args.paper,
        per_sheet: args.per_page.into(),
    };
    let worksheet = worksheet::worksheet(&[handout], options, || false).unwrap_or_default();
    for warning in &worksheet.warnings {
        say(warning);
    }
    if let Some(key_output) = key_output {
        if worksheet.key.is_empty() {
            return Err(key_output.failure(message!("cli-key-is-empty")));
        }
        write_pdf(&key_output, &lesson.title, &worksheet.key)?;
    }
    if args.no_key || args.key.is_some() {
        write_pdf(&output, &lesson.title, &worksheet.sheets)?;
    } else {
        write_pdf(&output, &lesson.title, &worksheet.with_key())?;
    }
    input.check_no_errors()
}

pub fn homework(args: &args::Homework) -> Result<(), Failure> {
    let output = Output::new(&args.out, &["html", "htm"], &args.lesson)?;
    let mut input = Input::open(&args.lesson, &Filter::default(), args.letters)?;
    let choice = Choice {
        ranges: &args.pages,
        limit: MAX_HOMEWORK_PAGES,
    };
    let lesson = read_translated(&mut input, args.exercises, choice.pages_to_read())?;
    let pages = lesson.pages;
    let chosen = choice.indices(&input, &pages)?;
    let made = homework::homework(&lesson.title, &pages, &chosen, |_| true)
        .map_err(|cause| Failure::in_file(&args.lesson, cause))?;
    for diagram in &made.diagrams {
        say(diagram);
    }
    output.write(made.html.as_bytes())?;
    input.check_no_errors()
}
