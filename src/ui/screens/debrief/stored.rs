//! An attempt from the journal, opened from a list.

use egui::{Align, Context, Ui};

use super::{FormulaResult, PuzzleResult};
use crate::coach::{JournalRecord, Reviewed, Try};
use crate::debrief::{Debrief, Disclosure};
use crate::i18n::Words;
use crate::ui::background::runner;
use crate::ui::commands::Command;
use crate::ui::records::Records;
use crate::ui::screen::Go;
use crate::ui::theme::{KEY_HEIGHT, Type};
use crate::ui::widgets::{Button, Icon, Style, paragraph, seconds, strip, take_bottom, text, within};
use crate::ui::{Look, keyboard};
use crate::view::{Action, PuzzleResultView, ResultView};
use crate::work::Jobs;

pub enum AttemptChoice {
    Close,
    /// So many places on in the list.
    Step(isize),
    Go(Go),
}

pub struct AttemptView {
    pub reviewed: Reviewed,
    debrief: Box<Debrief>,
    formula: FormulaResult,
    puzzle: Option<PuzzleResult>,
}

impl AttemptView {
    pub fn new(context: &Context, reviewed: Reviewed, disclosure: Disclosure) -> Self {
        let mut jobs = Jobs::default();
        let mut debrief = Box::new(Debrief::from_the_journal((*reviewed.attempt).clone(), &mut jobs));
        debrief.disclosure = disclosure;
        runner(context).run(jobs.take());
        keyboard::drop_focus(context);
        Self { reviewed, debrief, formula: FormulaResult::default(), puzzle: None }
    }

    fn show_result(&mut self, ui: &mut Ui, look: Look) {
        let words = look.words;
        let facts = facts(words, &self.reviewed);
        if let Some(view) = PuzzleResultView::of(&self.debrief, words) {
            let time = seconds(words, Some(self.reviewed.attempt.millis));
            paragraph(ui, format!("{facts}  ·  {time}"), Type::Small, look.colours.muted);
            let result = self.puzzle.get_or_insert_with(|| PuzzleResult::new(&view));
            result.show(ui, look, &view, ui.available_rect_before_wrap());
        } else if !self.reviewed.attempt.has_moves() && !self.debrief.is_judging() {
            let view = ResultView::of(&self.debrief, words);
            FormulaResult::show_verdict(ui, look, &view, 1.0);
            paragraph(ui, facts, Type::Small, look.colours.muted);
            if self.formula.show_answers(ui, look, &view) == Some(Action::OtherWays) {
                self.debrief.toggle_other_ways();
                ui.ctx().request_repaint();
            }
        }
    }

    /// `place` counts from 0 in a list of `count`. `more` adds buttons beside the star.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        look: Look,
        records: &mut Records,
        [place, count]: [usize; 2],
        more: impl FnOnce(&mut Ui),
    ) -> Option<AttemptChoice> {
        let words = look.words;
        let mut page = ui.available_rect_before_wrap();
        let footer = take_bottom(&mut page, KEY_HEIGHT);
        let mut jobs = Jobs::default();
        self.debrief.advance(&mut jobs);
        runner(ui.ctx()).run(jobs.take());
        within(ui, &self.reviewed.attempt.id.0.to_string(), page, |ui| self.show_result(ui, look));
        // A replay takes the arrow keys for its moves.
        let has_arrows = !self.reviewed.attempt.has_moves();
        let browsing = strip(ui, footer, Align::Min, |ui| browse(ui, look, [place, count], has_arrows));
        let is_again = strip(ui, footer, Align::Max, |ui| {
            let is_again = Button::primary(words.attempt_again()).pressed(ui, look);
            if self.debrief.disclosure == Disclosure::WhenAsked
                && Button::new(words.result_reveal()).style(Style::Soft).pressed(ui, look)
            {
                self.debrief.disclosure = Disclosure::Now;
            }
            self.star(ui, look, records);
            more(ui);
            is_again
        });
        browsing.or(is_again.then(|| AttemptChoice::Go(Go::Question(self.reviewed.attempt.question.clone()))))
    }

    fn star(&mut self, ui: &mut Ui, look: Look, records: &mut Records) {
        let Reviewed { attempt, is_starred, .. } = &mut self.reviewed;
        let (icon, name, record) = if *is_starred {
            (Icon::FullStar, look.words.attempt_starred(), JournalRecord::Unstar(attempt.id))
        } else {
            (Icon::Star, look.words.attempt_star(), JournalRecord::Star(attempt.id))
        };
        if Button::new(name).keyed("star").icon(icon).selected(*is_starred).show(ui, look).clicked() {
            *is_starred = !*is_starred;
            records.add(record);
        }
    }
}

fn browse(ui: &mut Ui, look: Look, [place, count]: [usize; 2], has_arrows: bool) -> Option<AttemptChoice> {
    let words = look.words;
    let mut choice = Button::back(look).pressed(ui, look).then_some(AttemptChoice::Close);
    for (step, icon, command) in [(-1, Icon::Left, Command::PreviousAttempt), (1, Icon::Right, Command::NextAttempt)] {
        let exists = place.checked_add_signed(step).is_some_and(|place| place < count);
        let button = Button::icon_only(icon, command.name(words)).style(Style::Quiet).enabled(exists);
        if (if has_arrows { button.command(command) } else { button }).pressed(ui, look) {
            choice = Some(AttemptChoice::Step(step));
        }
        if step < 0 {
            text(ui, format!("{} / {count}", place + 1), Type::Body, look.colours.muted);
        }
    }
    choice
}

/// When and how it was played, the hints that were taken, and the fouls on the way.
fn facts(words: Words, Reviewed { attempt, kind, .. }: &Reviewed) -> String {
    let listed = |names: Vec<String>| Some(names.join(", ")).filter(|list| !list.is_empty());
    let facts = [
        Some(words.date_and_time(attempt.local_time())),
        Some(words.game(attempt.question.game())),
        if attempt.question.game().has_fixed_digits() { None } else { words.source(attempt.source) },
        attempt.difficulty.map(|difficulty| words.band(Some(difficulty.band(&attempt.question)))),
        (*kind == Try::Repeat).then(|| words.try_kind(*kind)),
        (attempt.pauses > 0).then(|| words.attempt_pauses(attempt.pauses)),
        listed(attempt.hints.iter().map(|rung| words.rung(*rung)).collect()).map(|list| words.attempt_hint_list(list)),
        listed(attempt.fouls.iter().map(|foul| words.foul_name(*foul)).collect())
            .map(|list| words.attempt_foul_list(list)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}
