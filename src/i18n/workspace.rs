//! Classes, terms, meets and their documents in words.

use super::Words;
use crate::classroom::{Activity, CertificateLine, Contest, EntrantId, JudgeShare, Paper, Period, Roster, School};

impl Words {
    pub fn term_or_year(self, period: Period) -> String {
        let year = (period.year + self.era_offset()).to_string();
        period.term.map_or_else(|| self.period_year(&year), |term| self.period_term(term as u8, &year))
    }

    /// For a narrow menu.
    pub fn short_term_or_year(self, period: Period) -> String {
        let year = (period.year + self.era_offset()).to_string();
        period.term.map_or_else(|| self.period_year(&year), |term| self.period_term_short(term as u8, &year))
    }

    pub fn roster(self, roster: &Roster, school: &School) -> String {
        match roster {
            Roster::Class(class) => class.clone(),
            Roster::Group(id) => school.groups.get(id).map(|group| group.name.clone()).unwrap_or_default(),
            Roster::Leavers => self.classes_left(),
        }
    }

    pub fn weight(self, weight: u16) -> String {
        if weight == 0 { self.gradebook_does_not_count() } else { format!("×{weight}") }
    }

    /// Why a paper has no points.
    pub fn no_points(self, paper: Option<Paper>) -> String {
        match paper {
            Some(Paper::Absent) => self.grid_absent(),
            Some(Paper::NotHandedIn) => self.grade_not_handed_in(),
            Some(Paper::Total { .. }) | None => self.mark_none(),
        }
    }

    pub fn activity(self, activity: Activity) -> String {
        match activity {
            Activity::WarmUp(_) => self.warm_up(),
            Activity::Quiz => self.quiz(),
            Activity::Worksheet => self.paper_worksheet(),
            Activity::OwnPace => self.hand_out_own_pace(),
            Activity::Race => self.hand_out_race(),
            Activity::Contest => self.contest(),
            Activity::Homework { .. } => self.homework(),
        }
    }

    /// The events of a meet share one title. Their years come first, where a narrow place does not cut them.
    pub fn event_title(self, contest: &Contest) -> String {
        let title = self.contest_title(&contest.header);
        if contest.meet.is_some() { format!("{} · {title}", self.years(contest.plan())) } else { title }
    }

    /// A judge's name, and the papers that are theirs if any are.
    pub fn judge_and_papers(self, share: &JudgeShare) -> String {
        match share.papers[..] {
            [] => share.name.to_owned(),
            _ => self.judges_share(share.name, self.numbers(&share.papers)),
        }
    }

    /// Only a contest has entrants.
    pub fn head_count(self, contest: &Contest) -> String {
        let count = contest.entrants().len();
        if contest.activity().has_medals() { self.count_entrants(count) } else { self.count_pupils(count) }
    }

    pub fn scores_tab(self, activity: Activity) -> String {
        if activity.has_places() { self.desk_standings() } else { self.desk_scores() }
    }

    /// How far it has come.
    pub fn contest_state(self, contest: &Contest, papers_to_mark: usize) -> String {
        let played = contest.played().count();
        match contest.activity() {
            _ if contest.copy_of.is_some() => self.copy_does_not_count(),
            Activity::WarmUp(_) => self.count_questions(played),
            Activity::Homework { .. } if papers_to_mark > 0 => self.homework_not_back(papers_to_mark),
            _ if papers_to_mark > 0 => self.contest_to_mark(papers_to_mark),
            _ if contest.is_played_out() => self.contest_finished(),
            _ if contest.asked(0).is_none() => self.contest_not_begun(),
            _ => self.contest_played(played.min(contest.question_count()), contest.question_count()),
        }
    }

    /// Such as `1–12, 15`.
    pub fn numbers(self, ids: &[EntrantId]) -> String {
        let runs = ids.chunk_by(|a, b| a.0.checked_add(1) == Some(b.0)).map(|run| match run {
            [first, .., last] => format!("{}–{}", first.0, last.0),
            _ => run.iter().map(|id| id.0.to_string()).collect(),
        });
        Vec::from_iter(runs).join(", ")
    }

    pub fn wording_name(self, line: CertificateLine) -> String {
        match line {
            CertificateLine::Opening => self.documents_opening(),
            CertificateLine::Occasion => self.documents_occasion(),
            CertificateLine::Closing => self.documents_closing(),
        }
    }

    pub fn usual_wording(self, line: CertificateLine) -> String {
        match line {
            CertificateLine::Opening => self.certificate_awarded(),
            CertificateLine::Occasion => self.certificate_occasion(),
            CertificateLine::Closing => self.certificate_blessing(),
        }
    }
}
