//! Asks for a recipe of fresh exercises.

use std::sync::Arc;

use eframe::egui::Ui;

use super::{Busy, Dialog, buttons};
use crate::app::action::{Action, Kit};
use crate::app::look::widgets::{choose, labelled_field, warning};
use crate::app::screens::practise::Practise;
use crate::chess::{Role, role_name};
use crate::lesson::{LEVELS, MAX_GENERATED, Recipe, generate, roles_for};
use crate::solve::Mode;
use crate::solve::words::capital;

pub struct Generate {
    theme: Mode,
    role: Option<Role>,
    level: usize,
    count: String,
    seed: String,
}

impl Generate {
    pub fn new(mode: Mode) -> Self {
        let now = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        let theme = if roles_for(mode).is_empty() {
            Mode::Forks
        } else {
            mode
        };
        Self {
            theme,
            role: None,
            level: 0,
            count: "12".into(),
            seed: (now.as_millis() % 100_000).to_string(),
        }
    }

    fn recipe(&self) -> Result<Recipe, String> {
        let count = self
            .count
            .trim()
            .parse()
            .ok()
            .filter(|count| (1..=MAX_GENERATED).contains(count));
        let count = count.ok_or(format!("Ask for 1 to {MAX_GENERATED} exercises."))?;
        let seed = self
            .seed
            .trim()
            .parse()
            .map_err(|_| "The seed must be a whole number.")?;
        Ok(Recipe {
            theme: self.theme,
            role: self.role,
            level: self.level,
            count,
            seed,
        })
    }
}

impl Dialog for Generate {
    fn title(&self) -> &str {
        "Make exercises"
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        let themes = Mode::ALL
            .into_iter()
            .filter(|&mode| !roles_for(mode).is_empty());
        for (row, label) in themes
            .map(|mode| (mode, mode.label()))
            .collect::<Vec<_>>()
            .chunks(5)
            .zip(["Theme", ""])
        {
            choose(ui, label, row, &mut self.theme);
        }
        let roles = roles_for(self.theme);
        self.role = self.role.filter(|role| roles.contains(role));
        let names: Vec<_> = roles
            .iter()
            .map(|&role| (Some(role), capital(role_name(role))))
            .collect();
        let pieces: Vec<_> = [(None, "Any")]
            .into_iter()
            .chain(names.iter().map(|(role, name)| (*role, name.as_str())))
            .collect();
        choose(ui, "Piece", &pieces, &mut self.role);
        choose(
            ui,
            "Level",
            &LEVELS.into_iter().enumerate().collect::<Vec<_>>(),
            &mut self.level,
        );
        ui.add_space(3.0);
        ui.columns_const(|[left, right]| {
            labelled_field(left, "How many", &mut self.count, "");
            labelled_field(right, "Seed", &mut self.seed, "");
        });
        ui.weak("The same seed gives the same exercises again.");
        let recipe = self.recipe().inspect_err(|cause| warning(ui, cause));
        match (
            buttons(ui, &["Add to the lesson", "Practise now", "Cancel"]),
            recipe,
        ) {
            (Some(2), _) => false,
            (None, _) | (_, Err(_)) => true,
            (Some(choice), Ok(recipe)) => {
                kit.queue(Busy::new("Making exercises", move |_| {
                    let pages: Vec<_> = generate(&recipe).into_iter().map(Arc::new).collect();
                    let few = format!(
                        "Only {} different ones could be made of this kind.",
                        pages.len()
                    );
                    let few = (pages.len() < recipe.count).then_some(Action::Tell(few));
                    [if choice == 0 {
                        Action::AddPages(pages)
                    } else {
                        Practise::start(pages).into()
                    }]
                    .into_iter()
                    .chain(few)
                    .collect()
                }));
                false
            }
        }
    }
}
