//! All the tests, as one program, because linking the window takes longer than running them.

mod boards;
mod catalogue;
mod cli;
mod colors;
mod files;
mod homework;
mod imports;
mod lessons;
mod moves;
mod outside_data;
mod playing;
mod records;
mod solver;
mod source;
mod window;

/// A number from the environment, for the tests that have a short run and a long one.
fn setting(name: &str, short: usize) -> usize {
    std::env::var(name).map_or(short, |text| text.parse().expect("a number"))
}
