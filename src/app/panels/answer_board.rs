//! Hands the board widget what the solver says: the answer, and where a piece in hand can go.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::app::answers::FRAME_BUDGET;
use crate::app::board::{BoardView, Carried, Interaction, Landing, Scene};
use crate::app::context::UiContext;
use crate::chess::{Area, Move, Square, Stretch};
use crate::draw::{Canvas, view_with_answer};
use crate::lesson::Page;
use crate::modes::{Destination, Row, destinations};

/// A screen reader is told of the squares of this many rows.
const ROWS_NAMED: usize = 64;

pub struct AnswerBoard<'a> {
    pub page: &'a Page,
    /// From [`live_page`].
    pub live: &'a Page,
    pub interaction: Interaction,
    /// `None` while the answer is hidden.
    pub rows: Option<&'a [Row<'a>]>,
    /// The index of one row, to show alone.
    pub alone: Option<usize>,
    pub last_move: Option<Move>,
    /// A pupil has to see unaided where a piece would be lost.
    pub hides_danger: bool,
}

/// What is in view when a page comes onto the board.
pub fn first_view(page: &Page) -> Area {
    view_with_answer(page, FRAME_BUDGET)
}

/// The page as it would be if the dragged piece were let go now.
pub fn live_page(page: &Arc<Page>, board: &BoardView, interaction: Interaction) -> Arc<Page> {
    let mut live = page.clone();
    let Some(Carried { piece, from, to }) = board.carried() else {
        return live;
    };
    if interaction != Interaction::Play {
        // A full board refuses the piece, and stays as it is.
        _ = Arc::make_mut(&mut live).carry(piece, from, to);
    } else if let (Some(from), Some(to)) = (from, to)
        && let Some(mv) = page.legal_move_by_hand(from, to)
    {
        Arc::make_mut(&mut live).play_in_place(mv);
    }
    live
}

impl<'a> AnswerBoard<'a> {
    /// For a page that a drag does not change, with no answer showing.
    pub fn still(page: &'a Page, interaction: Interaction) -> Self {
        Self {
            page,
            live: page,
            interaction,
            rows: None,
            alone: None,
            last_move: None,
            hides_danger: false,
        }
    }

    pub fn draw(
        &self,
        ui: &mut Ui,
        cx: &mut UiContext,
        board: &mut BoardView,
        draw_more: impl FnOnce(&mut Canvas),
    ) {
        let scene = Scene {
            page: self.live,
            interaction: self.interaction,
            landings: &self.landings(ui, board),
            last_move: self.last_move,
            answer_squares: &self.answer_squares(),
        };
        let pointed = if board.in_hand().is_none() {
            board.pointed()
        } else {
            None
        };
        board.draw(ui, &mut cx.painter, &scene, |canvas| {
            if let Some(rows) = self.rows {
                self.draw_answer(canvas, rows, pointed);
            }
            draw_more(canvas);
        });
    }

    fn draw_answer(&self, canvas: &mut Canvas, rows: &[Row], pointed: Option<Square>) {
        let problem = &self.live.problem;
        if let Some(row) = self.alone.and_then(|index| rows.get(index)) {
            canvas.sketch(&row.sketch(problem, true));
            return;
        }
        canvas.answer(problem, rows);
        if let Some(square) = pointed
            && let Some(finding) = rows.iter().find_map(|row| row.first().narrowed_to(square))
        {
            canvas.sketch(&Row::of(&finding).sketch(problem, true));
        }
    }

    fn landings(&self, ui: &Ui, board: &BoardView) -> Vec<Landing> {
        let mut landings = Vec::new();
        let Some(from) = board.in_hand() else {
            return landings;
        };
        if self.interaction == Interaction::Aim {
            return landings;
        }
        let Some(area) = board.landing_area(ui) else {
            return landings;
        };
        let position = self.page.position();
        let is_out_of_turn = position
            .at(from)
            .is_some_and(|piece| piece.color != position.turn());
        if self.interaction == Interaction::Play
            && self.last_move.is_some()
            && is_out_of_turn
            && !self.hides_danger
        {
            return landings;
        }
        for Destination { square, is_safe } in destinations(position, from, area) {
            landings.push(Landing {
                square,
                takes: position.at(square).is_some(),
                is_safe: is_safe || self.hides_danger,
            });
        }
        landings
    }

    fn answer_squares(&self) -> Vec<Stretch> {
        let mut squares = Vec::new();
        for row in self.rows.unwrap_or_default().iter().take(ROWS_NAMED) {
            for finding in row.findings() {
                squares.extend(finding.answer_squares());
            }
        }
        squares
    }
}
