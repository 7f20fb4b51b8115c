//! A plain diagram: the pieces and the coach's marks, with no answer.

use super::{Answer, Copied, Group, Rules, Subject};
use crate::words::message;

pub static RULES: Rules = Rules {
    key: "none",
    digit: None,
    group: Group::More,
    subject: Subject::Nothing,
    label: || message!("diagram-label"),
    question: |_| message!("diagram-question"),
    solve: |_, _| Answer::default(),
    headline: |_, _| None,
    backdrop: None,
    is_map: false,
    show_hidden: None,
    copied: Copied::Sentences,
    exercise: None,
    task_choices: &[],
    planting: None,
    tactic: None,
};
