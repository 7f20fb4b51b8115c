//! The menu of languages. It bears a globe, and each language names itself, so that it can be
//! found without reading any one of them.

use eframe::egui::containers::menu::MenuButton;
use eframe::egui::{Button, Rect, Shape, Stroke, Ui, vec2};

use crate::app::context::{LanguageAction, UiContext};
use crate::app::storage::{Notation, Settings};
use crate::app::widgets::theme::colors;
use crate::words::{Language, tr};

const BUTTON_WIDTH: f32 = 30.0;
const GLOBE_RADIUS: f32 = 8.0;
const SAMPLE_MOVES: &str = "Nf3  Bb5  Qe2";

pub fn language_menu(ui: &mut Ui, cx: &mut UiContext, settings: &Settings) {
    let button = Button::new("").min_size(vec2(BUTTON_WIDTH, 27.0));
    let (response, _) = MenuButton::from_button(button).ui(ui, |ui| {
        ui.spacing_mut().interact_size.y = 24.0;
        ui.spacing_mut().item_spacing.y = 2.0;
        language_items(ui, cx, settings);
        if !settings.pupil_mode {
            ui.separator();
            notation_items(ui, cx);
            ui.separator();
            if ui.button(tr!("language-add")).clicked() {
                cx.queue(LanguageAction::Explain);
            }
        }
    });
    draw_globe(ui, response.rect);
    let name = tr!("language-label");
    response.on_hover_text(&name).accessible_name(name);
}

fn language_items(ui: &mut Ui, cx: &mut UiContext, settings: &Settings) {
    for catalogue in cx.languages.all() {
        let is_chosen = catalogue == Language::current().catalogue;
        if ui.selectable_label(is_chosen, catalogue.name()).clicked() {
            cx.queue(LanguageAction::Choose(Some(catalogue.code.clone())));
        }
    }
    let can_go_back = settings.language.is_some() && !settings.pupil_mode;
    if can_go_back && ui.button(tr!("language-of-system")).clicked() {
        cx.queue(LanguageAction::Choose(None));
    }
}

fn notation_items(ui: &mut Ui, cx: &mut UiContext) {
    ui.weak(tr!("language-notation"));
    let language = Language::current();
    let mut offered = Vec::new();
    for notation in Notation::ALL {
        let letters = notation.letters(language.catalogue);
        if offered.contains(&letters) {
            continue;
        }
        offered.push(letters);
        let sample = letters.spell(SAMPLE_MOVES);
        if ui
            .selectable_label(letters == language.letters, sample)
            .clicked()
        {
            cx.queue(LanguageAction::SetNotation(notation));
        }
    }
}

/// The fonts have none.
fn draw_globe(ui: &Ui, button: Rect) {
    let center = button.center();
    let stroke = Stroke::new(1.2, colors(ui).text);
    let painter = ui.painter();
    painter.circle_stroke(center, GLOBE_RADIUS, stroke);
    let meridian = vec2(GLOBE_RADIUS * 0.45, GLOBE_RADIUS - 0.6);
    painter.add(Shape::ellipse_stroke(center, meridian, stroke));
    for latitude in [-0.35, 0.35] {
        let half_width = GLOBE_RADIUS * 0.94;
        let across = center.x - half_width..=center.x + half_width;
        painter.hline(across, center.y + GLOBE_RADIUS * latitude, stroke);
    }
}
