//! Makes an exercise of a position and its moves, as a puzzle book or a study gives them. Such a
//! source does not say which side lines are right, and its words may give the answer away.

use super::{Mark, NodeId, Page, START, Sign, Task};
use crate::chess::{Board, Color, Move};

impl Page {
    /// A set-up position with moves, which may be a puzzle and its solution.
    pub fn may_be_an_exercise(&self) -> bool {
        self.task.is_none() && self.moves.has_moves() && self.is_set_up()
    }

    pub fn pose_if_set_up(&mut self) {
        if self.may_be_an_exercise() {
            self.take_moves_as_solution();
        }
    }

    /// For a puzzle book's page: whoever moves first solves it, unless that move is the mistake.
    pub fn take_moves_as_solution(&mut self) {
        let mut start = START;
        if let Some(first) = self.moves.first_child(START)
            && self.moves.first_child(first).is_some()
        {
            let is_the_mistake = self.is_blamed(first)
                && self
                    .moves
                    .children(START)
                    .all(|child| !self.is_praised(child));
            if is_the_mistake
                || self.moves[first].mv.is_none()
                || self.side_that_mates(START) == Some(!self.start_board().turn())
            {
                start = first;
            }
        }
        self.pose_from(start);
    }

    /// For an interactive chapter. With no side given, the pupil has its last move, as on Lichess.
    pub fn take_moves_as_solution_for(&mut self, side: Option<Color>) {
        let first_mover = self.start_board().turn();
        let length = self.moves.line_after(START).count();
        let begins = match side {
            Some(side) => side == first_mover,
            None => length % 2 == 1,
        };
        match self.moves.first_child(START) {
            Some(first) if !begins && length > 1 => self.pose_from(first),
            _ => self.pose_from(START),
        }
    }

    /// The pupil takes over after `start`.
    pub fn pose_from(&mut self, start: NodeId) {
        if start != START {
            self.moves
                .annotate(start, |annotation| annotation.starts_exercise = true);
        }
        self.task = Some(Task::Play);
        self.judge_side_lines(start);
        self.finish_posing();
    }

    /// For an exercise whose right and wrong moves are marked already.
    pub fn finish_posing(&mut self) {
        let start = self.exercise_start();
        self.view.flipped = self.board_at(start).turn().is_black();
        self.hide_answer(start);
    }

    fn is_praised(&self, node: NodeId) -> bool {
        self.moves[node]
            .annotation()
            .move_sign()
            .is_some_and(Sign::is_praise)
    }

    fn is_blamed(&self, node: NodeId) -> bool {
        self.moves[node]
            .annotation()
            .move_sign()
            .is_some_and(Sign::is_blame)
    }

    /// At the end of the line that goes on from a node.
    fn side_that_mates(&self, node: NodeId) -> Option<Color> {
        let mut board = self.board_at(self.moves.end_of_line(node));
        board.is_mate().then(|| !board.turn())
    }

    /// Whether the line that goes on from a node ends in mate, or with `+-` or `-+`.
    fn line_wins_for(&self, side: Color, node: NodeId) -> bool {
        let end = &self.moves[self.moves.end_of_line(node)];
        end.annotation().signs.contains(&Sign::winning_for(side))
            || self.side_that_mates(node) == Some(side)
    }

    /// Of the pupil's moves, the main one is right, and so is one that is praised or wins.
    pub(super) fn judge_side_lines(&mut self, start: NodeId) {
        let pupil = self.board_at(start).turn();
        let mut pupils_turns = vec![start];
        while let Some(turn) = pupils_turns.pop() {
            let tries: Vec<_> = self.moves.children(turn).collect();
            let mut right = self.solution_moves(turn);
            let main = right.first().copied();
            if tries.len() > 1 {
                right.retain(|&node| {
                    let is_good = Some(node) == main
                        || self.is_praised(node)
                        || self.line_wins_for(pupil, node);
                    is_good && !self.is_blamed(node)
                });
            }
            if right.is_empty() {
                // Something has to be the answer.
                let unblamed = tries.iter().find(|&&node| !self.is_blamed(node));
                right.extend(unblamed.or(tries.first()));
            }
            for node in tries {
                if right.contains(&node) {
                    pupils_turns.extend(self.moves.children(node));
                } else {
                    self.set_wrong(node, true);
                }
            }
        }
    }

