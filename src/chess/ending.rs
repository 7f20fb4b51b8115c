//! How a game is won or drawn.

use super::{Board, Color, Move, Position, Role, Square};

/// Fifty moves by each side with no capture and no pawn move.
const QUIET_PLIES_TO_DRAW: u32 = 100;

/// What the players of a game are after. Checkmate wins whichever it is.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum GameGoal {
    Mate,
    /// The first pawn to promote and not be taken at once.
    Promote,
    TakeAll,
}

/// Each win has its winner.
#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate(Color),
    Promoted(Color),
    AllTaken(Color),
    Stalemate,
    Repetition,
    FiftyMoves,
    TooFewPieces,
}

/// A game so far, with all that its ending depends on.
#[derive(Clone, Debug)]
pub struct GameLine {
    pub goal: GameGoal,
    moves: Vec<Move>,
    /// At the start, and after each move.
    positions: Vec<Position>,
}

impl GameGoal {
    pub const ALL: [Self; 3] = [Self::Mate, Self::Promote, Self::TakeAll];

    pub fn usual_for(position: &Position) -> Self {
        if position.has(Role::King) {
            Self::Mate
        } else if position.has(Role::Pawn) {
            Self::Promote
        } else {
            Self::TakeAll
        }
    }
}

impl Ending {
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Checkmate(side) | Self::Promoted(side) | Self::AllTaken(side) => Some(side),
            Self::Stalemate | Self::Repetition | Self::FiftyMoves | Self::TooFewPieces => None,
        }
    }
}

impl GameLine {
    pub fn new(start: &Position, goal: GameGoal) -> Self {
        Self {
            goal,
            moves: Vec::new(),
            positions: vec![Board::for_play(start).position()],
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// At the start, and after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The move must be legal.
    pub fn play(&mut self, mv: Move) {
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
    }

    pub fn take_back(&mut self) {
        if self.moves.pop().is_some() {
            self.positions.pop();
        }
    }

    /// The square of a pawn that has just promoted, if that is the goal.
    pub fn fresh_promotion(&self) -> Option<Square> {
        let last = self.moves.last()?;
        let counts = self.goal == GameGoal::Promote && last.promotion.is_some();
        counts.then_some(last.to)
    }

    /// `None` while the game goes on. The board must be small enough to list its moves.
    pub fn ending(&self) -> Option<Ending> {
        let mut board = Board::new(self.position());
        let last_mover = !board.turn();
        if let Some(side) = self.promoted_and_not_taken() {
            Some(Ending::Promoted(side))
        } else if board.is_mate() {
            Some(Ending::Checkmate(last_mover))
        } else if self
            .fresh_promotion()
            .is_some_and(|square| board.captures_of(square).is_empty())
        {
            Some(Ending::Promoted(last_mover))
        } else if self.has_lost_everything(board.turn()) {
            Some(Ending::AllTaken(last_mover))
        } else if board.moves().is_empty() {
            Some(Ending::Stalemate)
        } else if self.times_seen() >= 3 {
            Some(Ending::Repetition)
        } else if board.rights().halfmoves >= QUIET_PLIES_TO_DRAW {
            Some(Ending::FiftyMoves)
        } else if self.nobody_can_win() {
            Some(Ending::TooFewPieces)
        } else {
            None
        }
    }

    /// The side whose new piece could have been taken, and was not.
    fn promoted_and_not_taken(&self) -> Option<Color> {
        let [.., promotion, reply] = self.moves[..] else {
            return None;
        };
        let survived = promotion.promotion.is_some() && reply.to != promotion.to;
        (self.goal == GameGoal::Promote && survived).then(|| self.position().turn())
    }

    /// A king cannot be taken, so where taking is the goal it does not count.
    fn has_lost_everything(&self, side: Color) -> bool {
        let counts_kings = self.goal != GameGoal::TakeAll;
        let mut pieces = self.position().pieces().iter();
        !pieces.any(|(_, piece)| piece.color == side && (counts_kings || piece.role != Role::King))
    }

    fn times_seen(&self) -> usize {
        let now = self.position();
        let is_the_same = |other: &&Position| {
            other.pieces() == now.pieces()
                && other.turn() == now.turn()
                && other.rights().castling == now.rights().castling
                && legal_en_passant(other) == legal_en_passant(now)
        };
        self.positions.iter().filter(is_the_same).count()
    }

    /// Two kings with at most one knight, or with bishops that all stand on one colour.
    fn nobody_can_win(&self) -> bool {
        let mut others = self.position().pieces().to_vec();
        others.retain(|(_, piece)| piece.role != Role::King);
        let kings = self.position().pieces().len() - others.len();
        if kings != 2 || self.goal == GameGoal::TakeAll {
            return false;
        }
        match others[..] {
            [] => true,
            [(_, piece)] if piece.role == Role::Knight => true,
            [(first, _), ..] => others.iter().all(|(square, piece)| {
                piece.role == Role::Bishop && square.is_dark() == first.is_dark()
            }),
        }
    }
}

/// A pinned pawn cannot take en passant, and then the right makes no position different.
fn legal_en_passant(position: &Position) -> Option<Square> {
    let square = position.rights().en_passant?;
    let mut board = Board::new(position);
    let moves = board.moves();
    let can_take = moves
        .iter()
        .any(|&mv| mv.to == square && board.taken_by(mv).is_some());
    can_take.then_some(square)
}
