//! How the window is shared out. It is known before anything is drawn, so a gesture always meets
//! this frame's board.

use eframe::egui::{Rect, Vec2};

pub const MENU_BAR: f32 = 39.0;
const NARROWEST_SIDEBAR: f32 = 332.0;
const WIDEST_SIDEBAR: f32 = 430.0;
const CAPTION: f32 = 44.0;
/// A narrower window has no list at its left.
const WIDTH_FOR_LIST: f32 = 840.0;
/// The least room, in points, in which everything fits. The interface is never scaled past it.
pub const SMALLEST_WINDOW: Vec2 = Vec2::new(680.0, 425.0);

/// The heights and widths that a screen asks for. The board gets the rest.
#[derive(Default)]
pub struct Sizes {
    pub menus: f32,
    pub list: f32,
    pub tools: f32,
    pub caption: f32,
    pub sidebar: f32,
}

/// A part that a screen does not have is empty.
pub struct Layout {
    pub menus: Rect,
    /// The pages, or the games.
    pub list: Rect,
    pub tools: Rect,
    pub board: Rect,
    pub caption: Rect,
    pub sidebar: Rect,
}

impl Sizes {
    /// For a screen with a list, a caption, and the modes in its sidebar.
    pub fn with_list(window: Vec2, list: f32) -> Self {
        // What a square board leaves over goes to the sidebar, up to a readable width.
        let left_over = window.x - list - window.y + 60.0;
        Self {
            menus: MENU_BAR,
            list: if window.x >= WIDTH_FOR_LIST {
                list
            } else {
                0.0
            },
            tools: 0.0,
            caption: CAPTION,
            sidebar: left_over.clamp(NARROWEST_SIDEBAR, WIDEST_SIDEBAR),
        }
    }

    /// For a screen with no board: its sidebar is the whole window.
    pub fn without_board(window: Vec2) -> Self {
        Self {
            menus: MENU_BAR,
            sidebar: window.x,
            ..Self::default()
        }
    }

    /// For a screen with just the board and a panel of words.
    pub fn with_side_panel(window: Vec2) -> Self {
        Self {
            menus: MENU_BAR,
            sidebar: (window.x * 0.36).clamp(300.0, 520.0),
            ..Self::default()
        }
    }
}

impl Layout {
    pub fn new(window: Rect, sizes: &Sizes) -> Self {
        let (menus, rest) = window.split_top_bottom_at_y(window.top() + sizes.menus);
        let (list, rest) = rest.split_left_right_at_x(rest.left() + sizes.list);
        let (middle, sidebar) = rest.split_left_right_at_x((rest.right() - sizes.sidebar).round());
        let middle = middle.shrink(8.0);
        let (tools, rest) = middle.split_top_bottom_at_y(middle.top() + sizes.tools);
        let (board, caption) = rest.split_top_bottom_at_y(rest.bottom() - sizes.caption);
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
