//! The commands that write a file: `convert`, `worksheet` and `mine`.

use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use super::input::Input;
use super::{Failure, Outcome, args, refused, say};
use crate::draw::page_picture;
use crate::draw::worksheet::{self, Layout, MAX_DIAGRAMS};
use crate::export;
use crate::format::save::save;
use crate::format::{Fault, Filter, Kind, fen, lesson_file, pgn};
use crate::lesson::mine::{self, THEMES, Wanted};
use crate::lesson::{Lesson, MAX_PAGES, Page};
use crate::solve::words::count;

fn extension(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn expect_extension(path: &Path, known: &[&str]) -> Outcome {
    if known.contains(&extension(path).as_str()) {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "{}: the name must end in .{}",
        path.display(),
        known.join(", .")
    )))
}

fn write(path: &Path, bytes: &[u8]) -> Outcome {
    save(path, bytes).map_err(|error| refused(path, Fault::from(error)))
}

fn write_lesson(path: &Path, lesson: &Lesson) -> Outcome {
    write(
        path,
        lesson_file::write(lesson)
            .map_err(|fault| refused(path, fault))?
            .as_bytes(),
    )
}

/// The first `wanted` pages. Reading stops there, so a huge file costs no more than a small one.
fn gather(input: &mut Input, path: &Path, wanted: usize) -> Result<Vec<Arc<Page>>, Failure> {
    let pages: Vec<_> = input
        .pages()
        .take(wanted.min(MAX_PAGES + 1))
        .map(Arc::new)
        .collect();
    if pages.len() > MAX_PAGES {
        return Err(refused(
            path,
            format!("it gives more than {MAX_PAGES} pages, the limit; use --limit"),
        ));
    } else if pages.is_empty() {
        input.outcome()?;
    }
    Ok(pages)
}

fn no_such_page(path: &Path, number: usize, pages: usize) -> Failure {
    refused(
        path,
        format!("there is no page {number}; it has {}", count(pages, "page")),
    )
}

pub fn convert(args: &args::Convert) -> Outcome {
    expect_extension(&args.out, &["ron", "pgn", "fen", "svg", "png"])?;
    let filter = Filter {
        theme: args.theme.clone().unwrap_or_default(),
        rating: args.rating.clone(),
    };
    let mut input = Input::open(&args.input, &filter)?;
    if filter != Filter::default() && input.kind != Kind::Puzzles {
        return Err(refused(
            &args.input,
            "--theme and --rating filter a puzzle CSV, and this is not one",
        ));
    }
    let kind = extension(&args.out);
    let only = args
        .page
        .map(NonZeroUsize::get)
        .or(["svg", "png"].contains(&kind.as_str()).then_some(1));
    let wanted = [only, args.limit.map(NonZeroUsize::get)]
        .into_iter()
        .flatten()
        .min()
        .unwrap_or(usize::MAX);
    let mut pages = gather(&mut input, &args.input, wanted)?;
    if let Some(number) = only {
        pages = vec![
            pages
                .get(number - 1)
                .cloned()
                .ok_or_else(|| no_such_page(&args.input, number, pages.len()))?,
        ];
    }
    let lesson = Lesson {
        title: input.title.clone(),
        pages,
    };
    let pages = &lesson.pages;
    match kind.as_str() {
        "ron" => write_lesson(&args.out, &lesson)?,
        "pgn" | "fen" => {
            let (losses, text) = if kind == "pgn" {
                pgn::export(&lesson)
            } else {
                fen::export(&lesson)
            };
            losses.iter().for_each(say);
            if text.is_empty() && !pages.is_empty() {
                return Err(refused(
                    &args.input,
                    "no page is on the 8×8 board, so nothing was written",
                ));
            }
            write(&args.out, text.as_bytes())?;
        }
        _ => {
            worksheet::missing_letters("", pages).inspect(|message| say(message));
            let picture = page_picture(&pages[0], pages[0].task.is_none());
            let bytes = if kind == "svg" {
                Ok(export::svg(&picture).into_bytes())
            } else {
                export::png(&picture)
            };
            write(
                &args.out,
                &bytes.map_err(|cause| refused(&args.input, cause))?,
            )?;
        }
    }
    if pages.is_empty() {
        say("no page was found, so the file is empty");
    }
    input.outcome()
}

pub fn worksheet(args: &args::Worksheet) -> Outcome {
    expect_extension(&args.out, &["pdf"])?;
    let mut input = Input::open(&args.lesson, &Filter::default())?;
    let last = args.pages.iter().map(|range| range.end().get()).max();
    let mut pages = gather(&mut input, &args.lesson, last.unwrap_or(MAX_DIAGRAMS + 1))?;
    if let Some(last) = last.or(Some(1)).filter(|&last| last > pages.len()) {
        return Err(no_such_page(&args.lesson, last, pages.len()));
    } else if last.is_some() {
        let chosen = args
            .pages
            .iter()
            .flat_map(|range| &pages[range.start().get() - 1..range.end().get()]);
        pages = chosen.take(MAX_DIAGRAMS + 1).cloned().collect();
    }
    if pages.len() > MAX_DIAGRAMS {
        return Err(refused(
            &args.lesson,
            format!("a worksheet holds at most {MAX_DIAGRAMS} diagrams; use --pages"),
        ));
    }
    worksheet::missing_letters(&input.title, &pages).inspect(|message| say(message));
    let layout = Layout {
        paper: args.paper,
        per_sheet: args.per_page.into(),
        key: !args.no_key,
    };
    let sheets = worksheet::worksheet(&input.title, &pages, layout);
    write(
        &args.out,
        &export::pdf(&input.title, &sheets).map_err(|cause| refused(&args.out, cause))?,
    )?;
    input.outcome()
}

pub fn mine(args: &args::Mine) -> Outcome {
    expect_extension(&args.out, &["ron"])?;
    let mut input = Input::open(&args.games, &Filter::default())?;
    let wanted = Wanted {
        themes: if args.theme.is_empty() {
            THEMES.to_vec()
        } else {
            args.theme.clone()
        },
        player: args.player.clone().unwrap_or_default(),
        limit: args.limit.map_or(MAX_PAGES, NonZeroUsize::get),
    };
    let progress = indicatif::ProgressBar::new_spinner();
    let mined = mine::mine(input.games(), &wanted, |done| {
        progress.set_message(format!("{} searched", count(done, "game")));
        true
    });
    progress.finish_and_clear();
    if mined.games == 0 {
        input.outcome()?;
    }
    write_lesson(&args.out, &mined.lesson)?;
    say(mined.summary(&wanted));
    input.outcome()
}
