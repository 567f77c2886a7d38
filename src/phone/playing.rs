//! Starts a run, sends it the pupil's actions, and does what it asks for.

use std::time::Duration;

use rand::SeedableRng;

use super::press::{PhoneTab, RunStart};
use super::{Page, Phone};
use crate::coach::{AttemptId, FactSet, JournalRecord, Source};
use crate::course::Lesson;
use crate::debrief::{Debrief, Disclosure};
use crate::formats::ProfileChange;
use crate::practice::{Absence, PastMock, QuizKind, RoundPhase};
use crate::run::trainings::{
    Classic, DrawnQuestions, FactDrill, HomeworkRun, LessonRun, OFFERS, OwnQuestion, PlacementRun, drills, of_part,
};
use crate::run::{DEAF_AFTER_HAND_IN, Request, Run, RunDice, RunEvent, Training};
use crate::view::{Action, Exit, RunView};
use crate::work::Jobs;

/// Between views while the digits are drawn.
const DRAW_STEP: Duration = Duration::from_millis(80);
/// Between views while a key does nothing yet, or waits for a second press.
const WAIT_STEP: Duration = Duration::from_millis(100);

impl Phone {
    pub(super) fn run(&self) -> Option<&Run> {
        if let Page::Run(run) = self.pages.last()? { Some(run) } else { None }
    }

    pub(super) fn start(&mut self, start: RunStart) {
        let Some(run) = self.run_of(start) else { return };
        self.pages.pop_if(|page| matches!(page, Page::Welcome | Page::Options | Page::Run(_)));
        self.open(Page::Run(run.into()));
    }

    fn run_of(&mut self, start: RunStart) -> Option<Run> {
        let settings = self.pupils.settings();
        let game = settings.practice.level.game();
        let dice = RunDice { questions: self.dice.fork(), ids: self.dice.fork() };
        let training: Box<dyn Training> = match start {
            RunStart::Today => return Some(Run::today(settings.practice, dice)),
            RunStart::Mock(id) => {
                let past =
                    PastMock::latest(&self.pupils.history().review, game).into_iter().find(|past| past.id == id)?;
                let open = if past.is_finished() { Run::reopen } else { Run::resume };
                return Some(open(past, settings.practice, dice));
            }
            RunStart::Part(part) => of_part(&part, game),
            RunStart::Lesson(number) => Box::new(LessonRun::new(Lesson::numbered(number)?)),
            RunStart::Placement => Box::new(PlacementRun),
            RunStart::Free => Box::new(DrawnQuestions::default()),
            RunStart::Offer(place) => (OFFERS.get(place)?.start)(),
            RunStart::Drill(place) => drills(game, self.words()).into_iter().nth(place)?.1,
            RunStart::Facts => Box::new(FactDrill::new(FactSet::first(game), QuizKind::Learn)),
            RunStart::Classic(game) => Box::new(Classic(game, settings.classics.draw())),
            RunStart::Question(question) => Box::new(OwnQuestion::new(&question)?),
            RunStart::Homework(homework) => Box::new(HomeworkRun::new(homework)),
        };
        let options = settings.options(training.game());
        Some(Run::new(training, options, dice))
    }

    /// After a contest the solver's answer is kept back, so that the pupil can try again first.
    pub(super) fn open_attempt(&mut self, id: AttemptId) {
        let history = self.pupils.history();
        let Some(one) = history.review.attempts.iter().rfind(|one| one.attempt.id == id) else { return };
        let mut jobs = Jobs::default();
        let mut debrief = Debrief::from_the_journal((*one.attempt).clone(), &mut jobs);
        if matches!(one.attempt.source, Source::Mock(_)) && !one.attempt.scores() {
            debrief.disclosure = Disclosure::WhenAsked;
        }
        self.tasks.start(jobs.take());
        self.open(Page::Attempt(debrief.into()));
    }

    pub(super) fn act(&mut self, action: Action) {
        match (self.pages.last_mut(), action) {
            (Some(Page::Run(run)), _) => run.handle(RunEvent::Act(action), self.now),
            (Some(Page::Attempt(debrief)), Action::OtherWays) => debrief.toggle_other_ways(),
            (Some(Page::Attempt(debrief)), Action::ShowAnswer) => debrief.disclosure = Disclosure::Now,
            _ => {}
        }
    }

