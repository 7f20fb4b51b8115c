//! Moves as they are written: `Nc7+` for people, `d5c7` for programs.

use shakmaty::CastlingSide;
use shakmaty::san::San;

use super::{Board, Bounds, Color, Move, Role, Square, color_name, is_slider, role_name, steps};

impl Move {
    /// `d5c7` or `e7e8n`; `2,1>0,0` where squares have no letters.
    pub fn name(self, bounds: Bounds) -> String {
        let between = if bounds.has_letters() { "" } else { ">" };
        let mut name = format!(
            "{}{between}{}",
            bounds.name(self.from),
            bounds.name(self.to)
        );
        name.extend(self.promotion.map(Role::char));
        name
    }

    pub fn from_name(name: &str, bounds: Bounds) -> Result<Self, String> {
        let unreadable = || format!("“{name}” is not a move; write it like d5c7");
        let name = name.trim();
        let promotion = name.chars().next_back().and_then(Role::from_char);
        let squares = &name[..name.len() - usize::from(promotion.is_some())];
        let (from, to) = match squares.split_once('>') {
            Some(both) => both,
            None => squares.split_at(
                squares
                    .rfind(|c: char| c.is_ascii_alphabetic())
                    .ok_or_else(unreadable)?,
            ),
        };
        let square = |name| bounds.square(name).map_err(|_| unreadable());
        Ok(Self {
            from: square(from)?,
            to: square(to)?,
            promotion,
        })
    }
}

impl Board {
    /// The one legal move that `san` means, or why there is none. It works without kings too.
    pub fn read_san(&mut self, san: San) -> Result<Move, String> {
        let us = self.turn();
        let (role, file, rank, capture, to, promotion) = match san {
            San::Normal {
                role,
                file,
                rank,
                capture,
                to,
                promotion,
            } => (role, file, rank, capture, to, promotion),
            San::Castle(side) => {
                let y = us.fold_wb(1, 8);
                let step = Move::new(
                    Square::new(5, y),
                    Square::new(if side == CastlingSide::KingSide { 7 } else { 3 }, y),
                );
                let legal = self.is_castling(step) && self.is_legal(step);
                return legal
                    .then_some(step)
                    .ok_or_else(|| format!("{} cannot castle here", color_name(us)));
            }
            San::Put { .. } | San::Null => {
                return Err("that is not a move of ordinary chess".into());
            }
        };
        let to = Square::from(to);
        let file = file
            .map(|file| file as i32 + 1)
            .or((role == Role::Pawn).then_some(to.x));
        let fits = |from: Square| {
            file.is_none_or(|x| x == from.x) && rank.is_none_or(|rank| rank as i32 + 1 == from.y)
        };
        let mut found = None;
        for from in self.origins(to, role, fits) {
            let step = Move {
                from,
                to,
                promotion,
            };
            if self.leaves_in_check(step, role.of(us)) {
                continue;
            }
            if found.replace(step).is_some() {
                return Err(format!("more than one {} can go there", role_name(role)));
            }
        }
        let step = found.ok_or_else(|| {
            format!(
                "{} has no {} that can go there",
                color_name(us),
                role_name(role)
            )
        })?;
        if capture && self.taken_by(step).is_none() {
            return Err("there is nothing to take there".into());
        }
        match (self.promotes(role.of(us), to), promotion) {
            (true, None | Some(Role::King | Role::Pawn)) => {
                Err("it does not say what the pawn becomes".into())
            }
            (false, Some(_)) => Err("nothing promotes there".into()),
            _ => Ok(step),
        }
    }

    /// The pieces of this kind, of the side to move, whose pattern takes them to `to`.
    fn origins(
        &self,
        to: Square,
        role: Role,
        fits: impl Fn(Square) -> bool,
    ) -> arrayvec::ArrayVec<Square, 8> {
        let piece = role.of(self.turn());
        if self
            .at(to)
            .is_some_and(|other| other.color == piece.color || other.role == Role::King)
        {
            return Default::default();
        }
        if role != Role::Pawn {
            // Looking back from the square finds them.
            let mut origins = arrayvec::ArrayVec::new();
            for &step in steps(piece) {
                let met = if is_slider(role) {
                    self.first(to, step)
                } else {
                    self.at(to + step).map(|met| (to + step, met))
                };
                if let Some((from, _)) = met.filter(|&(from, met)| met == piece && fits(from)) {
                    origins.push(from);
                }
            }
            return origins;
        }
        let back = piece.color.fold_wb(-1, 1);
        let near = [(0, 1), (0, 2), (-1, 1), (1, 1)]
            .map(|(dx, dy)| Square::new(to.x + dx, to.y + dy * back));
        let is_step = |from| from == near[0] && self.at(to).is_none();
        let goes =
            |from| is_step(from) || self.pattern(from, piece).iter().any(|way| way.from == to);
        near.into_iter()
            .filter(|&from| fits(from) && self.at(from) == Some(piece) && goes(from))
            .collect()
    }

    /// A move in standard algebraic notation, as far as the board's squares allow.
    pub fn san(&mut self, step: Move) -> String {
        let bounds = self.bounds();
        let Some(piece) = self.at(step.from).filter(|_| bounds.has_letters()) else {
            return step.name(bounds);
        };
        let takes = self.taken_by(step).is_some();
        let mut san = String::new();
        if self.is_castling(step) {
            san += if step.to.x > step.from.x {
                "O-O"
            } else {
                "O-O-O"
            };
        } else {
            if piece.role != Role::Pawn {
                san.push(piece.role.upper_char());
                let mut rivals = self.origins(step.to, piece.role, |_| true);
                rivals
                    .retain(|from| *from != step.from && self.is_legal(Move::new(*from, step.to)));
                let shares_file = rivals.iter().any(|rival| rival.x == step.from.x);
                if !rivals.is_empty()
                    && (!shares_file || rivals.iter().any(|rival| rival.y == step.from.y))
                {
                    san += &bounds.file_name(step.from.x);
                }
                if shares_file {
                    san += &step.from.y.to_string();
                }
            } else if takes {
                san += &bounds.file_name(step.from.x);
            }
            san += if takes { "x" } else { "" };
            san += &bounds.name(step.to);
            san.extend(
                step.promotion
                    .iter()
                    .flat_map(|role| ['=', role.upper_char()]),
            );
        }
        san + self.after(step, |board| match board.in_check(!piece.color) {
            true if board.is_mate() => "#",
            true => "+",
            false => "",
        })
    }

    /// `12.` before White's move, `12...` before Black's.
    pub fn move_number(&self) -> String {
        format!(
            "{}{}",
            self.rights.move_number,
            self.turn().fold_wb(".", "...")
        )
    }

    /// A line of moves with their numbers: `1. Nc7+ Kd7 2. Nxa8`.
    pub fn san_line(&self, line: &[Move]) -> String {
        let mut board = self.clone();
        let mut words = Vec::new();
        for &step in line {
            if words.is_empty() || board.turn() == Color::White {
                words.push(board.move_number());
            }
            words.push(board.san(step));
            board.play(step);
        }
        words.join(" ")
    }
}
