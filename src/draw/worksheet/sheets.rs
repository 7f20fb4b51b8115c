//! Sheets of paper, each with its heading and number.

use super::{Handout, Paper};
use crate::draw::paragraphs::{Paragraphs, TextStyle};
use crate::draw::{Align, Picture, Point, Rect, Rgba, Shape, text};
use crate::words::tr;

const MARGIN: f64 = 30.0;
/// Beside the title, for the pupil's name or the part's.
const CORNER_WIDTH: f64 = 200.0;
/// A title that needs more than one line is set smaller, to leave the diagrams their room.
const TITLE_SIZE: f64 = 15.0;
const SMALL_TITLE_LINES: usize = 8;

pub struct Sheets {
    title: String,
    pupil: Option<String>,
    size: Point,
    pub pictures: Vec<Picture>,
}

impl Sheets {
    pub fn new(handout: &Handout, paper: Paper) -> Self {
        let title = match handout.title.trim() {
            "" => tr!("sheet-default-title"),
            title => title.to_string(),
        };
        Self {
            title,
            pupil: handout.pupil.clone(),
            size: paper.size(),
            pictures: Vec::new(),
        }
    }

    pub fn text_width(&self) -> f64 {
        self.size.x - 2.0 * MARGIN
    }

    /// Starts a sheet of a named part, or with `None` one for a pupil to sign.
    /// Returns the room below its heading.
    pub fn start(&mut self, part: Option<String>) -> Rect {
        let paper = Rect::new(0.0, 0.0, self.size.x, self.size.y);
        let mut room = paper.expand(-MARGIN);
        let mut shapes = vec![Shape::Fill {
            rect: paper,
            radius: 0.0,
            color: Rgba::WHITE,
        }];
        let heading = self.heading();
        let heading_height = heading.height();
        heading.draw(Point::new(room.left, room.top), &mut shapes);
        let number = (self.pictures.len() + 1).to_string();
        let foot = Point::new(paper.center().x, room.bottom + 8.0);
        shapes.push(TextStyle::plain(8.0).shape(foot, Align::Center, number));
        let corner = Point::new(room.right, room.top + 10.0);
        let label = match (self.pupil.clone(), part) {
            (Some(name), Some(part)) => Some(tr!("sheet-part-for", part = part, name = name)),
            (name, part) => name.or(part),
        };
        match label {
            Some(label) => {
                let size = (CORNER_WIDTH / text::width(&label, 1.05, true)).min(13.0);
                shapes.push(TextStyle::bold(size).shape(corner, Align::Right, label));
            }
            None => {
                let label = corner.offset(-188.0, 0.0);
                shapes.push(TextStyle::plain(10.0).shape(label, Align::Left, tr!("sheet-name")));
                shapes.push(Shape::Line {
                    from: corner.offset(-155.0, 6.0),
                    to: corner.offset(0.0, 6.0),
                    width: 0.6,
                    color: Rgba::BLACK,
                });
            }
        }
        self.pictures.push(Picture {
            width: self.size.x,
            height: self.size.y,
            shapes,
        });
        room.top += heading_height + 7.0;
        room
    }

    fn heading(&self) -> Paragraphs {
        let width = self.text_width() - CORNER_WIDTH;
        let mut heading = Paragraphs::new(width);
        if text::wrap(&self.title, TITLE_SIZE, true, width).len() == 1 {
            heading.add(&self.title, TextStyle::bold(TITLE_SIZE));
        } else {
            heading.add_at_most(SMALL_TITLE_LINES, &self.title, TextStyle::bold(9.5));
        }
        heading
    }

    /// Those of the sheet that was started last.
    pub fn shapes(&mut self) -> &mut Vec<Shape> {
        let last = self.pictures.len() - 1;
        &mut self.pictures[last].shapes
    }
}
