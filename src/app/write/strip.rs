//! The lesson's pages as thumbnails. Only those in view are drawn, so a long lesson costs no more than a short one.

use std::collections::BTreeSet;

use eframe::egui::{
    Align2, Id, Key, Rect, Response, Role, ScrollArea, Sense, StrokeKind, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use crate::app::action::{Action, Kit};
use crate::app::command::Command;
use crate::app::look::from_rect;
use crate::app::look::theme::{colours, font};
use crate::app::look::widgets::clipped;
use crate::app::menus::{PAGES, items};
use crate::draw::{Camera, Canvas, default_view};
use crate::lesson::{History, Page};

const BOARD: f32 = 96.0;
const ROW: f32 = BOARD + 32.0;

#[derive(Default)]
pub struct Strip {
    /// It counts only while it holds the current page.
    selected: BTreeSet<usize>,
    /// The page that the strip last scrolled to, and how many there were.
    followed: Option<(usize, usize)>,
    dragging: bool,
}

impl Strip {
    /// The pages that a command works on, in order.
    pub fn chosen(&self, history: &History) -> Vec<usize> {
        let (current, pages) = (history.current(), history.lesson().pages.len());
        if self.selected.contains(&current) {
            self.selected.range(..pages).copied().collect()
        } else {
            vec![current]
        }
    }

    pub fn select(&mut self, pages: impl IntoIterator<Item = usize>) {
        self.selected = pages.into_iter().collect();
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit, history: &History, usable: &[Command]) {
        let (pages, current) = (&history.lesson().pages, history.current());
        let list = ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(ui.available_height() - 33.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        list.show_rows(ui, ROW, pages.len(), |ui, shown| {
            let top = ui.cursor().min - vec2(0.0, shown.start as f32 * ROW);
            let row = |index: usize| {
                Rect::from_min_size(top + vec2(0.0, index as f32 * ROW), vec2(BOARD + 14.0, ROW))
            };
            if self.followed.replace((current, pages.len())) != Some((current, pages.len())) {
                ui.scroll_to_rect(row(current), None);
            }
            ui.allocate_space(vec2(BOARD, shown.len() as f32 * ROW));
            for index in shown {
                let chosen = index == current
                    || (self.selected.contains(&current) && self.selected.contains(&index));
                let sense = if index == current {
                    Sense::click_and_drag()
                } else {
                    Sense::CLICK | Sense::DRAG
                };
                let item = ui.interact(
                    row(index).shrink2(vec2(0.0, 1.0)),
                    Id::unique(("page", index)),
                    sense,
                );
                item.widget_info(|| {
                    WidgetInfo::selected(Role::Button, true, chosen, name(index, &pages[index]))
                });
                thumbnail(
                    ui,
                    kit,
                    &item,
                    index,
                    &pages[index],
                    chosen,
                    index == current,
                );
                self.handle(&item, kit, history, index, chosen);
                item.context_menu(|ui| {
                    items(
                        ui,
                        kit,
                        usable,
                        &[PAGES, &[Command::CopyPages, Command::Paste]],
                    )
                });
            }
            self.drag(ui, kit, top.y, pages.len());
        });
        ui.add_space(6.0);
        if ui
            .vertical_centered_justified(|ui| ui.button("+ Page"))
            .inner
            .accessible_name("Add a page")
            .clicked()
        {
            kit.queue(Command::AddPage);
        }
    }

    fn handle(
        &mut self,
        item: &Response,
        kit: &mut Kit,
        history: &History,
        index: usize,
        chosen: bool,
    ) {
        let (keys, current) = (item.ctx.input(|input| input.modifiers), history.current());
        self.dragging |= item.drag_started_by(eframe::egui::PointerButton::Primary);
        let mut shown = index;
        if item.clicked() && keys.shift {
            self.select(current.min(index)..=current.max(index));
            return;
        } else if item.clicked() && keys.command {
            self.select(self.chosen(history));
            if !self.selected.insert(index) && self.selected.len() > 1 {
                self.selected.remove(&index);
                shown = self.selected.first().copied().unwrap_or(current);
            }
        } else if item.clicked() || (!chosen && (item.drag_started() || item.secondary_clicked())) {
            self.selected.clear();
        } else {
            return;
        }
        kit.queue(Action::TurnTo(shown));
    }

    /// Shows the gap that dragged pages would land in, and scrolls near the ends.
    fn drag(&mut self, ui: &mut Ui, kit: &mut Kit, top: f32, pages: usize) {
        let (pointer, down) =
            ui.input(|input| (input.pointer.interact_pos(), input.pointer.primary_down()));
        self.dragging &= pointer.is_some() && !ui.input(|input| input.key_pressed(Key::Escape));
        let Some(pointer) = pointer.filter(|_| self.dragging) else {
            return;
        };
        let (view, gap) = (
            ui.clip_rect(),
            (((pointer.y - top) / ROW).round().max(0.0) as usize).min(pages),
        );
        let over_strip = pointer.x < view.right() + 60.0;
        self.dragging = down;
        if over_strip && !down {
            kit.queue(Action::MovePages(gap));
        } else if over_strip {
            let y = (top + gap as f32 * ROW)
                .max(view.top() + 2.0)
                .min(view.bottom() - 2.0);
            ui.painter()
                .hline(ui.max_rect().x_range(), y, (3.0, colours(ui).answer));
            let beyond = (view.top() + 24.0 - pointer.y).max(0.0)
                + (view.bottom() - 24.0 - pointer.y).min(0.0);
            if beyond != 0.0 {
                ui.scroll_with_delta_animation(
                    vec2(0.0, beyond / 2.0),
                    eframe::egui::style::ScrollAnimation::none(),
                );
                ui.request_repaint();
            }
        }
    }
}

fn name(index: usize, page: &Page) -> String {
    let title = if page.title.is_empty() {
        page.problem.mode.label()
    } else {
        &page.title
    };
    format!(
        "Page {}: {title}{}",
        index + 1,
        if page.task.is_some() {
            ", exercise"
        } else {
            ""
        }
    )
}

fn thumbnail(
    ui: &Ui,
    kit: &mut Kit,
    item: &Response,
    index: usize,
    page: &Page,
    chosen: bool,
    current: bool,
) {
    let (colours, rect, painter) = (colours(ui), item.rect, ui.painter());
    if chosen || item.hovered() {
        painter.rect_filled(rect, 6.0, colours.hovered);
    }
    if chosen {
        painter.rect_stroke(
            rect,
            6.0,
            (if current { 2.0 } else { 1.0 }, colours.answer),
            StrokeKind::Inside,
        );
    }
    let (room, bounds) = (
        Rect::from_min_size(rect.min + vec2(7.0, 7.0), Vec2::splat(BOARD)),
        page.position().bounds(),
    );
    let pixel = f64::from(1.0 / ui.pixels_per_point());
    let camera = Camera::fit(
        from_rect(room),
        bounds,
        default_view(page, &[]),
        page.view.flipped,
        pixel,
    );
    let mut canvas = Canvas::new(camera, bounds, colours.board);
    if page.problem.mode.has_focus() {
        canvas.question(&page.problem);
    }
    canvas.marks(&page.marks);
    kit.painter
        .paint(painter, &canvas.finish(page.position(), None));
    let title = if page.title.is_empty() {
        page.problem.mode.label()
    } else {
        &page.title
    };
    let text = clipped(
        ui,
        &format!("{}  {title}", index + 1),
        12.0,
        colours.text,
        BOARD,
        1,
    );
    painter.galley(pos2(room.left(), room.bottom() + 3.0), text, colours.text);
    if page.task.is_some() {
        let centre = room.right_top() + vec2(-4.0, 4.0);
        painter.circle_filled(centre, 8.0, colours.chosen);
        painter.text(
            centre,
            Align2::CENTER_CENTER,
            "?",
            font(12.0, true),
            eframe::egui::Color32::WHITE,
        );
    }
}
