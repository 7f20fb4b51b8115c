//! The commands and their flags. These are a contract: add, but never change or remove.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::LazyLock;

use clap::{Parser, Subcommand};

use super::failure::say;
use crate::chess::{Role, role_key};
use crate::draw::worksheet::{MAX_PER_SHEET, Paper};
use crate::format::languages::{LANGUAGES_FOLDER, Languages, users_lessons_folder};
use crate::lesson::{MAX_GENERATED, roles_for};
use crate::modes::{Level, Mode};
use crate::words::{Catalogue, Letters, one_of, quoted, tr};

/// Forkboard's solver, converter and printer, for batches and scripts. A file named - is stdin.
#[derive(Parser)]
#[command(name = "forkboard-cli", version)]
pub struct Args {
    #[command(subcommand)]
    pub command: Command,
    /// The language of sentences, sheets and pages: en, de, es, fr, ru, or one that you added [default: en]
    #[arg(long, global = true, value_name = "CODE", value_parser = language)]
    pub language: Option<&'static Catalogue>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Squares of the open plane from which one piece attacks all the targets
    AttackAll {
        /// pawn, knight, bishop, rook, queen or king
        #[arg(long, value_name = "ROLE", default_value = "knight", value_parser = role)]
        piece: Role,
        /// Targets such as 2,1 -1,-2, or a whole list such as '{"2,1", "-1,-2"}'
        #[arg(value_name = "X,Y", required = true)]
        targets: Vec<String>,
    },
    /// The number of pawns that the rook can take, from a matrix of R, B, p and dots
    Captures { file: PathBuf },
    /// The findings for every position in a lesson, FEN, PGN or puzzle file
    Solve(Solve),
    /// Turn a file into .ron, .pgn, .fen, .svg or .png, by OUT's extension
    Convert(Convert),
    /// A PDF worksheet with its answer key
    Worksheet(Worksheet),
    /// A lesson as one web page, to be solved on a phone
    Homework(Homework),
    /// A lesson of exercises found in games
    Mine(Mine),
    /// The mistakes in games, each in a sentence
    Review(Review),
    /// A lesson of fresh exercises
    Generate(Generate),
}

#[derive(clap::Args, Copy, Clone)]
pub struct InputLetters {
    /// The language of the piece letters in the input, such as de for Sf3 [default: en]
    #[arg(long, value_name = "CODE", value_parser = letters)]
    pub letters: Option<Letters>,
}

#[derive(clap::Args)]
pub struct Solve {
    pub file: PathBuf,
    #[command(flatten)]
    pub letters: InputLetters,
    #[arg(long, value_parser = mode)]
    #[arg(help = format!("{} [default: each page's own]", mode_keys()))]
    pub mode: Option<Mode>,
    /// One line of JSON for each position
    #[arg(long)]
    pub json: bool,
    /// Read each set-up position with moves as an exercise, whose solution is those moves
    #[arg(long)]
    pub exercises: bool,
    /// Look ahead, and say what comes of each finding
    #[arg(long)]
    pub outcomes: bool,
}

#[derive(clap::Args)]
pub struct Convert {
    #[arg(value_name = "IN")]
    pub input: PathBuf,
    pub out: PathBuf,
    #[command(flatten)]
    pub letters: InputLetters,
    /// Only this page; a picture shows page 1 otherwise
    #[arg(long, value_name = "N")]
    pub page: Option<NonZeroUsize>,
    /// Only puzzles with this Lichess theme, such as fork or mateIn2
    #[arg(long)]
    pub theme: Option<String>,
    /// Only puzzles rated in this range
    #[arg(long, value_name = "MIN-MAX", value_parser = range::<u32>)]
    pub rating: Option<RangeInclusive<u32>>,
    /// Stop after this many pages
    #[arg(long, value_name = "N")]
    pub limit: Option<NonZeroUsize>,
    /// Read each set-up position with moves as an exercise, whose solution is those moves
    #[arg(long)]
    pub exercises: bool,
}

