//! `review`: the mistakes in games.

use std::io::{self, Write};
use std::iter;

use super::failure::{Failure, say};
use super::input::Input;
use super::{args, json};
use crate::chess::Board;
use crate::format::Filter;
use crate::lesson::review::{Mistake, Weaknesses, review};
use crate::lesson::{Game, next_batch};
use crate::words::tr;

pub fn run(args: &args::Review, out: &mut impl Write) -> Result<(), Failure> {
    let mut input = Input::open(&args.games, &Filter::default(), args.letters)?;
    let player = args.player.as_deref().unwrap_or_default();
    let mut weaknesses = Weaknesses::of(player);
    let mut games = iter::from_fn(|| input.next_game());
    while let Some(batch) = next_batch(&mut games, player, |game, sides| review(&game.page, sides))
    {
        for (game, review) in batch.results {
            if args.json {
                for mistake in &review.mistakes {
                    writeln!(out, "{}", json::mistake(game.number, mistake))?;
                }
            } else {
                write_game(&game, &review.mistakes, out)?;
            }
            weaknesses.add(game, review.mistakes);
        }
        out.flush()?;
    }
    if args.json || weaknesses.games == 0 {
        say(&weaknesses.summary());
    } else {
        writeln!(out, "{}", weaknesses.summary())?;
        for habit in &weaknesses.habits {
            writeln!(out, "{:6}  {}", habit.count, habit.name)?;
        }
    }
    input.check_no_errors()
}

fn write_game(game: &Game, mistakes: &[Mistake], out: &mut impl Write) -> io::Result<()> {
    let title = game.page.title.replace(char::is_control, " ");
    writeln!(out, "{}", format!("{}. {title}", game.number).trim_end())?;
    for mistake in mistakes {
        let number = Board::new(mistake.position()).move_number();
        let mut line = format!("   {number} {}", mistake.sentence());
        if !mistake.kind.is_missed() {
            line += " ";
            line += &tr!("mistake-better", better = mistake.better_name());
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}
