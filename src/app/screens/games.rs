//! Stepping through games, with the mode's answer live.

use std::sync::Arc;

use eframe::egui::{Align, Button, Layout, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::app::action::{Action, Kit};
use crate::app::board::{BoardView, Handling, Scene};
use crate::app::command::Command;
use crate::app::look::theme::colours;
use crate::app::look::widgets::{choices, clipped, main_button, panel, within};
use crate::app::rooms::Rooms;
use crate::app::write::{Findings, caption, mode_panel};
use crate::lesson::{Game, Page};
use crate::solve::Mode;
use crate::solve::words::count;

/// Moves listed on each side of the one on the board. No real game is cut short.
const MOVES_LISTED: usize = 300;

pub struct Games {
    pub games: Arc<Vec<Game>>,
    pub page: Arc<Page>,
    game: usize,
    /// The main line's nodes from the start, each with its move as written.
    moves: Vec<(usize, String)>,
    played: usize,
    findings: Findings,
    /// The lists scroll to the game and the move once, after a step.
    stepped: bool,
}

impl Games {
    pub fn new(games: Vec<Game>, mode: Mode) -> Option<Self> {
        let page = Page::new(games.first()?.start.clone(), mode).into();
        let findings = Findings::default();
        let mut new = Self {
            games: games.into(),
            page,
            game: 0,
            moves: Vec::new(),
            played: 0,
            findings,
            stepped: true,
        };
        new.turn_to(0);
        Some(new)
    }

    pub fn turn_to(&mut self, index: usize) {
        self.game = index.min(self.games.len() - 1);
        self.moves = [(0, "Start".into())]
            .into_iter()
            .chain(self.games[self.game].score_sheet())
            .collect();
        self.step_to(0);
    }

    pub fn other_game(&mut self, by: isize) {
        self.turn_to(self.game.saturating_add_signed(by));
    }

    pub fn step(&mut self, by: isize) {
        self.step_to(self.played.saturating_add_signed(by));
    }

    /// The mode and its options stay as they were.
    fn step_to(&mut self, played: usize) {
        (self.played, self.stepped) = (played.min(self.moves.len() - 1), true);
        let there = self.games[self.game].page_at(self.moves[self.played].0);
        let page = Arc::make_mut(&mut self.page);
        page.set_position(there.problem.position);
        (page.title, page.note, page.marks) = (there.title, there.note, there.marks);
    }

    pub fn show(&mut self, ui: &mut Ui, kit: &mut Kit, rooms: &Rooms, board: &mut BoardView) {
        let stepped = std::mem::take(&mut self.stepped);
        if rooms.list.width() > 0.0 {
            panel(ui, rooms.list);
            within(ui, "games", rooms.list.shrink(8.0), |ui| {
                self.list(ui, kit, stepped)
            });
        }
        panel(ui, rooms.sidebar);
        let inner = rooms.sidebar.shrink(12.0);
        let (above, below) =
            inner.split_top_bottom_at_y(inner.bottom() - (inner.height() * 0.34).round());
        within(ui, "moves", below, |ui| self.moves(ui, kit, stepped));
        let page = self.page.clone();
        let solved = kit.answers.of(ui, &page.problem, None);
        let rows = solved.answer.rows(page.view.unsafe_forks);
        let alone = within(ui, "answer", above.with_max_y(above.bottom() - 8.0), |ui| {
            ScrollArea::vertical()
                .auto_shrink(false)
                .show(ui, |ui| {
                    mode_panel(ui, kit, &page, None);
                    self.findings.show(ui, kit, board, &solved, &rows)
                })
                .inner
        });
        caption(
            ui,
            kit,
            rooms.caption,
            board,
            &page,
            if page.note.is_empty() {
                &page.title
            } else {
                &page.note
            },
        );
        let last = self.games[self.game].nodes[self.moves[self.played].0].step;
        let scene = Scene {
            page: &page,
            live: &page,
            handling: Handling::Point,
            answer: Some(&rows),
            alone,
        };
        board.draw(ui, &mut kit.painter, &scene, |canvas| {
            last.into_iter().for_each(|step| canvas.last_move(step))
        });
    }

    fn list(&self, ui: &mut Ui, kit: &mut Kit, stepped: bool) {
        const ROW: f32 = 42.0;
        if ui
            .vertical_centered_justified(|ui| main_button(ui, "Find exercises…"))
            .inner
            .clicked()
        {
            kit.queue(Command::Mine);
        }
        ui.weak(count(self.games.len(), "game"));
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW,
            self.games.len(),
            |ui, shown| {
                if stepped {
                    let top =
                        ui.cursor().min + vec2(0.0, (self.game as f32 - shown.start as f32) * ROW);
                    ui.scroll_to_rect(eframe::egui::Rect::from_min_size(top, vec2(1.0, ROW)), None);
                }
                for index in shown {
                    let (game, chosen) = (&self.games[index], index == self.game);
                    let name = format!(
                        "{}. {}",
                        game.number,
                        if game.title.is_empty() {
                            "Game"
                        } else {
                            &game.title
                        }
                    );
                    let rect = ui.allocate_space(vec2(ui.available_width(), ROW)).1;
                    let row = ui.interact(rect, ui.scope_id().with(index), Sense::CLICK);
                    row.widget_info(|| WidgetInfo::selected(Role::Button, true, chosen, &name));
                    if chosen || row.hovered() {
                        ui.painter().rect_filled(rect, 5.0, colours(ui).hovered);
                    }
                    let text = clipped(ui, &name, 13.0, colours(ui).text, rect.width() - 10.0, 2);
                    ui.painter().galley(
                        rect.left_center() + vec2(6.0, -text.size().y / 2.0),
                        text,
                        colours(ui).text,
                    );
                    if row.clicked() {
                        kit.queue(Action::TurnTo(index));
                    }
                }
            },
        );
    }

    fn moves(&mut self, ui: &mut Ui, kit: &mut Kit, stepped: bool) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if main_button(ui, "Keep as a page").clicked() {
                    kit.queue(Command::AddPage);
                }
                ui.with_layout(Layout::top_down(Align::Min), |ui| {
                    let steps = [
                        (Some(Command::Back), "‹ Back"),
                        (Some(Command::Forward), "Forward ›"),
                    ];
                    choices(ui, &steps, None)
                        .flatten()
                        .into_iter()
                        .for_each(|command| kit.queue(command));
                });
            });
        });
        let mut clicked = None;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            let spacing = ui.spacing_mut();
            (
                spacing.item_spacing,
                spacing.button_padding,
                spacing.interact_size,
            ) = (vec2(0.0, 0.0), vec2(3.0, 1.0), vec2(1.0, 23.0));
            ui.horizontal_wrapped(|ui| {
                let first = self.played.saturating_sub(MOVES_LISTED);
                for (index, (_, text)) in self
                    .moves
                    .iter()
                    .enumerate()
                    .skip(first)
                    .take(2 * MOVES_LISTED)
                {
                    // The arrow keys step, so Tab need not stop at each move.
                    let button =
                        ui.add(Button::selectable(index == self.played, text).sense(Sense::CLICK));
                    if stepped && index == self.played {
                        button.scroll_to_me(None);
                    }
                    clicked = clicked.or(button.clicked().then_some(index));
                }
            });
        });
        if let Some(index) = clicked {
            self.step_to(index);
        }
    }
}
