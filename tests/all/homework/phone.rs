//! A child with a phone.

use std::sync::Arc;

use forkboard::internals::homework::{KnownLesson, SentFolder, read_results};
use forkboard::internals::records::{Class, Entry, StoredStep};
use forkboard::internals::words::Message;
use serde_json::{Value, json};

use super::browser::Phone;
use super::{made_from, sample};
use crate::catalogue::{TRANSLATED, language};

/// A tap, or with four letters a drag. The words are then on the page.
type Gesture = (&'static str, &'static str);

const WRONG: &str = "Not quite";
const SOLVED: &str = "Well done";

/// For each exercise of the sample, wrongly and then rightly.
const WORK: [&[Gesture]; 12] = [
    &[("a1", WRONG), ("g7", "1 more to find"), ("d4", SOLVED)],
    &[
        ("h8", WRONG),
        ("a1a5", "1 more"),
        ("a1", "1 more"),
        ("d1", SOLVED),
    ],
    &[
        ("d5d7", "A knight jumps"),
        ("h2h3", "takes the knight"),
        ("Try again", ""),
        ("d5", ""),
        ("c7", SOLVED),
    ],
    &[("c7f7", "stalemate"), ("Try again", ""), ("c7h7", SOLVED)],
    &[
        ("c4b3", "Try another move"),
        ("Hint", "Hint"),
        ("e1d2", SOLVED),
    ],
    &[("g1g2", WRONG), ("Try again", ""), ("d3d4", SOLVED)],
    &[
        ("a1b1", WRONG),
        ("Try again", ""),
        ("f6f7", "Now give checkmate"),
        ("a1h1", SOLVED),
    ],
    &[
        ("a1b2", "straight lines"),
        ("a1a2", "2 stars to go"),
        ("a4", "1 star"),
        ("a4c4", SOLVED),
    ],
    &[("b1a3", WRONG), ("b1d2", "1 move to go"), ("e4", SOLVED)],
    &[
        ("d4f3", "attacks nothing else"),
        ("Try again", ""),
        ("d4c2", "Your move again"),
        ("c2a1", "another defence"),
        ("Try it", "Your move again"),
        ("c2a1", SOLVED),
    ],
    &[
        ("f7f8", ""),
        ("white bishop", WRONG),
        ("Try again", ""),
        ("f7f8", ""),
        ("white knight", "Your move again"),
        ("f8d7", SOLVED),
    ],
    &[
        ("h1h2", WRONG),
        ("Try again", ""),
        ("e1", ""),
        ("h1", SOLVED),
    ],
];

fn work(phone: &Phone, gestures: &[Gesture]) {
    for (gesture, words) in gestures {
        if gesture.len() == 4 && gesture.ends_with(char::is_numeric) {
            phone.drag(&gesture[..2], &gesture[2..]);
        } else {
            phone.tap(&[gesture]);
        }
        phone.expect(words);
    }
}

fn fits_the_screen(phone: &Phone) -> bool {
    phone.run("return document.documentElement.scrollWidth", Value::Null) == 360
}

/// Each try's steps, as the coach's window has them.
fn steps_in(code: &str) -> Vec<String> {
    let known = [KnownLesson {
        name: "Tuesday".into(),
        lesson: Arc::new(sample()),
    }];
    let results = read_results(code, &SentFolder::default(), &known, &Class::default(), 0).unwrap();
    assert_eq!(results.new[0].name, "Zoë Ж");
    let mut tries = Vec::new();
    for entry in &results.new[0].entries {
        let Entry::Try(one) = entry else { continue };
        assert!(one.solved);
        let word = |step: &StoredStep| match step {
            StoredStep::Right(_, name) | StoredStep::Other(_, name) => name.clone(),
            StoredStep::Wrong(_, name) => format!("✗{name}"),
            StoredStep::Hint => "hint".into(),
        };
        tries.push(one.steps.iter().map(word).collect::<Vec<_>>().join(" "));
    }
    tries
}

