//! Every sentence about an answer is made here, in words that a nine-year-old can read.

use super::{Answer, Escape, Finding, LineKind, LineUp, Mode, Problem, Remark, Report};
use crate::chess::{
    Board, Color, Move, Position, Role, Square, Stretch, color_name, piece_name, role_name, value,
};

/// A longer list ends in "and 5 more".
const LONGEST_LIST: usize = 8;

pub fn count(number: usize, noun: &str) -> String {
    match (number, noun.strip_suffix("ry")) {
        (1, _) => format!("1 {noun}"),
        (_, Some(stem)) => format!("{number} {stem}ries"),
        _ => format!("{number} {noun}s"),
    }
}

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// "a, b and c".
pub fn list(items: impl ExactSizeIterator<Item = String>, and: &str) -> String {
    let total = items.len();
    let mut items: Vec<_> = items.take(LONGEST_LIST).collect();
    if total > LONGEST_LIST {
        items.push(format!("{} more", total - LONGEST_LIST));
    }
    let last = items.pop().unwrap_or_default();
    if items.is_empty() {
        last
    } else {
        format!("{} {and} {last}", items.join(", "))
    }
}

/// Squares written `x,y` have commas of their own.
fn squares_list(
    position: &Position,
    squares: impl ExactSizeIterator<Item = Square>,
    and: &str,
) -> String {
    let names = list(squares.map(|square| position.bounds().name(square)), and);
    if position.bounds().has_letters() {
        names
    } else {
        names.replace(", ", "; ")
    }
}

/// "the knight".
pub fn the(position: &Position, square: Square) -> String {
    format!(
        "the {}",
        position
            .at(square)
            .map_or("piece", |piece| role_name(piece.role))
    )
}

/// "the knight on c6".
pub fn piece_on(position: &Position, square: Square) -> String {
    format!(
        "{} on {}",
        the(position, square),
        position.bounds().name(square)
    )
}

/// "the black knight on c6".
fn coloured(position: &Position, square: Square) -> String {
    format!(
        "the {} on {}",
        position.at(square).map_or("piece".into(), piece_name),
        position.bounds().name(square)
    )
}

/// "the king on e8 and the rook on a8", the dearest first.
pub fn pieces_on(position: &Position, squares: &[Square]) -> String {
    let mut squares = squares.to_vec();
    squares.sort_by_key(|&square| position.at(square).map(|piece| -value(piece.role)));
    list(
        squares.iter().map(|&square| piece_on(position, square)),
        "and",
    )
}

/// "the knight goes to c7". The piece's square is given when its side has another like it.
pub fn moving(position: &Position, step: Move) -> String {
    let piece = position.at(step.from);
    let alike = position
        .pieces()
        .iter()
        .filter(|&&(_, other)| Some(other) == piece)
        .count();
    let mover = if alike > 1 {
        piece_on(position, step.from)
    } else {
        the(position, step.from)
    };
    let to = position.bounds().name(step.to);
    let deed = match (piece.map(|piece| piece.role), position.at(step.to)) {
        (_, Some(_)) => format!("takes {}", piece_on(position, step.to)),
        (Some(Role::King), _) if step.from.distance(step.to) == 2 => "castles".into(),
        (Some(Role::Pawn), _) if step.from.x != step.to.x => format!("takes en passant on {to}"),
        _ => format!("goes to {to}"),
    };
    let promotion = step.promotion.map_or(String::new(), |role| {
        format!(", becomes a {}", role_name(role))
    });
    format!("{mover} {deed}{promotion}")
}

fn lining_up(
    position: &Position,
    LineUp {
        kind, front, back, ..
    }: LineUp,
) -> String {
    let (near, far) = (piece_on(position, front), piece_on(position, back));
    match kind {
        LineKind::AbsolutePin => format!("pins {near} to the king"),
        LineKind::RelativePin => format!("pins {near} to {far}"),
        LineKind::Skewer => format!("skewers {near}: when it moves, {far} can be taken"),
    }
}

