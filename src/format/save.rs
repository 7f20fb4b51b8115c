//! Writing a file so that it is always whole: the old one until the new one is safely on the disk.

use std::fs;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// The file that a chain of links ends at, whether or not it exists yet.
fn behind_links(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}

/// A file being written beside its final place. Dropped unfinished, it leaves nothing behind.
pub struct Saving {
    file: BufWriter<tempfile::NamedTempFile>,
    path: PathBuf,
}

impl Saving {
    pub fn begin(path: &Path) -> io::Result<Self> {
        let path = behind_links(path);
        let old = fs::metadata(&path).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
            Some(old) if !old.is_file() => {
                return Err(io::Error::other("it is not an ordinary file"));
            }
            // A rename would go through, but someone locked this file on purpose.
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::other("the file is read-only"));
            }
            _ => {}
        }
        let mut builder = tempfile::Builder::new();
        builder.prefix(".forkboard-").suffix(".tmp");
        // A new file gets the usual permissions, not a temporary file's private ones.
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(
            if old.is_some() { 0o600 } else { 0o666 },
        ));
        let file = builder.tempfile_in(folder_of(&path))?;
        if let Some(old) = old {
            // A USB stick's file system has neither owners nor permissions, and must not stop the save.
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                    .or_else(|_| fchown(&file, None, Some(old.gid())));
            }
            _ = file.as_file().set_permissions(old.permissions());
        }
        Ok(Self {
            file: BufWriter::new(file),
            path,
        })
    }

    pub fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    pub fn finish(self) -> io::Result<()> {
        let file = self.file.into_inner()?;
        file.as_file().sync_all()?;
        file.persist(&self.path)?;
        // The rename must outlast a power cut too. Not every system can sync a folder.
        _ = fs::File::open(folder_of(&self.path)).and_then(|folder| folder.sync_all());
        Ok(())
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut saving = Saving::begin(path)?;
    saving.write(bytes)?;
    saving.finish()
}

/// The cause in a teacher's words.
pub fn explain(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "the disk is full".into(),
        ErrorKind::ReadOnlyFilesystem => "the disk is read-only".into(),
        ErrorKind::PermissionDenied => {
            "permission was denied; the file or its folder may be read-only".into()
        }
        ErrorKind::NotFound => {
            "there is no such file or folder; if it was on a USB stick, plug that in again".into()
        }
        ErrorKind::IsADirectory => "it is a folder".into(),
        _ => error.to_string(),
    }
}

/// A title as a file name that any system takes.
pub fn file_name(title: &str, extension: &str) -> String {
    let safe = title.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), " ");
    let stem = safe.split_whitespace().collect::<Vec<_>>().join(" ");
    let stem = stem[..stem.floor_char_boundary(120)].trim_matches(['.', ' ']);
    let device = stem.split('.').next().unwrap_or_default().to_uppercase();
    let reserved = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"]
        .contains(&device.trim_end_matches(|c: char| c.is_ascii_digit()));
    let prefix = if stem.is_empty() {
        "Lesson"
    } else if reserved {
        "Lesson "
    } else {
        ""
    };
    format!("{prefix}{stem}.{extension}")
}
