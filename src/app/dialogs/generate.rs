//! Asks for a recipe of fresh exercises.

use std::sync::Arc;

use eframe::egui::Ui;

use super::busy::Busy;
use super::buttons::buttons;
use super::starting::start_practice;
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::widgets::controls::{choose, choose_in_rows, labelled_field, warning};
use crate::chess::Role;
use crate::lesson::{MAX_GENERATED, Recipe, fresh_seed, generate, roles_for};
use crate::modes::{Level, Mode};
use crate::words::tr;

pub struct GenerateDialog {
    theme: Mode,
    role: Option<Role>,
    level: Level,
    count: String,
    seed: String,
}

#[derive(Copy, Clone, PartialEq, Eq)]
enum Button {
    Add,
    Practise,
    Cancel,
}

fn make(recipe: Recipe, button: Button) -> Busy {
    Busy::new(tr!("generate-busy"), move |_| {
        let pages: Vec<_> = generate(&recipe).into_iter().map(Arc::new).collect();
        let made = pages.len();
        let mut actions = Vec::new();
        if button == Button::Practise {
            actions.push(start_practice(pages).into());
        } else {
            actions.push(Action::AddPages(pages));
        }
        if made < recipe.count {
            actions.push(Action::Tell(tr!("generate-too-few", count = made)));
        }
        actions
    })
}

impl GenerateDialog {
    pub fn new(mode: Mode) -> Self {
        Self {
            theme: if roles_for(mode).is_empty() {
                Mode::Forks
            } else {
                mode
            },
            role: None,
            level: Level::Easy,
            count: "12".into(),
            seed: fresh_seed().to_string(),
        }
    }

    fn recipe(&self) -> Result<Recipe, String> {
        let Ok(count @ 1..=MAX_GENERATED) = self.count.trim().parse() else {
            return Err(tr!("generate-bad-count", limit = MAX_GENERATED));
        };
        let Ok(seed) = self.seed.trim().parse() else {
            return Err(tr!("generate-bad-seed"));
        };
        Ok(Recipe {
            theme: self.theme,
            role: self.role,
            level: self.level,
            count,
            seed,
        })
    }

    fn show_options(&mut self, ui: &mut Ui) {
        let mut themes = Vec::new();
        for &mode in Mode::ALL {
            if !roles_for(mode).is_empty() {
                themes.push((mode, mode.label().text()));
            }
        }
        choose_in_rows(ui, &tr!("generate-theme"), &themes, 5, &mut self.theme);
        let roles = roles_for(self.theme);
        self.role = self.role.filter(|role| roles.contains(role));
        let mut pieces = vec![(None, tr!("generate-any-piece"))];
        for &role in roles {
            pieces.push((Some(role), tr!("role-label", role = role)));
        }
        choose(ui, &tr!("generate-piece"), &pieces, &mut self.role);
        let levels = Level::ALL.map(|level| (level, level.label().text()));
        choose(ui, &tr!("generate-level"), &levels, &mut self.level);
        ui.add_space(3.0);
        ui.columns_const(|[left, right]| {
            labelled_field(left, "count", &tr!("generate-count"), &mut self.count, "");
            labelled_field(right, "seed", &tr!("generate-seed"), &mut self.seed, "");
        });
        ui.weak(tr!("generate-seed-help"));
    }
}

impl Dialog for GenerateDialog {
    fn id(&self) -> &'static str {
        "generate"
    }

    fn title(&self) -> String {
        tr!("generate-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        self.show_options(ui);
        let recipe = self.recipe();
        if let Err(cause) = &recipe {
            warning(ui, cause);
        }
        let options = [
            (Button::Add, tr!("generate-add")),
            (Button::Practise, tr!("generate-practise")),
            (Button::Cancel, tr!("button-cancel")),
        ];
        match (buttons(ui, &options), recipe) {
            (Some(Button::Cancel), _) => false,
            (Some(button), Ok(recipe)) => {
                cx.queue(make(recipe, button));
                false
            }
            _ => true,
        }
    }
}
