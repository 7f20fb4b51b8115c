//! Where the app keeps things, and what it remembers from one day to the next.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::Origin;
use crate::draw::worksheet::{Layout, MAX_PER_SHEET, Paper};

const RECENT: usize = 10;

#[derive(Clone)]
pub struct Home {
    /// For settings and unsaved work.
    pub state: PathBuf,
    pub lessons: PathBuf,
    /// Whether there is a desktop to ask for dialogs and new windows.
    pub desktop: bool,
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
    letter_paper: bool,
    per_sheet: usize,
}

impl Home {
    pub fn of_user() -> Self {
        let state = directories::ProjectDirs::from("", "", "Forkboard")
            .map(|folders| folders.data_local_dir().into());
        let documents = directories::UserDirs::new().map(|folders| {
            folders
                .document_dir()
                .map_or_else(|| folders.home_dir().join("Documents"), Path::to_path_buf)
        });
        Self {
            state: state.unwrap_or_else(|| std::env::temp_dir().join("forkboard")),
            lessons: documents.unwrap_or_default().join("Forkboard"),
            desktop: true,
        }
    }

    pub fn settings_file(&self) -> PathBuf {
        self.state.join("settings.ron")
    }

    /// It is made when first needed.
    pub fn lessons_folder(&self) -> PathBuf {
        _ = std::fs::create_dir_all(&self.lessons);
        self.lessons
            .ancestors()
            .find(|folder| folder.is_dir())
            .unwrap_or(Path::new("."))
            .into()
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
            letter_paper: false,
            per_sheet: Layout::default().per_sheet,
        }
    }
}

impl Settings {
    /// A missing or damaged file gives the defaults, and a wild value is tamed.
    pub fn load(home: &Home) -> Self {
        let text = std::fs::File::open(home.settings_file())
            .ok()
            .and_then(|file| crate::format::read_text(file).ok());
        let mut settings: Self = text
            .and_then(|text| ron::from_str(&text).ok())
            .unwrap_or_default();
        settings.rescale(0.0);
        settings.window = settings
            .window
            .filter(|size| size.iter().all(|side| (200.0..10_000.0).contains(side)));
        settings.recent.truncate(RECENT);
        settings
    }

    pub fn text(&self) -> Result<String, String> {
        ron::ser::to_string_pretty(self, Default::default()).map_err(|error| error.to_string())
    }

    pub fn rescale(&mut self, by: f32) {
        self.scale = if self.scale.is_finite() {
            (self.scale + by).clamp(0.75, 3.0)
        } else {
            1.0
        };
    }

    pub fn remember(&mut self, path: PathBuf) {
        self.recent.retain(|old| *old != path);
        self.recent
            .splice(..0, path.to_str().is_some().then_some(path));
        self.recent.truncate(RECENT);
    }

    pub fn layout(&self) -> Layout {
        let paper = if self.letter_paper {
            Paper::Letter
        } else {
            Paper::A4
        };
        Layout {
            paper,
            per_sheet: self.per_sheet.clamp(1, MAX_PER_SHEET),
            key: true,
        }
    }

    pub fn remember_layout(&mut self, layout: Layout) {
        (self.letter_paper, self.per_sheet) = (layout.paper == Paper::Letter, layout.per_sheet);
    }
}
