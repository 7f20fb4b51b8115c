//! Fresh exercises from a seed. Each is planted around one idea, then kept only if the solver agrees.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use rustc_hash::FxHashSet;

use super::{Page, Task, solutions};
use crate::chess::{
    Board, Bounds, Color, Piece, Position, Role, Square, Stretch, is_slider, steps, value,
};
use crate::solve::{Finding, Mode, Problem, solve};

pub const LEVELS: [&str; 3] = ["Easy", "Medium", "Hard"];
pub const MAX_GENERATED: usize = 500;
/// After this many failures in a row the recipe is taken to have run dry.
const PATIENCE: usize = 30_000;

#[derive(Copy, Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub theme: Mode,
    /// The piece that does it, or any.
    pub role: Option<Role>,
    /// An index into [`LEVELS`].
    pub level: usize,
    pub count: usize,
    pub seed: u64,
}

/// The pieces that can carry a theme.
pub fn roles_for(theme: Mode) -> &'static [Role] {
    use Role::*;
    match theme {
        Mode::Control | Mode::None => &[],
        Mode::Pins | Mode::Skewers => &[Bishop, Rook, Queen],
        Mode::Checks => &[Pawn, Knight, Bishop, Rook, Queen],
        Mode::Discoveries => &[Pawn, Knight, Bishop, Rook, King],
        Mode::Route => &[Knight, Bishop, Rook, Queen, King],
        Mode::AttackAll | Mode::Captures | Mode::Hanging | Mode::Forks => &Role::ALL,
    }
}

/// As many as asked for, or fewer if the recipe has no more different ones.
pub fn generate(recipe: &Recipe) -> Vec<Page> {
    let mut rng = Pcg32::seed_from_u64(recipe.seed);
    let roles = roles_for(recipe.theme);
    let mut seen = FxHashSet::default();
    let mut pages = Vec::new();
    while pages.len() < recipe.count.min(MAX_GENERATED) {
        let Some(role) = recipe
            .role
            .or_else(|| roles.choose(&mut rng).copied())
            .filter(|role| roles.contains(role))
        else {
            break;
        };
        let fresh = (0..PATIENCE).find_map(|_| {
            let page = Planter::plant(&mut rng, recipe, role)?;
            let fits = is_fit(&page, role, recipe.level);
            (fits && seen.insert((page.position().clone(), page.problem.stars.clone())))
                .then_some(page)
        });
        let Some(mut page) = fresh else { break };
        page.title = format!("{} {}", recipe.theme.label(), pages.len() + 1);
        pages.push(page);
    }
    pages
}

struct Planter<'a> {
    rng: &'a mut Pcg32,
    board: Board,
    level: usize,
}

