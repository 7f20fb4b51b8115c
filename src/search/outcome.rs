//! What comes of a position or a move: the best play for both sides, until nothing more is to be
//! taken.

use super::alpha_beta::{MATE, is_mate_value};
use super::{Child, GLANCE, Node, Search};
use crate::chess::{Board, Move};

/// What each ply of depth beyond a glance may cost: a few milliseconds.
pub(super) const DEEPENING_BUDGET: i64 = 600_000;
/// After this many plies a line only finishes its captures.
const LONG_LINE: usize = 10;
/// Checks can go on for ever.
const LONGEST_LINE: usize = 30;

/// It is told from one side's point of view.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub line: Vec<Move>,
    /// The material that the side wins along the line, in pawns.
    pub gain: i32,
    /// In how many moves the side mates or, below zero, is mated.
    pub mate: Option<i32>,
    pub is_stalemate: bool,
}

impl Outcome {
    /// What a legal line comes to as it stands, for the side that begins it.
    pub fn of_line(start: &Board, line: Vec<Move>) -> Self {
        let mut end = start.clone();
        for &mv in &line {
            end.play(mv);
        }
        Search::new(i64::MAX).sum_up(line, &Node::new(start), &Node::new(&end))
    }

    /// The same line, from the other side's point of view.
    pub fn for_other_side(self) -> Self {
        Self {
            gain: -self.gain,
            mate: self.mate.map(|moves| -moves),
            ..self
        }
    }

    /// Higher is better, and zero is nothing won or lost.
    pub fn score(&self) -> i32 {
        match self.mate {
            Some(moves) => moves.signum() * MATE - moves,
            None if self.is_stalemate => self.gain.min(0),
            None => self.gain,
        }
    }

    pub fn wins(&self) -> bool {
        self.score() > 0
    }

    pub fn loses(&self) -> bool {
        self.score() < 0
    }

    pub fn mates(&self) -> bool {
        self.mate.is_some_and(|moves| moves > 0)
    }

    pub fn is_mated(&self) -> bool {
        self.mate.is_some_and(|moves| moves < 0)
    }
}

/// A line as it is being played out.
#[derive(Clone)]
struct Playout {
    line: Vec<Move>,
    node: Node,
    /// The plies that the next move is searched to, and the value that they gave.
    depth: i32,
    value: i32,
    /// The depth falls with each move, down to this.
    least_depth: i32,
}

impl Playout {
    fn play(&mut self, child: Child) {
        self.line.push(child.mv);
        self.node = child.node;
        self.value = -self.value;
    }
}

impl Search {
    /// For the side to move, beginning with `first` or else with its best move. It looks up to
    /// `depth` plies beyond that. `None` if the search was stopped.
    pub fn outcome(&mut self, start: &Node, first: Option<Move>, depth: i32) -> Option<Outcome> {
        let mut playout = Playout {
            line: Vec::new(),
            node: start.clone(),
            depth: GLANCE,
            least_depth: GLANCE,
            value: start.material,
        };
        if let Some(mv) = first {
            playout.play(start.child(mv)?);
        }
        self.deepen(
            &mut playout,
            if first.is_some() { depth } else { depth + 1 },
        );
        let mut outcome = self.play_out(playout.clone(), start);
        // Looking afresh at each move, a line can walk into a loss that lay beyond the first horizon
        // and that another move avoids.
        if !self.is_proved(&playout, start, &outcome) {
            playout.least_depth = 0;
            outcome = self.play_out(playout, start);
        }
        if self.is_stopped() {
            None
        } else {
            Some(outcome)
        }
    }

    fn play_out(&mut self, mut playout: Playout, start: &Node) -> Outcome {
        while playout.line.len() < LONGEST_LINE && self.play_on(&mut playout, start) {}
        self.sum_up(playout.line, start, &playout.node)
    }

    /// Whether the line ends as the search foresaw when the playout began, or in a forced mate.
    fn is_proved(&mut self, begun: &Playout, start: &Node, outcome: &Outcome) -> bool {
        let plies = outcome.line.len() - begun.line.len();
        if outcome.is_stalemate {
            return begun.value == 0 || plies == 0;
        } else if outcome.mate.is_none() {
            let sign = if begun.line.is_empty() { 1 } else { -1 };
            return start.material + outcome.gain == sign * begun.value;
        }
        let moves = plies.div_ceil(2);
        let is_proved = self.within(DEEPENING_BUDGET, |search| {
            if plies.is_multiple_of(2) {
                search.is_mated_in(&begun.node, plies / 2)
            } else {
                search.mates_in(&begun.node, moves)
            }
        });
        is_proved.unwrap_or(is_mate_value(begun.value))
    }

