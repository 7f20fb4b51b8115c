//! A game or study chapter: a start, and a tree of moves with notes and marks.

use super::{Mark, Page, Task};
use crate::chess::{Board, Move, Position, Undo};
use crate::solve::Mode;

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
    /// In the file's order, so a parent comes before its children and the main move before its variations.
    /// The first is the start.
    pub nodes: Vec<Node>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: usize,
    /// `None` for the start and for a null move.
    pub step: Option<Move>,
    pub note: String,
    pub marks: Vec<Mark>,
    /// It carries a comment, if only a request for a diagram, or a mark.
    pub annotated: bool,
}

impl Node {
    pub fn play(&self, board: &mut Board) -> Undo {
        match self.step {
            Some(step) => board.play(step),
            None => board.pass(),
        }
    }

    /// `Nc7+`, on the board before the move.
    pub fn san(&self, board: &mut Board) -> String {
        self.step.map_or("--".into(), |step| board.san(step))
    }
}

impl Game {
    /// A lone position, as a game with no moves.
    pub fn of_page(number: usize, page: &Page) -> Self {
        let (white, black, study) = Default::default();
        let (title, start, nodes) = (
            page.title.clone(),
            page.position().clone(),
            vec![Node::default()],
        );
        Self {
            number,
            title,
            white,
            black,
            study,
            start,
            set_up: true,
            flipped: false,
            is_exercise: false,
            nodes,
        }
    }

    /// The nodes of the main line, after the start.
    pub fn main_line(&self) -> Vec<usize> {
        let mut line = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            if node.parent == line.last().copied().unwrap_or(0) {
                line.push(index);
            }
        }
        line
    }

    /// The main line's nodes, each with its move as written: `1. e4`, `e5`.
    pub fn score_sheet(&self) -> Vec<(usize, String)> {
        let mut board = Board::new(&self.start);
        let write = |(ply, index): (usize, usize)| {
            let number = if board.turn().is_white() || ply == 0 {
                board.move_number() + " "
            } else {
                String::new()
            };
            let text = number + &self.nodes[index].san(&mut board);
            self.nodes[index].play(&mut board);
            (index, text)
        };
        self.main_line()
            .into_iter()
            .enumerate()
            .map(write)
            .collect()
    }

    /// Moves with nothing said about them: a game to step through rather than pages to read.
    pub fn is_plain(&self) -> bool {
        self.nodes.len() > 1
            && self.study.is_empty()
            && !self.is_exercise
            && !self.nodes.iter().any(|node| node.annotated)
    }

    /// The nodes that lead to one, after the start.
    fn path_to(&self, node: usize) -> Vec<usize> {
        let back = std::iter::successors(Some(node), |&node| Some(self.nodes[node].parent));
        back.take_while(|&node| node != 0)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect()
    }

    pub fn page_at(&self, index: usize) -> Page {
        let mut board = Board::new(&self.start);
        for node in self.path_to(self.nodes[index].parent) {
            self.nodes[node].play(&mut board);
        }
        self.page_after(&mut board, index)
    }

    /// The page of a node, from the board at its parent, which is left as it was.
    fn page_after(&self, board: &mut Board, index: usize) -> Page {
        let node = &self.nodes[index];
        let mut page = Page::new(self.start.clone(), Mode::None);
        page.title.clone_from(&self.title);
        if index > 0 {
            let colon = if self.title.is_empty() { "" } else { ": " };
            page.title += &format!("{colon}{} {}", board.move_number(), node.san(board));
            let undo = node.play(board);
            page.problem.position = board.position();
            board.take_back(undo);
        }
        (page.note, page.marks, page.view.flipped) =
            (node.note.clone(), node.marks.clone(), self.flipped);
        page
    }

    /// Its start if it was set up, each position with a comment or a mark, and its last; once each.
    pub fn pages(&self) -> Vec<Page> {
        if self.is_exercise {
            return vec![Page {
                task: Some(Task::Play(self.lines())),
                ..self.page_at(0)
            }];
        }
        let last = self.main_line().last().copied().unwrap_or(0);
        let mut board = Board::new(&self.start);
        let mut played: Vec<(usize, Undo)> = Vec::with_capacity(self.nodes.len());
        let mut pages: Vec<Page> = Vec::new();
        let mut seen = rustc_hash::FxHashMap::<Position, usize>::default();
        for (index, node) in self.nodes.iter().enumerate() {
            if !(node.annotated || index == last || (index == 0 && self.set_up)) {
                continue;
            }
            // Parents have lower numbers, so walking up from both ends meets at the shared one.
            let (mut wanted, mut ahead) = (node.parent, Vec::new());
            loop {
                let here = played.last().map_or(0, |&(node, _)| node);
                if wanted > here {
                    ahead.push(wanted);
                    wanted = self.nodes[wanted].parent;
                } else if let Some((_, undo)) = played.pop_if(|_| here > wanted) {
                    board.take_back(undo);
                } else {
                    break;
                }
            }
            played.extend(
                ahead
                    .into_iter()
                    .rev()
                    .map(|node| (node, self.nodes[node].play(&mut board))),
            );
            let page = self.page_after(&mut board, index);
            let place = *seen.entry(page.position().clone()).or_insert(pages.len());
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

    /// The moves to each end of the tree, the main line first.
    fn lines(&self) -> Vec<Vec<Move>> {
        let mut is_end = vec![true; self.nodes.len()];
        self.nodes
            .iter()
            .for_each(|node| is_end[node.parent] = false);
        let mut paths: Vec<_> = (1..self.nodes.len())
            .filter(|&node| is_end[node])
            .map(|end| self.path_to(end))
            .collect();
        paths.sort();
        paths
            .iter()
            .map(|path| {
                path.iter()
                    .map_while(|&node| self.nodes[node].step)
                    .collect()
            })
            .collect()
    }
}
