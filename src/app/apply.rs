//! Applies queued actions. Nothing else changes the lesson or the screen.

use std::sync::Arc;

use eframe::egui::{Context, ViewportCommand};

use super::App;
use super::action::Action;
use super::screens::Screen;
use super::screens::show::Show;
use crate::chess::Bounds;
use crate::lesson::{Lesson, MAX_PAGES, Page, Task};
use crate::solve::Mode;
use crate::solve::words::{count, list};

impl App {
    /// Returns whether there were any. What an action queues is done before the actions after it.
    pub(super) fn apply(&mut self, ctx: &Context) -> bool {
        let actions = std::mem::take(&mut self.kit.actions);
        let any = !actions.is_empty();
        for action in actions {
            self.apply_one(ctx, action);
            self.apply(ctx);
        }
        any
    }

    fn apply_one(&mut self, ctx: &Context, action: Action) {
        match action {
            Action::Run(command) if self.can(command) => self.obey(ctx, command),
            Action::Run(_) => {}
            Action::EditPage(edit) => match (&mut self.screen, &mut self.games) {
                (Screen::Games, Some(games)) => edit(Arc::make_mut(&mut games.page)),
                (Screen::Solution(solution), _) => edit(Arc::make_mut(&mut solution.page)),
                (Screen::Show(show), _) => edit(Arc::make_mut(&mut show.page)),
                (Screen::Practise(practise), _) => edit(Arc::make_mut(&mut practise.page)),
                _ => {
                    let history = &mut self.document.history;
                    let mode = history.page().problem.mode;
                    history.edit_page(edit);
                    // A stored solution is the same in every mode, so whoever picks another wants its findings.
                    let Page { problem, task, .. } = &**history.page();
                    if problem.mode != mode {
                        self.writing.hide_solutions =
                            matches!(task, Some(Task::Play(_))) && problem.mode != Mode::None;
                    }
                }
            },
            Action::Type(field, edit) => self.document.history.type_in(field, edit),
            Action::TurnTo(index) => self.turn_to(index),
            Action::AddPages(pages) => self.add_pages(ctx, pages),
            Action::MovePages(gap) => {
                let chosen = self.writing.strip.chosen(&self.document.history);
                self.edit_lesson(|lesson, current| {
                    *current = lesson.move_pages(&chosen, gap.min(lesson.pages.len()))
                });
                let first = self.document.history.current();
                self.writing.strip.select(first..first + chosen.len());
            }
            Action::ChangeBoard(bounds) => self.change_board(bounds),
            Action::Play(step) => match &mut self.screen {
                Screen::Solution(solution) => solution.play(step),
                Screen::Practise(practise) => self
                    .kit
                    .queue(practise.try_out(move |attempt| attempt.play(step))),
                _ => {}
            },
            Action::SwitchTo(screen) => self.switch_to(ctx, screen),
            Action::GoOnPractising(run) => self.screen = Screen::Practise(run),
            Action::Copy(text, message) => {
                ctx.copy_text(text);
                self.kit.tell(message);
            }
            Action::KeepSolution(line) => {
                self.switch_to(ctx, Screen::Write);
                self.document
                    .history
                    .edit_page(|page| match &mut page.task {
                        Some(Task::Play(lines)) if lines.contains(&line) => {}
                        Some(Task::Play(lines)) => lines.push(line),
                        task => *task = Some(Task::Play(vec![line])),
                    });
            }
            Action::RememberLayout(layout) => self.settings.remember_layout(layout),
            Action::Refit => self.board.refit(),
            Action::Tell(message) => self.kit.message = Some(message),
            Action::Ask(mut dialog) => {
                if dialog.begin(ctx, &mut self.kit) {
                    self.keyboard.lend_to_dialog(ctx);
                    self.dialogs.push(dialog);
                }
            }
            Action::File(errand) => self.run_errand(ctx, errand),
        }
    }

    pub(super) fn switch_to(&mut self, ctx: &Context, screen: Screen) {
        let shows = |screen: &Screen| matches!(screen, Screen::Show(_));
        if shows(&screen) != shows(&self.screen) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(shows(&screen)));
        }
        self.keyboard.let_go(ctx);
        (self.screen, self.writing.hide_solutions) = (screen, false);
        self.kit.message = self
            .kit
            .message
            .take()
            .filter(|_| matches!(self.screen, Screen::Write));
        self.board.hide_cursor();
        self.board.refit();
    }

    fn turn_to(&mut self, index: usize) {
        match (&mut self.screen, &mut self.games) {
            (Screen::Games, Some(games)) => games.turn_to(index),
            (screen, _) => {
                self.document.history.turn_to(index);
                if let Screen::Show(show) = screen {
                    *show = Show::new(self.document.history.page());
                }
            }
        }
        self.writing.hide_solutions = false;
        self.board.refit();
    }

    /// An edit of the list of pages, after which the board may hold another.
    pub(super) fn edit_lesson(&mut self, edit: impl FnOnce(&mut Lesson, &mut usize)) {
        self.document.history.edit(edit);
        self.writing.strip.select([]);
        self.writing.hide_solutions = false;
        self.board.refit();
    }

    /// They go after the chosen pages. The empty page of a new lesson makes way for them.
    fn add_pages(&mut self, ctx: &Context, pages: Vec<Arc<Page>>) {
        let (history, added) = (&self.document.history, pages.len());
        if history.lesson().pages.len() + added > MAX_PAGES {
            return self.kit.tell(format!(
                "A lesson holds at most {MAX_PAGES} pages, so none was added."
            ));
        }
        let after = self
            .writing
            .strip
            .chosen(history)
            .last()
            .map_or(0, |last| last + 1);
        let is_blank = |page: &Arc<Page>| {
            **page == Page::new(page.position().clone(), page.problem.mode)
                && page.squares().next().is_none()
        };
        let makes_way = history.lesson().pages.iter().all(is_blank)
            && history.lesson().pages.len() == 1
            && !pages.iter().all(is_blank);
        let place = if makes_way { 0..1 } else { after..after };
        self.edit_lesson(|lesson, current| {
            *current = if added > 0 { place.start } else { *current };
            lesson.pages.splice(place, pages);
        });
        let first = self.document.history.current();
        self.writing.strip.select(first..first + added);
        match self.screen {
            Screen::Games => self
                .kit
                .tell(format!("Kept as page {} of the lesson.", first + 1)),
            Screen::Write => {}
            _ => self.switch_to(ctx, Screen::Write),
        }
    }

    fn change_board(&mut self, bounds: Bounds) {
        let tally = |page: &Page| {
            let lines = if let Some(Task::Play(lines)) = &page.task {
                lines.len()
            } else {
                0
            };
            [
                page.position().pieces().len(),
                page.problem.stars.len(),
                page.marks.len(),
                lines,
            ]
        };
        let history = &mut self.document.history;
        let before = tally(history.page());
        history.edit_page(|page| page.set_position(page.position().on(bounds)));
        let changes = before
            .into_iter()
            .zip(tally(history.page()))
            .zip(["piece", "star", "mark", "solution"]);
        let lost: Vec<_> = changes
            .filter(|((was, is), _)| was > is)
            .map(|((was, is), noun)| count(was - is, noun))
            .collect();
        if !lost.is_empty() {
            self.kit.tell(format!(
                "This board has no room for {}. Undo brings everything back.",
                list(lost.into_iter(), "and")
            ));
        }
    }
}
