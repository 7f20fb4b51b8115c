//! `solve --outcomes`, `review`, `generate`, and the themes that need a search.

use std::fs;

use serde_json::{Value, json};

use super::{FORK, Folder, run, run_ok};

const GAMES: &str = "[White \"Anna\"]\n[Black \"Ben\"]\n\n\
    1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qf3 *\n\n\
    [White \"Cleo\"]\n[Black \"Dan\"]\n\n1. e4 e5 2. Nf3 Qh4 3. Nxh4 1-0\n";

fn objects(printed: &str) -> Vec<Value> {
    let lines = printed.lines();
    lines
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn an_outcome_is_printed_only_on_request() {
    let plain = ["solve", "-", "--mode", "forks", "--json"];
    let finding = &objects(&run_ok(&plain, FORK))[0]["findings"][0];
    assert_eq!(finding.get("outcome"), None);

    let asked = [&plain[..], &["--outcomes"]].concat();
    let finding = &objects(&run_ok(&asked, FORK))[0]["findings"][0];
    let outcome = json!({"gain": 5, "mate": null, "line": ["d5c7", "e8d7", "c7a8"]});
    assert_eq!(finding["outcome"], outcome);
}

#[test]
fn review_prints_a_line_of_json_for_each_mistake() {
    let mistakes = objects(&run_ok(&["review", "-", "--json"], GAMES));
    let mut places = Vec::new();
    for mistake in &mistakes {
        places.push(json!([mistake["game"], mistake["ply"], mistake["kind"]]));
    }
    let expected = [
        json!([1, 6, "allowed-mate"]),
        json!([1, 7, "missed-mate"]),
        json!([2, 4, "hung-piece"]),
    ];
    assert_eq!(places, expected);
    let hung = &mistakes[2];
    let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2";
    assert_eq!(hung["fen"], fen);
    assert_eq!(hung["played"], "d8h4");
    assert_eq!(hung["theme"], "hanging");
    assert_eq!(hung["line"], json!(["d8h4", "f3h4"]));
    assert_eq!(mistakes[1]["better"], "h5f7");
}

#[test]
fn review_keeps_to_one_player() {
    let printed = run_ok(&["review", "-", "--player", "dan"], GAMES);
    assert!(printed.contains("Qh4 puts the queen where the knight on f3 takes it."));
    assert!(printed.contains("1 mistake in 1 game."), "{printed}");
    let nobody = run(&["review", "-", "--player", "Eve"], GAMES);
    assert!(nobody.stderr.contains("No game has a player named “Eve”"));
}

#[test]
fn generate_repeats_its_seed_and_refuses_what_cannot_be_made() {
    let folder = Folder::new();
    let mut lessons = Vec::new();
    for name in ["a.ron", "b.ron"] {
        let path = folder.path(name);
        let options = ["--mode", "traps", "--count", "3", "--seed", "5"];
        run_ok(&[&["generate", &path], &options[..]].concat(), "");
        lessons.push(fs::read_to_string(&path).unwrap());
    }
    assert_eq!(lessons[0], lessons[1]);
    let pages = objects(&run_ok(&["solve", "-", "--json"], &lessons[0]));
    assert_eq!(pages.len(), 3);
    for page in pages {
        assert_eq!(page["findings"][0]["kind"], "trap");
        assert_eq!(page["solutions"].as_array().unwrap().len(), 1);
    }

    let out = folder.path("c.ron");
    run(&["generate", &out, "--mode", "control"], "").assert_failed(2, "control");
    let pawn_pins = ["generate", &out, "--mode", "pins", "--piece", "pawn"];
    run(&pawn_pins, "").assert_failed(2, "bishop, rook or queen");
    let too_many = ["generate", &out, "--mode", "pins", "--count", "501"];
    run(&too_many, "").assert_failed(2, "501");
}

#[test]
fn mates_are_mined_only_when_asked_for() {
    let folder = Folder::new();
    for (theme, is_found) in [(&["--theme", "mate"][..], true), (&[], false)] {
        let path = folder.path(&format!("{is_found}.ron"));
        run_ok(&[&["mine", "-", &path], theme].concat(), GAMES);
        let lesson = fs::read_to_string(&path).unwrap();
        assert_eq!(lesson.contains("mode: Mates"), is_found, "{lesson}");
    }
}
