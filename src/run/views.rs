//! A run as the pupil sees it.

use super::current::{Playing, with_round};
use super::ending::Conclusion;
use super::trainings::Misses;
use super::{AfterLastRound, Dealer, Run, Step};
use crate::coach::Source;
use crate::debrief::{Debrief, Disclosure};
use crate::i18n::Words;
use crate::practice::{Conditions, FormulaRound, Moment, RoundPhase, TodayPart};
use crate::view::{
    Action, CauseView, EndView, Exit, FactCardView, FactsEndView, Footer, HeaderView, IdeaView, Place,
    PuzzleResultView, PuzzleView, RaceView, ResultView, RoundView, RunView, Score, SprintScore, attempt_tone,
    rival_note,
};

/// Of a sprint's attempts.
const LATEST_SHOWN: usize = 3;

impl Run {
    /// It is new for every page, so that a painter knows when to start afresh.
    pub fn page_number(&self) -> u64 {
        self.steps_taken
    }

    pub fn view(&self, words: Words, now: Moment) -> RunView<'_> {
        match (&self.step, self.current.as_ref().map(|current| &current.playing)) {
            (Step::Facts(sitting), _) => match sitting.quiz.card() {
                Some(card) => RunView::FactCard(FactCardView::of(card, &sitting.quiz, words)),
                None => RunView::FactsEnd(FactsEndView::of(&sitting.quiz, self.length() != Some(0), words)),
            },
            (Step::Introduction, _) => {
                RunView::Introduction(self.training.introduction(self.started, &self.record, words))
            }
            (Step::Idea(idea), _) => match IdeaView::of(idea.lesson, idea.opening, idea.frame, words) {
                Some(view) => RunView::Idea(view.into()),
                None => RunView::Waiting,
            },
            (Step::Round, Some(Playing::Formula(round))) => RunView::Round(self.round_view(round, words, now).into()),
            (Step::Round, Some(Playing::Puzzle(round))) => {
                RunView::Puzzle(PuzzleView::of(round, self.training.puzzle(self.index()), words).into())
            }
            (Step::Result(debrief), _) => match PuzzleResultView::of(debrief, words) {
                Some(result) => RunView::PuzzleResult(result.into(), self.puzzle_footer(words)),
                None => RunView::Result(ResultView::of(debrief, words).into(), self.footer(debrief, words)),
            },
            (Step::End(Some(conclusion)), _) if self.readings == 0 => {
                RunView::End(self.end_view(conclusion, words).into())
            }
            (Step::Left, _) => RunView::Left,
            (Step::Planning(_) | Step::Preparing | Step::Dealing | Step::Round | Step::End(_), _) => RunView::Waiting,
        }
    }

    fn round_view(&self, round: &FormulaRound, words: Words, now: Moment) -> RoundView {
        let mut view = RoundView::of(round, words, now);
        view.race = RaceView::of(&self.race, words).map(RaceView::around_the_pupil);
        if matches!(round.conditions(), Conditions::Sprint { .. }) {
            let attempts = &self.record.attempts;
            let latest = &attempts[attempts.len().saturating_sub(LATEST_SHOWN)..];
            view.score = Some(SprintScore {
                solved: self.record.solved(),
                spoken: words.play_solved(self.record.solved()),
                latest: latest.iter().map(|reviewed| attempt_tone(words, &reviewed.attempt)).collect(),
            });
        }
        view
    }

    fn footer(&self, debrief: &Debrief, words: Words) -> Footer {
        let has_summary = self.training.after_last_round() != AfterLastRound::Back;
        let name = match self.dealer {
            _ if self.has_next() => words.result_next(),
            Dealer::Room(_) => words.device_finish(),
            Dealer::Training if has_summary => words.result_finish(),
            Dealer::Training => self.training.way_back(words),
        };
        let mut footer = Footer {
            main: Action::Next.button(name),
            leads_on: self.has_next() || has_summary,
            second: None,
            stop: self.has_next().then(|| Action::Stop.button(words.play_end_run())),
            note: if debrief.attempt.is_late() { None } else { rival_note(&self.race, &debrief.attempt, words) },
        };
        if debrief.disclosure == Disclosure::WhenAsked {
            footer.main = Action::ShowAnswer.button(words.result_reveal());
            footer.second = Some(Action::KeepTrying.button(words.result_keep_trying()));
        }
        footer
    }

    /// A puzzle has its way back in the header.
    fn puzzle_footer(&self, words: Words) -> Footer {
        Footer {
            main: Action::Next.button(if self.has_next() { words.split_next() } else { words.split_done() }),
            leads_on: self.has_next(),
            second: Some(Action::Again.button(words.attempt_again())),
            stop: None,
            note: None,
        }
    }

    fn end_view(&self, Conclusion { prize, causes, forecast, next_part }: &Conclusion, words: Words) -> EndView {
        let mut view = self.training.summary(&self.record, &self.history, *prize, words);
        if self.dealer != Dealer::Training {
            return view;
        }
        view.causes = causes.iter().map(|finding| CauseView::of(finding, words)).collect();
        view.race = RaceView::of(&self.race, words);
        view.figures.extend(
            forecast.map(|own| (words.forecast_title(), words.forecast_short(own.expected, own.low, own.high))),
        );
        let cure =
            causes.first().map(|costliest| Action::Cure.button(words.cure_title(words.cause_name(costliest.cause))));
        let next = match next_part {
            // The cure of this run's cause stands for that of Today.
            Some(TodayPart::Cure(_)) if cure.is_some() => None,
            Some(part) => Some(words.today_next(words.today_part(part))),
            None => self.training.following(&self.history).map(|following| match following.name(0, words) {
                Some(easier) if prize.is_to_be_repeated => words.course_easier_first(easier),
                _ => words.course_next(),
            }),
        };
        let retry = Misses::of(&self.record).map(|misses| Action::Retry.button(words.summary_retry(misses.count())));
        let again = Action::Again.button(words.summary_again());
        let (first, again) =
            if prize.is_to_be_repeated { (Some(again), None) } else { (cure, next_part.is_none().then_some(again)) };
        let next = next.map(|name| Action::Next.button(name));
        let back = Action::Back.button(words.go_back());
        view.buttons = [first, next, again, retry, Some(back)].into_iter().flatten().collect();
        view
    }

    pub fn header(&self, words: Words, now: Moment) -> HeaderView {
        if let Step::Facts(sitting) = &self.step {
            let left = sitting.quiz.cards_left();
            let place = (left > 0).then(|| Place::Text(words.quiz_left(left)));
            return HeaderView { exit: Exit::Back, title: Some(words.section_facts()), place, score: None, name: None };
        }
        if matches!(self.step, Step::Planning(_)) {
            return HeaderView {
                exit: Exit::Back,
                title: Some(words.today_title()),
                place: None,
                score: None,
                name: None,
            };
        }
        let mut place = self.training.place(self.index(), &self.record, words);
        let has_dots = matches!(place, Some(Place::Dots { .. }));
        if matches!(self.step, Step::Introduction) && !has_dots {
            place = None;
        }
        let source = self.current.as_ref().map(|current| with_round!(&current.playing, round => round.source()));
        HeaderView {
            exit: self.exit(words, now),
            title: (!has_dots).then(|| words.game(self.record.game)),
            place,
            score: if has_dots { None } else { self.score(words) },
            name: match source {
                Some(Source::BroughtBack) => words.source(Source::BroughtBack),
                _ => self.training.name(self.index(), words),
            },
        }
    }

    fn exit(&self, words: Words, now: Moment) -> Exit {
        if self.conditions() != Conditions::Practice {
            let is_asking = self.is_asking_to_stop(now);
            let name = if is_asking { words.play_really_stop() } else { words.play_end_run() };
            return Exit::Stop { name, is_asking };
        }
        if self.record.game.has_moves()
            || matches!(self.step, Step::Idea(_))
            || self.round().is_some_and(|round| !round.has_clock())
        {
            return Exit::Back;
        }
        let is_running = self.round().is_some_and(|round| *round.phase() == RoundPhase::Playing);
        Exit::Pause(Action::Pause.button_if(is_running, words.play_pause()))
    }

    fn score(&self, words: Words) -> Option<Score> {
        let solved = self.record.solved();
        match self.record.points() {
            _ if self.training.after_last_round() == AfterLastRound::Back => None,
            Some(points) => Some(Score::Points(words.points(points))),
            None if solved > 0 && self.conditions() == Conditions::Practice => {
                Some(Score::Solved(words.play_solved(solved)))
            }
            None => None,
        }
    }
}
