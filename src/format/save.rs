//! Writing a file so that it is always whole: the old one until the new one is safely on the disk.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::words::{Message, message, tr};

/// A longer chain of links is taken to be a loop.
const MAX_LINKS: usize = 40;
/// The most bytes of a title that go into a file's name.
const MAX_STEM: usize = 120;
/// Windows keeps these names for devices, with or without a number.
const DEVICE_NAMES: [&str; 6] = ["CON", "PRN", "AUX", "NUL", "COM", "LPT"];

#[derive(Debug)]
pub enum SaveError {
    NotAFile,
    ReadOnly,
    Io(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<SaveError> for Message {
    fn from(error: SaveError) -> Self {
        match error {
            SaveError::NotAFile => message!("save-not-a-file"),
            SaveError::ReadOnly => message!("save-read-only-file"),
            SaveError::Io(error) => explain(&error),
        }
    }
}

/// Writes beside the file and then renames, so a failure leaves nothing behind.
pub fn save(path: &Path, bytes: &[u8]) -> Result<(), SaveError> {
    let path = follow_links(path);
    let old = fs::metadata(&path).ok();
    if let Some(old) = &old {
        check_replaceable(old)?;
    }
    let folder = folder_of(&path);
    let mut file = create_temporary(folder, old.as_ref())?;
    file.write_all(bytes)?;
    sync(file.as_file())?;
    file.persist(&path).map_err(io::Error::from)?;
    // The rename must outlast a power cut too. Not every system can sync a folder.
    if let Ok(folder) = File::open(folder) {
        _ = folder.sync_all();
    }
    Ok(())
}

/// On a Mac this is `F_FULLFSYNC`, which most network drives refuse. Their files are safe once
/// they are closed, so only a real failure fails the save.
fn sync(file: &File) -> io::Result<()> {
    match file.sync_all() {
        Err(error) if is_not_offered(&error) => Ok(()),
        result => result,
    }
}

fn is_not_offered(error: &io::Error) -> bool {
    // ENOTTY and ENOTSUP on macOS, which have no `ErrorKind` of their own.
    const REFUSALS: [i32; 2] = [25, 45];
    let is_refusal = error
        .raw_os_error()
        .is_some_and(|code| REFUSALS.contains(&code));
    matches!(
        error.kind(),
        io::ErrorKind::Unsupported | io::ErrorKind::InvalidInput
    ) || (cfg!(target_os = "macos") && is_refusal)
}

/// The file that a chain of links ends at, whether or not it exists yet.
fn follow_links(path: &Path) -> PathBuf {
    let mut path = path.to_path_buf();
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            break;
        };
        path = path.parent().unwrap_or(Path::new("")).join(target);
    }
    path
}

fn check_replaceable(old: &Metadata) -> Result<(), SaveError> {
    if old.is_dir() {
        return Err(SaveError::Io(ErrorKind::IsADirectory.into()));
    }
    if !old.is_file() {
        return Err(SaveError::NotAFile);
    }
    // A rename would go through, but someone locked this file on purpose.
    if old.permissions().readonly() {
        return Err(SaveError::ReadOnly);
    }
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// A temporary file with the owner and permissions of the one that it will replace.
fn create_temporary(folder: &Path, old: Option<&Metadata>) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".forkboard-").suffix(".tmp");
    #[cfg(unix)]
    {
        // A new file gets the usual permissions, not a temporary file's private ones.
        let mode = if old.is_some() { 0o600 } else { 0o666 };
        builder.permissions(fs::Permissions::from_mode(mode));
    }
    let file = builder.tempfile_in(folder)?;
    if let Some(old) = old {
        copy_owner_and_permissions(old, file.as_file());
    }
    Ok(file)
}

/// A USB stick's file system has neither owners nor permissions, and must not stop the save.
fn copy_owner_and_permissions(old: &Metadata, file: &File) {
    #[cfg(unix)]
    if fchown(file, Some(old.uid()), Some(old.gid())).is_err() {
        _ = fchown(file, None, Some(old.gid()));
    }
    _ = file.set_permissions(old.permissions());
}

/// The cause in a teacher's words.
pub fn explain(error: &io::Error) -> Message {
    // Windows' ERROR_SHARING_VIOLATION, as when a PDF is still open in its viewer.
    let is_in_use = cfg!(windows) && error.raw_os_error() == Some(32);
    match error.kind() {
        _ if is_in_use => message!("save-permission-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => message!("save-disk-full"),
        ErrorKind::ReadOnlyFilesystem => message!("save-read-only-disk"),
        ErrorKind::PermissionDenied => message!("save-permission-denied"),
        ErrorKind::NotFound => message!("save-not-found"),
        ErrorKind::IsADirectory => message!("save-is-a-folder"),
        _ => message!("save-system-error", text = error.to_string()),
    }
}

/// A title as a file name that any system takes.
pub fn file_name(title: &str, extension: &str) -> String {
    let safe = title.replace(|c: char| c.is_control() || "/\\:*?\"<>|".contains(c), " ");
    let words = safe.split_whitespace().collect::<Vec<_>>().join(" ");
    let shortened = words[..words.floor_char_boundary(MAX_STEM)].trim_matches(['.', ' ']);
    let stem = if shortened.is_empty() {
        tr!("save-default-name")
    } else if is_device_name(shortened) {
        tr!("save-reserved-name", title = shortened)
    } else {
        shortened.to_string()
    };
    format!("{stem}.{extension}")
}

fn is_device_name(stem: &str) -> bool {
    let name = stem.split('.').next().unwrap_or_default().to_uppercase();
    DEVICE_NAMES.contains(&name.trim_end_matches(|c: char| c.is_ascii_digit()))
}
