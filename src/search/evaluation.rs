//! How good a position looks to the computer as a player, in hundredths of a pawn.

use super::search_board::SearchBoard;
use crate::chess::{Area, Color, GameGoal, Role, Square, value};

pub const PAWN: i32 = 100;
/// With less than this against it, in pawns' worth of pieces, a king comes out.
const ENDGAME_PIECES: i32 = 14;
/// A side with this lead against so little goes after the king.
const LEAD_TO_HUNT: i32 = 4;
/// Files beyond these are not looked at for passed pawns.
const FILES_KNOWN: usize = 16;

#[derive(Default)]
struct Army {
    score: i32,
    pieces: i32,
    pawns: i32,
    king: Option<Square>,
    /// By file, with a spare at each end: the ranks of its pawns, counted from its own edge.
    pawn_ranks: [u64; FILES_KNOWN + 2],
}

pub struct Evaluation {
    pub area: Area,
    pub goal: GameGoal,
}

impl Evaluation {
    /// For `side`, which is to move. `None` if it has nothing left, and so has lost.
    pub fn of(&self, board: &impl SearchBoard, side: Color) -> Option<i32> {
        let mut ours = Army::default();
        let mut theirs = Army::default();
        board.for_each_piece(|square, piece| {
            let army = if piece.color == side {
                &mut ours
            } else {
                &mut theirs
            };
            self.enlist(army, square, piece.role, piece.color);
        });
        let king_counts = ours.king.is_some() && self.goal != GameGoal::TakeAll;
        if ours.pieces + ours.pawns == 0 && !king_counts {
            return None;
        }
        Some(self.score(&ours, &theirs, side) - self.score(&theirs, &ours, !side))
    }

    fn enlist(&self, army: &mut Army, square: Square, role: Role, side: Color) {
        let rank = self.rank(square, side);
        match role {
            Role::King => army.king = Some(square),
            Role::Pawn => {
                army.pawns += 1;
                army.score += PAWN + 3 * rank + 2 * self.centrality(square);
                let file = (square.x - self.area.min.x) as usize;
                if file < FILES_KNOWN {
                    army.pawn_ranks[file + 1] |= 1 << rank;
                }
            }
            Role::Knight | Role::Bishop => {
                army.pieces += value(role);
                let at_home = if rank == 0 { 12 } else { 0 };
                army.score += value(role) * PAWN + 6 * self.centrality(square) - at_home;
            }
            Role::Rook | Role::Queen => {
                army.pieces += value(role);
                army.score += value(role) * PAWN + self.centrality(square);
            }
        }
    }

    fn score(&self, army: &Army, enemy: &Army, side: Color) -> i32 {
        army.score + self.passed_pawns(army, enemy) + self.king(army, enemy, side)
    }

    fn passed_pawns(&self, army: &Army, enemy: &Army) -> i32 {
        let last_rank = self.area.ranks() - 1;
        let weight = if self.goal == GameGoal::Promote { 6 } else { 2 };
        let mut score = 0;
        for file in 1..=FILES_KNOWN {
            let Some(rank) = army.pawn_ranks[file].checked_ilog2() else {
                continue;
            };
            let steps_left = last_rank - rank as i32;
            let near = &enemy.pawn_ranks[file - 1..=file + 1];
            let rearmost = (near[0] | near[1] | near[2]).trailing_zeros() as i32;
            if rearmost >= steps_left {
                score += weight * (8 - steps_left).max(1).pow(2);
            }
        }
        score
    }

    fn king(&self, army: &Army, enemy: &Army, side: Color) -> i32 {
        let Some(king) = army.king else { return 0 };
        if enemy.pieces >= ENDGAME_PIECES && army.pieces > 0 {
            let is_tucked_away = self.centrality(king) <= 2;
            return 30 * i32::from(is_tucked_away) - 20 * self.rank(king, side);
        }
        let lead = army.pieces + army.pawns - enemy.pieces - enemy.pawns;
        match enemy.king {
            Some(hunted) if lead >= LEAD_TO_HUNT && army.pieces > 0 => {
                -8 * ((king.x - hunted.x).abs() + (king.y - hunted.y).abs())
            }
            _ if lead <= -LEAD_TO_HUNT => 20 * self.centrality(king),
            _ => 8 * self.centrality(king),
        }
    }

    /// From the side's own edge, which is 0.
    fn rank(&self, square: Square, side: Color) -> i32 {
        side.fold_wb(square.y - self.area.min.y, self.area.max.y - square.y)
    }

    /// 0 in a corner, and 6 in the middle of a chessboard.
    fn centrality(&self, square: Square) -> i32 {
        let Area { min, max } = self.area;
        let from_side = (square.x - min.x).min(max.x - square.x);
        let from_end = (square.y - min.y).min(max.y - square.y);
        from_side.min(3) + from_end.min(3)
    }
}
