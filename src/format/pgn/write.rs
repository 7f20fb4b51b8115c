//! Pages as the chapters of a Lichess study.

use std::borrow::Cow;

use shakmaty::Position as _;

use super::comment;
use crate::chess::Color;
use crate::format::fen;
use crate::format::losses::{Exported, Format, find_losses};
use crate::lesson::{Lesson, NodeId, Page, START, ScoreToken, Tag, Task, right_answers};
use crate::modes::FULL_BUDGET;
use crate::words::tr;

/// Says that a chapter's moves are a solution, in which each move is right unless it is marked.
pub const EXERCISE_TAG: &str = "ForkboardExercise";
/// The task's line, where it is not the one that the moves alone would give.
pub const TASK_TAG: &str = "ForkboardTask";
/// The answer of an exercise that is not solved by a move.
const ANSWER_TAG: &str = "Answer";
const RESULTS: [&str; 3] = ["1-0", "0-1", "1/2-1/2"];
const LINE_WIDTH: usize = 79;

pub fn export(lesson: &Lesson) -> Exported {
    let study = if lesson.title.is_empty() {
        tr!("pgn-default-study")
    } else {
        lesson.title.clone()
    };
    let pages: Vec<_> = lesson
        .pages
        .iter()
        .map(|page| with_its_answer(page))
        .collect();
    let mut text = String::new();
    for (index, page) in pages.iter().enumerate() {
        if let Some(chapter) = write_chapter(&study, index + 1, page) {
            text.push_str(&chapter);
        }
    }
    let losses = find_losses(&lesson.title, pages.iter().map(Cow::as_ref), Format::Pgn);
    Exported { text, losses }
}

/// No other program can solve our exercises, so the solver's answer goes with them.
fn with_its_answer(page: &Page) -> Cow<'_, Page> {
    let Some(task) = page.task.as_ref().filter(|task| **task != Task::Play) else {
        return Cow::Borrowed(page);
    };
    let posed = page.clone().into_posed();
    let answer = posed.answer(FULL_BUDGET);
    let mut page = page.clone();
    if answer.findings.is_empty() {
        return Cow::Owned(page);
    }
    page.task_line = Some(
        posed
            .prompt()
            .map(|prompt| prompt.text())
            .unwrap_or_default(),
    );
    if task.is_one_move(page.problem.mode) {
        for finding in &answer.findings {
            let mut node = page.exercise_start();
            for &mv in finding.moves() {
                node = page.moves.add(node, Some(mv));
            }
        }
        page.task = Some(Task::Play);
    } else {
        let value = right_answers(&posed.problem, task, &answer).join(" ");
        page.tags.retain(|tag| tag.name != ANSWER_TAG);
        page.tags.push(Tag {
            name: ANSWER_TAG.into(),
            value,
        });
    }
    Cow::Owned(page)
}

/// `None` for a page that is not on the 8×8 board.
fn write_chapter(study: &str, number: usize, page: &Page) -> Option<String> {
    let start = if page.moves.has_moves() {
        page.start_board().position()
    } else {
        page.position().clone()
    };
    let fen = fen::write(&start)?;
    let is_exercise = page.task == Some(Task::Play) && page.has_stored_solution();
    let page = &*right_moves_first(page, is_exercise);
    let result = result(page, is_exercise);
    let chapter = if page.title.is_empty() {
        tr!("pgn-default-chapter", number = number)
    } else {
        page.title.clone()
    };
    let study = tag_or(page, "StudyName", study);
    let event = format!("{study}: {chapter}");

    let mut tags = vec![
        ("Event", tag_or(page, "Event", &event)),
        ("Site", tag_or(page, "Site", "?")),
        ("Date", tag_or(page, "Date", "????.??.??")),
        ("Round", tag_or(page, "Round", "?")),
        ("White", tag_or(page, "White", "?")),
        ("Black", tag_or(page, "Black", "?")),
        ("Result", result),
        ("StudyName", study),
        ("ChapterName", &chapter),
    ];
    if start.rights().castling.is_chess960() {
        tags.push(("Variant", "Chess960"));
    }
    if page.is_set_up() || !page.moves.has_moves() || page.moves[START].annotation().has_diagram {
        tags.push(("SetUp", "1"));
        tags.push(("FEN", &fen));
    }
    tags.push((
        "Orientation",
        if page.view.flipped { "black" } else { "white" },
    ));
    if is_exercise {
        tags.push(("ChapterMode", "gamebook"));
        tags.push((EXERCISE_TAG, "1"));
        tags.extend(page.task_line.as_deref().map(|line| (TASK_TAG, line)));
    }
    let own_count = tags.len();
    for tag in &page.tags {
        if !tags[..own_count]
            .iter()
            .any(|(name, _)| name.eq_ignore_ascii_case(&tag.name))
        {
            tags.push((&tag.name, &tag.value));
        }
    }

    let mut text = String::new();
    for (name, value) in tags {
        write_tag(name, value, &mut text);
    }
    text.push('\n');
    text.push_str(&movetext(page, result));
    text.push_str("\n\n");
    Some(text)
}

