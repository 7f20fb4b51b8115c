//! The commands that write a lesson or a picture: `convert`, `mine` and `generate`.

use std::iter;
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use indicatif::ProgressBar;

use super::args;
use super::failure::{Failure, say};
use super::input::Input;
use super::output::Output;
use crate::chess::role_key;
use crate::draw::page_picture;
use crate::draw::worksheet::missing_letters;
use crate::export;
use crate::format::{Exported, Filter, Kind, fen, lesson_file, pgn};
use crate::lesson::mine::{self, Wanted};
use crate::lesson::{self, Lesson, MAX_PAGES, Page, Recipe, fresh_seed, roles_for};
use crate::modes::Mode;
use crate::words::{Message, message, one_of, tr};

/// Whole pages, as far as they give no more than `limit` positions. A game that would pass the
/// limit comes as its first positions. Reading stops there, so a huge file costs no more than a
/// small one.
fn first_pages(pages: impl Iterator<Item = Page>, limit: Option<NonZeroUsize>) -> Vec<Page> {
    let pages = pages.take(MAX_PAGES + 1);
    let Some(limit) = limit else {
        return pages.collect();
    };
    let mut room = limit.get();
    let mut taken = Vec::new();
    for page in pages {
        let positions = page.clone().into_positions();
        if positions.len() > room {
            taken.extend(positions.into_iter().take(room));
            break;
        }
        taken.push(page);
        room -= positions.len();
        if room == 0 {
            break;
        }
    }
    taken
}

/// Fails if the pages that were read are too many, or cannot be trusted.
pub fn checked(pages: Vec<Page>, input: &mut Input) -> Result<Vec<Arc<Page>>, Failure> {
    input.check_intact()?;
    if pages.len() > MAX_PAGES {
        return Err(Failure::in_file(
            &input.path,
            message!("cli-too-many-pages", limit = MAX_PAGES),
        ));
    }
    if pages.is_empty() {
        input.check_no_errors()?;
    }
    Ok(pages.into_iter().map(Arc::new).collect())
}

pub fn check_has_page(input: &Input, pages: &[Arc<Page>], number: usize) -> Result<(), Failure> {
    if number > pages.len() {
        let cause = message!("cli-no-such-page", number = number, count = pages.len());
        return Err(Failure::in_file(&input.path, cause));
    }
    Ok(())
}

fn write_lesson(output: &Output, lesson: &Lesson) -> Result<(), Failure> {
    let text = lesson_file::write(lesson).map_err(|cause| output.failure(cause))?;
    output.write(text.as_bytes())
}

pub fn convert(args: &args::Convert) -> Result<(), Failure> {
    let output = Output::new(&args.out, &["ron", "pgn", "fen", "svg", "png"], &args.input)?;
    let filter = Filter {
        theme: args.theme.clone().unwrap_or_default(),
        rating: args.rating.clone(),
    };
    let mut input = Input::open(&args.input, &filter, args.letters)?;
    if filter != Filter::default() && input.kind() != Kind::Puzzles {
        return Err(Failure::in_file(
            &args.input,
            message!("cli-filter-needs-puzzles"),
        ));
    }
    let is_picture = matches!(output.extension.as_str(), "svg" | "png");
    let limit = args.limit.map_or(usize::MAX, NonZeroUsize::get);
    let pages = if args.page.is_some() || is_picture {
        let number = args.page.map_or(1, NonZeroUsize::get);
        let positions = input.pages(args.exercises).flat_map(Page::into_positions);
        let pages = positions
            .take(number.min(limit).min(MAX_PAGES + 1))
            .collect();
        let pages = checked(pages, &mut input)?;
        check_has_page(&input, &pages, number)?;
        vec![pages[number - 1].clone()]
    } else {
        let pages = first_pages(input.pages(args.exercises), args.limit);
        checked(pages, &mut input)?
    };
    if pages.is_empty() {
        output.check_holds_nothing(why_no_pages(&filter))?;
    }
    let lesson = Lesson {
        title: input.title.clone(),
        pages,
    };
    match output.extension.as_str() {
        "ron" => write_lesson(&output, &lesson)?,
        "pgn" => write_export(&input, &output, &lesson, pgn::export(&lesson))?,
        "fen" => write_export(&input, &output, &lesson, fen::export(&lesson))?,
        _ => write_picture(&input, &output, &lesson.pages[0])?,
    }
    if lesson.pages.is_empty() {
        say(&message!("cli-wrote-empty", why = why_no_pages(&filter)));
    }
    input.check_no_errors()
}