    /// Words and arrows that name the solution move behind its first move, to be seen after it.
    fn hide_answer(&mut self, start: NodeId) {
        let Some(&first) = self.solution_moves(start).first() else {
            return;
        };
        let answer = Giveaways::of(self, start);
        let mut hidden = Vec::new();
        if answer.first_in(&self.title).is_some() {
            hidden.push(std::mem::take(&mut self.title));
        }
        for node in [START, start] {
            let note = self.note_at(node);
            if let Some(place) = answer.first_in(note) {
                let (question, rest) = note.split_at(sentence_start(note, place));
                hidden.push(rest.trim().to_string());
                self.set_note_at(node, question.trim().to_string());
            }
        }
        let (arrows, marks): (Vec<Mark>, _) = self
            .marks_at(start)
            .iter()
            .cloned()
            .partition(|mark| answer.is_drawn_by(mark));
        self.set_marks_at(start, marks);
        self.moves.annotate(first, |annotation| {
            annotation.marks.extend(arrows);
            for text in &hidden {
                annotation.add_to_note(text);
            }
        });
    }
}

/// The ways in which a solution's moves might be named.
struct Giveaways {
    first_moves: Vec<Move>,
    /// Without `x`, `-` or a check sign: `Nc7`, `d5c7`.
    spellings: Vec<String>,
    /// Those that a piece reaches with the first move. Any language's piece letter may precede one.
    squares: Vec<String>,
}

impl Giveaways {
    fn of(page: &Page, start: NodeId) -> Self {
        let mut answer = Self {
            first_moves: Vec::new(),
            spellings: Vec::new(),
            squares: Vec::new(),
        };
        let start_board = page.board_at(start);
        for line in page.right_lines(start) {
            let mut board = start_board.clone();
            for (index, &mv) in line.iter().enumerate() {
                if index.is_multiple_of(2) {
                    answer.add(&mut board, mv, index == 0);
                }
                board.play(mv);
            }
        }
        answer
    }

    fn add(&mut self, board: &mut Board, mv: Move, is_first: bool) {
        let bounds = board.bounds();
        let san = bare(board.san(mv).split('=').next().unwrap_or_default());
        let square = bounds.name(mv.to);
        // Later on, a pawn's move reads just like a square that a question may well name.
        if is_first || san != square {
            self.spellings.push(san);
        }
        self.spellings.push(mv.name(bounds));
        if is_first {
            self.first_moves.push(mv);
            self.squares.push(square);
        }
    }

    /// Where in the text the first of them stands.
    fn first_in(&self, text: &str) -> Option<usize> {
        let mut place = 0;
        for word in
            text.split_inclusive(|letter: char| letter.is_whitespace() || ".,;…/=".contains(letter))
        {
            let name = bare(word);
            let names_a_piece =
                name.starts_with(|first: char| !first.is_lowercase() && !first.is_ascii_digit());
            let is_short = name.chars().count() <= "Nd5c7".len();
            let reaches = self.squares.iter().any(|square| name.ends_with(square));
            if self.spellings.contains(&name) || (names_a_piece && is_short && reaches) {
                return Some(place);
            }
            place += word.len();
        }
        None
    }

    fn is_drawn_by(&self, mark: &Mark) -> bool {
        self.first_moves.iter().any(|mv| match *mark {
            Mark::Arrow { from, to, .. } => from == mv.from && to == mv.to,
            Mark::Ring { at, .. } => at == mv.to,
            Mark::Label { .. } => false,
        })
    }
}

fn bare(word: &str) -> String {
    let is_kept = |letter: &char| {
        (letter.is_alphanumeric() && *letter != 'x') || ('♔'..='♟').contains(letter)
    };
    word.chars()
        .filter(is_kept)
        .map(|letter| if letter == '0' { 'O' } else { letter })
        .collect()
}

/// Where the sentence that holds `place` begins. The dot of a move number ends none.
fn sentence_start(text: &str, place: usize) -> usize {
    let mut start = 0;
    let mut after_a_letter = false;
    for (index, letter) in text[..place].char_indices() {
        if letter == '\n' || (after_a_letter && ".!?".contains(letter)) {
            start = index + 1;
        }
        after_a_letter = letter.is_alphabetic();
    }
    start
}
