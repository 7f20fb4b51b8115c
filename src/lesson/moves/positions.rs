//! The positions that a page stands for, on the command line and on paper.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::replay::Replay;
use super::{NodeId, START, ScoreToken};
use crate::chess::Position;
use crate::lesson::Page;
use crate::words::{Language, Letters, spelled};

impl Page {
    /// Whether its moves begin anywhere but at the start of a game.
    pub fn is_set_up(&self) -> bool {
        self.position() != Position::usual_start()
    }

    /// Its start if it was set up, each node with a comment or a mark, and its last.
    fn nodes_to_show(&self) -> Vec<NodeId> {
        let last = self.moves.end_of_line(START);
        let has_first_words = !self.note.is_empty() || !self.marks.is_empty();
        let mut nodes = Vec::new();
        for (id, node) in self.moves.nodes().iter().enumerate() {
            let is_start_shown = id == START && (has_first_words || self.is_set_up());
            if is_start_shown
                || id == last
                || (node.is_annotated() && node.annotation().is_a_comment())
            {
                nodes.push(id);
            }
        }
        nodes
    }

    /// An exercise is one position. Otherwise see [`Self::nodes_to_show`]; each is given once.
    pub fn into_positions(self) -> Vec<Self> {
        if self.task.is_some() {
            vec![self.into_posed()]
        } else if self.moves.has_moves() {
            self.positions_with(Letters::ENGLISH, |_, _| {})
        } else {
            vec![self]
        }
    }

    /// `finish` is given each position, with its node, before those that are the same are joined.
    fn positions_with(
        &self,
        letters: Letters,
        mut finish: impl FnMut(NodeId, &mut Self),
    ) -> Vec<Self> {
        let mut replay = Replay::new(self);
        let mut pages: Vec<Self> = Vec::new();
        let mut page_of = FxHashMap::<Position, usize>::default();
        for node in self.nodes_to_show() {
            let mut page = self.titled_at(node, &mut replay, letters);
            finish(node, &mut page);
            let place = *page_of
                .entry(page.position().clone())
                .or_insert(pages.len());
            match pages.get_mut(place) {
                Some(same) => {
                    same.note = format!("{}\n\n{}", same.note, page.note).trim().into();
                    same.marks.extend(page.marks);
                }
                None => pages.push(page),
            }
        }
        pages
    }

    /// The same positions, each with the moves that lead up to it at the head of its note.
    pub fn into_printed(self) -> Vec<Self> {
        if self.task.is_some() || !self.moves.has_moves() {
            return self.into_positions();
        }
        let score = self.score();
        let mut rest = &score[..];
        let mut pages = self.positions_with(Language::current().letters, |node, page| {
            let is_it =
                |token: &ScoreToken| matches!(token, ScoreToken::Move(mv) if mv.node == node);
            let Some(index) = rest.iter().position(is_it) else {
                return;
            };
            let brackets = rest[index + 1..]
                .iter()
                .take_while(|token| **token == ScoreToken::Close)
                .count();
            let (leading, after) = rest.split_at(index + 1 + brackets);
            page.note = format!("{}\n{}", self.notation(leading), self.note_at(node))
                .trim()
                .into();
            rest = after;
        });
        if let Some(last) = pages.last_mut() {
            last.note = format!("{}\n{}", last.note, self.notation(rest))
                .trim()
                .into();
        }
        pages
    }

    fn notation(&self, tokens: &[ScoreToken]) -> String {
        let mut text = String::new();
        for token in tokens {
            if *token != ScoreToken::Close && !text.is_empty() && !text.ends_with('(') {
                text.push(' ');
            }
            match token {
                ScoreToken::Open => text.push('('),
                ScoreToken::Close => text.push(')'),
                ScoreToken::Move(mv) => {
                    let before = &self.moves[mv.node].annotation().before;
                    if !before.is_empty() {
                        text += &format!("{before} ");
                    }
                    text.push_str(&spelled(&mv.text));
                    text.push_str(&self.moves[mv.node].annotation().signs_as_shown());
                }
            }
        }
        text
    }
}

/// The diagrams that these pages print as.
pub fn printed_pages(pages: &[Arc<Page>]) -> impl Iterator<Item = Arc<Page>> {
    pages
        .iter()
        .flat_map(|page| Page::clone(page).into_printed())
        .map(Arc::new)
}
