//! Why a command did not end well, and the exit status that says so.

use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::format::save::explain;
use crate::words::{Message, message};

pub enum Failure {
    Refused(Message),
    Usage(Message),
    /// Parts of the input were refused, and each has been named already.
    AlreadyTold,
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl Failure {
    pub fn in_file(path: &Path, cause: impl Into<Message>) -> Self {
        Self::Refused(about_file(path, cause))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::Output(error) if error.kind() == ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Usage(message) => {
                say(&message);
                return ExitCode::from(2);
            }
            Self::Output(error) => say(&message!("cli-cannot-write", cause = explain(&error))),
            Self::Refused(message) => say(&message),
            Self::AlreadyTold => {}
        }
        ExitCode::FAILURE
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

pub fn about_file(path: &Path, cause: impl Into<Message>) -> Message {
    let name = if is_stdin(path) {
        "stdin".to_string()
    } else {
        path.display().to_string()
    };
    message!("cli-about-file", file = name, cause = cause.into())
}

/// A message for the person. A closed stderr is no reason to stop.
pub fn say(message: &Message) {
    _ = writeln!(io::stderr(), "forkboard-cli: {message}");
}
