//! Codes in a chat. The browser wrote those in `homework-codes.txt`, which must stay readable.

use std::sync::Arc;

use forkboard::internals::homework::{
    KnownLesson, Owner, Results, SentFolder, find_codes, has_a_code, read_results, store_results,
};
use forkboard::internals::records::{Class, ClassFolder, NameMatch};

use super::{made_from, sample};

pub const CHAT: &str = include_str!("../../files/homework-codes.txt");
const BENS: &str = "FORK1-001BG9V8AQDCSXQMXQK3HA2CNQ6WRD5YVDVDQ6CSK6CSK6022QAYB";
const NOW: u64 = 1_900_000_000;

fn read(text: &str, class: &Class) -> Results {
    let known = [KnownLesson {
        name: "Tuesday".into(),
        lesson: Arc::new(sample()),
    }];
    read_results(text, &SentFolder::default(), &known, class, NOW).unwrap()
}

fn scores(results: &Results) -> Vec<String> {
    let new = results.new.iter();
    new.map(|one| format!("{} {}", one.name, one.score.right))
        .collect()
}

#[test]
fn a_chat_gives_each_go_once_and_its_longest_code() {
    let results = read(CHAT, &Class::default());
    assert_eq!(scores(&results), ["Anna 2", "Benn 1", "Zoë 1"]);
    assert_eq!((results.repeated, results.faults.len()), (1, 0));
}

#[test]
fn a_code_is_read_as_mail_programs_and_people_pass_it_on() {
    let (head, tail) = BENS.split_at(30);
    for text in [
        format!("> > {head}\r\n> > {tail}\r\n"),
        format!("{head}=\n{tail}"),
        format!("{head}\u{200b}{tail}"),
        format!("\u{feff}*{BENS}*"),
        format!("Ben{BENS}18:09"),
        format!("\"{BENS}\",{BENS}"),
        BENS.to_lowercase(),
    ] {
        let results = read(&text, &Class::default());
        assert_eq!(scores(&results), ["Benn 1"], "{text}");
        assert!(results.faults.is_empty(), "{text}");
    }
    assert!(has_a_code(CHAT) && !has_a_code("[Event \"FORK1-easy\"]"));
}

#[test]
fn every_changed_or_lost_letter_is_named_and_spoils_no_other_code() {
    for at in 0..BENS.len() {
        let other = if &BENS[at..=at] == "7" { "8" } else { "7" };
        let changed = format!("{}{other}{}", &BENS[..at], &BENS[at + 1..]);
        let lost = format!("{}{}", &BENS[..at], &BENS[at + 1..]);
        let cut = BENS[..at.max(6)].to_string();
        for damaged in [changed, lost, cut] {
            let text = format!("Hello\nMum: {damaged}\n[Ben] {BENS}");
            let results = read(&text, &Class::default());
            assert_eq!(scores(&results), ["Benn 1"], "{text}");
            assert_eq!(results.faults.len(), 1, "{text}");
            assert!(results.faults[0].text().starts_with("Line 2 (“Mum: "));
        }
    }
}

#[test]
fn a_code_of_an_unknown_lesson_is_named_and_one_that_was_sent_from_here_is_known() {
    let folder = tempfile::tempdir().unwrap();
    let sent = SentFolder(folder.path().into());
    let read = || read_results(BENS, &sent, &[], &Class::default(), NOW).unwrap();
    let fault = read().faults[0].text();
    assert!(fault.contains("from Benn belongs to a lesson that is not known"));

    sent.keep("Week 3", &made_from(&sample()).exercises)
        .unwrap();
    assert_eq!(read().new[0].lesson.title(), "Week 3");
}

#[test]
fn names_are_matched_only_when_sure_and_a_second_paste_adds_nothing() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = ClassFolder(temporary.path().into());
    let names = ["Anna", "Anna B", "Ben", "ZOË"].map(String::from);
    let ids = folder.add_pupils(&names, 0).unwrap();
    let first_two: Vec<_> = CHAT.lines().take(2).collect();
    let early = read(&first_two.join("\n"), &folder.read()).new;
    assert_eq!(early[0].pupil, NameMatch::Unsure(Some(ids[0])));
    assert_eq!(early[1].pupil, NameMatch::Unsure(Some(ids[2])));
    let owners = [Owner::Pupil(ids[1]), Owner::NewPupil];
    let owned: Vec<_> = early.into_iter().zip(owners).collect();
    assert_eq!(store_results(&folder, &owned, NOW), Ok(2));

    // Anna's longer code goes to whoever got her first.
    let later = read(CHAT, &folder.read()).new;
    let matches: Vec<_> = later.iter().map(|one| one.pupil).collect();
    assert_eq!(matches, [NameMatch::Sure(ids[1]), NameMatch::Sure(ids[3])]);
    let owners = [Owner::Pupil(ids[1]), Owner::Pupil(ids[3])];
    let owned: Vec<_> = later.into_iter().zip(owners).collect();
    store_results(&folder, &owned, NOW).unwrap();

    let class = folder.read();
    let tries: Vec<_> = class
        .pupils
        .iter()
        .map(|pupil| pupil.tries().len())
        .collect();
    assert_eq!(tries, [0, 12, 0, 12, 12]);
    let again = read(CHAT, &class);
    assert_eq!((again.new.len(), again.repeated), (0, 4));
}

#[test]
fn a_text_past_the_limits_is_refused() {
    let refusal = |text: String| find_codes(&text).unwrap_err().text();
    assert_eq!(refusal("x".repeat(6 << 20)), "it is larger than 5 MB");
    assert_eq!(refusal(BENS.repeat(2_001)), "it has more than 2000 codes");
}
