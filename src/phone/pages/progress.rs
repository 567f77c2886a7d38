//! How the pupil stands, and their latest attempts.

use crate::coach::{Day, Reviewed, Scope, Statistics};
use crate::debrief::{Debrief, Disclosure};
use crate::expr::parse_formula;
use crate::i18n::Words;
use crate::phone::Phone;
use crate::phone::blocks::{Body, Control, PageBlock, PhoneIcon, PhoneView};
use crate::phone::press::{FormField, PhoneTab, RunStart, Tap};
use crate::run::PupilHistory;
use crate::view::{Action, CauseView, Maths, Measure, ResultView, attempt_tone, seconds, verdict_heading};

const WEEKS_SHOWN: i32 = 4;
const TECHNIQUES_SHOWN: usize = 6;
const ATTEMPTS_SHOWN: usize = 20;

pub fn attempt_row(Reviewed { attempt, .. }: &Reviewed, words: Words) -> Control {
    let outcome = format!("{} · {}", verdict_heading(words, attempt.outcome).1, seconds(words, Some(attempt.millis)));
    let name = attempt.question.to_string().replace("->", "→");
    let formula = attempt.answer.as_deref().and_then(parse_formula);
    let row = Control::new(Tap::OpenAttempt(attempt.id), name).detail(outcome).toned(attempt_tone(words, attempt));
    Control { formula: formula.map(|formula| Maths::new(attempt.question.written(formula.tokens()), words)), ..row }
}

pub fn causes(all: &[CauseView], words: Words) -> Vec<PageBlock> {
    let row = |cause: &CauseView| Control::shown(&cause.name).detail(cause.evidence.clone()).aside(cause.cost.clone());
    if all.is_empty() {
        Vec::new()
    } else {
        vec![PageBlock::Heading(words.review_causes()), PageBlock::Rows(all.iter().map(row).collect())]
    }
}

impl Phone {
    pub(super) fn measure_row(&self, measure: &Measure) -> Control {
        let words = self.words();
        let row = |name| Control::new(Tap::Tab(PhoneTab::Progress), name);
        match measure {
            Measure::Stars { stars, rank, creature } => {
                row(rank.clone()).detail(words.course_rank()).aside(words.phone_stars(*stars)).picture(creature)
            }
            Measure::Expected { score, detail } => row(words.forecast_title())
                .detail(detail.clone())
                .aside(score.clone().unwrap_or_default())
                .icon(PhoneIcon::Chart),
        }
    }

    pub(super) fn progress_page(&self, history: &PupilHistory) -> PhoneView {
        let words = self.words();
        let today = self.today_view(history);
        let statistics = Statistics::of(&history.review.attempts, Scope::AllLevels);
        let first = self.today().monday() + -7 * (WEEKS_SHOWN - 1);
        let days = Vec::from_iter(
            (first.0..=self.today().0).map(Day).map(|day| (day.date().day(), statistics.days.contains_key(&day))),
        );
        let played = days.iter().filter(|(_, has_played)| *has_played).count();
        let mut blocks = vec![
            PageBlock::Rows(vec![Control { effect: None, ..self.measure_row(&today.measure) }]),
            PageBlock::Heading(words.plot_calendar()),
            PageBlock::Calendar { spoken: words.phone_days_played(played, WEEKS_SHOWN), days },
        ];
        let tally = &statistics.overall;
        if tally.first_tries > 0 {
            blocks.push(PageBlock::Figures(vec![
                (words.figure_first_tries(), tally.first_tries.to_string()),
                (words.figure_scored(), format!("{}%", tally.percent(tally.scored))),
                (words.figure_median(), seconds(words, tally.median_millis)),
                (words.figure_best_streak(), tally.best_streak.to_string()),
            ]));
        }
        blocks.extend(causes(&today.causes, words));
        let techniques = statistics.techniques_weakest_first().into_iter().filter(|(_, own)| own.is_telling());
        let bars = techniques.map(|(technique, own)| {
            (words.technique(technique), own.percent(own.scored), words.share(own, own.scored))
        });
        let bars = Vec::from_iter(bars.take(TECHNIQUES_SHOWN));
        if !bars.is_empty() {
            blocks.extend([PageBlock::Heading(words.plot_techniques()), PageBlock::Bars(bars)]);
        }
        if !history.progress.is_beginner() {
            let value = history.review.contest_day.map(|day| day.date().to_string()).unwrap_or_default();
            blocks.push(PageBlock::Field {
                field: FormField::ContestDay,
                label: words.contest_date_set(),
                example: String::new(),
                value,
            });
        }
        let latest = history.review.attempts.iter().rev().filter(|one| !one.attempt.has_moves()).take(ATTEMPTS_SHOWN);
        let rows = Vec::from_iter(latest.map(|one| attempt_row(one, words)));
        blocks.push(PageBlock::Heading(words.section_history()));
        blocks.push(if rows.is_empty() {
            PageBlock::Text(words.statistics_empty_detail())
        } else {
            PageBlock::Rows(rows)
        });
        PhoneView::new(words.nav_progress(), blocks, Vec::new())
    }

    pub(super) fn attempt_page(&self, debrief: &Debrief) -> PhoneView {
        let words = self.words();
        let attempt = &debrief.attempt;
        let mut buttons =
            vec![Control::new(Tap::Start(RunStart::Question(attempt.question.clone())), words.attempt_again()).main()];
        if debrief.disclosure == Disclosure::WhenAsked {
            buttons.push(Control::new(Tap::Act(Action::ShowAnswer), words.result_reveal()));
        }
        let mut view =
            PhoneView::new(words.game(attempt.question.game()), vec![PageBlock::Thinking(words.thinking())], buttons);
        view.bar.detail = words.date_and_time(attempt.local_time());
        if !debrief.is_judging() {
            view.body = Body::Result(ResultView::of(debrief, words).into());
        }
        view
    }
}
