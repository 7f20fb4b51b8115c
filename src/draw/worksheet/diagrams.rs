//! One sheet of diagrams, all of one size, each with its words and a line for the answer.

use super::Entry;
use super::sheets::Sheets;
use crate::chess::Color;
use crate::draw::paragraphs::{Paragraphs, TextStyle};
use crate::draw::{Align, BoardColors, Point, Rect, Rgba, Shape, diagram, text};
use crate::lesson::Page;
use crate::words::tr;

/// With its coordinates, this gives a board of 50 mm.
const LEAST_SIDE: f64 = 152.0;
/// The least room under a caption, and what is kept where the diagram can spare it.
const LEAST_ANSWER_ROOM: f64 = 14.0;
const ANSWER_ROOM: f64 = 28.0;
/// Beside a diagram, for its side-to-move mark.
const GUTTER: f64 = 20.0;
const MARK_SIDE: f64 = 8.0;
/// Words start where the board does, past its coordinates.
const INDENT: f64 = 9.0;

/// The room for each diagram with its caption.
struct Grid {
    room: Rect,
    columns: usize,
    width: f64,
    height: f64,
    text_size: f64,
    /// The sheet says the task, so no caption does.
    is_task_shared: bool,
}

/// What it asks, less whose move it is: its mark says that.
fn bare_question(page: &Page) -> String {
    let question = page.printed_question().text();
    let side = tr!("side-to-move", side = page.problem.side_to_move());
    match question.strip_prefix(&side) {
        Some(rest) if page.has_a_turn() => rest.trim().into(),
        _ => question,
    }
}

fn shared_task(group: &[Entry]) -> Option<String> {
    let [first, _, ..] = group else { return None };
    let full_question = |page: &Page| page.printed_question().text();
    for question_of in [full_question, bare_question] {
        let task = question_of(first.page);
        if group.iter().all(|entry| question_of(entry.page) == task) {
            return Some(task);
        }
    }
    None
}

impl Grid {
    fn new(mut room: Rect, per_sheet: usize, is_task_shared: bool) -> Self {
        let (columns, text_size) = match per_sheet {
            1 => (1, 13.0),
            2 => (1, 10.5),
            3..=4 => (2, 10.0),
            5..=6 => (2, 9.0),
            7..=9 => (3, 8.0),
            _ => (3, 7.0),
        };
        let height = room.height() / per_sheet.div_ceil(columns) as f64;
        // Two diagrams run out of height long before width, so their column is centred.
        if per_sheet == 2 {
            room.left += (room.width() - height) / 2.0 + GUTTER;
            room.right = room.left + height;
        }
        Self {
            room,
            columns,
            width: room.width() / columns as f64,
            height,
            text_size,
            is_task_shared,
        }
    }

    fn corner(&self, index: usize) -> Point {
        let column = (index % self.columns) as f64;
        let row = (index / self.columns) as f64;
        Point::new(
            self.room.left + column * self.width,
            self.room.top + row * self.height,
        )
    }

    fn question(&self, page: &Page) -> String {
        if self.is_task_shared {
            String::new()
        } else if self.columns == 3 {
            bare_question(page)
        } else {
            page.printed_question().text()
        }
    }

    fn caption_width(&self) -> f64 {
        self.width - INDENT - 4.0
    }

    /// `None` if the diagram would have to shrink too far.
    fn full_caption(&self, entry: Entry) -> Option<Paragraphs> {
        let size = self.text_size;
        let mut words = Paragraphs::new(self.caption_width());
        let is_tight = self.most_caption_height() < 3.0 * TextStyle::plain(size).line_height();
        let question = self.question(entry.page);
        let one_line = if entry.page.title.is_empty() || question.is_empty() {
            format!("{} {question}", entry.heading())
        } else {
            format!("{}  –  {question}", entry.heading())
        };
        if is_tight && text::width(&one_line, size, false) <= self.caption_width() {
            words.add(&one_line, TextStyle::plain(size));
        } else {
            let title_lines = if is_tight { 1 } else { usize::MAX };
            words.add_at_most(title_lines, &entry.heading(), TextStyle::bold(size));
            words.add(&question, TextStyle::plain(size));
        }
        let quiet = TextStyle::plain(size).colored(Rgba::hex(0x333333));
        words.add(&entry.page.note, quiet);
        (words.height() <= self.most_caption_height()).then_some(words)
    }

    /// The title gives up its room to the task and the note.
    fn untitled_caption(&self, entry: Entry) -> Option<Paragraphs> {
        let question = self.question(entry.page);
        let text = format!("{}. {question} {}", entry.number, entry.page.note);
        let mut words = Paragraphs::new(self.caption_width());
        words.add(&text, TextStyle::plain(self.text_size));
        (entry.page.task.is_some() && words.height() <= self.most_caption_height()).then_some(words)
    }

