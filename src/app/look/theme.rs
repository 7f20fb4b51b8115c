//! Fonts, sizes, and colours named by purpose.

use std::sync::Arc;

use eframe::egui::{
    self, Color32, Context, FontData, FontDefinitions, FontFamily, FontId, Stroke, TextStyle,
    Theme, Ui, vec2,
};

use super::colour;
use crate::draw::{Ink, Inks, text};

pub const BODY: f32 = 14.0;

pub struct Colours {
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
    pub board: &'static Inks,
}

const fn hex(rgb: u32) -> Color32 {
    let [red, green, blue, _] = Ink::hex(rgb).0;
    Color32::from_rgb(red, green, blue)
}

pub const LIGHT: Colours = Colours {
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
    board: &Inks::LIGHT,
};

pub const DARK: Colours = Colours {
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
    board: &Inks::DARK,
};

pub fn colours(ui: &Ui) -> &'static Colours {
    if ui.visuals().dark_mode {
        &DARK
    } else {
        &LIGHT
    }
}

pub fn font(size: f32, bold: bool) -> FontId {
    static BOLD: std::sync::LazyLock<FontFamily> =
        std::sync::LazyLock::new(|| FontFamily::Name("bold".into()));
    FontId::new(
        size,
        if bold {
            BOLD.clone()
        } else {
            FontFamily::Proportional
        },
    )
}

pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (name, file) in ["regular", "bold", "signs"]
        .into_iter()
        .zip(text::font_files())
    {
        fonts
            .font_data
            .insert(name.into(), Arc::new(FontData::from_static(file)));
    }
    for (family, first) in [
        (FontFamily::Proportional, "regular"),
        (FontFamily::Monospace, "regular"),
        (font(BODY, true).family, "bold"),
    ] {
        fonts
            .families
            .insert(family, vec![first.into(), "signs".into()]);
    }
    ctx.set_fonts(fonts);
    // These keys are commands of our own, so that they are listed, and quitting asks first.
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
        options.fallback_theme = Theme::Light;
    });
    ctx.style_mut_of(Theme::Light, |style| dress(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| dress(style, &DARK));
}

fn dress(style: &mut egui::Style, colours: &Colours) {
    style.text_styles = [
        (TextStyle::Small, font(12.0, false)),
        (TextStyle::Body, font(BODY, false)),
        (TextStyle::Button, font(BODY, false)),
        (TextStyle::Monospace, font(BODY, false)),
        (TextStyle::Heading, font(19.0, true)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(5.0, 5.0), vec2(9.0, 3.0));
    (
        spacing.interact_size,
        spacing.icon_width,
        spacing.icon_width_inner,
    ) = (vec2(36.0, 27.0), 17.0, 10.0);
    spacing.scroll = egui::style::ScrollStyle {
        bar_width: 7.0,
        bar_inner_margin: 2.0,
        ..egui::style::ScrollStyle::solid()
    };

    let visuals = &mut style.visuals;
    (
        visuals.panel_fill,
        visuals.window_fill,
        visuals.extreme_bg_color,
    ) = (colours.panel, colours.panel, colours.button);
    (visuals.text_edit_bg_color, visuals.weak_text_color) =
        (Some(colours.field), Some(colours.quiet));
    (visuals.window_stroke, visuals.hyperlink_color) =
        (Stroke::new(1.0, colours.rule), colours.answer);
    (visuals.window_corner_radius, visuals.menu_corner_radius) = (10.into(), 8.into());
    visuals.selection.bg_fill = colours.chosen;
    visuals.selection.stroke = Stroke::new(1.0, colour(Ink::WHITE));
    // A blinking cursor would draw frames for ever.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, colours.answer);
    let widgets = &mut visuals.widgets;
    for (widget, fill) in [
        (&mut widgets.noninteractive, colours.panel),
        (&mut widgets.inactive, colours.button),
        (&mut widgets.hovered, colours.hovered),
        (&mut widgets.active, colours.hovered),
        (&mut widgets.open, colours.hovered),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.expansion) = (fill, fill, 0.0);
        (widget.fg_stroke, widget.bg_stroke) = (
            Stroke::new(1.5, colours.text),
            Stroke::new(1.0, colours.rule),
        );
        widget.corner_radius = 5.into();
    }
    // These fill a scroll bar's handle.
    widgets.inactive.bg_fill = colours.button.lerp_to_gamma(colours.quiet, 0.45);
    (widgets.hovered.bg_fill, widgets.active.bg_fill) = (colours.quiet, colours.quiet);
}
