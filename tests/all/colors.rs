//! The colours, as seen with each kind of colour blindness.

use eframe::egui::Color32;
use forkboard::internals::app::theme::{DARK, LIGHT};
use forkboard::internals::draw::{BoardColors, Rgba};
use forkboard::internals::lesson::Brush;

type Matrix = [[f64; 3]; 3];

/// Normal sight, then Machado, Oliveira and Fernandes's matrices for protanopia, deuteranopia and
/// tritanopia.
const EYES: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [
        [0.152, 1.053, -0.205],
        [0.115, 0.786, 0.099],
        [-0.004, -0.048, 1.052],
    ],
    [
        [0.367, 0.861, -0.228],
        [0.280, 0.673, 0.047],
        [-0.012, 0.043, 0.969],
    ],
    [
        [1.256, -0.077, -0.179],
        [-0.078, 0.931, 0.148],
        [0.005, 0.691, 0.304],
    ],
];
const TO_XYZ: Matrix = [
    [0.434, 0.376, 0.190],
    [0.2126, 0.7152, 0.0722],
    [0.018, 0.109, 0.873],
];

fn transform(matrix: Matrix, rgb: [f64; 3]) -> [f64; 3] {
    let [red, green, blue] = rgb;
    matrix.map(|row| (row[0] * red + row[1] * green + row[2] * blue).clamp(0.0, 1.0))
}

/// An sRGB channel as an amount of light.
fn linear(channel: u8) -> f64 {
    ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4)
}

/// CIE XYZ, with white at 1.
fn xyz(color: [u8; 4], eye: Matrix) -> [f64; 3] {
    let [red, green, blue, _] = color.map(linear);
    transform(TO_XYZ, transform(eye, [red, green, blue]))
}

/// CIELAB, less the constant in its lightness, which no distance depends on.
fn lab(color: Rgba, eye: Matrix) -> [f64; 3] {
    let [x, y, z] = xyz(color.0, eye).map(|part| part.max(0.009).cbrt());
    [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
}

/// The least distance in CIELAB, over all the eyes. About 2 can just be noticed.
fn least_distance(first: Rgba, second: Rgba) -> f64 {
    let mut least = f64::MAX;
    for eye in EYES {
        let parts = lab(first, eye).into_iter().zip(lab(second, eye));
        let squared: f64 = parts.map(|(a, b)| (a - b).powi(2)).sum();
        least = least.min(squared.sqrt());
    }
    least
}

#[track_caller]
fn assert_distinct(marks: &[Rgba], board: &BoardColors) {
    let mut others = vec![board.light, board.dark];
    for &mark in marks {
        for &other in &others {
            let distance = least_distance(mark, other);
            assert!(distance >= 20.0, "{mark:?} and {other:?}: {distance}");
        }
        others.push(mark);
    }
}

/// WCAG's contrast ratio.
fn contrast(ink: Color32, paper: Color32, eye: Matrix) -> f64 {
    let ink = xyz(ink.to_array(), eye)[1] + 0.05;
    let paper = xyz(paper.to_array(), eye)[1] + 0.05;
    ink.max(paper) / ink.min(paper)
}

#[track_caller]
fn assert_readable(ink: Color32, paper: Color32) {
    for eye in EYES {
        let ratio = contrast(ink, paper, eye);
        assert!(ratio >= 4.5, "{ink:?} on {paper:?}: {ratio}");
    }
}

#[test]
fn marks_stand_apart_from_the_squares_and_from_each_other() {
    for board in [LIGHT.board, DARK.board] {
        assert_distinct(&[board.answer, board.danger, board.quiet], board);
        assert_distinct(&Brush::ALL.map(|brush| board.brush(brush)), board);
    }
}

#[test]
fn text_has_a_contrast_of_four_and_a_half() {
    for theme in [LIGHT, DARK] {
        for ink in [
            theme.text,
            theme.quiet,
            theme.answer,
            theme.right,
            theme.wrong,
        ] {
            assert_readable(ink, theme.panel);
            assert_readable(ink, theme.table);
        }
        assert_readable(theme.text, theme.button);
        assert_readable(Color32::WHITE, theme.chosen);
    }
}
