//! The slow work that a room needs done elsewhere: drawing questions and solving them, one question ahead.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::Room;
use crate::classroom::{Draw, KeyChoice, LessonStep, RoundPlan, Signs, StagePhase, TargetLength, Teaching};
use crate::coach::Source;
use crate::course::Help;
use crate::games::{DrawOptions, Game, Pack};
use crate::practice::{ExerciseOrder, Options, Targets, deal_from, deal_varied};
use crate::rules::{Question, WholeQuestion};
use crate::solver::Cancel;

#[derive(Serialize, Deserialize)]
pub enum DealRequest {
    /// Without another game, it is at the level of the options.
    Draw {
        place: u16,
        options: Options,
        other_game: Option<(Game, DrawOptions)>,
        target: TargetLength,
        signs: Signs,
    },
    Take {
        place: u16,
        #[serde(with = "WholeQuestion")]
        question: Question,
    },
    Exercise {
        place: u16,
        order: ExerciseOrder,
    },
    Prepare(#[serde(with = "WholeQuestion")] Question, KeyChoice),
}

#[derive(Serialize, Deserialize)]
pub enum Delivery {
    Question {
        place: u16,
        #[serde(with = "WholeQuestion")]
        question: Question,
    },
    Explanation(#[serde(with = "WholeQuestion")] Question, Teaching),
}

impl DealRequest {
    /// `None` if it was cancelled.
    pub fn run(self, rng: &mut impl Rng, cancel: &Cancel) -> Option<Delivery> {
        Some(match self {
            Self::Draw { place, options, other_game, target, signs } => {
                let dealt = match other_game {
                    Some((game, draw)) => deal_from(game, &draw, &options, rng, cancel),
                    None => deal_varied(&options, target.targets(), signs.newest(), rng, cancel),
                };
                Delivery::Question { place, question: dealt?.question }
            }
            Self::Take { place, question } => Delivery::Question { place, question },
            Self::Exercise { place, order } => {
                Delivery::Question { place, question: order.deal(rng, cancel)?.question }
            }
            Self::Prepare(question, choice) => {
                let explanation = Teaching::prepare(&question, &choice, cancel)?;
                Delivery::Explanation(question, explanation)
            }
        })
    }
}

impl Room {
    /// The most urgent work. `also` is a further place whose explanation is wanted.
    pub fn deal_request(&self, also: Option<u16>) -> Option<DealRequest> {
        if self.has_failed {
            return None;
        }
        let places = [Some(self.stage.place), also, self.stage.place.checked_add(1)];
        let mut places: Vec<_> = places.into_iter().flatten().collect();
        // Marking needs the answer to every question that has been played.
        if self.contest.activity().has_points() {
            places.extend(0..self.contest.all_asked().count() as u16);
            places.extend(self.contest.played().map(|(place, _)| place));
        }
        places.into_iter().find_map(|place| match self.private_question(place) {
            Some(question) if self.explanations.contains_key(question) => None,
            Some(question) => {
                let plan = self.contest.plan();
                let own = plan.own_answer(question).map(str::to_owned);
                let choice = KeyChoice { cautions: plan.cautions, lesson: plan.lesson_of(question), own };
                Some(DealRequest::Prepare(question.clone(), choice))
            }
            None => self.draw(place),
        })
    }

    fn draw(&self, place: u16) -> Option<DealRequest> {
        let plan = self.contest.plan();
        let RoundPlan { digits, target, .. } = self.contest.progress(place)?.round;
        let is_planned = self.redrawn != Some(place) && plan.is_planned(place);
        if let Some(lesson) = plan.lesson() {
            let seen =
                (0..place).filter_map(|earlier| self.private_question(earlier)).map(Question::fingerprint).collect();
            let help = match plan.lesson_step(place) {
                Some(LessonStep::Example) => Help::Guided,
                Some(LessonStep::Together) => Help::Shape,
                _ => Help::None,
            };
            let order = ExerciseOrder { help, ..ExerciseOrder::new(lesson, place.into(), Source::Set, seen) };
            return Some(DealRequest::Exercise { place, order });
        }
        let targets = match &plan.draw {
            Draw::Lesson(_) => Targets::Solvable,
            Draw::Random(targets) => *targets,
            Draw::Set(set) => match set.questions.get(usize::from(place)) {
                Some(question) if is_planned => return Some(DealRequest::Take { place, question: question.clone() }),
                _ => Targets::Solvable,
            },
        };
        let options = Options { level: plan.level, digits, targets, band: plan.band, ..Options::default() };
        let other_game = plan.other_game.map(|game| (game, plan.pack.map(Pack::options).unwrap_or_default()));
        Some(DealRequest::Draw { place, options, other_game, target, signs: plan.signs })
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub fn give_up_dealing(&mut self) {
        self.has_failed = true;
        if self.stage.phase == StagePhase::Waiting {
            self.stage.phase = StagePhase::Ready;
        }
    }

    pub fn deliver(&mut self, delivery: Delivery) {
        match delivery {
            // The teacher may have typed a question for that place meanwhile.
            Delivery::Question { place, .. } if self.private_question(place).is_some() => {}
            Delivery::Question { place, question } => {
                self.redrawn = self.redrawn.filter(|redrawn| *redrawn != place);
                self.drafts.insert(place, question);
            }
            Delivery::Explanation(question, explanation) => {
                drop(self.explanations.insert(question, explanation.into()))
            }
        }
    }
}
