//! No command costs the user a file that held something more.

use std::fs::{self, File};
#[cfg(unix)]
use std::os::unix::fs::symlink;

use forkboard::internals::format::lesson_file;

use super::{FORK, Folder, MISSED_FORK, PUZZLES, PageResult, run, run_ok, start};

const GAMES: &str = "[White \"Anna\"]\n\n1. e4 e5 *\n\n[White \"Ben\"]\n\n1. d4 d5 *\n";
/// Its first page has a fork for `mine` to find.
const LESSON: &str = r#"(version: 1, title: "Forks", pages: [
    (white: ["Kg1", "Nd5", "Pg2", "Ph2"], black: ["Ke8", "Ra8", "Ph7"]),
    (white: ["Ke1"], black: ["Ke8"], note: "See https://lichess.org/study, #2."),
])"#;
const ALSO_THE_INPUT: &str = "it is also the input";

/// A command, and a file of which it would write back only a part.
struct Lossy {
    command: &'static str,
    extension: &'static str,
    contents: &'static str,
}

const LOSSY: [Lossy; 2] = [
    Lossy {
        command: "convert",
        extension: "pgn",
        contents: GAMES,
    },
    Lossy {
        command: "mine",
        extension: "ron",
        contents: LESSON,
    },
];

impl Lossy {
    /// Returns the file's path.
    fn write_in(&self, folder: &Folder) -> String {
        folder.write(&format!("file.{}", self.extension), self.contents)
    }
}

/// Runs a command that must fail for this cause, and leave its output, `args[2]`, as it was.
#[track_caller]
fn assert_output_kept(args: &[&str], cause: &str) {
    let before = fs::read_to_string(args[2]).unwrap();
    run(args, "").assert_failed(1, cause);
    assert_eq!(fs::read_to_string(args[2]).unwrap(), before, "{args:?}");
}

#[test]
fn an_output_that_is_the_input_is_refused() {
    for lossy in LOSSY {
        let folder = Folder::new();
        let file = lossy.write_in(&folder);
        let respelled = folder.path(&format!("./file.{}", lossy.extension));
        assert_output_kept(&[lossy.command, &file, &file], ALSO_THE_INPUT);
        assert_output_kept(&[lossy.command, &file, &respelled], ALSO_THE_INPUT);
    }
}

#[cfg(unix)]
#[test]
fn an_output_that_is_linked_to_the_input_is_refused() {
    for lossy in LOSSY {
        let folder = Folder::new();
        let file = lossy.write_in(&folder);
        let soft_link = folder.path(&format!("soft.{}", lossy.extension));
        let hard_link = folder.path(&format!("hard.{}", lossy.extension));
        symlink(&file, &soft_link).unwrap();
        fs::hard_link(&file, &hard_link).unwrap();
        for link in [soft_link, hard_link] {
            assert_output_kept(&[lossy.command, &file, &link], ALSO_THE_INPUT);
            assert_output_kept(&[lossy.command, &link, &file], ALSO_THE_INPUT);
        }
    }
}

#[test]
fn an_output_that_is_redirected_to_stdin_is_refused() {
    for lossy in LOSSY {
        let folder = Folder::new();
        let file = lossy.write_in(&folder);
        let cli = start(&[lossy.command, "-", &file], File::open(&file).unwrap());
        PageResult::from(cli.wait_with_output().unwrap()).assert_failed(1, ALSO_THE_INPUT);
        assert_eq!(fs::read_to_string(&file).unwrap(), lossy.contents);
    }
}

#[test]
fn a_file_is_not_replaced_by_some_of_its_pages() {
    let folder = Folder::new();
    let lesson = folder.write("a.ron", LESSON);
    let positions = folder.write("a.fen", FORK.repeat(2));
    for file in [lesson, positions] {
        assert_output_kept(&["convert", &file, &file, "--page", "2"], ALSO_THE_INPUT);
        assert_output_kept(&["convert", &file, &file, "--limit", "1"], ALSO_THE_INPUT);
    }
}

