//! What file is wanted, and what follows once one is named.

use std::path::{Path, PathBuf};

use crate::app::context::{Action, FileAction, Purpose};
use crate::app::storage::{Document, Home, Origin};
use crate::format::save::file_name;
use crate::words::tr;

#[derive(Clone)]
pub struct FileRequest {
    pub purpose: Purpose,
    pub folder: PathBuf,
    pub name: String,
}

pub fn short_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or(path.as_os_str())
        .to_string_lossy()
        .into()
}

impl FileRequest {
    pub fn new(purpose: Purpose, document: &Document, home: &Home) -> Self {
        let folder = match document.origin.path().and_then(Path::parent) {
            Some(folder) if folder.is_dir() => folder.to_path_buf(),
            _ => home.lessons_folder(),
        };
        let name = match (&purpose, &document.origin) {
            (Purpose::Open | Purpose::MergeClass, _) => String::new(),
            (Purpose::Save(_), Origin::File(..)) => {
                file_name(&tr!("chooser-copy-name", name = document.name()), "ron")
            }
            (Purpose::Save(_), _) => file_name(&document.name(), "ron"),
            (Purpose::Export(export), _) => file_name(&export.title, export.extension),
        };
        Self {
            purpose,
            folder,
            name,
        }
    }

    pub fn title(&self) -> String {
        match self.purpose {
            Purpose::Open => tr!("chooser-open-title"),
            Purpose::MergeClass => tr!("class-merge-title"),
            Purpose::Save(_) => tr!("chooser-save-title"),
            Purpose::Export(ref export) => tr!(
                "chooser-export-title",
                format = export.extension.to_uppercase()
            ),
        }
    }

    /// That of the file to be written, or `None` when opening.
    pub fn extension(&self) -> Option<&'static str> {
        match &self.purpose {
            Purpose::Open | Purpose::MergeClass => None,
            Purpose::Save(_) => Some("ron"),
            Purpose::Export(export) => Some(export.extension),
        }
    }

    /// Adds the extension if it was left off, and asks before replacing a file, unless the chooser
    /// has asked about that very file.
    pub fn chosen(&self, mut path: PathBuf, mut has_asked: bool) -> Action {
        let Some(extension) = self.extension() else {
            return FileAction::Chosen(self.purpose.clone(), path).into();
        };
        if !path
            .extension()
            .is_some_and(|has| has.eq_ignore_ascii_case(extension))
        {
            path.add_extension(extension);
            has_asked = false;
        }
        if has_asked || !path.exists() {
            return FileAction::Chosen(self.purpose.clone(), path).into();
        }
        FileAction::AskToReplace(self.purpose.clone(), path).into()
    }
}
