//! The twelve pieces, and the tools beside them.

use eframe::egui::{Align2, Color32, Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::app::board::{BoardView, Tool};
use crate::app::context::UiContext;
use crate::app::widgets::color32;
use crate::app::widgets::controls::{piece_button, tile};
use crate::app::widgets::theme::{LIGHT, colors, font};
use crate::chess::{Color, Role};
use crate::lesson::Brush;
use crate::words::{Value, piece_name, tr};

const GAP: f32 = 3.0;
/// Between the pieces and the tools.
const AISLE: f32 = 6.0;
const SWATCH: f32 = 28.0;

struct ToolButton {
    tool: Tool,
    name: String,
    draw_icon: fn(&Icon, Brush),
}

/// Draws inside a button, whose corners are (0, 0) and (1, 1).
struct Icon<'a> {
    painter: &'a eframe::egui::Painter,
    rect: Rect,
}

pub fn tile_side(width: f32) -> f32 {
    ((width - 7.0 * GAP - AISLE) / 8.0).floor()
}

pub fn height(width: f32, tool: Tool) -> f32 {
    let tiles = 2.0 * tile_side(width) + GAP;
    if matches!(tool, Tool::Pen(_)) {
        tiles + SWATCH + GAP
    } else {
        tiles
    }
}

pub fn show(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView, tool: &mut Tool) {
    let side = tile_side(ui.available_width());
    let current = *tool;
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let mut brush = Brush::Green;
    if let Tool::Pen(chosen) = current {
        brush = chosen;
        ui.horizontal(|ui| swatches(ui, brush, tool));
    }
    let mut clicked = None;
    for color in Color::ALL {
        ui.horizontal(|ui| {
            for role in Role::ALL.into_iter().rev() {
                let piece = role.of(color);
                let name = tr!("palette-piece", piece = piece_name(piece));
                let button = piece_button(
                    ui,
                    &mut cx.painter,
                    piece,
                    &name,
                    side,
                    current == Tool::Place(piece),
                );
                board.palette.push((button.rect, piece));
                if button.clicked() {
                    clicked = Some(Tool::Place(piece));
                }
            }
            ui.add_space(AISLE);
            for button in tools_beside(color, brush) {
                let response = tile(ui, &button.name, side, current == button.tool);
                (button.draw_icon)(
                    &Icon {
                        painter: ui.painter(),
                        rect: response.rect,
                    },
                    brush,
                );
                if response.on_hover_text(button.name).clicked() {
                    clicked = Some(button.tool);
                }
            }
        });
    }
    if let Some(clicked) = clicked {
        *tool = if clicked == current {
            Tool::Hand
        } else {
            clicked
        };
        board.cancel_gesture();
    }
}

fn tools_beside(color: Color, brush: Brush) -> [ToolButton; 2] {
    match color {
        Color::White => [
            ToolButton {
                tool: Tool::Hand,
                name: tr!("palette-hand"),
                draw_icon: draw_pointer,
            },
            ToolButton {
                tool: Tool::Erase,
                name: tr!("palette-erase"),
                draw_icon: draw_eraser,
            },
        ],
        Color::Black => [
            ToolButton {
                tool: Tool::Pen(brush),
                name: tr!("palette-pen"),
                draw_icon: draw_arrow,
            },
            ToolButton {
                tool: Tool::Label,
                name: tr!("palette-label"),
                draw_icon: draw_letters,
            },
        ],
    }
}

fn swatches(ui: &mut Ui, chosen: Brush, tool: &mut Tool) {
    for brush in Brush::ALL {
        let swatch = tile(
            ui,
            &tr!("brush-name", brush = brush_key(brush)),
            SWATCH,
            brush == chosen,
        );
        let color = color32(colors(ui).board.brush(brush));
        ui.painter()
            .circle_filled(swatch.rect.center(), SWATCH * 0.3, color);
        if swatch.clicked() {
            *tool = Tool::Pen(brush);
        }
    }
    ui.weak(format!(" {}", tr!("brush-pen", brush = brush_key(chosen))));
}

fn brush_key(brush: Brush) -> Value {
    Value::Key(match brush {
        Brush::Green => "green",
        Brush::Red => "red",
        Brush::Blue => "blue",
        Brush::Yellow => "yellow",
    })
}

impl Icon<'_> {
    fn points(&self, points: &[(f32, f32)]) -> Vec<Pos2> {
        points
            .iter()
            .map(|&(x, y)| self.rect.lerp_inside(vec2(x, y)))
            .collect()
    }

    fn fill(&self, corners: &[(f32, f32)], color: Color32) {
        self.painter.add(Shape::convex_polygon(
            self.points(corners),
            color,
            Stroke::NONE,
        ));
    }

    fn line(&self, ends: &[(f32, f32)], width: f32, color: Color32) {
        self.painter.line(self.points(ends), (width, color));
    }
}

fn draw_pointer(icon: &Icon, _: Brush) {
    icon.fill(&[(0.33, 0.2), (0.73, 0.58), (0.33, 0.72)], LIGHT.text);
    icon.line(
        &[(0.49, 0.58), (0.6, 0.81)],
        icon.rect.width() * 0.1,
        LIGHT.text,
    );
}

fn draw_eraser(icon: &Icon, _: Brush) {
    let outline = icon.points(&[
        (0.56, 0.22),
        (0.8, 0.46),
        (0.52, 0.74),
        (0.34, 0.74),
        (0.19, 0.59),
    ]);
    icon.painter
        .add(Shape::closed_line(outline, (1.6, LIGHT.text)));
    icon.fill(
        &[(0.56, 0.22), (0.8, 0.46), (0.6, 0.66), (0.36, 0.42)],
        LIGHT.text,
    );
    icon.line(&[(0.5, 0.74), (0.8, 0.74)], 1.6, LIGHT.text);
}

fn draw_arrow(icon: &Icon, brush: Brush) {
    let color = color32(LIGHT.board.brush(brush));
    icon.line(&[(0.25, 0.75), (0.6, 0.4)], icon.rect.width() * 0.12, color);
    icon.fill(&[(0.78, 0.22), (0.71, 0.57), (0.43, 0.29)], color);
}

fn draw_letters(icon: &Icon, _: Brush) {
    let font = font((icon.rect.width() * 0.44).round(), true);
    icon.painter.text(
        icon.rect.center(),
        Align2::CENTER_CENTER,
        tr!("palette-label-icon"),
        font,
        LIGHT.text,
    );
}
