//! The project's own source, for the tests that hold its shape.

use std::fs;
use std::path::{Path, PathBuf};

pub struct SourceFile {
    pub path: PathBuf,
    /// Without its comment lines.
    pub code: String,
}

/// Every file under a folder, or the one file that `path` names with `.rs` added.
pub fn files_of(path: impl AsRef<Path>) -> Vec<SourceFile> {
    let path = path.as_ref();
    if !path.is_dir() {
        return vec![read(path.with_extension("rs"))];
    }
    let mut files = Vec::new();
    for entry in fs::read_dir(path).unwrap() {
        files.extend(files_of(entry.unwrap().path()));
    }
    files
}

fn read(path: PathBuf) -> SourceFile {
    let mut code = String::new();
    for line in fs::read_to_string(&path).unwrap().lines() {
        if !line.trim_start().starts_with("//") {
            code.push_str(line);
            code.push('\n');
        }
    }
    SourceFile { path, code }
}

/// The items of a list in brackets, whose opening bracket comes just before `text`.
pub fn items_in_brackets(text: &str) -> Vec<&str> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, letter) in text.char_indices() {
        let is_closing = ")]}".contains(letter);
        if depth == 0 && (is_closing || letter == ',') {
            items.push(text[start..at].trim());
            start = at + 1;
        }
        if "([{".contains(letter) {
            depth += 1;
        } else if is_closing && depth == 0 {
            break;
        } else if is_closing {
            depth -= 1;
        }
    }
    items.retain(|item| !item.is_empty());
    items
}

fn is_name_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// The paths that `text` begins with: `a::{b, c::d}` gives `a::b` and `a::c::d`.
fn paths(text: &str) -> Vec<String> {
    if let Some(group) = text.strip_prefix('{') {
        return items_in_brackets(group)
            .into_iter()
            .flat_map(paths)
            .collect();
    }
    let (name, rest) = text.split_at(
        text.find(|letter| !is_name_letter(letter))
            .unwrap_or(text.len()),
    );
    match rest.strip_prefix("::") {
        Some(rest) => paths(rest)
            .iter()
            .map(|path| format!("{name}::{path}"))
            .collect(),
        None => vec![name.to_string()],
    }
}

impl SourceFile {
    /// Such as `["app", "board", "keys"]`.
    pub fn module(&self) -> Vec<String> {
        let path = self.path.with_extension("");
        let names = path
            .iter()
            .skip(1)
            .map(|name| name.to_str().unwrap().to_string());
        names.filter(|name| name != "mod").collect()
    }

    /// All that it names through `crate::` or `super::`, as paths from the crate's root.
    pub fn imports(&self) -> Vec<Vec<String>> {
        let mut imports = Vec::new();
        for keyword in ["crate::", "super::"] {
            for (at, _) in self.code.match_indices(keyword) {
                if self.code[..at].ends_with("::") {
                    continue;
                }
                for path in paths(&self.code[at..]) {
                    imports.push(self.resolve(&path));
                }
            }
        }
        imports
    }

    fn resolve(&self, path: &str) -> Vec<String> {
        let mut resolved = self.module();
        for name in path.split("::") {
            match name {
                "crate" => resolved.clear(),
                "super" => _ = resolved.pop(),
                _ => resolved.push(name.to_string()),
            }
        }
        resolved
    }
}