    /// It hands in, or else presses the main button.
    pub(super) fn enter(&mut self) {
        self.owes_enter = self.run().is_some_and(|run| {
            run.debrief().is_some() && run.is_deaf(self.now) && !run.is_deaf(self.now + DEAF_AFTER_HAND_IN)
        });
        if let Some(press) = self.view().main_press() {
            self.press(press);
        }
    }

    pub(super) fn go_back(&mut self) {
        self.notice = None;
        let Some(run) = self.run() else {
            if self.pages.is_empty() {
                self.tab = PhoneTab::Today;
            }
            return self.close();
        };
        let action = match run.header(self.words(), self.now).exit {
            _ if run.has_ended() => Action::Back,
            Exit::Pause(pause) if pause.is_enabled => pause.action,
            Exit::Pause(_) | Exit::Stop { .. } => Action::Stop,
            Exit::Back => Action::Back,
        };
        self.act(action);
    }

    /// A hidden page still gets its ticks, so practice pauses at once and not when the pupil comes back.
    pub(super) fn pause(&mut self) {
        if let Some(Page::Run(run)) = self.pages.last_mut() {
            let absence = Absence { since: self.now, has_slept: false };
            run.handle(RunEvent::CameBack(absence), self.now);
        }
    }

    pub(super) fn advance(&mut self) {
        let mut jobs = Jobs::default();
        match self.pages.last_mut() {
            Some(Page::Attempt(debrief)) => _ = debrief.advance(&mut jobs),
            Some(Page::Check(form)) => form.advance(),
            _ => {}
        }
        self.tasks.start(jobs.take());
        if self.owes_enter {
            self.enter();
        }
        while self.advance_the_run() {}
        if self.run().is_some_and(|run| matches!(run.view(self.words(), self.now), RunView::Left)) {
            self.close();
        }
    }

    /// Returns whether the run asked for anything, after which it may have more to do.
    fn advance_the_run(&mut self) -> bool {
        let Some(Page::Run(run)) = self.pages.last_mut() else { return false };
        if self.saving == 0 && !self.pupils.has_unsaved() && std::mem::take(&mut self.awaits_saving) {
            run.handle(RunEvent::Stored, self.now);
        }
        run.advance(self.now, &self.date);
        self.tasks.start(run.take_jobs());
        let requests = run.take_requests();
        let has_asked = !requests.is_empty();
        for request in requests {
            match request {
                Request::ReadHistory => run.handle(RunEvent::History(self.pupils.history()), self.now),
                Request::StoreAttempt(attempt) => {
                    self.pupils.add(JournalRecord::Attempt(attempt));
                    self.awaits_saving = true;
                }
                Request::Store(record) => self.pupils.add(record),
                Request::Cheer(cheer) => self.cheer = Some(cheer),
                Request::Wear(outfit) => {
                    self.pupils.change(ProfileChange::Outfit(self.pupils.profile().id, Some(outfit)))
                }
                Request::Change(choice) => self.pupils.change_settings(|settings| settings.take(choice)),
            }
        }
        has_asked
    }

    /// How long until the view changes with nothing done. The page counts the seconds by itself.
    pub(super) fn wake(&self) -> Option<Duration> {
        let run = self.run()?;
        let is_asking = matches!(run.header(self.words(), self.now).exit, Exit::Stop { is_asking: true, .. });
        let for_keys = (is_asking || run.is_deaf(self.now)).then_some(WAIT_STEP);
        let for_the_round = run.round().filter(|_| run.is_in_a_round()).and_then(|round| match round.phase() {
            RoundPhase::Drawing { .. } => Some(DRAW_STEP),
            RoundPhase::Playing => {
                let (elapsed, limit) = round.clock(self.now);
                Some(limit?.saturating_sub(elapsed))
            }
            _ => None,
        });
        let for_the_run = run.next_wake().and_then(|wake| wake.checked_sub(self.now));
        [for_keys, for_the_round, for_the_run].into_iter().flatten().min()
    }
}
