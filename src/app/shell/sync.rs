//! Keeps the desktop's window and the files on the disk in step with the app.

use eframe::egui::{Context, Theme, Vec2, ViewportCommand};

use super::App;
use crate::app::command::Command;
use crate::app::dialogs::Question;
use crate::app::layout::SMALLEST_WINDOW;
use crate::words::tr;

/// A window of this size is on a screen that is seen from further off.
const LARGE_WINDOW: Vec2 = Vec2::new(1_600.0, 940.0);

const TITLE_BAR: f32 = 40.0;

/// In the desktop's own units, whatever the interface's scale.
fn window_size(ctx: &Context) -> Vec2 {
    (ctx.content_rect().size() * ctx.zoom_factor()).round()
}

impl App {
    pub(super) fn window_title(&self) -> String {
        tr!("window-title", lesson = self.title.as_str())
    }

    /// Brings the theme and the title bar up to date.
    pub(super) fn sync_window(&mut self, ctx: &Context) {
        if let Some(is_dark) = self.settings.dark {
            let theme = if is_dark { Theme::Dark } else { Theme::Light };
            if theme != ctx.theme() {
                ctx.set_theme(theme);
                ctx.request_repaint();
            }
        }
        let mut title = self.document.name();
        if self.pupil_mode.is_some() {
            title = Command::PupilMode.label();
        } else if self.document.is_unsaved() {
            title.insert_str(0, "• ");
        }
        if title != self.title {
            self.title = title;
            ctx.send_viewport_cmd(ViewportCommand::Title(self.window_title()));
        }
    }

    pub(super) fn sync_zoom(&self, ctx: &Context) {
        let size = window_size(ctx);
        let is_large = size.x >= LARGE_WINDOW.x && size.y >= LARGE_WINDOW.y;
        let wanted = self.settings.scale * if is_large { 1.25 } else { 1.0 };
        let eighths_that_fit = ((size / SMALLEST_WINDOW).min_elem() * 8.0).floor();
        let zoom = wanted.min((eighths_that_fit / 8.0).max(0.75));
        if zoom != ctx.zoom_factor() {
            ctx.set_zoom_factor(zoom);
        }
    }

    /// Remembers the window's size, once it has the size that it should start with.
    pub(super) fn sync_window_size(&mut self, ctx: &Context) {
        let viewport = ctx.input(|input| input.viewport().clone());
        // Some desktops will not maximise a window until it shows, which is after its first frame.
        if ctx.cumulative_frame_nr() < 2 {
            let height = window_size(ctx).y + TITLE_BAR;
            let is_too_tall = viewport
                .monitor_size
                .is_some_and(|monitor| height > monitor.y);
            if self.settings.maximized || (self.settings.window.is_none() && is_too_tall) {
                ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
            }
            return;
        }
        if viewport.fullscreen == Some(true) || self.screens.active().is_full_screen() {
            return;
        }
        self.settings.maximized = viewport.maximized == Some(true);
        if !self.settings.maximized {
            self.settings.window = Some(window_size(ctx).into());
        }
    }

    pub(super) fn store_settings(&mut self) {
        if self.has_started_for_coach {
            self.settings.last = self.document.origin.storable();
            self.settings.page = self.document.history.current();
        }
        if self.settings != self.written_settings {
            self.written_settings = self.settings.clone();
            let settings = self.settings.clone();
            self.settings_writer.write(move || Ok(settings.text()));
        }
    }

    pub(super) fn store_unsaved_work(&mut self, ctx: &Context) {
        if self.document.is_unsaved() && !self.is_quitting {
            self.recovery.keep(&self.document);
        } else {
            self.recovery.keep_nothing();
        }
        if let Some(cause) = self.recovery.failure() {
            let text = tr!("recovery-not-kept", cause = cause);
            self.dialogs.push(Box::new(Question::notice(
                tr!("recovery-not-kept-title"),
                text,
            )));
            ctx.request_repaint();
        }
    }
}
