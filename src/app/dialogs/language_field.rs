//! The choice of a language for something that is handed to children.

use eframe::egui::{ComboBox, Ui};

use crate::app::context::UiContext;
use crate::words::{Language, tr};

pub fn language_field(ui: &mut Ui, cx: &UiContext, language: &mut Language) {
    ui.add_space(3.0);
    ui.horizontal(|ui| {
        let label = ui.weak(tr!("language-label"));
        let field = ComboBox::from_id_salt("language")
            .selected_text(language.catalogue.name())
            .show_ui(ui, |ui| {
                for catalogue in cx.languages.all() {
                    let other = Language::current().switched_to(catalogue);
                    ui.selectable_value(language, other, catalogue.name());
                }
            });
        field.response.labelled_by(label.id);
    });
}

/// "Forks (es)", so that it does not replace the one in the window's language.
pub fn file_name_in(name: &str, language: Language) -> String {
    if language.catalogue == Language::current().catalogue {
        name.into()
    } else {
        format!("{name} ({})", language.catalogue.code)
    }
}
