//! One mistake: its kind, its sentence, its picture, and the chance to do better.

use super::verdict::Verdict;
use crate::chess::{Board, Color, Move, Position};
use crate::lesson::{Game, Moment, Page, Task};
use crate::modes::sketch::{ANSWER, DANGER, Figure, Sketch};
use crate::modes::{Continuation, FULL_BUDGET, FindingRef, Mode, Problem, Row, theme_of};
use crate::search::{LONGEST_FORCED_MATE, LOOK, Node, Outcome, PositionalSearch, Search, WIN};
use crate::words::{Message, Value, in_notation, message, piece_on, the_piece, tr};

#[derive(Clone, Debug)]
pub struct Mistake {
    /// Its place in the game, from 1.
    pub ply: usize,
    pub played: Move,
    pub better: Move,
    pub kind: MistakeKind,
    /// The mode that explains the line, if the line really wins by it.
    pub theme: Option<Mode>,
    /// The line that shows it: what was missed, or else what the move allows.
    pub continuation: Continuation,
    /// The theme's finding, for its picture.
    finding: Option<FindingRef>,
}

#[derive(Copy, Clone, Debug, PartialEq, Eq, Hash)]
pub enum MistakeKind {
    AllowedMate,
    MissedMate,
    HungPiece,
    AllowedTactic,
    MissedWin,
}

impl MistakeKind {
    /// Its name in JSON.
    pub fn key(self) -> &'static str {
        match self {
            Self::AllowedMate => "allowed-mate",
            Self::MissedMate => "missed-mate",
            Self::HungPiece => "hung-piece",
            Self::AllowedTactic => "allowed-tactic",
            Self::MissedWin => "missed-win",
        }
    }

    /// Whether a chance was passed over, rather than given away.
    pub fn is_missed(self) -> bool {
        matches!(self, Self::MissedMate | Self::MissedWin)
    }
}

/// The rest of a line, for the side that answers its first move.
fn punishment(played: &Continuation) -> Continuation {
    let after = played.board_before(1);
    Continuation::new(
        &after,
        Outcome::of_line(&after, played.line()[1..].to_vec()),
    )
}

/// Whether the move takes the very piece that the better one wins, but is then punished.
fn takes_it_the_wrong_way(played: &Continuation, better: &Continuation) -> bool {
    let taken = played.board_before(0).taken_by(played.line()[0]);
    taken.is_some()
        && taken == better.spoils.prize().map(|prize| prize.origin)
        && punishment(played).outcome.score() >= WIN
}

impl Mistake {
    pub(super) fn new(ply: usize, mv: Move, verdict: Verdict) -> Self {
        let Verdict { played, better } = verdict;
        let better_move = better.line()[0];
        let missed_more = better.outcome.wins()
            && better.outcome.gain > -played.outcome.gain
            && !takes_it_the_wrong_way(&played, &better);
        let (mut kind, continuation) = if played.outcome.is_mated() {
            (MistakeKind::AllowedMate, played)
        } else if better.outcome.mates() {
            (MistakeKind::MissedMate, better)
        } else if missed_more {
            (MistakeKind::MissedWin, better)
        } else {
            (MistakeKind::AllowedTactic, played)
        };
        let shown = match kind {
            MistakeKind::MissedWin => theme_of(&continuation, &Mode::tactics()),
            MistakeKind::AllowedTactic => theme_of(&punishment(&continuation), &Mode::tactics()),
            _ => None,
        };
        let (mut theme, finding) = shown.unzip();
        if continuation.outcome.mate.is_some() {
            theme = Some(Mode::Mates);
        } else if kind == MistakeKind::AllowedTactic && theme == Some(Mode::Hanging) {
            kind = MistakeKind::HungPiece;
        }
        Self {
            ply,
            played: mv,
            better: better_move,
            kind,
            theme,
            continuation,
            finding,
        }
    }

    /// The position before the move.
    pub fn position(&self) -> &Position {
        &self.continuation.start
    }

    pub fn side(&self) -> Color {
        self.position().turn()
    }

    fn name_of(&self, mv: Move) -> Value {
        in_notation(&Board::new(self.position()), mv)
    }

    pub fn played_name(&self) -> Value {
        self.name_of(self.played)
    }

    pub fn better_name(&self) -> Value {
        self.name_of(self.better)
    }

    /// "a fork", unless the piece is simply taken.
    pub fn tactic_name(&self) -> Option<Message> {
        let theme = self
            .theme
            .filter(|&theme| theme != Mode::Hanging && self.finding.is_some())?;
        Some((theme.rules().tactic.as_ref()?.name)())
    }

    pub fn sentence(&self) -> Message {
        let next = &self.continuation;
        let played = self.played_name();
        let side = !self.side();
        let count = next.outcome.mate.unwrap_or(0).abs();
        let reply = next.reply_name();
        let better = self.better_name();
        let prize = if self.kind.is_missed() || next.outcome.loses() {
            next.prize()
        } else {
            punishment(next).prize()
        };
        match (self.kind, self.tactic_name()) {
            (MistakeKind::HungPiece, _) => self.hung_piece_sentence(),
            (MistakeKind::AllowedMate, _) => message!(
                "mistake-allowed-mate",
                played = played,
                side = side,
                reply = reply,
                count = count
            ),
            (MistakeKind::MissedMate, _) => message!(
                "mistake-missed-mate",
                played = played,
                better = better,
                count = count
            ),
            (MistakeKind::AllowedTactic, Some(tactic)) => message!(
                "mistake-allowed-tactic",
                played = played,
                tactic = tactic,
                reply = reply,
                prize = prize
            ),
            (MistakeKind::AllowedTactic, None) => message!(
                "mistake-allowed-loss",
                played = played,
                side = side,
                reply = reply,
                prize = prize
            ),
            (MistakeKind::MissedWin, Some(tactic)) => message!(
                "mistake-missed-tactic",
                played = played,
                tactic = tactic,
                better = better,
                prize = prize
            ),
            (MistakeKind::MissedWin, None) => message!(
                "mistake-missed-win",
                played = played,
                better = better,
                prize = prize
            ),
        }
    }

