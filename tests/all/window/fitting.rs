//! Finds words that are cut off or drawn over one another, in what a frame paints.

use eframe::egui::epaint::ClippedShape;
use eframe::egui::{Rect, Role, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use super::coach::Coach;

/// In points. Letters may reach this far out of their box.
const SLACK: f32 = 1.5;

struct Painted {
    text: String,
    /// Where each of its lines has ink.
    lines: Vec<Rect>,
    clip: Rect,
    is_elided: bool,
}

/// Those of the topmost dialog or menu, which begins with its shadow.
fn gather(shape: &Shape, clip: Rect, texts: &mut Vec<Painted>) {
    match shape {
        Shape::Vec(shapes) => {
            for shape in shapes {
                gather(shape, clip, texts);
            }
        }
        Shape::Rect(rect) if rect.blur_width > 0.0 => texts.clear(),
        // A route numbers its stops over the stars.
        Shape::Text(text) if text.galley.text() == "★" => {}
        Shape::Text(text) if !text.galley.text().trim().is_empty() => {
            let mut lines = Vec::new();
            for row in &text.galley.rows {
                let ink = row.visuals.mesh_bounds;
                lines.push(ink.translate(text.pos.to_vec2() + row.pos.to_vec2()));
            }
            lines.retain(Rect::is_positive);
            texts.push(Painted {
                text: text.galley.text().into(),
                lines,
                clip,
                is_elided: text.galley.elided,
            });
        }
        _ => {}
    }
}

fn painted(coach: &Coach) -> Vec<Painted> {
    let window = coach.window.ctx.content_rect();
    let mut texts = Vec::new();
    for ClippedShape {
        clip_rect, shape, ..
    } in &coach.window.output().shapes
    {
        gather(shape, clip_rect.intersect(window), &mut texts);
    }
    texts
}

pub fn painted_words(coach: &Coach) -> String {
    let texts: Vec<_> = painted(coach).into_iter().map(|one| one.text).collect();
    texts.join(" ")
}

impl Painted {
    fn overlaps(&self, other: &Self) -> bool {
        for line in &self.lines {
            for others in &other.lines {
                let shared = line
                    .intersect(self.clip)
                    .intersect(others.intersect(other.clip));
                if shared.width() > SLACK && shared.height() > SLACK {
                    return true;
                }
            }
        }
        false
    }
}

/// Whether there is a scroll bar for this part of the window.
fn scrolls(coach: &Coach, part: Rect) -> bool {
    let mut bars = coach.window.query_all_by_role(Role::ScrollBar);
    bars.any(|bar| part.expand(20.0).contains(bar.rect().center()))
}

/// A title that ends in an ellipsis is no fault if `may_be_shortened` says so.
pub fn faults(coach: &Coach, may_be_shortened: impl Fn(&str) -> bool) -> Vec<String> {
    let texts = painted(coach);
    let mut faults = Vec::new();
    for (index, one) in texts.iter().enumerate() {
        let room = one.clip.expand(SLACK);
        let sticks_out = |line: &Rect| line.left() < room.left() || line.right() > room.right();
        let hangs_out = |line: &Rect| line.top() < room.top() || line.bottom() > room.bottom();
        if one.lines.iter().any(sticks_out) {
            faults.push(format!("cut off at the side: {}", one.text));
        } else if one.lines.iter().any(hangs_out) && !scrolls(coach, one.clip) {
            faults.push(format!("cut off below: {}", one.text));
        } else if one.is_elided && !may_be_shortened(&one.text) {
            faults.push(format!("shortened: {}", one.text));
        }
        for other in &texts[..index] {
            if one.text != other.text && one.overlaps(other) {
                faults.push(format!("overlapping: {} / {}", one.text, other.text));
            }
        }
    }
    faults.extend(misplaced_buttons(coach));
    faults
}

fn misplaced_buttons(coach: &Coach) -> Vec<String> {
    let mut faults = Vec::new();
    let window = coach.window.ctx.content_rect().expand(SLACK);
    let mut earlier: Vec<(Rect, String)> = Vec::new();
    for button in coach.window.query_all_by_role(Role::Button) {
        let rect = button.rect();
        let column = Rect::from_x_y_ranges(rect.left()..=window.right(), window.y_range());
        let is_below = rect.bottom() > window.bottom() && !scrolls(coach, column);
        let label = button.accesskit_node().label().unwrap_or_default();
        if is_below || rect.right() > window.right() {
            faults.push(format!("outside the window: {label}"));
        }
        // Neighbours in a row. A menu or a dialog may lie over anything else.
        for (other, others_label) in earlier.iter().rev().take(2) {
            let is_same_row = (other.center().y - rect.center().y).abs() < SLACK;
            if is_same_row && other.intersect(rect).width() > SLACK {
                faults.push(format!("overlapping: {label} / {others_label}"));
            }
        }
        earlier.push((rect, label));
    }
    faults
}
