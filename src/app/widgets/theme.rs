//! Fonts, sizes, and colours named by purpose.

use std::sync::{Arc, LazyLock};

use eframe::egui::style::{ScrollStyle, WidgetVisuals};
use eframe::egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Spacing, Stroke, Style,
    TextStyle, Theme, Ui, Visuals, vec2,
};

use super::color32;
use crate::draw::{BoardColors, Rgba, text};

/// The size of ordinary text.
pub const BODY: f32 = 14.0;

static BOLD_FAMILY: LazyLock<FontFamily> = LazyLock::new(|| FontFamily::Name("bold".into()));

pub struct ThemeColors {
    /// Behind the board.
    pub table: Color32,
    pub panel: Color32,
    pub field: Color32,
    pub button: Color32,
    pub hovered: Color32,
    pub rule: Color32,
    pub text: Color32,
    pub quiet: Color32,
    /// Under white text.
    pub chosen: Color32,
    pub answer: Color32,
    pub right: Color32,
    pub wrong: Color32,
    /// A pupil's stars, and a score between right and wrong.
    pub gold: Color32,
    /// Each side's share of a graph.
    pub white_side: Color32,
    pub black_side: Color32,
    pub board: &'static BoardColors,
}

const fn hex(rgb: u32) -> Color32 {
    let [red, green, blue, _] = Rgba::hex(rgb).0;
    Color32::from_rgb(red, green, blue)
}

pub const LIGHT: ThemeColors = ThemeColors {
    table: hex(0xefebe3),
    panel: hex(0xfcfaf6),
    field: hex(0xffffff),
    button: hex(0xebe5da),
    hovered: hex(0xdfe6f2),
    rule: hex(0xd6cebf),
    text: hex(0x24211d),
    quiet: hex(0x645c51),
    chosen: hex(0x1259c3),
    answer: hex(0x1259c3),
    right: hex(0x0b6e55),
    wrong: hex(0xb02810),
    gold: hex(0xd08a00),
    white_side: hex(0xffffff),
    black_side: hex(0x6b645a),
    board: &BoardColors::LIGHT,
};

pub const DARK: ThemeColors = ThemeColors {
    table: hex(0x1a1c20),
    panel: hex(0x24272d),
    field: hex(0x17191d),
    button: hex(0x353a43),
    hovered: hex(0x3b4a63),
    rule: hex(0x3c414b),
    text: hex(0xebe9e4),
    quiet: hex(0xaab0ba),
    chosen: hex(0x2865cb),
    answer: hex(0x8fbaff),
    right: hex(0x62d6b0),
    wrong: hex(0xff9b85),
    gold: hex(0xffc83d),
    white_side: hex(0xc9ccd2),
    black_side: hex(0x101114),
    board: &BoardColors::DARK,
};

pub fn colors(ui: &Ui) -> &'static ThemeColors {
    if ui.visuals().dark_mode {
        &DARK
    } else {
        &LIGHT
    }
}

pub fn font(size: f32, bold: bool) -> FontId {
    if bold {
        FontId::new(size, BOLD_FAMILY.clone())
    } else {
        FontId::new(size, FontFamily::Proportional)
    }
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(font_definitions());
    ctx.options_mut(|options| {
        // These keys are commands of our own, so that they are listed, and quitting asks first.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.fallback_theme = Theme::Light;
    });
    ctx.style_mut_of(Theme::Light, |style| apply_style(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| apply_style(style, &DARK));
}

fn font_definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let [regular, bold, signs] = text::font_files();
    let mono = dejavu::sans_mono::regular();
    for (name, file) in [
        ("regular", regular),
        ("bold", bold),
        ("signs", signs),
        ("mono", mono),
    ] {
        let data = Arc::new(FontData::from_static(file));
        fonts.font_data.insert(name.into(), data);
    }
    for (family, preferred) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "mono"),
        (BOLD_FAMILY.clone(), "bold"),
    ] {
        let names = vec![preferred.into(), "signs".into()];
        fonts.families.insert(family, names);
    }
    fonts
}

fn apply_style(style: &mut Style, colors: &ThemeColors) {
    style.text_styles = [
        (TextStyle::Small, font(12.0, false)),
        (TextStyle::Body, font(BODY, false)),
        (TextStyle::Button, font(BODY, false)),
        (TextStyle::Monospace, font(BODY, false)),
        (TextStyle::Heading, font(19.0, true)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    style.visuals.window_corner_radius = 10.into();
    style.visuals.menu_corner_radius = 8.into();
    // A blinking cursor would draw frames for ever.
    style.visuals.text_cursor.blink = false;
    apply_spacing(&mut style.spacing);
    apply_colors(&mut style.visuals, colors);
}

fn apply_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(5.0, 5.0);
    spacing.button_padding = vec2(9.0, 3.0);
    spacing.interact_size = vec2(36.0, 27.0);
    spacing.icon_width = 17.0;
    spacing.icon_width_inner = 10.0;
    spacing.scroll = ScrollStyle {
        bar_width: 7.0,
        bar_inner_margin: 2.0,
        ..ScrollStyle::solid()
    };
}

fn apply_colors(visuals: &mut Visuals, colors: &ThemeColors) {
    visuals.panel_fill = colors.panel;
    visuals.window_fill = colors.panel;
    visuals.window_stroke = Stroke::new(1.0, colors.rule);
    visuals.extreme_bg_color = colors.button;
    visuals.text_edit_bg_color = Some(colors.field);
    visuals.weak_text_color = Some(colors.quiet);
    visuals.hyperlink_color = colors.answer;
    visuals.selection.bg_fill = colors.chosen;
    visuals.selection.stroke = Stroke::new(1.0, color32(Rgba::WHITE));
    visuals.text_cursor.stroke = Stroke::new(2.0, colors.answer);

    let widgets = &mut visuals.widgets;
    style_widget(&mut widgets.noninteractive, colors.panel, colors);
    style_widget(&mut widgets.inactive, colors.button, colors);
    style_widget(&mut widgets.hovered, colors.hovered, colors);
    style_widget(&mut widgets.active, colors.hovered, colors);
    style_widget(&mut widgets.open, colors.hovered, colors);

    // These fill a scroll bar's handle.
    widgets.inactive.bg_fill = colors.button.lerp_to_gamma(colors.quiet, 0.45);
    widgets.hovered.bg_fill = colors.quiet;
    widgets.active.bg_fill = colors.quiet;
}

fn style_widget(widget: &mut WidgetVisuals, fill: Color32, colors: &ThemeColors) {
    widget.bg_fill = fill;
    widget.weak_bg_fill = fill;
    widget.fg_stroke = Stroke::new(1.5, colors.text);
    widget.bg_stroke = Stroke::new(1.0, colors.rule);
    widget.corner_radius = 5.into();
    widget.expansion = 0.0;
}
