//! The solver's plan for a puzzle, without playing it, or the truth that there is none.

use egui::{Align, Context, Ui};

use crate::i18n::all_goals;
use crate::rules::Question;
use crate::solver::split::{Closure, DigitSet, SplitPlan};
use crate::ui::Look;
use crate::ui::background::runner;
use crate::ui::screen::{Chrome, Go, Screen, Shared};
use crate::ui::theme::{GAP, Type, height};
use crate::ui::widgets::{
    Button, Playback, Tone, card, notice, paragraph, question_row, scrolling, strip, take_bottom, take_top, text,
    thinking,
};
use crate::work::{Pending, task};

enum Finding {
    Plan(Box<Playback>, SplitPlan),
    /// With all that the start does make.
    Impossible(String),
}

pub struct PlanPage {
    question: Question,
    solving: Option<Pending<Option<SplitPlan>>>,
    finding: Option<Finding>,
}

impl PlanPage {
    pub fn new(context: &Context, question: Question) -> Self {
        let solving = runner(context).start(task::FindPlan { board: question.board(), goal: question.goal() });
        Self { question, solving: Some(solving), finding: None }
    }

    fn take_finding(&mut self) {
        let board = self.question.board();
        match Pending::take_finished(&mut self.solving) {
            Some(Some(plan)) => self.finding = Some(Finding::Plan(Playback::of_plan(board, &plan).into(), plan)),
            Some(None) => {
                let closure = Closure::of(DigitSet::of_all(board.tiles()));
                self.finding = Some(Finding::Impossible(closure.as_ref().map(all_goals).unwrap_or_default()));
            }
            None => {}
        }
    }
}

impl Screen for PlanPage {
    fn chrome(&self) -> Chrome {
        Chrome::OwnHeader
    }

    fn header(&mut self, ui: &mut Ui, look: Look, _: &mut Shared) -> Option<Go> {
        let is_left = Button::back(look).pressed(ui, look);
        ui.add_space(GAP);
        text(ui, look.words.game(self.question.game()), Type::Strong, look.colours.text);
        is_left.then_some(Go::Back)
    }

    fn show(&mut self, ui: &mut Ui, look: Look, _: &mut Shared) -> Option<Go> {
        self.take_finding();
        let words = look.words;
        let question = &self.question;
        let mut page = ui.available_rect_before_wrap();
        match &mut self.finding {
            Some(Finding::Plan(playback, plan)) => {
                question_row(ui, look, take_top(&mut page, height::TWO_LINES), question, |_| 1.0);
                strip(ui, take_bottom(&mut page, height::LINE), Align::Min, |ui| {
                    text(ui, words.par_of(plan), Type::Body, look.colours.muted)
                });
                playback.show(ui, look, page);
            }
            Some(Finding::Impossible(goals)) => {
                notice(ui, look, Tone::Warning, &words.split_impossible(question.goal().to_string()));
                text(ui, words.split_all_goals(question.board().to_string()), Type::Strong, look.colours.muted);
                scrolling(ui, |ui| card(ui, look, |ui| paragraph(ui, &*goals, Type::Heading, look.colours.text)));
            }
            None => thinking(ui, look, page),
        }
        None
    }
}
