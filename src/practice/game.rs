//! A page that is played out, against the computer or a friend.

use crate::chess::{Board, Color, Ending, GameGoal, GameLine, Move, Position};
use crate::lesson::review::{MistakeKind, review};
use crate::lesson::{Game, MAX_MOVES, MoveTree, Page, Tag};
use crate::modes::sketch::{DANGER, Figure, Sketch};
use crate::modes::{Explanation, Mode, illegal_move};
use crate::search::{Strength, computer_move, forced_winner};
use crate::words::{Message, message, piece_on, the_piece};

/// The computer's moves are quick only where there are few to choose from.
pub const LARGEST_GAME_BOARD: i32 = 16;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strength),
    Friend,
}

#[derive(Clone)]
pub struct PlayedGame {
    line: GameLine,
    ending: Option<Ending>,
    pub opponent: Opponent,
    /// The side that the computer does not play.
    pub side: Color,
    seed: u64,
}

impl PlayedGame {
    /// The player has the side to move. It fails with why the page cannot be played.
    pub fn new(page: &Page, seed: u64) -> Result<Self, Message> {
        let position = page.position();
        if !position.bounds().fits_in(LARGEST_GAME_BOARD) {
            return Err(message!("game-board-too-large", limit = LARGEST_GAME_BOARD));
        } else if !position.has_both_sides() {
            return Err(message!("game-needs-both-sides"));
        }
        let goal = page.game.unwrap_or(GameGoal::usual_for(position));
        let line = GameLine::new(position, goal);
        let side = line.position().turn();
        Ok(Self {
            ending: line.ending(),
            opponent: Opponent::Computer(usual_strength(position, !side)),
            line,
            side,
            seed,
        })
    }

