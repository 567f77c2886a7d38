//! The solver's plan for a puzzle, without playing it, or the truth that there is none.

use egui::{Align, Context, Ui};

use crate::i18n::all_goals;
use crate::rules::Question;
use crate::solver::split::{Closure, DigitSet, SplitPlan, is_lost, solve};
use crate::ui::Look;
use crate::ui::job::Job;
use crate::ui::screen::{Chrome, Go, Screen, Shared};
use crate::ui::theme::{GAP, Type, height};
use crate::ui::widgets::{
    Button, Playback, Tone, card, notice, paragraph, question_row, scrolling, strip, take_bottom, take_top, text,
    thinking,
};

enum Finding {
    Plan(Box<Playback>, SplitPlan),
    /// With all that the start does make.
    Impossible(String),
}

pub struct PlanPage {
    question: Question,
    solving: Option<Job<Finding>>,
    finding: Option<Finding>,
}

impl PlanPage {
    /// Whether the puzzle is neither won nor lost at its start.
    pub fn leaves_a_game(question: &Question) -> bool {
        let (board, goal) = (question.board(), question.goal());
        !board.is_won(goal) && !is_lost(&board, goal)
    }

    pub fn new(context: &Context, question: Question) -> Self {
        let (board, goal) = (question.board(), question.goal());
        let solving = Job::spawn(context, move |cancel| {
            Some(match solve(&board, goal, cancel).ok()? {
                Some(plan) => Finding::Plan(Playback::of_plan(board, &plan).into(), plan),
                None => Finding::Impossible(all_goals(&Closure::of(DigitSet::of_all(board.tiles()))?)),
            })
        });
        Self { question, solving: Some(solving), finding: None }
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
        let (words, question, mut page) = (look.words, &self.question, ui.available_rect_before_wrap());
        self.finding = Job::take_finished(&mut self.solving).or(self.finding.take());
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
