//! Simulated contestants follow Today for the month before a contest. `--nocapture` prints the figures.
//!
//! Each has one weak technique, and learns a technique from any question that calls for it, whoever dealt that question.
//! A drill of one step teaches them nothing, and still counts as a question.

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::coach::tests::{FIRST_DAY, LEVEL_3, attempt_at};
use crate::coach::{Attempt, Cause, FactMemory, Review, Reviewed, RunId, Source, Timing, Try};
use crate::games::{Game, Level, Size};
use crate::practice::{Dealt, DigitCount, ExerciseOrder, Options, Order, Supply, Today, TodayPart};
use crate::rules::Question;
use crate::run::trainings::of_part;
use crate::run::{PupilHistory, RunRecord};
use crate::solver::Cancel;

const GAME: Game = Game::Level3;
const DAYS: i32 = 30;
const TECHNIQUES: [Cause; 4] = [Cause::Sum, Cause::Factorial, Cause::Root, Cause::Power];
/// What is left of a handicap after one question that calls for its technique.
const KEPT: f64 = 0.993;
const SPREAD: f64 = 0.35;
const SLIPS: f64 = 0.04;

struct Pool(StdRng);

impl Supply for Pool {
    fn draw(&mut self, _: Game, size: Size) -> Option<Dealt> {
        Some(Dealt { source: Source::Today, ..LEVEL_3[size as usize].choose(&mut self.0)?.clone() })
    }

    fn explain(&mut self, dealt: Dealt) -> Option<Dealt> {
        Some(dealt)
    }

    fn rate(&mut self, dealt: Dealt) -> Option<Dealt> {
        Some(dealt)
    }

    fn take(&mut self, question: Question) -> Option<Dealt> {
        Some(Dealt {
            source: Source::BroughtBack,
            ..LEVEL_3.iter().flatten().find(|own| own.question == question)?.clone()
        })
    }

    fn revise(&mut self, order: &ExerciseOrder) -> Option<Dealt> {
        order.deal(&mut self.0, &Cancel::default())
    }
}

#[derive(Clone, Copy)]
struct Contestant {
    /// Log seconds beyond a practised person's, and more for each of the techniques.
    pace: f64,
    handicaps: [f64; 4],
}

impl Contestant {
    fn chance(&self, dealt: &Dealt) -> f64 {
        let handicap: f64 =
            TECHNIQUES.iter().zip(self.handicaps).filter(|(cause, _)| dealt.needs(**cause)).map(|(_, own)| own).sum();
        let spare = 30_f64.ln() - dealt.difficulty.unwrap().log_seconds() - self.pace - handicap;
        (1.0 - SLIPS) / (1.0 + (-spare / SPREAD).exp())
    }

    /// The mean of a mock contest's points.
    fn true_score(&self) -> f64 {
        let share = |all: &[Dealt]| all.iter().map(|dealt| self.chance(dealt)).sum::<f64>() / all.len() as f64;
        60.0 * share(&LEVEL_3[0]) + 40.0 * share(&LEVEL_3[1])
    }

    fn learn(&mut self, dealt: &Dealt) {
        for (cause, handicap) in TECHNIQUES.iter().zip(&mut self.handicaps) {
            *handicap *= if dealt.needs(*cause) { KEPT } else { 1.0 };
        }
    }
}

struct Month {
    pupil: Contestant,
    pool: Pool,
    attempts: Vec<Reviewed>,
    questions: usize,
    /// How far the estimate was from the truth, before each mock contest that had one.
    errors: Vec<f64>,
}

impl Month {
    fn history(&self) -> PupilHistory {
        Review::new(self.attempts.clone(), &[], FactMemory::default(), Some(FIRST_DAY + DAYS), Vec::new()).into()
    }

    fn follow_the_coach(&mut self, days: i32) {
        loop {
            let history = self.history();
            let plan = Today::plan(&history.review, &history.progress, GAME, FIRST_DAY + days);
            let Some(part) = plan.next() else { return };
            if let (TodayPart::Mock(_), Some(forecast)) = (part, plan.forecast) {
                self.errors.push((f64::from(forecast.expected) - self.pupil.true_score()).abs());
            }
            self.play(part, &history, days);
        }
    }

