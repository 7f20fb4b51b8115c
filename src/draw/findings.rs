//! Each kind of finding has a picture of its own.

use super::{Canvas, Ink};
use crate::chess::{Area, Board, Move, Piece, Position, Square, Stretch};
use crate::solve::tactics::exchange_line;
use crate::solve::{Finding, LineKind, LineUp, Mode, Problem, Stop, cover, stops};

/// Seen together, only the strongest few moves are drawn in full, so that a full board stays readable.
const IN_FULL: usize = 2;
const MOST_MOVES: usize = 12;
const MOST_ROWS: usize = 2_000;
/// More marks than this only hide one another.
const MOST_IN_VIEW: usize = 100;
const TOP_RIGHT: (f64, f64) = (0.3, -0.31);

impl Canvas<'_> {
    /// What a mode shows whatever its answer: the piece in focus, and the stars.
    pub fn question(&mut self, problem: &Problem) {
        if let Some((square, _)) = problem.in_focus().filter(|_| problem.mode.has_focus()) {
            self.fill(square, self.inks.chosen.faded(0.6));
            self.frame(square, self.inks.edge);
        }
        if problem.mode == Mode::Route {
            self.stars(&problem.stars, &problem.position);
        }
    }

    /// A whole answer, or as much of it as has been revealed.
    pub fn answer(&mut self, problem: &Problem, rows: &[&[Finding]]) {
        match problem.mode {
            Mode::Captures => self.capture_lines(problem, rows.len()),
            Mode::Control => self.control(&problem.position, rows),
            _ => {}
        }
        let is_move = |row: &[Finding]| row[0].step().is_some();
        // The strongest is drawn last, on top.
        let in_view = rows
            .iter()
            .enumerate()
            .take(MOST_ROWS)
            .filter(|(_, row)| problem.mode != Mode::Control && self.may_show(&row[0]));
        for (index, row) in in_view
            .take(MOST_IN_VIEW)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
        {
            match row[0] {
                Finding::Attack { .. } => {}
                _ if is_move(row) && index >= MOST_MOVES => {}
                Finding::Escape { step, .. }
                | Finding::Check {
                    step, mate: false, ..
                } if rows.len() > 1 => {
                    self.step(step, 0.09, self.inks.answer);
                    row[0]
                        .targets()
                        .into_iter()
                        .filter(|_| index == 0)
                        .for_each(|at| self.target(at, self.inks.danger));
                }
                _ if is_move(row) && index >= IN_FULL => {
                    let ink = if row[0].is_hidden() {
                        self.inks.quiet
                    } else {
                        self.inks.answer
                    };
                    row[0]
                        .step()
                        .into_iter()
                        .for_each(|step| self.step(step, 0.06, ink.faded(0.7)));
                }
                _ => self.finding(problem, row, rows.len() == 1 && is_move(row)),
            }
        }
    }

    /// Whether the rectangle round a finding reaches into view.
    fn may_show(&self, finding: &Finding) -> bool {
        let is_endless = finding.to().is_some_and(|to| to.length.is_none());
        let view = self.camera.frame.grown(self.unit);
        let shown = |area| self.camera.rect_of(area).cut(view);
        is_endless
            || Area::holding(finding.squares())
                .map(shown)
                .is_none_or(|part| part.width() * part.height() > 0.0)
    }

    /// One row. `alone`, it shows all its reasons.
    pub fn finding(&mut self, problem: &Problem, row: &[Finding], alone: bool) {
        let position = &problem.position;
        let (answer, danger, quiet) = (self.inks.answer, self.inks.danger, self.inks.quiet);
        let Some(finding) = row.first() else { return };
        match finding {
            Finding::Square { at, targets } => self.place(problem, *at, targets, alone),
            Finding::Capture { piece, target } => {
                self.target(*target, answer);
                self.arrow(*piece, *target, 0.11, 0.36, answer);
            }
            Finding::Attack { piece, reach } => {
                self.frame(*piece, answer);
                reach.iter().for_each(|&line| self.stretch(line, answer));
            }
            Finding::AtRisk {
                piece,
                attackers,
                for_free,
                loss,
            } => {
                if for_free.is_some() {
                    self.target(*piece, danger);
                } else {
                    self.fill(*piece, danger.wash());
                    self.frame(*piece, danger);
                }
                attackers
                    .iter()
                    .for_each(|&from| self.arrow(from, *piece, 0.075, 0.4, danger.faded(0.9)));
                self.badge(*piece, TOP_RIGHT, &format!("−{loss}"), danger, Ink::WHITE);
                if alone {
                    self.exchange(position, *piece);
                }
            }
            Finding::Check { step, kings, mate } => {
                self.trial(position, *step, answer);
                for &king in kings {
                    self.target(king, danger);
                    self.net(position, *step, king, alone);
                    self.badge(
                        king,
                        TOP_RIGHT,
                        if *mate { "#" } else { "+" },
                        danger,
                        Ink::WHITE,
                    );
                }
            }
            Finding::Escape { step, checkers, .. } => {
                checkers
                    .iter()
                    .for_each(|&checker| self.target(checker, danger));
                self.trial(position, *step, answer);
            }
            Finding::Fork {
                step,
                targets,
                safe,
            } => {
                self.trial(position, *step, if *safe { answer } else { quiet });
                for &target in targets {
                    self.target(target, danger);
                    self.arrow(step.to, target, 0.06, 0.4, danger);
                }
                if !safe {
                    self.badge(step.to, TOP_RIGHT, "?", quiet, Ink::WHITE);
                }
            }
            Finding::LineUp(line_up) => self.line_up(*line_up),
            Finding::LinesUp { step, line_up } => {
                self.trial(position, *step, answer);
                self.line_up(*line_up);
            }
            Finding::Discovery {
                step,
                slider,
                target,
            } => {
                self.frame(step.from, answer);
                self.target(*target, danger);
                self.line(*slider, step.from, 0.08, danger);
                self.dashes(step.from, *target, 0.08, danger);
                match row {
                    [_] => self.trial(position, *step, answer),
                    _ => row
                        .iter()
                        .filter_map(Finding::step)
                        .for_each(|step| self.dot(step.to, 0.12, answer)),
                }
            }
            Finding::Win { step, gain } => {
                self.target(step.to, danger);
                self.step(*step, 0.13, answer);
                self.badge(step.to, TOP_RIGHT, &format!("+{gain}"), answer, Ink::WHITE);
            }
            Finding::Route { moves, .. } => self.moves(moves, false),
            Finding::Line(moves) => self.moves(moves, true),
        }
    }

    fn step(&mut self, step: Move, width: f64, ink: Ink) {
        self.arrow(step.from, step.to, width, 0.12, ink.faded(0.88));
    }

    /// A move, with a ghost of the piece where it lands.
    fn trial(&mut self, position: &Position, step: Move, ink: Ink) {
        let piece = position.at(step.from).map(|piece| Piece {
            role: step.promotion.unwrap_or(piece.role),
            ..piece
        });
        piece
            .into_iter()
            .filter(|_| position.at(step.to).is_none())
            .for_each(|piece| self.ghost(step.to, piece));
        self.arrow(step.from, step.to, 0.12, 0.32, ink.faded(0.88));
    }

    /// Numbered moves. In a line of play, the replies are the quieter ones.
    fn moves(&mut self, moves: &[Move], with_replies: bool) {
        let (answer, quiet) = (self.inks.answer, self.inks.quiet);
        let ink = |index: usize| {
            if with_replies && index % 2 == 1 {
                quiet
            } else {
                answer
            }
        };
        if self.countable().is_none() && moves.len() > 24 {
            // Zoomed far out, a long route is one line through some of its stops.
            let stride = ((4.0 / self.camera.cell) as usize).clamp(1, moves.len() / 24);
            return moves
                .chunks(stride)
                .for_each(|part| self.line(part[0].from, part[part.len() - 1].to, 0.14, answer));
        }
        let near = self.camera.visible().grown(2);
        let shows = |step: &Move| step.from.distance(step.to) > 2 || near.contains(step.to);
        let seen: Vec<_> = moves
            .iter()
            .enumerate()
            .filter(|(_, step)| shows(step))
            .take(MOST_ROWS)
            .collect();
        for &(index, &step) in &seen {
            self.step(
                step,
                if ink(index) == quiet { 0.07 } else { 0.11 },
                ink(index),
            );
        }
        for &(index, step) in seen.iter().rev().filter(|_| moves.len() > 1) {
            let number = if with_replies {
                index / 2 + 1
            } else {
                index + 1
            };
            self.badge(
                step.to,
                TOP_RIGHT,
                &number.to_string(),
                ink(index),
                Ink::WHITE,
            );
        }
    }

    /// Answer squares: a dot on each, or one band when they are too small to see.
    pub fn stretch(&mut self, stretch: Stretch, ink: Ink) {
        let Some(seen) = self.seen(stretch) else {
            return;
        };
        let last = seen.last().unwrap_or(seen.from);
        let ends = [seen.from, last]
            .into_iter()
            .take(if seen.is_single() { 1 } else { 2 });
        let marked: Vec<_> = if self.countable().is_some() {
            seen.squares().collect()
        } else {
            ends.collect()
        };
        if self.countable().is_none() {
            self.line(seen.from, last, 0.2, ink.faded(0.6));
        }
        for square in marked {
            self.fill(square, ink.wash());
            self.dot(square, 0.15, ink);
        }
    }

    fn place(&mut self, problem: &Problem, at: Stretch, targets: &[Square], alone: bool) {
        let others = problem
            .position
            .pieces()
            .iter()
            .filter(|(_, piece)| piece.color != problem.attacker.color);
        let attacks_all = others.take(9).count() == targets.len();
        let ink = if attacks_all {
            self.inks.answer
        } else {
            self.inks.quiet
        };
        if alone && at.is_single() {
            self.fill(at.from, ink.wash());
        } else if attacks_all {
            self.stretch(at, ink);
        } else if let Some(seen) = self.seen(at) {
            // A near miss is hollow, and says how many it attacks.
            self.dashes(
                seen.from,
                seen.last().unwrap_or(seen.from),
                0.05,
                ink.faded(0.6),
            );
            for square in seen
                .squares()
                .take(if self.countable().is_some() { 64 } else { 1 })
            {
                match self.countable() {
                    Some(_) => self.badge(
                        square,
                        (0.0, 0.0),
                        &targets.len().to_string(),
                        Ink::WHITE,
                        ink,
                    ),
                    None => self.ring(square, 0.55, ink.faded(0.5)),
                }
            }
        }
        if alone {
            self.ghost(at.from, problem.attacker);
            for &target in targets {
                self.target(target, self.inks.answer);
                self.arrow(at.from, target, 0.07, 0.4, self.inks.answer);
            }
        }
    }

    /// The lines that take nothing, each drawn to what stops it, and the count.
    fn capture_lines(&mut self, problem: &Problem, count: usize) {
        let Some((from, piece)) = problem.in_focus() else {
            return;
        };
        let quiet = self.inks.quiet;
        for (line, stop) in stops(&Board::new(&problem.position), from, piece) {
            let Some(end) = line.last().or_else(|| self.seen(line)?.last()) else {
                continue;
            };
            match stop {
                Stop::Takes => {}
                Stop::Blocked => {
                    self.line(from, end, 0.06, quiet.faded(0.6));
                    self.frame(end, quiet.faded(0.75));
                    self.badge(end, TOP_RIGHT, "×", quiet, Ink::WHITE);
                }
                Stop::Open => {
                    self.dashes(from, end, 0.05, quiet.faded(0.5));
                    self.dot(end, 0.07, quiet.faded(0.7));
                }
            }
        }
        self.badge(
            from,
            TOP_RIGHT,
            &count.to_string(),
            self.inks.answer,
            Ink::WHITE,
        );
    }

    /// Each side's count on each square: White's on a white disc, Black's on a black one.
    fn control(&mut self, position: &Position, rows: &[&[Finding]]) {
        let lines = rows.iter().flat_map(|row| match &row[0] {
            Finding::Attack { piece, reach } => {
                let side = usize::from(
                    position
                        .at(*piece)
                        .is_some_and(|piece| piece.color.is_black()),
                );
                Some(reach.iter().map(move |&line| (side, line)))
            }
            _ => None,
        });
        let inks = [self.inks.answer, self.inks.danger];
        let Some(area) = self
            .countable()
            .filter(|area| area.files() * area.ranks() <= 1_200)
        else {
            for (side, line) in lines
                .flatten()
                .filter(|(_, line)| !line.is_single())
                .take(MOST_ROWS / 2)
            {
                if let Some(seen) = self.seen(line) {
                    self.line(
                        seen.from,
                        seen.last().unwrap_or(seen.from),
                        0.04,
                        inks[side].faded(0.4),
                    );
                }
            }
            return;
        };
        let mut counts = vec![[0_u8; 2]; (area.files() * area.ranks()) as usize];
        for (side, line) in lines.flatten() {
            for square in line.within(area).into_iter().flat_map(Stretch::squares) {
                counts
                    [((square.x - area.min.x) * area.ranks() + square.y - area.min.y) as usize]
                    [side] += 1;
            }
        }
        for (square, [white, black]) in area.squares().zip(counts) {
            if white != black {
                self.fill(square, inks[usize::from(black > white)].wash().faded(0.75));
            }
            for (count, corner, paper, ink) in [
                (white, (-0.32, 0.32), Ink::WHITE, Ink::BLACK),
                (black, (0.32, -0.32), Ink::BLACK, Ink::WHITE),
            ] {
                if count > 0 {
                    self.badge(square, corner, &count.to_string(), paper, ink);
                }
            }
        }
    }

    /// Numbers the pieces in the order they take.
    fn exchange(&mut self, position: &Position, square: Square) {
        let board = Board::new(position);
        board.set_budget(100_000);
        for (turn, (from, _)) in exchange_line(&board, square).into_iter().enumerate() {
            let ink = if turn % 2 == 0 {
                self.inks.danger
            } else {
                self.inks.quiet
            };
            self.dashes(from, square, 0.06, ink);
            self.badge(from, TOP_RIGHT, &(turn + 1).to_string(), ink, Ink::WHITE);
        }
    }

    /// The king's squares after a check: crossed where they are covered, with a line from who covers each.
    fn net(&mut self, position: &Position, step: Move, king: Square, alone: bool) {
        if !alone {
            return;
        }
        for (square, coverer) in Board::for_play(position).after(step, |board| cover(board, king)) {
            match coverer {
                Some(from) => {
                    self.dashes(from, square, 0.035, self.inks.danger.faded(0.8));
                    self.cross(square, 0.11, self.inks.danger);
                }
                None => self.ring(square, 0.15, self.inks.quiet),
            }
        }
    }

    /// A pin is a pinhead on the front piece with a dashed line behind it. A skewer is one arrow through both.
    fn line_up(
        &mut self,
        LineUp {
            kind,
            slider,
            front,
            back,
        }: LineUp,
    ) {
        let (answer, danger) = (self.inks.answer, self.inks.danger);
        self.target(front, answer);
        if kind == LineKind::Skewer {
            self.target(back, danger);
            return self.arrow(slider, back, 0.09, 0.3, answer.faded(0.9));
        }
        self.line(slider, front, 0.11, answer);
        self.dashes(front, back, 0.08, answer);
        self.frame(
            back,
            if kind == LineKind::AbsolutePin {
                danger
            } else {
                answer
            },
        );
        self.badge(front, (0.2, -0.34), "pin", answer, Ink::WHITE);
    }
}
