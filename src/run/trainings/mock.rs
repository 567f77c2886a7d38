//! A mock contest: the real rounds, clock and medals, with no help, in a field of simulated rivals.

use rand::rngs::StdRng;

use super::{Emblem, TrainingOffer, unaided};
use crate::classroom::Medals;
use crate::coach::{Entry, Source};
use crate::games::{Level, Size};
use crate::i18n::Words;
use crate::practice::{Conditions, Opponent, Options, Order, Outlook, PastMock, Racer, Rival, Targets};
use crate::run::{Cheer, Prize, PupilHistory, RunRecord, Training, summary};
use crate::view::{AttemptListing, ChoiceRow, EndView, Introduction};

const BOTH: &[Size] = &[Size::Four, Size::Five];
const ROUNDS: [&[Size]; 3] = [BOTH, &[Size::Four], &[Size::Five]];
const ENTRIES: [Entry; 2] = [Entry::Screen, Entry::Paper];

pub const OFFER: TrainingOffer = TrainingOffer {
    emblem: Emblem::Podium,
    title: Words::mock_title,
    detail: Words::mock_detail,
    status,
    start: || Box::new(Mock::WHOLE),
};

#[derive(Clone, Copy)]
pub struct Mock {
    rounds: &'static [Size],
    entry: Entry,
    /// Without one, it is that of the options.
    level: Option<Level>,
}

fn status(outlook: &Outlook, words: Words) -> Option<String> {
    let best = outlook.best_mock?;
    let medal = Medals::STANDARD.earned(best.scored as u64, Size::contest_length() as u64);
    let medal = medal.map(|medal| format!(" · {}", words.medal(medal))).unwrap_or_default();
    Some(words.best_is(format!("{} / {}{medal}", best.scored, best.questions)))
}

fn round_name(size: Size, words: Words) -> String {
    words.part_round(size as usize + 1)
}

impl Mock {
    pub const WHOLE: Self = Self { rounds: BOTH, entry: Entry::Screen, level: None };

    pub fn carrying_on(past: &PastMock) -> Self {
        let last = past.attempts.last().map(|last| &last.attempt);
        Self {
            rounds: if past.first_size() == Size::Four { BOTH } else { &[Size::Five] },
            entry: last.map_or(Entry::Screen, |last| last.entry),
            level: last.and_then(|last| Level::of(last.question.game())),
        }
    }

    /// The size of each question in turn.
    fn questions(self) -> impl Iterator<Item = Size> {
        self.rounds.iter().flat_map(|size| std::iter::repeat_n(*size, size.contest_questions().into()))
    }

    fn add_medal(self, view: &mut EndView, run: &RunRecord, words: Words) {
        let solved = run.solved() as u64;
        let asked = run.attempts.len();
        // A first round is a contest by itself too.
        let is_whole = asked >= self.questions().count() || asked == usize::from(Size::Four.contest_questions());
        if run.has_slept() {
            view.remark = Some(words.run_slept());
        } else if !is_whole {
            view.remark = Some(words.mock_stopped());
        } else {
            view.medal = Medals::STANDARD.earned(solved, asked as u64);
            let next = Medals::STANDARD.bars(asked as u64).into_iter().rfind(|(_, bar)| *bar > solved);
            view.remark = next.map(|(medal, bar)| words.mock_next_medal(bar - solved, words.medal(medal)));
        }
    }
}

/// How many of its questions scored, of those that were asked.
fn round_score(size: Size, run: &RunRecord, words: Words) -> Option<(String, String)> {
    let round = run.attempts.iter().filter(|one| one.attempt.question.numbers().len() == size.digits());
    let asked = round.clone().count();
    let scored = round.filter(|one| one.attempt.scores()).count();
    (asked > 0).then(|| (round_name(size, words), format!("{scored} / {asked}")))
}

impl Training for Mock {
    fn order(&mut self, index: usize, run: &RunRecord, _: &mut StdRng) -> Option<Order> {
        let digits = self.questions().nth(index)?.into();
        Some(Order::Drawn(Options { digits, ..run.options }, Some(Source::Mock(run.id))))
    }

    fn again(&self) -> Box<dyn Training> {
        Box::new(*self)
    }

    fn options(&self, chosen: Options) -> Options {
        Options {
            level: self.level.unwrap_or(chosen.level),
            limit_seconds: Some(Options::CONTEST_SECONDS),
            targets: Targets::Contest,
            band: None,
            entry: self.entry,
            ..unaided(chosen)
        }
    }

    fn conditions(&self, _: &RunRecord) -> Conditions {
        Conditions::Contest
    }

    fn racers(&self, run: &RunRecord) -> Vec<Racer> {
        let own_best = (run.options.opponent == Some(Opponent::OwnBest)).then_some(Racer::OwnBest);
        Rival::field().into_iter().map(Racer::Rival).chain(own_best).collect()
    }

    fn length(&self, _: &RunRecord) -> Option<usize> {
        Some(self.questions().count())
    }

    fn name(&self, _: usize, words: Words) -> Option<String> {
        Some(words.mock_title())
    }

    fn has_a_break_before(&self, index: usize) -> bool {
        index == 0 || self.questions().nth(index - 1) != self.questions().nth(index)
    }

    fn introduction(&self, index: usize, run: &RunRecord, words: Words) -> Introduction {
        let size = self.questions().nth(index).unwrap_or(Size::Five);
        let entry = if self.entry == Entry::Paper { words.mock_on_paper() } else { words.mock_on_screen() };
        let mut introduction = Introduction {
            title: words.mock_round(size as usize + 1, size.contest_questions(), size.digits()),
            detail: format!("{}\n{entry}", words.mock_conditions(Options::CONTEST_SECONDS)),
            start: if self.has_a_break_before(index) { words.start() } else { words.mock_go_on_at(index + 1) },
            ..Introduction::default()
        };
        if index == 0 {
            let name = |rounds: &[Size]| if let [size] = rounds { round_name(*size, words) } else { words.mock_both() };
            let entries = ENTRIES.into_iter().zip([words.home_screen(), words.home_paper()]);
            introduction.choices = vec![
                ChoiceRow::new(ROUNDS.map(|rounds| (rounds, name(rounds))), self.rounds),
                ChoiceRow::new(entries, self.entry),
            ];
            introduction.past_mocks = Some(run.game);
        }
        introduction
    }

    fn choose(&mut self, row: usize, choice: usize) {
        if row == 0 {
            self.rounds = ROUNDS.get(choice).copied().unwrap_or(self.rounds);
        } else {
            self.entry = ENTRIES.get(choice).copied().unwrap_or(self.entry);
        }
    }

    fn prize(&self, run: &RunRecord, history: &PupilHistory) -> Prize {
        let is_the_best = history.review.best_mock(run.game).is_some_and(|best| best.id == run.id);
        Prize { cheer: is_the_best.then_some(Cheer::Best), ..Prize::default() }
    }

    fn summary(&self, run: &RunRecord, history: &PupilHistory, _: Prize, words: Words) -> EndView {
        let best = history.review.best_mock(run.game).map(|best| (words.personal_best(), best.scored.to_string()));
        let rounds = BOTH.iter().map(|size| round_score(*size, run, words));
        let mut view = EndView {
            detail: None,
            figures: rounds.chain([best]).flatten().collect(),
            listing: AttemptListing::MissesFirst,
            ..summary::of_practice(run, words)
        };
        self.add_medal(&mut view, run, words);
        view
    }
}
