//! A game or a study's chapter, as it was read from a file.

use super::{NodeId, Page};
use crate::chess::Color;
use crate::words::{Value, message, tr};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Its place in its file, from 1.
    pub number: usize,
    pub page: Page,
    pub is_chapter: bool,
}

impl Game {
    /// An exercise counts as a lone position, since its moves were never played.
    pub fn of_page(number: usize, page: Page) -> Self {
        let page = match page.task {
            Some(_) => page.at(page.exercise_start()),
            None => page,
        };
        Self {
            number,
            page,
            is_chapter: false,
        }
    }

    pub fn player(&self, side: Color) -> &str {
        self.page.tag(side.fold_wb("White", "Black"))
    }

    /// The player's name, or else the side's.
    pub fn player_in_sentence(&self, side: Color) -> Value {
        match self.player(side) {
            "" => message!("side-name", side = side).into(),
            name => name.into(),
        }
    }

    /// For an exercise made of the position at a node: names it, turns the board to the side to
    /// move, and puts the move that led there before it.
    pub fn frame_exercise(&self, page: &mut Page, node: NodeId) {
        let number = page.position().rights().move_number;
        page.title = match self.page.title.as_str() {
            "" => tr!("mined-title", number = number),
            title => tr!("mined-title-in-game", game = title, number = number),
        };
        page.view.flipped = page.position().turn() == Color::Black;
        if let Some(mv) = self.page.moves[node].mv {
            let before = self.page.board_at(self.page.moves[node].parent);
            page.lead_in_with(before.position(), mv);
        }
    }

    /// Its title, and where and when it was played.
    pub fn description(&self) -> String {
        let mut lines = vec![
            self.page.title.as_str(),
            self.page.tag("Event"),
            self.page.tag("Date"),
        ];
        lines.retain(|line| !line.is_empty());
        lines.dedup();
        lines.join("\n")
    }

    /// As it is printed, or nothing if it is not known.
    pub fn result(&self) -> &'static str {
        match self.page.tag("Result") {
            "1-0" => "1–0",
            "0-1" => "0–1",
            "1/2-1/2" => "½–½",
            _ => "",
        }
    }

    /// Moves with nothing said about them: a game to step through rather than a page to read.
    pub fn is_plain(&self) -> bool {
        let page = &self.page;
        let mut moves = page.moves.nodes().iter().skip(1);
        page.moves.has_moves()
            && !self.is_chapter
            && page.task.is_none()
            && page.note.is_empty()
            && page.marks.is_empty()
            && !moves.any(|node| node.annotation().is_a_comment())
    }

    pub fn may_be_an_exercise(&self) -> bool {
        self.page.may_be_an_exercise()
    }

    /// Whether its title or a player has each of these words, in any case.
    pub fn matches(&self, search: &str) -> bool {
        let page = &self.page;
        let names = [&page.title, page.tag("White"), page.tag("Black")];
        is_found_in(&names.join(" "), search)
    }

    /// The side of the one player in whose name this is found.
    pub fn side_named(&self, search: &str) -> Option<Color> {
        if search.trim().is_empty() {
            return None;
        }
        let mut sides = Color::ALL.to_vec();
        sides.retain(|&side| is_found_in(self.player(side), search));
        match sides[..] {
            [side] => Some(side),
            _ => None,
        }
    }
}

/// Whether each word of the search begins a word of the names.
fn is_found_in(names: &str, search: &str) -> bool {
    let is_gap = |letter: char| !letter.is_alphanumeric();
    let names = names.to_lowercase();
    let search = search.to_lowercase();
    let mut wanted = search.split(is_gap);
    wanted.all(|typed| names.split(is_gap).any(|word| is_meant_by(word, typed)))
}

/// A name may be cut short, but 17 is not 170.
fn is_meant_by(word: &str, typed: &str) -> bool {
    if typed.parse::<u64>().is_ok() {
        word == typed
    } else {
        word.starts_with(typed)
    }
}

/// The new ones are numbered on from the last.
pub fn append_games(games: &mut Vec<Game>, new: &[Game]) {
    for game in new {
        let number = games.last().map_or(0, |last| last.number) + 1;
        games.push(Game {
            number,
            ..game.clone()
        });
    }
}
