//! One page as a picture: to the clipboard, or as a file.

use std::sync::Arc;

use eframe::egui::{ColorImage, Sense, StrokeKind, Ui, vec2};

use super::{Dialog, Question, buttons};
use crate::app::action::Kit;
use crate::app::files::{Errand, Export, Purpose};
use crate::app::look::theme::colours;
use crate::app::look::widgets::{tick, warning};
use crate::draw::worksheet::missing_letters;
use crate::draw::{self, page_picture};
use crate::export;
use crate::lesson::Page;
use crate::solve::words::capital;

pub struct Picture {
    page: Arc<Page>,
    with_answer: bool,
    /// Without its answer, and with it.
    pictures: [Arc<draw::Picture>; 2],
}

/// A picture, as large as fits in `height`.
pub fn preview(ui: &mut Ui, kit: &mut Kit, picture: &draw::Picture, height: f32) {
    let size = vec2(picture.width as f32, picture.height as f32);
    let scale = (ui.available_width() / size.x)
        .min(height / size.y)
        .max(0.01);
    let room = ui
        .allocate_exact_size(vec2(ui.available_width(), height), Sense::hover())
        .0;
    let rect = eframe::egui::Rect::from_center_size(room.center(), size * scale);
    kit.painter
        .paint_scaled(&ui.painter_at(rect), &picture.shapes, rect.min, scale);
    ui.painter()
        .rect_stroke(rect, 0.0, (1.0, colours(ui).rule), StrokeKind::Outside);
}

impl Picture {
    pub fn new(page: Arc<Page>) -> Self {
        let with_answer = page.task.is_none();
        Self {
            pictures: [false, true].map(|with_answer| page_picture(&page, with_answer).into()),
            page,
            with_answer,
        }
    }
}

impl Dialog for Picture {
    fn title(&self) -> &str {
        "Picture of this page"
    }

    fn show(&mut self, ui: &mut Ui, kit: &mut Kit) -> bool {
        let picture = self.pictures[usize::from(self.with_answer)].clone();
        preview(
            ui,
            kit,
            &picture,
            (ui.content_rect().height() - 240.0).clamp(120.0, 460.0),
        );
        tick(ui, &mut self.with_answer, "With its answer");
        missing_letters("", std::slice::from_ref(&self.page))
            .inspect(|message| warning(ui, message));
        let title = if self.page.title.is_empty() {
            "Diagram"
        } else {
            &self.page.title
        };
        let save = |export| Errand::Choose(Purpose::Export(export));
        match buttons(ui, &["Copy", "Save PNG…", "Save SVG…", "Cancel"]) {
            Some(0) => match export::pixels(&picture) {
                Ok(pixels) => {
                    let size = [pixels.width(), pixels.height()].map(|side| side as usize);
                    ui.copy_image(ColorImage::from_rgba_premultiplied(size, pixels.data()));
                    kit.tell("The picture is copied. Paste it into a document or a slide.");
                }
                Err(cause) => kit.queue(Question::notice(
                    "The picture was not copied",
                    capital(&cause) + ".",
                )),
            },
            Some(1) => kit.queue(save(Export::new(title, "png", move || {
                export::png(&picture)
            }))),
            Some(2) => kit.queue(save(Export::new(title, "svg", move || {
                Ok(export::svg(&picture).into_bytes())
            }))),
            choice => return choice.is_none(),
        }
        false
    }
}