    /// As [`Self::sentence`], but a move that was missed is left for the player to find.
    pub fn sentence_without_answer(&self) -> Message {
        let played = self.played_name();
        let prize = self.continuation.prize();
        match (self.continuation.outcome.mate, self.tactic_name()) {
            _ if !self.kind.is_missed() => self.sentence(),
            (Some(count), _) => {
                message!("mistake-missed-some-mate", played = played, count = count)
            }
            (None, Some(tactic)) => message!(
                "mistake-missed-some-tactic",
                played = played,
                tactic = tactic,
                prize = prize
            ),
            (None, None) => message!("mistake-missed-some-win", played = played, prize = prize),
        }
    }

    fn hung_piece_sentence(&self) -> Message {
        let played = self.played_name();
        let board = self.continuation.board_before(1);
        let after = board.position();
        let reply = self.continuation.line()[1];
        let victim = board.taken_by(reply).unwrap_or(reply.to);
        let taker = piece_on(&after, reply.from);
        if victim == self.played.to {
            message!(
                "mistake-put",
                played = played,
                piece = the_piece(&after, victim),
                taker = taker
            )
        } else {
            message!(
                "mistake-left",
                played = played,
                piece = piece_on(&after, victim),
                taker = taker
            )
        }
    }

    /// For the position after the move: what it allows, or what could have been won.
    pub fn sketch(&self) -> Sketch {
        let after = self.position().after(self.played);
        let next = &self.continuation;
        let mut sketch = Sketch::default();
        if let Some(finding) = self.finding.as_ref().filter(|_| !self.kind.is_missed()) {
            sketch = Row::of(finding).sketch(&Problem::new(after, Mode::None), true);
            sketch.turn_to_danger();
        } else if self.kind.is_missed() {
            for square in next.victims() {
                sketch.add(Figure::Target(square, ANSWER));
            }
        } else {
            for square in next.clone().seen_by(!self.side()).victims() {
                let square = if square == self.played.from {
                    self.played.to
                } else {
                    square
                };
                sketch.add(Figure::Target(square, DANGER));
            }
            if let Some(reply) = next.reply() {
                sketch.trial(&after, reply, DANGER);
            }
        }
        sketch.add(Figure::Badge(self.played.to, "?".into(), DANGER));
        sketch
    }

    /// Its line, to be played from the position after the move. What was missed takes that back.
    pub fn moments(&self) -> Vec<Moment> {
        let mut moments = Moment::of_continuation(&self.continuation);
        if self.kind.is_missed() {
            moments.insert(0, Moment::new(self.position().clone(), None));
        } else {
            moments.remove(0);
        }
        moments
    }

    pub fn leads_to_promotion(&self) -> bool {
        let mut line = self.continuation.line().iter();
        line.any(|mv| mv.promotion.is_some())
    }

    /// The moment before it, for the player to do better.
    pub fn exercise(&self, game: &Game) -> Page {
        let theme = self.theme.filter(|_| self.kind.is_missed());
        let mut page = Page::new(self.position().clone(), theme.unwrap_or(Mode::None));
        page.note = tr!("mistake-note", played = self.played_name());
        let player = game.player_in_sentence(self.side());
        page.add_remark(tr!("mistake-remark", player = player));
        let is_short_mate = self.kind == MistakeKind::MissedMate
            && self.continuation.line().len() < 2 * LONGEST_FORCED_MATE;
        if is_short_mate {
            page.task = Some(Task::Find);
        } else if self.kind.is_missed() {
            page.set_solution(vec![self.continuation.line().to_vec()]);
        } else {
            page.set_solution(self.good_moves().into_iter().map(|mv| vec![mv]).collect());
            page.task_line = Some(tr!("mistake-task", side = self.side()));
        }
        game.frame_exercise(&mut page, game.page.moves.main_line()[self.ply - 1]);
        page
    }

    /// The better move, and every other that would be no mistake.
    fn good_moves(&self) -> Vec<Move> {
        let node = Node::new(&Board::new(self.position()));
        let mut search = Search::new(FULL_BUDGET);
        let mut moves = vec![self.better];
        let Some(better) = node.child(self.better) else {
            return moves;
        };
        let mut positional = PositionalSearch::default();
        let best = search.move_value(&better, LOOK);
        let enough = best.min(node.material);
        let nearly_enough = enough - WIN + 1;
        for child in search.children(&node) {
            let mut is_good = search.move_reaches(&child, LOOK, enough);
            // A pawn less is no mistake, unless it is a pawn that matters.
            if !is_good && search.move_reaches(&child, LOOK, nearly_enough) {
                is_good = positional.is_nearly_as_good(&child, &better);
            }
            is_good = is_good && !search.mates_in(&child.node, LONGEST_FORCED_MATE);
            if is_good && !search.is_stopped() && child.mv != self.better && child.mv != self.played
            {
                moves.push(child.mv);
            }
        }
        moves
    }
}
