//! A field for a player's name, with the names that fit it below.

use eframe::egui::Ui;

use crate::app::widgets::controls::labelled_field;
use crate::words::tr;

const NAMES_SUGGESTED: usize = 4;

pub fn player_field(ui: &mut Ui, player: &mut String, names: &[String]) {
    labelled_field(
        ui,
        "player",
        &tr!("mine-player"),
        player,
        &tr!("mine-everyone"),
    );
    let typed = player.trim().to_lowercase();
    let fitting = names
        .iter()
        .filter(|name| name.to_lowercase().contains(&typed));
    ui.horizontal_wrapped(|ui| {
        for name in fitting.take(NAMES_SUGGESTED) {
            if ui.link(name).clicked() {
                player.clone_from(name);
            }
            ui.add_space(6.0);
        }
    });
}
