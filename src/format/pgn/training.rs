//! ChessBase's training questions: `[%tqu "En","Win a rook","","","d5c7","Well done",10]`.

use super::typed_move;
use super::word::is_real_move;
use crate::lesson::{NodeId, Page, START};
use crate::words::{Message, message};

const LANGUAGES: [&str; 12] = [
    "En", "De", "Fr", "Es", "It", "Ne", "Nl", "Pt", "Po", "Pl", "Gr", "Ru",
];
/// Each exercise of a game holds a copy of it, so both are limited.
const MAX_QUESTIONS: usize = 200;
const MAX_GAME_LENGTH: usize = 2_000;

/// A question about the position after a node.
#[derive(Default)]
pub struct Question {
    text: String,
    answers: Vec<Answer>,
}

struct Answer {
    mv: String,
    feedback: String,
    points: i32,
}

/// Of a text given in several languages, the English, or else the first.
fn best_text(fields: &[String]) -> String {
    let english = fields.iter().skip_while(|field| *field != "En").nth(1);
    let mut texts = english.into_iter().chain(fields);
    texts
        .find(|field| !field.is_empty() && !LANGUAGES.contains(&field.as_str()))
        .cloned()
        .unwrap_or_default()
}

impl Question {
    pub fn read(list: &str) -> Self {
        // A line may break anywhere in it.
        let words: Vec<_> = list.split_whitespace().collect();
        let list = words.join(" ").replace(", \"", ",\"");
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .trim(csv::Trim::All)
            .from_reader(list.as_bytes());
        let fields: Vec<String> = reader
            .deserialize()
            .next()
            .and_then(Result::ok)
            .unwrap_or_default();

        let mut question = Self::default();
        for group in fields.chunk_by(|_, next| !is_real_move(next)) {
            if !is_real_move(&group[0]) {
                question.text = best_text(group);
                continue;
            }
            let texts = group[1..]
                .iter()
                .take_while(|field| field.parse::<i32>().is_err())
                .count();
            question.answers.push(Answer {
                mv: group[0].clone(),
                feedback: best_text(&group[1..=texts]),
                points: group
                    .get(texts + 1)
                    .and_then(|field| field.parse().ok())
                    .unwrap_or(0),
            });
        }
        question
    }
}

/// One exercise for each run of questions that are a move and a reply apart.
pub fn exercises(game: &Page, questions: &[(NodeId, Question)]) -> Result<Vec<Page>, Message> {
    let tree = &game.moves;
    if questions.len() > MAX_QUESTIONS || tree.move_count() > MAX_GAME_LENGTH {
        return Err(message!(
            "pgn-too-many-questions",
            questions = MAX_QUESTIONS,
            moves = MAX_GAME_LENGTH
        ));
    }
    let runs: Vec<_> = questions
        .chunk_by(|(first, _), (next, _)| {
            *next == *first || tree[tree[*next].parent].parent == *first
        })
        .collect();
    // A puzzle's line is all solution. In a whole game, the rest is just the game going on.
    let is_a_puzzle = runs.len() == 1 && questions[0].0 == START && game.is_set_up();
    Ok(runs
        .into_iter()
        .filter_map(|run| exercise(game, run, is_a_puzzle))
        .collect())
}

fn exercise(game: &Page, questions: &[(NodeId, Question)], is_a_puzzle: bool) -> Option<Page> {
    let mut page = game.clone();
    let find = |page: &Page, node: NodeId| page.moves.find_from(&game.moves, node);
    for (node, question) in questions {
        let node = find(&page, *node);
        let note = format!("{}\n{}", page.note_at(node), question.text);
        page.set_note_at(node, note.trim().to_string());
        add_answers(&mut page, node, &question.answers);
    }
    let start = find(&page, questions.first()?.0);
    page.moves.first_child(start)?;
    if !is_a_puzzle {
        let last = find(&page, questions.last()?.0);
        for answer in page.moves.children(last).collect::<Vec<_>>() {
            page.moves
                .annotate(answer, |annotation| annotation.ends_exercise = true);
        }
    }
    page.pose_from(start);
    for (node, question) in questions {
        let node = find(&page, *node);
        judge_by_points(&mut page, node, &question.answers);
    }
    page.finish_posing();
    Some(page)
}

fn add_answers(page: &mut Page, mut node: NodeId, answers: &[Answer]) {
    for answer in answers {
        if let Ok(mv) = typed_move(&mut page.board_at(node), &answer.mv) {
            let added = page.moves.add(node, Some(mv));
            page.moves
                .annotate(added, |annotation| annotation.add_to_note(&answer.feedback));
            node = page.moves[added].parent;
        }
    }
}

/// The answers that score most are right, and no other move is.
fn judge_by_points(page: &mut Page, node: NodeId, answers: &[Answer]) {
    let most = answers
        .iter()
        .map(|answer| answer.points)
        .max()
        .unwrap_or(0);
    let mut board = page.board_at(node);
    let best = answers
        .iter()
        .filter(|answer| answer.points == most && most > 0);
    let right: Vec<_> = best
        .filter_map(|answer| typed_move(&mut board, &answer.mv).ok())
        .collect();
    if right.is_empty() {
        return;
    }
    for child in page.moves.children(node).collect::<Vec<_>>() {
        let is_right = page.moves[child].mv.is_some_and(|mv| right.contains(&mv));
        page.set_wrong(child, !is_right);
    }
}
