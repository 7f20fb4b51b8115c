//! The screen where a lesson is written: pages at the left, the board, and the sidebar.

mod caption;
mod findings;
mod modes;
mod page_tab;
mod palette;
mod strip;
mod toolbar;
mod typed;

use eframe::egui::{ScrollArea, Ui};

pub use self::caption::caption;
pub use self::findings::Findings;
pub use self::modes::mode_panel;
pub use self::toolbar::GO_TO;
use super::action::Kit;
use super::answers::Solved;
use super::board::{BoardView, Handling, Scene, Tool};
use super::command::Command;
use super::look::widgets::{choose, panel, warning, within};
use super::rooms::Rooms;
use crate::lesson::{History, Page, exercise_warning};

#[derive(Copy, Clone, Default, PartialEq)]
enum Tab {
    #[default]
    Mode,
    Words,
    Typed,
}

#[derive(Default)]
pub struct Writing {
    pub tool: Tool,
    pub strip: strip::Strip,
    pub typed: typed::Typed,
    pub findings: Findings,
    /// An exercise shows its mode's findings, not its solutions.
    pub hide_solutions: bool,
    tab: Tab,
    go_to: String,
}

impl Writing {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        kit: &mut Kit,
        rooms: &Rooms,
        board: &mut BoardView,
        history: &History,
        usable: &[Command],
    ) {
        let page = history.page();
        let live = board.live(page, Handling::Edit(self.tool));
        let solved = kit.answers.of(
            ui,
            &live.problem,
            live.task.as_ref().filter(|_| !self.hide_solutions),
        );
        let rows = solved.answer.rows(live.view.unsafe_forks);
        if rooms.list.width() > 0.0 {
            panel(ui, rooms.list);
            within(ui, "pages", rooms.list.shrink(6.0), |ui| {
                self.strip.show(ui, kit, history, usable)
            });
        }
        within(ui, "tools", rooms.tools, |ui| {
            toolbar::show(ui, kit, board, history, &mut self.go_to)
        });

        panel(ui, rooms.sidebar);
        let inner = rooms.sidebar.shrink(12.0);
        let (above, below) =
            inner.split_top_bottom_at_y(inner.bottom() - palette::height(inner, self.tool));
        let alone = within(
            ui,
            "sidebar",
            above.with_max_y(above.bottom() - 8.0),
            |ui| {
                let mut sidebar = |ui: &mut Ui, scroll_findings: bool| {
                    self.question(ui, kit, history, &live, &solved);
                    let mut list = |ui: &mut Ui| self.findings.show(ui, kit, board, &solved, &rows);
                    if scroll_findings {
                        ScrollArea::vertical()
                            .auto_shrink(false)
                            .show(ui, list)
                            .inner
                    } else {
                        list(ui)
                    }
                };
                // With little height the whole sidebar scrolls, or the findings would have none.
                if above.height() > 430.0 {
                    sidebar(ui, true)
                } else {
                    ScrollArea::vertical()
                        .auto_shrink(false)
                        .show(ui, |ui| sidebar(ui, false))
                        .inner
                }
            },
        );
        within(ui, "palette", below, |ui| {
            palette::show(ui, kit, board, &mut self.tool)
        });

        caption(ui, kit, rooms.caption, board, &live, self.advice(&live));
        let scene = Scene {
            page,
            live: &live,
            handling: Handling::Edit(self.tool),
            answer: Some(&rows),
            alone,
        };
        board.draw(ui, &mut kit.painter, &scene, |_| {});
    }

    /// The part of the sidebar above the answer.
    fn question(
        &mut self,
        ui: &mut Ui,
        kit: &mut Kit,
        history: &History,
        live: &Page,
        solved: &Solved,
    ) {
        let tabs = [
            (Tab::Mode, "Mode"),
            (Tab::Words, "Title and note"),
            (Tab::Typed, "Type in"),
        ];
        super::look::widgets::tabs(ui, &tabs, &mut self.tab);
        match self.tab {
            Tab::Mode => mode_panel(ui, kit, live, Some(&mut self.tool)),
            Tab::Words => page_tab::words(ui, kit, history),
            Tab::Typed => self.typed.show(ui, kit),
        }
        ui.separator();
        page_tab::exercise(ui, kit, live);
        if live.task.is_some() {
            let label = format!("{} findings", live.problem.mode.label());
            if page_tab::findings_differ(live) || self.hide_solutions {
                choose(
                    ui,
                    "",
                    &[(false, "Solutions"), (true, &label)],
                    &mut self.hide_solutions,
                );
            }
            let settled = solved.task.is_some() && !solved.pending;
            exercise_warning(live, &solved.answer)
                .filter(|_| settled)
                .inspect(|text| warning(ui, text));
        }
    }

    /// What the line under the board says when nothing is pointed at.
    fn advice<'a>(&self, page: &'a Page) -> &'a str {
        match self.tool {
            Tool::Stamp(_) => "Click squares to put this piece down. Esc goes back to the hand.",
            Tool::Erase => "Click a piece, a star or a mark to take it away.",
            Tool::Pen(_) => "Drag for an arrow, click for a ring. Draw the same again to erase it.",
            Tool::Label => "Click a square to write on it.",
            Tool::Star => {
                "Click a square for the goal, or up to 12 squares for stars. Click a star to take it away."
            }
            Tool::Hand if !page.note.is_empty() => &page.note,
            Tool::Hand if page.position().pieces().is_empty() => {
                "Drag pieces from the palette onto the board."
            }
            Tool::Hand => {
                "Drag a piece and watch the answer follow. Point at a square to see who attacks it."
            }
        }
    }
}
