//! What only the coach, or an answer key, says of a page.

use super::{Page, START, Tag, Task};
use crate::chess::Board;
use crate::modes::{Answer, Input};
use crate::words::{spelled, tr};

const REMARK_TAG: &str = "Remark";
const MOST_SOLUTIONS: usize = 64;
const MOST_NOTE_LETTERS: usize = 600;

impl Page {
    /// Such as who missed it in a game. Unlike its note, no pupil sees it.
    pub fn remark(&self) -> &str {
        self.tag(REMARK_TAG)
    }

    pub fn add_remark(&mut self, value: String) {
        let name = REMARK_TAG.into();
        self.tags.push(Tag { name, value });
    }

    /// An exercise's squares or moves, or else the headline.
    pub fn short_answer(&self, answer: &Answer) -> String {
        match &self.task {
            Some(_) if answer.findings.is_empty() && !answer.is_stopped() => tr!("sheet-no-answer"),
            Some(task) if !answer.is_stopped() => self.solutions_in_short(task, answer),
            _ => self.headline(answer),
        }
    }

    fn headline(&self, answer: &Answer) -> String {
        let headline = answer.headline(&self.problem);
        headline.map(|headline| headline.text()).unwrap_or_default()
    }

    fn solutions_in_short(&self, task: &Task, answer: &Answer) -> String {
        let mut board = Board::for_play(self.position());
        let bounds = board.bounds();
        let findings = answer.findings.iter().take(MOST_SOLUTIONS);
        let first_line = answer.findings[0].moves();
        match task.input(self.problem.mode) {
            Input::Route if first_line.len() > MOST_SOLUTIONS => self.headline(answer),
            Input::Route => {
                let stops: Vec<_> = first_line.iter().map(|mv| bounds.name(mv.to)).collect();
                stops.join(" – ")
            }
            Input::Clicks(_) => {
                let places = findings.filter_map(|finding| finding.answer_squares());
                let names: Vec<_> = places.map(|place| bounds.stretch_name(place)).collect();
                names.join(", ")
            }
            Input::Move(_) if answer.findings.len() == 1 && first_line.len() > 1 => {
                spelled(&board.san_line(&first_line[..first_line.len().min(MOST_SOLUTIONS)]))
            }
            Input::Move(_) => {
                let moves = findings.filter_map(|finding| finding.first_move());
                let mut names: Vec<_> = moves.map(|mv| spelled(&board.san(mv))).collect();
                names.dedup();
                let either = |first, last| tr!("list-or", first = first, last = last);
                names.into_iter().reduce(either).unwrap_or_default()
            }
        }
    }

    /// The sentences of its first findings, and the coach's note on the solution.
    pub fn answer_in_words(&self, answer: &Answer, most_findings: usize) -> String {
        let mut rows = answer.rows(self.view.unsafe_forks);
        // The short answer has said all that there is to say of one stored line.
        if self.task == Some(Task::Play) && rows.len() == 1 && rows[0].first().moves().len() > 1 {
            rows.clear();
        }
        let mut sentences = Vec::new();
        for row in rows.iter().take(most_findings) {
            sentences.push(row.sentence(&self.problem).text());
        }
        if rows.len() > most_findings {
            let count = rows.len() - most_findings;
            sentences.push(tr!("sheet-more-findings", count = count));
        }
        let input = self.task.as_ref().map(|task| task.input(self.problem.mode));
        if matches!(input, Some(Input::Route)) && !rows.is_empty() {
            sentences.push(tr!("sheet-other-routes"));
        }
        if self.task == Some(Task::Play)
            && let Some(&first) = self.solution_moves(START).first()
            && !self.note_at(first).is_empty()
        {
            let letters = self.note_at(first).chars();
            let note: String = letters.take(MOST_NOTE_LETTERS).collect();
            sentences.push(format!("\n{} {note}", self.move_name(first)));
        }
        sentences.join(" ").trim().into()
    }
}
