//! The command line's contract, through the real program.

use std::io::Write;
use std::process::{Command, Stdio};

const FORK: &str = "r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1\n";

fn start(args: &[&str]) -> std::process::Child {
    let mut cli = Command::new(env!("CARGO_BIN_EXE_forkboard-cli"));
    cli.args(args)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, stdout and stderr.
pub fn run(args: &[&str], stdin: &str) -> (i32, String, String) {
    let mut cli = start(args);
    _ = cli.stdin.take().unwrap().write_all(stdin.as_bytes());
    let output = cli.wait_with_output().unwrap();
    (
        output.status.code().unwrap(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

fn out(args: &[&str], stdin: &str) -> String {
    let (status, stdout, stderr) = run(args, stdin);
    assert_eq!(status, 0, "{stderr}");
    stdout
}

#[test]
fn attack_all_lists_squares_and_stretches() {
    assert_eq!(
        out(&["attack-all", "2,1", "-1,-2", "2,1"], ""),
        "0,0\n1,-1\n"
    );
    assert_eq!(
        out(&["attack-all", r#"{"2,1", "-1,-2"}"#], ""),
        "0,0\n1,-1\n"
    );
    assert_eq!(out(&["attack-all", "0,0", "2,1"], ""), "");
    assert!(out(&["attack-all", "1000000,0"], "").contains("1000002,1\n"));
    let queen =
        "-9000,-17995\n-9000,18005\n-8999,5..8999,5\n0,-8995\n0,9005\n9000,-17995\n9000,18005\n";
    assert_eq!(
        out(&["attack-all", "-9000,5", "--piece", "queen", "9000,5"], ""),
        queen
    );
    assert!(out(&["attack-all", "--piece", "bishop", "4,-1"], "").contains("3,0..(-1,1)\n"));
}

#[test]
fn captures_counts_in_every_spelling() {
    for matrix in [
        "p R p\n. p .\n",
        "pRp\n.p.",
        r#"board = [["p","R","p"],[".","p","."]]"#,
        "{{'p','R','p'},{'.','p','.'}}",
    ] {
        assert_eq!(out(&["captures", "-"], matrix), "3\n");
    }
    for matrix in ["", "[]", "p p", "R B p"] {
        assert_eq!(out(&["captures", "-"], matrix), "0\n");
    }
}

#[test]
fn bad_input_is_named_and_wrong_usage_is_told_apart() {
    for (args, stdin, status, named) in [
        (&["attack-all", "2,1", "3,x"][..], "", 1, "target 2: “3,x”"),
        (&["attack-all", "3;4"], "", 1, "3;4"),
        (&["attack-all", "1000001,0"], "", 1, "1000001"),
        (&["captures", "-"], "p R p\n. p\n", 1, "row 2"),
        (&["captures", "-"], "p R z\n", 1, "z"),
        (&["solve", "no-such-file"], "", 1, "no-such-file"),
        (&["solve", "-", "--mode", "spoons"], FORK, 2, "spoons"),
        (&["convert", "-", "out.doc"], FORK, 2, "out.doc"),
        (
            &["worksheet", "-", "out.pdf", "--per-page", "13"],
            FORK,
            2,
            "13",
        ),
        (
            &["worksheet", "-", "out.pdf", "--pages", "2"],
            FORK,
            1,
            "page 2",
        ),
    ] {
        let result = run(args, stdin);
        assert!(
            result.0 == status && result.1.is_empty() && result.2.contains(named),
            "{args:?}: {result:?}"
        );
    }
}

#[test]
fn solve_prints_a_line_of_json_for_each_position() {
    let line = r#"{"fen":"r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1","mode":"forks","findings":[{"kind":"fork","piece":"d5","to":"c7","targets":["a8","e8"],"text":"The knight goes to c7 and attacks the king on e8 and the rook on a8."}]}"#;
    assert_eq!(
        out(
            &["solve", "-", "--mode", "forks", "--json"],
            &FORK.repeat(2)
        ),
        format!("{line}\n{line}\n")
    );
    let lesson = r#"(version: 1, pages: [(white: ["Pe7"], black: ["Kg7", "Qd6"], mode: Forks, task: Find)])"#;
    let json: serde_json::Value =
        serde_json::from_str(&out(&["solve", "-", "--json"], lesson)).unwrap();
    assert_eq!(
        (&json["solutions"], &json["findings"][0]["promotion"]),
        (&serde_json::json!(["e7e8n"]), &"n".into())
    );
}

#[test]
fn a_broken_game_gives_status_1_and_the_others_come_out() {
    let (status, stdout, stderr) =
        run(&["solve", "-", "--json"], "1. e4 *\n\n1. e5 *\n\n1. d4 *\n");
    assert!(
        status == 1 && stdout.lines().count() == 2 && stderr.contains("game 2"),
        "{stderr}"
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut cli = start(&["solve", "-", "--mode", "control"]);
    drop(cli.stdout.take());
    _ = cli
        .stdin
        .take()
        .unwrap()
        .write_all(FORK.repeat(1_000).as_bytes());
    let output = cli.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn convert_worksheet_and_mine_write_their_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_string();
    for (name, begins) in [
        ("a.ron", &b"("[..]),
        ("a.pgn", b"[Event"),
        ("a.fen", b"r3k3"),
        ("a.svg", b"<svg"),
        ("a.png", b"\x89PNG"),
    ] {
        out(&["convert", "-", &path(name)], FORK);
        assert!(
            std::fs::read(path(name)).unwrap().starts_with(begins),
            "{name}"
        );
    }
    out(
        &[
            "worksheet",
            &path("a.ron"),
            &path("a.pdf"),
            "--paper",
            "letter",
            "--no-key",
        ],
        "",
    );
    assert!(std::fs::read(path("a.pdf")).unwrap().starts_with(b"%PDF"));
    out(
        &["mine", "-", &path("b.ron"), "--theme", "fork"],
        "[FEN \"r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1\"]\n\n1. h3 Rd8 *",
    );
    assert!(out(&["solve", &path("b.ron"), "--json"], "").contains(r#""solutions":["d5c7"]"#));
    out(
        &[
            "convert",
            "tests/files/puzzles.csv",
            &path("c.fen"),
            "--rating",
            "500-900",
            "--limit",
            "1",
        ],
        "",
    );
    assert_eq!(
        std::fs::read_to_string(path("c.fen")).unwrap(),
        "r3k3/8/8/3N4/8/8/7P/4K3 w - - 1 2\n"
    );
}
