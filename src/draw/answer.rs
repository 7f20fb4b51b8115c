//! Which of an answer's findings are drawn, and how fully.

use super::Canvas;
use crate::chess::Area;
use crate::modes::sketch::{ANSWER, Figure, QUIET, Sketch};
use crate::modes::{FindingRef, Problem, Row};

/// Seen together, only the strongest few moves are drawn in full, so that a board stays readable.
const MOVES_IN_FULL: usize = 2;
const MOST_MOVES: usize = 12;
const MOST_ROWS: usize = 2_000;
/// More marks than this only hide one another.
const MOST_IN_VIEW: usize = 100;

impl Canvas<'_> {
    /// What a mode shows whatever its answer: the piece in focus, and the stars.
    pub fn question(&mut self, problem: &Problem) {
        self.focus(problem);
        if problem.mode.has_stars() {
            self.stars(&problem.stars, &problem.position);
        }
    }

    pub fn focus(&mut self, problem: &Problem) {
        if problem.mode.has_focus()
            && let Some((square, _)) = problem.in_focus()
        {
            self.fill(square, self.colors.chosen.with_opacity(0.6));
            self.frame(square, self.colors.edge);
        }
    }

    /// A whole answer, or as much of it as has been revealed.
    pub fn answer(&mut self, problem: &Problem, rows: &[Row]) {
        let rules = problem.mode.rules();
        if let Some(backdrop) = rules.backdrop {
            let mut sketch = Sketch::default();
            backdrop(problem, rows, &mut sketch);
            self.sketch(&sketch);
        }
        if rules.is_map && rows.iter().all(|row| row.first().moves().is_empty()) {
            return;
        }
        let mut ranks_in_view = Vec::new();
        for (rank, row) in rows.iter().enumerate().take(MOST_ROWS) {
            if ranks_in_view.len() < MOST_IN_VIEW && self.may_show(row.first()) {
                ranks_in_view.push(rank);
            }
        }
        // The strongest is drawn last, on top.
        for &rank in ranks_in_view.iter().rev() {
            self.sketch(&sketch_among(problem, rows, rank));
        }
    }

    /// Whether the rectangle round a finding reaches into view.
    fn may_show(&self, finding: &FindingRef) -> bool {
        let is_endless = finding.to().is_some_and(|to| to.length.is_none());
        match Area::holding(finding.squares()) {
            Some(area) if !is_endless => {
                let shown = self.camera.rect_of(area).intersect(self.clip_rect());
                shown.width() * shown.height() > 0.0
            }
            _ => true,
        }
    }
}

/// The picture of one row when all are shown together.
fn sketch_among(problem: &Problem, rows: &[Row], rank: usize) -> Sketch {
    let row = rows[rank];
    let finding = row.first();
    let Some(mv) = finding.first_move() else {
        return row.sketch(problem, false);
    };
    if rows.len() == 1 {
        row.sketch(problem, true)
    } else if rank >= MOST_MOVES {
        Sketch::default()
    } else if let Some(brief) = finding.brief_sketch(rank) {
        brief
    } else if rank >= MOVES_IN_FULL {
        let paint = if finding.is_hidden() { QUIET } else { ANSWER };
        Sketch {
            figures: vec![Figure::Move(mv, 0.06, paint.with_opacity(0.7))],
        }
    } else {
        row.sketch(problem, false)
    }
}
