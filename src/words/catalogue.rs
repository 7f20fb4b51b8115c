//! A language's Fluent messages, and the two functions that they may call.

use std::borrow::Cow;
use std::collections::HashSet;
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::sources::BUILT_IN;
use super::{Letters, Message, Value, message, spelled};

pub struct Catalogue {
    /// Such as `de` or `pt-BR`.
    pub code: String,
    bundle: FluentBundle<FluentResource>,
    /// The English messages that are in the bundle only for the others to refer to.
    borrowed: HashSet<String>,
    letters: OnceLock<Letters>,
}

/// Each is made once, and never changes.
impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

/// Variables that a sentence hands down to a phrase, such as `case: "dative"`.
type Options = Vec<(String, String)>;

/// A message inside another. It is put into words only once the sentence has said in which form.
#[derive(Clone)]
struct Phrase {
    catalogue: &'static Catalogue,
    message: Arc<Message>,
    options: Options,
}

impl Catalogue {
    pub fn english() -> &'static Self {
        Self::built_in("en").expect("English is built in")
    }

    /// It is parsed when first asked for.
    pub fn built_in(code: &str) -> Option<&'static Self> {
        static PARSED: [OnceLock<Catalogue>; BUILT_IN.len()] =
            [const { OnceLock::new() }; BUILT_IN.len()];
        let index = BUILT_IN.iter().position(|(known, _)| *known == code)?;
        Some(PARSED[index].get_or_init(|| {
            let texts: Vec<_> = BUILT_IN[index].1.iter().map(|&(_, text)| text).collect();
            Self::new(code, &texts, HashSet::new()).expect("a test reads the built-in catalogues")
        }))
    }

    /// A later text overrides an earlier one. `None` if the code or a text is malformed.
    pub(super) fn new(code: &str, texts: &[&str], borrowed: HashSet<String>) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().ok()?]);
        // Isolating marks would land in the text as U+2068 and U+2069.
        bundle.set_use_isolating(false);
        bundle.add_function("FORM", form).ok()?;
        bundle.add_function("CAPITAL", capital).ok()?;
        for text in texts {
            bundle.add_resource_overriding(FluentResource::try_new(text.to_string()).ok()?);
        }
        Some(Self {
            code: code.into(),
            bundle,
            borrowed,
            letters: OnceLock::new(),
        })
    }

    pub fn has(&self, id: &str) -> bool {
        self.bundle.has_message(id) && !self.borrowed.contains(id)
    }

    /// What the language calls itself.
    pub fn name(&'static self) -> String {
        let name = message!("language-name");
        if self.has(name.id) {
            self.format(&name)
        } else {
            self.code.clone()
        }
    }

    pub fn letters(&'static self) -> Letters {
        *self.letters.get_or_init(|| {
            let letters = self.format(&message!("piece-letters"));
            Letters::parse(letters.leak()).unwrap_or(Letters::ENGLISH)
        })
    }

    /// A sentence that it lacks is English as a whole, with the phrases inside it.
    pub fn format(&'static self, message: &Message) -> String {
        self.format_with(message.id, message)
    }

    /// The message `id`, with the variables of another.
    pub(super) fn format_with(&'static self, id: &str, message: &Message) -> String {
        let catalogue = if self.has(id) { self } else { Self::english() };
        catalogue.format_as(id, message, &Options::new())
    }

    fn format_as(&'static self, id: &str, message: &Message, options: &Options) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|found| found.value()) else {
            return id.to_string();
        };
        let mut arguments = FluentArgs::with_capacity(options.len() + message.variables.len());
        for (name, value) in options {
            arguments.set(name, value);
        }
        for (name, value) in &message.variables {
            arguments.set(*name, self.argument(value, options));
        }
        // A selector whose option was not given takes its default, which Fluent counts as an error.
        let mut errors = Vec::new();
        self.bundle
            .format_pattern(pattern, Some(&arguments), &mut errors)
            .into_owned()
    }

    fn argument<'a>(&'static self, value: &'a Value, options: &Options) -> FluentValue<'a> {
        match value {
            Value::Text(text) => text.into(),
            Value::Notation(moves) => spelled(moves).into(),
            Value::Key(key) => (*key).into(),
            Value::Number(number) => number.into(),
            Value::Phrase(message) => FluentValue::Custom(Box::new(Phrase {
                catalogue: self,
                message: message.clone(),
                options: options.clone(),
            })),
        }
    }
}

impl Phrase {
    fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        let FluentValue::Custom(custom) = value else {
            return None;
        };
        custom.as_ref().as_any().downcast_ref()
    }

    fn text(&self) -> String {
        self.catalogue
            .format_as(self.message.id, &self.message, &self.options)
    }
}

/// `FORM($piece, case: "dative")` words a phrase with more variables, which reach the phrases
/// inside it too. `FORM($piece, as: "piece-gender")` gives its variables to another message.
fn form<'a>(values: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let [value] = values else {
        return FluentValue::Error;
    };
    let Some(phrase) = Phrase::of(value) else {
        return value.clone();
    };
    let mut id = phrase.message.id;
    let mut options = phrase.options.clone();
    for (name, option) in named.iter() {
        let FluentValue::String(option) = option else {
            return FluentValue::Error;
        };
        if name == "as" {
            id = option;
        } else {
            options.push((name.to_string(), option.to_string()));
        }
    }
    phrase
        .catalogue
        .format_as(id, &phrase.message, &options)
        .into()
}

/// `CAPITAL($piece)` begins a sentence with a phrase.
fn capital<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let text = match values {
        [FluentValue::String(text)] => text.to_string(),
        [value] => Phrase::of(value).map(Phrase::text).unwrap_or_default(),
        _ => return FluentValue::Error,
    };
    let mut letters = text.chars();
    match letters.next() {
        Some(first) => format!("{}{}", first.to_uppercase(), letters.as_str()).into(),
        None => text.into(),
    }
}

impl FluentType for Phrase {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &intl_memoizer::IntlLangMemoizer) -> Cow<'static, str> {
        self.text().into()
    }

    fn as_string_threadsafe(
        &self,
        _: &intl_memoizer::concurrent::IntlLangMemoizer,
    ) -> Cow<'static, str> {
        self.text().into()
    }
}

impl PartialEq for Phrase {
    fn eq(&self, other: &Self) -> bool {
        self.message == other.message && self.options == other.options
    }
}

impl std::fmt::Debug for Phrase {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.message.fmt(formatter)
    }
}
