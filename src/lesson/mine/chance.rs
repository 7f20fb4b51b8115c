//! Does one move stand out in a position of a game, and by which theme?

use crate::chess::{Board, Move};
use crate::lesson::{Task, solve_task};
use crate::modes::{Continuation, FULL_BUDGET, Goal, Mode, Problem, theme_of};
use crate::search::{
    Child, GLANCE, LONGEST_FORCED_MATE, LOOK, Node, PositionalSearch, Search, WIN, is_mate_value,
};

/// A side further behind than this is lost even after the win.
const LOST: i32 = -6;
/// A side further ahead than this needs no tactic.
const WON: i32 = 9;
/// A position that needs more than this is too wild for a beginner's exercise.
const BUDGET: i64 = 600_000;
const LONGEST_LINE: usize = 7;

/// A position of a game, with the move that led to it and the one that was played in it.
pub struct Turn<'a> {
    pub board: &'a Board,
    pub node: &'a Node,
    pub last: Option<&'a Child>,
    pub played: Option<Move>,
    /// The moves of earlier chances. One that stays open, or takes several moves, is one exercise.
    pub offered: &'a [Move],
}

pub struct Chance {
    pub theme: Mode,
    /// The solution and what follows it. It is never empty.
    pub line: Vec<Move>,
    /// Every first move that is as good, the solution among them.
    pub as_good: Vec<Move>,
    /// The line is stored with the exercise. Otherwise the solver gives it.
    pub is_stored: bool,
}

/// The themes that are looked for.
pub struct Themes {
    mate: Option<Mode>,
    defence: Option<Mode>,
    wanted: Vec<Mode>,
    /// A win is named for the first of these that explains it, whether or not that is wanted.
    explaining: Vec<Mode>,
}

impl Themes {
    pub fn new(wanted: &[Mode]) -> Self {
        let has_goal = |mode: &Mode, goal| {
            mode.rules()
                .exercise
                .is_some_and(|exercise| exercise.goal == goal)
        };
        let mut explaining = Mode::tactics();
        explaining.retain(|mode| has_goal(mode, Goal::Material));
        // Those after the last one wanted could name nothing that is kept.
        while explaining.last().is_some_and(|last| !wanted.contains(last)) {
            explaining.pop();
        }
        Self {
            mate: wanted
                .iter()
                .copied()
                .find(|mode| has_goal(mode, Goal::Mate)),
            defence: wanted
                .iter()
                .copied()
                .find(|mode| has_goal(mode, Goal::Defence)),
            wanted: wanted.to_vec(),
            explaining,
        }
    }
}

impl Turn<'_> {
    pub fn chance(&self, search: &mut Search, themes: &Themes) -> Option<Chance> {
        search.set_budget(BUDGET);
        let mut chance = themes.mate.and_then(|mode| self.mate(search, mode));
        if chance.is_none() && (LOST..=WON).contains(&self.par()) {
            chance = self
                .win(search, themes)
                .or_else(|| self.defence(search, themes.defence?));
        }
        chance.filter(|chance| !search.is_stopped() && !self.offered.contains(&chance.line[0]))
    }

    /// The material that the side to move has anyway. Winning back what was just taken is no win.
    fn par(&self) -> i32 {
        self.node.material + self.last.map_or(0, |last| last.prize)
    }

    fn is_recapture(&self, mv: Move) -> bool {
        self.last
            .is_some_and(|last| last.prize > 0 && last.mv.to == mv.to)
    }

    fn mate(&self, search: &mut Search, theme: Mode) -> Option<Chance> {
        let moves = search.shortest_mate(self.node, LONGEST_FORCED_MATE)?;
        let mut mating = search.children(self.node);
        mating.retain(|child| search.move_mates_in(child, LONGEST_FORCED_MATE));
        let quickest = mating
            .iter()
            .find(|child| search.move_mates_in(child, moves))?;
        Some(Chance {
            theme,
            line: search.mating_line(quickest, moves)?,
            as_good: mating.iter().map(|child| child.mv).collect(),
            is_stored: false,
        })
    }

    /// Of two moves that win as much, one is often worse in ways that counting material cannot
    /// see, so such a position is passed over. The cheap questions come first.
    fn win(&self, search: &mut Search, themes: &Themes) -> Option<Chance> {
        let enough = self.par() + WIN;
        if themes.explaining.is_empty() || !search.reaches(self.node, GLANCE + 1, enough) {
            return None;
        }
        let value = search.value_near(self.node, GLANCE + 1, enough + 1);
        if is_mate_value(value) {
            return None;
        }
        let children = search.children(self.node);
        let best = children
            .iter()
            .find(|child| search.move_reaches(child, GLANCE, value))?;
        if self.is_recapture(best.mv)
            || self.offered.contains(&best.mv)
            || search.has_rival(&children, best.mv, GLANCE, value - WIN + 1)
        {
            return None;
        }
        let outcome = search.outcome(self.node, Some(best.mv), GLANCE)?;
        let won = self.node.material + outcome.gain;
        if won < enough || outcome.mate.is_some() || outcome.line.len() > LONGEST_LINE {
            return None;
        }
        let next = Continuation::new(self.board, outcome);
        let (theme, _) = theme_of(&next, &themes.explaining)?;
        let is_sound = themes.wanted.contains(&theme)
            && search.move_reaches(best, LOOK, won)
            && !search.has_rival(&children, best.mv, LOOK - 1, won - WIN + 1)
            && !search.mates_in(self.node, 2)
            && !self.took_as_much(search, best);
        is_sound.then(|| Chance {
            theme,
            line: next.outcome.line,
            as_good: vec![best.mv],
            is_stored: true,
        })
    }

    /// Whether the player won material in another way, which a longer look finds as good.
    fn took_as_much(&self, search: &mut Search, best: &Child) -> bool {
        let Some(played) = self.played.and_then(|mv| self.node.child(mv)) else {
            return false;
        };
        if played.mv == best.mv || !search.move_reaches(&played, LOOK, self.node.material + WIN) {
            return false;
        }
        let value = search.move_value(&played, LOOK + 2);
        !search.move_reaches(best, LOOK + 2, value + WIN)
    }

    /// The only move that loses nothing.
    fn defence(&self, search: &mut Search, theme: Mode) -> Option<Chance> {
        let level = self.node.material;
        if self.node.in_check() || self.par() != level {
            return None;
        }
        let children = search.children(self.node);
        let best = children
            .iter()
            .find(|child| search.move_reaches(child, GLANCE, level))?;
        for depth in [GLANCE, LOOK, LOOK + 1] {
            if !search.is_clearly_best(&children, best, depth, level) {
                return None;
            }
        }
        if self.node.is_legal_chess()
            && !PositionalSearch::default().is_the_defence(best, &children)
        {
            return None;
        }
        let problem = Problem::new(self.board.position(), theme);
        let solutions = solve_task(&problem, &Task::Find, FULL_BUDGET).findings;
        let is_the_one = solutions.len() == 1 && solutions[0].first_move() == Some(best.mv);
        is_the_one.then(|| Chance {
            theme,
            line: vec![best.mv],
            as_good: vec![best.mv],
            is_stored: false,
        })
    }
}
