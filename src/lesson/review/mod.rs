//! Going through a game for its mistakes.

mod mistake;
mod verdict;
mod weaknesses;

pub use mistake::{Mistake, MistakeKind};
pub use weaknesses::Weaknesses;

use self::verdict::Turn;
use super::{Page, START};
use crate::chess::{Board, Color, GameGoal, GameLine};
use crate::search::{LONGEST_FORCED_MATE, Node, PositionalSearch, Search, forced_winner};

/// For each move. One that needs more is left unjudged.
const BUDGET: i64 = 6_000_000;

/// Of a game's main line. It holds through any change to the side lines.
#[derive(Clone, Debug, Default)]
pub struct Review {
    pub mistakes: Vec<Mistake>,
    /// White's lead in material, in pawns, at the start and after each ply.
    pub leads: Vec<i32>,
}

/// Only the moves of `sides` are judged, and none on a board too large to search.
pub fn review(page: &Page, sides: &[Color]) -> Review {
    let mut review = Review::default();
    if !page.position().bounds().is_small() {
        return review;
    }
    let tree = &page.moves;
    let mut board = page.start_board();
    let mut search = Search::new(BUDGET);
    let mut positional = PositionalSearch::default();
    let mut node = Node::new(&board);
    let mut mate = search.shortest_mate(&node, LONGEST_FORCED_MATE);
    review.leads.push(whites_lead(&node));
    for (index, id) in tree.line_after(START).enumerate() {
        let played = tree[id].mv.and_then(|mv| node.child(mv));
        let before = board.clone();
        tree[id].play(&mut board);
        let next = played
            .as_ref()
            .map_or_else(|| Node::new(&board), |played| played.node.clone());
        search.set_budget(BUDGET);
        let their_mate = search.shortest_mate(&next, LONGEST_FORCED_MATE);
        if let Some(played) = &played
            && sides.contains(&before.turn())
        {
            let turn = Turn {
                board: &before,
                node: &node,
                played,
                mate,
                their_mate,
            };
            if let Some(verdict) = turn.verdict(&mut search, &mut positional) {
                let mistake = Mistake::new(index + 1, played.mv, verdict);
                if page.game != Some(GameGoal::Promote) || counts_in_a_race(&mistake, &before) {
                    review.mistakes.push(mistake);
                }
            }
        }
        review.leads.push(whites_lead(&next));
        node = next;
        mate = their_mate;
    }
    review
}

/// Where the first promotion wins, a new queen is no gain of material but the end of the game. A
/// move is blamed for one only if it changed who wins.
fn counts_in_a_race(mistake: &Mistake, before: &Board) -> bool {
    if !mistake.leads_to_promotion() {
        return true;
    }
    let side = before.turn();
    let mut game = GameLine::new(&before.position(), GameGoal::Promote);
    let winner_before = forced_winner(&game);
    game.play(mistake.played);
    let winner_after = forced_winner(&game);
    if mistake.kind.is_missed() {
        winner_before == Some(side) && winner_after != Some(side)
    } else {
        winner_before != Some(!side) && winner_after == Some(!side)
    }
}

fn whites_lead(node: &Node) -> i32 {
    node.turn().fold_wb(node.material, -node.material)
}

impl Review {
    pub fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }

    /// From the last it goes round to the first.
    pub fn mistake_after(&self, ply: usize) -> Option<&Mistake> {
        let later = self.mistakes.iter().find(|mistake| mistake.ply > ply);
        later.or(self.mistakes.first())
    }
}
