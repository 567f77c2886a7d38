//! From a miss to its cure: the review, the drills, the retest, the rivals and Today.

use super::*;
use crate::coach::tests::{LEVEL_3, attempt_at};
use crate::coach::{Cause, ContestDate, Drill, FactSet, Finding, Lead, RunId, Source};
use crate::course::{Lesson, Progress, lessons};
use crate::debrief::Debrief;
use crate::games::{Game, Operator};
use crate::practice::{Opponent, QuizKind, Race, Racer, Rival, RivalStrength, Today, TodayPart};
use crate::run::Step;
use crate::run::trainings::{
    Cure, Daily, DrawnQuestions, FactDrill, LessonRun, MixedPractice, Mock, PlacementRun, drills,
};
use crate::view::SolverView;

fn level_3() -> Options {
    Options { level: Level::Three, ..Options::default() }
}

impl Player {
    pub(super) fn lead(&mut self) -> Lead {
        self.question();
        self.run.round().unwrap().model().unwrap().clone()
    }

    /// Up to the end of the run. `finds` says whether the pupil sees this answer.
    pub(super) fn play(&mut self, finds: impl Fn(&str) -> bool) {
        for _ in 0..300 {
            match self.view() {
                RunView::End(_) | RunView::Left => return self.wait(3.0),
                RunView::FactCard(card) if card.takes_digits => {
                    let Step::Facts(sitting) = &self.run.step else { unreachable!() };
                    let answer = sitting.quiz.card().unwrap().answer().to_string();
                    self.write(&answer);
                }
                RunView::Round(_) => {
                    let answer = self.lead().solution().answer();
                    self.wait(1.0);
                    self.act(Action::Build(crate::editor::Building::Formula));
                    if finds(&answer) {
                        self.give(&answer)
                    } else {
                        self.act(Action::GiveUp)
                    }
                    self.wait(0.5);
                }
                _ => self.go_on(),
            }
        }
        panic!("the run does not end");
    }

    fn today(&self, day: Day) -> Today {
        let review = self.review();
        Today::plan(&review, &Progress::of(&review.attempts), Game::Level3, day)
    }

    pub(super) fn later(&self, run: Run, day: Day) -> Self {
        Self::on_day(run, self.journal.clone(), day)
    }
}

#[test]
fn a_mock_names_its_weakness_which_is_worked_on_and_tested_again_days_later() {
    let mut player = Player::with(Box::new(Mock::WHOLE), level_3(), Vec::new());
    player.play(|answer| !answer.contains("sum"));
    let end = player.end();
    let missed = player.journal.iter().filter(|attempt| !attempt.scores()).count();
    assert_eq!((&*end.causes[0].name, &end.causes[0].cost), ("Sums", &format!("−{} points", 2 * missed)));
    assert_eq!((end.buttons[0].action, end.race.unwrap().rows.len()), (Action::Cure, 7));
    assert_eq!(
        player.today(FIRST_DAY).forecast.map(|own| own.expected.abs_diff(100 - 2 * missed as u32) <= 6),
        Some(true)
    );

    player.act(Action::Cure);
    player.play(|_| true);
    let cure = &player.journal[50..];
    assert!(cure.iter().all(|attempt| attempt.needs().has(Cause::Sum) && attempt.limit_seconds.is_none()));
    assert_eq!((cure[0].source, cure[7].source), (Source::Drill(Drill::LaterStart), Source::Cure(Cause::Sum)));
    assert!(
        player
            .today(FIRST_DAY + 2)
            .parts
            .iter()
            .all(|(part, _)| !matches!(part, TodayPart::Retest(..) | TodayPart::Cure(_)))
    );

    let day = FIRST_DAY + 3;
    for (is_cured, title) in [(false, "Not yet: Sums"), (true, "It has stuck: Sums!")] {
        let mut later = player.later(Run::today(level_3(), dice(9)), day);
        later.play(|_| is_cured);
        assert_eq!(later.end().title, title);
        let retest = &later.journal[58..];
        assert!(
            retest.len() == 5 && retest.iter().all(|one| one.needs().has(Cause::Sum) && one.limit_seconds == Some(30))
        );
        assert!(retest.iter().all(|one| player.journal.iter().all(|earlier| earlier.question != one.question)));
        let causes = Vec::from_iter(later.today(day + 1).causes.into_iter().map(|finding| finding.cause));
        assert_eq!(causes, Vec::from_iter((!is_cured).then_some(Cause::Sum)));
    }
}

#[test]
fn more_work_does_not_put_a_retest_off_and_a_failed_one_keeps_its_cause_open() {
    let finding = Finding { cause: Cause::Sum, misses: Vec::new(), solved: 0, facts: Vec::new() };
    let cure = || Run::new(Box::new(Cure::new(&finding, Game::Level3)), level_3(), dice(4));
    let mut first = Player::on_day(cure(), Vec::new(), FIRST_DAY);
    first.play(|_| true);
    let mut again = first.later(cure(), FIRST_DAY + 2);
    again.play(|_| true);
    let day = FIRST_DAY + 3;
    assert_eq!(again.today(day).retests, [(Cause::Sum, day)]);

    let mut failed = again.later(Run::today(level_3(), dice(9)), day);
    failed.play(|_| false);
    assert_eq!(failed.today(day + 1).causes.first().map(|finding| finding.cause), Some(Cause::Sum));
}

