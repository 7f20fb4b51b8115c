//! A page's moves in a lesson file: runs of notation, each with what is said about its last move.

use super::errors::PageError;
use super::marks::{mark_file, marks};
use super::schema::MovesFile;
use crate::chess::{Board, Bounds, Move, Undo};
use crate::format::pgn;
use crate::lesson::{MAX_MOVES, MoveTree, Node, NodeId, Page, START, ScoreToken, Sign};
use crate::words::{Message, message, quoted};

/// A run with no note is cut after this many letters, so that two versions compare line by line.
const RUN_LENGTH: usize = 70;

pub fn write(page: &Page) -> Vec<MovesFile> {
    let mut runs = Vec::new();
    if page.moves[START].is_annotated() {
        runs.push(run(page, START, String::new()));
    }
    let mut text = String::new();
    let mut last = START;
    for token in page.score() {
        let is_finished = last != START && page.moves[last].annotation().is_more_than_signs();
        let is_long = text.len() > RUN_LENGTH
            && matches!(&token, ScoreToken::Move(mv) if mv.text.contains('.'));
        let ends_run = is_finished || is_long || token == ScoreToken::Open || text.ends_with(')');
        if ends_run && token != ScoreToken::Close {
            runs.push(run(page, last, std::mem::take(&mut text)));
            last = START;
        }
        match token {
            ScoreToken::Open => text.push('('),
            ScoreToken::Close => text.push(')'),
            ScoreToken::Move(mv) => {
                if last != START {
                    text.push(' ');
                }
                text += &mv.text;
                text += &page.moves[mv.node].annotation().signs_as_stored();
                last = mv.node;
            }
        }
    }
    if !text.is_empty() {
        runs.push(run(page, last, text));
    }
    runs
}

fn run(page: &Page, last: NodeId, play: String) -> MovesFile {
    let annotation = page.moves[last].annotation();
    let bounds = page.position().bounds();
    MovesFile {
        play,
        before: annotation.before.clone(),
        note: annotation.note.clone(),
        marks: annotation
            .marks
            .iter()
            .map(|mark| mark_file(mark, bounds))
            .collect(),
        diagram: annotation.has_diagram,
        wrong: annotation.is_wrong,
        starts_exercise: annotation.starts_exercise,
        ends_exercise: annotation.ends_exercise,
        commands: annotation.commands.clone(),
    }
}

pub fn read(page: &mut Page, runs: Vec<MovesFile>) -> Result<(), PageError> {
    let mut reader = Reader {
        board: Board::new(page.position()),
        nodes: vec![Node::default()],
        path: Vec::new(),
        side_lines: Vec::new(),
    };
    // If only the other side is in check, the first move may be theirs.
    let first = runs
        .iter()
        .flat_map(|run| words(&run.play))
        .find(|word| !is_number(word));
    if first.is_some_and(|word| reader.find_move(split_sign(word).0).is_err()) {
        reader.board = Board::for_play(page.position());
    }
    for run in runs {
        for word in words(&run.play) {
            reader
                .read_word(word)
                .map_err(|cause| PageError::new(&run.play, cause))?;
        }
        reader.annotate_last(run, page)?;
    }
    if !reader.side_lines.is_empty() {
        return Err(PageError::new("moves:", message!("pgn-unclosed-variation")));
    }
    page.moves = MoveTree::from_nodes(reader.nodes);
    Ok(())
}

/// Each bracket is a word of its own, and so is a number that touches its move.
fn words(text: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for mut rest in text.split_whitespace() {
        while !rest.is_empty() {
            let length = match rest.find(['(', ')']) {
                Some(0) => 1,
                bracket => {
                    let word = &rest[..bracket.unwrap_or(rest.len())];
                    word.rfind('.').map_or(word.len(), |dot| dot + 1)
                }
            };
            words.push(&rest[..length]);
            rest = &rest[length..];
        }
    }
    words
}

fn is_number(word: &str) -> bool {
    word.ends_with('.')
        && word
            .chars()
            .all(|letter| letter.is_ascii_digit() || letter == '.')
}

/// `Nf6` and `??`.
fn split_sign(word: &str) -> (&str, &str) {
    word.split_at(word.trim_end_matches(['!', '?']).len())
}

