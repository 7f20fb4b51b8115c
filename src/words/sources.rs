//! The catalogues in `assets/locales/`, built into the binary.

/// A Fluent file's name and text.
pub type Source = (&'static str, &'static str);

macro_rules! files {
    ($code:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../assets/locales/", $code, "/", $name)))),*]
    };
}

macro_rules! language {
    ($code:literal $($more:literal)?) => {
        ($code, files!($code:
            "chess.ftl" "command-line.ftl" "dialogs.ftl" "files.ftl" "formats.ftl" "homework.ftl"
            "languages.ftl" "lessons.ftl" "modes.ftl" "outcomes.ftl" "play.ftl" "pupils.ftl"
            "review.ftl" "window.ftl" $($more)?
        ))
    };
}

/// English comes first. Its lesson texts are in the lessons themselves.
pub const BUILT_IN: [(&str, &[Source]); 5] = [
    language!("en"),
    language!("de" "lesson-texts.ftl"),
    language!("es" "lesson-texts.ftl"),
    language!("fr" "lesson-texts.ftl"),
    language!("ru" "lesson-texts.ftl"),
];
