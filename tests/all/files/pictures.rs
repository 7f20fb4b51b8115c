//! A page as SVG and PNG.

use std::sync::Arc;

use forkboard::internals::draw::worksheet::missing_letters;
use forkboard::internals::draw::{Align, Picture, Point, Rgba, Shape, page_picture, text};
use forkboard::internals::export;
use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::modes::Mode;
use resvg::usvg::fontdb::Source;
use resvg::usvg::{Options, Tree};

use super::{FORK, assert_contains};
use crate::boards::exercise;

const FONT_SIZE: f64 = 100.0;

pub fn fork_with_note(note: &str) -> Arc<Page> {
    let mut page = exercise(FORK, Mode::Forks, Task::Find);
    page.note = note.into();
    Arc::new(page)
}

#[test]
fn a_note_stays_text_in_svg_and_a_missing_letter_is_named() {
    let page = fork_with_note("<script>alert(\"π\")</script> & \u{1} Ж");
    let picture = page_picture(&page, false);
    let svg = export::svg(&picture);
    assert_contains(&svg, "&lt;script&gt;");
    assert_contains(&svg, "&amp;");
    assert_contains(&svg, "Ж");
    assert!(!svg.contains("<script"));
    assert!(export::png(&picture).unwrap().starts_with(b"\x89PNG"));
    assert_ne!(picture, page_picture(&page, true));

    assert_eq!(missing_letters("Ωé", &[page]), None);
    let warning = missing_letters("", &[fork_with_note("将")]).unwrap();
    assert_contains(&warning.text(), "U+5C06");
}

/// The width of a word as the library that makes PNGs and PDFs sets it.
fn printed_width(word: &str, bold: bool) -> f64 {
    let picture = Picture {
        width: 600.0,
        height: 200.0,
        shapes: vec![Shape::Text {
            at: Point::new(10.0, 100.0),
            align: Align::Left,
            size: FONT_SIZE,
            bold,
            color: Rgba::BLACK,
            text: word.into(),
        }],
    };
    let mut options = Options::default();
    for file in text::font_files() {
        let font = Source::Binary(Arc::new(file));
        options.fontdb_mut().load_font_source(font);
    }
    let tree = Tree::from_str(&export::svg(&picture), &options).unwrap();
    f64::from(tree.root().bounding_box().width())
}

#[test]
fn a_sign_typed_for_an_apostrophe_keeps_its_own_width() {
    for bold in [false, true] {
        let without = printed_width("Dont", bold);
        for sign in ["`", "´", "¨", "ʼ"] {
            let added = printed_width(&format!("Don{sign}t"), bold) - without;
            let measured = text::width(sign, FONT_SIZE, bold);
            assert!(
                (added - measured).abs() < measured / 10.0,
                "{sign} adds {added}, not {measured}"
            );
        }
    }
}
