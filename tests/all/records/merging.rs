use std::fs;

use forkboard::internals::records::{ClassFolder, Merged, class_file, merge};
use forkboard::internals::words::Message;

use super::{MONDAY, RIGHT, WRONG, class_of, try_fork};

fn merge_bytes(bytes: &[u8], into: &ClassFolder) -> Result<Merged, Message> {
    let path = into.0.with_file_name("carried.jsonl");
    fs::write(&path, bytes).unwrap();
    merge(into, &path)
}

/// How many pupils and tries it added.
fn carry(from: &ClassFolder, to: &ClassFolder) -> (usize, usize) {
    let merged = merge_bytes(class_file(&from.read()).as_bytes(), to).unwrap();
    (merged.new_pupils, merged.new_tries)
}

fn counts(folder: &ClassFolder) -> String {
    let mut words = Vec::new();
    for pupil in folder.read().pupils {
        words.push(format!("{} {}", pupil.name(), pupil.tries().len()));
    }
    words.join(", ")
}

#[test]
fn two_laptops_merge_both_ways_and_count_no_try_twice() {
    let (_kept, school, school_ids) = class_of("Anna, Ben");
    let (_also_kept, club, club_ids) = class_of("anna, Cleo");
    try_fork(&school, school_ids[0], &[WRONG, RIGHT], MONDAY);
    try_fork(&club, club_ids[0], &[RIGHT], MONDAY + 100);
    try_fork(&club, club_ids[1], &[RIGHT], MONDAY);

    assert_eq!(carry(&club, &school), (1, 2));
    assert_eq!(carry(&club, &school), (0, 0));
    assert_eq!(carry(&school, &club), (1, 1));
    assert_eq!(counts(&school), "Anna 2, Ben 0, Cleo 1");

    // She is still known by the tries that the laptops share.
    school
        .rename(school_ids[0], "Anna K.", MONDAY + 200)
        .unwrap();
    assert_eq!(carry(&club, &school), (0, 0));
    assert_eq!(carry(&school, &club), (0, 0));
    assert_eq!(counts(&club), "Anna K. 2, Ben 0, Cleo 1");
}

#[test]
fn a_class_file_is_read_as_an_editor_may_have_saved_it() {
    let (_kept, school, ids) = class_of("Zoë");
    try_fork(&school, ids[0], &[RIGHT], MONDAY);
    let text = format!("\u{feff}{}", class_file(&school.read())).replace('\n', " \r\n\r\n");
    let utf_16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.as_bytes(), &utf_16] {
        let (_kept, home, _) = class_of("Ben");
        assert_eq!(merge_bytes(bytes, &home).unwrap().damaged, [0; 0]);
        assert_eq!(counts(&home), "Ben 0, Zoë 1");
    }
}

#[test]
fn a_bad_class_file_is_named_and_changes_nothing() {
    let (_kept, school, _) = class_of("Anna");
    let text = class_file(&school.read());
    let newer = text.replace("\"version\":1", "\"version\":2");
    let (_also_kept, home, _) = class_of("Ben");
    for (text, said) in [
        ("1. e4 e5", "not a class"),
        ("", "not a class"),
        (&newer, "newer"),
    ] {
        let refusal = merge_bytes(text.as_bytes(), &home).unwrap_err();
        assert!(refusal.text().contains(said), "{refusal}");
    }
    assert_eq!(counts(&home), "Ben 0");
    let cut = text + "[\"00";
    assert_eq!(merge_bytes(cut.as_bytes(), &home).unwrap().damaged, [3]);
}
