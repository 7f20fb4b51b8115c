//! Why a pupil's answer is wrong, in a sentence and a sketch on the board.

use super::Task;
use crate::chess::{Board, Move, Piece, Position, Square, color_name, role_name};
use crate::solve::tactics::{capture_gain, is_worth_attacking, refutation};
use crate::solve::words::{capital, count, list, piece_on, pieces_on, the};
use crate::solve::{Mode, Problem, line_ups};

/// Lines and rings over the position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sketch {
    /// The piece where the pupil tried it.
    pub ghost: Option<(Square, Piece)>,
    pub attacks: Vec<(Square, Square)>,
    /// What the other side would do.
    pub replies: Vec<(Square, Square)>,
    pub crosses: Vec<Square>,
    /// A hint: look here.
    pub rings: Vec<Square>,
}

/// "the rook", or with its square where two pieces are alike.
fn shortly(position: &Position, squares: &[Square], and: &str) -> String {
    let name = |&square: &Square| {
        let alike = position
            .pieces()
            .iter()
            .filter(|&&(_, piece)| Some(piece) == position.at(square))
            .count();
        if alike > 1 {
            piece_on(position, square)
        } else {
            the(position, square)
        }
    };
    list(squares.iter().map(name), and)
}

pub fn wrong_square(problem: &Problem, square: Square) -> (String, Sketch) {
    let position = &problem.position;
    let (board, name) = (Board::new(position), position.bounds().name(square));
    let mut sketch = Sketch {
        crosses: vec![square],
        ..Sketch::default()
    };
    let text = match (problem.mode, position.at(square), problem.in_focus()) {
        (Mode::AttackAll, Some(_), _) => {
            format!("There is a piece on {name}. Choose an empty square.")
        }
        (Mode::AttackAll, None, _) => {
            let piece = problem.attacker;
            let hit = board.victims(square, piece);
            let targets = position
                .pieces()
                .iter()
                .filter(|(at, other)| other.color != piece.color && !hit.contains(at));
            sketch.crosses = targets.map(|&(at, _)| at).collect();
            sketch.ghost = Some((square, piece));
            sketch.attacks = hit.iter().map(|&target| (square, target)).collect();
            let (role, missed) = (
                role_name(piece.role),
                shortly(position, &sketch.crosses, "or"),
            );
            match hit[..] {
                [] => format!("From {name} the {role} does not attack {missed}."),
                _ => format!(
                    "From {name} the {role} attacks {}, but not {missed}.",
                    shortly(position, &hit, "and")
                ),
            }
        }
        (_, Some(other), Some((from, piece))) if other.color != piece.color => {
            let along = from
                .step_to(square)
                .filter(|way| crate::chess::steps(piece).contains(way));
            let blocker = along
                .filter(|_| crate::chess::is_slider(piece.role))
                .and_then(|way| board.first(from, way));
            match blocker {
                Some((blocker, _)) => {
                    sketch.attacks.push((from, blocker));
                    format!("{} is in the way.", piece_on(position, blocker))
                }
                None => format!("{} does not attack {name}.", the(position, from)),
            }
        }
        (_, Some(_), _) => "A piece cannot take one of its own side.".into(),
        (_, None, _) => format!("There is nothing to take on {name}."),
    };
    (capital(&text), sketch)
}

/// Why a move cannot be played at all.
pub fn illegal_move(board: &mut Board, step: Move) -> (String, Sketch) {
    let mut sketch = Sketch {
        crosses: vec![step.to],
        ..Sketch::default()
    };
    let position = board.position();
    let text = match board.at(step.from) {
        Some(piece) if piece.color != board.turn() => {
            format!("It is {}’s turn.", color_name(board.turn()))
        }
        Some(piece)
            if board
                .pattern(step.from, piece)
                .iter()
                .any(|line| line.contains(step.to)) =>
        {
            sketch.replies = board.after(step, |board| {
                let checks = |&king| {
                    board
                        .attackers(king, !piece.color)
                        .map(move |(from, _)| (from, king))
                };
                board.kings(piece.color).iter().flat_map(checks).collect()
            });
            let checkers: Vec<_> = sketch.replies.iter().map(|&(from, _)| from).collect();
            format!(
                "After that the king would be in check from {}.",
                pieces_on(&position, &checkers)
            )
        }
        _ => format!(
            "{} cannot go to {}.",
            piece_on(&position, step.from),
            position.bounds().name(step.to)
        ),
    };
    (capital(&text), sketch)
}

