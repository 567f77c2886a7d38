//! Mixed practice with simulated pupils, on real questions. `--nocapture` prints the figures.
//!
//! The rating takes the chance of success for a logistic curve in the difficulty. No pupil here follows that: each
//! races a clock of 30 seconds with a time of their own, sees questions otherwise than the model does, and makes slips.

use std::collections::HashMap;
use std::sync::LazyLock;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use crate::coach::tests::{FIRST_DAY, attempt_at, review};
use crate::coach::{Attempt, Cause, Learner, Reviewed, RunId, Source, Technique, Try, diagnose};
use crate::course::{LessonTurns, Progress};
use crate::expr::BinaryOp;
use crate::games::{Game, Operator, Size};
use crate::practice::Supply;
use crate::practice::{Dealt, ExerciseOrder, Mix, Options, Order};
use crate::rules::{Fingerprint, Question};
use crate::solver::Cancel;

const GAME: Game = Game::Level2;
const DAYS: i32 = 60;
/// The days that are left out of the share of successes.
const WARM_UP: i32 = 5;

/// Contest draws of four and of five digits, solved and rated once.
static POOL: LazyLock<[Vec<Dealt>; 2]> = LazyLock::new(|| {
    [(Size::Four, 8_000), (Size::Five, 2_500)].map(|(size, count)| {
        let draw = |seed| {
            let cancel = Cancel::default();
            Dealt::drawn(GAME, size, Source::Today, &mut StdRng::seed_from_u64(seed), &cancel)?
                .rated(&cancel)?
                .explained(&cancel)
        };
        (0..count).into_par_iter().filter_map(draw).collect()
    })
});

/// The pool is small, so it passes over what the pupil has seen, which real draws seldom repeat.
struct Pool {
    rng: StdRng,
    seen: HashMap<Fingerprint, u32>,
}

impl Supply for Pool {
    fn draw(&mut self, _: Game, size: Size) -> Option<Dealt> {
        let mut draws = std::iter::from_fn(|| POOL[usize::from(size == Size::Five)].choose(&mut self.rng));
        draws.find(|dealt| !self.seen.contains_key(&dealt.question.fingerprint())).cloned()
    }

    fn explain(&mut self, dealt: Dealt) -> Option<Dealt> {
        Some(dealt)
    }

    fn rate(&mut self, dealt: Dealt) -> Option<Dealt> {
        Some(dealt)
    }

    fn take(&mut self, question: Question) -> Option<Dealt> {
        Dealt::given(question, Source::BroughtBack, &Cancel::default())
    }

    fn revise(&mut self, order: &ExerciseOrder) -> Option<Dealt> {
        order.deal(&mut self.rng, &Cancel::default())
    }
}

#[derive(Clone, Copy)]
struct Pupil {
    name: &'static str,
    /// Log seconds for a question of difficulty 2.5, and how many more for each unit beyond.
    pace: f64,
    slope: f64,
    /// How widely the time varies, and how far the pupil's view of a question is from the model's.
    spread: f64,
    slips: f64,
    /// Log seconds gained over all the days.
    growth: f64,
    blind_spot: Option<Cause>,
}

const STEADY: Pupil =
    Pupil { name: "steady", pace: 2.7, slope: 1.0, spread: 0.6, slips: 0.05, growth: 0.0, blind_spot: None };
const PUPILS: [Pupil; 7] = [
    STEADY,
    Pupil { name: "slow", pace: 3.3, ..STEADY },
    Pupil { name: "champion", pace: 0.8, ..STEADY },
    Pupil { name: "sharp limit", slope: 2.5, spread: 0.2, ..STEADY },
    Pupil { name: "careless", pace: 2.0, slope: 0.6, spread: 0.9, slips: 0.12, ..STEADY },
    Pupil { name: "improving", pace: 3.1, growth: 1.5, ..STEADY },
    Pupil { name: "blind spot", blind_spot: Some(Cause::Root), ..STEADY },
];

struct Played {
    day: i32,
    source: Source,
    needs_a_root: bool,
    scored: bool,
    rating: Option<i32>,
}

