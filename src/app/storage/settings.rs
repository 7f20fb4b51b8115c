//! Where the app keeps things, and what it remembers from one day to the next.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;
use serde::{Deserialize, Serialize};

use super::Origin;
use crate::draw::worksheet::{MAX_PER_SHEET, Paper, SheetOptions};
use crate::format::languages::{LANGUAGES_FOLDER, Languages, users_lessons_folder};
use crate::format::read_text;
use crate::homework::SentFolder;
use crate::records::ClassFolder;
use crate::words::{Catalogue, Language, Letters};

const MOST_RECENT: usize = 10;

#[derive(Clone)]
pub struct Home {
    /// For settings and unsaved work.
    pub state: PathBuf,
    pub lessons: PathBuf,
    /// Whether there is a desktop to ask for dialogs and new windows.
    pub desktop: bool,
    /// The user's languages, as the system names them, the first choice first.
    pub system_languages: Vec<String>,
}

/// How the pieces are written in a move.
#[derive(Copy, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Notation {
    #[default]
    Local,
    English,
    Figurines,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the desktop.
    pub dark: Option<bool>,
    pub scale: f32,
    pub window: Option<[f32; 2]>,
    pub maximized: bool,
    pub recent: Vec<PathBuf>,
    pub last: Origin,
    pub page: usize,
    /// Closing the window is no way out of pupil mode.
    pub pupil_mode: bool,
    /// A language's code. `None` follows the system.
    pub language: Option<String>,
    /// For each pupil who chose one, by their id.
    pub pupil_languages: BTreeMap<String, String>,
    pub notation: Notation,
    letter_paper: bool,
    per_sheet: usize,
}

impl Home {
    pub fn of_user() -> Self {
        let state = match ProjectDirs::from("", "", "Forkboard") {
            Some(folders) => folders.data_local_dir().to_path_buf(),
            None => std::env::temp_dir().join("forkboard"),
        };
        Self {
            state,
            lessons: users_lessons_folder(),
            desktop: true,
            system_languages: sys_locale::get_locales().collect(),
        }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.state.join("settings.ron")
    }

    pub fn class(&self) -> ClassFolder {
        ClassFolder(self.state.join("class"))
    }

    pub fn languages_folder(&self) -> PathBuf {
        self.lessons.join(LANGUAGES_FOLDER)
    }

    pub fn sent(&self) -> SentFolder {
        SentFolder(self.state.join("homework"))
    }

    /// It is made when first needed.
    pub fn lessons_folder(&self) -> PathBuf {
        _ = fs::create_dir_all(&self.lessons);
        self.lessons
            .ancestors()
            .find(|folder| folder.is_dir())
            .unwrap_or(Path::new("."))
            .into()
    }
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Local, Self::English, Self::Figurines];

    pub fn letters(self, catalogue: &'static Catalogue) -> Letters {
        match self {
            Self::Local => catalogue.letters(),
            Self::English => Letters::ENGLISH,
            Self::Figurines => Letters::FIGURINES,
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dark: None,
            scale: 1.0,
            window: None,
            maximized: false,
            recent: Vec::new(),
            last: Origin::New,
            page: 0,
            pupil_mode: false,
            language: None,
            pupil_languages: BTreeMap::new(),
            notation: Notation::default(),
            letter_paper: false,
            per_sheet: SheetOptions::default().per_sheet,
        }
    }
}

impl Settings {
    /// A missing or damaged file gives the defaults, and a wild value is brought into range.
    pub fn load(home: &Home) -> Self {
        let mut settings = Self::read(&home.settings_file()).unwrap_or_default();
        settings.set_scale(settings.scale);
        let is_sensible = |side: &f32| (200.0..10_000.0).contains(side);
        settings.window = settings.window.filter(|size| size.iter().all(is_sensible));
        settings.recent.truncate(MOST_RECENT);
        settings
    }

    fn read(path: &Path) -> Option<Self> {
        let text = read_text(File::open(path).ok()?).ok()?;
        ron::from_str(&text).ok()
    }

    pub fn text(&self) -> String {
        ron::ser::to_string_pretty(self, Default::default()).expect("its paths are text")
    }

    /// The one chosen, or else the first of the system's that there is a catalogue for.
    pub fn language(&self, home: &Home, languages: &Languages) -> Language {
        self.language_of_pupil(None, home, languages)
    }

    /// The coach's, unless the pupil has one.
    pub fn language_of_pupil(
        &self,
        code: Option<&String>,
        home: &Home,
        languages: &Languages,
    ) -> Language {
        let chosen = code.into_iter().chain(&self.language);
        let mut wanted = chosen.chain(&home.system_languages);
        let found = wanted.find_map(|code| languages.find(code));
        let catalogue = found.unwrap_or_else(|| languages.english());
        let letters = self.notation.letters(catalogue);
        Language { catalogue, letters }
    }

    pub fn set_scale(&mut self, scale: f32) {
        self.scale = if scale.is_finite() {
            scale.clamp(0.75, 3.0)
        } else {
            1.0
        };
    }

    pub fn add_recent(&mut self, path: PathBuf) {
        if path.to_str().is_some() {
            self.recent.retain(|old| *old != path);
            self.recent.insert(0, path);
            self.recent.truncate(MOST_RECENT);
        }
    }

    pub fn sheet_options(&self) -> SheetOptions {
        SheetOptions {
            paper: if self.letter_paper {
                Paper::Letter
            } else {
                Paper::A4
            },
            per_sheet: self.per_sheet.clamp(1, MAX_PER_SHEET),
        }
    }

    pub fn set_sheet_options(&mut self, options: SheetOptions) {
        self.letter_paper = options.paper == Paper::Letter;
        self.per_sheet = options.per_sheet;
    }
}
