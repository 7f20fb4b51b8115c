//! The lesson's pages, to jump to one in a show.

use std::sync::Arc;

use eframe::egui::{Button, Key, Rect, ScrollArea, Sense, Ui, vec2};

use super::buttons::{Reply, confirm_or_cancel};
use crate::app::context::{Action, Dialog, UiContext};
use crate::lesson::Page;
use crate::words::tr;

const ROW_HEIGHT: f32 = 28.0;

pub struct PageListDialog {
    pages: Vec<Arc<Page>>,
    chosen: usize,
    /// Frames in which the list still scrolls to the chosen page. The first only measures.
    frames_to_scroll: u8,
}

impl PageListDialog {
    pub fn new(pages: Vec<Arc<Page>>, current: usize) -> Self {
        Self {
            pages,
            chosen: current,
            frames_to_scroll: 3,
        }
    }

    fn read_keys(&mut self, ui: &Ui) {
        let before = self.chosen;
        if ui.input(|input| input.key_pressed(Key::ArrowDown) || input.key_pressed(Key::PageDown)) {
            self.chosen = (self.chosen + 1).min(self.pages.len() - 1);
        } else if ui
            .input(|input| input.key_pressed(Key::ArrowUp) || input.key_pressed(Key::PageUp))
        {
            self.chosen = self.chosen.saturating_sub(1);
        }
        if self.chosen != before {
            self.frames_to_scroll = 1;
        }
    }

    /// Returns the page that was clicked.
    fn show_list(&mut self, ui: &mut Ui) -> Option<usize> {
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (ui.content_rect().height() - 220.0).min(ROW_HEIGHT * self.pages.len() as f32);
        let list = ScrollArea::vertical()
            .max_height(height)
            .min_scrolled_height(height);
        list.show_rows(ui, ROW_HEIGHT, self.pages.len(), |ui, in_view| {
            if self.frames_to_scroll > 0 {
                self.frames_to_scroll -= 1;
                let rows_down = self.chosen as f32 - in_view.start as f32;
                let top = ui.cursor().min + vec2(0.0, rows_down * ROW_HEIGHT);
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)), None);
            }
            for index in in_view {
                let name = format!("{}. {}", index + 1, self.pages[index].name());
                let row = Button::selectable(index == self.chosen, name)
                    .right_text("")
                    .truncate();
                if ui
                    .add_sized([ui.available_width(), ROW_HEIGHT], row.sense(Sense::CLICK))
                    .clicked()
                {
                    clicked = Some(index);
                }
            }
        });
        clicked
    }
}

impl Dialog for PageListDialog {
    fn id(&self) -> &'static str {
        "page-list"
    }

    fn title(&self) -> String {
        tr!("page-list-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        self.read_keys(ui);
        let clicked = self.show_list(ui);
        let reply = confirm_or_cancel(ui, tr!("page-list-confirm"));
        if clicked.is_some() || reply == Some(Reply::Confirm) {
            cx.queue(Action::TurnTo(clicked.unwrap_or(self.chosen)));
        }
        clicked.is_none() && reply.is_none()
    }
}
