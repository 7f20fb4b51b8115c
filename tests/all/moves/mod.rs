//! Pages with moves: the tree and its edits, showing it, exercises, and the files that hold it.

mod chess960;
mod collections;
mod editing;
mod exercises;
mod files;
mod random;
mod showing;

use forkboard::internals::format::{self, Filter, Item};
use forkboard::internals::lesson::{NodeId, Page, START, ScoreToken};

use crate::boards::mv;

const LEGAL: &str = "1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 4. Nc3 g6 5. Nxe5 Bxd1 (5... dxe5 6. Qxg4) \
    6. Bxf7+ Ke7 7. Nd5#";
const FORK: &str = "[FEN \"r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1\"]\n";

/// The pages of a file, each with its moves.
#[track_caller]
fn whole_pages(text: &str) -> Vec<Page> {
    let mut pages = Vec::new();
    for item in format::read(text.as_bytes(), &Filter::default()).unwrap() {
        match item {
            Item::Page(page) => pages.push(page),
            Item::Game(game) => pages.push(game.page),
            Item::Error(error) => panic!("{error} in {text}"),
            Item::Title(_) | Item::Notice(_) => {}
        }
    }
    pages
}

#[track_caller]
fn page_of(text: &str) -> Page {
    whole_pages(text).remove(0)
}

/// The page's moves and signs, with `✗` after a wrong try.
fn notation(page: &Page) -> String {
    let mut words = Vec::new();
    for token in page.score() {
        words.push(match token {
            ScoreToken::Open => "(".to_string(),
            ScoreToken::Close => ")".to_string(),
            ScoreToken::Move(mv) => {
                let annotation = page.moves[mv.node].annotation();
                let cross = if annotation.is_wrong { "✗" } else { "" };
                format!("{}{}{cross}", mv.text, annotation.signs_as_shown())
            }
        });
    }
    words.join(" ").replace("( ", "(").replace(" )", ")")
}

/// The node that is named so, such as `5... dxe5`.
#[track_caller]
fn node(page: &Page, name: &str) -> NodeId {
    (1..=page.moves.move_count())
        .find(|&node| page.move_name(node).starts_with(name))
        .unwrap()
}

/// Plays moves such as `e2e4 e7e5` from the start.
#[track_caller]
fn play(page: &mut Page, line: &str) -> NodeId {
    let mut node = START;
    for name in line.split(' ') {
        node = page.play(node, mv(name)).unwrap();
    }
    node
}
