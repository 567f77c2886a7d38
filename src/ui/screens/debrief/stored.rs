//! An attempt from the journal, opened from a list.

use egui::{Align, Context, Ui};

use super::{Debrief, FormulaDebrief, MovesDebrief};
use crate::coach::{JournalRecord, Reviewed, Try};
use crate::i18n::Words;
use crate::practice::RunKind;
use crate::rules::judge;
use crate::solver::routes::KnownFacts;
use crate::solver::{Analysis, split};
use crate::ui::commands::Command;
use crate::ui::job::Job;
use crate::ui::records::Records;
use crate::ui::screen::Go;
use crate::ui::theme::{KEY_HEIGHT, Type};
use crate::ui::widgets::{Button, Icon, Style, paragraph, seconds, strip, take_bottom, text, within};
use crate::ui::{Look, keyboard};

pub enum AttemptChoice {
    Close,
    /// So many places on in the list.
    Step(isize),
    Go(Go),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Solutions {
    Shown,
    /// Of a miss, until they are asked for.
    KeptBack,
}

pub struct AttemptView {
    pub reviewed: Reviewed,
    judging: Option<Job<Debrief>>,
    opened: Option<Debrief>,
}

impl AttemptView {
    pub fn new(context: &Context, reviewed: Reviewed, known: KnownFacts, solutions: Solutions) -> Self {
        let (attempt, window) = ((*reviewed.attempt).clone(), context.clone());
        let judging = Job::spawn(context, move |cancel| {
            if attempt.has_moves() {
                // The journal has the solver's moves, but not their stages.
                let plan = split::solve(&attempt.question.board(), attempt.question.goal(), cancel).ok()??;
                return Some(Debrief::Moves(MovesDebrief::new(attempt, plan).into()));
            }
            let judgement = attempt.answer.as_ref().map(|answer| judge(&attempt.question, answer));
            let analysis = attempt.solver.as_ref().map(|solver| Analysis::recorded(&attempt.question, &solver.answer));
            let mut debrief = FormulaDebrief::new(&window, attempt, judgement, analysis, known);
            debrief.is_solver_hidden = solutions == Solutions::KeptBack && !debrief.attempt.scores();
            Some(Debrief::Formula(debrief.into()))
        });
        keyboard::drop_focus(context);
        Self { reviewed, judging: Some(judging), opened: None }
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
        let (words, mut page) = (look.words, ui.available_rect_before_wrap());
        let footer = take_bottom(&mut page, KEY_HEIGHT);
        self.opened = Job::take_finished(&mut self.judging).or(self.opened.take());
        let facts = facts(words, &self.reviewed);
        within(ui, &self.reviewed.attempt.id.0.to_string(), page, |ui| match &mut self.opened {
            Some(Debrief::Formula(debrief)) => {
                debrief.show_verdict(ui, look, 1.0, None);
                paragraph(ui, facts, Type::Small, look.colours.muted);
                debrief.show_answers(ui, look);
            }
            Some(Debrief::Moves(debrief)) => {
                let time = seconds(words, Some(self.reviewed.attempt.millis));
                paragraph(ui, format!("{facts}  ·  {time}"), Type::Small, look.colours.muted);
                debrief.show(ui, look, ui.available_rect_before_wrap());
            }
            None => {}
        });
        // A replay takes the arrow keys for its moves.
        let has_arrows = !self.reviewed.attempt.has_moves();
        let browsing = strip(ui, footer, Align::Min, |ui| browse(ui, look, [place, count], has_arrows));
        let is_again = strip(ui, footer, Align::Max, |ui| {
            let is_again = Button::primary(words.attempt_again()).pressed(ui, look);
            if let Some(Debrief::Formula(debrief)) = &mut self.opened
                && debrief.is_solver_hidden
            {
                debrief.is_solver_hidden = !Button::new(words.result_reveal()).style(Style::Soft).pressed(ui, look);
            }
            self.star(ui, look, records);
            more(ui);
            is_again
        });
        browsing.or(is_again.then(|| AttemptChoice::Go(Go::Play(RunKind::Own(self.reviewed.attempt.question.clone())))))
    }

    fn star(&mut self, ui: &mut Ui, look: Look, records: &mut Records) {
        let Reviewed { attempt, is_starred, .. } = &mut self.reviewed;
        let (icon, name, record) = match is_starred {
            true => (Icon::FullStar, look.words.attempt_starred(), JournalRecord::Unstar(attempt.id)),
            false => (Icon::Star, look.words.attempt_star(), JournalRecord::Star(attempt.id)),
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
        words.source(attempt.source).filter(|_| !attempt.question.game().has_fixed_digits()),
        attempt.difficulty.map(|difficulty| words.band(Some(difficulty.band(&attempt.question)))),
        (*kind == Try::Repeat).then(|| words.try_kind(*kind)),
        (attempt.pauses > 0).then(|| words.attempt_pauses(attempt.pauses)),
        listed(attempt.hints.iter().map(|rung| words.rung(*rung)).collect()).map(|list| words.attempt_hint_list(list)),
        listed(attempt.fouls.iter().map(|foul| words.foul_name(*foul)).collect())
            .map(|list| words.attempt_foul_list(list)),
    ];
    facts.into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
}
