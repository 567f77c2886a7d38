//! Who scores, and the order that follows. Nothing here is stored: it is worked out from the marks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::contest::TieBreak;
use super::{Activity, Contest, ContestChange, ContestPart, ContestPlan, Entrant, EntrantId, Key, Paper, Ruling};
use crate::games::Scoring;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medal {
    Gold,
    Silver,
    Bronze,
    Commended,
}

impl Medal {
    /// Red, green and blue, dark enough for white on it and for text on white.
    pub fn colour(self) -> [u8; 3] {
        match self {
            Self::Gold => [0x96, 0x6f, 0x00],
            Self::Silver => [0x6b, 0x72, 0x80],
            Self::Bronze => [0xa0, 0x55, 0x28],
            Self::Commended => [0x14, 0x6c, 0x3b],
        }
    }

    /// The colour of the metal itself, for a disc or a step with dark text on it.
    pub fn shine(self) -> [u8; 3] {
        match self {
            Self::Gold => [0xff, 0xcf, 0x33],
            Self::Silver => [0xd5, 0xda, 0xe3],
            Self::Bronze => [0xe3, 0x91, 0x5a],
            Self::Commended => [0x8f, 0xdc, 0xa8],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub entrant: EntrantId,
    /// Shared by those who are level.
    pub rank: usize,
    pub points: u64,
    /// Questions won in tie-breaks, for one who played any.
    pub tie_break: Option<usize>,
    pub medal: Option<Medal>,
}

impl Standing {
    /// The rank, where it is one of the three that have a name.
    pub fn place(&self) -> Option<usize> {
        Some(self.rank).filter(|rank| *rank <= 3 && self.points > 0)
    }

    pub fn has_award(&self) -> bool {
        self.place().is_some() || self.medal.is_some()
    }
}

/// How the room did on one question.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct QuestionTally {
    /// The distance that scores.
    pub best: Option<u64>,
    pub scorers: BTreeSet<EntrantId>,
    /// In a game with points, what those scorers earn who are not exact.
    lesser: BTreeMap<EntrantId, u64>,
    pub marked: usize,
    pub field: usize,
    /// How many in a contest had no device and have no mark.
    pub unread_papers: usize,
    /// Nobody has a mark, or in a contest only those with a device have.
    pub awaits_papers: bool,
    /// Those who missed it on a paper that was marked as a whole, and who may score once their values are known.
    pub lacking_values: BTreeSet<EntrantId>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores {
    /// By place, for the questions played that are not void.
    pub questions: BTreeMap<u16, QuestionTally>,
    /// The points that those questions were worth. Medals go by the share of these.
    pub possible: u64,
    /// Those who were absent have none.
    pub standings: Vec<Standing>,
    /// The highest tie that the plan has played off.
    pub(super) open_tie: Option<TieBreak>,
}

/// Every exact answer scores. In Fastmath, if there is none, all the closest do: that is the room rule. At their
/// own pace pupils work against the key and not against the room, so there the closest must be as close as the key.
fn tally(contest: &Contest, place: u16) -> Option<QuestionTally> {
    let asked = contest.asked(place).filter(|asked| !asked.is_void)?;
    let marks: Vec<_> = contest.field(place).filter_map(|(id, _)| Some((id, asked.marks.get(&id)?))).collect();
    let distance = |mark: &super::Mark| mark.standing_distance(&asked.question, contest.plan().cautions);
    let scoring = contest.plan().scoring();
    let nearest = marks.iter().filter_map(|(_, mark)| distance(mark)).min();
    let is_against_the_key = contest.activity().is_against_the_key();
    let is_near_enough = match nearest {
        Some(1..) if is_against_the_key => nearest <= Key::distance(contest.plan(), &asked.question),
        _ => nearest.is_some(),
    };
    let scores = |distance: Option<u64>| match scoring {
        Scoring::Nearest => is_near_enough && distance == nearest,
        Scoring::ExactOnly => distance == Some(0),
        Scoring::Points => scoring.points(distance) > Some(0),
    };
    let scorers = marks.iter().filter(|(_, mark)| mark.ruling == Some(Ruling::Award) || scores(distance(mark)));
    let each = contest.progress(place).map_or(0, |progress| u64::from(progress.round.points));
    let lesser = |(id, mark): &(EntrantId, &super::Mark)| {
        let points = scoring.points(distance(mark).filter(|distance| *distance > 0)).filter(|points| *points > 0)?;
        Some((*id, each * u64::from(points)))
    };
    let lesser = marks.iter().filter_map(lesser).collect();
    let scorers = scorers.map(|(id, _)| *id).collect();
    let best = if scores(nearest) { nearest } else { None };
    let needs_values = match scoring {
        Scoring::Nearest => nearest != Some(0) && !is_against_the_key,
        Scoring::ExactOnly => false,
        Scoring::Points => true,
    };
    let lacking_values =
        marks.iter().filter(|(_, mark)| needs_values && mark.lacks_value()).map(|(id, _)| *id).collect();
    // In a lesson, those without a device are away.
    let takes_papers = contest.activity().has_points() && !is_against_the_key;
    let on_paper: Vec<_> =
        contest.field(place).filter(|(id, _)| takes_papers && contest.was_on_paper(place, *id)).collect();
    let unread_papers = on_paper.iter().filter(|(id, _)| !asked.marks.contains_key(id)).count();
    let marked = marks.len();
    let field = contest.field(place).count();
    let awaits_papers = marked == 0 && field > 0 || unread_papers > 0 && unread_papers == on_paper.len();
    Some(QuestionTally { best, scorers, lesser, marked, field, unread_papers, awaits_papers, lacking_values })
}

/// Splits entrants into runs with the same score, highest first.
fn level_groups<S: Ord>(mut group: Vec<EntrantId>, score: impl Fn(EntrantId) -> S) -> Vec<Vec<EntrantId>> {
    group.sort_by_cached_key(|id| Reverse(score(*id)));
    group.chunk_by(|a, b| score(*a) == score(*b)).map(<[_]>::to_vec).collect()
}

impl QuestionTally {
    /// What a scorer earns on a question that is worth so much.
    fn points(&self, scorer: EntrantId, worth: u64) -> u64 {
        self.lesser.get(&scorer).copied().unwrap_or(worth)
    }
}

impl TieBreak {
    /// A tie-break parts only those who all played in it, which a corrected mark may change.
    fn covers(&self, group: &[EntrantId]) -> bool {
        group.iter().all(|id| self.entrants.contains(id))
    }
}

impl Scores {
    pub fn of(contest: &Contest) -> Self {
        let questions = contest.played().filter_map(|(place, _)| Some((place, tally(contest, place)?))).collect();
        let mut scores = Self { questions, ..Self::default() };
        let mut points: BTreeMap<EntrantId, u64> = BTreeMap::new();
        for (place, tally) in &scores.questions {
            let worth = contest.worth(*place);
            scores.possible += worth;
            for id in &tally.scorers {
                *points.entry(*id).or_default() += tally.points(*id, worth);
            }
        }
        let possible = scores.possible;
        let points = |id| match contest.paper(id) {
            Some(Paper::Total { points, out_of }) => {
                u64::from(points).saturating_mul(possible.min(out_of)) / out_of.max(1)
            }
            _ => points.get(&id).copied().unwrap_or(0),
        };
        let present = contest
            .entrants()
            .keys()
            .copied()
            .filter(|id| !matches!(contest.paper(*id), Some(Paper::Absent | Paper::NotHandedIn)));
        let mut groups = level_groups(present.collect(), points);
        if contest.activity() == Activity::Race {
            let earliness = |id| contest.finishers.iter().rev().position(|finisher| *finisher == id);
            groups = groups.into_iter().flat_map(|group| level_groups(group, earliness)).collect();
        }
        for tie_break in contest.tie_breaks() {
            let part = |group: Vec<_>| {
                if tie_break.covers(&group) { level_groups(group, |id| scores.won(tie_break, id)) } else { vec![group] }
            };
            groups = groups.into_iter().flat_map(part).collect();
        }
        for group in groups {
            let rank = scores.standings.len() + 1;
            if scores.open_tie.is_none() && group.iter().all(|id| points(*id) > 0) {
                scores.open_tie = play_off(contest, &group, rank);
            }
            for entrant in group {
                let played = contest.tie_breaks().iter().filter(|tie_break| tie_break.entrants.contains(&entrant));
                let tie_break = played.map(|tie_break| scores.won(tie_break, entrant)).reduce(|a, b| a + b);
                let medal = contest
                    .plan()
                    .medals
                    .earned(points(entrant), scores.possible)
                    .filter(|_| contest.activity().has_medals());
                scores.standings.push(Standing { entrant, rank, points: points(entrant), tie_break, medal });
            }
        }
        scores
    }

    pub fn of_entrant(&self, entrant: EntrantId) -> Option<&Standing> {
        self.standings.iter().find(|standing| standing.entrant == entrant)
    }

    /// Everyone, as results list them: by their standing with the absent last, or by number where there are no places.
    pub fn listed<'a>(
        &'a self,
        contest: &'a Contest,
    ) -> impl Iterator<Item = (EntrantId, &'a Entrant, Option<&'a Standing>)> {
        let standings = BTreeMap::from_iter(self.standings.iter().map(|standing| (standing.entrant, standing)));
        let mut all =
            Vec::from_iter(contest.entrants().iter().map(|(id, entrant)| (*id, entrant, standings.get(id).copied())));
        if contest.activity().has_places() {
            all.sort_by_key(|(.., standing)| standing.map_or(usize::MAX, |standing| standing.rank));
        }
        all.into_iter()
    }

    pub fn scored(&self, place: u16, entrant: EntrantId) -> bool {
        self.questions.get(&place).is_some_and(|tally| tally.scorers.contains(&entrant))
    }

    pub fn earned(&self, contest: &Contest, place: u16, entrant: EntrantId) -> u64 {
        let tally = self.questions.get(&place).filter(|tally| tally.scorers.contains(&entrant));
        tally.map_or(0, |tally| tally.points(entrant, contest.worth(place)))
    }

    /// The entrant's points in each round. `None` where only their total is known.
    pub fn by_round(&self, contest: &Contest, entrant: EntrantId) -> Option<Vec<u64>> {
        let mut points = vec![0; contest.plan().rounds.len()];
        for place in self.questions.keys().filter(|place| self.scored(**place, entrant)) {
            if let Some(ContestPart::Round(number)) = contest.progress(*place).map(|progress| progress.part) {
                points[number - 1] += self.earned(contest, *place, entrant);
            }
        }
        contest.paper(entrant).is_none().then_some(points)
    }

    /// Those whose total was typed when the paper was out of other points. It is scaled down meanwhile, and never up.
    pub fn outdated_totals(&self, contest: &Contest) -> impl Iterator<Item = EntrantId> {
        let is_outdated =
            |id: &EntrantId| matches!(contest.paper(*id), Some(Paper::Total { out_of, .. }) if out_of != self.possible);
        contest.entrants().keys().copied().filter(is_outdated)
    }

    /// Whether anything could still change the result.
    pub fn is_provisional(&self, contest: &Contest) -> bool {
        !contest.is_played_out()
            || self.unmarked_answers() > 0
            || self.questions_lacking_values().next().is_some()
            || self.outdated_totals(contest).next().is_some()
            || self.tied().is_some()
    }

    /// Those whom the projector may name without being asked: the upper half or the first three, but never the last.
    pub fn leaders(&self) -> &[Standing] {
        let least = self.standings.last().map_or(0, |last| last.rank);
        let is_leader = |one: &&Standing| {
            one.points > 0 && one.rank <= (self.standings.len() / 2).max(3) && (one.rank < least || least == 1)
        };
        &self.standings[..self.standings.iter().take_while(is_leader).count()]
    }

    /// The latest tie-break, if the marks as they stand now would not have called for it.
    pub(super) fn needless_tie_break(contest: &Contest) -> Option<&TieBreak> {
        let last = contest.tie_breaks().last()?;
        let mut without = contest.clone();
        without.apply(ContestChange::TieBreakWithdrawn { first: last.first });
        let scores = Self::of(&without);
        let rank = |id: &EntrantId| scores.standings.iter().find(|one| one.entrant == *id).map(|one| one.rank);
        let own: Vec<_> = last.entrants.iter().map(rank).collect();
        let sharing = scores.standings.iter().filter(|one| own.first() == Some(&Some(one.rank))).count();
        let is_level = own.iter().all(|rank| *rank == own[0]) && sharing == own.len();
        let is_high_enough = own.iter().flatten().all(|rank| *rank <= contest.plan().ties.places.into());
        (!is_level || !is_high_enough).then_some(last)
    }

    fn won(&self, tie_break: &TieBreak, entrant: EntrantId) -> usize {
        tie_break.places().filter(|place| self.scored(*place, entrant)).count()
    }

    /// Those whom a tie-break would part next.
    pub fn tied(&self) -> Option<&[EntrantId]> {
        self.open_tie.as_ref().map(|tie_break| tie_break.entrants.as_slice())
    }

    /// The plan under which the open tie stands. A tie-break that has been played keeps its place in it.
    pub fn sharing_the_tie(&self, contest: &Contest) -> Option<ContestPlan> {
        let tied = self.tied()?;
        let mut plan = contest.plan().clone();
        if contest.tie_breaks().iter().any(|tie_break| tie_break.covers(tied)) {
            plan.ties.sudden_death = false;
        } else {
            plan.ties.places = self.standings.iter().position(|one| tied.contains(&one.entrant))?.try_into().ok()?;
        }
        Some(plan)
    }

    /// How many questions have yet to be marked, or to get their values.
    pub fn unmarked_questions(&self) -> usize {
        self.questions.values().filter(|tally| tally.awaits_papers || !tally.lacking_values.is_empty()).count()
    }

    /// The places of the questions on which the closest answers are not known yet.
    pub fn questions_lacking_values(&self) -> impl Iterator<Item = u16> {
        self.questions.iter().filter(|(_, tally)| !tally.lacking_values.is_empty()).map(|(place, _)| *place)
    }

    pub fn lacks_value(&self, place: u16, entrant: EntrantId) -> bool {
        self.questions.get(&place).is_some_and(|tally| tally.lacking_values.contains(&entrant))
    }

    pub fn unmarked_answers(&self) -> usize {
        self.questions.values().map(|tally| tally.field - tally.marked).sum()
    }

    /// The places of the marked questions, the one that the smallest share scored on first.
    pub fn most_missed(&self) -> Vec<u16> {
        let mut marked: Vec<_> = self.questions.iter().filter(|(_, tally)| tally.marked > 0).collect();
        marked.sort_by(|(_, a), (_, b)| (a.scorers.len() * b.field).cmp(&(b.scorers.len() * a.field)));
        marked.into_iter().map(|(place, _)| *place).collect()
    }
}

/// The further questions first, and one at a time for those who are still level after them.
fn play_off(contest: &Contest, group: &[EntrantId], rank: usize) -> Option<TieBreak> {
    let ties = contest.plan().ties;
    let has_played = contest.tie_breaks().iter().any(|tie_break| tie_break.covers(group));
    let questions = if has_played || ties.questions == 0 { ties.sudden_death.into() } else { ties.questions };
    let is_due = group.len() > 1 && rank <= ties.places.into() && questions > 0 && contest.is_played_out();
    is_due.then(|| TieBreak { entrants: group.to_vec(), first: contest.next_place(), questions })
}
