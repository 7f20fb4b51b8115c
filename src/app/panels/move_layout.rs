//! Where each move and note of a move list stands. It is worked out once for each edit, so that a
//! frame draws only what is in view.

use std::sync::Arc;

use eframe::egui::{Color32, Galley, Pos2, Rect, Ui, pos2, vec2};

use crate::app::widgets::theme::{BODY, font};
use crate::chess::Position;
use crate::draw::text;
use crate::lesson::{MoveTree, NodeId, Page, START, ScoreToken, WrittenMove};
use crate::words::{Language, spelled, tr};

const ROW_HEIGHT: f32 = 23.0;
/// It breaks the rule beside a side line, so that two do not look like one.
const GAP_AFTER_LINE: f32 = 5.0;
pub const PADDING: f32 = 4.0;
pub const INDENT: f32 = 13.0;
/// Deeper side lines are indented no further.
const DEEPEST: usize = 6;
/// Of a note in the list. The rest is in the note's own field.
const MOST_NOTE_BYTES: usize = 20_000;

pub struct MoveLayout {
    /// From the top down.
    pub items: Vec<Item>,
    /// The index of each node's item.
    pub item_of: Vec<usize>,
    pub height: f32,
    made_for: MadeFor,
}

#[derive(PartialEq)]
struct MadeFor {
    moves: MoveTree,
    note: String,
    start: Position,
    is_exercise: bool,
    mistakes: Vec<NodeId>,
    width: f32,
    pixels_per_point: f32,
    language: Language,
}

pub struct Item {
    pub node: NodeId,
    pub rect: Rect,
    /// How many side lines it is inside.
    pub depth: usize,
    pub content: Content,
}

pub enum Content {
    Move {
        text: String,
        is_wrong: bool,
    },
    Note(String),
    /// Where the pupil takes over.
    Divider(String),
}

pub fn note_galley(ui: &Ui, note: &str, width: f32, color: Color32) -> Arc<Galley> {
    ui.painter()
        .layout(note.into(), font(BODY, false), color, width - 2.0 * PADDING)
}

impl MadeFor {
    fn of(ui: &Ui, page: &Page, mistakes: &[NodeId], width: f32) -> Self {
        Self {
            moves: page.moves.clone(),
            note: page.note.clone(),
            start: page.position().clone(),
            is_exercise: page.task.is_some(),
            mistakes: mistakes.to_vec(),
            width,
            pixels_per_point: ui.pixels_per_point(),
            language: Language::current(),
        }
    }
}

impl MoveLayout {
    pub fn fits(&self, ui: &Ui, page: &Page, mistakes: &[NodeId], width: f32) -> bool {
        self.made_for == MadeFor::of(ui, page, mistakes, width)
    }

    pub fn new(ui: &Ui, page: &Page, mistakes: &[NodeId], width: f32) -> Self {
        let mut flow = Flow {
            ui,
            page,
            mistakes,
            width,
            items: Vec::new(),
            item_of: Vec::new(),
            next: Pos2::ZERO,
            depth: 0,
            is_in_row: false,
        };
        flow.add_move(START, tr!("moves-start"), false);
        flow.add_note(START, &page.note);
        for token in page.score() {
            match token {
                ScoreToken::Open => {
                    flow.end_row();
                    flow.depth += 1;
                }
                ScoreToken::Close => {
                    flow.end_row();
                    flow.next.y += GAP_AFTER_LINE;
                    flow.depth -= 1;
                }
                ScoreToken::Move(mv) => flow.add_played(mv),
            }
        }
        flow.end_row();
        Self {
            height: flow.next.y,
            items: flow.items,
            item_of: flow.item_of,
            made_for: MadeFor::of(ui, page, mistakes, width),
        }
    }

    pub fn items_between(&self, top: f32, bottom: f32) -> &[Item] {
        let first = self.items.partition_point(|item| item.rect.bottom() < top);
        let end = self.items.partition_point(|item| item.rect.top() <= bottom);
        &self.items[first..end.max(first)]
    }
}

/// Moves run on like words. A side line and a note each begin a new row.
struct Flow<'a> {
    ui: &'a Ui,
    page: &'a Page,
    /// The moves that a review found fault with, in order.
    mistakes: &'a [NodeId],
    width: f32,
    items: Vec<Item>,
    item_of: Vec<usize>,
    next: Pos2,
    depth: usize,
    is_in_row: bool,
}

impl Flow<'_> {
    fn left(&self) -> f32 {
        self.depth.min(DEEPEST) as f32 * INDENT
    }

    fn end_row(&mut self) {
        if self.is_in_row {
            self.next.y += ROW_HEIGHT;
            self.is_in_row = false;
        }
    }

    fn add(&mut self, node: NodeId, rect: Rect, content: Content) {
        self.items.push(Item {
            node,
            rect,
            depth: self.depth.min(DEEPEST),
            content,
        });
    }

    fn add_played(&mut self, mv: WrittenMove) {
        let annotation = self.page.moves[mv.node].annotation();
        let is_wrong = annotation.is_wrong && self.page.task.is_some();
        let mut text = spelled(&mv.text) + &annotation.signs_as_shown();
        let is_a_mistake = self.mistakes.binary_search(&mv.node).is_ok();
        if is_a_mistake && annotation.move_sign().is_none() {
            text += "?";
        } else if is_wrong {
            text += " ✗";
        } else if self.page.moves.sibling_before(mv.node).is_some()
            && self.page.is_pupils_move(mv.node)
        {
            text += " ✓";
        }
        self.add_note(mv.node, &annotation.before);
        self.add_move(mv.node, text, is_wrong || is_a_mistake);
        self.add_note(mv.node, &annotation.note);
        if self.page.task.is_some() && annotation.starts_exercise {
            self.add_block(
                mv.node,
                ROW_HEIGHT,
                Content::Divider(tr!("moves-exercise-starts")),
            );
        } else if self.page.task.is_some() && annotation.ends_exercise {
            self.add_block(
                mv.node,
                ROW_HEIGHT,
                Content::Divider(tr!("moves-exercise-ends")),
            );
        }
    }

    fn add_move(&mut self, node: NodeId, text: String, is_wrong: bool) {
        let width = text::width(&text, BODY.into(), self.depth == 0) as f32 + 2.0 * PADDING;
        if self.next.x + width > self.width {
            self.end_row();
        }
        if !self.is_in_row {
            self.next.x = self.left();
            self.is_in_row = true;
        }
        let rect = Rect::from_min_size(self.next, vec2(width, ROW_HEIGHT));
        self.next.x += width;
        self.item_of.push(self.items.len());
        self.add(node, rect, Content::Move { text, is_wrong });
    }

    fn add_note(&mut self, node: NodeId, note: &str) {
        let note = note.trim();
        let note = &note[..note.floor_char_boundary(MOST_NOTE_BYTES)];
        if !note.is_empty() {
            let galley = note_galley(
                self.ui,
                note,
                self.width - self.left(),
                Color32::PLACEHOLDER,
            );
            self.add_block(node, galley.size().y + PADDING, Content::Note(note.into()));
        }
    }

    fn add_block(&mut self, node: NodeId, height: f32, content: Content) {
        self.end_row();
        let rect = Rect::from_min_max(
            pos2(self.left(), self.next.y),
            pos2(self.width, self.next.y + height),
        );
        self.next.y += height;
        self.add(node, rect, content);
    }
}
