//! What a page asks of the pupil, and which answers are right.

use super::Page;
use super::mine::THEMES;
use crate::chess::{Board, Move, Rights, Square, Stretch, color_name, role_name};
use crate::solve::tactics::{capture_gain, is_safe};
use crate::solve::words::{count, the};
use crate::solve::{Answer, FULL_BUDGET, Finding, Mode, Problem, Remark, line_ups, solve_within};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The task of the page's mode, answered by the solver. In `checks` it is to give check.
    Find,
    Mate,
    Escape,
    /// Stored lines: the pupil's moves and the replies in turn.
    Play(Vec<Vec<Move>>),
}

impl Task {
    /// The mode whose findings answer it.
    pub fn mode(&self, page: Mode) -> Mode {
        match self {
            Self::Find => page,
            Self::Mate | Self::Escape => Mode::Checks,
            Self::Play(_) => Mode::None,
        }
    }

    /// Whether the pupil clicks squares rather than moves a piece.
    pub fn is_clicked(&self, page: Mode) -> bool {
        matches!(self.mode(page), Mode::AttackAll | Mode::Captures)
    }
}

/// What a page has to reveal: an exercise's solutions, or else its mode's findings.
pub fn page_answer(problem: &Problem, task: Option<&Task>, budget: i64) -> Answer {
    let Some(task) = task else {
        return solve_within(problem, budget);
    };
    let mode = task.mode(problem.mode);
    let mut answer = solve_within(
        &Problem {
            mode,
            ..problem.clone()
        },
        budget,
    );
    let mut board = Board::for_play(&problem.position);
    board.set_budget(budget);
    let findings = &mut answer.findings;
    match (task, mode) {
        (Task::Play(lines), _) => {
            // A lone move that shows the page's theme gets that theme's picture and sentence.
            let is_themed =
                THEMES.contains(&problem.mode) && lines.iter().any(|line| line.len() == 1);
            let themed = if is_themed {
                page_answer(problem, Some(&Task::Find), budget)
            } else {
                Answer::default()
            };
            let finding = |line: &Vec<Move>| {
                let same = themed
                    .findings
                    .iter()
                    .find(|finding| finding.step().as_slice() == &line[..]);
                same.cloned().unwrap_or_else(|| Finding::Line(line.clone()))
            };
            *findings = playable(&board, lines).map(finding).collect();
        }
        (Task::Mate, _) => {
            findings.retain(|finding| matches!(finding, Finding::Check { mate: true, .. }))
        }
        (Task::Escape, _) => findings.retain(|finding| matches!(finding, Finding::Escape { .. })),
        (_, Mode::Checks) => findings.retain(|finding| matches!(finding, Finding::Check { .. })),
        (_, Mode::AttackAll) if answer.remark.is_some() => answer = Answer::default(),
        (_, Mode::Control) => findings.clear(),
        (_, Mode::Hanging) => answer = winning_captures(&mut board, findings),
        (_, Mode::Forks) => findings.retain(|finding| !finding.is_hidden()),
        (_, Mode::Pins | Mode::Skewers) => answer = new_line_ups(&mut board, mode, findings),
        (_, Mode::Discoveries) => findings.retain(|finding| {
            finding.step().is_some_and(|step| {
                !board.is_spent()
                    && (board.after(step, |board| board.in_check(board.turn()))
                        || is_safe(&mut board, step))
            })
        }),
        (_, Mode::Route) => findings.retain(|finding| finding.step().is_some()),
        _ => {}
    }
    if board.is_spent() {
        Remark::Stopped.into()
    } else {
        answer
    }
}

/// The findings that count as right.
pub fn solutions(problem: &Problem, task: &Task) -> Vec<Finding> {
    page_answer(problem, Some(task), FULL_BUDGET).findings
}

/// The names of the squares to click, or of the first moves that count as right.
pub fn right_answers(problem: &Problem, task: &Task) -> Vec<String> {
    let bounds = problem.position.bounds();
    let mut names = Vec::new();
    for finding in solutions(problem, task) {
        let steps = match &finding {
            Finding::Route { piece, moves } if bounds.is_small() => {
                let mut steps = Vec::new();
                Board::new(&problem.position).add_moves_from(*piece, bounds.area(), &mut steps);
                steps.retain(|&step| {
                    route_after(problem, step).is_ok_and(|rest| rest.len() < moves.len())
                });
                steps
            }
            _ => finding.step().into_iter().collect(),
        };
        names.extend(steps.into_iter().map(|step| step.name(bounds)));
        names.extend(
            to_click(&finding)
                .into_iter()
                .map(|at| bounds.stretch_name(at)),
        );
    }
    let mut seen = rustc_hash::FxHashSet::default();
    names.retain(|name| seen.insert(name.clone()));
    names
}

