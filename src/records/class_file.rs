//! A whole class in one file, to carry to another computer and merge there.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::entry::VERSION;
use super::names::{MAX_PUPILS, check_name, is_same_name};
use super::{Class, ClassFolder, Entry, Id, Pupil};
use crate::format::save::explain;
use crate::words::{Message, message};

pub const CLASS_EXTENSION: &str = "jsonl";
const MAX_MEGABYTES: u32 = 200;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merged {
    pub new_pupils: usize,
    pub new_tries: usize,
    /// The numbers of the lines that could not be read.
    pub damaged: Vec<usize>,
}

/// Every line names its pupil, so that a damaged one gives nothing to the wrong child.
pub fn class_file(class: &Class) -> String {
    let mut text = json_line(&Entry::Version(VERSION));
    for pupil in &class.pupils {
        for entry in pupil.entries() {
            text += &json_line(&(pupil.id, entry));
        }
    }
    text
}

fn json_line(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("strings and numbers always serialise") + "\n"
}

/// Adds what the class lacks. Merging the same file again adds nothing.
pub fn merge(folder: &ClassFolder, path: &Path) -> Result<Merged, Message> {
    let mut merged = Merged::default();
    let incoming = read_pupils(path, &mut merged.damaged)?;
    let class = folder.read();
    let matches = match_pupils(&class, &incoming);
    let newcomers = matches.iter().filter(|known| known.is_none()).count();
    if class.pupils.len() + newcomers > MAX_PUPILS {
        return Err(message!("records-class-full", limit = MAX_PUPILS));
    }
    for (pupil, known) in incoming.iter().zip(matches) {
        let mut entries = pupil.entries();
        match known {
            Some(known) => {
                entries.retain(|entry| known.lacks(entry));
                folder.append(known.id, &entries)?;
            }
            None => {
                // A file that could not be read may have this id, and must not be replaced.
                folder.create(folder.free_id(pupil.id), &entries)?;
                merged.new_pupils += 1;
            }
        }
        let is_a_try = |entry: &&Entry| matches!(entry, Entry::Try(_));
        merged.new_tries += entries.iter().filter(is_a_try).count();
    }
    Ok(merged)
}

/// Who each incoming pupil is here: by id or by a shared try, and failing that by name.
fn match_pupils<'a>(class: &'a Class, incoming: &[Pupil]) -> Vec<Option<&'a Pupil>> {
    let is_surely = |known: &Pupil, new: &Pupil| known.id == new.id || known.shares_a_try_with(new);
    let mut matches = Vec::new();
    for new in incoming {
        let sure = class.pupils.iter().find(|known| is_surely(known, new));
        let namesake = class.pupils.iter().find(|known| {
            is_same_name(&known.name(), &new.name())
                && !incoming.iter().any(|other| is_surely(known, other))
        });
        matches.push(sure.or(namesake));
    }
    matches
}

fn read_bytes(path: &Path) -> Result<Vec<u8>, Message> {
    let limit = u64::from(MAX_MEGABYTES) << 20;
    let file = File::open(path).map_err(|error| explain(&error))?;
    if file.metadata().is_ok_and(|about| about.len() > limit) {
        return Err(message!("records-too-large", limit = MAX_MEGABYTES));
    }
    let mut bytes = Vec::new();
    file.take(limit)
        .read_to_end(&mut bytes)
        .map_err(|error| explain(&error))?;
    Ok(bytes)
}

fn read_pupils(path: &Path, damaged: &mut Vec<usize>) -> Result<Vec<Pupil>, Message> {
    let bytes = read_bytes(path)?;
    let (text, _, _) = encoding_rs::UTF_8.decode(&bytes);
    let mut pupils = BTreeMap::new();
    for (index, line) in text.lines().enumerate() {
        match serde_json::from_str::<(Id, Entry)>(line) {
            Ok((_, Entry::Name { name, .. })) if check_name(&name, &[]).is_err() => {
                damaged.push(index + 1);
            }
            Ok((id, entry)) => {
                entry.check_version()?;
                pupils.entry(id).or_insert(Pupil::new(id)).add(entry);
            }
            Err(_) if let Ok(header) = serde_json::from_str::<Entry>(line) => {
                header.check_version()?;
            }
            Err(_) if line.trim().is_empty() => {}
            Err(_) => damaged.push(index + 1),
        }
        if pupils.len() > MAX_PUPILS {
            return Err(message!("records-class-full", limit = MAX_PUPILS));
        }
    }
    if pupils.is_empty() {
        return Err(message!("records-not-a-class"));
    }
    Ok(pupils.into_values().collect())
}
