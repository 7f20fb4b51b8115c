//! The table of scores. The names and the headings stay in view while it scrolls.

use eframe::egui::{
    Align2, Color32, Id, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use crate::app::context::UiContext;
use crate::app::dialogs::{PupilDialog, TriesDialog};
use crate::app::widgets::controls::clipped;
use crate::app::widgets::theme::{BODY, colors, font};
use crate::records::{Class, Score, Table};
use crate::words::tr;

const CELL: Vec2 = vec2(84.0, 30.0);
/// The width of the names, and the height of the headings.
const CORNER: Vec2 = vec2(150.0, 54.0);

pub fn show(ui: &mut Ui, cx: &mut UiContext, class: &Class, table: &Table) {
    let size = CELL * vec2(table.columns.len() as f32, class.pupils.len() as f32);
    let area = ScrollArea::both().id_salt("class").auto_shrink(false);
    area.show_viewport(ui, |ui, viewport| {
        let (all, _) = ui.allocate_exact_size(CORNER + size + Vec2::splat(12.0), Sense::hover());
        let seen = viewport.translate(all.min.to_vec2());
        let first_cell = all.min + CORNER;
        let cells = Rect::from_min_max(seen.min + CORNER, seen.max);
        let titles: Vec<_> = table.columns.iter().map(|column| column.title()).collect();

        ui.set_clip_rect(cells.with_min_y(seen.top()));
        for (index, title) in titles.iter().enumerate() {
            let text = clipped(ui, title, 12.0, colors(ui).text, CELL.x - 8.0, 3);
            let x = first_cell.x + index as f32 * CELL.x + 4.0;
            let corner = pos2(x, cells.top() - text.size().y - 3.0);
            ui.painter().galley(corner, text, colors(ui).text);
        }
        for (row, pupil) in class.pupils.iter().enumerate() {
            let y = first_cell.y + row as f32 * CELL.y;
            let name = pupil.name();
            ui.set_clip_rect(cells.with_min_x(seen.left()));
            let room = Rect::from_min_size(pos2(seen.left(), y), vec2(CORNER.x, CELL.y));
            if name_cell(ui, room, row, &name).clicked() {
                cx.queue(PupilDialog::new(pupil.clone(), cx.now()));
            }
            ui.set_clip_rect(cells);
            for (index, &score) in table.rows[row].iter().enumerate() {
                let room = Rect::from_min_size(pos2(first_cell.x + index as f32 * CELL.x, y), CELL);
                if !ui.is_rect_visible(room) {
                    continue;
                }
                let id = ui.scope_id().with((row, index));
                if score_cell(ui, room, id, score, &name, &titles[index]) {
                    let column = table.columns[index].clone();
                    cx.queue(TriesDialog::new(pupil.clone(), column));
                }
            }
        }
    });
}

fn name_cell(ui: &Ui, room: Rect, row: usize, name: &str) -> Response {
    let colors = colors(ui);
    let cell = ui.interact(room, ui.scope_id().with(row), Sense::click());
    cell.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    if cell.gained_focus() {
        cell.scroll_to_me(None);
    }
    let fill = if cell.hovered() {
        colors.hovered
    } else {
        colors.panel
    };
    ui.painter().rect_filled(room.shrink(1.0), 5.0, fill);
    let text = clipped(ui, name, BODY, colors.answer, room.width() - 16.0, 1);
    let corner = pos2(room.left() + 8.0, room.center().y - text.size().y / 2.0);
    ui.painter().galley(corner, text, colors.answer);
    cell
}

fn tint(ui: &Ui, score: Score) -> Color32 {
    let colors = colors(ui);
    let color = match 100 * score.right / score.tried {
        80.. => colors.right,
        50.. => colors.gold,
        _ => colors.wrong,
    };
    color.gamma_multiply(0.3)
}

/// Returns whether it was clicked.
fn score_cell(ui: &Ui, room: Rect, id: Id, score: Score, name: &str, column: &str) -> bool {
    let colors = colors(ui);
    let painter = ui.painter();
    let inner = room.shrink(1.0);
    painter.rect_filled(inner, 5.0, colors.panel);
    if score.tried == 0 {
        return false;
    }
    let Score { right, tried } = score;
    let cell = ui.interact(room, id, Sense::click());
    cell.widget_info(|| {
        let spoken = tr!(
            "class-cell-name",
            name = name,
            column = column,
            right = right,
            tried = tried
        );
        WidgetInfo::labeled(Role::Button, true, spoken)
    });
    painter.rect_filled(inner, 5.0, tint(ui, score));
    if cell.hovered() {
        painter.rect_stroke(inner, 5.0, (2.0, colors.answer), StrokeKind::Inside);
    }
    let text = tr!("class-cell", right = right, tried = tried);
    painter.text(
        room.center(),
        Align2::CENTER_CENTER,
        text,
        font(BODY, false),
        colors.text,
    );
    cell.clicked()
}
