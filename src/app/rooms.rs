//! How the window is shared out. It is known before anything is drawn, so a gesture always meets this frame's board.

use eframe::egui::{Rect, Vec2};

use super::screens::Screen;

pub const SIDEBAR: f32 = 332.0;
pub const TOOL_ROW: f32 = 32.0;
/// The least room, in points, in which everything still fits. The interface is never scaled past it.
pub const SMALLEST: Vec2 = Vec2::new(680.0, 425.0);

/// A part that a screen does not have is empty.
pub struct Rooms {
    pub menus: Rect,
    /// The pages, or the games.
    pub list: Rect,
    pub tools: Rect,
    pub board: Rect,
    pub caption: Rect,
    pub sidebar: Rect,
}

impl Rooms {
    /// `steering` is whether the board needs a row for zooming and going to a square.
    pub fn of(window: Rect, screen: &Screen, steering: bool) -> Self {
        let width = window.width();
        let roomy = |size: f32| if width >= 840.0 { size } else { 0.0 };
        // What a square board leaves over goes to the sidebar, up to a readable width.
        let wide = |taken: f32| (width - taken - window.height() + 60.0).clamp(SIDEBAR, 430.0);
        let (menus, list, tools, caption, sidebar) = match screen {
            Screen::Write => (
                39.0,
                roomy(132.0),
                TOOL_ROW * if steering { 2.0 } else { 1.0 },
                44.0,
                wide(132.0),
            ),
            Screen::Games => (39.0, roomy(190.0), 0.0, 44.0, wide(190.0)),
            Screen::Solution(_) | Screen::Practise(_) => {
                (39.0, 0.0, 0.0, 0.0, (width * 0.36).clamp(300.0, 520.0))
            }
            Screen::Show(_) => (
                0.0,
                0.0,
                0.0,
                0.0,
                (width - window.height())
                    .max(width * 0.32)
                    .min(width * 0.46),
            ),
        };
        let (menus, rest) = window.split_top_bottom_at_y(window.top() + menus);
        let (list, rest) = rest.split_left_right_at_x(rest.left() + list);
        let (middle, sidebar) = rest.split_left_right_at_x((rest.right() - sidebar).round());
        let (tools, rest) = middle
            .shrink(8.0)
            .split_top_bottom_at_y(middle.top() + 8.0 + tools);
        let (board, caption) = rest.split_top_bottom_at_y(rest.bottom() - caption);
        let board = Rect::from_min_size(board.min, board.size().max(Vec2::splat(40.0))).shrink(3.0);
        Self {
            menus,
            list,
            tools,
            board,
            caption,
            sidebar,
        }
    }
}
