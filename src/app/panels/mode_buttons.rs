//! The way to each mode: a button for each founding one, and menus for the others.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::text::LayoutJob;
use eframe::egui::{Atom, Button, Response, TextFormat, Ui, vec2};

use crate::app::widgets::controls::choices;
use crate::app::widgets::theme::{BODY, colors, font};
use crate::modes::{Group, Mode, Problem};
use crate::words::{Message, tr};

const GAP: f32 = 3.0;
const BUTTON_HEIGHT: f32 = 27.0;
const MENU_WIDTH: f32 = 300.0;
const MODES_IN_A_ROW: usize = 3;
/// Of the row, for the one menu.
const FOLDED_MENU_SHARE: f32 = 0.4;

/// In two rows. Returns the mode that was clicked.
pub fn mode_buttons(ui: &mut Ui, problem: &Problem) -> Option<Mode> {
    ui.spacing_mut().item_spacing = vec2(GAP, GAP);
    let mut clicked = row_of(ui, &Group::First.modes(), problem.mode);
    let menus = Group::menus();
    let width = (ui.available_width() + GAP) / menus.len() as f32 - GAP;
    ui.horizontal(|ui| {
        for (group, name) in menus {
            let modes = group.modes();
            let chosen = modes.contains(&problem.mode).then_some(problem.mode);
            menu(ui, &name.text(), chosen, width, |ui| {
                for mode in modes {
                    if item_with_question(ui, &problem.in_mode(mode)).clicked() {
                        clicked = Some(mode);
                    }
                }
            });
        }
    });
    clicked
}

/// In one row, with one menu for all the groups.
pub fn folded_mode_buttons(ui: &mut Ui, current: Mode) -> Option<Mode> {
    let first = Group::First.modes();
    let width = (ui.available_width() * FOLDED_MENU_SHARE).floor();
    let mut clicked = None;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        let size = vec2(ui.available_width() - width - GAP, BUTTON_HEIGHT);
        ui.allocate_ui(size, |ui| clicked = row_of(ui, &first, current));
        let chosen = (!first.contains(&current)).then_some(current);
        menu(ui, &tr!("mode-others"), chosen, width, |ui| {
            for (group, name) in Group::menus() {
                clicked = group_in_rows(ui, group, &name, current).or(clicked);
            }
        });
    });
    clicked
}

fn row_of(ui: &mut Ui, modes: &[Mode], current: Mode) -> Option<Mode> {
    let options: Vec<_> = modes
        .iter()
        .map(|&mode| (mode, mode.label().text()))
        .collect();
    choices(ui, &options, current)
}

fn group_in_rows(ui: &mut Ui, group: Group, name: &Message, current: Mode) -> Option<Mode> {
    ui.reset_style();
    ui.weak(name.text());
    let mut clicked = None;
    for row in group.modes().chunks(MODES_IN_A_ROW) {
        clicked = row_of(ui, row, current).or(clicked);
    }
    clicked
}

/// A menu that holds the chosen mode is lit, and bears that mode's name.
fn menu(ui: &mut Ui, name: &str, chosen: Option<Mode>, width: f32, items: impl FnOnce(&mut Ui)) {
    let label = match chosen {
        Some(mode) => mode.label().text(),
        None => name.to_string(),
    };
    ui.spacing_mut().button_padding.x = 1.0;
    let button = Button::new((Atom::grow(), format!("{label} ▾"), Atom::grow()))
        .selected(chosen.is_some())
        .min_size(vec2(width.floor(), BUTTON_HEIGHT));
    let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
        ui.set_width(MENU_WIDTH);
        items(ui);
    });
    response.accessible_name(format!("{name} ▾"));
}

fn item_with_question(ui: &mut Ui, problem: &Problem) -> Response {
    let colors = colors(ui);
    let label = problem.mode.label().text();
    let mut text = LayoutJob::default();
    text.append(
        &label,
        0.0,
        TextFormat::simple(font(BODY, true), colors.text),
    );
    let question = format!("\n{}", problem.question());
    text.append(
        &question,
        0.0,
        TextFormat::simple(font(12.0, false), colors.quiet),
    );
    let digit = problem.mode.rules().digit.map(|digit| digit.to_string());
    ui.spacing_mut().button_padding = vec2(7.0, 3.0);
    let button = Button::new(text)
        .wrap()
        .shortcut_text(digit.unwrap_or_default());
    ui.add(button).accessible_name(label)
}
