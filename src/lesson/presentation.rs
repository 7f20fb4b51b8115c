//! One page in front of a class. Each step reveals a finding or plays a move, and a "what if"
//! changes nothing in the page.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::{Cursor, CursorStep, NodeId, Page, Reveal, START, Task};
use crate::chess::{Board, Move, Piece, Role, Square};
use crate::modes::{Explanation, FULL_BUDGET, Mode, Row, illegal_move};
use crate::words::{Message, spelled};

/// A tactic is looked for inside a frame.
const TACTIC_BUDGET: i64 = FULL_BUDGET / 400;

pub struct Presentation {
    page: Arc<Page>,
    node: NodeId,
    on_board: Arc<Page>,
    reveal: Reveal,
    visited: FxHashSet<NodeId>,
    /// At a branch, the move that the next step would play.
    choice: Option<NodeId>,
    what_if: Vec<WhatIfStep>,
    tactic: Option<Explanation>,
    /// Pieces go wherever they are put.
    pub places_freely: bool,
}

struct WhatIfStep {
    before: Arc<Page>,
    /// `None` if a piece was placed freely.
    mv: Option<Move>,
}

/// What going on would do.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum NextStep {
    Reveal,
    Play(NodeId),
    /// Lists the moves at a branch.
    Offer,
    /// Goes back to a branch that has a line not yet shown.
    Return(NodeId),
    EndWhatIf,
    /// The page is over.
    End,
}