#[test]
fn a_file_is_not_rewritten_without_its_comments() {
    let folder = Folder::new();
    for file in [
        folder.write("line.ron", format!("{LESSON} // For Tuesday\n")),
        folder.write("block.ron", format!("/* For Tuesday */\n{LESSON}")),
        folder.write("heading.ron", format!("For Tuesday\n{LESSON}")),
        folder.write("caption.fen", format!("# For Tuesday\n{FORK}")),
    ] {
        assert_output_kept(&["convert", &file, &file], ALSO_THE_INPUT);
    }
}

#[test]
fn a_file_that_loses_nothing_is_rewritten() {
    let folder = Folder::new();
    let lesson = folder.write("a.ron", LESSON);
    run_ok(&["convert", &lesson, &lesson], "");
    let tidied = lesson_file::write(&lesson_file::read(LESSON).unwrap()).unwrap();
    assert_eq!(fs::read_to_string(&lesson).unwrap(), tidied);

    let positions = folder.write("a.fen", "r3k3/8/8/3N4/8/8/8/4K3 w\n".repeat(2));
    run_ok(&["convert", &positions, &positions], "");
    assert_eq!(fs::read_to_string(&positions).unwrap(), FORK.repeat(2));
}

/// A command that finds nothing, and what it says of that.
struct Fruitless {
    command: &'static str,
    input: String,
    flags: &'static [&'static str],
    cause: &'static str,
}

impl Fruitless {
    fn args<'a>(&'a self, out: &'a str) -> Vec<&'a str> {
        let mut args = vec![self.command, self.input.as_str(), out];
        args.extend_from_slice(self.flags);
        args
    }
}

fn fruitless_commands(folder: &Folder) -> [Fruitless; 5] {
    [
        Fruitless {
            command: "convert",
            input: PUZZLES.into(),
            flags: &["--theme", "frok"],
            cause: "No puzzle has the theme “frok”.",
        },
        Fruitless {
            command: "convert",
            input: PUZZLES.into(),
            flags: &["--rating", "100-200"],
            cause: "No puzzle is rated from 100 to 200.",
        },
        Fruitless {
            command: "convert",
            input: PUZZLES.into(),
            flags: &["--theme", "fork", "--rating", "100-200"],
            cause: "No puzzle with the theme “fork” is rated from 100 to 200.",
        },
        Fruitless {
            command: "mine",
            input: folder.write("fork.pgn", MISSED_FORK),
            flags: &["--player", "Nobody"],
            cause: "No game has a player named “Nobody”.",
        },
        Fruitless {
            command: "mine",
            input: folder.write("quiet.pgn", GAMES),
            flags: &[],
            cause: "Found 0 exercises in 2 games.",
        },
    ]
}

#[test]
fn an_empty_result_replaces_no_file() {
    let folder = Folder::new();
    let lesson = folder.write("a.ron", LESSON);
    for fruitless in fruitless_commands(&folder) {
        assert_output_kept(&fruitless.args(&lesson), fruitless.cause);
    }
    for file in [folder.write("a.pgn", GAMES), folder.write("a.fen", FORK)] {
        assert_output_kept(&["convert", PUZZLES, &file, "--theme", "frok"], "“frok”");
    }
}

#[test]
fn an_empty_result_is_written_where_there_is_no_file() {
    let folder = Folder::new();
    let out = folder.path("a.ron");
    for fruitless in fruitless_commands(&folder) {
        let outcome = run(&fruitless.args(&out), "");
        assert_eq!(outcome.status, 0, "{outcome:?}");
        assert!(outcome.stderr.contains(fruitless.cause), "{outcome:?}");
        let lesson = lesson_file::read(&fs::read_to_string(&out).unwrap()).unwrap();
        assert!(lesson.pages.is_empty());
        fs::remove_file(&out).unwrap();
    }
}