/// Why a legal move does not do what the task asks.
pub fn wrong_move(board: &mut Board, step: Move, task: &Task, page_mode: Mode) -> (String, Sketch) {
    let before = board.position();
    let gain = board.taken_by(step).map(|_| capture_gain(board, step));
    board.after(step, |board| {
        let Some(piece) = board.at(step.to) else {
            return Default::default();
        };
        let (after, hit) = (board.position(), board.victims(step.to, piece));
        let (name, mover) = (before.bounds().name(step.to), the(&after, step.to));
        let attacks = hit.iter().map(|&target| (step.to, target)).collect();
        let mut sketch = Sketch {
            ghost: Some((step.to, piece)),
            attacks,
            ..Sketch::default()
        };
        let check = board.in_check(!piece.color);
        let mode = task.mode(page_mode);
        let weak: Vec<_> = hit
            .iter()
            .copied()
            .filter(|&target| !is_worth_attacking(board, target, step.to))
            .collect();
        let lined_up = matches!(mode, Mode::Pins | Mode::Skewers)
            && !line_ups(board, &[(step.to, piece)], mode).is_empty();
        let taken = refutation(board, step.to);
        let mut answered_by = |reply: Move| {
            sketch.replies.push((reply.from, reply.to));
            piece_on(&after, reply.from)
        };
        let text = match (mode, taken) {
            (Mode::Checks, _) if *task == Task::Escape => "Your king was not in check.".into(),
            (Mode::Checks, _) if !check => format!("From {name} {mover} does not attack the king."),
            (Mode::Checks, _) => match board.moves().first() {
                Some(&reply) => {
                    format!(
                        "That is check, but {} can go to {}.",
                        answered_by(reply),
                        after.bounds().name(reply.to)
                    )
                }
                None => "That is check, but not mate.".into(),
            },
            (Mode::Hanging, _) if gain.is_none() => "That move takes nothing.".into(),
            (Mode::Hanging, Some(reply)) => match gain.unwrap_or(0) {
                0 => format!(
                    "{} takes back, and it is only an even trade.",
                    answered_by(reply)
                ),
                loss => format!(
                    "{} takes back, and you lose {}.",
                    answered_by(reply),
                    count(loss.unsigned_abs() as usize, "point")
                ),
            },
            (Mode::Forks, _) if hit.is_empty() => format!("From {name} {mover} attacks nothing."),
            (Mode::Forks, _) if hit.len() == 1 => {
                format!(
                    "From {name} {mover} attacks only {}. A fork needs two.",
                    shortly(&after, &hit, "and")
                )
            }
            (Mode::Forks, None) => format!(
                "From {name} {mover} attacks {}, but it cannot win {}: it would be taken back.",
                shortly(&after, &hit, "and"),
                shortly(&after, &weak, "or")
            ),
            (_, Some(reply)) => {
                format!("On {name} {mover} can be taken by {}.", answered_by(reply))
            }
            (Mode::Pins | Mode::Skewers, _) if lined_up => {
                "That piece was caught on a line already.".into()
            }
            (Mode::Pins, _) => {
                format!("From {name} {mover} does not attack a piece with a dearer one behind it.")
            }
            (Mode::Skewers, _) => {
                format!("From {name} {mover} does not chase a piece away from one behind it.")
            }
            (Mode::Discoveries, _) => {
                format!(
                    "Leaving {} opens no line to a piece worth attacking.",
                    before.bounds().name(step.from)
                )
            }
            _ if hit.is_empty() => {
                format!("From {name} {mover} attacks nothing. There is a stronger move.")
            }
            _ => format!(
                "From {name} {mover} attacks {}, but there is a stronger move.",
                shortly(&after, &hit, "and")
            ),
        };
        (capital(&text), sketch)
    })
}

/// The first hint: the idea, with nothing given away.
pub fn idea(task: &Task, page_mode: Mode) -> &'static str {
    match (task, page_mode) {
        (Task::Mate, _) => "Look at each check. Can the king run, take, or be shielded?",
        (Task::Escape, _) => "There are three ways: take the attacker, block it, or step away.",
        (_, Mode::AttackAll) => {
            "Pick one target and find the squares that attack it. Then try them on the others."
        }
        (_, Mode::Captures) => "Follow each of the piece’s lines to the first thing it meets.",
        (_, Mode::Hanging) => "For each piece you can take, ask who would take back.",
        (_, Mode::Checks) => "Find the squares from which the king could be attacked.",
        (_, Mode::Forks) => {
            "Look for two pieces that one square could reach. The king is a good start."
        }
        (_, Mode::Pins) => "Look for two enemy pieces on one line, the dearer one behind.",
        (_, Mode::Skewers) => "Look for two enemy pieces on one line, the dearer one in front.",
        (_, Mode::Discoveries) => {
            "Look for a piece of yours that stands in the way of your own rook, bishop or queen."
        }
        (_, Mode::Route) => "Start from the star and work backward.",
        (_, Mode::Control | Mode::None) => "Look at checks first, then captures, then threats.",
    }
}
