//! A short search over legal moves that counts material, in hundredths of a pawn.

use arrayvec::ArrayVec;
use shakmaty::{Chess, Color, Move, Position, Rank, Role, attacks};

pub const MATE: i32 = 30_000;
pub const BEYOND: i32 = 32_000;
const DEEPEST: usize = 24;

pub struct Search {
    /// Per ply, the last quiet move that refuted something.
    killers: [Option<Move>; DEEPEST + 1],
    nodes_left: i64,
}

pub fn worth(role: Role) -> i32 {
    [100, 300, 310, 500, 900, 0][role as usize - 1]
}

/// From the side to move's point of view.
pub fn material(chess: &Chess) -> i32 {
    let count = |color: Color, role: Role| chess.board().by_piece(role.of(color)).count() as i32;
    Role::ALL[..5]
        .iter()
        .map(|&role| worth(role) * (count(chess.turn(), role) - count(!chess.turn(), role)))
        .sum()
}

pub fn after(chess: &Chess, step: Move) -> Chess {
    let mut next = chess.clone();
    next.play_unchecked(step);
    next
}

fn prize(step: Move) -> i32 {
    step.capture().map_or(0, worth) + step.promotion().map_or(0, |role| worth(role) - 100)
}

/// Whether a capture gives a dear piece for a cheap, defended one.
fn loses_at_once(chess: &Chess, step: Move) -> bool {
    let occupied = step.from().map_or(chess.board().occupied(), |from| {
        chess.board().occupied().without(from)
    });
    worth(step.role()) > prize(step) + 50 && {
        let defenders = chess.board().attacks_to(step.to(), !chess.turn(), occupied);
        let backed =
            || (chess.board().attacks_to(step.to(), chess.turn(), occupied) & occupied).any();
        let cheapest = defenders
            .into_iter()
            .filter_map(|from| chess.board().role_at(from))
            .min();
        cheapest.is_some_and(|role| {
            !backed() || (role != Role::King && worth(step.role()) > prize(step) + worth(role))
        })
    }
}

impl Search {
    pub fn new(nodes: i64) -> Self {
        Self {
            killers: [None; DEEPEST + 1],
            nodes_left: nodes,
        }
    }

    /// It ran out of nodes, so its values mean nothing.
    pub fn gave_up(&self) -> bool {
        self.nodes_left < 0
    }

    /// The value of a move, with `depth` more plies after it, clamped to the window.
    pub fn of_move(
        &mut self,
        chess: &Chess,
        step: Move,
        depth: i32,
        floor: i32,
        ceiling: i32,
    ) -> i32 {
        -self.value(&after(chess, step), depth, 1, -ceiling, -floor)
    }

    pub fn reaches(&mut self, chess: &Chess, step: Move, depth: i32, value: i32) -> bool {
        self.of_move(chess, step, depth, value - 1, value) >= value
    }

    fn value(
        &mut self,
        chess: &Chess,
        depth: i32,
        ply: usize,
        mut floor: i32,
        ceiling: i32,
    ) -> i32 {
        self.nodes_left -= 1;
        if ply == DEEPEST || self.gave_up() {
            return material(chess);
        }
        let check = chess.is_check();
        let quiet = depth <= 0 && !check;
        let standing = material(chess);
        if quiet {
            if standing >= ceiling {
                return ceiling;
            }
            floor = floor.max(standing);
        }
        if quiet && !can_win_more(chess, floor - standing) {
            return floor;
        }
        let moves = chess.legal_moves();
        if moves.is_empty() {
            return if check { ply as i32 - MATE } else { 0 }.clamp(floor, ceiling);
        }
        // Each is a rank above an index. Most nodes end on their first move, so the best is picked, not sorted.
        let mut ranked = ArrayVec::<i32, 270>::new();
        for (index, &step) in moves.iter().enumerate() {
            let prize = prize(step);
            let too_little = standing + prize <= floor;
            // On the last ply a move that takes too little is worth a look only if it checks.
            let idle = if quiet {
                too_little
            } else {
                depth == 1 && !check && too_little && !may_check(chess, step)
            };
            let rank = if prize == 0 {
                i32::from(self.killers[ply] == Some(step))
            } else {
                prize * 16 - step.role() as i32
            };
            if !idle {
                ranked.push(rank * 512 + index as i32);
            }
        }
        // Answering a check early on costs no depth, so a mate in two and a fork after a check are seen.
        let next_depth = if check && ply <= 3 && depth >= 0 {
            depth
        } else {
            depth - 1
        };
        while let Some(best) = (0..ranked.len()).max_by_key(|&at| ranked[at]) {
            let step = moves[ranked.swap_remove(best) as usize % 512];
            if quiet && (standing + prize(step) <= floor || loses_at_once(chess, step)) {
                continue;
            }
            floor =
                floor.max(-self.value(&after(chess, step), next_depth, ply + 1, -ceiling, -floor));
            if floor >= ceiling {
                if !step.is_capture() {
                    self.killers[ply] = Some(step);
                }
                return ceiling;
            }
        }
        floor
    }
}

/// Whether a capture or a promotion could gain more than `gain`. It is asked before any move is generated.
fn can_win_more(chess: &Chess, gain: i32) -> bool {
    let (board, us) = (chess.board(), chess.turn());
    let dear = |role: &&Role| worth(**role) > gain;
    let mut prizes = Role::ALL[..5]
        .iter()
        .filter(dear)
        .flat_map(|role| board.by_piece(role.of(!us)));
    chess
        .our(Role::Pawn)
        .intersects(us.relative_rank(Rank::Seventh))
        || prizes.any(|square| board.attacks_to(square, us, board.occupied()).any())
}

/// Whether the piece attacks the king from its new square, or uncovers a slider that does.
fn may_check(chess: &Chess, step: Move) -> bool {
    let (board, us) = (chess.board(), chess.turn());
    let (
        Some(king),
        Move::Normal {
            role,
            from,
            to,
            promotion,
            ..
        },
    ) = (board.king_of(!us), step)
    else {
        return true;
    };
    let occupied = board.occupied().without(from).with(to);
    attacks::attacks(to, promotion.unwrap_or(role).of(us), occupied).contains(king)
        || (attacks::ray(king, from).intersects(board.sliders() & chess.us())
            && board.attacks_to(king, us, occupied).any())
}

/// Whether the side to move mates in one move or two.
pub fn mates_soon(chess: &Chess) -> bool {
    let mates_now = |chess: &Chess| {
        chess
            .legal_moves()
            .into_iter()
            .any(|step| after(chess, step).is_checkmate())
    };
    chess.legal_moves().into_iter().any(|step| {
        let next = after(chess, step);
        let replies = next.legal_moves();
        (next.is_check() || !replies.is_empty())
            && replies
                .into_iter()
                .all(|reply| mates_now(&after(&next, reply)))
    })
}
