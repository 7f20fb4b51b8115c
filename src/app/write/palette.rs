//! The twelve pieces, and the tools beside them.

use eframe::egui::{Align2, Pos2, Rect, Shape, Stroke, Ui, vec2};

use crate::app::action::Kit;
use crate::app::board::{BoardView, Tool};
use crate::app::look::colour;
use crate::app::look::theme::{LIGHT, colours, font};
use crate::app::look::widgets::{piece_button, tile};
use crate::chess::{Color, Role, piece_name};
use crate::lesson::Brush;
use crate::solve::words::capital;

const GAP: f32 = 3.0;
/// Between the pieces and the tools.
const AISLE: f32 = 6.0;
const SWATCH: f32 = 28.0;

fn side(width: f32) -> f32 {
    ((width - 7.0 * GAP - AISLE) / 8.0).floor()
}

pub fn height(room: Rect, tool: Tool) -> f32 {
    2.0 * side(room.width())
        + GAP
        + if matches!(tool, Tool::Pen(_)) {
            SWATCH + GAP
        } else {
            0.0
        }
}

pub fn show(ui: &mut Ui, kit: &mut Kit, board: &mut BoardView, tool: &mut Tool) {
    let (side, was) = (side(ui.available_width()), *tool);
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let pen = match was {
        Tool::Pen(brush) => {
            ui.horizontal(|ui| swatches(ui, brush, tool));
            was
        }
        _ => Tool::Pen(Brush::Green),
    };
    let rows = [
        (
            Color::White,
            [(Tool::Hand, "Move pieces"), (Tool::Erase, "Erase")],
        ),
        (
            Color::Black,
            [
                (pen, "Draw arrows and rings"),
                (Tool::Label, "Write a label"),
            ],
        ),
    ];
    let mut clicked = None;
    for (color, tools) in rows {
        ui.horizontal(|ui| {
            for piece in Role::ALL.into_iter().rev().map(|role| role.of(color)) {
                let name = capital(&piece_name(piece));
                let button = piece_button(
                    ui,
                    &mut kit.painter,
                    piece,
                    &name,
                    side,
                    was == Tool::Stamp(piece),
                );
                board.tray.push((button.rect, piece));
                clicked = clicked.or(button.clicked().then_some(Tool::Stamp(piece)));
            }
            ui.add_space(AISLE);
            for (each, name) in tools {
                let button = tile(ui, name, side, was == each).on_hover_text(name);
                icon(ui, each, button.rect);
                clicked = clicked.or(button.clicked().then_some(each));
            }
        });
    }
    if let Some(clicked) = clicked {
        *tool = if clicked == was { Tool::Hand } else { clicked };
        board.let_go();
    }
}

fn swatches(ui: &mut Ui, chosen: Brush, tool: &mut Tool) {
    for brush in Brush::ALL {
        let swatch = tile(ui, brush.name(), SWATCH, brush == chosen);
        ui.painter().circle_filled(
            swatch.rect.center(),
            SWATCH * 0.3,
            colour(colours(ui).board.brush(brush)),
        );
        if swatch.clicked() {
            *tool = Tool::Pen(brush);
        }
    }
    ui.weak(format!(" {} pen", chosen.name()));
}

fn icon(ui: &Ui, tool: Tool, rect: Rect) {
    let (painter, ink) = (ui.painter(), LIGHT.text);
    let points = |points: &[(f32, f32)]| -> Vec<Pos2> {
        points
            .iter()
            .map(|&(x, y)| rect.lerp_inside(vec2(x, y)))
            .collect()
    };
    let solid = |corners: &[(f32, f32)], ink| {
        _ = painter.add(Shape::convex_polygon(points(corners), ink, Stroke::NONE))
    };
    match tool {
        Tool::Hand => {
            solid(&[(0.33, 0.2), (0.73, 0.58), (0.33, 0.72)], ink);
            painter.line(
                points(&[(0.49, 0.58), (0.6, 0.81)]),
                (rect.width() * 0.1, ink),
            );
        }
        Tool::Erase => {
            let outline = points(&[
                (0.56, 0.22),
                (0.8, 0.46),
                (0.52, 0.74),
                (0.34, 0.74),
                (0.19, 0.59),
            ]);
            painter.add(Shape::closed_line(outline, (1.6, ink)));
            solid(&[(0.56, 0.22), (0.8, 0.46), (0.6, 0.66), (0.36, 0.42)], ink);
            painter.line(points(&[(0.5, 0.74), (0.8, 0.74)]), (1.6, ink));
        }
        Tool::Pen(brush) => {
            let ink = colour(LIGHT.board.brush(brush));
            painter.line(
                points(&[(0.25, 0.75), (0.6, 0.4)]),
                (rect.width() * 0.12, ink),
            );
            solid(&[(0.78, 0.22), (0.71, 0.57), (0.43, 0.29)], ink);
        }
        _ => {
            _ = painter.text(
                rect.center(),
                Align2::CENTER_CENTER,
                "Aa",
                font((rect.width() * 0.44).round(), true),
                ink,
            )
        }
    }
}
