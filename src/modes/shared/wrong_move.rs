//! What the modes need in order to say why a pupil's move is wrong.

use super::Explanation;
use super::sketch::Sketch;
use super::tactics::{capture_gain, refutation};
use crate::chess::{Board, Move, Position, Square};
use crate::words::{
    Message, Value, all_of, message, one_of, piece_on, pieces_on, short_name, the_piece,
};

/// A legal move that does not do what the task asks.
pub struct WrongMove {
    pub mv: Move,
    pub before: Board,
    /// With the move played.
    pub board: Board,
    /// What the move nets once the exchange is played out, if it takes anything.
    pub gain: Option<i32>,
    /// What the piece attacks from its new square.
    pub victims: Vec<Square>,
    /// The reply that takes the piece without losing the exchange.
    pub refutation: Option<Move>,
    after: Position,
    sketch: Sketch,
    reply: Option<Move>,
}

pub struct WhyWrong {
    pub reason: Message,
    /// For the position after the move.
    pub sketch: Sketch,
    /// The reply that the reason speaks of.
    pub reply: Option<Move>,
}

impl WrongMove {
    pub fn explain(before: &Board, mv: Move, why: fn(&mut Self) -> Message) -> WhyWrong {
        let mut board = before.clone();
        let gain = board.taken_by(mv).map(|_| capture_gain(&mut board, mv));
        let landing = board.landing(mv);
        board.play(mv);
        // From here on, all that matters is where the piece stands.
        let mv = Move { to: landing, ..mv };
        let mut sketch = Sketch::default();
        let mut victims = Vec::new();
        if let Some(piece) = board.at(mv.to) {
            victims.extend(board.victims(mv.to, piece));
        }
        for &victim in &victims {
            sketch.attack(mv.to, victim);
        }
        let refutation = refutation(&mut board, mv.to);
        let after = board.position();
        let mut wrong = Self {
            mv,
            before: before.clone(),
            reply: None,
            board,
            gain,
            victims,
            refutation,
            after,
            sketch,
        };
        let reason = why(&mut wrong);
        WhyWrong {
            reason,
            sketch: wrong.sketch,
            reply: wrong.reply,
        }
    }

    /// The piece that moved.
    pub fn piece(&self) -> Message {
        the_piece(&self.after, self.mv.to)
    }

    /// The name of its new square.
    pub fn square(&self) -> String {
        self.board.bounds().name(self.mv.to)
    }

    /// "the king and the rook".
    pub fn all_of(&self, squares: &[Square]) -> Value {
        all_of(
            squares
                .iter()
                .map(|&square| short_name(&self.after, square)),
        )
    }

    /// "the king or the rook".
    pub fn one_of(&self, squares: &[Square]) -> Value {
        one_of(
            squares
                .iter()
                .map(|&square| short_name(&self.after, square)),
        )
    }

    /// Draws a reply, and names the piece that makes it.
    pub fn answered_by(&mut self, reply: Move) -> Message {
        self.sketch.reply(reply.from, reply.to);
        self.reply = Some(reply);
        piece_on(&self.after, reply.from)
    }

    /// The reason, if the piece is simply lost on its new square.
    pub fn is_taken(&mut self) -> Option<Message> {
        let taker = self.answered_by(self.refutation?);
        Some(message!(
            "wrong-is-taken",
            square = self.square(),
            piece = self.piece(),
            taker = taker
        ))
    }

    /// The reason where the task has no pattern to miss.
    pub fn there_is_better(&mut self) -> Message {
        if let Some(reason) = self.is_taken() {
            return reason;
        }
        if self.victims.is_empty() {
            return message!("wrong-idle", square = self.square(), piece = self.piece());
        }
        let targets = self.all_of(&self.victims);
        message!(
            "wrong-weaker",
            square = self.square(),
            piece = self.piece(),
            targets = targets
        )
    }
}

/// Why a move cannot be played at all.
pub fn illegal_move(board: &mut Board, mv: Move) -> Explanation {
    let position = board.position();
    let mut sketch = Sketch::default();
    let reason = match board
        .at(mv.from)
        .filter(|piece| piece.color == board.turn())
    {
        None => message!("illegal-turn", side = board.turn()),
        Some(piece)
            if board
                .pattern(mv.from, piece)
                .iter()
                .any(|line| line.contains(mv.to)) =>
        {
            let mut checkers = Vec::new();
            let undo = board.play(mv);
            for &king in board.kings(piece.color) {
                for (checker, _) in board.attackers(king, !piece.color) {
                    sketch.reply(checker, king);
                    checkers.push(checker);
                }
            }
            board.take_back(undo);
            message!(
                "illegal-into-check",
                checkers = pieces_on(&position, &checkers)
            )
        }
        Some(_) if board.is_castling(mv) && mv.from.y == mv.to.y && matches!(mv.from.y, 1 | 8) => {
            message!("illegal-castling")
        }
        Some(piece) => message!(
            "illegal-pattern",
            piece = the_piece(&position, mv.from),
            role = piece.role
        ),
    };
    sketch.cross_out(mv.to);
    Explanation { reason, sketch }
}
