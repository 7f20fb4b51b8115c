//! What pins and skewers share: a slider, a front piece and a back piece on one line.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::sketch::{ANSWER, Sketch};
use super::tactics::{is_safe, is_worth_attacking};
use super::{Answer, Claim, Finding, FindingRef, Hope, Opening, Problem, Remark, Row, WrongMove};
use crate::chess::{Board, Move, Piece, Position, Role, Square, is_slider, steps, value};
use crate::words::{Message, a_move, as_sentence, message};

pub const SLIDERS: &[Role] = &[Role::Bishop, Role::Rook, Role::Queen];
/// What a planted line-up catches: one of each, in either order.
pub const DEAR: &[Role] = &[Role::King, Role::King, Role::Queen];
pub const CHEAP: &[Role] = &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen];

#[derive(Copy, Clone, Debug)]
pub struct LineUp {
    pub slider: Square,
    pub front: Square,
    pub back: Square,
    pub front_role: Role,
    pub back_role: Role,
}

/// What makes a line-up a pin, or a skewer, and how one is told and drawn.
#[derive(Debug)]
pub struct Pattern {
    pub fits: fn(&mut Board, LineUp) -> bool,
    pub kind: fn(LineUp) -> &'static str,
    pub clause: fn(&Position, LineUp, Origin) -> Message,
    pub draw: fn(LineUp, &mut Sketch),
}

/// How a line-up comes about.
pub enum Origin {
    /// It is on the board already.
    Standing,
    /// The slider makes it with this move.
    SliderMoves(Message),
    /// Another piece makes it with this move.
    OtherMoves(Message),
}

#[derive(Debug)]
struct Found {
    pattern: &'static Pattern,
    line_up: LineUp,
    /// The move that makes it, if it is the solution of an exercise.
    made_by: Option<Move>,
}

impl LineUp {
    /// What is at stake: the cheaper of the two pieces, and then the dearer.
    fn strength(self) -> (i32, i32) {
        let front = value(self.front_role);
        let back = value(self.back_role);
        (front.min(back), front.max(back))
    }

    /// Whether the back piece would be worth attacking with the front one gone.
    pub fn exposes_back(self, board: &mut Board) -> bool {
        board.with(self.front, None, |board| {
            is_worth_attacking(board, self.back, self.slider)
        })
    }
}

impl Pattern {
    /// The line-ups of this pattern that these pieces give.
    fn given_by(&self, board: &mut Board, pieces: &[(Square, Piece)]) -> Vec<LineUp> {
        let mut found = Vec::new();
        for &(slider, piece) in pieces {
            if !is_slider(piece.role) {
                continue;
            }
            for &step in steps(piece) {
                let next_enemy = |from| {
                    board
                        .first(from, step)
                        .filter(|met| met.1.color != piece.color)
                };
                let Some((front, front_piece)) = next_enemy(slider) else {
                    continue;
                };
                let Some((back, back_piece)) = next_enemy(front) else {
                    continue;
                };
                let line_up = LineUp {
                    slider,
                    front,
                    back,
                    front_role: front_piece.role,
                    back_role: back_piece.role,
                };
                if (self.fits)(board, line_up) {
                    found.push(line_up);
                }
            }
        }
        found
    }

    /// Those on the board, strongest first. `is_first` puts one before all the others.
    pub fn standing(&'static self, board: &mut Board, is_first: fn(LineUp) -> bool) -> Answer {
        let pieces = board.pieces();
        let mut ranked: Vec<(_, FindingRef)> = Vec::new();
        for line_up in self.given_by(board, &pieces) {
            let strength = (is_first(line_up), line_up.strength());
            ranked.push((
                strength,
                Arc::new(Found {
                    pattern: self,
                    line_up,
                    made_by: None,
                }),
            ));
        }
        Answer::ranked(ranked)
    }

