//! An open room with what it needs from outside. The desk and the stage's own window share it, and whichever of them
//! is drawn keeps it going, so the bell rings with the main window minimised.

use std::time::Duration;

use egui::ViewportId;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Outside;
use super::stage::{Prompt, stage_viewport};
use crate::classroom::{Cue, Delivery, Exhibit, Phase, Room, Stage};
use crate::i18n::Language;
use crate::practice::Moment;
use crate::store::StageSettings;
use crate::ui::job::Job;
use crate::ui::sleep::SleepWatch;

pub struct Live {
    pub room: Room,
    pub settings: StageSettings,
    pub language: Language,
    pub prompt: Option<Prompt>,
    /// A question that the desk wants solved, besides the stage's.
    pub watched: Option<u16>,
    /// Set from the stage's own window.
    pub wants_to_close: bool,
    pub outside: Outside,
    rng: StdRng,
    errand: Option<Job<Delivery>>,
    /// With the place that the answer is for.
    judging: Option<Job<(u16, Exhibit)>>,
    shown: Stage,
    sleep: SleepWatch,
}

impl Live {
    pub fn new(room: Room, outside: Outside, rng: StdRng) -> Self {
        let (shown, settings, language) = (room.stage().clone(), StageSettings::default(), Language::English);
        Self {
            room,
            settings,
            language,
            prompt: None,
            watched: None,
            wants_to_close: false,
            outside,
            rng,
            errand: None,
            judging: None,
            shown,
            sleep: SleepWatch::default(),
        }
    }

    pub fn cue(&mut self, cue: Cue, now: Moment) {
        self.update(now);
        self.room.cue(cue, now);
        self.update(now);
    }

    /// Puts an answer to the question on the stage there, once it has been judged.
    pub fn exhibit(&mut self, text: String) {
        let (place, cautions) = (self.room.stage().place, self.room.contest().plan().cautions);
        self.judging = self.room.contest().question(place).cloned().map(|question| {
            Job::spawn(&self.outside.context, move |_| Some((place, Exhibit::new(&question, &text, cautions))))
        });
    }

    /// Takes in finished work, lets time pass, starts the next errand, and stores what has changed.
    pub fn update(&mut self, now: Moment) {
        self.sleep.slept_since(now).into_iter().for_each(|since| self.room.sleep(since));
        let delivery = Job::take_finished(&mut self.errand);
        let has_news = delivery.is_some();
        delivery.into_iter().for_each(|delivery| self.room.deliver(delivery));
        if let Some((_, exhibit)) =
            Job::take_finished(&mut self.judging).filter(|(place, _)| *place == self.room.stage().place)
        {
            self.room.cue(Cue::Exhibit(exhibit.into()), now);
        }
        if let Some(signal) = self.room.advance(now).filter(|_| !self.settings.is_muted) {
            self.outside.devices.play(signal);
        }
        let context = &self.outside.context;
        if let Some(errand) = self.errand.is_none().then(|| self.room.errand(self.watched)).flatten() {
            let mut rng = self.rng.fork();
            self.errand = Some(Job::spawn(context, move |cancel| errand.run(&mut rng, cancel)));
        }
        match self.room.stage().phase {
            // A job wakes only one window, which may be the minimised one.
            _ if self.errand.is_some() || self.judging.is_some() => {
                context.request_repaint_after(Duration::from_millis(50))
            }
            Phase::Drawing { .. } => context.request_repaint_after(Duration::from_millis(50)),
            Phase::Running { deadline } => {
                context.request_repaint_after(Duration::from_nanos(deadline.saturating_sub(now).subsec_nanos().into()))
            }
            _ => {}
        }
        if self.store() || has_news || self.shown != *self.room.stage() {
            self.shown = self.room.stage().clone();
            self.repaint();
        }
    }

    /// Returns whether there was anything to store.
    fn store(&mut self) -> bool {
        let changes = self.room.take_changes();
        let has_changes = !changes.is_empty();
        if has_changes {
            self.outside.clerk.change_contest(self.room.contest().header.id, changes);
        }
        has_changes
    }

    pub fn repaint(&self) {
        [ViewportId::ROOT, stage_viewport()]
            .into_iter()
            .for_each(|window| self.outside.context.request_repaint_of(window));
    }
}
