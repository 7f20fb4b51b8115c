//! What does the other side want, and what stops it?

mod defence;
mod planting;

use std::sync::Arc;

use self::defence::{DEFENCE, Defence};
use self::planting::plant;
use super::sketch::{DANGER, Figure, Sketch};
use super::{
    Answer, Continuation, Copied, Exercise, Finding, FindingRef, Goal, Group, Input, Mode,
    Planting, Problem, Remark, Row, Rules, Subject, Success, Tactic,
};
use crate::chess::{Board, Move, Role, Square};
use crate::search::{Child, GLANCE, LOOK, Node, Outcome, Search, WIN};
use crate::words::{Message, in_notation, message};

const THREAT: &str = "threat";
/// In moves.
const LONGEST_MATE: usize = 2;

pub static RULES: Rules = Rules {
    key: "threats",
    digit: None,
    group: Group::Danger,
    subject: Subject::BestMoves,
    label: || message!("threats-label"),
    question: |problem| message!("threats-question", side = !problem.side_to_move()),
    solve,
    headline,
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: Some(&EXERCISE),
    task_choices: &[],
    planting: Some(Planting {
        roles: &Role::ALL,
        plant,
        is_clean: |candidate| candidate.solutions.len() == 1,
    }),
    tactic: Some(Tactic {
        theme: "defence",
        lichess_theme: "defensiveMove",
        precedence: 80,
        is_mined_by_default: false,
        name: || message!("threats-name"),
        patterns: |_, _| Vec::new(),
        prompt: |side| message!("threats-task", side = side),
    }),
};

static EXERCISE: Exercise = Exercise {
    mode: Mode::Threats,
    goal: Goal::Defence,
    prompt: |problem| message!("threats-task", side = problem.side_to_move()),
    idea: || message!("threats-idea"),
    solutions,
    input: Input::Move(|_| message!("threats-wrong")),
};

#[derive(Debug)]
struct Threat {
    continuation: Continuation,
    /// What it would win: the king, if it mates.
    targets: Vec<Square>,
}

fn solve(board: &mut Board, _: &Problem) -> Answer {
    if board.is_mate() {
        return Remark::Mated.into();
    } else if board.in_check(board.turn()) {
        return Remark::InCheck.into();
    }
    let mut passed = board.clone();
    passed.pass();
    let threats = Search::on(board, |search, node| threats(search, node, &passed));
    let Some(worst) = threats.first() else {
        return Answer::default();
    };
    let moves = Search::on(board, defending_moves);
    let defences = Defence::against(&worst.continuation, &moves, board);
    let mut findings: Vec<FindingRef> = Vec::new();
    for threat in threats {
        findings.push(Arc::new(threat));
    }
    for defence in defences {
        findings.push(Arc::new(defence));
    }
    findings.into()
}

/// With no threat listed beside them, the defences name it.
fn solutions(board: &mut Board, answer: Answer) -> Answer {
    let Some(worst) = answer
        .findings
        .first()
        .and_then(|threat| threat.continuation())
    else {
        return answer;
    };
    let mut moves = Vec::new();
    for finding in &answer.findings {
        if finding.kind() == DEFENCE {
            moves.extend(finding.first_move());
        }
    }
    let mut findings: Vec<FindingRef> = Vec::new();
    for mut defence in Defence::against(worst, &moves, board) {
        defence.threat = Some(if worst.outcome.mates() {
            message!("threats-to-mate")
        } else {
            message!("threats-to-win", prize = worst.prize())
        });
        findings.push(Arc::new(defence));
    }
    findings.into()
}

