//! Every key and gesture.

use eframe::egui::{Label, Ui, vec2};

use super::buttons::buttons;
use crate::app::command::{Command, shortcut_text};
use crate::app::context::{Dialog, UiContext};
use crate::app::widgets::controls::{bold, tabs};
use crate::app::widgets::theme::{BODY, colors};
use crate::words::tr;

#[derive(Default)]
pub struct HelpDialog {
    tab: Tab,
}

#[derive(Copy, Clone, Default, PartialEq, Eq)]
enum Tab {
    #[default]
    Board,
    Commands,
    Gestures,
}

/// What to press, and what it does.
type Row = (String, String);

fn board_keys() -> Vec<Row> {
    vec![
        (tr!("help-cursor-keys"), tr!("help-cursor")),
        (tr!("help-click-keys"), tr!("help-click")),
        (tr!("help-white-keys"), tr!("help-white")),
        (tr!("help-black-keys"), tr!("help-black")),
        (tr!("help-erase-keys"), tr!("help-erase")),
        (tr!("help-arrow-keys"), tr!("help-arrow")),
        (tr!("help-star-keys"), tr!("help-star")),
        (tr!("help-mode-keys"), tr!("help-mode")),
        (tr!("help-tab-keys"), tr!("help-tab")),
        (tr!("help-escape-keys"), tr!("help-escape")),
        (tr!("help-step-keys"), tr!("help-step")),
        (tr!("help-skip-keys"), tr!("help-skip")),
        (tr!("help-moves-keys"), tr!("help-moves")),
        (tr!("help-next-keys"), tr!("help-next")),
    ]
}

fn gestures() -> Vec<Row> {
    vec![
        (tr!("help-move-gesture"), tr!("help-move")),
        (tr!("help-remove-gesture"), tr!("help-remove")),
        (tr!("help-cancel-gesture"), tr!("help-cancel")),
        (tr!("help-place-gesture"), tr!("help-place")),
        (tr!("help-draw-gesture"), tr!("help-draw")),
        (tr!("help-ring-gesture"), tr!("help-ring")),
        (tr!("help-color-gesture"), tr!("help-color")),
        (tr!("help-zoom-gesture"), tr!("help-zoom")),
        (tr!("help-wheel-gesture"), tr!("help-wheel")),
        (tr!("help-pan-gesture"), tr!("help-pan")),
        (tr!("help-select-gesture"), tr!("help-select")),
    ]
}

fn table(ui: &mut Ui, rows: &[Row], key_width: f32) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 18.0;
    for (keys, meaning) in rows {
        ui.horizontal_top(|ui| {
            ui.allocate_ui(vec2(key_width, 18.0), |ui| {
                ui.set_min_width(key_width);
                ui.label(bold(keys, BODY - 1.0).color(colors(ui).answer));
            });
            ui.add(Label::new(meaning).wrap());
        });
    }
}

fn table_with_licence(ui: &mut Ui, rows: &[Row]) {
    table(ui, rows, 170.0);
    ui.add_space(6.0);
    ui.weak(tr!("help-licence", version = env!("CARGO_PKG_VERSION")));
}

fn commands(ui: &mut Ui) {
    let mut rows = Vec::new();
    for command in Command::ALL {
        if let Some(shortcut) = command.keys().first() {
            rows.push((shortcut_text(ui, shortcut), command.label()));
        }
    }
    let (first, second) = rows.split_at(rows.len().div_ceil(2));
    ui.columns_const(|[left, right]| {
        table(left, first, 125.0);
        table(right, second, 125.0);
    });
}

impl Dialog for HelpDialog {
    fn id(&self) -> &'static str {
        "help"
    }

    fn title(&self) -> String {
        tr!("help-title")
    }

    fn width(&self) -> f32 {
        740.0
    }

    fn show(&mut self, ui: &mut Ui, _: &mut UiContext) -> bool {
        let options = [
            (Tab::Board, tr!("help-on-the-board")),
            (Tab::Commands, tr!("help-commands")),
            (Tab::Gestures, tr!("help-gestures")),
        ];
        tabs(ui, &options, &mut self.tab);
        match self.tab {
            Tab::Board => table_with_licence(ui, &board_keys()),
            Tab::Commands => commands(ui),
            Tab::Gestures => table_with_licence(ui, &gestures()),
        }
        buttons(ui, &[((), tr!("button-close"))]).is_none()
    }
}
