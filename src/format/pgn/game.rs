//! A game's tags and moves as a page.

use super::raw_game::RawGame;
use super::training;
use super::tree::{Played, play_moves};
use super::write::{EXERCISE_TAG, TASK_TAG};
use crate::chess::{Color, Position};
use crate::format::{ReadError, fen};
use crate::lesson::{Game, MoveTree, Page, START, Tag, Task};
use crate::modes::Mode;
use crate::words::{Message, message, quoted};

/// Values of the `Variant` tag, in lower case and without spaces or dashes.
const ORDINARY: [&str; 5] = ["", "standard", "normal", "chess", "fromposition"];
const CHESS960: [&str; 6] = [
    "chess960",
    "960",
    "fischerandom",
    "fischerrandom",
    "fischerrandomchess",
    "freestyle",
];

/// What these say is in the page itself, and is written afresh from it.
const DERIVED_TAGS: [&str; 11] = [
    "FEN",
    "SetUp",
    "Variant",
    "Orientation",
    "StartFlipped",
    "ChapterName",
    "ChapterMode",
    "PlyCount",
    "CurrentPosition",
    EXERCISE_TAG,
    TASK_TAG,
];

/// `study` names the whole file, and so is not kept with each chapter.
/// A game with training questions comes once for each of its exercises.
pub fn build_games(raw: RawGame, study: &str) -> Result<Vec<Game>, ReadError> {
    let start = start_position(&raw).map_err(|cause| raw.error_at(raw.first_line, cause))?;
    let Played {
        mut nodes,
        questions,
        is_in_order,
    } = play_moves(&raw, &start)?;
    let mut page = Page::new(start, Mode::None);
    page.title = title(&raw);
    page.view.flipped = orientation(&raw) == Some(Color::Black);

    let has_moves = nodes.len() > 1;
    let is_start_given = !raw.tag("FEN").is_empty();
    let is_set_up = page.is_set_up();
    if nodes[START].is_annotated() || is_start_given {
        nodes[START].annotate(|start| {
            page.note = std::mem::take(&mut start.note);
            page.marks = std::mem::take(&mut start.marks);
            start.has_diagram = (start.has_diagram || is_start_given) && has_moves && !is_set_up;
        });
    }
    page.moves = MoveTree::from_nodes(nodes);
    if !is_in_order {
        page.moves = page.moves.sorted();
    }
    // In a chapter that we wrote, its questions have been made into an exercise already.
    let has_questions = is_in_order && !questions.is_empty() && raw.tag(EXERCISE_TAG).is_empty();
    let mut pages = if has_questions {
        training::exercises(&page, &questions)
            .map_err(|cause| raw.error_at(raw.first_line, cause))?
    } else {
        Vec::new()
    };
    if pages.is_empty() {
        read_exercise(&raw, &mut page);
        pages.push(page);
    }

    let number = raw.number;
    let is_chapter = !raw.tag("StudyName").is_empty();
    let tags = naming_tags(raw, study);
    let copies_of_tags = std::iter::repeat_n(tags, pages.len());
    let mut games = Vec::with_capacity(pages.len());
    for (mut page, tags) in pages.into_iter().zip(copies_of_tags) {
        page.tags = tags;
        games.push(Game {
            number,
            page,
            is_chapter,
        });
    }
    Ok(games)
}

fn start_position(raw: &RawGame) -> Result<Position, Message> {
    let variant = raw.tag("Variant");
    let name = variant.to_lowercase().replace([' ', '-', '_'], "");
    let is_chess960 = CHESS960.contains(&name.as_str());
    if !is_chess960 && !ORDINARY.contains(&name.as_str()) {
        return Err(message!("pgn-other-variant", variant = quoted(variant)));
    }
    match raw.tag("FEN") {
        "" => Ok(Position::start()),
        text => fen::parse_variant(text, is_chess960)
            .map_err(|cause| message!("pgn-bad-fen-tag", cause = cause)),
    }
}

fn orientation(raw: &RawGame) -> Option<Color> {
    match raw.tag("Orientation").to_lowercase().as_str() {
        "white" => Some(Color::White),
        "black" => Some(Color::Black),
        _ if raw.tag("StartFlipped") == "1" => Some(Color::Black),
        _ => None,
    }
}

fn title(raw: &RawGame) -> String {
    let chapter = raw.tag("ChapterName");
    if !chapter.is_empty() {
        return chapter.to_string();
    }
    match (raw.tag("White"), raw.tag("Black")) {
        ("", "") if raw.heading.is_empty() => raw.tag("Event").to_string(),
        ("", "") => raw.heading.clone(),
        (player, "") | ("", player) => player.to_string(),
        (white, black) => [white, black].join(" – "),
    }
}

fn read_exercise(raw: &RawGame, page: &mut Page) {
    if raw.tag(EXERCISE_TAG) == "1" {
        page.task = Some(Task::Play);
    } else if raw.tag("ChapterMode").eq_ignore_ascii_case("gamebook") && page.moves.has_moves() {
        page.take_moves_as_solution_for(orientation(raw));
    }
    if let Some(tag) = raw.tags.iter().find(|tag| tag.name == TASK_TAG) {
        // It was written into the comment too, for other programs to show.
        let start = page.exercise_start();
        if let Some(note) = page.note_at(start).strip_prefix(tag.value.trim()) {
            page.set_note_at(start, note.trim_start().to_string());
        }
        page.task_line = Some(tag.value.clone());
    }
}

fn naming_tags(raw: RawGame, study: &str) -> Vec<Tag> {
    let is_event_derived = raw
        .tag("Event")
        .strip_prefix(raw.tag("StudyName"))
        .and_then(|rest| rest.strip_prefix(": "))
        == Some(raw.tag("ChapterName"));
    let lacks_result = matches!(raw.tag("Result"), "" | "*");
    let mut tags = raw.tags;
    tags.retain(|Tag { name, value }| {
        let is_unknown = value.chars().all(|letter| "?.* ".contains(letter));
        let is_derived = DERIVED_TAGS
            .iter()
            .any(|derived| derived.eq_ignore_ascii_case(name))
            || (name == "Event" && is_event_derived)
            || (name == "StudyName" && value.trim() == study);
        !is_unknown && !is_derived
    });
    if lacks_result && let Some(result) = raw.result {
        tags.push(Tag {
            name: "Result".into(),
            value: result.into(),
        });
    }
    tags
}
