//! Hints come in three steps: the idea, then where to look, then the answer.

use super::{Attempt, Feedback, Verdict};
use crate::chess::Square;
use crate::lesson::START;
use crate::modes::Input;
use crate::modes::sketch::{ANSWER, Figure, Sketch};
use crate::words::{Message, a_move, message, piece_on};

/// After these the last is said again.
pub const HINTS: usize = 3;

impl Attempt {
    pub fn hint(&mut self) {
        self.lead_up.clear();
        let Some(input) = self.input() else { return };
        let mut sketch = Sketch::default();
        let sentence = match self.hints_given {
            0 => self.first_hint(),
            1 => self.where_to_look(input, &mut sketch),
            _ => self.give_away(input, &mut sketch),
        };
        self.feedback = Some(Feedback {
            sketch,
            ..Feedback::new(Verdict::Hint, vec![sentence])
        });
        self.hints_given = self.hints_given.saturating_add(1);
        self.was_helped = true;
        self.note_step(String::new(), String::new());
    }

    /// The page's idea is about its first move.
    fn first_hint(&self) -> Message {
        if self.node == START || self.page.task_line.is_some() {
            self.page.first_hint()
        } else {
            message!("hint-best-move")
        }
    }

    pub fn square_to_click(&self) -> Square {
        self.squares_left[0].from
    }

    fn where_to_look(&self, input: Input, sketch: &mut Sketch) -> Message {
        let bounds = self.now.position.bounds();
        let moves = self.solutions.findings[0].moves();
        match input {
            Input::Clicks(_) if bounds.has_letters() => {
                message!(
                    "hint-file",
                    file = bounds.file_name(self.square_to_click().x)
                )
            }
            Input::Clicks(_) => message!("hint-x", x = self.square_to_click().x),
            Input::Route => message!("hint-route-length", count = moves.len()),
            Input::Move(_) => {
                sketch.add(Figure::Target(moves[0].from, ANSWER));
                message!(
                    "hint-piece",
                    piece = piece_on(&self.now.position, moves[0].from)
                )
            }
        }
    }

    fn give_away(&mut self, input: Input, sketch: &mut Sketch) -> Message {
        if let Input::Clicks(_) = input {
            let square = self.square_to_click();
            sketch.add(Figure::Target(square, ANSWER));
            return message!(
                "hint-square",
                square = self.now.position.bounds().name(square)
            );
        }
        let mv = self.solutions.findings[0].moves()[0];
        // It stays through a wrong try.
        self.solution_sketch = Sketch {
            figures: vec![Figure::Play(vec![mv])],
        };
        if let Input::Route = input {
            message!("hint-follow-the-arrow")
        } else {
            message!("hint-move", mv = a_move(&self.now.position, mv))
        }
    }
}
