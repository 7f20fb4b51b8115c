//! A tree of moves with ordered children. The first child carries the line on.

use std::iter;
use std::ops::Index;
use std::sync::{Arc, LazyLock};

use super::Annotation;
use crate::chess::{Board, Move, Undo};

/// A node's place in reading order. An edit of the tree's shape may change it.
pub type NodeId = usize;

/// The position before the first move.
pub const START: NodeId = 0;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Node {
    pub parent: NodeId,
    /// `None` for the start, and for a side that passes.
    pub mv: Option<Move>,
    /// In these two, `START` stands for none.
    first_child: NodeId,
    next_sibling: NodeId,
    annotation: Option<Arc<Annotation>>,
}

/// The nodes are kept in reading order, as in PGN: a move, the side lines that stand in for it, and
/// then the move after it. So a parent comes before its children. A clone shares the nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveTree(Arc<Vec<Node>>);

impl Node {
    pub fn new(parent: NodeId, mv: Option<Move>) -> Self {
        Self {
            parent,
            mv,
            ..Self::default()
        }
    }

    pub fn annotation(&self) -> &Annotation {
        static EMPTY: LazyLock<Annotation> = LazyLock::new(Annotation::default);
        self.annotation.as_deref().unwrap_or(&EMPTY)
    }

    pub fn is_annotated(&self) -> bool {
        self.annotation.is_some()
    }

    pub fn annotate(&mut self, edit: impl FnOnce(&mut Annotation)) {
        let mut annotation = Arc::unwrap_or_clone(self.annotation.take().unwrap_or_default());
        edit(&mut annotation);
        if annotation != Annotation::default() {
            self.annotation = Some(Arc::new(annotation));
        }
    }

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

impl Default for MoveTree {
    fn default() -> Self {
        static EMPTY: LazyLock<MoveTree> =
            LazyLock::new(|| MoveTree::from_nodes(vec![Node::default()]));
        EMPTY.clone()
    }
}

impl Index<NodeId> for MoveTree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.0[node]
    }
}

fn unless_start(node: NodeId) -> Option<NodeId> {
    if node == START { None } else { Some(node) }
}

impl MoveTree {
    /// From nodes in reading order, the start first. If they may not be, call [`Self::sorted`].
    pub fn from_nodes(mut nodes: Vec<Node>) -> Self {
        for node in &mut nodes {
            node.first_child = START;
            node.next_sibling = START;
        }
        for id in (1..nodes.len()).rev() {
            let parent = nodes[id].parent;
            nodes[id].next_sibling = nodes[parent].first_child;
            nodes[parent].first_child = id;
        }
        Self(Arc::new(nodes))
    }

    /// Lines that begin alike share their nodes.
    pub fn from_lines(lines: &[Vec<Move>]) -> Self {
        let mut nodes = vec![Node::default()];
        let mut known = rustc_hash::FxHashMap::default();
        for line in lines {
            let mut parent = START;
            for &mv in line {
                parent = *known.entry((parent, mv)).or_insert_with(|| {
                    nodes.push(Node::new(parent, Some(mv)));
                    nodes.len() - 1
                });
            }
        }
        Self::from_nodes(nodes).sorted()
    }

    pub fn nodes(&self) -> &[Node] {
        &self.0
    }

    pub fn move_count(&self) -> usize {
        self.0.len() - 1
    }

