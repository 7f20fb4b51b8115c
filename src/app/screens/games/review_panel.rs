//! The current game's mistakes: a graph of material with the way to the next one, and a card for
//! the one on the board.

use eframe::egui::{
    Button, Frame, Rect, RichText, Role, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::app::board::BoardView;
use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::dialogs::Busy;
use crate::app::widgets::controls::{choices, live};
use crate::app::widgets::theme::{colors, font};
use crate::chess::Position;
use crate::lesson::review::{Mistake, Review};
use crate::lesson::{CursorStep, Game, NodeId};
use crate::practice::Practice;
use crate::words::tr;

pub const GRAPH_HEIGHT: f32 = 42.0;
const BUTTON_WIDTH: f32 = 104.0;
/// In pawns. A greater lead fills the graph.
const LARGEST_LEAD: f32 = 10.0;

#[derive(Copy, Clone, PartialEq, Eq)]
enum CardButton {
    TryAgain,
    Play,
    Back,
}

/// `line` is the main line, and `ply` the place in it that the board is at or has left.
pub fn graph_row(ui: &mut Ui, cx: &mut UiContext, review: &Review, line: &[NodeId], ply: usize) {
    ui.horizontal_top(|ui| {
        let size = vec2(ui.available_width() - BUTTON_WIDTH - 5.0, GRAPH_HEIGHT);
        let (room, response) = ui.allocate_exact_size(size, Sense::CLICK);
        let name = tr!("review-graph");
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        draw_graph(ui, room, review, ply);
        if response.clicked()
            && let Some(pointer) = response.interact_pointer_pos()
        {
            let index = ((pointer.x - room.left()) / room.width() * line.len() as f32) as usize;
            cx.queue(Action::Step(CursorStep::To(
                line[index.min(line.len() - 1)],
            )));
        }
        response.on_hover_text(name);
        let count = review.mistakes.len();
        let label = RichText::new(tr!("review-next", count = count)).size(13.0);
        ui.spacing_mut().button_padding.x = 2.0;
        ui.add_enabled_ui(count > 0, |ui| {
            let button = ui.add_sized([BUTTON_WIDTH, GRAPH_HEIGHT], Button::new(label));
            if button.on_hover_text(tr!("review-next-tip")).clicked() {
                cx.queue(Command::NextMistake);
            }
        });
    });
}

/// White's share rises from below, as on Lichess. A dot marks each mistake.
fn draw_graph(ui: &Ui, room: Rect, review: &Review, ply: usize) {
    let colors = colors(ui);
    let painter = ui.painter().with_clip_rect(room);
    let step = room.width() / review.leads.len() as f32;
    let middle_of = |ply: usize| room.left() + (ply as f32 + 0.5) * step;
    let height_of = |lead: i32| {
        let share = (lead as f32 / LARGEST_LEAD).clamp(-1.0, 1.0);
        room.center().y - share * (room.height() / 2.0 - 2.0)
    };
    painter.rect_filled(room, 0.0, colors.black_side);
    for (ply, &lead) in review.leads.iter().enumerate() {
        let top = height_of(lead);
        let left = room.left() + ply as f32 * step;
        let bar = Rect::from_min_max(pos2(left, top), pos2(left + step + 0.5, room.bottom()));
        painter.rect_filled(bar, 0.0, colors.white_side);
    }
    painter.hline(room.x_range(), room.center().y, (0.5, colors.quiet));
    let label =
        painter.layout_no_wrap(tr!("review-material"), font(11.0, false), colors.white_side);
    let backing = Rect::from_min_size(room.min, label.size() + vec2(7.0, 0.0));
    painter.rect_filled(backing, 0.0, colors.black_side);
    painter.galley(room.min + vec2(4.0, 0.0), label, colors.white_side);
    painter.vline(middle_of(ply), room.y_range(), (2.0, colors.chosen));
    for mistake in &review.mistakes {
        let y = height_of(review.leads[mistake.ply]).clamp(room.top() + 4.0, room.bottom() - 4.0);
        painter.circle(
            pos2(middle_of(mistake.ply), y),
            3.0,
            colors.wrong,
            (1.0, colors.panel),
        );
    }
    painter.rect_stroke(room, 0.0, (1.0, colors.rule), StrokeKind::Inside);
}

/// `position` is the one on the board, which the mistake led to.
pub fn mistake_card(
    ui: &mut Ui,
    cx: &mut UiContext,
    board: &mut BoardView,
    position: &Position,
    game: &Game,
    mistake: &Mistake,
) {
    let play_or_back = if board.is_playing_line() {
        (Some(CardButton::Back), tr!("line-back"))
    } else {
        (Some(CardButton::Play), tr!("review-show"))
    };
    let options = [
        (Some(CardButton::TryAgain), tr!("practise-try-again")),
        play_or_back,
    ];
    let frame = Frame::new()
        .fill(colors(ui).wrong.gamma_multiply(0.11))
        .corner_radius(8)
        .inner_margin(9);
    let card = frame.show(ui, |ui| {
        ui.take_available_width();
        let sentence = if board.is_playing_line() {
            mistake.sentence()
        } else {
            mistake.sentence_without_answer()
        };
        live(ui.label(RichText::new(sentence.text()).size(16.0)));
        choices(ui, &options, None).flatten()
    });
    match card.inner {
        Some(CardButton::TryAgain) => cx.queue(try_again(game.clone(), mistake.clone())),
        Some(CardButton::Play) => board.play_line(position, mistake.moments()),
        Some(CardButton::Back) => board.end_playback(),
        None => {}
    }
}

fn try_again(game: Game, mistake: Mistake) -> Busy {
    Busy::new(tr!("busy-thinking"), move |_| {
        match Practice::new(vec![mistake.exercise(&game).into()]) {
            Some(practice) => vec![Action::TryAgain(Box::new(practice))],
            None => Vec::new(),
        }
    })
}
