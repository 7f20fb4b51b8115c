//! Every key and gesture.

use eframe::egui::{Label, Ui, vec2};

use super::{Dialog, buttons};
use crate::app::action::Kit;
use crate::app::command::Command;
use crate::app::look::theme::{BODY, colours};
use crate::app::look::widgets::{bold, tabs};

const KEYS: &[(&str, &str)] = &[
    ("Arrow keys", "Move the cursor on the board"),
    ("Enter, Space", "Pick up, put down, or click the square"),
    ("K Q R B N P", "With Shift, put down a white piece"),
    ("k q r b n p", "Without Shift, a black one"),
    ("Delete", "Erase the piece, star or mark"),
    (
        "A, then A again",
        "An arrow from one square to another, or a ring",
    ),
    ("S,  T", "A star, a label"),
    ("1 to 9, 0", "Choose a mode"),
    ("Tab", "Go from button to button"),
    ("Esc", "Let go, or end a show"),
    ("Left, Right", "In a show or a game: back, forward"),
    (
        "Up, Down",
        "In a show or among games: the one before, the next",
    ),
    ("N", "In practice: the next page"),
];

const GESTURES: &[(&str, &str)] = &[
    ("Drag, or click twice", "Move a piece"),
    ("Drag off the board", "Take it away"),
    ("Esc, right-click", "Cancel a drag"),
    (
        "Click in the palette",
        "Then each click puts that piece down",
    ),
    ("Right-drag", "An arrow; the same again erases it"),
    ("Right-click", "A ring"),
    ("Shift, Alt, or both", "Draw in red, blue or yellow"),
    ("Wheel, pinch", "Zoom a large board; with Ctrl, any board"),
    ("Drag an empty square", "Pan a large board"),
    ("Ctrl-click, Shift-click", "Select several pages"),
];

#[derive(Default)]
pub struct Help {
    tab: usize,
}

fn table(ui: &mut Ui, rows: &[(String, &str)], key_width: f32) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    for (keys, meaning) in rows {
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(key_width, 18.0), |ui| {
                ui.set_min_width(key_width);
                ui.label(bold(keys, BODY - 1.0).color(colours(ui).answer));
            });
            ui.add(Label::new(*meaning).wrap());
        });
    }
}

impl Dialog for Help {
    fn title(&self) -> &str {
        "Keys and gestures"
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn show(&mut self, ui: &mut Ui, _: &mut Kit) -> bool {
        tabs(
            ui,
            &[(0, "On the board"), (1, "Commands"), (2, "Mouse and touch")],
            &mut self.tab,
        );
        let owned = |rows: &[(&str, &'static str)]| {
            rows.iter()
                .map(|row| (row.0.into(), row.1))
                .collect::<Vec<_>>()
        };
        if self.tab == 1 {
            let keyed = |command: &Command| {
                Some((ui.format_shortcut(command.keys().first()?), command.label()))
            };
            let rows: Vec<_> = Command::ALL.iter().filter_map(keyed).collect();
            let (first, second) = rows.split_at(rows.len().div_ceil(2));
            ui.columns_const(|[left, right]| {
                table(left, first, 125.0);
                table(right, second, 125.0);
            });
        } else {
            table(
                ui,
                &owned(if self.tab == 0 { KEYS } else { GESTURES }),
                170.0,
            );
            ui.add_space(6.0);
            ui.weak(concat!(
                "Forkboard ",
                env!("CARGO_PKG_VERSION"),
                " is free software, under the GNU GPL 3 or later."
            ));
        }
        buttons(ui, &["Close"]).is_none()
    }
}