    pub fn has_moves(&self) -> bool {
        self.0.len() > 1
    }

    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        unless_start(self[node].first_child)
    }

    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(node), |&child| {
            unless_start(self[child].next_sibling)
        })
    }

    pub fn child_with(&self, node: NodeId, mv: Option<Move>) -> Option<NodeId> {
        self.children(node).find(|&child| self[child].mv == mv)
    }

    /// The nodes that carry on from this one, to the end of its line.
    pub fn line_after(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(self.first_child(node), |&next| self.first_child(next))
    }

    /// The start, and then each node of the main line: a node's index is its ply.
    pub fn main_line(&self) -> Vec<NodeId> {
        iter::once(START).chain(self.line_after(START)).collect()
    }

    pub fn end_of_line(&self, node: NodeId) -> NodeId {
        self.line_after(node).last().unwrap_or(node)
    }

    /// The nodes after the start that lead to this one, and itself.
    pub fn path_to(&self, mut node: NodeId) -> Vec<NodeId> {
        let mut path = Vec::new();
        while node != START {
            path.push(node);
            node = self[node].parent;
        }
        path.reverse();
        path
    }

    /// The first move of the side line that a node is in, or `None` on the main line.
    pub fn side_line_of(&self, mut node: NodeId) -> Option<NodeId> {
        while node != START && self[self[node].parent].first_child == node {
            node = self[node].parent;
        }
        unless_start(node)
    }

    pub fn sibling_after(&self, node: NodeId) -> Option<NodeId> {
        unless_start(self[node].next_sibling)
    }

    pub fn sibling_before(&self, node: NodeId) -> Option<NodeId> {
        self.children(self[node].parent)
            .take_while(|&sibling| sibling < node)
            .last()
    }

    /// The node here that `node` of another version of the tree was, or else the nearest above it.
    pub fn find_from(&self, other: &Self, node: NodeId) -> NodeId {
        let same_shape = |(a, b): (&Node, &Node)| a.parent == b.parent && a.mv == b.mv;
        if self.0.len() == other.0.len() && self.0.iter().zip(other.nodes()).all(same_shape) {
            return node;
        }
        let mut found = START;
        for step in other.path_to(node) {
            match self.child_with(found, other[step].mv) {
                Some(child) => found = child,
                None => break,
            }
        }
        found
    }

    pub fn annotate(&mut self, node: NodeId, edit: impl FnOnce(&mut Annotation)) {
        Arc::make_mut(&mut self.0)[node].annotate(edit);
    }

    /// The move becomes the last of the node's children, unless it is one already.
    pub fn add(&mut self, parent: NodeId, mv: Option<Move>) -> NodeId {
        if let Some(child) = self.child_with(parent, mv) {
            return child;
        }
        let mut nodes = self.0.to_vec();
        nodes.push(Node::new(parent, mv));
        let added = nodes.len() - 1;
        let unsorted = Self::from_nodes(nodes);
        let (tree, new_ids) = unsorted.rebuilt(START, |node| unsorted.children(node).collect());
        *self = tree;
        new_ids[added]
    }

    /// Keeps the nodes that pass the test, and whose parents do.
    pub fn retain(&mut self, keeps: impl Fn(NodeId) -> bool) {
        let kept_children = |node| self.children(node).filter(|&child| keeps(child)).collect();
        (*self, _) = self.rebuilt(START, kept_children);
    }

    /// Puts each of these nodes first among its siblings. Returns where `followed` is then.
    pub fn put_first(&mut self, nodes: &[NodeId], followed: NodeId) -> NodeId {
        let (tree, new_ids) = self.rebuilt(START, |node| {
            let mut children: Vec<_> = self.children(node).collect();
            children.sort_by_key(|child| nodes.binary_search(child).is_err());
            children
        });
        *self = tree;
        new_ids[followed]
    }

    /// What follows a node, with that node as the start.
    pub fn subtree(&self, root: NodeId) -> Self {
        let (mut tree, _) = self.rebuilt(root, |node| self.children(node).collect());
        if root != START {
            tree.annotate(START, |annotation| *annotation = Annotation::default());
        }
        tree
    }

    /// The same tree, in reading order.
    pub fn sorted(&self) -> Self {
        self.subtree(START)
    }

    /// A tree in reading order, and the new id of each old node that is in it.
    fn rebuilt(
        &self,
        root: NodeId,
        children: impl Fn(NodeId) -> Vec<NodeId>,
    ) -> (Self, Vec<NodeId>) {
        enum Step {
            Copy(NodeId),
            CopyChildren(NodeId),
        }
        let mut nodes = vec![Node {
            parent: START,
            mv: None,
            ..self[root].clone()
        }];
        let mut new_ids = vec![START; self.0.len()];
        // A stack, since a line can be too long for recursion.
        let mut steps = vec![Step::CopyChildren(root)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Copy(old) => {
                    new_ids[old] = nodes.len();
                    nodes.push(Node {
                        parent: new_ids[self[old].parent],
                        ..self[old].clone()
                    });
                }
                Step::CopyChildren(old) => {
                    let children = children(old);
                    let Some((&main, others)) = children.split_first() else {
                        continue;
                    };
                    steps.push(Step::CopyChildren(main));
                    for &other in others.iter().rev() {
                        steps.push(Step::CopyChildren(other));
                        steps.push(Step::Copy(other));
                    }
                    steps.push(Step::Copy(main));
                }
            }
        }
        (Self::from_nodes(nodes), new_ids)
    }
}