impl Presentation {
    pub fn new(page: Arc<Page>, node: NodeId) -> Self {
        let kings = page
            .position()
            .pieces()
            .iter()
            .filter(|(_, piece)| piece.role == Role::King);
        let is_chess =
            page.moves.has_moves() || (kings.count() == 2 && page.position().bounds().is_small());
        let mut presentation = Self {
            on_board: page.clone(),
            visited: page.moves.path_to(node).into_iter().collect(),
            page,
            node,
            reveal: Reveal::Nothing,
            choice: None,
            what_if: Vec::new(),
            tactic: None,
            places_freely: !is_chess,
        };
        presentation.go_to(node);
        presentation
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn on_board(&self) -> &Arc<Page> {
        &self.on_board
    }

    pub fn on_board_mut(&mut self) -> &mut Arc<Page> {
        &mut self.on_board
    }

    pub fn reveal(&self) -> Reveal {
        self.reveal
    }

    pub fn choice(&self) -> Option<NodeId> {
        self.choice
    }

    pub fn last_move(&self) -> Option<Move> {
        match self.what_if.last() {
            Some(step) => step.mv,
            None => self.page.moves[self.node].mv,
        }
    }

    /// The task's line, while the class is to find a stored solution.
    pub fn stored_task(&self) -> Option<Message> {
        let is_asked =
            self.page.task == Some(Task::Play) && self.node == self.page.exercise_start();
        if is_asked && self.what_if.is_empty() {
            self.page.prompt()
        } else {
            None
        }
    }

    pub fn go_to(&mut self, node: NodeId) {
        let mut there = self.page.on_board_at(node);
        if self.page.task == Some(Task::Play) {
            // The moves are the answer, and the mode's findings would give it away.
            there.problem.mode = Mode::None;
        }
        there.view = self.on_board.view;
        self.on_board = Arc::new(there);
        self.node = node;
        self.tactic = self.tactic_of(node);
        self.visited.insert(node);
        self.reveal = Reveal::Nothing;
        self.choice = None;
        self.what_if.clear();
    }

    /// What the move just played does, if it solves an exercise by the page's tactic.
    pub fn tactic(&self) -> Option<&Explanation> {
        self.tactic.as_ref().filter(|_| self.what_if.is_empty())
    }

    fn tactic_of(&self, node: NodeId) -> Option<Explanation> {
        let mv = self.page.moves[node].mv?;
        if self.page.task != Some(Task::Play)
            || self.page.moves[node].parent != self.page.exercise_start()
            || self.page.moves[node].annotation().is_wrong
        {
            return None;
        }
        let posed = Page::clone(&self.page).into_posed();
        let finding = posed.tactic_of(mv, TACTIC_BUDGET)?;
        let row = Row::of(&finding);
        Some(Explanation {
            reason: row.sentence(&posed.problem),
            sketch: row.sketch(&posed.problem, true),
        })
    }

    /// Along a line of moves, "there is none" is not worth a step.
    pub fn passes_over(&self, rows: &[Row]) -> bool {
        self.page.moves.has_moves() && rows.is_empty() && self.on_board.task.is_none()
    }

    fn has_more_to_reveal(&self, rows: &[Row]) -> bool {
        !self.passes_over(rows) && !self.reveal.is_complete(&self.on_board, rows)
    }

    /// `rows` is the answer for the board as it stands.
    pub fn next_step(&self, rows: &[Row]) -> NextStep {
        let tree = &self.page.moves;
        if let Some(choice) = self.choice {
            return NextStep::Play(choice);
        } else if self.has_more_to_reveal(rows) {
            return NextStep::Reveal;
        } else if !self.what_if.is_empty() && tree.has_moves() {
            return NextStep::EndWhatIf;
        }
        // A list of the pupil's moves would give the answer away, so that is played first.
        if let Some(&right) = self.page.solution_moves(self.node).first()
            && self.page.is_pupils_move(right)
            && !self.is_shown(right)
        {
            return NextStep::Play(right);
        }
        match tree.first_child(self.node) {
            Some(_) if tree.children(self.node).count() > 1 => NextStep::Offer,
            Some(only) => NextStep::Play(only),
            None => self
                .nearest_open_branch()
                .map_or(NextStep::End, NextStep::Return),
        }
    }

    fn nearest_open_branch(&self) -> Option<NodeId> {
        let tree = &self.page.moves;
        let mut parents = tree
            .path_to(self.node)
            .into_iter()
            .rev()
            .map(|node| tree[node].parent);
        parents.find(|&parent| tree.children(parent).any(|child| !self.is_shown(child)))
    }

    /// Whether the line that begins with this move has been played to its end.
    pub fn is_shown(&self, node: NodeId) -> bool {
        self.visited.contains(&self.page.moves.end_of_line(node))
    }

    /// Returns whether the page had anything left.
    pub fn go_on(&mut self, rows: &[Row]) -> bool {
        match self.next_step(rows) {
            NextStep::Reveal => {
                self.reveal = self
                    .reveal
                    .more(&self.on_board, rows)
                    .unwrap_or(Reveal::Everything)
            }
            NextStep::Play(node) => self.go_to(node),
            NextStep::Offer => self.offer_moves(),
            NextStep::Return(branch) => {
                self.go_to(branch);
                self.offer_moves();
            }
            NextStep::EndWhatIf => self.end_what_if(),
            NextStep::End => return false,
        }
        true
    }

    fn offer_moves(&mut self) {
        let tree = &self.page.moves;
        let not_shown = tree
            .children(self.node)
            .find(|&child| !self.is_shown(child));
        self.choice = not_shown.or(tree.first_child(self.node));
    }

    /// Moves the choice at a branch up or down.
    pub fn choose_neighbour(&mut self, is_next: bool) {
        let tree = &self.page.moves;
        let Some(choice) = self.choice else { return };
        let other = if is_next {
            tree.sibling_after(choice)
        } else {
            tree.sibling_before(choice)
        };
        self.choice = other.or(self.choice);
    }

    /// Along the moves alone, with no stop for findings.
    pub fn step(&mut self, step: CursorStep) {
        if step == CursorStep::Back && self.take_back() {
            return;
        }
        if let Some(node) = Cursor::new(&self.page, self.node).target(step) {
            self.go_to(node);
        }
    }

    /// Returns whether there was anything on this page to go back to.
    pub fn go_back(&mut self, rows: &[Row]) -> bool {
        if self.take_back() || self.choice.take().is_some() {
            return true;
        }
        if let Some(less) = self.reveal.less(&self.on_board, rows) {
            self.reveal = less;
        } else if self.node != START {
            self.go_to(self.page.moves[self.node].parent);
        } else {
            return false;
        }
        true
    }

    /// A move by the rules. One that the page has already is no "what if".
    pub fn try_move(&mut self, mv: Move) -> Result<(), Message> {
        if self.what_if.is_empty()
            && let Some(child) = self.page.moves.child_with(self.node, Some(mv))
        {
            self.go_to(child);
            return Ok(());
        }
        let mut board = Board::for_play(self.on_board.position());
        if !board.is_legal(mv) {
            return Err(illegal_move(&mut board, mv).reason);
        }
        self.begin_step(Some(mv));
        Arc::make_mut(&mut self.on_board).play_in_place(mv);
        Ok(())
    }

    pub fn place(&mut self, piece: Piece, from: Option<Square>, to: Option<Square>) {
        if from != to {
            self.begin_step(None);
            Arc::make_mut(&mut self.on_board).what_if(piece, from, to);
        }
    }

    fn begin_step(&mut self, mv: Option<Move>) {
        self.choice = None;
        self.what_if.push(WhatIfStep {
            before: self.on_board.clone(),
            mv,
        });
    }

    /// One step of the "what if". Returns whether there was one.
    pub fn take_back(&mut self) -> bool {
        let Some(step) = self.what_if.pop() else {
            return false;
        };
        let view = self.on_board.view;
        self.on_board = step.before;
        Arc::make_mut(&mut self.on_board).view = view;
        true
    }

    pub fn end_what_if(&mut self) {
        while self.take_back() {}
    }

    pub fn has_what_if(&self) -> bool {
        !self.what_if.is_empty()
    }

    /// The moves of the "what if", unless there are none or a piece was placed freely.
    fn what_if_moves(&self) -> Option<Vec<Move>> {
        self.what_if.first()?;
        self.what_if.iter().map(|step| step.mv).collect()
    }

    pub fn what_if_notation(&self) -> Option<String> {
        let moves = self.what_if_moves()?;
        let board = Board::for_play(self.what_if[0].before.position());
        Some(spelled(&board.san_line(&moves)))
    }

    /// Makes the "what if" a line of the page. Returns the page as it then is.
    pub fn keep_what_if(&mut self) -> Option<Arc<Page>> {
        let mut page = Page::clone(&self.page);
        let mut node = self.node;
        for mv in self.what_if_moves()? {
            node = page.play(node, mv).ok()?;
        }
        let visited = self
            .visited
            .iter()
            .map(|&old| page.moves.find_from(&self.page.moves, old));
        self.visited = visited.collect();
        self.page = Arc::new(page);
        self.go_to(node);
        Some(self.page.clone())
    }

    /// A solver's exercise has no lines, so a move kept there would become its only answer.
    pub fn can_keep_what_if(&self) -> bool {
        self.what_if_moves().is_some() && matches!(self.page.task, None | Some(Task::Play))
    }
}
