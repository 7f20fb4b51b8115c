//! Can the side to move force mate, in up to three moves?

use std::sync::Arc;

use rand::Rng;
use rand::seq::IndexedRandom;

use super::king_net::{checked_kings, draw_net, flights, plant_mating_net, put_helper};
use super::sketch::{ANSWER, DANGER, Figure, Sketch};
use super::{
    Answer, Continuation, Copied, Exercise, FULL_BUDGET, Finding, FindingRef, Generator, Goal,
    Group, Input, Mode, Planting, Problem, Remark, Row, Rules, Subject, Success, Tactic, Task,
    WORDING_BUDGET, WrongMove, checks,
};
use crate::chess::{Board, Color, LINES, Move, Role, Square, Step};
use crate::search::{LONGEST_FORCED_MATE, Node, Outcome, Search};
use crate::words::{Message, Value, a_move, in_notation, message};

pub static RULES: Rules = Rules {
    key: "mates",
    digit: None,
    group: Group::Danger,
    subject: Subject::BestMoves,
    label: || message!("mates-label"),
    question: |problem| message!("mates-question", side = problem.side_to_move()),
    solve,
    headline,
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &[Role::Knight, Role::Bishop, Role::Rook, Role::Queen],
        plant,
        is_clean: |candidate| candidate.solutions.len() == 1,
    }),
    tactic: Some(Tactic {
        theme: "mate",
        lichess_theme: "mate",
        precedence: 0,
        is_mined_by_default: false,
        name: || message!("mates-name"),
        patterns: |_, _| Vec::new(),
        prompt: |side| message!("mates-task-any", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Mates,
    goal: Goal::Mate,
    prompt,
    idea: || message!("mates-idea"),
    solutions: |_, answer| answer,
    input: Input::Move(why_wrong),
};

#[derive(Debug)]
struct ForcedMate {
    /// The quickest mate against the longest defence.
    continuation: Continuation,
    /// Where the kings that are mated stand now.
    kings: Vec<Square>,
    name: Option<MateName>,
}

#[derive(Copy, Clone, Debug)]
enum MateName {
    BackRank,
    Smothered,
    Ladder,
}

fn solve(board: &mut Board, _: &Problem) -> Answer {
    if board.is_mate() {
        return Remark::Mated.into();
    }
    let mut findings: Vec<FindingRef> = Vec::new();
    for line in Search::on(board, shortest_mates) {
        findings.push(Arc::new(ForcedMate::new(board, line)));
    }
    findings.into()
}

/// A line for each first move, checks first.
fn shortest_mates(search: &mut Search, node: &Node) -> Vec<Vec<Move>> {
    let mut lines = Vec::new();
    let mut children = search.children(node);
    children.sort_by_key(|child| !child.node.in_check());
    for moves in 1..=LONGEST_FORCED_MATE {
        for child in &children {
            if search.move_mates_in(child, moves) {
                lines.extend(search.mating_line(child, moves));
            }
        }
        if !lines.is_empty() {
            break;
        }
    }
    lines
}

impl ForcedMate {
    fn new(start: &Board, line: Vec<Move>) -> Self {
        let mut end = start.clone();
        for &mv in &line {
            end.play(mv);
        }
        let mated = checked_kings(&end);
        let mut kings = mated.clone();
        for king in &mut kings {
            for mv in line.iter().skip(1).step_by(2).rev() {
                if mv.to == *king {
                    *king = mv.from;
                }
            }
        }
        kings.sort_unstable();
        let outcome = Outcome::of_line(start, line);
        Self {
            continuation: Continuation::new(start, outcome),
            kings,
            name: mated.first().and_then(|&king| mate_name(&mut end, king)),
        }
    }

    fn length(&self) -> usize {
        self.continuation.line().len().div_ceil(2)
    }
}

fn mate_name(board: &mut Board, king: Square) -> Option<MateName> {
    let defender = board.turn();
    let (checker, piece) = board.attackers(king, !defender).next()?;
    if piece.role == Role::Knight {
        return flights(board, king)
            .is_empty()
            .then_some(MateName::Smothered);
    }
    let along = king.step_to(checker).filter(|step| step.is_straight())?;
    // The king stands on an edge, and the check runs along it.
    let inward = LINES.into_iter().find(|&step| {
        step.is_straight() && step != along && step != -along && !board.bounds().has(king - step)
    })?;
    let mut exits = vec![king + inward - along, king + inward, king + inward + along];
    exits.retain(|&square| board.bounds().has(square));
    let is_own = |square: &&Square| {
        board
            .at(**square)
            .is_some_and(|piece| piece.color == defender)
    };
    let is_at_home = inward == Step::new(0, defender.fold_wb(1, -1));
    if is_at_home && exits.iter().filter(is_own).count() >= 2 {
        return Some(MateName::BackRank);
    }
    let is_cut_off = [along, -along].into_iter().any(|step| {
        board
            .slider_facing(king + inward, step, !defender)
            .is_some()
    });
    (is_cut_off && king.distance(checker) > 1).then_some(MateName::Ladder)
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    let Some(first) = answer.findings.first() else {
        return Some(message!("mates-headline-none"));
    };
    Some(message!(
        "mates-headline",
        count = first.moves().len().div_ceil(2),
        ways = answer.findings.len()
    ))
}

impl Finding for ForcedMate {
    fn kind(&self) -> &'static str {
        "forced-mate"
    }

    fn moves(&self) -> &[Move] {
        self.continuation.line()
    }

    fn targets(&self) -> Vec<Square> {
        self.kings.clone()
    }

    fn continuation(&self) -> Option<&Continuation> {
        Some(&self.continuation)
    }

    fn success(&self) -> Option<Success> {
        Some(Success::Wins)
    }

    fn sentence(&self, problem: &Problem, _: Row) -> Message {
        let mv = a_move(&problem.position, self.moves()[0]);
        let name = Value::Key(match self.name {
            Some(MateName::BackRank) => "back-rank",
            Some(MateName::Smothered) => "smothered",
            Some(MateName::Ladder) => "ladder",
            None => "none",
        });
        if self.length() == 1 {
            return message!("mates-at-once", mv = mv, name = name);
        }
        message!(
            "mates-forced",
            mv = mv,
            name = name,
            count = self.length(),
            line = self.continuation.notation()
        )
    }

    fn draw(&self, problem: &Problem, _: Row, alone: bool, sketch: &mut Sketch) {
        if alone && self.length() > 1 {
            sketch.add(Figure::Play(self.moves().to_vec()));
        } else {
            sketch.trial(&problem.position, self.moves()[0], ANSWER);
        }
        for &king in &self.kings {
            sketch.add(Figure::Target(king, DANGER));
            if alone && self.length() == 1 {
                draw_net(&mut self.continuation.board_before(1), king, sketch);
            }
            sketch.add(Figure::Badge(king, self.sign().unwrap_or_default(), DANGER));
        }
    }
}

/// An exercise with no mate in one or two can only be one in three, so that is not searched for.
fn prompt(problem: &Problem) -> Message {
    let board = Board::for_play(&problem.position);
    let side = board.turn();
    if !board.bounds().is_small() {
        return message!("mates-task-any", side = side);
    }
    let mut search = Search::new(WORDING_BUDGET);
    let count = search.shortest_mate(&Node::new(&board), LONGEST_FORCED_MATE - 1);
    if search.is_stopped() {
        return message!("mates-task-any", side = side);
    }
    message!(
        "task-mate-in",
        side = side,
        count = count.unwrap_or(LONGEST_FORCED_MATE)
    )
}

fn why_wrong(wrong: &mut WrongMove) -> Message {
    let mut search = Search::new(FULL_BUDGET);
    let needed = search
        .shortest_mate(&Node::new(&wrong.before), LONGEST_FORCED_MATE)
        .unwrap_or(1);
    if needed == 1 {
        return checks::why_not_mate(wrong);
    }
    // The defence that holds out longest.
    let replies = search.children(&Node::new(&wrong.board));
    let defence = replies.iter().min_by_key(|reply| {
        let mate = search.shortest_mate(&reply.node, LONGEST_FORCED_MATE);
        mate.map_or(0, |moves| 1 + LONGEST_FORCED_MATE - moves)
    });
    let Some(defence) = defence else {
        return wrong.there_is_better();
    };
    let reply = in_notation(&wrong.board, defence.mv);
    wrong.answered_by(defence.mv);
    message!(
        "mates-wrong",
        side = wrong.board.turn(),
        reply = reply,
        count = needed - 1
    )
}

/// Mate in one, two or three, by the level.
fn plant(generator: &mut Generator, _: &mut Problem) -> Option<Task> {
    let moves = generator.level.pick(1, 2, 3);
    if moves == 1 {
        plant_mating_net(generator)?;
    } else {
        plant_attack(generator)?;
    }
    generator.fill_in()?;
    // Only the hero's checks are tried, since most positions have no mate at all.
    let node = Node::new(&generator.board);
    let mut checks = generator.search.children(&node);
    checks.retain(|child| {
        child.node.in_check() && generator.board.at(child.mv.from) == Some(generator.hero)
    });
    let search = &mut generator.search;
    let mates = checks
        .iter()
        .any(|child| search.move_mates_in(child, moves));
    (mates && !search.mates_in(&node, moves - 1)).then_some(Task::Find)
}

/// The hero has a check, and the queen and another piece bear down on the king.
fn plant_attack(generator: &mut Generator) -> Option<()> {
    let file = *[2, 3, 5, 6, 7, 7, 8, 8].choose(generator.rng)?;
    let king = generator.put(Square::new(file, 8), Color::Black.king())?;
    generator.key_square =
        generator.empty_square_on(generator.board.reach(king, generator.hero))?;
    generator.put_hero_near(generator.key_square)?;
    for index in 0..generator.rng.random_range(2..=3) {
        let square = generator.empty_square_on(generator.board.reach(king, Color::Black.king()))?;
        if index == 0 && generator.hero.role != Role::Queen {
            generator.put_attacker_of(square, Color::White.queen())?;
        } else {
            put_helper(generator, square)?;
        }
    }
    Some(())
}
