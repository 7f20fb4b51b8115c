//! The homework that was found in a text, and whose each is.

use eframe::egui::{Align, ComboBox, Label, Layout, RichText, ScrollArea, Ui};

use super::buttons::{Reply, buttons, confirm_or_cancel};
use super::class::notice_of;
use super::{Busy, Question};
use crate::app::context::{Action, Dialog, UiContext};
use crate::app::widgets::controls::warning;
use crate::app::widgets::theme::colors;
use crate::homework::{HandedIn, Owner, Results, store_results};
use crate::records::{Class, Id, NameMatch};
use crate::words::tr;

const MOST_FAULTS_SHOWN: usize = 50;

pub struct HandedInDialog {
    results: Results,
    /// For each of the new ones. It is `None` until the coach has said.
    owners: Vec<Option<Owner>>,
    pupils: Vec<(Id, String)>,
    was_hasty: bool,
}

impl HandedInDialog {
    pub fn new(mut results: Results, class: &Class) -> Self {
        let sure_owner = |one: &HandedIn| match one.pupil {
            NameMatch::Sure(id) => Some(Owner::Pupil(id)),
            NameMatch::Unsure(None) if class.pupils.is_empty() => Some(Owner::NewPupil),
            NameMatch::Unsure(_) => None,
        };
        results.new.sort_by_key(|one| sure_owner(one).is_some());
        let pupils = class.pupils.iter().map(|pupil| (pupil.id, pupil.name()));
        Self {
            owners: results.new.iter().map(sure_owner).collect(),
            results,
            pupils: pupils.collect(),
            was_hasty: false,
        }
    }

    /// The likeliest first.
    fn choices(&self, one: &HandedIn) -> Vec<(Owner, String)> {
        let name = one.name.as_str();
        let mut choices = vec![
            (Owner::NewPupil, tr!("codes-new-pupil", name = name)),
            (Owner::Nobody, tr!("codes-leave-out")),
        ];
        for (id, name) in self.pupils.iter().cloned() {
            if one.pupil == NameMatch::Unsure(Some(id)) {
                choices.insert(0, (Owner::Pupil(id), tr!("codes-likely", name = name)));
            } else {
                choices.push((Owner::Pupil(id), name));
            }
        }
        choices
    }

    fn show_row(&mut self, ui: &mut Ui, index: usize) {
        let one = &self.results.new[index];
        let choices = self.choices(one);
        let owner = &mut self.owners[index];
        let shown = match choices.iter().find(|(choice, _)| Some(*choice) == *owner) {
            Some((_, label)) => RichText::new(label),
            None => RichText::new(tr!("codes-who")).color(colors(ui).wrong),
        };
        let menu = ComboBox::from_id_salt(index).width(190.0).truncate();
        let menu = menu.selected_text(shown).show_ui(ui, |ui| {
            for (choice, label) in choices {
                ui.selectable_value(owner, Some(choice), label);
            }
        });
        let name = one.name.as_str();
        menu.response
            .accessible_name(tr!("codes-who-is", name = name));
        let text = tr!(
            "codes-row",
            name = name,
            right = one.score.right,
            tried = one.score.tried,
            lesson = one.lesson.title()
        );
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            ui.add(Label::new(text).truncate());
        });
    }

    fn show_list(&mut self, ui: &mut Ui) {
        for fault in self.results.faults.iter().take(MOST_FAULTS_SHOWN) {
            warning(ui, &fault.text());
        }
        if self.results.faults.len() > MOST_FAULTS_SHOWN {
            let count = self.results.faults.len() - MOST_FAULTS_SHOWN;
            warning(ui, &tr!("and-more", count = count));
        }
        for index in 0..self.owners.len() {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    self.show_row(ui, index)
                });
            });
        }
    }

    fn store(&self, cx: &UiContext) -> Busy {
        let owners = self.owners.iter().flatten().copied();
        let owned: Vec<_> = self.results.new.iter().cloned().zip(owners).collect();
        let folder = cx.class.clone();
        let now = cx.now();
        let work = move || {
            let said = match store_results(&folder, &owned, now) {
                Ok(count) => {
                    Question::notice(tr!("codes-title"), tr!("codes-added", count = count)).into()
                }
                Err(cause) => notice_of(cause),
            };
            vec![Action::WakeScreen, said]
        };
        Busy::briefly(work).without_cancel().writing_a_file()
    }
}

impl Dialog for HandedInDialog {
    fn id(&self) -> &'static str {
        "handed-in"
    }

    fn title(&self) -> String {
        tr!("codes-title")
    }

    fn width(&self) -> f32 {
        600.0
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        let height = (ui.content_rect().height() - 240.0).max(80.0);
        let list = ScrollArea::vertical().id_salt("list").max_height(height);
        list.show(ui, |ui| self.show_list(ui));
        if self.results.repeated > 0 {
            ui.weak(tr!("codes-repeated", count = self.results.repeated));
        }
        if self.owners.is_empty() {
            return buttons(ui, &[((), tr!("button-close"))]).is_none();
        }
        let is_unsure = self.owners.contains(&None);
        if self.was_hasty && is_unsure {
            warning(ui, &tr!("codes-choose-first"));
        }
        match confirm_or_cancel(ui, tr!("codes-add")) {
            Some(Reply::Confirm) if is_unsure => self.was_hasty = true,
            Some(Reply::Confirm) => {
                cx.queue(self.store(cx));
                return false;
            }
            Some(Reply::Cancel) => return false,
            None => {}
        }
        true
    }
}