    fn short_caption(&self, entry: Entry) -> Paragraphs {
        let plain = TextStyle::plain(self.text_size);
        let lines = (self.most_caption_height() / plain.line_height()) as usize;
        let heading = format!("{}. {}", entry.number, tr!("sheet-see-notes"));
        let mut words = Paragraphs::new(self.caption_width());
        words.add_at_most(1, &heading, TextStyle::bold(self.text_size));
        if lines > 1 {
            words.add_at_most(lines - 1, &self.question(entry.page), plain);
        }
        words
    }

    fn most_caption_height(&self) -> f64 {
        let least_lines = if self.is_task_shared { 1.01 } else { 2.01 };
        let least = least_lines * TextStyle::plain(self.text_size).line_height();
        let fair_share = (self.height * 0.36).max(self.height - self.width);
        let spare = self.height - LEAST_SIDE - LEAST_ANSWER_ROOM;
        fair_share.min(spare).max(least)
    }

    fn diagram_side(&self, caption_height: f64) -> f64 {
        let room = self.height - caption_height;
        let side = (room - ANSWER_ROOM).max(LEAST_SIDE);
        side.min(room - LEAST_ANSWER_ROOM).min(self.width - GUTTER)
    }
}

/// Returns the pages whose words did not fit under their diagrams.
pub fn lay_out<'a>(sheets: &mut Sheets, group: &[Entry<'a>], per_sheet: usize) -> Vec<Entry<'a>> {
    let mut room = sheets.start(None);
    let shared = shared_task(group);
    if let Some(task) = &shared {
        let mut words = Paragraphs::new(room.width());
        words.add_at_most(4, task, TextStyle::plain(10.0));
        let corner = Point::new(room.left, room.top - 4.0);
        room.top += words.height();
        words.draw(corner, sheets.shapes());
    }
    if group.iter().any(|entry| entry.page.has_a_turn()) {
        let foot = Point::new(room.right, room.bottom + 8.0);
        let legend = TextStyle::plain(7.0).shape(foot, Align::Right, tr!("sheet-legend"));
        sheets.shapes().push(legend);
    }

    let grid = Grid::new(room, per_sheet, shared.is_some());
    let mut captions = Vec::new();
    let mut with_long_words = Vec::new();
    for &entry in group {
        if let Some(caption) = grid
            .full_caption(entry)
            .or_else(|| grid.untitled_caption(entry))
        {
            captions.push(caption);
        } else {
            captions.push(grid.short_caption(entry));
            with_long_words.push(entry);
        }
    }
    let caption_height = captions.iter().map(Paragraphs::height).fold(0.0, f64::max);
    let side = grid.diagram_side(caption_height);
    let answer_room = (grid.height - side - caption_height).min(ANSWER_ROOM);
    let answer_depth = side + caption_height + 0.68 * answer_room;
    let shapes = sheets.shapes();
    for (index, caption) in captions.into_iter().enumerate() {
        let page = group[index].page;
        let corner = grid.corner(index);
        let square = Rect::new(corner.x, corner.y, side, side);
        let board = diagram(page, None, square, &BoardColors::PRINT);
        if page.has_a_turn() {
            shapes.extend(side_to_move_mark(page, &board));
        }
        shapes.extend(board);
        caption.draw(corner.offset(INDENT, side), shapes);
        if page.asks_something() {
            shapes.push(Shape::Line {
                from: corner.offset(INDENT, answer_depth),
                to: corner.offset(side, answer_depth),
                width: 0.5,
                color: Rgba::GREY,
            });
        }
    }
    with_long_words
}

/// A white or a black square beside the board, at that side's edge.
fn side_to_move_mark(page: &Page, board: &[Shape]) -> Vec<Shape> {
    let Some(&Shape::Frame { rect: edge, .. }) = board.first() else {
        return Vec::new();
    };
    let side = page.problem.side_to_move();
    let is_at_bottom = (side == Color::Black) == page.view.flipped;
    let top = if is_at_bottom {
        edge.bottom - MARK_SIDE
    } else {
        edge.top
    };
    let rect = Rect::new(edge.right + 3.0, top, MARK_SIDE, MARK_SIDE);
    vec![
        Shape::Fill {
            rect,
            radius: 0.0,
            color: side.fold_wb(Rgba::WHITE, Rgba::BLACK),
        },
        Shape::Frame {
            rect,
            radius: 0.0,
            width: 0.8,
            color: Rgba::BLACK,
        },
    ]
}