fn place(position: &Position, at: Stretch) -> String {
    let from = position.bounds().name(at.from);
    match at.last() {
        Some(last) if last == at.from => format!("from {from}"),
        Some(last) => format!(
            "from any square between {from} and {}",
            position.bounds().name(last)
        ),
        None => {
            let up = ["down", "", "up"][(at.step.dy + 1) as usize];
            let across = ["to the left", "", "to the right"][(at.step.dx + 1) as usize];
            let and = if at.step.is_straight() { "" } else { " and " };
            format!("from {from}, or any square further {up}{and}{across},")
        }
    }
}

fn squares_in(stretches: impl Iterator<Item = Stretch>) -> Option<usize> {
    stretches
        .map(|stretch| stretch.length.map(|length| length as usize))
        .sum()
}

/// The sentence for one row of an answer: a finding, or several moves that open the same line.
pub fn sentence(problem: &Problem, row: &[Finding]) -> String {
    let position = &problem.position;
    let name = |square| position.bounds().name(square);
    let (on, all) = (
        |square| piece_on(position, square),
        |squares| pieces_on(position, squares),
    );
    let Some(finding) = row.first() else {
        return String::new();
    };
    let moves = finding
        .step()
        .map(|step| moving(position, step))
        .unwrap_or_default();
    let text = match finding {
        Finding::Square { at, targets } => {
            format!(
                "{} the {} attacks {}",
                place(position, *at),
                role_name(problem.attacker.role),
                all(targets)
            )
        }
        Finding::Capture { piece, target } => format!("{} can take {}", on(*piece), on(*target)),
        Finding::Attack { piece, reach } => {
            let squares = squares_in(reach.iter().copied())
                .map_or("squares without end".into(), |n| count(n, "square"));
            format!("{} attacks {squares}", coloured(position, *piece))
        }
        Finding::AtRisk {
            piece,
            for_free: Some(taker),
            ..
        } => {
            format!(
                "{} is hanging: {} can take it for free",
                coloured(position, *piece),
                on(*taker)
            )
        }
        Finding::AtRisk { piece, loss, .. } => {
            format!(
                "{} is defended, but taking it still wins {}",
                coloured(position, *piece),
                count(*loss as usize, "point")
            )
        }
        Finding::Check { mate: true, .. } => format!("{moves} and it is checkmate"),
        Finding::Check { .. } => format!("{moves} and it is check"),
        Finding::Escape {
            how: Escape::Takes, ..
        } => format!("{moves}, which was giving check"),
        Finding::Escape {
            how: Escape::Blocks,
            ..
        } => format!("{moves} and blocks the check"),
        Finding::Escape { step, .. } => format!("the king steps away to {}", name(step.to)),
        Finding::Fork { targets, safe, .. } => {
            format!(
                "{moves} and attacks {}{}",
                all(targets),
                if *safe {
                    ""
                } else {
                    ", but it can be taken there"
                }
            )
        }
        Finding::LineUp(line_up) => {
            format!("{} {}", on(line_up.slider), lining_up(position, *line_up))
        }
        Finding::Discovery {
            step,
            slider,
            target,
        } if row.len() > 1 => {
            let mut squares: Vec<_> = row
                .iter()
                .filter_map(Finding::step)
                .map(|step| step.to)
                .collect();
            squares.dedup();
            let squares = squares_list(position, squares.into_iter(), "or");
            format!(
                "when {} moves to {squares}, {} attacks {}",
                on(step.from),
                on(*slider),
                on(*target)
            )
        }
        Finding::Discovery { slider, target, .. } => {
            format!("{moves}, and now {} attacks {}", on(*slider), on(*target))
        }
        Finding::Route { piece, moves } if moves.is_empty() => {
            format!("{} is there already", on(*piece))
        }
        Finding::Route { piece, moves } => {
            let stops = squares_list(position, moves.iter().map(|step| step.to), "and");
            format!(
                "{} needs {}: {stops}",
                on(*piece),
                count(moves.len(), "move")
            )
        }
        Finding::Win { gain, .. } => format!("{moves} and wins {}", count(*gain as usize, "point")),
        Finding::LinesUp { step, line_up } if line_up.slider == step.to => {
            format!("{moves} and {}", lining_up(position, *line_up))
        }
        Finding::LinesUp { step, line_up } => {
            let after = position.after(*step);
            format!(
                "{moves}, and now {} {}",
                piece_on(&after, line_up.slider),
                lining_up(&after, *line_up)
            )
        }
        Finding::Line(line) => format!("{moves}: {}", Board::for_play(position).san_line(line)),
    };
    capital(&text) + "."
}

