//! Draws the board: the page, what the hand is doing, and whatever the screen adds.

use std::borrow::Cow;

use eframe::egui::{CursorIcon, Id, LayerId, Order, Ui};

use super::slide::Slides;
use super::{BoardView, Carried, Interaction, Tool};
use crate::app::widgets::theme::colors;
use crate::app::widgets::{Painter, to_rect};
use crate::chess::{Area, Move, Position, Square, Stretch};
use crate::draw::{Canvas, Rgba};
use crate::lesson::Page;

/// What a screen wants on the board.
pub struct Scene<'a> {
    /// With a dragged piece where it is held, unless it cannot be played there.
    pub page: &'a Page,
    pub interaction: Interaction,
    /// Where the piece in hand can go.
    pub landings: &'a [Landing],
    pub last_move: Option<Move>,
    /// For a screen reader.
    pub answer_squares: &'a [Stretch],
}

pub struct Landing {
    pub square: Square,
    pub takes: bool,
    pub is_safe: bool,
}

impl BoardView {
    /// The squares in view, if they are large enough to show landings on.
    pub fn landing_area(&self, ui: &Ui) -> Option<Area> {
        Canvas::new(self.camera, self.bounds, colors(ui).board).countable()
    }

    pub fn draw(
        &mut self,
        ui: &mut Ui,
        painter: &mut Painter,
        scene: &Scene,
        draw_answer: impl FnOnce(&mut Canvas),
    ) {
        let Some(moment) = self.moment(ui, scene.page) else {
            self.draw_scene(ui, painter, scene, draw_answer);
            return;
        };
        let passing = scene.page.diagram_of(moment.position);
        let passing_scene = Scene {
            page: &passing,
            interaction: Interaction::Point,
            landings: &[],
            last_move: moment.last_move,
            answer_squares: &[],
        };
        self.draw_scene(ui, painter, &passing_scene, |canvas| {
            canvas.sketch(&moment.sketch)
        });
    }

    fn draw_scene(
        &mut self,
        ui: &mut Ui,
        painter: &mut Painter,
        scene: &Scene,
        draw_answer: impl FnOnce(&mut Canvas),
    ) {
        self.add_widgets(ui, scene);
        let mut canvas = Canvas::new(self.camera, self.bounds, colors(ui).board);
        if let Some(mv) = scene.last_move {
            canvas.last_move(mv);
        }
        canvas.question(&scene.page.problem);
        self.draw_hand(&mut canvas, scene);
        draw_answer(&mut canvas);
        canvas.marks(&scene.page.marks);
        canvas.marks(self.mark_being_drawn().as_slice());
        if let Some(cursor) = self.cursor {
            canvas.cursor(cursor);
        }
        let piece_size = canvas.unit as f32;
        let still = self.pieces_standing_still(ui, scene);
        painter.paint(ui.painter(), &canvas.finish(&still));
        self.draw_sliding_pieces(ui, painter, piece_size);

        let Some(pointer) = self.pointer else { return };
        if let Some(carried) = self.carried() {
            let above_all =
                ui.layer_painter(LayerId::new(Order::Tooltip, Id::unique("carried piece")));
            let opacity = if carried.to.is_some() { 1.0 } else { 0.55 };
            painter.piece(&above_all, carried.piece, pointer, piece_size, opacity);
            ui.set_cursor_icon(CursorIcon::Grabbing);
        } else if let Some(square) = self.usable_square_at(pointer) {
            ui.set_cursor_icon(cursor_icon(scene, square));
        }
    }

    /// The position, less the pieces that are in the hand or sliding.
    fn pieces_standing_still<'a>(&mut self, ui: &Ui, scene: &Scene<'a>) -> Cow<'a, Position> {
        let position = scene.page.position();
        let carried = self.carried();
        if matches!(scene.interaction, Interaction::Edit(_)) {
            self.slides = Slides::resting_at(position);
        } else {
            let now = ui.input(|input| input.time);
            self.slides
                .follow(position, carried.map(|carried| carried.to), now);
        }
        let mut still = Cow::Borrowed(position);
        for sliding in self.slides.pieces() {
            still.to_mut().set(sliding.to, sliding.taken);
        }
        if let Some(Carried { piece, from, to }) = carried {
            let has_stayed = scene.interaction == Interaction::Play
                && from.is_some_and(|from| position.at(from) == Some(piece));
            if let Some(square) = if has_stayed { from } else { to } {
                still.to_mut().set(square, None);
            }
        }
        still
    }

    fn draw_sliding_pieces(&self, ui: &Ui, painter: &mut Painter, size: f32) {
        let progress = self.slides.progress(ui.input(|input| input.time));
        let on_board = ui.painter().with_clip_rect(to_rect(self.camera.frame));
        for sliding in self.slides.pieces() {
            let [from, to] = [sliding.from, sliding.to]
                .map(|square| to_rect(self.camera.rect_of(Area::around(square))).center());
            painter.piece(&on_board, sliding.piece, from.lerp(to, progress), size, 1.0);
            ui.request_repaint();
        }
    }

    fn draw_hand(&self, canvas: &mut Canvas, scene: &Scene) {
        if let Some(carried) = self.carried() {
            if let Some(to) = carried.to {
                canvas.frame(to, Rgba::WHITE.with_opacity(0.9));
            }
        } else if let Tool::Place(piece) = scene.interaction.tool()
            && let Some(square) = self.pointed()
            && self.bounds.area().contains(square)
            && scene.page.position().at(square).is_none()
        {
            canvas.ghost(square, piece);
        }
        if let Some(from) = self.in_hand() {
            canvas.fill(from, canvas.colors.chosen.with_opacity(0.55));
        }
        for landing in scene.landings {
            canvas.destination(landing.square, landing.takes, landing.is_safe);
        }
    }
}

fn cursor_icon(scene: &Scene, square: Square) -> CursorIcon {
    if scene.interaction == Interaction::Point {
        CursorIcon::PointingHand
    } else if scene.interaction.tool() != Tool::Hand {
        CursorIcon::Crosshair
    } else if scene.page.position().at(square).is_some() {
        CursorIcon::Grab
    } else {
        CursorIcon::Default
    }
}
