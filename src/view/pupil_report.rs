//! All that a teacher knows of one pupil. Their page and their printed report are both made from it.

use std::collections::BTreeSet;

use crate::classroom::{Activity, Contest, Grade, GradeRow, Gradebook, Period, PupilId, Topic, weakest_first};
use crate::coach::{Day, Finding, Review, Treatments};
use crate::course::Progress;
use crate::i18n::Words;

const RECENT_DAYS: i32 = 30;
const MOST_NAMED: usize = 3;

#[derive(Clone, Debug)]
pub struct PupilReport {
    pub name: String,
    /// The class and the class number.
    pub place: String,
    pub period: String,
    /// One for each work of the book.
    pub works: Vec<WorkLine>,
    pub sections: Vec<ReportSection>,
    pub weakest: Option<Topic>,
}

#[derive(Clone, Debug)]
pub struct WorkLine {
    pub day: String,
    pub title: String,
    pub grade: String,
    pub weight: String,
    pub is_missing: bool,
}

#[derive(Clone, Debug)]
pub struct ReportSection {
    pub title: String,
    pub lines: Vec<String>,
}

impl PupilReport {
    /// The book has this pupil's row alone. `practice` is that of their profile, if they have one.
    pub fn of(book: &Gradebook, period: Period, practice: Option<&Review>, today: Day, words: Words) -> Option<Self> {
        let row = book.rows.first()?;
        let works = Vec::from_iter(book.works.iter().zip(&row.grades).map(|(work, grade)| WorkLine {
            day: words.day_and_month(work.contest.day()),
            title: title(&work.contest, row.id, words),
            grade: words.grade(*grade),
            weight: if work.is_extra { words.report_extra() } else { words.weight(work.contest.weight) },
            is_missing: matches!(grade, Grade::Absent | Grade::NotHandedIn) || is_overdue(&work.contest, *grade, today),
        }));
        let missing = works
            .iter()
            .filter(|work| work.is_missing)
            .map(|work| format!("{} ({}): {}", work.title, work.day, work.grade));
        let weak = weakest_first(&row.topics);
        let topic = |topic: &Topic| {
            let evidence = row.topics[topic];
            format!("{}: {}", words.topic(*topic), words.topics_evidence(evidence.right, evidence.asked))
        };
        let section = |title, lines: Vec<String>, if_none| ReportSection {
            title,
            lines: if lines.is_empty() { vec![if_none] } else { lines },
        };
        let mut sections = vec![
            section(words.paper_total(), total(book, row, words), words.gradebook_empty()),
            section(words.report_missing(), missing.collect(), words.report_none_missing()),
            section(words.class_topics(), weak.iter().take(MOST_NAMED).map(topic).collect(), words.topics_empty()),
        ];
        match practice {
            Some(review) => sections.extend([
                section(words.report_practice(), practised(review, today, words), words.report_no_practice()),
                section(words.report_causes(), causes(review, words), words.report_no_cause()),
            ]),
            None => {
                sections.push(ReportSection { title: words.report_practice(), lines: vec![words.report_no_profile()] })
            }
        }
        Some(Self {
            name: row.pupil.name.clone(),
            place: words.class_and_number(&row.pupil),
            period: words.term_or_year(period),
            works,
            sections,
            weakest: weak.first().copied(),
        })
    }
}

fn is_overdue(contest: &Contest, grade: Grade, today: Day) -> bool {
    grade == Grade::NotBack && matches!(contest.activity(), Activity::Homework { due, .. } if due < today.date())
}

fn title(contest: &Contest, pupil: PupilId, words: Words) -> String {
    let mut parts = vec![words.contest_title(&contest.header)];
    if let Some(standing) = contest.entrant_of(pupil).and_then(|entrant| contest.homework_standing(entrant)) {
        parts.extend(words.homework_notes(&standing, contest.question_count()));
    }
    parts.join(" · ")
}

fn total(book: &Gradebook, row: &GradeRow, words: Words) -> Vec<String> {
    let line = |share| {
        let note = if row.needs_help() { format!(" · {}", words.gradebook_needs_help()) } else { String::new() };
        format!("{:.1}/{} ({}){note}", book.scaled(share), book.full_marks, words.percent(share))
    };
    Vec::from_iter(row.average().map(line))
}

fn practised(review: &Review, today: Day, words: Words) -> Vec<String> {
    let Some(last) = review.attempts.last() else { return Vec::new() };
    let recent =
        Vec::from_iter(review.attempts.iter().filter(|one| one.day.0 > today.0 - RECENT_DAYS && one.kind.is_first()));
    let days = BTreeSet::from_iter(recent.iter().map(|one| one.day)).len();
    let alone = recent.iter().filter(|one| one.scores_unaided()).count();
    let progress = Progress::of(&review.attempts);
    let mut lines = vec![words.report_last_practice(words.long_date(last.day.date()))];
    lines.extend((days > 0).then(|| words.report_recent(days, RECENT_DAYS, alone, recent.len())));
    lines.extend(progress.has_begun().then(|| words.report_path(words.rank(progress.rank()), progress.all_stars())));
    lines
}

fn causes(review: &Review, words: Words) -> Vec<String> {
    let findings =
        review.last_game().map(|game| Treatments::of(review, game).open_causes(review, game)).unwrap_or_default();
    let line = |finding: &Finding| format!("{}: {}", words.cause_name(finding.cause), words.advice(finding.cause));
    findings.iter().take(MOST_NAMED).map(line).collect()
}
