//! Plays a game's moves into a tree, with `pgn-reader` walking the strict text.

use std::mem;
use std::ops::ControlFlow;

use pgn_reader::{RawComment, Reader, SanPlus, Skip, Visitor};
use shakmaty::san::San;

use super::comment;
use super::raw_game::{MoveSource, RawGame};
use super::word::MoveNumber;
use super::write::EXERCISE_TAG;
use crate::chess::{Board, Color, Move, Position, Role, Square, Undo};
use crate::format::{ReadError, fen};
use crate::lesson::{Game, Node};
use crate::words::{Message, message, quoted};

/// The values of the `Variant` tag that can be played, in lower case.
const VARIANTS: [&str; 6] = [
    "",
    "standard",
    "normal",
    "chess",
    "from position",
    "chess960",
];

pub fn build_game(raw: &RawGame) -> Result<Game, ReadError> {
    let start = start_position(raw).map_err(|cause| raw.error_at(raw.first_line, cause))?;
    let nodes = build_nodes(raw, &start)?;
    Ok(Game {
        number: raw.number,
        title: title(raw),
        white: raw.tag("White").to_string(),
        black: raw.tag("Black").to_string(),
        study: raw.tag("StudyName").to_string(),
        start,
        set_up: !raw.tag("FEN").is_empty(),
        flipped: raw.tag("Orientation").eq_ignore_ascii_case("black"),
        is_exercise: raw.tag(EXERCISE_TAG) == "1",
        nodes,
    })
}

fn start_position(raw: &RawGame) -> Result<Position, Message> {
    let variant = raw.tag("Variant");
    if !VARIANTS.contains(&variant.to_lowercase().as_str()) {
        return Err(message!("pgn-other-variant", variant = quoted(variant)));
    }
    match raw.tag("FEN") {
        "" => Ok(Position::start()),
        text => fen::parse(text).map_err(|cause| message!("pgn-bad-fen-tag", cause = cause)),
    }
}

fn build_nodes(raw: &RawGame, start: &Position) -> Result<Vec<Node>, ReadError> {
    let mut builder = TreeBuilder::new(raw, start);
    let walked = Reader::new(raw.movetext.as_bytes()).read_game(&mut builder);
    // A move that cannot be played, above a word that cannot be read, is the one to name.
    if let Ok(Some(Err(error))) = walked {
        return Err(error);
    }
    if let Some(error) = &raw.error {
        return Err(error.clone());
    }
    if walked.is_err() || builder.nodes.len() != raw.moves.len() + 1 {
        return Err(raw.error_at(raw.first_line, message!("pgn-moves-skipped")));
    }
    Ok(builder.nodes)
}

fn title(raw: &RawGame) -> String {
    let chapter = raw.tag("ChapterName");
    if !chapter.is_empty() {
        return chapter.to_string();
    }
    match (raw.tag("White"), raw.tag("Black")) {
        ("", "") if raw.heading.is_empty() => raw.tag("Event").to_string(),
        ("", "") => raw.heading.clone(),
        (player, "") | ("", player) => player.to_string(),
        (white, black) => [white, black].join(" – "),
    }
}

/// Like [`Board::read_san`], but `g1f3` is whatever stands on g1.
pub fn resolve(board: &mut Board, san: San) -> Result<Move, Message> {
    if let Some(mv) = coordinate_move(san)
        && board.is_legal(mv)
    {
        return Ok(mv);
    }
    board.read_san(san).map_err(Message::from)
}

/// A move written as two squares and no piece letter, which SAN takes for a pawn's.
fn coordinate_move(san: San) -> Option<Move> {
    let San::Normal {
        role: Role::Pawn,
        file: Some(file),
        rank: Some(rank),
        to,
        promotion,
        ..
    } = san
    else {
        return None;
    };
    Some(Move {
        from: Square::from(shakmaty::Square::from_coords(file, rank)),
        to: to.into(),
        promotion,
    })
}

struct TreeBuilder<'a> {
    raw: &'a RawGame,
    board: Board,
    nodes: Vec<Node>,
    /// The moves that lead to the board as it stands.
    path: Vec<PlayedMove>,
    /// The variations that are open, the innermost last.
    variations: Vec<Variation>,
    /// Comments before a variation's first move, which belong to that move.
    pending_comments: Vec<String>,
    /// `pgn-reader` hands over a long comment in parts.
    comment_bytes: Vec<u8>,
}

struct PlayedMove {
    node: usize,
    undo: Undo,
}

struct Variation {
    /// How many moves of the path come before it.
    start: usize,
    /// The node whose move it stands in for.
    replaced: Option<usize>,
}

impl<'a> TreeBuilder<'a> {
    fn new(raw: &'a RawGame, start: &Position) -> Self {
        let mut nodes = Vec::with_capacity(raw.moves.len() + 1);
        nodes.push(Node::default());
        Self {
            raw,
            board: Board::new(start),
            nodes,
            path: Vec::with_capacity(raw.moves.len()),
            variations: Vec::new(),
            pending_comments: Vec::new(),
            comment_bytes: Vec::new(),
        }
    }

