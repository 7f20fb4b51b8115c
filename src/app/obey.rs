//! What each command does, and when it can be used.

use std::sync::Arc;

use eframe::egui::{Context, Id, Theme, ViewportCommand};

use super::App;
use super::action::Action;
use super::command::{Command, Reach};
use super::dialogs::{self, Question};
use super::files::{Document, Errand, Origin, Purpose, Then, copy_as};
use super::screens::Screen;
use super::screens::show::Show;
use super::screens::solution::Solution;
use crate::chess::{Bounds, Position};
use crate::format::{fen, lesson_file, pgn, typed};
use crate::lesson::{Lesson, Page};
use crate::solve::words::{capital, count};

const ZOOM: f64 = 1.6;
const SCALE_STEP: f32 = 0.125;

impl App {
    pub(super) fn can(&self, command: Command) -> bool {
        let history = &self.document.history;
        match (command, &self.screen) {
            (Command::AddPage | Command::Paste, Screen::Games)
            | (Command::Undo, Screen::Solution(_)) => true,
            (_, screen)
                if command.reach() == Reach::Writing && !matches!(screen, Screen::Write) =>
            {
                false
            }
            (Command::Undo, _) => history.can_undo(),
            (Command::Redo, _) => history.can_redo(),
            (Command::Games, _) => self.games.is_some(),
            (Command::GoTo | Command::KeepView, _) => {
                super::board::BoardView::is_large(history.page().position().bounds())
            }
            (Command::Hint, screen) => matches!(screen, Screen::Practise(_)),
            _ => true,
        }
    }

    pub(super) fn obey(&mut self, ctx: &Context, command: Command) {
        use Command::*;
        let page = self.table().0.clone();
        let (kit, history) = (&mut self.kit, &self.document.history);
        let (chosen, current) = (self.writing.strip.chosen(history), history.current());
        let chosen_pages = || {
            chosen
                .iter()
                .map(|&index| history.lesson().pages[index].clone())
                .collect::<Vec<_>>()
        };
        match command {
            New => kit.queue(Errand::Leave(Then::open(Document::new(
                Lesson::blank(),
                Origin::New,
            )))),
            NewWindow => self.new_window(),
            Open => kit.queue(Errand::Choose(Purpose::Open)),
            Save => kit.queue(Errand::Save(Then::Stay)),
            SaveAs => kit.queue(Errand::Choose(Purpose::Save(Then::Stay))),
            Print => kit.queue(dialogs::Print::new(
                history.lesson().clone(),
                chosen,
                self.settings.layout(),
            )),
            Picture => kit.queue(behind_the_frame(|| dialogs::Picture::new(page).into())),
            SavePgn => kit.queue(copy_as(&self.document, "pgn", pgn::export)),
            SaveFen => kit.queue(copy_as(&self.document, "fen", fen::export)),
            Quit => kit.queue(Errand::Leave(Then::Quit)),

            Undo if matches!(self.screen, Screen::Solution(_)) => kit.queue(Back),
            Undo | Redo => self.step_history(command == Undo),
            CopyPages => {
                let pages = Lesson {
                    title: String::new(),
                    pages: chosen_pages(),
                };
                let message = format!(
                    "Copied {}. Paste into this lesson or another.",
                    count(chosen.len(), "page")
                );
                kit.queue(behind_the_frame(move || match lesson_file::write(&pages) {
                    Ok(text) => Action::Copy(text, message),
                    Err(fault) => Action::Tell(capital(&fault.to_string())),
                }));
            }
            Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            CopyFen => match fen::write(page.position()) {
                Some(fen) => kit.queue(Action::Copy(fen.clone(), format!("Copied {fen}"))),
                None => kit.tell("FEN holds only the 8×8 board, so nothing was copied."),
            },
            CopyAnswer => {
                let spelling = self.writing.typed.spelling;
                let text = move || {
                    typed::spell(&page.problem, &crate::solve::solve(&page.problem), spelling)
                };
                kit.queue(behind_the_frame(move || {
                    Action::Copy(text(), "The answer is copied.".into())
                }));
            }

            Flip => kit.edit_page(|page| page.view.flipped ^= true),
            SwitchTurn => {
                kit.edit_page(|page| page.problem.position.set_turn(!page.position().turn()))
            }
            Clear => {
                kit.edit_page(|page| page.reset_to(Position::new(page.position().bounds(), [])))
            }
            StartPosition => kit.edit_page(|page| page.reset_to(Position::start())),
            ClearMarks => kit.edit_page(|page| page.marks.clear()),
            Chessboard => kit.queue(Action::ChangeBoard(Bounds::CHESSBOARD)),
            SizedBoard => kit.queue(dialogs::BoardSize::default()),
            Plane => kit.queue(Action::ChangeBoard(Bounds::Plane)),
            ZoomIn => self.board.zoom(ZOOM),
            ZoomOut => self.board.zoom(1.0 / ZOOM),
            Fit => self.board.fit(&page),
            GoTo => super::focus::give_focus(ctx, Id::unique(super::write::GO_TO)),
            KeepView => {
                let (seen, board) = (
                    self.board.camera.whole_squares(),
                    page.position().bounds().area(),
                );
                let area = crate::chess::Area {
                    min: board.nearest(seen.min),
                    max: board.nearest(seen.max),
                };
                kit.edit_page(move |page| page.view.area = Some(area));
                kit.tell("The page will open, show and print with this view.");
            }

            AddPage if matches!(self.screen, Screen::Games) => {
                kit.queue(Action::AddPages(vec![page]))
            }
            AddPage => {
                let blank = Page::new(
                    Position::new(page.position().bounds(), []),
                    page.problem.mode,
                );
                kit.queue(Action::AddPages(vec![Arc::new(blank)]));
            }
            DuplicatePages => kit.queue(Action::AddPages(chosen_pages())),
            DeletePages => {
                kit.tell(format!(
                    "Deleted {}. Undo brings everything back.",
                    count(chosen.len(), "page")
                ));
                self.edit_lesson(|lesson, current| {
                    lesson.remove_pages(&chosen);
                    *current = chosen[0];
                });
            }
            MoveUp => kit.queue(Action::MovePages(chosen[0].saturating_sub(1))),
            MoveDown => kit.queue(Action::MovePages(chosen[chosen.len() - 1] + 2)),
            SelectAll => self.writing.strip.select(0..history.lesson().pages.len()),
            SelectNext => {
                self.writing
                    .strip
                    .select(chosen.into_iter().chain([current + 1]));
                kit.queue(Action::TurnTo(current + 1));
            }
            Back | Forward => self.step(ctx, command == Forward),
            ToggleExercise => {
                self.writing.hide_solutions = false;
                kit.edit_page(Page::toggle_exercise);
            }
            PlaySolution => self.switch_to(ctx, Screen::Solution(Solution::new(&page))),
            Generate => kit.queue(dialogs::Generate::new(page.problem.mode)),
            Mine => match &self.games {
                Some(games) => kit.queue(dialogs::Mine::new(games.games.clone())),
                None => {
                    let question = Question::new(
                        "Open some games first",
                        "Open, drop or paste a PGN file of games, then look for exercises in them.",
                    );
                    kit.queue(question.choice("Open games…", Open).way_out("Cancel"));
                }
            },

            Write => self.switch_to(ctx, Screen::Write),
            Command::Show => self.switch_to(ctx, Screen::Show(self::Show::new(history.page()))),
            Practise
                if history
                    .lesson()
                    .pages
                    .iter()
                    .all(|page| page.task.is_none()) =>
            {
                let text = "Tick Exercise on a page, open a lesson of the course, or let Forkboard make some.";
                kit.queue(
                    Question::new("This lesson has no exercises yet", text)
                        .choice(Generate.label(), Generate)
                        .way_out("Cancel"),
                );
            }
            Practise => kit.queue(super::screens::practise::Practise::start(
                history.lesson().pages.clone(),
            )),
            Games => self.switch_to(ctx, Screen::Games),
            Hint => {
                if let Screen::Practise(practise) = &mut self.screen {
                    kit.queue(practise.try_out(|attempt| attempt.hint()));
                }
            }
            Larger if ctx.zoom_factor() < self.settings.scale => {
                kit.tell("The window has no room for a larger interface.")
            }
            Larger => self.settings.rescale(SCALE_STEP),
            Smaller => self.settings.rescale(-SCALE_STEP),
            NormalSize => self.settings.scale = 1.0,
            SwitchTheme => self.settings.dark = Some(ctx.theme() != Theme::Dark),
            Help => kit.queue(dialogs::Help::default()),
        }
    }

