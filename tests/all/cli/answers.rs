//! The commands that print answers, and the exit statuses.

use std::process::Stdio;

use serde_json::{Value, json};

use super::{FORK, PageResult, feed, run, run_ok, start};

#[test]
fn attack_all_lists_squares_and_stretches() {
    let repeated = run_ok(&["attack-all", "2,1", "-1,-2", "2,1"], "");
    assert_eq!(repeated, "0,0\n1,-1\n");
    let whole_list = run_ok(&["attack-all", r#"{"2,1", "-1,-2"}"#], "");
    assert_eq!(whole_list, "0,0\n1,-1\n");
    assert_eq!(run_ok(&["attack-all", "0,0", "2,1"], ""), "");
    assert!(run_ok(&["attack-all", "1000000,0"], "").contains("1000002,1\n"));

    let queen = run_ok(&["attack-all", "-9000,5", "--piece", "queen", "9000,5"], "");
    assert_eq!(
        queen,
        "-9000,-17995\n-9000,18005\n-8999,5..8999,5\n0,-8995\n0,9005\n9000,-17995\n9000,18005\n"
    );
    let bishop = run_ok(&["attack-all", "--piece", "bishop", "4,-1"], "");
    assert!(bishop.contains("3,0..(-1,1)\n"));
}

#[test]
fn captures_counts_in_every_spelling() {
    for matrix in [
        "p R p\n. p .\n",
        "pRp\n.p.",
        r#"board = [["p","R","p"],[".","p","."]]"#,
        "{{'p','R','p'},{'.','p','.'}}",
    ] {
        assert_eq!(run_ok(&["captures", "-"], matrix), "3\n");
    }
    for matrix in ["", "[]", "p p", "R B p"] {
        assert_eq!(run_ok(&["captures", "-"], matrix), "0\n");
    }
}

#[test]
fn bad_input_is_named_and_wrong_usage_is_told_apart() {
    run(&["attack-all", "2,1", "3,x"], "").assert_failed(1, "target 2: “3,x”");
    run(&["attack-all", "3;4"], "").assert_failed(1, "3;4");
    run(&["attack-all", "1000001,0"], "").assert_failed(1, "1000001");
    run(&["captures", "-"], "p R p\n. p\n").assert_failed(1, "row 2");
    run(&["captures", "-"], "p R z\n").assert_failed(1, "z");
    run(&["solve", "no-such-file"], "").assert_failed(1, "no-such-file");
    run(&["worksheet", "-", "out.pdf", "--pages", "2"], FORK).assert_failed(1, "page 2");

    run(&["solve", "-", "--mode", "spoons"], FORK).assert_failed(2, "spoons");
    run(&["convert", "-", "out.doc"], FORK).assert_failed(2, "out.doc");
    run(&["worksheet", "-", "out.pdf", "--per-page", "13"], FORK).assert_failed(2, "13");
}

#[test]
fn solve_prints_a_line_of_json_for_each_position() {
    let line = concat!(
        r#"{"fen":"r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1","mode":"forks","findings":["#,
        r#"{"kind":"fork","piece":"d5","to":"c7","targets":["a8","e8"],"#,
        r#""text":"The knight goes to c7 and attacks the king on e8 and the rook on a8."}]}"#,
        "\n",
    );
    let printed = run_ok(
        &["solve", "-", "--mode", "forks", "--json"],
        &FORK.repeat(2),
    );
    assert_eq!(printed, line.repeat(2));

    let lesson = r#"(version: 1, pages: [
        (white: ["Pe7"], black: ["Kg7", "Qd6"], mode: Forks, task: Find),
    ])"#;
    let printed = run_ok(&["solve", "-", "--json"], lesson);
    let answer: Value = serde_json::from_str(&printed).unwrap();
    assert_eq!(answer["solutions"], json!(["e7e8n"]));
    assert_eq!(answer["findings"][0]["promotion"], "n");
}

#[test]
fn a_broken_game_gives_status_1_and_the_others_come_out() {
    let outcome = run(&["solve", "-", "--json"], "1. e4 *\n\n1. e5 *\n\n1. d4 *\n");
    assert_eq!(outcome.status, 1, "{outcome:?}");
    assert_eq!(outcome.stdout.lines().count(), 2, "{outcome:?}");
    assert!(outcome.stderr.contains("game 2"), "{outcome:?}");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut cli = start(&["solve", "-", "--mode", "control"], Stdio::piped());
    drop(cli.stdout.take());
    feed(&mut cli, &FORK.repeat(1_000));
    let outcome = PageResult::from(cli.wait_with_output().unwrap());
    assert_eq!(outcome.status, 0);
    assert_eq!(outcome.stderr, "");
}
