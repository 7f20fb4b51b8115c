//! Applies queued actions.

use std::sync::Arc;

use eframe::egui::{Context, ViewportCommand};

use super::App;
use super::screen_set::Showing;
use crate::app::context::{Action, Dialog, LessonEdit};
use crate::app::dialogs::{print_for_class, read_codes};
use crate::app::screens::PracticeScreen;
use crate::lesson::{NodeId, Page};
use crate::words::Language;

impl App {
    /// Returns whether there were any. What an action queues is done before the actions after it.
    pub(super) fn apply_actions(&mut self, ctx: &Context) -> bool {
        let mut actions = std::mem::take(&mut self.cx.actions);
        // Typing belongs to the page and move that were drawn, whatever a click in the same frame
        // turns to.
        actions.sort_by_key(|action| !matches!(action, Action::EditText(..)));
        let had_any = !actions.is_empty();
        for action in actions {
            self.apply(ctx, action);
            self.screens.active_mut().follow(&self.document.history);
            self.apply_actions(ctx);
        }
        had_any
    }

    fn apply(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Run(command) => self.run_command(ctx, command),
            Action::EditPage(edit) => {
                self.with_screen(ctx, |screen, work| screen.edit_page(edit, work))
            }
            Action::EditText(field, node, edit) => self.edit_text(field, node, edit),
            Action::TurnTo(index) => {
                self.with_screen(ctx, |screen, work| screen.turn_to(index, work))
            }
            Action::AddPages(pages) => self.add_pages(ctx, pages),
            Action::MovePages(gap) => {
                let (screens, mut work) = self.split(ctx);
                screens.write.move_selected_pages(gap, &mut work);
            }
            Action::ChangeBoard(bounds) => {
                let (screens, mut work) = self.split(ctx);
                screens.write.change_board(bounds, &mut work);
            }
            Action::Play(mv) => self.with_screen(ctx, |screen, work| screen.play(mv, work)),
            Action::KeepLine(line) => {
                self.with_screen(ctx, |screen, work| screen.keep_line(&line, work))
            }
            Action::StartPractice(run) => self.start_practice(ctx, *run),
            Action::TryAgain(practice) => {
                let screen = PracticeScreen::in_a_game(*practice);
                self.switch_to(ctx, Showing::Other(Box::new(screen)));
            }
            Action::PlayGame(page) => self.play_game(ctx, page),
            Action::ReviewGame(game) => self.review_game(ctx, *game),
            Action::ChoosePupil(seat) => self.choose_pupil(ctx, seat),
            Action::LeavePupilMode => self.leave_pupil_mode(ctx),
            Action::Step(step) => self.with_screen(ctx, |screen, work| screen.step(step, work)),
            Action::EditMoves(edit) => {
                self.with_screen(ctx, |screen, work| screen.edit_moves(edit, work))
            }
            Action::KeepInGame(page) => {
                if let Some(games) = &mut self.screens.games {
                    games.keep(page);
                }
            }
            Action::WakeScreen => self.with_screen(ctx, |screen, work| screen.wake(work)),
            Action::CopyText(text) => ctx.copy_text(text),
            Action::ReadCodes(text) => {
                let recent = self.settings.recent.clone();
                let busy = read_codes(text, &self.document, &self.home, recent, self.cx.now());
                self.cx.queue(busy);
            }
            Action::PrintForClass(class) => {
                let options = self.settings.sheet_options();
                self.cx.queue(print_for_class(
                    class,
                    self.cx.now(),
                    options,
                    Language::current(),
                ));
            }
            Action::RememberSheetOptions(options) => self.settings.set_sheet_options(options),
            Action::Language(action) => self.apply_language_action(ctx, action),
            Action::ResetView => self.board.reset_view(),
            Action::Tell(message) => self.cx.message = Some(message),
            Action::OpenDialog(dialog) => self.open_dialog(ctx, dialog),
            Action::File(action) => self.apply_file_action(ctx, action),
        }
    }

    fn edit_text(&mut self, field: &'static str, node: NodeId, edit: LessonEdit) {
        let history = &mut self.document.history;
        let old = history.page().clone();
        history.edit_text(field, node, |lesson, current| edit(lesson, *current));
        if old.position() != history.page().position()
            && let Some(lost) = old.moves_missing_from(history.page())
        {
            self.cx.tell(lost.text());
        }
    }

    fn add_pages(&mut self, ctx: &Context, pages: Vec<Arc<Page>>) {
        let (screens, mut work) = self.split(ctx);
        if let Some(first) = screens.write.add_pages(pages, &mut work) {
            screens.active_mut().on_pages_added(first, &mut work);
        }
    }

    fn open_dialog(&mut self, ctx: &Context, mut dialog: Box<dyn Dialog>) {
        if dialog.on_open(ctx, &mut self.cx) {
            self.keyboard.lend_to_dialog(ctx);
            self.dialogs.push(dialog);
        }
    }

    pub(super) fn switch_to(&mut self, ctx: &Context, showing: Showing) {
        let was_full_screen = self.screens.active().is_full_screen();
        if !matches!(showing, Showing::Write) {
            self.cx.message = None;
        }
        self.screens.showing = showing;
        let screen = self.screens.active();
        if screen.is_full_screen() != was_full_screen {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(screen.is_full_screen()));
        }
        self.keyboard.clear_focus(ctx);
        self.board.hide_cursor();
        self.board.reset_view();
        self.with_screen(ctx, |screen, work| screen.on_enter(work));
    }
}
