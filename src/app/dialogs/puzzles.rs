//! Asks which puzzles to take from a Lichess puzzle file.

use eframe::egui::Ui;

use super::{Dialog, buttons};
use crate::app::action::Kit;
use crate::app::files::{Errand, Source};
use crate::app::look::widgets::{choices, labelled_field, warning};
use crate::format::Filter;
use crate::lesson::MAX_PAGES;

const THEMES: [[(&str, &str); 4]; 2] = [
    [
        ("", "Any"),
        ("fork", "Fork"),
        ("pin", "Pin"),
        ("skewer", "Skewer"),
    ],
    [
        ("discoveredAttack", "Discovery"),
        ("hangingPiece", "Hanging piece"),
        ("mateIn1", "Mate in 1"),
        ("mateIn2", "Mate in 2"),
    ],
];

pub struct Puzzles {
    source: Source,
    theme: String,
    numbers: [String; 3],
}

impl Puzzles {
    pub fn new(source: Source) -> Self {
        Self {
            source,
            theme: String::new(),
            numbers: [String::new(), String::new(), "50".into()],
        }
    }

    fn wanted(&self) -> Result<(Filter, usize), String> {
        let number = |index: usize, blank: u32| match self.numbers[index].trim() {
            "" => Ok(blank),
            text => text
                .parse()
                .map_err(|_| format!("“{text}” is not a whole number.")),
        };
        let (rating, limit) = (number(0, 0)?..=number(1, u32::MAX)?, number(2, 0)? as usize);
        if rating.is_empty() {
            return Err("The lowest rating is above the highest.".into());
        } else if !(1..=MAX_PAGES).contains(&limit) {
            return Err(format!("Ask for 1 to {MAX_PAGES} puzzles."));
        }
        let rating = Some(rating).filter(|rating| *rating != (0..=u32::MAX));
        Ok((
            Filter {
                theme: self.theme.trim().into(),
                rating,
            },
            limit,
        ))
    }
}

impl Dialog for Puzzles {
    fn title(&self) -> &str {
        "Which puzzles?"
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        for row in THEMES {
            let chosen = row
                .iter()
                .find(|theme| theme.0 == self.theme)
                .map_or("?", |theme| theme.0);
            choices(ui, &row, chosen).inspect(|&theme| self.theme = theme.into());
        }
        labelled_field(ui, "Theme, as Lichess names it", &mut self.theme, "Any");
        ui.columns(3, |columns| {
            for ((ui, text), name) in columns.iter_mut().zip(&mut self.numbers).zip([
                "Lowest rating",
                "Highest rating",
                "How many",
            ]) {
                labelled_field(ui, name, text, "Any");
            }
        });
        let wanted = self.wanted().inspect_err(|cause| warning(ui, cause));
        match (buttons(ui, &["Open them", "Cancel"]), wanted) {
            (Some(0), Ok(wanted)) => kit.queue(Errand::Read(self.source.clone(), Some(wanted))),
            (choice, _) => return choice != Some(1),
        }
        false
    }
}
