//! The languages on offer: those built in, and those in the teacher's folder, which has one folder
//! of Fluent files for each. `docs/languages.md` describes it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use directories::UserDirs;

use super::built_in::english_texts;
use super::{ReadError, read_text};
use crate::words::sources::BUILT_IN;
use crate::words::{AddedFile, Catalogue, Letters, Message, message, quoted};

/// The teacher's folder, inside that of the lessons.
pub const LANGUAGES_FOLDER: &str = "languages";
/// Inside it, for copies of the built-in catalogues. It is never read.
const ORIGINALS_FOLDER: &str = "originals";

#[derive(Clone, Default)]
pub struct Languages {
    added: Vec<&'static Catalogue>,
    pub faults: Vec<Message>,
}

/// `Forkboard`, among the user's documents.
pub fn users_lessons_folder() -> PathBuf {
    let documents = match UserDirs::new() {
        Some(user) => user
            .document_dir()
            .map_or(user.home_dir().join("Documents"), Path::to_path_buf),
        None => PathBuf::new(),
    };
    documents.join("Forkboard")
}

/// `de_AT.UTF-8` and `de-AT` are both `de-at`.
fn plain_code(code: &str) -> String {
    let code = code.split(['.', '@']).next().unwrap_or_default();
    code.trim().replace('_', "-").to_lowercase()
}

fn name_of(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
}

/// By name, less the hidden ones. A folder that is not there has none.
fn entries_of(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| !name_of(path).starts_with('.'));
    paths.sort();
    paths
}

/// Notepad may have added `.txt`.
fn is_fluent(path: &Path) -> bool {
    let name = name_of(path).to_lowercase();
    path.is_file() && (name.ends_with(".ftl") || name.ends_with(".ftl.txt"))
}

fn read_file(path: &Path, name: &str) -> Result<AddedFile, Message> {
    let text = read_text(File::open(path).map_err(ReadError::from)?)?;
    AddedFile::new(name.into(), text)
}

impl Languages {
    pub fn read(folder: &Path) -> Self {
        let mut languages = Self::default();
        for path in entries_of(folder) {
            let name = name_of(&path);
            if is_fluent(&path) {
                let fault = message!("catalogue-needs-folder", name = quoted(&name));
                languages.faults.push(fault);
            } else if path.is_dir() && name != ORIGINALS_FOLDER {
                languages.add(&path);
            }
        }
        languages
    }

    fn add(&mut self, folder: &Path) {
        let folder_name = name_of(folder);
        let mut files = Vec::new();
        for path in entries_of(folder).iter().filter(|path| is_fluent(path)) {
            let name = format!("{folder_name}/{}", name_of(path));
            match read_file(path, &name) {
                Ok(file) => files.push(file),
                Err(cause) => {
                    let fault = message!("catalogue-unreadable", file = name, cause = cause);
                    self.faults.push(fault);
                }
            }
        }
        if files.is_empty() {
            return;
        }
        let code = plain_code(&folder_name);
        let language = code.split('-').next().unwrap_or_default();
        if (2..=3).contains(&language.len())
            && let Some((catalogue, faults)) = Catalogue::added(&code, &files, &english_texts())
        {
            self.added.push(catalogue);
            self.faults.extend(faults);
        } else {
            let fault = message!("catalogue-bad-code", name = quoted(&folder_name));
            self.faults.push(fault);
        }
    }

    /// With no `de-AT`, `de` will do.
    pub fn find(&self, code: &str) -> Option<&'static Catalogue> {
        let code = plain_code(code);
        let added = self.added.iter().find(|catalogue| catalogue.code == code);
        let exact = added.copied().or_else(|| Catalogue::built_in(&code));
        exact.or_else(|| self.find(code.rsplit_once('-')?.0))
    }

    /// With a teacher's changes.
    pub fn english(&self) -> &'static Catalogue {
        self.find("en").unwrap_or_else(Catalogue::english)
    }

    pub fn codes(&self) -> Vec<&'static str> {
        let mut codes: Vec<_> = BUILT_IN.iter().map(|&(code, _)| code).collect();
        for &catalogue in &self.added {
            if !codes.contains(&catalogue.code.as_str()) {
                codes.push(&catalogue.code);
            }
        }
        codes
    }

    pub fn all(&self) -> Vec<&'static Catalogue> {
        let codes = self.codes().into_iter();
        codes.filter_map(|code| self.find(code)).collect()
    }

    /// The piece letters that can be read, each with its language's code.
    pub fn letters(&self) -> Vec<(&'static str, Letters)> {
        let mut letters = Vec::new();
        for catalogue in self.all() {
            letters.push((catalogue.code.as_str(), catalogue.letters()));
        }
        letters.extend(Letters::WITHOUT_CATALOGUE);
        letters
    }

    pub fn find_letters(&self, code: &str) -> Option<Letters> {
        let catalogue = self.find(code);
        if let Some(catalogue) = catalogue.filter(|found| found.has("piece-letters")) {
            return Some(catalogue.letters());
        }
        let code = plain_code(code);
        let language = code.split('-').next()?;
        let mut others = Letters::WITHOUT_CATALOGUE.into_iter();
        Some(others.find(|&(known, _)| known == language)?.1)
    }
}

/// Gives a teacher the built-in catalogues to start from.
pub fn write_originals(folder: &Path) -> io::Result<()> {
    let originals = folder.join(ORIGINALS_FOLDER);
    for (code, files) in BUILT_IN {
        fs::create_dir_all(originals.join(code))?;
        for (name, text) in files {
            fs::write(originals.join(code).join(name), text)?;
        }
    }
    fs::write(originals.join("en/lesson-texts.ftl"), english_texts())
}
