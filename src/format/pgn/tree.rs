//! Plays a game's moves into a tree, with `pgn-reader` walking the strict text.

use std::mem;
use std::ops::ControlFlow;

use pgn_reader::{Nag, RawComment, Reader, SanPlus, Skip, Visitor};
use shakmaty::san::San;

use super::comment;
use super::movetext::from_first_letter;
use super::raw_game::{MoveSource, RawGame};
use super::training::Question;
use super::word::MoveNumber;
use crate::chess::{Board, Color, Move, Position, Role, SanError, Square, Undo};
use crate::format::ReadError;
use crate::lesson::{Node, NodeId, START, Sign};
use crate::words::{Letters, Message, message, quoted};

pub struct Played {
    pub nodes: Vec<Node>,
    pub questions: Vec<(NodeId, Question)>,
    /// False if a variation came before the move that it stands in for.
    pub is_in_order: bool,
}

pub fn play_moves(raw: &RawGame, start: &Position) -> Result<Played, ReadError> {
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
    Ok(Played {
        nodes: builder.nodes,
        questions: builder.questions,
        is_in_order: builder.is_in_order,
    })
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
    pending_signs: Vec<Sign>,
    questions: Vec<(NodeId, Question)>,
    is_in_order: bool,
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
            pending_signs: Vec::new(),
            questions: Vec::new(),
            is_in_order: true,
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
        self.nodes[node].annotate(|annotation| {
            if let Some(question) = comment::read_into(annotation, text, is_wrapped) {
                self.questions.push((node, question));
            }
        });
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
        let mv = match self.find_move(san, source) {
            Ok(mv) => mv,
            Err(cause) => return Err(self.unplayable(source, cause)),
        };
        let mut node = Node::new(self.current_node(), mv);
        if !self.pending_signs.is_empty() {
            node.annotate(|annotation| annotation.signs.append(&mut self.pending_signs));
        }
        self.nodes.push(node);
        let node = self.nodes.len() - 1;
        self.play(node);
        if !self.pending_comments.is_empty() {
            self.flush_pending_comments();
            self.nodes[node]
                .annotate(|annotation| annotation.before = mem::take(&mut annotation.note));
        }
        Ok(())
    }

    /// `None` is a null move.
    fn find_move(&mut self, san: San, source: &MoveSource) -> Result<Option<Move>, Message> {
        if let Some(number) = source.number {
            self.check_number(number)?;
        }
        if san == San::Null {
            return Ok(None);
        }
        if from_first_letter(self.raw.spelling(source)).starts_with('P')
            && self.raw.letters == Letters::ENGLISH
        {
            self.check_is_no_knight(san)?;
        }
        resolve(&mut self.board, san).map(Some)
    }

    /// In Dutch, P is the knight.
    fn check_is_no_knight(&mut self, mut san: San) -> Result<(), Message> {
        if let San::Normal { role, .. } = &mut san {
            *role = Role::Knight;
        }
        match self.board.read_san(san) {
            Ok(_) | Err(SanError::Ambiguous(_)) => Err(message!("pgn-pawn-or-knight")),
            Err(_) => Ok(()),
        }
    }

    /// Refuses a move number that shows that something before it is missing.
    fn check_number(&self, number: MoveNumber) -> Result<(), Message> {
        if self.nodes.len() == 1 && number.value > 1 && self.raw.tag("FEN").is_empty() {
            return Err(message!("pgn-no-fen-tag", number = number.value));
        }
        if number.dots > 2 && self.board.turn() == Color::White {
            return Err(message!("pgn-dots-say-black"));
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

    fn nag(&mut self, _: &mut (), nag: Nag) -> ControlFlow<Self::Output> {
        let node = self.current_node();
        if node == START || self.at_variation_start() {
            self.pending_signs.push(Sign(nag.0));
        } else {
            self.nodes[node].annotate(|annotation| annotation.signs.push(Sign(nag.0)));
        }
        ControlFlow::Continue(())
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
        if replaced.is_none() {
            self.is_in_order = false;
        }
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