impl Planter<'_> {
    fn plant(rng: &mut Pcg32, recipe: &Recipe, role: Role) -> Option<Page> {
        let (level, hero) = (recipe.level, role.of(Color::White));
        let mut planter = Planter {
            rng,
            board: Board::new(&Position::new(Bounds::CHESSBOARD, [])),
            level,
        };
        let key = planter.empty_square();
        let mut page = Page {
            task: Some(Task::Find),
            ..Page::new(planter.board.position(), recipe.theme)
        };
        let with_kings = match recipe.theme {
            Mode::AttackAll => planter
                .attack_all(key, hero, &mut page.problem)
                .map(|()| false),
            Mode::Captures => planter
                .captures(key, hero, &mut page.problem)
                .map(|()| false),
            Mode::Route => planter.route(key, hero, &mut page.problem).map(|()| false),
            theme => planter.tactic(theme, key, hero).map(|()| level > 0),
        }?;
        if with_kings
            || Color::ALL
                .iter()
                .any(|&color| !planter.board.kings(color).is_empty())
        {
            planter.add_kings()?;
        }
        page.problem.position = planter.board.position();
        if recipe.theme == Mode::Checks && level == 2 {
            page.task = Some(Task::Mate);
        }
        Some(page)
    }

    fn empty_square(&mut self) -> Square {
        loop {
            let square = Square::new(self.rng.random_range(1..=8), self.rng.random_range(1..=8));
            if self.board.at(square).is_none() {
                return square;
            }
        }
    }

    /// Fails on a full square, on a pawn's back rank, and past one side's share of a chess set.
    fn put(&mut self, square: Square, piece: Piece) -> Option<Square> {
        let share = [8, 2, 2, 2, 1, 1][piece.role as usize - 1];
        let mut alike = self.board.pieces();
        alike.retain(|&(_, other)| other == piece);
        let fits = match piece.role {
            Role::Pawn => (2..=7).contains(&square.y),
            Role::Bishop => alike
                .iter()
                .all(|(other, _)| other.is_dark() != square.is_dark()),
            _ => true,
        };
        (fits && alike.len() < share && self.board.at(square).is_none()).then(|| {
            self.board.set(square, Some(piece));
            square
        })
    }

    fn any(&mut self, color: Color, roles: &[Role]) -> Piece {
        roles.choose(self.rng).unwrap_or(&Role::Pawn).of(color)
    }

    fn pick(&mut self, lines: impl IntoIterator<Item = Stretch>) -> Option<Square> {
        let squares = lines
            .into_iter()
            .flat_map(Stretch::squares)
            .filter(|&square| self.board.at(square).is_none());
        squares.collect::<Vec<_>>().choose(self.rng).copied()
    }

    /// Puts pieces where `hero` would attack them from `key`, each on a line of its own.
    fn surround(&mut self, key: Square, hero: Piece, pieces: &[Piece]) -> Option<()> {
        let mut lines = self.board.reach(key, hero);
        lines.shuffle(self.rng);
        for &piece in pieces {
            let square = self.pick(lines.pop())?;
            self.put(square, piece)?;
        }
        Some(())
    }

    /// Puts the hero one move away from `key`.
    fn approach(&mut self, key: Square, hero: Piece, taking: bool) -> Option<Square> {
        let from = match hero.role {
            Role::Pawn if !taking => Square::new(key.x, key.y - 1),
            _ => self.pick(self.board.reach(key, hero.role.of(Color::Black)))?,
        };
        self.put(from, hero)
    }

    /// Bystanders, mostly pawns on their own half, as in a game.
    fn scatter(&mut self, count: usize, colors: &[Color], keep_clear: Square) {
        use Role::*;
        let mut placed = 0;
        for _ in 0..count * 8 {
            let piece = self.any(
                colors[placed % colors.len()],
                &[Pawn, Pawn, Pawn, Pawn, Pawn, Knight, Bishop, Rook],
            );
            let square = self.empty_square();
            let at_home = colors.len() == 1 || piece.color.fold_wb(square.y, 9 - square.y) <= 5;
            if placed < count
                && at_home
                && square != keep_clear
                && self.put(square, piece).is_some()
            {
                placed += 1;
            }
        }
    }

    fn add_kings(&mut self) -> Option<()> {
        for color in Color::ALL {
            if self.board.kings(color).is_empty() {
                let square =
                    Square::new(self.rng.random_range(1..=8), self.rng.random_range(1..=2));
                self.put(
                    Square::new(square.x, color.fold_wb(square.y, 9 - square.y)),
                    color.king(),
                )?;
            }
        }
        Some(())
    }

    fn targets(&mut self, count: usize) -> Vec<Piece> {
        (0..count)
            .map(|_| self.any(Color::Black, &Role::ALL[..5]))
            .collect()
    }

    fn attack_all(&mut self, key: Square, hero: Piece, problem: &mut Problem) -> Option<()> {
        let targets = self.targets((2 + self.level).min(steps(hero).len()));
        self.surround(key, hero, &targets)?;
        self.scatter(self.level * 2, &[Color::White], key);
        problem.attacker = hero;
        Some(())
    }

    fn captures(&mut self, key: Square, hero: Piece, problem: &mut Problem) -> Option<()> {
        problem.focus = Some(self.put(key, hero)?);
        let most = (2 + self.level).min(steps(hero).len());
        let count = self
            .rng
            .random_range(1..=most - usize::from(self.level > 0));
        let mut near = self.targets(count);
        near.extend(
            (self.level > 0)
                .then(|| self.any(Color::White, &[Role::Pawn, Role::Knight, Role::Bishop])),
        );
        self.surround(key, hero, &near)?;
        self.scatter(1 + self.level * 3, &[Color::Black], key);
        Some(())
    }

    fn route(&mut self, key: Square, hero: Piece, problem: &mut Problem) -> Option<()> {
        problem.focus = Some(self.put(key, hero)?);
        self.scatter(self.level * 3, &[Color::White], key);
        self.scatter(self.level / 2 * 3, &[Color::Black], key);
        problem.safe_only = self.level == 2;
        for _ in 0..=self.level {
            let star = self.empty_square();
            problem
                .stars
                .push(Some(star).filter(|star| !problem.stars.contains(star))?);
        }
        Some(())
    }

    fn tactic(&mut self, theme: Mode, key: Square, hero: Piece) -> Option<()> {
        use Role::*;
        let black = Color::Black;
        match theme {
            Mode::Hanging => {
                let prey = self.any(black, &[Knight, Bishop, Rook, Queen]);
                self.put(key, prey)?;
                self.approach(key, hero, true)?;
            }
            // Anything dearer would guard the other target, or check the king on his way.
            Mode::Forks if hero.role == Role::King => {
                let prey = [
                    self.any(black, &[Knight, Bishop]),
                    self.any(black, &[Pawn, Knight, Bishop]),
                ];
                self.surround(key, hero, &prey)?;
                self.approach(key, hero, false)?;
            }
            Mode::Forks => {
                let prey = [
                    self.any(black, &[King, King, Queen, Rook]),
                    self.any(black, &[Knight, Bishop, Rook, Queen]),
                ];
                self.surround(key, hero, &prey)?;
                self.approach(key, hero, false)?;
            }
            Mode::Checks if self.level == 2 => self.mating_net(hero)?,
            Mode::Checks => {
                self.surround(key, hero, &[black.king()])?;
                self.approach(key, hero, false)?;
            }
            Mode::Pins | Mode::Skewers => {
                let dear = self.any(black, &[King, King, Queen]);
                let cheap = self.any(black, &[Knight, Bishop, Rook, Queen]);
                self.line_up(
                    key,
                    hero,
                    if theme == Mode::Pins {
                        [cheap, dear]
                    } else {
                        [dear, cheap]
                    },
                )?;
                self.approach(key, hero, false)?;
            }
            _ => {
                let slider = self.any(Color::White, &[Bishop, Rook, Queen]);
                let prey = self.any(black, &[King, Queen, Rook]);
                self.put(key, slider)?;
                self.line_up(key, slider, [hero, prey])?;
            }
        }
        self.scatter([0, 4, 9][self.level], &[black, Color::White], key);
        Some(())
    }

    fn line_up(&mut self, from: Square, slider: Piece, pieces: [Piece; 2]) -> Option<()> {
        let way = *steps(slider).choose(self.rng)?;
        let mut last = from;
        for piece in pieces {
            let square = self.pick(self.board.ray(last, way))?;
            last = self.put(square, piece)?;
        }
        Some(())
    }

    /// A king at the edge, with more of his own men or White's around him until a check is mate.
    fn mating_net(&mut self, hero: Piece) -> Option<()> {
        let king = Square::new(*[1, 2, 5, 7, 8, 8].choose(self.rng)?, 8);
        self.put(king, Color::Black.king())?;
        let key = self.pick(self.board.reach(king, hero.role.of(Color::Black)))?;
        self.put(key, hero)?;
        for _ in 0..16 {
            let cover = crate::solve::cover(&mut self.board, king);
            let Some(&(open, _)) = cover.iter().find(|(_, coverer)| coverer.is_none()) else {
                break;
            };
            if self.board.at(open).is_none() && self.rng.random_bool(0.6) {
                let guard = self.any(
                    Color::Black,
                    if open.y == 8 {
                        &[Role::Rook, Role::Bishop]
                    } else {
                        &[Role::Pawn]
                    },
                );
                self.put(open, guard);
            } else {
                let helper = self.any(
                    Color::White,
                    &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen],
                );
                self.approach(open, helper, true);
            }
        }
        self.board.set(key, None);
        self.approach(key, hero, false).map(drop)
    }
}

