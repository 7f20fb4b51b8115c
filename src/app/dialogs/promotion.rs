//! A move made by hand. A pawn that promotes asks what it becomes.

use super::Question;
use crate::app::board::Carried;
use crate::app::context::{Action, UiContext};
use crate::chess::{Move, Position};
use crate::words::tr;

pub fn play_by_hand(cx: &mut UiContext, position: &Position, carried: Carried) {
    let (Some(from), Some(to)) = (carried.from, carried.to) else {
        return;
    };
    let moves = position.promotions(from, to);
    if moves.is_empty() {
        cx.queue(Action::Play(Move::new(from, to)));
        return;
    }
    let mut question = Question::new(tr!("promotion-title"), tr!("promotion-text"));
    for mv in moves {
        if let Some(role) = mv.promotion {
            question = question.choice(tr!("role-label", role = role), Action::Play(mv));
        }
    }
    cx.queue(question.or_cancel());
}