struct Reader {
    board: Board,
    nodes: Vec<Node>,
    /// The moves that lead to the board as it stands.
    path: Vec<(NodeId, Undo)>,
    side_lines: Vec<SideLine>,
}

struct SideLine {
    /// How many moves of the path come before it.
    start: usize,
    /// The node whose move it stands in for.
    replaced: NodeId,
}

impl Reader {
    fn read_word(&mut self, word: &str) -> Result<(), Message> {
        let unreadable = || message!("pgn-unreadable-move", word = quoted(word));
        if word == "(" {
            self.open_side_line()
                .ok_or_else(|| message!("lesson-side-line-first"))
        } else if word == ")" {
            self.close_side_line().ok_or_else(unreadable)
        } else if let Some(number) = word.strip_prefix('$') {
            self.add_sign(Sign(number.parse().map_err(|_| unreadable())?));
            Ok(())
        } else if let Some(sign) = Sign::from_text(word) {
            self.add_sign(sign);
            Ok(())
        } else if is_number(word) {
            Ok(())
        } else {
            self.add_move(word)
        }
    }

    fn add_sign(&mut self, sign: Sign) {
        if let Some(&(node, _)) = self.path.last() {
            self.nodes[node].annotate(|annotation| annotation.signs.push(sign));
        }
    }

    fn add_move(&mut self, word: &str) -> Result<(), Message> {
        if self.nodes.len() > MAX_MOVES {
            return Err(message!("pgn-too-many-moves", limit = MAX_MOVES));
        }
        let (name, sign) = split_sign(word);
        let mv = self.find_move(name).map_err(|cause| {
            let number = self.board.move_number();
            message!(
                "pgn-unplayable-move",
                number = number,
                word = quoted(word),
                cause = cause
            )
        })?;
        let parent = self.path.last().map_or(START, |&(node, _)| node);
        self.nodes.push(Node::new(parent, mv));
        self.play(self.nodes.len() - 1);
        if let Some(sign) = Sign::from_text(sign) {
            self.add_sign(sign);
        }
        Ok(())
    }

    fn find_move(&mut self, name: &str) -> Result<Option<Move>, Message> {
        if name == "--" {
            Ok(None)
        } else if self.board.bounds() == Bounds::CHESSBOARD {
            pgn::typed_move(&mut self.board, name).map(Some)
        } else {
            self.board
                .move_written_as(name)
                .map(Some)
                .ok_or_else(|| message!("lesson-no-such-move"))
        }
    }

    fn play(&mut self, node: NodeId) {
        let undo = self.nodes[node].play(&mut self.board);
        self.path.push((node, undo));
    }

    /// `None` if the line that it is in has no move yet to stand in for.
    fn open_side_line(&mut self) -> Option<()> {
        if self
            .side_lines
            .last()
            .is_some_and(|line| line.start == self.path.len())
        {
            return None;
        }
        let (replaced, undo) = self.path.pop()?;
        self.board.take_back(undo);
        self.side_lines.push(SideLine {
            start: self.path.len(),
            replaced,
        });
        Some(())
    }

    fn close_side_line(&mut self) -> Option<()> {
        let line = self.side_lines.pop()?;
        for (_, undo) in self.path.drain(line.start..).rev() {
            self.board.take_back(undo);
        }
        self.play(line.replaced);
        Some(())
    }

    /// What a run says is about the last move read. Before any move, it is about the page's start.
    fn annotate_last(&mut self, run: MovesFile, page: &mut Page) -> Result<(), PageError> {
        let mut marks = marks(run.marks, self.board.bounds())?;
        let mut note = run.note;
        let node = self.nodes.len() - 1;
        if node == START {
            page.note += &std::mem::take(&mut note);
            page.marks.append(&mut marks);
        }
        self.nodes[node].annotate(|annotation| {
            annotation.before += &run.before;
            annotation.add_to_note(&note);
            annotation.marks.append(&mut marks);
            annotation.has_diagram |= run.diagram;
            annotation.is_wrong |= run.wrong;
            annotation.starts_exercise |= run.starts_exercise;
            annotation.ends_exercise |= run.ends_exercise;
            annotation.commands += &run.commands;
        });
        Ok(())
    }
}