/// Whether a planted page is a clean exercise of its level.
fn is_fit(page: &Page, role: Role, level: usize) -> bool {
    let (problem, position) = (&page.problem, page.position());
    if position.has(Role::King)
        && position
            .chess()
            .is_none_or(|chess| shakmaty::Position::is_check(&chess))
    {
        return false;
    }
    let Some(task) = &page.task else { return false };
    let right = solutions(problem, task);
    let asked = |mode, task| {
        solutions(
            &Problem {
                mode,
                ..problem.clone()
            },
            &task,
        )
    };
    let by_hero = |finding: &Finding| {
        finding.piece().and_then(|from| position.at(from)) == Some(role.of(Color::White))
    };
    match (problem.mode, &right[..]) {
        (_, []) => false,
        (Mode::AttackAll, _) => {
            let squares = right
                .iter()
                .filter_map(Finding::to)
                .flat_map(Stretch::squares);
            squares.count() <= if is_slider(role) { 6 } else { 4 }
        }
        (Mode::Captures, _) => true,
        (Mode::Route, [Finding::Route { moves, .. }]) => {
            [2..=3, 4..=6, 6..=10][level].contains(&moves.len())
        }
        (Mode::Checks, _) => {
            right.len() <= 3
                && right.iter().all(by_hero)
                && (level == 2 || asked(Mode::Checks, Task::Mate).is_empty())
        }
        (mode, _) => {
            let wins = asked(Mode::Hanging, Task::Find);
            // Nothing plainly better may be on the board: a mate, or a piece for free.
            let outshone = |finding: &Finding| match *finding {
                Finding::Win { step, gain } => {
                    gain > 1 && right.iter().all(|right| right.step() != Some(step))
                }
                _ => true,
            };
            right.iter().all(by_hero)
                && (mode == Mode::Discoveries || right.len() <= 2)
                && !wins
                    .iter()
                    .chain(&asked(Mode::Checks, Task::Mate))
                    .any(outshone)
                && (level < 2 || has_decoy(problem, &right))
        }
    }
}

/// Whether a wrong move looks like the theme: an unsafe fork, or a capture or check that only tempts.
fn has_decoy(problem: &Problem, right: &[Finding]) -> bool {
    let is_wrong = |step| right.iter().all(|finding| finding.step() != Some(step));
    let mut board = Board::new(&problem.position);
    let worth = |board: &Board, square| board.at(square).map_or(0, |piece| value(piece.role));
    let unsafe_fork =
        problem.mode == Mode::Forks && solve(problem).findings.iter().any(Finding::is_hidden);
    unsafe_fork
        || board
            .moves()
            .into_iter()
            .filter(|&step| is_wrong(step))
            .any(|step| {
                worth(&board, step.to) > 0
                    || (problem.mode != Mode::Hanging
                        && board.after(step, |board| board.in_check(board.turn())))
            })
}
