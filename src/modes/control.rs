//! Which squares does each piece attack?

use std::sync::Arc;

use arrayvec::ArrayVec;
use rustc_hash::FxHashSet;

use super::sketch::{ANSWER, Figure, Sketch};
use super::{Answer, Copied, Finding, FindingRef, Group, Problem, Row, Rules, Subject};
use crate::chess::{Board, Color, Square, Stretch};
use crate::words::{Message, colored_piece_on, message};

/// In ranking the pieces, a longer line counts as this long.
const LONGEST_COUNTED: i32 = 64;

pub static RULES: Rules = Rules {
    key: "control",
    digit: Some(3),
    group: Group::Danger,
    subject: Subject::Position,
    label: || message!("control-label"),
    question: |_| message!("control-question"),
    solve,
    headline,
    backdrop: Some(draw_counts),
    is_map: true,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: None,
    task_choices: &[],
    planting: None,
    tactic: None,
};

#[derive(Debug)]
struct Attack {
    piece: Square,
    reach: ArrayVec<Stretch, 8>,
}

fn solve(board: &mut Board, problem: &Problem) -> Answer {
    let pieces = problem.position.pieces();
    let mut ranked: Vec<(_, FindingRef)> = Vec::with_capacity(pieces.len());
    for &(square, piece) in pieces {
        let reach = board.reach(square, piece);
        let mut squares = 0;
        for line in &reach {
            squares += line.length.unwrap_or(LONGEST_COUNTED).min(LONGEST_COUNTED);
        }
        ranked.push((
            squares,
            Arc::new(Attack {
                piece: square,
                reach,
            }),
        ));
    }
    Answer::ranked(ranked)
}

fn color_of(problem: &Problem, attack: &FindingRef) -> Option<Color> {
    Some(problem.position.at(attack.piece()?)?.color)
}

fn headline(problem: &Problem, answer: &Answer) -> Option<Message> {
    if !problem.position.bounds().is_small() {
        return Some(message!(
            "control-headline-pieces",
            count = answer.findings.len()
        ));
    }
    let white = squares_attacked(problem, answer, Color::White);
    let black = squares_attacked(problem, answer, Color::Black);
    Some(message!("control-headline", white = white, black = black))
}

fn squares_attacked(problem: &Problem, answer: &Answer, color: Color) -> usize {
    let mut squares = FxHashSet::default();
    for attack in &answer.findings {
        if color_of(problem, attack) == Some(color) {
            squares.extend(attack.reach().iter().flat_map(|line| line.squares()));
        }
    }
    squares.len()
}

fn draw_counts(problem: &Problem, rows: &[Row], sketch: &mut Sketch) {
    let mut lines = Vec::with_capacity(rows.len() * 8);
    for row in rows {
        let Some(color) = color_of(problem, row.first()) else {
            continue;
        };
        for &line in row.first().reach() {
            lines.push((color, line));
        }
    }
    sketch.add(Figure::Counts(lines));
}

impl Finding for Attack {
    fn kind(&self) -> &'static str {
        "attack"
    }

    fn piece(&self) -> Option<Square> {
        Some(self.piece)
    }

    fn targets(&self) -> Vec<Square> {
        Vec::new()
    }

    fn reach(&self) -> &[Stretch] {
        &self.reach
    }

    fn sentence(&self, problem: &Problem, _: Row) -> Message {
        let piece = colored_piece_on(&problem.position, self.piece);
        let squares: Option<i32> = self.reach.iter().map(|line| line.length).sum();
        match squares {
            Some(count) => message!("control-attack", piece = piece, count = count),
            None => message!("control-attack-endless", piece = piece),
        }
    }

    fn draw(&self, _: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        sketch.add(Figure::Frame(self.piece, ANSWER));
        for &line in &self.reach {
            sketch.add(Figure::Squares(line, ANSWER));
        }
    }
}