#[test]
fn misses_are_tried_again_in_one_press() {
    let mut player = Player::new(DrawnQuestions::default());
    player.play(|answer| answer.contains('-'));
    let missed = Vec::from_iter(player.journal.iter().filter(|one| !one.scores()).map(|one| one.question.clone()));
    player.act(Action::Retry);
    player.play(|_| true);
    assert!(!missed.is_empty() && player.journal[10..].iter().map(|attempt| &attempt.question).eq(&missed));
    assert!(player.end().buttons.iter().all(|button| button.action != Action::Retry));
}

#[test]
fn every_drill_of_every_level_can_be_played_through_and_counts_for_no_first_try() {
    for level in Level::ALL {
        for ([name, _], drill) in drills(level.game(), words()) {
            let mut player = Player::with(drill, Options { level, ..Options::default() }, Vec::new());
            player.play(|_| true);
            assert!(player.journal.len() == 6 || player.records.len() >= 6, "{name}");
            assert!(player.review().attempts.iter().all(|one| one.attempt.scores() && !one.kind.is_first()), "{name}");
            for attempt in &player.journal {
                let is_right = match attempt.source {
                    Source::Drill(Drill::TwoDigits) => [1, 6, 24, 30].contains(&attempt.question.target()),
                    Source::Drill(Drill::LaterStart) => attempt.needs().landmark.unwrap().first > 1,
                    Source::Drill(Drill::SpareDigits) => attempt.needs().has(Cause::SpareDigits),
                    _ => attempt.limit_seconds == Some(10),
                };
                assert!(is_right, "{name}: {attempt:?}");
            }
        }
    }
}

#[test]
fn a_question_has_one_explanation_in_its_hints_its_result_the_history_and_on_the_stage() {
    let options = Options { digits: crate::practice::DigitCount::Five, limit_seconds: None, ..level_3() };
    let mut player = Player::with(Box::new(DrawnQuestions::default()), options, Vec::new());
    for _ in 0..6 {
        let question = player.question();
        (0..5).for_each(|_| player.act(Action::Hint));
        let hinted = player.run.round().unwrap().guide().unwrap().lead.clone();
        player.act(Action::GiveUp);
        let Some(SolverView::One(card)) = player.result().0.solver else { panic!("no answer shows") };
        assert_eq!(card.story, words().lead_story(&hinted));
        let attempt = player.journal.last().unwrap().clone();
        assert_eq!(card.technique, attempt.technique().map(|technique| words().technique(technique)));
        let mut jobs = crate::work::Jobs::default();
        let mut stored = Debrief::from_the_journal(attempt, &mut jobs);
        jobs.take().into_iter().for_each(finish_as_json);
        stored.advance(&mut jobs);
        let key =
            crate::classroom::Key::find(&question, crate::practice::Cautions::Accept, &Cancel::default()).unwrap();
        assert_eq!([&stored.solutions.unwrap().lead, &key.lead], [&hinted; 2]);
        player.go_on();
    }
}

#[test]
fn a_placement_that_is_passed_leads_to_harder_questions_and_to_a_mock() {
    let mut player = Player::new(PlacementRun);
    player.play(|_| true);
    assert_eq!(player.today(FIRST_DAY).next(), Some(&TodayPart::Mock(None)));
    let mut practice = player.later(Run::new(Box::new(MixedPractice::default()), level_3(), dice(2)), FIRST_DAY);
    practice.play(|_| true);
    let dealt = &practice.journal[Lesson::probes().count()..];
    let [least_medium, _] = crate::solver::Difficulty::band_edges(Game::Level3, crate::games::Size::Four);
    assert!(dealt.iter().all(|attempt| attempt.difficulty >= Some(least_medium)), "{dealt:#?}");
    assert!(dealt.iter().any(|attempt| attempt.question.numbers().len() == 5));
}

#[test]
fn known_facts_are_tested_out_of_and_the_others_stay_to_be_learnt() {
    let set = FactSet::first(Game::Level3);
    let mut player = Player::new(FactDrill::new(set, QuizKind::Test));
    player.act(Action::GiveUp);
    player.play(|_| true);
    let memory = player.review().facts;
    assert_eq!((player.records.len(), memory.met().len()), (16, 15));
    assert!(
        memory.met().into_iter().all(|fact| memory.knows(fact)) && memory.count_due(&set.facts(), FIRST_DAY + 6) == 0
    );
}

