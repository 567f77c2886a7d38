//! The slow work that a room needs done elsewhere: drawing questions and solving them, one question ahead.

use rand::Rng;

use super::Room;
use crate::classroom::{Cautions, Draw, RoundPlan, Signs, StagePhase, TargetLength, Teaching};
use crate::coach::Source;
use crate::course::{Help, Lesson};
use crate::games::{DrawOptions, Game, Pack};
use crate::practice::{ExerciseOrder, Options, Targets, deal_from, deal_varied};
use crate::rules::Question;
use crate::solver::Cancel;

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
        question: Question,
    },
    Exercise {
        place: u16,
        order: ExerciseOrder,
    },
    Prepare(Question, Cautions, Option<&'static Lesson>),
}

pub enum Delivery {
    Question { place: u16, question: Question },
    Explanation(Question, Teaching),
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
            Self::Prepare(question, cautions, lesson) => {
                let explanation = Teaching::prepare(&question, cautions, lesson, cancel)?;
                Delivery::Explanation(question, explanation)
            }
        })
    }
}

impl Room {
    /// The most urgent work. `also` is a further place whose explanation is wanted.
    pub(in crate::classroom) fn deal_request(&self, also: Option<u16>) -> Option<DealRequest> {
        if self.has_failed {
            return None;
        }
        let places = [Some(self.stage.place), also, self.stage.place.checked_add(1)];
        // Marking needs the answer to every question that has been played.
        let asked = (0..self.contest.all_asked().count() as u16).chain(self.contest.played().map(|(place, _)| place));
        let played = asked.filter(|_| !self.contest.is_projected());
        places.into_iter().flatten().chain(played).find_map(|place| match self.private_question(place) {
            Some(question) if self.explanations.contains_key(question) => None,
            Some(question) => Some(DealRequest::Prepare(
                question.clone(),
                self.contest.plan().cautions,
                self.contest.plan().lesson_of(question),
            )),
            None => self.draw(place),
        })
    }

    fn draw(&self, place: u16) -> Option<DealRequest> {
        let (plan, RoundPlan { digits, target, .. }) = (self.contest.plan(), self.contest.progress(place)?.round);
        let is_planned = self.redrawn != Some(place) && usize::from(place) < plan.questions();
        if let Some(lesson) = plan.lesson() {
            let seen =
                (0..place).filter_map(|earlier| self.private_question(earlier)).map(Question::fingerprint).collect();
            let order = ExerciseOrder { lesson, index: place.into(), help: Help::None, source: Source::Set, seen };
            return Some(DealRequest::Exercise { place, order });
        }
        let targets = match &plan.draw {
            Draw::Lesson(_) => Targets::Solvable,
            Draw::Random(targets) => *targets,
            Draw::Set(set) => match set.questions.get(usize::from(place)).filter(|_| is_planned) {
                Some(question) => return Some(DealRequest::Take { place, question: question.clone() }),
                None => Targets::Solvable,
            },
        };
        let options = Options { level: plan.level, digits, targets, band: plan.band, ..Options::default() };
        let other_game = plan.other_game.map(|game| (game, plan.pack.map(Pack::options).unwrap_or_default()));
        Some(DealRequest::Draw { place, options, other_game, target, signs: plan.signs })
    }

    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    pub(in crate::classroom) fn give_up_dealing(&mut self) {
        self.has_failed = true;
        if self.stage.phase == StagePhase::Waiting {
            self.stage.phase = StagePhase::Ready;
        }
    }

    pub(in crate::classroom) fn deliver(&mut self, delivery: Delivery) {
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
