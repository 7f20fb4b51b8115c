//! The exercises in one game.

use shakmaty::Position as _;

use super::Wanted;
use super::confirm::confirm;
use crate::chess::{Board, Color, Move, Position};
use crate::lesson::{Game, Page, START};
use crate::modes::Mode;
use crate::search::after;
use crate::words::{Value, message, tr};

pub struct Find {
    pub page: Page,
    pub was_missed: bool,
}

/// `None` if the game is not legal chess.
pub fn finds_in(game: &Game, wanted: &Wanted, themes: &[Mode]) -> Option<Vec<Find>> {
    let tree = &game.page.moves;
    let mut chess = game.page.position().chess()?;
    let mut board = Board::new(game.page.position());
    let mut position_before = None;
    let wanted_sides = wanted.sides_in(game);
    let mut nodes = tree.line_after(START).map(|node| &tree[node]);
    let mut last_move = None;
    let mut finds = Vec::new();
    // A chance that stays open for several moves is one exercise.
    let mut offered = Vec::new();
    loop {
        let node = nodes.next();
        let played = node.and_then(|node| node.mv);
        // The last position is searched too: the game may have been given up in it.
        if wanted_sides.contains(&board.turn()) {
            let position = board.position();
            if let Some((theme, solution)) = confirm(&position, last_move, &chess, themes)
                && !offered.contains(&solution)
            {
                offered.push(solution);
                let mut find = exercise(game, position, theme, solution, played);
                if let (Some(before), Some(mv)) = (position_before.take(), last_move) {
                    find.page.lead_in_with(before, mv.into());
                }
                finds.push(find);
            }
        }
        let Some(node) = node else { break };
        position_before = Some(board.position());
        node.play(&mut board);
        last_move = chess
            .legal_moves()
            .into_iter()
            .find(|&mv| Some(mv.into()) == played);
        let next = match last_move {
            Some(mv) => Some(after(&chess, mv)),
            // After a null move the position is set up afresh.
            None => board.position().chess(),
        };
        let Some(next) = next else { break };
        chess = next;
    }
    Some(finds)
}

fn exercise(
    game: &Game,
    position: Position,
    theme: Mode,
    solution: Move,
    played: Option<Move>,
) -> Find {
    let side = position.turn();
    let move_number = position.rights().move_number;
    let player: Value = match game.player(side) {
        "" => message!("side-name", side = side).into(),
        name => name.into(),
    };
    let note = match played {
        None => tr!("mined-note-ended", game = game.number),
        Some(played) if played == solution => {
            tr!("mined-note-found", game = game.number, player = player)
        }
        Some(played) => {
            let played = Board::new(&position).san(played);
            tr!(
                "mined-note-missed",
                game = game.number,
                player = player,
                played = played
            )
        }
    };
    let mut page = Page::new(position, theme);
    page.title = match game.page.title.as_str() {
        "" => tr!("mined-title", number = move_number),
        title => tr!("mined-title-in-game", game = title, number = move_number),
    };
    page.note = note;
    page.view.flipped = side == Color::Black;
    page.set_solution(vec![vec![solution]]);
    Find {
        page,
        was_missed: played.is_some_and(|played| played != solution),
    }
}
