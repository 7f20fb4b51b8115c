//! How good a position of legal chess is as it stands: material, activity, pawns and kings.

use shakmaty::{Bitboard, Board, Chess, File, Position, Square, attacks};

use super::army::{Army, ahead, beside, files, forward};
use super::weights::{self, Weight};

/// The phase of a full board, where a knight or bishop counts 1, a rook 2 and a queen 4.
const OPENING_PHASE: i32 = 24;
/// No score is higher. A pawn more matters less the further ahead a side is.
pub const HIGHEST_SCORE: i32 = 1_400;

/// For the side to move, in hundredths of a pawn.
pub fn evaluate(chess: &Chess) -> i32 {
    let board = chess.board();
    let turn = chess.turn();
    let (Some(ours), Some(theirs)) = (Army::new(board, turn), Army::new(board, !turn)) else {
        return 0;
    };
    let phase = phase(board);
    let our_tally = Tally::of(board, &ours, &theirs, true);
    let their_tally = Tally::of(board, &theirs, &ours, false);
    let points = our_tally.points(phase) - their_tally.points(phase);
    let leader = if points > 0 { &ours } else { &theirs };
    if !can_mate(board, leader) {
        return 0;
    }
    points * HIGHEST_SCORE / (HIGHEST_SCORE + points.abs())
}

/// A lone knight or bishop cannot.
fn can_mate(board: &Board, army: &Army) -> bool {
    army.pawns.any()
        || army.pieces.more_than_one()
        || army.pieces.intersects(board.rooks_and_queens())
}

fn count(squares: Bitboard) -> i32 {
    squares.count() as i32
}

fn phase(board: &Board) -> i32 {
    let minor = count(board.knights() | board.bishops());
    (minor + 2 * count(board.rooks()) + 4 * count(board.queens())).min(OPENING_PHASE)
}

/// One side's points.
struct Tally<'a> {
    board: &'a Board,
    ours: &'a Army,
    theirs: &'a Army,
    has_the_move: bool,
    middlegame: i32,
    endgame: i32,
}

impl<'a> Tally<'a> {
    fn of(board: &'a Board, ours: &'a Army, theirs: &'a Army, has_the_move: bool) -> Self {
        let mut tally = Self {
            board,
            ours,
            theirs,
            has_the_move,
            middlegame: 0,
            endgame: 0,
        };
        tally.add(weights::THE_MOVE, has_the_move.into());
        tally.add_material();
        tally.add_activity();
        tally.add_pawns();
        tally.add_king();
        tally.add_attack_on_king();
        tally.add_threats();
        tally
    }

    #[inline]
    fn add(&mut self, Weight(middlegame, endgame): Weight, times: i32) {
        self.middlegame += middlegame * times;
        self.endgame += endgame * times;
    }

    fn points(&self, phase: i32) -> i32 {
        (self.middlegame * phase + self.endgame * (OPENING_PHASE - phase)) / OPENING_PHASE
    }

    fn add_material(&mut self) {
        let board = self.board;
        let pieces = self.ours.pieces;
        let bishops = pieces & board.bishops();
        self.add(weights::PAWN, count(self.ours.pawns));
        self.add(weights::KNIGHT, count(pieces & board.knights()));
        self.add(weights::BISHOP, count(bishops));
        self.add(weights::ROOK, count(pieces & board.rooks()));
        self.add(weights::QUEEN, count(pieces & board.queens()));
        self.add(weights::BISHOP_PAIR, bishops.more_than_one().into());
    }

    fn add_activity(&mut self) {
        let Self { board, ours, .. } = *self;
        self.add(weights::KNIGHT_MOBILITY, ours.mobility.knight);
        self.add(weights::BISHOP_MOBILITY, ours.mobility.bishop);
        self.add(weights::ROOK_MOBILITY, ours.mobility.rook);
        self.add(weights::QUEEN_MOBILITY, ours.mobility.queen);
        let minor = ours.pieces & (board.knights() | board.bishops());
        self.add(weights::UNDEVELOPED, count(minor & ours.color.backrank()));
        let free_rooks = ours.pieces & board.rooks() & !files(ours.pawns);
        self.add(weights::ROOK_ON_OPEN_FILE, count(free_rooks));
    }