/// What the mode asks, in plain words.
pub fn question(problem: &Problem) -> String {
    let side = || color_name(Board::for_play(&problem.position).turn());
    let focus = || {
        problem.in_focus().map_or("a piece".into(), |(square, _)| {
            the(&problem.position, square)
        })
    };
    match problem.mode {
        Mode::AttackAll => format!(
            "Where does a {} attack every {} piece?",
            role_name(problem.attacker.role),
            problem.attacker.color.fold_wb("black", "white")
        ),
        Mode::Captures => format!("What can {} capture?", focus()),
        Mode::Control => "How often does each side attack each square?".into(),
        Mode::Hanging => "Which pieces can be won?".into(),
        Mode::Checks => format!("How can {} give check, or get out of it?", side()),
        Mode::Forks => format!("How can {} attack two pieces at once?", side()),
        Mode::Pins => "Which pieces are stuck in front of a dearer one?".into(),
        Mode::Skewers => "Which pieces must run and leave one behind?".into(),
        Mode::Discoveries => format!("How can {} uncover an attack?", side()),
        Mode::Route if problem.stars.len() > 1 => {
            format!("How does {} collect the stars soonest?", focus())
        }
        Mode::Route => format!("How does {} reach the star soonest?", focus()),
        Mode::None => "A plain diagram, with no answer drawn.".into(),
    }
}

/// The answer in one short line.
pub fn headline(problem: &Problem, answer: &Answer) -> String {
    let of = |kinds: &[&str]| {
        answer
            .findings
            .iter()
            .filter(|finding| kinds.contains(&finding.kind()))
            .count()
    };
    let some = |number, noun: &str| {
        if number == 0 {
            count(0, noun).replace('0', "No")
        } else {
            count(number, noun)
        }
    };
    let all = answer.findings.len();
    match (answer.remark, problem.mode) {
        (Some(Remark::NoTarget), _) => "Add a target".into(),
        (Some(Remark::Closest | Remark::TooManyTargets), _) => "No square attacks all".into(),
        (Some(Remark::NoFocus), _) => "Click a piece".into(),
        (Some(Remark::NoGoal), _) => "Place a star".into(),
        (Some(Remark::NoRoute), _) => "No route".into(),
        (Some(Remark::BoardTooLarge), _) => "The board is too large".into(),
        (Some(Remark::Mated), _) => "Checkmate".into(),
        (Some(Remark::Stopped), _) => "Search stopped".into(),
        (None, Mode::AttackAll) => squares_in(answer.findings.iter().filter_map(Finding::to))
            .map_or("Squares without end".into(), |squares| {
                count(squares, "square")
            }),
        (None, Mode::Captures) => count(all, "capture"),
        (None, Mode::Control) => control_headline(&problem.position, answer),
        (None, Mode::Hanging) if all == 0 => "Nothing is at risk".into(),
        (None, Mode::Hanging) => format!("{} at risk", count(all, "piece")),
        (None, Mode::Checks) if of(&["escape"]) > 0 => {
            format!("{} out of check", count(of(&["escape"]), "way"))
        }
        (None, Mode::Checks) if of(&["mate"]) > 0 => {
            format!("{} to mate", count(of(&["mate"]), "way"))
        }
        (None, Mode::Checks) => some(all, "check"),
        (None, Mode::Forks) => some(
            of(&["fork"]),
            if all > of(&["fork"]) {
                "safe fork"
            } else {
                "fork"
            },
        ),
        (None, Mode::Pins) => some(all, "pin"),
        (None, Mode::Skewers) => some(all, "skewer"),
        (None, Mode::Discoveries) => some(answer.rows(false).len(), "discovery"),
        (None, Mode::Route) => match answer.findings.first() {
            Some(Finding::Route { moves, .. }) => count(moves.len(), "move"),
            _ => String::new(),
        },
        (None, Mode::None) => String::new(),
    }
}

