//! Making exercises and printing them. Read the `fastest` column.

use std::sync::Arc;

use forkboard::internals::draw::worksheet::{Layout, worksheet};
use forkboard::internals::export;
use forkboard::internals::lesson::{Page, Recipe, generate};
use forkboard::internals::solve::Mode;

const THEMES: [&str; 9] = [
    "attack-all",
    "captures",
    "hanging",
    "checks",
    "forks",
    "pins",
    "skewers",
    "discoveries",
    "route",
];

fn main() {
    println!(
        "A worksheet of 60 diagrams and its key is {} kB.",
        pdf(&hard_forks(60)).len() / 1_000
    );
    divan::main();
}

fn hard_forks(count: usize) -> Vec<Arc<Page>> {
    generate(&Recipe {
        theme: Mode::Forks,
        role: None,
        level: 2,
        count,
        seed: 1,
    })
    .into_iter()
    .map(Arc::new)
    .collect()
}

fn pdf(pages: &[Arc<Page>]) -> Vec<u8> {
    export::pdf("Forks", &worksheet("Forks", pages, Layout::default())).unwrap()
}

#[divan::bench(consts = [0, 1, 2], args = THEMES, sample_count = 3)]
fn hundred_exercises_at_level<const LEVEL: usize>(theme: &str) {
    let recipe = Recipe {
        theme: Mode::from_name(theme).unwrap(),
        role: None,
        level: LEVEL,
        count: 100,
        seed: 1,
    };
    assert_eq!(generate(&recipe).len(), 100);
}

/// One diagram is the baseline.
#[divan::bench(args = [1, 60], sample_count = 5)]
fn worksheet_of(bencher: divan::Bencher, diagrams: usize) {
    let pages = hard_forks(diagrams);
    bencher.bench_local(|| pdf(&pages));
}