#[test]
fn each_kind_of_exercise_is_solved_by_touch_and_comes_back_in_the_code() {
    let phone = Phone::new();
    phone.open(&made_from(&sample()).html);
    phone.expect("Tuesday </title><script>alert(1)</script> & co");
    phone.expect("Watch the knight. <img src=x> </script>");
    work(
        &phone,
        &[
            ("Next move", "A fork!"),
            ("Next move", "Kd7"),
            ("Back", "A fork!"),
        ],
    );
    phone.tap(&["Next move", "Next move", "Next"]);
    for gestures in WORK {
        work(&phone, gestures);
        assert!(fits_the_screen(&phone));
        phone.tap(&["Next"]);
    }
    phone.expect("Here the pieces do not move");
    work(&phone, &[("Next", "Far away"), ("Answer", "From 0,0")]);
    work(&phone, &[("Next", "1 of 12 right first time")]);

    let expected = [
        "✗a1 g7 d4",
        "✗h8 a5 d1",
        "✗h3 Nc7+",
        "✗Qf7 Qh7#",
        "hint Kd2",
        "✗Kg2 d4",
        "✗Rb1 Kf7 Rh1#",
        "Ra2 Ra4 Rc4",
        "✗Na3 Nd2 Ne4",
        "✗Nf3+ Nc2+ Nxa1 Nxa1",
        "✗f8=B f8=N+ Nxd7",
        "✗Rh2 O-O",
    ];
    assert_eq!(steps_in(&phone.code_for("Zoë Ж")), expected);
    work(&phone, &[("Copy the code", "Copied")]);
    assert_eq!(phone.requests_and_errors(), [""; 0]);
}

#[test]
fn it_resumes_where_storage_works_and_runs_where_storage_throws() {
    let html = made_from(&sample()).html;
    let phone = Phone::new();
    phone.open(&html);
    phone.tap(&["Skip", "a1", "g7"]);
    phone.open(&html);
    phone.expect("Page 2 of 15");
    work(&phone, &[("d4", SOLVED)]);

    let source = "Object.defineProperty(window, 'localStorage', {get() { throw new Error(); }})";
    phone.devtools(
        "Page.addScriptToEvaluateOnNewDocument",
        json!({"source": source}),
    );
    phone.open(&html);
    phone.expect("Page 1 of 15");
    work(&phone, &[("Skip", ""), ("g7", "1 more"), ("d4", SOLVED)]);
    assert_eq!(phone.requests_and_errors(), [""; 0]);
}

#[test]
fn with_no_script_it_is_a_worksheet_whose_answers_open_on_a_tap() {
    let mut lesson = sample();
    lesson.pages.drain(1..3);
    let phone = Phone::new();
    phone.devtools(
        "Emulation.setScriptExecutionDisabled",
        json!({"value": true}),
    );
    phone.open(&made_from(&lesson).html);
    for words in [
        "<img src=x>",
        "1. Nc7+",
        "Make a fork.",
        "Castle.",
        "Far away",
    ] {
        phone.expect(words);
    }
    assert!(!phone.text().contains("wins the rook"));
    assert!(!phone.text().contains("Hint"));
    work(&phone, &[("Answer", "wins the rook")]);
    assert!(fits_the_screen(&phone));
    assert_eq!(phone.requests_and_errors(), [""; 0]);
}

/// This shows that the check above can fail.
#[test]
fn a_request_is_noticed() {
    let phone = Phone::new();
    phone.open("<img src=\"beside.png\">");
    assert!(phone.requests_and_errors()[0].ends_with("beside.png"));
}

#[test]
fn the_buttons_fit_the_phone_in_every_language() {
    let script = "
        const buttons = [...document.querySelectorAll('nav button')];
        return buttons.every((button) => button.getBoundingClientRect().right <= 360);";
    let mut lesson = sample();
    lesson.pages = vec![lesson.pages[0].clone(), lesson.pages[3].clone()];
    let phone = Phone::new();
    for code in TRANSLATED {
        language(code).during(|| {
            let tap = |id| phone.tap(&[&Message::new(id, Vec::new()).text()]);
            let check = || assert_eq!(phone.run(script, Value::Null), true, "{code}");
            phone.open(&made_from(&lesson).html);
            check();
            tap("practise-skip");
            check();
            phone.drag("h2", "h3");
            check();
            tap("practise-try-again");
        });
    }
}