fn control_headline(position: &Position, answer: &Answer) -> String {
    if !position.bounds().is_small() {
        return count(answer.findings.len(), "piece");
    }
    let [white, black] = [Color::White, Color::Black].map(|color| {
        let lines = answer.findings.iter().flat_map(|finding| match finding {
            Finding::Attack { piece, reach }
                if position
                    .at(*piece)
                    .is_some_and(|piece| piece.color == color) =>
            {
                &reach[..]
            }
            _ => &[],
        });
        lines
            .flat_map(|line| line.squares())
            .collect::<rustc_hash::FxHashSet<_>>()
            .len()
    });
    format!("White {white}, Black {black} squares")
}

/// What to know, or to do next, about an answer that is not a plain list.
pub fn advice(problem: &Problem, answer: &Answer) -> Option<String> {
    if answer.turn_swapped {
        let side = color_name(!problem.position.turn());
        return Some(format!(
            "{side} is in check, so it is read as {side}’s turn."
        ));
    }
    Some(match answer.remark? {
        Remark::NoTarget => {
            format!(
                "Put a {} piece on the board to aim at.",
                problem.attacker.color.fold_wb("black", "white")
            )
        }
        Remark::Closest => match answer.findings.first() {
            Some(best) => format!(
                "These come closest: each attacks {}.",
                count(best.targets().len(), "piece")
            ),
            None => "No empty square attacks any of them.".into(),
        },
        Remark::TooManyTargets => {
            "With more than 64 targets the closest squares are not looked for.".into()
        }
        Remark::NoFocus => "Click the piece that you want to ask about.".into(),
        Remark::NoGoal => "Put a star on the goal, or up to 12 stars to collect.".into(),
        Remark::NoRoute => "The piece cannot get there, however many moves it takes.".into(),
        Remark::BoardTooLarge => {
            "Moves are listed on boards up to 64×64. Attack all asks the same of one piece.".into()
        }
        Remark::Mated => "The king is in check and there is no way out.".into(),
        Remark::Stopped => "There was too much to try, so there may still be an answer.".into(),
    })
}

/// Who attacks and who defends a square, and how an exchange there would go.
pub fn report(position: &Position, report: &Report) -> String {
    let by = |verb: &str, squares: &[Square]| match squares {
        [] => format!("not {verb}"),
        _ => format!("{verb} by {}", pieces_on(position, squares)),
    };
    let Some(piece) = position.at(report.square) else {
        let side = |color, squares: &[Square]| match squares {
            [] => format!("{} does not attack it", color_name(color)),
            _ => format!(
                "{} attacks it with {}",
                color_name(color),
                pieces_on(position, squares)
            ),
        };
        let name = position.bounds().name(report.square);
        if report.white.is_empty() && report.black.is_empty() {
            return format!("{name}: no piece attacks this square.");
        }
        return format!(
            "{name}: {}. {}.",
            side(Color::White, &report.white),
            side(Color::Black, &report.black)
        );
    };
    let (ours, theirs) = piece.color.fold_wb(
        (&report.white, &report.black),
        (&report.black, &report.white),
    );
    let mut text = format!(
        "{} is {}. It is {}.",
        coloured(position, report.square),
        by("attacked", theirs),
        by("defended", ours)
    );
    if let Some((takers, gain)) = &report.exchange {
        let turns = takers
            .iter()
            .enumerate()
            .take(LONGEST_LIST)
            .map(|(turn, (_, taker))| {
                format!(
                    "{} takes{}, ",
                    role_name(taker.role),
                    if turn % 2 == 1 { " back" } else { "" }
                )
            });
        let more = if takers.len() > LONGEST_LIST {
            "and so on, "
        } else {
            ""
        };
        text += &format!(
            " {}{more}{} is {gain} ahead.",
            capital(&turns.collect::<String>()),
            color_name(!piece.color)
        );
    }
    capital(&text)
}
