//! Plays a tidied game's moves, with `pgn-reader` walking the text.

use std::ops::ControlFlow::{self, Break, Continue};

use pgn_reader::{RawComment, Reader, SanPlus, Skip, Visitor};
use shakmaty::san::San;

use super::comment;
use super::tidy::Draft;
use super::write::EXERCISE_TAG;
use crate::chess::{Board, Color, Move, Position, Role, Square, Undo};
use crate::format::text::quoted;
use crate::format::{Fault, fen};
use crate::lesson::{Game, Node};

pub fn grow(draft: &Draft) -> Result<Game, Fault> {
    let variant = draft.tag("Variant");
    if ![
        "",
        "standard",
        "normal",
        "chess",
        "from position",
        "chess960",
    ]
    .contains(&variant.to_lowercase().as_str())
    {
        return Err(draft.fault_at(
            draft.line,
            format!("{} is not ordinary chess", quoted(variant)),
        ));
    }
    let start = match draft.tag("FEN") {
        "" => Position::start(),
        text => fen::parse(text)
            .map_err(|cause| draft.fault_at(draft.line, format!("in the FEN tag, {cause}")))?,
    };
    let mut nodes = Vec::with_capacity(draft.moves.len() + 1);
    nodes.push(Node::default());
    let mut grower = Grower {
        draft,
        board: Board::new(&start),
        nodes,
        played: Vec::with_capacity(draft.moves.len()),
        branches: Vec::new(),
        opening: Vec::new(),
        part: Vec::new(),
    };
    // A move that cannot be played, above a word that cannot be read, is the one to name.
    let walked = Reader::new(draft.text.as_bytes()).read_game(&mut grower);
    if let Ok(Some(Err(fault))) = walked {
        return Err(fault);
    } else if let Some(fault) = &draft.fault {
        return Err(fault.clone());
    } else if walked.is_err() || grower.nodes.len() != draft.moves.len() + 1 {
        return Err(draft.fault_at(draft.line, "some of its moves could not be read"));
    }
    let (white, black) = (draft.tag("White"), draft.tag("Black"));
    let players = [white, black]
        .into_iter()
        .filter(|name| !name.is_empty())
        .collect::<Vec<_>>()
        .join(" – ");
    let titles = [
        draft.tag("ChapterName"),
        &players,
        &draft.heading,
        draft.tag("Event"),
    ];
    Ok(Game {
        number: draft.number,
        title: titles
            .into_iter()
            .find(|title| !title.is_empty())
            .unwrap_or_default()
            .into(),
        white: white.into(),
        black: black.into(),
        study: draft.tag("StudyName").into(),
        start,
        set_up: !draft.tag("FEN").is_empty(),
        flipped: draft.tag("Orientation").eq_ignore_ascii_case("black"),
        is_exercise: draft.tag(EXERCISE_TAG) == "1",
        nodes: grower.nodes,
    })
}

/// Like [`Board::read_san`], but `g1f3` is whatever stands on g1.
pub fn resolve(board: &mut Board, san: San) -> Result<Move, String> {
    let San::Normal {
        role: Role::Pawn,
        file: Some(file),
        rank: Some(rank),
        to,
        promotion,
        ..
    } = san
    else {
        return board.read_san(san);
    };
    let step = Move {
        from: Square::from(shakmaty::Square::from_coords(file, rank)),
        to: to.into(),
        promotion,
    };
    if board.is_legal(step) {
        Ok(step)
    } else {
        board.read_san(san)
    }
}

struct Grower<'a> {
    draft: &'a Draft,
    board: Board,
    nodes: Vec<Node>,
    /// The nodes that lead to the board as it stands.
    played: Vec<(usize, Undo)>,
    /// For each open variation: how many moves stay on the board, and the move that it stands in for.
    branches: Vec<(usize, Option<usize>)>,
    /// Comments before a variation's first move, which belong to that move.
    opening: Vec<String>,
    part: Vec<u8>,
}

