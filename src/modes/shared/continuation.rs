//! An outcome with the position that it starts from, so that it can be put into words.

use crate::chess::{Board, Color, Move, Position, Role, Square};
use crate::search::{LOOK, Node, Outcome, Search, Spoils, Taken};
use crate::words::{Message, Value, all_of, in_notation, message};

/// What happens next, from one side's point of view.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation {
    /// Its turn is that of the line's first move.
    pub start: Position,
    pub side: Color,
    pub outcome: Outcome,
    pub spoils: Spoils,
}

impl Continuation {
    /// `outcome` is for the side to move.
    pub fn new(start: &Board, outcome: Outcome) -> Self {
        Self {
            start: start.position(),
            side: start.turn(),
            spoils: Spoils::of(start, &outcome.line, start.turn()),
            outcome,
        }
    }

    /// For the side to move, after `first` or else its best move. `None` if the search was stopped.
    pub fn search(search: &mut Search, start: &Board, first: Option<Move>) -> Option<Self> {
        let outcome = search.outcome(&Node::new(start), first, LOOK)?;
        Some(Self::new(start, outcome))
    }

    /// As [`Self::search`], checked by a deeper look.
    pub fn confirmed(search: &mut Search, start: &Board, first: Option<Move>) -> Option<Self> {
        let outcome = search.confirmed_outcome(&Node::new(start), first)?;
        Some(Self::new(start, outcome))
    }

    /// A legal line that begins with the side to move, carried on by the search from that side's
    /// last move in it.
    pub fn beyond(search: &mut Search, start: &Board, line: &[Move]) -> Option<Self> {
        let last = line.len().checked_sub(1)? / 2 * 2;
        let mut board = start.clone();
        for &mv in &line[..last] {
            board.play(mv);
        }
        let mut whole = line[..last].to_vec();
        whole.extend(
            search
                .outcome(&Node::new(&board), Some(line[last]), LOOK)?
                .line,
        );
        Some(Self::new(start, Outcome::of_line(start, whole)))
    }

    pub fn seen_by(self, side: Color) -> Self {
        if side == self.side {
            return self;
        }
        Self {
            start: self.start,
            side,
            outcome: self.outcome.for_other_side(),
            spoils: self.spoils.for_other_side(),
        }
    }

    pub fn line(&self) -> &[Move] {
        &self.outcome.line
    }

    /// `1. Nc7+ Kd7 2. Nxa8`.
    pub fn notation(&self) -> Value {
        Value::Notation(Board::new(&self.start).san_line(self.line()))
    }

    /// The position before the move with this index.
    pub fn board_before(&self, ply: usize) -> Board {
        let mut board = Board::new(&self.start);
        for &mv in self.line().iter().take(ply) {
            board.play(mv);
        }
        board
    }

    fn reply_ply(&self) -> usize {
        usize::from(self.start.turn() == self.side)
    }

    /// The other side's first move.
    pub fn reply(&self) -> Option<Move> {
        self.line().get(self.reply_ply()).copied()
    }

    pub fn reply_name(&self) -> Value {
        match self.reply() {
            Some(reply) => in_notation(&self.board_before(self.reply_ply()), reply),
            None => Value::from(""),
        }
    }

    /// Where the pieces that the side wins stand at the start: the king, if it mates.
    pub fn victims(&self) -> Vec<Square> {
        let mut victims: Vec<_> = if self.outcome.mates() {
            Board::new(&self.start).kings(!self.side).to_vec()
        } else {
            self.spoils.won.iter().map(|taken| taken.origin).collect()
        };
        victims.sort_unstable();
        victims
    }

    /// "the queen for a knight": what the side that comes out ahead gets.
    pub fn prize(&self) -> Value {
        let spoils = if self.outcome.gain < 0 {
            self.spoils.clone().for_other_side()
        } else {
            self.spoils.clone()
        };
        let won = material(&spoils.won, spoils.our_promotion, true);
        if spoils.lost.is_empty() && spoils.their_promotion.is_none() {
            return won;
        }
        let lost = material(&spoils.lost, spoils.their_promotion, false);
        message!("spoils-for", won = won, lost = lost).into()
    }

    /// The clause "Black answers Qe1+ and mates", for a line that loses.
    pub fn punishment(&self) -> Message {
        let side = !self.side;
        let reply = self.reply_name();
        let is_an_answer = self.reply_ply() > 0;
        match self.outcome.mate {
            Some(moves) => message!(
                "punishment-mate",
                side = side,
                reply = reply,
                answers = is_an_answer,
                count = -moves
            ),
            None => message!(
                "punishment-material",
                side = side,
                reply = reply,
                answers = is_an_answer,
                prize = self.prize()
            ),
        }
    }
}

/// "the rook and two pawns".
fn material(taken: &[Taken], promotion: Option<Role>, is_won: bool) -> Value {
    let mut items = Vec::new();
    if let Some(role) = promotion {
        items.push(message!("spoils-promotion", role = role));
    }
    for role in Role::ALL.into_iter().rev() {
        let count = taken.iter().filter(|taken| taken.role == role).count();
        if count == 1 && is_won && role != Role::Pawn {
            items.push(message!("spoils-piece", role = role));
        } else if count > 0 {
            items.push(message!("spoils-count", role = role, count = count));
        }
    }
    all_of(items.into_iter())
}