    /// Safe moves that catch a front piece which is not among the `standing` ones.
    pub fn new_ones(&'static self, board: &mut Board, standing: Answer) -> Answer {
        if !board.bounds().is_small() {
            return Remark::BoardTooLarge.into();
        }
        let caught: Vec<_> = standing
            .findings
            .iter()
            .map(|finding| finding.targets()[0])
            .collect();
        let mut ours = board.pieces();
        ours.retain(|&(_, piece)| piece.color == board.turn());
        let mut found: Vec<FindingRef> = Vec::new();
        for mv in board.moves() {
            if board.is_spent() {
                break;
            }
            let line_ups = self.given_after(board, mv, &ours);
            let new_ones = line_ups
                .iter()
                .filter(|line_up| !caught.contains(&line_up.front));
            if let Some(&line_up) = new_ones.max_by_key(|line_up| line_up.strength())
                && is_safe(board, mv)
            {
                found.push(Arc::new(Found {
                    pattern: self,
                    line_up,
                    made_by: Some(mv),
                }));
            }
        }
        found.into()
    }

    /// `ours` are the mover's pieces before the move.
    fn given_after(&self, board: &mut Board, mv: Move, ours: &[(Square, Piece)]) -> Vec<LineUp> {
        let moved: ArrayVec<_, 2> = [Some(mv.from), board.castling_rook(mv)]
            .into_iter()
            .flatten()
            .collect();
        let landed: ArrayVec<_, 2> = moved
            .iter()
            .filter_map(|&square| board.square_after(mv, square))
            .collect();
        let undo = board.play(mv);
        let mut pieces = Vec::with_capacity(ours.len() + 2);
        pieces.extend(ours.iter().filter(|(square, _)| !moved.contains(square)));
        for square in landed {
            pieces.extend(board.at(square).map(|piece| (square, piece)));
        }
        let line_ups = self.given_by(board, &pieces);
        board.take_back(undo);
        line_ups
    }

    /// The reasons that pins and skewers share.
    pub fn why_wrong(&self, wrong: &mut WrongMove) -> Option<Message> {
        if let Some(reason) = wrong.is_taken() {
            return Some(reason);
        }
        let mover = (wrong.mv.to, wrong.board.at(wrong.mv.to)?);
        if self.given_by(&mut wrong.board, &[mover]).is_empty() {
            return None;
        }
        Some(message!("wrong-caught-already"))
    }
}

impl Finding for Found {
    fn kind(&self) -> &'static str {
        (self.pattern.kind)(self.line_up)
    }

    fn moves(&self) -> &[Move] {
        self.made_by.as_slice()
    }

    fn piece(&self) -> Option<Square> {
        Some(self.made_by.map_or(self.line_up.slider, |mv| mv.from))
    }

    fn targets(&self) -> Vec<Square> {
        vec![self.line_up.front, self.line_up.back]
    }

    fn claim(&self, position: &Position) -> Option<Claim> {
        let opening = match self.made_by {
            Some(mv) => Opening::Move(mv),
            None => Opening::Standing(position.at(self.line_up.slider)?.color),
        };
        Some(Claim {
            opening,
            hope: Hope::Material,
            victims: self.targets(),
        })
    }

    fn sentence(&self, problem: &Problem, row: Row) -> Message {
        as_sentence(self.clause(problem, row, &[]))
    }

    fn clause(&self, problem: &Problem, _: Row, _: &[Move]) -> Message {
        let position = &problem.position;
        let clause = self.pattern.clause;
        let Some(mv) = self.made_by else {
            return clause(position, self.line_up, Origin::Standing);
        };
        let played = a_move(position, mv);
        let origin = if mv.to == self.line_up.slider {
            Origin::SliderMoves(played)
        } else {
            Origin::OtherMoves(played)
        };
        clause(&position.after(mv), self.line_up, origin)
    }

    fn draw(&self, problem: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        if let Some(mv) = self.made_by {
            sketch.trial(&problem.position, mv, ANSWER);
        }
        (self.pattern.draw)(self.line_up, sketch);
    }
}