    pub fn line(&self) -> &GameLine {
        &self.line
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Against the computer.
    pub fn has_player_won(&self) -> bool {
        let winner = self.ending.and_then(Ending::winner);
        self.opponent != Opponent::Friend && winner == Some(self.side)
    }

    pub fn is_computers_turn(&self) -> bool {
        self.ending.is_none()
            && self.opponent != Opponent::Friend
            && self.line.position().turn() != self.side
    }

    /// Why a move cannot be played, if it cannot.
    pub fn objection(&self, mv: Move) -> Option<Explanation> {
        let mut board = Board::new(self.line.position());
        if board.is_legal(mv) {
            None
        } else {
            Some(illegal_move(&mut board, mv))
        }
    }

    /// The move must be legal.
    pub fn play(&mut self, mv: Move) {
        self.line.play(mv);
        self.ending = self.line.ending();
    }

    /// It searches, so it belongs off the frame.
    pub fn computers_move(&self) -> Option<Move> {
        match self.opponent {
            Opponent::Computer(strength) => computer_move(&self.line, strength, self.seed),
            Opponent::Friend => None,
        }
    }

    pub fn can_take_back(&self) -> bool {
        let computer_began = self.line.positions()[0].turn() != self.side;
        let own_moves_begin = usize::from(computer_began && self.opponent != Opponent::Friend);
        self.line.moves().len() > own_moves_begin
    }

    /// Back to before the player's last move.
    pub fn take_back(&mut self) {
        self.line.take_back();
        self.ending = self.line.ending();
        if self.is_computers_turn() {
            self.line.take_back();
        }
    }

    pub fn start_again(&mut self, goal: GameGoal) {
        self.line = GameLine::new(&self.line.positions()[0], goal);
        self.ending = self.line.ending();
        self.seed = self.seed.wrapping_add(1);
    }

    /// What the last move allows, if that is bad and another move would have been clearly better.
    /// It searches, so it belongs off the frame.
    pub fn warning(&self) -> Option<Explanation> {
        let ([.., before, after], [.., mv]) = (self.line.positions(), self.line.moves()) else {
            return None;
        };
        if let Some(warning) = self.lost_race() {
            return Some(warning);
        }
        let mut page = Page::new(before.clone(), Mode::None);
        page.moves = MoveTree::from_lines(&[vec![*mv]]);
        page.game = Some(self.line.goal);
        let mistake = review(&page, &[before.turn()]).mistakes.pop()?;
        if self.ending.is_some() || mistake.kind.is_missed() {
            return None;
        }
        let reply = mistake.continuation.reply()?;
        let side = after.turn();
        let attacker = piece_on(after, reply.from);
        let reason = if mistake.kind == MistakeKind::AllowedMate {
            let count = -mistake.continuation.outcome.mate?;
            message!("game-warning-mate", side = side, count = count)
        } else if mistake.kind == MistakeKind::HungPiece && after.at(reply.to).is_some() {
            let piece = the_piece(after, reply.to);
            message!("game-warning-takes", attacker = attacker, piece = piece)
        } else {
            let prize = mistake.continuation.prize();
            message!("game-warning-wins", side = side, prize = prize)
        };
        let mut sketch = Sketch::default();
        sketch.reply(reply.from, reply.to);
        Some(Explanation { reason, sketch })
    }

    /// Where the first promotion wins: the last move let the other side force one.
    fn lost_race(&self) -> Option<Explanation> {
        let side = self.line.position().turn();
        let mut earlier = self.line.clone();
        earlier.take_back();
        if self.line.goal != GameGoal::Promote
            || self.ending.is_some()
            || forced_winner(&self.line) != Some(side)
            || forced_winner(&earlier) == Some(side)
        {
            return None;
        }
        let reply = computer_move(&self.line, Strength::Strong, 0)?;
        let mut sketch = Sketch::default();
        sketch.reply(reply.from, reply.to);
        let reason = message!("game-warning-promotes", side = side);
        Some(Explanation { reason, sketch })
    }

    /// A ring round a king that is in check.
    pub fn sketch(&self) -> Sketch {
        let board = Board::new(self.line.position());
        let mut sketch = Sketch::default();
        for &king in board.kings(board.turn()) {
            if board.is_attacked(king, !board.turn()) {
                sketch.add(Figure::Target(king, DANGER));
            }
        }
        sketch
    }

    /// How it ended, or else whose move it is.
    pub fn status(&self) -> Message {
        let board = Board::new(self.line.position());
        let side = board.turn();
        match self.ending {
            None if self.is_computers_turn() => message!("game-computer-thinks"),
            None if board.in_check(side) => message!("game-in-check", side = side),
            None => message!("side-to-move", side = side),
            Some(Ending::Checkmate(side)) => message!("game-checkmate", side = side),
            Some(Ending::Promoted(side)) => message!("game-promoted", side = side),
            Some(Ending::AllTaken(side)) => message!("game-all-taken", side = side),
            Some(Ending::Stalemate) if board.kings(side).is_empty() => {
                message!("game-no-move", side = side)
            }
            Some(Ending::Stalemate) => message!("game-stalemate", side = side),
            Some(Ending::Repetition) => message!("game-repetition"),
            Some(Ending::FiftyMoves) => message!("game-fifty-moves"),
            Some(Ending::TooFewPieces) => message!("game-too-few-pieces"),
        }
    }

    /// The moves so far, as a game to review.
    pub fn to_game(&self, title: &str) -> Game {
        let mut page = Page::new(self.line.positions()[0].clone(), Mode::None);
        let moves = self.line.moves().iter().copied().take(MAX_MOVES);
        page.moves = MoveTree::from_lines(&[moves.collect()]);
        page.title = title.into();
        page.game = Some(self.line.goal).filter(|&goal| goal == GameGoal::Promote);
        page.view.flipped = self.side.is_black();
        if let Some(ending) = self.ending {
            let result = match ending.winner() {
                Some(winner) => winner.fold_wb("1-0", "0-1"),
                None => "1/2-1/2",
            };
            page.tags.push(Tag {
                name: "Result".into(),
                value: result.into(),
            });
        }
        Game::of_page(1, page)
    }
}

/// A lone king that wanders into mate teaches nothing.
fn usual_strength(position: &Position, computer: Color) -> Strength {
    let mut pieces = position.pieces().iter();
    if pieces.any(|&(_, piece)| piece.color == computer && piece != computer.king()) {
        Strength::Beginner
    } else {
        Strength::Strong
    }
}