impl Pupil {
    fn scores(self, dealt: &Dealt, day: i32, times_seen: u32, rng: &mut StdRng) -> bool {
        // Bell-shaped, with a standard deviation of 1.
        let noise = 2.0 * ((0..3).map(|_| rng.random::<f64>()).sum::<f64>() - 1.5);
        let handicap = if self.blind_spot.is_some_and(|cause| dealt.needs(cause)) { 1.2 } else { 0.0 };
        let gained = self.growth * f64::from(day) / f64::from(DAYS) + 0.4 * f64::from(times_seen);
        let effort = self.slope * (dealt.difficulty.unwrap().log_seconds() - 2.5);
        self.pace + effort + handicap - gained + self.spread * noise <= 30_f64.ln() && !rng.random_bool(self.slips)
    }

    fn practise(self, seed: u64) -> Vec<Played> {
        let mut rng = StdRng::seed_from_u64(seed);
        let mut learner = Learner::new(GAME);
        let mut pool = Pool { rng: rng.fork(), seen: HashMap::new() };
        let mut played = Vec::new();
        let mut first_tries: Vec<Attempt> = Vec::new();
        for day in 0..DAYS {
            let mut today = Mix::new(GAME, Some(&learner), &Progress::default(), FIRST_DAY + day);
            today.weakness = diagnose(first_tries.iter().rev().take(100)).first().map(|finding| finding.cause);
            // As in the window, a question is dealt while the one before it is played.
            let mut next = today.wanted_question(0, &mut rng);
            for index in 1..=Mix::QUESTIONS {
                let dealt = next.find(&mut pool).unwrap();
                today.note_dealt(&dealt);
                next = today.wanted_question(index, &mut rng);
                let times_seen = pool.seen.entry(dealt.question.fingerprint()).or_default();
                let scored = self.scores(&dealt, day, *times_seen, &mut rng);
                let answer = if scored { dealt.lead.as_ref().map(|lead| lead.solution().answer()) } else { None };
                let attempt = attempt_at(&dealt, answer, played.len() as u64, day);
                first_tries.extend((*times_seen == 0).then(|| attempt.clone()));
                let reviewed = Reviewed::within_its_run(attempt);
                today.observe(&reviewed);
                learner.observe(&Reviewed { kind: Try::of(&reviewed.attempt, *times_seen == 0), ..reviewed });
                *times_seen += 1;
                let source = dealt.source;
                let needs_a_root = dealt.needs(Cause::Root);
                let rating = learner.skill.rating();
                played.push(Played { day, source, needs_a_root, scored, rating });
            }
        }
        played
    }
}

fn mean(values: impl Iterator<Item = f64> + Clone) -> f64 {
    values.clone().sum::<f64>() / values.count() as f64
}

#[test]
fn the_rating_settles_and_dealing_holds_success_near_three_in_four() {
    let mut ratings = Vec::new();
    let mut roots = Vec::new();
    let mut strays = Vec::new();
    for pupil in PUPILS {
        let runs: Vec<Vec<Played>> = (0..3).map(|seed| pupil.practise(seed)).collect();
        let settled = runs.iter().flatten().filter(|played| played.day >= WARM_UP);
        let new = settled.clone().filter(|played| played.source == Source::Today);
        let [success, new_success] = [
            mean(settled.clone().map(|one| f64::from(one.scored))),
            mean(new.clone().map(|one| f64::from(one.scored))),
        ];
        let rating_in = |from, to| {
            let days = runs.iter().flatten().filter(move |played| (from..to).contains(&played.day));
            days.map(|played| f64::from(played.rating.unwrap()))
        };
        let [early, late] = [mean(rating_in(20, 30)), mean(rating_in(50, DAYS))];
        let wander = mean(rating_in(50, DAYS).map(|rating| (rating - late).powi(2))).sqrt();
        let shown_after =
            runs.iter().map(|run| 1 + run.iter().take_while(|played| played.rating.is_none()).count()).max();
        let root = mean(new.map(|played| f64::from(played.needs_a_root)));
        println!(
            "{:<12} success {:.0} % (new {:.0} %)  rating {early:.0} then {late:.0} ± {wander:.0}  shown after {shown_after:?}  roots {:.0} %",
            pupil.name,
            100.0 * success,
            100.0 * new_success,
            100.0 * root,
        );
        // The less a pupil's success depends on the difficulty, the less it says of their rating.
        let drift = 120.0 / pupil.slope.min(1.0);
        let has_settled = if pupil.growth > 0.0 { late - early > 150.0 } else { (late - early).abs() < drift };
        let is_held = (0.70..=0.80).contains(&new_success) && (0.70..=0.85).contains(&success);
        strays.extend((!has_settled || wander > 100.0 || !is_held).then_some(pupil.name));
        ratings.push(late);
        roots.push(root);
    }
    assert!(strays.is_empty(), "{strays:?}");
    assert!(ratings[1] + 100.0 < ratings[0] && ratings[0] + 300.0 < ratings[2], "{ratings:?}");
    assert!(roots[6] > 1.2 * roots[0], "{roots:?}");
}

