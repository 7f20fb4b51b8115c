//! A page away from the window: its board alone, or with its words.

use super::camera::WHOLE_BOARD;
use super::paragraphs::{Paragraphs, TextStyle};
use super::{BoardColors, Camera, Canvas, Picture, Point, Rect, Rgba, Shape};
use crate::chess::{Area, Bounds, Square};
use crate::lesson::Page;
use crate::modes::{Answer, FULL_BUDGET, FindingRef};

/// Only the strongest findings are made room for.
const FINDINGS_IN_VIEW: usize = 64;

/// What a page shows until someone pans or zooms: its own view, a small board whole, or all that
/// is on it.
pub fn default_view(page: &Page, findings: &[FindingRef]) -> Area {
    let bounds = page.position().bounds();
    if let Some(area) = page.view.area {
        return area;
    }
    if bounds.fits_in(WHOLE_BOARD) {
        return bounds.area();
    }
    let found = findings
        .iter()
        .take(FINDINGS_IN_VIEW)
        .flat_map(|finding| finding.squares());
    match Area::holding(page.squares().chain(found)) {
        Some(used) => Camera::with_room(used, bounds),
        None if bounds == Bounds::Plane => {
            Camera::with_room(Area::around(Square::new(0, 0)), bounds)
        }
        None => bounds.area(),
    }
}

/// The default view, with room for as much of the answer as `budget` finds.
pub fn view_with_answer(page: &Page, budget: i64) -> Area {
    if page.position().bounds().fits_in(WHOLE_BOARD) {
        return default_view(page, &[]);
    }
    default_view(page, &page.patterns(budget).findings)
}

/// A page's board inside `room`, with an answer if one is given.
pub fn diagram(
    page: &Page,
    answer: Option<&Answer>,
    room: Rect,
    colors: &BoardColors,
) -> Vec<Shape> {
    let view = match answer {
        Some(answer) => default_view(page, &answer.findings),
        // A pupil needs room for the answer squares even when they are not drawn.
        None if page.task.is_some() => view_with_answer(page, FULL_BUDGET / 1_000),
        None => default_view(page, &[]),
    };
    let bounds = page.position().bounds();
    let camera = Camera::fit(room, bounds, view, page.view.flipped, 0.25);
    let mut canvas = Canvas::new(camera, bounds, colors);
    canvas.question(&page.problem);
    if let Some(answer) = answer {
        canvas.answer(&page.problem, &answer.rows(page.view.unsafe_forks));
    }
    canvas.marks(&page.marks);
    canvas.finish(page.position())
}

/// A page as a picture of its own: the board, then its title, task and note.
pub fn page_picture(page: &Page, with_answer: bool) -> Picture {
    const SIDE: f64 = 600.0;
    const MARGIN: f64 = 14.0;
    let mut words = Paragraphs::new(SIDE - 4.0 * MARGIN);
    words.add(&page.title, TextStyle::bold(22.0));
    if let Some(prompt) = page.prompt() {
        words.add(&prompt.text(), TextStyle::plain(17.0));
    }
    words.add(&page.note, TextStyle::plain(16.0).colored(Rgba::GREY));
    let height = if words.is_empty() {
        SIDE
    } else {
        (SIDE + words.height() + MARGIN).ceil()
    };
    let answer = if with_answer {
        Some(page.answer(FULL_BUDGET))
    } else {
        None
    };
    let paper = Rect::new(0.0, 0.0, SIDE, height);
    let mut shapes = vec![Shape::Fill {
        rect: paper,
        radius: 0.0,
        color: Rgba::WHITE,
    }];
    let room = Rect::new(0.0, 0.0, SIDE, SIDE).expand(-MARGIN);
    shapes.extend(diagram(page, answer.as_ref(), room, &BoardColors::LIGHT));
    words.draw(Point::new(2.5 * MARGIN, SIDE - MARGIN / 2.0), &mut shapes);
    Picture {
        width: SIDE,
        height,
        shapes,
    }
}
