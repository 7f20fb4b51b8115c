//! The file that a command writes. It never costs the user a file that held something more.

use std::fs;
use std::path::Path;

use same_file::Handle;

use super::failure::{Failure, about_file, is_stdin};
use crate::format::rewrite::loses_nothing;
use crate::format::save::save;
use crate::words::{Message, message};

pub struct Output<'a> {
    path: &'a Path,
    /// In lower case.
    pub extension: String,
    is_the_input: bool,
}

/// Under any name: through a link, or redirected to stdin.
fn is_same_file(input: &Path, output: &Path) -> bool {
    // Opening anything else, such as a pipe, could wait for ever.
    if !output.is_file() || !(is_stdin(input) || input.is_file()) {
        return false;
    }
    let input = if is_stdin(input) {
        Handle::stdin()
    } else {
        Handle::from_path(input)
    };
    match (input, Handle::from_path(output)) {
        (Ok(input), Ok(output)) => input == output,
        _ => false,
    }
}

impl<'a> Output<'a> {
    pub fn new(path: &'a Path, extensions: &[&str], input: &Path) -> Result<Self, Failure> {
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        if !extensions.contains(&extension.as_str()) {
            let known = format!(".{}", extensions.join(", ."));
            let cause = message!("cli-wrong-extension", extensions = known);
            return Err(Failure::Usage(about_file(path, cause)));
        }
        Ok(Self {
            path,
            extension,
            is_the_input: is_same_file(input, path),
        })
    }

    pub fn failure(&self, cause: impl Into<Message>) -> Failure {
        Failure::in_file(self.path, cause)
    }

    /// For a result with nothing in it, and the sentence that says why.
    pub fn check_holds_nothing(&self, why_empty: Message) -> Result<(), Failure> {
        if fs::metadata(self.path).is_ok_and(|file| file.len() > 0) {
            return Err(self.failure(message!("cli-kept-from-empty", why = why_empty)));
        }
        Ok(())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), Failure> {
        if self.is_the_input && !fs::read(self.path).is_ok_and(|old| loses_nothing(&old, bytes)) {
            return Err(self.failure(message!("cli-output-is-input")));
        }
        save(self.path, bytes).map_err(|error| self.failure(error))
    }
}
