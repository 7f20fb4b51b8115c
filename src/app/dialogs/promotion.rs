//! A move made by hand. A pawn that promotes asks what it becomes.

use eframe::egui::{Key, Ui};

use crate::app::board::Carried;
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::widgets::controls::piece_button;
use crate::chess::{Color, Move, Position};
use crate::words::tr;

const PIECE_SIDE: f32 = 68.0;

struct PromotionDialog {
    color: Color,
    /// The queen first.
    moves: Vec<Move>,
}

pub fn play_by_hand(cx: &mut UiContext, position: &Position, carried: Carried) {
    let (Some(from), Some(to)) = (carried.from, carried.to) else {
        return;
    };
    let moves = position.promotions(from, to);
    if moves.is_empty() {
        cx.queue(Action::Play(position.move_by_hand(from, to)));
    } else {
        cx.queue(PromotionDialog {
            color: carried.piece.color,
            moves,
        });
    }
}

impl Dialog for PromotionDialog {
    fn id(&self) -> &'static str {
        "promotion"
    }

    fn title(&self) -> String {
        tr!("promotion-title")
    }

    fn width(&self) -> f32 {
        4.0 * PIECE_SIDE + 24.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        ui.label(tr!("promotion-text"));
        let enter_is_free = ui.memory(|memory| memory.focused().is_none()) && !ui.is_sizing_pass();
        let mut chosen = None;
        if enter_is_free && ui.input(|input| input.key_pressed(Key::Enter)) {
            chosen = self.moves.first().copied();
        }
        ui.horizontal(|ui| {
            for &mv in &self.moves {
                let Some(role) = mv.promotion else { continue };
                let name = tr!("role-label", role = role);
                let button = piece_button(
                    ui,
                    &mut cx.painter,
                    role.of(self.color),
                    &name,
                    PIECE_SIDE,
                    false,
                );
                if button.on_hover_text(name).clicked() {
                    chosen = Some(mv);
                }
            }
        });
        let is_cancelled = ui.button(tr!("button-cancel")).clicked();
        if let Some(mv) = chosen {
            cx.queue(Action::Play(mv));
        }
        chosen.is_none() && !is_cancelled
    }
}
