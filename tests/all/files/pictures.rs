//! Worksheets and pictures.

use std::sync::Arc;

use forkboard::internals::draw::worksheet::{Layout, Paper, missing_letters, worksheet};
use forkboard::internals::draw::{Align, Picture, Rect, Shape, page_picture, text};
use forkboard::internals::export;
use forkboard::internals::lesson::{Page, Task};
use forkboard::internals::solve::Mode;

use crate::boards::exercise;

fn fork(note: &str) -> Arc<Page> {
    Page {
        note: note.into(),
        ..exercise("r3k3/8/8/3N4/8/8/8/4K3 w", Mode::Forks, Task::Find)
    }
    .into()
}

fn texts(sheet: &Picture) -> Vec<(Rect, &str)> {
    let boxes = sheet.shapes.iter().filter_map(|shape| match shape {
        Shape::Text {
            at,
            align: Align::Left,
            size,
            bold,
            text,
            ..
        } if !text.is_empty() => Some((
            Rect::new(
                at.x,
                at.y - size / 2.0,
                text::width(text, *size, *bold),
                *size,
            ),
            text.as_str(),
        )),
        _ => None,
    });
    boxes.collect()
}

#[test]
fn in_every_layout_words_stay_on_the_paper_and_off_each_other_and_the_key_is_apart() {
    let mut pages = vec![fork("A short note."); 12];
    pages[1] = fork(&format!(
        "{}{} END",
        "Длинная заметка, μακριά. ".repeat(80),
        "x".repeat(200)
    ));
    for (per_sheet, paper) in
        (1..=12).flat_map(|number| [(number, Paper::A4), (number, Paper::Letter)])
    {
        let sheets = worksheet(
            "Forks",
            &pages,
            Layout {
                paper,
                per_sheet,
                key: true,
            },
        );
        let says =
            |sheet: &Picture, words: &str| texts(sheet).iter().any(|text| text.1.contains(words));
        assert_eq!(
            sheets.iter().filter(|sheet| says(sheet, "Name")).count(),
            12_usize.div_ceil(per_sheet)
        );
        assert!(
            sheets
                .iter()
                .all(|sheet| !(says(sheet, "Name") && says(sheet, "Nc7+")))
        );
        assert!(
            ["END", "Nc7+", "White to move."]
                .iter()
                .all(|words| sheets.iter().any(|sheet| says(sheet, words)))
        );
        for sheet in &sheets {
            let (paper, texts) = (
                Rect::new(0.0, 0.0, sheet.width, sheet.height).grown(-30.0),
                texts(sheet),
            );
            let boards = sheet.shapes.iter().filter_map(|shape| {
                if let Shape::Checker { rect, .. } = shape {
                    Some(*rect)
                } else {
                    None
                }
            });
            let boxes: Vec<_> = texts.iter().map(|text| text.0).chain(boards).collect();
            for (index, rect) in boxes.iter().enumerate() {
                assert_eq!(rect.cut(paper), *rect, "{per_sheet} to a sheet");
                assert!(
                    boxes[..index]
                        .iter()
                        .all(|other| other.cut(*rect).width() * other.cut(*rect).height() == 0.0)
                );
            }
        }
    }
}

#[test]
fn a_note_stays_text_in_svg_and_a_missing_letter_is_named() {
    let page = fork("<script>alert(\"π\")</script> & \u{1} Ж");
    let svg = export::svg(&page_picture(&page, false));
    assert!(
        svg.contains("&lt;script&gt;")
            && svg.contains("&amp;")
            && svg.contains('Ж')
            && !svg.contains("<script")
    );
    assert!(
        export::png(&page_picture(&page, false))
            .unwrap()
            .starts_with(b"\x89PNG")
    );
    assert_ne!(page_picture(&page, false), page_picture(&page, true));
    assert_eq!(missing_letters("Ωé", &[page]), None);
    assert!(
        missing_letters("", &[fork("将")])
            .unwrap()
            .contains("U+5C06")
    );
}
