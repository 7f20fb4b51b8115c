//! Lessons and games as pictures to click, on the shelf and on a pupil's map.

use eframe::egui::{
    Align2, Rect, Response, Role, Sense, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2,
};

use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{bold, clipped};
use crate::app::widgets::small_board;
use crate::app::widgets::theme::{BODY, colors, font};
use crate::format::built_in::games_to_play;
use crate::lesson::Page;
use crate::words::tr;

const WIDTH: f32 = 128.0;
/// Any larger, and it would have coordinates too small to read.
const BOARD_SIDE: f32 = 110.0;
const EMBLEM_SIDE: f32 = 84.0;
const PADDING: f32 = 9.0;
const TITLE_HEIGHT: f32 = 47.0;
const FOOT_HEIGHT: f32 = 24.0;
const GAP: f32 = 12.0;

#[derive(Default)]
pub struct Card<'a> {
    pub page: Option<&'a Page>,
    pub title: String,
    /// Out of three.
    pub stars: Option<usize>,
    /// The words of a second button, at its foot.
    pub link: Option<String>,
    /// It is the one to do next.
    pub is_lit: bool,
}

pub struct Clicks {
    pub card: bool,
    pub link: bool,
}

pub fn heading(ui: &mut Ui, text: String) {
    ui.add_space(10.0);
    ui.label(bold(text, 19.0));
    ui.add_space(2.0);
}

pub fn stars_text(stars: usize) -> String {
    "★".repeat(stars) + &"☆".repeat(3 - stars)
}

/// Cards side by side, in as many rows as they need.
pub fn card_row(ui: &mut Ui, add: impl FnOnce(&mut Ui)) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(GAP);
        add(ui);
    });
}

pub fn game_cards(ui: &mut Ui, cx: &mut UiContext) {
    card_row(ui, |ui| {
        for page in games_to_play() {
            let card = Card {
                page: Some(page),
                title: page.title.clone(),
                ..Card::default()
            };
            if card.show(ui, cx).card {
                cx.queue(Action::PlayGame(page.clone()));
            }
        }
    });
}

impl Card<'_> {
    pub fn show(&self, ui: &mut Ui, cx: &mut UiContext) -> Clicks {
        let has_foot = self.stars.is_some() || self.link.is_some();
        let foot_height = if has_foot { FOOT_HEIGHT } else { 0.0 };
        let height = PADDING + BOARD_SIDE + TITLE_HEIGHT + foot_height;
        let size = vec2(WIDTH + 2.0 * PADDING, height);
        let (rect, card) = ui.allocate_exact_size(size, Sense::click());
        card.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.spoken_name()));
        if card.gained_focus() {
            card.scroll_to_me(None);
        }
        if ui.is_rect_visible(rect) {
            self.draw(ui, cx, &card);
        }
        let foot = rect.with_min_y(rect.bottom() - FOOT_HEIGHT - 2.0);
        let link = self.link.as_ref().map(|words| {
            let link = ui.interact(foot, card.id.with("link"), Sense::click());
            let name = tr!(
                "card-link",
                link = words.as_str(),
                title = self.title.as_str()
            );
            link.widget_info(|| WidgetInfo::labeled(Role::Button, true, &name));
            draw_link(ui, &link, words);
            link
        });
        Clicks {
            card: card.clicked(),
            link: link.is_some_and(|link| link.clicked()),
        }
    }

    fn spoken_name(&self) -> String {
        match self.stars {
            Some(stars) => tr!(
                "card-with-stars",
                title = self.title.as_str(),
                stars = stars
            ),
            None => self.title.clone(),
        }
    }

    fn draw(&self, ui: &Ui, cx: &mut UiContext, card: &Response) {
        let colors = colors(ui);
        let rect = card.rect;
        let fill = if card.hovered() {
            colors.hovered
        } else {
            colors.panel
        };
        let border = if self.is_lit {
            (3.0, colors.answer)
        } else {
            (1.0, colors.rule)
        };
        let painter = ui.painter();
        painter.rect(rect, 9.0, fill, border, StrokeKind::Inside);
        let middle = rect.center_top() + vec2(0.0, PADDING + BOARD_SIDE / 2.0);
        let board = Rect::from_center_size(middle, Vec2::splat(BOARD_SIDE));
        let left = rect.left() + PADDING;
        match self.page {
            Some(page) => draw_picture(ui, cx, page, board),
            None => _ = painter.rect_filled(board, 4.0, colors.button),
        }
        let title = clipped(ui, &self.title, BODY, colors.text, WIDTH, 2);
        painter.galley(pos2(left, board.bottom() + 4.0), title, colors.text);
        if let Some(stars) = self.stars {
            let color = if stars > 0 { colors.gold } else { colors.quiet };
            let corner = pos2(left, rect.bottom() - 5.0);
            let text = stars_text(stars);
            painter.text(corner, Align2::LEFT_BOTTOM, text, font(22.0, false), color);
        }
    }
}

fn draw_link(ui: &Ui, link: &Response, words: &str) {
    let colors = colors(ui);
    let rect = link.rect.shrink(1.0);
    if link.hovered() {
        ui.painter().rect_filled(rect, 8.0, colors.hovered);
    }
    ui.painter()
        .hline(rect.x_range(), rect.top(), (1.0, colors.rule));
    let text = clipped(ui, words, 13.0, colors.answer, WIDTH, 1);
    let corner = pos2(rect.left() + PADDING, rect.center().y - text.size().y / 2.0);
    ui.painter().galley(corner, text, colors.answer);
}

/// Routes all look alike, so their piece is drawn large, for a child who cannot read the title.
fn draw_picture(ui: &Ui, cx: &mut UiContext, page: &Page, board: Rect) {
    small_board(ui, &mut cx.painter, page, board);
    if page.problem.mode.has_stars()
        && let Some((_, piece)) = page.problem.in_focus()
    {
        let center = board.center();
        cx.painter
            .piece(ui.painter(), piece, center, EMBLEM_SIDE, 1.0);
    }
}
