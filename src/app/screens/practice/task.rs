//! The panel beside an exercise.

use eframe::egui::{
    Align, Button, Label, Layout, Rect, RichText, Role, Sense, Ui, WidgetInfo, vec2,
};

use crate::app::board::BoardView;
use crate::app::command::Command;
use crate::app::context::{Run, UiContext};
use crate::app::widgets::controls::{bold, live, main_button, tinted};
use crate::app::widgets::theme::colors;
use crate::modes::Row;
use crate::practice::{Attempt, Feedback, PageResult, Practice, Verdict};
use crate::words::{sentences, tr};

/// `rows` is the answer of a page that is no exercise.
pub fn words(ui: &mut Ui, attempt: &Attempt, rows: Option<&[Row]>, size: f32) {
    let page = &attempt.page;
    let colors = colors(ui);
    if !page.title.is_empty() {
        ui.label(bold(&page.title, size * 1.25));
    }
    let note = attempt.note();
    if let Some(moves) = attempt.moves_told() {
        live(ui.label(bold(moves, size).color(colors.quiet)));
    } else if !note.is_empty() {
        live(ui.label(RichText::new(note).size(size)));
    }
    let task = attempt.task_told();
    if let Some(rows) = rows {
        let findings = sentences(&attempt.findings_told(rows));
        ui.label(RichText::new(findings).size(size).color(colors.answer));
    } else if let Some(excuse) = attempt.excuse() {
        ui.weak(excuse.text());
    } else if !task.is_empty() {
        live(ui.label(bold(sentences(&task), size).color(colors.answer)));
    }
    if let Some(feedback) = &attempt.feedback {
        feedback_card(ui, feedback, size);
    }
}

pub fn progress(ui: &mut Ui, run: &Run) {
    let practice = &run.practice;
    let number = practice.pages_done() + 1;
    let total = practice.page_count();
    let place = tr!("practise-page-of", number = number, total = total);
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.weak(place);
            if let Some(lesson) = &run.lesson {
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(Label::new(RichText::new(lesson.title()).weak()).truncate());
                });
            }
        });
    });
    page_bar(ui, practice);
}

/// A piece for each page, coloured as it went.
fn page_bar(ui: &mut Ui, practice: &Practice) {
    let colors = colors(ui);
    let (room, bar) = ui.allocate_exact_size(vec2(ui.available_width(), 8.0), Sense::hover());
    bar.widget_info(|| {
        WidgetInfo::labeled(Role::ProgressIndicator, true, tr!("practise-progress"))
    });
    let width = room.width() / practice.page_count() as f32;
    let gap = if width > 6.0 { 2.0 } else { 0.0 };
    for index in 0..practice.page_count() {
        let color = match practice.result_of(index) {
            _ if index == practice.pages_done() => colors.chosen,
            None => colors.button,
            Some(PageResult::Read) => colors.quiet,
            Some(PageResult::FirstTry) => colors.right,
            Some(PageResult::Missed) => colors.gold,
        };
        let corner = room.min + vec2(index as f32 * width, 0.0);
        let piece = Rect::from_min_size(corner, vec2(width - gap, room.height()));
        ui.painter().rect_filled(piece, gap, color);
    }
}

fn feedback_card(ui: &mut Ui, feedback: &Feedback, size: f32) {
    let colors = colors(ui);
    let heading = feedback.verdict.heading().text();
    let color = match feedback.verdict {
        Verdict::Solved | Verdict::Right | Verdict::AsGood => colors.right,
        Verdict::OnTheWay | Verdict::OtherReply => colors.answer,
        Verdict::Wrong => colors.wrong,
        Verdict::Slip | Verdict::Unknown | Verdict::Hint => colors.quiet,
    };
    let card = tinted(ui, color, |ui| {
        ui.label(bold(heading, size * 1.1).color(color));
        live(ui.label(RichText::new(sentences(&feedback.sentences)).size(size)));
    });
    let has_just_tried =
        ui.input(|input| input.pointer.any_released() || !input.keys_down.is_empty());
    if has_just_tried {
        card.response.scroll_to_me(None);
    }
}

/// Skip is never where Next was, or a double click would skip an exercise.
pub fn buttons(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView, attempt: &Attempt) {
    let is_done = attempt.input().is_none();
    back_button(ui, cx);
    if !is_done {
        hint_button(ui, cx);
    }
    // Four buttons are too many for German.
    if !is_done && !board.is_playing_line() {
        skip_button(ui, cx);
    }
    let label = match attempt.page.task {
        _ if !attempt.has_more() => tr!("practise-next"),
        Some(_) => tr!("practise-other-reply"),
        None => Command::NextMove.label(),
    };
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if board.is_playing_line() {
            try_again_button(ui, board);
        } else if is_done {
            next_button(ui, cx, &label);
        }
        if is_done && attempt.has_more() {
            skip_button(ui, cx);
        }
    });
}

/// For one moment of a game that is being reviewed.
pub fn moment_buttons(ui: &mut Ui, cx: &mut UiContext, board: &mut BoardView, attempt: &Attempt) {
    if attempt.input().is_some() {
        hint_button(ui, cx);
    }
    if board.is_playing_line() {
        try_again_button(ui, board);
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.button(tr!("practise-back-to-game")).clicked() {
            cx.queue(Command::Games);
        }
    });
}

pub fn game_buttons(ui: &mut Ui, cx: &mut UiContext, is_done: bool) {
    back_button(ui, cx);
    if is_done {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            next_button(ui, cx, &tr!("practise-next"));
        });
    } else {
        skip_button(ui, cx);
    }
}

fn next_button(ui: &mut Ui, cx: &mut UiContext, label: &str) {
    if main_button(ui, label).clicked() {
        cx.queue(Command::NextMove);
    }
}

fn try_again_button(ui: &mut Ui, board: &mut BoardView) {
    if main_button(ui, &tr!("practise-try-again")).clicked() {
        board.end_playback();
    }
}

fn hint_button(ui: &mut Ui, cx: &mut UiContext) {
    if ui.button(Command::Hint.label()).clicked() {
        cx.queue(Command::Hint);
    }
}

fn skip_button(ui: &mut Ui, cx: &mut UiContext) {
    if ui.button(tr!("practise-skip")).clicked() {
        cx.queue(Command::Forward);
    }
}

fn back_button(ui: &mut Ui, cx: &mut UiContext) {
    let button = Button::new(Command::Back.label());
    if ui
        .add_enabled(cx.enabled.contains(&Command::Back), button)
        .clicked()
    {
        cx.queue(Command::Back);
    }
}