impl Grower<'_> {
    fn here(&self) -> usize {
        self.played.last().map_or(0, |&(node, _)| node)
    }

    fn annotate(&mut self, text: &str) {
        let here = self.here();
        // Lichess keeps the author's line breaks. Other programs break lines to fit 80 columns.
        let wrapped = self.draft.tag("ChapterName").is_empty();
        comment::read_into(&mut self.nodes[here], text, wrapped);
    }

    fn annotate_opening(&mut self) {
        for text in std::mem::take(&mut self.opening) {
            self.annotate(&text);
        }
    }

    fn play(&mut self, san: San) -> Result<(), Fault> {
        let Some(typed) = self.draft.moves.get(self.nodes.len() - 1) else {
            return Ok(());
        };
        let refuse = |board: &Board, cause: &str| {
            let word = quoted(self.draft.word(typed));
            self.draft.fault_at(
                typed.line,
                format!(
                    "move {} {word} cannot be played: {cause}",
                    board.move_number()
                ),
            )
        };
        if let Some(number) = typed.number {
            let next = self.board.rights().move_number.saturating_add(1);
            if self.nodes.len() == 1 && number.value > 1 && self.draft.tag("FEN").is_empty() {
                return Err(refuse(
                    &self.board,
                    &format!(
                        "the game starts at move {} but has no FEN tag",
                        number.value
                    ),
                ));
            } else if self.board.turn() == Color::Black
                && number.dots == 1
                && number.value == next
                && self.here() > 0
            {
                return Err(refuse(&self.board, "Black’s move before it is missing"));
            }
        }
        let step = match san {
            San::Null => None,
            _ => Some(resolve(&mut self.board, san).map_err(|cause| refuse(&self.board, &cause))?),
        };
        let node = Node {
            parent: self.here(),
            step,
            ..Node::default()
        };
        self.played
            .push((self.nodes.len(), node.play(&mut self.board)));
        self.nodes.push(node);
        self.annotate_opening();
        Ok(())
    }
}

impl Visitor for Grower<'_> {
    type Tags = ();
    type Movetext = ();
    type Output = Result<(), Fault>;

    fn begin_tags(&mut self) -> ControlFlow<Self::Output> {
        Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> ControlFlow<Self::Output> {
        Continue(())
    }

    fn san(&mut self, (): &mut (), san: SanPlus) -> ControlFlow<Self::Output> {
        self.play(san.san)
            .map_or_else(|fault| Break(Err(fault)), Continue)
    }

    fn partial_comment(
        &mut self,
        (): &mut (),
        comment: RawComment<'_>,
    ) -> ControlFlow<Self::Output> {
        self.part.extend(comment.as_bytes());
        Continue(())
    }

    fn comment(&mut self, (): &mut (), comment: RawComment<'_>) -> ControlFlow<Self::Output> {
        self.part.extend(comment.as_bytes());
        let text = String::from_utf8_lossy(&std::mem::take(&mut self.part)).into_owned();
        match self.branches.last() {
            Some(&(kept, _)) if kept == self.played.len() => self.opening.push(text),
            _ => self.annotate(&text),
        }
        Continue(())
    }

    fn begin_variation(&mut self, (): &mut ()) -> ControlFlow<Self::Output, Skip> {
        let own_moves = self.played.len() > self.branches.last().map_or(0, |&(kept, _)| kept);
        let replaced = self.played.pop_if(|_| own_moves).map(|(node, undo)| {
            self.board.take_back(undo);
            node
        });
        self.branches.push((self.played.len(), replaced));
        Continue(Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> ControlFlow<Self::Output> {
        if let Some((kept, replaced)) = self.branches.pop() {
            for (_, undo) in self.played.drain(kept..).rev() {
                self.board.take_back(undo);
            }
            self.played
                .extend(replaced.map(|node| (node, self.nodes[node].play(&mut self.board))));
            self.annotate_opening();
        }
        Continue(())
    }

    fn end_game(&mut self, (): ()) -> Self::Output {
        Ok(())
    }
}