/// Starts with + and −, and takes up the signs and the technique of a lesson from its guided example.
struct Child {
    newest: Operator,
    techniques: Vec<Technique>,
}

impl Child {
    /// A child finds only an answer that they have the signs and the technique for, and then not always.
    fn scores(&mut self, dealt: &Dealt, options: Options, rng: &mut StdRng) -> bool {
        let exercise = dealt.exercise.as_ref();
        let answer = &dealt.lead.as_ref().unwrap().solution().formula;
        let newest = answer.nodes().filter_map(Operator::of).max().unwrap();
        let technique = if dealt.question.numbers().len() > 3 { Technique::of(answer) } else { None };
        if exercise.is_some_and(|own| own.help == crate::course::Help::Guided) {
            self.newest = self.newest.max(newest);
            self.techniques.extend(technique);
        }
        let is_known = newest <= self.newest && technique.is_none_or(|own| self.techniques.contains(&own));
        let limit = exercise.map_or(options, |own| own.options(dealt.source, options)).limit_seconds;
        // Without a clock, a child gives up after two minutes.
        let spare_time = (f64::from(limit.unwrap_or(120)) / 30.0).ln();
        let slow = Pupil { pace: 3.3 - spare_time, slips: 0.12, ..STEADY };
        is_known && slow.scores(&dealt.clone().rated(&Cancel::default()).unwrap(), 0, 0, rng)
    }
}

#[test]
fn a_beginner_who_learns_what_is_taught_succeeds_from_the_first_day() {
    const CHILDREN: u64 = 8;
    /// At a lesson a day, with a few of them twice, that is up to the last check of four digits.
    const DAYS: usize = 44;
    let live = |seed| {
        let rng = &mut StdRng::seed_from_u64(seed);
        let mut attempts: Vec<Attempt> = Vec::new();
        let mut child = Child { newest: Operator::Binary(BinaryOp::Subtract), techniques: Vec::new() };
        let mut scored: Vec<Vec<bool>> = vec![Vec::new(); DAYS];
        for day in 0..DAYS as i32 {
            let mut answer = |dealt: &Dealt, attempts: &mut Vec<Attempt>, rng: &mut StdRng| {
                let scores = child.scores(dealt, Options::default(), rng);
                let answer = if scores { dealt.analysis.plain().map(|answer| answer.answer()) } else { None };
                attempts.push(attempt_at(dealt, answer, attempts.len() as u64, day));
                scores
            };
            let lesson = Progress::of(&review(attempts.clone()).attempts).next().unwrap();
            let first = attempts.len();
            while let Some(next) = LessonTurns::new(lesson, &attempts[first..]).next() {
                let seen = attempts[first..].iter().map(|attempt| attempt.question.fingerprint()).collect();
                let order = ExerciseOrder::of_turn(lesson, next, RunId(day as u64), seen);
                answer(&order.deal(rng, &Cancel::default()).unwrap(), &mut attempts, rng);
            }
            let review = review(attempts.clone());
            let progress = Progress::of(&review.attempts);
            let mut today = Mix::new(Game::Level1, review.learner(Game::Level1), &progress, FIRST_DAY + day);
            for index in 0..Mix::QUESTIONS {
                let dealt = Order::Mixed(today.wanted_question(index, rng)).deal(rng, &Cancel::default()).unwrap();
                today.note_dealt(&dealt);
                scored[day as usize].push(answer(&dealt, &mut attempts, rng));
            }
        }
        scored
    };
    let lives: Vec<_> = (0..CHILDREN).into_par_iter().map(live).collect();
    let share = |day: usize| mean(lives.iter().flat_map(|life| &life[day]).map(|scored| f64::from(*scored)));
    let shares: Vec<f64> = (0..DAYS).map(share).collect();
    println!("beginner, by day: {:?}", shares.iter().map(|share| (100.0 * share).round()).collect::<Vec<_>>());
    // The later days aim at three in four, and one day's 80 questions stray 5 points from that by chance.
    assert!(shares[0] >= 0.8 && shares.chunks(4).all(|days| mean(days.iter().copied()) >= 0.7), "{shares:?}");
}
