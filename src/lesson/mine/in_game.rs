//! The exercises in one game.

use super::chance::{Chance, Themes, Turn};
use crate::chess::{Board, Color, Move};
use crate::lesson::{Game, NodeId, Page, START, Task};
use crate::search::{Child, Node, Search};
use crate::words::{in_notation, tr};

pub struct Find {
    pub page: Page,
    pub was_missed: bool,
}

/// `None` if the game is not legal chess.
pub fn finds_in(game: &Game, sides: &[Color], themes: &Themes) -> Option<Vec<Find>> {
    let tree = &game.page.moves;
    game.page.position().chess()?;
    let mut board = Board::new(game.page.position());
    let mut node = Node::new(&board);
    let mut search = Search::new(0);
    search.set_hasty(true);
    let mut last: Option<Child> = None;
    let mut here = START;
    let mut finds = Vec::new();
    let mut offered = Vec::new();
    loop {
        let next = tree.first_child(here);
        let played = next.and_then(|next| tree[next].mv);
        let turn = Turn {
            board: &board,
            node: &node,
            last: last.as_ref(),
            played,
            offered: &offered,
        };
        // The last position is searched too: the game may have been given up in it.
        if sides.contains(&board.turn())
            && let Some(chance) = turn.chance(&mut search, themes)
        {
            offered.extend(chance.line.iter().step_by(2));
            finds.push(exercise(game, here, &mut board, chance, played));
        }
        let Some(next) = next else { break };
        here = next;
        tree[next].play(&mut board);
        last = played.and_then(|mv| node.child(mv));
        node = match &last {
            Some(child) => child.node.clone(),
            // After a null move the position is set up afresh.
            None if board.position().chess().is_some() => Node::new(&board),
            None => break,
        };
    }
    Some(finds)
}

fn exercise(
    game: &Game,
    here: NodeId,
    board: &mut Board,
    chance: Chance,
    played: Option<Move>,
) -> Find {
    let player = game.player_in_sentence(board.turn());
    let was_missed = played.is_some_and(|played| !chance.as_good.contains(&played));
    let remark = match played {
        None => tr!("mined-note-ended", game = game.number),
        Some(played) if played == chance.line[0] => {
            tr!("mined-note-found", game = game.number, player = player)
        }
        Some(played) if was_missed => tr!(
            "mined-note-missed",
            game = game.number,
            player = player,
            played = in_notation(board, played)
        ),
        Some(_) => tr!("mined-note-as-good", game = game.number, player = player),
    };
    let mut page = Page::new(board.position(), chance.theme);
    page.add_remark(remark);
    if chance.is_stored {
        page.set_solution(vec![chance.line]);
    } else {
        page.task = Some(Task::Find);
    }
    game.frame_exercise(&mut page, here);
    Find { page, was_missed }
}
