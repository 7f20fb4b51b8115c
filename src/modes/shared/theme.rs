//! Whether a line really wins by a pattern.

use super::judged::{judge, rank};
use super::{Answer, Continuation, FULL_BUDGET, FindingRef, Problem};
use crate::chess::{Board, value};
use crate::modes::Mode;
use crate::search::{GLANCE, Search};

/// The moves that win by their own pattern, with their outcomes: the strongest first, each once.
pub fn winning_ones(board: &Board, findings: Vec<FindingRef>) -> Answer {
    if findings.is_empty() {
        return Answer::default();
    }
    let position = board.position();
    let mut ranked: Vec<(i32, FindingRef)> = Vec::new();
    Search::on(board, |search, node| {
        for finding in findings {
            let mv = finding.first_move();
            let is_listed = ranked.iter().any(|(_, listed)| listed.first_move() == mv);
            if !is_listed
                && let Some(child) = mv.and_then(|mv| node.child(mv))
                && search.move_reaches(&child, GLANCE, node.material + 1)
                && let Some(judged) = judge(search, &position, &finding)
                && judged
                    .continuation()
                    .is_some_and(|next| pays_off(&judged, next))
            {
                ranked.push((rank(judged.as_ref()), judged));
            }
        }
    });
    Answer::ranked(ranked)
}

/// Whether a line wins one of a finding's victims, or mates. The other side may give up something
/// else in a victim's place, but then it is worth no more.
fn pays_off(finding: &FindingRef, next: &Continuation) -> bool {
    let Some(claim) = finding.claim(&next.start) else {
        return false;
    };
    let roles = claim
        .victims
        .iter()
        .filter_map(|&victim| next.start.at(victim));
    let dearest = roles.map(|piece| value(piece.role)).max().unwrap_or(0);
    let is_a_victim = next
        .spoils
        .won
        .iter()
        .any(|taken| claim.victims.contains(&taken.origin));
    let is_in_its_place =
        next.spoils.prize().is_some_and(|prize| prize.ply > 0) && next.outcome.gain <= dearest;
    next.outcome.mates() || (next.outcome.wins() && (is_a_victim || is_in_its_place))
}

/// Whether the dearest piece that a line wins is one that the finding aims at.
pub fn wins_by(finding: &FindingRef, next: &Continuation) -> bool {
    let (Some(claim), Some(prize)) = (finding.claim(&next.start), next.spoils.prize()) else {
        return false;
    };
    finding.first_move() == next.line().first().copied() && claim.victims.contains(&prize.origin)
}

/// The first of these modes by whose pattern a line wins, with the finding that shows it.
pub fn theme_of(next: &Continuation, modes: &[Mode]) -> Option<(Mode, FindingRef)> {
    next.spoils.prize()?;
    for &mode in modes {
        let patterns = tactic_patterns(&Problem::new(next.start.clone(), mode), FULL_BUDGET);
        if let Some(finding) = patterns.into_iter().find(|finding| wins_by(finding, next)) {
            return Some((mode, finding));
        }
    }
    None
}

/// The moves that show the problem's mode, if that is a tactic.
pub fn tactic_patterns(problem: &Problem, budget: i64) -> Vec<FindingRef> {
    let Some(tactic) = &problem.mode.rules().tactic else {
        return Vec::new();
    };
    if !problem.position.bounds().is_small() {
        return Vec::new();
    }
    let mut board = Board::for_play(&problem.position);
    board.set_budget(budget);
    let patterns = (tactic.patterns)(&mut board, problem);
    if board.is_spent() {
        Vec::new()
    } else {
        patterns
    }
}
