//! Does a move of a theme really win material here, with nothing better about?

use shakmaty::{Chess, Position as _};

use super::search::{BEYOND, MATE, Search, after, material, mates_soon, worth};
use crate::chess::{Move, Position};
use crate::lesson::{Task, solutions};
use crate::solve::{Finding, Mode, Problem};

/// A win is at least this many hundredths of a pawn: the exchange, or a piece for a pawn.
const WIN: i32 = 180;
/// Every other move must be at least this much worse, or a pupil who plays it would be wronged.
const CLEAR: i32 = 120;
/// A side further behind than this is lost even after the win.
const LOST: i32 = -600;
/// Plies after the move: a glance to sift, then a longer look to be sure.
const GLANCE: i32 = 2;
const LOOK: i32 = 4;
/// A position that needs more than this is too wild for a beginner's exercise.
const NODES: i64 = 100_000;

/// The first of the themes that wins here, with its one solution. Of two moves that win as much, one is often
/// worse in ways that counting material cannot see, so such a position is passed over.
pub fn confirm(
    position: &Position,
    last: Option<shakmaty::Move>,
    chess: &Chess,
    themes: &[Mode],
) -> Option<(Mode, Move)> {
    // Winning back what was just taken is no win.
    let par = material(chess) + last.and_then(shakmaty::Move::capture).map_or(0, worth);
    if par < LOST {
        return None;
    }
    let legal = chess.legal_moves();
    let mut problem = Problem::new(position.clone(), Mode::None);
    let mut search = Search::new(NODES);
    themes.iter().find_map(|&theme| {
        problem.mode = theme;
        let found = solutions(&problem, &Task::Find);
        let is_recapture = |step: shakmaty::Move| {
            last.is_some_and(|last| last.is_capture() && last.to() == step.to())
        };
        let shows_theme = |step: shakmaty::Move| {
            let small = |finding: &Finding| matches!(finding, Finding::Win { gain: ..2, .. });
            !is_recapture(step)
                && found
                    .iter()
                    .any(|finding| finding.step() == Some(step.into()) && !small(finding))
        };
        // A tactic must win something beyond what its own move takes.
        let aim = |step: shakmaty::Move| match theme {
            Mode::Hanging => par + WIN,
            _ => (par + WIN).max(material(chess) + step.capture().map_or(0, worth) + WIN),
        };
        let hopeful = legal.iter().copied().filter(|&step| shows_theme(step));
        let (value, best) = hopeful
            .filter_map(|step| {
                let wins = search.reaches(chess, step, GLANCE, aim(step));
                wins.then(|| {
                    (
                        search.of_move(chess, step, GLANCE, aim(step) - 1, BEYOND),
                        step,
                    )
                })
            })
            .max_by_key(|&(value, _)| value)?;
        let rivalled = |search: &mut Search, depth| {
            legal
                .iter()
                .any(|&step| step != best && search.reaches(chess, step, depth, value - CLEAR))
        };
        // The cheap questions come first, as most positions fail one of them.
        let sound = value < MATE - 100
            && !rivalled(&mut search, GLANCE)
            && search.reaches(chess, best, LOOK, aim(best).max(value - CLEAR))
            && !rivalled(&mut search, LOOK - 1)
            && !search.gave_up()
            && !mates_soon(chess)
            && !mates_soon(&after(chess, best));
        sound.then(|| (theme, best.into()))
    })
}
