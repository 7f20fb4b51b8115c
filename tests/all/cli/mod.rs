//! The command line's contract, through the real program.

mod answers;
mod collections;
mod handouts;
mod languages;
mod looking_ahead;
mod overwriting;
mod writing;

use std::fs;
use std::io::Write;
use std::process::{Child, Command, Output, Stdio};

use tempfile::TempDir;

const FORK: &str = "r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1\n";
/// White misses the fork Nc7+.
const MISSED_FORK: &str = "[FEN \"r3k3/7p/8/3N4/8/8/6PP/6K1 w - - 0 1\"]\n\n1. h3 Rd8 *";
const PUZZLES: &str = "tests/files/puzzles.csv";

#[derive(Debug)]
struct PageResult {
    status: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for PageResult {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl PageResult {
    #[track_caller]
    fn assert_failed(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{self:?}");
        assert_eq!(self.stdout, "");
        assert!(self.stderr.contains(cause), "no {cause:?} in {self:?}");
    }
}

/// A temporary folder, whose paths are strings to pass as arguments.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_string()
    }

    /// Returns the file's path.
    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> String {
        let path = self.path(name);
        fs::write(&path, contents).unwrap();
        path
    }
}

fn start(args: &[&str], stdin: impl Into<Stdio>) -> Child {
    Command::new(env!("CARGO_BIN_EXE_forkboard-cli"))
        .args(args)
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Writes all of stdin and closes it. The program may have stopped reading already.
fn feed(cli: &mut Child, stdin: &str) {
    _ = cli.stdin.take().unwrap().write_all(stdin.as_bytes());
}

fn run(args: &[&str], stdin: &str) -> PageResult {
    let mut cli = start(args, Stdio::piped());
    feed(&mut cli, stdin);
    cli.wait_with_output().unwrap().into()
}

/// Returns stdout.
#[track_caller]
fn run_ok(args: &[&str], stdin: &str) -> String {
    let outcome = run(args, stdin);
    assert_eq!(outcome.status, 0, "{args:?}: {}", outcome.stderr);
    outcome.stdout
}
