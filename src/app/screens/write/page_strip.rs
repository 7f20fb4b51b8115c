//! The lesson's pages as thumbnails. Only those in view are drawn, so a long lesson costs no more
//! than a short one.

use std::ops::Range;

use eframe::egui::style::ScrollAnimation;
use eframe::egui::{Id, Key, PointerButton, Pos2, Rect, Response, ScrollArea, Sense, Ui, vec2};

use super::selection::Selection;
use super::thumbnail::{self, Thumbnail};
use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::panels::menu_items;
use crate::app::widgets::theme::colors;
use crate::lesson::History;
use crate::words::tr;

const ROW_HEIGHT: f32 = thumbnail::BOARD_SIDE + 46.0;
/// Dragging this near to an end of the strip scrolls it.
const SCROLL_ZONE: f32 = 24.0;

#[derive(Default)]
pub struct PageStrip {
    /// The page that the strip last scrolled to, and how many there were.
    followed: Option<(usize, usize)>,
    is_dragging: bool,
}

fn row_rect(top: Pos2, index: usize) -> Rect {
    let corner = top + vec2(0.0, index as f32 * ROW_HEIGHT);
    Rect::from_min_size(corner, vec2(thumbnail::BOARD_SIDE + 14.0, ROW_HEIGHT))
}

impl PageStrip {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        history: &History,
        selection: &mut Selection,
    ) {
        let list = ScrollArea::vertical()
            .auto_shrink([false, true])
            .max_height(ui.available_height() - 33.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        list.show_rows(
            ui,
            ROW_HEIGHT,
            history.lesson().pages.len(),
            |ui, in_view| {
                self.show_rows(ui, cx, history, selection, in_view);
            },
        );
        ui.add_space(6.0);
        let add = ui.vertical_centered_justified(|ui| ui.button(tr!("strip-add-page")));
        if add
            .inner
            .accessible_name(Command::AddPage.label())
            .clicked()
        {
            cx.queue(Command::AddPage);
        }
    }

    fn show_rows(
        &mut self,
        ui: &mut Ui,
        cx: &mut UiContext,
        history: &History,
        selection: &mut Selection,
        in_view: Range<usize>,
    ) {
        let pages = &history.lesson().pages;
        let current = history.current();
        let top = ui.cursor().min - vec2(0.0, in_view.start as f32 * ROW_HEIGHT);
        if self.followed != Some((current, pages.len())) {
            self.followed = Some((current, pages.len()));
            ui.scroll_to_rect(row_rect(top, current), None);
        }
        ui.allocate_space(vec2(
            thumbnail::BOARD_SIDE,
            in_view.len() as f32 * ROW_HEIGHT,
        ));
        for index in in_view {
            let thumbnail = Thumbnail {
                page: &pages[index],
                number: index + 1,
                is_selected: selection.contains(index, history),
                is_current: index == current,
            };
            // Tab stops only at the current page.
            let sense = if thumbnail.is_current {
                Sense::click_and_drag()
            } else {
                Sense::CLICK | Sense::DRAG
            };
            let rect = row_rect(top, index).shrink2(vec2(0.0, 1.0));
            let item = ui.interact(rect, Id::unique(("page", index)), sense);
            let item = item.on_hover_ui(|ui| _ = ui.label(pages[index].name()));
            thumbnail.draw(ui, &mut cx.painter, &item);
            if item.drag_started_by(PointerButton::Primary) {
                self.is_dragging = true;
            }
            if let Some(index) = select(&item, index, history, selection) {
                cx.queue(Action::TurnTo(index));
            }
            item.context_menu(|ui| {
                menu_items::show(
                    ui,
                    cx,
                    &[menu_items::PAGES, &[Command::CopyPages, Command::Paste]],
                )
            });
        }
        if self.is_dragging {
            self.drag(ui, cx, top.y, pages.len());
        }
    }

    /// Shows the gap that dragged pages would land in, and moves them there when they are dropped.
    fn drag(&mut self, ui: &mut Ui, cx: &mut UiContext, top: f32, page_count: usize) {
        let pointer = ui.input(|input| input.pointer.interact_pos());
        let is_cancelled = ui.input(|input| input.key_pressed(Key::Escape));
        let (Some(pointer), false) = (pointer, is_cancelled) else {
            self.is_dragging = false;
            return;
        };
        self.is_dragging = ui.input(|input| input.pointer.primary_down());
        let view = ui.clip_rect();
        if pointer.x >= view.right() + 60.0 {
            return;
        }
        let nearest_gap = ((pointer.y - top) / ROW_HEIGHT).round().max(0.0) as usize;
        let gap = nearest_gap.min(page_count);
        if !self.is_dragging {
            cx.queue(Action::MovePages(gap));
            return;
        }
        let y = (top + gap as f32 * ROW_HEIGHT)
            .max(view.top() + 2.0)
            .min(view.bottom() - 2.0);
        ui.painter()
            .hline(ui.max_rect().x_range(), y, (3.0, colors(ui).answer));
        scroll_near_ends(ui, pointer.y);
    }
}

/// Follows a click on a thumbnail. Returns the page to turn to.
fn select(
    item: &Response,
    index: usize,
    history: &History,
    selection: &mut Selection,
) -> Option<usize> {
    let modifiers = item.ctx.input(|input| input.modifiers);
    if item.clicked() && modifiers.shift {
        let current = history.current();
        selection.set(current.min(index)..=current.max(index));
        return None;
    }
    if item.clicked() && modifiers.command {
        return Some(selection.toggle(index, history));
    }
    let is_grabbed = item.drag_started() || item.secondary_clicked();
    if item.clicked() || (is_grabbed && !selection.contains(index, history)) {
        selection.clear();
        return Some(index);
    }
    None
}

fn scroll_near_ends(ui: &Ui, pointer_y: f32) {
    let view = ui.clip_rect();
    let past_top = (view.top() + SCROLL_ZONE - pointer_y).max(0.0);
    let past_bottom = (pointer_y - view.bottom() + SCROLL_ZONE).max(0.0);
    if past_top != past_bottom {
        let delta = vec2(0.0, (past_top - past_bottom) / 2.0);
        ui.scroll_with_delta_animation(delta, ScrollAnimation::none());
        ui.request_repaint();
    }
}
