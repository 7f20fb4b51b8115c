//! A game or study chapter: a start, and a tree of moves with notes and marks.

use rustc_hash::FxHashMap;

use super::{Mark, Page, Task};
use crate::chess::{Board, Move, Position, Undo};
use crate::modes::Mode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Its place in its file, from 1.
    pub number: usize,
    pub title: String,
    pub white: String,
    pub black: String,
    /// The study it is a chapter of.
    pub study: String,
    pub start: Position,
    pub set_up: bool,
    pub flipped: bool,
    /// Its moves are the solution of an exercise, as Forkboard writes one.
    pub is_exercise: bool,
    /// In the file's order, so a parent comes before its children and the main move before its
    /// variations. The first is the start.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    /// `None` for the start and for a null move.
    pub mv: Option<Move>,
    pub note: String,
    pub marks: Vec<Mark>,
    /// It carries a comment, if only a request for a diagram, or a mark.
    pub annotated: bool,
}

/// A board that walks a game's tree, playing and taking back only the moves that differ.
struct Cursor<'a> {
    nodes: &'a [Node],
    board: Board,
    played: Vec<(usize, Undo)>,
}

impl Node {
    pub fn play(&self, board: &mut Board) -> Undo {
        match self.mv {
            Some(mv) => board.play(mv),
            None => board.pass(),
        }
    }

    /// `Nc7+`, on the board before the move.
    pub fn san(&self, board: &mut Board) -> String {
        match self.mv {
            Some(mv) => board.san(mv),
            None => "--".into(),
        }
    }
}

impl<'a> Cursor<'a> {
    fn new(game: &'a Game) -> Self {
        Self {
            nodes: &game.nodes,
            board: Board::new(&game.start),
            played: Vec::with_capacity(game.nodes.len()),
        }
    }

    fn node(&self) -> usize {
        self.played.last().map_or(0, |&(node, _)| node)
    }

    fn go_to(&mut self, mut node: usize) {
        // Parents have lower numbers, so walking up from both ends meets at the shared one.
        let mut ahead = Vec::new();
        while node != self.node() {
            if node > self.node() {
                ahead.push(node);
                node = self.nodes[node].parent;
            } else if let Some((_, undo)) = self.played.pop() {
                self.board.take_back(undo);
            }
        }
        for node in ahead.into_iter().rev() {
            let undo = self.nodes[node].play(&mut self.board);
            self.played.push((node, undo));
        }
    }
}

impl Game {
    /// A lone position, as a game with no moves.
    pub fn of_page(number: usize, page: &Page) -> Self {
        Self {
            number,
            title: page.title.clone(),
            white: String::new(),
            black: String::new(),
            study: String::new(),
            start: page.position().clone(),
            set_up: true,
            flipped: false,
            is_exercise: false,
            nodes: vec![Node::default()],
        }
    }

    pub fn has_moves(&self) -> bool {
        self.nodes.len() > 1
    }

    /// The nodes of the main line, after the start.
    pub fn main_line(&self) -> Vec<usize> {
        let mut line = Vec::with_capacity(self.nodes.len());
        let mut last = 0;
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            if node.parent == last {
                line.push(index);
                last = index;
            }
        }
        line
    }

    /// The main line's nodes, each with its move as written: `1. e4`, `e5`.
    pub fn score_sheet(&self) -> Vec<(usize, String)> {
        let mut board = Board::new(&self.start);
        let mut sheet = Vec::new();
        for index in self.main_line() {
            let node = &self.nodes[index];
            let mut text = node.san(&mut board);
            if sheet.is_empty() || board.turn().is_white() {
                text = format!("{} {text}", board.move_number());
            }
            sheet.push((index, text));
            node.play(&mut board);
        }
        sheet
    }

    /// Moves with nothing said about them: a game to step through rather than pages to read.
    pub fn is_plain(&self) -> bool {
        self.has_moves()
            && self.study.is_empty()
            && !self.is_exercise
            && !self.nodes.iter().any(|node| node.annotated)
    }

    pub fn page_at(&self, index: usize) -> Page {
        self.page_with(&mut Cursor::new(self), index)
    }

    fn page_with(&self, cursor: &mut Cursor, index: usize) -> Page {
        let node = &self.nodes[index];
        let mut title = self.title.clone();
        if index > 0 {
            cursor.go_to(node.parent);
            if !title.is_empty() {
                title += ": ";
            }
            title += &format!(
                "{} {}",
                cursor.board.move_number(),
                node.san(&mut cursor.board)
            );
        }
        cursor.go_to(index);
        let mut page = Page::new(cursor.board.position(), Mode::None);
        page.title = title;
        page.note = node.note.clone();
        page.marks = node.marks.clone();
        page.view.flipped = self.flipped;
        page
    }

    /// Its start if it was set up, each position with a comment or a mark, and its last; once each.
    pub fn pages(&self) -> Vec<Page> {
        if self.is_exercise {
            let mut page = self.page_at(0);
            page.task = Some(Task::Play(self.lines()));
            return vec![page];
        }
        let last = self.main_line().last().copied().unwrap_or(0);
        let mut cursor = Cursor::new(self);
        let mut pages: Vec<Page> = Vec::new();
        let mut page_of = FxHashMap::<Position, usize>::default();
        for (index, node) in self.nodes.iter().enumerate() {
            let is_wanted = node.annotated || index == last || (index == 0 && self.set_up);
            if !is_wanted {
                continue;
            }
            let page = self.page_with(&mut cursor, index);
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

    /// The nodes that lead to one, after the start.
    fn path_to(&self, mut node: usize) -> Vec<usize> {
        let mut path = Vec::new();
        while node != 0 {
            path.push(node);
            node = self.nodes[node].parent;
        }
        path.reverse();
        path
    }

    /// The moves to each end of the tree, the main line first.
    fn lines(&self) -> Vec<Vec<Move>> {
        let mut is_leaf = vec![true; self.nodes.len()];
        for node in &self.nodes {
            is_leaf[node.parent] = false;
        }
        let leaves = (1..self.nodes.len()).filter(|&node| is_leaf[node]);
        let mut paths: Vec<_> = leaves.map(|leaf| self.path_to(leaf)).collect();
        paths.sort();
        let mut lines = Vec::new();
        for path in paths {
            lines.push(path.iter().map_while(|&node| self.nodes[node].mv).collect());
        }
        lines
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