fn why_no_pages(filter: &Filter) -> Message {
    let theme = filter.theme.as_str();
    match (theme, &filter.rating) {
        ("", None) => message!("cli-no-page"),
        (_, None) => message!("cli-no-puzzle-of-theme", theme = theme),
        ("", Some(rating)) => {
            message!(
                "cli-no-puzzle-of-rating",
                min = *rating.start(),
                max = *rating.end()
            )
        }
        (_, Some(rating)) => {
            message!(
                "cli-no-puzzle-of-both",
                theme = theme,
                min = *rating.start(),
                max = *rating.end()
            )
        }
    }
}

fn write_export(
    input: &Input,
    output: &Output,
    lesson: &Lesson,
    exported: Exported,
) -> Result<(), Failure> {
    for loss in &exported.losses {
        say(loss);
    }
    if exported.text.is_empty() && !lesson.pages.is_empty() {
        return Err(Failure::in_file(
            &input.path,
            message!("cli-no-chessboard-page"),
        ));
    }
    output.write(exported.text.as_bytes())
}

fn write_picture(input: &Input, output: &Output, page: &Arc<Page>) -> Result<(), Failure> {
    if let Some(warning) = missing_letters("", std::slice::from_ref(page)) {
        say(&warning);
    }
    let picture = page_picture(page, page.task.is_none());
    if output.extension == "svg" {
        return output.write(export::svg(&picture).as_bytes());
    }
    output.write(&export::png(&picture).map_err(|error| Failure::in_file(&input.path, error))?)
}

pub fn mine(args: &args::Mine) -> Result<(), Failure> {
    let output = Output::new(&args.out, &["ron"], &args.games)?;
    let mut input = Input::open(&args.games, &Filter::default(), args.letters)?;
    let wanted = Wanted {
        themes: if args.theme.is_empty() {
            Mode::usual_tactics()
        } else {
            args.theme.clone()
        },
        player: args.player.clone().unwrap_or_default(),
        limit: args.limit.map_or(MAX_PAGES, NonZeroUsize::get),
    };
    let progress = ProgressBar::new_spinner();
    let mined = mine::mine(iter::from_fn(|| input.next_game()), &wanted, |done| {
        progress.set_message(tr!("cli-games-searched", count = done));
        true
    });
    progress.finish_and_clear();
    input.check_intact()?;
    if mined.games == 0 {
        input.check_no_errors()?;
    }
    if mined.lesson.pages.is_empty() {
        output.check_holds_nothing(mined.summary(&wanted))?;
    }
    write_lesson(&output, &mined.lesson)?;
    say(&mined.summary(&wanted));
    input.check_no_errors()
}

pub fn generate(args: &args::Generate) -> Result<(), Failure> {
    let output = Output::new(&args.out, &["ron"], Path::new(""))?;
    let roles = roles_for(args.mode);
    if args.piece.is_some_and(|role| !roles.contains(&role)) {
        let choices = one_of(roles.iter().map(|&role| role_key(role)));
        return Err(Failure::Usage(message!(
            "cli-piece-does-not-fit",
            mode = args.mode.key(),
            choices = choices
        )));
    }
    let recipe = Recipe {
        theme: args.mode,
        role: args.piece,
        level: args.level,
        count: args.count.into(),
        seed: args.seed.unwrap_or_else(fresh_seed),
    };
    let pages = lesson::generate(&recipe);
    let summary = message!(
        "cli-generated",
        count = pages.len(),
        seed = recipe.seed.to_string()
    );
    if pages.is_empty() {
        output.check_holds_nothing(summary.clone())?;
    }
    let title = tr!(
        "generated-lesson-title",
        mode = args.mode.label(),
        level = args.level.label()
    );
    write_lesson(&output, &Lesson::new(title, pages))?;
    say(&summary);
    Ok(())
}
