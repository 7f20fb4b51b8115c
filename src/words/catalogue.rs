//! A language's Fluent messages, and the two functions that they may call.

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::{Message, Value};

const ENGLISH: &[&str] = &[
    include_str!("../../assets/locales/en/chess.ftl"),
    include_str!("../../assets/locales/en/command-line.ftl"),
    include_str!("../../assets/locales/en/dialogs.ftl"),
    include_str!("../../assets/locales/en/files.ftl"),
    include_str!("../../assets/locales/en/formats.ftl"),
    include_str!("../../assets/locales/en/homework.ftl"),
    include_str!("../../assets/locales/en/lessons.ftl"),
    include_str!("../../assets/locales/en/modes.ftl"),
    include_str!("../../assets/locales/en/outcomes.ftl"),
    include_str!("../../assets/locales/en/play.ftl"),
    include_str!("../../assets/locales/en/pupils.ftl"),
    include_str!("../../assets/locales/en/review.ftl"),
    include_str!("../../assets/locales/en/window.ftl"),
];

pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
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
        static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
            Catalogue::new("en", ENGLISH).expect("a test reads the built-in catalogue")
        });
        &CATALOGUE
    }

    /// `None` if the language's code or one of the files is malformed.
    pub fn new(language: &str, files: &[&str]) -> Option<Self> {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().ok()?]);
        // Isolating marks would land in the text as U+2068 and U+2069.
        bundle.set_use_isolating(false);
        bundle.add_function("FORM", form).ok()?;
        bundle.add_function("CAPITAL", capital).ok()?;
        for file in files {
            let resource = FluentResource::try_new(file.to_string()).ok()?;
            bundle.add_resource(resource).ok()?;
        }
        Some(Self { bundle })
    }

    pub fn format(&'static self, message: &Message) -> String {
        self.format_as(message.id, message, &Options::new())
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