    fn step(&mut self, ctx: &Context, forward: bool) {
        let (kit, history, by) = (
            &mut self.kit,
            &self.document.history,
            if forward { 1 } else { -1 },
        );
        match (&mut self.screen, &mut self.games) {
            (Screen::Games, Some(games)) => games.step(by),
            (Screen::Show(show), _) if forward => show.forward(ctx, kit, history),
            (Screen::Show(show), _) => show.back(ctx, kit, history),
            (Screen::Solution(solution), _) if !forward => solution.take_back(),
            (Screen::Practise(practise), _) if forward => kit.queue(practise.next()),
            (Screen::Write, _) => {
                self.writing.strip.select([]);
                kit.queue(Action::TurnTo(history.current().saturating_add_signed(by)));
            }
            _ => {}
        }
    }

    /// Undo or redo. The view stays, unless it would show another page or none of the pieces.
    fn step_history(&mut self, back: bool) {
        let history = &mut self.document.history;
        let before = (history.current(), history.lesson().pages.len());
        if back {
            history.undo()
        } else {
            history.redo()
        }
        let visible = self.board.camera.visible();
        if before != (history.current(), history.lesson().pages.len())
            || !history
                .page()
                .squares()
                .any(|square| visible.contains(square))
        {
            self.board.refit();
        }
        self.board.let_go();
        self.writing.strip.select([]);
    }

    fn new_window(&mut self) {
        let start = |program| std::process::Command::new(program).spawn();
        match self
            .home
            .desktop
            .then(|| std::env::current_exe().and_then(start))
        {
            Some(Ok(mut child)) => _ = std::thread::spawn(move || child.wait()),
            Some(Err(error)) => self
                .kit
                .tell(format!("No new window could be opened: {error}.")),
            None => {}
        }
    }
}

fn behind_the_frame(work: impl FnOnce() -> Action + Send + 'static) -> dialogs::Busy {
    dialogs::Busy::new("One moment", |_| vec![work()])
}
