//! Asks which puzzles to take from a Lichess puzzle file.

use eframe::egui::Ui;

use super::buttons::{Reply, confirm_or_cancel};
use crate::app::context::{Dialog, FileAction, PuzzleChoice, Source, UiContext};
use crate::app::widgets::controls::{choices, labelled_field, warning};
use crate::format::Filter;
use crate::lesson::MAX_PAGES;
use crate::words::tr;

pub struct PuzzlesDialog {
    source: Source,
    theme: String,
    lowest: String,
    highest: String,
    count: String,
}

/// Lichess's names for the themes that beginners need most.
fn common_themes() -> [(&'static str, String); 8] {
    [
        ("", tr!("puzzles-any")),
        ("fork", tr!("puzzles-fork")),
        ("pin", tr!("puzzles-pin")),
        ("skewer", tr!("puzzles-skewer")),
        ("discoveredAttack", tr!("puzzles-discovery")),
        ("hangingPiece", tr!("puzzles-hanging")),
        ("mateIn1", tr!("puzzles-mate-in", moves = 1)),
        ("mateIn2", tr!("puzzles-mate-in", moves = 2)),
    ]
}

fn number(text: &str, if_empty: u32) -> Result<u32, String> {
    match text.trim() {
        "" => Ok(if_empty),
        text => text
            .parse()
            .map_err(|_| tr!("puzzles-not-a-number", text = text)),
    }
}

impl PuzzlesDialog {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            theme: String::new(),
            lowest: String::new(),
            highest: String::new(),
            count: "50".into(),
        }
    }

    fn choice(&self) -> Result<PuzzleChoice, String> {
        let ratings = number(&self.lowest, 0)?..=number(&self.highest, u32::MAX)?;
        let limit = number(&self.count, 0)? as usize;
        if ratings.is_empty() {
            return Err(tr!("puzzles-bad-ratings"));
        }
        if !(1..=MAX_PAGES).contains(&limit) {
            return Err(tr!("puzzles-bad-count", limit = MAX_PAGES));
        }
        let rating = if ratings == (0..=u32::MAX) {
            None
        } else {
            Some(ratings)
        };
        Ok(PuzzleChoice {
            filter: Filter {
                theme: self.theme.trim().into(),
                rating,
            },
            limit,
        })
    }
}

impl Dialog for PuzzlesDialog {
    fn id(&self) -> &'static str {
        "puzzles"
    }

    fn title(&self) -> String {
        tr!("puzzles-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        for row in common_themes().chunks(4) {
            if let Some(theme) = choices(ui, row, self.theme.as_str()) {
                self.theme = theme.to_string();
            }
        }
        let any = tr!("puzzles-any");
        labelled_field(ui, "theme", &tr!("puzzles-theme"), &mut self.theme, &any);
        ui.columns_const(|[left, middle, right]| {
            labelled_field(
                left,
                "lowest",
                &tr!("puzzles-lowest"),
                &mut self.lowest,
                &any,
            );
            labelled_field(
                middle,
                "highest",
                &tr!("puzzles-highest"),
                &mut self.highest,
                &any,
            );
            labelled_field(right, "count", &tr!("puzzles-count"), &mut self.count, &any);
        });
        let choice = self.choice();
        if let Err(cause) = &choice {
            warning(ui, cause);
        }
        match (confirm_or_cancel(ui, tr!("puzzles-confirm")), choice) {
            (Some(Reply::Confirm), Ok(choice)) => {
                cx.queue(FileAction::ReadPuzzles(self.source.clone(), choice));
                false
            }
            (Some(Reply::Cancel), _) => false,
            _ => true,
        }
    }
}
