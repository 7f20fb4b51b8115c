//! One page as a picture: to the clipboard, or as a file.

use std::sync::Arc;

use eframe::egui::{ColorImage, Rect, Sense, StrokeKind, Ui, vec2};

use super::buttons::buttons;
use super::question::Question;
use crate::app::context::{Dialog, Export, FileAction, Purpose, UiContext};
use crate::app::widgets::controls::{tick, warning};
use crate::app::widgets::theme::colors;
use crate::draw::worksheet::missing_letters;
use crate::draw::{Picture, page_picture};
use crate::export;
use crate::lesson::Page;
use crate::words::{Message, tr};

pub struct PictureDialog {
    title: String,
    shows_answer: bool,
    plain: Arc<Picture>,
    with_answer: Arc<Picture>,
    missing_letters: Option<Message>,
}

#[derive(Copy, Clone)]
enum Button {
    Copy,
    SavePng,
    SaveSvg,
    Cancel,
}

/// A picture, as large as fits in `height`.
pub fn preview(ui: &mut Ui, cx: &mut UiContext, picture: &Picture, height: f32) {
    let size = vec2(picture.width as f32, picture.height as f32);
    let scale = (ui.available_width() / size.x)
        .min(height / size.y)
        .max(0.01);
    let (room, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let rect = Rect::from_center_size(room.center(), size * scale);
    cx.painter
        .paint_scaled(&ui.painter_at(rect), &picture.shapes, rect.min, scale);
    ui.painter()
        .rect_stroke(rect, 0.0, (1.0, colors(ui).rule), StrokeKind::Outside);
}

fn copy(ui: &Ui, cx: &mut UiContext, picture: &Picture) {
    match export::pixels(picture) {
        Ok(pixels) => {
            let size = [pixels.width() as usize, pixels.height() as usize];
            ui.copy_image(ColorImage::from_rgba_premultiplied(size, pixels.data()));
            cx.tell(tr!("picture-copied"));
        }
        Err(error) => {
            let text = tr!("cause-as-sentence", cause = Message::from(error));
            cx.queue(Question::notice(tr!("picture-not-copied"), text));
        }
    }
}

impl PictureDialog {
    pub fn new(mut page: Arc<Page>) -> Self {
        if page.task.is_some() {
            page = Arc::new(Page::clone(&page).into_posed());
        }
        Self {
            title: if page.title.is_empty() {
                tr!("picture-file-name")
            } else {
                page.title.clone()
            },
            shows_answer: page.task.is_none(),
            plain: Arc::new(page_picture(&page, false)),
            with_answer: Arc::new(page_picture(&page, true)),
            missing_letters: missing_letters("", &[page]),
        }
    }
}

impl Dialog for PictureDialog {
    fn id(&self) -> &'static str {
        "picture"
    }

    fn title(&self) -> String {
        tr!("picture-title")
    }

    fn show(&mut self, ui: &mut Ui, cx: &mut UiContext) -> bool {
        let picture = if self.shows_answer {
            self.with_answer.clone()
        } else {
            self.plain.clone()
        };
        preview(
            ui,
            cx,
            &picture,
            (ui.content_rect().height() - 240.0).clamp(120.0, 460.0),
        );
        tick(ui, &mut self.shows_answer, &tr!("picture-with-answer"));
        if let Some(missing) = &self.missing_letters {
            warning(ui, &missing.text());
        }
        let options = [
            (Button::Copy, tr!("picture-copy")),
            (Button::SavePng, tr!("picture-save-png")),
            (Button::SaveSvg, tr!("picture-save-svg")),
            (Button::Cancel, tr!("button-cancel")),
        ];
        match buttons(ui, &options) {
            None => return true,
            Some(Button::Cancel) => {}
            Some(Button::Copy) => copy(ui, cx, &picture),
            Some(Button::SavePng) => {
                let png = Export::new(&self.title, "png", move |_| export::png(&picture));
                cx.queue(FileAction::Choose(Purpose::Export(png)));
            }
            Some(Button::SaveSvg) => {
                let svg = Export::new(
                    &self.title,
                    "svg",
                    move |_| Ok(export::svg(&picture).into()),
                );
                cx.queue(FileAction::Choose(Purpose::Export(svg)));
            }
        }
        false
    }
}
