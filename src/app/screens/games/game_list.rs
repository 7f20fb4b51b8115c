//! The open games, and a search among them. Only those in view are drawn.

use eframe::egui::{Align2, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::command::Command;
use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{clipped, field};
use crate::app::widgets::theme::{colors, font};
use crate::lesson::Game;
use crate::words::tr;

const ROW_HEIGHT: f32 = 42.0;
const RESULT_WIDTH: f32 = 32.0;

#[derive(Default)]
pub struct GameList {
    search: String,
    /// The indices of the games that match it.
    listed: Vec<usize>,
    /// The game that the list last scrolled to.
    followed: Option<usize>,
}

impl GameList {
    pub fn list_all(&mut self, games: &[Game]) {
        self.search.clear();
        self.listed = (0..games.len()).collect();
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    /// The listed game after this one, or before it.
    pub fn neighbour(&self, current: usize, is_next: bool) -> Option<usize> {
        let mut listed = self.listed.iter().copied();
        if is_next {
            listed.find(|&index| index > current)
        } else {
            listed.rfind(|&index| index < current)
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext, games: &[Game], current: usize) {
        ui.vertical_centered_justified(|ui| {
            if ui.button(tr!("games-review-player")).clicked() {
                cx.queue(Command::ReviewPlayer);
            }
            if ui.button(tr!("games-find-exercises")).clicked() {
                cx.queue(Command::Mine);
            }
        });
        let search = ui.add(field(&mut self.search, "game search").hint_text(tr!("games-search")));
        if search.accessible_name(tr!("games-search")).changed() {
            self.listed = (0..games.len())
                .filter(|&index| games[index].matches(&self.search))
                .collect();
            self.followed = None;
        }
        if self.listed.len() == games.len() {
            ui.weak(tr!("games-count", count = games.len()));
        } else {
            ui.weak(tr!(
                "games-count-found",
                found = self.listed.len(),
                count = games.len()
            ));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let list = ScrollArea::vertical().auto_shrink(false);
        list.show_rows(ui, ROW_HEIGHT, self.listed.len(), |ui, in_view| {
            if self.followed.replace(current) != Some(current) {
                let place = self.listed.binary_search(&current).unwrap_or(0);
                let top =
                    ui.cursor().min + vec2(0.0, (place as f32 - in_view.start as f32) * ROW_HEIGHT);
                ui.scroll_to_rect(Rect::from_min_size(top, vec2(1.0, ROW_HEIGHT)), None);
            }
            for &index in &self.listed[in_view] {
                if row(ui, index, &games[index], index == current) {
                    cx.queue(Action::TurnTo(index));
                }
            }
        });
    }
}

/// Returns whether it was clicked.
fn row(ui: &mut Ui, index: usize, game: &Game, is_current: bool) -> bool {
    let colors = colors(ui);
    let title = if game.page.title.is_empty() {
        tr!("games-untitled")
    } else {
        game.page.title.clone()
    };
    let name = format!("{}. {title}", game.number);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
    let response = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK);
    response.widget_info(|| {
        WidgetInfo::selected(
            Role::Button,
            true,
            is_current,
            format!("{name} {}", game.result()).trim_end(),
        )
    });
    if is_current || response.hovered() {
        ui.painter().rect_filled(rect, 5.0, colors.hovered);
    }
    let width = rect.width() - RESULT_WIDTH - 10.0;
    let lines = match name.split_once(" – ") {
        Some((white, black)) => vec![
            clipped(ui, white, 13.0, colors.text, width, 1),
            clipped(ui, black, 13.0, colors.text, width, 1),
        ],
        None => vec![clipped(ui, &name, 13.0, colors.text, width, 2)],
    };
    let height: f32 = lines.iter().map(|line| line.size().y).sum();
    let mut corner = rect.left_center() + vec2(6.0, -height / 2.0);
    for line in lines {
        ui.painter().galley(corner, line.clone(), colors.text);
        corner.y += line.size().y;
    }
    let right = rect.right_center() - vec2(4.0, 0.0);
    ui.painter().text(
        right,
        Align2::RIGHT_CENTER,
        game.result(),
        font(12.0, true),
        colors.quiet,
    );
    response
        .on_hover_ui(|ui| _ = ui.label(game.description()))
        .clicked()
}