    fn current_node(&self) -> usize {
        self.path.last().map_or(0, |played| played.node)
    }

    /// Whether a variation is open and has no move yet.
    fn at_variation_start(&self) -> bool {
        self.variations
            .last()
            .is_some_and(|variation| variation.start == self.path.len())
    }

    fn annotate(&mut self, text: &str) {
        let node = self.current_node();
        // Lichess keeps the author's line breaks. Other programs break lines to fit 80 columns.
        let is_wrapped = self.raw.tag("ChapterName").is_empty();
        comment::read_into(&mut self.nodes[node], text, is_wrapped);
    }

    fn flush_pending_comments(&mut self) {
        for text in mem::take(&mut self.pending_comments) {
            self.annotate(&text);
        }
    }

    fn add_move(&mut self, san: San) -> Result<(), ReadError> {
        let raw = self.raw;
        let Some(source) = raw.moves.get(self.nodes.len() - 1) else {
            return Ok(());
        };
        let mv = match self.find_move(san, source.number) {
            Ok(mv) => mv,
            Err(cause) => return Err(self.unplayable(source, cause)),
        };
        self.nodes.push(Node {
            parent: self.current_node(),
            mv,
            ..Node::default()
        });
        self.play(self.nodes.len() - 1);
        self.flush_pending_comments();
        Ok(())
    }

    /// `None` is a null move.
    fn find_move(&mut self, san: San, number: Option<MoveNumber>) -> Result<Option<Move>, Message> {
        if let Some(number) = number {
            self.check_number(number)?;
        }
        match san {
            San::Null => Ok(None),
            _ => resolve(&mut self.board, san).map(Some),
        }
    }

    /// Refuses a move number that shows that something before it is missing.
    fn check_number(&self, number: MoveNumber) -> Result<(), Message> {
        if self.nodes.len() == 1 && number.value > 1 && self.raw.tag("FEN").is_empty() {
            return Err(message!("pgn-no-fen-tag", number = number.value));
        }
        let next = self.board.rights().move_number.saturating_add(1);
        let is_whites_next = number.dots == 1 && number.value == next;
        if is_whites_next && self.board.turn() == Color::Black && self.current_node() > 0 {
            return Err(message!("pgn-black-move-missing"));
        }
        Ok(())
    }

    fn unplayable(&self, source: &MoveSource, cause: Message) -> ReadError {
        let cause = message!(
            "pgn-unplayable-move",
            number = self.board.move_number(),
            word = quoted(self.raw.spelling(source)),
            cause = cause
        );
        self.raw.error_at(source.line, cause)
    }

    fn play(&mut self, node: usize) {
        let undo = self.nodes[node].play(&mut self.board);
        self.path.push(PlayedMove { node, undo });
    }

    /// Returns the node of the move that was taken back.
    fn take_back(&mut self) -> Option<usize> {
        let played = self.path.pop()?;
        self.board.take_back(played.undo);
        Some(played.node)
    }
}

impl Visitor for TreeBuilder<'_> {
    type Tags = ();
    type Movetext = ();
    type Output = Result<(), ReadError>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output> {
        ControlFlow::Continue(())
    }

    fn begin_movetext(&mut self, _: ()) -> ControlFlow<Self::Output> {
        ControlFlow::Continue(())
    }

    fn san(&mut self, _: &mut (), san: SanPlus) -> ControlFlow<Self::Output> {
        match self.add_move(san.san) {
            Ok(()) => ControlFlow::Continue(()),
            Err(error) => ControlFlow::Break(Err(error)),
        }
    }

    fn partial_comment(&mut self, _: &mut (), part: RawComment<'_>) -> ControlFlow<Self::Output> {
        self.comment_bytes.extend_from_slice(part.as_bytes());
        ControlFlow::Continue(())
    }

    fn comment(&mut self, _: &mut (), last_part: RawComment<'_>) -> ControlFlow<Self::Output> {
        self.comment_bytes.extend_from_slice(last_part.as_bytes());
        let text = String::from_utf8_lossy(&self.comment_bytes).into_owned();
        self.comment_bytes.clear();
        if self.at_variation_start() {
            self.pending_comments.push(text);
        } else {
            self.annotate(&text);
        }
        ControlFlow::Continue(())
    }

    fn begin_variation(&mut self, _: &mut ()) -> ControlFlow<Self::Output, Skip> {
        let replaced = if self.at_variation_start() {
            None
        } else {
            self.take_back()
        };
        let start = self.path.len();
        self.variations.push(Variation { start, replaced });
        ControlFlow::Continue(Skip(false))
    }

    fn end_variation(&mut self, _: &mut ()) -> ControlFlow<Self::Output> {
        if let Some(variation) = self.variations.pop() {
            while self.path.len() > variation.start {
                self.take_back();
            }
            if let Some(node) = variation.replaced {
                self.play(node);
            }
            self.flush_pending_comments();
        }
        ControlFlow::Continue(())
    }

    fn end_game(&mut self, _: ()) -> Self::Output {
        Ok(())
    }
}