#[test]
fn a_beginner_gets_only_what_has_been_taught_and_today_leads_from_part_to_part() {
    let mut player = Player::of(Run::today(Options::default(), dice(1)), Vec::new());
    player.follow_the_pointer();
    player.play(|_| true);
    assert_eq!(player.end().buttons[0].name, "Next: Mixed practice");
    player.act(Action::Next);
    player.play(|_| true);
    player.act(Action::Next);
    player.play(|_| true);
    assert_eq!(player.journal.last().unwrap().source, Source::Daily);
    assert!(matches!(player.view(), RunView::Left));
    let trainings: [Box<dyn Training>; 2] = [Box::new(DrawnQuestions::default()), Box::new(Daily::default())];
    for training in trainings {
        player = player.later(Run::new(training, Options::default(), dice(player.journal.len() as u64)), FIRST_DAY);
        player.play(|_| true);
    }
    assert!(
        player.journal.len() == 27
            && player.journal.iter().all(|one| one.question.numbers().len() == 2 && one.question.target() <= 10)
    );
    player = player.later(Run::today(Options::default(), dice(2)), FIRST_DAY);
    player.question();
    assert!(
        matches!(player.run.round().unwrap().source(), Source::Lesson(number, ..) if number == lessons().nth(1).unwrap().number)
    );
}

#[test]
fn practice_at_a_new_level_leaves_out_the_signs_that_are_not_taught_yet() {
    let mut player = Player::new(PlacementRun);
    player.play(|answer| !answer.contains('!') && !answer.contains("sum"));
    let first = lessons().find(|lesson| lesson.id == "three-factorial").unwrap();
    let last_of_level_2 = lessons().take_while(|lesson| *lesson != first).last().unwrap();
    player = player.later(Run::new(Box::new(LessonRun::new(last_of_level_2)), Options::default(), dice(3)), FIRST_DAY);
    player.play(|_| true);
    player = player.later(Run::new(Box::new(DrawnQuestions::default()), level_3(), dice(4)), FIRST_DAY);
    let rules = player.question().rules();
    assert!(rules.allows(Operator::Root) && !rules.allows(Operator::Factorial));
}

#[test]
fn with_a_contest_day_there_is_a_mock_each_week_and_nothing_new_at_the_end() {
    let mut player = Player::new(PlacementRun);
    let date = Some((FIRST_DAY + 16).date());
    player.records.push(JournalRecord::ContestDate(ContestDate {
        id: crate::coach::AttemptId(1),
        at: jiff::Timestamp::UNIX_EPOCH,
        date,
    }));
    let mut mocks = Vec::new();
    for days in 0..30 {
        if player.today(FIRST_DAY + days).parts.iter().any(|(part, _)| matches!(part, TodayPart::Mock(_))) {
            mocks.push(days);
            for (dealt, id) in
                LEVEL_3.iter().flat_map(|all| &all[25 * mocks.len()..][..25]).zip(100 * days as u64 + 2..)
            {
                player
                    .journal
                    .push(Attempt { source: Source::Mock(RunId(days as u64)), ..attempt_at(dealt, None, id, days) });
            }
        }
    }
    assert_eq!(mocks, [0, 7]);
}

#[test]
fn stronger_rivals_win_more_and_the_closest_answer_wins_where_nobody_is_exact() {
    let attempts = Vec::from_iter(
        LEVEL_3[0].iter().chain(&LEVEL_3[1][..200]).zip(0..).map(|(dealt, id)| attempt_at(dealt, None, id, 0)),
    );
    let exact = RivalStrength::ALL.map(|strength| {
        attempts
            .iter()
            .filter(|attempt| Rival { strength, number: None }.answer(attempt, 0).distance == Some(0))
            .count()
            / 5
    });
    println!("exact at Level 3, in per cent: {exact:?}");
    assert!(exact[0] + 10 < exact[1] && exact[1] + 10 < exact[2] && exact[2] < 97);

    let tortoise = Opponent::Rival(RivalStrength::Tortoise).racer();
    let Racer::Rival(rival) = tortoise else { unreachable!() };
    let near = attempts.iter().find(|attempt| rival.answer(attempt, 0).distance > Some(3)).unwrap();
    let winners = [1, 10_000].map(|distance| {
        let own = Attempt { outcome: crate::coach::Outcome::Close { distance }, ..near.clone() };
        Race::of(&[tortoise], &[&own], None, &Review::default()).0[0]
    });
    assert_eq!(winners, [(Racer::Pupil, 1), (tortoise, 1)]);
}

#[test]
fn a_run_is_raced_against_a_rival_or_against_the_pupils_best() {
    let against = |opponent| Options { opponent: Some(opponent), ..Options::default() };
    let mut player =
        Player::with(Box::new(DrawnQuestions::default()), against(Opponent::Rival(RivalStrength::Tiger)), Vec::new());
    player.solve();
    assert!(player.result().1.note.unwrap()[0].starts_with("Tiger (simulated)"));
    player.play(|_| true);
    let mut player =
        player.later(Run::new(Box::new(DrawnQuestions::default()), against(Opponent::OwnBest), dice(5)), FIRST_DAY + 1);
    player.give_up();
    player.go_on();
    let rows = Vec::from_iter(player.round().race.unwrap().rows.into_iter().map(|row| (row.name, row.won)));
    assert_eq!(rows, [("My best".to_owned(), 1), ("You".to_owned(), 0)]);
}
