//! The colours, as seen with each kind of colour blindness.

use forkboard::internals::app::theme::{DARK, LIGHT};
use forkboard::internals::lesson::Brush;

/// Normal sight, then Machado, Oliveira and Fernandes's matrices for protanopia, deuteranopia and tritanopia.
const EYES: [[[f64; 3]; 3]; 4] = [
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
const TO_XYZ: [[f64; 3]; 3] = [
    [0.434, 0.376, 0.190],
    [0.2126, 0.7152, 0.0722],
    [0.018, 0.109, 0.873],
];

/// CIE XYZ, with white at 1.
fn seen(colour: [u8; 4], eye: [[f64; 3]; 3]) -> [f64; 3] {
    let times = |matrix: [[f64; 3]; 3], rgb: [f64; 3]| {
        matrix.map(|row| {
            (0..3)
                .map(|at| row[at] * rgb[at])
                .sum::<f64>()
                .clamp(0.0, 1.0)
        })
    };
    let linear = [0, 1, 2]
        .map(|at| f64::from(colour[at]) / 255.0)
        .map(|part| ((part + 0.055) / 1.055).powf(2.4));
    times(TO_XYZ, times(eye, linear))
}

/// The least distance in CIELAB, over all the eyes. About 2 can just be noticed.
fn apart(a: [u8; 4], b: [u8; 4]) -> f64 {
    let lab = |xyz: [f64; 3]| {
        let [x, y, z] = xyz.map(|part| part.max(0.009).cbrt());
        [116.0 * y, 500.0 * (x - y), 200.0 * (y - z)]
    };
    let distance = |eye| {
        lab(seen(a, eye))
            .into_iter()
            .zip(lab(seen(b, eye)))
            .map(|(a, b)| (a - b).powi(2))
            .sum::<f64>()
            .sqrt()
    };
    EYES.map(distance).into_iter().fold(f64::MAX, f64::min)
}

#[test]
fn marks_stand_apart_from_the_squares_and_from_each_other() {
    for inks in [LIGHT.board, DARK.board] {
        for marks in [
            vec![inks.answer, inks.danger, inks.quiet],
            Brush::ALL.map(|brush| inks.brush(brush)).into(),
        ] {
            for (index, mark) in marks.iter().enumerate() {
                for other in marks[..index].iter().chain([&inks.light, &inks.dark]) {
                    assert!(
                        apart(mark.0, other.0) >= 20.0,
                        "{mark:?} and {other:?}: {}",
                        apart(mark.0, other.0)
                    );
                }
            }
        }
    }
}

#[test]
fn text_has_a_contrast_of_four_and_a_half() {
    for theme in [LIGHT, DARK] {
        let inks = [
            theme.text,
            theme.quiet,
            theme.answer,
            theme.right,
            theme.wrong,
        ];
        let pairs = inks
            .into_iter()
            .flat_map(|ink| [(ink, theme.panel), (ink, theme.table)]);
        for (ink, paper) in pairs.chain([
            (theme.text, theme.button),
            (eframe::egui::Color32::WHITE, theme.chosen),
        ]) {
            for eye in EYES {
                let [a, b] = [ink, paper].map(|colour| seen(colour.to_array(), eye)[1] + 0.05);
                assert!(
                    a.max(b) / a.min(b) >= 4.5,
                    "{ink:?} on {paper:?}: {}",
                    a.max(b) / a.min(b)
                );
            }
        }
    }
}
