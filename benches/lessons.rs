//! Making exercises and printing them. Read the `fastest` column.

use std::sync::Arc;

use divan::Bencher;
use forkboard::internals::chess::Role;
use forkboard::internals::draw::worksheet::{Handout, SheetOptions, worksheet};
use forkboard::internals::export;
use forkboard::internals::lesson::{Page, Recipe, generate};
use forkboard::internals::modes::{Level, Mode};

const THEMES: [&str; 13] = [
    "attack-all",
    "captures",
    "hanging",
    "checks",
    "forks",
    "pins",
    "skewers",
    "discoveries",
    "route",
    "mates",
    "threats",
    "guards",
    "traps",
];

fn main() {
    let kilobytes = pdf(&hard_forks(60)).len() / 1_000;
    println!("A worksheet of 60 diagrams and its key is {kilobytes} kB.");
    divan::main();
}

fn exercises(theme: Mode, level: Level, count: usize) -> Vec<Page> {
    generate(&Recipe {
        theme,
        role: None,
        level,
        count,
        seed: 1,
    })
}

fn hard_forks(count: usize) -> Vec<Arc<Page>> {
    let pages = exercises(Mode::Forks, Level::Hard, count);
    pages.into_iter().map(Arc::new).collect()
}

fn pdf(pages: &[Arc<Page>]) -> Vec<u8> {
    let handout = Handout::for_all("Forks", pages.to_vec());
    let made = worksheet(&[handout], SheetOptions::default(), || false);
    let sheets = made.unwrap().with_key();
    export::pdf("Forks", &sheets, |_| true).unwrap()
}

/// The levels are easy, medium and hard.
#[divan::bench(consts = [0, 1, 2], args = THEMES, sample_count = 3)]
fn twelve_exercises_at_level<const LEVEL: usize>(theme: &str) {
    let theme = Mode::from_key(theme).unwrap();
    assert_eq!(exercises(theme, Level::ALL[LEVEL], 12).len(), 12);
}

/// The pieces that are hardest to fit to their theme.
#[divan::bench(sample_count = 3, args = [
    (Mode::Threats, Role::Pawn),
    (Mode::Threats, Role::King),
    (Mode::Threats, Role::Queen),
    (Mode::Skewers, Role::Queen),
    (Mode::Pins, Role::Queen),
    (Mode::Forks, Role::King),
])]
fn twelve_hard_exercises_with_one_piece((theme, role): (Mode, Role)) {
    let recipe = Recipe {
        theme,
        role: Some(role),
        level: Level::Hard,
        count: 12,
        seed: 1,
    };
    assert_eq!(generate(&recipe).len(), 12);
}

/// One diagram is the baseline.
#[divan::bench(args = [1, 60], sample_count = 5)]
fn worksheet_of(bencher: Bencher, diagrams: usize) {
    let pages = hard_forks(diagrams);
    bencher.bench_local(|| pdf(&pages));
}
