//! A short shower of stars over the board, at the end of a lesson.

use eframe::egui::{Align2, Rect, Ui, pos2};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::app::widgets::theme::{DARK, LIGHT, font};

const SECONDS: f32 = 2.2;
const STARS: usize = 48;
const SECONDS_PER_FRAME: f32 = 1.0 / 40.0;

#[derive(Default)]
pub struct Confetti {
    start_time: Option<f64>,
}

impl Confetti {
    pub fn draw(&mut self, ui: &Ui, room: Rect) {
        let now = ui.input(|input| input.time);
        let age = (now - *self.start_time.get_or_insert(now)) as f32 / SECONDS;
        if age >= 1.0 {
            return;
        }
        let colors = [DARK.gold, LIGHT.gold, LIGHT.answer, DARK.right];
        let painter = ui.painter().with_clip_rect(room);
        // The same seed gives each star the same path in every frame.
        let mut rng = Pcg32::seed_from_u64(1);
        for index in 0..STARS {
            let sway = 0.03 * (age * 9.0 + index as f32).sin();
            let x = rng.random_range(0.05..0.95) + sway;
            let y = age * rng.random_range(1.8..2.6) - rng.random_range(0.05..0.7);
            let place = pos2(
                room.left() + x * room.width(),
                room.top() + y * room.height(),
            );
            let size = if index % 3 == 0 { 46.0 } else { 30.0 };
            let color = colors[index % colors.len()];
            painter.text(place, Align2::CENTER_CENTER, "★", font(size, false), color);
        }
        ui.request_repaint_after_secs(SECONDS_PER_FRAME);
    }
}
