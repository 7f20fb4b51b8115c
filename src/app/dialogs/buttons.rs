//! The row of buttons that ends a dialog.

use eframe::egui::{Align, Key, Layout, Response, Ui, vec2};

use crate::app::widgets::controls::main_button;
use crate::words::tr;

#[derive(Copy, Clone, PartialEq, Eq)]
pub enum Reply {
    Confirm,
    Cancel,
}

/// Returns the one pressed. The first is the main one, which Enter presses.
pub fn buttons<T: Copy>(ui: &mut Ui, options: &[(T, String)]) -> Option<T> {
    ui.add_space(10.0);
    let mut pressed = None;
    let layout = Layout::right_to_left(Align::Min).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 30.0), layout, |ui| {
        ui.spacing_mut().button_padding = vec2(12.0, 5.0);
        for (index, (value, label)) in options.iter().enumerate() {
            let button = if index == 0 {
                main_button(ui, label)
            } else {
                ui.button(label)
            };
            if button.clicked() {
                pressed = Some(*value);
            }
        }
    });
    let enter_is_free = ui.memory(|memory| memory.focused().is_none()) && !ui.is_sizing_pass();
    if pressed.is_none() && enter_is_free && ui.input(|input| input.key_pressed(Key::Enter)) {
        return options.first().map(|&(value, _)| value);
    }
    pressed
}

pub fn confirm_or_cancel(ui: &mut Ui, confirm: String) -> Option<Reply> {
    buttons(
        ui,
        &[
            (Reply::Confirm, confirm),
            (Reply::Cancel, tr!("button-cancel")),
        ],
    )
}

/// Gives a dialog's first field the keyboard, once.
pub fn focus_once(field: &Response, has_had_focus: &mut bool) {
    if field.has_focus() {
        *has_had_focus = true;
    } else if !*has_had_focus {
        field.request_focus();
    }
}
