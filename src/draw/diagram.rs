//! A page away from the window: its board alone, or with its words.

use super::{Align, Camera, Canvas, Ink, Inks, Picture, Point, Rect, Shape, default_view, text};
use crate::lesson::{Page, page_answer, prompt};
use crate::solve::{Answer, FULL_BUDGET};

/// A page's board inside `room`, with an answer if one is given.
pub fn diagram(page: &Page, answer: Option<&Answer>, room: Rect, inks: &Inks) -> Vec<Shape> {
    let bounds = page.position().bounds();
    // A pupil needs room for the answer squares even when they are not drawn.
    let needs_room = answer.is_none() && page.task.is_some() && !bounds.fits_in(26);
    let hidden =
        needs_room.then(|| page_answer(&page.problem, page.task.as_ref(), FULL_BUDGET / 1_000));
    let findings = answer
        .or(hidden.as_ref())
        .map_or(&[][..], |answer| &answer.findings);
    let camera = Camera::fit(
        room,
        bounds,
        default_view(page, findings),
        page.view.flipped,
        0.25,
    );
    let mut canvas = Canvas::new(camera, bounds, inks);
    canvas.question(&page.problem);
    if let Some(answer) = answer {
        canvas.answer(&page.problem, &answer.rows(page.view.unsafe_forks));
    }
    canvas.marks(&page.marks);
    canvas.finish(page.position(), None)
}

/// Lines of text, set one under another.
#[derive(Default)]
pub(super) struct Paragraphs {
    lines: Vec<(String, f64, bool, Ink)>,
}

const LEADING: f64 = 1.3;

impl Paragraphs {
    pub fn add(&mut self, words: &str, size: f64, bold: bool, ink: Ink, room: f64) {
        self.lines.extend(
            text::wrap(words, size, bold, room)
                .into_iter()
                .map(|line| (line, size, bold, ink)),
        );
    }

    pub fn height(&self) -> f64 {
        self.lines.iter().map(|line| line.1 * LEADING).sum()
    }

    /// Takes off the top as many lines as fit, and at least one.
    pub fn take(&mut self, height: f64) -> Self {
        let mut used = 0.0;
        let fitting = self.lines.iter().take_while(|line| {
            used += line.1 * LEADING;
            used <= height
        });
        let count = fitting.count().max(1).min(self.lines.len());
        Self {
            lines: self.lines.drain(..count).collect(),
        }
    }

    pub fn set(self, corner: Point, shapes: &mut Vec<Shape>) {
        let mut y = corner.y;
        for (text, size, bold, ink) in self.lines {
            let at = Point::new(corner.x, y + size * LEADING / 2.0);
            shapes.push(Shape::Text {
                at,
                align: Align::Left,
                size,
                bold,
                ink,
                text,
            });
            y += size * LEADING;
        }
    }
}

/// A page as a picture of its own: the board, then its title, task and note.
pub fn page_picture(page: &Page, with_answer: bool) -> Picture {
    const SIDE: f64 = 600.0;
    const EDGE: f64 = 14.0;
    let room = SIDE - 4.0 * EDGE;
    let mut words = Paragraphs::default();
    words.add(&page.title, 22.0, true, Ink::BLACK, room);
    words.add(
        &page
            .task
            .as_ref()
            .map(|task| prompt(&page.problem, task))
            .unwrap_or_default(),
        17.0,
        false,
        Ink::BLACK,
        room,
    );
    words.add(&page.note, 16.0, false, Ink::GREY, room);
    let height = (SIDE + words.height() + if words.height() > 0.0 { EDGE } else { 0.0 }).ceil();
    let answer = with_answer.then(|| page_answer(&page.problem, page.task.as_ref(), FULL_BUDGET));
    let mut shapes = vec![Shape::Fill {
        rect: Rect::new(0.0, 0.0, SIDE, height),
        radius: 0.0,
        ink: Ink::WHITE,
    }];
    shapes.extend(diagram(
        page,
        answer.as_ref(),
        Rect::new(0.0, 0.0, SIDE, SIDE).grown(-EDGE),
        &Inks::LIGHT,
    ));
    words.set(Point::new(2.5 * EDGE, SIDE - EDGE / 2.0), &mut shapes);
    Picture {
        width: SIDE,
        height,
        shapes,
    }
}
