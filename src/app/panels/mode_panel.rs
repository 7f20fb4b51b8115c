//! The modes, the question that the chosen one asks, and its options.

use std::sync::Arc;

use eframe::egui::{Align, Button, Label, Layout, RichText, Ui};

use super::mode_buttons::{folded_mode_buttons, mode_buttons};
use crate::app::board::Tool;
use crate::app::context::{Action, UiContext};
use crate::app::widgets::controls::{bold, choices, piece_button, tick};
use crate::app::widgets::theme::BODY;
use crate::chess::{Bounds, Color, Piece, Position, Role};
use crate::format::built_in::{drop_example_words, example_of};
use crate::lesson::Page;
use crate::modes::{Mode, Subject};
use crate::words::tr;

/// The side of each.
pub const ATTACKER_BUTTON: f32 = 28.0;

/// In a lower window the modes fold away, so that the answer still shows.
const HEIGHT_FOR_ALL_MODES: f32 = 530.0;

/// In a lower window they fold away sooner, to leave room for the moves.
const HEIGHT_FOR_MODES_AND_MOVES: f32 = 760.0;

/// Where the panel is, which decides what it offers.
pub enum ModeOptions<'a> {
    SettingUp(&'a mut Tool),
    Playing,
}

impl ModeOptions<'_> {
    /// Whether the modes take two rows, rather than one.
    pub fn has_room_for_all(&self, ui: &Ui) -> bool {
        let needed = match self {
            Self::Playing => HEIGHT_FOR_MODES_AND_MOVES,
            Self::SettingUp(_) => HEIGHT_FOR_ALL_MODES,
        };
        ui.content_rect().height() > needed
    }
}

pub fn mode_panel(ui: &mut Ui, cx: &mut UiContext, page: &Page, options: ModeOptions) {
    let problem = &page.problem;
    let has_room_for_all = options.has_room_for_all(ui);
    let mut tool = match options {
        ModeOptions::SettingUp(tool) => Some(tool),
        ModeOptions::Playing => None,
    };
    let can_edit = tool.is_some();
    let clicked = if has_room_for_all {
        ui.scope(|ui| mode_buttons(ui, problem)).inner
    } else {
        folded_mode_buttons(ui, problem.mode)
    };
    question(ui, cx, page, can_edit);
    if let Some(mode) = clicked {
        cx.edit_page(move |page| page.set_mode(mode));
        if let Some(tool) = &mut tool
            && **tool == Tool::Star
        {
            **tool = Tool::Hand;
        }
    }
    match problem.mode.subject() {
        Subject::NewPiece => attacker_options(ui, cx, problem.attacker),
        Subject::Route => route_options(ui, cx, problem.safe_only, tool),
        Subject::Nothing
        | Subject::Position
        | Subject::Moves
        | Subject::BestMoves
        | Subject::ChosenPiece => {}
    }
    if can_edit && page.has_a_turn() {
        side_to_move(ui, cx, page.position().turn());
    }
    if let Some(label) = page.show_hidden_label() {
        let mut shows_hidden = page.view.unsafe_forks;
        if tick(ui, &mut shows_hidden, &label.text()).changed() {
            cx.edit_page(move |page| page.view.unsafe_forks = shows_hidden);
        }
    }
}

/// Whether it is an empty page or an example, with nothing changed but the mode.
fn is_nobodys_work(page: &Page) -> bool {
    let empty = Page::new(Position::new(Bounds::CHESSBOARD, []), Mode::None);
    let mut untouched = vec![empty];
    for &mode in Mode::ALL {
        untouched.extend(example_of(mode).cloned());
    }
    let mut page = page.clone();
    drop_example_words(&mut page);
    untouched.into_iter().any(|mut other| {
        other.problem.mode = page.problem.mode;
        drop_example_words(&mut other);
        other == page
    })
}

fn question(ui: &mut Ui, cx: &mut UiContext, page: &Page, can_edit: bool) {
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        if can_edit && let Some(example) = example_of(page.problem.mode) {
            let button = ui.button(tr!("mode-example"));
            if button.on_hover_text(tr!("mode-example-tip")).clicked() {
                if is_nobodys_work(page) {
                    cx.edit_page(|page| *page = example.clone());
                } else {
                    cx.queue(Action::AddPages(vec![Arc::new(example.clone())]));
                }
            }
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            let text = if page.problem.mode.is_diagram() && !can_edit {
                RichText::new(tr!("mode-none-while-playing")).weak()
            } else {
                bold(page.problem.question().text(), BODY)
            };
            ui.add(Label::new(text).wrap());
        });
    });
}

fn attacker_options(ui: &mut Ui, cx: &mut UiContext, attacker: Piece) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for role in Role::ALL {
            let piece = role.of(attacker.color);
            let name = tr!("mode-attack-with", role = role);
            let button = piece_button(
                ui,
                &mut cx.painter,
                piece,
                &name,
                ATTACKER_BUTTON,
                piece == attacker,
            );
            if button.on_hover_text(name).clicked() {
                cx.edit_page(move |page| page.problem.attacker = piece);
            }
        }
        ui.add_space(4.0);
        let sides = Color::ALL.map(|side| (side, tr!("side-name", side = side)));
        if let Some(color) = choices(ui, &sides, attacker.color) {
            cx.edit_page(move |page| page.problem.attacker.color = color);
        }
    });
}

fn route_options(ui: &mut Ui, cx: &mut UiContext, mut safe_only: bool, tool: Option<&mut Tool>) {
    ui.horizontal(|ui| {
        if let Some(tool) = tool {
            let is_placing = *tool == Tool::Star;
            let button = Button::new(tr!("mode-place-stars")).selected(is_placing);
            if ui.add(button).clicked() {
                *tool = if is_placing { Tool::Hand } else { Tool::Star };
            }
        }
        if tick(ui, &mut safe_only, &tr!("mode-safe-only")).changed() {
            cx.edit_page(move |page| page.problem.safe_only = safe_only);
        }
    });
}

fn side_to_move(ui: &mut Ui, cx: &mut UiContext, turn: Color) {
    let sides = Color::ALL.map(|side| (side, tr!("mode-side-to-move", side = side)));
    if let Some(turn) = choices(ui, &sides, turn) {
        cx.edit_page(move |page| page.set_turn(turn));
    }
}
