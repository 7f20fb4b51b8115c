//! The class: its table, and the ways in and out of it.

use std::sync::Arc;

use eframe::egui::{Align, Context, Layout, Ui, vec2};

use super::class_table;
use crate::app::context::{Action, Export, FileAction, Purpose, UiContext};
use crate::app::dialogs::{CodesDialog, NamesDialog};
use crate::app::job::Loading;
use crate::app::widgets::controls::{choose, main_button, warning};
use crate::records::{CLASS_EXTENSION, Class, ClassFolder, Table, class_file};
use crate::words::tr;

const MOST_FAULTS_SHOWN: usize = 2;

#[derive(Default)]
pub struct ClassTab {
    tables: Loading<Tables>,
    is_by_themes: bool,
}

struct Tables {
    class: Arc<Class>,
    by_lessons: Table,
    by_themes: Table,
}

impl ClassTab {
    pub fn read(&mut self, ctx: &Context, folder: ClassFolder) {
        self.tables.start(ctx, move || {
            let class = folder.read();
            let (by_lessons, by_themes) = Table::both(&class);
            Tables {
                class: Arc::new(class),
                by_lessons,
                by_themes,
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) {
        let Some(tables) = self.tables.get() else {
            ui.weak(tr!("busy-one-moment"));
            return;
        };
        let class = &tables.class;
        let table = if self.is_by_themes {
            &tables.by_themes
        } else {
            &tables.by_lessons
        };
        for fault in class.faults.iter().take(MOST_FAULTS_SHOWN) {
            warning(ui, &tr!("cause-as-sentence", cause = fault.clone()));
        }
        if class.pupils.is_empty() {
            return show_empty(ui, cx);
        }
        ui.horizontal_wrapped(|ui| {
            let views = [
                (false, tr!("class-by-lessons")),
                (true, tr!("class-by-themes")),
            ];
            ui.allocate_ui_with_layout(vec2(220.0, 27.0), Layout::top_down(Align::Min), |ui| {
                choose(ui, "", &views, &mut self.is_by_themes);
            });
            ui.add_space(16.0);
            if ui.button(tr!("class-add")).clicked() {
                cx.queue(NamesDialog::default());
            }
            codes_button(ui, cx);
            let print = ui.button(tr!("class-print"));
            if print.on_hover_text(tr!("class-print-tip")).clicked() {
                cx.queue(Action::PrintForClass(class.clone()));
            }
            ui.end_row();
            file_buttons(ui, cx, class, table);
        });
        if table.columns.is_empty() {
            ui.weak(tr!("class-no-tries"));
        } else {
            ui.weak(tr!("class-advice"));
        }
        class_table::show(ui, cx, class, table);
    }
}

fn show_empty(ui: &mut Ui, cx: &mut UiContext) {
    ui.label(tr!("class-empty"));
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        if main_button(ui, &tr!("class-add")).clicked() {
            cx.queue(NamesDialog::default());
        }
        codes_button(ui, cx);
        merge_button(ui, cx);
    });
}

fn codes_button(ui: &mut Ui, cx: &mut UiContext) {
    if ui.button(tr!("codes-button")).clicked() {
        cx.queue(CodesDialog::default());
    }
}

fn merge_button(ui: &mut Ui, cx: &mut UiContext) {
    let button = ui.button(tr!("class-merge"));
    if button.on_hover_text(tr!("class-merge-tip")).clicked() {
        cx.queue(FileAction::Choose(Purpose::MergeClass));
    }
}

fn file_buttons(ui: &mut Ui, cx: &mut UiContext, class: &Arc<Class>, table: &Table) {
    let title = tr!("shelf-class");
    if ui.button(tr!("class-export")).clicked() {
        let csv = table.csv(class);
        let export = Export::new(&title, "csv", move |_| Ok(csv.clone()));
        cx.queue(FileAction::Choose(Purpose::Export(export)));
    }
    let save = ui.button(tr!("class-save"));
    if save.on_hover_text(tr!("class-save-tip")).clicked() {
        // Another window may have added to it since the table was read.
        let folder = cx.class.clone();
        let make = move |_: &_| Ok(class_file(&folder.read()).into_bytes());
        let export = Export::new(&title, CLASS_EXTENSION, make);
        cx.queue(FileAction::Choose(Purpose::Export(export)));
    }
    merge_button(ui, cx);
}