/// The clicks that a solution asks for. A long stretch is found whole with one.
pub fn to_click(finding: &Finding) -> Vec<Stretch> {
    match *finding {
        Finding::Square { at, .. } => at.split(26),
        Finding::Capture { target, .. } => vec![Stretch::single(target)],
        _ => Vec::new(),
    }
}

/// Why a move is no part of any route.
pub enum Detour {
    OtherPiece,
    Illegal(Box<Board>),
    Takes,
    AttackedBy(Square),
    DeadEnd,
}

/// A shortest rest of the way after one move of a route.
pub fn route_after(problem: &Problem, step: Move) -> Result<Vec<Move>, Detour> {
    let (_, piece) = problem
        .in_focus()
        .filter(|&(from, _)| from == step.from)
        .ok_or(Detour::OtherPiece)?;
    let mut board = Board::new(&problem.position.clone().with_rights(Rights {
        turn: piece.color,
        ..Rights::default()
    }));
    if !board.is_legal(step) {
        return Err(Detour::Illegal(board.into()));
    } else if board.at(step.to).is_some() && !problem.stars.contains(&step.to) {
        return Err(Detour::Takes);
    }
    let danger = board.after(step, |board| board.attackers(step.to, !piece.color).next());
    if let Some((enemy, _)) = danger.filter(|_| problem.safe_only) {
        return Err(Detour::AttackedBy(enemy));
    }
    let mut rest = solve_within(&problem.after_route_move(step), FULL_BUDGET);
    match (rest.findings.pop(), rest.remark) {
        (Some(Finding::Route { moves, .. }), _) => Ok(moves),
        (_, Some(Remark::NoGoal)) => Ok(Vec::new()),
        _ => Err(Detour::DeadEnd),
    }
}

fn winning_captures(board: &mut Board, at_risk: &[Finding]) -> Answer {
    let mut wins = Vec::new();
    for square in at_risk.iter().filter_map(Finding::piece) {
        if board.is_spent()
            || board
                .at(square)
                .is_some_and(|piece| piece.color == board.turn())
        {
            continue;
        }
        for step in board
            .captures_of(square)
            .into_iter()
            .filter(|step| step.to == square)
        {
            let gain = capture_gain(board, step);
            wins.extend((gain > 0).then_some((gain, Finding::Win { step, gain })));
        }
    }
    Answer::ranked(wins)
}

/// Safe moves that pin, or skewer, a front piece that was not.
fn new_line_ups(board: &mut Board, mode: Mode, standing: &[Finding]) -> Answer {
    if !board.bounds().is_small() {
        return Remark::BoardTooLarge.into();
    }
    let fronts: Vec<_> = standing
        .iter()
        .filter_map(|finding| finding.targets().first().copied())
        .collect();
    let mut ours = board.pieces();
    ours.retain(|&(_, piece)| piece.color == board.turn());
    let mut found = Vec::new();
    for step in board.moves() {
        if board.is_spent() {
            break;
        }
        let castling = board.is_castling(step);
        let made = board.after(step, |board| {
            let rook = castling
                .then(|| step.from.step_to(step.to).map(|way| step.from + way))
                .flatten();
            let squares = ours
                .iter()
                .map(|&(square, _)| square)
                .chain([step.to])
                .chain(rook);
            let pieces: Vec<_> = squares
                .filter_map(|square| Some((square, board.at(square)?)))
                .collect();
            line_ups(board, &pieces, mode)
                .into_iter()
                .find(|line_up| !fronts.contains(&line_up.front))
        });
        found.extend(
            made.filter(|_| is_safe(board, step))
                .map(|line_up| Finding::LinesUp { step, line_up }),
        );
    }
    found.into()
}

/// The stored lines that an edit has not broken.
pub fn playable<'a>(board: &Board, lines: &'a [Vec<Move>]) -> impl Iterator<Item = &'a Vec<Move>> {
    lines
        .iter()
        .filter(|line| !line.is_empty() && broken_move(board, line).is_none())
}

