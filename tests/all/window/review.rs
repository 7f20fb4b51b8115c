//! A game's mistakes, and a player's habits.

use eframe::egui::Key;
use forkboard::internals::format::fen;

use super::coach::{CTRL, Coach};

/// Black allows a mate in one, and in the second game puts the queen where it is taken.
const GAMES: &str = "[White \"Anna\"]\n[Black \"Ben\"]\n\n\
    1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n\n\
    [White \"Anna\"]\n[Black \"Ben\"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0\n";

fn with_games() -> Coach {
    let mut coach = Coach::blank();
    coach.paste(GAMES);
    coach.wait_for("Next mistake");
    coach
}

#[test]
fn a_key_goes_to_the_mistake_and_the_child_finds_a_better_move() {
    let mut coach = with_games();
    coach.keys(&[Key::N]);
    coach.expect("Nf6 lets White give checkmate with Qxf7#.");
    coach.click(&["Show me"]);
    coach.watch();
    let shown = fen::write(coach.app().position_shown()).unwrap();
    assert!(shown.starts_with("r1bqkb1r/pppp1Qpp/"), "{shown}");

    coach.click(&["Try again"]);
    coach.watch();
    coach.expect("Find a better move");
    coach.drag("g7", "g6");
    coach.click(&["Back to the game"]);
    coach.expect("Nf6 lets White give checkmate");
}

#[test]
fn after_a_wrong_try_the_next_move_can_be_made_by_two_clicks() {
    let mut coach = with_games();
    coach.keys(&[Key::N]);
    coach.click(&["Try again"]);
    coach.watch();
    coach.drag("a7", "a6");
    coach.expect("Not quite");
    coach.click(&["Try again", "g7", "g6"]);
    coach.expect("Well done");
}

#[test]
fn a_players_mistakes_are_counted_and_become_a_lesson() {
    let mut coach = with_games();
    coach.click(&["Review a player…", "Ben", "Review"]);
    coach.expect_dialog("What Ben gets wrong most often");
    coach.expect_all(&["Allowed checkmate", "Left a piece to be taken"]);
    coach.click(&["Make a lesson"]);
    let lesson = coach.lesson();
    assert_eq!(lesson.title, "Mistakes from the games of Ben");
    let notes: Vec<_> = lesson.pages.iter().map(|page| &page.note).collect();
    let expected = [
        "In the game, Nf6 was played here.",
        "In the game, Qh4 was played here.",
    ];
    assert_eq!(notes, expected);
}

#[test]
fn a_search_for_a_player_shows_their_own_mistakes_from_their_side() {
    let mut coach = with_games();
    coach.click(&["Search for a player"]);
    coach.type_text("anna");
    coach.expect("No mistakes");
    coach.key(CTRL, Key::A);
    coach.type_text("ben");
    coach.click(&["2. Anna – Ben"]);
    coach.wait_for("(1 in all)");
    assert!(coach.page().view.flipped);
}
