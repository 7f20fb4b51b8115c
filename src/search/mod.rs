//! A short search over legal moves that counts material, in hundredths of a pawn.

mod ordering;
mod pruning;

use shakmaty::{Chess, Move, Position, Role};

use ordering::MoveQueue;
use pruning::{can_win_more, loses_at_once, may_check};

pub const MATE: i32 = 30_000;
/// More than any value, mate included.
pub const BEYOND: i32 = 32_000;
const MAX_PLY: usize = 24;
/// Up to this ply, answering a check costs no depth, so a mate in two and a fork after a check
/// are seen.
const LAST_EXTENDED_PLY: usize = 3;

/// Every role but the king.
const MATERIAL_ROLES: [Role; 5] = [
    Role::Pawn,
    Role::Knight,
    Role::Bishop,
    Role::Rook,
    Role::Queen,
];

pub struct Search {
    /// Per ply, the last quiet move that refuted something.
    killers: [Option<Move>; MAX_PLY + 1],
    nodes_left: i64,
}

/// A position that the search has reached.
struct Node<'a> {
    chess: &'a Chess,
    /// The plies still to search.
    depth: i32,
    in_check: bool,
    material: i32,
}

pub fn worth(role: Role) -> i32 {
    match role {
        Role::Pawn => 100,
        Role::Knight => 300,
        Role::Bishop => 310,
        Role::Rook => 500,
        Role::Queen => 900,
        Role::King => 0,
    }
}

/// From the side to move's point of view.
pub fn material(chess: &Chess) -> i32 {
    let board = chess.board();
    let us = chess.turn();
    let mut balance = 0;
    for &role in &MATERIAL_ROLES {
        let ours = board.by_piece(role.of(us)).count() as i32;
        let theirs = board.by_piece(role.of(!us)).count() as i32;
        balance += worth(role) * (ours - theirs);
    }
    balance
}

pub fn after(chess: &Chess, mv: Move) -> Chess {
    let mut next = chess.clone();
    next.play_unchecked(mv);
    next
}

/// The material that a move wins at once: what it takes, and what a pawn gains by promoting.
#[inline]
fn prize(mv: Move) -> i32 {
    let mut prize = 0;
    if let Some(victim) = mv.capture() {
        prize += worth(victim);
    }
    if let Some(role) = mv.promotion() {
        prize += worth(role) - worth(Role::Pawn);
    }
    prize
}

impl Search {
    pub fn new(nodes: i64) -> Self {
        Self {
            killers: [None; MAX_PLY + 1],
            nodes_left: nodes,
        }
    }

    /// It ran out of nodes, so its values mean nothing.
    pub fn gave_up(&self) -> bool {
        self.nodes_left < 0
    }

    /// The value of a move, with `depth` more plies after it, clamped to the window.
    pub fn of_move(&mut self, chess: &Chess, mv: Move, depth: i32, alpha: i32, beta: i32) -> i32 {
        -self.negamax(&after(chess, mv), depth, 1, -beta, -alpha)
    }

    pub fn reaches(&mut self, chess: &Chess, mv: Move, depth: i32, value: i32) -> bool {
        self.of_move(chess, mv, depth, value - 1, value) >= value
    }

    fn negamax(&mut self, chess: &Chess, depth: i32, ply: usize, mut alpha: i32, beta: i32) -> i32 {
        self.nodes_left -= 1;
        if ply == MAX_PLY || self.gave_up() {
            return material(chess);
        }
        let node = Node::new(chess, depth);
        if node.is_quiescence() {
            // The side to move may stand pat: take nothing, and keep what it has.
            if node.material >= beta {
                return beta;
            }
            alpha = alpha.max(node.material);
            if !can_win_more(chess, alpha - node.material) {
                return alpha;
            }
        }
        let moves = chess.legal_moves();
        if moves.is_empty() {
            let value = if node.in_check { ply as i32 - MATE } else { 0 };
            return value.clamp(alpha, beta);
        }

        let mut queue = MoveQueue::default();
        for (index, &mv) in moves.iter().enumerate() {
            if !node.is_futile(mv, alpha) {
                queue.push(index, mv, self.killers[ply]);
            }
        }
        let next_depth = node.next_depth(ply);
        while let Some(index) = queue.pop_best() {
            let mv = moves[index];
            // Alpha may have risen since the move was queued.
            if node.is_quiescence() && (node.wins_too_little(mv, alpha) || loses_at_once(chess, mv))
            {
                continue;
            }
            let value = -self.negamax(&after(chess, mv), next_depth, ply + 1, -beta, -alpha);
            alpha = alpha.max(value);
            if alpha >= beta {
                if !mv.is_capture() {
                    self.killers[ply] = Some(mv);
                }
                return beta;
            }
        }
        alpha
    }
}

impl<'a> Node<'a> {
    #[inline]
    fn new(chess: &'a Chess, depth: i32) -> Self {
        Self {
            chess,
            depth,
            in_check: chess.is_check(),
            material: material(chess),
        }
    }

    /// Whether the depth is used up, so that only captures and promotions are followed.
    #[inline]
    fn is_quiescence(&self) -> bool {
        self.depth <= 0 && !self.in_check
    }

    #[inline]
    fn wins_too_little(&self, mv: Move, alpha: i32) -> bool {
        self.material + prize(mv) <= alpha
    }

    /// Whether a move can be left out, as it cannot raise alpha.
    #[inline]
    fn is_futile(&self, mv: Move, alpha: i32) -> bool {
        if self.is_quiescence() {
            return self.wins_too_little(mv, alpha);
        }
        // On the last ply a move that takes too little is worth a look only if it checks.
        self.depth == 1
            && !self.in_check
            && self.wins_too_little(mv, alpha)
            && !may_check(self.chess, mv)
    }

    #[inline]
    fn next_depth(&self, ply: usize) -> i32 {
        if self.in_check && ply <= LAST_EXTENDED_PLY && self.depth >= 0 {
            self.depth
        } else {
            self.depth - 1
        }
    }
}

/// Whether the side to move mates in one move or two.
pub fn mates_soon(chess: &Chess) -> bool {
    let moves = chess.legal_moves();
    moves.iter().any(|&mv| cannot_escape(&after(chess, mv)))
}

/// Whether the side to move is mated, or will be on the next move whatever it plays.
fn cannot_escape(chess: &Chess) -> bool {
    let replies = chess.legal_moves();
    if replies.is_empty() {
        return chess.is_check();
    }
    replies
        .iter()
        .all(|&reply| mates_in_one(&after(chess, reply)))
}

fn mates_in_one(chess: &Chess) -> bool {
    let moves = chess.legal_moves();
    moves.iter().any(|&mv| after(chess, mv).is_checkmate())
}