/// The index of the first move of a line that cannot be played.
fn broken_move(board: &Board, line: &[Move]) -> Option<usize> {
    let mut board = board.clone();
    line.iter().position(|&step| {
        let legal = board.is_legal(step);
        if legal {
            board.play(step);
        }
        !legal
    })
}

/// What is wrong with an exercise, given its solutions.
pub fn exercise_warning(page: &Page, solutions: &Answer) -> Option<String> {
    let task = page.task.as_ref()?;
    if let Task::Play(lines) = task {
        let board = Board::for_play(page.position());
        let broken = lines
            .iter()
            .find_map(|line| Some(line[broken_move(&board, line)?]));
        if let Some(step) = broken {
            return Some(format!(
                "A solution no longer works: {} is not legal.",
                step.name(board.bounds())
            ));
        }
    }
    solutions.findings.is_empty().then(|| match task {
        Task::Find if matches!(page.problem.mode, Mode::Control | Mode::None) => {
            "This exercise has no answer: this mode sets no task. Pick another, or play the solution.".into()
        }
        _ => "This exercise has no answer.".into(),
    })
}

/// The mode that an exercise is about. A stored solution need have nothing to do with its page's.
pub fn theme(problem: &Problem, task: &Task) -> Mode {
    let Task::Play(lines) = task else {
        return problem.mode;
    };
    let begins_a_line = |found: &Finding| {
        lines
            .iter()
            .any(|line| line.first().copied() == found.step())
    };
    let fits = || {
        page_answer(problem, Some(&Task::Find), FULL_BUDGET / 400)
            .findings
            .iter()
            .any(begins_a_line)
    };
    if THEMES.contains(&problem.mode) && fits() {
        problem.mode
    } else {
        Mode::None
    }
}

/// The task in the pupil's words.
pub fn prompt(problem: &Problem, task: &Task) -> String {
    let mut board = Board::for_play(&problem.position);
    let focus = problem
        .in_focus()
        .map_or("the piece".into(), |(square, _)| {
            let (position, piece) = (&problem.position, problem.position.at(square));
            let alike = position
                .pieces()
                .iter()
                .filter(|(_, other)| Some(other.role) == piece.map(|piece| piece.role));
            if alike.count() > 1 {
                crate::solve::words::piece_on(position, square)
            } else {
                the(position, square)
            }
        });
    let side = color_name(board.turn());
    let deed = match (task, problem.mode) {
        (Task::Play(lines), _) => {
            let first = playable(&board, lines).next();
            let mates = first.filter(|line| {
                line.iter().for_each(|&step| _ = board.play(step));
                line.len() % 2 == 1 && board.is_mate()
            });
            match (mates, theme(problem, task)) {
                (Some(line), _) => format!(
                    "Give checkmate in {}",
                    count(line.len().div_ceil(2), "move")
                ),
                (None, Mode::Forks) => "Win material with a fork".into(),
                (None, Mode::Pins) => "Win material with a pin".into(),
                (None, Mode::Skewers) => "Win material with a skewer".into(),
                (None, Mode::Discoveries) => "Win material with a discovered attack".into(),
                (None, Mode::Hanging) => "Win material with a capture".into(),
                _ => "Find the best move".into(),
            }
        }
        (Task::Mate, _) => "Give checkmate".into(),
        (Task::Escape, _) => "Get out of check".into(),
        (_, Mode::AttackAll) => {
            let (role, color) = (role_name(problem.attacker.role), problem.attacker.color);
            let (ours, theirs) = color.fold_wb(("white", "black"), ("black", "white"));
            return format!(
                "Find every square from which a {ours} {role} would attack all the {theirs} pieces."
            );
        }
        (_, Mode::Captures) => return format!("Find every piece that {focus} can take."),
        (_, Mode::Route) => {
            let goal = if problem.stars.len() > 1 {
                "to every star"
            } else {
                "to the star"
            };
            let care = if problem.safe_only {
                ", never stopping where it could be taken"
            } else {
                ""
            };
            return format!("Take {focus} {goal} in the fewest moves{care}.");
        }
        (_, Mode::Hanging) => "Take a piece and come out ahead".into(),
        (_, Mode::Checks) => "Give check".into(),
        (_, Mode::Forks) => "Make a fork".into(),
        (_, Mode::Pins) => "Make a pin".into(),
        (_, Mode::Skewers) => "Make a skewer".into(),
        (_, Mode::Discoveries) => "Uncover an attack".into(),
        (_, Mode::Control | Mode::None) => "Find the best move".into(),
    };
    format!("{side} to move. {deed}.")
}