#[derive(clap::Args)]
pub struct Worksheet {
    pub lesson: PathBuf,
    #[arg(value_name = "OUT.pdf")]
    pub out: PathBuf,
    #[command(flatten)]
    pub letters: InputLetters,
    /// Only these pages
    #[arg(long, value_name = "1-4,9", value_delimiter = ',')]
    #[arg(value_parser = range::<NonZeroUsize>)]
    pub pages: Vec<RangeInclusive<NonZeroUsize>>,
    /// Diagrams on each sheet, 1 to 12
    #[arg(long, value_name = "N", default_value_t = 6)]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=MAX_PER_SHEET as i64))]
    pub per_page: u8,
    #[arg(long, value_name = "a4|letter", default_value = "a4", value_parser = paper)]
    pub paper: Paper,
    /// Leave out the answer key
    #[arg(long)]
    pub no_key: bool,
    /// Write the answer key to this file, and not to OUT.pdf
    #[arg(long, value_name = "KEY.pdf", conflicts_with = "no_key")]
    pub key: Option<PathBuf>,
    /// Read each set-up position with moves as an exercise, whose solution is those moves
    #[arg(long)]
    pub exercises: bool,
}

#[derive(clap::Args)]
pub struct Homework {
    pub lesson: PathBuf,
    #[arg(value_name = "OUT.html")]
    pub out: PathBuf,
    #[command(flatten)]
    pub letters: InputLetters,
    /// Only these pages
    #[arg(long, value_name = "1-4,9", value_delimiter = ',')]
    #[arg(value_parser = range::<NonZeroUsize>)]
    pub pages: Vec<RangeInclusive<NonZeroUsize>>,
    /// Read each set-up position with moves as an exercise, whose solution is those moves
    #[arg(long)]
    pub exercises: bool,
}

#[derive(clap::Args)]
pub struct Mine {
    pub games: PathBuf,
    #[arg(value_name = "OUT.ron")]
    pub out: PathBuf,
    #[command(flatten)]
    pub letters: InputLetters,
    #[arg(long, value_delimiter = ',', value_parser = theme, help = theme_help())]
    pub theme: Vec<Mode>,
    /// Keep at most this many exercises, missed ones first
    #[arg(long, value_name = "N")]
    pub limit: Option<NonZeroUsize>,
    /// Only this player's moves
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
}

#[derive(clap::Args)]
pub struct Review {
    pub games: PathBuf,
    #[command(flatten)]
    pub letters: InputLetters,
    /// Only this player's moves
    #[arg(long, value_name = "NAME")]
    pub player: Option<String>,
    /// One line of JSON for each mistake
    #[arg(long)]
    pub json: bool,
}