    fn add_pawns(&mut self) {
        let Self { ours, theirs, .. } = *self;
        let isolated = ours.pawns & !beside(files(ours.pawns));
        let connected = ours.pawns & (ours.attacks.pawn | beside(ours.pawns));
        self.add(weights::ISOLATED_PAWN, count(isolated));
        self.add(weights::CONNECTED_PAWN, count(connected));
        let opposed = ahead(theirs.pawns, theirs.color);
        let behind_own = ahead(ours.pawns, theirs.color);
        for pawn in ours.pawns & !(opposed | beside(opposed) | behind_own) {
            self.add_passed_pawn(pawn);
        }
    }

    fn add_passed_pawn(&mut self, pawn: Square) {
        let Self { ours, theirs, .. } = *self;
        let Some(next) = forward(pawn.into(), ours.color).first() else {
            return;
        };
        let rank = ours.rank_of(pawn);
        let progress = (rank - 2).max(0);
        self.add(weights::PASSED_PAWN, progress * progress);
        let barred = self.board.occupied() | (theirs.attacked & !ours.attacked);
        if !barred.contains(next) {
            self.add(weights::FREE_PASSED_PAWN, progress * progress);
        }
        let our_steps = ours.king.distance(next).min(5) as i32;
        let their_steps = theirs.king.distance(next).min(5) as i32;
        self.add(weights::OWN_KING_FAR_FROM_PAWN, progress * our_steps);
        self.add(weights::ENEMY_KING_FAR_FROM_PAWN, progress * their_steps);

        // The rule of the square.
        let goal = Square::from_coords(pawn.file(), theirs.color.backrank());
        let pawn_moves = (7 - rank).min(5);
        let king_moves = theirs.king.distance(goal) as i32 - i32::from(!self.has_the_move);
        if theirs.pieces.is_empty() && king_moves > pawn_moves {
            self.add(weights::UNSTOPPABLE_PAWN, 1);
        }
    }

    fn add_king(&mut self) {
        let ours = self.ours;
        let file = ours.king.file();
        let from_side = file.distance(File::A).min(file.distance(File::H)) as i32;
        let king = Bitboard::from(ours.king);
        let open = (king | beside(king)) & !files(ours.pawns);
        self.add(weights::ADVANCED_KING, ours.rank_of(ours.king).min(4));
        self.add(weights::CENTRAL_KING, from_side.max(1));
        self.add(weights::OPEN_FILE_BY_KING, count(open));
    }

    /// Attackers, safe checks and weak squares, which are far worse together than alone.
    fn add_attack_on_king(&mut self) {
        let Self { ours, theirs, .. } = *self;
        if ours.attacks.queen.is_empty() {
            return;
        }
        let poorly_defended = !theirs.attacked | theirs.attacks.king | theirs.attacks.queen;
        let weak = ours.attacked & poorly_defended & !theirs.attacked_twice;
        let held = !theirs.attacked | (weak & ours.attacked_twice);
        let safe = held & !self.board.by_color(ours.color);
        let straight = attacks::rook_attacks(theirs.king, self.board.occupied());
        let diagonal = attacks::bishop_attacks(theirs.king, self.board.occupied());
        let mut danger = ours.king_attackers + count(weak & theirs.attacks.king);
        for checks in [
            ours.attacks.knight & attacks::knight_attacks(theirs.king),
            ours.attacks.bishop & diagonal,
            ours.attacks.rook & straight,
            ours.attacks.queen & (straight | diagonal),
        ] {
            if checks.intersects(safe) {
                danger += 2;
            }
        }
        self.add(weights::ATTACK_ON_KING, danger * danger);
    }

    fn add_threats(&mut self) {
        let Self { ours, theirs, .. } = *self;
        let by_minor = (ours.attacks.knight | ours.attacks.bishop) & self.board.rooks_and_queens();
        let by_rook = ours.attacks.rook & self.board.queens();
        let dearer = theirs.pieces & (ours.attacks.pawn | by_minor | by_rook);
        let undefended = (theirs.pieces | theirs.pawns) & ours.attacked & !theirs.attacked;
        self.add(weights::ATTACK_ON_DEARER, count(dearer));
        self.add(weights::ATTACK_ON_UNDEFENDED, count(undefended));
        let threatened = theirs.pieces & (dearer | undefended);
        if !self.has_the_move && threatened.more_than_one() {
            self.add(weights::DOUBLE_THREAT, 1);
        }
    }
}