fn tag_or<'a>(page: &'a Page, name: &str, otherwise: &'a str) -> &'a str {
    match page.tag(name) {
        "" => otherwise,
        value => value,
    }
}

/// In an interactive chapter, the main line is what the pupil has to play.
fn right_moves_first(page: &Page, is_exercise: bool) -> Cow<'_, Page> {
    let tree = &page.moves;
    let mut promoted = Vec::new();
    for node in 0..=tree.move_count() {
        if is_exercise
            && tree
                .first_child(node)
                .is_some_and(|first| tree[first].annotation().is_wrong)
        {
            promoted.extend(page.solution_moves(node).first());
        }
    }
    if promoted.is_empty() {
        return Cow::Borrowed(page);
    }
    promoted.sort_unstable();
    let mut page = page.clone();
    page.moves.put_first(&promoted, START);
    Cow::Owned(page)
}

fn write_tag(name: &str, value: &str, text: &mut String) {
    let value = value
        .replace('\\', "\\\\")
        .replace('"', "\\\"")
        .replace(char::is_control, " ");
    *text += &format!("[{name} \"{value}\"]\n");
}

/// Other programs complain of a mate or stalemate that is not given as the result. But Lichess
/// shows a chapter that has a result from White's side, so Black's exercise has none.
fn result(page: &Page, is_exercise: bool) -> &str {
    if is_exercise && page.board_at(page.exercise_start()).turn() == Color::Black {
        return "*";
    }
    let end = page.board_at(page.moves.end_of_line(START)).position();
    match end.chess() {
        Some(chess) if chess.is_checkmate() => chess.turn().fold_wb("0-1", "1-0"),
        Some(chess) if chess.is_stalemate() => "1/2-1/2",
        _ if RESULTS.contains(&page.tag("Result")) => page.tag("Result"),
        _ => "*",
    }
}

fn movetext(page: &Page, result: &str) -> String {
    let mut words = comments(page, START);
    let mut is_after_bracket = false;
    for token in page.score() {
        match &token {
            ScoreToken::Open => {}
            ScoreToken::Close => words.push(")".into()),
            ScoreToken::Move(mv) => {
                let bracket = if is_after_bracket { "( " } else { "" };
                let signs = page.moves[mv.node].annotation().signs_as_stored();
                let before = comment::write_words(&page.moves[mv.node].annotation().before);
                let space = if before.is_some() { " " } else { "" };
                let before = before.unwrap_or_default();
                words.push(format!("{bracket}{before}{space}{}{signs}", mv.text));
                words.extend(comments(page, mv.node));
            }
        }
        is_after_bracket = token == ScoreToken::Open;
    }
    words.push(result.into());
    wrapped(&words)
}

fn comments(page: &Page, node: NodeId) -> Vec<String> {
    let annotation = page.moves[node].annotation();
    let mut note = page.note_at(node).to_string();
    let asks_here = page.task.is_some()
        && (node == START || annotation.starts_exercise)
        && node == page.exercise_start();
    if asks_here && let Some(line) = &page.task_line {
        note = format!("{}\n{note}", line.trim());
    }
    comment::write(&note, page.marks_at(node), annotation)
}

/// A comment is never broken, since Lichess would keep the break.
fn wrapped(words: &[String]) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    for word in words {
        if text.len() > line_start && text.len() - line_start + 1 + word.len() > LINE_WIDTH {
            text.push('\n');
            line_start = text.len();
        } else if !text.is_empty() {
            text.push(' ');
        }
        text.push_str(word);
    }
    text
}
