//! Moves as they are written: `Nc7+` for people, `d5c7` for programs.

use super::{Board, Bounds, Color, Move, Piece, Role};

/// Text that does not name a move as `d5c7` does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveNameError {
    pub name: String,
}

impl Move {
    /// `d5c7` or `e7e8n`; `2,1>0,0` where squares have no letters.
    pub fn name(self, bounds: Bounds) -> String {
        let from = bounds.name(self.from);
        let to = bounds.name(self.to);
        let separator = if bounds.has_letters() { "" } else { ">" };
        let mut name = format!("{from}{separator}{to}");
        if let Some(role) = self.promotion {
            name.push(role.char());
        }
        name
    }

    pub fn from_name(name: &str, bounds: Bounds) -> Result<Self, MoveNameError> {
        parse_move(name.trim(), bounds).ok_or_else(|| MoveNameError {
            name: name.to_string(),
        })
    }
}

fn parse_move(name: &str, bounds: Bounds) -> Option<Move> {
    let promotion = name.chars().next_back().and_then(Role::from_char);
    let squares = if promotion.is_some() {
        &name[..name.len() - 1]
    } else {
        name
    };
    let (from, to) = match squares.split_once('>') {
        Some(halves) => halves,
        None => {
            let last_letter = squares.rfind(|c: char| c.is_ascii_alphabetic())?;
            squares.split_at(last_letter)
        }
    };
    Some(Move {
        from: bounds.square(from).ok()?,
        to: bounds.square(to).ok()?,
        promotion,
    })
}

impl Board {
    /// A move in standard algebraic notation, as far as the board's squares allow.
    pub fn san(&mut self, mv: Move) -> String {
        let bounds = self.bounds();
        if !bounds.has_letters() {
            return mv.name(bounds);
        }
        let Some(piece) = self.at(mv.from) else {
            return mv.name(bounds);
        };
        let mut san = String::new();
        if !self.is_castling(mv) {
            self.write_ordinary_move(mv, piece, &mut san);
        } else if mv.to.x > mv.from.x {
            san += "O-O";
        } else {
            san += "O-O-O";
        }
        san += self.after(mv, |board| board.check_suffix(!piece.color));
        san
    }

    /// The legal move that [`Self::san`] writes this way, on any board. Check signs are ignored.
    pub fn move_written_as(&mut self, text: &str) -> Option<Move> {
        let text = text.trim_end_matches(['+', '#']);
        let bounds = self.bounds();
        if !bounds.has_letters() {
            return Move::from_name(text, bounds)
                .ok()
                .filter(|&mv| self.is_legal(mv));
        }
        let squares = text.split('=').next()?;
        let to = bounds
            .square(&squares[squares.rfind(|c: char| c.is_ascii_lowercase())?..])
            .ok()?;
        let role = text
            .chars()
            .next()
            .filter(char::is_ascii_uppercase)
            .and_then(Role::from_char);
        for from in self.origins(to, role.unwrap_or(Role::Pawn), |_| true) {
            for mv in self.moves_between(from, to) {
                if self.san(mv).trim_end_matches(['+', '#']) == text {
                    return Some(mv);
                }
            }
        }
        None
    }

    fn write_ordinary_move(&mut self, mv: Move, piece: Piece, san: &mut String) {
        let bounds = self.bounds();
        let is_capture = self.taken_by(mv).is_some();
        if piece.role != Role::Pawn {
            san.push(piece.role.upper_char());
            self.write_disambiguation(mv, piece.role, san);
        } else if is_capture {
            san.push_str(&bounds.file_name(mv.from.x));
        }
        if is_capture {
            san.push('x');
        }
        san.push_str(&bounds.name(mv.to));
        if let Some(role) = mv.promotion {
            san.push('=');
            san.push(role.upper_char());
        }
    }

    /// The file, the rank or both, if another piece of the same kind can go to the same square.
    fn write_disambiguation(&mut self, mv: Move, role: Role, san: &mut String) {
        let mut rivals = self.origins(mv.to, role, |_| true);
        rivals.retain(|&mut from| from != mv.from && self.is_legal(Move::new(from, mv.to)));
        if rivals.is_empty() {
            return;
        }
        let shares_file = rivals.iter().any(|rival| rival.x == mv.from.x);
        let shares_rank = rivals.iter().any(|rival| rival.y == mv.from.y);
        if !shares_file || shares_rank {
            san.push_str(&self.bounds().file_name(mv.from.x));
        }
        if shares_file {
            san.push_str(&mv.from.y.to_string());
        }
    }

    fn check_suffix(&mut self, defender: Color) -> &'static str {
        if !self.in_check(defender) {
            return "";
        }
        if self.is_mate() { "#" } else { "+" }
    }

    /// `12.` before White's move, `12...` before Black's.
    pub fn move_number(&self) -> String {
        let dots = self.turn().fold_wb(".", "...");
        format!("{}{dots}", self.rights.move_number)
    }

    /// A line of moves with their numbers: `1. Nc7+ Kd7 2. Nxa8`.
    pub fn san_line(&self, line: &[Move]) -> String {
        let mut board = self.clone();
        let mut words = Vec::new();
        for &mv in line {
            if words.is_empty() || board.turn() == Color::White {
                words.push(board.move_number());
            }
            words.push(board.san(mv));
            board.play(mv);
        }
        words.join(" ")
    }
}
