//! Lists and quotations inside a sentence.

use super::{Message, Value, message};
use crate::chess::{Bounds, Square};

/// A longer list ends in "and 5 more".
const LONGEST_LIST: usize = 8;
const LONGEST_QUOTATION: usize = 40;

/// "a, b and c".
pub fn all_of(items: impl ExactSizeIterator<Item = impl Into<Value>>) -> Value {
    join(items, comma, and)
}

/// "a, b or c".
pub fn one_of(items: impl ExactSizeIterator<Item = impl Into<Value>>) -> Value {
    join(items, comma, or)
}

/// "a, b, c".
pub fn in_turn(items: Vec<Message>) -> Value {
    join(items.into_iter(), comma, comma)
}

/// "a1, b3 and c5", or with `alternatives`, "a1, b3 or c5".
pub fn square_list(bounds: Bounds, squares: &[Square], alternatives: bool) -> Value {
    let names = squares.iter().map(|&square| bounds.name(square));
    // Squares written `x,y` have commas of their own.
    let separator = if bounds.has_letters() {
        comma
    } else {
        semicolon
    };
    join(names, separator, if alternatives { or } else { and })
}

/// The start of some input, in quotation marks.
pub fn quoted(text: &str) -> Message {
    let mut start: String = text.chars().take(LONGEST_QUOTATION).collect();
    if start.len() < text.len() {
        start.push('…');
    }
    message!("quoted", text = start)
}

type Joiner = fn(Value, Value) -> Message;

fn join(
    items: impl ExactSizeIterator<Item = impl Into<Value>>,
    separator: Joiner,
    conjunction: Joiner,
) -> Value {
    let total = items.len();
    let mut values: Vec<Value> = items.take(LONGEST_LIST).map(Into::into).collect();
    if total > LONGEST_LIST {
        values.push(message!("list-more", count = total - LONGEST_LIST).into());
    }
    let Some(last) = values.pop() else {
        return Value::from("");
    };
    match values
        .into_iter()
        .reduce(|first, next| separator(first, next).into())
    {
        Some(first) => conjunction(first, last).into(),
        None => last,
    }
}

fn comma(first: Value, next: Value) -> Message {
    message!("list-comma", first = first, next = next)
}

fn semicolon(first: Value, next: Value) -> Message {
    message!("list-semicolon", first = first, next = next)
}

fn and(first: Value, last: Value) -> Message {
    message!("list-and", first = first, last = last)
}

fn or(first: Value, last: Value) -> Message {
    message!("list-or", first = first, last = last)
}

/// Whole sentences, as one paragraph.
pub fn sentences(messages: &[Message]) -> String {
    let texts: Vec<_> = messages.iter().map(Message::text).collect();
    texts.join(" ")
}

/// What a user wrote, where a message is wanted.
pub fn own_words(text: &str) -> Message {
    message!("own-words", text = text)
}

/// A main clause, standing alone.
pub fn as_sentence(clause: Message) -> Message {
    message!("sentence", clause = clause)
}