    fn play(&mut self, part: &TodayPart, history: &PupilHistory, days: i32) {
        let mut training = of_part(part, GAME);
        let options = training.options(Options { level: Level::Three, ..Options::default() });
        let run =
            RunRecord { id: RunId(self.questions as u64), game: GAME, options, attempts: Vec::new(), seen: Vec::new() };
        training.prepare(&run, history, FIRST_DAY + days);
        for index in 0..training.length(&run).unwrap() {
            self.questions += 1;
            let dealt = match training.order(index, &run, &mut self.pool.0).unwrap() {
                Order::Drill(_) => continue,
                Order::Mixed(wanted) => wanted.find(&mut self.pool),
                Order::ForCause(order) => order.find(&mut self.pool),
                Order::Drawn(options, source) => {
                    let size = if options.digits == DigitCount::Four { Size::Four } else { Size::Five };
                    self.pool.draw(GAME, size).map(|dealt| Dealt { source: source.unwrap(), ..dealt })
                }
                _ => self.pool.draw(GAME, Size::Five).map(|dealt| Dealt { source: Source::Daily, ..dealt }),
            };
            let dealt = dealt.unwrap();
            let is_found = self.pool.0.random_bool(self.pupil.chance(&dealt));
            self.pupil.learn(&dealt);
            let answer = is_found.then(|| dealt.lead.as_ref().unwrap().solution().answer());
            let timing = if is_found { Timing::InTime } else { Timing::AtBell };
            let attempt = Attempt { timing, ..attempt_at(&dealt, answer, self.questions as u64, days) };
            // The pool is small, and these pupils remember no single question.
            let kind = Try::of(&attempt, dealt.source != Source::BroughtBack);
            let reviewed = Reviewed { kind, ..Reviewed::within_its_run(attempt) };
            training.note_dealt(&dealt);
            training.note_attempt(&reviewed);
            self.attempts.push(reviewed);
        }
    }
}

#[test]
fn the_estimate_is_within_five_points_and_the_coach_beats_random_practice() {
    let live = |seed: usize| {
        let mut handicaps = [0.1; 4];
        handicaps[seed % 4] = 2.0;
        let start = Contestant { pace: [-1.0, -0.5, 0.0][seed / 4 % 3], handicaps };
        let pool = Pool(StdRng::seed_from_u64(seed as u64));
        let mut month = Month { pupil: start, pool, attempts: Vec::new(), questions: 0, errors: Vec::new() };
        (0..DAYS).for_each(|days| month.follow_the_coach(days));
        let mut at_random = start;
        for _ in 0..month.questions {
            let size = Size::as_in_a_contest(&mut month.pool.0);
            at_random.learn(&month.pool.draw(GAME, size).unwrap());
        }
        ([start, at_random, month.pupil].map(|pupil| pupil.true_score()), month.questions, month.errors)
    };
    let lives: Vec<_> = (0..12).into_par_iter().map(live).collect();
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let [start, at_random, coached] = [0, 1, 2].map(|which| mean(lives.iter().map(|life| life.0[which]).collect()));
    let errors: Vec<f64> = lives.iter().flat_map(|life| life.2.clone()).collect();
    let within = errors.iter().filter(|error| **error <= 5.0).count();
    let ahead = lives.iter().filter(|life| life.0[2] > life.0[1]).count();
    println!(
        "{:.0} questions each. From {start:.1} points: {at_random:.1} at random, {coached:.1} with the coach, ahead for {ahead} of {}. \
         The estimate is off by {:.1} on average, and by at most 5 in {within} of {}.",
        mean(lives.iter().map(|life| life.1 as f64).collect()),
        lives.len(),
        mean(errors.clone()),
        errors.len(),
    );
    assert!(coached > at_random && ahead >= 9 && mean(errors) <= 5.0);
}