/// The worst first. `passed` is the position with the other side to move.
fn threats(search: &mut Search, node: &Node, passed: &Board) -> Vec<Threat> {
    let theirs = Node::new(passed);
    let aim = theirs.material + WIN;
    // Where a loss cannot be stopped, every waiting move keeps it, but is not what threatens it.
    let is_lost_anyway = !search.reaches(node, GLANCE + 1, -aim + 1);
    let mut threats = Vec::new();
    for child in search.children(&theirs) {
        let outcome = if let Some(moves) = search.shortest_mate_with(&child, LONGEST_MATE) {
            search
                .mating_line(&child, moves)
                .map(|line| Outcome::of_line(passed, line))
        } else if search.move_reaches(&child, GLANCE, aim) {
            search.outcome(&theirs, Some(child.mv), LOOK)
        } else {
            None
        };
        if let Some(outcome) = outcome
            && is_a_threat(&outcome)
        {
            threats.push(Threat::new(passed, outcome));
        }
    }
    let is_forcing = |threat: &Threat| threat.is_forcing();
    if is_lost_anyway && threats.iter().any(is_forcing) {
        threats.retain(is_forcing);
    }
    threats.sort_by_key(|threat| {
        let outcome = &threat.continuation.outcome;
        (-outcome.score(), outcome.line.len())
    });
    threats
}

fn is_a_threat(outcome: &Outcome) -> bool {
    match outcome.mate {
        Some(moves) => moves > 0 && (moves as usize <= LONGEST_MATE || outcome.gain >= WIN),
        None => outcome.score() >= WIN,
    }
}

/// The moves after which the other side neither mates soon nor wins material.
fn defending_moves(search: &mut Search, node: &Node) -> Vec<Move> {
    let enough = node.material - WIN + 1;
    let mut children = search.children(node);
    children.retain(|child: &Child| {
        search.move_reaches(child, GLANCE, enough)
            && !search.mates_in(&child.node, LONGEST_MATE)
            && search.move_reaches(child, LOOK, enough)
    });
    children.iter().map(|child| child.mv).collect()
}

fn headline(_: &Problem, answer: &Answer) -> Option<Message> {
    Some(match answer.count(THREAT) {
        0 => message!("threats-headline-none"),
        count => message!(
            "threats-headline",
            count = count,
            defences = answer.count(DEFENCE)
        ),
    })
}

impl Threat {
    fn new(passed: &Board, outcome: Outcome) -> Self {
        let continuation = Continuation::new(passed, outcome);
        let targets = continuation.victims();
        Self {
            continuation,
            targets,
        }
    }

    fn is_forcing(&self) -> bool {
        let mv = self.moves()[0];
        let after = self.continuation.board_before(1);
        self.continuation.outcome.mates()
            || self.continuation.board_before(0).taken_by(mv).is_some()
            || mv.promotion.is_some()
            || after.in_check(after.turn())
    }
}

impl Finding for Threat {
    fn kind(&self) -> &'static str {
        THREAT
    }

    fn moves(&self) -> &[Move] {
        &self.continuation.line()[..1]
    }

    fn targets(&self) -> Vec<Square> {
        self.targets.clone()
    }

    fn continuation(&self) -> Option<&Continuation> {
        Some(&self.continuation)
    }

    fn success(&self) -> Option<Success> {
        Some(Success::Wins)
    }

    fn sentence(&self, _: &Problem, _: Row) -> Message {
        let next = &self.continuation;
        let mv = in_notation(&next.board_before(0), self.moves()[0]);
        match next.outcome.mate {
            Some(count) => message!("threats-mate", side = next.side, mv = mv, count = count),
            None => message!(
                "threats-material",
                side = next.side,
                mv = mv,
                prize = next.prize()
            ),
        }
    }

    fn draw(&self, problem: &Problem, _: Row, _alone: bool, sketch: &mut Sketch) {
        let mv = self.moves()[0];
        for &target in &self.targets {
            sketch.add(Figure::Target(target, DANGER));
        }
        sketch.trial(&problem.position, mv, DANGER);
        sketch.add(Figure::Badge(
            mv.to,
            self.sign().unwrap_or_default(),
            DANGER,
        ));
    }

    fn brief_sketch(&self, rank: usize) -> Option<Sketch> {
        let arrow = Figure::Move(self.moves()[0], 0.06, DANGER.with_opacity(0.7));
        (rank > 0).then(|| Sketch {
            figures: vec![arrow],
        })
    }
}
