//! The class on the disk: one file for each pupil, which is only ever added to. So a kill or a
//! second window can harm no line that is there already.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::entry::VERSION;
use super::names::{MAX_PUPILS, check_name, tidy};
use super::{Entry, Id, Pupil, Time};
use crate::format::save::{explain, save};
use crate::words::{Message, in_this_language, message};

const EXTENSION: &str = "jsonl";

#[derive(Clone, Debug, Default)]
pub struct ClassFolder(pub PathBuf);

#[derive(Clone, Debug, Default)]
pub struct Class {
    /// By name.
    pub pupils: Vec<Pupil>,
    /// What could not be read.
    pub faults: Vec<Message>,
}

impl Class {
    fn names(&self) -> Vec<String> {
        self.pupils.iter().map(Pupil::name).collect()
    }
}

fn in_file(path: &Path, cause: Message) -> Message {
    message!(
        "records-in-file",
        path = path.display().to_string(),
        cause = cause
    )
}

/// Each begins with a line break, so that it never continues a line that a kill cut short.
fn lines_of(entries: &[Entry]) -> String {
    let mut text = String::new();
    for entry in entries {
        text.push('\n');
        text += &serde_json::to_string(entry).expect("strings and numbers always serialise");
    }
    text
}

impl ClassFolder {
    fn file_of(&self, pupil: Id) -> PathBuf {
        self.0.join(String::from(pupil)).with_extension(EXTENSION)
    }

    fn ids(&self) -> io::Result<Vec<Id>> {
        let mut ids = Vec::new();
        for file in fs::read_dir(&self.0)? {
            let path = file?.path();
            let stem = path.file_stem().unwrap_or_default().to_string_lossy();
            if let Ok(id) = Id::try_from(stem.as_ref())
                && self.file_of(id) == path
            {
                ids.push(id);
            }
        }
        Ok(ids)
    }

    pub fn read(&self) -> Class {
        let mut class = Class::default();
        let ids = match self.ids() {
            Ok(ids) => ids,
            Err(error) if error.kind() == ErrorKind::NotFound => return class,
            Err(error) => {
                class.faults.push(in_file(&self.0, explain(&error)));
                return class;
            }
        };
        let results: Vec<_> = ids
            .par_iter()
            .map(in_this_language(|&id: &Id| self.read_file(id)))
            .collect();
        for result in results {
            match result {
                Ok((pupil, fault)) => {
                    class.pupils.push(pupil);
                    class.faults.extend(fault);
                }
                Err(fault) => class.faults.push(fault),
            }
        }
        class
            .pupils
            .sort_by_cached_key(|pupil| (pupil.name().to_lowercase(), pupil.id));
        class
    }

    pub fn read_pupil(&self, id: Id) -> Result<Pupil, Message> {
        let (pupil, _) = self.read_file(id)?;
        Ok(pupil)
    }

    /// With a word on the lines that were damaged, if any were.
    fn read_file(&self, id: Id) -> Result<(Pupil, Option<Message>), Message> {
        let path = self.file_of(id);
        let bytes = fs::read(&path).map_err(|error| self.failure(id, &error))?;
        let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
        let mut pupil = Pupil::new(id);
        let mut damaged = Vec::new();
        for (index, line) in text.lines().enumerate() {
            match serde_json::from_str::<Entry>(line) {
                Ok(entry) => {
                    entry
                        .check_version()
                        .map_err(|cause| in_file(&path, cause))?;
                    pupil.add(entry);
                }
                Err(_) if line.trim().is_empty() => {}
                Err(_) => damaged.push(index + 1),
            }
        }
        let fault = damaged.first().map(|&line| {
            message!(
                "records-damaged",
                name = pupil.name(),
                count = damaged.len(),
                line = line,
                path = path.display().to_string()
            )
        });
        Ok((pupil, fault))
    }

    fn failure(&self, pupil: Id, error: &io::Error) -> Message {
        if error.kind() == ErrorKind::NotFound {
            message!("records-pupil-gone")
        } else {
            in_file(&self.file_of(pupil), explain(error))
        }
    }

    /// It never makes the file, so a pupil who was deleted in another window stays deleted.
    pub fn append(&self, pupil: Id, entries: &[Entry]) -> Result<(), Message> {
        let write = |mut file: File| file.write_all(lines_of(entries).as_bytes());
        let file = OpenOptions::new().append(true).open(self.file_of(pupil));
        file.and_then(write)
            .map_err(|error| self.failure(pupil, &error))
    }

    /// Adds those that say something new.
    pub fn add_missing(&self, id: Id, entries: &[Entry]) -> Result<(), Message> {
        let pupil = self.read_pupil(id)?;
        let mut entries = entries.to_vec();
        entries.retain(|entry| pupil.lacks(entry));
        self.append(id, &entries)
    }

    pub(super) fn free_id(&self, wanted: Id) -> Id {
        if self.file_of(wanted).exists() {
            Id::random()
        } else {
            wanted
        }
    }

    pub(super) fn create(&self, pupil: Id, entries: &[Entry]) -> Result<(), Message> {
        fs::create_dir_all(&self.0).map_err(|error| in_file(&self.0, explain(&error)))?;
        let path = self.file_of(pupil);
        let text = lines_of(&[Entry::Version(VERSION)]) + &lines_of(entries);
        save(&path, text.trim_start().as_bytes()).map_err(|error| in_file(&path, error.into()))
    }

    /// Adds all of them, or none if one cannot be.
    pub fn add_pupils(&self, names: &[String], now: Time) -> Result<Vec<Id>, Message> {
        let mut taken = self.read().names();
        if taken.len() + names.len() > MAX_PUPILS {
            return Err(message!("records-class-full", limit = MAX_PUPILS));
        }
        for name in names {
            check_name(name, &taken)?;
            taken.push(name.clone());
        }
        let mut ids = Vec::new();
        for name in names.iter().cloned() {
            let id = Id::random();
            self.create(id, &[Entry::Name { name, at: now }])?;
            ids.push(id);
        }
        Ok(ids)
    }

    pub fn rename(&self, pupil: Id, name: &str, now: Time) -> Result<(), Message> {
        let mut others = self.read();
        others.pupils.retain(|other| other.id != pupil);
        let name = tidy(name);
        check_name(&name, &others.names())?;
        self.append(pupil, &[Entry::Name { name, at: now }])
    }

    pub fn delete(&self, pupil: Id) -> Result<(), Message> {
        fs::remove_file(self.file_of(pupil)).map_err(|error| self.failure(pupil, &error))
    }
}