#[derive(clap::Args)]
pub struct Generate {
    #[arg(value_name = "OUT.ron")]
    pub out: PathBuf,
    #[arg(long, value_parser = generated_mode, help = generated_mode_keys().join(", "))]
    pub mode: Mode,
    #[arg(long, value_name = "easy|medium|hard", default_value = "easy", value_parser = level)]
    pub level: Level,
    /// The piece that does it [default: any]
    #[arg(long, value_name = "ROLE", value_parser = role)]
    pub piece: Option<Role>,
    /// How many, up to 500
    #[arg(long, value_name = "N", default_value_t = 12)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_GENERATED as i64))]
    pub count: u16,
    /// The same seed gives the same exercises in the same release [default: from the clock]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

/// Puts a space before each negative target, so that clap does not take it for a flag, wherever
/// the real flags stand.
pub fn with_negatives_shielded(mut args: Vec<OsString>) -> Vec<OsString> {
    let place = match args.get(1).and_then(|first| first.to_str()) {
        Some("--language") => 3,
        Some(flag) if flag.starts_with("--language=") => 2,
        _ => 1,
    };
    if args
        .get(place)
        .is_none_or(|command| command != "attack-all")
    {
        return args;
    }
    for arg in &mut args {
        if let Some(rest) = arg.to_str().and_then(|arg| arg.strip_prefix('-'))
            && !rest.starts_with('-')
            && rest.contains(|letter: char| letter.is_ascii_digit() || letter == ',')
        {
            *arg = format!(" -{rest}").into();
        }
    }
    args
}

fn choose_one(choices: &[&str]) -> String {
    tr!("cli-choose-one", choices = one_of(choices.iter().copied()))
}

fn role(name: &str) -> Result<Role, String> {
    let name = name.to_lowercase();
    for role in Role::ALL {
        if name == role_key(role) || name == role.char().to_string() {
            return Ok(role);
        }
    }
    Err(choose_one(&Role::ALL.map(role_key)))
}

/// The faults of the catalogues that were added are named here.
fn languages() -> &'static Languages {
    static LANGUAGES: LazyLock<Languages> = LazyLock::new(|| {
        let languages = Languages::read(&users_lessons_folder().join(LANGUAGES_FOLDER));
        for fault in &languages.faults {
            say(fault);
        }
        languages
    });
    &LANGUAGES
}

fn language(code: &str) -> Result<&'static Catalogue, String> {
    let found = languages().find(code);
    found.ok_or_else(|| choose_one(&languages().codes()))
}

fn letters(code: &str) -> Result<Letters, String> {
    languages().find_letters(code).ok_or_else(|| {
        let known = languages().letters();
        let codes: Vec<_> = known.iter().map(|&(code, _)| code).collect();
        choose_one(&codes)
    })
}

fn paper(name: &str) -> Result<Paper, String> {
    match name.to_lowercase().as_str() {
        "a4" => Ok(Paper::A4),
        "letter" => Ok(Paper::Letter),
        _ => Err(choose_one(&["a4", "letter"])),
    }
}

fn mode_keys() -> String {
    let keys: Vec<_> = Mode::ALL.iter().map(|mode| mode.key()).collect();
    keys.join(", ")
}

fn mode(name: &str) -> Result<Mode, String> {
    Mode::from_key(name)
        .ok_or_else(|| tr!("cli-unknown-mode", name = quoted(name), modes = mode_keys()))
}

fn generated_mode_keys() -> Vec<&'static str> {
    let modes = Mode::ALL
        .iter()
        .filter(|&&mode| !roles_for(mode).is_empty());
    modes.map(|mode| mode.key()).collect()
}

/// A theme's name will do for its mode.
fn generated_mode(name: &str) -> Result<Mode, String> {
    let mode = Mode::from_key(name).or_else(|| Mode::from_theme(name));
    mode.filter(|&mode| !roles_for(mode).is_empty())
        .ok_or_else(|| choose_one(&generated_mode_keys()))
}

fn level(name: &str) -> Result<Level, String> {
    match name.to_lowercase().as_str() {
        "easy" => Ok(Level::Easy),
        "medium" => Ok(Level::Medium),
        "hard" => Ok(Level::Hard),
        _ => Err(choose_one(&["easy", "medium", "hard"])),
    }
}

fn theme_names() -> Vec<&'static str> {
    let tactics = Mode::ALL
        .iter()
        .filter_map(|mode| mode.rules().tactic.as_ref());
    tactics.map(|tactic| tactic.theme).collect()
}

fn theme_help() -> String {
    format!(
        "{}; several may be given [default: hanging, fork, pin, skewer, discovery]",
        theme_names().join(", ")
    )
}

fn theme(name: &str) -> Result<Mode, String> {
    Mode::from_theme(name).ok_or_else(|| choose_one(&theme_names()))
}

/// `4-9`, or `4` alone.
fn range<T: FromStr + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, String> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (first.trim().parse(), last.trim().parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err(tr!("cli-bad-range")),
    }
}