    /// As deep as is quick, up to `depth`.
    fn deepen(&mut self, playout: &mut Playout, depth: i32) {
        playout.value = self.value(&playout.node, playout.depth);
        while playout.depth < depth && !is_mate_value(playout.value) {
            let deeper = playout.depth + 1;
            let Some(value) = self.within(DEEPENING_BUDGET, |search| {
                search.value_near(&playout.node, deeper, playout.value)
            }) else {
                return;
            };
            playout.depth = deeper;
            playout.value = value;
        }
    }

    /// Adds the best move, or a whole forced mate. Returns whether the line goes on.
    fn play_on(&mut self, playout: &mut Playout, start: &Node) -> bool {
        let node = playout.node.clone();
        let value = self.value_near(&node, playout.depth, playout.value);
        playout.value = value;
        if self.is_stopped() || self.is_settled(playout, start) {
            return false;
        }
        if value > 0 && is_mate_value(value) && self.play_mate(playout) {
            return false;
        }
        let children = self.children(&node);
        let Some(best) = self.plainest_best_move(playout, children) else {
            return false;
        };
        playout.play(best);
        let was_answer_to_check = node.in_check();
        if playout.line.len() >= LONG_LINE && !is_mate_value(value) {
            playout.depth = 0;
        } else if !was_answer_to_check && !is_mate_value(value) {
            playout.depth = (playout.depth - 1).max(playout.least_depth);
        }
        true
    }

    /// Whether the material has reached its value, with nothing left to take.
    fn is_settled(&mut self, playout: &Playout, start: &Node) -> bool {
        let material = playout.node.material;
        !playout.line.is_empty()
            && playout.value == material
            && self.value(&playout.node, 0) == material
            && !self.needs_an_answer(playout, start)
    }

    /// A first move is answered if it wins nothing, to show why, or if it can be taken back.
    fn needs_an_answer(&mut self, playout: &Playout, start: &Node) -> bool {
        let [first] = playout.line[..] else {
            return false;
        };
        if -playout.node.material <= start.material {
            return true;
        }
        self.children(&playout.node).iter().any(|reply| {
            reply.mv.to == first.to && self.move_reaches(reply, playout.depth - 1, playout.value)
        })
    }

    /// Returns whether there was a forced mate short enough to be found exactly.
    fn play_mate(&mut self, playout: &mut Playout) -> bool {
        let Some(line) = self.forced_mate(&playout.node) else {
            return false;
        };
        for mv in line {
            if let Some(child) = playout.node.child(mv) {
                playout.play(child);
            }
        }
        true
    }

    /// Of the moves that keep the value, the one that a teacher would show.
    fn plainest_best_move(&mut self, playout: &Playout, mut children: Vec<Child>) -> Option<Child> {
        let Playout { node, value, .. } = playout;
        let depth = if node.in_check() {
            playout.depth
        } else {
            playout.depth - 1
        };
        let last_square = playout.line.last().map(|mv| mv.to);
        let is_winning = *value > node.material;
        // A side that has nothing to win takes back or moves quietly, and gives no spite check.
        children.sort_by_key(|child| {
            let takes_back = child.prize > 0 && Some(child.mv.to) == last_square;
            let is_a_detour = !is_winning && (child.prize > 0 || child.node.in_check());
            (!takes_back, is_a_detour)
        });
        // A side that wins goes straight for it, by the move whose point shows soonest.
        let soonest = if is_winning { depth.min(0) } else { depth };
        for shallow in soonest..=depth {
            for child in &children {
                if self.move_reaches(child, shallow, *value)
                    && self.move_reaches(child, depth, *value)
                {
                    return Some(child.clone());
                }
            }
        }
        // Pruning can make a position look better than any of its moves.
        children
            .into_iter()
            .max_by_key(|child| self.move_value(child, depth))
    }

    fn sum_up(&mut self, line: Vec<Move>, start: &Node, node: &Node) -> Outcome {
        let is_ours = node.turn() == start.turn();
        let material = if is_ours {
            node.material
        } else {
            -node.material
        };
        let has_no_move = node.has_king() && self.children(node).is_empty();
        let mut mate = None;
        if has_no_move && node.in_check() {
            let moves = line.len().div_ceil(2) as i32;
            mate = Some(if is_ours { -moves } else { moves });
        }
        Outcome {
            line,
            gain: material - start.material,
            mate,
            is_stalemate: has_no_move && !node.in_check(),
        }
    }
}
