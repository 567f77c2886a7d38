//! When a paper counts, and for how much. The gradebook and a pupil's results both go by this.

use std::borrow::Cow;

use super::{Answer, Contest, EntrantId, Paper, Scores};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    NotGiven,
    /// The pupil is excused.
    Absent,
    /// It counts as no points.
    NotHandedIn,
    /// Some or all of the paper has yet to be marked.
    Unmarked,
    /// Homework whose result may still come.
    NotBack,
    Marked {
        points: u64,
        out_of: u64,
    },
}

/// The papers of one contest.
pub struct Grading<'a> {
    contest: &'a Contest,
    scores: Cow<'a, Scores>,
    /// The questions that have points: those handed out or played so far, without tie-breaks and void ones.
    places: Vec<u16>,
    are_gaps_misses: bool,
}

/// A share of 1 as a percentage with so many decimals. It is rounded down, so that it never reaches a bar that the share
/// does not: 39 of 49 is no 80 %.
pub fn percent(share: f64, decimals: i32) -> f64 {
    // In binary, a share such as 29 of 100 lies a little under its true value.
    const SLACK: f64 = 1e-9;
    let steps = 10_f64.powi(decimals);
    (100.0 * steps * share + SLACK).floor() / steps
}

impl Grade {
    pub fn share(self) -> Option<f64> {
        match self {
            Self::Marked { points, out_of } => Some(points as f64 / out_of as f64),
            Self::NotHandedIn => Some(0.0),
            Self::NotGiven | Self::Absent | Self::Unmarked | Self::NotBack => None,
        }
    }
}

impl<'a> Grading<'a> {
    pub fn of(contest: &'a Contest) -> Self {
        Self::with(contest, Cow::Owned(Scores::of(contest)))
    }

    pub fn with(contest: &'a Contest, scores: Cow<'a, Scores>) -> Self {
        let is_given = |place: u16| contest.is_played(place) || contest.is_handed_out();
        let planned = (0..=u16::MAX).take(contest.question_count());
        let places = planned.filter(|place| is_given(*place) && contest.worth(*place) > 0).collect();
        let mut grading = Self { contest, scores, places, are_gaps_misses: false };
        grading.are_gaps_misses = grading.is_marked_by_ticks_alone();
        grading
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// What a whole paper is worth.
    pub fn out_of(&self) -> u64 {
        self.worth(&self.places)
    }

    /// How many wait for the teacher. Nobody's does before the questions are over.
    pub fn papers_to_mark(&self) -> usize {
        let contest = self.contest;
        if !contest.activity().has_points() || !contest.is_played_out() || self.places.is_empty() {
            return 0;
        }
        contest.entrants().keys().filter(|id| matches!(self.grade(**id), Grade::Unmarked | Grade::NotBack)).count()
    }

    /// A paper counts once it has a total, or a mark for each of its questions.
    pub fn grade(&self, entrant: EntrantId) -> Grade {
        let places = self.places_of(entrant);
        let out_of = self.worth(&places);
        let is_marked = match self.contest.paper(entrant) {
            Some(Paper::Absent) => return Grade::Absent,
            Some(Paper::NotHandedIn) => return Grade::NotHandedIn,
            // A total says nothing of the points that were added after it was typed.
            Some(Paper::Total { out_of: typed_out_of, .. }) => typed_out_of >= out_of,
            None if self.contest.has_marks(entrant) => places.iter().all(|place| self.is_decided(*place, entrant)),
            None if self.contest.activity().is_warm_up() => return Grade::NotGiven,
            None if self.contest.activity().is_homework() => return Grade::NotBack,
            None => false,
        };
        match self.scores.of_entrant(entrant) {
            Some(standing) if is_marked && out_of > 0 => Grade::Marked { points: standing.points, out_of },
            _ => Grade::Unmarked,
        }
    }

    /// The questions of an entrant's paper. Devices come and go in a warm-up, so there they are those that it answered.
    pub fn places_of(&self, entrant: EntrantId) -> Vec<u16> {
        let contest = self.contest;
        let mut places = self.places.clone();
        let had_device = places.iter().any(|place| !contest.was_on_paper(*place, entrant));
        if contest.activity().is_warm_up() && had_device && contest.paper(entrant).is_none() {
            places.retain(|place| contest.mark(*place, entrant).is_some());
        }
        places
    }

    fn worth(&self, places: &[u16]) -> u64 {
        places.iter().map(|place| self.contest.worth(*place)).sum()
    }

    fn is_decided(&self, place: u16, entrant: EntrantId) -> bool {
        self.contest.mark(place, entrant).is_some() || self.are_gaps_misses && self.contest.was_on_paper(place, entrant)
    }

    /// Whether the teacher has been through every question, ticking the answers that score and passing over the others.
    /// Crosses are then found only on a question on which nobody scored, since nothing else shows that it was read.
    fn is_marked_by_ticks_alone(&self) -> bool {
        let contest = self.contest;
        let is_gap = |place: u16, id| contest.was_on_paper(place, id) && contest.mark(place, id).is_none();
        let is_cross = |place: u16, id| {
            contest.was_on_paper(place, id)
                && contest.mark(place, id).is_some_and(|mark| matches!(mark.answer, Answer::Wrong | Answer::Missed))
        };
        for place in &self.places {
            let Some(tally) = self.scores.questions.get(place) else { return false };
            let has_cross = contest.field(*place).any(|(id, _)| is_cross(*place, id));
            if tally.awaits_papers || has_cross && !tally.scorers.is_empty() {
                return false;
            }
        }
        // Gaps at the end of a paper may only be where the marking stopped.
        let was_passed_over = |id: &EntrantId| {
            let mut from_first_gap = self.places.iter().skip_while(|place| !is_gap(**place, *id));
            from_first_gap.any(|place| contest.was_on_paper(*place, *id) && contest.mark(*place, *id).is_some())
        };
        !contest.is_handed_out() && contest.entrants().keys().any(was_passed_over)
    }
}
