//! The modes, the question that the chosen one asks, and its options.

use std::sync::Arc;

use eframe::egui::{Align, Button, Label, Layout, Ui};

use crate::app::action::{Action, Kit};
use crate::app::board::Tool;
use crate::app::look::theme::BODY;
use crate::app::look::widgets::{bold, choices, piece_button, tick};
use crate::chess::{Color, Piece, Role, role_name};
use crate::format::built_in::example_of;
use crate::lesson::{Page, Task};
use crate::solve::{Mode, words};

/// `tool` is `None` where the page cannot be edited.
pub fn mode_panel(ui: &mut Ui, kit: &mut Kit, page: &Page, tool: Option<&mut Tool>) {
    let (problem, writing) = (&page.problem, tool.is_some());
    let mut chosen = None;
    ui.scope(|ui| {
        let mut all_modes = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            for row in Mode::ALL.map(|mode| (mode, mode.label())).chunks(4) {
                chosen = choices(ui, row, problem.mode).or(chosen);
            }
        };
        // In a low window they fold away, so that the answer still shows.
        if ui.content_rect().height() > 530.0 {
            return all_modes(ui);
        }
        ui.menu_button(format!("{} ▾", problem.mode.label()), |ui| {
            ui.set_width(300.0);
            all_modes(ui);
        });
    });
    if let Some(mode) = chosen {
        kit.edit_page(move |page| page.set_mode(mode));
    }
    ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
        if writing
            && ui
                .button("Example")
                .on_hover_text("Adds a page with an example of this mode")
                .clicked()
        {
            kit.queue(Action::AddPages(
                example_of(problem.mode).map(Arc::new).into_iter().collect(),
            ));
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.add(Label::new(bold(words::question(problem), BODY)).wrap())
        });
    });
    match problem.mode {
        Mode::AttackAll => attacker(ui, kit, problem.attacker),
        Mode::Route => route(ui, kit, problem.safe_only, tool, chosen.is_some()),
        _ => {}
    }
    let moves = page.task.as_ref().is_some_and(|task| {
        !task.is_clicked(problem.mode) && task.mode(problem.mode) != Mode::Route
    });
    if writing && (problem.mode.lists_moves() || moves || problem.mode == Mode::None) {
        let sides = [
            (Color::White, "White to move"),
            (Color::Black, "Black to move"),
        ];
        if let Some(turn) = choices(ui, &sides, page.position().turn()) {
            kit.edit_page(move |page| page.problem.position.set_turn(turn));
        }
    }
    let mut unsafe_forks = page.view.unsafe_forks;
    let lists_forks = problem.mode == Mode::Forks && page.task != Some(Task::Find);
    if lists_forks && tick(ui, &mut unsafe_forks, "Show unsafe forks too").changed() {
        kit.edit_page(move |page| page.view.unsafe_forks = unsafe_forks);
    }
}

fn attacker(ui: &mut Ui, kit: &mut Kit, attacker: Piece) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        for role in Role::ALL {
            let (piece, name) = (
                role.of(attacker.color),
                format!("Attack with a {}", role_name(role)),
            );
            if piece_button(ui, &mut kit.painter, piece, &name, 28.0, piece == attacker)
                .on_hover_text(name)
                .clicked()
            {
                kit.edit_page(move |page| page.problem.attacker = piece);
            }
        }
        ui.add_space(4.0);
        if let Some(color) = choices(
            ui,
            &[(Color::White, "White"), (Color::Black, "Black")],
            attacker.color,
        ) {
            kit.edit_page(move |page| page.problem.attacker.color = color);
        }
    });
}

fn route(ui: &mut Ui, kit: &mut Kit, mut safe_only: bool, tool: Option<&mut Tool>, leaving: bool) {
    ui.horizontal(|ui| {
        if let Some(tool) = tool {
            let placing = *tool == Tool::Star;
            if ui
                .add(Button::new("★ Place stars").selected(placing))
                .clicked()
                || (placing && leaving)
            {
                *tool = if placing { Tool::Hand } else { Tool::Star };
            }
        }
        if tick(ui, &mut safe_only, "Safe squares only").changed() {
            kit.edit_page(move |page| page.problem.safe_only = safe_only);
        }
    });
}
