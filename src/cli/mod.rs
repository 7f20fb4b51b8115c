//! `forkboard-cli`: the same library for batches and scripts. It opens no window and holds no
//! chess.

mod answers;
mod args;
mod convert;
mod failure;
mod handouts;
mod input;
mod json;
mod output;
mod review;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Parser;

use self::args::{Args, Command};
use self::failure::Failure;
use crate::words::Language;

pub fn run() -> ExitCode {
    let args = Args::parse_from(args::with_negatives_shielded(std::env::args_os().collect()));
    let language = args.language.map_or_else(Language::english, Language::of);
    language.during(|| run_command(args.command))
}

fn run_command(command: Command) -> ExitCode {
    let mut out = BufWriter::new(io::stdout().lock());
    let result = match command {
        Command::AttackAll { piece, targets } => answers::attack_all(piece, &targets, &mut out),
        Command::Captures { file } => answers::captures(&file, &mut out),
        Command::Solve(args) => answers::solve_file(&args, &mut out),
        Command::Convert(args) => convert::convert(&args),
        Command::Worksheet(args) => handouts::worksheet(&args),
        Command::Homework(args) => handouts::homework(&args),
        Command::Mine(args) => convert::mine(&args),
        Command::Review(args) => review::run(&args, &mut out),
        Command::Generate(args) => convert::generate(&args),
    };
    let flushed = out.flush().map_err(Failure::from);
    match flushed.and(result) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}
